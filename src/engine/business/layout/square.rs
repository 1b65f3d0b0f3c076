//! The squares and cards of which a board is made.

use crate::engine::business::{Position, Sites};
use crate::engine::{Note, Rupees};

/// The most houses on one city.
pub const MAX_HOUSES: usize = 4;
/// The most squares that a card moves a token by.
pub const MAX_STEPS: u8 = 11;
/// The most rents that a service has for more of its group.
pub const MAX_GROUP_RENTS: usize = 7;
/// The most by which a card multiplies a rent.
pub const MAX_RENT_TIMES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Pink,
    Brown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    City {
        price: Rupees,
        colour: Option<Colour>,
    },
    Service {
        price: Rupees,
    },
    Fee {
        amount: Rupees,
    },
    /// A fee that also costs the next turn.
    Rest {
        amount: Rupees,
    },
    Jail,
    IncomeTax,
    Card(Deck),
    GoTo(Position),
    /// Its effect moves no token.
    Event(Effect),
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub name: String,
    pub kind: Kind,
    /// Blank unless this is a site.
    pub deed: Deed,
}

/// What an edition prints on a site's title card. The house rules fill in what it leaves out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deed {
    pub rent: Option<Rupees>,
    pub house_rents: Vec<Rupees>,
    pub hotel_rent: Option<Rupees>,
    pub house_cost: Option<Rupees>,
    pub mortgage: Option<Rupees>,
    /// Another service, and the rent while one player owns both.
    pub pair: Option<(Position, Rupees)>,
    pub group: Option<ServiceGroup>,
    pub times_dice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServiceGroup {
    /// All its services spell it alike.
    pub name: String,
    /// With two of the group, with three, and so on. The last serves for any more.
    pub rents: Vec<Rupees>,
}

impl Deed {
    pub fn group_name(&self) -> Option<&str> {
        self.group.as_ref().map(|group| group.name.as_str())
    }

    pub fn group_rents(&self) -> &[Rupees] {
        self.group.as_ref().map_or(&[], |group| &group.rents)
    }
}

/// The services in the same group as `service`, itself among them; none if it is in no group.
pub(in crate::engine::business) fn group_of(squares: &[Square], service: Position) -> Sites {
    let name = squares[service.index()].deed.group_name();
    let members = Position::all().zip(squares).filter(|(_, other)| name.is_some() && other.deed.group_name() == name);
    members.map(|(position, _)| position).collect()
}

impl Square {
    /// Every amount that the notes must be able to pay.
    pub(in crate::engine::business) fn amounts(&self) -> impl Iterator<Item = Rupees> {
        let own = match self.kind {
            Kind::City { price, .. } | Kind::Service { price } => Some(price),
            Kind::Fee { amount } | Kind::Rest { amount } => Some(amount),
            Kind::Event(effect) => effect.amount(),
            Kind::Start | Kind::Jail | Kind::IncomeTax | Kind::Card(_) | Kind::GoTo(_) | Kind::Free => None,
        };
        let Deed { rent, ref house_rents, hotel_rent, house_cost, mortgage, pair, .. } = self.deed;
        let optional = [own, rent, hotel_rent, house_cost, mortgage, pair.map(|(_, rent)| rent)];
        optional.into_iter().flatten().chain(house_rents.iter().chain(self.deed.group_rents()).copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deck {
    Chance,
    Chest,
}

impl Deck {
    pub const ALL: [Self; 2] = [Self::Chance, Self::Chest];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Pay(Rupees),
    Receive(Rupees),
    CollectFromEach(Rupees),
    PayEach(Rupees),
    PayPerSite(Charge),
    /// Without `per_hotel`, a hotel counts as one house.
    PayPerHouse {
        charge: Charge,
        per_hotel: Option<Rupees>,
    },
    GoTo {
        to: Position,
        via_start: bool,
    },
    /// So many squares on, or back if negative.
    Move(i8),
    /// On round the ring to a square, so that passing Start is a crossing.
    WalkTo(Position),
    /// The same to the next service of a group, which is known by its first.
    WalkToNearest {
        group: Position,
        rent_times: u8,
    },
    /// The card is kept, to be used in place of the bail.
    JailFree,
}

impl Effect {
    /// The amount that the notes must be able to pay.
    pub(in crate::engine::business) fn amount(self) -> Option<Rupees> {
        match self {
            Self::Pay(amount) | Self::Receive(amount) | Self::CollectFromEach(amount) | Self::PayEach(amount) => {
                Some(amount)
            }
            Self::PayPerSite(charge) | Self::PayPerHouse { charge, .. } => charge.at_most,
            Self::GoTo { .. } | Self::Move(_) | Self::WalkTo(_) | Self::WalkToNearest { .. } | Self::JailFree => None,
        }
    }
}

/// So much for each of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub each: Rupees,
    pub at_most: Option<Rupees>,
}

impl Charge {
    /// What is paid when the items come to `sum`.
    pub fn due(self, sum: Rupees, smallest: Note) -> Rupees {
        let rounded = sum.rounded_down(smallest);
        self.at_most.map_or(rounded, |cap| rounded.min(cap))
    }
}
