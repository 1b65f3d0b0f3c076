//! `pasa serve`, through its port.

mod absence;
mod client;
mod events;
mod guards;
mod lobby;
mod play;
mod refusals;
mod storage;
