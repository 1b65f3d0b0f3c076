//! Places on the ring, and sets of them.

use std::num::NonZero;
use std::ops::{BitAnd, BitOr, Sub};

/// No throw goes round a ring this long more than once.
pub const MIN_SQUARES: usize = 12;
pub const MAX_SQUARES: usize = 120;

/// The length of a table with a slot for every position. A power of two lets indexing do without a check.
pub(in crate::engine::business) const SLOTS: usize = MAX_SQUARES.next_power_of_two();

/// A place on the ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u8);

impl Position {
    pub const START: Self = Self(0);

    /// Every position that the largest board has.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..MAX_SQUARES as u8).map(Self)
    }

    pub fn at(index: u32) -> Option<Self> {
        (index < MAX_SQUARES as u32).then_some(Self(index as u8))
    }

    /// The square `steps` further on a ring of `length`, and whether the way there reaches or passes Start.
    pub(in crate::engine::business) fn advanced(self, steps: u8, length: usize) -> (Self, bool) {
        let (ahead, length) = (self.0 + steps, length as u8);
        (Self(ahead % length), ahead >= length)
    }

    /// The square `steps` further back, which are fewer than `length`.
    pub(in crate::engine::business) fn set_back(self, steps: u8, length: usize) -> Self {
        self.advanced(length as u8 - steps, length).0
    }

    /// Counts from 0.
    pub fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

/// A set of sites. It iterates in board order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sites([u64; SLOTS / 64]);

impl Sites {
    pub fn contains(&self, site: Position) -> bool {
        self.0[site.index() / 64] >> (site.index() % 64) & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Position> + Clone {
        SitesInOrder { word: self.0[0], next_word: self.0[1], offset: 0 }
    }

    pub fn set(&mut self, site: Position, is_in: bool) {
        let (word, place) = (&mut self.0[site.index() / 64], site.index() % 64);
        *word = *word & !(1 << place) | u64::from(is_in) << place;
    }
}

/// The bots' innermost loops run over it, so it is inlined even where the build favours size.
#[derive(Clone)]
struct SitesInOrder {
    word: u64,
    next_word: u64,
    offset: u8,
}

impl Iterator for SitesInOrder {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        if self.word == 0 {
            (self.word, self.offset) = (NonZero::new(std::mem::take(&mut self.next_word))?.get(), 64);
        }
        let site = Position(self.offset + self.word.trailing_zeros() as u8);
        self.word &= self.word - 1;
        Some(site)
    }
}

impl From<Position> for Sites {
    #[inline(always)]
    fn from(site: Position) -> Self {
        let bit = 1 << (site.index() % 64);
        Self(if site.index() < 64 { [bit, 0] } else { [0, bit] })
    }
}

impl FromIterator<Position> for Sites {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        let mut sites = Self::default();
        positions.into_iter().for_each(|site| sites.set(site, true));
        sites
    }
}

impl BitAnd for Sites {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Sites {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Sub for Sites {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
