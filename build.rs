//! Lists the languages under `locales`, and turns the English messages into types, so that `say!` does not compile
//! with a message or an argument that the catalogue lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

/// How the names begin of the areas whose messages are only ever wanted all together, so that they take no arguments
/// and need no types: the page's labels, and the words that are typed.
const LISTS: [(&str, &str); 2] = [("page", "PAGE_WORDS"), ("words", "TYPED_WORDS")];
/// How the ids begin of the messages that are known of every language, even in a browser that lacks its pack.
const FACTS: [&str; 3] = ["language_name", "script", "page_animal_"];
/// A language's texts for the built-in editions.
const BOARDS: &str = "boards.toml";

/// Each message as it is written, without comments, by its id.
type Messages = BTreeMap<String, String>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    // Only a release build embeds the page's files, and it must notice a new one.
    if env::var("PROFILE").unwrap() == "release" {
        println!("cargo::rerun-if-changed=page");
    }
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join("locales");
    let english = locales.join("en");
    let mut areas = entries(&english);
    areas.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    let mut languages = entries(&locales);
    languages.retain(|folder| folder.is_dir());
    languages.sort_by_key(|folder| *folder != english);

    let is_for_browsers = env::var("CARGO_CFG_TARGET_ARCH").unwrap() == "wasm32";
    let sources: String =
        languages.iter().map(|folder| source(folder, &areas, *folder == english || !is_for_browsers)).collect();
    let files: Vec<_> = areas.iter().map(|area| area.file_name().unwrap()).collect();
    let mut code =
        format!("pub const AREAS: [&str; {}] = {files:?};\npub const BOARDS: &str = {BOARDS:?};\n", areas.len());
    code += &format!("pub static SOURCES: [Source; {}] = [{sources}];\n", languages.len());
    let mut lists = LISTS.map(|_| Vec::new());
    for (number, area) in areas.iter().enumerate() {
        let name = area.file_name().unwrap().to_string_lossy();
        let list = LISTS.iter().position(|(start, _)| name.starts_with(start));
        for (id, written) in messages(area) {
            let fields: String =
                arguments(&written).iter().map(|name| format!("pub {name}: PhantomData<()>, ")).collect();
            if let Some(list) = list {
                assert!(fields.is_empty(), "{name}: its messages can take no arguments");
                lists[list].push((number, id));
            } else if !is_fact(&id) {
                code += &format!("pub struct {id} {{ {fields}}}\nimpl {id} {{ pub const AREA: usize = {number}; }}\n");
            }
        }
    }
    for ((_, name), list) in LISTS.iter().zip(lists) {
        code += &format!("pub const {name}: &[(usize, &str)] = &{list:?};\n");
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("messages.rs"), code).unwrap();
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn is_fact(id: &str) -> bool {
    FACTS.iter().any(|start| id.starts_with(start))
}

/// The expression for a language, which has its texts only if it `is_built_in`.
fn source(language: &Path, areas: &[PathBuf], is_built_in: bool) -> String {
    let areas: Vec<_> = areas.iter().map(|area| translation(area, language)).collect();
    let facts = areas.iter().flatten().filter(|(id, _)| is_fact(id));
    let facts: Vec<_> = facts.map(|(id, written)| (id, written.split_once('=').unwrap().1.trim())).collect();
    let texts: Vec<String> = areas.iter().map(|area| area.values().cloned().collect()).collect();
    let boards = fs::read_to_string(language.join(BOARDS)).unwrap_or_default();
    let pack =
        if is_built_in { format!("Some(Pack {{ areas: {texts:?}, boards: {boards:?} }})") } else { "None".to_owned() };
    format!("Source {{ tag: {:?}, facts: &{facts:?}, pack: {pack} }},\n", language.file_name().unwrap())
}

/// A language's messages of an English `area`. It may lack some, but not invent any.
fn translation(area: &Path, language: &Path) -> Messages {
    let file = language.join(area.file_name().unwrap());
    let (english, translated) = (messages(area), if file.exists() { messages(&file) } else { Messages::new() });
    for (id, written) in &translated {
        let fits = english.get(id).is_some_and(|known| arguments(written).is_subset(&arguments(known)));
        assert!(fits, "{}: English has no message {id} with the arguments {:?}", file.display(), arguments(written));
    }
    translated
}

fn arguments(written: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&letter| letter.is_ascii_lowercase() || letter == '_').collect();
    written.split('$').skip(1).map(name).collect()
}

fn messages(file: &Path) -> Messages {
    let text = fs::read_to_string(file).unwrap();
    let resource = parser::parse_runtime(text.as_str()).unwrap_or_else(|(_, errors)| {
        panic!("{}:{}: {}", file.display(), text[..errors[0].pos.start].split('\n').count(), errors[0]);
    });
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let (id, written) = (message.id.name, serializer::serialize(&Resource { body: vec![entry] }));
        assert!(messages.insert(id.to_owned(), written).is_none(), "{}: {id} is given twice", file.display());
    }
    messages
}
