//! A turn that mattered, in a sentence or two.

use serde::Serialize;

use crate::engine::Seat;
use crate::play::review::Findings;
use crate::view::game::GameView;
use crate::view::table::story::{Motion, Payment, Sign, Told};
use crate::view::wording::language::say;
use crate::view::wording::text::{Tone, sentences};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swing {
    /// Its index among the chances.
    pub turn: usize,
    /// How many moves had been made by its end.
    pub moves: usize,
    /// Who gained most by it.
    pub seat: Seat,
    pub change: String,
    pub cause: String,
}

impl Swing {
    pub fn of(view: GameView, findings: &Findings, (turn, seat): (usize, Seat)) -> Self {
        let [from, to] = [turn - 1, turn].map(|turn| percent(findings.turns[turn].chances[seat.index()]));
        let (name, round, moves) = (view.name(seat), findings.turns[turn].round, findings.turns[turn].moves);
        let change = say!(view.language, review_swing, round, name, from, to);
        Self { turn, moves, seat, change, cause: gist(view, findings, turn, true) }
    }
}

pub fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// The weightiest thing that happened in a turn, after the throw that led to it.
pub fn gist(view: GameView, findings: &Findings, turn: usize, counts_deals: bool) -> String {
    let told_by =
        |turn: usize| findings.turns[turn].moves.checked_sub(1).map_or(1, |last| view.session.moves()[last].story_end);
    let entries = view.session.story()[told_by(turn - 1)..told_by(turn)].iter().filter(|entry| !entry.begins_round());
    let told: Vec<Told> = entries.map(|entry| view.told(entry)).filter(|told| !told.lines.is_empty()).collect();
    let Some(main) = (0..told.len()).max_by_key(|&index| weight(&told[index], counts_deals)) else {
        return String::new();
    };
    let throw = told[..main].iter().rfind(|told| matches!(told.motions.first(), Some(Motion::Throw { .. })));
    let text = |told: &Told| told.gist.as_ref().unwrap_or(&told.lines[0]).text.clone();
    sentences([throw.map(text), Some(text(&told[main]))])
}

/// Money counts by its amount, and more if a rival gets it. Buildings and loans decide nothing by themselves.
fn weight(told: &Told, counts_deals: bool) -> (u64, bool, bool) {
    let amount = |motion: &Motion| match motion {
        Motion::Deed { from: Some(_), to: Some(_), .. } if counts_deals => u64::MAX,
        Motion::Pay(Payment { from: Some(_), to: Some(_), amount, .. }) => amount.saturating_mul(5),
        Motion::Pay(Payment {
            sign: Some(Sign::House | Sign::Hotel | Sign::Mortgage | Sign::Redemption | Sign::Demolition),
            ..
        }) => 0,
        Motion::Pay(payment) => payment.amount,
        _ => 0,
    };
    let is_marked = told.gist.as_ref().is_some_and(|gist| matches!(gist.tone, Tone::Gain | Tone::Loss | Tone::Card));
    let moves_a_token = told.motions.iter().any(|motion| matches!(motion, Motion::Walk { .. } | Motion::Leap { .. }));
    (told.motions.iter().map(amount).max().unwrap_or(0), moves_a_token && is_marked, moves_a_token)
}
