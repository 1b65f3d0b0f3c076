//! Reads the ring.

use std::collections::BTreeMap;

use super::{destination, effect};
use crate::engine::Rupees;
use crate::engine::business::keys::{COLOURS, EVENT_EFFECTS, KINDS};
use crate::engine::business::{
    Deed, Kind, MAX_GROUP_RENTS, MAX_HOUSES, MAX_SQUARES, MIN_SQUARES, Position, ServiceGroup, Square,
};
use crate::engine::edition::Fault;
use crate::engine::edition::document::{Node, Reader, Span, TomlTable};
use crate::engine::names::{MAX_NAME, fold_strictly};

/// A square as far as it could be read, and what can be checked only against the others.
struct PartialSquare {
    square: Square,
    name_span: Span,
    /// Where a `go_to` square leads, or a service's pair.
    other: Option<(String, Span)>,
}

pub fn read(reader: &mut Reader, node: Node) -> Option<Vec<Square>> {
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
    for (index, PartialSquare { square: Square { name, kind, deed }, name_span, other }) in
        partials.into_iter().enumerate()
    {
        if matches!(kind, Kind::City { .. } | Kind::Service { .. }) && !name.is_empty() {
            reader.claim_site_name(name_span, &name, &mut site_names);
        }
        let Some((name, span)) = other else { continue };
        if let Kind::GoTo(_) = kind {
            let to = reader.check(span, destination::of_square(&squares, &name));
            squares[index].kind = to.map_or(kind, Kind::GoTo);
        } else {
            let pair = reader.check(span, destination::of_pair(&squares, &name, index));
            squares[index].deed.pair = pair.zip(deed.pair.map(|(_, rent)| rent));
        }
    }
    spell_groups_alike(&mut squares);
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

    let mut amount = |key| table.required(key).and_then(|node| reader.amount(node)).unwrap_or_default();
    let (mut deed, mut other) = (Deed::default(), None);
    match &mut kind {
        Some(Kind::City { price, colour }) => {
            *price = amount("price");
            *colour = table.optional("colour").and_then(|node| reader.word(node, &COLOURS));
            deed = city_deed(reader, &mut table);
        }
        Some(Kind::Service { price }) => {
            *price = amount("price");
            (deed, other) = service_deed(reader, &mut table);
        }
        Some(Kind::Fee { amount: fee } | Kind::Rest { amount: fee }) => *fee = amount("amount"),
        Some(Kind::GoTo(_)) => other = table.required("to"),
        Some(_) => {}
        // Without a kind, the keys of any kind may be right.
        None => table.entries.clear(),
    }
    match &mut kind {
        Some(Kind::Event(blank)) => *blank = effect::read(reader, table, EVENT_EFFECTS, &[]).unwrap_or(*blank),
        _ => reader.close(table),
    }
    Some(PartialSquare {
        square: Square { name, kind: kind.unwrap_or(Kind::Free), deed },
        name_span: name_node.unwrap_or(node).span(),
        other: other.and_then(|node| Some((reader.text(node, MAX_NAME)?, node.span()))),
    })
}

fn city_deed(reader: &mut Reader, table: &mut TomlTable) -> Deed {
    let [rent, hotel_rent, house_cost, mortgage] = ["rent", "hotel_rent", "house_cost", "mortgage"]
        .map(|key| table.optional(key).and_then(|node| reader.amount(node)));
    let house_rents = table.optional("house_rents").map(|node| rents(reader, node, MAX_HOUSES, Fault::HouseRents));
    Deed { rent, house_rents: house_rents.unwrap_or_default(), hotel_rent, house_cost, mortgage, ..Deed::default() }
}

/// A list of one to `most` amounts.
fn rents(reader: &mut Reader, node: Node, most: usize, otherwise: Fault) -> Vec<Rupees> {
    let rents = node.get_ref().as_array().filter(|rents| (1..=most).contains(&rents.len()));
    let rents = reader.check(node.span(), rents.ok_or(otherwise));
    rents.into_iter().flatten().filter_map(|rent| reader.amount(rent)).collect()
}

fn service_group(reader: &mut Reader, table: &mut TomlTable, has_pair: bool) -> Option<ServiceGroup> {
    let (name, listed) = (table.optional("group"), table.optional("group_rents"));
    match (name, listed) {
        (Some(node), _) if has_pair => reader.note(node.span(), Fault::Rivals(["group", "pair"])),
        (None, Some(node)) => reader.note(node.span(), Fault::Lonely { key: "group_rents", partners: &["group"] }),
        _ => {}
    }
    let rents = listed.map(|node| rents(reader, node, MAX_GROUP_RENTS, Fault::GroupRents)).unwrap_or_default();
    Some(ServiceGroup { name: reader.text(name?, MAX_NAME)?, rents })
}

/// Gives each group the spelling of its first service.
fn spell_groups_alike(squares: &mut [Square]) {
    let mut spellings = BTreeMap::new();
    for group in squares.iter_mut().filter_map(|square| square.deed.group.as_mut()) {
        group.name = spellings.entry(fold_strictly(&group.name)).or_insert(std::mem::take(&mut group.name)).clone();
    }
}

/// With the name of its pair, for which Start stands in until the other squares are known.
fn service_deed<'t>(reader: &mut Reader, table: &mut TomlTable<'t>) -> (Deed, Option<Node<'t>>) {
    let [rent, mortgage] = ["rent", "mortgage"].map(|key| table.optional(key).and_then(|node| reader.amount(node)));
    let times_dice = table.optional("times_dice").and_then(|node| reader.switch(node)).unwrap_or_default();
    let pair = table.optional("pair");
    let pair_rent = if pair.is_some() { table.required("pair_rent") } else { table.optional("pair_rent") };
    if let (None, Some(node)) = (pair, pair_rent) {
        reader.note(node.span(), Fault::Lonely { key: "pair_rent", partners: &["pair"] });
    }
    let with_pair = pair_rent.and_then(|node| reader.amount(node)).map(|rent| (Position::START, rent));
    let group = service_group(reader, table, pair.is_some());
    (Deed { rent, mortgage, times_dice, pair: with_pair, group, ..Deed::default() }, pair)
}
