//! What a throw does before anyone's holdings matter. A board works that out once, for every square and total.

use super::square::group_of;
use crate::engine::Rupees;
use crate::engine::business::{Cards, Deck, Effect, Kind, Position, Reason, Rules, Square};

/// Two fill a cache line, and its place in a table is a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::engine::business) struct Route {
    /// The square that the throw counts out; none if the player must stay on Start.
    pub landing: Option<Position>,
    /// Whether the way there reaches or passes Start.
    pub crosses: bool,
    pub card: Option<Deck>,
    /// How a card or a square takes the token on from there.
    pub onward: Onward,
    /// Whether the card, or the event square, pays a [prize](Self::prize).
    has_prize: bool,
    /// Where the token rests.
    pub to: Position,
    /// The salaries and the prize together.
    pub income: Rupees,
    /// Whether a double that takes this route earns another throw.
    pub rewards_double: bool,
    pub visit: Visit,
}

const _: () = assert!(size_of::<Route>() == 32);

/// Those that count as a crossing are the odd ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::business) enum Onward {
    #[default]
    Straight,
    ViaStart,
    Walking,
    WalkingPastStart,
}

/// What is left to do once the token rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Visit {
    Site,
    Toll(Toll),
    Reckoning(Reckoning),
}

impl Default for Visit {
    fn default() -> Self {
        Self::Toll(Toll::default())
    }
}

/// A payment to the bank. Where nothing is due, the amount is zero and there is no levy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::business) struct Toll {
    pub amount: Rupees,
    pub levy: Option<Levy>,
    /// Whether it also costs the next turn.
    pub detains: bool,
}

/// The reasons that a toll can have. For a sink that counts none of them, telling of a toll then compiles to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Levy {
    Fine(Position),
    Fee(Position),
    Card,
    Bail,
    IncomeTax,
}

impl Levy {
    #[inline(always)]
    pub fn reason(self) -> Reason {
        match self {
            Self::Fine(site) => Reason::Fine(site),
            Self::Fee(square) => Reason::Fee(square),
            Self::Card => Reason::Card,
            Self::Bail => Reason::Bail,
            Self::IncomeTax => Reason::IncomeTax,
        }
    }
}

impl Toll {
    pub fn new(amount: Rupees, levy: Levy) -> Self {
        Self { amount, levy: Some(levy), detains: false }
    }

    /// The plain game's, which also costs a turn.
    pub fn bail(rules: &Rules) -> Self {
        Self::new(rules.bail, Levy::Bail).detaining()
    }

    fn detaining(self) -> Self {
        Self { detains: true, ..self }
    }
}

/// What depends on how the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Reckoning {
    IncomeTax,
    /// Being put in jail, where that is more than a toll.
    Jail,
    JailVisit,
    Pot,
    /// A card of a shuffled deck.
    Draw(Deck),
    /// A site on which a card has multiplied any rent by this.
    DearSite(u8),
    /// The effect of the card with this total or number.
    Card(Deck, u8),
    /// The effect of the event square on which the token rests.
    Event,
}

impl Reckoning {
    /// What an effect's payment to the bank is for, when the token is on `square`.
    pub fn levy(self, square: Position) -> Levy {
        if self == Self::Event { Levy::Fee(square) } else { Levy::Card }
    }
}

impl Route {
    pub fn crossings(&self) -> u32 {
        u32::from(self.crosses) + self.onward as u32 % 2
    }

    pub fn prize(&self, rules: &Rules) -> Option<Rupees> {
        self.has_prize.then(|| self.income - rules.salary * self.crossings())
    }

    /// By how much a card has multiplied the rent where it ends.
    pub fn rent_times(&self) -> u8 {
        if let Visit::Reckoning(Reckoning::DearSite(times)) = self.visit { times } else { 1 }
    }
}

/// Works routes out.
#[derive(Clone, Copy)]
pub(in crate::engine::business) struct Router<'a> {
    pub rules: &'a Rules,
    pub squares: &'a [Square],
    pub cards: &'a Cards,
}

impl Router<'_> {
    pub fn by_throw(self, from: Position, total: u8) -> Route {
        let (landing, crosses) = from.advanced(total, self.squares.len());
        let route = Route { crosses, ..self.standing_on(landing) };
        match self.squares[landing.index()].kind {
            Kind::GoTo(to) => self.arrive(Route { to, ..route }, true),
            Kind::Card(deck) if self.cards[deck].is_shuffled => {
                self.arrive(Route { visit: Visit::Reckoning(Reckoning::Draw(deck)), ..route }, false)
            }
            Kind::Card(deck) => self.obeying(route, deck, total),
            _ => self.arrive(route, false),
        }
    }

    /// For a token on `square`, whose player has drawn the card with this `number`.
    pub fn by_card(self, square: Position, deck: Deck, number: u8) -> Route {
        self.obeying(self.standing_on(square), deck, number)
    }

    /// For a token that is sent to a square.
    pub fn straight_to(self, to: Position) -> Route {
        self.arrive(Route { to, ..Route::default() }, true)
    }

    fn standing_on(self, square: Position) -> Route {
        Route { landing: Some(square), to: square, rewards_double: self.rules.doubles, ..Route::default() }
    }

    fn obeying(self, mut route: Route, deck: Deck, key: u8) -> Route {
        let effect = self.cards[deck].cards[&key].effect;
        route.card = Some(deck);
        self.follow(&mut route, effect, Reckoning::Card(deck, key));
        let mut route = self.arrive(route, !matches!(effect, Effect::Move(_)));
        if let Effect::WalkToNearest { rent_times: times @ 2.., .. } = effect {
            route.visit = Visit::Reckoning(Reckoning::DearSite(times));
        }
        route
    }

    /// `is_sent` is whether the token came by a `go_to`, as a square or a card.
    fn arrive(self, mut route: Route, is_sent: bool) -> Route {
        let (rules, kind, fee) = (self.rules, self.squares[route.to.index()].kind, Levy::Fee(route.to));
        let is_visitor = kind == Kind::Jail && rules.jail_visits && !is_sent;
        match kind {
            Kind::City { .. } | Kind::Service { .. } => route.visit = Visit::Site,
            Kind::Fee { amount } => route.visit = Visit::Toll(Toll::new(amount, fee)),
            Kind::Rest { amount } => route.visit = Visit::Toll(Toll::new(amount, fee).detaining()),
            Kind::Jail if is_visitor => route.visit = Visit::Reckoning(Reckoning::JailVisit),
            Kind::Jail if rules.jail_turns > 0 || self.cards.can_free_from_jail() => {
                route.visit = Visit::Reckoning(Reckoning::Jail)
            }
            Kind::Jail => route.visit = Visit::Toll(Toll::bail(rules)),
            Kind::IncomeTax => route.visit = Visit::Reckoning(Reckoning::IncomeTax),
            Kind::Event(effect) => self.follow(&mut route, effect, Reckoning::Event),
            Kind::Free if rules.pot => route.visit = Visit::Reckoning(Reckoning::Pot),
            Kind::Start | Kind::Free | Kind::Card(_) | Kind::GoTo(_) => {}
        }
        route.rewards_double &= is_visitor || !matches!(kind, Kind::Jail | Kind::Rest { .. });
        route.income += rules.salary * route.crossings();
        route
    }

    /// Takes in the `effect` of a card or an event square.
    fn follow(self, route: &mut Route, effect: Effect, source: Reckoning) {
        let (from, length) = (route.to, self.squares.len());
        let straight = |(to, crosses)| (to, if crosses { Onward::ViaStart } else { Onward::Straight });
        let walking = |to| (to, if to < from { Onward::WalkingPastStart } else { Onward::Walking });
        match effect {
            Effect::Pay(amount) => route.visit = Visit::Toll(Toll::new(amount, source.levy(from))),
            Effect::Receive(amount) => (route.has_prize, route.income) = (true, amount),
            Effect::GoTo { to, via_start } => {
                (route.to, route.onward) = straight((to, via_start || to == Position::START))
            }
            Effect::Move(steps @ 0..) => {
                (route.to, route.onward) = straight(from.advanced(steps.unsigned_abs(), length))
            }
            Effect::Move(steps) => route.to = from.set_back(steps.unsigned_abs(), length),
            Effect::WalkTo(to) => (route.to, route.onward) = walking(to),
            Effect::WalkToNearest { group: first, .. } => {
                let ahead = group_of(self.squares, first).iter().find(|&service| service > from);
                (route.to, route.onward) = walking(ahead.unwrap_or(first));
            }
            Effect::CollectFromEach(_)
            | Effect::PayEach(_)
            | Effect::PayPerSite(_)
            | Effect::PayPerHouse { .. }
            | Effect::JailFree => route.visit = Visit::Reckoning(source),
        }
    }
}
