//! Playing a game: answers become moves, and each move is acted out before the next question is put.

use std::time::{Duration, Instant};

use super::Motion;
use super::dialogue::{Answer, Dialogue, Prompt, Reply};
use super::sheet::Topic;
use super::stage::Stage;
use super::table::Handling;
use crate::answers::{MenuItem, Misread};
use crate::edition::GameKind;
use crate::rules::Face;
use crate::rules::business::{Choice, Illegal};
use crate::session::{Entrant, Plan, Reach, Refusal, SaveNews, Session, Step, Waiting};
use crate::tui::app::{Afterwards, Exit};
use crate::tui::canvas::Canvas;
use crate::tui::key::{Key, Press};
use crate::tui::start::SetUp;
use crate::tui::views::log;
use crate::tui::views::panel::Panel;
use crate::words::screen::{self, Control};
use crate::words::{self, Line, Tone, closing, hints, questions, refusals, saves, story};

/// After a skip, a weighty question waits until the keys have been still this long, so that a second press of a
/// hurried finger cannot answer it.
const STILLNESS: Duration = Duration::from_millis(300);
/// A key that is held down does not keep the question away for longer than this.
const LONGEST_WAIT: Duration = Duration::from_millis(1200);

pub struct Play {
    stage: Stage,
    /// For the next game.
    plan: Plan,
    motion: Motion,
    phase: Phase,
    /// Race: whether the rest of the round is to be thrown without asking.
    plays_whole_round: bool,
    /// What came of the last key, if that needs saying.
    notice: Option<Line>,
    /// Stays until a person has moved with it in view.
    save_news: Option<Line>,
    has_new_question: bool,
}

enum Phase {
    /// A move is being acted out, or a bot is about to make one.
    Moving {
        due: Instant,
        hurry: Option<Hurry>,
    },
    Asking(Dialogue),
}

/// When keys were pressed to skip the motion.
#[derive(Clone, Copy)]
struct Hurry {
    first: Instant,
    last: Instant,
}

impl Play {
    pub fn new(plan: Plan, session: Session, news: Option<SaveNews>, motion: Motion) -> Self {
        let now = Instant::now();
        let mut play = Self {
            stage: Stage::new(session),
            plan,
            motion,
            phase: Phase::Moving { due: now, hurry: None },
            plays_whole_round: false,
            notice: None,
            save_news: None,
            has_new_question: false,
        };
        play.hear(news);
        play.tick(now);
        play
    }

    /// Writes what is not saved yet, and gives the result or the way to come back.
    pub fn close(mut self) -> Vec<String> {
        let session = &mut self.stage.session;
        let news = session.catch_up().map(|news| saves::news(session, &news));
        let result = session.game().outcome().map(|outcome| words::join(&closing::result(session, outcome)));
        news.into_iter().chain(result).chain(saves::farewell(session)).collect()
    }

    pub fn take_new_question(&mut self) -> bool {
        std::mem::take(&mut self.has_new_question)
    }

    /// The game stands still while a sheet is being read.
    pub fn due(&self) -> Option<Instant> {
        if let (Phase::Moving { due, .. }, None) = (&self.phase, &self.stage.sheet) { Some(*due) } else { None }
    }

    /// Goes on to the next thing that takes time. It makes one move at most, so that keys are heard between moves.
    pub fn tick(&mut self, now: Instant) {
        let Phase::Moving { hurry, .. } = self.phase else { return };
        let is_paced = self.motion == Motion::On && hurry.is_none();
        while let Some(beat) = self.stage.scene.advance(&self.stage.session) {
            match self.stage.scene.card.filter(|_| beat.turns_up_card && self.has_readers()) {
                Some((deck, _)) => return self.ask(Dialogue::new(Prompt::Card(deck))),
                None if is_paced && !beat.pause.is_zero() => {
                    self.phase = Phase::Moving { due: now + beat.pause, hurry };
                    return;
                }
                None => {}
            }
        }
        let session = &mut self.stage.session;
        match session.waiting() {
            Waiting::Bot => {
                let moved = session.play_bot();
                self.act_out(moved, now);
            }
            Waiting::Person(..) if self.plays_whole_round && !session.game().is_between_rounds() => self.throw(now),
            _ => self.come_to_rest(now, hurry),
        }
    }

    pub fn press(&mut self, press: Press) -> Option<Exit> {
        let Press { key, at, is_early } = press;
        if key == Key::of(screen::LEAVE) {
            return Some(Exit::Close(Afterwards::Nothing));
        }
        let is_command = [screen::HELP, screen::UNDO, screen::FINISH].map(Key::of).contains(&key);
        if is_early && !is_command && !matches!(key, Key::Char('l' | 'r' | 'v' | 'h')) {
            return None;
        }
        self.notice = None;
        if self.stage.read(key) || self.command(key, at) {
            return None;
        }
        let reply = match &mut self.phase {
            Phase::Moving { .. } if self.stage.sheet.is_some() => return None,
            Phase::Moving { due, hurry } => {
                (*due, *hurry) = (at, Some(Hurry { first: hurry.map_or(at, |hurry| hurry.first), last: at }));
                return None;
            }
            Phase::Asking(dialogue) => dialogue.press(key, &self.stage.session),
        };
        match reply {
            Reply::Answer(answer) => return self.answer(answer, at),
            Reply::Noted => self.stage.sheet = None,
            Reply::Refused(why) => self.refuse(why),
            Reply::NotMine if self.stage.sheet.is_none() && self.stage.look(key) => {}
            Reply::NotMine => match key {
                Key::PageUp | Key::WheelUp => self.stage.toggle(Topic::Log(self.stage.scene.told)),
                _ if key == Key::of(screen::REPORT) => self.refuse(screen::NO_REPORT_YET),
                Key::Char(_) => self.refuse(screen::NO_SUCH_KEY),
                _ => {}
            },
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Stage { session, scene, .. } = &self.stage;
        let (mut panel, handling) = match &self.phase {
            Phase::Asking(dialogue) => {
                (dialogue.panel(session, scene.actor.map_or("", |seat| session.name(seat))), dialogue.handling())
            }
            Phase::Moving { .. } => {
                let text = Vec::from_iter(log::caption(session, scene));
                (Panel { text, aside: screen::SKIP.to_owned(), ..Panel::default() }, Handling::Card)
            }
        };
        panel.seat = scene.actor;
        panel.text.splice(0..0, self.save_news.iter().chain(&self.notice).cloned());
        let controls = controls(session.edition().game());
        self.stage.draw(canvas, panel, handling, controls);
    }

    /// Whether the key was one that works at any time.
    fn command(&mut self, key: Key, now: Instant) -> bool {
        let (session, is_asking) = (&self.stage.session, matches!(self.phase, Phase::Asking(_)));
        let is_caught_up = is_asking && self.stage.scene.told == session.story().len();
        if key == Key::of(screen::HELP) {
            self.stage.toggle(Topic::Help(help(session.edition().game())));
        } else if key == Key::of(screen::UNDO) {
            self.undo(now);
        } else if ![screen::HINT, screen::FINISH].map(Key::of).contains(&key) {
            return false;
        } else if session.game().outcome().is_some() && is_caught_up {
            self.refuse(refusals::illegal(session, Illegal::GameOver));
        } else if key == Key::of(screen::FINISH) {
            self.stage.cut_to_present();
            match self.stage.session.game().outcome() {
                Some(_) => self.come_to_rest(now, None),
                None => self.phase = Phase::Asking(Dialogue::new(Prompt::Finish)),
            }
        } else if is_caught_up {
            self.stage.toggle(Topic::Hint(hints::hint(session, session.thought().advise().as_ref())));
        } else if is_asking {
            self.refuse(screen::READ_THE_CARD);
        } else {
            return false;
        }
        true
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Option<Exit> {
        let is_over = self.stage.session.game().outcome().is_some();
        match answer {
            Answer::Menu(MenuItem::Exit) => return Some(Exit::Close(Afterwards::Nothing)),
            Answer::Menu(MenuItem::NewGame) => return Some(Exit::SetUp(self.rematch().into())),
            Answer::Menu(MenuItem::Statistics) => self.stage.toggle(Topic::Show),
            Answer::Menu(MenuItem::Instructions) => self.stage.toggle(Topic::Rules),
            Answer::Report => self.stage.toggle(Topic::Report),
            Answer::Menu(MenuItem::PlayRound) | Answer::Choose(_) if is_over => self.refuse(questions::RACE_IS_OVER),
            _ => {
                (self.stage.sheet, self.stage.looking_at) = (None, None);
                self.go_on(answer, now);
            }
        }
        None
    }

    /// Takes an answer that leads to another question.
    fn go_on(&mut self, answer: Answer, now: Instant) {
        let session = &mut self.stage.session;
        let moved = match answer {
            Answer::Menu(_) | Answer::Choose(Choice::Throw) => {
                (self.plays_whole_round, self.save_news) = (answer == Answer::Menu(MenuItem::PlayRound), None);
                return self.throw(now);
            }
            Answer::Choose(choice) => session.play(choice),
            Answer::Finish => session.finish(),
            Answer::DiceAreGiven => {
                let (faces, needed) = (self.faces_given(), self.stage.session.game().dice_per_throw());
                if faces.len() < needed {
                    return self.refuse(refusals::misread(None, &Misread::Faces { needed }));
                }
                self.stage.session.throw_real(faces)
            }
            Answer::Face(face) => return self.give(face),
            Answer::ListSales => return self.phase = Phase::Asking(Dialogue::new(Prompt::Sale(None))),
            Answer::CardIsRead | Answer::GoBack | Answer::Report => {
                self.plays_whole_round = false;
                return self.set_moving(now);
            }
        };
        self.act_out(moved, now);
    }

    fn throw(&mut self, now: Instant) {
        if self.stage.session.dice().real {
            return self.ask(Dialogue::new(Prompt::Dice(Vec::new())));
        }
        let moved = self.stage.session.play(Choice::Throw);
        self.act_out(moved, now);
    }

    fn faces_given(&self) -> Vec<Face> {
        if let Phase::Asking(Dialogue { prompt: Prompt::Dice(faces), .. }) = &self.phase {
            faces.clone()
        } else {
            Vec::new()
        }
    }

    fn give(&mut self, face: Face) {
        let faces = [self.faces_given(), vec![face]].concat();
        if faces.len() > self.stage.session.game().dice_per_throw() {
            return self.refuse(screen::DICE_ARE_GIVEN);
        }
        self.phase = Phase::Asking(Dialogue::new(Prompt::Dice(faces)));
    }

    fn undo(&mut self, now: Instant) {
        let session = &mut self.stage.session;
        let is_mid_round = session.game().race().is_some() && !session.game().is_between_rounds();
        let said = match &self.phase {
            Phase::Asking(Dialogue { prompt: Prompt::Dice(_), .. }) if !is_mid_round => {
                questions::THROW_CANCELLED.to_owned()
            }
            _ => match session.undo(Reach::Round) {
                Ok(undone) => {
                    self.hear(undone.news);
                    story::undone(&self.stage.session, &undone.moves)
                }
                Err(refusal) => return self.refuse(refusals::refusal(&self.stage.session, &refusal)),
            },
        };
        self.stage.cut_to_present();
        (self.notice, self.plays_whole_round) = (Some(Tone::Card.line(said)), false);
        self.set_moving(now);
    }

    fn act_out(&mut self, moved: Result<Step, Refusal>, now: Instant) {
        match moved {
            Ok(step) => {
                self.hear(step.news);
                match &mut self.phase {
                    Phase::Moving { due, .. } => *due = now,
                    Phase::Asking(_) => self.set_moving(now),
                }
            }
            Err(refusal) => self.refuse(refusals::refusal(&self.stage.session, &refusal)),
        }
    }

    fn set_moving(&mut self, now: Instant) {
        self.phase = Phase::Moving { due: now, hurry: None };
        self.tick(now);
    }

    fn come_to_rest(&mut self, now: Instant, hurry: Option<Hurry>) {
        let dialogue = Dialogue::at_rest(&self.stage.session);
        let still = hurry.map(|hurry| (hurry.last + STILLNESS).min(hurry.first + LONGEST_WAIT));
        if let Some(due) = still.filter(|&still| still > now && dialogue.is_weighty(&self.stage.session)) {
            self.phase = Phase::Moving { due, hurry };
            return;
        }
        self.ask(dialogue);
        if self.stage.session.game().outcome().is_some() {
            self.stage.toggle(Topic::Report);
        }
    }

    fn ask(&mut self, dialogue: Dialogue) {
        // Without motion, throws may be typed ahead as in the line mode.
        let has_moved = self.motion == Motion::On && matches!(self.phase, Phase::Moving { .. });
        self.has_new_question |= has_moved || dialogue.is_weighty(&self.stage.session);
        self.phase = Phase::Asking(dialogue);
    }

    /// Whether a card waits to be read. Computers alone do not wait.
    fn has_readers(&self) -> bool {
        let playing = self.stage.scene.game.business().map(|game| game.state.solvent()).unwrap_or_default();
        playing.iter().any(|seat| self.stage.session.occupant(seat).bot.is_none())
    }

    fn refuse(&mut self, why: impl Into<String>) {
        self.notice = Some(Tone::Loss.line(why));
    }

    fn hear(&mut self, news: Option<SaveNews>) {
        if let Some(news) = news {
            let tone = if matches!(news, SaveNews::CaughtUp) { Tone::Gain } else { Tone::Loss };
            self.save_news = Some(tone.line(saves::news(&self.stage.session, &news)));
        }
    }

    /// The same players on the same terms, with dice that go on rather than repeat.
    fn rematch(&self) -> SetUp {
        let session = &self.stage.session;
        let entrant =
            |seat| session.occupant(seat).bot.map_or(Entrant::Person(session.name(seat).to_owned()), Entrant::Bot);
        SetUp::new(
            Plan { dice: session.dice().clone(), ..self.plan.clone() },
            &session.seats().map(entrant).collect::<Vec<_>>(),
        )
    }
}

fn controls(game: GameKind) -> &'static [Control] {
    use screen::{FINISH, HELP, HINT, LEAVE, LOG, ONE_THROW, RULES, SHOW, SQUARES, UNDO};
    match game {
        GameKind::Business => &[HELP, UNDO, HINT, SHOW, LOG, SQUARES, RULES, FINISH, LEAVE],
        GameKind::Race => &[ONE_THROW, HELP, UNDO, LOG, FINISH, LEAVE],
    }
}

fn help(game: GameKind) -> Vec<Line> {
    use screen::{
        ALONG_TRACK, ANSWER, FINISH, HINT, LEAVE, LOG, MARK, MENU, ONE_THROW, REPORT, RULES, SELL, SHOW, SQUARES, UNDO,
    };
    let own: &[Control] = match game {
        GameKind::Business => &[SELL, SQUARES, HINT, SHOW, RULES],
        GameKind::Race => &[MENU, ONE_THROW, ALONG_TRACK],
    };
    screen::help(game, &[&[ANSWER, MARK], own, &[LOG, UNDO, FINISH, REPORT, LEAVE]].concat(), &screen::PLAY_NOTES)
}
