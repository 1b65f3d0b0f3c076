//! How often each seat may react.

use crate::engine::MAX_SEATS;
use crate::play::room::Millis;

const BURST: Millis = 3;
pub const THEN_EVERY: Millis = 4000;

/// For each seat, when it will have its whole burst again.
#[derive(Default)]
pub struct Reactions([Millis; MAX_SEATS]);

impl Reactions {
    /// Counts one, if it is allowed.
    pub fn allow(&mut self, seat: usize, now: Millis) -> bool {
        let rested = self.0[seat].max(now) + THEN_EVERY;
        let is_allowed = rested <= now + BURST * THEN_EVERY;
        self.0[seat] = if is_allowed { rested } else { self.0[seat] };
        is_allowed
    }
}
