//! Reads and writes the jumps of a Race edition.

use std::collections::BTreeMap;

use super::{DeadEnd, Rules, Track};
use crate::engine::edition::Fault;
use crate::engine::edition::document::{Reader, Span, TomlTable, written};

pub fn read_track(
    reader: &mut Reader,
    root: &mut TomlTable,
    rules: Rules,
    rules_span: Span,
    base: Option<&Track>,
) -> Option<Track> {
    let (jumps, span) = match root.optional("jumps") {
        Some(node) => {
            let table = reader.table(node)?;
            (jumps(reader, &table, rules.goal), node.span())
        }
        None => (base.map(|base| base.jumps().clone()).unwrap_or_default(), rules_span),
    };
    reader.check(span, Track::new(rules, jumps).map_err(|DeadEnd(position)| Fault::DeadEnd(position)))
}

fn jumps(reader: &mut Reader, table: &TomlTable, goal: u32) -> BTreeMap<u32, u32> {
    let mut jumps = BTreeMap::new();
    for entry in &table.entries {
        let from = reader.count(entry.key_span.clone(), entry.key, 1, goal - 1);
        let to = reader.count(entry.value.span(), &written(entry.value), 0, goal);
        let (Some(from), Some(to)) = (from, to) else { continue };
        if jumps.insert(from, to).is_some() {
            reader.note(entry.key_span.clone(), Fault::RepeatedKey);
        }
    }
    jumps
}

pub fn write_jumps(track: &Track) -> String {
    track.jumps().iter().map(|(from, to)| format!("{from} = {to}\n")).collect()
}
