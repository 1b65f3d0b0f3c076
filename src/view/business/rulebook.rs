//! The rules in force, told from the edition's own figures.

use super::board;
use crate::engine::Rupees;
use crate::engine::business::{Board, Deck, Kind, Position};
use crate::view::language::{Language, say};
use crate::view::sheet::{Point, Section};
use crate::view::text::sentences;
use crate::view::titles;

pub fn sections(language: Language, heading: String, board: &Board) -> Vec<Section> {
    let mut sections = vec![Section::bullets(heading, points(language, board))];
    let mut squares: Vec<String> = Vec::new();
    for position in board.positions().filter(|&square| !board.is_site(square) && board.kind(square) != Kind::Start) {
        let blurb = board::blurb(language, board, position);
        let square = say!(language, rulebook_square, square = board.name(position), blurb);
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    sections.extend((!squares.is_empty()).then(|| Section::bullets(say!(language, rulebook_other_squares), squares)));
    for deck in Deck::ALL.into_iter().filter(|&deck| board.uses(deck)) {
        let cards = board.cards().iter().filter(|((of, _), _)| *of == deck).map(|((_, total), card)| Point {
            marker: Some(total.to_string()),
            text: board::card(language, board, card),
        });
        let heading = say!(language, rulebook_cards, deck = titles::deck(language, deck));
        sections.push(Section { points: cards.collect(), ..Section::bullets(heading, []) });
    }
    sections
}

fn points(language: Language, board: &Board) -> Vec<String> {
    let (rules, start) = (board.rules(), board.name(Position::START));
    let entry = (!rules.all_start_at_once()).then(|| say!(language, rulebook_entry, start, total = rules.entry_throw));
    let fine = match rules.decline_fine {
        Rupees::ZERO => say!(language, rulebook_no_fine),
        fine => say!(language, rulebook_fine, fine, on_services = rules.fine_on_services),
    };
    let sale = say!(language, rulebook_sale, percent = rules.sale_percent);
    let mut points = vec![
        sentences([Some(say!(language, rulebook_turn, cash = rules.starting_cash)), entry]),
        say!(language, rulebook_salary, start, salary = rules.salary),
        sentences([Some(say!(language, rulebook_buying)), Some(fine)]),
        say!(language, rulebook_rent, percent = rules.rent_percent, house_percent = rules.house_rent_percent),
        say!(language, rulebook_house, crossings = rules.house_after_crossings, start, cost = rules.house_cost),
        sentences([Some(sale), Some(say!(language, business_sale_is_final))]),
        say!(language, rulebook_rounding, step = Rupees::STEP),
        say!(language, rulebook_bankruptcy, plays_on = rules.last_player_standing),
    ];
    points.extend((rules.max_rounds > 0).then(|| say!(language, rulebook_limit, round = rules.max_rounds)));
    points.push(say!(language, rulebook_net_worth));
    points
}
