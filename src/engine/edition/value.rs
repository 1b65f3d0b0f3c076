//! Numbers and switches as people write them, in a file or after `--rule`.

use std::str::FromStr;

use crate::engine::names::fold;
use crate::engine::{Note, Rupees};

pub const MAX_AMOUNT: Rupees = Rupees(10_000_000);

/// What a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// Whole rupees. Whether the notes can pay them depends on the rest of the edition.
    Amount,
    Percent {
        most: u32,
    },
    Count {
        least: u32,
        most: u32,
    },
    Switch,
    OneOf(&'static [Value]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Amount(Rupees),
    Percent(u32),
    Count(u32),
    Switch(bool),
    Word(&'static str),
    Note(Note),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadValue {
    Unreadable,
    /// A point and three digits, which some mean as thousands and others as decimals.
    Ambiguous,
    Fraction,
    OutOfRange,
    /// The smallest note does not divide it.
    NotInNotes(Rupees, Note),
}

impl Expected {
    pub fn parse(self, written: &str) -> Result<Value, BadValue> {
        let text = fold(written);
        match self {
            Self::Amount => read_amount(&text, MAX_AMOUNT).map(Value::Amount),
            Self::Percent { most } => {
                whole_number(text.strip_suffix('%').unwrap_or(&text), 0, most).map(Value::Percent)
            }
            Self::Count { least, most } => whole_number(&text, least, most).map(Value::Count),
            Self::Switch => match text.as_str() {
                "true" | "yes" | "on" => Ok(Value::Switch(true)),
                "false" | "no" | "off" => Ok(Value::Switch(false)),
                _ => Err(BadValue::Unreadable),
            },
            Self::OneOf(values) => {
                let text = read_amount(&text, MAX_AMOUNT).map_or(text, |amount| amount.0.to_string());
                values.iter().copied().find(|value| value.to_string() == text).ok_or(BadValue::Unreadable)
            }
        }
    }
}

/// An amount as people write it, such as `Rs. 8,500/-`.
pub fn read_amount(written: &str, most: Rupees) -> Result<Rupees, BadValue> {
    whole_number(without_currency(&fold(written)), 0, most.0).map(Rupees)
}

impl Value {
    /// Whether a file has it in quotes.
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }
}

/// As `--rule` takes it.
impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Amount(amount) => amount.0.fmt(out),
            Self::Percent(number) | Self::Count(number) => number.fmt(out),
            Self::Switch(on) => on.fmt(out),
            Self::Word(word) => out.pad(word),
            Self::Note(note) => note.value().0.fmt(out),
        }
    }
}

/// A field of a game's rules. It is set only to a value of its own type.
pub trait Field {
    fn get(&self, expected: Expected) -> Value;
    fn set(&mut self, value: Value);
}

impl Field for u32 {
    fn get(&self, expected: Expected) -> Value {
        if matches!(expected, Expected::Percent { .. }) { Value::Percent(*self) } else { Value::Count(*self) }
    }

    fn set(&mut self, value: Value) {
        if let Value::Percent(number) | Value::Count(number) = value {
            *self = number;
        }
    }
}

macro_rules! fields {
    ($($type:ty => $variant:ident),*) => {$(
        impl Field for $type {
            fn get(&self, _: Expected) -> Value {
                Value::$variant(*self)
            }

            fn set(&mut self, value: Value) {
                if let Value::$variant(value) = value {
                    *self = value;
                }
            }
        }
    )*};
}
fields!(Rupees => Amount, bool => Switch, Note => Note);

/// Makes an enum a [`Field`] that takes a word for each variant, and gives it `WORDS`, which expects them.
macro_rules! words {
    ($Enum:ident { $($Variant:ident: $word:literal),* }) => {
        const _: () = {
            use $crate::engine::edition::{Expected, Field, Value};

            impl $Enum {
                const WORDS: Expected = Expected::OneOf(&[$(Value::Word($word)),*]);
            }

            impl Field for $Enum {
                fn get(&self, _: Expected) -> Value {
                    Value::Word(match self { $(Self::$Variant => $word),* })
                }

                fn set(&mut self, value: Value) {
                    match value {
                        $(Value::Word($word) => *self = Self::$Variant,)*
                        _ => {}
                    }
                }
            }
        };
    };
}
pub(crate) use words;

fn without_currency(text: &str) -> &str {
    const SIGNS: [&str; 5] = ["₹", "rs.", "rs", "inr", "rupees"];
    let text = text.strip_suffix("/-").unwrap_or(text);
    SIGNS.iter().find_map(|sign| text.strip_prefix(sign).or(text.strip_suffix(sign))).unwrap_or(text)
}

/// Reads `8500`, `8,500`, `1,00,000` and `8500.00`.
fn whole_number<N: FromStr + Copy + Default + PartialOrd>(text: &str, least: N, most: N) -> Result<N, BadValue> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let groups: Vec<&str> = whole.split([',', '_', ' ']).collect();
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let well_grouped = match groups.as_slice() {
        [_, middle @ .., last] => last.len() == 3 && middle.iter().all(|group| (2..=3).contains(&group.len())),
        _ => true,
    };
    if !(groups.iter().all(is_digits) && is_digits(&decimals) && well_grouped) {
        return Err(BadValue::Unreadable);
    }
    if decimals.len() == 3 && whole.len() <= 3 && whole != "0" {
        return Err(BadValue::Ambiguous);
    }
    if decimals.bytes().any(|digit| digit != b'0') {
        return Err(BadValue::Fraction);
    }
    let number = groups.concat().parse().ok().filter(|number| (least..=most).contains(number));
    number.filter(|&number| number == N::default() || !text.starts_with('-')).ok_or(BadValue::OutOfRange)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        for written in ["8500", "8,500", "₹8500", "₹ 8,500/-", "Rs. 8,500", "RS 8500.00", "8500.0", "8500 INR", "८५००"]
        {
            assert_eq!(Expected::Amount.parse(written), Ok(Value::Amount(Rupees(8500))), "{written}");
        }
        for written in ["Rs. 1,00,000", "100,000"] {
            assert_eq!(Expected::Amount.parse(written), Ok(Value::Amount(Rupees(100_000))), "{written}");
        }
    }

    #[test]
    fn a_doubtful_amount_is_never_guessed() {
        for (written, why) in [
            ("100.000", BadValue::Ambiguous),
            ("8.500", BadValue::Ambiguous),
            ("85,00", BadValue::Unreadable),
            ("", BadValue::Unreadable),
            ("nan", BadValue::Unreadable),
            ("8500.5", BadValue::Fraction),
            ("-100", BadValue::OutOfRange),
            ("10000100", BadValue::OutOfRange),
            ("99999999999999999999900", BadValue::OutOfRange),
        ] {
            assert_eq!(Expected::Amount.parse(written), Err(why), "{written}");
        }
    }

    #[test]
    fn a_percentage_may_have_its_sign_but_is_no_fraction() {
        let percent = Expected::Percent { most: 100 };
        assert_eq!(percent.parse("20 %"), Ok(Value::Percent(20)));
        assert_eq!(percent.parse("0.2"), Err(BadValue::Fraction));
        assert_eq!(percent.parse("101%"), Err(BadValue::OutOfRange));
    }
}
