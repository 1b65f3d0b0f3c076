//! A bot's dealings with other players: which offers it takes, and which it makes.

use std::cell::LazyCell;

use super::appraisal::Appraiser;
use super::planner::{Planner, first_where};
use super::survey::rupees;
use super::weights::Weights;
use super::{Level, Survey};
use crate::engine::business::{Board, Lot, Move, Offer, Phase, Position, Question, Sites, State, Trade};
use crate::engine::{Rupees, Seat};

/// A bot leaves a player alone for this many rounds after they have turned an offer down.
const QUIET_ROUNDS: u32 = 5;
/// `normal` looks at each player's sites once in this many rounds.
const ROUNDS_BETWEEN_LOOKS: usize = 5;
/// The least gain that makes a deal worth the trouble, as a share of the prices of its sites.
const MARGIN: f64 = 0.03;
/// A deal is close, and gets an offer back, if cash of this share of those prices would mend it.
const CLOSE: f64 = 0.5;
/// The percentage of the room between the two sides' limits that an offer leaves to the partner.
const GENEROSITY: u32 = 30;

/// Why a bot refuses an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NeverDeals,
    /// It would not raise the bot's net worth.
    BelowPrice,
    BreaksOwnSet,
    GivesAwaySet,
    NeedsTheCash,
    TooLittle,
}

/// Why a bot of this level would refuse the open offer, if there is one.
pub fn objection(board: &Board, state: &State, level: Level) -> Option<Objection> {
    let Phase::Asking(Question::Trade(Trade { from, offer, .. })) = *state.phase() else { return None };
    let changes_set = |seat, gives: Lot, gets: Lot, is_made| {
        let before = state.sites(seat);
        board.set_changes(before, (before - gives.sites) | gets.sites).any(|(_, made)| made == is_made)
    };
    let survey = Survey::of(board);
    let left = rupees(state.player(offer.to).cash - offer.take.cash);
    let is_drained =
        offer.take.cash > Rupees::ZERO && left < Appraiser::new(&survey, state, &Weights::NORMAL).reserve(offer.to);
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

    /// How far a swap is above the least that this side takes, by the cash that it pays. It has to gain, and by more
    /// than its envy of the other's gain. It never pays for a rival's loss, since such a loss can be staged.
    fn surplus(&self, Swap { partner, give, take }: Swap) -> impl Fn(i64) -> f64 {
        let Appraiser { board, weights, rivals, .. } = self.appraiser;
        let (own, margin) = (self.appraiser.after(self.seat, give, take), MARGIN * prices(board, give | take));
        let theirs = LazyCell::new(move || self.appraiser.after(partner, take, give));
        move |cash| {
            let gain = own.after_paying(cash as f64).value - self.own - margin;
            if gain <= 0.0 {
                return gain;
            }
            gain - (theirs.after_paying(-cash as f64).value - self.theirs).max(0.0) * weights.envy / rivals
        }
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
        let (surplus, cash) = (table.surplus(swap), offer.take.cash.0 as i64 - offer.give.cash.0 as i64);
        let is_ruined = debt.is_some_and(|debt| debt.debtor == self.seat && state.means(self.seat) < debt.amount);
        if is_ruined || surplus(cash) > 0.0 {
            return Move::Accept;
        }
        let mended = |by: Rupees| cash - by.0 as i64;
        let most = Rupees((CLOSE * prices(board, swap.give | swap.take)) as u64);
        let counter = self.may_approach(*from).then(|| first_where(note, most, note, |by| surplus(mended(by)) > 0.0));
        let counter = counter.flatten().map(|by| swap.at(mended(by)));
        counter.filter(|counter| state.check_offer(board, counter).is_ok()).map_or(Move::Refuse, Move::Offer)
    }

    fn may_approach(&self, partner: Seat) -> bool {
        let Appraiser { board, state, .. } = self.appraiser;
        board.rules().trades
            && state.offers_made(self.seat) == 0
            && self.levels[partner.index()] != Some(Level::Miser)
            && state.rounds_since_rebuff(self.seat, partner).is_none_or(|rounds| rounds > QUIET_ROUNDS)
    }

    /// The deal that gains most among those that a partner has reason to accept.
    pub fn propose(&self) -> Option<Offer> {
        let state = self.appraiser.state;
        let rivals = state.solvent().without(self.seat);
        let in_view =
            rivals.iter().nth(state.round() as usize % ROUNDS_BETWEEN_LOOKS).filter(|_| !state.is_throwing_again());
        let partners =
            rivals.iter().filter(|&rival| (self.is_hard() || Some(rival) == in_view) && self.may_approach(rival));
        let offers = partners.filter_map(|partner| self.best_offer_to(partner));
        offers.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, offer)| offer)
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
        let (Appraiser { board, state, survey, .. }, swaps) = (self.appraiser, self.swaps(partner));
        swaps.clone().next()?;
        let own = Table::new(self.appraiser, self.seat, partner);
        let if_gainful = |swap: Swap, cash| {
            state.check_offer(board, &swap.at(cash)).ok()?;
            Some((own.surplus(swap)(cash), swap.at(cash))).filter(|(surplus, _)| *surplus > 0.0)
        };
        if self.goes_by_price(partner) {
            return swaps
                .filter_map(|swap| if_gainful(swap, self.face_value(swap)))
                .max_by(|one, other| one.0.total_cmp(&other.0));
        }
        let theirs = match self.appraiser.weights == &Weights::NORMAL {
            true => Table { seat: partner, own: own.theirs, theirs: own.own, ..own },
            false => Table::new(Appraiser::new(survey, state, &Weights::NORMAL), partner, self.seat),
        };
        let quotes = swaps.filter_map(|swap| self.quote(swap, &own, &theirs));
        let best = quotes.max_by(|one, other| one.room.total_cmp(&other.room))?;
        if_gainful(best.swap, self.price(best, &theirs)?)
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
        let surplus = theirs.surplus(Swap { partner: self.seat, give: swap.take, take: swap.give });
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
