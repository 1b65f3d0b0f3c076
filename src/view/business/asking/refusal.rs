//! Why a move is not made, and the way out.

use crate::engine::business::{BadOffer, Building, Illegal, MAX_OFFERS, Move, NoHouse, Position, Question};
use crate::engine::{Rupees, Seat};
use crate::view::business::View;
use crate::view::typing::words;
use crate::view::wording::language::say;
use crate::view::wording::text::sentences;

impl View<'_> {
    pub fn illegal(&self, why: Illegal) -> String {
        let (language, rules, name) = (self.language, self.board.rules(), |site| self.square(site));
        match why {
            Illegal::GameOver => say!(language, game_is_over),
            Illegal::NotNow => say!(language, move_not_now),
            Illegal::ShortOfCash { by: short } => match (self.bidding(), self.way_out()) {
                (Some((seat, least)), _) if least <= self.state.player(seat).cash => {
                    say!(language, auction_too_high, short, name = self.name(seat), cash = self.state.player(seat).cash)
                }
                (_, Some(way_out)) => {
                    say!(language, business_short_of_cash, short, mortgages = rules.mortgages, way_out)
                }
                _ => say!(language, business_raise_first, short),
            },
            Illegal::UnderOffer(city) => say!(language, business_under_offer, site = name(city)),
            Illegal::NotOwned(site) => self.not_owned(site),
            Illegal::CannotBuild(site, why) => self.cannot_build(site, why),
            Illegal::NoSale(site) | Illegal::Built(site) | Illegal::NotOnTop(_, site) => {
                let instead = self.state.raising_move(self.board, site);
                let instead = instead.map(|made| self.typed(made));
                let problem = match why {
                    Illegal::NoSale(_) => say!(language, sites_no_sales),
                    Illegal::NotOnTop(building, _) => {
                        say!(language, sites_not_on_top, site = name(site), is_hotel = building == Building::Hotel)
                    }
                    _ => say!(language, sites_sell_buildings_first, site = name(site)),
                };
                sentences([Some(problem), instead.map(|answer| say!(language, sites_instead, answer))])
            }
            Illegal::UnevenSale(city) => {
                let (holdings, own) = (self.state.holdings(), self.state.holdings().buildings(city));
                let first = self.neighbours(city).filter(|&other| holdings.buildings(other) > own);
                say!(language, even_sell_first, site = name(city), first = self.names_of(first))
            }
            Illegal::NotInDeck(deck, number) => match self.board.card(deck, number) {
                Some(_) => say!(language, cards_is_kept),
                None => say!(language, typing_number, most = self.board.cards()[deck].cards.len()),
            },
            Illegal::Mortgaged(site) => say!(language, sites_already_mortgaged, site = name(site)),
            Illegal::NotMortgaged(site) => say!(language, sites_not_mortgaged, site = name(site)),
            Illegal::BidTooLow { least } => say!(language, auction_too_low, least),
            Illegal::NotInNotes(amount) => self.not_in_notes(amount, self.bidding().map(|(seat, _)| seat)),
            Illegal::Correction(why) => self.bad_correction(why),
            Illegal::CanPay => say!(language, business_can_pay),
            Illegal::Offer(why) => self.bad_offer(why),
        }
    }

    /// The answer that costs nothing, as it is typed.
    pub fn way_out(&self) -> Option<String> {
        let mut free = [Move::Decline, Move::Skip, Move::Pass, Move::Wait].into_iter();
        free.find(|&made| self.state.check(self.board, made).is_ok())
            .map(|made| words::local(self.language, made.verb()))
    }

    /// Who is asked to bid, and the least that they can.
    fn bidding(&self) -> Option<(Seat, Rupees)> {
        let (seat, Question::Bid(auction)) = self.state.asked()? else { return None };
        Some((seat, auction.least_bid(self.board)))
    }

    /// For a `bidder`, with the nearest bid that they can make.
    pub fn not_in_notes(&self, amount: Rupees, bidder: Option<Seat>) -> String {
        let (language, smallest) = (self.language, self.board.rules().smallest_note);
        let advice = match bidder.map(|seat| self.state.player(seat).cash).zip(self.bidding()) {
            Some((cash, (_, least))) if cash < least => self.illegal(Illegal::ShortOfCash { by: least - cash }),
            Some((cash, (_, least))) => {
                say!(language, business_try_sum, sum = amount.min(cash).rounded_down(smallest).max(least))
            }
            None => say!(language, business_any_multiple, note = smallest.value()),
        };
        format!("{} {advice}", say!(language, business_not_in_notes, amount, note = smallest.value()))
    }

    fn not_owned(&self, site: Position) -> String {
        let (language, site) = (self.language, self.square(site));
        let own = self.state.asked().map(|(seat, _)| self.state.sites(seat)).unwrap_or_default();
        let sites = language.or(own.iter().map(|site| self.square(site)));
        sentences([
            Some(say!(language, business_not_owned, site)),
            (!own.is_empty()).then(|| say!(language, typing_sites, sites)),
        ])
    }

    fn cannot_build(&self, square: Position, why: NoHouse) -> String {
        let (language, site, rules) = (self.language, self.square(square), self.board.rules());
        let seat = self.state.holdings().owner(square).unwrap_or(Seat::First);
        match (why, self.board.group_of(square)) {
            (NoHouse::Service, _) => say!(language, sites_service_takes_none, site),
            (NoHouse::Mortgaged, _) => say!(language, sites_redeem_first, site),
            (NoHouse::TooFewCrossings { crossings }, _) => {
                let (needed, start) = (rules.house_after_crossings, self.square(Position::START));
                say!(language, sites_too_few_crossings, needed, start, crossings)
            }
            (NoHouse::NoSet, Some(group)) => {
                let (held, colour) = ((self.state.sites(seat) & group.cities).len(), self.colour(group.colour));
                say!(language, sites_needs_set, site, needed = group.needed, colour, held)
            }
            (NoHouse::Uneven, _) => self.build_elsewhere_first(square),
            (NoHouse::NoSet, None) => say!(language, sites_in_no_set, site),
            _ => say!(language, sites_full, site),
        }
    }

    fn build_elsewhere_first(&self, city: Position) -> String {
        let holdings = self.state.holdings();
        let is_lower = |&other: &Position| {
            holdings.buildings(other) < holdings.buildings(city) && !holdings.full().contains(other)
        };
        say!(self.language, even_build_first, first = self.names_of(self.neighbours(city).filter(is_lower)))
    }

    /// The cities of its owner's that a city is kept level with.
    fn neighbours(&self, city: Position) -> impl Iterator<Item = Position> {
        self.state.holdings().kept_level_with(self.board, city).iter()
    }

    fn bad_offer(&self, why: BadOffer) -> String {
        let (language, name) = (self.language, |seat| self.name(seat));
        match why {
            BadOffer::NoTrades => say!(language, offer_no_trades),
            BadOffer::NotNow => say!(language, offer_not_now),
            BadOffer::TooMany => say!(language, offer_too_many, most = MAX_OFFERS),
            BadOffer::NoPartner => say!(language, offer_no_partner),
            BadOffer::NotAnAnswer(seat) => say!(language, offer_not_an_answer, name = name(seat)),
            BadOffer::GivesNothing(seat) => say!(language, offer_gives_nothing, name = name(seat)),
            BadOffer::NoSite => say!(language, offer_no_site),
            BadOffer::CashBothWays => say!(language, offer_cash_both_ways),
            BadOffer::NotOwned(seat, site) => {
                say!(language, offer_not_owned, name = name(seat), site = self.square(site))
            }
            BadOffer::Built(city) => say!(language, offer_built, site = self.square(city)),
            BadOffer::NotInNotes(amount) => self.illegal(Illegal::NotInNotes(amount)),
            BadOffer::ShortOfCash { seat, .. } => {
                say!(language, offer_short_of_cash, name = name(seat), cash = self.state.player(seat).cash)
            }
            BadOffer::LeavesDebt { seat, by } => say!(language, offer_leaves_debt, name = name(seat), short = by),
        }
    }
}
