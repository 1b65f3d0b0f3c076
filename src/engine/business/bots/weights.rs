//! The judgements that an edition's figures do not settle. `tuning` finds them by self-play.

use crate::engine::business::Rules;
use crate::engine::{MIN_SEATS, USUAL_SEATS};

/// In rounds.
const SHORT_GAME: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// The most rounds of future rent that count.
    pub horizon: f64,
    /// How much a rupee of future rent counts, beside one in hand.
    pub patience: f64,
    /// The share of the bank's payments still to come that can be built with in time.
    pub savings: f64,
    /// What cash is good for while every site is unsold, as a share of itself.
    pub opportunity: f64,
    /// How much more a lone city's rent counts, for the set that it may yet make.
    pub potential: f64,
    /// What to keep within reach: a share of the starting cash, and one of the dearest rent on the board.
    pub reserve: f64,
    pub caution: f64,
    /// What each rupee short of that reserve costs.
    pub fear: f64,
    /// How much a rival's gain at an auction counts against one's own.
    pub denial: f64,
    /// How much a partner's gain in a deal does.
    pub envy: f64,
    /// How many times a site's yield a building must earn, for the site to be mortgaged to pay for it.
    pub leverage: f64,
}

impl Weights {
    pub fn normal(players: usize, rules: &Rules) -> &'static Self {
        match players {
            MIN_SEATS if rules.last_round() > SHORT_GAME => &Self::NORMAL_IN_A_LONG_DUEL,
            MIN_SEATS => &Self::NORMAL_IN_A_DUEL,
            ..=USUAL_SEATS => &Self::NORMAL,
            _ => &Self::NORMAL_AT_A_LARGE_TABLE,
        }
    }

    pub fn hard(players: usize, rules: &Rules) -> &'static Self {
        match players {
            MIN_SEATS if rules.last_round() > SHORT_GAME => &Self::HARD_IN_A_LONG_DUEL,
            MIN_SEATS => &Self::HARD_IN_A_DUEL,
            _ => &Self::HARD,
        }
    }

    pub const NORMAL_IN_A_DUEL: Self = Self {
        horizon: 44.71,
        patience: 0.37,
        savings: 0.24,
        opportunity: 0.29,
        potential: 0.62,
        reserve: 0.43,
        caution: 1.63,
        fear: 0.50,
        denial: 0.30,
        envy: 0.93,
        leverage: 2.51,
    };

    pub const NORMAL_IN_A_LONG_DUEL: Self = Self {
        horizon: 43.91,
        patience: 0.26,
        savings: 0.05,
        opportunity: 0.29,
        potential: 0.48,
        reserve: 0.07,
        caution: 0.89,
        fear: 0.27,
        denial: 0.20,
        envy: 0.93,
        leverage: 2.96,
    };

    pub const NORMAL: Self = Self {
        horizon: 41.92,
        patience: 0.25,
        savings: 0.06,
        opportunity: 0.05,
        potential: 0.30,
        reserve: 0.08,
        caution: 1.13,
        fear: 0.35,
        denial: 0.50,
        envy: 0.84,
        leverage: 14.40,
    };

    /// It keeps more in hand than would win most, since an early bankruptcy can end the game for everyone.
    pub const NORMAL_AT_A_LARGE_TABLE: Self = Self {
        horizon: 103.0,
        patience: 0.36,
        savings: 0.10,
        opportunity: 0.23,
        potential: 1.31,
        reserve: 0.15,
        caution: 2.22,
        fear: 0.60,
        denial: 0.71,
        envy: 0.92,
        leverage: 7.00,
    };

    pub const HARD_IN_A_DUEL: Self = Self {
        horizon: 47.75,
        patience: 0.12,
        savings: 0.16,
        opportunity: 0.14,
        potential: 0.34,
        reserve: 0.23,
        caution: 2.03,
        fear: 0.28,
        denial: 0.32,
        envy: 0.94,
        leverage: 4.78,
    };

    pub const HARD_IN_A_LONG_DUEL: Self = Self {
        horizon: 42.98,
        patience: 0.37,
        savings: 0.01,
        opportunity: 0.41,
        potential: 0.17,
        reserve: 0.11,
        caution: 0.70,
        fear: 0.48,
        denial: 0.26,
        envy: 0.50,
        leverage: 3.68,
    };

    pub const HARD: Self = Self {
        horizon: 47.99,
        patience: 0.39,
        savings: 0.04,
        opportunity: 0.08,
        potential: 0.73,
        reserve: 0.11,
        caution: 0.84,
        fear: 0.42,
        denial: 0.92,
        envy: 0.55,
        leverage: 5.69,
    };
}
