//! What a person cannot get out of the bots, and what their short cuts must not change.

use std::sync::Arc;

use super::{EasyBots, Policy, Strategists, Survey, play_out};
use crate::engine::Level::{Easy, Hard, Normal};
use crate::engine::business::{Board, Event, Lot, Move, Offer, Position, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::{Edition, read};
use crate::engine::{Level, Levels, NoEvents, Rupees, Seat};

const PERSON: Seat = Seat::First;
const SELLER: Seat = Seat::Second;

pub(super) fn edition(base: &str, rest: &str) -> Arc<Edition> {
    read(&format!("game = \"business\"\nname = \"Ours\"\nbased_on = \"{base}\"\n{rest}"), None).unwrap().into()
}

/// With the later seats empty.
pub(super) fn levels<const SEATS: usize>(seated: [Option<Level>; SEATS]) -> Levels {
    std::array::from_fn(|seat| seated.get(seat).copied().flatten())
}

/// A game of four in which the person plays like `normal`.
#[derive(Clone, Copy)]
struct Table<'a> {
    survey: &'a Survey<'a>,
    levels: Levels,
    state: State,
}

impl<'a> Table<'a> {
    /// At the person's throw, in this `round` or the first after it that they do not miss.
    fn at(survey: &'a Survey, levels: Levels, seed: u64, round: u32) -> Self {
        let (mut table, mut dice) =
            (Self { survey, levels, state: State::new(survey.board, 4) }, QuickDice::new(seed, 0));
        table.state.begin_round(survey.board, &mut NoEvents);
        while table.state.round() < round || table.state.asked() != Some((PERSON, &Question::Throw)) {
            table.state.apply(survey.board, table.answer(), || dice.throw(), &mut NoEvents).unwrap();
            table.state.begin_round(survey.board, &mut NoEvents);
        }
        table
    }

    fn answer(&self) -> Move {
        let (seat, question) = self.state.asked().unwrap();
        Strategists::new(self.survey, self.levels, 4).choose(self.survey.board, &self.state, seat, question)
    }

    /// None if it is illegal.
    fn after(mut self, made: Move) -> Option<Self> {
        self.state.apply(self.survey.board, made, || unreachable!(), &mut NoEvents).ok().map(|()| self)
    }

    /// None unless it is accepted.
    fn after_deal(self, offer: Offer) -> Option<Self> {
        self.after(Move::Offer(offer)).filter(|table| table.answer() == Move::Accept)?.after(Move::Accept)
    }

    /// Each site that the person can buy from the seller, with the least price.
    fn for_sale(self) -> impl Iterator<Item = (Position, Rupees)> {
        let prices = Vec::from_iter((1..=self.state.player(PERSON).cash.0 / 50).map(|notes| Rupees(50 * notes)));
        self.state.sites(SELLER).iter().filter_map(move |site| {
            let too_low = prices.partition_point(|&price| self.after_deal(purchase(site, price)).is_none());
            Some((site, *prices.get(too_low)?))
        })
    }
}

fn purchase(site: Position, cash: Rupees) -> Offer {
    Offer { to: SELLER, give: Lot { cash, ..Lot::default() }, take: Lot { sites: site.into(), ..Lot::default() } }
}

#[test]
fn what_is_bought_from_one_bot_cannot_be_sold_at_once_to_another_for_more() {
    let (edition, mut bought) = (edition("evening", ""), 0);
    let survey = Survey::of(edition.board().unwrap());
    for (seed, [second, fourth]) in (0..12).zip([[Hard, Hard], [Hard, Easy], [Normal, Normal]].into_iter().cycle()) {
        let table =
            Table::at(&survey, levels([None, Some(second), Some(Hard), Some(fourth)]), seed, 3 + seed as u32 / 2);
        for (site, price) in table.for_sale() {
            let table = table.after_deal(purchase(site, price)).unwrap();
            bought += 1;
            for buyer in [Seat::Third, Seat::Fourth] {
                let sale = purchase(site, price + Rupees(50)).reversed(buyer);
                assert!(table.after_deal(sale).is_none(), "seed {seed}: {sale:?}");
            }
        }
    }
    assert!(bought >= 20, "{bought}");
}

#[test]
fn an_offer_that_is_a_little_short_is_told_the_price_every_time() {
    let (edition, mut asked) = (edition("evening", ""), 0);
    let survey = Survey::of(edition.board().unwrap());
    for (seed, level) in (0..6).zip([Normal, Hard].into_iter().cycle()) {
        let start = Table::at(&survey, levels([None, Some(level), Some(Easy), Some(Easy)]), seed, 4);
        for (site, price) in start.for_sale() {
            let mut table = start;
            while let Some(offered) = table.after(Move::Offer(purchase(site, price - Rupees(100)))) {
                assert_eq!(offered.answer(), Move::Offer(purchase(site, price).reversed(PERSON)), "seed {seed}");
                table = offered.after(offered.answer()).unwrap().after(Move::Refuse).unwrap();
                asked += 1;
            }
        }
    }
    assert!(asked >= 25, "{asked}");
}

/// Leaves every move to a new table of bots, which has no short cut and nothing in its notebook.
struct Afresh<'a>(&'a Survey<'a>, Levels);

impl Policy for Afresh<'_> {
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        Strategists::new(self.0, self.1, 4).choose(board, state, seat, question)
    }
}

fn events(board: &Board, seed: u64, mut bots: impl Policy) -> Vec<Event> {
    let mut events = Vec::new();
    play_out(board, &mut State::new(board, 4), 30, &mut bots, &mut QuickDice::new(seed, 0), &mut events);
    events
}

#[test]
fn the_short_cuts_of_a_simulation_change_no_move() {
    let (easy, mixed) = (levels([Some(Easy); 4]), levels([Normal, Easy, Hard, Normal].map(Some)));
    for base in ["classic", "evening", "boxed"] {
        let edition = edition(base, "");
        let (board, survey) = (edition.board().unwrap(), &Survey::of(edition.board().unwrap()));
        for seed in 0..20 {
            assert_eq!(events(board, seed, EasyBots(survey)), events(board, seed, Afresh(survey, easy)));
        }
        let kept = Strategists::new(survey, mixed, 4);
        assert_eq!(events(board, 1, kept), events(board, 1, Afresh(survey, mixed)));
    }
}

#[test]
fn an_auction_never_drags_however_small_its_raises() {
    // One visit pays ten times a site's price, so it is worth thousands of raises.
    let edition = edition("classic", "[rules]\nauctions = true\nrent_percent = 1000\nstarting_cash = 10000000");
    let (board, mut longest) = (edition.board().unwrap(), 0);
    let (survey, mut dice, mut bids) = (Survey::of(board), QuickDice::new(1, 0), 0);
    let mut table = Table { survey: &survey, levels: levels([Some(Normal); 4]), state: State::new(board, 4) };
    while table.state.round() < 10 {
        table.state.begin_round(board, &mut NoEvents);
        let made = if table.after(Move::Decline).is_some() { Move::Decline } else { table.answer() };
        bids = if matches!(made, Move::Bid(_)) { bids + 1 } else { 0 };
        longest = longest.max(bids);
        table.state.apply(board, made, || dice.throw(), &mut NoEvents).unwrap();
    }
    // Some 25 raises reach three times the price, and 30 quarters a thousand times. Halving takes at most 20 more.
    assert!((25..=75).contains(&longest), "{longest}");
}
