//! Each player's throws, beside what fair dice would give.

use serde::Serialize;

use crate::engine::Seat;
use crate::engine::order::lowest_first;
use crate::play::report::{Figures, Standing};
use crate::play::review::dice::Fairness;
use crate::view::game::GameView;
use crate::view::wording::language::say;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dice {
    pub heading: String,
    pub verdict: String,
    /// Each total that a throw can have.
    pub totals: Vec<u8>,
    /// What to call [`Throws::fair`].
    pub fair_label: String,
    pub players: Vec<Throws>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Throws {
    pub seat: Seat,
    pub summary: String,
    /// How often they threw each total, and how often fair dice would have.
    pub thrown: Vec<u32>,
    pub fair: Vec<f64>,
}

impl Dice {
    pub fn of(view: GameView) -> Self {
        let (language, mut figures) = (view.language, Figures::of(view.session));
        lowest_first(&mut figures.standings, |standing| standing.seat.index() as f64);
        let throws = |standing: &Standing| {
            let (name, throws) = (view.name(standing.seat), standing.throws());
            let [mean, fair] = [figures.mean(standing), figures.fair_mean()].map(|mean| format!("{mean:.1}"));
            Throws {
                seat: standing.seat,
                summary: say!(language, closing_throws, name, throws, mean, fair),
                thrown: standing.totals.clone(),
                fair: figures.fair_dice.iter().map(|(_, chance)| chance * f64::from(throws)).collect(),
            }
        };
        let fairness = match Fairness::of(view.session) {
            Fairness::TooFew => "too_few",
            Fairness::Ordinary => "ordinary",
            Fairness::Rare => "rare",
        };
        Self {
            heading: say!(language, review_dice),
            verdict: say!(language, review_fairness, fairness),
            totals: figures.fair_dice.iter().map(|&(total, _)| total).collect(),
            fair_label: say!(language, closing_fair),
            players: figures.standings.iter().map(throws).collect(),
        }
    }
}
