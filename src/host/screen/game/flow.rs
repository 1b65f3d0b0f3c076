//! The passing of time in a game: each move is acted out, the bots take their turns, and then a person is asked.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::dialogue::Dialogue;
use super::overlay::Topic;
use super::stage::Stage;
use crate::host::screen::route::Pace;
use crate::play::session::{Refusal, Session, Waiting};
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::Prompt;

/// A weighty question opens only when the board and the keys have both been still this long, so that a key that was
/// meant to skip the motion cannot answer it.
const STILLNESS: Duration = Duration::from_millis(350);
/// A key that is held down keeps a question shut for no longer than this.
const LONGEST_HOLD: Duration = Duration::from_millis(1200);
const CONFETTI_FRAME: Duration = Duration::from_millis(120);
const CONFETTI_FRAMES: u16 = 40;

pub struct Flow {
    pub stage: Stage,
    pub phase: Phase,
    pace: Pace,
    /// Whether the rest of the round is played without asking.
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
    /// The game is over, and the report is yet to be opened. The confetti falls while frames are left.
    Celebrating {
        due: Instant,
        frames_left: u16,
        /// When it began, or when a key was last pressed.
        stirred: Instant,
    },
}

impl Flow {
    pub fn new(stage: Stage, pace: Pace) -> Self {
        let now = Instant::now();
        let phase = Phase::Moving { due: now, is_skipped: false };
        let mut flow = Self { stage, phase, pace, plays_whole_round: false, has_new_question: true };
        flow.cut_to_present(now);
        flow
    }

    pub fn dialogue(&self) -> Option<&Dialogue> {
        if let Phase::Asking(dialogue) = &self.phase { Some(dialogue) } else { None }
    }

    pub fn take_new_question(&mut self) -> bool {
        std::mem::take(&mut self.has_new_question)
    }

    /// The game stands still while something is being read.
    pub fn due(&self) -> Option<Instant> {
        match self.phase {
            Phase::Moving { due, .. } | Phase::Holding { due, .. } if self.stage.overlay.is_none() => Some(due),
            Phase::Celebrating { due, frames_left: 1.., .. } => Some(due),
            _ => None,
        }
    }

    /// Goes on to the next thing that takes time. A bot makes one move at most, so that keys are heard in between.
    pub fn tick(&mut self, now: Instant) {
        match &self.phase {
            Phase::Asking(_) => {}
            Phase::Holding { dialogue, .. } => self.open(dialogue.clone(), now),
            &Phase::Celebrating { frames_left, stirred, .. } => {
                let frames_left = frames_left.saturating_sub(1);
                self.phase = Phase::Celebrating { due: now + CONFETTI_FRAME, frames_left, stirred };
            }
            &Phase::Moving { is_skipped, .. } => {
                if self.act_out(now, is_skipped) {
                    self.plays_whole_round &= self.stage.session.game().is_mid_round();
                    self.make_next_move(now, is_skipped);
                }
            }
        }
    }

    /// What any key does while no question is open.
    pub fn skip(&mut self, now: Instant) {
        match &mut self.phase {
            Phase::Moving { due, is_skipped } => (*due, *is_skipped) = (now, true),
            Phase::Holding { due, latest, .. } => *due = (now + STILLNESS).min(*latest),
            Phase::Asking(_) | Phase::Celebrating { .. } => {}
        }
    }

    /// Puts a question that a person has asked for.
    pub fn ask(&mut self, dialogue: Dialogue) {
        self.phase = Phase::Asking(dialogue);
    }

    /// Ends the celebration.
    pub fn open_report(&mut self) {
        self.stage.toggle(Topic::Report);
        self.ask(Dialogue::at_rest(self.stage.view()));
    }

    /// Plays the rest of the round, asking only for real dice.
    pub fn play_round(&mut self, now: Instant) {
        self.plays_whole_round = true;
        self.make_next_move(now, false);
    }

    /// Changes the game, and begins to act that out.
    pub fn make(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<Range<usize>, Refusal>,
        now: Instant,
    ) -> Result<(), Refusal> {
        change(&mut self.stage.session).map(|_| self.go_on(now))
    }

    pub fn go_on(&mut self, now: Instant) {
        self.phase = Phase::Moving { due: now, is_skipped: false };
        self.tick(now);
    }

    /// Drops whatever is being acted out or asked, for the question that the session has open.
    pub fn cut_to_present(&mut self, now: Instant) {
        self.stage.cut_to_present();
        self.plays_whole_round = false;
        match self.stage.session.waiting() {
            Waiting::Bot => self.phase = Phase::Moving { due: now, is_skipped: false },
            _ => self.open(Dialogue::at_rest(self.stage.view()), now),
        }
    }

    /// Whether the scene has caught up with the session, rather than stopped to be seen.
    fn act_out(&mut self, now: Instant, is_skipped: bool) -> bool {
        while let Some(beat) = self.stage.advance() {
            if let Some(card) = self.stage.scene.card.as_ref().filter(|_| beat.turns_up_card && self.has_readers()) {
                self.come_to(Dialogue::reading(self.stage.view(), card), now);
                return false;
            }
            if self.pace == Pace::Animated && !is_skipped && !beat.pause.is_zero() {
                self.phase = Phase::Moving { due: now + beat.pause, is_skipped };
                return false;
            }
        }
        true
    }

    fn make_next_move(&mut self, now: Instant, is_skipped: bool) {
        let session = &mut self.stage.session;
        let played = match (session.waiting(), session.game().moves().first().filter(|_| self.plays_whole_round)) {
            (Waiting::Bot, _) => session.play_bot(),
            (_, Some(&made)) => match Prompt::at(self.stage.view(), Open::Dice { faces: Vec::new() }) {
                Ok(dice) => return self.open(Dialogue::new(dice), now),
                Err(_) => self.stage.session.play(made),
            },
            (_, None) => return self.come_to(Dialogue::at_rest(self.stage.view()), now),
        };
        played.expect("this is the move that the session waits for");
        self.phase = Phase::Moving { due: now, is_skipped };
        if self.stage.session.waiting() != Waiting::Bot {
            self.tick(now);
        }
    }

    fn come_to(&mut self, dialogue: Dialogue, now: Instant) {
        if self.pace == Pace::Animated && self.is_weighty(&dialogue) {
            self.phase = Phase::Holding { dialogue, due: now + STILLNESS, latest: now + LONGEST_HOLD };
        } else {
            self.open(dialogue, now);
        }
    }

    fn open(&mut self, dialogue: Dialogue, now: Instant) {
        // Without motion, throws may be typed ahead as in the line mode.
        self.has_new_question |= self.pace == Pace::Animated || self.is_weighty(&dialogue);
        self.phase = if self.stage.session.game().outcome().is_some() && !dialogue.is_reading() {
            let frames_left = if self.pace == Pace::Animated { CONFETTI_FRAMES } else { 0 };
            Phase::Celebrating { due: now + CONFETTI_FRAME, frames_left, stirred: now }
        } else {
            Phase::Asking(dialogue)
        };
    }

    /// Whether a stray Enter would spend money, or put away something that has not been read.
    fn is_weighty(&self, dialogue: &Dialogue) -> bool {
        dialogue.prompt.decision.is_weighty || self.stage.session.game().outcome().is_some()
    }

    /// Whether a card waits to be read. Computers alone do not wait.
    fn has_readers(&self) -> bool {
        let table = &self.stage.scene.table;
        table.seats().any(|seat| !table.player(seat).is_out && self.stage.session.bot(seat).is_none())
    }
}
