//! From text to an edition: the keys that both games share, and the built-in editions on which others are based.

use std::sync::{Arc, OnceLock};

use toml::Spanned;

use super::document::{Node, Reader, TomlTable, written};
use super::{Edition, Fault, GameKind, Layout, Mistake, Rule, Rules, syntax};
use crate::engine::names::{MAX_NAME, fold};
use crate::engine::{business, race};

const CLASSIC: &str = "classic";

pub struct BuiltIn {
    pub game: GameKind,
    pub name: &'static str,
    text: &'static str,
    edition: OnceLock<Arc<Edition>>,
}

pub static BUILT_IN: [BuiltIn; 5] = [
    BuiltIn::new(GameKind::Business, CLASSIC, include_str!("../../../boards/business/classic.toml")),
    BuiltIn::new(GameKind::Business, "family", include_str!("../../../boards/business/family.toml")),
    BuiltIn::new(GameKind::Business, "metro", include_str!("../../../boards/business/metro.toml")),
    BuiltIn::new(GameKind::Race, CLASSIC, include_str!("../../../boards/race/classic.toml")),
    BuiltIn::new(GameKind::Race, "snakes", include_str!("../../../boards/race/snakes.toml")),
];

impl BuiltIn {
    const fn new(game: GameKind, name: &'static str, text: &'static str) -> Self {
        Self { game, name, text, edition: OnceLock::new() }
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
    if let Some(node) = rules_node {
        house_rules(reader, node, &mut rules);
    }
    let layout = match rules {
        Rules::Business(rules) => {
            business::read::board(reader, &mut root, rules, base.as_deref().and_then(Edition::board))
                .map(|board| Layout::Business(board.into()))
        }
        Rules::Race(rules) => {
            let rules_span = rules_node.map_or(root.span.clone(), Spanned::span);
            race::keys::read_track(reader, &mut root, rules, rules_span, base.as_deref().and_then(Edition::track))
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
