//! The fixed part of a game: the board, its squares and its house rules.

pub mod board;
pub mod cards;
pub mod oddities;
pub mod position;
pub mod route;
pub mod rules;
pub mod square;
pub mod title;
