use crate::engine::{Note, Rupees, Throw, UNATTENDED_ROUNDS, USUAL_SEATS};

pub const MAX_JAIL_TURNS: u32 = 10;

/// When a player may build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuildWhen {
    /// On the city that they have just come to.
    #[default]
    Landing,
    /// Before their throw, anywhere.
    Turn,
}

/// The most players. Games that were saved before this was a rule had the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerLimit(pub u32);

impl Default for PlayerLimit {
    fn default() -> Self {
        Self(USUAL_SEATS as u32)
    }
}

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
    pub smallest_note: Note,
    pub small_change: bool,
    /// Zero is no sets.
    pub set_size: u32,
    pub build_needs_set: bool,
    pub build_when: BuildWhen,
    pub mortgages: bool,
    pub redeem_percent: u32,
    pub auctions: bool,
    pub trades: bool,
    pub doubles: bool,
    /// Zero is no choice in jail.
    pub jail_turns: u32,
    pub entry_for_all: bool,
    pub tax_once: bool,
    pub max_players: PlayerLimit,
    pub even_building: bool,
    /// Whether only being sent to jail puts a player in it.
    pub jail_visits: bool,
    /// Whether a player in jail is held there, and throws for a double.
    pub jail_doubles: bool,
    /// Whether what is paid to the bank for nothing goes to whoever next comes to a free square.
    pub pot: bool,
    /// Whether a token that a correction moves out of jail still misses its turns. Only the first revision sets it.
    pub placing_detains: bool,
}

impl Rules {
    /// A percentage of `amount`, rounded down to what the notes can pay.
    pub fn percent_of(&self, amount: Rupees, percent: u32) -> Rupees {
        amount.percent(percent, self.smallest_note)
    }

    /// An amount that gives the game's size, in rupees. It is never zero.
    pub fn scale(&self) -> f64 {
        (self.starting_cash + self.smallest_note.value()).0 as i64 as f64
    }

    /// Whether there is no more to decide than buying, selling, and building where one lands.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        let has_dealings = self.mortgages || self.auctions || self.trades;
        !has_dealings && self.set_size == 0 && self.jail_turns == 0 && self.build_when == BuildWhen::Landing
    }

    /// Whether it is plain, and a turn does no more than in the classic game.
    #[inline(always)]
    pub fn is_basic(&self) -> bool {
        self.is_plain() && !(self.doubles || self.entry_for_all || self.even_building || self.jail_doubles || self.pot)
    }

    /// On average: a double in six earns another, and so does a second.
    pub fn throws_a_turn(&self) -> f64 {
        if self.doubles { 43.0 / 36.0 } else { 1.0 }
    }

    /// Whether any throw at all leaves Start.
    pub fn all_start_at_once(&self) -> bool {
        self.entry_throw <= u32::from(*Throw::TOTALS.start())
    }

    /// The round after which a game between computers ends, at the latest.
    pub fn last_round(&self) -> u32 {
        if self.max_rounds > 0 { self.max_rounds } else { UNATTENDED_ROUNDS }
    }
}
