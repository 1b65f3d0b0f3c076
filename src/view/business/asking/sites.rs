//! A player's own sites: how each stands, and what can be done with it now.

use crate::engine::business::keys::colour_key;
use crate::engine::business::{
    BuildWhen, Building, Colour, Group, Illegal, Move as Answer, NoHouse, Position, Question, Sites,
};
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::view::business::{View, board};
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts};
use crate::view::conversation::site_list::{SiteGroup, SiteList, SiteMove, SiteRow, Verb};
use crate::view::typing::words;
use crate::view::wording::language::say;

const SALE: Shortcuts = Shortcuts { words: &["sell", "mortgage"], keys: &['s'] };
const MY_SITES: Shortcuts = Shortcuts { words: &["sites"], keys: &['m', 's'] };
const RAISING: Shortcuts = Shortcuts { words: &["sites", "sell", "mortgage"], keys: MY_SITES.keys };

impl View<'_> {
    /// Whether a sale is all that there is to do with a site, and colours mean nothing.
    fn only_sells(&self) -> bool {
        let rules = self.board.rules();
        !rules.mortgages && rules.build_when == BuildWhen::Landing && rules.set_size == 0
    }

    /// Adds the list of the player's sites, or why there is none. `cost` is what they may be raising cash for.
    pub fn add_sites(&self, decision: &mut Decision, seat: Seat, cost: Rupees, usual: Option<Answer>) {
        let (language, is_brief) = (self.language, self.only_sells());
        let list = self.site_list(seat, cost, usual);
        let unusable = ["build", "redeem"].map(|word| list.verb(word).is_none() || list.groups.is_empty());
        let why_not = |word| match self.is_before_throw() {
            true => say!(language, sites_none),
            false => say!(language, sites_only_before_throw, word = words::local(language, word)),
        };
        if unusable[0] && self.board.rules().build_when == BuildWhen::Turn {
            decision.misplaced.push((Shortcuts { words: &["build"], keys: &[] }, why_not("build")));
        }
        if unusable[1] && self.board.rules().mortgages {
            decision.misplaced.push((Shortcuts { words: &["redeem"], keys: &[] }, why_not("redeem")));
        }
        if !self.board.rules().mortgages {
            let shortcuts = Shortcuts { words: &["sell house", "sell hotel"], keys: &[] };
            decision.misplaced.push((shortcuts, say!(language, business_no_building_sales)));
        }
        if list.groups.is_empty() || decision.question == "trade" {
            let mut own = self.state.sites(seat).iter().filter_map(|site| self.state.raising_move(self.board, site));
            let why = match own.find_map(|sale| self.state.check(self.board, sale).err()) {
                Some(Illegal::NotNow) => say!(language, offer_comes_first),
                Some(why) => self.illegal(why),
                None if is_brief => say!(language, business_nothing_to_sell),
                None => say!(language, sites_none),
            };
            return decision.misplaced.push((if is_brief { SALE } else { RAISING }, why));
        }
        let (label, meaning, shortcuts) = match is_brief {
            true => (say!(language, business_sell), say!(language, business_sell_meaning), SALE),
            false => (list.title.clone(), say!(language, sites_meaning), MY_SITES),
        };
        let can_build = list.legal_moves().any(|site| matches!(site.made, Move::Business(Answer::BuildOn(_))));
        let consequence = can_build.then(|| say!(language, sites_can_build));
        let choice = Choice::new(label, shortcuts, Command::list_sites(shortcuts.words[0]));
        decision.choices.push(Choice { meaning, consequence, sites: Some(list), ..choice });
    }

    fn is_before_throw(&self) -> bool {
        matches!(self.state.asked(), Some((_, Question::Throw)))
    }

    fn site_list(&self, seat: Seat, cost: Rupees, usual: Option<Answer>) -> SiteList {
        let (language, name, cash, rules) =
            (self.language, self.name(seat), self.state.player(seat).cash, self.board.rules());
        let (short, is_brief) = (cash.short_of(cost), self.only_sells());
        let can_sell = |&site: &Position| self.state.check(self.board, Answer::Sell(site)).is_ok();
        let listed: Sites = self.state.sites(seat).iter().filter(|site| !is_brief || can_sell(site)).collect();
        let groups = self.grouped(listed).into_iter().map(|(group, sites)| SiteGroup {
            heading: (!self.board.groups().is_empty()).then(|| self.group_heading(seat, group)),
            sites: sites.iter().map(|site| self.row(site, short, usual)).collect(),
        });
        let is_short = short > Rupees::ZERO;
        let (title, situation, figures, cue) = if is_brief {
            (
                say!(language, business_sale_title),
                say!(language, business_sale_which, name, cash, is_short, short),
                [say!(language, business_column_raises), say!(language, business_column_outcome, is_short)],
                say!(
                    language,
                    business_sale_cue,
                    sell = words::bilingual(language, SALE.words[0]),
                    mortgage = words::local(language, SALE.words[1])
                ),
            )
        } else {
            (
                say!(language, sites_title),
                say!(language, sites_situation, name, cash, is_short, short),
                [say!(language, sites_column_state), say!(language, square_rent)],
                words::bilingual(language, MY_SITES.words[0]),
            )
        };
        let ([first, second], others) = (figures, (self.board.all_sites() - listed).iter());
        SiteList {
            title,
            situation,
            warning: (!rules.mortgages).then(|| say!(language, business_sale_is_final)),
            columns: [say!(language, business_column_site), first, second],
            groups: groups.collect(),
            is_brief,
            is_open: matches!(self.state.asked(), Some((_, Question::Debt(_)))),
            cue,
            verbs: self.verbs(),
            others: others.map(|site| (site.index() as u32, self.spellings(site))).collect(),
        }
    }

    /// Those of each colour that makes sets, and then the rest.
    pub fn grouped(&self, sites: Sites) -> Vec<(Option<&Group>, Sites)> {
        let coloured = self.board.groups().iter().map(|group| (Some(group), sites & group.cities));
        let rest = self.board.groups().iter().fold(sites, |rest, group| rest - group.cities);
        coloured.chain([(None, rest)]).filter(|(_, sites)| !sites.is_empty()).collect()
    }

    pub fn colour(&self, colour: Colour) -> String {
        say!(self.language, colour_name, colour = colour_key(colour))
    }

    fn group_heading(&self, seat: Seat, group: Option<&Group>) -> String {
        let Some(&Group { colour, cities, needed }) = group else { return say!(self.language, sites_others) };
        let (held, colour) =
            ((self.state.sites(seat) & cities).len(), say!(self.language, colour_title, colour = colour_key(colour)));
        let unsold = cities.iter().filter(|&city| self.state.holdings().owner(city).is_none()).count();
        match needed.saturating_sub(held) {
            0 => say!(self.language, sites_set, colour),
            missing => say!(self.language, sites_towards_set, colour, missing, unsold),
        }
    }

    /// The first of them is what a site alone is taken for, when it has no move.
    fn verbs(&self) -> Vec<Verb> {
        let (language, rules, is_early) = (self.language, self.board.rules(), self.is_before_throw());
        let verb = |on: &dyn Fn(Position) -> Answer, meaning| Verb {
            words: on(Position::START).verb(),
            meaning,
            moves: self.board.positions().map(|site| Move::Business(on(site))).collect(),
        };
        let mut verbs = if rules.mortgages {
            vec![
                verb(&Answer::Mortgage, Some(say!(language, sites_mortgage_meaning))),
                verb(&Answer::Sell, Some(say!(language, sites_sell_meaning))),
                verb(&|city| Answer::SellBuilding(Building::House, city), None),
                verb(&|city| Answer::SellBuilding(Building::Hotel, city), None),
            ]
        } else {
            let sale = verb(&Answer::Sell, Some(say!(language, business_sell_meaning)));
            vec![sale.clone(), Verb { words: SALE.words[1], ..sale }]
        };
        let builds = is_early && rules.build_when == BuildWhen::Turn;
        verbs.extend(builds.then(|| verb(&Answer::BuildOn, Some(say!(language, sites_build_meaning)))));
        verbs.extend(
            (is_early && rules.mortgages).then(|| verb(&Answer::Redeem, Some(say!(language, sites_redeem_meaning)))),
        );
        verbs
    }

    fn row(&self, site: Position, short: Rupees, usual: Option<Answer>) -> SiteRow {
        let (language, holdings, title) = (self.language, self.state.holdings(), self.board.title(site));
        let possible =
            [Some(Answer::BuildOn(site)), Some(Answer::Redeem(site)), self.state.raising_move(self.board, site)];
        let moves = possible.into_iter().flatten().filter_map(|made| match self.state.check(self.board, made) {
            Err(Illegal::NotNow | Illegal::NotMortgaged(_)) => None,
            Err(Illegal::CannotBuild(_, NoHouse::Service | NoHouse::Full | NoHouse::Mortgaged)) => None,
            checked => Some(SiteMove {
                barred: checked.err().map(|why| self.illegal(why)),
                is_default: usual == Some(made),
                ..self.site_move(made, site, short)
            }),
        });
        let (state, is_mortgaged) = (self.development(site), holdings.mortgaged().contains(site));
        let rent = self.rent_of(site, holdings.tier(self.board, site), holdings.boosted().contains(site));
        let figures = match (self.only_sells(), title.raises.short_of(short)) {
            (false, _) => [state.clone().unwrap_or_default(), if is_mortgaged { "–".to_owned() } else { rent.clone() }],
            _ if short == Rupees::ZERO => {
                let cash = holdings.owner(site).map(|seat| self.state.player(seat).cash).unwrap_or_default();
                [title.raises, cash + title.raises].map(|amount| amount.to_string())
            }
            (true, Rupees::ZERO) => [title.raises.to_string(), say!(language, business_sale_covers)],
            (true, still) => [title.raises, still].map(|amount| amount.to_string()),
        };
        let status = match state {
            Some(state) if is_mortgaged => state,
            Some(state) => say!(language, sites_built_status, state, rent),
            None => say!(language, sites_bare_status, rent),
        };
        SiteRow {
            square: site.index() as u32,
            name: self.square(site).to_owned(),
            spellings: self.spellings(site),
            status,
            figures,
            moves: moves.collect(),
        }
    }

    /// "2 houses", "mortgaged"; none for a site that is bare and free.
    pub fn development(&self, site: Position) -> Option<String> {
        let (language, holdings) = (self.language, self.state.holdings());
        match holdings.top(self.board, site) {
            Some(Building::Hotel) => Some(say!(language, sites_hotel)),
            Some(Building::House) => Some(say!(language, sites_houses, houses = holdings.buildings(site))),
            None => holdings.mortgaged().contains(site).then(|| say!(language, sites_mortgaged)),
        }
    }

    pub fn rent_of(&self, site: Position, tier: u8, is_boosted: bool) -> String {
        board::rent(self.language, self.board.title(site), tier, is_boosted)
    }

    fn site_move(&self, made: Answer, site: Position, short: Rupees) -> SiteMove {
        let (language, holdings, title) = (self.language, self.state.holdings(), self.board.title(site));
        let (standing, is_boosted) = (holdings.buildings(site), holdings.boosted().contains(site));
        let costs = |cost: Rupees, buildings| {
            say!(language, sites_costs, cost, rent = self.rent_of(site, buildings, is_boosted))
        };
        let covers = |amount| short > Rupees::ZERO && amount >= short;
        let (brief, key, consequence) = match made {
            Answer::BuildOn(_) => {
                let is_hotel = title.next(standing) == Building::Hotel;
                (say!(language, sites_build, is_hotel), 'b', costs(title.house_cost, standing + 1))
            }
            Answer::Redeem(_) => {
                (say!(language, sites_redeem), 'e', costs(title.redemption, holdings.tier(self.board, site)))
            }
            Answer::Mortgage(_) => {
                let raised = say!(language, sites_pledges, amount = title.raises, covers = covers(title.raises));
                (say!(language, sites_mortgage), 'm', raised)
            }
            Answer::SellBuilding(building, _) => {
                let (amount, rent) = (title.refund, self.rent_of(site, standing - 1, is_boosted));
                let raised = say!(language, sites_refunds, amount, rent, covers = covers(amount));
                (say!(language, sites_sell, is_hotel = building == Building::Hotel), 's', raised)
            }
            _ => {
                let raised = say!(language, business_sale_raises, amount = title.raises, buildings = standing);
                (say!(language, business_sell), 's', raised)
            }
        };
        let sign = self.sign_of(made);
        let (label, typed, made) = (self.label(made), self.typed(made), Move::Business(made));
        let answer = self.session.game().spell(made).to_string();
        SiteMove { label, brief, sign, consequence, barred: None, is_default: false, answer, typed, key, made }
    }
}
