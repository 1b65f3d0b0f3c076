//! Reads a deck, and fills its gaps from the edition on which this one is based.

use super::{destination, effect};
use crate::engine::Throw;
use crate::engine::business::keys::{EFFECTS, kind_key};
use crate::engine::business::{Board, Card, Cards, Deck, Effect, MAX_CARD_TEXT, Square};
use crate::engine::edition::Fault;
use crate::engine::edition::document::{Node, Reader, TomlTable};

/// Adds the cards that the file gives, and returns their totals, faulty cards included.
pub fn read(reader: &mut Reader, table: &TomlTable, deck: Deck, squares: &[Square], cards: &mut Cards) -> Vec<u8> {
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
    let effect = effect::read(reader, table, &EFFECTS, squares);
    Some(Card { text: text?, effect: effect? })
}

/// Adds the base's cards for these totals, and returns what keeps the deck from being complete.
pub fn inherit(deck: Deck, totals: Vec<u8>, base: Option<&Board>, squares: &[Square], cards: &mut Cards) -> Vec<Fault> {
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for total in totals {
        let Some((base, mut card)) = base.and_then(|base| Some((base, base.card(deck, total)?.clone()))) else {
            missing.push(total);
            continue;
        };
        if let Effect::GoTo { to, .. } = &mut card.effect {
            let Ok(position) = destination::of_square(squares, base.name(*to)) else {
                let mut usable = squares.iter().filter(|square| destination::of_square(squares, &square.name).is_ok());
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
