//! Which screen is up, and the ways from one to another.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, cells, centred};
use super::game::{Motion, Play, Replay};
use super::key::{Key, Press};
use super::prose;
use super::start::{Menu, SetUp};
use crate::session::{Keeping, Plan, SaveNews, Session};
use crate::words::screen;

const SMALLEST: Size = Size::new(72, 20);

/// How a sitting begins.
pub enum Entrance {
    Menu(Keeping),
    SetUp(Plan),
    Started(Plan, Session, Option<SaveNews>),
    Resumed(Session),
    Replay { session: Session, from_end: bool },
}

/// What the players want once the screen is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    Nothing,
    Phones,
}

/// Where a screen sends the players.
pub enum Exit {
    /// To set up a game, from which they can come back.
    SetUp(Box<SetUp>),
    Back,
    Game(Box<Entrance>),
    Close(Afterwards),
}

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
    motion: Motion,
    /// While the window is too small, the game stands still.
    is_visible: bool,
    /// About the games that were left for another.
    farewells: Vec<String>,
}

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

impl App {
    pub fn new(entrance: Entrance, motion: Motion) -> Self {
        Self { screen: Screen::new(entrance, motion), behind: None, motion, is_visible: true, farewells: Vec::new() }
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
            _ if !self.is_visible => (command.key == Key::Char('q')).then_some(Exit::Close(Afterwards::Nothing)),
            Screen::Menu(menu) => menu.press(command.key),
            Screen::SetUp(set_up) => set_up.press(press.key),
            Screen::Play(play) => play.press(command),
            Screen::Replay(replay) => replay.press(command),
        };
        self.take(exit?)
    }

    /// Pasted text can be a name, and is never a run of commands.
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
            Exit::SetUp(set_up) => self.behind = Some(std::mem::replace(&mut self.screen, Screen::SetUp(set_up))),
            Exit::Back => match self.behind.take() {
                Some(behind) => self.screen = behind,
                None => return Some(Afterwards::Nothing),
            },
            Exit::Game(entrance) => {
                self.farewells.extend(self.behind.take().into_iter().flat_map(Screen::close));
                self.screen = Screen::new(*entrance, self.motion);
            }
            Exit::Close(afterwards) => return Some(afterwards),
        }
        None
    }
}

impl Screen {
    fn new(entrance: Entrance, motion: Motion) -> Self {
        match entrance {
            Entrance::Menu(keeping) => Self::Menu(Menu::new(keeping)),
            Entrance::SetUp(plan) => Self::SetUp(SetUp::new(plan, &[]).into()),
            Entrance::Started(plan, session, news) => Self::Play(Play::new(plan, session, news, motion).into()),
            Entrance::Resumed(session) => Self::Play(Play::new(Plan::after(&session), session, None, motion).into()),
            Entrance::Replay { session, from_end } => Self::Replay(Replay::new(session, from_end, motion).into()),
        }
    }

    fn close(self) -> Vec<String> {
        if let Self::Play(play) = self { play.close() } else { Vec::new() }
    }
}

fn draw_too_small(canvas: &mut Canvas) {
    let area = canvas.area();
    let message = screen::too_small((area.width, area.height), (SMALLEST.width, SMALLEST.height));
    let rows = prose::rows(&[message.into()], area.width, canvas.theme);
    canvas.lines(centred(area, area.width, cells(rows.len())), rows.into_iter().map(prose::Row::centered));
}
