//! `pasa`: two family board games, Race and Business, for the terminal and for phones.
//!
//! This crate is a program. Its only public item is [`run`], so that all the rest is free to change.

// A browser has no use for what only terminals show.
#![cfg_attr(target_arch = "wasm32", allow(unused))]

// A wing uses only those above it. `tests/program/architecture` holds the code to that.
mod engine;

mod play;

mod view;

mod host;

#[cfg(test)]
mod properties;

/// Runs the program with the process's arguments, and gives its exit code.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    host::cli::run()
}
