//! Why a game went as it did: each player's chance turn by turn, and what luck and answers did to it.

pub mod dice;
mod estimate;
mod findings;
mod study;
mod walk;

pub use findings::{Findings, Moment, Share};
pub use study::Study;
