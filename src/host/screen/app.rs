//! Which screen is up.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, cells, centred};
use super::controls::Control;
use super::game::{Play, Replay};
use super::key::Press;
use super::prose;
use super::route::{Afterwards, Entrance, Exit, Pace};
use super::start::{Menu, SetUp};
use crate::view::wording::language::{Language, say};

const SMALLEST: Size = Size::new(72, 20);

enum Screen {
    Menu(Menu),
    SetUp(Box<SetUp>),
    Play(Box<Play>),
    Replay(Box<Replay>),
}

pub struct App {
    screen: Screen,
    /// The menu or the game from which a set-up was opened.
    behind: Option<Screen>,
    language: Language,
    pace: Pace,
    /// While the window is too small, the game stands still.
    is_visible: bool,
    /// About the games that were left for another.
    farewells: Vec<String>,
}

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

impl App {
    pub fn new(entrance: Entrance, language: Language, pace: Pace) -> Self {
        let screen = Screen::new(entrance, language, pace);
        Self { screen, behind: None, language, pace, is_visible: true, farewells: Vec::new() }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.is_visible = fits(canvas.area());
        match &mut self.screen {
            _ if !self.is_visible => draw_too_small(canvas),
            Screen::Menu(menu) => menu.draw(canvas),
            Screen::SetUp(set_up) => set_up.draw(canvas),
            Screen::Play(play) => play.draw(canvas),
            Screen::Replay(replay) => replay.draw(canvas),
        }
    }

    /// Whether a question has come up, since the last call, that keys pressed until now must not answer.
    pub fn take_new_question(&mut self) -> bool {
        if let Screen::Play(play) = &mut self.screen { self.is_visible && play.flow.take_new_question() } else { false }
    }

    /// When [`tick`](Self::tick) is next needed; none while only a person can move things on.
    pub fn due(&self) -> Option<Instant> {
        match &self.screen {
            Screen::Play(play) if self.is_visible => play.flow.due(),
            Screen::Replay(replay) if self.is_visible => replay.due(),
            _ => None,
        }
    }

    pub fn tick(&mut self, now: Instant) {
        match &mut self.screen {
            Screen::Play(play) => play.flow.tick(now),
            Screen::Replay(replay) => replay.tick(now),
            Screen::Menu(_) | Screen::SetUp(_) => {}
        }
    }

    /// Some when the screen is to close.
    pub fn press(&mut self, press: Press) -> Option<Afterwards> {
        let command = Press { key: press.key.folded(), ..press };
        let exit = match &mut self.screen {
            _ if !self.is_visible => (command.key == Control::Leave.key()).then_some(Exit::Close(Afterwards::Nothing)),
            Screen::Menu(menu) => menu.press(command.key),
            Screen::SetUp(set_up) => set_up.press(press.key),
            Screen::Play(play) => play.press(command),
            Screen::Replay(replay) => replay.press(command),
        };
        self.take(exit?)
    }

    /// Pasted text can be a name or a number, and is never a run of commands.
    pub fn paste(&mut self, text: &str) {
        if let (Screen::SetUp(set_up), true) = (&mut self.screen, self.is_visible) {
            set_up.paste(text);
        }
    }

    /// What stays in the terminal: how each game ended, or how to go on with it.
    pub fn parting_words(self) -> Vec<String> {
        let open = self.behind.into_iter().chain([self.screen]).flat_map(Screen::close);
        self.farewells.into_iter().chain(open).collect()
    }

    fn take(&mut self, exit: Exit) -> Option<Afterwards> {
        match exit {
            Exit::To(entrance) => {
                let left = std::mem::replace(&mut self.screen, Screen::new(*entrance, self.language, self.pace));
                let goes_behind = matches!(self.screen, Screen::SetUp(_)).then_some(left);
                self.farewells
                    .extend(std::mem::replace(&mut self.behind, goes_behind).into_iter().flat_map(Screen::close));
            }
            Exit::Back => match self.behind.take() {
                Some(behind) => self.screen = behind,
                None => return Some(Afterwards::Nothing),
            },
            Exit::Close(afterwards) => return Some(afterwards),
        }
        None
    }
}

impl Screen {
    fn new(entrance: Entrance, language: Language, pace: Pace) -> Self {
        match entrance {
            Entrance::Menu(keeping) => Self::Menu(Menu::new(language, keeping)),
            Entrance::SetUp(plan) => Self::SetUp(SetUp::new(language, plan).into()),
            Entrance::Play(plan, session) => Self::Play(Play::new(language, plan, session, pace).into()),
            Entrance::Replay { session, from_end } => {
                Self::Replay(Replay::new(language, session, from_end, pace).into())
            }
        }
    }

    fn close(self) -> Vec<String> {
        if let Self::Play(play) = self { play.close() } else { Vec::new() }
    }
}

fn draw_too_small(canvas: &mut Canvas) {
    let area = canvas.area();
    let [size, least] = [area.as_size(), SMALLEST].map(|size| format!("{}×{}", size.width, size.height));
    let message = say!(canvas.language, screen_too_small, size, least, key = Control::Leave.cap());
    let rows = prose::rows(&[message.into()], area.width, canvas.theme);
    canvas.lines(centred(area, area.width, cells(rows.len())), rows.into_iter().map(prose::Row::centered));
}
