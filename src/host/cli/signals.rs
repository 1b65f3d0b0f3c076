//! Signals that end a game which is played line by line. Ctrl-C is a way of leaving, and so no failure; the line editor
//! sees to it while it is reading.

use std::sync::Arc;

use signal_hook::consts::SIGINT;

/// If games are `kept`, their saves are first made sure of, since a file may have been changed since the last move.
pub fn leave_on_signals(kept: bool) {
    if !(kept && verify_saves_first()) {
        _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 0, Arc::new(true.into()));
    }
}

/// False where signals cannot be waited for.
#[cfg(not(unix))]
fn verify_saves_first() -> bool {
    false
}

#[cfg(unix)]
fn verify_saves_first() -> bool {
    use std::io::{self, IsTerminal, Write};

    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, exit};

    use crate::host::files::journal_file::verify_all;
    use crate::view::saves;

    // Under `nohup`, which takes input away from the terminal, a hang-up must stay ignored.
    let hang_up = io::stdin().is_terminal().then_some(SIGHUP);
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up)) else { return false };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        for (location, notice) in verify_all() {
            _ = writeln!(io::stderr(), "{}", saves::notice(crate::host::language(), &location, &notice));
        }
        if signal != SIGINT {
            _ = emulate_default_handler(signal);
        }
        exit(0);
    });
    true
}
