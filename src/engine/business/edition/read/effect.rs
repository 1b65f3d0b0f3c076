//! Reads what a card or an event square does.

use super::destination;
use crate::engine::business::{Charge, Effect, MAX_RENT_TIMES, MAX_STEPS, Square};
use crate::engine::edition::Fault;
use crate::engine::edition::document::{Node, Reader, TomlTable, written};
use crate::engine::names::{MAX_NAME, fold};

/// Takes the one effect among `keys` from a table whose other keys have been asked for, and closes the table.
pub fn read(
    reader: &mut Reader,
    mut table: TomlTable,
    keys: &'static [&'static str],
    squares: &[Square],
) -> Option<Effect> {
    let mut effects: Vec<_> = keys.iter().filter_map(|&key| Some((key, table.optional(key)?))).collect();
    effects.retain(|(key, node)| *key != "jail_free" || reader.switch(node) != Some(false));
    let mut of_card = |key| keys.contains(&"go_to").then(|| table.optional(key)).flatten();
    let [via_start, forward] =
        ["via_start", "forward"].map(|key| of_card(key).filter(|node| reader.switch(node) == Some(true)));
    let rent_times = of_card("rent_times");
    let (per_hotel, at_most) = (table.optional("per_hotel"), table.optional("at_most"));
    let (noted, span) = (reader.mistakes.len(), table.span.clone());
    reader.close(table);
    let [(key, value)] = effects[..] else {
        let is_misspelt = effects.is_empty() && reader.mistakes.len() > noted;
        if !is_misspelt {
            reader.note(span, Fault::NotOneEffect(keys));
        }
        return None;
    };
    let companions: [(_, _, &[_]); _] = [
        (via_start, "via_start", &["go_to"]),
        (forward, "forward", &["go_to"]),
        (rent_times, "rent_times", &["go_to_nearest"]),
        (per_hotel, "per_hotel", &["pay_per_house"]),
        (at_most, "at_most", &["pay_per_site", "pay_per_house"]),
    ];
    for (node, companion, partners) in companions {
        if let Some(node) = node.filter(|_| !partners.contains(&key)) {
            reader.note(node.span(), Fault::Lonely { key: companion, partners });
        }
    }
    if let (Some(_), Some(node)) = (via_start, forward) {
        reader.note(node.span(), Fault::Rivals(["forward", "via_start"]));
    }
    let rent_times = rent_times.and_then(|node| reader.count(node.span(), &written(node), 1, MAX_RENT_TIMES.into()));
    let at_most = at_most.and_then(|node| reader.amount(node));
    let per_hotel = per_hotel.and_then(|node| reader.odd_amount(node));
    Some(match key {
        "pay" => Effect::Pay(reader.amount(value)?),
        "receive" => Effect::Receive(reader.amount(value)?),
        "collect_from_each" => Effect::CollectFromEach(reader.amount(value)?),
        "pay_each" => Effect::PayEach(reader.amount(value)?),
        "pay_per_site" => Effect::PayPerSite(Charge { each: reader.odd_amount(value)?, at_most }),
        "pay_per_house" => {
            Effect::PayPerHouse { charge: Charge { each: reader.odd_amount(value)?, at_most }, per_hotel }
        }
        "move" => Effect::Move(steps(reader, value)?),
        "jail_free" => Effect::JailFree,
        "go_to_nearest" => {
            let name = reader.text(value, MAX_NAME)?;
            let group = reader.check(value.span(), destination::of_group(squares, &name))?;
            Effect::WalkToNearest { group, rent_times: rent_times.unwrap_or(1) as u8 }
        }
        _ => {
            let name = reader.text(value, MAX_NAME)?;
            let to = reader.check(value.span(), destination::of_card(squares, &name))?;
            if forward.is_some() { Effect::WalkTo(to) } else { Effect::GoTo { to, via_start: via_start.is_some() } }
        }
    })
}

fn steps(reader: &mut Reader, node: Node) -> Option<i8> {
    let steps = fold(&written(node)).replace('−', "-").parse::<i8>().ok();
    reader.check(node.span(), steps.filter(|steps| (1..=MAX_STEPS).contains(&steps.unsigned_abs())).ok_or(Fault::Steps))
}
