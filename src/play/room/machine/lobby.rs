//! Before a game, and between two: taking and leaving seats, setting the game up, and starting it.

use super::room::Room;
use crate::engine::dice::Dice;
use crate::engine::order::lowest_first;
use crate::engine::{Level, Seat};
use crate::play::draft::{BadField, Draft, Field};
use crate::play::player::Player;
use crate::play::room::request::{Caller, Outcome, Refusal};
use crate::play::room::secret::Digest;
use crate::play::room::stored::face::Animal;
use crate::play::room::stored::format::Notice;
use crate::play::room::stored::lobby::{Lobby, Place};
use crate::play::room::stored::own_board::OwnBoard;
use crate::play::session::Session;

impl Room {
    pub(super) fn join(&mut self, caller: &Caller, name: &str) -> Result<Outcome, Refusal> {
        let token = caller.token.clone().ok_or(Refusal::NoSeat)?;
        if self.state.lobby.hosting.guests.is_some() && self.check_seated(caller).is_err() {
            return Err(Refusal::Locked);
        }
        self.check_vacancy()?;
        self.seat(caller, Player::person(name).map_err(Refusal::BadName)?, Some(token))
    }

    pub(super) fn add_bot(&mut self, caller: &Caller, level: String) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        self.check_vacancy()?;
        self.seat(caller, Player::bot(Level::named(&level).ok_or(Refusal::UnknownLevel(level))?), None)
    }

    pub(super) fn rename(&mut self, caller: &Caller, seat: usize, name: &str) -> Result<Outcome, Refusal> {
        let mut lobby = self.open_lobby()?.clone();
        self.person(caller, seat)?;
        let from = lobby.players().swap_remove(seat);
        lobby.seats[seat].player = Player::person(name).map_err(Refusal::BadName)?;
        let to = lobby.players().swap_remove(seat);
        if from == to { Ok(Outcome::Done) } else { self.commit(caller, lobby, Notice::Renamed { from, to }) }
    }

    /// At any time.
    pub(super) fn choose_face(&mut self, caller: &Caller, seat: usize, face: Animal) -> Result<Outcome, Refusal> {
        self.person(caller, seat)?;
        let (mut lobby, player) = (self.state.lobby.clone(), self.state.players().swap_remove(seat));
        match lobby.seats[seat].face.replace(face) == Some(face) {
            true => Ok(Outcome::Done),
            false => self.commit(caller, lobby, Notice::FaceChosen { player }),
        }
    }

    /// The seats behind move up, so `step` makes sure that `seat` is still the one that was meant.
    pub(super) fn remove(&mut self, caller: &Caller, seat: usize, step: u64) -> Result<Outcome, Refusal> {
        self.check_seated(caller)?;
        let mut lobby = self.open_lobby()?.clone();
        if step != self.state.step {
            return Err(Refusal::Stale);
        }
        self.check_host_or_holder(caller, seat)?;
        let player = lobby.players().swap_remove(seat);
        let (gone, mut heir) = (lobby.seats.remove(seat), None);
        if gone.is_host {
            let seat = lobby.seats.iter().position(|place| place.token.is_some()).ok_or(Refusal::LastPerson)?;
            lobby.seats[seat].is_host = true;
            heir = Some(lobby.players().swap_remove(seat));
        }
        self.commit(caller, lobby, Notice::Left { player, was_removed: !gone.is_held_by(caller.token.as_ref()), heir })
    }

    /// Changes the lobby's draft.
    pub(super) fn set_up(
        &mut self,
        caller: &Caller,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        let (before, mut draft) = (self.open_lobby()?, self.state.draft.clone());
        change(&mut draft)?;
        // Another game may have sent the bots away, or brought them back.
        let mut seats = before.seats.clone();
        seats.retain(|place| draft.players().contains(&place.player));
        seats.extend(draft.players()[seats.len()..].iter().map(|bot| self.place_for(bot.clone(), None)));
        let (hides_hints, hosting) = (before.hides_hints, &before.hosting);
        let of = |draft, seats| Lobby { hides_hints, hosting: hosting.clone(), ..Lobby::of(draft, seats) };
        let lobby = of(&draft, seats);
        if lobby == of(&self.state.draft, before.seats.clone()) {
            return Ok(Outcome::Done);
        }
        check_size(&lobby)?;
        let notice = Notice::of_settings(before, &lobby);
        self.commit(caller, lobby, notice)
    }

    pub(super) fn set_hints(&mut self, caller: &Caller, are_on: bool) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        let lobby = Lobby { hides_hints: !are_on, ..self.state.lobby.clone() };
        if lobby == self.state.lobby {
            Ok(Outcome::Done)
        } else {
            self.commit(caller, lobby, Notice::HintsChanged { are_on })
        }
    }

    pub(super) fn start(&mut self, caller: &Caller) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        self.begin(caller, self.open_lobby()?.clone())
    }

    pub(super) fn rematch(&mut self, caller: &Caller) -> Result<Outcome, Refusal> {
        self.begin(caller, self.next_lobby(caller)?)
    }

    pub(super) fn reopen(&mut self, caller: &Caller) -> Result<Outcome, Refusal> {
        self.commit(caller, self.next_lobby(caller)?, Notice::Reopened)
    }

    /// Starts a copy of the game that is over, at a person's question. With `alone`, bots stand in for the others.
    pub(super) fn try_again(
        &mut self,
        caller: &Caller,
        step: u64,
        before: usize,
        alone: bool,
    ) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        let seed = self.new_seed()?;
        let ended = self.state.session.as_ref().filter(|_| self.state.is_over() && step == self.state.step);
        let absent = |seat: Seat| alone || self.state.has_stand_in(seat.index());
        let copy = ended
            .and_then(|ended| ended.copy_before(before, seed, absent).filter(|copy| copy.players() == ended.players()));
        self.seat_at(caller, copy.ok_or(Refusal::Stale)?, self.state.lobby.clone())
    }

    fn new_seed(&mut self) -> Result<u64, Refusal> {
        let random = self.store.random().map_err(Refusal::NotStored)?;
        Ok(u64::from_le_bytes(std::array::from_fn(|index| random[index])))
    }

    fn begin(&mut self, caller: &Caller, mut lobby: Lobby) -> Result<Outcome, Refusal> {
        let draft = self.state.draft_for(&lobby).expect("a draft has accepted it");
        let dice = Dice::new(self.new_seed()?);
        // Someone alone is given an opponent, who needs a seat here too, and a place in the draw.
        let given = draft.line_up().map_err(Refusal::CannotStart)?.split_off(lobby.seats.len());
        lobby.seats.extend(given.into_iter().map(|bot| self.place_for(bot, None)));
        if lobby.by_lot {
            dice.shuffle(&mut lobby.seats);
        }
        let mut session = Session::new(draft.start(dice).map_err(Refusal::CannotStart)?);
        // A bot that stood in for someone goes on doing so, since they may still be away.
        session.stand_in_for(|seat| {
            let earlier = self.state.lobby.seat_joined(lobby.seats[seat.index()].joined);
            earlier.is_some_and(|seat| self.state.has_stand_in(seat))
        });
        self.seat_at(caller, session, lobby)
    }

    /// Stores a new game, and makes a step of its start.
    fn seat_at(&mut self, caller: &Caller, mut session: Session, mut lobby: Lobby) -> Result<Outcome, Refusal> {
        let by_lot = lobby.by_lot && session.copied_moves().is_none();
        let notice = Notice::Started { order: session.players().to_vec(), by_lot };
        let (records, name) =
            (session.first_records().len(), self.store.create_save(&mut session).map_err(Refusal::NotStored)?);
        lobby.save = Some(name.clone());
        self.commit_with(Some((session, records)), caller, lobby, notice).inspect_err(|_| self.store.delete_save(&name))
    }

    /// The lobby after a game that is over, without the opponent whom someone alone was given. It undoes the lot, so
    /// that twins are numbered as they were.
    fn next_lobby(&self, caller: &Caller) -> Result<Lobby, Refusal> {
        self.check_host(caller)?;
        let mut lobby = Lobby { save: None, ..self.state.lobby.clone() };
        let was_alone = lobby.seats.len() == 2;
        lobby.seats.retain(|place| match place.player {
            Player::Rival { .. } => false,
            Player::Bot { level: Level::Normal, .. } => !was_alone || place.joined != self.began(),
            _ => true,
        });
        if lobby.by_lot {
            lowest_first(&mut lobby.seats, |place| place.joined as f64);
        }
        if self.state.is_over() { Ok(lobby) } else { Err(Refusal::NotOver) }
    }

    fn open_lobby(&self) -> Result<&Lobby, Refusal> {
        if self.state.session.is_none() { Ok(&self.state.lobby) } else { Err(Refusal::Started) }
    }

    fn check_vacancy(&self) -> Result<(), Refusal> {
        let seats = self.open_lobby()?.seats.len();
        if self.state.draft.has_vacancy() { Ok(()) } else { Err(Refusal::Full { seats }) }
    }

    fn seat(&mut self, caller: &Caller, player: Player, token: Option<Digest>) -> Result<Outcome, Refusal> {
        self.state.draft.clone().seat(player.clone()).map_err(Refusal::CannotSit)?;
        let mut lobby = self.state.lobby.clone();
        lobby.seats.push(self.place_for(player, token));
        let player = lobby.players().swap_remove(lobby.seats.len() - 1);
        self.commit(caller, lobby, Notice::Joined { player })
    }

    fn place_for(&self, player: Player, token: Option<Digest>) -> Place {
        Place { joined: self.state.step + 1, player, token, is_host: false, face: None }
    }
}

pub(super) fn check_size(lobby: &Lobby) -> Result<(), Refusal> {
    if lobby.board.as_ref().is_some_and(OwnBoard::is_too_large) { Err(Refusal::BoardTooLarge) } else { Ok(()) }
}

/// The house rules are set last and together, since they may fit only together.
pub(super) fn set_all(draft: &mut Draft, fields: Vec<(String, String)>) -> Result<(), Refusal> {
    let mut changed = Vec::new();
    for (key, written) in fields {
        let field = draft.field(&key).ok_or(Refusal::UnknownField)?;
        // A lobby that a script made for an exact number is, for any other game, for those who come.
        draft.counts_seats |= field == Field::Edition && written != draft.value(field);
        let set = match field {
            Field::Rule(rule) => (rule.set_to(&written).map_err(|why| BadField::Value(rule.expects(), why)))
                .map(|setting| changed.extend((setting != draft.edition().setting(rule)).then_some(setting))),
            _ => draft.set(field, &written),
        };
        set.map_err(|why| Refusal::BadField(field, why))?;
    }
    draft.set_rules(&changed).map_err(|why| {
        let culprits = if let BadField::Unplayable(why) = why { why.culprits() } else { Vec::new() };
        let culprit = culprits.into_iter().find(|&rule| changed.iter().any(|setting| setting.rule() == rule));
        Refusal::BadField(Field::Rule(culprit.unwrap_or(changed[0].rule())), why)
    })
}
