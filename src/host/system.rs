//! What the operating system says.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::SystemTime;

use crate::view::language::Language;

/// The terminal's language: `PASA_LANG`, or else the system's. Piped output is for scripts, and stays English.
pub fn language() -> Language {
    let system = || sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
    Language::best(std::env::var("PASA_LANG").ok().or_else(system).as_deref())
}

/// A seed for dice, from the operating system.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(SystemTime::now()))
}
