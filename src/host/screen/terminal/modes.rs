//! The terminal's modes for the full screen. Any thread may switch them, holding standard output's lock meanwhile.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};

static ARE_ON: AtomicBool = AtomicBool::new(false);

pub fn are_on() -> bool {
    ARE_ON.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    terminal::enable_raw_mode()?;
    ARE_ON.store(true, Ordering::SeqCst);
    execute!(out, EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)?;
    // Where this is lacking, pasted text comes as keys.
    _ = execute!(out, EnableBracketedPaste);
    Ok(())
}

/// Each step is tried, whatever became of the one before.
pub fn restore() {
    let mut out = io::stdout().lock();
    if ARE_ON.swap(false, Ordering::SeqCst) {
        _ = execute!(out, DisableBracketedPaste);
        _ = execute!(out, DisableMouseCapture, EnableLineWrap, LeaveAlternateScreen, Show);
        _ = terminal::disable_raw_mode();
    }
}
