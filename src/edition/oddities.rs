//! What is legal in an edition, but probably not what its maker meant.

use super::{Edition, Layout};
use crate::rules::Rupees;
use crate::rules::business::{Board, Deck, Position};
use crate::rules::race::Track;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    NoSites,
    NoRent(Vec<Position>),
    NoSaleValue(Vec<Position>),
    HouseAddsNoRent(Vec<Position>),
    DearerThanStartingCash(Vec<Position>),
    UnusedDeck(Deck),
    UnreachableJumps(Vec<u32>),
}

pub fn oddities(edition: &Edition) -> Vec<Oddity> {
    match &edition.layout {
        Layout::Business(board) => of_board(board),
        Layout::Race(track) => of_track(track).into_iter().collect(),
    }
}

fn of_board(board: &Board) -> Vec<Oddity> {
    let sites_where = |oddity: fn(Vec<Position>) -> Oddity, is_odd: &dyn Fn(Position) -> bool| {
        let sites: Vec<_> = board.sites().filter(|&site| is_odd(site)).collect();
        (!sites.is_empty()).then(|| oddity(sites))
    };
    let title = |site| board.title(site);
    let is_unused = |&deck: &Deck| !board.uses(deck) && board.cards().keys().any(|&(of, _)| of == deck);
    [
        board.sites().next().is_none().then_some(Oddity::NoSites),
        sites_where(Oddity::NoRent, &|site| title(site).rent == Rupees::ZERO),
        sites_where(Oddity::NoSaleValue, &|site| title(site).sale_value == Rupees::ZERO),
        sites_where(Oddity::HouseAddsNoRent, &|site| {
            title(site).takes_house && title(site).house_rent <= title(site).rent
        }),
        sites_where(Oddity::DearerThanStartingCash, &|site| title(site).price > board.rules().starting_cash),
    ]
    .into_iter()
    .flatten()
    .chain(Deck::ALL.into_iter().filter(is_unused).map(Oddity::UnusedDeck))
    .collect()
}

fn of_track(track: &Track) -> Option<Oddity> {
    let places = track.resting_places();
    let is_reached = |square: u32| places.iter().any(|&place| (place + 1..=place + 6).contains(&square));
    let unreachable: Vec<u32> = track.jumps().keys().copied().filter(|&from| !is_reached(from)).collect();
    (!unreachable.is_empty()).then_some(Oddity::UnreachableJumps(unreachable))
}
