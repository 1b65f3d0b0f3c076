//! The command words, and where each applies.

use super::{Misread, Prompt};
use crate::names::{self, fold};
use crate::rules::business::{Choice, Question};

/// A command that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Show,
    Board,
    Log,
    Rules,
    Help,
    Hint,
}

impl Look {
    pub fn key(self) -> &'static str {
        spelling(Word::Look(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// Any but a sale.
    Move(Choice),
    Sell,
    Continue,
    Look(Look),
    Undo,
    Finish,
    Quit,
}

/// A word's first spelling is its proper one.
pub(super) const VOCABULARY: [(&str, Word); 23] = [
    ("throw", Word::Move(Choice::Throw)),
    ("roll", Word::Move(Choice::Throw)),
    ("buy", Word::Move(Choice::Buy)),
    ("yes", Word::Move(Choice::Buy)),
    ("decline", Word::Move(Choice::Decline)),
    ("no", Word::Move(Choice::Decline)),
    ("build", Word::Move(Choice::Build)),
    ("yes", Word::Move(Choice::Build)),
    ("skip", Word::Move(Choice::Skip)),
    ("no", Word::Move(Choice::Skip)),
    ("sell", Word::Sell),
    ("mortgage", Word::Sell),
    ("continue", Word::Continue),
    ("show", Word::Look(Look::Show)),
    ("board", Word::Look(Look::Board)),
    ("log", Word::Look(Look::Log)),
    ("rules", Word::Look(Look::Rules)),
    ("help", Word::Look(Look::Help)),
    ("?", Word::Look(Look::Help)),
    ("hint", Word::Look(Look::Hint)),
    ("undo", Word::Undo),
    ("finish", Word::Finish),
    ("quit", Word::Quit),
];

impl Word {
    fn applies_at(self, prompt: Prompt) -> bool {
        match (self, prompt) {
            (Self::Undo | Self::Quit | Self::Look(Look::Help | Look::Rules), _) => true,
            (_, Prompt::Menu) | (Self::Finish | Self::Look(Look::Hint), Prompt::Afterwards) => false,
            (Self::Finish | Self::Look(_), _)
            | (Self::Continue, Prompt::Round)
            | (Self::Sell, Prompt::Move(_) | Prompt::WhichSite)
            | (Self::Move(Choice::Throw), Prompt::Move(Question::Throw))
            | (Self::Move(Choice::Buy | Choice::Decline), Prompt::Move(Question::Buy(_)))
            | (Self::Move(Choice::Build | Choice::Skip), Prompt::Move(Question::Build(_))) => true,
            _ => false,
        }
    }

    /// A slip of the finger must not leave, undo or end a game.
    fn is_typed_in_full(self) -> bool {
        matches!(self, Self::Undo | Self::Finish | Self::Quit)
    }
}

pub(super) fn spelling(word: Word) -> &'static str {
    VOCABULARY.iter().find(|(_, known)| *known == word).map_or("sell", |(spelling, _)| spelling)
}

/// Every spelling that `prompt` takes.
pub fn words_at(prompt: Prompt) -> Vec<(&'static str, Word)> {
    VOCABULARY.into_iter().filter(|(_, word)| word.applies_at(prompt)).collect()
}

pub(super) fn words_matching(beginning: &str, prompt: Prompt) -> Vec<(&'static str, Word)> {
    words_at(prompt).into_iter().filter(|(spelling, _)| spelling.starts_with(beginning)).collect()
}

/// The word that folded `text` spells or begins. `rivals` are other answers that it might begin.
pub(super) fn find(text: &str, prompt: Prompt, rivals: &[&str]) -> Result<Word, Misread> {
    let matching = words_matching(text, prompt);
    if let Some((_, word)) = matching.iter().find(|(spelling, _)| *spelling == text) {
        return Ok(*word);
    }
    if let Some((spelling, _)) = VOCABULARY.iter().find(|(spelling, _)| *spelling == text) {
        return Err(Misread::NotNow(spelling));
    }
    let rivals: Vec<&str> = rivals.iter().copied().filter(|rival| fold(rival).starts_with(text)).collect();
    match (&matching[..], &rivals[..]) {
        ([], _) => {
            let nearest = names::nearest(text, words_at(prompt).into_iter().map(|(spelling, _)| spelling));
            Err(Misread::Unknown { typed: text.to_owned(), nearest: nearest.map(String::from) })
        }
        ([(spelling, word)], []) if word.is_typed_in_full() => Err(Misread::TypeInFull(spelling)),
        ([(_, word)], []) => Ok(*word),
        _ => {
            let candidates = matching.iter().map(|(spelling, _)| *spelling).chain(rivals).map(String::from).collect();
            Err(Misread::Ambiguous { typed: text.to_owned(), candidates })
        }
    }
}
