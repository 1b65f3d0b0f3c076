//! What the operating system says.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::SystemTime;

use crate::view::wording::language::Language;

static CHOSEN_LANGUAGE: OnceLock<Language> = OnceLock::new();

/// For `--lang`. The first choice stands.
pub fn choose_language(language: Language) {
    _ = CHOSEN_LANGUAGE.set(language);
}

/// The terminal's language: the one that was chosen, `PASA_LANG`, or else the system's. Piped output is for scripts, and
/// stays English unless asked.
pub fn language() -> Language {
    let asked = CHOSEN_LANGUAGE.get().copied().or_else(|| Language::named(&std::env::var("PASA_LANG").ok()?));
    let system = || sys_locale::get_locales().find_map(|tag| Language::named(&tag));
    asked.or_else(|| io::stdout().is_terminal().then(system)?).unwrap_or_default()
}

/// A seed for dice, from the operating system.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(SystemTime::now()))
}
