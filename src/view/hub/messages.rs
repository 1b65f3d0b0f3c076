//! What the hub does with each message from a page.

use super::driver::Hub;
use super::effects::{Job, PeerId};
use super::reviews::Waiter;
use super::vote::Vote;
use crate::play::room::{self, Caller, Digest, Millis, Refusal};
use crate::view::conversation::replay::Step;
use crate::view::page::{self, Extent, Letter, Message, Reaction, Refused, Reply, Request};
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

impl Hub {
    /// Takes a page's message. It is answered once, after any update that it causes.
    pub fn receive(&mut self, from: PeerId, Message { id, request }: Message, now: Millis) {
        let Some((token, Some(page))) = self.peers.0.get_mut(&from).map(|peer| (&peer.token, &mut peer.page)) else {
            return;
        };
        let (language, caller) = (page.language, Caller { token: token.clone(), key: Some(Digest::of(&id)), now });
        let done = match request {
            Request::Attend { is_in_view, shown } => {
                page.is_in_view = is_in_view;
                self.pace.note_shown(shown == self.told.0, now);
                Ok(())
            }
            Request::Limit { step, most } => {
                self.act(&caller, |hub| hub.orders.set_limit(&mut hub.room, &caller, step, most))
            }
            Request::Hint => match self.room.check_hint(&caller) {
                Ok(()) => return self.hints.want(from, id, language),
                Err(why) => Err(why),
            },
            Request::Review { game, seen } => {
                return self.reviews.want(Waiter { peer: from, id, language, game, seen });
            }
            Request::Withdraw { id: unwanted } => {
                self.hints.withdraw(|peer, id| peer == from && id == unwanted);
                self.reviews.withdraw(|peer, id| peer == from && id == unwanted);
                Ok(())
            }
            Request::Log { before } => match (!page.awaits_log).then(|| self.room.past_from(self.room.began())) {
                Some(Some(past)) => {
                    page.awaits_log = true;
                    return self.effects.jobs.push(Job::Log { to: from, id, language, past, before });
                }
                _ => Err(Refusal::Stale),
            },
            Request::PauseReplay { on } => {
                self.room.pause_replay(on);
                self.tell(Extent::Presence, now);
                Ok(())
            }
            Request::FinishReplay => {
                let ended = self.pace.replay(&mut self.room, Step::End);
                self.told.0 = self.room.state().step;
                self.tell(Extent::Whole, now);
                ended
            }
            Request::React { reaction } => self.react(&caller, reaction),
            Request::Change(room::Request::Undo { step }) => self.act(&caller, |hub| hub.undo(&caller, step)),
            Request::Vote { agrees } => self.act(&caller, |hub| hub.count_vote(&caller, agrees)),
            Request::Lock { on } => self.act(&caller, |hub| hub.lock(&caller, on, None)),
            Request::RemoveWatcher { tag } => self.act(&caller, |hub| hub.lock(&caller, true, Some(&tag))),
            Request::DeleteRoom => self.delete(&caller),
            request => {
                let addresses = page.addresses.clone();
                let reply = self.visit(&caller, |room| page::respond(language, room, &caller, request, &addresses));
                return self.answer(from, &id, language, reply);
            }
        };
        self.answer(from, &id, language, done.map(|()| Reply::Done { step: self.room.state().step }));
    }

    /// Deletes the room for good. Once the caller has the right to, this hub is at its [end](super::Effects::is_last).
    pub fn delete(&mut self, caller: &Caller) -> Result<(), Refusal> {
        self.room.check_owner(caller)?;
        self.effects.is_last = true;
        self.room.delete().inspect(|()| self.dismiss(&Refusal::Deleted, |_, _| true))
    }

    fn answer(&mut self, to: PeerId, id: &str, language: Language, answer: Result<Reply, Refusal>) {
        let refused = |why| Refused::in_room(language, self.room.state().venue, &why);
        self.effects.letters.push((to, Letter::answering(id, answer.map_err(refused))));
    }

    /// A device of several seats speaks for the one whose turn it is, or else for its first.
    fn react(&mut self, caller: &Caller, reaction: Reaction) -> Result<(), Refusal> {
        let state = self.room.state();
        let own = Vec::from_iter(state.lobby.seats_of(caller.token.as_ref()));
        let first = *own.first().ok_or(Refusal::NoSeat)?;
        if !self.reactions.allow(first, caller.now) {
            return Err(Refusal::TooManyReactions);
        }
        let seat = state.person_asked().filter(|seat| own.contains(seat)).unwrap_or(first);
        self.tell_pages(|_| Letter::Reaction { seat, reaction });
        Ok(())
    }

    fn undo(&mut self, caller: &Caller, step: u64) -> Result<(), Refusal> {
        match Vote::on_undo(&self.room, caller, step, |token| self.peers.has_page(token)).filter(|_| self.is_public) {
            Some(vote) => _ = self.vote.get_or_insert(vote),
            None => _ = self.room.handle(caller, room::Request::Undo { step })?,
        }
        Ok(())
    }

    /// One that comes late, or twice, does nothing.
    fn count_vote(&mut self, caller: &Caller, agrees: bool) -> Result<(), Refusal> {
        let (state, token) = (self.room.state(), caller.token.as_ref());
        let voter = state.players().swap_remove(state.lobby.seats_of(token).next().ok_or(Refusal::NoSeat)?);
        let Some(vote) = &mut self.vote else { return Ok(()) };
        let was_asked = vote.undecided.extract_if(.., |device| Some(&*device) == token).count() > 0;
        if !agrees && (was_asked || vote.host.token == caller.token) {
            self.vote = None;
            let text = |language: Language| say!(language, room_undo_declined, name = titles::player(language, &voter));
            self.tell_pages(|language| Letter::Aside { text: text(language) });
        }
        match self.vote.take_if(|vote| vote.undecided.is_empty()) {
            Some(vote) => self.room.handle(&vote.host, room::Request::Undo { step: self.told.0 }).map(drop),
            None => Ok(()),
        }
    }

    /// `unwanted` is the tag of a watcher who may not stay.
    fn lock(&mut self, caller: &Caller, on: bool, unwanted: Option<&str>) -> Result<(), Refusal> {
        let mut guests = self.room.state().lobby.hosting.guests.clone().unwrap_or_else(|| self.told.1.watchers.clone());
        guests.retain(|guest| Some(&*guest.tag()) != unwanted);
        self.room.handle(caller, room::Request::Admit { guests: on.then_some(guests), removes: unwanted.is_some() })?;
        self.dismiss(&Refusal::Locked, |room, peer| !room.state().lobby.admits(peer.token.as_ref()));
        Ok(())
    }

    fn tell_pages(&mut self, letter: impl Fn(Language) -> Letter<'static>) {
        self.effects.letters.extend(self.peers.pages().map(|(id, page)| (id, letter(page.language).json())));
    }
}
