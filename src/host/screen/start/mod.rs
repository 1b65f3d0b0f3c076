//! The screens before a game: what to play, and on what terms.

mod menu;
mod seats;
mod set_up;

pub use menu::Menu;
pub use set_up::SetUp;
