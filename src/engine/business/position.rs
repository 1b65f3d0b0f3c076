//! Places on the ring, and sets of them.

/// No throw goes round a ring this long more than once.
pub const MIN_SQUARES: usize = 12;
pub const MAX_SQUARES: usize = 120;

/// The length of a table with a slot for every position. A power of two lets indexing do without a check.
pub(super) const SLOTS: usize = MAX_SQUARES.next_power_of_two();

/// A place on the ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u8);

impl Position {
    pub const START: Self = Self(0);

    /// Every position that the largest board has.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..MAX_SQUARES as u8).map(Self)
    }

    fn at(index: u32) -> Option<Self> {
        (index < MAX_SQUARES as u32).then_some(Self(index as u8))
    }

    /// The square `steps` further on a ring of `length`, and whether the way there reaches or passes Start.
    pub(super) fn advanced(self, steps: u8, length: usize) -> (Self, bool) {
        let (ahead, length) = (self.0 + steps, length as u8);
        (Self(ahead % length), ahead >= length)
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

    pub fn iter(self) -> impl Iterator<Item = Position> + Clone {
        let mut bits = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
        std::iter::from_fn(move || {
            let site = Position::at(bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(site)
        })
    }

    pub(super) fn insert(&mut self, site: Position) {
        self.0[site.index() / 64] |= 1 << (site.index() % 64);
    }

    pub(super) fn remove(&mut self, site: Position) {
        self.0[site.index() / 64] &= !(1 << (site.index() % 64));
    }
}
