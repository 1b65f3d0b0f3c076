//! Editions: TOML in, a validated board out. The built-in editions are files in `boards/`, read the same way.
//!
//! What all games share is here. Each reads and writes the keys of its own board, as a [`GameLayout`].

mod bytes;
pub(super) mod document;
mod game_layout;
mod house_rules;
mod layout;
mod mistake;
mod read;
mod syntax;
mod translations;
mod value;
mod variations;
mod write;

pub use super::games::GameKind;
pub use bytes::{BadFile, MAX_FILE_BYTES, read_bytes};
pub use document::quoted;
pub use game_layout::{Choices, File, GameLayout, Given, Part, Tempo, Unplayable};
pub(super) use house_rules::house_rules;
pub use house_rules::{BadSetting, HouseRules, Rule, RuleGroup, Setting};
pub use layout::{Edition, Layout, Translations};
pub use mistake::{BadDestination, Fault, Mistake, Shape};
#[cfg(test)]
pub use read::built_in;
pub use read::{BUILT_IN, BuiltIn, classic, read, read_saved};
pub use translations::MAX_LANGUAGES;
pub(super) use value::words;
pub use value::{BadValue, Expected, Field, MAX_AMOUNT, Value, read_amount};
pub use write::{Topic, to_toml};
