//! What a review says of each player, and of their costliest answers.

use serde::Serialize;

use super::turns::{gist, percent};
use crate::engine::Seat;
use crate::play::review::{Findings, Moment, Share};
use crate::view::game::GameView;
use crate::view::wording::language::say;
use crate::view::wording::text::{Fact, sentences};

/// Less than this, in luck or in choices, made little difference.
const LITTLE: f64 = 0.08;
const NEIGHBOURS: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReview {
    pub seat: Seat,
    pub name: String,
    /// In percent, at the start and after each turn.
    pub chances: Vec<u8>,
    /// The rest is empty until the review is whole.
    pub verdict: String,
    /// In points of chance. Over a game, one can come to more than a hundred.
    pub shares: Vec<Fact>,
    pub remarks: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MomentReview {
    /// How many moves came before it.
    pub moves: usize,
    pub seat: Seat,
    pub is_by_bot: bool,
    pub text: String,
    pub advice: String,
}

impl PlayerReview {
    pub fn of(view: GameView, findings: &Findings, seat: Seat) -> Self {
        // The first chart is mostly noise from one turn to the next, so each point is averaged with its neighbours.
        let (turns, reach) = (&findings.turns, if findings.is_fine { 0 } else { NEIGHBOURS });
        let mean = |index: usize| {
            let reach = reach.min(turns.len() - 1 - index);
            let near = &turns[index.saturating_sub(reach)..=index + reach];
            near.iter().map(|turn| turn.chances[seat.index()]).sum::<f64>() / near.len() as f64
        };
        let chances = (0..turns.len()).map(|index| (mean(index) * 100.0).round() as u8).collect();
        let share = findings.shares.get(seat.index());
        let (verdict, shares) = share.map(|share| verdict(view, seat, share)).unwrap_or_default();
        let remarks = if share.is_some() { remarks(view, findings, seat) } else { Vec::new() };
        Self { seat, name: view.name(seat), chances, verdict, shares, remarks }
    }
}

fn verdict(view: GameView, seat: Seat, &Share { luck, choices, others, noise }: &Share) -> (String, Vec<Fact>) {
    let (language, name, has_choices) = (view.language, view.name(seat), view.session.game().has().decisions);
    let way = |change: f64| match change.abs() > LITTLE.max(2.0 * noise) {
        true if change > 0.0 => "good",
        true => "bad",
        false => "even",
    };
    let said = [
        Some(say!(language, review_luck, name, way = way(luck))),
        has_choices.then(|| say!(language, review_choices, way = way(choices))),
    ];
    let fact = |(kind, change): (&str, f64)| {
        let sign = if change.abs() < 0.005 {
            ""
        } else if change > 0.0 {
            "+"
        } else {
            "−"
        };
        Fact::new(say!(language, review_share, kind), format!("{sign}{:.0}", change.abs() * 100.0))
    };
    let shares = [("luck", luck), ("choices", choices), ("others", others)].into_iter().filter(|_| has_choices);
    (sentences(said), shares.map(fact).collect())
}

/// Something good, of which there is always one thing to say, and then their worst luck.
fn remarks(view: GameView, findings: &Findings, seat: Seat) -> Vec<String> {
    let (language, turns) = (view.language, &findings.turns);
    let best_move = findings.best_moves.iter().find(|best| best.seat == seat).map(|best| {
        let (before, gain) = (view.session.after(best.index), percent(best.gap));
        let (answer, round) = (GameView::new(language, &before).label(best.played), before.game().round());
        say!(language, review_best_move, round, answer, gain)
    });
    let luck = |turn: usize, is_best: bool| {
        say!(language, review_stroke, is_best, round = turns[turn].round, what = gist(view, findings, turn, false))
    };
    let peak = || {
        let best = turns
            .iter()
            .rev()
            .max_by(|one, other| one.chances[seat.index()].total_cmp(&other.chances[seat.index()]))?;
        Some(say!(language, review_peak, chance = percent(best.chances[seat.index()]), round = best.round.max(1)))
    };
    let good = best_move.or_else(|| Some(luck(findings.best_luck(seat)?, true))).or_else(peak);
    good.into_iter().chain(findings.worst_luck(seat).map(|turn| luck(turn, false))).collect()
}

impl MomentReview {
    pub fn of(view: GameView, &Moment { index, seat, played, other, gap }: &Moment) -> Self {
        let (language, before) = (view.language, view.session.after(index));
        let (then, name, round) = (GameView::new(language, &before), view.name(seat), before.game().round());
        let better = say!(language, review_better, answer = then.label(other), cost = percent(gap));
        Self {
            moves: index,
            seat,
            is_by_bot: view.session.players()[seat.index()].level().is_some(),
            text: say!(language, review_moment, round, name, answer = then.label(played)),
            advice: sentences([Some(better), then.reason_for(other)]),
        }
    }
}
