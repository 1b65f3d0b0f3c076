//! Rooms' names, and the system's randomness.

use std::io;

use sha2::{Digest, Sha256};

use crate::play::room::{SECRET_LENGTH, as_letters, is_letter};

pub fn random() -> io::Result<[u8; SECRET_LENGTH]> {
    let mut bytes = [0; SECRET_LENGTH];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes)
}

/// Only ever letters and digits, so it cannot lead to another file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomName(String);

impl RoomName {
    const LETTERS: usize = 20;

    /// It follows from its maker's token, so that a request to make it can be sent twice. It tells nothing of the
    /// token, nor of the digest that is stored.
    pub fn made_with(token: &str) -> Self {
        Self(as_letters(&Sha256::digest(format!("room {token}"))[..Self::LETTERS]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let name = text.to_ascii_lowercase();
        (name.len() == Self::LETTERS && name.bytes().all(is_letter)).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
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
        let name = RoomName::made_with("../token");
        assert_eq!(RoomName::parse(&name.as_str().to_uppercase()), Some(name));
    }
}
