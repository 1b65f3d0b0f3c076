//! What Business asks, and what each answer would do.

use serde_json::{Value, json};

use super::View;
use crate::engine::business::{self, Illegal, Position, Question};
use crate::engine::game::Move;
use crate::engine::{Face, Rupees, Seat};
use crate::view::decision::{Choice, Command, Decision, Shortcuts, SiteChoice, SiteList};
use crate::view::language::say;
use crate::view::text::sentences;

const SALE: Shortcuts = Shortcuts { words: &["sell", "mortgage"], keys: &['s'] };

fn shortcuts(made: business::Move) -> Shortcuts {
    match made {
        business::Move::Throw => Shortcuts { words: &["throw", "roll"], keys: &['t', ' '] },
        business::Move::Buy => Shortcuts { words: &["buy", "yes"], keys: &['b', 'y'] },
        business::Move::Decline => Shortcuts { words: &["decline", "no"], keys: &['d', 'n'] },
        business::Move::Build => Shortcuts { words: &["build", "yes"], keys: &['b', 'y'] },
        business::Move::Skip => Shortcuts { words: &["skip", "no"], keys: &['k', 'n'] },
        business::Move::Sell(_) => SALE,
    }
}

/// What differs from one question to the next.
struct Posed {
    key: &'static str,
    situation: String,
    square: Option<Position>,
    /// The cash that it takes to say yes, or to pay.
    cost: Rupees,
    facts: Value,
    /// Why another question's move is no answer.
    misplaced: String,
}

impl View<'_> {
    pub fn decision(&self) -> Option<Decision> {
        let (seat, question) = self.state.asked()?;
        let Posed { key, situation, square, cost, facts, misplaced: why } = self.pose(seat, question);
        let usual = self.session.game().business().and_then(business::Game::default_move);
        let (mut choices, mut misplaced) = (Vec::new(), Vec::new());
        for &made in business::Move::PLAIN {
            match self.state.check(self.board, made) {
                Err(Illegal::NotNow) => misplaced.push((shortcuts(made), why.clone())),
                checked => choices.push(Choice {
                    barred: checked.err().map(|why| self.illegal(why)),
                    is_default: usual == Some(made),
                    ..self.choice(seat, made)
                }),
            }
        }
        let mut sale = self.choice(seat, business::Move::Sell(Position::START));
        let list = sale.sites.insert(self.sale_list(seat, cost, usual, choices.is_empty()));
        if list.sites.is_empty() {
            let mut own = self.state.player(seat).sites.iter().map(business::Move::Sell);
            let why = own.find_map(|sale| self.state.check(self.board, sale).err());
            let why = why.map_or_else(|| say!(self.language, business_nothing_to_sell), |why| self.illegal(why));
            misplaced.push((SALE, why));
        } else {
            choices.push(sale);
        }
        let (square, is_weighty) = (square.map(|square| square.index() as u32), question != Question::Throw);
        Some(Decision { seat: Some(seat), situation, square, choices, is_weighty, question: key, facts, misplaced })
    }

    fn pose(&self, seat: Seat, question: Question) -> Posed {
        let (language, name, rules) = (self.language, self.name(seat), self.board.rules());
        let (player, misplaced) = (self.state.player(seat), say!(language, business_not_this_question));
        let (cash, here) = (player.cash, self.board.title(player.position));
        let (site, rent, house_rent) = (self.board.name(player.position), here.rent, here.house_rent);
        let means = |cost| match cash.short_of(cost) {
            Rupees::ZERO => say!(language, business_has, name, cash),
            short => say!(language, business_has_too_little, name, cash, short),
        };
        match question {
            Question::Throw => Posed {
                key: "throw",
                situation: if player.started || rules.all_start_at_once() {
                    say!(language, business_ask_throw, name, square = site, cash)
                } else {
                    say!(language, business_ask_first_throw, name, total = rules.entry_throw)
                },
                square: None,
                cost: Rupees::ZERO,
                facts: Value::Null,
                misplaced: say!(language, business_nothing_on_offer),
            },
            Question::Buy(square) => {
                let (price, takes_house) = (here.price, here.takes_house);
                let offer = say!(language, business_ask_buy, site, price, rent, house_rent, takes_house);
                let declining = match here.fine {
                    Some(fine) => say!(language, business_declining_costs, fine),
                    None => say!(language, business_declining_is_free),
                };
                let (fine, house_rent) = (here.fine.unwrap_or_default().0, takes_house.then_some(house_rent.0));
                let facts =
                    json!({"site": site, "price": price.0, "rent": rent.0, "house_rent": house_rent, "fine": fine});
                let situation = format!("{offer}\n{declining} {}", means(price));
                Posed { key: "buy", situation, square: Some(square), cost: price, facts, misplaced }
            }
            Question::Build(square) => {
                let cost = rules.house_cost;
                let offer = say!(language, business_ask_build, site, cost, rent, house_rent);
                let facts = json!({"site": site, "price": cost.0, "rent": rent.0, "house_rent": house_rent.0});
                let situation = format!("{offer}\n{}", means(cost));
                Posed { key: "build", situation, square: Some(square), cost, facts, misplaced }
            }
            Question::Debt(debt) => {
                let short = cash.short_of(debt.amount);
                let mut facts = json!({"debt": self.debt_facts(debt)});
                facts["debt"]["short"] = short.0.into();
                let situation =
                    sentences([Some(self.owes(debt)), Some(say!(language, business_is_short, name, short))]);
                let misplaced = say!(language, business_debt_comes_first);
                Posed { key: "debt", situation, square: None, cost: debt.amount, facts, misplaced }
            }
        }
    }

    fn choice(&self, seat: Seat, made: business::Move) -> Choice {
        let (language, here) = (self.language, self.state.player(seat).position);
        let (site, title, free) = (self.board.name(here), self.board.title(here), || say!(language, business_free));
        let (label, consequence, meaning) = match made {
            business::Move::Throw => (say!(language, throw_label), None, say!(language, business_throw_meaning)),
            business::Move::Buy => (
                say!(language, business_buy, site),
                Some(title.price.to_string()),
                say!(language, business_buy_meaning),
            ),
            business::Move::Decline => (
                say!(language, business_decline),
                Some(title.fine.map_or_else(free, |fine| say!(language, business_fine, fine))),
                say!(language, business_decline_meaning),
            ),
            business::Move::Build => (
                say!(language, business_build),
                Some(self.board.rules().house_cost.to_string()),
                say!(language, business_build_meaning),
            ),
            business::Move::Skip => {
                (say!(language, business_skip), Some(free()), say!(language, business_skip_meaning))
            }
            business::Move::Sell(_) => (say!(language, business_sell), None, say!(language, business_sell_meaning)),
        };
        let command = match made.spelling() {
            (verb, Some(_)) => Command::ListSites(verb),
            (_, None) => Command::Play(Move::Business(made)),
        };
        Choice { consequence, meaning, ..Choice::new(label, shortcuts(made), command) }
    }

    fn sale_list(&self, seat: Seat, cost: Rupees, usual: Option<business::Move>, is_open: bool) -> SiteList {
        let (language, name, cash) = (self.language, self.name(seat), self.state.player(seat).cash);
        let short = Some(cash.short_of(cost)).filter(|&short| short > Rupees::ZERO);
        let (mut sites, mut others) = (Vec::new(), Vec::new());
        for square in self.board.sites() {
            let (sale, site) = (business::Move::Sell(square), self.board.name(square));
            let (made, amount) = (Move::Business(sale), self.board.title(square).sale_value);
            if self.state.check(self.board, sale).is_err() {
                others.push((site.to_owned(), made));
                continue;
            }
            sites.push(SiteChoice {
                square: square.index() as u32,
                name: site.to_owned(),
                label: say!(language, business_sell_site, site),
                consequence: say!(language, business_sale_raises, amount, house = self.state.has_house(square)),
                amount: amount.to_string(),
                outcome: match short.map(|short| amount.short_of(short)) {
                    None => (cash + amount).to_string(),
                    Some(Rupees::ZERO) => say!(language, business_sale_covers),
                    Some(still) => still.to_string(),
                },
                is_default: usual == Some(sale),
                answer: self.session.game().spell(made).to_string(),
                made,
            });
        }
        let (situation, outcome) = match short {
            Some(short) => {
                (say!(language, business_sale_short, name, cash, short), say!(language, business_still_short))
            }
            None => (say!(language, business_sale_which, name, cash), say!(language, business_cash_then)),
        };
        SiteList {
            title: say!(language, business_sale_title),
            situation,
            warning: say!(language, business_sale_is_final),
            columns: [say!(language, business_column_site), say!(language, business_column_raises), outcome],
            sites,
            is_open,
            cue: say!(language, business_sale_cue, sell = SALE.words[0], mortgage = SALE.words[1]),
            others,
        }
    }

    pub fn illegal(&self, why: Illegal) -> String {
        let language = self.language;
        match why {
            Illegal::GameOver => say!(language, game_is_over),
            Illegal::NotNow => say!(language, move_not_now),
            Illegal::ShortOfCash { by } => say!(language, business_short_of_cash, short = by),
            Illegal::UnderOffer(city) => say!(language, business_under_offer, site = self.board.name(city)),
            Illegal::NotOwned(site) => {
                let own: Vec<_> = self.state.moves(self.board).filter_map(|made| made.spelling().1).collect();
                let sites = language.or(own.iter().map(|&site| self.board.name(site)));
                let not_owned = say!(language, business_not_owned, site = self.board.name(site));
                sentences([Some(not_owned), own.first().map(|_| say!(language, business_can_sell, sites))])
            }
        }
    }

    pub fn took_back(&self, seat: Seat, made: business::Move, faces: &[Face]) -> String {
        let (language, name) = (self.language, self.name(seat));
        match made {
            business::Move::Throw => {
                say!(language, undone_throw, name, faces = language.and(faces.iter().map(|face| face.pips())))
            }
            business::Move::Buy => say!(language, business_undone_buy, name),
            business::Move::Decline => say!(language, business_undone_decline, name),
            business::Move::Build => say!(language, business_undone_build, name),
            business::Move::Skip => say!(language, business_undone_skip, name),
            business::Move::Sell(site) => say!(language, business_undone_sale, name, site = self.board.name(site)),
        }
    }
}
