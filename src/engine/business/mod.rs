//! Business: buy sites, collect rent, outlast the others.
//!
//! A [`Board`] is the fixed part of a game and a [`State`] the changing part. Only the referee changes a state.

mod auction;
mod board;
pub mod bots;
mod correction;
mod edition;
mod event;
mod game;
mod holdings;
pub mod keys;
mod legal;
mod moves;
pub mod notes;
mod oddities;
pub mod odds;
mod payment;
mod position;
mod read;
mod referee;
mod route;
mod rules;
pub mod simulation;
mod square;
mod state;
mod terms;
mod title;
mod trade;
mod write;

pub use super::Terms;
pub use auction::Auction;
pub use board::{Board, Group, Misfit};
pub use correction::{BadCorrection, Correction};
pub use event::Event;
pub use game::Game;
pub use holdings::Holdings;
pub use moves::{Illegal, Move, NoHouse};
pub use oddities::Oddity;
pub use payment::{Debt, Party, Payment, Reason};
pub use position::{MAX_SQUARES, MIN_SQUARES, Position, Sites};
pub use rules::{BuildWhen, MAX_JAIL_TURNS, Rules};
pub use square::{Card, Cards, Charge, Colour, Deck, Deed, Effect, Kind, MAX_CARD_TEXT, MAX_HOUSES, MAX_STEPS, Square};
pub use state::{Phase, Player, Question, State};
pub use title::{Basis, Building, Title};
pub use trade::{BadOffer, Lot, MAX_OFFERS, Offer, Trade};
