//! Reads a deck, and fills its gaps from the edition on which this one is based.

use std::collections::BTreeMap;

use super::{destination, effect};
use crate::engine::Throw;
use crate::engine::business::keys::{EFFECTS, kind_key};
use crate::engine::business::{Board, Card, Deck, Effect, MAX_CARD_TEXT, MAX_CARDS, Pile, Position, Square};
use crate::engine::edition::Fault;
use crate::engine::edition::document::{Node, Reader};

/// `gaps` gains what keeps the deck from being complete, which matters only if a square draws from it.
pub fn read(
    reader: &mut Reader,
    node: Option<Node>,
    deck: Deck,
    base: Option<&Board>,
    squares: &[Square],
    gaps: &mut Vec<Fault>,
) -> Pile {
    match (node, base.filter(|base| base.cards()[deck].is_shuffled)) {
        (Some(node), _) if node.get_ref().is_array() => list(reader, node, squares),
        (None, Some(base)) => inherited_list(deck, base, squares).map_err(|gap| gaps.push(gap)).unwrap_or_default(),
        (_, shuffled) => {
            let mut cards = BTreeMap::new();
            let given = node.map(|node| by_total(reader, node, squares, &mut cards)).unwrap_or_default();
            let (left_out, base) = (Throw::TOTALS.filter(|total| !given.contains(total)), base.xor(shuffled));
            gaps.extend(inherit(deck, left_out.collect(), base, squares, &mut cards));
            Pile { is_shuffled: false, cards }
        }
    }
}

fn list(reader: &mut Reader, node: Node, squares: &[Square]) -> Pile {
    let nodes = reader.list(node).unwrap_or_default();
    if !(1..=MAX_CARDS).contains(&nodes.len()) {
        reader.note(nodes.get(MAX_CARDS).unwrap_or(&node).span(), Fault::CardCount(nodes.len()));
    }
    let cards = nodes.into_iter().take(MAX_CARDS).filter_map(|node| card(reader, node, squares));
    Pile { is_shuffled: true, cards: (1..).zip(cards).collect() }
}

/// Adds the cards that the file gives, and returns their totals, faulty cards included.
fn by_total(reader: &mut Reader, node: Node, squares: &[Square], cards: &mut BTreeMap<u8, Card>) -> Vec<u8> {
    let (least, most) = (*Throw::TOTALS.start(), *Throw::TOTALS.end());
    let mut given = Vec::new();
    for entry in reader.table(node).map(|table| table.entries).unwrap_or_default() {
        let Some(total) = reader.count(entry.key_span.clone(), entry.key, least.into(), most.into()) else { continue };
        let total = total as u8;
        if given.contains(&total) {
            reader.note(entry.key_span.clone(), Fault::RepeatedKey);
            continue;
        }
        given.push(total);
        match card(reader, entry.value, squares) {
            Some(Card { effect: Effect::JailFree, .. }) => reader.note(entry.value.span(), Fault::KeptByTotal),
            card => cards.extend(card.map(|card| (total, card))),
        }
    }
    given
}

fn card(reader: &mut Reader, node: Node, squares: &[Square]) -> Option<Card> {
    let mut table = reader.table(node)?;
    let text = table.required("text").and_then(|node| reader.text(node, MAX_CARD_TEXT));
    let effect = effect::read(reader, table, &EFFECTS, squares);
    Some(Card { text: text?, effect: effect? })
}

fn inherited_list(deck: Deck, base: &Board, squares: &[Square]) -> Result<Pile, Fault> {
    let cards = base.cards()[deck].cards.iter().map(|(&number, card)| Ok((number, refitted(card, base, squares)?)));
    let cards = cards.collect::<Result<_, Position>>();
    let lost = |to| Fault::InheritedDeck { deck, to: base.name(to).to_owned() };
    Ok(Pile { is_shuffled: true, cards: cards.map_err(lost)? })
}

/// Adds the base's cards for these totals, and returns what keeps the deck from being complete.
fn inherit(
    deck: Deck,
    totals: Vec<u8>,
    base: Option<&Board>,
    squares: &[Square],
    cards: &mut BTreeMap<u8, Card>,
) -> Vec<Fault> {
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for total in totals {
        let Some((base, card)) = base.and_then(|base| Some((base, base.card(deck, total)?))) else {
            missing.push(total);
            continue;
        };
        match refitted(card, base, squares) {
            Ok(card) => _ = cards.insert(total, card),
            Err(to) => {
                let mut usable = squares.iter().filter(|square| destination::of_square(squares, &square.name).is_ok());
                let alike = usable.clone().find(|square| kind_key(square.kind) == kind_key(base.kind(to)));
                let instead = alike.or(usable.next()).map(|square| square.name.clone());
                faults.push(Fault::InheritedCard { deck, total, to: base.name(to).to_owned(), instead });
            }
        }
    }
    faults.extend((!missing.is_empty()).then_some(Fault::MissingCards { deck, totals: missing }));
    faults
}

/// A card of the `base`, for these `squares`. An error is the square of the base that they have no match for.
fn refitted(card: &Card, base: &Board, squares: &[Square]) -> Result<Card, Position> {
    let mut card = card.clone();
    match &mut card.effect {
        Effect::GoTo { to, .. } | Effect::WalkTo(to) => {
            *to = destination::of_card(squares, base.name(*to)).map_err(|_| *to)?;
        }
        Effect::WalkToNearest { group, .. } => {
            let name = base.squares()[group.index()].deed.group_name().unwrap_or_default();
            *group = destination::of_group(squares, name).map_err(|_| *group)?;
        }
        _ => {}
    }
    Ok(card)
}
