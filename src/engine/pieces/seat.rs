pub const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 8;
/// The table of the plain game, and the one that is simulated where no other is named.
pub const USUAL_SEATS: usize = 4;

/// Each seat's chance of winning. A shared win is split.
pub type Chances = [f64; MAX_SEATS];

/// A player's place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub enum Seat {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

impl Seat {
    pub const ALL: [Self; MAX_SEATS] =
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth, Self::Seventh, Self::Eighth];

    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// Counts from 0.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl serde::Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(out)
    }
}

/// A set of seats. It iterates in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    /// The seats of `count` players.
    pub fn for_players(count: usize) -> Self {
        Self(((1_u16 << count.min(MAX_SEATS)) - 1) as u8)
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.index()))
    }

    /// Those of these seats that play later in the round than `seat`.
    pub fn after(self, seat: Seat) -> Self {
        Self(self.0 & !1 << seat.index())
    }

    pub fn first(self) -> Option<Seat> {
        // Unlike a look-up in `Seat::ALL`, this compiles to the count itself.
        (!self.is_empty()).then(|| match self.0.trailing_zeros() % 8 {
            0 => Seat::First,
            1 => Seat::Second,
            2 => Seat::Third,
            3 => Seat::Fourth,
            4 => Seat::Fifth,
            5 => Seat::Sixth,
            6 => Seat::Seventh,
            _ => Seat::Eighth,
        })
    }

    pub fn take_first(&mut self) -> Option<Seat> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// The next of these seats round the table from `seat`.
    pub fn following(self, seat: Seat) -> Option<Seat> {
        self.after(seat).first().or(self.first())
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.take_first())
    }

    /// One win, split among these seats.
    pub fn shares(self) -> Chances {
        Seat::ALL.map(|seat| if self.contains(seat) { 1.0 / self.len() as f64 } else { 0.0 })
    }

    /// Those of these seats with the highest score.
    pub fn best_by<Score: Ord>(self, score: impl Fn(Seat) -> Score) -> Self {
        let (mut best, mut leaders) = (None, Self::default());
        for seat in self.iter() {
            let score = Some(score(seat));
            if score > best {
                (best, leaders) = (score, Self::from_iter([seat]));
            } else if score == best {
                leaders.0 |= 1 << seat.index();
            }
        }
        leaders
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}
