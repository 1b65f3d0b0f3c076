//! What a person can do to a screen. A click stands for a key, so that no screen needs to know of the mouse.

use std::time::Instant;

use crate::engine::names::fold;

use crate::view::conversation::prompt::{ENTER, ESCAPE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    WheelUp,
    WheelDown,
    /// A click on this row of a list.
    Row(usize),
    /// A click on the arrow that changes this row of a form.
    Turn(usize, Way),
    /// A click on a square of the ring.
    Square(u32),
    /// Any other key, or a click on nothing.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    pub at: Instant,
    /// Whether it came before the open question was on the screen.
    pub is_early: bool,
}

impl From<char> for Key {
    /// From a choice's shortcut.
    fn from(letter: char) -> Self {
        match letter {
            ESCAPE => Self::Escape,
            ENTER => Self::Enter,
            _ => Self::Char(letter),
        }
    }
}

impl Key {
    /// What is printed on the key, which is the same in every language.
    pub fn cap(self) -> String {
        match self {
            Self::Enter => "Enter",
            Self::Escape => "Esc",
            Self::Backspace => "Backspace",
            Self::Left => "←",
            Self::Right => "→",
            Self::Char(' ') => "Space",
            Self::Char(letter) => return letter.to_string(),
            _ => "",
        }
        .to_owned()
    }

    /// As a command, for which Caps Lock makes no difference, and any script's digits are digits.
    pub fn folded(self) -> Self {
        let Self::Char(letter) = self else { return self };
        Self::Char(fold(&letter.to_string()).parse().unwrap_or(letter))
    }

    /// The key for an item of a numbered list, which counts from 1.
    pub fn numbered(index: usize) -> Self {
        char::from_digit(index as u32 + 1, 10).map_or(Self::Other, Self::Char)
    }

    /// The item of a numbered list that this key names.
    pub fn index(self) -> Option<usize> {
        let Self::Char(digit) = self else { return None };
        (digit.to_digit(10)? as usize).checked_sub(1)
    }

    /// Which way this key moves through a list.
    pub fn vertical(self) -> Option<Way> {
        match self {
            Self::Up | Self::WheelUp => Some(Way::Back),
            Self::Down | Self::WheelDown => Some(Way::On),
            _ => None,
        }
    }

    pub fn horizontal(self) -> Option<Way> {
        match self {
            Self::Left => Some(Way::Back),
            Self::Right => Some(Way::On),
            _ => None,
        }
    }
}

impl Way {
    /// The neighbour of `index` in a ring of `count`. From nowhere, it is the first or the last.
    pub fn round(self, index: Option<usize>, count: usize) -> usize {
        match (self, index) {
            (Self::On, Some(index)) if index + 1 < count => index + 1,
            (Self::On, _) => 0,
            (Self::Back, Some(index @ 1..)) => index - 1,
            (Self::Back, _) => count.saturating_sub(1),
        }
    }

    /// The neighbour of `current` among `values`, of which there is at least one.
    pub fn among<T: Clone + PartialEq>(self, values: &[T], current: &T) -> T {
        values[self.round(values.iter().position(|value| value == current), values.len())].clone()
    }
}
