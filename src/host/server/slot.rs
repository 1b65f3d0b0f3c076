//! A room's place in memory, and taking turns at it.

use std::sync::Arc;
use std::time::Instant;

use super::live::LiveRoom;

/// Empty until the room has been read. Whoever holds a clone keeps the room in memory.
#[derive(Clone, Default)]
pub struct Slot(Arc<tokio::sync::Mutex<Option<LiveRoom>>>);

impl Slot {
    /// Has the room alone, on a thread that may wait for the disk. Once begun, `work` ends even if its caller has gone.
    /// Should it panic, there is no result, and the room is dropped to come back from disk whole.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Option<LiveRoom>) -> T + Send + 'static,
    ) -> Option<T> {
        let mut room = self.0.clone().lock_owned().await;
        let work = move || {
            let mut taken = room.take();
            let result = work(&mut taken);
            taken.iter_mut().for_each(LiveRoom::settle);
            *room = taken;
            result
        };
        tokio::task::spawn_blocking(work).await.ok()
    }

    /// Since when no one has needed the room; none while someone does.
    pub fn idle_since(&self, long_ago: Instant) -> Option<Instant> {
        let room = self.0.try_lock().ok().filter(|_| Arc::strong_count(&self.0) == 1)?;
        room.as_ref().map_or(Some(long_ago), LiveRoom::idle_since)
    }
}
