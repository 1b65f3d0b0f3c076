//! The screens before a game: what to play, and on what terms.

mod menu;
mod set_up;
mod terms;

pub use menu::Menu;
pub use set_up::SetUp;
