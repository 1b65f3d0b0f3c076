//! What leaves the hub. Slow work takes along all that it needs, so it can be done on any thread, or in another worker.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::play::review::Study;
use crate::play::room::{BotTurn, Millis, Past, Refusal};
use crate::play::session::{BotMove, Session};
use crate::view::conversation::hint;
use crate::view::game::GameView;
use crate::view::page::{Letter, Log, Refused, Reply};
use crate::view::wording::language::Language;

/// Whoever carries the letters chooses it, and never uses one twice.
pub type PeerId = u64;

/// A finished game: the step at which it began, and its undos, since one of those can give it another end.
pub type Subject = (u64, u32);

pub enum Job {
    Move {
        step: u64,
        turn: BotTurn,
    },
    Hint(HintJob),
    /// One slice of it.
    Review(Subject, Box<Study>),
    /// Reads earlier entries of the log from the journal, for the message with this `id`.
    Log {
        to: PeerId,
        id: String,
        language: Language,
        past: Past,
        before: usize,
    },
}

#[derive(Serialize, Deserialize)]
pub struct HintJob {
    pub(super) step: u64,
    pub(super) language: String,
    pub(super) save: String,
}

pub enum Done {
    Move { step: u64, made: BotMove },
    Hint(Hint),
    Review(Subject, Box<Study>),
    Log(PeerId, String),
}

#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub(super) step: u64,
    pub(super) language: String,
    pub(super) reply: Box<RawValue>,
}

impl Job {
    pub fn run(self) -> Done {
        match self {
            Self::Move { step, turn } => Done::Move { step, made: turn.snapshot.bot_move() },
            Self::Hint(job) => Done::Hint(job.run()),
            Self::Review(subject, mut study) => {
                study.work();
                Done::Review(subject, study)
            }
            Self::Log { to, id, language, past, before } => {
                let log = Log::before(language, past, before).ok_or_else(|| Refused::of(language, &Refusal::Stale));
                Done::Log(to, Letter::answering(&id, log.map(|log| Reply::Log { log })))
            }
        }
    }
}

impl HintJob {
    pub fn run(self) -> Hint {
        let session = Session::open(self.save.as_bytes()).expect("a room's own save opens");
        let game = GameView::new(Language::best([self.language.as_str()]).on_page(), &session);
        let reply = Reply::Sheet { sheet: hint::sheet(game, session.snapshot().advise().as_ref()) };
        Hint { step: self.step, language: self.language, reply: reply.raw() }
    }
}

#[derive(Default)]
pub struct Effects {
    /// As JSON, in order.
    pub letters: Vec<(PeerId, String)>,
    /// What each comes to is for [`Hub::finish`](super::Hub::finish).
    pub jobs: Vec<Job>,
    /// Whether no one waits for the hint that was under way before these jobs, so that it can be stopped.
    pub drops_hint: bool,
    pub wake_at: Option<Millis>,
    /// Their connections are to end, after these letters.
    pub dismissed: Vec<PeerId>,
    /// Whether the hub is now to be dropped.
    pub is_last: bool,
}
