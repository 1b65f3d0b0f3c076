//! Tells whether two designs are the same board, however each was typed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::design::{Design, Role};
use crate::engine::edition::Edition;

/// Enough to tell one family's boards apart.
const BYTES: usize = 9;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fingerprint {
    pub whole: String,
    /// Of all but its house rules. A save has those of the evening in place of the board's own.
    pub deeds: String,
}

impl Fingerprint {
    pub fn of(edition: &Edition) -> Self {
        Self::as_typed(&Design::of(edition))
    }

    /// For a design that comes to no edition.
    pub(super) fn as_typed(design: &Design) -> Self {
        let deeds: Vec<_> = design.parts.iter().filter(|part| part.role != Role::Rules).collect();
        Self { whole: digest(design), deeds: digest(&(&design.name, deeds)) }
    }
}

fn digest(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("a design holds only text and numbers");
    URL_SAFE_NO_PAD.encode(&Sha256::digest(json)[..BYTES])
}
