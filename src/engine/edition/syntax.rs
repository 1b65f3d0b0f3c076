//! Parses TOML, going on past broken lines and curly quotes so that one check finds all the mistakes.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::{Reader, TomlTable};
use super::{Fault, Mistake};
use crate::engine::order::lowest_first;

/// What `read` makes of the top table; or else every mistake that it or the parser notes, in the order of the text.
pub fn parse<T>(text: &str, read: impl FnOnce(&mut Reader, TomlTable) -> Option<T>) -> Result<T, Vec<Mistake>> {
    let lines = Lines::of(text);
    let (mut root, mut errors) = DeTable::parse_recoverable(text);
    let mut reader = Reader::default();
    let straightened;
    if !errors.is_empty() {
        straightened = straighten_quotes(text, &mut reader);
        (root, errors) = DeTable::parse_recoverable(&straightened);
    }
    let root = Spanned::new(0..text.lines().next().map_or(0, str::len), DeValue::Table(root.into_inner()));
    let result = reader.table(&root).and_then(|table| read(&mut reader, table));

    let mut broken_lines = BTreeMap::new();
    for error in &errors {
        let span = error.span().unwrap_or_default();
        let fault = Fault::Syntax(error.message().to_owned());
        broken_lines.entry(lines.containing(span.start)).or_insert(Mistake { span, fault });
    }
    let mut mistakes = reader.mistakes;
    if !broken_lines.is_empty() {
        mistakes.retain(|Mistake { span, fault }| {
            let stands = !fault.may_follow_from_syntax() && !broken_lines.contains_key(&lines.containing(span.start));
            stands || *fault == Fault::CurlyQuotes
        });
    }
    mistakes.extend(broken_lines.into_values());
    lowest_first(&mut mistakes, |mistake| mistake.span.start as f64);
    result.filter(|_| mistakes.is_empty()).ok_or(mistakes)
}

/// Where each line starts.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset + 1).collect())
    }

    fn containing(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// Notes curly quotes that stand for straight ones, and gives the text as it was meant, so that the rest of it can
/// be checked too. Every byte keeps its offset.
fn straighten_quotes(text: &str, reader: &mut Reader) -> String {
    let mut meant = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let mut closers: &[char] = &[];
        let mut curly = None;
        for character in line.chars() {
            let offset = meant.len();
            let straight = match (closers, character) {
                ([], '“' | '”' | '„') => Some((&['“', '”', '"'][..], "  \"")),
                ([], '‘' | '’') => Some((&['‘', '’'][..], "  \"")),
                ([_, _, ..], _) if character != '"' && closers.contains(&character) => Some((&[][..], "\"  ")),
                _ => None,
            };
            if let Some((next_closers, quote)) = straight {
                closers = next_closers;
                meant.push_str(quote);
                curly = Some(curly.map_or(offset, |span: std::ops::Range<usize>| span.start)..meant.len());
                continue;
            }
            closers = match (closers, character) {
                ([], '"') => &['"'],
                ([], '\'') => &['\''],
                ([], '#') => &['\n'],
                _ if closers.contains(&character) => &[],
                _ => closers,
            };
            meant.push(character);
        }
        if let Some(span) = curly {
            reader.note(span, Fault::CurlyQuotes);
        }
    }
    meant
}
