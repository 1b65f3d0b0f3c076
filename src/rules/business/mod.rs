//! Business: buy sites, collect rent, outlast the others.
//!
//! A [`Board`] is the fixed part of a game and a [`State`] the changing part. Only the referee changes a state.

mod board;
mod event;
mod moves;
mod referee;
mod route;
mod state;

pub use board::{Board, Card, Cards, Colour, Deck, Effect, Kind, MAX_SQUARES, Position, Rules, Square};
pub use event::{Debt, Event, NoHouse, Party, Payment, Reason};
pub use moves::{Choice, Illegal};
pub use state::{Phase, Player, Question, Sites, State};
