//! The board, and how things stand on it, as data.

pub mod report;
pub mod sheet;
pub mod story;
pub mod tip;

use serde::Serialize;

use crate::engine::Seat;
use crate::view::wording::text::{Fact, HOTEL, HOUSE, MORTGAGED, SET};

/// What stays the same through a game. Drawing it is the one thing that a front end does differently for each game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Board {
    Ring {
        squares: Vec<Square>,
        /// What the marks of sets, hotels and mortgages mean, on a board that can have any.
        #[serde(skip)]
        legend: Option<String>,
    },
    Track(Track),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Square {
    pub name: String,
    /// As editions spell it, like `colour`.
    pub kind: &'static str,
    pub colour: Option<&'static str>,
    /// The edition's own name for a site, whatever the language, by which a front end may know a picture of it.
    pub emblem: Option<String>,
    /// Some for a site.
    pub price: Option<String>,
    /// What could stand below the name while no one owns it, the fullest first.
    pub signs: Vec<String>,
    /// What it is or does, in a few words.
    pub blurb: String,
    /// The figures on its title card.
    pub facts: Vec<Fact>,
    /// The same in five rows at most.
    #[serde(skip)]
    pub brief_facts: Vec<Fact>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Track {
    pub goal: u32,
    /// From and to, by where they begin.
    pub jumps: Vec<(u32, u32)>,
    /// Only then is a jump back called a snake.
    #[serde(skip)]
    pub has_ladders: bool,
    pub start_label: String,
    pub goal_label: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table {
    /// "Round 3 of 30".
    pub round: String,
    pub players: Vec<PlayerStatus>,
    /// By square, and none for one that is no site. A track has none at all.
    pub sites: Vec<Option<SiteStatus>>,
    /// What waits on the free squares, in a game with a pot.
    pub pot: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerStatus {
    pub name: String,
    pub position: u32,
    /// The figure to keep in view: cash, or the position.
    pub score: String,
    pub worth: Option<String>,
    /// How they stand in what decides the game, in percent of whoever stands best.
    pub share: u8,
    /// Whether no one else stands as well.
    pub is_leading: bool,
    pub is_jailed: bool,
    /// The cards that they keep against jail.
    pub jail_cards: u32,
    /// The squares on which the rent would take much of their cash.
    pub dangers: Vec<u32>,
    /// What keeps them from playing.
    pub hindrance: Option<String>,
    /// The same in as few letters as can be, if it is worth even those.
    pub brief_hindrance: Option<String>,
    pub is_out: bool,
    /// Their sites or their throws, counted.
    pub summary: String,
    /// Where they are and how they stand, in a sentence.
    pub whereabouts: String,
    pub wallet: Option<Wallet>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wallet {
    /// Smallest first.
    pub notes: Vec<Bundle>,
    /// The squares of their title cards.
    pub sites: Vec<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bundle {
    pub value: u32,
    pub label: String,
    pub count: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteStatus {
    pub owner: Option<Seat>,
    /// None under a hotel.
    pub houses: u8,
    pub has_hotel: bool,
    pub is_mortgaged: bool,
    /// Whether its owner has its set or its pair.
    pub is_boosted: bool,
    /// What it costs to land on, if anything.
    pub rent: Option<String>,
    /// "Owned by Asha, with a house".
    pub text: String,
}

impl SiteStatus {
    /// How it stands, in at most two columns that need no colour.
    pub fn mark(&self) -> String {
        let set = self.is_boosted.then_some(SET);
        match self.houses {
            _ if self.has_hotel => HOTEL.into(),
            0 => self.is_mortgaged.then_some(MORTGAGED).into_iter().chain(set).collect(),
            1 => HOUSE.into(),
            houses => format!("{HOUSE}{houses}"),
        }
    }
}

impl Board {
    /// Empty for a track.
    pub fn squares(&self) -> &[Square] {
        if let Self::Ring { squares, .. } = self { squares } else { &[] }
    }
}

impl Track {
    pub fn jump_from(&self, square: u32) -> Option<u32> {
        self.jumps.binary_search_by_key(&square, |&(from, _)| from).ok().map(|index| self.jumps[index].1)
    }
}

impl Table {
    pub fn player(&self, seat: Seat) -> &PlayerStatus {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::ALL.into_iter().take(self.players.len())
    }

    pub fn site(&self, square: u32) -> Option<&SiteStatus> {
        self.sites.get(square as usize)?.as_ref()
    }

    /// The owner of a square, and its [mark](SiteStatus::mark).
    pub fn holding(&self, square: u32) -> Option<(Seat, String)> {
        self.site(square).and_then(|site| Some((site.owner?, site.mark())))
    }

    /// Everyone whose position passes the test, in seat order.
    pub fn standing_on(&self, is_here: impl Fn(u32) -> bool) -> Vec<Seat> {
        self.seats().filter(|&seat| is_here(self.player(seat).position)).collect()
    }
}
