//! What is asked, and what can be answered.
//!
//! An [`Open`](open::Open) says which question is open, a [`Prompt`](prompt::Prompt) is that question ready to draw, and
//! [`answering`] says what a tap or a typed command at it leads to. [`replay`] does the like for a saved game.

pub mod answering;
pub mod decision;
pub mod hint;
pub mod open;
pub mod prompt;
pub mod replay;
pub mod site_list;
pub mod stake;
