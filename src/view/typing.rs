//! What people type, turned into commands. Nothing here changes a game, and an error says why and what to type.

use super::decision::{Command, Decision, SiteList};
use super::language::{Language, say};
use super::prompt::{COMMANDS, Prompt};
use super::text::{quote, sentences};
use crate::engine::Face;
use crate::engine::game::Move;
use crate::engine::names::{self, fold};

/// The longest answer, in bytes.
pub const MAX_LINE: usize = 4096;

/// A number from 1 to `most`.
pub fn number(language: Language, typed: &str, most: usize) -> Result<usize, String> {
    let number = fold(typed).parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| say!(language, typing_number, most))
}

/// The meaning of the word that `typed` begins, among words with different first letters. Enter alone is the first.
pub fn one_of<T: Copy>(language: Language, typed: &str, words: &[(&str, T)]) -> Result<T, String> {
    let meaning = words.iter().find(|(word, _)| word.starts_with(&fold(typed))).map(|(_, meaning)| *meaning);
    meaning.ok_or_else(|| say!(language, typing_not_among, words = language.or(words.iter().map(|(word, _)| word))))
}

pub fn is_quit(typed: &str) -> bool {
    COMMANDS.iter().any(|(word, command)| *command == Command::Quit && *word == fold(typed))
}

/// `3 4`, `3,4` or `3+4`, with any spaces.
pub fn face_list(typed: &str) -> Option<Vec<Face>> {
    let typed = fold(typed);
    let pieces = typed.split([',', '+']).flat_map(|piece| piece.trim().split(' '));
    pieces.map(|piece| Face::new(piece.parse().ok()?)).collect()
}

/// Reads an answer where only a whole move will do. A blank is none, since it could spend money unseen.
pub fn read_move(language: Language, decision: &Decision, typed: &str) -> Result<Move, String> {
    let prompt = Prompt { decision: decision.clone(), ..Prompt::default() };
    let not_a_move = || {
        let options = language.or(decision.options().into_iter().map(quote));
        say!(language, typing_not_a_move, typed = quote(typed), options)
    };
    let text = fold(typed);
    let first = text.split(' ').next().unwrap_or_default();
    let is_known = decision.open_list().is_some() || prompt.words().iter().any(|(word, _)| word.starts_with(first));
    if typed.len() > MAX_LINE || text.is_empty() || !is_known || COMMANDS.iter().any(|(word, _)| *word == text) {
        return Err(not_a_move());
    }
    match read(language, &prompt, typed)? {
        Command::Play(made) => Ok(made),
        Command::ListSites(word) => Err(site_needed(language, &prompt, word)),
        _ => Err(not_a_move()),
    }
}

/// For where the list behind `word` cannot be shown.
pub fn site_needed(language: Language, prompt: &Prompt, word: &str) -> String {
    let sites = language.or(prompt.decision.lists().flat_map(|list| &list.sites).map(|site| &site.name));
    say!(language, typing_site_needed, word, sites)
}

/// A move that this gives may still be illegal, for a reason that the session will give.
pub fn read(language: Language, prompt: &Prompt, typed: &str) -> Result<Command, String> {
    let (reader, decision, text) = (Reader { language, prompt }, &prompt.decision, fold(typed));
    let is_word = text.starts_with(|first: char| first.is_alphabetic() || first == '?');
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    // Two sites may differ by less than folding keeps.
    let spelt = names::fold_strictly(typed);
    let command = match (decision.default_answer(), prompt.dice, decision.open_list()) {
        (Some((usual, _)), ..) if text.is_empty() => usual,
        (_, Some(dice), _) if !is_word => reader.faces(&text, dice)?,
        _ if prompt.is_numbered && !is_word => {
            decision.choices[number(language, &text, decision.choices.len())? - 1].command.clone()
        }
        (.., Some(list)) if reader.names_a_site(&text, list) => reader.site(&spelt, list)?,
        _ => match (reader.word(first)?, rest, prompt.dice) {
            ((_, command), "", _) => command,
            ((_, Command::Play(made)), faces, Some(dice)) if made == dice.0 => reader.faces(faces, dice)?,
            ((word, command), site, _) => {
                let choice = decision.choices.iter().find(|choice| choice.command == command);
                let list = choice.and_then(|choice| choice.sites.as_ref());
                let site = spelt.split_once(' ').map_or(site, |(_, site)| site);
                reader.site(site, list.ok_or_else(|| reader.unknown(&text, Some(word)))?)?
            }
        },
    };
    let barred =
        decision.choices.iter().find(|choice| choice.command == command).and_then(|choice| choice.barred.clone());
    barred.map_or(Ok(command), Err)
}

/// Its methods take folded text.
struct Reader<'a> {
    language: Language,
    prompt: &'a Prompt,
}

impl Reader<'_> {
    fn faces(&self, text: &str, (made, count): (Move, usize)) -> Result<Command, String> {
        let faces = face_list(text).filter(|faces| faces.len() == count);
        faces.map(|faces| Command::PlayWith(made, faces)).ok_or_else(|| say!(self.language, typing_faces, count))
    }

    fn words_beginning(&self, text: &str) -> Vec<(&'static str, Command)> {
        self.prompt.words().into_iter().filter(|(word, _)| word.starts_with(text)).collect()
    }

    /// Why a word that is an answer elsewhere is none here.
    fn misplaced(&self, text: &str) -> Option<String> {
        let misplaced = self.prompt.decision.misplaced.iter().find(|(shortcuts, _)| shortcuts.words.contains(&text));
        let is_command = text == "continue" || COMMANDS.iter().any(|(word, _)| *word == text);
        let not_now = || is_command.then(|| say!(self.language, typing_not_now, word = text, help = "help"));
        misplaced.map(|(_, why)| why.clone()).or_else(not_now)
    }

    /// The word that `text` spells or begins.
    fn word(&self, text: &str) -> Result<(&'static str, Command), String> {
        let matching = self.words_beginning(text);
        if let Some(exact) = matching.iter().find(|(word, _)| *word == text) {
            return Ok(exact.clone());
        }
        self.misplaced(text).map_or(Ok(()), Err)?;
        let sites = self.prompt.decision.open_list().map(|list| sites_beginning(list, text)).unwrap_or_default();
        match (&matching[..], &sites[..]) {
            ([], _) => Err(self.unknown(text, names::nearest(text, self.prompt.words().iter().map(|word| word.0)))),
            // A slip of the finger must not leave, undo or end a game.
            ([(word, Command::Undo | Command::Finish | Command::Quit)], []) => {
                Err(say!(self.language, typing_in_full, word))
            }
            ([only], []) => Ok(only.clone()),
            _ => Err(self.ambiguous(text, matching.iter().map(|word| word.0).chain(sites.iter().map(|site| site.0)))),
        }
    }

    /// Where a site alone is an answer: a full command word wins over a site, and a full site over part of a command.
    fn names_a_site(&self, text: &str, list: &SiteList) -> bool {
        let (words, first) = (self.prompt.words(), text.split(' ').next().unwrap_or_default());
        let is_word = |text| words.iter().any(|(word, _)| *word == text);
        if is_word(text) || self.misplaced(text).is_some() {
            return false;
        }
        let begins_a_site = !sites_beginning(list, text).is_empty();
        let is_command_slip =
            || names::nearest(first, words.iter().map(|word| word.0)).is_some() && nearest_site(list, text).is_none();
        site_named(list, text).is_some()
            || (self.words_beginning(first).is_empty() && (begins_a_site || !is_command_slip()))
            || (first != text && !is_word(first) && begins_a_site)
    }

    /// The site with this name, number, or unique beginning among those listed.
    fn site(&self, spelt: &str, list: &SiteList) -> Result<Command, String> {
        let text = &fold(spelt);
        let made = match (site_named(list, spelt), &sites_beginning(list, text)[..]) {
            (Some(made), _) => made,
            _ if text.chars().all(|character| character.is_ascii_digit()) => {
                list.sites[number(self.language, text, list.sites.len())? - 1].made
            }
            (_, [(_, only)]) => *only,
            (_, []) => {
                let sites = self.language.or(list.sites.iter().map(|site| &site.name));
                let advice = self.did_you_mean(nearest_site(list, text), say!(self.language, typing_sites, sites));
                return Err(sentences([Some(say!(self.language, typing_no_site, typed = quote(text))), Some(advice)]));
            }
            (_, several) => return Err(self.ambiguous(text, several.iter().map(|site| site.0))),
        };
        Ok(Command::Play(made))
    }

    fn unknown(&self, text: &str, nearest: Option<&str>) -> String {
        let advice = self.did_you_mean(nearest, say!(self.language, typing_try_help, help = "help"));
        sentences([Some(say!(self.language, typing_unknown, typed = quote(text))), Some(advice)])
    }

    fn did_you_mean(&self, nearest: Option<&str>, otherwise: String) -> String {
        nearest.map_or(otherwise, |nearest| say!(self.language, typing_did_you_mean, nearest))
    }

    fn ambiguous<'a>(&self, text: &str, candidates: impl Iterator<Item = &'a str>) -> String {
        say!(self.language, typing_ambiguous, typed = quote(text), candidates = self.language.or(candidates))
    }
}

/// Any site of the board, listed or not.
fn site_named(list: &SiteList, text: &str) -> Option<Move> {
    let others = list.others.iter().map(|(name, made)| (*made, name.as_str()));
    names::matching(text, list.sites.iter().map(|site| (site.made, site.name.as_str())).chain(others)).first().copied()
}

fn sites_beginning<'a>(list: &'a SiteList, text: &str) -> Vec<(&'a str, Move)> {
    let beginning = list.sites.iter().filter(|site| fold(&site.name).starts_with(text));
    beginning.map(|site| (site.name.as_str(), site.made)).collect()
}

fn nearest_site<'a>(list: &'a SiteList, text: &str) -> Option<&'a str> {
    names::nearest(text, list.sites.iter().map(|site| site.name.as_str()))
}
