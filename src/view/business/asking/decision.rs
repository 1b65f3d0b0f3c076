//! What Business asks, and what each answer would do.

use serde_json::{Value, json};

use crate::engine::business::keys::deck_key;
use crate::engine::business::{
    self, Auction, Building, Debt, Deck, Illegal, Move as Answer, Position, Question, Title, Trade,
};
use crate::engine::game::Move;
use crate::engine::{Face, Rupees, Seat};
use crate::view::business::{View, board, deck as deck_title};
use crate::view::conversation::decision::{Amounts, Choice, Command, Decision, ListedCard, Role, Shortcuts, Stake};
use crate::view::conversation::open::Open;
use crate::view::typing::words;
use crate::view::wording::language::say;
use crate::view::wording::text::{merged, sentences};

/// The bids that are offered beside the least: how many raises more each is, and its key.
const BIGGER_BIDS: [(u32, &[char]); 2] = [(2, &['2']), (5, &['5'])];

fn shortcuts(made: Answer) -> Shortcuts {
    let (words, keys): (&[_], &[_]) = match made {
        Answer::Throw => (&["throw", "roll"], &['t', ' ']),
        Answer::Buy => (&["buy", "yes"], &['b', 'y']),
        Answer::Decline => (&["decline", "no"], &['d', 'n']),
        Answer::Build => (&["build", "yes"], &['b', 'y']),
        Answer::Skip => (&["skip", "no"], &['k', 'n']),
        Answer::Bid(_) => (&["bid"], &['b']),
        Answer::Pass => (&["pass"], &['p', 'n']),
        Answer::Pay => (&["pay"], &['p', 'y']),
        Answer::Wait => (&["wait"], &['w', 'n']),
        Answer::UseCard => (&["use card"], &['j']),
        Answer::Accept => (&["accept", "yes"], &['a', 'y']),
        Answer::Refuse => (&["refuse", "no"], &['n']),
        Answer::Bankrupt => (&["bankrupt"], &['k']),
        _ => (&[], &[]),
    };
    Shortcuts { words, keys }
}

fn role(made: Answer) -> Option<Role> {
    match made {
        Answer::Throw => Some(Role::Throw),
        Answer::Buy | Answer::Build | Answer::Bid(_) | Answer::Pay | Answer::Accept => Some(Role::Yes),
        Answer::Decline | Answer::Skip | Answer::Pass | Answer::Wait | Answer::Refuse => Some(Role::No),
        _ => None,
    }
}

/// What differs from one question to the next.
#[derive(Default)]
struct Posed {
    key: &'static str,
    situation: String,
    line: Option<String>,
    square: Option<Position>,
    stakes: Vec<Stake>,
    /// The cash that it takes to say yes, or to pay.
    cost: Rupees,
    facts: Value,
    /// Why another question's move is no answer, if there is more to say than that it is not.
    misplaced: Option<String>,
}

impl View<'_> {
    pub fn decision(&self) -> Option<Decision> {
        let (seat, question) = self.state.asked()?;
        let Posed { key, situation, line, square, stakes, cost, facts, misplaced } = self.pose(seat, question);
        let why_not = misplaced.unwrap_or_else(|| say!(self.language, business_not_this_question));
        let usual = self.game.default_move();
        let mut decision = Decision {
            seat: Some(seat),
            situation,
            line: self.shortfall(seat, cost).or(line),
            at_hand: self.at_hand(seat, question, cost),
            square: square.map(|square| square.index() as u32),
            stakes,
            is_weighty: *question != Question::Throw,
            tip: Some(self.tip_for(question)),
            question: key,
            facts,
            subject: square.map(|square| self.spellings(square)),
            site_names: self.board.sites().map(|site| self.board.name(site).to_owned()).collect(),
            ..Decision::default()
        };
        let least_bid = if let Question::Bid(auction) = question { Some(auction.least_bid(self.board)) } else { None };
        for made in least_bid.map(Answer::Bid).into_iter().chain(Answer::PLAIN.iter().copied()) {
            match self.state.check(self.board, made) {
                Err(Illegal::NotNow) if self.is_in_the_rules(made) => {
                    decision.misplaced.push((shortcuts(made), why_not.clone()))
                }
                Err(Illegal::NotNow) => {}
                Err(why @ Illegal::CanPay) => decision.misplaced.push((shortcuts(made), self.illegal(why))),
                checked => decision.choices.push(Choice {
                    barred: checked.err().map(|why| self.illegal(why)),
                    is_default: usual == Some(made),
                    ..self.choice(made)
                }),
            }
        }
        if let Question::Bid(auction) = question {
            decision.choices.extend(self.other_bids(seat, auction));
        }
        if let Question::Card(deck, _) = *question {
            decision.choices.push(self.card_choice(deck));
        } else {
            self.add_sites(&mut decision, seat, cost, usual);
        }
        self.add_offer(&mut decision);
        self.add_corrections(&mut decision);
        Some(decision)
    }

    /// Whether any question of this game takes a move of one word.
    fn is_in_the_rules(&self, made: Answer) -> bool {
        let rules = self.board.rules();
        match made {
            Answer::Build | Answer::Skip => rules.build_when == business::BuildWhen::Landing,
            Answer::Pass => rules.auctions,
            Answer::Wait => rules.jail_turns > 0 && !rules.jail_doubles,
            Answer::Pay => rules.jail_turns > 0 || self.board.cards().can_free_from_jail(),
            Answer::UseCard => self.board.cards().can_free_from_jail(),
            Answer::Accept | Answer::Refuse | Answer::Bankrupt => rules.trades,
            _ => true,
        }
    }

    fn pose(&self, seat: Seat, question: &Question) -> Posed {
        match *question {
            Question::Throw if self.state.faces_bail() => self.pose_try(seat),
            Question::Throw => self.pose_throw(seat),
            Question::Buy(site) => self.pose_purchase(seat, site),
            Question::Build(city) => self.pose_building(seat, city),
            Question::Debt(debt) => self.pose_debt(debt),
            Question::Bid(auction) => self.pose_bid(auction),
            Question::Jail => self.pose_bail(seat),
            Question::Trade(trade) => self.pose_trade(trade),
            Question::Card(deck, _) => self.pose_card(seat, deck),
        }
    }

    /// A player's cash, beside a cost.
    fn means(&self, seat: Seat, cost: Rupees) -> String {
        let (language, name, cash) = (self.language, self.name(seat), self.state.player(seat).cash);
        match cash.short_of(cost) {
            Rupees::ZERO => say!(language, business_has, name, cash),
            short => {
                let (mortgages, way_out) = (self.board.rules().mortgages, self.way_out().unwrap_or_default());
                say!(language, business_has_too_little, name, cash, short, mortgages, way_out)
            }
        }
    }

    fn pose_throw(&self, seat: Seat) -> Posed {
        let (language, name, player) = (self.language, self.name(seat), self.state.player(seat));
        let (square, cash) = (self.square(player.position), player.cash);
        let situation = if self.state.waits_on_start(self.board, seat) {
            say!(language, business_ask_first_throw, name, total = self.board.rules().entry_throw)
        } else if self.state.is_throwing_again() {
            say!(language, business_ask_another_throw, name, square, cash)
        } else {
            say!(language, business_ask_throw, name, square, cash)
        };
        Posed {
            key: "throw",
            line: self
                .state
                .waits_on_start(self.board, seat)
                .then(|| say!(language, table_entry, total = self.board.rules().entry_throw)),
            situation,
            misplaced: Some(say!(language, business_nothing_on_offer)),
            ..Posed::default()
        }
    }

    fn pose_try(&self, seat: Seat) -> Posed {
        let (language, player, bail) = (self.language, self.state.player(seat), self.board.rules().bail);
        let line = say!(language, jail_tries, turns = player.held_turns, bail);
        let whose = say!(language, jail_ask_throw, name = self.name(seat), cash = player.cash);
        Posed { key: "throw", situation: format!("{whose} {line}"), line: Some(line), ..Posed::default() }
    }

    fn pose_card(&self, seat: Seat, deck: Deck) -> Posed {
        let situation = say!(self.language, cards_ask, name = self.name(seat), deck = deck_title(self.language, deck));
        let misplaced = Some(say!(self.language, cards_come_first));
        Posed { key: Answer::DRAW, situation, facts: json!({"deck": deck_key(deck)}), misplaced, ..Posed::default() }
    }

    fn card_choice(&self, deck: Deck) -> Choice {
        let (language, names) = (self.language, self.names());
        let cards = self.state.decks().unkept(self.board, deck).filter_map(|number| {
            let card = self.board.card(deck, number)?;
            let (text, effect) = (names.text(&card.text).to_owned(), board::effect(names, card.effect));
            Some(ListedCard { number, text, effect, made: Move::Business(Answer::Draw(number)) })
        });
        let (shortcuts, open) = (Shortcuts { words: &[Answer::DRAW], keys: &['k'] }, Open::form(Open::CARD));
        let choice = Choice::new(say!(language, cards_find), shortcuts, Command::Open(open)).by_default();
        Choice { cards: cards.collect(), meaning: say!(language, cards_meaning), ..choice }
    }

    fn pose_purchase(&self, seat: Seat, square: Position) -> Posed {
        let (language, title, site) = (self.language, self.board.title(square), self.square(square));
        let (price, takes_house) = (title.price, title.is_city());
        let (rent, house_rent) = (self.rent_of(square, 0, false), self.rent_of(square, 1, false));
        let offer = say!(language, business_ask_buy, site, price, rent, house_rent, takes_house);
        let declining = match title.fine {
            Some(fine) => say!(language, business_declining_costs, fine),
            None if self.board.rules().auctions => say!(language, business_declining_auctions),
            None => say!(language, business_declining_is_free),
        };
        let facts = json!({
            "site": self.board.name(square),
            "price": price.0,
            "rent": title.rent(0, false).0,
            "house_rent": takes_house.then_some(title.rent(1, false).0),
            "fine": title.fine.unwrap_or_default().0,
        });
        let line = self.prospect(seat, square);
        let offer = sentences([Some(offer), line.clone()]);
        let situation = format!("{offer}\n{declining} {}", self.means(seat, price));
        Posed { key: "buy", situation, line, square: Some(square), cost: price, facts, ..Posed::default() }
    }

    /// What an unsold site would do for a player's sets and pairs.
    fn prospect(&self, seat: Seat, site: Position) -> Option<String> {
        let (language, name, title, own) =
            (self.language, self.name(seat), self.board.title(site), self.state.sites(seat));
        let held = Some(own & title.partners).filter(|held| !held.is_empty())?;
        let (is_made, count) = (title.is_boosted_by(own | site.into()), held.len() + 1);
        Some(match self.board.group_of(site) {
            Some(group) if group.is_set_among(own) => {
                say!(language, business_joins_set, name, colour = self.colour(group.colour))
            }
            Some(group) => say!(language, business_nears_set, name, is_made, count, colour = self.colour(group.colour)),
            None if title.is_grouped => {
                let rent = self.rent_of(site, title.tier(0, || own | site.into()), false);
                say!(language, group_joins, name, others = self.names_of(held.iter()), rent)
            }
            None => say!(language, business_makes_pair, name, pair = self.names_of(held.iter())),
        })
    }

    fn pose_building(&self, seat: Seat, city: Position) -> Posed {
        let (title, site, standing) =
            (self.board.title(city), self.square(city), self.state.holdings().buildings(city));
        let (cost, rent) = (title.house_cost, self.state.holdings().rent(self.board, city));
        let (house_rent, is_hotel) = (title.rent(standing + 1, false), title.next(standing) == Building::Hotel);
        let offer = say!(self.language, business_ask_build, site, cost, rent, house_rent, is_hotel);
        let facts = json!({"site": self.board.name(city), "price": cost.0, "rent": rent.0, "house_rent": house_rent.0});
        let situation = format!("{offer}\n{}", self.means(seat, cost));
        Posed { key: "build", situation, square: Some(city), cost, facts, ..Posed::default() }
    }

    fn pose_debt(&self, debt: Debt) -> Posed {
        let (language, name, means) = (self.language, self.name(debt.debtor), self.state.means(debt.debtor));
        let short = self.state.player(debt.debtor).cash.short_of(debt.amount);
        let mut facts = json!({"debt": self.debt_facts(debt)});
        facts["debt"]["short"] = short.0.into();
        let ruin = (means < debt.amount).then(|| say!(language, business_only_a_deal, short = debt.amount - means));
        let situation = sentences([Some(self.owes(debt)), Some(say!(language, business_is_short, name, short)), ruin]);
        let misplaced = Some(say!(language, business_debt_comes_first, mortgages = self.board.rules().mortgages));
        Posed { key: "debt", situation, cost: debt.amount, facts, misplaced, ..Posed::default() }
    }

    fn pose_bid(&self, auction: Auction) -> Posed {
        let (language, site, least) = (self.language, self.square(auction.site), auction.least_bid(self.board));
        let (leader, bid) = auction.lead.unzip();
        let lot = say!(language, auction_ask, site, price = self.board.title(auction.site).price, least);
        let stake = |seat| {
            let (name, is_out) = (self.name(seat), !auction.bidders.contains(seat));
            let bid = bid.filter(|_| leader == Some(seat));
            let text = match bid {
                Some(bid) => say!(language, auction_leads, name, bid),
                None => say!(language, auction_bidder, name, is_out),
            };
            Stake { seat, text, squares: Vec::new(), sum: bid.map(|bid| bid.to_string()), notes: Vec::new(), is_out }
        };
        let line = self.prospect(auction.asked, auction.site);
        Posed {
            key: "bid",
            situation: sentences([Some(lot), line.clone(), Some(self.means(auction.asked, least))]),
            line,
            square: Some(auction.site),
            stakes: self.state.solvent().iter().map(stake).collect(),
            cost: least,
            facts: json!({"auction": {
                "site": self.board.name(auction.site),
                "bid": bid.unwrap_or_default().0,
                "leader": leader,
                "least": least.0,
            }}),
            misplaced: None,
        }
    }

    fn pose_bail(&self, seat: Seat) -> Posed {
        let (name, bail, turns) = (self.name(seat), self.board.rules().bail, self.board.rules().jail_turns);
        let ask = say!(self.language, business_ask_bail, name, bail, turns);
        // With a card in hand, no one is short of the bail.
        let (means, cost) = match self.state.decks().kept_by(seat) {
            0 => (self.means(seat, bail), bail),
            _ => (say!(self.language, jail_has_card, name), Rupees::ZERO),
        };
        Posed {
            key: "jail",
            situation: format!("{ask}\n{means}"),
            cost,
            facts: json!({"bail": bail.0, "turns": turns}),
            ..Posed::default()
        }
    }

    fn pose_trade(&self, Trade { from, offer, debt }: Trade) -> Posed {
        let ask = say!(self.language, offer_ask, from = self.name(from), name = self.name(offer.to));
        Posed {
            key: "trade",
            situation: sentences([Some(ask), debt.map(|debt| self.owes(debt))]),
            stakes: self.stakes(from, offer),
            facts: json!({"trade": self.offer_facts(from, offer)}),
            misplaced: Some(say!(self.language, offer_comes_first)),
            ..Posed::default()
        }
    }

    /// What a button for a legal move says.
    pub fn label(&self, made: Answer) -> String {
        let (language, here) = (self.language, self.state.player(self.state.turn()).position);
        let square = made.site().unwrap_or(here);
        let (site, holdings) = (self.square(square), self.state.holdings());
        let is_hotel = self.board.title(square).next(holdings.buildings(square)) == Building::Hotel;
        match made {
            Answer::Throw => say!(language, throw_label),
            Answer::Buy => say!(language, business_buy, site),
            Answer::Decline => say!(language, business_decline),
            Answer::Build => say!(language, business_build, is_hotel),
            Answer::Skip => say!(language, business_skip),
            Answer::Bid(bid) => say!(language, auction_bid, bid),
            Answer::Pass => say!(language, auction_pass),
            Answer::Pay => say!(language, business_pay),
            Answer::Wait => say!(language, business_wait),
            Answer::UseCard => say!(language, jail_use_card),
            Answer::Draw(_) => say!(language, cards_find),
            Answer::Offer(offer) => {
                say!(
                    language,
                    offer_label,
                    name = self.name(offer.to),
                    give = self.lot(offer.give),
                    take = self.lot(offer.take)
                )
            }
            Answer::Correct(correction) => words::local(language, correction.verb()),
            Answer::Accept => say!(language, offer_accept),
            Answer::Refuse => say!(language, offer_refuse),
            Answer::Bankrupt => say!(language, business_give_up),
            Answer::BuildOn(_) => say!(language, sites_build_on, site, is_hotel),
            Answer::Redeem(_) => say!(language, sites_redeem_site, site),
            Answer::Sell(_) => say!(language, business_sell_site, site),
            Answer::Mortgage(_) => say!(language, sites_mortgage_site, site),
            Answer::SellBuilding(building, _) => {
                say!(language, sites_sell_from, site, is_hotel = building == Building::Hotel)
            }
        }
    }

    /// A move as the reader would type it. No one would want to type an offer, so that is told as on its button.
    pub fn typed(&self, made: Answer) -> String {
        let language = self.language;
        match (made, made.site()) {
            (Answer::Offer(_), _) => self.label(made),
            (_, Some(site)) => {
                say!(language, sites_typed, verb = words::local(language, made.verb()), site = self.square(site))
            }
            (_, None) => words::local(language, &self.session.game().spell(Move::Business(made)).to_string()),
        }
    }

    fn choice(&self, made: Answer) -> Choice {
        let (language, rules) = (self.language, self.board.rules());
        let (title, free) =
            (self.board.title(self.state.player(self.state.turn()).position), say!(language, business_free));
        let declining = if rules.auctions { say!(language, business_to_auction) } else { free.clone() };
        let (consequence, meaning) = match made {
            Answer::Throw => (None, say!(language, business_throw_meaning)),
            Answer::Buy => (Some(title.price.to_string()), say!(language, business_buy_meaning)),
            Answer::Decline => (
                Some(title.fine.map_or(declining, |fine| say!(language, business_fine, fine))),
                say!(language, business_decline_meaning, auctions = rules.auctions),
            ),
            Answer::Build => (Some(title.house_cost.to_string()), say!(language, business_build_meaning)),
            Answer::Skip => (Some(free), say!(language, business_skip_meaning)),
            Answer::Bid(_) => (None, say!(language, auction_bid_meaning)),
            Answer::Pass => (None, say!(language, auction_pass_meaning)),
            Answer::Pay if rules.jail_turns == 0 => {
                let consequence = format!("{}, {}", rules.bail, say!(language, business_miss_turns, turns = 1_u32));
                (Some(consequence), say!(language, jail_pay_and_miss_meaning))
            }
            Answer::Pay => (Some(rules.bail.to_string()), say!(language, business_pay_meaning)),
            Answer::UseCard => (Some(free), say!(language, jail_use_card_meaning)),
            Answer::Wait => (
                Some(say!(language, business_miss_turns, turns = rules.jail_turns)),
                say!(language, business_wait_meaning),
            ),
            Answer::Accept => (None, say!(language, offer_accept_meaning)),
            Answer::Refuse => (None, say!(language, offer_refuse_meaning)),
            _ => (None, say!(language, business_give_up_meaning)),
        };
        let answer = self.session.game().spell(Move::Business(made)).to_string();
        let choice = Choice::new(self.label(made), shortcuts(made), Command::Play(Move::Business(made)));
        let grave = (made == Answer::Bankrupt).then(|| self.ruin_warning());
        // A tick would say that paying is what a held player usually does.
        let role = role(made).filter(|_| made != Answer::Pay || !rules.jail_doubles);
        Choice { role, consequence, grave, meaning, answer, ..choice }
    }

    fn ruin_warning(&self) -> String {
        let name = self.state.asked().map(|(seat, _)| self.name(seat)).unwrap_or_default();
        let may_offer = self.state.may_offer(self.board).is_ok();
        let mut afterwards = self.session.game().clone();
        _ = afterwards.play(Move::Business(Answer::Bankrupt), &[], |_| {});
        let end = afterwards.outcome().map(|_| say!(self.language, business_give_up_ends_game));
        sentences([Some(say!(self.language, business_give_up_warning, name, may_offer)), end])
    }

    /// Bigger steps than the least, and any amount, as far as the cash goes.
    fn other_bids(&self, seat: Seat, auction: &Auction) -> Vec<Choice> {
        let (language, least, most) = (self.language, auction.least_bid(self.board), self.state.player(seat).cash);
        let Title { raise, price, .. } = *self.board.title(auction.site);
        let bigger = BIGGER_BIDS.map(|(raises, keys)| (least + raise * raises, Shortcuts { words: &[], keys }));
        let bigger = bigger.into_iter().filter(|&(bid, _)| bid <= most).map(|(bid, shortcuts)| Choice {
            label: bid.to_string(),
            shortcuts,
            role: None,
            is_minor: true,
            ..self.choice(Answer::Bid(bid))
        });
        let amounts = Amounts {
            question: say!(language, auction_how_much, name = self.name(seat), least, most),
            least: least.0,
            most: most.0,
            step: self.board.rules().smallest_note.value().0,
            usual_limit: (least < price && price <= most).then(|| (price.0, say!(language, table_bid_up_to, price))),
            made: |bid| Move::Business(Answer::Bid(bid)),
        };
        let (shortcuts, command) = (Shortcuts { words: &[], keys: &['a'] }, Command::Open(Open::form(Open::SUM)));
        let any = Choice::new(say!(language, auction_other_bid), shortcuts, command);
        let barred = self.state.check(self.board, Answer::Bid(least)).err().map(|why| self.illegal(why));
        bigger
            .chain([Choice { answer: "bid".to_owned(), amounts: Some(amounts), barred, is_minor: true, ..any }])
            .collect()
    }

    /// The way to an offer, or why there is none.
    fn add_offer(&self, decision: &mut Decision) {
        let (language, allowed) = (self.language, self.state.may_offer(self.board));
        let shortcuts = Shortcuts { words: &["offer", "trade"], keys: &['o'] };
        if ["throw", "debt", "trade"].contains(&decision.question) {
            decision.facts = merged(json!({"may_offer": allowed.is_ok()}), decision.facts.take());
        }
        let has_sites = self.state.solvent().iter().any(|seat| !self.state.sites(seat).is_empty());
        match allowed.map_err(|why| self.illegal(Illegal::Offer(why))) {
            Err(why) => decision.misplaced.push((shortcuts, why)),
            Ok(_) if !has_sites => decision.misplaced.push((shortcuts, say!(language, offer_nothing_to_trade))),
            Ok(_) => {
                let label = say!(language, offer_open, is_answer = decision.question == "trade");
                let choice = Choice::new(label, shortcuts, Command::Compose(String::new()));
                decision.choices.push(Choice {
                    meaning: say!(language, offer_meaning),
                    composes: true,
                    is_minor: true,
                    ..choice
                });
            }
        }
    }

    pub fn took_back(&self, seat: Seat, made: Answer, faces: &[Face]) -> String {
        let (language, name) = (self.language, self.name(seat));
        let site = self.square(made.site().unwrap_or_default());
        match made {
            Answer::Throw => {
                say!(language, undone_throw, name, faces = language.and(faces.iter().map(|face| face.pips())))
            }
            Answer::Bid(bid) => say!(language, auction_undone_bid, name, bid),
            _ => say!(
                language,
                business_undone,
                name,
                site,
                answer = made.verb().replace(' ', "_"),
                has_site = made.site().is_some()
            ),
        }
    }
}
