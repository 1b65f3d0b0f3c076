//! `pasa serve`, through its port.

mod absence;
mod boards;
mod client;
mod events;
mod guards;
mod lobby;
mod page;
mod play;
mod public;
mod refusals;
#[cfg(unix)]
mod replaced_files;
mod socket;
mod storage;
