//! Corrections to the rules, and how a game that began before one is spared it.

/// The rules as they stood in some release. Every save names one.
///
/// A correction adds one. The game keeps its old behaviour behind a field of its rules, which only
/// [`as_in`](super::edition::GameLayout::as_in) sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub struct Revision(u32);

impl Revision {
    /// A token that the table places misses no more turns.
    pub const PLACING_FREES: Self = Self(2);
    pub const LATEST: Self = Self::PLACING_FREES;

    /// None for one that a later release brought.
    pub fn numbered(number: u32) -> Option<Self> {
        (number <= Self::LATEST.0).then_some(Self(number.max(1)))
    }

    pub fn number(self) -> u32 {
        self.0
    }
}
