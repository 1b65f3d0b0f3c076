//! The screens that show a game: playing it, and replaying it.

mod composer;
mod dialogue;
mod filling;
mod flow;
mod layout;
mod overlay;
mod play;
mod replay;
mod stage;
mod sum;

pub use play::Play;
pub use replay::Replay;
