//! The hub itself: what it holds, the steps that it takes of its own accord, and how it tells of each.

use std::collections::HashMap;

use super::clock::Clock;
use super::effects::{Done, Effects, PeerId};
use super::hints::Hints;
use super::orders::Orders;
use super::pace::Pace;
use super::peers::{Peer, Peers};
use super::presence::Presence;
use super::reactions::Reactions;
use super::reviews::Reviews;
use super::vote::Vote;
use crate::play::room::{Caller, Millis, Refusal, Request, Room};
use crate::view::page::{Company, Extent, Letter, Refused, Updates};
use crate::view::room::json;

/// After a step of the hub's own that could not be stored.
const BEFORE_RETRY: Millis = 1000;

pub struct Hub {
    pub(super) room: Room,
    /// Whether its players may be strangers to each other, who are asked before an undo.
    pub is_public: bool,
    pub(super) peers: Peers,
    presence: Presence,
    clock: Clock,
    pub(super) pace: Pace,
    pub(super) hints: Hints,
    pub(super) reviews: Reviews,
    pub(super) orders: Orders,
    pub(super) reactions: Reactions,
    pub(super) vote: Option<Vote>,
    /// The step and the company that have been announced.
    pub(super) told: (u64, Company),
    /// Until then, it makes no step of its own.
    retry_at: Millis,
    pub(super) effects: Effects,
}

impl Hub {
    pub fn new(room: Room, now: Millis) -> Self {
        let (step, (peers, presence, clock, orders, reactions, effects)) = (room.state().step, Default::default());
        let (pace, hints, told) = (Pace::new(now), Hints::new(step), (step, Company::default()));
        let (is_public, vote, retry_at) = (false, None, 0);
        let mut hub = Self {
            room,
            is_public,
            peers,
            presence,
            clock,
            pace,
            hints,
            reviews: Reviews::default(),
            orders,
            reactions,
            vote,
            told,
            retry_at,
            effects,
        };
        hub.announce(now);
        hub
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// A page is sent the whole room at once.
    pub fn arrive(&mut self, id: PeerId, peer: Peer, now: Millis) {
        self.announce(now);
        let (token, language) = (peer.token.clone(), peer.page.as_ref().map(|page| page.language));
        self.presence.hear(token.as_ref().filter(|_| language.is_some()), now);
        self.peers.0.insert(id, peer);
        self.announce(now);
        if let Some(language) = language {
            self.effects.letters.retain(|(to, _)| *to != id);
            let whole = Updates::new(language, &self.room, &self.told.1, Extent::Whole, now);
            self.effects.letters.push((id, whole.letter(token.as_ref())));
        }
    }

    pub fn leave(&mut self, id: PeerId, now: Millis) {
        self.announce(now);
        self.peers.0.remove(&id);
        self.hints.withdraw(|peer, _| peer == id);
        self.reviews.withdraw(|peer, _| peer == id);
    }

    /// Lets someone who need not be a peer make one request of the room.
    pub fn visit<T>(&mut self, caller: &Caller, request: impl FnOnce(&mut Room) -> T) -> T {
        self.act(caller, |hub| request(&mut hub.room))
    }

    /// For whatever a caller does that may make a step.
    pub(super) fn act<T>(&mut self, caller: &Caller, act: impl FnOnce(&mut Self) -> T) -> T {
        self.announce(caller.now);
        self.presence.hear(caller.token.as_ref(), caller.now);
        self.pace.nudge();
        let answer = act(self);
        self.announce(caller.now);
        answer
    }

    /// Takes what a job has come to.
    pub fn finish(&mut self, done: Done) {
        match done {
            Done::Move { step, made } if step == self.told.0 => self.pace.hold(made),
            Done::Move { .. } => {}
            Done::Hint(hint) => self.hints.keep(hint),
            Done::Review(subject, study) => self.reviews.keep(subject, study),
            Done::Log(to, letter) => {
                if let Some(page) = self.peers.0.get_mut(&to).and_then(|peer| peer.page.as_mut()) {
                    page.awaits_log = false;
                    self.effects.letters.push((to, letter));
                }
            }
        }
    }

    /// Does whatever is due. To be called after each of the other calls, and at the time that it last gave.
    pub fn effects(&mut self, now: Millis) -> Effects {
        if self.effects.is_last {
            return std::mem::take(&mut self.effects);
        }
        self.announce(now);
        if now >= self.retry_at && self.take_steps(now).is_err() {
            self.retry_at = now + BEFORE_RETRY;
        }
        let audience = self.peers.audience();
        self.effects.jobs.extend(self.pace.job(&self.room, audience));
        self.hints.serve(&self.room, &mut self.effects);
        self.reviews.serve(&self.room, &mut self.effects);

        let retry = (self.retry_at > now).then_some(self.retry_at);
        let handover = self.next_host(now).map(|(_, due)| due);
        let steps = [self.pace.due(&self.room, audience), handover, self.clock.due(), retry];
        let steps = steps.into_iter().flatten().map(|due| due.max(self.retry_at));
        // No one but a page is told who is away.
        let absence = self.presence.next_absence(now).filter(|_| self.peers.pages().next().is_some());
        Effects { wake_at: steps.chain(absence).min(), ..std::mem::take(&mut self.effects) }
    }

    fn take_steps(&mut self, now: Millis) -> Result<(), Refusal> {
        if let Some((seat, _)) = self.next_host(now).filter(|(_, due)| *due <= now) {
            self.room.replace_host(seat)?;
            self.announce(now);
        }
        if self.clock.due().is_some_and(|due| due <= now) {
            self.answer_for_latecomer(now)?;
        }
        if self.pace.due(&self.room, self.peers.audience()).is_some_and(|due| due <= now) {
            self.pace.step(&mut self.room)?;
            self.announce(now);
        }
        while self.orders.carry_out(&mut self.room, |token| self.peers.has_page(token), now)? {
            self.announce(now);
        }
        Ok(())
    }

    fn answer_for_latecomer(&mut self, now: Millis) -> Result<(), Refusal> {
        self.room.answer_for_person()?;
        let kept = self.clock.note_miss().filter(|_| !self.room.state().is_over());
        self.pace.nudge();
        self.announce(now);
        if let Some(seat) = kept {
            let holder = Caller { token: self.room.state().lobby.seats[seat].token.clone(), key: None, now };
            self.room.handle(&holder, Request::StandIn { seat, by_bot: true })?;
            self.announce(now);
        }
        Ok(())
    }

    fn next_host(&self, now: Millis) -> Option<(usize, Millis)> {
        self.presence.next_host(&self.room, self.pace.since(), now)
    }

    /// Tells of the room's latest step, and pages also of their company, if that is news. It has to follow every step.
    fn announce(&mut self, now: Millis) {
        let (room, step) = (&self.room, self.room.state().step);
        self.vote.take_if(|_| step != self.told.0);
        self.presence.follow(room, self.peers.tokens(), now);
        let may_run = self.vote.is_none() && !self.peers.lack_players(room);
        self.clock.follow(room, may_run, self.peers.pages().next().is_some(), now);
        let company = Company {
            away: self.presence.away(room, now),
            watchers: self.peers.watchers(room),
            countdown: self.clock.countdown(),
            undecided: self.vote.as_ref().map_or(Vec::new(), |vote| vote.undecided.clone()),
        };
        match std::mem::replace(&mut self.told, (step, company)) {
            (earlier, _) if earlier != step => {
                self.pace.restart(now);
                self.orders.follow(&self.room);
                self.tell(Extent::Step, now);
            }
            (_, company) if company != self.told.1 => self.tell(Extent::Presence, now),
            _ => {}
        }
    }

    pub(super) fn tell(&mut self, extent: Extent, now: Millis) {
        let (room, mut for_scripts, mut for_pages) = (&self.room, None, HashMap::new());
        for (&id, Peer { token, page }) in &self.peers.0 {
            let letter = match page {
                None if extent != Extent::Step => continue,
                None => for_scripts.get_or_insert_with(|| json::latest(room).to_string()).clone(),
                Some(page) => {
                    let updates = || Updates::new(page.language, room, &self.told.1, extent, now);
                    for_pages.entry(page.language).or_insert_with(updates).letter(token.as_ref())
                }
            };
            self.effects.letters.push((id, letter));
        }
    }

    /// Sends some peers away, and tells pages why.
    pub(super) fn dismiss(&mut self, why: &Refusal, is_dismissed: impl Fn(&Room, &Peer) -> bool) {
        let (staying, going) =
            std::mem::take(&mut self.peers.0).into_iter().partition(|(_, peer)| !is_dismissed(&self.room, peer));
        self.peers.0 = staying;
        for (id, peer) in going {
            let farewell = peer.page.map(|page| Letter::Refused { id: None, refused: Refused::of(page.language, why) });
            self.effects.letters.extend(farewell.map(|letter| (id, letter.json())));
            self.effects.dismissed.push(id);
        }
    }
}
