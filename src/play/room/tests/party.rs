//! A room to test.

use crate::engine::Face;
use crate::engine::dice::Dice;
use crate::play::draft::Draft;
use crate::play::player::Player;
use crate::play::room::stored::memory::{JOURNAL, MemoryStore};
use crate::play::room::{
    Caller, Digest, Millis, NewRoom, News, Opening, Outcome, Preferences, Refusal, Request, Room, RoomStore,
};
use crate::play::session::{OnFailure, Session};
use crate::play::storage::MemoryStorage;

/// The token of a device that holds every seat.
pub const DEVICE: &str = "this device";

/// Each device's token is a word of the test's choosing.
pub struct Party {
    pub room: Room,
    pub store: MemoryStore,
    pub now: Millis,
}

impl Party {
    /// A lobby of these people, as the page makes it. Their tokens are their names, and the first is the host.
    pub fn new(edition: &str, names: &[&str]) -> Self {
        let (store, mut draft) = (MemoryStore::default(), Draft::built_in(edition).unwrap());
        draft.counts_seats = true;
        let wanted = NewRoom { host: names[0].to_owned(), draft, turn_seconds: None };
        let room = Room::create(Box::new(store.clone()), Digest::of(names[0]), &wanted).unwrap();
        let mut party = Self { room, store, now: 0 };
        names[1..].iter().for_each(|name| party.must(name, join(name)));
        party
    }

    /// A game of people who share the [`DEVICE`], whose dice show these faces.
    pub fn with_dice(edition: &str, rules: &[(&str, &str)], names: &[&str], faces: &[u8]) -> Self {
        let mut party = Self::new(edition, names);
        party.must(names[0], set(&[rules, &[("by_lot", "false")]].concat()));
        let dice = Dice { listed: faces.iter().map(|&pips| Face::new(pips).unwrap()).collect(), ..Dice::new(1) };
        let mut session = Session::new(party.room.state().draft.start(dice).unwrap());
        session.keep(MemoryStorage::default().boxed(), OnFailure::TakeBack).unwrap();
        let opening = Opening { after: 0, seed: &[], preferences: &Preferences::default() };
        Self { room: opening.game(&session.saved().unwrap()).unwrap().0, ..party }
    }

    pub fn caller(&self, device: &str) -> Caller {
        Caller { token: Some(Digest::of(device)), key: None, now: self.now }
    }

    pub fn ask(&mut self, device: &str, request: Request) -> Result<Outcome, Refusal> {
        self.room.handle(&self.caller(device), request)
    }

    #[track_caller]
    pub fn must(&mut self, device: &str, request: Request) {
        assert_eq!(self.ask(device, request).unwrap(), Outcome::Done);
    }

    pub fn code(&mut self, device: &str, seat: usize) -> Request {
        Request::Claim { code: self.room.code_for(&self.caller(device), seat).unwrap(), beside: false }
    }

    pub fn journal(&self) -> Vec<u8> {
        self.store.read_save(JOURNAL).unwrap()
    }

    /// The whole log, as it is read from the journal.
    pub fn log(&self) -> Vec<News> {
        let mut log = Vec::new();
        self.room.past_from(self.room.began()).unwrap().retell(|_, news| log.extend(news)).unwrap();
        log
    }

    pub fn step(&self) -> u64 {
        self.room.state().step
    }

    pub fn names(&self) -> Vec<String> {
        self.room.state().players().iter().map(Player::stored_name).collect()
    }

    /// The first legal move of the person who is asked, and their device.
    pub fn next_move(&self) -> Option<(Caller, Request)> {
        let state = self.room.state();
        let game = state.session.as_ref()?.game();
        let token = state.lobby.seats[game.asked()?.index()].token.clone();
        Some((
            Caller { token, key: None, now: self.now },
            Request::Play { step: state.step, moves: vec![game.moves()[0]], faces: Vec::new() },
        ))
    }

    /// Makes up to this many moves for people, and those of the bots after them.
    pub fn play(&mut self, moves: usize) {
        self.move_bots();
        for _ in 0..moves {
            let Some((caller, request)) = self.next_move() else { return };
            assert_eq!(self.room.handle(&caller, request).unwrap(), Outcome::Done);
            self.move_bots();
        }
    }

    fn move_bots(&mut self) {
        while let Some(turn) = self.room.bot_turn() {
            self.room.play_bot(turn.snapshot.bot_move()).unwrap();
        }
    }

    /// Opens the room again from its bytes, and checks that nothing differs.
    #[track_caller]
    pub fn restart(&mut self) {
        let seen = |room: &Room| {
            let (state, last) = (room.state(), room.last_game().map(|last| (last.began, last.session.game().clone())));
            let game = state.session.as_ref().map(|session| session.game().clone());
            (
                state.step,
                state.lobby.clone(),
                game,
                (room.log().since(0).0, Vec::from_iter(room.log().since(0).1.cloned())),
                last,
            )
        };
        let reopened = Room::open(Box::new(self.store.clone())).unwrap();
        assert_eq!(seen(&reopened), seen(&self.room));
        self.room = reopened;
    }
}

pub fn join(name: &str) -> Request {
    Request::Join { name: name.to_owned() }
}

pub fn add_bot(level: &str) -> Request {
    Request::AddBot { level: level.to_owned() }
}

pub fn set(fields: &[(&str, &str)]) -> Request {
    Request::Set { fields: fields.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect() }
}

pub fn person(name: &str) -> Player {
    Player::Person(name.to_owned())
}
