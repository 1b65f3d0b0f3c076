//! Deals: what each side gives and gets, and the form in which one is composed.

use crate::engine::business::bots::Objection;
use crate::engine::business::{self, BadOffer, Illegal, Lot, Offer, Position, Question, Sites};
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::view::business::View;
use crate::view::business::telling::motion;
use crate::view::conversation::decision::Stake;
use crate::view::forms::offer::{OfferDraft, OfferForm, OfferSide, Partner, SitePick};
use crate::view::table::story::{Goods, Told};
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;

/// An arrow changes a sum by about this share of the starting cash.
const STEPS_IN_STARTING_CASH: u64 = 70;

impl View<'_> {
    /// "Delhi, Agra and ₹500".
    pub fn lot(&self, lot: Lot) -> String {
        self.lot_with(lot, |site| self.square(site).to_owned())
    }

    fn lot_with(&self, lot: Lot, name: impl Fn(Position) -> String) -> String {
        let cash = (lot.cash > Rupees::ZERO).then(|| lot.cash.to_string());
        self.language.and(lot.sites.iter().map(name).chain(cash))
    }

    /// Both sides of an offer that has yet to be taken.
    pub fn stakes(&self, from: Seat, offer: Offer) -> Vec<Stake> {
        let language = self.language;
        let described = |square| {
            let (site, price) = (self.square(square), self.board.title(square).price);
            say!(language, offer_site, site, price, is_mortgaged = self.state.holdings().mortgaged().contains(square))
        };
        let stake = |(seat, gives, gets): (Seat, Lot, Lot)| {
            let (name, before) = (self.name(seat), self.state.sites(seat));
            let after = (before - gives.sites) | gets.sites;
            let tone = |is_made| if is_made { Tone::Gain } else { Tone::Loss };
            let sets = self.board.set_changes(before, after).map(|(colour, is_made)| {
                tone(is_made).line(say!(language, offer_changes_set, name, is_made, colour = self.colour(colour)))
            });
            let is_paired = |sites: Sites, site| sites.contains(site) && self.board.title(site).is_boosted_by(sites);
            let grouped = self.board.grouped_services();
            let joined = (gets.sites & grouped).iter().filter(|&site| is_paired(after, site)).map(|site| {
                let rent = self.rent_of(site, self.board.title(site).tier(0, || after), false);
                Tone::Gain.line(say!(language, group_earns_then, site = self.square(site), rent))
            });
            let services = (self.board.all_sites() - self.board.cities() - grouped).iter();
            let mut paired = services.filter(|&site| is_paired(before, site) != is_paired(after, site)).peekable();
            let pair = paired.peek().map(|&site| {
                let is_made = is_paired(after, site);
                tone(is_made).line(say!(language, offer_changes_pair, name, is_made))
            });
            let cash = gives.cash.short_of(self.state.player(seat).cash) + gets.cash;
            let cash = Tone::Aside.line(say!(language, offer_cash_then, name, cash));
            let Goods { squares, sum, .. } = motion::goods(seat, gives);
            Stake {
                seat,
                text: say!(
                    language,
                    offer_gives,
                    name,
                    is_empty = gives.is_empty(),
                    lot = self.lot_with(gives, described)
                ),
                squares,
                sum,
                notes: sets.chain(pair).chain(joined).chain([cash]).collect(),
                is_out: false,
            }
        };
        offer.sides(from).map(stake).into()
    }

    pub fn offer_form(&self, draft: Option<&OfferDraft>) -> Result<OfferForm, String> {
        let (language, rules) = (self.language, self.board.rules());
        let from = self.state.may_offer(self.board).map_err(|why| self.illegal(Illegal::Offer(why)))?;
        let answered = match self.state.asked() {
            Some((_, Question::Trade(trade))) => Some(trade.offer.reversed(trade.from)),
            _ => None,
        };
        let blank = OfferDraft { to: usize::MAX, ..OfferDraft::default() };
        let offer =
            answered.filter(|_| draft.is_none()).unwrap_or_else(|| self.offer_in(from, draft.unwrap_or(&blank)));
        let made = Move::Business(business::Move::Offer(offer));
        let step = (rules.starting_cash.0 / STEPS_IN_STARTING_CASH).max(1);
        let notes = rules.smallest_note.and_larger().iter().map(|note| note.value().0);
        Ok(OfferForm {
            title: say!(language, offer_title, name = self.name(offer.to), is_answer = answered.is_some()),
            draft: OfferDraft {
                to: offer.to.index(),
                squares: (offer.give.sites | offer.take.sites).iter().map(|site| site.index() as u32).collect(),
                cash: offer.give.cash.0 as i64 - offer.take.cash.0 as i64,
            },
            partners: self.state.partners().map(|seat| Partner { seat, name: self.name(seat) }).collect(),
            sides: offer.sides(from).map(|(seat, gives, _)| self.side(seat, gives)),
            step: notes.min_by_key(|note| note.abs_diff(step)).unwrap_or(step),
            stakes: self.stakes(from, offer),
            send_label: say!(language, offer_send, name = self.name(offer.to)),
            barred: self.state.check_offer(self.board, &offer).err().map(|why| self.illegal(Illegal::Offer(why))),
            made,
        })
    }

    /// What a draft can mean. Without a partner in it, the one is taken who owns most.
    fn offer_in(&self, from: Seat, draft: &OfferDraft) -> Offer {
        /// Far more than anyone has, and far too little to overflow a sum.
        const MOST_CASH: u64 = 1 << 50;
        let named = self.state.partners().find(|seat| seat.index() == draft.to);
        let likeliest = self.state.partners().min_by_key(|&seat| std::cmp::Reverse(self.state.sites(seat).len()));
        let (to, picked) =
            (named.or(likeliest).unwrap_or(from), draft.squares.iter().filter_map(|&at| Position::at(at)));
        let picked = picked.collect::<Sites>() - self.state.holdings().built();
        let lot = |seat, cash: i64| Lot {
            sites: picked & self.state.sites(seat),
            cash: Rupees(cash.max(0).unsigned_abs().min(MOST_CASH)),
        };
        Offer { to, give: lot(from, draft.cash), take: lot(to, draft.cash.saturating_neg()) }
    }

    fn side(&self, seat: Seat, gives: Lot) -> OfferSide {
        let (language, holdings, cash) = (self.language, self.state.holdings(), self.state.player(seat).cash);
        let sites = self.grouped(self.state.sites(seat)).into_iter().flat_map(|(_, sites)| sites.iter()).map(|site| {
            let set = self.board.group_of(site).map(|group| self.colour(group.colour));
            let details = [Some(self.board.title(site).price.to_string()), set, self.development(site)];
            SitePick {
                square: site.index() as u32,
                name: self.square(site).to_owned(),
                spellings: self.spellings(site),
                detail: details.into_iter().flatten().collect::<Vec<_>>().join(", "),
                is_picked: gives.sites.contains(site),
                barred: holdings.built().contains(site).then(|| self.illegal(Illegal::Offer(BadOffer::Built(site)))),
            }
        });
        OfferSide {
            seat,
            heading: say!(language, offer_side, name = self.name(seat)),
            sites: sites.collect(),
            cash_label: say!(language, offer_cash, cash),
            cash: gives.cash.0,
            most_cash: cash.0,
        }
    }

    pub fn objection(&self, seat: Seat, why: Objection) -> Told {
        let why = match why {
            Objection::NeverDeals => "never_deals",
            Objection::BelowPrice => "below_price",
            Objection::BreaksOwnSet => "breaks_own_set",
            Objection::GivesAwaySet => "gives_away_set",
            Objection::NeedsTheCash => "needs_the_cash",
            Objection::TooLittle => "too_little",
        };
        Told::main(Tone::Card.line(say!(self.language, offer_objection, name = self.name(seat), why)))
    }
}
