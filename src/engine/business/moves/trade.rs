//! Deals between players.

use crate::engine::business::{Debt, Position, Sites};
use crate::engine::{Rupees, Seat};

/// The most offers that a player makes in one turn, whoever's it is.
pub const MAX_OFFERS: u8 = 5;

/// What one side of a deal hands over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lot {
    pub sites: Sites,
    pub cash: Rupees,
}

impl Lot {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A deal, as the player who proposes it sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub to: Seat,
    pub give: Lot,
    pub take: Lot,
}

impl Offer {
    /// The same deal as the other side would propose it, to the player whom this is `from`.
    pub fn reversed(self, from: Seat) -> Self {
        Self { to: from, give: self.take, take: self.give }
    }

    /// Each party, with what they give and what they get.
    pub fn sides(self, from: Seat) -> [(Seat, Lot, Lot); 2] {
        [(from, self.give, self.take), (self.to, self.take, self.give)]
    }
}

/// An offer that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    pub from: Seat,
    pub offer: Offer,
    /// The debt that is waiting behind it, which one of the two owes.
    pub debt: Option<Debt>,
}

/// Why an offer cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadOffer {
    NoTrades,
    /// Offers are made before a throw, in debt, or in answer to another.
    NotNow,
    TooMany,
    /// It is to oneself, or to no one who is still in the game.
    NoPartner,
    /// An offer back goes to this player, who made the first.
    NotAnAnswer(Seat),
    GivesNothing(Seat),
    NoSite,
    CashBothWays,
    NotOwned(Seat, Position),
    Built(Position),
    NotInNotes(Rupees),
    ShortOfCash {
        seat: Seat,
        by: Rupees,
    },
    /// The debtor's means would fall short of the debt by this much.
    LeavesDebt {
        seat: Seat,
        by: Rupees,
    },
}
