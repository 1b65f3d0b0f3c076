//! The design in `docs/architecture.md`, held against the source. Each rule is also shown to fail on made-up code.

mod source;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use source::{Mention, Source};

/// Each uses only those before it.
const WINGS: [&str; 4] = ["engine", "play", "view", "host"];
const FRONT_ENDS: [&str; 3] = ["host::lines", "host::screen", "host::server"];

/// The only shared code that knows what a ring or a track holds. A game does without all of it unless its features say
/// otherwise, or its editions have such a board.
const BOARD_SPECIALISTS: [&str; 7] = [
    "engine::edition::layout",
    "engine::edition::mistake",
    "engine::simulation",
    "view::analysis",
    "view::editions::mistakes",
    "view::editor",
    "host::cli::analysis",
];

/// What only the host may touch.
const OUTSIDE_WORLD: [&str; 19] = [
    "std::env",
    "std::fs",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::time::UNIX_EPOCH",
    "eprintln",
    "print",
    "println",
    "axum",
    "getrandom",
    "rayon",
    "tokio",
];

/// A rule gives a line for each way in which it is broken.
type Rule = fn(&Source) -> BTreeSet<String>;

fn is_under(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

impl Mention {
    /// The one of `modules` in which this stands.
    fn from(&self, modules: &[&str]) -> Option<usize> {
        let own = self.file.trim_end_matches(".rs").replace('/', "::");
        modules.iter().position(|module| is_under(&own, module))
    }

    /// The one of `modules` that this names something of.
    fn to(&self, modules: &[&str]) -> Option<usize> {
        modules.iter().position(|module| is_under(&self.path, &format!("crate::{module}")))
    }
}

fn forbidden(source: &Source, is_forbidden: impl Fn(&Mention) -> bool) -> BTreeSet<String> {
    let mentions = source.mentions().into_iter().filter(is_forbidden);
    mentions.map(|mention| format!("{} names {}", mention.file, mention.path)).collect()
}

fn downward_imports(source: &Source) -> BTreeSet<String> {
    forbidden(source, |mention| mention.from(&WINGS).is_some_and(|own| mention.to(&WINGS) > Some(own)))
}

fn imports_between_front_ends(source: &Source) -> BTreeSet<String> {
    forbidden(source, |mention| {
        mention.from(&FRONT_ENDS).zip(mention.to(&FRONT_ENDS)).is_some_and(|(own, to)| own != to)
    })
}

fn impurities(source: &Source) -> BTreeSet<String> {
    let is_outside = |path: &str| OUTSIDE_WORLD.iter().any(|outside| is_under(path, outside));
    forbidden(source, |mention| mention.from(&WINGS[..3]).is_some() && is_outside(&mention.path))
}

/// A game is named by anything in its folders, and by its variant of one of the engine's enums.
fn games_outside_their_folders(source: &Source) -> BTreeSet<String> {
    forbidden(source, |mention| {
        let is_stray = |game: &str| {
            let (engine, view) = (format!("engine::{game}"), format!("view::{game}"));
            let is_variant = mention.path.split("::").skip(3).any(|name| name.eq_ignore_ascii_case(game));
            let is_named = mention.to(&[&engine, &view]).is_some() || is_variant && mention.to(&["engine"]).is_some();
            is_named && mention.from(&[&engine, &view]).is_none()
        };
        mention.from(&BOARD_SPECIALISTS).is_none() && source.games().into_iter().any(is_stray)
    })
}

/// The other rules cannot see what these bring in.
fn glob_imports(source: &Source) -> BTreeSet<String> {
    forbidden(source, |Mention { path, .. }| path.ends_with('*') && (is_under(path, "crate") || is_under(path, "std")))
}

fn other_public_items(source: &Source) -> BTreeSet<String> {
    source.public.iter().filter(|name| *name != "run").map(|name| format!("{name} is public")).collect()
}

/// The shortest circle through each file that is in one.
fn circles(source: &Source) -> BTreeSet<String> {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for Mention { file, defined_in, .. } in source.mentions() {
        let other = defined_in.filter(|other| *other != file);
        imports.entry(file).or_default().extend(other);
    }
    let circle_through = |start: &String| {
        let (mut ways, mut seen) = (VecDeque::from([vec![start.clone()]]), BTreeSet::new());
        while let Some(mut way) = ways.pop_front() {
            let onward = imports.get(way.last()?).into_iter().flatten();
            if onward.clone().any(|next| next == start) {
                let first = (0..way.len()).min_by_key(|&index| &way[index])?;
                way.rotate_left(first);
                return Some(format!("{} -> {}", way.join(" -> "), way[0]));
            }
            ways.extend(
                onward.filter(|&next| seen.insert(next)).map(|next| [way.clone(), vec![next.clone()]].concat()),
            );
        }
        None
    };
    imports.keys().filter_map(circle_through).collect()
}

/// Made-up files with which `rule` must find just these `faults`; and none in the real source.
#[track_caller]
fn holds(rule: Rule, files: &[(&str, &str)], faults: &[&str]) {
    let frame = [
        ("lib.rs", "mod engine; mod play; mod view; mod host; pub fn run() {}"),
        ("host.rs", "mod lines; mod screen; mod server;"),
    ];
    let made_up = Source::parse(&|wanted| {
        Some(files.iter().chain(&frame).find(|(name, _)| *name == wanted).map_or("", |(_, text)| text).to_owned())
    });
    assert_eq!(Vec::from_iter(rule(&made_up)), faults, "in the made-up source");

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let found = Vec::from_iter(rule(&Source::parse(&|file| fs::read_to_string(folder.join(file)).ok())));
    assert!(found.is_empty(), "in src:\n{}", found.join("\n"));
}

#[test]
fn a_wing_uses_only_those_above_it() {
    let files = [
        ("engine.rs", "fn a() { format!(\"{}\", super::view::d()); } #[cfg(test)] mod tests { use crate::host::C; }"),
        ("play.rs", "use crate::{engine::a, host::{self as below}}; fn b(_: Vec<below::C>) {}"),
        ("view.rs", "use crate::play::b;"),
    ];
    let faults = ["engine.rs names crate::view::d", "play.rs names crate::host", "play.rs names crate::host::C"];
    holds(downward_imports, &files, &faults);
}

#[test]
fn front_ends_do_not_use_each_other() {
    let files = [
        ("host.rs", "mod lines; mod screen; mod server; use lines::Printer; fn shared() {}"),
        ("host/screen.rs", "use super::{Printer, shared};"),
    ];
    holds(imports_between_front_ends, &files, &["host/screen.rs names crate::host::lines::Printer"]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = [
        ("engine.rs", "mod a; mod b; mod c; mod d; pub use a::a; pub use b::B; pub use c::C as Renamed;"),
        ("engine/a.rs", "use super::B; pub fn a() {}"),
        ("engine/b.rs", "pub struct B(crate::engine::Renamed);"),
        ("engine/c.rs", "pub struct C; fn c() { super::a() }"),
        ("engine/d.rs", "use crate::engine; pub(super) fn d(_: engine::B) {}"),
    ];
    holds(circles, &files, &["engine/a.rs -> engine/b.rs -> engine/c.rs -> engine/a.rs"]);
}

#[test]
fn only_the_host_touches_the_outside_world() {
    let files = [
        ("engine.rs", "use std::{io, time}; fn a(_: io::Error, _: time::Duration) { time::Instant::now(); }"),
        ("play.rs", "#[tokio::main] async fn b() {}"),
        ("view.rs", "fn c() { println!(\"{:?}\", std::fs::read(\"d\")) }"),
        ("host/lines.rs", "use std::fs;"),
    ];
    let faults = [
        "engine.rs names std::time::Instant::now",
        "play.rs names tokio::main",
        "view.rs names println",
        "view.rs names std::fs::read",
    ];
    holds(impurities, &files, &faults);
}

#[test]
fn only_its_own_folders_name_a_game() {
    let files = [
        ("engine.rs", "mod race; mod pig; mod games; pub use race::Track;"),
        ("engine/race.rs", "mod game; pub struct Track;"),
        ("engine/pig.rs", "mod game; use super::games::Kind; fn a(_: super::Track) -> Kind { Kind::Pig }"),
        ("play.rs", "use crate::engine::games::Kind; fn b() { matches!(Kind::ALL[0], Kind::Race); }"),
        ("view.rs", "mod race; mod analysis; fn c() { race::View::new(); }"),
        ("view/race.rs", "use crate::engine::Track;"),
        ("view/analysis.rs", "use crate::engine::Track;"),
    ];
    let faults = [
        "engine.rs names crate::engine::race::Track",
        "engine/pig.rs names crate::engine::race::Track",
        "play.rs names crate::engine::games::Kind::Race",
        "view.rs names crate::view::race::View::new",
    ];
    holds(games_outside_their_folders, &files, &faults);
}

#[test]
fn imports_name_what_they_bring_in() {
    holds(glob_imports, &[("view.rs", "use super::play::*;")], &["view.rs names crate::play::*"]);
}

#[test]
fn run_is_the_only_public_item() {
    let files = [
        ("lib.rs", "pub mod engine; pub(crate) mod play; pub use play::A; pub fn run() {}"),
        ("play.rs", "pub struct A; #[macro_export] macro_rules! b { () => {} }"),
    ];
    holds(other_public_items, &files, &["a re-export is public", "b is public", "engine is public"]);
}
