//! Where there are no signals and no job control. Ctrl-C is a key, and closing the window ends the process.

use std::io;
use std::sync::mpsc::Sender;

use super::Event;

#[derive(Clone)]
pub struct Ending;

impl Ending {
    pub fn has_come(&self) -> bool {
        false
    }

    pub fn obey(self) {}
}

pub fn watch(_: Sender<Event>) -> io::Result<Ending> {
    Ok(Ending)
}

pub fn stop_job() -> io::Result<()> {
    Ok(())
}

pub fn has_lost_raw_mode() -> bool {
    false
}
