//! From text to an edition: the syntax, and the keys that both games share.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::{Node, Reader, Table, written};
use super::{BUILT_IN, Edition, Fault, GameKind, Layout, Mistake, Rule, Rules, built_in, business, classic, race};
use crate::names::MAX_NAME;

/// Reads an edition as a person wrote it, or gives all its mistakes in the order of the text.
pub fn read(text: &str, wanted: Option<GameKind>) -> Result<Edition, Vec<Mistake>> {
    read_with(text, wanted, |game| classic(game).rules())
}

/// Reads an edition that stands alone, as in a save: a house rule that it lacks is off.
pub fn read_saved(text: &str) -> Result<Edition, Vec<Mistake>> {
    read_with(text, None, Rules::bare)
}

fn read_with(text: &str, wanted: Option<GameKind>, usual: fn(GameKind) -> Rules) -> Result<Edition, Vec<Mistake>> {
    let lines = Lines::of(text);
    let (mut root, mut errors) = DeTable::parse_recoverable(text);
    let mut reader = Reader::default();
    let straightened;
    if !errors.is_empty() {
        straightened = straighten_quotes(text, &mut reader);
        (root, errors) = DeTable::parse_recoverable(&straightened);
    }
    let root = Spanned::new(0..text.lines().next().map_or(0, str::len), DeValue::Table(root.into_inner()));
    let edition = reader.table(&root).and_then(|table| edition(&mut reader, table, wanted, usual));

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
    mistakes.sort_by_key(|mistake| mistake.span.start);
    edition.filter(|_| mistakes.is_empty()).ok_or(mistakes)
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

fn edition(
    reader: &mut Reader,
    mut root: Table,
    wanted: Option<GameKind>,
    usual: fn(GameKind) -> Rules,
) -> Option<Edition> {
    let game_node = root.required("game");
    let stated = game_node.and_then(|node| reader.word(node, &GameKind::ALL.map(|game| (game.key(), game))));
    if let (Some(node), Some(found), Some(wanted)) = (game_node, stated, wanted)
        && found != wanted
    {
        reader.note(node.span(), Fault::OtherGame { found, wanted });
    }
    let has_jumps = root.entries.iter().any(|entry| entry.key.eq_ignore_ascii_case("jumps"));
    let game = stated.or(wanted).unwrap_or(if has_jumps { GameKind::Race } else { GameKind::Business });

    let name = root.required("name").and_then(|node| reader.text(node, MAX_NAME));
    let base = root.optional("based_on").map(|node| {
        let names: Vec<_> =
            BUILT_IN.iter().filter(|file| file.game == game).map(|file| (file.name, file.name)).collect();
        // After a misspelt name, `classic` stands in, so that what it would have given is not reported missing.
        reader.word(node, &names).and_then(|name| built_in(game, name)).unwrap_or_else(|| classic(game))
    });
    let mut rules = base.as_ref().map_or_else(|| usual(game), |base| base.rules());
    let rules_node = root.optional("rules");
    if let Some(node) = rules_node {
        house_rules(reader, node, &mut rules);
    }
    let layout = match rules {
        Rules::Business(rules) => business::read(reader, &mut root, rules, base.as_deref().and_then(Edition::board))
            .map(|board| Layout::Business(board.into())),
        Rules::Race(rules) => {
            let rules_span = rules_node.map_or(root.span.clone(), Spanned::span);
            race::read(reader, &mut root, rules, rules_span, base.as_deref().and_then(Edition::track))
                .map(|track| Layout::Race(track.into()))
        }
    };
    reader.close(root);
    Some(Edition { name: name?, layout: layout? })
}

fn house_rules(reader: &mut Reader, node: Node, rules: &mut Rules) {
    let Some(mut table) = reader.table(node) else { return };
    for rule in Rule::of(rules.game()) {
        let Some(node) = table.optional(rule.key()) else { continue };
        match rule.set_to(&written(node)) {
            Ok(setting) => rules.set(setting),
            Err(why) => reader.note(node.span(), Fault::Value { expected: rule.expects(), why }),
        }
    }
    reader.close(table);
}
