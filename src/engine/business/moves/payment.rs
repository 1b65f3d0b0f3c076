//! Money that changes hands, or is owed.

use crate::engine::business::{Basis, Building, Position};
use crate::engine::{Rupees, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Bank,
    Player(Seat),
}

impl Party {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Bank => None,
            Self::Player(seat) => Some(seat),
        }
    }
}

/// What money changes hands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Salary,
    Purchase(Position),
    /// A winning bid.
    Auction(Position),
    Building(Position, Building),
    Sale {
        site: Position,
        house_lost: bool,
    },
    BuildingSale(Position, Building),
    Mortgage(Position),
    Redemption(Position),
    Trade,
    Fine(Position),
    /// With the `throw` by which it was multiplied, and how many `times` a card did so.
    Rent {
        site: Position,
        basis: Basis,
        throw: Option<u8>,
        times: u8,
    },
    Bail,
    IncomeTax,
    Fee(Position),
    /// What an event square pays.
    Prize(Position),
    Card,
    Gift,
    Pot,
    Correction,
}

impl Reason {
    /// Whether a payment to the bank for this goes into any pot.
    pub fn fills_pot(self) -> bool {
        matches!(self, Self::Fine(_) | Self::Bail | Self::IncomeTax | Self::Fee(_) | Self::Card)
    }

    /// As JSON spells it, with the square that it names.
    pub fn key(self) -> (&'static str, Option<Position>) {
        match self {
            Self::Salary => ("salary", None),
            Self::Purchase(site) => ("purchase", Some(site)),
            Self::Auction(site) => ("auction", Some(site)),
            Self::Building(site, Building::House) => ("house", Some(site)),
            Self::Building(site, Building::Hotel) => ("hotel", Some(site)),
            Self::BuildingSale(site, Building::House) => ("house_sale", Some(site)),
            Self::BuildingSale(site, Building::Hotel) => ("hotel_sale", Some(site)),
            Self::Mortgage(site) => ("mortgage", Some(site)),
            Self::Redemption(site) => ("redemption", Some(site)),
            Self::Trade => ("trade", None),
            Self::Sale { site, .. } => ("sale", Some(site)),
            Self::Fine(site) => ("fine", Some(site)),
            Self::Rent { site, .. } => ("rent", Some(site)),
            Self::Bail => ("bail", None),
            Self::IncomeTax => ("income_tax", None),
            Self::Fee(square) => ("fee", Some(square)),
            Self::Prize(square) => ("prize", Some(square)),
            Self::Card => ("card", None),
            Self::Gift => ("gift", None),
            Self::Pot => ("pot", None),
            Self::Correction => ("correction", None),
        }
    }
}

/// Money that changed hands. The amount may be zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub from: Party,
    pub to: Party,
    pub amount: Rupees,
    pub reason: Reason,
}

/// Money that a player must pay before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Debt {
    /// Not always the player whose turn it is.
    pub debtor: Seat,
    pub creditor: Party,
    pub amount: Rupees,
    pub reason: Reason,
    pub(in crate::engine::business) then: AfterDebt,
}

/// What follows once a debt is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum AfterDebt {
    LeaveSquare,
    MissTurn,
    /// The player leaves jail by the total that they have thrown.
    MoveBy(u8),
    /// The next player round the table gives to the one whose turn it is.
    NextGiver,
    /// The player whose turn it is gives to the next one round the table.
    NextReceiver,
}
