//! Editions: how they are listed and commented, and why one cannot be played.

use std::path::Path;

use super::mistakes::{self, bad_value, choose_from, dead_end};
use super::{Line, Tone, count, did_you_mean, game, harmless, list, path as shown, quote, saves, story, title};
use crate::edition::{BadSetting, COLOURS, EFFECTS, Edition, GameKind, KINDS, Layout, Listed, LoadError};
use crate::edition::{MAX_FILE_BYTES, MIN_SQUARES, Oddity, Rule, Topic};
use crate::names;
use crate::rules::Rupees;
use crate::rules::business::{MAX_SQUARES, Position};

/// An edition in a few words.
pub fn blurb(edition: &Edition) -> String {
    match &edition.layout {
        Layout::Race(track) => format!("goal {}, {}", track.rules().goal, count(track.jumps().len() as u64, "jump")),
        Layout::Business(board) => {
            let rules = board.rules();
            let start = if rules.all_start_at_once() {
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
             of {}.\nKinds: {}.\nA city or service has a price; a fee or rest has an amount; go_to has \"to\", the name of a square.\n\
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
        LoadError::Mistakes { path, text, mistakes } => mistakes::all(path, text, mistakes),
    }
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
