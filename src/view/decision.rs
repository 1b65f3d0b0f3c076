//! A question and its answers, as data. A front end that can draw these can play any question of any game.

use serde::Serialize;
use serde_json::Value;

use crate::engine::game::Move;
use crate::engine::{Face, Seat};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Decision {
    /// Who is asked; none if the whole table is.
    pub seat: Option<Seat>,
    /// The question, with the figures that bear on it.
    pub situation: String,
    /// The square that it is about.
    pub square: Option<u32>,
    pub choices: Vec<Choice>,
    /// Whether a stray key could spend money, so that only an answer given after the question is seen may count.
    pub is_weighty: bool,
    /// As JSON lines name it.
    #[serde(skip)]
    pub question: &'static str,
    /// The figures again, as the keys that a JSON `ask` gains.
    #[serde(skip)]
    pub facts: Value,
    /// The game's other answers. They are understood, so that they can be refused with a reason.
    #[serde(skip)]
    pub misplaced: Vec<(Shortcuts, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    /// What comes of it, in a few words.
    pub consequence: Option<String>,
    /// Why it cannot be chosen now.
    pub barred: Option<String>,
    /// Whether Enter alone chooses it.
    pub is_default: bool,
    /// As `options` spells it.
    pub answer: String,
    /// How many faces of real dice must come with it.
    pub faces: usize,
    /// Some if choosing it means picking a site.
    pub sites: Option<SiteList>,
    #[serde(skip)]
    pub shortcuts: Shortcuts,
    /// What a list of the answers says about it.
    #[serde(skip)]
    pub meaning: String,
    #[serde(skip)]
    pub command: Command,
}

/// The words and the keys for a choice. The first of each is its proper one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortcuts {
    pub words: &'static [&'static str],
    pub keys: &'static [char],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteList {
    pub title: String,
    /// The cash in hand, and any shortfall.
    pub situation: String,
    pub warning: String,
    /// The headings over each site's name, amount and outcome.
    pub columns: [String; 3],
    /// In board order, in which they are numbered from 1.
    pub sites: Vec<SiteChoice>,
    /// Whether the list is the question itself, rather than behind one of its answers.
    pub is_open: bool,
    /// How a typed prompt mentions it.
    #[serde(skip)]
    pub cue: String,
    /// The board's other sites, by name, with the move that would be refused.
    #[serde(skip)]
    pub others: Vec<(String, Move)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteChoice {
    pub square: u32,
    pub name: String,
    pub label: String,
    pub consequence: String,
    pub amount: String,
    /// How the player would stand afterwards.
    pub outcome: String,
    pub is_default: bool,
    /// As `options` spells it.
    pub answer: String,
    #[serde(skip)]
    pub made: Move,
}

/// What an answer asks a front end to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// With real dice, a throw still needs its faces.
    Play(Move),
    PlayWith(Move, Vec<Face>),
    /// Opens the list of the choice that has this word.
    ListSites(&'static str),
    /// Returns to the game's own question.
    Back,
    NextRound,
    PlayRound,
    NewGame,
    Look(Look),
    Undo,
    Finish,
    Quit,
}

/// A command that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Show,
    Board,
    Log,
    Rules,
    Help,
    Hint,
    Report,
}

impl Choice {
    /// A choice with no consequence to state, which its label explains.
    pub fn new(label: String, shortcuts: Shortcuts, command: Command) -> Self {
        let (answer, meaning) = (shortcuts.words.first().copied().unwrap_or_default().to_owned(), label.clone());
        Self {
            label,
            consequence: None,
            barred: None,
            is_default: false,
            answer,
            faces: 0,
            sites: None,
            shortcuts,
            meaning,
            command,
        }
    }

    pub fn by_default(self) -> Self {
        Self { is_default: true, ..self }
    }
}

impl Decision {
    /// The list that is the question, if one is.
    pub fn open_list(&self) -> Option<&SiteList> {
        self.lists().find(|list| list.is_open)
    }

    pub fn lists(&self) -> impl Iterator<Item = &SiteList> {
        self.choices.iter().filter_map(|choice| choice.sites.as_ref())
    }

    /// What Enter alone does, and its spelling.
    pub fn default_answer(&self) -> Option<(Command, &str)> {
        let site = self.lists().flat_map(|list| &list.sites).find(|site| site.is_default);
        let choice = self.choices.iter().find(|choice| choice.is_default);
        let site = site.map(|site| (Command::Play(site.made), site.answer.as_str()));
        site.or(choice.map(|choice| (choice.command.clone(), choice.answer.as_str())))
    }

    /// Every whole answer but the moves that are illegal now.
    pub fn options(&self) -> Vec<&str> {
        let answers = self.choices.iter().flat_map(|choice| match (&choice.sites, &choice.command, &choice.barred) {
            (Some(list), ..) => list.sites.iter().map(|site| site.answer.as_str()).collect(),
            (None, Command::Play(_), Some(_)) => Vec::new(),
            (None, ..) => vec![choice.answer.as_str()],
        });
        answers.collect()
    }
}
