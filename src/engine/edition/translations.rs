//! An edition's own texts in other languages: `[translations.hi]`, with lines such as `Pune = "पुणे"`.

use std::collections::BTreeMap;

use super::document::{Entry, Node, Reader, quoted};
use super::{Fault, Layout, Translations};
use crate::engine::names::{self, MAX_NAME, fold, fold_strictly};

pub const MAX_LANGUAGES: usize = 30;
/// Finding what a mistaken key was meant to be takes a while, so the reading stops after this many.
const MOST_MISTAKES: usize = 50;

/// A text of the edition.
struct Original<'a> {
    text: &'a str,
    folded: String,
    most: usize,
    is_square: bool,
}

pub(super) fn read(reader: &mut Reader, node: Node, name: &str, layout: &Layout) -> Translations {
    let (mut translations, originals) = (Translations::new(), originals(name, layout));
    let languages = reader.table(node).map(|table| table.entries).unwrap_or_default();
    if let Some(first_too_many) = languages.get(MAX_LANGUAGES) {
        reader.note(first_too_many.key_span.clone(), Fault::TooManyLanguages);
    }
    for language in languages.into_iter().take(MAX_LANGUAGES) {
        let tag = fold(language.key).replace('_', "-");
        if !is_language_tag(&tag) {
            reader.note(language.key_span, Fault::LanguageTag(language.key.to_owned()));
            continue;
        }
        let entries = reader.table(language.value).map(|table| table.entries).unwrap_or_default();
        if translations.insert(tag, phrases(reader, &entries, &originals)).is_some() {
            reader.note(language.key_span, Fault::RepeatedKey);
        }
    }
    translations.retain(|_, phrases| !phrases.is_empty());
    translations
}

/// Such as `hi` or `pt-br`.
fn is_language_tag(tag: &str) -> bool {
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    tag.split('-').all(is_part) && (2..=3).contains(&tag.find('-').unwrap_or(tag.len()))
}

/// The squares come first, so that a card which repeats one's name is held to what a name may be.
fn originals<'a>(name: &'a str, layout: &'a Layout) -> Vec<Original<'a>> {
    let original = |text: &'a str, most, is_square| Original { text, folded: fold_strictly(text), most, is_square };
    let squares = layout.square_names().into_iter().map(|name| original(name, MAX_NAME, true));
    let cards = layout.other_texts().into_iter().map(|(text, most)| original(text, most, false));
    squares.chain([original(name, MAX_NAME, false)]).chain(cards).collect()
}

fn phrases(reader: &mut Reader, entries: &[Entry], originals: &[Original]) -> BTreeMap<String, String> {
    let (mut phrases, mut square_names) = (BTreeMap::new(), Vec::new());
    for entry in entries {
        if reader.mistakes.len() > MOST_MISTAKES {
            break;
        }
        let Some(original) = reader.check(entry.key_span.clone(), original(entry.key, originals)) else { continue };
        let Some(text) = reader.text(entry.value, original.most) else { continue };
        if phrases.contains_key(original.text) {
            reader.note(entry.key_span.clone(), Fault::RepeatedKey);
        } else if original.is_square {
            reader.claim_site_name(entry.value.span(), &text, &mut square_names);
        }
        phrases.insert(original.text.to_owned(), text);
    }
    phrases
}

fn original<'a>(key: &str, originals: &'a [Original]) -> Result<&'a Original<'a>, Fault> {
    let (exact, folded) = (originals.iter().find(|original| original.text == key), fold_strictly(key));
    exact.or_else(|| originals.iter().find(|original| original.folded == folded)).ok_or_else(|| {
        let nearest = names::nearest(key, originals.iter().map(|original| original.text));
        Fault::NothingToTranslate { text: key.to_owned(), nearest: nearest.map(String::from) }
    })
}

/// A table for each language, each after an empty line.
pub(super) fn write(translations: &Translations) -> String {
    let tables = translations.iter().map(|(tag, phrases)| {
        let lines = phrases.iter().map(|(text, translated)| format!("{} = {}\n", quoted(text), quoted(translated)));
        format!("\n[translations.{tag}]\n{}", lines.collect::<String>())
    });
    tables.collect()
}
