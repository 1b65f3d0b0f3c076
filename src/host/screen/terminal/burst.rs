//! Input that comes together, and whether it was typed or pasted.
//!
//! A terminal that does not bracket a paste, as none does on Windows, sends it as keys. Only their speed tells.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Fingers, and a key that repeats, leave longer gaps than this.
const TYPING_GAP: Duration = Duration::from_millis(4);
/// A long paste comes in pieces, up to this far apart.
const PASTE_GAP: Duration = Duration::from_millis(50);
/// Accents that wait for a letter. Such a key has a release but no press, like an Alt code.
const DEAD_KEYS: &str = "´¨¸ˆˇ˜";

#[derive(Default)]
pub struct Reader {
    /// The keys that were pressed and not yet released. Only Windows reports releases.
    down: Vec<KeyCode>,
}

impl Reader {
    /// Waits for input, and takes all that comes with it. Gives the time at which it began.
    pub fn read(&mut self) -> io::Result<(Vec<Event>, Instant)> {
        let mut next = event::read()?;
        let (mut burst, began) = (Burst::default(), Instant::now());
        let mut deadline = began;
        loop {
            if let Some(gap) = self.without_release(next).and_then(|event| burst.push(event)) {
                deadline = Instant::now() + gap;
            }
            if !event::poll(deadline.saturating_duration_since(Instant::now()))? {
                return Ok((burst.into_events(), began));
            }
            next = event::read()?;
        }
    }

    /// Drops a key's release, unless it is all that Windows reports of a character typed by its Alt code.
    fn without_release(&mut self, event: Event) -> Option<Event> {
        let Event::Key(KeyEvent { code, kind, .. }) = event else { return Some(event) };
        let place = self.down.iter().position(|&down| down == code);
        if kind != KeyEventKind::Release {
            self.down.extend(place.is_none().then_some(code));
            return Some(event);
        }
        if !self.down.is_empty() {
            // A key is released under another name if Shift was let go first.
            self.down.remove(place.unwrap_or(0));
            return None;
        }
        // Commands are ASCII, so a key that went down in another window is never taken for one.
        let is_alt_code = code.as_char().is_some_and(|letter| !letter.is_ascii() && !DEAD_KEYS.contains(letter));
        is_alt_code.then(|| Event::Key(code.into()))
    }
}

#[derive(Default)]
struct Burst {
    events: Vec<Event>,
    /// What the keys among them spell.
    text: String,
}

impl Burst {
    /// After a key of text, gives how long to wait for more.
    fn push(&mut self, event: Event) -> Option<Duration> {
        let character = character(&event);
        self.events.push(event);
        self.text.push(character?);
        Some(if self.is_paste() { PASTE_GAP } else { TYPING_GAP })
    }

    /// Enters and spaces alone are keys that were held or typed ahead, and that a slow line has bunched up.
    fn is_paste(&self) -> bool {
        self.text.chars().nth(1).is_some() && !self.text.trim_start().is_empty()
    }

    fn into_events(mut self) -> Vec<Event> {
        if self.is_paste() {
            self.events.retain(|event| character(event).is_none());
            self.events.insert(0, Event::Paste(self.text));
        }
        self.events
    }
}

/// The character that would come as this key if it were pasted.
fn character(event: &Event) -> Option<char> {
    let KeyEvent { code, modifiers, .. } = event.as_key_event()?;
    match (code, modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT)) {
        (KeyCode::Enter, ..) | (KeyCode::Char('j'), true, false) => Some('\n'),
        (KeyCode::Tab, ..) => Some('\t'),
        (KeyCode::Char(letter), control, alt) if control == alt => Some(letter),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    fn key(character: char) -> Event {
        Event::Key(match character {
            '\r' => KeyCode::Enter.into(),
            '\t' => KeyCode::Tab.into(),
            '↓' => KeyCode::Down.into(),
            '\n' => KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
            '\x03' => KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
            _ => KeyCode::Char(character).into(),
        })
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).collect()
    }

    fn together(text: &str) -> Vec<Event> {
        let mut burst = Burst::default();
        keys(text).into_iter().for_each(|event| _ = burst.push(event));
        burst.into_events()
    }

    fn reported(strokes: &[(char, KeyEventKind)]) -> Vec<Event> {
        let mut reader = Reader::default();
        let event = |&(letter, kind)| KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
        strokes.iter().filter_map(|stroke| reader.without_release(Event::Key(event(stroke)))).collect()
    }

    #[test]
    fn text_that_comes_at_once_is_a_paste() {
        for (sent, text) in [("bus", "bus"), ("uu", "uu"), ("b\r", "b\n"), ("\nb\t", "\nb\t"), ("आशा", "आशा")]
        {
            assert_eq!(together(sent), [Event::Paste(text.into())]);
        }
        assert_eq!(together("bu\x03s"), [Event::Paste("bus".into()), key('\x03')]);
    }

    #[test]
    fn one_letter_and_held_keys_are_keys() {
        for sent in ["b", "\r\r\r", "   ", "↓↓↓", "↓↓\r", "↓s"] {
            assert_eq!(together(sent), keys(sent));
        }
    }

    #[test]
    fn a_press_and_its_release_count_once() {
        assert_eq!(reported(&[('é', Press), ('é', Press), ('é', Release)]), keys("éé"));
        assert_eq!(reported(&[('क', Press), ('म', Press), ('क', Release), ('म', Release)]), keys("कम"));
        assert_eq!(reported(&[('ख', Press), ('क', Release)]), keys("ख"), "Shift was let go first");
    }

    #[test]
    fn a_release_alone_types_an_alt_code_but_no_command_or_accent() {
        assert_eq!(reported(&[('R', Press), ('r', Release), ('é', Release), ('é', Release)]), keys("Réé"));
        assert_eq!(reported(&[('b', Release), ('´', Release), ('é', Press), ('e', Release)]), keys("é"));
    }
}
