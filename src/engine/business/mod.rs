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
pub use layout::cards::{Card, Cards, MAX_CARD_TEXT, MAX_CARDS, Pile};
pub use layout::oddities::Oddity;
pub use layout::position::{MAX_SQUARES, MIN_SQUARES, Position, Sites};
pub use layout::rules::{BuildWhen, MAX_JAIL_TURNS, Rules};
pub use layout::square::{Charge, Colour, Deck, Deed, Effect, Kind, ServiceGroup, Square};
pub use layout::square::{MAX_GROUP_RENTS, MAX_HOUSES, MAX_RENT_TIMES, MAX_STEPS};
pub use layout::title::{Basis, Building, Title};
pub use moves::answers::{Illegal, Move, NoHouse};
pub use moves::auction::Auction;
pub use moves::correction::{BadCorrection, Correction};
pub use moves::event::Event;
pub use moves::event::Release;
pub use moves::payment::{Debt, Party, Payment, Reason};
pub use moves::trade::{BadOffer, Lot, MAX_OFFERS, Offer, Trade};
pub use standing::decks::Decks;
pub use standing::holdings::Holdings;
pub use standing::notes;
pub use standing::state::{Phase, Player, Question, State};
