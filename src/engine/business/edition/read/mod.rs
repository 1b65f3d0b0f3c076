//! Reads the squares and cards of a Business edition.

mod cards;
mod destination;
mod effect;
mod squares;

use crate::engine::business::keys::deck_key;
use crate::engine::business::{Board, Cards, Deck, Kind, Misfit, Rules};
use crate::engine::edition::document::{Reader, TomlTable};

/// None after noting a mistake. What does not fit the `rules` is for the caller to note, who knows where they stand.
pub fn board(
    reader: &mut Reader,
    root: &mut TomlTable,
    rules: Rules,
    base: Option<&Board>,
) -> Option<Result<Board, Misfit>> {
    let node = if base.is_some() { root.optional("squares") } else { root.required("squares") };
    let squares = match node {
        Some(node) => squares::read(reader, node),
        None => base.map(|base| base.squares().to_vec()),
    };
    let deck_nodes = Deck::ALL.map(|deck| (deck, root.optional(deck_key(deck))));
    let squares = squares?;
    let ring_span = node.map_or(root.span.clone(), |node| node.span().start..node.span().start + 1);
    let mut cards = Cards::default();
    for (deck, node) in deck_nodes {
        let (span, faults) = (node.map_or(ring_span.clone(), |node| node.span()), &mut Vec::new());
        cards[deck] = cards::read(reader, node, deck, base, &squares, faults);
        // A deck that no square draws from may have gaps.
        if squares.iter().any(|square| square.kind == Kind::Card(deck)) {
            faults.drain(..).for_each(|fault| reader.note(span.clone(), fault));
        }
    }
    reader.mistakes.is_empty().then(|| Board::new(rules, squares.into(), cards.into()))
}
