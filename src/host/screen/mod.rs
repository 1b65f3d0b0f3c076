//! The full-screen front end.
//!
//! `app` holds the screen that is up: one of `start`, or a `game`. A screen takes `Key`s and draws itself on a
//! `Canvas` with the help of `views`. Only `terminal` touches the real terminal, so all the rest runs in a test.

mod app;
mod canvas;
mod controls;
mod game;
mod key;
mod prose;
mod route;
mod scene;
mod start;
mod terminal;
mod theme;
mod views;

pub use route::{Afterwards, Entrance, Pace};
pub use terminal::is_capable;

use std::io::{self, Write};
use std::time::Instant;

use app::App;
use canvas::Canvas;
use key::Press;
use terminal::{Event, Terminal};
use theme::Theme;

use crate::view::wording::language::Language;

/// Whether the window is large enough to play in as it is.
pub fn fits() -> bool {
    terminal::area().is_ok_and(app::fits)
}

/// Runs until the players leave, gives the terminal back, and then says how to return to the game.
pub fn run(entrance: Entrance, language: Language, pace: Pace) -> io::Result<Afterwards> {
    let mut terminal = Terminal::take()?;
    let mut app = App::new(entrance, language, pace);
    let afterwards = converse(&mut terminal, &mut app, language);
    let ending = terminal.give_back();
    for remark in app.parting_words() {
        // After a hang-up there is no one to tell.
        _ = writeln!(io::stdout(), "{remark}");
    }
    ending.obey();
    afterwards
}

fn converse(terminal: &mut Terminal, app: &mut App, language: Language) -> io::Result<Afterwards> {
    let theme = Theme::from_environment();
    let mut asked_at = Instant::now();
    loop {
        let mut canvas = Canvas::new(terminal::area()?, theme, language);
        app.draw(&mut canvas);
        if app.take_new_question() {
            asked_at = Instant::now();
        }
        terminal.show(canvas.buffer())?;

        let press = |key, at| Press { key, at, is_early: at < asked_at };
        let afterwards = match terminal.next_event(app.due()) {
            None => {
                app.tick(Instant::now());
                None
            }
            Some(Event::Key(key, at)) => app.press(press(key, at)),
            Some(Event::Click(place, at)) => app.press(press(canvas.key_at(place), at)),
            Some(Event::Paste(text)) => {
                app.paste(&text);
                None
            }
            Some(Event::Redraw) => terminal.refresh().map(|()| None)?,
            Some(Event::Suspend) => terminal.suspend().map(|()| None)?,
            Some(Event::Leave) => Some(Afterwards::Nothing),
        };
        if let Some(afterwards) = afterwards {
            return Ok(afterwards);
        }
    }
}

#[cfg(test)]
mod tests;
