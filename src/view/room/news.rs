//! What everyone in a room is told, and what one device is.

use crate::play::draft::Offer;
use crate::play::player::Player;
use crate::play::room::{News, Note, Notice, RoomState, Venue};
use crate::view::game::GameView;
use crate::view::table::story::Told;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{harmless, sentences};
use crate::view::wording::titles;

/// An entry of the room's log.
pub fn told(language: Language, state: &RoomState, news: &News) -> Told {
    let name = |player| titles::player(language, player);
    let game = || GameView::new(language, state.session.as_ref().expect("only a game's log has its news"));
    Told::main(match news {
        _ if state.venue != Venue::Shared && is_for_other_devices(news) => return Told::default(),
        News::Story(entry) => return game().told(entry),
        News::Undone(moves) => game().undone(moves),
        News::Notice(told) => notice(language, told),
        News::Finished { host } => say!(language, room_finished, host = name(host)),
        News::TimedOut { player } => say!(language, room_timed_out, name = name(player)),
        News::StandIn { player, by_bot: false } => say!(language, room_playing_again, name = name(player)),
        News::StandIn { player, by_bot: true } => {
            say!(language, room_stood_in, name = name(player), decides = state.edition().game().has().decisions)
        }
    })
}

/// Whether it only repeats what the device that did it shows anyway.
fn is_for_other_devices(news: &News) -> bool {
    use Notice::{FaceChosen, Left, Renamed, Reopened, Started};
    matches!(
        news,
        News::Finished { .. }
            | News::Notice(Reopened | FaceChosen { .. } | Left { .. } | Renamed { .. } | Started { by_lot: false, .. })
    )
}

fn notice(language: Language, notice: &Notice) -> String {
    let name = |player: &Player| titles::player(language, player);
    match notice {
        Notice::Opened { host } => say!(language, room_opened, host = name(host)),
        Notice::Joined { player } => say!(language, room_joined, name = name(player)),
        Notice::Renamed { from, to } => say!(language, room_renamed, former = name(from), name = name(to)),
        Notice::FaceChosen { player } => say!(language, room_face_chosen, name = name(player)),
        Notice::HostReturned { host } => say!(language, room_host_returned, host = name(host)),
        Notice::Left { player, heir, .. } => sentences([
            Some(say!(language, room_left, name = name(player))),
            heir.as_ref().map(|heir| say!(language, room_new_host, host = name(heir))),
        ]),
        Notice::EditionChosen { edition } => {
            let offer = Offer::built_in().into_iter().find(|offer| offer.key() == *edition);
            let title = offer.map_or_else(|| edition.clone(), |offer| titles::edition(language, &offer.edition));
            say!(language, room_edition_chosen, title)
        }
        Notice::RulesChanged => say!(language, room_rules_changed),
        Notice::LotChanged { by_lot } => say!(language, room_lot_changed, by_lot),
        Notice::DiceChanged { are_real } => say!(language, room_dice_changed, are_real),
        Notice::BoardBrought { name } => say!(language, room_edition_chosen, title = harmless(name)),
        Notice::HintsChanged { are_on } => say!(language, room_hints_changed, are_on),
        Notice::ClockSet { seconds: Some(seconds) } => say!(language, room_clock_set, seconds),
        Notice::ClockSet { seconds: None } => say!(language, room_clock_off),
        Notice::ClockPaused { is_paused } => say!(language, room_clock_paused, is_paused),
        Notice::Locked { is_locked } => say!(language, room_locked, is_locked),
        Notice::WatcherRemoved => say!(language, room_watcher_removed),
        Notice::Started { order, by_lot } => {
            say!(language, room_started, by_lot, names = language.and(order.iter().map(name)))
        }
        Notice::Reopened => say!(language, room_reopened),
        Notice::SeatMoved { player } => say!(language, room_seat_moved, name = name(player)),
        Notice::HostChanged { from, to, was_away } => {
            say!(language, room_host_changed, was_away, former = name(from), host = name(to))
        }
    }
}

/// `is_watching` if the device is left with no seat.
pub fn note(language: Language, note: &Note, is_watching: bool) -> String {
    let name = |player| titles::player(language, player);
    let happened = match note {
        Note::Left(player) => say!(language, room_note_left, name = name(player)),
        Note::Removed(player) => say!(language, room_note_removed, name = name(player)),
        Note::MovedAway(player) => say!(language, room_seat_moved, name = name(player)),
        Note::MovedHere(player) => say!(language, room_note_moved_here, name = name(player)),
        Note::BecameHost => say!(language, room_note_became_host),
        Note::CeasedToHost(host) => say!(language, room_note_ceased_to_host, host = name(host)),
    };
    sentences([Some(happened), is_watching.then(|| say!(language, room_note_watching))])
}
