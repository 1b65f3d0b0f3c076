//! A room's one driver, for the server and the site alike. It has no I/O: what its peers say goes in with the time,
//! and [`Effects`] come out: letters to deliver, slow [`Job`]s to run elsewhere, and when to ask for effects again.

mod clock;
mod driver;
mod effects;
mod hints;
mod messages;
mod orders;
mod pace;
mod peers;
mod presence;
mod reactions;
mod reviews;
#[cfg(test)]
mod tests;
mod vote;

pub use driver::Hub;
pub use effects::{Done, Effects, HintJob, Job, PeerId};
pub use peers::Peer;
