use super::{Debt, Deck, Payment, Position, Sites};
use crate::engine::{Rupees, Seat, Throw};

/// Something that happened during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundBegan {
        round: u32,
    },
    TurnMissed {
        seat: Seat,
    },
    Threw {
        seat: Seat,
        dice: Throw,
    },
    StayedOnStart {
        seat: Seat,
    },
    /// The token went forward by the throw.
    Moved {
        seat: Seat,
        from: Position,
        to: Position,
    },
    /// A card or a square put the token straight on another square.
    Sent {
        seat: Seat,
        from: Position,
        to: Position,
    },
    CardDrawn {
        seat: Seat,
        deck: Deck,
        total: u8,
    },
    Paid(Payment),
    Declined {
        seat: Seat,
        site: Position,
    },
    CannotAfford {
        seat: Seat,
        site: Position,
    },
    NoHouse {
        seat: Seat,
        site: Position,
        why: NoHouse,
    },
    /// The sum behind the income tax that follows.
    TaxAssessed {
        seat: Seat,
        rent_earned: Rupees,
    },
    /// The sum behind the repairs that follow.
    RepairsAssessed {
        seat: Seat,
        houses: u32,
        each: Rupees,
    },
    /// Follows a sale by choice.
    SitesLeft {
        seat: Seat,
        sites: Sites,
    },
    WillMissTurn {
        seat: Seat,
    },
    InDebt {
        debt: Debt,
        cash: Rupees,
    },
    /// The sales and the last payment follow.
    Bankrupt {
        debt: Debt,
        could_raise: Rupees,
    },
    TurnEnded {
        seat: Seat,
        cash: Rupees,
    },
}

/// Why a player on their own site builds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHouse {
    Service,
    AlreadyBuilt,
    TooFewCrossings { crossings: u32 },
    CannotAfford,
    Skipped,
}
