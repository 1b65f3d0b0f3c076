//! The ways of typing each word, in every language. Everything else knows it by its one English word.

use std::borrow::Cow;

use crate::view::wording::language::{Language, Word};
use crate::view::wording::text::loose;

/// Another language's usual way of typing an English word.
pub fn usual(language: Language, english: &str) -> Option<&'static str> {
    if language == Language::ENGLISH {
        return None;
    }
    language.typed_words().iter().find(|word| word.english == english)?.synonyms.first().map(String::as_str)
}

/// An answer such as `bid 500`, with its word in the reader's language.
pub fn local(language: Language, answer: &str) -> String {
    let with_more =
        || answer.split_once(' ').and_then(|(word, more)| Some(format!("{} {more}", usual(language, word)?)));
    usual(language, answer).map(str::to_owned).or_else(with_more).unwrap_or_else(|| answer.to_owned())
}

/// The same with the English beside it, for someone whose keyboard has only that: "खरीदें (buy)".
pub fn bilingual(language: Language, answer: &str) -> String {
    match local(language, answer) {
        same if same == answer => same,
        local => format!("{local} ({answer})"),
    }
}

/// What was typed, with the words that end or begin it put first and in English: "दिल्ली बेचो" is "sell दिल्ली".
pub fn in_english(language: Language, typed: &str) -> Cow<'_, str> {
    let known: Vec<_> = understood(language, typed).filter(|word| word.english != NUMBERS).collect();
    let meaning = |words: &[&str]| {
        let words = loose(&words.join(" "));
        known.iter().find(|word| word.english != words && word.compared.contains(&words)).map(|word| &word.english)
    };
    let pieces: Vec<&str> = typed.split_whitespace().collect();
    let translated = (1..=pieces.len().min(LONGEST_PHRASE)).rev().find_map(|length| {
        let ((before, last), (first, after)) = (pieces.split_at(pieces.len() - length), pieces.split_at(length));
        let (ending, beginning) = (meaning(last).zip(Some(before)), meaning(first).zip(Some(after)));
        // दो is both "pay" and "two", and is the number beside another word.
        if digits(language, &last.join(" ")).is_some() { beginning.or(ending) } else { ending.or(beginning) }
    });
    translated.map_or(typed.into(), |(word, rest)| [&[word.as_str()], rest].concat().join(" ").into())
}

/// "2 3" for "two three". None unless every word is a small number.
pub fn digits(language: Language, typed: &str) -> Option<String> {
    let lists = understood(language, typed).filter(|word| word.english == NUMBERS);
    let numbers: Vec<_> = lists.flat_map(|list| (1..).zip(&list.compared)).collect();
    let digit = |word: &str| numbers.iter().find(|(_, known)| *known == word).map(|(number, _)| format!("{number}"));
    loose(typed).split(' ').map(digit).collect::<Option<Vec<_>>>().map(|digits| digits.join(" "))
}

/// The reader's words and the English ones, and those of any language that English cannot be mistaken for.
fn understood(language: Language, typed: &str) -> impl Iterator<Item = &'static Word> {
    let others = Language::all().filter(move |&other| other != language);
    let others = others.filter(|&other| other == Language::ENGLISH || !typed.is_ascii());
    [language].into_iter().chain(others).flat_map(Language::typed_words)
}

/// In words.
const LONGEST_PHRASE: usize = 4;
/// The entry that lists the numbers from one, where any other lists synonyms.
const NUMBERS: &str = "numbers";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_may_stand_before_or_after_what_it_is_about() {
        let typed = ["हाँ", " नहीं ", "बेचो दिल्ली", "Air India बेचो", "आगरा का मकान बेचो", "५०० बोली", "दिल्ली", "sell Goa"];
        let english = ["yes", "no", "sell दिल्ली", "sell Air India", "sell house आगरा", "bid ५००", "दिल्ली", "sell Goa"];
        assert_eq!(typed.map(|typed| in_english(Language::ENGLISH, typed)), english);
    }

    #[test]
    fn every_synonym_means_its_own_word_and_no_other() {
        for language in Language::all() {
            for Word { english, synonyms, .. } in language.typed_words().iter().filter(|word| word.english != NUMBERS) {
                synonyms.iter().for_each(|synonym| assert_eq!(in_english(language, synonym), *english, "{synonym}"));
            }
        }
    }
}
