//! The real terminal: taking it over, and giving it back whatever happens.

mod burst;
mod events;
mod modes;
mod output;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

pub use events::Event;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use crossterm::terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use signals::Ending;

/// A terminal may claim any size, and every cell costs memory.
const LARGEST: Rect = Rect::new(0, 0, 1000, 400);

/// Whether input and output are both a terminal that can be drawn on.
pub fn is_capable() -> bool {
    let can_draw = std::env::var("TERM").map_or(cfg!(windows), |term| !["", "dumb", "unknown"].contains(&&*term));
    can_draw && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn area() -> io::Result<Rect> {
    // A serial line does not know its size.
    let (width, height) = Some(terminal::size()?).filter(|&size| size != (0, 0)).unwrap_or((80, 24));
    Ok(Rect::new(0, 0, width, height).intersection(LARGEST))
}

pub struct Terminal {
    events: Receiver<Event>,
    ending: Ending,
    /// What the screen holds, if that is known.
    shown: Option<Buffer>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            modes::restore();
            report_panic(panic);
        }));
        let (sender, events) = mpsc::channel();
        let terminal = Self { events, ending: signals::watch(sender.clone())?, shown: None };
        modes::enter()?;
        events::watch(sender);
        Ok(terminal)
    }

    pub fn give_back(self) -> Ending {
        self.ending.clone()
    }

    pub fn show(&mut self, frame: &Buffer) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if !modes::are_on() || self.shown.as_ref() == Some(frame) {
            return Ok(());
        }
        out.write_all(&output::changes(self.shown.as_ref(), frame)?)?;
        self.shown = Some(frame.clone());
        out.flush()
    }

    /// Sleeps until there is an event. None means that the `deadline` came first.
    pub fn next_event(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else { return Some(self.events.recv().unwrap_or(Event::Leave)) };
        match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Leave),
        }
    }

    /// Assumes nothing of the terminal any more: it was resized, or a shell has had it.
    pub fn refresh(&mut self) -> io::Result<()> {
        self.shown = None;
        // A job that is killed while stopped is woken in the background, where the terminal is not its to take.
        if self.ending.has_come() || (modes::are_on() && !signals::has_lost_raw_mode()) {
            return Ok(());
        }
        modes::restore();
        modes::enter()
    }

    /// Hands the terminal to the shell, if there is one. [`Event::Redraw`] comes when the shell hands it back.
    pub fn suspend(&mut self) -> io::Result<()> {
        signals::stop_job()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no panic to call on, so the test runs itself in a pseudo-terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const IS_VICTIM: &str = "PASA_TEST_PANIC";
        if std::env::var_os(IS_VICTIM).is_some() {
            let _terminal = Terminal::take().unwrap();
            panic!("the board fell over");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IS_VICTIM, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut victim = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        // The end of a terminal's output is an error on some systems.
        _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);

        let mut parser = vt100::Parser::default();
        parser.process(&output);
        assert!(!victim.wait().unwrap().success());
        assert!(parser.screen().contents().contains("the board fell over"), "{}", parser.screen().contents());
        assert!(!parser.screen().alternate_screen() && !parser.screen().hide_cursor());
        assert_eq!(pair.master.get_termios(), modes);
    }
}
