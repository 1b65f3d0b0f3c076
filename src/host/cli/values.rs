//! Parsers for the values that the flags of several commands take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::engine::Level;
use crate::engine::edition::GameKind;
use crate::engine::names::fold;
use crate::host::language;
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

/// A whole number in `range`, in any digits that [`fold`] knows.
pub fn number<N>(range: RangeInclusive<N>) -> impl TypedValueParser<Value = N>
where
    N: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |typed: &str| {
        let number = fold(typed).parse().ok().filter(|number| range.contains(number));
        let [least, most] = [range.start(), range.end()].map(N::to_string);
        number.ok_or_else(|| say!(language(), arguments_number, least, most))
    }
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    let levels = Level::ALL.map(|level| PossibleValue::new(level.key()).help(titles::bot(Language::ENGLISH, level).1));
    PossibleValuesParser::new(levels).try_map(|key| Level::named(&key).ok_or("no such level"))
}

pub fn game() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(GameKind::key))
        .try_map(|key| GameKind::named(&key).ok_or("no such game"))
}
