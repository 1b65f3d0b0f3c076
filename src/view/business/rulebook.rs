//! The rules in force, told from the edition's own figures.

use super::board;
use crate::engine::Rupees;
use crate::engine::business::{Board, BuildWhen, Deck, Kind, MAX_OFFERS, Pile, Position};
use crate::view::table::sheet::{Point, Section};
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::LocalNames;
use crate::view::wording::text::sentences;

pub fn sections(names: LocalNames, heading: String, board: &Board) -> Vec<Section> {
    let language = names.language;
    let mut sections = vec![Section::bullets(heading, points(names, board))];
    let mut squares: Vec<String> = Vec::new();
    for position in board.positions().filter(|&square| !board.is_site(square) && board.kind(square) != Kind::Start) {
        let blurb = board::blurb(names, board, position);
        let square = say!(
            language,
            rulebook_square,
            square = names.square(position),
            blurb,
            has_stop = matches!(board.kind(position), Kind::Event(_))
        );
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    sections.extend((!squares.is_empty()).then(|| Section::bullets(say!(language, rulebook_other_squares), squares)));
    for deck in Deck::ALL.into_iter().filter(|&deck| board.uses(deck)) {
        let Pile { is_shuffled, cards } = &board.cards()[deck];
        let cards =
            cards.iter().map(|(key, card)| Point { marker: Some(key.to_string()), text: board::card(names, card) });
        let heading = say!(language, rulebook_cards, deck = super::deck(language, deck), is_shuffled = *is_shuffled);
        sections.push(Section { points: cards.collect(), ..Section::bullets(heading, []) });
    }
    sections
}

fn points(names: LocalNames, board: &Board) -> Vec<String> {
    let (language, rules, start) = (names.language, board.rules(), names.square(Position::START));
    let entry = say!(language, rulebook_entry, start, total = rules.entry_throw);
    let entry = sentences([Some(entry), rules.entry_for_all.then(|| say!(language, rulebook_entry_for_all))]);
    let has_jail = board.squares().iter().any(|square| square.kind == Kind::Jail);
    let declining = match rules.decline_fine {
        _ if rules.auctions => say!(language, rulebook_auctions),
        Rupees::ZERO => say!(language, rulebook_no_fine),
        fine => say!(language, rulebook_fine, fine, on_services = rules.fine_on_services),
    };
    let points = [
        Some(sentences([
            Some(say!(language, rulebook_turn, cash = rules.starting_cash)),
            (!rules.all_start_at_once()).then_some(entry),
        ])),
        rules.doubles.then(|| say!(language, rulebook_doubles, has_jail)),
        Some(say!(language, rulebook_salary, start, salary = rules.salary)),
        Some(sentences([Some(say!(language, rulebook_buying)), Some(declining)])),
        Some(rent(language, board)),
        (rules.set_size > 0).then(|| say!(language, rulebook_sets, cities = rules.set_size)),
        Some(building(language, board, start)),
        rules.even_building.then(|| say!(language, rulebook_even_building)),
        rules.pot.then(|| say!(language, rulebook_pot)),
        Some(raising_cash(language, board)),
        rules.trades.then(|| say!(language, rulebook_trades, most = MAX_OFFERS)),
        Some(say!(language, rulebook_rounding, step = rules.smallest_note.value())),
        Some(sentences([
            Some(say!(language, rulebook_bankruptcy, plays_on = rules.last_player_standing)),
            (rules.mortgages && rules.last_player_standing).then(|| say!(language, rulebook_forfeit)),
        ])),
        (rules.max_rounds > 0).then(|| say!(language, rulebook_limit, round = rules.max_rounds)),
        Some(say!(language, rulebook_net_worth, mortgages = rules.mortgages)),
    ];
    points.into_iter().flatten().collect()
}

fn has_deeds(board: &Board) -> bool {
    board.squares().iter().any(|square| square.deed != Default::default())
}

fn rent(language: Language, board: &Board) -> String {
    let rules = board.rules();
    if !has_deeds(board) {
        return say!(language, rulebook_rent, percent = rules.rent_percent, house_percent = rules.house_rent_percent);
    }
    let has_pairs = board.squares().iter().any(|square| square.deed.pair.is_some());
    sentences([
        Some(say!(language, rulebook_rent_by_deed)),
        has_pairs.then(|| say!(language, rulebook_pairs)),
        (!board.grouped_services().is_empty()).then(|| say!(language, rulebook_groups)),
    ])
}

fn building(language: Language, board: &Board, start: &str) -> String {
    let rules = board.rules();
    let (crossings, anywhere) = (rules.house_after_crossings, rules.build_when == BuildWhen::Turn);
    if !(has_deeds(board) || anywhere || rules.build_needs_set) {
        return say!(language, rulebook_house, crossings, start, cost = rules.house_cost);
    }
    sentences([
        Some(say!(language, rulebook_building, anywhere, needs_set = rules.build_needs_set)),
        Some(say!(language, rulebook_building_cost, has_deeds = has_deeds(board), cost = rules.house_cost)),
        (crossings > 0).then(|| say!(language, rulebook_building_crossings, crossings, start)),
    ])
}

fn raising_cash(language: Language, board: &Board) -> String {
    let (percent, interest) = (board.rules().sale_percent, board.rules().redeem_percent);
    match board.rules().mortgages {
        true => say!(language, rulebook_mortgages, percent, interest),
        false => {
            sentences([Some(say!(language, rulebook_sale, percent)), Some(say!(language, business_sale_is_final))])
        }
    }
}
