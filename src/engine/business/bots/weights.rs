//! The judgements that an edition's figures do not settle. `tuning` finds them by self-play.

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
    pub const NORMAL: Self = Self {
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

    /// Against one rival.
    pub const HARD_IN_A_DUEL: Self = Self {
        horizon: 86.91,
        patience: 0.19,
        savings: 0.05,
        opportunity: 0.25,
        potential: 0.91,
        reserve: 0.20,
        caution: 4.80,
        fear: 0.28,
        denial: 0.70,
        envy: 0.49,
        leverage: 7.53,
    };

    pub const HARD: Self = Self {
        horizon: 45.12,
        patience: 0.44,
        savings: 0.04,
        opportunity: 0.07,
        potential: 0.74,
        reserve: 0.16,
        caution: 0.85,
        fear: 0.29,
        denial: 1.11,
        envy: 0.55,
        leverage: 14.57,
    };
}
