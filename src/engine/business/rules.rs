use crate::engine::{Rupees, Throw, UNATTENDED_ROUNDS};

/// The house rules of Business. The default has each of them off or zero; the usual values are in the `classic`
/// edition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub starting_cash: Rupees,
    pub salary: Rupees,
    pub entry_throw: u32,
    pub decline_fine: Rupees,
    pub fine_on_services: bool,
    pub rent_percent: u32,
    pub house_rent_percent: u32,
    pub house_after_crossings: u32,
    pub house_cost: Rupees,
    pub bail: Rupees,
    pub income_tax_percent: u32,
    pub sale_percent: u32,
    pub last_player_standing: bool,
    /// Zero is no limit.
    pub max_rounds: u32,
}

impl Rules {
    /// Whether any throw at all leaves Start.
    pub fn all_start_at_once(&self) -> bool {
        self.entry_throw <= u32::from(*Throw::TOTALS.start())
    }

    /// The round after which a game between computers ends, at the latest.
    pub fn last_round(&self) -> u32 {
        if self.max_rounds > 0 { self.max_rounds } else { UNATTENDED_ROUNDS }
    }
}
