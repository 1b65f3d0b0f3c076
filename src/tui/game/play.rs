//! Playing a game: what each key and each answer does.

use std::time::Instant;

use super::Motion;
use super::dialogue::{Answer, Prompt, Reply};
use super::flow::{Flow, Phase};
use super::sheet::Topic;
use super::stage::Stage;
use super::table::Handling;
use crate::answers::{MenuItem, Misread};
use crate::rules::Face;
use crate::rules::business::{Choice, Illegal};
use crate::session::{Entrant, Plan, Reach, Refusal, SaveNews, Session};
use crate::tui::app::{Afterwards, Exit};
use crate::tui::canvas::Canvas;
use crate::tui::key::{Key, Press};
use crate::tui::start::SetUp;
use crate::tui::views::log;
use crate::tui::views::panel::Panel;
use crate::words::screen::{self, keys};
use crate::words::{self, Line, Tone, closing, hints, questions, refusals, saves, story};

pub struct Play {
    pub flow: Flow,
    /// For the next game.
    plan: Plan,
    /// What came of the last key, if that needs saying.
    notice: Option<Line>,
}

impl Play {
    pub fn new(plan: Plan, session: Session, news: Option<SaveNews>, motion: Motion) -> Self {
        Self { flow: Flow::new(session, news, motion), plan, notice: None }
    }

    /// Writes what is not saved yet, and gives the result or the way to come back.
    pub fn close(mut self) -> Vec<String> {
        let session = &mut self.flow.stage.session;
        let news = session.catch_up().map(|news| saves::news(session, &news));
        let result = session.game().outcome().map(|outcome| words::join(&closing::result(session, outcome)));
        news.into_iter().chain(result).chain(saves::farewell(session)).collect()
    }

    pub fn press(&mut self, Press { key, at, is_early }: Press) -> Option<Exit> {
        if key == Key::of(keys::LEAVE) {
            return Some(Exit::Close(Afterwards::Nothing));
        }
        // It would close a report that no one has seen.
        if is_early && key == Key::Enter {
            return None;
        }
        self.notice = None;
        if self.flow.stage.read(key) || self.command(key, at) || is_early {
            return None;
        }
        let Flow { stage, phase: Phase::Asking(dialogue), .. } = &mut self.flow else {
            self.flow.skip(at);
            return None;
        };
        match dialogue.press(key, &stage.session) {
            Reply::Answer(answer) => return self.answer(answer, at),
            Reply::Noted => stage.sheet = None,
            Reply::Refused(why) => self.refuse(why),
            Reply::NotMine if stage.look(key) => {}
            Reply::NotMine => match key {
                Key::PageUp | Key::WheelUp => stage.toggle(Topic::Log(stage.scene.told)),
                _ if key == Key::of(keys::REPORT) => self.refuse(screen::NO_REPORT_YET),
                Key::Char(_) => self.refuse(screen::NO_SUCH_KEY),
                _ => {}
            },
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Stage { session, scene, .. } = &self.flow.stage;
        let caption = |aside: &str| Panel {
            text: Vec::from_iter(log::caption(session, scene)),
            aside: aside.to_owned(),
            ..Panel::default()
        };
        let (mut panel, handling) = match &self.flow.phase {
            Phase::Moving { .. } => (caption(screen::SKIP), Handling::Card),
            Phase::Holding { dialogue, .. } => (caption(""), dialogue.handling()),
            Phase::Asking(dialogue) => {
                (dialogue.panel(session, scene.actor.map_or("", |seat| session.name(seat))), dialogue.handling())
            }
        };
        let news = self.flow.save_news.as_ref().map(|news| {
            let tone = if matches!(news, SaveNews::CaughtUp) { Tone::Gain } else { Tone::Loss };
            tone.line(saves::news(session, news))
        });
        panel.seat = scene.actor;
        panel.text.splice(0..0, self.notice.clone().or(news));
        let controls = keys::in_play(session.edition().game());
        self.flow.stage.draw(canvas, panel, handling, controls);
    }

    /// Whether the key was one that works at any question, and in motion too.
    fn command(&mut self, key: Key, now: Instant) -> bool {
        let (session, prompt) = (self.flow.session(), self.flow.prompt());
        let is = |control| key == Key::of(control);
        match prompt {
            _ if is(keys::HELP) => self.flow.stage.toggle(Topic::Help(keys::play_help(session.edition().game()))),
            _ if is(keys::UNDO) => self.undo(now),
            _ if !is(keys::HINT) && !is(keys::FINISH) => return false,
            Some(Prompt::Card(_)) => self.refuse(screen::READ_THE_CARD),
            Some(_) if session.game().outcome().is_some() => self.refuse(refusals::illegal(session, Illegal::GameOver)),
            Some(_) if is(keys::HINT) => {
                let hint = hints::hint(session, session.thought().advise().as_ref());
                self.flow.stage.toggle(Topic::Hint(hint));
            }
            _ if is(keys::FINISH) && session.game().outcome().is_none() => {
                self.flow.stage.cut_to_present();
                self.flow.ask(Prompt::Finish);
            }
            _ => return false,
        }
        true
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Option<Exit> {
        let stage = &mut self.flow.stage;
        let is_over = stage.session.game().outcome().is_some();
        match answer {
            Answer::Menu(MenuItem::Exit) => return Some(Exit::Close(Afterwards::Nothing)),
            Answer::Menu(MenuItem::NewGame) => return Some(Exit::SetUp(self.rematch().into())),
            Answer::Menu(MenuItem::Statistics) => stage.toggle(Topic::Show),
            Answer::Menu(MenuItem::Instructions) => stage.toggle(Topic::Rules),
            Answer::Report => stage.toggle(Topic::Report),
            Answer::Menu(MenuItem::PlayRound) | Answer::Choose(_) if is_over => self.refuse(questions::RACE_IS_OVER),
            Answer::Menu(MenuItem::PlayRound) => self.attempt(|flow| flow.throw(true, now)),
            Answer::Choose(Choice::Throw) => self.attempt(|flow| flow.throw(false, now)),
            Answer::Choose(choice) => self.attempt(|flow| flow.make(|session| session.play(choice), now)),
            Answer::Finish => self.attempt(|flow| flow.make(Session::finish, now)),
            Answer::Face(face) => self.give_face(face),
            Answer::DiceAreGiven => self.throw_real(now),
            Answer::ListSales => self.turn_to_board().ask(Prompt::Sale(None)),
            Answer::CardIsRead => self.turn_to_board().go_on(now),
            Answer::GoBack => self.flow.cut_to_present(now),
        }
        None
    }

    fn turn_to_board(&mut self) -> &mut Flow {
        self.flow.stage.turn_to_board();
        &mut self.flow
    }

    fn attempt(&mut self, act: impl FnOnce(&mut Flow) -> Result<(), Refusal>) {
        if let Err(refusal) = act(self.turn_to_board()) {
            self.refuse(refusals::refusal(self.flow.session(), &refusal));
        }
    }

    /// The faces of real dice so far, and how many a throw has.
    fn faces(&self) -> (Vec<Face>, usize) {
        let given = if let Some(Prompt::Dice(faces)) = self.flow.prompt() { faces.clone() } else { Vec::new() };
        (given, self.flow.session().game().dice_per_throw())
    }

    fn give_face(&mut self, face: Face) {
        match self.faces() {
            (given, needed) if given.len() == needed => self.refuse(screen::DICE_ARE_GIVEN),
            (given, _) => self.turn_to_board().ask(Prompt::Dice([given, vec![face]].concat())),
        }
    }

    fn throw_real(&mut self, now: Instant) {
        match self.faces() {
            (given, needed) if given.len() < needed => self.refuse(refusals::misread(None, &Misread::Faces { needed })),
            (given, _) => self.attempt(|flow| flow.make(|session| session.throw_real(given), now)),
        }
    }

    fn undo(&mut self, now: Instant) {
        let game = self.flow.session().game();
        let is_mid_round = game.race().is_some() && !game.is_between_rounds();
        let said = match self.flow.prompt() {
            Some(Prompt::Dice(_)) if !is_mid_round => questions::THROW_CANCELLED.to_owned(),
            _ => match self.flow.stage.session.undo(Reach::Round) {
                Ok(undone) => {
                    self.flow.hear(undone.news);
                    story::undone(self.flow.session(), &undone.moves)
                }
                Err(refusal) => return self.refuse(refusals::refusal(self.flow.session(), &refusal)),
            },
        };
        self.notice = Some(Tone::Card.line(said));
        self.flow.cut_to_present(now);
    }

    fn refuse(&mut self, why: impl Into<String>) {
        self.notice = Some(Tone::Loss.line(why));
    }

    /// The same players on the same terms, with dice that go on rather than repeat.
    fn rematch(&self) -> SetUp {
        let session = self.flow.session();
        let entrant =
            |seat| session.occupant(seat).bot.map_or(Entrant::Person(session.name(seat).into()), Entrant::Bot);
        let entrants: Vec<_> = session.seats().map(entrant).collect();
        SetUp::new(Plan { dice: session.dice().clone(), ..self.plan.clone() }, &entrants)
    }
}
