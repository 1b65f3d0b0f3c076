//! Every folder under `locales` says all that English does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;
use serde_json::Value;
use toml::de::DeTable;

use crate::support::{Sandbox, TWO, mentions};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A message's arguments, and the named cases that it tells apart.
type Needs = BTreeSet<String>;

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn other_languages() -> Vec<PathBuf> {
    let others: Vec<_> = files(&locales()).filter(|folder| folder.is_dir() && !folder.ends_with("en")).collect();
    assert!(others.contains(&locales().join("hi")));
    others
}

pub fn other_tags() -> Vec<String> {
    other_languages().iter().map(|folder| folder.file_name().unwrap().to_string_lossy().into_owned()).collect()
}

/// One that stands on a single line.
pub fn message(tag: &str, area: &str, id: &str) -> String {
    let text = fs::read_to_string(locales().join(format!("{tag}/{area}.ftl"))).unwrap();
    text.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap().to_owned()
}

fn messages(language: &Path) -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    for file in files(language).filter(|file| file.extension().is_some_and(|extension| extension == "ftl")) {
        let text = fs::read_to_string(&file).unwrap();
        for entry in parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = format!("{}: {}", file.file_name().unwrap().display(), message.id.name);
            messages.insert(id, needs(&message.value.unwrap()));
        }
    }
    messages
}

fn needs(pattern: &Pattern<&str>) -> Needs {
    let mut found = Needs::new();
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(format!("${}", id.name));
        }
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                    _ = found.insert(format!("[{name}]"))
                }
                _ => {}
            }
            found.extend(needs(&variant.value));
        }
    }
    found
}

#[test]
fn each_language_has_the_same_messages_with_the_same_arguments_and_cases() {
    let english = messages(&locales().join("en"));
    let expected = ["$bail", "$name", "$turns"].map(String::from);
    assert_eq!(english["business.ftl: business_ask_bail"], expected.into());
    for language in other_languages() {
        let translated = messages(&language);
        let differing = english.keys().chain(translated.keys()).filter(|&id| english.get(id) != translated.get(id));
        assert_eq!(BTreeSet::from_iter(differing), BTreeSet::new(), "in {}", language.display());
    }
}

fn texts_in(value: &Value, found: &mut BTreeSet<String>) {
    found.extend(["name", "text"].into_iter().filter_map(|key| Some(value.get(key)?.as_str()?.to_owned())));
    let within = value.as_object().into_iter().flat_map(|table| table.values());
    within.chain(value.as_array().into_iter().flatten()).for_each(|value| texts_in(value, found));
}

#[test]
fn each_language_has_every_text_of_the_built_in_editions_and_no_two_alike() {
    let (sandbox, mut texts) = (Sandbox::new(), BTreeSet::new());
    for edition in files(&locales().with_file_name("boards")).flat_map(|game| files(&game)) {
        sandbox.write("edition.toml", fs::read(edition).unwrap());
        texts_in(&sandbox.json("boards show edition.toml", "")[0], &mut texts);
    }
    for language in other_languages() {
        let file = fs::read_to_string(language.join("boards.toml")).unwrap();
        let table = DeTable::parse(&file).unwrap().into_inner();
        assert_eq!(BTreeSet::from_iter(table.keys().map(|key| key.as_ref().to_string())), texts);
        assert_eq!(BTreeSet::from_iter(table.values().map(|text| text.as_ref().as_str().unwrap())).len(), texts.len());
    }
}

fn sentences(language: &Path) -> impl Iterator<Item = (PathBuf, String)> + use<> {
    let areas = files(language).filter(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    areas.map(|file| (file.clone(), fs::read_to_string(file).unwrap()))
}

/// In some of these languages `one` is for nought too, so a message that uses it may say "1" of none.
#[test]
fn a_single_thing_is_told_by_its_number() {
    for (file, text) in other_languages().iter().flat_map(|language| sentences(language)) {
        assert!(!text.contains("[one]"), "{}", file.display());
    }
}

/// An ending that suits one name is wrong for another.
#[test]
fn no_ending_is_joined_to_an_argument() {
    for (file, text) in other_languages().iter().flat_map(|language| sentences(language)) {
        let mut after_arguments = text.split("{ $").skip(1).filter_map(|rest| Some(rest.split_once('}')?.1));
        let joined = after_arguments.find(|rest| rest.starts_with(char::is_alphabetic));
        assert!(joined.is_none() || file.ends_with("writing.ftl"), "{}: {joined:?}", file.display());
    }
}

/// Each line of Hindi that is shown. The words that can be typed are more: they keep the old ones.
fn hindi_lines() -> Vec<String> {
    let shown =
        files(&locales().join("hi")).filter(|file| !file.ends_with("words.ftl") && !file.ends_with("README.md"));
    let texts: Vec<_> = shown.map(|file| fs::read_to_string(file).unwrap()).collect();
    texts.iter().flat_map(|text| text.lines()).filter(|line| !line.starts_with('#')).map(String::from).collect()
}

#[test]
fn hindi_keeps_to_the_words_of_its_glossary() {
    for line in hindi_lines() {
        let words = line.split([' ', ',', ':', '।', '"', '(', ')']);
        for word in words.chain(line.matches("घर के नियम")) {
            assert!(!["दौर", "सेवा", "सेवाएँ", "सेवाओं", "घर के नियम", "मेन्यू"].contains(&word), "{line}");
        }
    }
}

/// A verb after आप would have to choose between "देते हैं" and "देती हैं".
#[test]
fn hindi_gives_the_reader_no_gender() {
    for line in hindi_lines() {
        for sentence in line.split('।').filter(|sentence| sentence.split(' ').any(|word| word == "आप")) {
            let gendered = ["ते हैं", "ती हैं", "रहे हैं", "रही हैं", "ेंगे", "ेंगी"];
            assert!(!gendered.iter().any(|ending| sentence.contains(ending)), "{line}");
        }
    }
}

/// A name is put as it is before ने, को and की, where an animal in -आ would have to end in -ए.
#[test]
fn no_hindi_nickname_changes_before_a_postposition() {
    let lines = hindi_lines();
    let message = lines.iter().skip_while(|line| !line.starts_with("nickname ="));
    let nicknames: Vec<_> = message.take_while(|line| line.trim() != "}").filter(|line| line.contains('[')).collect();
    assert_eq!(nicknames.len(), 8);
    assert!(!nicknames.iter().any(|nickname| nickname.ends_with('ा')), "{nicknames:?}");
}

#[test]
fn hindi_says_that_there_is_none_rather_than_counting_nought() {
    let parks = r#"{ kind = "free", name = "Park" },"#.repeat(7);
    let town = format!(
        r#"game = "business"
        name = "Town"
        squares = [
          {{ kind = "start", name = "Start" }},
          {{ kind = "city", name = "Pune", price = 1000 }},
          {{ kind = "city", name = "Agra", price = 1000 }},
          {{ kind = "event", name = "Rates", pay_per_site = 100 }},
          {{ kind = "event", name = "Repairs", pay_per_house = 100 }},
          {parks}
        ]
        rules = {{ entry_throw = 2 }}"#
    );
    let sandbox = Sandbox::new();
    sandbox.write("town.toml", town);
    // Each lands on a charge with nothing to be charged for, and they finish level.
    let args = format!("business {TWO} --board town.toml --dice 1,2,1,3 --lang hi");
    let told = sandbox.text(&args, "throw\nthrow\nfinish\nyes\n");
    mentions(&told, &["Asha के पास कोई शहर या कंपनी नहीं है", "Ravi के पास कोई मकान नहीं है", "किसी के पास कोई जगह नहीं है"]);
    assert!(![" 0 जगहें", " 0 मकान"].iter().any(|count| told.contains(count)), "{told}");
}
