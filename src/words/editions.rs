//! Editions: the comments in a printed one, and what is wrong with one that cannot be played.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Line, Tone, count, did_you_mean, game, harmless, list, path as shown, quote, saves, story, title};
use crate::edition::{BadSetting, BadValue, COLOURS, EFFECTS, Edition, Expected, Fault, GameKind, KINDS, Layout};
use crate::edition::{Listed, Topic, deck_key, quoted};
use crate::edition::{LoadError, MAX_AMOUNT, MAX_FILE_BYTES, MIN_SQUARES, Misdirection, Mistake, Oddity, Rule, Shape};
use crate::names::{self, BadText};
use crate::rules::Rupees;
use crate::rules::business::{MAX_SQUARES, Position};

const MOST_MISTAKES: usize = 30;

/// An edition in a few words.
pub fn blurb(edition: &Edition) -> String {
    match &edition.layout {
        Layout::Race(track) => format!("goal {}, {}", track.rules().goal, count(track.jumps().len() as u64, "jump")),
        Layout::Business(board) => {
            let rules = board.rules();
            let start = if rules.entry_throw <= 2 {
                "all start at once".to_owned()
            } else {
                format!("{} to start", rules.entry_throw)
            };
            let fine = if rules.decline_fine == Rupees::ZERO {
                "no fine".to_owned()
            } else {
                format!("{} fine", rules.decline_fine)
            };
            format!("{} squares, {}% rent, {start}, {fine}", board.squares().len(), rules.rent_percent)
        }
    }
}

/// The comment above a part of a printed edition.
pub fn comment(topic: Topic) -> Option<String> {
    let text = match topic {
        Topic::File(game) => format!(
            "An edition for pasa. Save it as town.toml, change what you like, and then:\n  \
             pasa boards check town.toml\n  pasa {} --board town.toml\n\n",
            game.key()
        ),
        Topic::Squares => format!(
            "The whole ring, {MIN_SQUARES} to {MAX_SQUARES} squares. The first is the only start. Amounts are multiples \
             of {}.\nKinds: {}.\nA city or service has a price; a fee or rest has an amount; go_to has to = \"a square\".\n\
             Colours: {}.",
            Rupees::STEP.0,
            KINDS.map(|kind| kind.0).join(", "),
            COLOURS.map(|colour| colour.0).join(", ")
        ),
        Topic::Cards(deck) => format!(
            "The {} card for each total thrown. Each has a text and one of:\n{}. With go_to, via_start = true also pays \
             a salary.",
            story::deck(deck),
            EFFECTS.join(", ")
        ),
        Topic::Jumps => "A move that ends on the first square goes to the second, forwards or back.".to_owned(),
        Topic::Rule(rule) => rule_meaning(rule).to_owned(),
    };
    Some(textwrap::fill(&text, 78))
}

pub fn rule_meaning(rule: Rule) -> &'static str {
    match rule {
        Rule::StartingCash => "What each player starts with.",
        Rule::Salary => "Paid for landing on the start or passing it.",
        Rule::EntryThrow => "The total needed to leave the start. With 2, everyone starts at once.",
        Rule::DeclineFine => "The fine for not buying an unsold city. 0 is no fine.",
        Rule::FineOnServices => "Whether not buying a service is fined too.",
        Rule::RentPercent => "Rent, as a percentage of the price.",
        Rule::HouseRentPercent => "Rent with a house, as a percentage of the price.",
        Rule::HouseAfterCrossings => "Crossings of the start that a player needs before building.",
        Rule::HouseCost => "What a house costs.",
        Rule::Bail => "Paid in jail.",
        Rule::IncomeTaxPercent => "Income tax, as a percentage of all the rent earned.",
        Rule::SalePercent => "What the bank pays for a site, as a percentage of the price.",
        Rule::LastPlayerStanding => "Whether the others play on after a bankruptcy.",
        Rule::MaxRounds => "The game ends after this round. 0 is no limit.",
        Rule::Goal => "The position to reach.",
        Rule::Finish => "\"reach\" lets a throw pass the goal; \"exact\" does not.",
        Rule::Players => "How many play.",
    }
}

pub fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::Unknown { name, known } => format!(
            "There is no edition or file called {}.{} The editions are {}.",
            quote(name),
            did_you_mean(names::nearest(name, known.iter().map(String::as_str))),
            list(known, "and")
        ),
        LoadError::OtherGame { name, game: other } => {
            format!(
                "{} is an edition of {}. Play it with: pasa {} --board {}",
                quote(name),
                game(*other),
                other.key(),
                harmless(name)
            )
        }
        LoadError::Unreadable { path, cause } => {
            format!("{} cannot be read: {}. To list the editions: pasa boards list", shown(path), saves::cause(cause))
        }
        LoadError::NotAFile(path) => format!("{} is a folder, pipe or device. Name a TOML file.", shown(path)),
        LoadError::TooLarge(path) => {
            format!(
                "{} is over {} MB, the limit for an edition. Is it the right file?",
                shown(path),
                MAX_FILE_BYTES >> 20
            )
        }
        LoadError::NotText { path, line } => {
            format!(
                "{} is not UTF-8 or UTF-16 text at line {line}. Save it again with the encoding UTF-8.",
                shown(path)
            )
        }
        LoadError::Mistakes { path, text, mistakes } => all_mistakes(path, text, mistakes),
    }
}

fn all_mistakes(path: &Path, text: &str, mistakes: &[Mistake]) -> String {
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

pub fn dead_end(position: u32) -> String {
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

fn choose_from(typed: &str, known: &[&str]) -> String {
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

/// Why `KEY=VALUE` is no house rule.
pub fn bad_setting(written: &str, why: &BadSetting) -> String {
    let (problem, cure) = match why {
        BadSetting::NoEqualsSign => ("there is no value".to_owned(), "write KEY=VALUE".to_owned()),
        BadSetting::Value { rule, why } => bad_value(rule.expects(), *why),
        BadSetting::UnknownRule { key, game: wanted } => {
            let known: Vec<_> = Rule::of(*wanted).map(Rule::key).collect();
            (format!("{} has no rule called {}", game(*wanted), quote(key)), choose_from(key, &known))
        }
    };
    format!("In {}, {problem}; {cure}.", quote(written))
}

pub fn oddity(edition: &Edition, oddity: &Oddity) -> String {
    let names = |sites: &[Position]| {
        list(edition.board().into_iter().flat_map(|board| sites.iter().map(|&site| board.name(site))), "and")
    };
    let warning = match oddity {
        Oddity::NoSites => "There is nothing to buy on this board.".to_owned(),
        Oddity::NoRent(sites) => format!("The rent rounds down to {} on {}.", Rupees::ZERO, names(sites)),
        Oddity::NoSaleValue(sites) => format!("The sale value rounds down to {} on {}.", Rupees::ZERO, names(sites)),
        Oddity::HouseAddsNoRent(sites) => format!("A house adds nothing to the rent on {}.", names(sites)),
        Oddity::DearerThanStartingCash(sites) => format!("The starting cash is not enough to buy {}.", names(sites)),
        Oddity::UnusedDeck(deck) => format!("No square draws the {} cards.", story::deck(*deck)),
        Oddity::UnreachableJumps(squares) => format!("No one can land on the jump at {}.", list(squares, "or")),
    };
    format!("Warning: {warning}")
}

pub fn unplayable_rules(dead_end_at: u32) -> String {
    format!("With these rules {}. Choose another goal or finish.", dead_end(dead_end_at))
}

pub fn playable(edition: &Edition) -> String {
    format!("{} can be played: {}.", title(edition), blurb(edition))
}

/// The editions of each game, then the files that cannot be played, then where to put one's own.
pub fn listing(listed: &[Listed], folder: &Path) -> Vec<Line> {
    let mut lines = Vec::new();
    for kind in GameKind::ALL {
        lines.push(Tone::Heading.line(game(kind)));
        lines.extend(listed.iter().filter_map(|listed| {
            let edition = listed.edition.as_ref().ok().filter(|edition| edition.game() == kind)?;
            let own = if listed.path.is_some() { " (your own)" } else { "" };
            Some(format!("  {:<8}  {}{own}: {}", listed.name, edition.name, blurb(edition)).into())
        }));
    }
    let broken: Vec<_> = listed.iter().filter(|listed| listed.edition.is_err()).collect();
    lines.extend((!broken.is_empty()).then(|| Tone::Heading.line("Cannot be played; pasa boards check NAME says why")));
    lines.extend(broken.iter().map(|listed| format!("  {}", listed.name).into()));
    lines.extend([
        "".into(),
        Tone::Aside.line("Play one with --board NAME. Your own, as NAME.toml, go in"),
        Tone::Verbatim.line(shown(folder)),
    ]);
    lines
}
