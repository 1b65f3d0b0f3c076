//! The review of a finished game: worked out once, a slice at a time, and only while someone waits.

use super::effects::{Effects, Job, PeerId, Subject};
use crate::play::review::Study;
use crate::play::room::{Refusal, Room};
use crate::view::game::GameView;
use crate::view::page::{Letter, Refused, Reply};
use crate::view::review::Review;
use crate::view::wording::language::Language;

pub struct Waiter {
    pub peer: PeerId,
    pub id: String,
    pub language: Language,
    /// The step at which the game began.
    pub game: u64,
    /// The edition of the review that the page has.
    pub seen: u8,
}

#[derive(Default)]
pub struct Reviews {
    subject: Option<Subject>,
    /// None while a job has it.
    study: Option<Box<Study>>,
    /// Whether a slice has been done that no one has heard of.
    has_news: bool,
    waiting: Vec<Waiter>,
}

impl Reviews {
    /// A page waits for one answer at most.
    pub fn want(&mut self, waiter: Waiter) {
        self.withdraw(|peer, _| peer == waiter.peer);
        self.waiting.push(waiter);
    }

    pub fn withdraw(&mut self, is_withdrawn: impl Fn(PeerId, &str) -> bool) {
        self.waiting.retain(|waiter| !is_withdrawn(waiter.peer, &waiter.id));
    }

    pub fn keep(&mut self, subject: Subject, study: Box<Study>) {
        if self.subject == Some(subject) {
            (self.study, self.has_news) = (Some(study), true);
        }
    }

    /// Answers those for whom there is news, and has the next slice done for the rest.
    pub fn serve(&mut self, room: &Room, effects: &mut Effects) {
        let subject_of = |game| room.finished_game(game).map(|session| (game, session.undos()));
        if self.subject.is_some_and(|subject| subject_of(subject.0) != Some(subject)) {
            (self.subject, self.study) = (None, None);
        }
        for Waiter { peer, id, language, .. } in self.waiting.extract_if(.., |waiter| subject_of(waiter.game).is_none())
        {
            let refused = Refused::in_room(language, room.state().venue, &Refusal::NotOver);
            effects.letters.push((peer, Letter::answering(&id, Err(refused))));
        }
        // Of two games, the later comes first. Otherwise each would keep putting the other's study aside.
        let Some(game) = self.waiting.iter().map(|waiter| waiter.game).max() else { return };
        let Some((session, subject)) = room.finished_game(game).zip(subject_of(game)) else { return };
        let is_busy = self.subject.is_some_and(|(other, _)| other > game)
            && self.study.as_ref().is_none_or(|study| !study.is_done());
        if self.subject != Some(subject) && !is_busy {
            (self.subject, self.study, self.has_news) = (Some(subject), Some(Study::new(session).into()), false);
        }
        let (Some(study), Some(studied)) = (&self.study, self.subject) else { return };
        let has_news = std::mem::take(&mut self.has_news) || study.is_done();
        let is_answered = |waiter: &mut Waiter| {
            studied == subject && waiter.game == game && (has_news || waiter.seen < study.edition())
        };
        for Waiter { peer, id, language, seen, .. } in self.waiting.extract_if(.., is_answered) {
            let findings = (seen != study.edition()).then(|| study.findings()).flatten();
            let review = findings.map(|findings| Review::of(GameView::new(language, session), &findings).into());
            let reply = Reply::Review { progress: study.progress(), edition: study.edition(), review };
            effects.letters.push((peer, Letter::answering(&id, Ok(reply))));
        }
        if !self.waiting.is_empty() && !study.is_done() {
            effects.jobs.extend(self.study.take().map(|study| Job::Review(studied, study)));
        }
    }
}
