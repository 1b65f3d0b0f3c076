//! What the page sends and is sent, whatever carries it. Each reply and update is made for one device, in its language,
//! so the scripts decide nothing. These types ship with the page, and `page/types.d.ts` is generated from them.

mod boards;
mod company;
pub mod device;
mod letter;
mod log;
mod offer;
mod portrait;
mod recap;
mod reply;
mod request;
mod respond;
mod room;
#[cfg(test)]
mod tests;
mod you;

pub use boards::{Folder, Job};
pub use company::{Company, Countdown, Reaction};
pub use letter::{Letter, Updates};
pub use log::Log;
pub use reply::{Addresses, Link, Refused, RefusedKind, Reply};
pub use request::{Hello, Message, Request};
pub use respond::{Reach, draft, respond, welcome};
pub use room::Extent;
