//! The rules in force, told from the edition's own figures.

use super::{Line, Tone, count, list, status, story, title};
use crate::edition::{Edition, Layout, Rule, Setting, Value};
use crate::rules::Rupees;
use crate::rules::business::{Board, Deck, Kind, Rules};
use crate::rules::race::{Finish, Track};

pub fn rules(edition: &Edition) -> Vec<Line> {
    let mut lines = vec![Tone::Heading.line(format!("The rules of {}", title(edition)))];
    lines.extend(match &edition.layout {
        Layout::Business(board) => business(board),
        Layout::Race(track) => race(track),
    });
    lines
}

/// The house rules that differ from classic; no lines if none does.
pub fn differences(edition: &Edition) -> Vec<Line> {
    let changed = edition.changed_rules();
    let heading = (!changed.is_empty()).then(|| "Rules that differ from classic:".into());
    let rows = changed.into_iter().map(|changed| format!("  {} ({})", setting(changed), changed.rule().key()).into());
    heading.into_iter().chain(rows).collect()
}

/// "Rent, of the price: 20%".
pub fn setting(setting: Setting) -> String {
    format!("{}: {}", label(setting.rule()), value(setting))
}

pub fn value(setting: Setting) -> String {
    match (setting.rule(), setting.value()) {
        (Rule::MaxRounds, Value::Count(0)) | (Rule::DeclineFine, Value::Amount(Rupees::ZERO)) => "none".to_owned(),
        (Rule::EntryThrow, Value::Count(2)) => "any".to_owned(),
        (_, Value::Amount(amount)) => amount.to_string(),
        (_, Value::Percent(percent)) => format!("{percent}%"),
        (_, Value::Switch(on)) => super::chooser::yes_or_no(on).to_owned(),
        (_, value @ (Value::Count(_) | Value::Finish(_))) => value.to_string(),
    }
}

pub fn label(rule: Rule) -> &'static str {
    match rule {
        Rule::StartingCash => "Starting cash",
        Rule::Salary => "Salary",
        Rule::EntryThrow => "Throw needed to start",
        Rule::DeclineFine => "Fine for not buying",
        Rule::FineOnServices => "Fine on services too",
        Rule::RentPercent => "Rent, of the price",
        Rule::HouseRentPercent => "Rent with a house",
        Rule::HouseAfterCrossings => "Crossings before a house",
        Rule::HouseCost => "Cost of a house",
        Rule::Bail => "Bail",
        Rule::IncomeTaxPercent => "Income tax, of rent earned",
        Rule::SalePercent => "Sale value, of the price",
        Rule::LastPlayerStanding => "Play until one is left",
        Rule::MaxRounds => "Round limit",
        Rule::Goal => "Goal",
        Rule::Finish => "Finish",
        Rule::Players => "Players",
    }
}

/// "10 or more".
pub fn entry_throw(rules: &Rules) -> String {
    if rules.entry_throw >= 12 { rules.entry_throw.to_string() } else { format!("{} or more", rules.entry_throw) }
}

fn point(text: String) -> Line {
    format!("- {text}").into()
}

fn race(track: &Track) -> Vec<Line> {
    let rules = track.rules();
    let jumps = |is_wanted: fn(u32, u32) -> bool| {
        let jumps = track.jumps().iter().filter(|&(&from, &to)| is_wanted(from, to));
        let jumps: Vec<_> = jumps.map(|(from, to)| format!("{from} to {to}")).collect();
        (!jumps.is_empty()).then(|| list(jumps, "and"))
    };
    let points = [
        Some(format!("{} players start on position 0. The goal is {}.", rules.players, rules.goal)),
        Some("In a round, each player throws one die and moves forward by it.".to_owned()),
        jumps(|from, to| to < from).map(|jumps| {
            format!("A move that ends on a penalty square goes back: from {jumps}. Passing over one costs nothing.")
        }),
        jumps(|from, to| to > from).map(|jumps| format!("A move that ends on a ladder climbs it: from {jumps}.")),
        Some(match rules.finish {
            Finish::Reach => format!("Reaching or passing {} wins.", rules.goal),
            Finish::Exact => format!("Reaching exactly {} wins. A throw that would pass it does not move.", rules.goal),
        }),
        Some("The round is always played to its end. Several who get there in the same round draw.".to_owned()),
    ];
    points.into_iter().flatten().map(point).collect()
}

fn business(board: &Board) -> Vec<Line> {
    let mut lines: Vec<Line> = play(board).into_iter().chain(ending(board.rules())).map(point).collect();
    let mut squares: Vec<String> = Vec::new();
    for position in
        board.positions().filter(|&position| !board.is_site(position) && board.kind(position) != Kind::Start)
    {
        let square = format!("{}: {}.", board.name(position), status::square_blurb(board, position));
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    lines.extend((!squares.is_empty()).then(|| Tone::Heading.line("Other squares")));
    lines.extend(squares.into_iter().map(point));
    for deck in Deck::ALL.into_iter().filter(|&deck| board.uses(deck)) {
        lines.push(Tone::Heading.line(format!("{} cards, by the total thrown", story::deck(deck))));
        let cards = board.cards().iter().filter(|((of, _), _)| *of == deck);
        lines.extend(cards.map(|((_, total), card)| format!("{total:>4}  {}", story::card(board, card)).into()));
    }
    lines
}

fn play(board: &Board) -> Vec<String> {
    let (rules, start) = (board.rules(), &board.squares()[0].name);
    let entry = if rules.all_start_at_once() {
        String::new()
    } else {
        format!(" You stay on {start} until you throw {}.", entry_throw(rules))
    };
    let fine = match (rules.decline_fine, rules.fine_on_services) {
        (Rupees::ZERO, _) => "Not buying is free.".to_owned(),
        (fine, true) => format!("Not buying it costs a fine of {fine}."),
        (fine, false) => format!("Not buying a city costs a fine of {fine}; a service carries no fine."),
    };
    let wait = match rules.house_after_crossings {
        0 => String::new(),
        crossings => format!(" after {} of {start}", count(crossings, "crossing")),
    };
    vec![
        format!(
            "Everyone starts with {}. On your turn, throw two dice and move by the total.{entry}",
            rules.starting_cash
        ),
        format!("Landing on {start} or passing it pays a salary of {}.", rules.salary),
        format!("On an unsold site, which is a city or a service, you may buy it. {fine}"),
        format!(
            "On another player's site you pay {}% of its price in rent, or {}% with a house.",
            rules.rent_percent, rules.house_rent_percent
        ),
        format!("Landing on your own city{wait}, you may build one house there for {}.", rules.house_cost),
        format!(
            "The bank buys a site back for {}% of its price. {}",
            rules.sale_percent,
            super::questions::SALE_IS_FINAL
        ),
        format!("Every amount is rounded down to a multiple of {}.", Rupees::STEP),
    ]
}

fn ending(rules: &Rules) -> Vec<String> {
    let bankruptcy = if rules.last_player_standing {
        "They leave the game, and the last player left wins."
    } else {
        "That ends the game, and the highest net worth among the others wins."
    };
    let limit = (rules.max_rounds > 0).then(|| format!("After round {} the highest net worth wins.", rules.max_rounds));
    let points = [
        Some(format!("A player who cannot pay, even by selling everything, is bankrupt. {bankruptcy}")),
        limit,
        Some("Net worth is cash, plus the full price of sites and houses. A tie goes to more title cards.".to_owned()),
    ];
    points.into_iter().flatten().collect()
}
