//! The words that are typed, in other languages. Everything else knows them by their English.

use std::borrow::Cow;

use crate::engine::names::fold;
use crate::view::wording::language::Language;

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
///
/// Words that English cannot be mistaken for are understood whatever the reader's language is.
pub fn in_english(language: Language, typed: &str) -> Cow<'_, str> {
    let others = Language::all().filter(|&other| other != language && !typed.is_ascii());
    let languages = [language].into_iter().chain(others).filter(|&language| language != Language::ENGLISH);
    let known: Vec<_> = languages
        .flat_map(Language::typed_words)
        .flat_map(|word| word.synonyms.iter().map(|synonym| (fold(synonym), &word.english)))
        .collect();
    let meaning = |words: &[&str]| {
        let words = fold(&words.join(" "));
        known.iter().find(|(synonym, _)| *synonym == words).map(|&(_, english)| english)
    };
    let pieces: Vec<&str> = typed.split_whitespace().collect();
    let translated = (1..=pieces.len().min(LONGEST_PHRASE)).rev().find_map(|length| {
        let ((before, last), (first, after)) = (pieces.split_at(pieces.len() - length), pieces.split_at(length));
        meaning(last).map(|word| (word, before)).or_else(|| Some((meaning(first)?, after)))
    });
    translated.map_or(typed.into(), |(word, rest)| [&[word.as_str()], rest].concat().join(" ").into())
}

/// In words.
const LONGEST_PHRASE: usize = 3;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::wording::language::Word;

    #[test]
    fn a_word_may_stand_before_or_after_what_it_is_about() {
        let typed = ["हाँ", " नहीं ", "बेचो दिल्ली", "Air India बेचो", "आगरा का मकान बेचो", "५०० बोली", "दिल्ली", "sell Goa"];
        let english = ["yes", "no", "sell दिल्ली", "sell Air India", "sell house आगरा", "bid ५००", "दिल्ली", "sell Goa"];
        assert_eq!(typed.map(|typed| in_english(Language::ENGLISH, typed)), english);
    }

    #[test]
    fn every_synonym_means_its_own_word_and_no_other() {
        for language in Language::all() {
            for Word { english, synonyms } in language.typed_words() {
                synonyms.iter().for_each(|synonym| assert_eq!(in_english(language, synonym), *english, "{synonym}"));
            }
        }
    }
}
