//! What a game says about its editions. The keys that all editions have are read and written for it.

use toml::Spanned;

use super::document::{Node, Reader, Span, TomlTable, written};
use super::{Fault, HouseRules, Rule, Setting};
use crate::engine::{Note, Revision, Rupees};

/// The part of a game that an edition fixes: its house rules and its board. One that exists can be played.
///
/// The provided items suit a game whose editions have nothing but house rules.
pub trait GameLayout: Sized {
    type HouseRules: HouseRules;

    /// One is called `classic`. It sets every house rule, and other editions start from those values.
    const BUILT_IN: &[File];
    /// A key that gives the game away, in a file that fails to name it.
    const TELLTALE_KEY: Option<&str> = None;

    fn house_rules(&self) -> Self::HouseRules;

    /// The same board under other `rules`, in which the `changed` settings have been made.
    fn with(&self, rules: Self::HouseRules, changed: &[Setting]) -> Result<Self, Unplayable>;

    /// Takes the game's own keys from `root`. It gives none only after noting why.
    fn read(reader: &mut Reader, root: &mut TomlTable, given: Given<Self>) -> Option<Self>;

    /// The game's own keys, which [`read`](Self::read) turns into the same board.
    fn write(&self) -> Vec<Part> {
        Vec::new()
    }

    /// In the order of the squares. An edition can translate them.
    fn square_names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// What else an edition can translate, each with the most characters that it may have.
    fn other_texts(&self) -> Vec<(&str, usize)> {
        Vec::new()
    }

    /// Whether the two differ in house rules at most.
    fn has_board_of(&self, _other: &Self) -> bool {
        true
    }

    /// As a game that began under this revision plays it; none if no rule has been corrected since.
    fn as_in(&self, _revision: Revision) -> Option<Self> {
        None
    }

    /// Whether playing first is such an edge that seats should be drawn by lot.
    fn favours_first_seat(&self) -> bool {
        false
    }

    fn tempo(&self) -> Tempo {
        Tempo { choices: Choices::None, throws_a_turn: 1.0, round_limit: None }
    }
}

/// What the length of a game depends on, beside its number of turns.
pub struct Tempo {
    pub choices: Choices,
    /// On average.
    pub throws_a_turn: f64,
    /// The house rule that gives the last round, and its value, of which nought is none.
    pub round_limit: Option<(Rule, u32)>,
}

/// How much a player has to decide in a turn.
pub enum Choices {
    None,
    Few,
    Many,
}

/// A built-in edition.
pub struct File {
    /// As `--board` takes it.
    pub name: &'static str,
    /// Start screens list the editions of all games by this, the gentlest first.
    pub rank: u8,
    pub text: &'static str,
}

/// What has been read of an edition when its game takes over.
pub struct Given<'a, 't, Layout: GameLayout> {
    pub rules: Layout::HouseRules,
    /// The rules that the file sets well, with where it does.
    pub nodes: Vec<(Rule, Node<'t>)>,
    /// Of the table of rules, or else of the file.
    pub span: Span,
    /// What it is `based_on`.
    pub base: Option<&'a Layout>,
}

/// A key of a game's own, with its lines of TOML.
pub enum Part {
    List(&'static str, String),
    Table(&'static str, String),
}

/// Why house rules, each with a value that it can take, cannot be played together on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// The goal could not be reached from this position.
    DeadEnd(u32),
    /// The smallest note does not divide an amount: that of a `rule`, or one on the board.
    NotInNotes { rule: Option<Rule>, amount: Rupees, note: Note },
    /// Building needs a set, and there are none.
    NoSets,
    /// There is throwing for a double in jail, and no turn in which to do it.
    NoJailTurns,
    /// There is a pot, and no free square on which to win it.
    NoFreeSquare,
}

impl Unplayable {
    /// The rules of which one has to change, likeliest first.
    pub fn culprits(self) -> Vec<Rule> {
        let (rule, keys) = match self {
            Self::DeadEnd(_) => (None, &["goal", "finish", "start_on", "third_six", "six_again"][..]),
            Self::NotInNotes { rule, .. } => (rule, &["smallest_note"][..]),
            Self::NoSets => (None, &["build_needs_set", "set_size"][..]),
            Self::NoJailTurns => (None, &["jail_doubles", "jail_turns"][..]),
            Self::NoFreeSquare => (None, &["pot"][..]),
        };
        rule.into_iter().chain(keys.iter().copied().filter_map(Rule::named)).collect()
    }
}

/// Reads the table of rules over those of the `usual` layout, and then the game's own keys.
pub(super) fn read<Layout: GameLayout>(
    reader: &mut Reader,
    root: &mut TomlTable,
    usual: Option<&Layout>,
    base: Option<&Layout>,
) -> Option<Layout> {
    let (mut rules, mut nodes) = (usual.map(Layout::house_rules).unwrap_or_default(), Vec::new());
    let node = root.optional("rules");
    if let Some(mut table) = node.and_then(|node| reader.table(node)) {
        for &rule in Layout::HouseRules::ALL {
            let Some(node) = table.optional(rule.key()) else { continue };
            let setting = rule.set_to(&written(node)).map_err(|why| Fault::Value { expected: rule.expects(), why });
            if let Some(setting) = reader.check(node.span(), setting) {
                rules.set(setting);
                nodes.push((rule, node));
            }
        }
        reader.close(table);
    }
    let span = node.map_or(root.span.clone(), Spanned::span);
    Layout::read(reader, root, Given { rules, nodes, span, base })
}
