//! The mistakes in an edition's text, each underlined and with its cure.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{count, game, harmless, list, path as shown, quote, story};
use crate::edition::{BadValue, EFFECTS, Expected, Fault, GameKind, MAX_AMOUNT, MIN_SQUARES, Misdirection, Mistake};
use crate::edition::{Rule, Shape, deck_key, quoted};
use crate::names::{self, BadText};
use crate::rules::Rupees;
use crate::rules::business::MAX_SQUARES;

const MOST_MISTAKES: usize = 30;

pub(super) fn all(path: &Path, text: &str, mistakes: &[Mistake]) -> String {
    let path = shown(path);
    let mut parts = vec![format!("{path} has {}.", count(mistakes.len() as u64, "mistake"))];
    parts.extend(mistakes.iter().take(MOST_MISTAKES).map(|mistake| underlined(&path, text, mistake)));
    parts.extend((mistakes.len() > MOST_MISTAKES).then(|| "Mend these, and check again to see the rest.".to_owned()));
    parts.join("\n\n")
}

/// Only the first line of a span is shown, and of a long line only the part around the mistake.
fn underlined(path: &str, text: &str, Mistake { span, fault }: &Mistake) -> String {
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
    let (problem, cure) = explain(fault, &source);
    let snippet = Snippet::source(&source)
        .line_start(earlier.matches('\n').count() + 1)
        .path(path)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    let report =
        [Level::ERROR.with_name("mistake").primary_title(problem).element(snippet).element(Level::HELP.message(cure))];
    Renderer::plain().term_width(100).render(&report)
}

/// What is wrong, and what to write instead.
fn explain(fault: &Fault, line: &str) -> (String, String) {
    let fixed = |problem: &str, cure: &str| (problem.to_owned(), cure.to_owned());
    match fault {
        Fault::Syntax(message) => {
            (format!("this is not TOML: {}", harmless(message)), syntax_cure(message, line).to_owned())
        }
        Fault::CurlyQuotes => fixed("these quotes are curly", "write straight quotes: \"like this\""),
        Fault::UnknownKey { key, known } => (format!("{} is not a key here", quote(key)), key_cure(key, known)),
        Fault::RepeatedKey => fixed("this key is given twice", "remove one of the two"),
        Fault::MissingKey(key) => (format!("the key \"{key}\" is missing"), format!("add {}", example(key))),
        Fault::WrongShape(Shape::Text) => fixed("this should be text", "put it in quotes: \"like this\""),
        Fault::WrongShape(Shape::Table) => {
            fixed("this should be a table", "write { key = value, ... }, or a [heading]")
        }
        Fault::WrongShape(Shape::List) => {
            fixed("this should be a list", "write squares = [ ... ], or [[squares]] above each")
        }
        Fault::UnknownWord { word, known } => (format!("{} is not known here", quote(word)), choose_from(word, known)),
        Fault::Value { expected, why } => bad_value(*expected, *why),
        Fault::Text(BadText::Blank) => fixed("this text is blank", "write at least one letter"),
        Fault::Text(BadText::TooLong { most }) => {
            ("this text is too long".into(), format!("use at most {most} characters"))
        }
        Fault::Text(BadText::Control(control)) => {
            (format!("this text holds the control character U+{:04X}", u32::from(*control)), "remove it".into())
        }
        Fault::OtherGame { found, wanted } => (
            format!("this is an edition of {}, not of {}", game(*found), game(*wanted)),
            format!("play it with: pasa {} --board", found.key()) + " and this file",
        ),
        Fault::SquareCount(found) => (
            format!("this board has {}", count(*found as u64, "square")),
            format!("give it {MIN_SQUARES} to {MAX_SQUARES}"),
        ),
        Fault::FirstIsNotStart => {
            fixed("the first square must be the start", "put { kind = \"start\", name = \"Start\" } first")
        }
        Fault::SecondStart => fixed("only the first square is a start", "write another kind, such as \"free\""),
        Fault::SameSiteName(name) => {
            (format!("an earlier site is also called {}", quote(name)), "give each site its own name".into())
        }
        Fault::NumberAsSiteName => fixed("a site's name cannot be a number", "add a word, as in \"Sector 17\""),
        Fault::Misdirected(Misdirection::Nowhere { name, nearest }) => (
            format!("no square is called {}", quote(name)),
            nearest
                .as_ref()
                .map_or("name a square of this board".into(), |nearest| format!("write {}", quoted(nearest))),
        ),
        Fault::Misdirected(Misdirection::Several(name)) => {
            (format!("several squares are called {}", quote(name)), "give the one that you mean its own name".into())
        }
        Fault::Misdirected(Misdirection::Onward(name)) => (
            format!("{} is a card, go_to or start square", quote(name)),
            "name a square of another kind; on a card, via_start = true pays the salary".into(),
        ),
        Fault::MissingCards { deck, totals } => (
            format!("{} has no card for {}", story::deck(*deck), list(totals, "or")),
            format!(
                "under [{}], add for each a line such as: {} = {{ text = \"Lottery\", receive = 500 }}",
                deck_key(*deck),
                totals[0]
            ),
        ),
        Fault::InheritedCard { deck, total, to, instead } => {
            let card = instead.as_ref().map_or("text = \"Lottery\", receive = 500".to_owned(), |name| {
                format!("text = {}, go_to = {}", quoted(&format!("Go to {name}")), quoted(name))
            });
            (
                format!(
                    "the inherited {} card for {total} leads to {}, which does not fit these squares",
                    story::deck(*deck),
                    quote(to)
                ),
                format!("under [{}], add the line: {total} = {{ {card} }}", deck_key(*deck)),
            )
        }
        Fault::NotOneEffect => {
            ("a card has exactly one effect".into(), format!("give it one of {}", list(EFFECTS, "or")))
        }
        Fault::ViaStartWithoutGoTo => fixed("via_start goes only with go_to", "remove it"),
        Fault::JumpOntoJump(square) => {
            (format!("this jump ends on {square}, where a jump begins"), "end it on another square".into())
        }
        Fault::DeadEnd(position) => (dead_end(*position), "remove or move a jump, so that some throw gets past".into()),
    }
}

pub(super) fn dead_end(position: u32) -> String {
    format!("this race cannot be finished: no throws lead from position {position} to the goal")
}

fn syntax_cure(message: &str, line: &str) -> &'static str {
    let has_grouped_number = line.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    if message.contains("recurs") {
        "an edition needs only two levels of brackets; is this the right file?"
    } else if line.starts_with("```") {
        "remove this line, which only marks code on a web page"
    } else if message.contains("duplicate") {
        "give each key and [heading] once"
    } else if line.contains('\u{fffd}') {
        "remove the control character"
    } else if has_grouped_number || line.contains(['₹', '%']) {
        "put an amount with commas or a sign in quotes, as in \"₹8,500\" or \"20%\""
    } else {
        "write key = value, with text in \"quotes\" and a comma after each { ... } in a list"
    }
}

fn key_cure(key: &str, known: &[&str]) -> String {
    match (Rule::named(key), names::fold(key).as_str()) {
        (Some(rule), _) if known.contains(&"rules") => format!("put {} below a [rules] line", rule.key()),
        (Some(rule), _) if known.iter().any(|key| Rule::named(key).is_some()) => {
            format!("remove it: it is a rule of {}", game(rule.game()))
        }
        (_, "squares" | "based_on" | "game") if !known.contains(&"rules") => "move it above the first [heading]".into(),
        _ => choose_from(key, known),
    }
}

pub(super) fn choose_from(typed: &str, known: &[&str]) -> String {
    match names::nearest(typed, known.iter().copied()) {
        Some(nearest) => format!("write \"{nearest}\""),
        None => format!("write one of {}", list(known, "or")),
    }
}

fn example(key: &str) -> String {
    let value = match key {
        "game" => {
            return format!(
                "{} at the top",
                list(GameKind::ALL.map(|game| format!("game = \"{}\"", game.key())), "or")
            );
        }
        "squares" => "[ ... ], or based_on = \"classic\", above the first [heading]",
        "kind" => "\"city\", or another kind",
        "price" | "amount" => "2000, or another amount",
        "to" => "\"Jail\", or another square",
        _ => "\"...\"",
    };
    format!("{key} = {value}")
}

pub(super) fn bad_value(expected: Expected, why: BadValue) -> (String, String) {
    let wanted = match expected {
        Expected::Amount => format!("a multiple of {} from 0 to {MAX_AMOUNT}", Rupees::STEP.0),
        Expected::OddAmount => format!("whole rupees from 0 to {MAX_AMOUNT}"),
        Expected::Percent { most } => format!("a whole percentage from 0 to {most}, such as 20"),
        Expected::Count { least, most } if least > most => "nothing here: the goal leaves no room".to_owned(),
        Expected::Count { least, most } => format!("a whole number from {least} to {most}"),
        Expected::Switch => "true or false".to_owned(),
        Expected::Finish => "\"reach\" or \"exact\"".to_owned(),
    };
    let problem = match why {
        BadValue::NotInNotes(amount) => {
            let (below, step) = (amount.rounded_down().0, Rupees::STEP.0);
            return (format!("{} is not a multiple of {step}", amount.0), format!("write {below} or {}", below + step));
        }
        BadValue::Unreadable => "this value cannot be read",
        BadValue::Ambiguous => "this point could mark thousands or decimals",
        BadValue::Fraction => "this is not a whole number",
        BadValue::OutOfRange => "this value is out of range",
    };
    (problem.to_owned(), format!("write {wanted}"))
}
