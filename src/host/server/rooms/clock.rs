//! The time, as rooms count it.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use crate::play::room::Millis;

/// The calendar is read once, so that setting the computer's clock makes no one seem to have been away.
static START: LazyLock<(Duration, Instant)> =
    LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));

pub fn now() -> Millis {
    (START.0 + START.1.elapsed()).as_millis() as Millis
}
