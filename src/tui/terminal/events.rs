//! What comes from the keyboard and the mouse.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::key::Key;

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key, Instant),
    Click(Position, Instant),
    Paste(String),
    Redraw,
    Suspend,
    Leave,
}

/// Reads on a thread of its own, so that each key has the time at which it came, even while a bot is thinking.
pub fn watch(sender: Sender<Event>) {
    std::thread::spawn(move || {
        while let Ok(Ok(burst)) = std::panic::catch_unwind(read_burst) {
            if burst.into_iter().any(|event| sender.send(event).is_err()) {
                return;
            }
        }
        _ = sender.send(Event::Leave);
    });
}

/// Waits for input, and takes all that there is: keys that come together were pressed at the same screen.
fn read_burst() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    let at = Instant::now();
    let mut burst = Vec::from_iter(translate(first, at));
    while event::poll(Duration::ZERO)? {
        burst.extend(translate(event::read()?, at));
    }
    Ok(burst)
}

fn translate(event: event::Event, at: Instant) -> Option<Event> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Some(keystroke(key, at)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Event::Click(Position::new(mouse.column, mouse.row), at)),
            MouseEventKind::ScrollUp => Some(Event::Key(Key::WheelUp, at)),
            MouseEventKind::ScrollDown => Some(Event::Key(Key::WheelDown, at)),
            _ => None,
        },
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(..) => Some(Event::Redraw),
        _ => None,
    }
}

fn keystroke(KeyEvent { code, modifiers, .. }: KeyEvent, at: Instant) -> Event {
    // Control and Alt together are AltGr, which types letters.
    let (control, alt) = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    let key = match code {
        KeyCode::Char(letter) if control && !alt => match letter {
            'c' | 'd' => return Event::Leave,
            'z' => return Event::Suspend,
            'l' => return Event::Redraw,
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => Key::Other,
        },
        KeyCode::Char(letter) if control == alt => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up | KeyCode::BackTab => Key::Up,
        KeyCode::Down | KeyCode::Tab => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => Key::Other,
    };
    Event::Key(key, at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_count_once() {
        let at = Instant::now();
        let events = [KeyEventKind::Press, KeyEventKind::Release].map(|kind| {
            translate(event::Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)), at)
        });
        assert_eq!(events, [Some(Event::Key(Key::Enter, at)), None]);
    }

    #[test]
    fn a_letter_with_a_modifier_is_no_answer_but_alt_gr_types() {
        let at = Instant::now();
        let typed = |modifiers| keystroke(KeyEvent::new(KeyCode::Char('b'), modifiers), at);
        assert_eq!(typed(KeyModifiers::CONTROL), Event::Key(Key::Other, at));
        assert_eq!(typed(KeyModifiers::ALT), Event::Key(Key::Other, at));
        assert_eq!(typed(KeyModifiers::CONTROL | KeyModifiers::ALT), Event::Key(Key::Char('b'), at));
    }
}
