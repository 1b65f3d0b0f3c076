//! The committed transcripts, and the examples in the docs, against what the program really prints.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Sandbox;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A transcript's first line is its command, and its prompts hold what was typed. `UPDATE_TRANSCRIPTS=1` writes it anew.
#[test]
fn each_transcript_is_what_the_program_prints() {
    for name in ["race", "business", "evening"] {
        let path = project().join(format!("tests/transcripts/{name}.txt"));
        let transcript = fs::read_to_string(&path).unwrap();
        let (command, _) = transcript.split_once('\n').unwrap();
        let typed: String = transcript.lines().filter_map(answer_in).map(|answer| format!("{answer}\n")).collect();
        let printed = Sandbox::new().text(command.strip_prefix("$ pasa ").unwrap(), typed);
        let printed: String =
            [command].into_iter().chain(printed.lines()).map(|line| format!("{}\n", line.trim_end())).collect();
        if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&path, printed).unwrap();
            continue;
        }
        printed
            .lines()
            .zip(transcript.lines())
            .zip(1..)
            .for_each(|((now, then), line)| assert_eq!(now, then, "{name}.txt:{line}"));
        assert_eq!(printed.len(), transcript.len());
    }
}

fn answer_in(line: &str) -> Option<&str> {
    line.split_once(" > ")
        .map(|(_, answer)| answer)
        .or(line.ends_with(" >").then_some(""))
        .filter(|_| !line.starts_with([' ', '$']))
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.is_file()).chain([project().join("README.md")]).collect()
}

/// In a `console` block, the lines after `$ pasa …` are printed by it in that order, with `…` for those left out. A
/// `toml` block that starts with `# NAME` is a file for the blocks after it.
#[test]
fn each_example_in_the_docs_is_what_the_program_prints() {
    let mut checked = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        for block in fs::read_to_string(&page).unwrap().split("```").skip(1).step_by(2) {
            if let Some(file) = block.strip_prefix("toml\n# ") {
                sandbox.write(file.lines().next().unwrap(), block.strip_prefix("toml\n").unwrap());
            }
            let Some((args, shown)) = block.strip_prefix("console\n$ pasa ").and_then(|rest| rest.split_once('\n'))
            else {
                continue;
            };
            let typed: String = shown.lines().filter_map(answer_in).map(|answer| format!("{answer}\n")).collect();
            let run = sandbox.run(args, typed);
            let printed: String = (run.out + &run.err).lines().map(|line| format!("{}\n", line.trim_end())).collect();
            shown.split("…\n").fold(printed.as_str(), |rest, part| match rest.split_once(part) {
                Some((_, rest)) => rest,
                None => panic!("{}: pasa {args} does not print\n{part}\nbut\n{printed}", page.display()),
            });
            checked += 1;
        }
    }
    assert!(checked >= 5);
}

#[test]
fn every_house_rule_is_in_the_docs() {
    let page = fs::read_to_string(project().join("docs/editions.md")).unwrap();
    for game in ["business", "race"] {
        let edition = Sandbox::new().text(&format!("boards show classic --game {game}"), "");
        let rules = edition.split("[rules]\n").nth(1).unwrap().split("\n\n").next().unwrap();
        for (key, value) in
            rules.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(" = ").unwrap())
        {
            assert!(page.contains(&format!("| `{key}` | `{value}` |")), "{key} = {value}");
        }
    }
}
