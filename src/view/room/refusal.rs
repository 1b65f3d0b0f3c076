//! Why a room did nothing, and the way out.

use crate::engine::Level;
use crate::play::draft::{BadField, BadSeating, Field};
use crate::play::journal::{Damage, OpenError};
use crate::play::room::{MAX_BOARD_BYTES, Refusal, TURN_SECONDS, Trouble};
use crate::view::editions::house_rules;
use crate::view::forms::form;
use crate::view::saves::{self, cause};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{quote, sentences};
use crate::view::wording::titles;

pub fn message(language: Language, refusal: &Refusal) -> String {
    let name = |player| titles::player(language, player);
    match refusal {
        Refusal::NoSeat => say!(language, room_no_seat),
        Refusal::NotHost { host } => say!(language, room_not_host, host = name(host)),
        Refusal::NotYourMove { asked: Some(player) } => say!(language, room_not_your_move, name = name(player)),
        Refusal::NotYourMove { asked: None } => say!(language, room_bots_move),
        Refusal::BadCode => say!(language, room_bad_code),
        Refusal::CodeUsed => say!(language, room_code_used),
        Refusal::CodeTooOld => say!(language, room_code_too_old),
        Refusal::SeatedAlready(player) => say!(language, room_seated_already, name = name(player)),
        Refusal::NoSuchSeat => say!(language, room_no_such_seat),
        Refusal::Stale => say!(language, room_stale),
        Refusal::Started => say!(language, room_has_started),
        Refusal::NotStarted => say!(language, room_not_started),
        Refusal::Over => say!(language, game_is_over),
        Refusal::NotOver => say!(language, room_not_over),
        Refusal::LastPerson => say!(language, room_last_person),
        Refusal::Full { seats } => say!(language, room_full, seats),
        Refusal::CannotStart(why) | Refusal::CannotSit(why) => form::bad_seating(language, *why),
        Refusal::BadName(why) => form::bad_name(language, *why),
        Refusal::UnknownLevel(level) => {
            say!(language, room_unknown_level, level = quote(level), levels = language.and(Level::ALL.map(Level::key)))
        }
        Refusal::UnknownField => form::bad_field(language, BadField::NotOffered),
        Refusal::BadField(field, why) => bad_field(language, *field, *why),
        Refusal::BotsSeat => say!(language, room_bots_seat),
        Refusal::NotAMove => say!(language, move_not_now),
        Refusal::BoardTooLarge => say!(language, editor_too_large, kilobytes = MAX_BOARD_BYTES / 1000),
        Refusal::BadAnswer(why) | Refusal::BadBoard(why) => why.clone(),
        Refusal::NothingToUndo => say!(language, nothing_to_undo),
        Refusal::HintsOff => say!(language, room_hints_off),
        Refusal::BadClock => say!(language, room_bad_clock, least = TURN_SECONDS.start(), most = TURN_SECONDS.end()),
        Refusal::Locked => say!(language, room_is_locked),
        Refusal::Deleted => say!(language, room_is_deleted),
        Refusal::TooManyReactions => say!(language, room_too_many_reactions),
        Refusal::TooManyChanges => say!(language, room_too_many_changes),
        Refusal::NotStored(error) | Refusal::Unopened(Trouble::NotStored(error)) => {
            say!(language, room_not_stored, cause = cause(error))
        }
        Refusal::Unopened(Trouble::Journal(error)) => bad_journal(language, error),
        Refusal::Unopened(Trouble::Game(error)) => {
            let way_out = match error {
                OpenError::InUse => say!(language, room_leave_game),
                _ => say!(language, room_see_saves, command = "pasa saves"),
            };
            sentences([saves::trouble(language, &say!(language, room_its_game), error), way_out].map(Some))
        }
        Refusal::Unopened(Trouble::MovesLost) => say!(language, room_moves_lost, command = "pasa saves"),
    }
}

/// A house rule is called what the form calls it.
fn bad_field(language: Language, field: Field, why: BadField) -> String {
    let problem = match why {
        BadField::Seating(BadSeating::Count { most, found, .. } | BadSeating::OverLimit { most, found, .. }) => {
            say!(language, room_too_few_seats, most, found)
        }
        _ => form::bad_field(language, why),
    };
    match field {
        Field::Rule(rule) => say!(language, room_bad_rule, label = house_rules::label(language, rule), problem),
        _ => problem,
    }
}

fn bad_journal(language: Language, error: &OpenError) -> String {
    let line = match error {
        OpenError::Unreadable(error) => return say!(language, room_unreadable, cause = cause(error)),
        OpenError::InUse => return say!(language, room_in_use, command = "pasa serve"),
        OpenError::Newer => return say!(language, room_newer),
        OpenError::WrongKind | OpenError::TooLarge | OpenError::Empty => 1,
        OpenError::DamagedHeader { line } | OpenError::Damaged(Damage { line, .. }) => *line,
    };
    say!(language, room_damaged, line = line.to_string(), command = "pasa saves")
}
