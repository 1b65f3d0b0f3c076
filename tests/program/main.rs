//! Tests of the real program, through its command line, its pipes and a pseudo-terminal. They are one crate, so that
//! they share their support and link once.

mod support;

#[cfg(unix)]
mod full_screen;
mod race;
mod server;
