//! What games, editions, players and rounds are called.

use super::language::{Language, say};
use super::local_names::LocalNames;
use super::text::{Line, Tone};
use crate::engine::edition::Edition;
use crate::engine::{Level, Seat};
use crate::play::player::{Player, numbered};
use crate::play::session::Session;
pub use crate::view::editions::about::game_name as game;
use crate::view::table::story::{Motion, Told};

/// "Business (Classic)".
pub fn edition(language: Language, edition: &Edition) -> String {
    say!(language, edition_title, game = game(language, edition.game()), edition = edition_name(language, edition))
}

/// "Classic".
pub fn edition_name(language: Language, edition: &Edition) -> &str {
    LocalNames::new(language, edition).edition_name()
}

pub fn player(language: Language, player: &Player) -> String {
    match *player {
        Player::Person(ref name) => name.clone(),
        Player::Bot { level, number } if language.is_on_page() => character(language, level, number),
        Player::Bot { level, number } => numbered(&bot(language, level).0, number),
        Player::Rival { number } => numbered(&say!(language, rival), number),
    }
}

/// A bot's own name, for where its face and its level are shown too.
fn character(language: Language, level: Level, number: Option<u32>) -> String {
    let names = say!(language, bot_names, level = level.key());
    let own = names.split(", ").nth(number.unwrap_or(1).saturating_sub(1) as usize);
    own.map_or_else(|| numbered(&bot(language, level).0, number), String::from)
}

/// A person who gives no name is called after an animal, one for each seat.
pub fn nickname(language: Language, seat: Seat) -> Player {
    Player::Person(say!(language, nickname, number = seat.index() + 1))
}

/// A bot's name, and how it plays.
pub fn bot(language: Language, level: Level) -> (String, String) {
    match level {
        Level::Easy => (say!(language, bot_easy), say!(language, bot_easy_plays)),
        Level::Miser => (say!(language, bot_miser), say!(language, bot_miser_plays)),
        Level::Normal => (say!(language, bot_normal), say!(language, bot_normal_plays)),
        Level::Hard => (say!(language, bot_hard), say!(language, bot_hard_plays)),
    }
}

/// "Asha (bankrupt)".
pub fn with_note(name: &str, note: Option<&str>) -> String {
    note.map_or_else(|| name.to_owned(), |note| format!("{name} ({note})"))
}

/// "Round 3", or "Round 3 of 30".
pub fn round(language: Language, session: &Session, round: u32) -> String {
    match session.game().round_limit() {
        Some(limit) => say!(language, round_of_limit, round = round.max(1), limit),
        None => say!(language, round_number, round = round.max(1)),
    }
}

pub(in crate::view) fn round_began(language: Language, session: &Session, number: u32) -> Told {
    let label = round(language, session, number);
    Told::minor(vec![Tone::Heading.line(&label)]).with(Motion::Round { label })
}

/// Scripts look for these very words.
pub fn position_line(language: Language, name: &str, position: u32) -> Line {
    Tone::Verbatim.line(say!(language, race_position, name, position = position.to_string()))
}
