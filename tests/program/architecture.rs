//! The layers of `docs/architecture.md`, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The code of a module and all below it, without comments.
fn code_of(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_of(&entry.unwrap().path())).collect();
    }
    let file = if path.exists() { path.to_owned() } else { path.with_extension("rs") };
    let text = if file.extension().unwrap() == "rs" { fs::read_to_string(file).unwrap() } else { String::new() };
    text.lines().filter(|line| !line.trim_start().starts_with("//")).map(|line| format!("{line}\n")).collect()
}

/// The modules that `code` names after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let first_word = |path: &str| {
        path.find(|character: char| !character.is_alphanumeric() && character != '_').unwrap_or(path.len())
    };
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest],
    });
    paths.map(|path| &path[..first_word(path)]).collect()
}

#[test]
fn a_module_uses_only_those_above_it_and_no_front_end_uses_another() {
    const FRONT_ENDS: [&str; 3] = ["text", "tui", "web"];
    let lib = fs::read_to_string(source().join("lib.rs")).unwrap();
    let layers: Vec<&str> = lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(imports(&code_of(&source().join("cli"))).contains(&"text"));
    for (depth, layer) in layers.iter().enumerate() {
        for used in imports(&code_of(&source().join(layer))) {
            assert!(!layers[depth + 1..].contains(&used), "{layer} uses {used}, which is below it");
            assert!(
                used == *layer || !(FRONT_ENDS.contains(layer) && FRONT_ENDS.contains(&used)),
                "{layer} uses {used}"
            );
        }
    }
}

#[test]
fn the_rules_are_pure() {
    let code = code_of(&source().join("rules"));
    assert!(code.contains("fn apply"));
    for impurity in [
        "std::io",
        "std::fs",
        "std::env",
        "std::time",
        "std::thread",
        "rand_",
        "getrandom",
        "HashMap",
        "print",
        "format!",
        "Display",
    ] {
        assert!(!code.contains(impurity), "the rules use {impurity}");
    }
}

#[test]
fn run_is_the_only_public_item() {
    let lib = code_of(&source().join("lib.rs"));
    assert_eq!(
        lib.lines().filter(|line| line.starts_with("pub ")).collect::<Vec<_>>(),
        ["pub fn run() -> std::process::ExitCode {"]
    );
}
