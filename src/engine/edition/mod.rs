//! Editions: TOML in, a validated board out. The built-in editions are files in `boards/`, read the same way.
//!
//! What both games share is here. Each game reads and writes the keys of its own board.

mod bytes;
pub(super) mod document;
mod game_kind;
mod house_rules;
mod layout;
mod mistake;
mod read;
mod syntax;
mod translations;
mod value;
mod variations;
mod write;

pub use super::business::keys::deck_key;
pub use bytes::{BadFile, MAX_FILE_BYTES, read_bytes};
pub use document::quoted;
pub use game_kind::GameKind;
pub use house_rules::{BadSetting, Rule, RuleGroup, Rules, Setting};
pub use layout::{Edition, Layout, Translations, Unplayable};
pub use mistake::{BadDestination, Fault, Mistake, Shape};
#[cfg(test)]
pub use read::built_in;
pub use read::{BUILT_IN, BuiltIn, classic, family, read, read_saved};
pub use translations::MAX_LANGUAGES;
pub use value::{BadValue, Expected, MAX_AMOUNT, Value, read_amount};
pub use write::{Topic, to_toml};
