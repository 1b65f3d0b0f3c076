//! The rows of the set-up in which players are named. The draft says who may sit.

use crate::engine::{MAX_SEATS, Seat};
use crate::host::screen::key::Way;
use crate::play::draft::Draft;
use crate::play::player::Player;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::sentences;
use crate::view::wording::titles::{self, nickname};

pub struct SeatRows {
    language: Language,
    rows: [Option<Player>; MAX_SEATS],
}

impl SeatRows {
    /// The draft's players, or else the fewest people who could start, with any bot that they would be given.
    pub fn new(language: Language, draft: &Draft) -> Self {
        let mut draft = draft.clone();
        for seat in Seat::ALL.into_iter().take(*draft.people_wanted().start()) {
            draft.seat(nickname(language, seat)).expect("the draft wants this many");
        }
        let given = draft.line_up().unwrap_or_default().into_iter().skip(draft.players().len());
        let mut players = draft.players().iter().cloned().chain(given);
        Self { language, rows: std::array::from_fn(|_| players.next()) }
    }

    pub fn players(&self) -> Vec<Player> {
        self.rows.iter().flatten().cloned().collect()
    }

    /// None for an empty seat, a bot, or a person who has given no name.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        match &self.rows[seat.index()] {
            Some(person @ Player::Person(name)) if *person != nickname(self.language, seat) => Some(name),
            _ => None,
        }
    }

    pub fn is_unnamed(&self, seat: Seat) -> bool {
        self.rows[seat.index()] == Some(nickname(self.language, seat))
    }

    pub fn is_empty(&self, seat: Seat) -> bool {
        self.rows[seat.index()].is_none()
    }

    pub fn shown(&self, seat: Seat) -> String {
        let player = self.rows[seat.index()].as_ref();
        player.map_or_else(|| say!(self.language, screen_empty_seat), |player| titles::player(self.language, player))
    }

    pub fn help(&self, seat: Seat) -> String {
        match self.rows[seat.index()] {
            Some(Player::Rival { .. }) => say!(self.language, screen_bot_help),
            Some(Player::Bot { level, .. }) => {
                sentences([Some(titles::bot(self.language, level).1), Some(say!(self.language, screen_bot_help))])
            }
            _ => say!(self.language, screen_seat_help),
        }
    }

    /// Without a person, seats one who has given no name.
    pub fn seat(&mut self, seat: Seat, person: Option<Player>) {
        self.rows[seat.index()] = person.or(Some(nickname(self.language, seat)));
    }

    /// Goes on to the next of a person, each computer player, and no one.
    pub fn turn(&mut self, seat: Seat, way: Way, draft: &Draft) {
        let current = &self.rows[seat.index()];
        let person = current.clone().filter(|player| player.level().is_none());
        let mut choices = vec![person.or(Some(nickname(self.language, seat)))];
        choices.extend(draft.edition().game().has().bots.iter().map(|&level| Some(Player::bot(level))));
        let can_be_rival = seat != Seat::First && Player::RIVAL.can_play(draft.edition().game());
        choices.extend(can_be_rival.then_some(Some(Player::RIVAL)));
        choices.extend((seat.index() >= *draft.seats().start()).then_some(None));
        self.rows[seat.index()] = way.among(&choices, current);
    }
}
