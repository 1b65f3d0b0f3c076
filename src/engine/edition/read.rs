//! From text to an edition: the keys that both games share, and the built-in editions on which others are based.

use std::sync::{Arc, OnceLock};

use toml::Spanned;

use super::document::{Node, Reader, TomlTable, quoted, written};
use super::{Edition, Expected, Fault, GameKind, Layout, Mistake, Rule, Rules, syntax, translations};
use crate::engine::business::{Board, Misfit};
use crate::engine::names::{MAX_NAME, fold};
use crate::engine::{business, race};

const CLASSIC: &str = "classic";

pub struct BuiltIn {
    pub game: GameKind,
    pub name: &'static str,
    text: &'static str,
    edition: OnceLock<Arc<Edition>>,
}

/// A name that both games have means Business, unless the game is given.
pub static BUILT_IN: [BuiltIn; 7] = [
    BuiltIn::new(GameKind::Business, CLASSIC, include_str!("../../../boards/business/classic.toml")),
    BuiltIn::new(GameKind::Business, "family", include_str!("../../../boards/business/family.toml")),
    BuiltIn::new(GameKind::Business, "metro", include_str!("../../../boards/business/metro.toml")),
    BuiltIn::new(GameKind::Business, "evening", include_str!("../../../boards/business/evening.toml")),
    BuiltIn::new(GameKind::Business, "boxed", include_str!("../../../boards/business/boxed.toml")),
    BuiltIn::new(GameKind::Race, CLASSIC, include_str!("../../../boards/race/classic.toml")),
    BuiltIn::new(GameKind::Race, "snakes", include_str!("../../../boards/race/snakes.toml")),
];

impl BuiltIn {
    const fn new(game: GameKind, name: &'static str, text: &'static str) -> Self {
        Self { game, name, text, edition: OnceLock::new() }
    }

    /// Whether this is its edition's name. It does not read the file, so that starting need not read them all.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.text.lines().any(|line| line.strip_prefix("name = ") == Some(&quoted(name)))
    }

    pub fn edition(&self) -> Arc<Edition> {
        // The others take their defaults from `classic`, which has nowhere to take any from.
        let read = || if self.name == CLASSIC { read_saved(self.text) } else { read(self.text, Some(self.game)) };
        self.edition.get_or_init(|| Arc::new(read().expect("the tests read every built-in edition"))).clone()
    }
}

pub fn built_in(game: GameKind, name: &str) -> Option<Arc<Edition>> {
    BUILT_IN.iter().find(|file| file.game == game && file.name == fold(name)).map(BuiltIn::edition)
}

pub fn classic(game: GameKind) -> Arc<Edition> {
    built_in(game, CLASSIC).expect("both games have a classic edition")
}

/// The Business edition that every chooser keeps one key away.
pub fn family() -> Arc<Edition> {
    built_in(GameKind::Business, "family").expect("it is built in")
}

/// Reads an edition as a person wrote it, or gives all its mistakes in the order of the text.
pub fn read(text: &str, wanted: Option<GameKind>) -> Result<Edition, Vec<Mistake>> {
    syntax::parse(text, |reader, root| edition(reader, root, wanted, |game| classic(game).rules()))
}

/// Reads an edition that stands alone, as in a save: a house rule that it lacks is off.
pub fn read_saved(text: &str) -> Result<Edition, Vec<Mistake>> {
    syntax::parse(text, |reader, root| edition(reader, root, None, Rules::bare))
}

fn edition(
    reader: &mut Reader,
    mut root: TomlTable,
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
    let given = rules_node.map(|node| house_rules(reader, node, &mut rules)).unwrap_or_default();
    let rules_span = rules_node.map_or(root.span.clone(), Spanned::span);
    let layout = match rules {
        Rules::Business(rules) => {
            business_board(reader, &mut root, rules, &given, base.as_deref().and_then(Edition::board))
                .map(|board| Layout::Business(board.into()))
        }
        Rules::Race(rules) => {
            race::keys::read_track(reader, &mut root, rules, rules_span, base.as_deref().and_then(Edition::track))
                .map(|track| Layout::Race(track.into()))
        }
    };
    let translations_node = root.optional("translations");
    reader.close(root);
    let (name, layout) = (name?, layout?);
    let translations = translations_node.map(|node| translations::read(reader, node, &name, &layout));
    Some(Edition { name, layout, translations: translations.unwrap_or_default() })
}

/// Returns the rules that the file sets well, with where it does.
fn house_rules<'t>(reader: &mut Reader, node: Node<'t>, rules: &mut Rules) -> Vec<(Rule, Node<'t>)> {
    let Some(mut table) = reader.table(node) else { return Vec::new() };
    let mut given = Vec::new();
    for rule in Rule::of(rules.game()) {
        let Some(node) = table.optional(rule.key()) else { continue };
        let setting = rule.set_to(&written(node)).map_err(|why| Fault::Value { expected: rule.expects(), why });
        if let Some(setting) = reader.check(node.span(), setting) {
            rules.set(setting);
            given.push((rule, node));
        }
    }
    reader.close(table);
    given
}

fn business_board(
    reader: &mut Reader,
    root: &mut TomlTable,
    rules: business::Rules,
    given: &[(Rule, Node)],
    base: Option<&Board>,
) -> Option<Board> {
    reader.smallest_note = rules.smallest_note;
    given.iter().filter(|(rule, _)| rule.expects() == Expected::Amount).for_each(|(_, node)| _ = reader.amount(node));
    let (fault, culprits) = match business::read::board(reader, root, rules, base)? {
        Ok(board) => return Some(board),
        Err(Misfit::NoSets) => (Fault::NoSets, &[Rule::BuildNeedsSet, Rule::SetSize][..]),
        Err(Misfit::NotInNotes(odd)) => (Fault::InheritedAmount(odd, rules.smallest_note), &[Rule::SmallestNote][..]),
    };
    let culprit = given.iter().find(|(rule, _)| culprits.contains(rule));
    reader.note(culprit.map_or(root.span.clone(), |(_, node)| node.span()), fault);
    None
}
