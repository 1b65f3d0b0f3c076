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
/// A language's texts for the built-in editions.
const BOARDS: &str = "boards.toml";

/// The arguments of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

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

    let mut code = format!("pub const AREAS: usize = {};\n", areas.len());
    code += &format!("pub static SOURCES: [Source; {}] = [\n", languages.len());
    for language in &languages {
        let sources: Vec<String> = areas.iter().map(|area| source(area, language)).collect();
        let (tag, boards) = (language.file_name().unwrap(), included(&language.join(BOARDS)));
        code += &format!("Source {{ tag: {tag:?}, areas: [{}], boards: {boards} }},\n", sources.join(", "));
    }
    code += "];\n";
    let mut lists = LISTS.map(|_| Vec::new());
    for (number, area) in areas.iter().enumerate() {
        let name = area.file_name().unwrap().to_string_lossy();
        if let Some(list) = LISTS.iter().position(|(start, _)| name.starts_with(start)) {
            let (ids, arguments): (Vec<_>, Vec<_>) = messages(area).into_iter().unzip();
            assert!(arguments.iter().all(BTreeSet::is_empty), "{name}: its messages can take no arguments");
            lists[list].extend(ids.into_iter().map(|id| (number, id)));
            continue;
        }
        for (id, arguments) in messages(area) {
            let fields: String = arguments.iter().map(|name| format!("pub {name}: PhantomData<()>, ")).collect();
            code += &format!("pub struct {id} {{ {fields}}}\nimpl {id} {{ pub const AREA: usize = {number}; }}\n");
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

/// The expression for a language's text of an English `area`. It may lack messages, but not invent any.
fn source(area: &Path, language: &Path) -> String {
    let file = language.join(area.file_name().unwrap());
    let (english, translated) = (messages(area), if file.exists() { messages(&file) } else { Messages::new() });
    for (id, arguments) in translated {
        let fits = english.get(&id).is_some_and(|known| arguments.is_subset(known));
        assert!(fits, "{}: English has no message {id} with the arguments {arguments:?}", file.display());
    }
    included(&file)
}

/// The expression for a file's text, which is empty if there is no such file.
fn included(file: &Path) -> String {
    if file.exists() { format!("include_str!({file:?})") } else { "\"\"".to_owned() }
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
        let name =
            |rest: &str| rest.chars().take_while(|&letter| letter.is_ascii_lowercase() || letter == '_').collect();
        let earlier = messages.insert(id.to_owned(), written.split('$').skip(1).map(name).collect());
        assert!(earlier.is_none(), "{}: {id} is given twice", file.display());
    }
    messages
}
