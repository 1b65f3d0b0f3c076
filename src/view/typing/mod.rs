//! What people type, turned into commands. Nothing here changes a game, and an error says why and what to type.

pub mod forms;
pub mod words;

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use crate::engine::game::Move;
use crate::engine::names::{self, fold};
use crate::engine::{Correction, Face, Seat, Side, Spelling, Terms};
use crate::play::session::Refusal;
use crate::view::conversation::decision::{Choice, Command, Decision};
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::{COMMANDS, Prompt};
use crate::view::conversation::site_list::SiteList;
use crate::view::game::GameView;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{loose, quote, sentences};
use forms::amount;

/// The longest answer, in bytes.
pub const MAX_LINE: usize = 4096;

/// A number from 1 to `most`.
pub fn number(language: Language, typed: &str, most: usize) -> Result<usize, String> {
    let number = words::digits(language, typed).unwrap_or_else(|| fold(typed)).parse().ok();
    let number = number.filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| say!(language, typing_number, most))
}

/// The meaning of the word that `typed` begins, among words with different first letters. Enter alone is the first.
pub fn one_of<T: Copy>(language: Language, typed: &str, words: &[(&str, T)]) -> Result<T, String> {
    let text = fold(&words::in_english(language, typed));
    let meaning = words.iter().find(|(word, _)| word.starts_with(&text)).map(|(_, meaning)| *meaning);
    let words = words.iter().map(|(word, _)| words::local(language, word));
    meaning.ok_or_else(|| say!(language, typing_not_among, words = language.or(words)))
}

/// Whether it is Enter alone, or the words that say what Enter does.
pub fn is_usual(typed: &str, usual: &str) -> bool {
    [String::new(), loose(usual)].contains(&loose(typed))
}

pub fn is_quit(language: Language, typed: &str) -> bool {
    let text = fold(&words::in_english(language, typed));
    COMMANDS.iter().any(|(word, command)| *command == Command::Quit && *word == text)
}

/// `3 4`, `3,4` or `3+4`, with any spaces.
pub fn face_list(typed: &str) -> Option<Vec<Face>> {
    let typed = fold(typed);
    let pieces = typed.split([',', '+']).flat_map(|piece| piece.trim().split(' '));
    pieces.map(|piece| Face::new(piece.parse().ok()?)).collect()
}

/// Reads an answer where only a whole, legal move will do. A blank is none, since it could spend money unseen.
pub fn legal_move(game: GameView, typed: &str) -> Result<Move, String> {
    let language = game.language;
    let decision = &game.decision().ok_or_else(|| say!(language, move_not_now))?;
    let prompt = Prompt { decision: decision.clone(), ..Prompt::default() };
    let not_a_move = || {
        let options = language.or(decision.options().into_iter().map(|option| quote(&words::local(language, &option))));
        say!(language, typing_not_a_move, typed = quote(typed), options)
    };
    let text = fold(&in_english(language, decision, typed));
    let first = text.split(' ').next().unwrap_or_default();
    let is_known = decision.open_list().is_some()
        || decision.amounts().is_some()
        || decision.cards().next().is_some()
        || labelled(decision, typed).is_some()
        || prompt.words().iter().any(|(word, _)| word.starts_with(first));
    if typed.len() > MAX_LINE || text.is_empty() || !is_known || COMMANDS.iter().any(|(word, _)| *word == text) {
        return Err(not_a_move());
    }
    match read(language, &prompt, typed)? {
        Command::Play(made) => checked(game, made),
        Command::Spelt(spelling) => checked(game, game.session.game().read(&spelling).ok_or_else(not_a_move)?),
        command => Err(unfinished(language, &prompt, &command).unwrap_or_else(not_a_move)),
    }
}

/// The move, or why it is not legal.
pub fn checked(game: GameView, made: Move) -> Result<Move, String> {
    game.session.game().check(made).map(|()| made).map_err(|why| game.refusal(&Refusal::Illegal(why)))
}

/// What is missing from a command that would open a further question, for where none can be asked.
pub fn unfinished(language: Language, prompt: &Prompt, command: &Command) -> Option<String> {
    let lists = prompt.decision.lists();
    match command {
        Command::Open(Open::Sites { verb }) if lists.clone().all(|list| list.is_brief) => {
            let sites = language.or(lists.flat_map(SiteList::rows).map(|site| &site.name));
            Some(say!(language, typing_site_needed, word = words::local(language, verb), sites))
        }
        Command::Open(Open::Sites { .. }) => {
            let moves = language.or(lists.flat_map(SiteList::legal_moves).map(|site| quote(&site.typed)));
            Some(say!(language, typing_move_needed, moves))
        }
        Command::Open(Open::Form { word, .. }) if word == Open::CARD => Some(say!(language, cards_number_needed)),
        Command::Open(Open::Form { .. }) => Some(say!(language, typing_amount, word = words::local(language, "bid"))),
        Command::Compose(_) => Some(say!(language, typing_terms, example = example_terms())),
        Command::Fill(word) => Some(malformed_correction(language, word)),
        _ => None,
    }
}

fn malformed_correction(language: Language, word: &str) -> String {
    let example = match word {
        Correction::PLACE => r#"{"player": 1, "square": 10}"#,
        Correction::TRANSFER => r#"{"from": 0, "to": null, "amount": 500}"#,
        Correction::DEED => r#"{"square": 10, "to": 1}"#,
        _ => r#"{"winner": 1, "amount": 500}"#,
    };
    say!(language, bank_malformed, word, example = format!("{word} {example}"))
}

/// The object that a program writes after a word, in the line as it was `typed`.
fn object<T: DeserializeOwned>(typed: &str) -> Option<T> {
    serde_json::from_str(names::trim(&typed[typed.find('{')?..])).ok()
}

fn example_terms() -> String {
    let side = |sites: &[&str], cash| Side { sites: sites.iter().map(|&site| site.into()).collect(), cash };
    format!("offer {}", Terms { to: 1, give: side(&["Agra"], 500), take: side(&["Delhi"], 0) })
}

/// A site's whole name is left as it is, even if part of it is a word for a move.
fn in_english<'t>(language: Language, decision: &Decision, typed: &'t str) -> Cow<'t, str> {
    let names_a_site = |text| decision.lists().any(|list| site_named(list, text).is_some());
    let is_spelt_out = || decision.options().into_iter().any(|option| fold(&option) == fold(typed));
    match words::in_english(language, typed) {
        Cow::Owned(english) if english.contains(' ') && (names_a_site(typed) || is_spelt_out()) => typed.into(),
        english => english,
    }
}

/// The choice whose button says this, unless a site that may be given alone is called so.
fn labelled<'a>(decision: &'a Decision, typed: &str) -> Option<&'a Choice> {
    let (text, is_site) = (loose(typed), || decision.open_list().is_some_and(|list| site_named(list, typed).is_some()));
    decision.choices.iter().find(|choice| loose(&choice.label) == text && !is_site())
}

/// A move that this gives may still be illegal.
pub fn read(language: Language, prompt: &Prompt, typed: &str) -> Result<Command, String> {
    let command = match (labelled(&prompt.decision, typed), &prompt.form) {
        (Some(choice), _) => choice.command.clone(),
        (_, Some(_)) if is_quit(language, typed) => Command::Quit,
        (_, Some(_)) => forms::read(language, prompt, typed)?,
        _ => Reader { language, prompt, typed }.command()?,
    };
    let choice = prompt.decision.choices.iter().find(|choice| choice.command == command);
    choice.and_then(|choice| choice.barred.clone()).map_or(Ok(command), Err)
}

/// Its methods take folded text, in English.
struct Reader<'a> {
    language: Language,
    prompt: &'a Prompt,
    /// As it was, for an error to quote.
    typed: &'a str,
}

impl Reader<'_> {
    fn command(&self) -> Result<Command, String> {
        let (language, prompt, decision) = (self.language, self.prompt, &self.prompt.decision);
        let english = in_english(language, decision, self.typed);
        let is_taken = || {
            prompt.words().iter().any(|(word, _)| *word == english)
                || decision.lists().any(|list| site_named(list, self.typed).is_some())
        };
        let typed = &*words::digits(language, self.typed).filter(|_| !is_taken()).map_or(english, Cow::Owned);
        // Two sites may differ by less than folding keeps.
        let (text, spelt) = (fold(typed), names::fold_strictly(typed));
        let is_word = text.starts_with(|first: char| first.is_alphabetic() || first == '?');
        let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
        match (decision.default_answer(), prompt.dice, decision.open_list()) {
            (Some((usual, _)), ..) if text.is_empty() => Ok(usual),
            _ if decision.cards().next().is_some() && !self.is_about_the_game(&text, first) => self.card(&text),
            // A move of two words.
            _ if text.contains(' ') && self.is_a_move(&text) => Ok(self.word(&text)?.1),
            (_, Some(dice), _) if !is_word => self.faces(&text, dice),
            _ if prompt.is_numbered && !is_word => {
                Ok(decision.choices[number(language, &text, prompt.numbered().count())? - 1].command.clone())
            }
            (.., Some(list)) if self.names_a_site(&text, list) => self.site_alone(&spelt, list),
            _ if decision.amounts().is_some() && (!is_word || amount(&text).is_some()) => self.amount(&text, "bid"),
            _ => match (self.word(first)?, rest, prompt.dice) {
                ((_, command), "", _) => Ok(command),
                ((_, Command::Play(made)), faces, Some(dice)) if made == dice.0 => self.faces(faces, dice),
                ((_, Command::Fill(word)), ..) => {
                    let correction = object::<Correction>(typed).filter(|correction| correction.verb() == word);
                    let correction = correction.ok_or_else(|| malformed_correction(language, word))?;
                    Ok(Command::Spelt(correction.into()))
                }
                ((_, Command::Compose(_)), terms, _) if terms.starts_with('{') => self.offer(typed),
                ((_, Command::Compose(_)), words, _) => Ok(Command::Compose(words.to_owned())),
                ((_, Command::Open(Open::Sites { verb })), site, _) => {
                    self.verb_and_site(&verb, spelt.split_once(' ').map_or(site, |(_, site)| site))
                }
                ((word, _), sum, _)
                    if decision.choices.iter().any(|choice| choice.amounts.is_some() && choice.answer == word) =>
                {
                    self.amount(sum, word)
                }
                ((_, command @ Command::Play(_)), site, _) if self.is_subject(site) => Ok(command),
                ((word, _), ..) => Err(self.unknown(Some(&self.in_kind(word)))),
            },
        }
    }

    /// Whether it is the name of a move that names nothing, be that an answer now or not.
    fn is_a_move(&self, text: &str) -> bool {
        let is_open = matches!(self.words_beginning(text)[..], [(_, Command::Play(_))]);
        let names_site =
            self.prompt.decision.lists().any(|list| list.verb(text.split(' ').next().unwrap_or(text)).is_some());
        is_open || (self.misplaced(text).is_some() && !names_site)
    }

    /// Where a card is asked for: whether it is a command in full, or a correction, rather than words on a card.
    fn is_about_the_game(&self, text: &str, first: &str) -> bool {
        let is_meant = |(word, command): &(&str, Command)| {
            *word == text || (*word == first && matches!(command, Command::Fill(_)) && text.contains('{'))
        };
        self.prompt.words().iter().any(is_meant)
    }

    /// Its number, or any words of its text that no other card has.
    fn card(&self, text: &str) -> Result<Command, String> {
        let field = self.prompt.card_field(self.language).ok_or_else(|| self.unknown(None))?;
        let after_word = text.strip_prefix(Open::CARD).map(str::trim);
        let number = field.read(self.language, self.typed).or_else(|why| {
            after_word.map_or_else(|| Err(self.misplaced(text).unwrap_or(why)), |rest| field.read(self.language, rest))
        })?;
        let card = self.prompt.decision.cards().find(|card| card.number.to_string() == number);
        card.map(|card| Command::Play(card.made)).ok_or_else(|| self.unknown(None))
    }

    /// Whether it names the square that the question is about.
    fn is_subject(&self, text: &str) -> bool {
        Spellings::find(text, self.prompt.decision.subject.iter().map(|spellings| ((), spellings))).is_some()
    }

    /// An English word for someone who typed in Latin letters, and else the reader's own.
    fn in_kind(&self, word: &str) -> String {
        if self.typed.is_ascii() { word.to_owned() } else { words::local(self.language, word) }
    }

    fn faces(&self, text: &str, (made, count): (Move, usize)) -> Result<Command, String> {
        let faces = face_list(words::digits(self.language, text).as_deref().unwrap_or(text));
        let faces = faces.filter(|faces| faces.len() == count);
        faces.map(|faces| Command::PlayWith(made, faces)).ok_or_else(|| say!(self.language, typing_faces, count))
    }

    /// The sum that follows `word`.
    fn amount(&self, text: &str, word: &str) -> Result<Command, String> {
        let made = self.prompt.decision.amounts().zip(amount(text)).map(|(amounts, sum)| (amounts.made)(sum));
        made.map(Command::Play)
            .ok_or_else(|| say!(self.language, typing_amount, word = words::local(self.language, word)))
    }

    /// As a program writes it, in the line as it was `typed`.
    fn offer(&self, typed: &str) -> Result<Command, String> {
        let malformed = || say!(self.language, typing_terms, example = example_terms());
        let Terms { to, give, take } = object(typed).ok_or_else(malformed)?;
        Seat::new(to).ok_or_else(|| say!(self.language, offer_no_partner))?;
        let terms = Terms { to, give: self.as_spelt(give)?, take: self.as_spelt(take)? };
        Ok(Command::Spelt(Spelling { terms: Some(terms), .."offer".into() }))
    }

    /// With its sites named and ordered as the edition has them.
    fn as_spelt(&self, side: Side) -> Result<Side, String> {
        let (language, known, mut named) = (self.language, &self.prompt.decision.site_names, BTreeSet::new());
        for name in &side.sites {
            match names::matching(name, known.iter().map(String::as_str).enumerate())[..] {
                [site] if named.insert(site) => {}
                [_] => return Err(say!(language, offer_site_twice, typed = quote(name))),
                _ => {
                    let nearest = names::nearest(name, known.iter().map(String::as_str));
                    let advice = nearest.map(|nearest| say!(language, typing_did_you_mean, nearest));
                    return Err(sentences([Some(say!(language, offer_no_such_site, typed = quote(name))), advice]));
                }
            }
        }
        Ok(Side { sites: named.into_iter().map(|site| known[site].clone()).collect(), ..side })
    }

    fn words_beginning(&self, text: &str) -> Vec<(&'static str, Command)> {
        self.prompt.words().into_iter().filter(|(word, _)| word.starts_with(text)).collect()
    }

    /// Why a word that is an answer elsewhere is none here.
    fn misplaced(&self, text: &str) -> Option<String> {
        let misplaced = self.prompt.decision.misplaced.iter().find(|(shortcuts, _)| shortcuts.words.contains(&text));
        let is_command = text == "continue" || COMMANDS.iter().any(|(word, _)| *word == text);
        let not_now = || {
            let (word, help) = (words::local(self.language, text), words::bilingual(self.language, "help"));
            is_command.then(|| say!(self.language, typing_not_now, word, help))
        };
        misplaced.map(|(_, why)| why.clone()).or_else(not_now)
    }

    /// The word that `text` spells or begins.
    fn word(&self, text: &str) -> Result<(&'static str, Command), String> {
        let mut matching = self.words_beginning(text);
        // The word for a form gives way, so that "t" still throws.
        let opens_form = |(_, command): &(&str, Command)| matches!(command, Command::Fill(_) | Command::Compose(_));
        if !matching.iter().all(opens_form) {
            matching.retain(|word| !opens_form(word));
        }
        if let Some(exact) = matching.iter().find(|(word, _)| *word == text) {
            return Ok(exact.clone());
        }
        self.misplaced(text).map_or(Ok(()), Err)?;
        let sites = self.prompt.decision.open_list().map(|list| sites_beginning(list, text)).unwrap_or_default();
        match (&matching[..], &sites[..]) {
            ([], _) => {
                let known = self.prompt.spellings(self.language);
                Err(self.unknown(names::nearest(text, known.iter().map(String::as_str))))
            }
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

    /// A site with no word before it, which takes the move that the list was opened for, or else its only one.
    fn site_alone(&self, spelt: &str, list: &SiteList) -> Result<Command, String> {
        let (square, opener) = (self.site(spelt, list)?, self.prompt.verb().and_then(|word| list.verb(word)));
        let moves = list.rows().filter(|row| row.square == square).flat_map(|row| &row.moves);
        let is_meant = |answer: &str| opener.is_none_or(|verb| answer.starts_with(verb.words));
        let meant: Vec<_> = moves.filter(|site| site.barred.is_none() && is_meant(&site.answer)).collect();
        match &meant[..] {
            [only] => Ok(Command::Play(only.made)),
            // The game will say why it cannot be made.
            [] => Ok(Command::Play(opener.unwrap_or(&list.verbs[0]).moves[square as usize])),
            several => {
                let moves = self.language.or(several.iter().map(|site| quote(&site.typed)));
                Err(say!(self.language, typing_move_needed, moves))
            }
        }
    }

    /// What follows `word`: the rest of a longer verb, if there is one, and a site.
    fn verb_and_site(&self, word: &str, rest: &str) -> Result<Command, String> {
        let list = self.prompt.decision.lists().next().ok_or_else(|| self.unknown(None))?;
        let (second, site) = rest.split_once(' ').unwrap_or((rest, ""));
        let longer = format!("{word} {second}");
        let is_site = site_named(list, rest).is_some() || !sites_beginning(list, &fold(rest)).is_empty();
        self.misplaced(&longer).filter(|_| !is_site).map_or(Ok(()), Err)?;
        match list.verb(&longer).zip(Some(site)).or(list.verb(word).zip(Some(rest))) {
            Some((verb, "")) => Ok(Command::list_sites(verb.words)),
            Some((verb, site)) => Ok(Command::Play(verb.moves[self.site(site, list)? as usize])),
            None => self.site_alone(rest, list),
        }
    }

    /// The square of the site with this name, number, or unique beginning among those listed.
    fn site(&self, spelt: &str, list: &SiteList) -> Result<u32, String> {
        let text = &words::digits(self.language, spelt).unwrap_or_else(|| fold(spelt));
        match (site_named(list, spelt), &sites_beginning(list, text)[..]) {
            (Some(square), _) => Ok(square),
            _ if text.chars().all(|character| character.is_ascii_digit()) => {
                let squares: Vec<_> = list.rows().map(|site| site.square).collect();
                Ok(squares[number(self.language, text, squares.len())? - 1])
            }
            (_, [(_, only)]) => Ok(*only),
            (_, []) => {
                let sites = self.language.or(list.rows().map(|site| &site.name));
                let advice = self.did_you_mean(nearest_site(list, text), say!(self.language, typing_sites, sites));
                Err(sentences([Some(say!(self.language, typing_no_site, typed = quote(text))), Some(advice)]))
            }
            (_, several) => Err(self.ambiguous(text, several.iter().map(|site| site.0))),
        }
    }

    fn unknown(&self, nearest: Option<&str>) -> String {
        let help = words::bilingual(self.language, "help");
        let advice = self.did_you_mean(nearest, say!(self.language, typing_try_help, help));
        sentences([Some(say!(self.language, typing_unknown, typed = quote(names::trim(self.typed)))), Some(advice)])
    }

    fn did_you_mean(&self, nearest: Option<&str>, otherwise: String) -> String {
        nearest.map_or(otherwise, |nearest| say!(self.language, typing_did_you_mean, nearest))
    }

    fn ambiguous<'a>(&self, text: &str, candidates: impl Iterator<Item = &'a str>) -> String {
        say!(self.language, typing_ambiguous, typed = quote(text), candidates = self.language.or(candidates))
    }
}

/// Any site of the board, listed or not.
fn site_named(list: &SiteList, text: &str) -> Option<u32> {
    let others = list.others.iter().map(|(square, spellings)| (*square, spellings));
    Spellings::find(text, list.rows().map(|site| (site.square, &site.spellings)).chain(others))
}

fn sites_beginning<'a>(list: &'a SiteList, text: &str) -> Vec<(&'a str, u32)> {
    let beginning = list.rows().filter(|site| site.spellings.begin_with(text));
    beginning.map(|site| (site.name.as_str(), site.square)).collect()
}

fn nearest_site<'a>(list: &'a SiteList, text: &str) -> Option<&'a str> {
    names::nearest(text, list.rows().flat_map(|site| site.spellings.all()))
}
