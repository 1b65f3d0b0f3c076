//! The JSON that scripts and the browser page read. `docs/json.md` describes it; keys may be added, never changed.

pub mod analysis;

use std::path::Path;
use std::time::SystemTime;

use serde_json::{Map, Value, json};

use crate::answers::spell;
use crate::bots::Advice;
use crate::edition::deck_key;
use crate::report::Report;
use crate::rules::business::{Board, Debt, Event, NoHouse, Party, Question, Reason, Sites};
use crate::rules::notes::{Handover, Note, Notes};
use crate::rules::{Ending, Outcome, Seat, race};
use crate::session::{Business, Entry, Game, LoadError, Session};
use crate::words::{self, Line, closing, story};

pub fn ask(question: &str, player: Option<Seat>, options: &[String], session: Option<&Session>) -> Value {
    let player = player.map(Seat::index);
    json!({"type": "ask", "question": question, "player": player, "options": options, "state": session.map(state)})
}

/// The `ask` for the move that the game awaits, whether of a person or a bot.
pub fn ask_move(session: &Session) -> Option<Value> {
    let (seat, question) = session.game().asked()?;
    let key = match question {
        Question::Throw => "throw",
        Question::Buy(_) => "buy",
        Question::Build(_) => "build",
        Question::Debt(_) => "debt",
    };
    let options: Vec<_> = session.game().choices().into_iter().map(|choice| spell(session.game(), choice)).collect();
    Some(ask(key, Some(seat), &options, Some(session)))
}

pub fn error(message: &str) -> Value {
    json!({"type": "error", "message": message})
}

/// An event with these lines as its text. `facts` is an object, or null for none.
pub fn event(kind: &str, lines: &[Line], facts: Value) -> Value {
    merged(json!({"type": "event", "kind": kind, "text": words::join(lines)}), facts)
}

pub fn end(session: &Session, outcome: Outcome) -> Value {
    json!({
        "type": "end",
        "winners": outcome.winners.iter().map(Seat::index).collect::<Vec<_>>(),
        "reason": match outcome.ending {
            Ending::Goal => "goal",
            Ending::Bankruptcy => "bankruptcy",
            Ending::RoundLimit => "round_limit",
            Ending::Agreed => "agreed",
        },
        "text": words::join(&closing::result(session, outcome)),
        "state": state(session),
    })
}

pub fn state(session: &Session) -> Value {
    let players = session.seats().map(|seat| {
        let facts = match session.game() {
            Game::Race(race) => json!({"position": race.state.runner(seat).position}),
            Game::Business(game) => business_player(game, seat),
        };
        merged(json!({"name": session.name(seat)}), facts)
    });
    json!({"players": players.collect::<Vec<_>>()})
}

/// One entry of the story: an `event`, or a bot's `answer`.
pub fn entry(session: &Session, entry: &Entry) -> Value {
    let (kind, facts) = match (entry, session.edition().board()) {
        (Entry::BotAnswer(seat, choice), _) => {
            return json!({"type": "answer", "player": seat.index(), "answer": spell(session.game(), *choice)});
        }
        (Entry::Race(event), _) => race_event(*event),
        (Entry::Business(event, handover), Some(board)) => business_event(board, *event, handover.as_deref()),
        (Entry::Opening | Entry::Business(..), _) => {
            let names: Vec<_> = session.seats().map(|seat| session.name(seat)).collect();
            (
                "start",
                json!({"game": session.edition().game().key(), "edition": session.edition().name, "names": names}),
            )
        }
    };
    event(kind, &story::tell(session, entry), facts)
}

/// The facts of the closing report.
pub fn report(session: &Session, report: &Report) -> Value {
    let standings = report.standings.iter().map(|standing| {
        json!({
            "player": standing.seat.index(),
            "place": standing.place,
            "score": standing.score,
            "progress": standing.progress,
            "totals": standing.totals,
        })
    });
    let earners =
        session.edition().board().into_iter().flat_map(|board| {
            report.earners.iter().map(|&(site, rent)| json!({"site": board.name(site), "rent": rent.0}))
        });
    let fair_dice = report.fair_dice.iter().map(|(total, chance)| json!({"total": total, "chance": chance}));
    json!({
        "rounds": report.rounds,
        "undos": report.undos,
        "standings": standings.collect::<Vec<_>>(),
        "earners": earners.collect::<Vec<_>>(),
        "fair_dice": fair_dice.collect::<Vec<_>>(),
    })
}

/// One line of `pasa saves --json`.
pub fn save(path: &Path, played: SystemTime, game: &Result<Session, LoadError>) -> Value {
    let played = jiff::Timestamp::try_from(played).unwrap_or_default().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let facts = match game {
        Err(error) => json!({"error": words::saves::trouble(error)}),
        Ok(session) => json!({
            "game": session.edition().game().key(),
            "edition": session.edition().name,
            "players": session.seats().map(|seat| session.name(seat)).collect::<Vec<_>>(),
            "round": session.game().round(),
            "finished": session.game().outcome().is_some(),
        }),
    };
    merged(json!({"file": path.to_string_lossy(), "played": played}), facts)
}

/// The facts of a hint.
pub fn advice(session: &Session, advice: &Advice) -> Value {
    let choices = advice
        .choices
        .iter()
        .map(|&(choice, chance)| json!({"answer": spell(session.game(), choice), "chance": chance}));
    json!({"choices": choices.collect::<Vec<_>>(), "chances": advice.chances[..session.seats().count()]})
}

/// The keys of both objects.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn notes(notes: Notes) -> Map<String, Value> {
    Note::ALL.into_iter().map(|note| (note.value().0.to_string(), notes.count(note).into())).collect()
}

fn site_names(board: &Board, sites: Sites) -> Vec<&str> {
    sites.iter().map(|site| board.name(site)).collect()
}

fn business_player(Business { board, state, ledger }: &Business, seat: Seat) -> Value {
    let player = state.player(seat);
    json!({
        "cash": player.cash.0,
        "notes": notes(ledger.notes(seat)),
        "position": player.position.index(),
        "square": board.name(player.position),
        "started": player.started,
        "misses_turn": player.misses_turn,
        "bankrupt": state.is_bankrupt(seat),
        "start_crossings": player.crossings,
        "sites": site_names(board, player.sites),
        "houses": site_names(board, player.houses),
        "rent_earned": player.rent_earned.0,
        "paid_to_bank": player.paid_to_bank.0,
        "received_from_bank": player.received_from_bank.0,
        "net_worth": state.net_worth(board, seat).0,
    })
}

fn of_player(seat: Seat, facts: Value) -> Value {
    merged(json!({"player": seat.index()}), facts)
}

fn race_event(event: race::Event) -> (&'static str, Value) {
    match event {
        race::Event::RoundBegan { round } => ("round", json!({"round": round})),
        race::Event::Threw { seat, face } => ("throw", of_player(seat, json!({"dice": [face.pips()]}))),
        race::Event::Overshot { seat, needs } => ("overshoot", of_player(seat, json!({"needs": needs}))),
        race::Event::Jumped { seat, from, to } => ("jump", of_player(seat, json!({"from": from, "to": to}))),
        race::Event::Moved { seat, stride } => {
            ("move", of_player(seat, json!({"from": stride.from, "landing": stride.landing, "to": stride.to})))
        }
    }
}

fn business_event(board: &Board, event: Event, handover: Option<&Handover>) -> (&'static str, Value) {
    let (kind, seat, facts) = match event {
        Event::RoundBegan { round } => return ("round", json!({"round": round})),
        Event::Paid(payment) => {
            let in_notes = handover.map_or(Value::Null, |handover| {
                let broken: Vec<_> = handover.broken.iter().map(|note| note.value().0).collect();
                json!({"notes": notes(handover.notes), "broken": broken})
            });
            let parties = json!({"from": party(payment.from), "to": party(payment.to), "amount": payment.amount.0});
            return ("payment", merged(merged(parties, reason(board, payment.reason)), in_notes));
        }
        Event::TurnMissed { seat } => ("missed_turn", seat, Value::Null),
        Event::Threw { seat, dice } => ("throw", seat, json!({"dice": [dice.0.pips(), dice.1.pips()]})),
        Event::StayedOnStart { seat } => ("stay", seat, json!({"needs": board.rules().entry_throw})),
        Event::Moved { seat, from, to } => ("move", seat, json!({"from": from.index(), "to": to.index()})),
        Event::Sent { seat, from, to } => ("jump", seat, json!({"from": from.index(), "to": to.index()})),
        Event::CardDrawn { seat, deck, total } => ("card", seat, json!({"deck": deck_key(deck), "total": total})),
        Event::Declined { seat, site } => ("decline", seat, json!({"site": board.name(site)})),
        Event::CannotAfford { seat, site } => ("cannot_afford", seat, json!({"site": board.name(site)})),
        Event::NoHouse { seat, site, why } => {
            ("no_house", seat, json!({"site": board.name(site), "why": no_house(why)}))
        }
        Event::TaxAssessed { seat, rent_earned } => ("tax", seat, json!({"rent_earned": rent_earned.0})),
        Event::RepairsAssessed { seat, houses, each } => ("repairs", seat, json!({"houses": houses, "each": each.0})),
        Event::SitesLeft { seat, sites } => ("sites_left", seat, json!({"sites": site_names(board, sites)})),
        Event::WillMissTurn { seat } => ("detained", seat, Value::Null),
        Event::InDebt { debt, .. } => ("debt", debt.debtor, owed(board, debt)),
        Event::Bankrupt { debt, .. } => ("bankrupt", debt.debtor, owed(board, debt)),
        Event::TurnEnded { seat, cash } => ("turn_end", seat, json!({"cash": cash.0})),
    };
    (kind, of_player(seat, facts))
}

/// A seat, or null for the bank.
fn party(party: Party) -> Option<usize> {
    party.seat().map(Seat::index)
}

fn owed(board: &Board, debt: Debt) -> Value {
    merged(json!({"to": party(debt.creditor), "amount": debt.amount.0}), reason(board, debt.reason))
}

fn reason(board: &Board, reason: Reason) -> Value {
    let (key, square) = match reason {
        Reason::Salary => ("salary", None),
        Reason::Purchase(site) => ("purchase", Some(site)),
        Reason::House(site) => ("house", Some(site)),
        Reason::Sale { site, .. } => ("sale", Some(site)),
        Reason::Fine(site) => ("fine", Some(site)),
        Reason::Rent { site, .. } => ("rent", Some(site)),
        Reason::Bail => ("bail", None),
        Reason::IncomeTax => ("income_tax", None),
        Reason::Fee(square) => ("fee", Some(square)),
        Reason::Card => ("card", None),
        Reason::Gift => ("gift", None),
    };
    json!({"reason": key, "square": square.map(|square| board.name(square))})
}

fn no_house(why: NoHouse) -> &'static str {
    match why {
        NoHouse::Service => "service",
        NoHouse::AlreadyBuilt => "built",
        NoHouse::TooFewCrossings { .. } => "crossings",
        NoHouse::CannotAfford => "cash",
        NoHouse::Skipped => "skipped",
    }
}
