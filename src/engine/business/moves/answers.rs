//! The answers to a question, and why one may be refused.

use crate::engine::Rupees;
use crate::engine::business::{BadCorrection, BadOffer, Building, Correction, Deck, Offer, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Move {
    Throw,
    Buy,
    Decline,
    /// On the city that has just been landed on.
    Build,
    Skip,
    Bid(Rupees),
    Pass,
    /// The bail.
    Pay,
    Wait,
    /// A kept card, in place of the bail.
    UseCard,
    /// The card with this number comes from a shuffled deck.
    Draw(u8),
    Offer(Offer),
    Accept,
    Refuse,
    Bankrupt,
    BuildOn(Position),
    Redeem(Position),
    Sell(Position),
    Mortgage(Position),
    SellBuilding(Building, Position),
    /// Made by the table, and not by the player who is asked.
    Correct(Correction),
}

impl Move {
    /// The verb for the card that has been drawn.
    pub const DRAW: &str = "card";

    /// Those that name nothing.
    pub const PLAIN: &[Self] = &[
        Self::Throw,
        Self::Buy,
        Self::Decline,
        Self::Build,
        Self::Skip,
        Self::Pass,
        Self::Pay,
        Self::Wait,
        Self::UseCard,
        Self::Accept,
        Self::Refuse,
        Self::Bankrupt,
    ];

    /// Those that name a site.
    pub const ON_A_SITE: &[fn(Position) -> Self] = &[
        Self::BuildOn,
        Self::Redeem,
        Self::Sell,
        Self::Mortgage,
        |city| Self::SellBuilding(Building::House, city),
        |city| Self::SellBuilding(Building::Hotel, city),
    ];

    /// What saves and `options` call it. That never changes.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Throw => "throw",
            Self::Buy => "buy",
            Self::Decline => "decline",
            Self::Build | Self::BuildOn(_) => "build",
            Self::Skip => "skip",
            Self::Bid(_) => "bid",
            Self::Pass => "pass",
            Self::Pay => "pay",
            Self::Wait => "wait",
            Self::UseCard => "use card",
            Self::Draw(_) => Self::DRAW,
            Self::Offer(_) => "offer",
            Self::Accept => "accept",
            Self::Refuse => "refuse",
            Self::Bankrupt => "bankrupt",
            Self::Redeem(_) => "redeem",
            Self::Sell(_) => "sell",
            Self::Mortgage(_) => "mortgage",
            Self::SellBuilding(Building::House, _) => "sell house",
            Self::SellBuilding(Building::Hotel, _) => "sell hotel",
            Self::Correct(correction) => correction.verb(),
        }
    }

    pub fn site(self) -> Option<Position> {
        match self {
            Self::BuildOn(site) | Self::Redeem(site) => Some(site),
            _ => self.raises_cash_from(),
        }
    }

    /// The site for which the bank pays, if it does.
    pub fn raises_cash_from(self) -> Option<Position> {
        match self {
            Self::Sell(site) | Self::Mortgage(site) | Self::SellBuilding(_, site) => Some(site),
            _ => None,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// It does not answer the open question, or the rules do not have it.
    NotNow,
    ShortOfCash {
        by: Rupees,
    },
    NotOwned(Position),
    /// The city on which a house is offered cannot pay for that house.
    UnderOffer(Position),
    CannotBuild(Position, NoHouse),
    /// With mortgages, the bank buys no site.
    NoSale(Position),
    Mortgaged(Position),
    NotMortgaged(Position),
    /// Its buildings have to be sold first.
    Built(Position),
    NotOnTop(Building, Position),
    /// Another city of its colour has more buildings.
    UnevenSale(Position),
    /// The deck has no such card, or a player keeps it.
    NotInDeck(Deck, u8),
    BidTooLow {
        least: Rupees,
    },
    NotInNotes(Rupees),
    /// A debtor who can raise the debt has to.
    CanPay,
    Offer(BadOffer),
    Correction(BadCorrection),
}

/// Why a player builds nothing on their own site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHouse {
    Service,
    Full,
    Mortgaged,
    TooFewCrossings {
        crossings: u32,
    },
    NoSet,
    /// Another city of its colour has fewer.
    Uneven,
    CannotAfford,
    Skipped,
    /// Building is done before the throw.
    NotOnLanding,
}
