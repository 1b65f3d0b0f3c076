//! A room's one driver, for the server and the site alike. It has no I/O: what its peers say goes in with the time,
//! and [`Effects`] come out: letters to deliver, slow [`Job`]s to run elsewhere, and when to ask for effects again.

mod effects;
mod hints;
mod orders;
mod pace;
mod presence;
#[cfg(test)]
mod tests;

pub use effects::{Done, Effects, HintJob, Job, PeerId};

use std::collections::{BTreeMap, HashMap};

use super::conversation::replay::Step;
use super::page::{self, Addresses, Extent, Letter, Message, Refused, Reply, Request, Updates};
use super::room::json;
use super::wording::language::Language;
use crate::play::room::{Caller, Digest, Millis, Refusal, Room};
use hints::Hints;
use orders::Orders;
use pace::{Audience, Pace};
use presence::Presence;

/// After a step of the hub's own that could not be stored.
const BEFORE_RETRY: Millis = 1000;

/// Someone who is sent every step.
pub enum Peer {
    /// Reads the documented stream of events.
    Script,
    Page(Page),
}

pub struct Page {
    language: Language,
    token: Option<Digest>,
    addresses: Addresses,
    is_in_view: bool,
}

impl Peer {
    pub fn page(language: Language, token: Option<Digest>, addresses: Addresses) -> Self {
        Self::Page(Page { language: language.on_page(), token, addresses, is_in_view: true })
    }

    fn holds(&self, token: &Digest) -> bool {
        matches!(self, Self::Page(page) if page.token.as_ref() == Some(token))
    }
}

pub struct Hub {
    room: Room,
    peers: BTreeMap<PeerId, Peer>,
    presence: Presence,
    pace: Pace,
    hints: Hints,
    orders: Orders,
    /// The step and the absences that have been announced.
    told: (u64, Vec<bool>),
    /// Until then, it makes no step of its own.
    retry_at: Millis,
    effects: Effects,
}

impl Hub {
    pub fn new(room: Room, now: Millis) -> Self {
        let (mut presence, state) = (Presence::default(), room.state());
        presence.follow(&room, [], now);
        let (pace, hints, told) = (Pace::new(now), Hints::new(state.step), (state.step, presence.away(&room, now)));
        let (peers, orders, effects) = Default::default();
        Self { room, peers, presence, pace, hints, orders, told, retry_at: 0, effects }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// A page is sent the whole room at once.
    pub fn arrive(&mut self, id: PeerId, peer: Peer, now: Millis) {
        self.announce(now);
        if let Peer::Page(page) = &peer {
            self.presence.hear(page.token.as_ref(), now);
            self.announce(now);
            let whole = Updates::new(page.language, &self.room, &self.told.1, Extent::Whole);
            self.effects.letters.push((id, whole.letter(page.token.as_ref())));
        }
        self.peers.insert(id, peer);
    }

    pub fn leave(&mut self, id: PeerId, now: Millis) {
        self.announce(now);
        self.peers.remove(&id);
        self.hints.withdraw(|peer, _| peer == id);
    }

    /// Lets someone who need not be a peer make one request of the room.
    pub fn visit<T>(&mut self, caller: &Caller, request: impl FnOnce(&mut Room) -> T) -> T {
        self.announce(caller.now);
        self.presence.hear(caller.token.as_ref(), caller.now);
        self.pace.nudge();
        let answer = request(&mut self.room);
        self.announce(caller.now);
        answer
    }

    /// Takes a page's message. It is answered once, after any update that it causes.
    pub fn receive(&mut self, from: PeerId, Message { id, request }: Message, now: Millis) {
        let Some(Peer::Page(page)) = self.peers.get_mut(&from) else { return };
        let (language, addresses) = (page.language, page.addresses.clone());
        let caller = Caller { token: page.token.clone(), key: Some(Digest::of(&id)), now };
        let done = Ok(Reply::Done { step: self.room.state().step });
        let answer = match request {
            Request::Attend { is_in_view, shown } => {
                page.is_in_view = is_in_view;
                self.pace.note_shown(shown == self.told.0, now);
                done
            }
            Request::Limit { step, most } => {
                self.announce(now);
                let set = self.orders.set_limit(&mut self.room, &caller, step, most);
                self.announce(now);
                set.map(|()| Reply::Done { step: self.room.state().step })
            }
            Request::Hint => match self.room.check_hint(&caller) {
                Ok(()) => return self.hints.want(from, id, language),
                Err(why) => Err(why),
            },
            Request::Withdraw { id: unwanted } => {
                self.hints.withdraw(|peer, id| peer == from && id == unwanted);
                done
            }
            Request::Log { before } => match self.room.past_from(self.room.began()) {
                Some(past) => return self.effects.jobs.push(Job::Log { to: from, id, language, past, before }),
                None => Err(Refusal::Stale),
            },
            Request::PauseReplay { on } => {
                self.room.pause_replay(on);
                self.tell(Extent::Presence);
                done
            }
            Request::FinishReplay => {
                let ended = self.pace.replay(&mut self.room, Step::End);
                self.told.0 = self.room.state().step;
                self.tell(Extent::Whole);
                ended.and(done)
            }
            request => self.visit(&caller, |room| page::respond(language, room, &caller, request, &addresses)),
        };
        let refused = |why| Refused::in_room(language, self.room.state().venue, &why);
        self.effects.letters.push((from, Letter::answering(&id, answer.map_err(refused))));
    }

    /// Takes what a job has come to.
    pub fn finish(&mut self, done: Done) {
        match done {
            Done::Move { step, made } if step == self.told.0 => self.pace.hold(made),
            Done::Move { .. } => {}
            Done::Hint(hint) => self.hints.keep(hint),
            Done::Letter(to, letter) => self.effects.letters.push((to, letter)),
        }
    }

    /// Does whatever is due. To be called after each of the other calls, and at the time that it last gave.
    pub fn effects(&mut self, now: Millis) -> Effects {
        self.announce(now);
        if now >= self.retry_at && self.take_steps(now).is_err() {
            self.retry_at = now + BEFORE_RETRY;
        }
        let audience = self.audience();
        self.effects.jobs.extend(self.pace.job(&self.room, audience));
        self.hints.serve(&self.room, &mut self.effects);

        let retry = (self.retry_at > now).then_some(self.retry_at);
        let steps = [self.pace.due(&self.room, audience), self.next_host(now).map(|(_, due)| due), retry];
        let steps = steps.into_iter().flatten().map(|due| due.max(self.retry_at));
        // No one but a page is told who is away.
        let absence = self.presence.next_absence(now).filter(|_| self.pages().next().is_some());
        Effects { wake_at: steps.chain(absence).min(), ..std::mem::take(&mut self.effects) }
    }

    fn take_steps(&mut self, now: Millis) -> Result<(), Refusal> {
        if let Some((seat, _)) = self.next_host(now).filter(|(_, due)| *due <= now) {
            self.room.replace_host(seat)?;
            self.announce(now);
        }
        if self.pace.due(&self.room, self.audience()).is_some_and(|due| due <= now) {
            self.pace.step(&mut self.room)?;
            self.announce(now);
        }
        while self.orders.carry_out(&mut self.room, |token| self.peers.values().any(|peer| peer.holds(token)), now)? {
            self.announce(now);
        }
        Ok(())
    }

    fn next_host(&self, now: Millis) -> Option<(usize, Millis)> {
        self.presence.next_host(&self.room, self.pace.since(), now)
    }

    /// Tells of the room's latest step, and pages also of who is away, if that is news. It has to follow every step.
    fn announce(&mut self, now: Millis) {
        let connected = self.peers.values().filter_map(|peer| match peer {
            Peer::Page(page) => page.token.as_ref(),
            Peer::Script => None,
        });
        self.presence.follow(&self.room, connected, now);
        let present = (self.room.state().step, self.presence.away(&self.room, now));
        match std::mem::replace(&mut self.told, present) {
            (step, _) if step != self.told.0 => {
                self.pace.restart(now);
                self.orders.follow(&self.room);
                self.tell(Extent::Step);
            }
            (_, away) if away != self.told.1 => self.tell(Extent::Presence),
            _ => {}
        }
    }

    fn tell(&mut self, extent: Extent) {
        let (room, mut for_scripts, mut for_pages) = (&self.room, None, HashMap::new());
        for (&id, peer) in &self.peers {
            let letter = match peer {
                Peer::Script if extent != Extent::Step => continue,
                Peer::Script => for_scripts.get_or_insert_with(|| json::latest(room).to_string()).clone(),
                Peer::Page(Page { language, token, .. }) => {
                    let updates = || Updates::new(*language, room, &self.told.1, extent);
                    for_pages.entry(*language).or_insert_with(updates).letter(token.as_ref())
                }
            };
            self.effects.letters.push((id, letter));
        }
    }

    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.peers.values().filter_map(|peer| if let Peer::Page(page) = peer { Some(page) } else { None })
    }

    fn audience(&self) -> Audience {
        match self.pages().any(|page| page.is_in_view) {
            true => Audience::People,
            false if self.peers.len() > self.pages().count() => Audience::Scripts,
            false => Audience::NoOne,
        }
    }
}
