//! Room names, tokens and codes: random text that cannot be guessed.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::refusal::Refusal;
use crate::words::rooms as words;

/// Five bits a letter, in one case, so that a name is the same file on every system.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn random<const LETTERS: usize>() -> Result<String, Refusal> {
    let mut bytes = [0; LETTERS];
    getrandom::fill(&mut bytes).map_err(|_| Refusal::unavailable(words::NO_RANDOMNESS))?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}

/// Only ever letters of the alphabet, so it cannot lead to another file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomName(String);

impl RoomName {
    const LETTERS: usize = 20;

    pub fn new() -> Result<Self, Refusal> {
        random::<{ Self::LETTERS }>().map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let name = text.to_ascii_lowercase();
        (name.len() == Self::LETTERS && name.bytes().all(|letter| ALPHABET.contains(&letter))).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// All that is kept of a token or a code. Comparing digests tells a stopwatch nothing about the secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// A token or a code, to be shown once.
pub fn new_secret() -> Result<String, Refusal> {
    random::<32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_name_cannot_be_a_path() {
        for path in
            ["../../../../../../ab", "aaaaaaaaaa/aaaaaaaaa", "aaaaaaaaaa\\aaaaaaaaa", "aaaaaaaaaaaaaaa.room", ""]
        {
            assert_eq!(RoomName::parse(path), None);
        }
        let name = RoomName::new().unwrap();
        assert_eq!(RoomName::parse(&name.as_str().to_uppercase()), Some(name));
    }

    /// Stored rooms depend on this. The value is the example in the SHA-256 standard.
    #[test]
    fn a_digest_is_sha_256_in_hex() {
        assert_eq!(Digest::of("abc").0, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
}
