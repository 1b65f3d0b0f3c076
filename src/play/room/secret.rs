//! Tokens and codes: random text that cannot be guessed.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// In letters.
pub const SECRET_LENGTH: usize = 32;

/// Five bits a letter, in one case, so that the text is the same file name on every system.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// A letter for each random byte.
pub fn as_letters(random: &[u8]) -> String {
    random.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub fn is_letter(letter: u8) -> bool {
    ALPHABET.contains(&letter)
}

/// All that is kept of a secret. Comparing digests tells a stopwatch nothing about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(secret: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// A few letters by which a device can be spoken of. They tell nothing of it.
    pub fn tag(&self) -> String {
        self.sign("tag")[..4].to_uppercase()
    }

    /// Letters that only someone who has this digest can work out for these `terms`.
    pub(super) fn sign(&self, terms: &str) -> String {
        as_letters(&Sha256::digest(format!("{terms} {}", self.0)))
    }
}

/// In a time that tells nothing of where they differ.
pub(super) fn are_equal(secret: &str, guess: &str) -> bool {
    Digest::of(secret) == Digest::of(guess)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored rooms depend on this. The value is the example in the SHA-256 standard.
    #[test]
    fn a_digest_is_sha_256_in_hex() {
        assert_eq!(Digest::of("abc").0, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
}
