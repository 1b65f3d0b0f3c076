//! Hints: worked out once a step, one at a time, and only while someone waits.

use super::effects::{Effects, Hint, HintJob, Job, PeerId};
use crate::play::room::{Refusal, Room};
use crate::play::session::Session;
use crate::view::page::{Letter, Refused};
use crate::view::wording::language::Language;

#[derive(Default)]
pub struct Hints {
    /// All the rest is about this step.
    step: u64,
    /// Each with the id of its message.
    waiting: Vec<(PeerId, String, Language)>,
    under_way: Option<Language>,
    ready: Vec<Hint>,
}

impl Hints {
    pub fn new(step: u64) -> Self {
        Self { step, ..Self::default() }
    }

    /// A page waits for one hint at most.
    pub fn want(&mut self, from: PeerId, id: String, language: Language) {
        self.withdraw(|peer, _| peer == from);
        self.waiting.push((from, id, language));
    }

    pub fn withdraw(&mut self, is_withdrawn: impl Fn(PeerId, &str) -> bool) {
        self.waiting.retain(|(peer, id, _)| !is_withdrawn(*peer, id));
    }

    pub fn keep(&mut self, hint: Hint) {
        if hint.step == self.step {
            self.under_way.take_if(|language| language.tag() == hint.language);
            self.ready.push(hint);
        }
    }

    /// Answers those who can be answered, and sets going what the others wait for. It has to follow every step.
    pub fn serve(&mut self, room: &Room, effects: &mut Effects) {
        let (state, is_outdated) = (room.state(), room.state().step != self.step);
        if is_outdated {
            (self.step, self.ready) = (state.step, Vec::new());
        }
        self.waiting.retain(|(peer, id, language)| {
            let letter = match self.ready.iter().find(|hint| hint.language == language.tag()) {
                _ if is_outdated => {
                    Letter::answering(id, Err(Refused::in_room(*language, state.venue, &Refusal::Stale)))
                }
                Some(hint) => Letter::Reply { id, reply: &hint.reply }.json(),
                None => return true,
            };
            effects.letters.push((*peer, letter));
            false
        });
        let is_awaited = |language: Language| self.waiting.iter().any(|waiter| waiter.2 == language);
        effects.drops_hint = self.under_way.take_if(|language| !is_awaited(*language)).is_some();
        if let (None, Some(&(.., language))) = (self.under_way, self.waiting.first())
            && let Some(save) = state.session.as_ref().and_then(Session::saved)
        {
            let save = String::from_utf8_lossy(&save).into_owned();
            effects.jobs.push(Job::Hint(HintJob { step: self.step, language: language.tag().to_owned(), save }));
            self.under_way = Some(language);
        }
    }
}
