/// What one die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// Maps a random word to a face. Four words in 2³² give none, which leaves each face the same number of words.
    pub fn from_word(word: u32) -> Option<Self> {
        const SPARE_WORDS: u32 = ((1u64 << 32) % 6) as u32;
        let scaled = u64::from(word) * 6;
        (scaled as u32 >= SPARE_WORDS).then_some(Self((scaled >> 32) as u8 + 1))
    }

    pub fn pips(self) -> u8 {
        self.0
    }
}

/// The two dice of a Business turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw(pub Face, pub Face);

impl Throw {
    /// Every total that two dice can make.
    pub const TOTALS: std::ops::RangeInclusive<u8> = 2..=12;

    /// All 36 throws, each as likely as the next.
    pub const ALL: [Self; 36] = {
        let (mut all, mut index) = ([Self(Face(1), Face(1)); 36], 0);
        while index < all.len() {
            all[index] = Self(Face::ALL[index / 6], Face::ALL[index % 6]);
            index += 1;
        }
        all
    };

    /// Maps a random word to a throw. Sixteen words in 2⁶⁴ give none, which leaves each throw the same number.
    #[inline(always)]
    pub fn from_word(word: u64) -> Option<Self> {
        const SPARE_WORDS: u64 = ((1u128 << 64) % 36) as u64;
        let scaled = u128::from(word) * 36;
        (scaled as u64 >= SPARE_WORDS).then(|| Self::ALL[(scaled >> 64) as usize])
    }

    pub fn total(self) -> u8 {
        self.0.0 + self.1.0
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}
