use crate::engine::business::{Charge, Colour, Debt, Deck, NoHouse, Offer, Party, Payment, Position, Sites};
use crate::engine::{Rupees, Seat, Throw};

/// What frees a player from jail, other than the bail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Double,
    Card,
}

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
    ThrowsAgain {
        seat: Seat,
    },
    /// The token does not move by this throw.
    ThirdDouble {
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
    /// By a correction. The square takes no effect.
    Placed {
        seat: Seat,
        from: Position,
        to: Position,
    },
    /// By a correction.
    DeedHandedOver {
        site: Position,
        from: Party,
        to: Party,
    },
    CardDrawn {
        seat: Seat,
        deck: Deck,
        /// Its total, or in a shuffled deck, its number.
        key: u8,
    },
    /// Every card of it is kept.
    DeckEmpty {
        seat: Seat,
        deck: Deck,
    },
    CardKept {
        seat: Seat,
    },
    /// They have come to jail, and are not in it.
    Visited {
        seat: Seat,
    },
    /// They are in jail for up to this many turns, throwing for a double.
    Held {
        seat: Seat,
        turns: u8,
    },
    /// A held player's throw was no double. With no turns left, they owe the bail.
    TryFailed {
        seat: Seat,
        turns_left: u8,
    },
    Released {
        seat: Seat,
        by: Release,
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
    /// The site is mortgaged.
    NoRent {
        seat: Seat,
        site: Position,
    },
    AuctionOpened {
        site: Position,
    },
    Bid {
        seat: Seat,
        site: Position,
        amount: Rupees,
    },
    Passed {
        seat: Seat,
        site: Position,
        /// Whether they had the means to bid.
        was_asked: bool,
    },
    /// No one bid.
    Unsold {
        site: Position,
    },
    Offered {
        from: Seat,
        offer: Offer,
        /// Whether it replaces an offer from the other side.
        is_answer: bool,
    },
    Refused {
        seat: Seat,
        from: Seat,
    },
    /// The payment of any cash follows.
    Traded {
        from: Seat,
        offer: Offer,
    },
    SetChanged {
        seat: Seat,
        colour: Colour,
        is_made: bool,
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
        /// None unless they have an amount of their own.
        hotels: u32,
        per_hotel: Rupees,
        charge: Charge,
    },
    /// The sum behind the payment for each site that follows.
    SitesAssessed {
        seat: Seat,
        sites: u32,
        charge: Charge,
    },
    /// Follows a sale by choice.
    SitesLeft {
        seat: Seat,
        sites: Sites,
    },
    /// They wait in jail without being asked.
    CannotPayBail {
        seat: Seat,
    },
    WillMissTurn {
        seat: Seat,
        turns: u8,
    },
    InDebt {
        debt: Debt,
        cash: Rupees,
        /// Whether the bank would pay too little, so that only a deal can save them.
        is_ruined: bool,
    },
    /// The sales and the last payment follow.
    Bankrupt {
        debt: Debt,
        could_raise: Rupees,
    },
    /// A bankrupt player's sites, as they stand.
    SitesForfeited {
        seat: Seat,
        to: Party,
        sites: Sites,
    },
    TurnEnded {
        seat: Seat,
        cash: Rupees,
    },
}
