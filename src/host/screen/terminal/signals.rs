//! Signals, job control and hang-ups, on Unix.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{LocalModes, tcgetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Event, modes};

/// These end the process, once the terminal is restored. SIGINT is Ctrl-C, and so a way of leaving like any other.
const FATAL: [i32; 3] = [SIGHUP, SIGQUIT, SIGTERM];

/// The fatal signal that has come, if any.
#[derive(Clone, Default)]
pub struct Ending(Arc<AtomicUsize>);

impl Ending {
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }

    /// Dies of the signal, so that whoever sent it sees that it worked.
    pub fn obey(self) {
        if self.has_come() {
            _ = emulate_default_handler(self.0.load(Ordering::SeqCst) as i32);
        }
    }
}

pub fn watch(sender: Sender<Event>) -> io::Result<Ending> {
    let ending = Ending::default();
    for signal in FATAL {
        signal_hook::flag::register_usize(signal, ending.0.clone(), signal as usize)?;
    }
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGINT, SIGTSTP, SIGCONT]))?;
    let on_hang_up = sender.clone();
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGTSTP {
                stop();
                continue;
            }
            let is_heard = sender.send(if signal == SIGCONT { Event::Redraw } else { Event::Leave }).is_ok();
            // A handler cannot be taken off again. The server, which may follow the screen, sees to the other two.
            if !is_heard && matches!(signal, SIGHUP | SIGQUIT) {
                _ = emulate_default_handler(signal);
            }
        }
    });
    std::thread::spawn(move || {
        if wait_for_hang_up() {
            _ = on_hang_up.send(Event::Leave);
        }
    });
    Ok(ending)
}

/// A terminal can close without a signal, and crossterm then reads it for ever. False if the system cannot tell.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Gives the terminal back and stops the process. The lock keeps the screen from being drawn in between.
fn stop() {
    let _out = io::stdout().lock();
    modes::restore();
    _ = emulate_default_handler(SIGTSTP);
}

/// What Ctrl-Z does outside raw mode: nothing, if the job leads its session and so has no shell to continue it.
pub fn stop_job() -> io::Result<()> {
    if getsid(None)? != getpgrp() {
        // The shell takes over as soon as a script around this program has stopped.
        modes::restore();
        kill_current_process_group(Signal::TSTP)?;
    }
    Ok(())
}

/// SIGSTOP gives no warning, and the shell then resets the terminal.
pub fn has_lost_raw_mode() -> bool {
    tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON))
}
