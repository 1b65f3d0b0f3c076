//! Reads the squares and cards of a Business edition.

use super::keys::{COLOURS, EFFECTS, KINDS, deck_key, kind_key};
use super::{Board, Card, Cards, Deck, Effect, Kind, MAX_SQUARES, MIN_SQUARES, Position, Rules, Square};
use crate::engine::Throw;
use crate::engine::edition::document::{Node, Reader, Span, TomlTable, written};
use crate::engine::edition::{BadDestination, Expected, Fault, Value};
use crate::engine::names::{self, MAX_NAME, fold_strictly};

const MAX_CARD_TEXT: usize = 200;

pub fn board(reader: &mut Reader, root: &mut TomlTable, rules: Rules, base: Option<&Board>) -> Option<Board> {
    let node = if base.is_some() { root.optional("squares") } else { root.required("squares") };
    let squares = match node {
        Some(node) => squares(reader, node),
        None => base.map(|base| base.squares().to_vec()),
    };
    let deck_nodes = Deck::ALL.map(|deck| (deck, root.optional(deck_key(deck))));
    let squares = squares?;
    let ring_span = node.map_or(root.span.clone(), |node| node.span().start..node.span().start + 1);
    let mut cards = Cards::new();
    for (deck, node) in deck_nodes {
        let table = node.and_then(|node| reader.table(node));
        let given = table.map(|table| own_cards(reader, &table, deck, &squares, &mut cards)).unwrap_or_default();
        let span = node.map_or(ring_span.clone(), |node| node.span());
        let left_out = Throw::TOTALS.filter(|total| !given.contains(total)).collect();
        let faults = inherit_cards(deck, left_out, base, &squares, &mut cards);
        // A deck that no square draws from may have gaps.
        if squares.iter().any(|square| square.kind == Kind::Card(deck)) {
            faults.into_iter().for_each(|fault| reader.note(span.clone(), fault));
        }
    }
    reader.mistakes.is_empty().then(|| Board::new(rules, squares, cards))
}

/// A square as far as it could be read, and what can be checked only against the others.
struct PartialSquare {
    square: Square,
    name_span: Span,
    leads_to: Option<(String, Span)>,
}

fn squares(reader: &mut Reader, node: Node) -> Option<Vec<Square>> {
    let nodes = reader.list(node)?;
    if !(MIN_SQUARES..=MAX_SQUARES).contains(&nodes.len()) {
        let first_too_many = nodes.get(MAX_SQUARES).map(|node| node.span());
        reader
            .note(first_too_many.unwrap_or(node.span().start..node.span().start + 1), Fault::SquareCount(nodes.len()));
    }
    let partials =
        nodes.iter().take(MAX_SQUARES).enumerate().filter_map(|(index, node)| partial_square(reader, node, index == 0));
    let partials: Vec<PartialSquare> = partials.collect();
    let mut squares: Vec<Square> = partials.iter().map(|partial| partial.square.clone()).collect();

    let mut site_names = Vec::new();
    for (index, PartialSquare { square: Square { name, kind }, name_span, leads_to }) in
        partials.into_iter().enumerate()
    {
        if matches!(kind, Kind::City { .. } | Kind::Service { .. }) && !name.is_empty() {
            let folded = fold_strictly(&name);
            if folded.chars().all(char::is_numeric) {
                reader.note(name_span, Fault::NumberAsSiteName);
            } else if site_names.contains(&folded) {
                reader.note(name_span, Fault::SameSiteName(name));
            }
            site_names.push(folded);
        }
        if let Some((name, span)) = leads_to
            && let Some(to) = reader.check(span, destination(&squares, &name).map_err(Fault::Destination))
        {
            squares[index].kind = Kind::GoTo(to);
        }
    }
    Some(squares)
}

fn partial_square(reader: &mut Reader, node: Node, is_first: bool) -> Option<PartialSquare> {
    let mut table = reader.table(node)?;
    let kind_node = table.required("kind");
    let mut kind = kind_node.and_then(|node| reader.word(node, &KINDS));
    if let (Some(node), Some(kind)) = (kind_node, kind)
        && is_first != (kind == Kind::Start)
    {
        reader.note(node.span(), if is_first { Fault::FirstIsNotStart } else { Fault::SecondStart });
    }
    let name_node = table.required("name");
    let name = name_node.and_then(|node| reader.text(node, MAX_NAME)).unwrap_or_default();

    let mut amount =
        |key| table.required(key).and_then(|node| reader.amount(node, Expected::Amount)).unwrap_or_default();
    let mut leads_to = None;
    match &mut kind {
        Some(Kind::City { price, colour }) => {
            *price = amount("price");
            *colour = table.optional("colour").and_then(|node| reader.word(node, &COLOURS));
        }
        Some(Kind::Service { price }) => *price = amount("price"),
        Some(Kind::Fee { amount: fee } | Kind::Rest { amount: fee }) => *fee = amount("amount"),
        Some(Kind::GoTo(_)) => {
            leads_to = table.required("to").and_then(|node| Some((reader.text(node, MAX_NAME)?, node.span())));
        }
        Some(_) => {}
        // Without a kind, the keys of any kind may be right.
        None => ["price", "colour", "amount", "to"].into_iter().for_each(|key| _ = table.optional(key)),
    }
    reader.close(table);
    let name_span = name_node.unwrap_or(node).span();
    Some(PartialSquare { square: Square { name, kind: kind.unwrap_or(Kind::Free) }, name_span, leads_to })
}

fn is_destination(square: &Square) -> bool {
    !matches!(square.kind, Kind::Start | Kind::Card(_) | Kind::GoTo(_))
}

fn destination(squares: &[Square], name: &str) -> Result<Position, BadDestination> {
    let named = names::matching(name, Position::all().zip(squares).map(|place| (place, place.1.name.as_str())));
    match named[..] {
        [] => {
            let names = squares.iter().filter(|square| is_destination(square)).map(|square| square.name.as_str());
            Err(BadDestination::Nowhere {
                name: name.to_owned(),
                nearest: names::nearest(name, names).map(String::from),
            })
        }
        [(position, square)] if is_destination(square) => Ok(position),
        _ if named.iter().any(|(_, square)| is_destination(square)) => Err(BadDestination::Several(name.to_owned())),
        _ => Err(BadDestination::Onward(name.to_owned())),
    }
}

/// Adds the cards that the file gives, and returns their totals, faulty cards included.
fn own_cards(reader: &mut Reader, table: &TomlTable, deck: Deck, squares: &[Square], cards: &mut Cards) -> Vec<u8> {
    let (least, most) = (*Throw::TOTALS.start(), *Throw::TOTALS.end());
    let mut given = Vec::new();
    for entry in &table.entries {
        let Some(total) = reader.count(entry.key_span.clone(), entry.key, least.into(), most.into()) else { continue };
        let total = total as u8;
        if given.contains(&total) {
            reader.note(entry.key_span.clone(), Fault::RepeatedKey);
            continue;
        }
        given.push(total);
        cards.extend(card(reader, entry.value, squares).map(|card| ((deck, total), card)));
    }
    given
}

fn card(reader: &mut Reader, node: Node, squares: &[Square]) -> Option<Card> {
    let mut table = reader.table(node)?;
    let text = table.required("text").and_then(|node| reader.text(node, MAX_CARD_TEXT));
    let effects: Vec<_> = EFFECTS.into_iter().filter_map(|key| Some((key, table.optional(key)?))).collect();
    let via_start_span = table.optional("via_start").and_then(|node| {
        (reader.value(node.span(), &written(node), Expected::Switch)? == Value::Switch(true)).then(|| node.span())
    });
    let noted = reader.mistakes.len();
    reader.close(table);
    let [(key, value)] = effects[..] else {
        let is_misspelt = effects.is_empty() && reader.mistakes.len() > noted;
        if !is_misspelt {
            reader.note(node.span(), Fault::NotOneEffect);
        }
        return None;
    };
    if let Some(span) = via_start_span.clone().filter(|_| key != "go_to") {
        reader.note(span, Fault::ViaStartWithoutGoTo);
    }
    let effect = match key {
        "pay" => Effect::Pay(reader.amount(value, Expected::Amount)?),
        "receive" => Effect::Receive(reader.amount(value, Expected::Amount)?),
        "collect_from_each" => Effect::CollectFromEach(reader.amount(value, Expected::Amount)?),
        "pay_per_house" => Effect::PayPerHouse(reader.amount(value, Expected::OddAmount)?),
        _ => {
            let name = reader.text(value, MAX_NAME)?;
            let to = reader.check(value.span(), destination(squares, &name).map_err(Fault::Destination))?;
            Effect::GoTo { to, via_start: via_start_span.is_some() }
        }
    };
    Some(Card { text: text?, effect })
}

/// Adds the base's cards for these totals, and returns what keeps the deck from being complete.
fn inherit_cards(
    deck: Deck,
    totals: Vec<u8>,
    base: Option<&Board>,
    squares: &[Square],
    cards: &mut Cards,
) -> Vec<Fault> {
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for total in totals {
        let Some((base, mut card)) = base.and_then(|base| Some((base, base.card(deck, total)?.clone()))) else {
            missing.push(total);
            continue;
        };
        if let Effect::GoTo { to, .. } = &mut card.effect {
            let Ok(position) = destination(squares, base.name(*to)) else {
                let mut usable = squares.iter().filter(|square| destination(squares, &square.name).is_ok());
                let alike = usable.clone().find(|square| kind_key(square.kind) == kind_key(base.kind(*to)));
                let instead = alike.or(usable.next()).map(|square| square.name.clone());
                faults.push(Fault::InheritedCard { deck, total, to: base.name(*to).to_owned(), instead });
                continue;
            };
            *to = position;
        }
        cards.insert((deck, total), card);
    }
    faults.extend((!missing.is_empty()).then_some(Fault::MissingCards { deck, totals: missing }));
    faults
}
