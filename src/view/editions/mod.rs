//! Editions: how they are listed and printed, and why one cannot be played.

pub mod about;
pub mod house_rules;
pub mod length;
pub mod mistakes;

pub use about::{blurb, warnings};

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use crate::engine::edition::{self, BadFile, BadSetting, BadValue, Edition, Fault, GameKind};
use crate::engine::edition::{MAX_FILE_BYTES, Rule, Topic, Unplayable};
use crate::engine::names;
use crate::view::saves;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, harmless, quote};
use crate::view::wording::titles;

/// Why the edition that was asked for cannot be had.
#[derive(Debug)]
pub enum LoadError {
    Unknown { name: String, known: Vec<String> },
    OtherGame { name: String, game: GameKind },
    Unreadable { path: PathBuf, cause: io::Error },
    NotAFile(PathBuf),
    Bad { path: PathBuf, why: BadFile },
}

/// An edition that `--board` finds by name.
pub struct Listed {
    pub name: String,
    /// None for a built-in edition.
    pub path: Option<PathBuf>,
    pub edition: Result<Arc<Edition>, LoadError>,
}

/// The editions of each game, then the files that cannot be played, then the `folder` for one's own.
pub fn listing(language: Language, listed: &[Listed], folder: &Path, folder_exists: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for game in GameKind::ALL {
        lines.push(Tone::Heading.line(titles::game(language, game)));
        lines.extend(listed.iter().filter_map(|listed| {
            let edition = listed.edition.as_ref().ok().filter(|edition| edition.game() == game)?;
            let (name, blurb) = (titles::edition_name(language, edition), blurb(language, edition));
            let about = match listed.path {
                Some(_) => say!(language, edition_listed_own, name, blurb),
                None => say!(language, edition_listed, name, blurb),
            };
            Some(format!("  {:<11}  {about}", listed.name).into())
        }));
    }
    let broken: Vec<_> = listed.iter().filter(|listed| listed.edition.is_err()).collect();
    lines.extend((!broken.is_empty()).then(|| Tone::Heading.line(say!(language, edition_list_broken))));
    lines.extend(broken.iter().map(|listed| format!("  {}", listed.name).into()));
    let own = if folder_exists { say!(language, edition_list_folder) } else { say!(language, edition_list_no_folder) };
    lines.extend(["".into(), Tone::Aside.line(own), Tone::Verbatim.line(shown(folder))]);
    lines
}

/// What checking a playable edition finds: its house rules, what is odd about it, and that it can be played.
pub fn verdict(language: Language, edition: &Edition) -> Vec<Line> {
    let (title, blurb) = (titles::edition(language, edition), blurb(language, edition));
    let mut lines = house_rules::differences(language, edition, true);
    lines.extend(warnings(language, edition).into_iter().map(|warning| Tone::Loss.line(warning)));
    lines.push(Tone::Gain.line(say!(language, edition_playable, title, blurb)));
    lines
}

/// Complete TOML, with comments for whoever changes it.
pub fn commented_toml(language: Language, edition: &Edition) -> String {
    let comment = |topic| match topic {
        Topic::File(game) => Some(say!(language, edition_comment_file, game = game.key()) + "\n\n"),
        Topic::Rule(rule) => Some(house_rules::meaning(language, rule)),
        Topic::Part(key) => about::comment(language, edition, key),
    };
    edition::to_toml(edition, |topic| Some(textwrap::fill(&comment(topic)?, 78)))
}

/// The keys and values of the edition's TOML, from which it is made, so that the two cannot differ.
pub fn json(edition: &Edition) -> serde_json::Value {
    fn convert(value: &DeValue) -> serde_json::Value {
        match value {
            DeValue::Table(table) => {
                table.iter().map(|(key, value)| (key.as_ref().as_ref(), convert(value.as_ref()))).collect()
            }
            DeValue::Array(values) => values.iter().map(|value| convert(value.as_ref())).collect(),
            DeValue::Integer(number) => number.as_str().parse::<i64>().ok().into(),
            DeValue::Boolean(on) => (*on).into(),
            text => text.as_str().into(),
        }
    }
    let text = edition::to_toml(edition, |_| None);
    convert(&DeValue::Table(DeTable::parse(&text).expect("an edition reads back").into_inner()))
}

pub fn load_error(language: Language, error: &LoadError) -> String {
    match error {
        LoadError::Unknown { name, known } => {
            let nearest = names::nearest(name, known.iter().map(String::as_str));
            let (name, known) = (quote(name), language.and(known));
            match nearest {
                Some(nearest) => say!(language, edition_misspelt, name, nearest, known),
                None => say!(language, edition_unknown, name, known),
            }
        }
        LoadError::OtherGame { name, game } => {
            let (name, command, game) = (harmless(name), game.key(), titles::game(language, *game));
            say!(language, edition_of_other_game, name, game, command)
        }
        LoadError::Unreadable { path, cause } => {
            say!(language, edition_unreadable, path = shown(path), cause = saves::cause(cause))
        }
        LoadError::NotAFile(path) => say!(language, edition_not_a_file, path = shown(path)),
        LoadError::Bad { path, why } => match why {
            BadFile::TooLarge => {
                say!(language, edition_too_large, path = shown(path), megabytes = MAX_FILE_BYTES >> 20)
            }
            BadFile::NotText { line } => say!(language, edition_not_text, path = shown(path), line),
            BadFile::Mistakes { text, mistakes } => mistakes::all(language, &shown(path), text, mistakes),
        },
    }
}

/// Why `KEY=VALUE` is no house rule.
pub fn bad_setting(language: Language, written: &str, why: &BadSetting) -> String {
    let written = quote(written);
    match why {
        BadSetting::NoEqualsSign => say!(language, edition_setting_without_value, written),
        BadSetting::Value { rule, why } => {
            say!(
                language,
                edition_setting_bad_value,
                written,
                why = mistakes::bad_value(language, rule.expects(), *why)
            )
        }
        BadSetting::UnknownRule { key, game } => {
            let cure = mistakes::choose_from(language, key, &Rule::of(*game).map(Rule::key).collect::<Vec<_>>());
            say!(language, edition_setting_unknown, game = titles::game(language, *game), key = quote(key), cure)
        }
    }
}

/// Why house rules that were given as `KEY=VALUE` cannot be played.
pub fn unplayable_rules(language: Language, why: Unplayable) -> String {
    match why {
        Unplayable::DeadEnd(position) => say!(language, edition_setting_dead_end, position),
        Unplayable::NotInNotes { rule: Some(rule), amount, note } => {
            let why = mistakes::bad_value(language, rule.expects(), BadValue::NotInNotes(amount, note));
            say!(language, edition_setting_bad_value, written = quote(&format!("{}={}", rule.key(), amount.0)), why)
        }
        Unplayable::NotInNotes { amount, note, .. } => {
            mistakes::in_one(language, &Fault::InheritedAmount(amount, note))
        }
        Unplayable::NoSets => mistakes::in_one(language, &Fault::NoSets),
        Unplayable::NoJailTurns => mistakes::in_one(language, &Fault::NoJailTurns),
        Unplayable::NoFreeSquare => mistakes::in_one(language, &Fault::NoFreeSquare),
    }
}

fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}
