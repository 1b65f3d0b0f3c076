//! The mistakes in an edition's text, each underlined and with its cure.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::engine::business::keys::deck_key;
use crate::engine::business::{MAX_CARDS, MAX_GROUP_RENTS, MAX_HOUSES, MAX_SQUARES, MAX_STEPS, MIN_SQUARES};
use crate::engine::edition::{
    BadDestination, BadValue, Expected, Fault, MAX_AMOUNT, MAX_LANGUAGES, Mistake, Rule, Shape, quoted,
};
use crate::engine::names::{self, BadText};
use crate::view::business;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{harmless, quote};
use crate::view::wording::titles;

const MOST_MISTAKES: usize = 30;

/// The `mistakes` in `text`, which was read from `path`.
pub fn all(language: Language, path: &str, text: &str, mistakes: &[Mistake]) -> String {
    let mut parts = vec![say!(language, mistakes_found, path, count = mistakes.len())];
    parts.extend(mistakes.iter().take(MOST_MISTAKES).map(|mistake| underlined(language, path, text, mistake)));
    parts.extend((mistakes.len() > MOST_MISTAKES).then(|| say!(language, mistakes_more)));
    parts.join("\n\n")
}

/// Only the first line of a span is shown, and of a long line only the part around the mistake.
fn underlined(language: Language, path: &str, text: &str, Mistake { span, fault }: &Mistake) -> String {
    const CONTEXT: usize = 100;
    let start = (0..=span.start.min(text.len())).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
    let (earlier, later) = text.split_at(start);
    let (before, rest) =
        (earlier.rsplit('\n').next().unwrap_or_default(), later.split('\n').next().unwrap_or_default());
    let (marked, after) = rest.split_at_checked(span.len()).unwrap_or((rest, ""));
    let excerpt = |part: &str, skipped| {
        harmless(&part.replace('\t', " ").chars().skip(skipped).take(CONTEXT).collect::<String>())
    };
    let before = excerpt(before, before.chars().count().saturating_sub(CONTEXT));
    let marked = excerpt(marked, 0);
    let source = format!("{before}{marked}{}", excerpt(after, 0));
    let (problem, cure) = explain(language, fault, &source);
    let snippet = Snippet::source(&source)
        .line_start(earlier.matches('\n').count() + 1)
        .path(path)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    let title = Level::ERROR.with_name(say!(language, mistake_label)).primary_title(problem);
    let report = [title.element(snippet).element(Level::HELP.with_name(say!(language, cure_label)).message(cure))];
    Renderer::plain().term_width(100).render(&report)
}

/// What is wrong, and what to write instead.
fn explain(language: Language, fault: &Fault, line: &str) -> (String, String) {
    macro_rules! both {
        ($problem:ident $(($($argument:tt)*))?, $cure:ident $(($($more:tt)*))?) => {
            (say!(language, $problem, $($($argument)*)?), say!(language, $cure, $($($more)*)?))
        };
    }
    match fault {
        Fault::Syntax(message) => {
            (say!(language, mistake_syntax, message = harmless(message)), syntax_cure(language, message, line))
        }
        Fault::CurlyQuotes => both!(mistake_curly_quotes, cure_curly_quotes),
        Fault::UnknownKey { key, known } => {
            (say!(language, mistake_unknown_key, key = quote(key)), key_cure(language, key, known))
        }
        Fault::RepeatedKey => both!(mistake_repeated_key, cure_repeated_key),
        Fault::MissingKey(key) => both!(mistake_missing_key(key), cure_missing_key(key)),
        Fault::WrongShape(Shape::Text) => both!(mistake_not_text, cure_not_text),
        Fault::WrongShape(Shape::Table) => both!(mistake_not_table, cure_not_table),
        Fault::WrongShape(Shape::List) => both!(mistake_not_list, cure_not_list),
        Fault::UnknownWord { word, known } => {
            (say!(language, mistake_unknown_word, word = quote(word)), choose_from(language, word, known))
        }
        Fault::Value { expected, why } => explain_value(language, *expected, *why),
        Fault::Text(BadText::Blank) => both!(mistake_blank, cure_blank),
        Fault::Text(BadText::TooLong { most }) => both!(mistake_too_long, cure_too_long(most)),
        Fault::Text(BadText::Control(control)) => {
            both!(mistake_control(code = format!("U+{:04X}", u32::from(*control))), cure_control)
        }
        Fault::OtherGame { found, wanted } => both!(
            mistake_other_game(found = titles::game(language, *found), wanted = titles::game(language, *wanted)),
            cure_other_game(command = found.key())
        ),
        Fault::SquareCount(count) => {
            both!(mistake_square_count(count), cure_square_count(least = MIN_SQUARES, most = MAX_SQUARES))
        }
        Fault::FirstIsNotStart => both!(mistake_first_is_not_start, cure_first_is_not_start),
        Fault::SecondStart => both!(mistake_second_start, cure_second_start),
        Fault::SameSiteName(name) => both!(mistake_same_site_name(name = quote(name)), cure_same_site_name),
        Fault::NumberAsSiteName => both!(mistake_number_as_name, cure_number_as_name),
        Fault::Destination(BadDestination::Nowhere { name, nearest }) => match nearest {
            Some(nearest) => both!(mistake_no_such_square(name = quote(name)), cure_write(meant = quoted(nearest))),
            None => both!(mistake_no_such_square(name = quote(name)), cure_no_such_square),
        },
        Fault::Destination(BadDestination::Several(name)) => {
            both!(mistake_several_squares(name = quote(name)), cure_several_squares)
        }
        Fault::Destination(BadDestination::Onward(name)) => {
            both!(mistake_leads_onward(name = quote(name)), cure_leads_onward)
        }
        Fault::MissingCards { deck, totals } => both!(
            mistake_missing_cards(deck = business::deck(language, *deck), totals = language.or(totals)),
            cure_missing_cards(table = deck_key(*deck), line = example_card(language, totals[0], None))
        ),
        Fault::InheritedCard { deck, total, to, instead } => both!(
            mistake_inherited_card(deck = business::deck(language, *deck), total, to = quote(to)),
            cure_inherited_card(table = deck_key(*deck), line = example_card(language, *total, instead.as_deref()))
        ),
        Fault::NotOneEffect(effects) => {
            both!(mistake_not_one_effect, cure_not_one_effect(effects = language.or(*effects)))
        }
        Fault::Lonely { key, partners } => both!(mistake_lonely(key, partners = language.or(*partners)), cure_lonely),
        Fault::Steps => both!(mistake_out_of_range, cure_steps(most = MAX_STEPS)),
        Fault::HouseRents => both!(mistake_house_rents(most = MAX_HOUSES), cure_house_rents),
        Fault::NoSuchPair { name, nearest } => match nearest {
            Some(nearest) => both!(mistake_no_such_pair(name = quote(name)), cure_write(meant = quoted(nearest))),
            None => both!(mistake_no_such_pair(name = quote(name)), cure_no_such_pair),
        },
        Fault::InheritedAmount(amount, note) => {
            both!(mistake_inherited_amount(amount, note = note.value()), cure_inherited_amount)
        }
        Fault::NoSets => both!(mistake_no_sets, cure_no_sets),
        Fault::NoJailTurns => both!(mistake_no_jail_turns, cure_no_jail_turns),
        Fault::NoFreeSquare => both!(mistake_no_free_square, cure_no_free_square),
        Fault::InheritedDeck { deck, to } => both!(
            mistake_inherited_deck(deck = business::deck(language, *deck), to = quote(to)),
            cure_inherited_deck(table = deck_key(*deck))
        ),
        Fault::CardCount(count) => both!(mistake_card_count(count), cure_square_count(least = 1_u32, most = MAX_CARDS)),
        Fault::KeptByTotal => both!(mistake_kept_by_total, cure_kept_by_total),
        Fault::Rivals([key, other]) => both!(mistake_rivals(key, other), cure_repeated_key),
        Fault::GroupRents => both!(mistake_house_rents(most = MAX_GROUP_RENTS), cure_group_rents),
        Fault::NoSuchGroup { name, nearest } => match nearest {
            Some(nearest) => both!(mistake_no_such_group(name = quote(name)), cure_write(meant = quoted(nearest))),
            None => both!(mistake_no_such_group(name = quote(name)), cure_no_such_group),
        },
        Fault::DeadEnd(position) => both!(mistake_dead_end(position), cure_dead_end),
        Fault::TooManyLanguages => both!(mistake_too_many_languages, cure_too_many_languages(most = MAX_LANGUAGES)),
        Fault::LanguageTag(tag) => both!(mistake_language_tag(tag = quote(tag)), cure_language_tag),
        Fault::NothingToTranslate { text, nearest: Some(nearest) } => {
            both!(mistake_nothing_to_translate(text = quote(text)), cure_write(meant = quoted(nearest)))
        }
        Fault::NothingToTranslate { text, .. } => {
            both!(mistake_nothing_to_translate(text = quote(text)), cure_nothing_to_translate)
        }
    }
}

fn syntax_cure(language: Language, message: &str, line: &str) -> String {
    let has_grouped_number = line.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    let has_other_digits = line.contains(|character: char| character.is_numeric() && !character.is_ascii());
    if message.contains("recurs") {
        say!(language, cure_too_deep)
    } else if line.starts_with("```") {
        say!(language, cure_code_fence)
    } else if message.contains("duplicate") {
        say!(language, cure_duplicate)
    } else if line.contains('\u{fffd}') {
        say!(language, cure_control)
    } else if has_grouped_number || line.contains(['₹', '%']) {
        say!(language, cure_quote_amount)
    } else if has_other_digits {
        say!(language, cure_quote_digits)
    } else {
        say!(language, cure_syntax)
    }
}

fn key_cure(language: Language, key: &str, known: &[&str]) -> String {
    let is_top_table = known.contains(&"rules");
    match (Rule::named(key), names::fold(key).as_str()) {
        (Some(rule), _) if is_top_table => say!(language, cure_move_to_rules, key = rule.key()),
        (Some(rule), _) if known.iter().any(|key| Rule::named(key).is_some()) => {
            say!(language, cure_other_games_rule, game = titles::game(language, rule.game()))
        }
        (_, "squares" | "based_on" | "game") if !is_top_table => say!(language, cure_move_to_top),
        _ => choose_from(language, key, known),
    }
}

/// Suggests the key of which `typed` is a likely typo, or else lists them all.
pub fn choose_from(language: Language, typed: &str, known: &[&str]) -> String {
    match names::mistyped_key(typed, known.iter().copied()) {
        Some(meant) => say!(language, cure_write, meant = quoted(meant)),
        None => say!(language, cure_write_one_of, known = language.or(known)),
    }
}

/// A line of TOML for a card that leads to `square`, or else gives a prize.
fn example_card(language: Language, total: u8, square: Option<&str>) -> String {
    let (text, effect) = match square {
        Some(square) => (say!(language, cure_example_go_to, square), format!("go_to = {}", quoted(square))),
        None => (say!(language, cure_example_prize), "receive = 500".to_owned()),
    };
    format!("{total} = {{ text = {}, {effect} }}", quoted(&text))
}

/// What is wrong and what to write, where there is no line to show.
pub fn in_one(language: Language, fault: &Fault) -> String {
    let (problem, cure) = explain(language, fault, "");
    say!(language, mistake_and_cure, problem, cure)
}

/// What is wrong with a value and what to write, naming no key.
pub fn bad_value(language: Language, expected: Expected, why: BadValue) -> String {
    in_one(language, &Fault::Value { expected, why })
}

fn explain_value(language: Language, expected: Expected, why: BadValue) -> (String, String) {
    let problem = match why {
        BadValue::Unreadable => say!(language, mistake_unreadable),
        BadValue::Ambiguous => say!(language, mistake_ambiguous),
        BadValue::Fraction => say!(language, mistake_fraction),
        BadValue::OutOfRange => say!(language, mistake_out_of_range),
        BadValue::NotInNotes(amount, note) => {
            say!(language, mistake_not_in_notes, amount = amount.0.to_string(), step = note.value().0)
        }
    };
    let cure = match (why, expected) {
        (BadValue::NotInNotes(amount, note), _) => {
            // Without commas, which TOML takes only in quotes.
            let [below, above] = [0, note.value().0].map(|more| (amount.rounded_down(note).0 + more).to_string());
            say!(language, cure_not_in_notes, below, above)
        }
        (_, Expected::Amount) => say!(language, cure_amount, most = MAX_AMOUNT),
        (_, Expected::Percent { most }) => say!(language, cure_percent, most = most.to_string()),
        (_, Expected::Count { least, most }) if least > most => say!(language, cure_no_room),
        (_, Expected::Count { least, most }) => say!(language, cure_count, least, most = most.to_string()),
        (_, Expected::Switch) => say!(language, cure_switch),
        (_, Expected::OneOf(values)) => {
            let written =
                values.iter().map(|value| if value.is_word() { quoted(&value.to_string()) } else { value.to_string() });
            say!(language, cure_write, meant = language.or(written))
        }
    };
    (problem, cure)
}
