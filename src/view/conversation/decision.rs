//! A question and its answers, as data. A front end that can draw these can play any question of any game.

use serde::Serialize;
use serde_json::Value;

use super::open::Open;
use super::site_list::SiteList;
pub use super::stake::Stake;
use crate::engine::game::Move;
use crate::engine::{Face, Rupees, Seat, Spelling};
use crate::view::table::story::Sign;
use crate::view::table::tip::Tip;
use crate::view::wording::local_names::Spellings;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Decision {
    /// Who is asked; none if the whole table is.
    pub seat: Option<Seat>,
    /// The question, with the figures that bear on it.
    pub situation: String,
    /// What is left to say of it beside its picture and its buttons, if anything is.
    pub line: Option<String>,
    /// The square that it is about.
    pub square: Option<u32>,
    /// Where each player stands in it, if it concerns several: the bidders, or the two sides of a deal.
    pub stakes: Vec<Stake>,
    pub choices: Vec<Choice>,
    pub at_hand: Vec<AtHand>,
    /// Whether a stray key could spend money, so that only an answer given after the question is seen may count.
    pub is_weighty: bool,
    /// What someone who is asked this for the first time may need explained.
    pub tip: Option<Tip>,
    /// As JSON lines name it.
    #[serde(skip)]
    pub question: &'static str,
    /// The figures again, as the keys that a JSON `ask` gains.
    #[serde(skip)]
    pub facts: Value,
    /// The game's other answers. They are understood, so that they can be refused with a reason.
    #[serde(skip)]
    pub misplaced: Vec<(Shortcuts, String)>,
    /// The names of its square, which may be typed beside an answer.
    #[serde(skip)]
    pub subject: Option<Spellings>,
    /// The sites that a typed offer can name, as the edition does and in its order.
    #[serde(skip)]
    pub site_names: Vec<String>,
}

/// What the player is likely to want of their sites, without the list. Its moves are one act.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AtHand {
    pub label: String,
    /// What it costs or raises: "+₹750".
    pub sum: String,
    pub sign: Sign,
    pub squares: Vec<u32>,
    #[serde(skip)]
    pub moves: Vec<Move>,
}

/// What a choice is to someone who cannot read its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ChoiceRole"))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Throw,
    Yes,
    No,
}

/// The sums that a choice can be made with. Its answer is followed by one of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Amounts {
    /// Asks for one, and gives the range.
    pub question: String,
    pub least: u64,
    pub most: u64,
    /// How much an arrow changes it.
    pub step: u64,
    /// The sum that many would go up to, with its label.
    pub usual_limit: Option<(u64, String)>,
    #[serde(skip)]
    pub made: fn(Rupees) -> Move,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    pub role: Option<Role>,
    /// What comes of it, in a few words.
    pub consequence: Option<String>,
    /// Why it cannot be chosen now.
    pub barred: Option<String>,
    /// Some if one tap or key is not enough to make it: what to know before confirming it.
    pub grave: Option<String>,
    /// Whether Enter alone chooses it.
    pub is_default: bool,
    /// As `options` spells it.
    pub answer: String,
    /// How many faces of real dice must come with it.
    pub faces: usize,
    /// Some if choosing it means picking a site.
    pub sites: Option<SiteList>,
    /// Some if choosing it means naming a sum.
    pub amounts: Option<Amounts>,
    /// Those of a real deck, if choosing it means naming the one that has been drawn.
    pub cards: Vec<ListedCard>,
    /// Whether choosing it means composing an offer.
    pub composes: bool,
    /// Whether it is a side door, which a front end may draw smaller. `options` leaves out such a move.
    pub is_minor: bool,
    #[serde(skip)]
    pub shortcuts: Shortcuts,
    /// What a list of the answers says about it.
    #[serde(skip)]
    pub meaning: String,
    #[serde(skip)]
    pub command: Command,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedCard {
    /// Its place in the edition, which is the answer that names it.
    pub number: u8,
    pub text: String,
    pub effect: String,
    #[serde(skip)]
    pub made: Move,
}

/// The words and the keys for a choice. The first of each is its proper one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortcuts {
    pub words: &'static [&'static str],
    pub keys: &'static [char],
}

/// What an answer asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// With real dice, a throw still needs its faces.
    Play(Move),
    PlayWith(Move, Vec<Face>),
    /// A move as a program writes it, which the game has yet to read.
    Spelt(Spelling),
    Open(Open),
    /// Makes what the open form or the dice come to.
    Submit,
    /// Opens the form for an offer, with the player, the sites and the sum that these words name.
    Compose(String),
    /// Opens the banker's form that has this word.
    Fill(&'static str),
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

impl Command {
    /// Returns to the game's own question.
    pub const BACK: Self = Self::Open(Open::Question);

    pub fn list_sites(verb: &str) -> Self {
        Self::Open(Open::Sites { verb: verb.to_owned() })
    }
}

impl Choice {
    /// A choice with no consequence to state, which its label explains.
    pub fn new(label: String, shortcuts: Shortcuts, command: Command) -> Self {
        let (answer, meaning) = (shortcuts.words.first().copied().unwrap_or_default().to_owned(), label.clone());
        Self {
            label,
            role: None,
            consequence: None,
            barred: None,
            grave: None,
            is_default: false,
            answer,
            faces: 0,
            sites: None,
            amounts: None,
            cards: Vec::new(),
            composes: false,
            is_minor: false,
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

    pub fn lists(&self) -> impl Iterator<Item = &SiteList> + Clone {
        self.choices.iter().filter_map(|choice| choice.sites.as_ref())
    }

    pub fn amounts(&self) -> Option<&Amounts> {
        self.choices.iter().find_map(|choice| choice.amounts.as_ref())
    }

    pub fn cards(&self) -> impl Iterator<Item = &ListedCard> + Clone {
        self.choices.iter().flat_map(|choice| &choice.cards)
    }

    /// What Enter alone does, and how that is typed.
    pub fn default_answer(&self) -> Option<(Command, &str)> {
        let site = self.lists().flat_map(SiteList::moves).find(|site| site.is_default);
        let choice = self.choices.iter().find(|choice| choice.is_default);
        let site = site.map(|site| (Command::Play(site.made), site.typed.as_str()));
        site.or(choice.map(|choice| (choice.command.clone(), choice.answer.as_str())))
    }

    /// Every whole answer but the moves that are illegal now.
    pub fn options(&self) -> Vec<String> {
        let answers = self.choices.iter().flat_map(|choice| match (&choice.sites, &choice.command, &choice.barred) {
            (Some(list), ..) => list.legal_moves().map(|site| site.answer.clone()).collect(),
            _ if !choice.cards.is_empty() => choice.cards.iter().map(|card| card.number.to_string()).collect(),
            (None, Command::Play(_), Some(_)) => Vec::new(),
            _ if choice.is_minor => Vec::new(),
            _ => vec![choice.answer.clone()],
        });
        answers.collect()
    }
}
