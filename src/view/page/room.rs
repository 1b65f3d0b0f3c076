//! The part of an update that is the same for all who read one language.

use std::ops::Range;

use serde::Serialize;

use crate::engine::Seat;
use crate::play::draft;
use crate::play::room::{News, Notice, Room, RoomState, Venue};
use crate::play::session::Session;
use crate::view::conversation::decision::{Command, Decision};
use crate::view::forms::form::{self, Form};
use crate::view::game::{self, GameView};
use crate::view::room::news;
use crate::view::table::report::Report;
use crate::view::table::story::Told;
use crate::view::table::{Board, Table};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::Fact;
use crate::view::wording::titles;

/// How many entries of the log are sent at a time.
const LOG_PAGE: usize = 200;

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
    seats: Vec<SeatView>,
    /// Whether this step moved a seat to another device, which spends its code.
    has_moved_seat: bool,
    /// There is either a lobby or a game.
    lobby: Option<Lobby>,
    game: Option<Game>,
    /// Only in a stream's first update, and when a game begins.
    board: Option<Board>,
    log: Log,
    last_result: Option<LastResult>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatView {
    name: String,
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
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub id: String,
    pub title: String,
    pub blurb: String,
    /// How long it takes, and for what age it is.
    pub fit: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Game {
    title: String,
    table: Table,
    decision: Option<Decision>,
    finish_warning: Vec<String>,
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

/// A stretch of a log. Each game has one, and so has each stay in the lobby. It only grows: an undo is an entry.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Log {
    id: u64,
    /// The index of the first of these entries.
    from: usize,
    entries: Vec<LogEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LogEntry {
    step: u64,
    kind: EntryKind,
    told: Told,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum EntryKind {
    Story,
    Notice,
    Undo,
}

impl RoomView {
    pub fn of(language: Language, room: &Room, extent: Extent) -> Self {
        let (state, length) = (room.state(), room.log().len());
        let (log, has_board) = match extent {
            Extent::Whole => (Log::before(language, room, length), true),
            Extent::Step => (Log::of(language, room, room.latest()..length), room.began() == state.step),
            Extent::Presence => (Log::of(language, room, length..length), false),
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
            has_hints: state.edition().game().has_decisions().then_some(!state.lobby.hides_hints),
            has_real_dice: state.session.as_ref().map_or(state.lobby.real_dice, |session| session.dice().real),
            seats: seats(language, room),
            has_moved_seat: room.log()[room.latest()..]
                .iter()
                .any(|(_, news)| matches!(news, News::Notice(Notice::SeatMoved { .. }))),
            lobby: state.session.is_none().then(|| lobby(language, state)),
            game: state.session.as_ref().map(|session| game(language, state.venue, session)),
            board: (has_board && state.session.is_some()).then(|| game::board(language, state.edition())),
            log,
            last_result,
        }
    }
}

impl Offer {
    pub fn of(language: Language, offer: &draft::Offer) -> Self {
        let (title, blurb) = form::offer(language, offer);
        Self { id: offer.key(), title, blurb, fit: form::fit(language, offer) }
    }
}

impl Log {
    /// As many of the entries before this index as are sent at a time.
    pub fn before(language: Language, room: &Room, index: usize) -> Self {
        let end = index.min(room.log().len());
        Self::of(language, room, end.saturating_sub(LOG_PAGE)..end)
    }

    fn of(language: Language, room: &Room, entries: Range<usize>) -> Self {
        let entry = |(step, news): &(u64, News)| {
            let kind = match news {
                News::Story(_) => EntryKind::Story,
                News::Undone(_) => EntryKind::Undo,
                News::Notice(_) | News::Finished { .. } | News::StandIn { .. } => EntryKind::Notice,
            };
            LogEntry { step: *step, kind, told: news::told(language, room.state(), news) }
        };
        Self { id: room.began(), from: entries.start, entries: room.log()[entries].iter().map(entry).collect() }
    }
}

/// None until the game is over.
pub fn report(language: Language, venue: Venue, session: &Session) -> Option<Report> {
    let view = GameView { has_host: venue == Venue::Shared, ..GameView::new(language, session) };
    Some(Report::of(view, session.game().outcome()?))
}

fn seats(language: Language, room: &Room) -> Vec<SeatView> {
    let (state, away) = (room.state(), room.away());
    let seats = state.players().into_iter().zip(Seat::ALL).map(|(player, seat)| SeatView {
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
    }
}

fn game(language: Language, venue: Venue, session: &Session) -> Game {
    let view = GameView::new(language, session);
    let mut decision = view.decision();
    // The corrections are the banker's alone.
    decision.iter_mut().for_each(|asked| asked.choices.retain(|choice| !matches!(choice.command, Command::Fill(_))));
    Game {
        title: view.title(),
        table: view.table(),
        decision,
        finish_warning: view.finish_warning(),
        report: report(language, venue, session),
    }
}
