//! `pasa`: two family board games, Race and Business, for the terminal and for phones.
//!
//! This crate is a program. Its only public item is [`run`], so that all the rest is free to change.

// In layers: a module uses only those above it. `tests/program/architecture.rs` holds the code to that.
mod rules;

mod names;

mod dice;

mod edition;

mod odds;

mod bots;

mod store;

mod session;

mod report;

mod simulate;

mod answers;

mod words;

mod draw;

mod protocol;

mod text;

mod tui;

mod web;

mod cli;

#[cfg(test)]
mod properties;

/// Runs the program with the process's arguments, and gives its exit code.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
