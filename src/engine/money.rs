use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// An amount of money, which is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rupees(pub u64);

impl Rupees {
    pub const ZERO: Self = Self(0);
    /// The smallest note: whatever changes hands is a multiple of it.
    pub const STEP: Self = Self(100);

    /// Rounded down to what notes can pay.
    pub fn rounded_down(self) -> Self {
        Self(self.0 - self.0 % Self::STEP.0)
    }

    /// A percentage of this amount, rounded down to what notes can pay.
    pub fn percent(self, percent: u32) -> Self {
        self.unrounded_percent(percent).rounded_down()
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
