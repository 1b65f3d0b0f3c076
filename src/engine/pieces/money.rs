use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// A banknote. The default is the smallest of a game without small change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    One,
    Five,
    Ten,
    Fifty,
    #[default]
    Hundred,
    FiveHundred,
    Thousand,
    FiveThousand,
}

impl Note {
    /// Smallest first.
    pub const ALL: [Self; 8] = [
        Self::One,
        Self::Five,
        Self::Ten,
        Self::Fifty,
        Self::Hundred,
        Self::FiveHundred,
        Self::Thousand,
        Self::FiveThousand,
    ];

    pub fn value(self) -> Rupees {
        Rupees([1, 5, 10, 50, 100, 500, 1000, 5000][self as usize])
    }

    /// This note and all larger ones, smallest first.
    pub fn and_larger(self) -> &'static [Self] {
        &Self::ALL[self as usize..]
    }

    /// The next size down, and how many of those the bank gives for this note.
    pub fn change(self) -> Option<(Self, u64)> {
        let smaller = Self::ALL[(self as usize).checked_sub(1)?];
        Some((smaller, self.value().0 / smaller.value().0))
    }

    /// Whether notes down to this one can pay `amount` exactly.
    pub fn divides(self, amount: Rupees) -> bool {
        amount.rounded_down(self) == amount
    }
}

/// An amount of money, which is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rupees(pub u64);

impl Rupees {
    pub const ZERO: Self = Self(0);

    /// Rounded down to what notes can pay.
    pub fn rounded_down(self, smallest: Note) -> Self {
        Self(self.0 - self.0 % smallest.value().0)
    }

    /// A percentage of this amount, rounded down to what notes can pay.
    pub fn percent(self, percent: u32, smallest: Note) -> Self {
        self.unrounded_percent(percent).rounded_down(smallest)
    }

    /// A percentage of this amount, in whole rupees.
    pub fn unrounded_percent(self, percent: u32) -> Self {
        Self(self.0 * u64::from(percent) / 100)
    }

    /// How much is missing to reach `cost`; zero when nothing is.
    pub fn short_of(self, cost: Self) -> Self {
        Self(cost.0.saturating_sub(self.0))
    }
}

impl Add for Rupees {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Rupees {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Rupees {
    type Output = Self;
    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl AddAssign for Rupees {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Rupees {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Rupees {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
