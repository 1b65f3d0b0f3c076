//! What the operating system says.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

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
    // Only the first counts: the list goes on with the variables that it overrides.
    let system = || Language::named(&sys_locale::get_locale()?);
    asked.or_else(|| io::stdout().is_terminal().then(system)?).unwrap_or_default()
}

/// A seed for dice, from the operating system.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("every supported system gives random numbers")
}
