//! The part of an update that is for one device: how it stands, and what it may do.

use serde::Serialize;

use super::request::Request;
use crate::engine::{Correction, Seat};
use crate::play::room::{self, Digest, Playback, Room, RoomState, Venue};
use crate::play::session::Session;
use crate::view::conversation::open::Open;
use crate::view::forms::move_form::MoveForm;
use crate::view::game::GameView;
use crate::view::room::news;
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct You {
    is_host: bool,
    is_seated: bool,
    is_asked: bool,
    /// Whose turn it is, or else which screen this is.
    heading: String,
    /// What a device with nothing to press is waiting for.
    status: Option<String>,
    note: Option<Note>,
    /// The seat from which to look at the board.
    viewpoint: usize,
    may: May,
    /// Some for the host of a game with real dice, who may answer for any person.
    bank: Option<Bank>,
    start: Option<Start>,
    seats: Vec<SeatActions>,
    /// What can be done about an absence that bears on this turn, one's own included; or a replay's controls.
    remedies: Vec<Button>,
}

/// The latest that happened to this device in particular. It stays until something else does.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Note {
    step: u64,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct May {
    join: bool,
    share: bool,
    add_bot: bool,
    set_up: bool,
    undo: bool,
    finish: bool,
    rematch: bool,
    reopen: bool,
    hint: bool,
    set_hints: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bank {
    corrections: Vec<FormOffer>,
    /// Some while the result of an auction that was held aloud can be entered.
    auction: Option<FormOffer>,
}

/// The way to a form, which is sent only when it is opened.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormOffer {
    title: String,
    advice: String,
    open: Open,
}

impl Bank {
    fn of(forms: Vec<MoveForm>) -> Self {
        let (auction, corrections): (Vec<_>, _) = forms.into_iter().partition(|form| form.word == Correction::SALE);
        let offer = |MoveForm { word, title, advice, .. }| FormOffer { title, advice, open: Open::form(word) };
        Self {
            corrections: corrections.into_iter().map(offer).collect(),
            auction: auction.into_iter().map(offer).next(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Start {
    is_ready: bool,
    note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatActions {
    is_own: bool,
    /// What screen readers call the button that changes the name.
    rename: Option<String>,
    /// And the one that changes the face.
    choose_face: Option<String>,
    remove: Option<Button>,
    stand_in: Option<Button>,
    r#move: Option<Button>,
    make_host: Option<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Button {
    label: String,
    /// The label with whom it is about, for screen readers.
    spoken: String,
    request: Request,
}

/// A device, looking at a room.
struct Device<'a> {
    language: Language,
    state: &'a RoomState,
    names: Vec<String>,
    own: Vec<usize>,
    is_host: bool,
    is_shared: bool,
}

impl You {
    pub fn of(language: Language, room: &Room, away: &[bool], token: Option<&Digest>) -> Self {
        let state = room.state();
        let names = state.players().iter().map(|player| titles::player(language, player)).collect();
        let (own, is_host) = (state.lobby.seats_of(token).collect(), state.lobby.is_hosted_by(token));
        let device = Device { language, state, names, own, is_host, is_shared: state.venue == Venue::Shared };

        let (session, own) = (state.session.as_ref(), &device.own);
        let turn = session.and_then(|session| session.game().asked()).map(Seat::index);
        let asked = state.person_asked();
        let is_asked = asked.is_some_and(|seat| own.contains(&seat));
        let holding_up = asked.filter(|&seat| is_host && !is_asked && away[seat]);
        let absent = own.iter().copied().filter(|&seat| state.has_stand_in(seat)).chain(holding_up);
        let note = token.filter(|_| device.is_shared).and_then(|token| room.note_for(token));
        let is_interjection = session.is_some_and(|session| session.game().is_interjection());
        let banked = session.filter(|_| state.is_banker(token)).map(|session| GameView::new(language, session));
        Self {
            is_host,
            is_seated: !own.is_empty(),
            is_asked: is_asked || (banked.is_some() && asked.is_some()),
            heading: match turn {
                Some(seat) if own.is_empty() && !device.is_shared => {
                    say!(language, device_replay_turn, name = device.names[seat])
                }
                Some(seat) if is_interjection => say!(language, room_answer, name = device.names[seat], is_asked),
                Some(seat) => say!(language, room_turn, name = device.names[seat], is_asked),
                None if session.is_some() => say!(language, closing_game_over),
                None if device.is_shared => say!(language, room_lobby),
                None => say!(language, device_heading),
            },
            status: device.status(),
            note: note.map(|(step, note)| Note { step, text: news::note(language, &note, own.is_empty()) }),
            viewpoint: turn.filter(|seat| own.contains(seat)).or(own.first().copied()).or(turn).unwrap_or(0),
            may: device.may(is_asked),
            bank: banked.map(|game| Bank::of(asked.map(|_| game.corrections()).unwrap_or_default())),
            start: (is_host && session.is_none()).then(|| device.start()),
            seats: (0..device.names.len()).map(|seat| device.actions(seat)).collect(),
            remedies: absent.filter_map(|seat| device.stand_in(seat)).chain(device.replay_controls()).collect(),
        }
    }
}

impl Device<'_> {
    fn status(&self) -> Option<String> {
        let (language, state) = (self.language, self.state);
        let host = &self.names[state.lobby.host()];
        Some(match state.session {
            _ if state.venue == Venue::Replay(Playback::Ended) => say!(language, device_replay_ended),
            _ if self.is_host || !self.is_shared => return None,
            Some(_) if state.is_over() => say!(language, room_awaiting_rematch, host),
            Some(_) if self.own.is_empty() => say!(language, room_watching),
            Some(_) => return None,
            None if !self.own.is_empty() => say!(language, room_awaiting_start, host),
            None if state.draft.has_vacancy() => say!(language, room_watching),
            None => say!(language, room_watching_full),
        })
    }

    fn may(&self, is_asked: bool) -> May {
        let (state, session) = (self.state, self.state.session.as_ref());
        let (has_vacancy, sets_up) =
            (session.is_none() && state.draft.has_vacancy(), self.is_host && session.is_none());
        let is_open = state.lobby.hosting.guests.is_none();
        let has_hints = state.edition().game().has().hints;
        May {
            join: has_vacancy && is_open && self.own.is_empty(),
            share: has_vacancy && !self.own.is_empty(),
            add_bot: sets_up && !state.draft.bots_on_offer().is_empty(),
            set_up: sets_up,
            undo: self.is_host && session.is_some_and(Session::can_undo),
            finish: self.is_host && session.is_some() && !state.is_over(),
            rematch: self.is_host && state.is_over(),
            reopen: self.is_host && state.is_over(),
            hint: is_asked && has_hints && !state.lobby.hides_hints,
            set_hints: self.is_host && has_hints,
        }
    }

    fn start(&self) -> Start {
        let (language, draft) = (self.language, &self.state.draft);
        let (line_up, missing) = (draft.line_up(), *draft.people_wanted().start());
        let note = match &line_up {
            Ok(players) => (players.len() > self.names.len()).then(|| say!(language, room_start_against_bot)),
            Err(_) if self.is_shared => Some(say!(language, room_start_once_joined, missing)),
            Err(_) => Some(say!(language, device_add_players, missing)),
        };
        Start { is_ready: line_up.is_ok(), note }
    }

    fn actions(&self, seat: usize) -> SeatActions {
        let (language, state, name) = (self.language, self.state, &self.names[seat]);
        let (is_own, is_person) = (self.own.contains(&seat), state.lobby.seats[seat].token.is_some());
        let people = state.lobby.seats.iter().filter(|place| place.token.is_some()).count();
        let may_remove = state.session.is_none() && (is_own || self.is_host) && (!is_person || people > 1);
        SeatActions {
            is_own,
            rename: (state.session.is_none() && is_own).then(|| say!(language, room_rename_spoken, name)),
            choose_face: is_own.then(|| say!(language, room_face_spoken, name)),
            remove: may_remove.then(|| Button {
                label: say!(language, room_remove, is_own = is_own && self.is_shared),
                spoken: say!(language, room_remove_spoken, is_own = is_own && self.is_shared, name),
                request: Request::Change(room::Request::Remove { seat, step: state.step }),
            }),
            stand_in: self.stand_in(seat),
            r#move: (self.is_shared && self.speaks_for(seat)).then(|| Button {
                label: say!(language, room_move),
                spoken: say!(language, room_move_spoken, name),
                request: Request::NewCode { seat },
            }),
            make_host: (self.is_host && is_person && !is_own).then(|| Button {
                label: say!(language, room_make_host),
                spoken: say!(language, room_make_host_spoken, name),
                request: Request::Change(room::Request::MakeHost { seat }),
            }),
        }
    }

    /// Hands a person's seat to a bot, or back.
    fn stand_in(&self, seat: usize) -> Option<Button> {
        if !self.speaks_for(seat) || self.state.session.is_none() || self.state.is_over() {
            return None;
        }
        let (language, name, bot) = (self.language, &self.names[seat], !self.state.has_stand_in(seat));
        let (label, spoken) = match (bot, self.own.contains(&seat)) {
            (true, _) => (say!(language, room_let_bot), say!(language, room_let_bot_spoken, name)),
            (false, is_own) => {
                (say!(language, room_seat_back, is_own), say!(language, room_seat_back_spoken, is_own, name))
            }
        };
        Some(Button { label, spoken, request: Request::Change(room::Request::StandIn { seat, by_bot: bot }) })
    }

    fn replay_controls(&self) -> Vec<Button> {
        let is_paused = match self.state.venue {
            Venue::Replay(Playback::Playing) => false,
            Venue::Replay(Playback::Paused) => true,
            _ => return Vec::new(),
        };
        let pause = if is_paused { say!(self.language, device_play) } else { say!(self.language, device_pause) };
        let end = say!(self.language, device_to_the_end);
        let controls = [(pause, Request::PauseReplay { on: !is_paused }), (end, Request::FinishReplay)];
        controls.map(|(label, request)| Button { spoken: label.clone(), label, request }).into()
    }

    fn speaks_for(&self, seat: usize) -> bool {
        self.state.lobby.seats[seat].token.is_some() && (self.is_host || self.own.contains(&seat))
    }
}
