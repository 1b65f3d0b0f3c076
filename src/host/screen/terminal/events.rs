//! What comes from the keyboard and the mouse.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::burst::Reader;
use crate::host::screen::key::Key;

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
        let mut reader = Reader::default();
        while let Ok(Ok((burst, at))) = catch_unwind(AssertUnwindSafe(|| reader.read())) {
            // Keys that come together were pressed at the same screen, and so get the same time.
            if burst.into_iter().filter_map(|event| translate(event, at)).any(|event| sender.send(event).is_err()) {
                return;
            }
        }
        _ = sender.send(Event::Leave);
    });
}

fn translate(event: event::Event, at: Instant) -> Option<Event> {
    match event {
        event::Event::Key(key) => Some(keystroke(key, at)),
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
        // Under Caps Lock, Windows reports Ctrl-C with a capital.
        KeyCode::Char(letter) if control && !alt => match letter.to_ascii_lowercase() {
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
    fn caps_lock_makes_no_difference_to_a_control_key() {
        let pressed = |letter| keystroke(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL), Instant::now());
        assert_eq!(['c', 'C', 'D', 'L'].map(pressed), [Event::Leave, Event::Leave, Event::Leave, Event::Redraw]);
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
