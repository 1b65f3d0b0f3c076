//! From text to an edition: the keys that all games share, and the built-in editions on which others are based.

use std::sync::{Arc, LazyLock, OnceLock};

use super::document::{Reader, TomlTable, quoted};
use super::{Edition, Fault, File, GameKind, Layout, Mistake, syntax, translations};
use crate::engine::names::{MAX_NAME, fold};

const CLASSIC: &str = "classic";

pub struct BuiltIn {
    pub game: GameKind,
    pub name: &'static str,
    /// See [`File::rank`].
    pub rank: u8,
    text: &'static str,
    edition: OnceLock<Arc<Edition>>,
}

/// By game, in the order of [`GameKind::ALL`].
pub static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let of = |game, &File { name, rank, text }| BuiltIn { game, name, rank, text, edition: OnceLock::new() };
    GameKind::ALL.into_iter().flat_map(|game| Layout::files(game).iter().map(move |file| of(game, file))).collect()
});

impl BuiltIn {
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
    built_in(game, CLASSIC).expect("every game has a classic edition")
}

/// Reads an edition as a person wrote it, or gives all its mistakes in the order of the text.
pub fn read(text: &str, wanted: Option<GameKind>) -> Result<Edition, Vec<Mistake>> {
    syntax::parse(text, |reader, root| edition(reader, root, wanted, |game| Some(classic(game))))
}

/// Reads an edition that stands alone, as in a save: a house rule that it lacks is off.
pub fn read_saved(text: &str) -> Result<Edition, Vec<Mistake>> {
    syntax::parse(text, |reader, root| edition(reader, root, None, |_| None))
}

/// `usual` gives the edition whose house rules hold where neither the text nor its `based_on` sets them.
fn edition(
    reader: &mut Reader,
    mut root: TomlTable,
    wanted: Option<GameKind>,
    usual: fn(GameKind) -> Option<Arc<Edition>>,
) -> Option<Edition> {
    let game_node = root.required("game");
    let stated = game_node.and_then(|node| reader.word(node, &GameKind::ALL.map(|game| (game.key(), game))));
    if let (Some(node), Some(found), Some(wanted)) = (game_node, stated, wanted)
        && found != wanted
    {
        reader.note(node.span(), Fault::OtherGame { found, wanted });
    }
    let has_key = |key| root.entries.iter().any(|entry| entry.key.eq_ignore_ascii_case(key));
    let betrayed = GameKind::ALL.into_iter().find(|&game| Layout::telltale_key(game).is_some_and(has_key));
    let game = stated.or(wanted).or(betrayed).unwrap_or(GameKind::ALL[0]);

    let name = root.required("name").and_then(|node| reader.text(node, MAX_NAME));
    let base = root.optional("based_on").map(|node| {
        let names: Vec<_> =
            BUILT_IN.iter().filter(|file| file.game == game).map(|file| (file.name, file.name)).collect();
        // After a misspelt name, `classic` stands in, so that what it would have given is not reported missing.
        reader.word(node, &names).and_then(|name| built_in(game, name)).unwrap_or_else(|| classic(game))
    });
    let usual = base.clone().or_else(|| usual(game));
    let [usual, base] = [&usual, &base].map(|edition| edition.as_ref().map(|edition| &edition.layout));
    let layout = Layout::read(game, reader, &mut root, usual, base);
    let translations_node = root.optional("translations");
    reader.close(root);
    let (name, layout) = (name?, layout?);
    let translations = translations_node.map(|node| translations::read(reader, node, &name, &layout));
    Some(Edition { name, layout, translations: translations.unwrap_or_default() })
}
