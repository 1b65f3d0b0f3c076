//! The squares and cards of a board, told from the edition's own figures.

use crate::engine::business::keys::{colour_key, kind_key};
use crate::engine::business::odds::landing_shares;
use crate::engine::business::{Board, Card, Effect, Kind, Position};
use crate::view::language::{Language, say};
use crate::view::table::Square;
use crate::view::text::{Fact, brief, percent, signed};
use crate::view::titles;

pub fn squares(language: Language, board: &Board) -> Vec<Square> {
    let squares = board.positions().map(|position| Square {
        name: board.name(position).to_owned(),
        kind: kind_key(board.kind(position)),
        colour: if let Kind::City { colour, .. } = board.kind(position) { colour.map(colour_key) } else { None },
        price: board.is_site(position).then(|| board.title(position).price.to_string()),
        signs: signs(board, position),
        blurb: blurb(language, board, position),
        facts: if board.is_site(position) { title_facts(language, board, position) } else { Vec::new() },
    });
    squares.collect()
}

/// How often tokens come to rest on each square.
pub fn landing_chances(language: Language, board: &Board) -> Vec<Fact> {
    let label = say!(language, square_landing_chance);
    landing_shares(board).into_iter().map(|share| Fact::new(label.clone(), percent(share))).collect()
}

fn signs(board: &Board, square: Position) -> Vec<String> {
    let rules = board.rules();
    match board.kind(square) {
        Kind::City { price, .. } | Kind::Service { price } => {
            vec![price.to_string(), brief(price), price.0.to_string()]
        }
        Kind::Start => vec![signed(rules.salary, true) + " →", "→".to_owned()],
        Kind::Fee { amount } | Kind::Rest { amount } => vec![signed(amount, false)],
        Kind::Jail => vec![signed(rules.bail, false)],
        Kind::IncomeTax => vec![format!("−{}%", rules.income_tax_percent)],
        Kind::Card(_) => vec!["?".to_owned()],
        Kind::GoTo(to) => vec![format!("→ {}", board.name(to))],
        Kind::Free => Vec::new(),
    }
}

pub(super) fn blurb(language: Language, board: &Board, square: Position) -> String {
    let rules = board.rules();
    match board.kind(square) {
        Kind::Start => say!(language, square_start, salary = rules.salary),
        Kind::City { colour, .. } => say!(language, square_city, colour = colour.map_or("none", colour_key)),
        Kind::Service { .. } => say!(language, square_service),
        Kind::Fee { amount } => say!(language, square_fee, amount),
        Kind::Rest { amount } => say!(language, square_rest, amount),
        Kind::Jail => say!(language, square_jail, bail = rules.bail),
        Kind::IncomeTax => say!(language, square_income_tax, percent = rules.income_tax_percent),
        Kind::Card(deck) => say!(language, square_card, deck = titles::deck(language, deck)),
        Kind::GoTo(to) => say!(language, square_go_to, square = board.name(to)),
        Kind::Free => say!(language, square_free),
    }
}

fn title_facts(language: Language, board: &Board, site: Position) -> Vec<Fact> {
    let title = board.title(site);
    let facts = [
        Some(Fact::new(say!(language, square_price), title.price)),
        Some(Fact::new(say!(language, square_rent), title.rent)),
        title.takes_house.then(|| Fact::new(say!(language, square_house_rent), title.house_rent)),
        Some(Fact::new(say!(language, square_sale_value), title.sale_value)),
    ];
    facts.into_iter().flatten().collect()
}

/// What a card does, as it would be printed on it.
pub(super) fn effect(language: Language, board: &Board, card: &Card) -> String {
    match card.effect {
        Effect::Pay(amount) => say!(language, card_pay, amount),
        Effect::Receive(amount) => say!(language, card_receive, amount),
        Effect::CollectFromEach(amount) => say!(language, card_collect_from_each, amount),
        Effect::PayPerHouse(amount) => say!(language, card_pay_per_house, amount),
        Effect::GoTo { to, via_start } => say!(language, card_go_to, square = board.name(to), via_start),
    }
}

/// A card's own text, then what it does.
pub(super) fn card(language: Language, board: &Board, card: &Card) -> String {
    let has_stop = card.text.ends_with(['.', '!', '?', '।']);
    say!(language, card_in_full, text = card.text, has_stop, effect = effect(language, board, card))
}
