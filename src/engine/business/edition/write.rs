//! Writes the squares and cards of a Business edition, a line of TOML for each.

use crate::engine::Rupees;
use crate::engine::business::keys::{colour_key, deck_key, kind_key};
use crate::engine::business::{Board, Deck, Deed, Effect, Kind, Pile, Square};
use crate::engine::edition::{Part, quoted};

/// Keys with their values as TOML, of which those without one are left out.
type Keys = Vec<(&'static str, Option<String>)>;

pub fn squares(board: &Board) -> String {
    board.squares().iter().map(|square| format!("  {},\n", inline_table(square_keys(board, square)))).collect()
}

/// None for a deck without cards.
pub fn deck(board: &Board, deck: Deck) -> Option<Part> {
    let Pile { is_shuffled, cards } = &board.cards()[deck];
    let lines = cards.iter().map(|(total, card)| {
        let card = inline_table([vec![text("text", &card.text)], effect_keys(board, card.effect)].concat());
        if *is_shuffled { format!("  {card},\n") } else { format!("{total} = {card}\n") }
    });
    (!cards.is_empty()).then(|| if *is_shuffled { Part::List } else { Part::Table }(deck_key(deck), lines.collect()))
}

fn inline_table(keys: Keys) -> String {
    let pairs: Vec<_> = keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn text(key: &'static str, text: &str) -> (&'static str, Option<String>) {
    (key, Some(quoted(text)))
}

fn amount(key: &'static str, amount: impl Into<Option<Rupees>>) -> (&'static str, Option<String>) {
    (key, amount.into().map(|amount| amount.0.to_string()))
}

fn amounts(key: &'static str, amounts: &[Rupees]) -> (&'static str, Option<String>) {
    (key, (!amounts.is_empty()).then(|| format!("{:?}", Vec::from_iter(amounts.iter().map(|amount| amount.0)))))
}

fn switch(key: &'static str, is_on: bool) -> (&'static str, Option<String>) {
    (key, is_on.then(|| is_on.to_string()))
}

fn square_keys(board: &Board, square: &Square) -> Keys {
    let figures = match square.kind {
        Kind::City { price, colour } => vec![amount("price", price), ("colour", colour.map(colour_key).map(quoted))],
        Kind::Service { price } => vec![amount("price", price)],
        Kind::Fee { amount: fee } | Kind::Rest { amount: fee } => vec![amount("amount", fee)],
        Kind::GoTo(to) => vec![text("to", board.name(to))],
        Kind::Event(effect) => effect_keys(board, effect),
        Kind::Start | Kind::Jail | Kind::IncomeTax | Kind::Card(_) | Kind::Free => Vec::new(),
    };
    [vec![text("kind", kind_key(square.kind)), text("name", &square.name)], figures, deed_keys(board, &square.deed)]
        .concat()
}

fn deed_keys(board: &Board, deed: &Deed) -> Keys {
    vec![
        amount("rent", deed.rent),
        amounts("house_rents", &deed.house_rents),
        amount("hotel_rent", deed.hotel_rent),
        amount("house_cost", deed.house_cost),
        ("pair", deed.pair.map(|(pair, _)| quoted(board.name(pair)))),
        amount("pair_rent", deed.pair.map(|(_, rent)| rent)),
        ("group", deed.group_name().map(quoted)),
        amounts("group_rents", deed.group_rents()),
        switch("times_dice", deed.times_dice),
        amount("mortgage", deed.mortgage),
    ]
}

fn effect_keys(board: &Board, effect: Effect) -> Keys {
    match effect {
        Effect::Pay(sum) => vec![amount("pay", sum)],
        Effect::Receive(sum) => vec![amount("receive", sum)],
        Effect::CollectFromEach(sum) => vec![amount("collect_from_each", sum)],
        Effect::PayEach(sum) => vec![amount("pay_each", sum)],
        Effect::PayPerSite(charge) => vec![amount("pay_per_site", charge.each), amount("at_most", charge.at_most)],
        Effect::PayPerHouse { charge, per_hotel } => {
            vec![
                amount("pay_per_house", charge.each),
                amount("per_hotel", per_hotel),
                amount("at_most", charge.at_most),
            ]
        }
        Effect::GoTo { to, via_start } => vec![text("go_to", board.name(to)), switch("via_start", via_start)],
        Effect::Move(steps) => vec![("move", Some(steps.to_string()))],
        Effect::WalkTo(to) => vec![text("go_to", board.name(to)), switch("forward", true)],
        Effect::WalkToNearest { group, rent_times } => vec![
            ("go_to_nearest", board.squares()[group.index()].deed.group_name().map(quoted)),
            ("rent_times", (rent_times > 1).then(|| rent_times.to_string())),
        ],
        Effect::JailFree => vec![switch("jail_free", true)],
    }
}
