//! A board as the end of a link: its TOML, deflated, in base64. Links are kept in messages, so this never changes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::engine::edition::{self, Edition};
use crate::play::room::MAX_BOARD_BYTES;

const BEST_COMPRESSION: u8 = 9;

#[derive(Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLarge,
    Damaged,
}

pub fn pack(edition: &Edition) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec(edition::to_toml(edition, |_| None).as_bytes(), BEST_COMPRESSION))
}

/// It unpacks no more than a board may come to.
pub fn unpack(packed: &str) -> Result<Edition, BadLink> {
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| BadLink::Damaged)?;
    let bytes = decompress_to_vec_with_limit(&deflated, MAX_BOARD_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => BadLink::TooLarge,
        _ => BadLink::Damaged,
    })?;
    str::from_utf8(&bytes).ok().and_then(|text| edition::read_saved(text).ok()).ok_or(BadLink::Damaged)
}
