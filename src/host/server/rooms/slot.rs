//! A room's place in memory: taking turns at it, and running what its hub asks for.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, Semaphore};
use tokio::task::{AbortHandle, spawn_blocking};

use super::clock;
use super::live::LiveRoom;
use crate::view::hub::Job;

/// For `hard` bots, for hints and for old logs, so that none of them waits for the others. Each leaves a core free.
static CORES: LazyLock<[Semaphore; 3]> = LazyLock::new(|| {
    [(); 3].map(|()| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get).max(2) - 1))
});

/// Empty until the room has been read. Whoever holds a clone keeps the room in memory.
#[derive(Clone, Default)]
pub struct Slot(Arc<Mutex<Option<LiveRoom>>>);

impl Slot {
    /// Has the room alone, on a thread that may wait for the disk. Once begun, `work` ends even if its caller has gone.
    /// Should it panic, there is no result, and the room is dropped to come back from disk whole.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Option<LiveRoom>) -> T + Send + 'static,
    ) -> Option<T> {
        let (slot, mut room) = (self.clone(), self.0.clone().lock_owned().await);
        let work = move || {
            let mut taken = room.take();
            let result = work(&mut taken);
            taken.iter_mut().for_each(|live| slot.drive(live));
            *room = taken;
            result
        };
        spawn_blocking(work).await.ok()
    }

    /// Since when no one has needed the room; none while someone does.
    pub fn idle_since(&self, long_ago: Instant) -> Option<Instant> {
        let room = self.0.try_lock().ok().filter(|_| Arc::strong_count(&self.0) == 1)?;
        room.as_ref().map_or(Some(long_ago), LiveRoom::idle_since)
    }

    fn drive(&self, live: &mut LiveRoom) {
        let effects = live.settle();
        live.hint.take_if(|_| effects.drops_hint).inspect(AbortHandle::abort);
        for job in effects.jobs {
            let is_hint = matches!(job, Job::Hint(_));
            let task = self.run(job);
            live.hint = is_hint.then_some(task).or(live.hint.take());
        }
        // One that rings too soon does no harm, and is then set again.
        if let Some(due) = effects.wake_at.filter(|&due| live.alarm.as_ref().is_none_or(|(set, _)| due < *set)) {
            let slot = Arc::downgrade(&self.0);
            let alarm = tokio::spawn(async move {
                tokio::time::sleep(Duration::from_millis(due.saturating_sub(clock::now()))).await;
                Self(slot.upgrade()?).with(|live| live.as_mut()?.alarm.take()).await
            });
            live.alarm.replace((due, alarm.abort_handle())).inspect(|(_, later)| later.abort());
        }
    }

    fn run(&self, job: Job) -> AbortHandle {
        let slot = self.clone();
        let cores = match &job {
            Job::Move { turn, .. } => turn.is_deep.then(|| &CORES[0]),
            Job::Hint(_) => Some(&CORES[1]),
            Job::Log { .. } => Some(&CORES[2]),
        };
        let task = tokio::spawn(async move {
            let core = if let Some(cores) = cores { cores.acquire().await.ok() } else { None };
            let done = spawn_blocking(move || (job.run(), core).0).await.ok()?;
            slot.with(|live| live.as_mut().map(|live| live.hub.finish(done))).await
        });
        task.abort_handle()
    }
}
