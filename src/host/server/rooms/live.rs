//! A room in the server's memory: its hub, the way to each of its peers, and how often each may ask.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::task::AbortHandle;

use super::clock;
use super::payer::Payer;
use crate::host::server::clients::Client;
use crate::host::server::limits::{self, Allowance};
use crate::host::server::metrics::STEPS;
use crate::host::server::refusal::Refusal;
use crate::play::room::{Caller, Digest, Millis, Room};
use crate::view::hub::{Effects, Hub, Peer, PeerId};
use crate::view::wording::language::{Language, say};

/// What one peer is sent. It ends if the peer falls far behind, so that it comes again and skips nothing.
pub type Letters = Receiver<String>;

pub struct LiveRoom {
    pub hub: Hub,
    /// The task that wakes the hub, and when it will.
    pub(super) alarm: Option<(Millis, AbortHandle)>,
    pub(super) hint: Option<AbortHandle>,
    /// A bot's, for the latest step at which one was asked.
    pub(super) thought: Option<AbortHandle>,
    pub(super) payer: Payer,
    outlets: HashMap<PeerId, (Sender<String>, Arc<Client>)>,
    /// All who hold no seat count as one.
    allowances: HashMap<Option<Digest>, Allowance>,
    last_request: Instant,
    /// When the game began, and the most moves that it has had standing.
    furthest: (u64, usize),
    /// The last step that is in the server's figures.
    counted: u64,
}

impl LiveRoom {
    pub(super) fn new(room: Room, payer: Payer, is_public: bool) -> Self {
        let (furthest, counted, last_request) = (progress(&room), room.state().step, Instant::now());
        let (mut hub, (alarm, hint, thought, outlets, allowances)) = (Hub::new(room, clock::now()), Default::default());
        hub.is_public = is_public;
        Self { hub, alarm, hint, thought, payer, outlets, allowances, last_request, furthest, counted }
    }

    pub(super) fn client_of(&self, peer: PeerId) -> Option<Arc<Client>> {
        self.outlets.get(&peer).map(|(_, client)| client.clone())
    }

    /// Notes a request, and says whether it is within the rate.
    pub(super) fn admit(&mut self, caller: &Caller) -> bool {
        self.last_request = Instant::now();
        let lobby = &self.hub.room().state().lobby;
        let is_seated = |token: &Digest| lobby.seats_of(Some(token)).next().is_some();
        self.allowances.retain(|token, _| token.as_ref().is_none_or(is_seated));
        let allowance = self.allowances.entry(caller.token.clone().filter(is_seated));
        allowance.or_insert(Allowance::new(limits::REQUESTS, self.last_request)).spend(1.0, self.last_request)
    }

    /// Makes the caller a peer, unless the room has too many.
    pub fn connect(&mut self, caller: &Caller, language: Language, peer: Peer) -> Result<(PeerId, Letters), Refusal> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let is_seated = self.hub.room().check_seated(caller).is_ok();
        if self.connected() >= if is_seated { limits::WATCHERS_AND_PLAYERS } else { limits::WATCHERS } {
            return Err(Refusal::too_many(say!(language, server_too_many_watchers, most = limits::WATCHERS)));
        }
        let (id, (outlet, letters)) = (NEXT.fetch_add(1, Ordering::Relaxed), mpsc::channel(limits::LETTERS_IN_FLIGHT));
        self.outlets.insert(id, (outlet, self.payer.client()));
        self.hub.arrive(id, peer, caller.now);
        Ok((id, letters))
    }

    /// Follows up whatever may have changed the room. Gives the hub's effects but for its letters, which it delivers.
    pub(super) fn settle(&mut self) -> Effects {
        let now = clock::now();
        self.outlets.extract_if(|_, (outlet, _)| outlet.is_closed()).for_each(|(id, _)| self.hub.leave(id, now));
        let mut effects = self.hub.effects(now);
        for (id, letter) in effects.letters.drain(..) {
            if self.outlets.get(&id).is_some_and(|(outlet, _)| outlet.try_send(letter).is_err()) {
                self.outlets.remove(&id);
                self.hub.leave(id, now);
            }
        }
        self.outlets.retain(|id, _| !effects.dismissed.contains(id));
        let step = self.hub.room().state().step;
        STEPS.add_up(step - std::mem::replace(&mut self.counted, step));
        if progress(self.hub.room()) > self.furthest {
            self.furthest = progress(self.hub.room());
            self.allowances.values_mut().for_each(|allowance| allowance.add(limits::REQUESTS_PER_MOVE));
        }
        effects
    }

    /// None while it is being watched.
    pub(super) fn idle_since(&self) -> Option<Instant> {
        (self.connected() == 0).then_some(self.last_request)
    }

    fn connected(&self) -> usize {
        self.outlets.values().filter(|(outlet, _)| !outlet.is_closed()).count()
    }
}

fn progress(room: &Room) -> (u64, usize) {
    (room.began(), room.state().session.as_ref().map_or(0, |session| session.moves().len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::room::tests::party::{Party, set};

    #[test]
    fn a_peer_that_does_not_read_is_let_go_and_skips_nothing() {
        let party = Party::new("race/classic", &["Asha"]);
        let payer = Payer::new(Client::new(&limits::Quota::HOUSEHOLD));
        let (host, mut live) = (party.caller("Asha"), LiveRoom::new(party.room, payer, false));
        let [mut slow, mut quick] =
            [(); 2].map(|()| live.connect(&host, Language::ENGLISH, Peer::script(None)).unwrap().1);
        for step in 0..=limits::LETTERS_IN_FLIGHT {
            let change = set(&[("by_lot", &(step % 2 == 0).to_string())]);
            live.hub.visit(&host, |room| room.handle(&host, change)).unwrap();
            live.settle();
            assert!(quick.try_recv().is_ok());
        }
        assert_eq!(std::iter::from_fn(|| slow.try_recv().ok()).count(), limits::LETTERS_IN_FLIGHT);
        assert_eq!((slow.is_closed(), live.connected()), (true, 1));
    }
}
