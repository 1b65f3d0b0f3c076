//! The part of an update that is the same for all who read one language.

use serde::Serialize;

use super::boards::Chosen;
use super::log::Log;
use super::offer::Offer;
use super::portrait::{Portrait, portraits};
use crate::engine::Seat;
use crate::play::player::Player;
use crate::play::room::{News, Notice, Room, RoomState, Venue};
use crate::play::session::Session;
use crate::view::conversation::decision::{Command, Decision, Role};
use crate::view::editions::length::Length;
use crate::view::forms::form::{self, Form};
use crate::view::game::{self, GameView};
use crate::view::table::report::Report;
use crate::view::table::{Board, Table};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::Fact;
use crate::view::wording::titles;

/// What an update is for, which decides how much of the log it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A page that has seen nothing.
    Whole,
    /// The latest step.
    Step,
    /// A change that is no step, such as in who is away.
    Presence,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    step: u64,
    title: String,
    /// Whether other devices can join it. Otherwise there is no host, and no link.
    is_shared: bool,
    /// None for a game with nothing to decide.
    has_hints: Option<bool>,
    /// Whether the family plays on its own board, with its own dice.
    has_real_dice: bool,
    /// Whether the next step waits until a page says that it has shown this one.
    plays_itself: bool,
    seats: Vec<SeatView>,
    /// Whether this step moved a seat to another device, which spends its code.
    has_moved_seat: bool,
    /// There is either a lobby or a game.
    lobby: Option<Lobby>,
    game: Option<Game>,
    /// Except while a game is being played.
    chosen: Option<Chosen>,
    /// Only in a stream's first update, and when a game begins.
    board: Option<Board>,
    log: Log,
    last_result: Option<LastResult>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatView {
    name: String,
    portrait: Portrait,
    /// A bot's.
    level: Option<String>,
    is_host: bool,
    /// Whether the seat is a bot's own.
    is_bot: bool,
    has_stand_in: bool,
    is_away: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lobby {
    edition: Offer,
    changed_rules: Vec<Fact>,
    form: Form,
    by_lot: bool,
    /// How long the game would take these players.
    length: Option<Length>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Game {
    title: String,
    table: Table,
    decision: Option<Decision>,
    /// Which button is which, for reading aloud.
    guide: Option<String>,
    /// Once the game is over.
    report: Option<Report>,
}

/// Of the game before this one, or before this stay in the lobby.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastResult {
    /// That of its log.
    id: u64,
    headline: String,
}

impl RoomView {
    pub fn of(language: Language, room: &Room, away: &[bool], extent: Extent) -> Self {
        let state = room.state();
        let (since, has_board) = match extent {
            Extent::Whole => (0, true),
            Extent::Step => (state.step, room.began() == state.step),
            Extent::Presence => (state.step + 1, false),
        };
        let last_result = room.last_game().and_then(|last| {
            let headline = GameView::new(language, &last.session).headline(last.session.game().outcome()?);
            Some(LastResult { id: last.began, headline })
        });
        Self {
            step: state.step,
            title: match state.venue {
                Venue::Shared => say!(language, room_title, host = titles::player(language, &state.host())),
                _ => say!(language, device_title),
            },
            is_shared: state.venue == Venue::Shared,
            has_hints: state.edition().game().has().hints.then_some(!state.lobby.hides_hints),
            has_real_dice: state.session.as_ref().map_or(state.lobby.real_dice, |session| session.dice().real),
            plays_itself: state.plays_itself(),
            seats: seats(language, state, away),
            has_moved_seat: room
                .log()
                .since(state.step)
                .1
                .any(|(_, news)| matches!(news, News::Notice(Notice::SeatMoved { .. }))),
            lobby: state.session.is_none().then(|| lobby(language, state)),
            game: state.session.as_ref().map(|session| game(language, state.venue, session)),
            chosen: (state.session.as_ref().is_none_or(|session| session.game().outcome().is_some()))
                .then(|| Chosen::of(&state.draft)),
            board: (has_board && state.session.is_some()).then(|| game::board(language, state.edition())),
            log: Log::since(language, room, since),
            last_result,
        }
    }
}

/// None until the game is over.
pub fn report(language: Language, venue: Venue, session: &Session) -> Option<Report> {
    let view = GameView { has_host: venue == Venue::Shared, ..GameView::new(language, session) };
    Some(Report::of(view, session.game().outcome()?))
}

fn seats(language: Language, state: &RoomState, away: &[bool]) -> Vec<SeatView> {
    let seats =
        state.players().into_iter().zip(portraits(state)).zip(Seat::ALL).map(|((player, portrait), seat)| SeatView {
            portrait,
            level: match player {
                Player::Bot { level, .. } => Some(say!(language, bot_level, level = level.key())),
                _ => None,
            },
            name: titles::player(language, &player),
            is_host: seat.index() == state.lobby.host(),
            is_bot: player.level().is_some(),
            has_stand_in: state.has_stand_in(seat.index()),
            is_away: away[seat.index()],
        });
    seats.collect()
}

fn lobby(language: Language, RoomState { draft, .. }: &RoomState) -> Lobby {
    Lobby {
        edition: Offer::of(language, draft.chosen()),
        changed_rules: form::changed_rules(language, draft),
        form: Form::of(language, draft),
        by_lot: draft.by_lot,
        length: Length::of(language, draft),
    }
}

fn game(language: Language, venue: Venue, session: &Session) -> Game {
    let view = GameView::new(language, session);
    let mut decision = view.decision();
    // The corrections are the banker's alone.
    decision.iter_mut().for_each(|asked| asked.choices.retain(|choice| !matches!(choice.command, Command::Fill(_))));
    let guide = decision.as_ref().and_then(|decision| guide(language, decision));
    Game { title: view.title(), table: view.table(), decision, guide, report: report(language, venue, session) }
}

fn guide(language: Language, decision: &Decision) -> Option<String> {
    let label =
        |role| Some(&decision.choices.iter().find(|choice| choice.role == Some(role) && choice.faces == 0)?.label);
    match label(Role::Throw) {
        Some(_) => Some(say!(language, table_guide_throw)),
        None => Some(say!(language, table_guide, yes = label(Role::Yes)?, no = label(Role::No)?)),
    }
}
