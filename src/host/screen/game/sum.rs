//! A sum that is being typed, or changed by arrows.

use crate::host::screen::key::Key;

/// Ten digits are more than any game holds.
const MOST: u64 = 9_999_999_999;

/// What a digit or Backspace makes of `sum`; none for any other key.
pub fn typed(sum: u64, key: Key) -> Option<u64> {
    match key {
        Key::Backspace => Some(sum / 10),
        Key::Char(digit) => Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
            .map(|more| if more > MOST { sum } else { more }),
        _ => None,
    }
}
