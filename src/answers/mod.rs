//! What people type, turned into commands. Nothing here changes a game.

mod vocabulary;

pub use vocabulary::{Look, Word, words_at};

use crate::edition::{BadValue, Expected};
use crate::names::{self, BadText, fold};
use crate::rules::Face;
use crate::rules::business::{Choice, Illegal, Position, Question};
use crate::session::{Game, Session};
use vocabulary::{VOCABULARY, words_matching};

/// The longest answer, in bytes.
pub const MAX_LINE: usize = 4096;

/// Where in a game an answer is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Move(Question),
    /// Between two rounds of Business.
    Round,
    /// For the faces of real dice.
    Dice,
    /// After `sell` alone.
    WhichSite,
    /// Race's menu.
    Menu,
    /// After the end of Business, where a slip can still be undone.
    Afterwards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A legal move. With real dice, a throw still needs its faces.
    Choose(Choice),
    Faces(Vec<Face>),
    SellWhich,
    /// Goes on to the next round, or backs out of the list of sites.
    Continue,
    Menu(MenuItem),
    Look(Look),
    Undo,
    Finish,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    NewGame,
    PlayRound,
    Statistics,
    Instructions,
    Exit,
}

impl MenuItem {
    /// Numbered from 1.
    pub const ALL: [Self; 5] = [Self::NewGame, Self::PlayRound, Self::Statistics, Self::Instructions, Self::Exit];
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    NotText,
    TooLong,
    Unknown {
        typed: String,
        nearest: Option<String>,
    },
    Ambiguous {
        typed: String,
        candidates: Vec<String>,
    },
    TypeInFull(&'static str),
    /// A word of the game that does not answer this prompt.
    NotNow(&'static str),
    UnknownSite {
        typed: String,
        nearest: Option<String>,
    },
    NotAmong(Vec<String>),
    NothingToSell,
    SiteNeeded,
    /// Not a number from 1 to this.
    Number {
        most: usize,
    },
    Faces {
        needed: usize,
    },
    Name(BadText),
    Value(Expected, BadValue),
    Illegal(Illegal),
}

/// A number from 1 to `most`.
pub fn number(typed: &str, most: usize) -> Result<usize, Misread> {
    fold(typed).parse().ok().filter(|number| (1..=most).contains(number)).ok_or(Misread::Number { most })
}

/// The meaning of the word that `typed` begins, among words with different first letters. Enter alone is the first.
pub fn one_of<T: Copy>(typed: &str, words: &[(&str, T)]) -> Result<T, Misread> {
    let typed = fold(typed);
    let meaning = words.iter().find(|(word, _)| word.starts_with(&typed)).map(|(_, meaning)| *meaning);
    meaning.ok_or_else(|| Misread::NotAmong(words.iter().map(|(word, _)| (*word).to_owned()).collect()))
}

pub fn is_quit(typed: &str) -> bool {
    fold(typed) == vocabulary::spelling(Word::Quit)
}

/// `3 4`, `3,4` or `3+4`, with any spaces.
pub fn face_list(typed: &str) -> Option<Vec<Face>> {
    let typed = fold(typed);
    let pieces = typed.split([',', '+']).flat_map(|piece| piece.trim().split(' '));
    pieces.map(|piece| Face::new(piece.parse().ok()?)).collect()
}

/// The faces of one throw.
pub fn faces(typed: &str, needed: usize) -> Result<Vec<Face>, Misread> {
    face_list(typed).filter(|faces| faces.len() == needed).ok_or(Misread::Faces { needed })
}

/// The sites that can be sold now, in the order in which they are numbered.
pub fn sellable(game: &Game) -> Vec<Position> {
    let sales =
        game.choices().into_iter().map(|choice| if let Choice::Sell(site) = choice { Some(site) } else { None });
    sales.flatten().collect()
}

/// A move spelled in full, as `options` lists it.
pub fn spell(game: &Game, choice: Choice) -> String {
    match (choice, game.business()) {
        (Choice::Sell(site), Some(game)) => format!("sell {}", game.board.name(site)),
        _ => vocabulary::spelling(Word::Move(choice)).to_owned(),
    }
}

/// Reads an answer to Race's menu. Enter alone plays a round while a game is running.
pub fn menu(typed: &str, is_running: bool) -> Result<Command, Misread> {
    let text = fold(typed);
    if text.is_empty() && is_running {
        return Ok(Command::Menu(MenuItem::PlayRound));
    }
    if !text.starts_with(|first: char| first.is_alphabetic() || first == '?') {
        return number(&text, MenuItem::ALL.len()).map(|number| Command::Menu(MenuItem::ALL[number - 1]));
    }
    vocabulary::find(&text, Prompt::Menu, &[]).map(plain_command)
}

/// Reads an answer to any prompt of a game but the menu.
pub fn command(typed: &str, prompt: Prompt, session: &Session) -> Result<Command, Misread> {
    let (game, text) = (session.game(), fold(typed));
    let takes_faces = session.dice().real && matches!(prompt, Prompt::Dice | Prompt::Move(Question::Throw));
    let takes_site = matches!(prompt, Prompt::WhichSite | Prompt::Move(Question::Debt(_)));
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let command = match prompt {
        Prompt::Move(_) if text.is_empty() => session.default_choice().map_or(Command::Continue, Command::Choose),
        Prompt::Round | Prompt::WhichSite if text.is_empty() => Command::Continue,
        Prompt::Afterwards if text.is_empty() => Command::Quit,
        _ if takes_faces && !text.starts_with(|first: char| first.is_alphabetic() || first == '?') => {
            Command::Faces(faces(&text, game.dice_per_throw())?)
        }
        _ if takes_site && names_a_site(&text, prompt, game) => sale(&text, game)?,
        _ => {
            let sites = if takes_site { site_names(game, sellable(game)) } else { Vec::new() };
            let rivals: Vec<&str> = sites.iter().map(|(_, name)| *name).collect();
            match (vocabulary::find(first, prompt, &rivals)?, rest) {
                (Word::Sell, _) if sellable(game).is_empty() && rest.is_empty() => return Err(Misread::NothingToSell),
                (word, "") => plain_command(word),
                (Word::Sell, site) => sale(site, game)?,
                (Word::Move(Choice::Throw), rest) if takes_faces => Command::Faces(faces(rest, game.dice_per_throw())?),
                (word, _) => {
                    let nearest = Some(vocabulary::spelling(word).to_owned());
                    return Err(Misread::Unknown { typed: text, nearest });
                }
            }
        }
    };
    if let Command::Choose(choice) = command {
        game.check(choice).map_err(Misread::Illegal)?;
    }
    Ok(command)
}

fn plain_command(word: Word) -> Command {
    match word {
        Word::Move(choice) => Command::Choose(choice),
        Word::Sell => Command::SellWhich,
        Word::Continue => Command::Continue,
        Word::Look(look) => Command::Look(look),
        Word::Undo => Command::Undo,
        Word::Finish => Command::Finish,
        Word::Quit => Command::Quit,
    }
}

fn site_names(game: &Game, sites: Vec<Position>) -> Vec<(Position, &str)> {
    game.business().map_or(Vec::new(), |game| sites.into_iter().map(|site| (site, game.board.name(site))).collect())
}

fn all_site_names(game: &Game) -> Vec<(Position, &str)> {
    site_names(game, game.business().map_or(Vec::new(), |game| game.board.sites().collect()))
}

/// Where a site alone is an answer: a full command word wins over a site, and a full site over part of a command.
fn names_a_site(text: &str, prompt: Prompt, game: &Game) -> bool {
    if VOCABULARY.iter().any(|(spelling, _)| *spelling == text) {
        return false;
    }
    let first = text.split(' ').next().unwrap_or_default();
    let own = site_names(game, sellable(game));
    let is_command_slip = || {
        let spellings = words_at(prompt).into_iter().map(|(spelling, _)| spelling);
        names::nearest(first, spellings).is_some() && names::nearest(text, own.iter().map(|own| own.1)).is_none()
    };
    all_site_names(game).iter().any(|(_, name)| fold(name) == text)
        || (words_matching(first, prompt).is_empty()
            && (own.iter().any(|(_, name)| fold(name).starts_with(text)) || !is_command_slip()))
        || (first != text && first != "sell" && own.iter().any(|(_, name)| fold(name).starts_with(text)))
}

/// A sale of the site with this name, number, or unique beginning among those that can be sold.
fn sale(text: &str, game: &Game) -> Result<Command, Misread> {
    let (all, own) = (all_site_names(game), site_names(game, sellable(game)));
    let beginning: Vec<_> = own.iter().filter(|(_, name)| fold(name).starts_with(text)).collect();
    let site = match (all.iter().find(|(_, name)| fold(name) == text), &beginning[..]) {
        (Some((site, _)), _) => *site,
        _ if own.is_empty() => return Err(Misread::NothingToSell),
        _ if text.chars().all(|character| character.is_ascii_digit()) => own[number(text, own.len())? - 1].0,
        (_, [(site, _)]) => *site,
        (_, []) => {
            let nearest = names::nearest(text, own.iter().map(|(_, name)| *name)).map(String::from);
            return Err(Misread::UnknownSite { typed: text.to_owned(), nearest });
        }
        (_, several) => {
            let candidates = several.iter().map(|(_, name)| (*name).to_owned()).collect();
            return Err(Misread::Ambiguous { typed: text.to_owned(), candidates });
        }
    };
    Ok(Command::Choose(Choice::Sell(site)))
}
