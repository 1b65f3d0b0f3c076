//! Race: one die each, along a track with jumps.
//!
//! A [`Track`] is the fixed part of a game and a [`State`] the changing part.

mod edition;
mod game;
pub mod odds;
mod rules;
pub mod simulation;
mod state;
mod stride;
mod track;

pub use game::{Game, Illegal, Move};
pub use rules::{Finish, Rules, StartOn, ThirdSix};
pub use state::{Event, Phase, State};
pub use stride::{Course, Stance, Stride};
pub use track::{DeadEnd, Track};
