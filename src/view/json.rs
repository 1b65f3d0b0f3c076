//! The JSON lines that scripts read. `docs/json.md` describes them; keys may be added, never changed.

use serde_json::{Value, json};

use super::conversation::decision::Decision;
use super::game::GameView;
use super::wording::text::{Line, join, merged};
use crate::engine::game::Advice;
use crate::engine::{Ending, Outcome};
use crate::play::history::Entry;
use crate::play::player::Player;
use crate::play::report::Figures;

/// `game` is none before one exists.
pub fn ask(decision: &Decision, game: Option<GameView>) -> Value {
    let Decision { question, seat, facts, .. } = decision;
    let ask = json!({"type": "ask", "question": question, "player": seat, "options": decision.options()});
    merged(merged(ask, facts.clone()), json!({"state": game.map(state)}))
}

pub fn error(message: &str) -> Value {
    json!({"type": "error", "message": message})
}

/// An event with these lines as its text. `facts` is an object, or null for none.
pub fn event(kind: &str, lines: &[Line], facts: Value) -> Value {
    merged(json!({"type": "event", "kind": kind, "text": join(lines)}), facts)
}

pub fn end(game: GameView, outcome: Outcome) -> Value {
    json!({
        "type": "end",
        "winners": outcome.winners.iter().collect::<Vec<_>>(),
        "reason": match outcome.ending {
            Ending::Goal => "goal",
            Ending::Bankruptcy => "bankruptcy",
            Ending::RoundLimit => "round_limit",
            Ending::Agreed => "agreed",
        },
        "text": join(&game.result(outcome)),
        "state": state(game),
    })
}

pub fn state(game: GameView) -> Value {
    let players = game.session.seats().zip(game.session.players());
    let players = players.map(|(seat, player)| merged(json!({"name": player.stored_name()}), game.player_facts(seat)));
    merged(json!({"players": players.collect::<Value>()}), game.table_facts())
}

/// One entry of the story: an `event`, or a bot's `answer`.
pub fn entry(game: GameView, entry: &Entry) -> Value {
    let (kind, facts) = match entry {
        Entry::BotMove(seat, made) => {
            return json!({"type": "answer", "player": seat, "answer": game.session.game().spell(*made).to_string()});
        }
        Entry::Objection(seat, _) => ("objection", json!({"player": seat})),
        Entry::Event(event) => game.event_facts(event),
        Entry::Opening => {
            let (edition, names) = (game.session.edition(), game.session.players().iter().map(Player::stored_name));
            ("start", json!({"game": edition.game().key(), "edition": edition.name, "names": names.collect::<Value>()}))
        }
    };
    event(kind, &game.told(entry).lines, facts)
}

/// The facts of the closing report.
pub fn report(game: GameView) -> Value {
    let figures = Figures::of(game.session);
    let standings = figures.standings.iter().map(|standing| {
        json!({
            "player": standing.seat,
            "place": standing.place,
            "score": standing.score,
            "progress": standing.progress,
            "totals": standing.totals,
        })
    });
    let earners = game.earners().into_iter().map(|(site, rent)| json!({"site": site, "rent": rent.0}));
    let fair_dice = figures.fair_dice.iter().map(|(total, chance)| json!({"total": total, "chance": chance}));
    json!({
        "rounds": game.session.game().round(),
        "undos": game.session.undos(),
        "standings": standings.collect::<Value>(),
        "earners": earners.collect::<Value>(),
        "deals": game.deals(),
        "fair_dice": fair_dice.collect::<Value>(),
    })
}

/// The facts of a hint.
pub fn advice(game: GameView, advice: &Advice) -> Value {
    let spell = |made| game.session.game().spell(made).to_string();
    let choices = advice.moves.iter().map(|&(made, chance)| json!({"answer": spell(made), "chance": chance}));
    let facts =
        json!({"choices": choices.collect::<Value>(), "chances": advice.chances[..game.session.players().len()]});
    merged(facts, advice.bid_limit.map(|limit| json!({"bid_limit": limit.0})).into())
}
