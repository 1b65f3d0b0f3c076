//! A bot's dealings with other players: which offers it takes, and which it makes.

use std::cell::LazyCell;

use super::appraisal::{Appraiser, Notebook};
use super::planner::{Planner, first_where};
use super::survey::rupees;
use super::weights::Weights;
use super::{Level, Survey};
use crate::engine::business::{Board, Lot, Move, Offer, Phase, Position, Question, Sites, State, Trade};
use crate::engine::{Objection, Rupees, Seat, USUAL_SEATS};

/// A bot leaves a player alone for this many rounds after they have turned an offer down.
const QUIET_ROUNDS: u32 = 5;
/// As many bots as a table of four has.
const VOICES: usize = USUAL_SEATS - 1;
/// `normal` looks at each player's sites once in this many rounds, or less often at a large table.
const ROUNDS_BETWEEN_LOOKS: usize = 5;
/// How many of the most promising swaps `hard` tries to find a price for.
const QUOTES_TRIED: usize = 4;
/// The least gain that makes a deal worth the trouble, as a share of the prices of its sites.
const MARGIN: f64 = 0.03;
/// A deal is close, and gets an offer back, if cash of this share of those prices would mend it.
const CLOSE: f64 = 0.5;
/// The percentage of the room between the two sides' limits that an offer leaves to the partner.
const GENEROSITY: u32 = 30;

/// Why a bot of this level would refuse the open offer, if there is one.
pub fn objection(board: &Board, state: &State, level: Level) -> Option<Objection> {
    let Phase::Asking(Question::Trade(Trade { from, offer, .. })) = *state.phase() else { return None };
    let changes_set = |seat, gives: Lot, gets: Lot, is_made| {
        let before = state.sites(seat);
        board.set_changes(before, (before - gives.sites) | gets.sites).any(|(_, made)| made == is_made)
    };
    let survey = Survey::of(board);
    let left = rupees(state.player(offer.to).cash - offer.take.cash);
    let reserve =
        Appraiser::new(&survey, state, Weights::normal(state.seats().len(), board.rules()), &Notebook::default())
            .reserve(offer.to);
    let is_drained = offer.take.cash > Rupees::ZERO && left < reserve;
    Some(match level {
        Level::Miser => Objection::NeverDeals,
        Level::Easy => Objection::BelowPrice,
        _ if changes_set(offer.to, offer.take, offer.give, false) => Objection::BreaksOwnSet,
        _ if changes_set(from, offer.give, offer.take, true) => Objection::GivesAwaySet,
        _ if is_drained => Objection::NeedsTheCash,
        _ => Objection::TooLittle,
    })
}

/// The sites of a deal, as the bot sees it, whose cash is still to be settled.
#[derive(Clone, Copy)]
struct Swap {
    partner: Seat,
    give: Sites,
    take: Sites,
}

impl Swap {
    /// The bot pays `cash`, or is paid if that is negative.
    fn at(self, cash: i64) -> Offer {
        let lot = |sites, cash: i64| Lot { sites, cash: Rupees(cash.max(0).unsigned_abs()) };
        Offer { to: self.partner, give: lot(self.give, cash), take: lot(self.take, -cash) }
    }
}

/// Two players' values before a deal.
#[derive(Clone, Copy)]
struct Table<'a> {
    appraiser: Appraiser<'a>,
    seat: Seat,
    own: f64,
    theirs: f64,
}

impl<'a> Table<'a> {
    fn new(appraiser: Appraiser<'a>, seat: Seat, partner: Seat) -> Self {
        let [own, theirs] = [seat, partner].map(|seat| appraiser.as_it_stands(seat).value);
        Self { appraiser, seat, own, theirs }
    }

    /// How far a swap is above the least that this side takes, by the cash that it pays.
    fn surplus(&self, Swap { partner, give, take }: Swap) -> impl Fn(i64) -> f64 {
        let own = self.appraiser.after(self.seat, give, take);
        let theirs = LazyCell::new(move || self.appraiser.after(partner, take, give));
        move |cash| {
            let gain = own.after_paying(cash as f64).value - self.own;
            self.net(give | take, gain, || theirs.after_paying(-cash as f64).value - self.theirs)
        }
    }

    /// What counts of a `gain` from a deal in these `sites`. It has to be more than this side's envy of the other's
    /// gain. A rival's loss counts for nothing, since it can be staged.
    fn net(&self, sites: Sites, gain: f64, their_gain: impl FnOnce() -> f64) -> f64 {
        let Appraiser { board, weights, rivals, .. } = self.appraiser;
        let gain = gain - MARGIN * prices(board, sites);
        if gain <= 0.0 { gain } else { gain - their_gain().max(0.0) * weights.envy / rivals }
    }
}

fn prices(board: &Board, sites: Sites) -> f64 {
    rupees(sites.iter().map(|site| board.title(site).price).sum())
}

impl Planner<'_> {
    /// Accepts a gain, answers back when a little cash would make it one, and otherwise refuses.
    pub fn answer(&self, Trade { from, offer, debt }: &Trade) -> Move {
        let Appraiser { board, state, .. } = self.appraiser;
        let (table, note) = (Table::new(self.appraiser, self.seat, *from), board.rules().smallest_note.value());
        let swap = Swap { partner: *from, give: offer.take.sites, take: offer.give.sites };
        let (surplus, cash) = (self.surplus(&table, swap), offer.take.cash.0 as i64 - offer.give.cash.0 as i64);
        let is_ruined = debt.is_some_and(|debt| debt.debtor == self.seat && state.means(self.seat) < debt.amount);
        if is_ruined || surplus(cash) > 0.0 {
            return Move::Accept;
        }
        let mended = |by: Rupees| cash - by.0 as i64;
        let most = Rupees((CLOSE * prices(board, swap.give | swap.take)) as u64);
        // A person always hears the price, so that asking again gets the same answer. Bots would haggle on and on.
        let may_answer = self.levels[from.index()].is_none() || self.may_approach(*from);
        let counter = may_answer.then(|| first_where(note, most, note, |by| surplus(mended(by)) > 0.0));
        let counter = counter.flatten().map(|by| swap.at(mended(by)));
        counter.filter(|counter| state.check_offer(board, counter).is_ok()).map_or(Move::Refuse, Move::Offer)
    }

    /// A side's [surplus](Table::surplus), which is none while the sites that it gives would fetch more elsewhere.
    /// `hard` always minds that, and `normal` when it deals with a person.
    fn surplus<'t>(&'t self, table: &'t Table, swap: Swap) -> impl Fn(i64) -> f64 {
        let Table { appraiser, seat, .. } = table;
        let (surplus, own) = (table.surplus(swap), LazyCell::new(move || appraiser.after(*seat, swap.give, swap.take)));
        let if_sold_elsewhere = LazyCell::new(move || {
            let minds = self.levels[seat.index()] == Some(Level::Hard) || self.levels[swap.partner.index()].is_none();
            let price = if minds { self.resale_price(*seat, swap.partner, swap.give) } else { Rupees::ZERO };
            let if_sold = || appraiser.after(*seat, swap.give, Sites::default()).after_paying(-rupees(price)).value;
            if price == Rupees::ZERO { f64::NEG_INFINITY } else { if_sold() }
        });
        move |cash| match surplus(cash) {
            surplus if surplus > 0.0 && own.after_paying(cash as f64).value < *if_sold_elsewhere => 0.0,
            surplus => surplus,
        }
    }

    /// What a `middleman` could sell these sites of the `seller`'s on for at once, together or one by one.
    fn resale_price(&self, seller: Seat, middleman: Seat, sites: Sites) -> Rupees {
        let buyers = self.appraiser.state.solvent().without(seller).without(middleman);
        let best = |sites| buyers.iter().map(|buyer| self.limit(buyer, middleman, sites)).max().unwrap_or_default();
        let one_by_one: Rupees = sites.iter().map(|site| best(site.into())).sum();
        if sites.len() > 1 { one_by_one.max(best(sites)) } else { one_by_one }
    }

    /// A price that a `buyer` would not top for sites, from a `middleman` who has just paid as much for them.
    fn limit(&self, buyer: Seat, middleman: Seat, sites: Sites) -> Rupees {
        let (Appraiser { board, state, .. }, none) = (self.appraiser, Sites::default());
        let (cash, note) = (state.player(buyer).cash, board.rules().smallest_note.value());
        let limit = match self.levels[buyer.index()] {
            Some(Level::Miser) => Some(Rupees::ZERO),
            Some(Level::Easy) => {
                Some(note.short_of(sites.iter().map(|site| state.holdings().worth(board, site)).sum()))
            }
            _ => {
                let table = Table::new(self.appraiser.with(self.weights[buyer.index()]), buyer, middleman);
                let [bought, held] = [buyer, middleman].map(|seat| table.appraiser.after(seat, none, sites));
                first_where(Rupees::ZERO, cash, note, |price| {
                    let gain = bought.after_paying(rupees(price)).value - table.own;
                    table.net(sites, gain, || table.theirs - held.after_paying(rupees(price)).value) <= 0.0
                })
            }
        };
        limit.unwrap_or(cash).min(cash)
    }

    fn may_approach(&self, partner: Seat) -> bool {
        let Appraiser { board, state, .. } = self.appraiser;
        board.rules().trades
            && state.offers_made(self.seat) == 0
            && self.levels[partner.index()] != Some(Level::Miser)
            && state.rounds_since_rebuff(self.seat, partner).is_none_or(|rounds| rounds > QUIET_ROUNDS)
            && (self.levels[partner.index()].is_some() || self.has_the_floor_with(partner))
    }

    /// However many bots there are, a person hears from them as from [`VOICES`]: they share the voices out, take turns
    /// with each, and keep quiet together when it is turned down.
    fn has_the_floor_with(&self, person: Seat) -> bool {
        let state = self.appraiser.state;
        let bots = state.solvent().iter().filter(|seat| self.levels[seat.index()].is_some());
        let voice = bots.clone().take_while(|&bot| bot != self.seat).count() % VOICES;
        let sharers = bots.skip(voice).step_by(VOICES);
        // With more sites between them they have more to offer, so they keep quiet for longer.
        let quiet = QUIET_ROUNDS + sharers.clone().skip(1).count() as u32;
        let is_rebuffed = |bot| state.rounds_since_rebuff(bot, person).is_some_and(|rounds| rounds <= quiet);
        let spell = state.round() as usize / self.rounds_between_looks();
        let speaker = sharers.clone().nth(spell % sharers.clone().count().max(1));
        speaker == Some(self.seat) && !sharers.into_iter().any(is_rebuffed)
    }

    fn rounds_between_looks(&self) -> usize {
        ROUNDS_BETWEEN_LOOKS.max(self.rivals().len())
    }

    /// The deal that gains most among those that a partner has reason to accept.
    pub fn propose(&self) -> Option<Offer> {
        let state = self.appraiser.state;
        let rivals = state.solvent().without(self.seat);
        if self.is_hard() && !self.is_hasty {
            let offers = rivals.iter().filter_map(|partner| self.best_offer_to(partner));
            return offers.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, offer)| offer);
        }
        let in_view = rivals.iter().nth(state.round() as usize % self.rounds_between_looks());
        self.best_offer_to(in_view.filter(|_| !state.is_throwing_again())?).map(|(_, offer)| offer)
    }

    /// The swaps of one site at most each way that are worth a look. `normal` wants what makes or joins a set or a
    /// pair of its own, and gives what does so for the partner. `hard` looks at every bare site.
    fn swaps(&self, partner: Seat) -> impl Iterator<Item = Swap> + Clone + use<> {
        let Appraiser { board, state, .. } = self.appraiser;
        let (holdings, none, goes_by_price) = (state.holdings(), Sites::default(), self.goes_by_price(partner));
        let on_offer = |owner, taker| {
            let bare = state.sites(owner) - holdings.built();
            let loose = if goes_by_price && owner == partner { bare } else { bare - holdings.boosted() };
            let boosts = |&site: &Position| board.title(site).is_boosted_by(state.sites(taker) | site.into());
            if self.is_hard() { bare } else { loose.iter().filter(boosts).collect() }
        };
        let (wanted, spare) = (on_offer(partner, self.seat), on_offer(self.seat, partner));
        let takes = wanted.iter().map(Sites::from).chain((self.is_hard() || goes_by_price).then_some(none));
        let spare = if goes_by_price { state.sites(self.seat) - holdings.built() } else { spare };
        let swaps = takes.flat_map(move |take| {
            spare.iter().map(Sites::from).chain([none]).map(move |give| Swap { partner, give, take })
        });
        swaps.filter(|swap| !(swap.give | swap.take).is_empty())
    }

    fn goes_by_price(&self, partner: Seat) -> bool {
        self.levels[partner.index()] == Some(Level::Easy)
    }

    fn best_offer_to(&self, partner: Seat) -> Option<(f64, Offer)> {
        let (Appraiser { board, state, .. }, swaps) =
            (self.appraiser, self.may_approach(partner).then(|| self.swaps(partner))?);
        swaps.clone().next()?;
        let own = Table::new(self.appraiser, self.seat, partner);
        let if_gainful = |swap: Swap, cash| {
            state.check_offer(board, &swap.at(cash)).ok()?;
            Some((self.surplus(&own, swap)(cash), swap.at(cash))).filter(|(surplus, _)| *surplus > 0.0)
        };
        if self.goes_by_price(partner) {
            return swaps
                .filter_map(|swap| if_gainful(swap, self.face_value(swap)))
                .max_by(|one, other| one.0.total_cmp(&other.0));
        }
        let normal = Weights::normal(state.seats().len(), self.appraiser.board.rules());
        let theirs = match self.appraiser.weights == normal {
            true => Table { seat: partner, own: own.theirs, theirs: own.own, ..own },
            false => Table::new(self.appraiser.with(normal), partner, self.seat),
        };
        let mut quotes: Vec<_> = swaps.filter_map(|swap| self.quote(swap, &own, &theirs)).collect();
        quotes.sort_by(|one, other| other.room.total_cmp(&one.room));
        let mut tried = quotes.into_iter().take(if self.is_hard() { QUOTES_TRIED } else { 1 });
        tried.find_map(|quote| if_gainful(quote.swap, self.price(quote, &theirs)?))
    }

    /// The least cash that raises the partner's net worth.
    fn face_value(&self, swap: Swap) -> i64 {
        let Appraiser { board, state, .. } = self.appraiser;
        let worth =
            |sites: Sites| sites.iter().map(|site| state.holdings().worth(board, site)).sum::<Rupees>().0 as i64;
        worth(swap.take) - worth(swap.give) + board.rules().smallest_note.value().0 as i64
    }

    /// A quick estimate, which takes each side's cash to be worth the same whatever is paid. None if there is no price
    /// that suits both.
    fn quote(&self, swap: Swap, own: &Table, theirs: &Table) -> Option<Quote> {
        let Appraiser { board, state, rivals, .. } = self.appraiser;
        let margin = MARGIN * prices(board, swap.give | swap.take);
        let mine = own.appraiser.after(self.seat, swap.give, swap.take).after_paying(0.0);
        let partners = theirs.appraiser.after(swap.partner, swap.take, swap.give).after_paying(0.0);
        let (my_gain, their_gain) = (mine.value - own.own, partners.value - theirs.own);
        let [my_envy, their_envy] = [own, theirs].map(|side| side.appraiser.weights.envy / rivals);
        let least = (margin + their_envy * my_gain - their_gain) / (partners.marginal + their_envy * mine.marginal);
        let most = (my_gain - margin - my_envy * their_gain) / (mine.marginal + my_envy * partners.marginal);
        let least = least.max(-rupees(state.player(swap.partner).cash));
        (least < most.min(rupees(state.player(self.seat).cash))).then_some(Quote { swap, least, room: most - least })
    }

    /// Enough cash to satisfy a partner who thinks like `normal`, and a share of the gain besides. People get that
    /// share from `hard` too, since they do not think quite like that.
    fn price(&self, Quote { swap, least, room }: Quote, theirs: &Table) -> Option<i64> {
        let Appraiser { board, state, .. } = self.appraiser;
        let note = board.rules().smallest_note;
        // Prices are counted up from the partner's paying all that they have.
        let floor = state.player(swap.partner).cash;
        let cash = |price: Rupees| price.0 as i64 - floor.0 as i64;
        let on_scale = |cash: f64| Rupees((cash + rupees(floor)).max(0.0) as u64).rounded_down(note);
        let ceiling = on_scale(least + room).min(floor + state.player(self.seat).cash);
        let surplus = self.surplus(theirs, Swap { partner: self.seat, give: swap.take, take: swap.give });
        let satisfies = |price| surplus(-cash(price)) > 0.0;
        let lowest = first_where(on_scale(least - room), ceiling, note.value(), satisfies)?;
        let is_sharp = self.is_hard() && self.levels[swap.partner.index()].is_some();
        let share = if is_sharp { Rupees::ZERO } else { (ceiling - lowest).percent(GENEROSITY, note) };
        Some(cash(lowest + share))
    }
}

/// What the bot would have to pay in a swap, and how much more it could.
struct Quote {
    swap: Swap,
    least: f64,
    room: f64,
}
