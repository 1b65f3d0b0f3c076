//! What only the page reads: the sentences and figures that it lays out. They ship together, so these may change.

use qrcode::{Color, EcLevel, QrCode};
use serde_json::{Value, json};

use crate::answers::spell;
use crate::bots::Level;
use crate::edition::{BUILT_IN, Edition, Expected, GameKind, Layout, Rule, colour_key, kind_key};
use crate::protocol;
use crate::report::Report;
use crate::rules::business::{Board, Choice, Kind, Position};
use crate::rules::{Outcome, race};
use crate::session::{Game, Session};
use crate::words::{self, Line, Tone, closing, editions, questions, rulebook, status};

/// All that a host can choose from.
pub fn catalogue() -> Value {
    let editions = BUILT_IN.iter().map(|file| {
        let edition = file.edition();
        json!({
            "game": file.game.key(),
            "board": file.name,
            "title": words::rooms::edition_title(&edition),
            "blurb": words::rooms::edition_blurb(&edition),
            "by_lot": edition == crate::edition::family(),
            "rules": super::rules(&edition),
        })
    });
    let rules = GameKind::ALL.into_iter().flat_map(Rule::of).map(|rule| {
        let options = match rule.expects() {
            Expected::Finish => Some(
                [race::Finish::Reach, race::Finish::Exact]
                    .map(|finish| crate::edition::Value::Finish(finish).to_string()),
            ),
            _ => None,
        };
        let unit = match rule.expects() {
            Expected::Amount | Expected::OddAmount => "₹",
            Expected::Percent { .. } => "%",
            _ => "",
        };
        let (label, meaning) = (rulebook::label(rule), editions::rule_meaning(rule));
        json!({"key": rule.key(), "label": label, "meaning": meaning, "unit": unit, "options": options})
    });
    let bots = Level::ALL.map(|level| json!({"level": level.key(), "blurb": words::level_blurb(level)}));
    json!({"editions": editions.collect::<Vec<_>>(), "rules": rules.collect::<Vec<_>>(), "bots": bots})
}

/// What stays the same through a game.
pub fn edition(edition: &Edition) -> Value {
    let layout = match &edition.layout {
        Layout::Business(board) => {
            json!({"squares": board.positions().map(|position| square(board, position)).collect::<Vec<_>>()})
        }
        Layout::Race(track) => json!({"goal": track.rules().goal, "jumps": track.jumps().iter().collect::<Vec<_>>()}),
    };
    json!({"title": words::rooms::edition_title(edition), "layout": layout, "rulebook": lines(&rulebook::rules(edition))})
}

/// What changes with each step.
pub fn game(session: &Session) -> Value {
    let game = session.game();
    let choices = game.choices().into_iter().map(|choice| {
        let (label, consequence) = questions::label(session, choice);
        let sells = if let Choice::Sell(site) = choice { Some(site.index()) } else { None };
        json!({"answer": spell(game, choice), "label": label, "consequence": consequence, "sells": sells})
    });
    let hindrances = session.seats().map(|seat| game.business().and_then(|game| status::hindrance(game, seat)));
    json!({
        "round": game.round().max(1),
        "situation": game.asked().map(|_| questions::situation(session)),
        "choices": choices.collect::<Vec<_>>(),
        "sale_warning": game.business().map(|_| questions::SALE_IS_FINAL),
        "hindrances": hindrances.collect::<Vec<_>>(),
        "can_undo": session.can_undo(),
    })
}

/// "Show": each player's facts, as labels and values.
pub fn show(session: &Session) -> Value {
    let players = session.seats().map(|seat| match session.game() {
        Game::Business(game) => status::player_facts(game, seat),
        Game::Race(race) => words::rooms::runner_facts(race, seat),
    });
    players.map(|facts| json!(facts)).collect()
}

/// A link with its QR code, as rows of `1` for dark and `0` for light. Only a link too long for one has none.
pub fn link(url: String) -> Value {
    let code = QrCode::with_error_correction_level(&url, EcLevel::L).ok().map(|code| {
        let digits = |row: &[Color]| row.iter().map(|colour| colour.select('1', '0')).collect::<String>();
        code.to_colors().chunks(code.width()).map(digits).collect::<Vec<_>>()
    });
    json!({"url": url, "code": code})
}

fn square(board: &Board, position: Position) -> Value {
    let kind = board.kind(position);
    json!({
        "name": board.name(position),
        "kind": kind_key(kind),
        "colour": if let Kind::City { colour, .. } = kind { colour.map(colour_key) } else { None },
        "price": board.is_site(position).then(|| board.title(position).price.0),
        "blurb": status::square_blurb(board, position),
        "facts": status::title_facts(board, position),
    })
}

/// The closing report.
pub fn report(session: &Session, outcome: Outcome) -> Value {
    let report = Report::of(session);
    let standings = report.standings.iter().map(|standing| {
        json!({"facts": closing::standing_facts(session, standing), "throws": closing::throws(session, &report, standing)})
    });
    json!({
        "headline": closing::headline(session, outcome),
        "explanation": lines(&closing::explanation(session, outcome)),
        "figures": protocol::report(session, &report),
        "standings": standings.collect::<Vec<_>>(),
        "earners": closing::earners(session, &report),
        "headings": {
            "standings": closing::standings_heading(&report),
            "chart": closing::chart_heading(session),
            "earners": closing::EARNERS_HEADING,
            "throws": closing::THROWS_HEADING,
        },
    })
}

fn lines(lines: &[Line]) -> Value {
    lines.iter().map(|line| json!({"text": line.text, "heading": line.tone == Tone::Heading})).collect()
}
