//! The reader's language, and the catalogue of sentences under `locales`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use toml::de::DeTable;
use unic_langid::LanguageIdentifier;

use super::text::{grouped, loose};
use crate::engine::Rupees;

/// A type for each message, with a field for each of its arguments. `build.rs` writes them.
#[allow(non_camel_case_types)]
pub mod messages {
    use std::marker::PhantomData;

    /// One folder under `locales`.
    pub struct Source {
        pub tag: &'static str,
        /// Some of its messages, by their ids.
        pub facts: &'static [(&'static str, &'static str)],
        /// None in a browser, but for English.
        pub pack: Option<Pack>,
    }

    /// The text of each of a language's files.
    pub struct Pack {
        pub areas: [&'static str; AREAS.len()],
        pub boards: &'static str,
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use messages::{AREAS, BOARDS, PAGE_WORDS, Pack, SOURCES, TYPED_WORDS};

/// A message in a language, as in `say!(language, turn_missed, name = session.name(seat))`. An argument that is given
/// no value takes the variable of its name. An unknown message, or a missing or unknown argument, does not compile.
macro_rules! say {
    ($language:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::view::wording::language::messages::$id { $($name: std::marker::PhantomData),* };
        $language.format(
            $crate::view::wording::language::messages::$id::AREA,
            stringify!($id),
            &[$((stringify!($name), &$crate::view::wording::language::say!(@value $name $($value)?))),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// English with an accent on every letter, in which any text that bypasses the catalogue stands out.
const PSEUDO_TAG: &str = "en-XA";
const LANGUAGES: usize = SOURCES.len() + 1;

/// Each is parsed when it is first needed, so that starting does not pay for all of them.
static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; AREAS.len()]; LANGUAGES] =
    [const { [const { OnceLock::new() }; AREAS.len()] }; LANGUAGES];
static BUILT_IN_TEXTS: [OnceLock<HashMap<String, String>>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];
static ADDED_PACKS: [OnceLock<Pack>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];
static WORDS: [OnceLock<Vec<Word>>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];

/// A word that can be typed.
pub struct Word {
    pub english: String,
    /// A language's ways of typing it, the usual one first.
    pub synonyms: Vec<String>,
    /// The same as they are [compared](loose).
    pub compared: Vec<String>,
}

/// One of the languages under `locales`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    index: usize,
    is_on_page: bool,
}

impl Language {
    pub const ENGLISH: Self = Self::at(0);
    const PSEUDO: Self = Self::at(SOURCES.len());

    const fn at(index: usize) -> Self {
        Self { index, is_on_page: false }
    }

    /// The same for a reader who has the page's pictures. A message's `.page` attribute then takes its place.
    pub fn on_page(self) -> Self {
        Self { is_on_page: true, ..self }
    }

    pub fn is_on_page(self) -> bool {
        self.is_on_page
    }

    /// English first, and without the pseudo-language.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SOURCES.len()).map(Self::at)
    }

    /// The one that serves a tag such as `hi`, `hi-IN` or `hi_IN.UTF-8`. None serves a tag that asks for another script.
    pub fn named(tag: &str) -> Option<Self> {
        let exact = (0..LANGUAGES).map(Self::at).find(|known| known.tag().eq_ignore_ascii_case(tag.trim()));
        exact.or_else(|| {
            // An encoding, or an extension such as `-u-nu-latn`, has no bearing on it.
            let parts = tag.trim().split(['.', '@']).next()?.split(['-', '_']).take_while(|part| part.len() > 1);
            let wanted: LanguageIdentifier = parts.collect::<Vec<_>>().join("-").parse().ok()?;
            let known: Vec<_> = Self::all().map(Self::identifier).collect();
            let served = *negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Lookup).first()?;
            known.iter().position(|known| known == served).map(Self::at)
        })
    }

    fn identifier(self) -> LanguageIdentifier {
        let identifier: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        LanguageIdentifier::from_parts(identifier.language, self.script().parse().ok(), identifier.region, &[])
    }

    /// The first of the `wanted` tags that there is a catalogue for; or else English.
    pub fn best<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Self {
        wanted.into_iter().find_map(Self::named).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        SOURCES.get(self.index).map_or(PSEUDO_TAG, |source| source.tag)
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.fact("language_name").unwrap_or(self.tag())
    }

    /// By its ISO 15924 code.
    pub fn script(self) -> &'static str {
        self.fact("script").unwrap_or_default()
    }

    /// Each face's key, with what this language calls it.
    pub fn animals(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.source().facts.iter().filter_map(|&(id, name)| Some((id.strip_prefix("page_animal_")?, name)))
    }

    fn fact(self, wanted: &str) -> Option<&'static str> {
        self.source().facts.iter().find(|(id, _)| *id == wanted).map(|&(_, text)| text)
    }

    fn source(self) -> &'static messages::Source {
        SOURCES.get(self.index).unwrap_or(&SOURCES[Self::ENGLISH.index])
    }

    fn pack(self) -> Option<&'static Pack> {
        self.source().pack.as_ref().or(ADDED_PACKS[self.index].get())
    }

    /// Whether its texts are at hand. Until they are, it speaks English.
    pub fn has_pack(self) -> bool {
        self.pack().is_some()
    }

    /// Takes its `files` by their names, for good.
    pub fn add_pack(self, mut files: HashMap<String, String>) {
        let mut text = |name| &*files.remove(name).unwrap_or_default().leak();
        ADDED_PACKS[self.index].get_or_init(|| Pack { areas: AREAS.map(&mut text), boards: text(BOARDS) });
    }

    /// An amount in a few columns, in lakhs or crores where it is that large.
    pub fn brief(self, amount: Rupees) -> String {
        let rounded = |unit: f64| format!("₹{:.1}", amount.0 as f64 / unit);
        match amount.0 {
            ..100_000 => amount.to_string(),
            100_000..10_000_000 => say!(self, lakhs, amount = rounded(1e5)),
            _ => say!(self, crores, amount = rounded(1e7)),
        }
    }

    /// "a, b and c".
    pub fn and(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |others, last| say!(self, list_and, others, last))
    }

    /// "a, b or c".
    pub fn or(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |others, last| say!(self, list_or, others, last))
    }

    fn list(self, items: impl IntoIterator<Item = impl Display>, link: impl Fn(&str, &str) -> String) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            None => say!(self, list_empty),
            Some((only, [])) => only.clone(),
            Some((last, others)) => link(&others.join(", "), last),
        }
    }

    /// The page's labels, each with its id.
    pub fn page_words(self) -> impl Iterator<Item = (&'static str, String)> {
        self.all_of(PAGE_WORDS)
    }

    pub fn typed_words(self) -> &'static [Word] {
        let word = |(id, list): (&str, String)| Word {
            english: id.trim_start_matches("word_").replace('_', " "),
            synonyms: list.split(',').map(|synonym| synonym.trim().to_owned()).collect(),
            compared: list.split(',').map(loose).collect(),
        };
        if self.has_pack() {
            WORDS[self.index].get_or_init(|| self.all_of(TYPED_WORDS).map(word).collect())
        } else {
            &[]
        }
    }

    fn all_of(self, list: &'static [(usize, &str)]) -> impl Iterator<Item = (&'static str, String)> {
        list.iter().map(move |&(area, id)| (id, self.format(area, id, &[])))
    }

    /// Its translation of a name or a card's text that a built-in edition has.
    pub fn built_in_text(self, english: &str) -> Option<&'static str> {
        let boards = self.pack()?.boards;
        let read = || {
            let table = DeTable::parse(boards);
            let entries = table.expect("the tests read every language's file").into_inner().into_iter();
            entries.filter_map(|(key, text)| Some((key.into_inner().into(), text.as_ref().as_str()?.into()))).collect()
        };
        BUILT_IN_TEXTS[self.index].get_or_init(read).get(english).map(String::as_str)
    }

    /// For [`say!`]. A message that this language lacks comes in English.
    pub fn format(self, area: usize, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let pattern = |language: Self| {
            let bundle = language.bundle(area)?;
            let message = bundle.get_message(id)?;
            let own = self.is_on_page.then(|| message.get_attribute("page")).flatten();
            Some((bundle, own.map(|own| own.value()).or(message.value())?))
        };
        let (bundle, pattern) = pattern(self).or_else(|| pattern(Self::ENGLISH)).expect("the build has checked the id");
        let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    fn bundle(self, area: usize) -> Option<&'static FluentBundle<FluentResource>> {
        let text = self.pack()?.areas[area];
        Some(BUNDLES[self.index][area].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.source().tag.parse().unwrap_or_default()]);
            // Terminals draw the isolation marks as boxes, and names cannot hold the controls that they guard against.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(grouped(number.value as u64)),
                _ => None,
            }));
            bundle.set_transform((self.index == Self::PSEUDO.index).then_some(accented));
            let resource = FluentResource::try_new(text.to_owned()).expect("the build has parsed it");
            bundle.add_resource_overriding(resource);
            bundle
        }))
    }
}

fn accented(text: &str) -> Cow<'_, str> {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ACCENTED: &str = "áƀçďéƒğĥíĵķĺɱñóƥɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ";
    text.chars().map(|letter| PLAIN.find(letter).and_then(|at| ACCENTED.chars().nth(at)).unwrap_or(letter)).collect()
}

/// What a message can take. A whole number chooses among plural forms, and is grouped as 1,00,000. A switch chooses
/// between the variants `[yes]` and `[no]`.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for Rupees {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

macro_rules! whole_number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
whole_number_arguments!(u8, u16, u32, u64, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_with_a_catalogue_is_chosen() {
        assert_eq!(Language::best(["tlh", "en-xa", "en"]), Language::PSEUDO);
        assert_eq!(Language::best(["tlh", " en-IN", "en-XA"]), Language::ENGLISH);
        assert_eq!(Language::best(["", "tlh"]), Language::ENGLISH);
    }

    #[test]
    fn a_language_is_chosen_only_in_its_own_script() {
        for hindi in ["hi", "hi-IN", "hi_IN.UTF-8", "hi_IN@x", "hi-Deva-IN", "hi-IN-u-nu-latn"] {
            assert_eq!(Language::best([hindi]).tag(), "hi", "{hindi}");
        }
        for other in ["hi-Latn-IN", "hi-Latn", "hif", "und", "C", "POSIX", "*"] {
            assert_eq!(Language::named(other), None, "{other}");
        }
    }

    #[test]
    fn lakhs_and_crores_are_in_the_readers_language() {
        let brief = |tag| [99_900, 150_000, 10_000_000].map(|amount| Language::best([tag]).brief(Rupees(amount)));
        assert_eq!(brief("en"), ["₹99,900", "₹1.5L", "₹1.0Cr"]);
        assert_eq!(brief("hi"), ["₹99,900", "₹1.5लाख", "₹1.0करोड़"]);
    }

    #[test]
    fn the_pseudo_language_changes_the_words_and_leaves_the_arguments() {
        assert_eq!(Language::ENGLISH.and(["Asha", "Ravi", "Meera"]), "Asha, Ravi and Meera");
        assert_eq!(Language::PSEUDO.or(["Asha", "Ravi"]), "Asha óŕ Ravi");
    }
}
