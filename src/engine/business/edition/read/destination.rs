//! The square that a name means, where a card, a `go_to` square, a `pair` or a `group` gives one.

use crate::engine::business::{Kind, Position, Square};
use crate::engine::edition::{BadDestination, Fault};
use crate::engine::names;

/// For a `go_to` square.
pub fn of_square(squares: &[Square], name: &str) -> Result<Position, Fault> {
    named(squares, name, |kind| !matches!(kind, Kind::Start | Kind::Card(_) | Kind::GoTo(_)))
}

/// For a card, which may also lead to Start.
pub fn of_card(squares: &[Square], name: &str) -> Result<Position, Fault> {
    named(squares, name, |kind| !matches!(kind, Kind::Card(_) | Kind::GoTo(_)))
}

/// For the pair of the service on square `own`.
pub fn of_pair(squares: &[Square], name: &str, own: usize) -> Result<Position, Fault> {
    let services = Position::all().zip(squares).filter(|(_, square)| matches!(square.kind, Kind::Service { .. }));
    let others =
        services.filter(|(position, _)| position.index() != own).map(|(at, square)| (at, square.name.as_str()));
    match names::matching(name, others.clone())[..] {
        [pair] => Ok(pair),
        _ => Err(Fault::NoSuchPair {
            name: name.to_owned(),
            nearest: names::nearest(name, others.map(|(_, name)| name)).map(String::from),
        }),
    }
}

/// The first service of the group with this name.
pub fn of_group(squares: &[Square], name: &str) -> Result<Position, Fault> {
    let groups = Position::all().zip(squares).filter_map(|(at, square)| Some((at, square.deed.group_name()?)));
    names::matching(name, groups.clone()).first().copied().ok_or_else(|| Fault::NoSuchGroup {
        name: name.to_owned(),
        nearest: names::nearest(name, groups.map(|(_, name)| name)).map(String::from),
    })
}

fn named(squares: &[Square], name: &str, is_fit: fn(Kind) -> bool) -> Result<Position, Fault> {
    let named = names::matching(name, Position::all().zip(squares).map(|place| (place, place.1.name.as_str())));
    Err(Fault::Destination(match named[..] {
        [(position, square)] if is_fit(square.kind) => return Ok(position),
        [] => {
            let names = squares.iter().filter(|square| is_fit(square.kind)).map(|square| square.name.as_str());
            BadDestination::Nowhere { name: name.to_owned(), nearest: names::nearest(name, names).map(String::from) }
        }
        _ if named.iter().any(|(_, square)| is_fit(square.kind)) => BadDestination::Several(name.to_owned()),
        _ => BadDestination::Onward(name.to_owned()),
    }))
}
