//! The screens that show a game: playing it, and replaying it.

mod dialogue;
mod flow;
mod play;
mod replay;
mod sheet;
mod stage;
mod table;

pub use play::Play;
pub use replay::Replay;

/// Whether dice tumble, tokens step and moves take time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    On,
    Off,
}
