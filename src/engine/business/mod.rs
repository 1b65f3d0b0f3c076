//! Business: buy sites, collect rent, outlast the others.
//!
//! A [`Board`] is the fixed part of a game and a [`State`] the changing part. Only the referee changes a state.

pub mod bots;
mod edition;
mod game;
mod layout;
mod moves;
pub mod odds;
mod referee;
pub mod simulation;
mod standing;

pub use super::Terms;
pub use edition::keys;
pub use game::Game;
pub use layout::board::{Board, Group, Misfit};
pub use layout::oddities::Oddity;
pub use layout::position::{MAX_SQUARES, MIN_SQUARES, Position, Sites};
pub use layout::rules::{BuildWhen, MAX_JAIL_TURNS, Rules};
pub use layout::square::{
    Card, Cards, Charge, Colour, Deck, Deed, Effect, Kind, MAX_CARD_TEXT, MAX_HOUSES, MAX_STEPS, Square,
};
pub use layout::title::{Basis, Building, Title};
pub use moves::answers::{Illegal, Move, NoHouse};
pub use moves::auction::Auction;
pub use moves::correction::{BadCorrection, Correction};
pub use moves::event::Event;
pub use moves::payment::{Debt, Party, Payment, Reason};
pub use moves::trade::{BadOffer, Lot, MAX_OFFERS, Offer, Trade};
pub use standing::holdings::Holdings;
pub use standing::notes;
pub use standing::state::{Phase, Player, Question, State};
