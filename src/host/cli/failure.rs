//! Why a command did not do its job.

use std::io::{self, ErrorKind};

use crate::host::language;
use crate::host::lines::Halt;
use crate::view::saves::cause;
use crate::view::wording::language::say;

pub enum Failure {
    /// A file cannot be read, written or used.
    File(String),
    Usage(String),
    /// The players left, or whatever was reading the output did. That is no fault.
    Left,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::Left,
            _ => Self::File(say!(language(), output_unwritable, cause = cause(&error))),
        }
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Left => Self::Left,
            Halt::Output(error) => error.into(),
        }
    }
}
