//! The signals that end the server. They are caught from the moment that a [`Stop`] is made.

use std::io;

#[cfg(unix)]
pub struct Stop([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Stop {
    pub fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        // Once this is caught, a limit on the size of files fails one write instead of killing every room.
        _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
        Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    pub async fn asked(self) {
        let [mut interrupt, mut terminate] = self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
pub struct Stop(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Stop {
    pub fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn asked(mut self) {
        self.0.recv().await;
    }
}
