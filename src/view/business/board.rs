//! The squares and cards of a board, told from the edition's own figures.

use crate::engine::Rupees;
use crate::engine::business::keys::{colour_key, kind_key};
use crate::engine::business::odds::landing_shares;
use crate::engine::business::{Board, Card, Charge, Effect, Kind, Position, Title};
use crate::view::table::Square;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::LocalNames;
use crate::view::wording::text::{Fact, HOTEL, HOUSE, MORTGAGED, SET, percent, sentences, signed};

pub fn squares(names: LocalNames, board: &Board) -> Vec<Square> {
    let squares = board.positions().map(|position| Square {
        name: names.square(position).to_owned(),
        kind: kind_key(board.kind(position)),
        colour: if let Kind::City { colour, .. } = board.kind(position) { colour.map(colour_key) } else { None },
        emblem: board.is_site(position).then(|| board.name(position).to_owned()),
        price: board.is_site(position).then(|| board.title(position).price.to_string()),
        signs: signs(names, board, position),
        blurb: blurb(names, board, position),
        facts: if board.is_site(position) { title_facts(names, board, position) } else { Vec::new() },
        brief_facts: if board.is_site(position) { brief_facts(names, board, position) } else { Vec::new() },
    });
    squares.collect()
}

/// None for a board on which a house is the only mark.
pub fn legend(language: Language, board: &Board) -> Option<String> {
    let is_simple = |site| board.title(site).buildings <= 1 && board.title(site).partners.is_empty();
    let [houses, hotel, mortgaged, set] = [format!("{HOUSE}2"), HOTEL.into(), MORTGAGED.into(), SET.into()];
    (board.rules().mortgages || !board.sites().all(is_simple))
        .then(|| say!(language, square_legend, houses, hotel, mortgaged, set))
}

/// "₹400", or "₹50 × the throw".
pub(super) fn rent(language: Language, title: &Title, tier: u8, is_boosted: bool) -> String {
    let rent = title.rent(tier, is_boosted);
    if title.times_dice { say!(language, square_times_throw, rent) } else { rent.to_string() }
}

/// How often tokens come to rest on each square.
pub fn landing_chances(language: Language, board: &Board) -> Vec<Fact> {
    let label = say!(language, square_landing_chance);
    landing_shares(board).into_iter().map(|share| Fact::new(label.clone(), percent(share))).collect()
}

fn signs(names: LocalNames, board: &Board, square: Position) -> Vec<String> {
    let rules = board.rules();
    match board.kind(square) {
        Kind::City { price, .. } | Kind::Service { price } => {
            vec![price.to_string(), names.language.brief(price), price.0.to_string()]
        }
        Kind::Start => vec![signed(rules.salary, true) + " →", "→".to_owned()],
        Kind::Fee { amount } | Kind::Rest { amount } => vec![signed(amount, false)],
        Kind::Jail if rules.jail_visits => Vec::new(),
        Kind::Jail => vec![signed(rules.bail, false)],
        Kind::IncomeTax => vec![format!("−{}%", rules.income_tax_percent)],
        Kind::Card(_) => vec!["?".to_owned()],
        Kind::GoTo(to) => vec![format!("→ {}", names.square(to))],
        Kind::Event(Effect::Pay(amount) | Effect::PayEach(amount)) => vec![signed(amount, false)],
        Kind::Event(Effect::Receive(amount) | Effect::CollectFromEach(amount)) => vec![signed(amount, true)],
        Kind::Event(Effect::PayPerSite(charge) | Effect::PayPerHouse { charge, .. }) => {
            vec![signed(charge.each, false) + "×"]
        }
        Kind::Event(_) | Kind::Free => Vec::new(),
    }
}

pub(super) fn blurb(names: LocalNames, board: &Board, square: Position) -> String {
    let (language, rules) = (names.language, board.rules());
    match board.kind(square) {
        Kind::Start => say!(language, square_start, salary = rules.salary),
        Kind::City { colour, .. } => say!(language, square_city, colour = colour.map_or("none", colour_key)),
        Kind::Service { .. } => say!(language, square_service),
        Kind::Fee { amount } => say!(language, square_fee, amount),
        Kind::Rest { amount } => say!(language, square_rest, amount),
        Kind::Jail => {
            let (bail, turns) = (rules.bail, rules.jail_turns);
            let inside = match rules.jail_doubles {
                true => say!(language, square_jail_doubles, bail, turns),
                false => say!(language, square_jail, bail, turns),
            };
            if rules.jail_visits { say!(language, square_jail_visits, inside) } else { inside }
        }
        Kind::IncomeTax => say!(language, square_income_tax, percent = rules.income_tax_percent, once = rules.tax_once),
        Kind::Card(deck) if board.cards()[deck].is_shuffled => {
            say!(language, square_shuffled, deck = super::deck(language, deck))
        }
        Kind::Card(deck) => say!(language, square_card, deck = super::deck(language, deck)),
        Kind::GoTo(to) => say!(language, square_go_to, square = names.square(to)),
        Kind::Event(done) => effect(names, done),
        Kind::Free if rules.pot => say!(language, square_pot),
        Kind::Free => say!(language, square_free),
    }
}

fn title_facts(names: LocalNames, board: &Board, site: Position) -> Vec<Fact> {
    let (language, title, rules) = (names.language, board.title(site), board.rules());
    let rent = |buildings, is_boosted| rent(language, title, buildings, is_boosted);
    let more_of_group = board.squares()[site.index()].deed.group_rents().len() as u8;
    let in_group = (1..=more_of_group)
        .map(|tier| Fact::new(say!(language, square_group_rent, count = tier + 1), rent(tier, false)));
    let boost = title.partners.iter().next().filter(|_| !title.is_grouped).map(|pair| match title.is_city() {
        true => say!(language, square_set_rent, cities = title.partners_needed),
        false => say!(language, square_pair_rent, pair = names.square(pair)),
    });
    let buildings = (1..=title.buildings).map(|houses| {
        let label = say!(language, square_house_rent, is_hotel = houses > title.houses, houses);
        Fact::new(label, rent(houses, false))
    });
    let mut facts = vec![
        Fact::new(say!(language, square_price), title.price),
        Fact::new(say!(language, square_rent), rent(0, false)),
    ];
    facts.extend(boost.map(|label| Fact::new(label, rent(0, true))).into_iter().chain(in_group).chain(buildings));
    let has_own_cost = title.is_city() && (title.buildings > 1 || title.house_cost != rules.house_cost);
    facts.extend(has_own_cost.then(|| Fact::new(say!(language, square_house_cost), title.house_cost)));
    facts.push(Fact::new(say!(language, square_sale_value, mortgages = rules.mortgages), title.raises));
    facts.extend(rules.mortgages.then(|| Fact::new(say!(language, square_redemption), title.redemption)));
    facts
}

fn brief_facts(names: LocalNames, board: &Board, site: Position) -> Vec<Fact> {
    const MOST_ROWS: usize = 5;
    let (language, title, all) = (names.language, board.title(site), title_facts(names, board, site));
    if all.len() <= MOST_ROWS {
        return all;
    }
    let row = |label, amounts: &[Rupees]| {
        Fact::new(label, amounts.iter().map(Rupees::to_string).collect::<Vec<_>>().join(" "))
    };
    let price =
        row(say!(language, square_price_and_value, mortgages = board.rules().mortgages), &[title.price, title.raises]);
    if title.is_grouped {
        let more = row(SET.into(), board.squares()[site.index()].deed.group_rents());
        return vec![price, all[1].clone(), more];
    }
    let houses: Vec<_> = (1..=title.houses).map(|houses| title.rent(houses, false)).collect();
    let rents = match title.partners.is_empty() {
        true => all[1].clone(),
        false => row(say!(language, square_rent_and_set), &[false, true].map(|is_boosted| title.rent(0, is_boosted))),
    };
    let hotel = (title.buildings > title.houses).then(|| row(HOTEL.into(), &[title.rent(title.buildings, false)]));
    let cost = row(say!(language, square_house_cost), &[title.house_cost]);
    [price, rents, row(HOUSE.into(), &houses)].into_iter().chain(hotel).chain([cost]).collect()
}

/// What a card or an event square does, as it would be printed on it.
pub(super) fn effect(names: LocalNames, effect: Effect) -> String {
    let language = names.language;
    let capped =
        |said, charge: Charge| sentences([Some(said), charge.at_most.map(|cap| say!(language, card_at_most, cap))]);
    match effect {
        Effect::Pay(amount) => say!(language, card_pay, amount),
        Effect::Receive(amount) => say!(language, card_receive, amount),
        Effect::CollectFromEach(amount) => say!(language, card_collect_from_each, amount),
        Effect::PayEach(amount) => say!(language, card_pay_each, amount),
        Effect::PayPerSite(charge) => capped(say!(language, card_pay_per_site, amount = charge.each), charge),
        Effect::PayPerHouse { charge, per_hotel: None } => {
            capped(say!(language, card_pay_per_house, amount = charge.each), charge)
        }
        Effect::PayPerHouse { charge, per_hotel: Some(per_hotel) } => {
            capped(say!(language, card_pay_per_building, amount = charge.each, per_hotel), charge)
        }
        Effect::GoTo { to, via_start } => {
            say!(language, card_go_to, square = names.square(to), via_start = via_start || to == Position::START)
        }
        Effect::Move(steps) => say!(language, card_move, is_back = steps < 0, steps = steps.unsigned_abs()),
        Effect::WalkTo(to) => say!(language, card_walk_to, square = names.square(to), is_start = to == Position::START),
        Effect::WalkToNearest { group, rent_times } => {
            let members = names.edition.board().map(|board| board.services_with(group)).unwrap_or_default();
            let walk = say!(
                language,
                card_walk_to_nearest,
                sites = language.or(members.iter().map(|site| names.square(site)))
            );
            sentences([Some(walk), (rent_times > 1).then(|| say!(language, card_rent_times, times = rent_times))])
        }
        Effect::JailFree => say!(language, card_jail_free),
    }
}

/// A card's own text, then what it does.
pub(super) fn card(names: LocalNames, card: &Card) -> String {
    let text = names.text(&card.text);
    let has_stop = text.ends_with(['.', '!', '?', '।']);
    say!(names.language, card_in_full, text, has_stop, effect = effect(names, card.effect))
}
