//! The passing of time in a game: each move is acted out, the bots take their turns, and then a person is asked.

use std::time::{Duration, Instant};

use super::Motion;
use super::dialogue::{Dialogue, Prompt};
use super::sheet::Topic;
use super::stage::Stage;
use crate::rules::business::Choice;
use crate::session::{Refusal, SaveNews, Session, Step, Waiting};

/// A weighty question opens only when the board and the keys have both been still this long, so that a key that was
/// meant to skip the motion cannot answer it.
const STILLNESS: Duration = Duration::from_millis(350);
/// A key that is held down keeps a question shut for no longer than this.
const LONGEST_HOLD: Duration = Duration::from_millis(1200);

pub struct Flow {
    pub stage: Stage,
    pub phase: Phase,
    /// The latest change in whether the game is being saved.
    pub save_news: Option<SaveNews>,
    motion: Motion,
    /// Race: whether the rest of the round is thrown without asking.
    plays_whole_round: bool,
    has_new_question: bool,
}

pub enum Phase {
    /// A move is being acted out, or a bot is about to make one.
    Moving {
        due: Instant,
        is_skipped: bool,
    },
    /// The card or the square in question is in view, but there is nothing to answer yet.
    Holding {
        dialogue: Dialogue,
        due: Instant,
        latest: Instant,
    },
    Asking(Dialogue),
}

impl Flow {
    pub fn new(session: Session, save_news: Option<SaveNews>, motion: Motion) -> Self {
        let (stage, now) = (Stage::new(session), Instant::now());
        let phase = Phase::Moving { due: now, is_skipped: false };
        let mut flow = Self { stage, phase, save_news, motion, plays_whole_round: false, has_new_question: true };
        flow.cut_to_present(now);
        flow
    }

    pub fn session(&self) -> &Session {
        &self.stage.session
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        if let Phase::Asking(dialogue) = &self.phase { Some(&dialogue.prompt) } else { None }
    }

    pub fn take_new_question(&mut self) -> bool {
        std::mem::take(&mut self.has_new_question)
    }

    /// The game stands still while a sheet is being read.
    pub fn due(&self) -> Option<Instant> {
        match self.phase {
            Phase::Moving { due, .. } | Phase::Holding { due, .. } if self.stage.sheet.is_none() => Some(due),
            _ => None,
        }
    }

    /// Goes on to the next thing that takes time. A bot makes one move at most, so that keys are heard in between.
    pub fn tick(&mut self, now: Instant) {
        match &self.phase {
            Phase::Asking(_) => {}
            Phase::Holding { dialogue, .. } => self.open(dialogue.clone()),
            &Phase::Moving { is_skipped, .. } => {
                if self.act_out(now, is_skipped) {
                    self.find_next_move(now, is_skipped);
                }
            }
        }
    }

    /// What any key does while no question is open.
    pub fn skip(&mut self, now: Instant) {
        match &mut self.phase {
            Phase::Moving { due, is_skipped } => (*due, *is_skipped) = (now, true),
            Phase::Holding { due, latest, .. } => *due = (now + STILLNESS).min(*latest),
            Phase::Asking(_) => {}
        }
    }

    /// Puts a question that a person has asked for.
    pub fn ask(&mut self, prompt: Prompt) {
        self.phase = Phase::Asking(Dialogue::new(prompt));
    }

    /// Throws for whoever is asked, or asks for their real dice.
    pub fn throw(&mut self, whole_round: bool, now: Instant) -> Result<(), Refusal> {
        (self.plays_whole_round, self.save_news) = (whole_round, None);
        if self.session().dice().real {
            self.ask(Prompt::Dice(Vec::new()));
            return Ok(());
        }
        self.make(|session| session.play(Choice::Throw), now)
    }

    /// Makes a person's move, and begins to act it out.
    pub fn make(
        &mut self,
        play: impl FnOnce(&mut Session) -> Result<Step, Refusal>,
        now: Instant,
    ) -> Result<(), Refusal> {
        let step = play(&mut self.stage.session)?;
        self.hear(step.news);
        self.go_on(now);
        Ok(())
    }

    pub fn go_on(&mut self, now: Instant) {
        self.phase = Phase::Moving { due: now, is_skipped: false };
        self.tick(now);
    }

    /// Drops whatever is being acted out or asked, for the question that the session has open.
    pub fn cut_to_present(&mut self, now: Instant) {
        self.stage.cut_to_present();
        self.plays_whole_round = false;
        match self.session().waiting() {
            Waiting::Bot => self.phase = Phase::Moving { due: now, is_skipped: false },
            _ => self.open(Dialogue::at_rest(self.session())),
        }
    }

    pub fn hear(&mut self, news: Option<SaveNews>) {
        self.save_news = news.or(self.save_news.take());
    }

    /// Whether the scene has caught up with the session, rather than stopped to be seen.
    fn act_out(&mut self, now: Instant, is_skipped: bool) -> bool {
        while let Some(beat) = self.stage.scene.advance(&self.stage.session) {
            if let Some((deck, _)) = self.stage.scene.card.filter(|_| beat.turns_up_card && self.has_readers()) {
                self.come_to(Dialogue::new(Prompt::Card(deck)), now);
                return false;
            }
            if self.motion == Motion::On && !is_skipped && !beat.pause.is_zero() {
                self.phase = Phase::Moving { due: now + beat.pause, is_skipped };
                return false;
            }
        }
        true
    }

    fn find_next_move(&mut self, now: Instant, is_skipped: bool) {
        let session = &mut self.stage.session;
        let moved = match session.waiting() {
            Waiting::Bot => session.play_bot(),
            Waiting::Person(..) if self.plays_whole_round && !session.game().is_between_rounds() => {
                if session.dice().real {
                    return self.open(Dialogue::new(Prompt::Dice(Vec::new())));
                }
                session.play(Choice::Throw)
            }
            _ => return self.come_to(Dialogue::at_rest(self.session()), now),
        };
        self.hear(moved.expect("this is the move that the session waits for").news);
        self.phase = Phase::Moving { due: now, is_skipped };
        if self.session().waiting() != Waiting::Bot {
            self.tick(now);
        }
    }

    fn come_to(&mut self, dialogue: Dialogue, now: Instant) {
        if self.motion == Motion::On && dialogue.is_weighty(self.session()) {
            self.phase = Phase::Holding { dialogue, due: now + STILLNESS, latest: now + LONGEST_HOLD };
        } else {
            self.open(dialogue);
        }
    }

    fn open(&mut self, dialogue: Dialogue) {
        // Without motion, throws may be typed ahead as in the line mode.
        self.has_new_question |= self.motion == Motion::On || dialogue.is_weighty(self.session());
        if self.session().game().outcome().is_some() && !matches!(dialogue.prompt, Prompt::Card(_)) {
            self.stage.toggle(Topic::Report);
        }
        self.phase = Phase::Asking(dialogue);
    }

    /// Whether a card waits to be read. Computers alone do not wait.
    fn has_readers(&self) -> bool {
        let playing = self.stage.scene.game.business().map(|game| game.state.solvent()).unwrap_or_default();
        playing.iter().any(|seat| self.session().occupant(seat).bot.is_none())
    }
}
