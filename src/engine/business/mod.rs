//! Business: buy sites, collect rent, outlast the others.
//!
//! A [`Board`] is the fixed part of a game and a [`State`] the changing part. Only the referee changes a state.

mod board;
pub mod bots;
mod event;
mod game;
pub mod keys;
mod moves;
pub mod notes;
mod oddities;
pub mod odds;
mod payment;
mod position;
pub(super) mod read;
mod referee;
mod route;
mod rules;
pub mod simulation;
mod square;
mod state;
pub(super) mod write;

pub use board::Board;
pub use event::{Event, NoHouse};
pub use game::Game;
pub use moves::{Illegal, Move};
pub use oddities::Oddity;
pub use payment::{Debt, Party, Payment, Reason};
pub use position::{MAX_SQUARES, MIN_SQUARES, Position, Sites};
pub use rules::Rules;
pub use square::{Card, Cards, Colour, Deck, Effect, Kind, Square};
pub use state::{Phase, Player, Question, State};
