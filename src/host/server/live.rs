//! A room in the server's memory: who listens to it, how often each may ask, and how long its bots go on.

use std::collections::HashMap;
use std::time::Instant;

use super::audience::{Audience, Coming, Reader};
use super::limits::{self, Allowance};
use crate::play::room::{BotTurn, Caller, Digest, Room};

pub struct LiveRoom {
    pub room: Room,
    audience: Audience,
    /// All who hold no seat count as one.
    allowances: HashMap<Option<Digest>, Allowance>,
    last_request: Instant,
    /// When the game began, and the most moves that it has had standing.
    furthest: (u64, usize),
    /// How many more moves bots may make while no one watches.
    bot_moves_left: u32,
    are_bots_called: bool,
}

impl LiveRoom {
    pub fn new(room: Room) -> Self {
        Self {
            furthest: progress(&room),
            room,
            audience: Audience::default(),
            allowances: HashMap::new(),
            last_request: Instant::now(),
            bot_moves_left: 0,
            are_bots_called: false,
        }
    }

    /// Notes a request, and says whether it is within the rate.
    pub fn admit(&mut self, caller: &Caller) -> bool {
        self.last_request = Instant::now();
        self.room.hear(caller);
        let lobby = &self.room.state().lobby;
        let is_seated = |token: &Digest| lobby.seats_of(Some(token)).next().is_some();
        self.allowances.retain(|token, _| token.as_ref().is_none_or(is_seated));
        let allowance = self.allowances.entry(caller.token.clone().filter(is_seated));
        let is_admitted =
            allowance.or_insert(Allowance::new(limits::REQUESTS, self.last_request)).spend(self.last_request);
        if is_admitted {
            self.bot_moves_left = limits::UNWATCHED_BOT_MOVES;
        }
        is_admitted
    }

    /// Follows up whatever may have changed the room.
    pub fn settle(&mut self) {
        self.audience.announce(&self.room);
        if progress(&self.room) > self.furthest {
            self.furthest = progress(&self.room);
            self.allowances.values_mut().for_each(|allowance| allowance.add(limits::REQUESTS_PER_MOVE));
        }
    }

    /// None if the room has too many streams already.
    pub fn listen(&mut self, caller: &Caller, reader: Reader) -> Option<Coming> {
        let most = if self.room.check_seated(caller).is_ok() { limits::WATCHERS_AND_PLAYERS } else { limits::WATCHERS };
        (self.audience.readers().count() < most).then(|| self.audience.add(reader))
    }

    /// None while it is being watched.
    pub fn idle_since(&self) -> Option<Instant> {
        self.audience.readers().next().is_none().then_some(self.last_request)
    }

    pub fn is_on_a_page(&self) -> bool {
        self.audience.readers().any(|reader| matches!(reader, Reader::Page { .. }))
    }

    /// Whether a bot is due and no one is moving it. If so, the caller must, until [`bot_turn`](Self::bot_turn) is none.
    pub fn call_bots(&mut self) -> bool {
        self.may_bots_move() && !std::mem::replace(&mut self.are_bots_called, true)
    }

    pub fn bot_turn(&mut self) -> Option<BotTurn> {
        self.are_bots_called = self.may_bots_move();
        self.bot_moves_left = self.bot_moves_left.saturating_sub(1);
        self.are_bots_called.then(|| self.room.bot_turn())?
    }

    fn may_bots_move(&self) -> bool {
        self.room.awaits_bot() && (self.bot_moves_left > 0 || self.idle_since().is_none())
    }
}

fn progress(room: &Room) -> (u64, usize) {
    (room.began(), room.state().session.as_ref().map_or(0, |session| session.moves().len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::room::Request;
    use crate::play::room::tests::party::{Party, set};

    #[test]
    fn bots_alone_go_only_a_little_way_after_each_request_unless_they_are_watched() {
        let mut party = Party::new("business/classic", &["Asha"]);
        party.must("Asha", set(&[("max_rounds", "100000"), ("starting_cash", "10000000")]));
        party.must("Asha", Request::Start);
        party.must("Asha", Request::StandIn { seat: 0, by_bot: true });
        let (caller, mut live) = (party.caller("watcher"), LiveRoom::new(party.room));
        let moves_of = |live: &mut LiveRoom| {
            let mut play =
                || live.bot_turn().map(|turn| live.room.play_bot(turn.step, turn.snapshot.bot_move()).unwrap());
            (0..1000).map_while(|_| play()).count()
        };
        assert!(!live.call_bots());
        for _ in 0..2 {
            assert!(live.admit(&caller) && live.call_bots());
            assert_eq!(moves_of(&mut live), limits::UNWATCHED_BOT_MOVES as usize);
            assert!(!live.call_bots() && live.idle_since().is_some());
        }
        let stream = live.listen(&caller, Reader::Script);
        assert_eq!(moves_of(&mut live), 1000);
        drop(stream);
        assert_eq!(moves_of(&mut live), 0);
    }
}
