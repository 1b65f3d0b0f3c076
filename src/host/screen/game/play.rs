//! Playing a game: what each key and each answer does.

use std::time::{Duration, Instant};

use super::dialogue::{Dialogue, Reply};
use super::flow::{Flow, Phase};
use super::layout::InHand;
use super::overlay::Topic;
use super::stage::Stage;
use crate::host::plan::{self, Plan};
use crate::host::screen::canvas::Canvas;
use crate::host::screen::controls::{self, Control};
use crate::host::screen::key::{Key, Press};
use crate::host::screen::route::{Afterwards, Entrance, Exit, Pace};
use crate::host::screen::views::log;
use crate::host::screen::views::panel::Panel;
use crate::play::session::{Reach, Refusal, Session};
use crate::view::conversation::answering::{Act, Next, Tap};
use crate::view::conversation::decision::{Command, Look};
use crate::view::conversation::hint;
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::Prompt;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{self, Line, Tone};

const PAUSE_TO_CELEBRATE: Duration = Duration::from_millis(1500);

pub struct Play {
    pub flow: Flow,
    /// For the next game.
    plan: Plan,
    /// What came of the last key, if that needs saying.
    notice: Option<Line>,
    /// What has become of the save. It stays until a question has been answered with it in view.
    save_notices: Vec<String>,
}

impl Play {
    pub fn new(language: Language, plan: Plan, session: Session, pace: Pace) -> Self {
        Self { flow: Flow::new(Stage::new(language, session), pace), plan, notice: None, save_notices: Vec::new() }
    }

    /// Makes sure of the save, and gives the result or the way to come back.
    pub fn close(mut self) -> Vec<String> {
        let stage = &mut self.flow.stage;
        let farewell = plan::farewell(stage.language, &mut stage.session);
        let result = stage.session.game().outcome().map(|outcome| text::join(&stage.view().result(outcome)));
        plan::save_notices(stage.language, &mut stage.session).into_iter().chain(result).chain(farewell).collect()
    }

    pub fn press(&mut self, Press { key, at, is_early }: Press) -> Option<Exit> {
        if key == Control::Leave.key() {
            return Some(Exit::Close(Afterwards::Nothing));
        }
        // It would close a page that no one has seen.
        if is_early && key == Key::Enter {
            return None;
        }
        self.notice = None;
        if let Phase::Celebrating { stirred, .. } = &mut self.flow.phase {
            // A key that is still held or drummed from the last throw must not end it.
            let is_afresh = at.saturating_duration_since(std::mem::replace(stirred, at)) >= PAUSE_TO_CELEBRATE;
            match key {
                Key::Enter if is_afresh => self.flow.open_report(),
                _ if key == Control::Report.key() => self.flow.open_report(),
                _ if key == Control::Undo.key() => self.undo(at),
                _ => {}
            }
            return None;
        }
        if self.flow.stage.read(key) || self.control(key, at) || is_early {
            return None;
        }
        let Flow { stage, phase: Phase::Asking(dialogue), .. } = &mut self.flow else {
            self.flow.skip(at);
            return None;
        };
        let language = stage.language;
        match dialogue.press(key, stage.view()) {
            Ok(Reply::Next(next)) => return self.go_on(next, at),
            Ok(Reply::CardIsRead) => self.turn_to_board().go_on(at),
            Ok(Reply::Noted) => stage.overlay = None,
            Err(why) => self.refuse(why),
            Ok(Reply::NotMine) if stage.look(key) => {}
            Ok(Reply::NotMine) => match key {
                Key::PageUp | Key::WheelUp => stage.toggle(Topic::Log(stage.scene.told)),
                _ if key == Control::Report.key() => {
                    self.refuse(say!(language, screen_no_report_yet, key = Control::Finish.cap()));
                }
                Key::Char(_) => self.refuse(say!(language, screen_no_such_key, key = Control::Help.cap())),
                _ => {}
            },
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Flow { stage, phase, .. } = &mut self.flow;
        self.save_notices.extend(plan::save_notices(stage.language, &mut stage.session));
        let notice = self.notice.clone().or(self.save_notices.last().map(|notice| Tone::Loss.line(notice)));
        let caption =
            |aside| Panel { text: Vec::from_iter(log::caption(stage.view(), &stage.scene)), aside, ..Panel::default() };
        let (mut panel, in_hand) = match phase {
            Phase::Moving { .. } => (caption(say!(stage.language, screen_any_key_skips)), InHand::Card),
            Phase::Holding { dialogue, .. } => (caption(String::new()), dialogue.in_hand()),
            Phase::Asking(dialogue) => (dialogue.panel(stage.view()), dialogue.in_hand()),
            Phase::Celebrating { frames_left, .. } => return stage.draw_celebration(canvas, notice, *frames_left),
        };
        panel.seat = stage.scene.actor;
        panel.text.splice(0..0, notice);
        let has_menu = stage.session.game().has().round_menu;
        stage.draw(canvas, panel, in_hand, if has_menu { controls::BESIDE_MENU } else { controls::IN_PLAY });
    }

    /// Whether the key was one that works at any question, and in motion too.
    fn control(&mut self, key: Key, now: Instant) -> bool {
        let (view, dialogue, is) =
            (self.flow.stage.view(), self.flow.dialogue(), |control: Control| key == control.key());
        let (language, is_over) = (view.language, view.session.game().outcome().is_some());
        match dialogue {
            _ if is(Control::Help) => {
                let (has_menu, keys) = (view.session.game().has().round_menu, dialogue.map(Dialogue::keys));
                let help = controls::play_help(language, &self.flow.stage.board, has_menu, keys.unwrap_or_default());
                self.flow.stage.toggle(Topic::Help(help));
            }
            _ if is(Control::Undo) => self.undo(now),
            _ if !is(Control::Hint) && !is(Control::Finish) => return false,
            Some(dialogue) if dialogue.is_reading() => return false,
            Some(_) if is_over => self.refuse(say!(language, game_is_over)),
            Some(_) if is(Control::Hint) => {
                let hint = hint::lines(view, view.session.snapshot().advise().as_ref());
                self.flow.stage.toggle(Topic::Hint(hint));
            }
            _ if is(Control::Finish) && !is_over => {
                let Ok(confirmation) = Prompt::of(view).tap(view, Tap::Finish) else { return false };
                self.flow.stage.cut_to_present();
                self.go_on(confirmation, now);
            }
            _ => return false,
        }
        true
    }

    fn go_on(&mut self, next: Next, now: Instant) -> Option<Exit> {
        self.save_notices.pop();
        let stage = &mut self.flow.stage;
        match next {
            Next::Ask(prompt) if prompt.open == Open::Question => self.flow.cut_to_present(now),
            Next::Ask(prompt) => self.turn_to_board().ask(Dialogue::new(*prompt)),
            Next::Act(act) => self.act(act, now),
            Next::Other(Command::Quit) => return Some(Exit::Close(Afterwards::Nothing)),
            Next::Other(Command::NewGame) => return Some(Exit::To(Entrance::SetUp(self.rematch()).into())),
            Next::Other(Command::Look(Look::Show)) => stage.toggle(Topic::Show),
            Next::Other(Command::Look(Look::Rules)) => stage.toggle(Topic::Rules),
            Next::Other(Command::Look(_)) => stage.toggle(Topic::Report),
            Next::Other(Command::PlayRound) => self.turn_to_board().play_round(now),
            Next::Other(Command::Finish) => self.attempt(|flow| flow.make(Session::finish, now)),
            Next::Other(_) => self.flow.cut_to_present(now),
        }
        None
    }

    /// A move in a list that stays open is told in a line, rather than acted out.
    fn act(&mut self, act: Act, now: Instant) {
        let (asking, told) = (self.flow.dialogue().cloned(), self.flow.stage.session.story().len());
        self.attempt(|flow| flow.make(|session| act.make(session), now));
        let view = self.flow.stage.view();
        if let Some(asking) = asking.filter(|_| act.then != Open::Question)
            && let Ok(list) = Prompt::at(view, act.then)
        {
            let list = asking.continued(list, view);
            self.notice = view.session.story()[told..].iter().find_map(|entry| view.told(entry).gist);
            self.flow.stage.cut_to_present();
            self.flow.ask(list);
        }
    }

    fn turn_to_board(&mut self) -> &mut Flow {
        self.flow.stage.turn_to_board();
        &mut self.flow
    }

    fn attempt(&mut self, act: impl FnOnce(&mut Flow) -> Result<(), Refusal>) {
        if let Err(refusal) = act(self.turn_to_board()) {
            self.refuse(self.flow.stage.view().refusal(&refusal));
        }
    }

    fn undo(&mut self, now: Instant) {
        let said = match self.flow.dialogue() {
            Some(dialogue) if dialogue.prompt.undo_cancels(&self.flow.stage.session) => {
                say!(self.flow.stage.language, prompt_throw_cancelled)
            }
            _ => match self.flow.stage.session.undo(Reach::Round) {
                Ok(moves) => self.flow.stage.view().undone(&moves),
                Err(refusal) => return self.refuse(self.flow.stage.view().refusal(&refusal)),
            },
        };
        self.notice = Some(Tone::Card.line(said));
        self.flow.cut_to_present(now);
    }

    fn refuse(&mut self, why: String) {
        self.notice = Some(Tone::Loss.line(why));
    }

    /// The same players on the same terms, with dice that go on rather than repeat.
    fn rematch(&self) -> Plan {
        let (session, mut plan) = (&self.flow.stage.session, self.plan.clone());
        // The plan of a resumed game has no people.
        if plan.draft.players().iter().all(|player| player.level().is_some()) {
            plan.draft.seat_all(session.players().to_vec()).expect("they have just played this edition");
        }
        Plan { dice: session.dice().clone(), ..plan }
    }
}
