//! What a player is likely to want of their sites just now: to build, or to raise the cash that they lack.

use crate::engine::business::{Building, Game, Move as Answer, Question};
use crate::engine::game::Move;
use crate::engine::order::highest_first;
use crate::engine::rules::Rules;
use crate::engine::{Rupees, Seat};
use crate::view::business::View;
use crate::view::business::telling::motion;
use crate::view::conversation::decision::AtHand;
use crate::view::table::story::Sign;
use crate::view::wording::language::say;
use crate::view::wording::text::{sentences, signed};

/// As many as stand side by side on a small phone. The list has the rest.
const MOST_BUILDINGS: usize = 3;

impl View<'_> {
    /// `cost` is the cash that the question takes.
    pub fn at_hand(&self, seat: Seat, question: &Question, cost: Rupees) -> Vec<AtHand> {
        let short = self.state.player(seat).cash.short_of(cost);
        match question {
            Question::Throw => self.buildings(seat),
            Question::Debt(_) if self.state.means(seat) < cost => Vec::new(),
            Question::Debt(_) => Vec::from_iter(self.raising(self.way_to_pay(question))),
            _ if short == Rupees::ZERO => Vec::new(),
            _ => Vec::from_iter(self.raising(Vec::from_iter(self.least_that_covers(seat, short)))),
        }
    }

    /// That the player lacks the cash for `cost`, and what raising it would mean.
    pub fn shortfall(&self, seat: Seat, cost: Rupees) -> Option<String> {
        let short = Some(self.state.player(seat).cash.short_of(cost)).filter(|&short| short > Rupees::ZERO)?;
        let is_final = !self.board.rules().mortgages && !self.state.sites(seat).is_empty();
        let finality = is_final.then(|| say!(self.language, table_sale_is_final));
        Some(sentences([Some(say!(self.language, business_is_short, name = self.name(seat), short)), finality]))
    }

    /// Of a move on one of the player's sites.
    pub fn sign_of(&self, made: Answer) -> Sign {
        match made {
            Answer::BuildOn(city) => match self.board.title(city).next(self.state.holdings().buildings(city)) {
                Building::House => Sign::House,
                Building::Hotel => Sign::Hotel,
            },
            Answer::Redeem(_) => Sign::Redemption,
            Answer::Mortgage(_) => Sign::Mortgage,
            Answer::SellBuilding(..) => Sign::Demolition,
            _ => Sign::Sale,
        }
    }

    /// On the dearest cities, whose order stays the same from one house to the next.
    fn buildings(&self, seat: Seat) -> Vec<AtHand> {
        let can_build = |&city: &_| self.state.check(self.board, Answer::BuildOn(city)).is_ok();
        let mut cities: Vec<_> = self.state.sites(seat).iter().filter(can_build).collect();
        highest_first(&mut cities, |&city| self.board.title(city).price.0 as f64);
        let building = |city| AtHand {
            label: self.label(Answer::BuildOn(city)),
            sum: signed(self.board.title(city).house_cost, false),
            sign: self.sign_of(Answer::BuildOn(city)),
            squares: vec![motion::number(city)],
            moves: vec![Move::Business(Answer::BuildOn(city))],
        };
        cities.into_iter().take(MOST_BUILDINGS).map(building).collect()
    }

    /// The usual answers to a debt, one after another, until it is paid.
    fn way_to_pay(&self, debt: &Question) -> Vec<Answer> {
        let mut game: Game = self.game.clone();
        let next = || {
            game.state.asked().filter(|(_, question)| *question == debt)?;
            let made = game.default_move().filter(|made| made.site().is_some())?;
            game.play(made, &[], |_| {});
            Some(made)
        };
        std::iter::from_fn(next).collect()
    }

    fn least_that_covers(&self, seat: Seat, short: Rupees) -> Option<Answer> {
        let bare = self.state.sites(seat).iter().filter(|&site| self.state.holdings().buildings(site) == 0);
        let moves = bare.filter_map(|site| self.state.raising_move(self.board, site));
        let legal = moves.filter(|&made| self.state.check(self.board, made).is_ok());
        legal.filter(|&made| self.raised_by(made) >= short).min_by_key(|&made| self.raised_by(made))
    }

    fn raised_by(&self, made: Answer) -> Rupees {
        let title = self.board.title(made.site().unwrap_or_default());
        if let Answer::SellBuilding(..) = made { title.refund } else { title.raises }
    }

    /// None for no moves.
    fn raising(&self, moves: Vec<Answer>) -> Option<AtHand> {
        let sign = self.sign_of(*moves.first()?);
        let mut sites: Vec<_> = moves.iter().filter_map(|made| made.site()).collect();
        sites.sort();
        sites.dedup();
        let named = |wanted: fn(&Answer) -> bool| {
            let sites =
                sites.iter().filter(|&&site| moves.iter().any(|made| wanted(made) && made.site() == Some(site)));
            Some(Vec::from_iter(sites.copied())).filter(|sites| !sites.is_empty()).map(|sites| self.names_of(sites))
        };
        let (language, count) =
            (self.language, moves.iter().filter(|made| matches!(made, Answer::SellBuilding(..))).count());
        let parts = [
            named(|made| matches!(made, Answer::Mortgage(_))).map(|site| say!(language, sites_mortgage_site, site)),
            named(|made| matches!(made, Answer::Sell(_))).map(|site| say!(language, business_sell_site, site)),
            named(|made| matches!(made, Answer::SellBuilding(..)))
                .map(|sites| say!(language, table_sell_buildings, count, sites)),
        ];
        Some(AtHand {
            label: parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            sum: signed(moves.iter().map(|&made| self.raised_by(made)).sum(), true),
            sign,
            squares: sites.into_iter().map(motion::number).collect(),
            moves: moves.into_iter().map(Move::Business).collect(),
        })
    }
}
