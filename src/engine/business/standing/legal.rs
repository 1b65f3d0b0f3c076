//! Which moves are legal.

use crate::engine::business::{
    BadOffer, Board, BuildWhen, Illegal, Lot, MAX_OFFERS, Move, NoHouse, Offer, Phase, Position,
};
use crate::engine::business::{Deck, Question, Reason, Sites, State};
use crate::engine::{Rupees, Seat};

impl State {
    /// Whether `made` may be made now.
    #[inline(always)]
    pub fn check(&self, board: &Board, made: Move) -> Result<(), Illegal> {
        let Some((seat, question)) = self.asked() else {
            return Err(if self.phase == Phase::BetweenRounds { Illegal::NotNow } else { Illegal::GameOver });
        };
        let rules = board.rules();
        match (question, made) {
            (Question::Throw, Move::Throw)
            | (Question::Buy(_), Move::Decline)
            | (Question::Build(_), Move::Skip)
            | (Question::Bid(_), Move::Pass)
            | (Question::Trade(_), Move::Accept | Move::Refuse) => Ok(()),
            (&Question::Buy(site), Move::Buy) => self.check_cash(seat, board.title(site).price),
            (&Question::Build(city), Move::Build) => self.check_build(board, seat, city),
            (Question::Throw, Move::BuildOn(city)) if rules.build_when == BuildWhen::Turn => {
                self.check_build(board, seat, city)
            }
            (Question::Throw, Move::Redeem(site)) if rules.mortgages => self.check_redemption(board, seat, site),
            (_, Move::Correct(correction)) => self.check_correction(board, correction).map_err(Illegal::Correction),
            (Question::Jail, Move::Wait) if rules.jail_turns > 0 => Ok(()),
            (Question::Jail | Question::Throw, Move::Pay) if self.faces_bail() => self.check_cash(seat, rules.bail),
            (_, Move::UseCard) if self.faces_bail() && self.decks.kept_by(seat) > 0 => Ok(()),
            (&Question::Card(deck, _), Move::Draw(number)) => self.check_card(board, deck, number),
            (Question::Bid(auction), Move::Bid(bid)) => match auction.least_bid(board) {
                least if bid < least => Err(Illegal::BidTooLow { least }),
                least if bid != least && !rules.smallest_note.divides(bid) => Err(Illegal::NotInNotes(bid)),
                _ => self.check_cash(seat, bid),
            },
            (Question::Debt(debt), Move::Bankrupt) if self.means(seat) < debt.amount => Ok(()),
            (Question::Debt(_), Move::Bankrupt) if rules.trades => Err(Illegal::CanPay),
            (_, Move::Offer(offer)) => self.check_offer(board, &offer).map_err(Illegal::Offer),
            (Question::Trade(_) | Question::Card(..), _) => Err(Illegal::NotNow),
            (&Question::Build(city), _) if made.raises_cash_from() == Some(city) => Err(Illegal::UnderOffer(city)),
            _ => self.check_raising(board, seat, made),
        }
    }

    /// Every legal move, but for offers and corrections, and with the least bid for all bids. Those on sites come last, each kind in
    /// board order.
    pub fn moves(&self, board: &Board) -> impl Iterator<Item = Move> {
        let (sites, bid) = match self.asked() {
            Some((seat, Question::Bid(auction))) => (self.sites(seat), Some(Move::Bid(auction.least_bid(board)))),
            Some((seat, _)) => (self.sites(seat), None),
            None => (Sites::default(), None),
        };
        let on_sites = Move::ON_A_SITE.iter().flat_map(move |on| sites.iter().map(on));
        let deck = if let Phase::Asking(Question::Card(deck, _)) = self.phase { Some(deck) } else { None };
        let cards = deck.into_iter().flat_map(|deck| self.decks.unkept(board, deck)).map(Move::Draw);
        let all = bid.into_iter().chain(cards).chain(Move::PLAIN.iter().copied()).chain(on_sites);
        all.filter(move |&made| self.check(board, made).is_ok())
    }

    /// Whether the player who is asked is in jail, where the bail or a kept card would free them.
    pub fn faces_bail(&self) -> bool {
        match self.asked() {
            Some((_, Question::Jail)) => true,
            Some((seat, Question::Throw)) => self.player(seat).held_turns > 0,
            Some((_, Question::Debt(debt))) => matches!(debt.reason, Reason::Bail),
            _ => false,
        }
    }

    /// The one move by which an owned site raises cash next; none once it is mortgaged.
    #[inline(always)]
    pub fn raising_move(&self, board: &Board, site: Position) -> Option<Move> {
        match self.holdings.top(board, site) {
            _ if !board.rules().mortgages => Some(Move::Sell(site)),
            Some(building) => Some(Move::SellBuilding(building, site)),
            None => (!self.holdings.mortgaged().contains(site)).then_some(Move::Mortgage(site)),
        }
    }

    /// The cities of a player's that can take their next building, cash aside.
    #[inline(always)]
    pub fn building_sites(&self, board: &Board, seat: Seat) -> Sites {
        let allowed = self.building_sites_if_uneven(board, seat);
        allowed - if board.rules().even_building { self.ahead_among(board, allowed) } else { Sites::default() }
    }

    /// The same, were there no rule of even building.
    #[inline(always)]
    pub fn building_sites_if_uneven(&self, board: &Board, seat: Seat) -> Sites {
        let (holdings, rules) = (&self.holdings, board.rules());
        let with_room = (holdings.of(seat) & board.cities()) - holdings.full() - holdings.mortgaged();
        match self.player(seat).crossings < rules.house_after_crossings {
            true => Sites::default(),
            false if rules.build_needs_set => with_room & holdings.boosted(),
            false => with_room,
        }
    }

    #[cold]
    fn ahead_among(&self, board: &Board, cities: Sites) -> Sites {
        cities.iter().filter(|&city| self.holdings.is_ahead(board, city)).collect()
    }

    /// Why a site of a player's is not among their [`building_sites`](Self::building_sites).
    #[inline(always)]
    pub fn obstacle_to_building(&self, board: &Board, seat: Seat, site: Position) -> Option<NoHouse> {
        let crossings = self.player(seat).crossings;
        (!self.building_sites(board, seat).contains(site)).then(|| match () {
            () if !board.title(site).is_city() => NoHouse::Service,
            () if self.holdings.full().contains(site) => NoHouse::Full,
            () if self.holdings.mortgaged().contains(site) => NoHouse::Mortgaged,
            () if crossings < board.rules().house_after_crossings => NoHouse::TooFewCrossings { crossings },
            () if board.rules().build_needs_set && !self.holdings.boosted().contains(site) => NoHouse::NoSet,
            () => NoHouse::Uneven,
        })
    }

    /// Whether the rules and the limit allow the player who is asked an offer now.
    pub fn may_offer(&self, board: &Board) -> Result<Seat, BadOffer> {
        match self.asked() {
            _ if !board.rules().trades => Err(BadOffer::NoTrades),
            Some((seat, Question::Throw | Question::Debt(_) | Question::Trade(_))) => {
                if self.offers_made(seat) < MAX_OFFERS { Ok(seat) } else { Err(BadOffer::TooMany) }
            }
            _ => Err(BadOffer::NotNow),
        }
    }

    /// Those to whom the player who is asked could make an offer.
    pub fn partners(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        match self.asked() {
            Some((_, Question::Trade(trade))) => [trade.from].into_iter().collect(),
            Some((seat, _)) => self.solvent.without(seat),
            None => self.solvent,
        }
        .iter()
    }

    #[inline(never)]
    pub fn check_offer(&self, board: &Board, offer: &Offer) -> Result<(), BadOffer> {
        let from = self.may_offer(board)?;
        if !self.partners().any(|partner| partner == offer.to) {
            let Phase::Asking(Question::Trade(trade)) = self.phase else { return Err(BadOffer::NoPartner) };
            return Err(BadOffer::NotAnAnswer(trade.from));
        }
        for (seat, gives, _) in offer.sides(from) {
            self.check_lot(board, seat, gives)?;
        }
        if offer.give.cash.min(offer.take.cash) > Rupees::ZERO {
            return Err(BadOffer::CashBothWays);
        }
        if (offer.give.sites | offer.take.sites).is_empty() {
            return Err(BadOffer::NoSite);
        }
        offer.sides(from).into_iter().try_for_each(|(seat, gives, gets)| {
            let owed = self.open_debt().filter(|debt| debt.debtor == seat).map(|debt| debt.amount);
            let means = self.means(seat) - self.means_in(board, gives) + self.means_in(board, gets);
            match means.short_of(owed.unwrap_or_default()) {
                _ if gives.is_empty() => Err(BadOffer::GivesNothing(seat)),
                Rupees::ZERO => Ok(()),
                by => Err(BadOffer::LeavesDebt { seat, by }),
            }
        })
    }

    /// What a lot adds to the means of whoever has it.
    pub fn means_in(&self, board: &Board, lot: Lot) -> Rupees {
        lot.cash + lot.sites.iter().map(|site| self.holdings.raisable_from(board, site)).sum()
    }

    /// A real deck may have been shuffled at any time, and bots take nothing from it, so any card can come that no one
    /// keeps.
    #[inline(never)]
    fn check_card(&self, board: &Board, deck: Deck, number: u8) -> Result<(), Illegal> {
        self.decks.unkept(board, deck).any(|card| card == number).then_some(()).ok_or(Illegal::NotInDeck(deck, number))
    }

    fn check_lot(&self, board: &Board, seat: Seat, Lot { sites, cash }: Lot) -> Result<(), BadOffer> {
        (sites - self.sites(seat)).iter().next().map_or(Ok(()), |site| Err(BadOffer::NotOwned(seat, site)))?;
        (sites & self.holdings.built()).iter().next().map_or(Ok(()), |city| Err(BadOffer::Built(city)))?;
        match self.player(seat).cash.short_of(cash) {
            Rupees::ZERO if board.rules().smallest_note.divides(cash) => Ok(()),
            Rupees::ZERO => Err(BadOffer::NotInNotes(cash)),
            by => Err(BadOffer::ShortOfCash { seat, by }),
        }
    }

    #[inline(always)]
    fn check_cash(&self, seat: Seat, cost: Rupees) -> Result<(), Illegal> {
        match self.player(seat).cash.short_of(cost) {
            Rupees::ZERO => Ok(()),
            by => Err(Illegal::ShortOfCash { by }),
        }
    }

    #[inline(always)]
    fn check_owner(&self, seat: Seat, site: Position) -> Result<(), Illegal> {
        if self.holdings.owner(site) == Some(seat) { Ok(()) } else { Err(Illegal::NotOwned(site)) }
    }

    #[inline(always)]
    fn check_build(&self, board: &Board, seat: Seat, city: Position) -> Result<(), Illegal> {
        self.check_owner(seat, city)?;
        self.obstacle_to_building(board, seat, city).map_or(Ok(()), |why| Err(Illegal::CannotBuild(city, why)))?;
        self.check_cash(seat, board.title(city).house_cost)
    }

    fn check_redemption(&self, board: &Board, seat: Seat, site: Position) -> Result<(), Illegal> {
        self.check_owner(seat, site)?;
        if !self.holdings.mortgaged().contains(site) {
            return Err(Illegal::NotMortgaged(site));
        }
        self.check_cash(seat, board.title(site).redemption)
    }

    #[inline(always)]
    fn check_raising(&self, board: &Board, seat: Seat, made: Move) -> Result<(), Illegal> {
        let is_in_the_rules = board.rules().mortgages || matches!(made, Move::Sell(_));
        let site = made.raises_cash_from().filter(|_| is_in_the_rules).ok_or(Illegal::NotNow)?;
        self.check_owner(seat, site)?;
        match (made, self.holdings.top(board, site)) {
            (Move::Sell(_), _) if board.rules().mortgages => Err(Illegal::NoSale(site)),
            (Move::Mortgage(_), Some(_)) => Err(Illegal::Built(site)),
            (Move::Mortgage(_), None) if self.holdings.mortgaged().contains(site) => Err(Illegal::Mortgaged(site)),
            (Move::SellBuilding(building, _), top) if top != Some(building) => Err(Illegal::NotOnTop(building, site)),
            (Move::SellBuilding(..), _) if self.holdings.is_behind(board, site) => Err(Illegal::UnevenSale(site)),
            _ => Ok(()),
        }
    }
}
