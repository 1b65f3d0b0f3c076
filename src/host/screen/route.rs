//! The ways into the full screen, from one screen to another, and out.

use crate::host::files::saves::Keeping;
use crate::host::plan::Plan;
use crate::play::session::Session;

/// Which screen to show.
pub enum Entrance {
    Menu(Keeping),
    SetUp(Plan),
    Play(Plan, Session),
    Replay { session: Session, from_end: bool },
}

/// What the players want once the screen is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    Nothing,
    Phones,
}

/// Where a screen sends the players.
pub enum Exit {
    /// From a set-up, they can come back.
    To(Box<Entrance>),
    Back,
    Close(Afterwards),
}

/// Whether dice tumble, tokens step and moves take time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Animated,
    Instant,
}
