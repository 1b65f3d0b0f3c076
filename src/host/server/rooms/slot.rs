//! A room's place in memory: taking turns at it, and running what its hub asks for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;
use tokio::task::{AbortHandle, spawn_blocking};

use super::clock;
use super::live::LiveRoom;
use crate::host::server::clients::{Client, Resource, Turn};
use crate::host::server::work::{self, Lane};
use crate::view::hub::Job;

/// Empty until the room has been read. Whoever holds a clone keeps the room in memory.
#[derive(Clone, Default)]
pub struct Slot(Arc<Mutex<Option<LiveRoom>>>);

impl Slot {
    /// Has the room alone, on a thread that may wait for the disk. Once begun, `work` ends even if its caller has gone.
    /// Should it panic, there is no result, and the room is dropped to come back from disk whole.
    /// The time is charged to the `visitor`, or else to the room's payer.
    pub async fn with<T: Send + 'static>(
        &self,
        visitor: Option<Arc<Client>>,
        work: impl FnOnce(&mut Option<LiveRoom>) -> T + Send + 'static,
    ) -> Option<T> {
        let turn = match &visitor {
            Some(client) => client.wait_for(Turn::InRoom).await,
            None => None,
        };
        let (slot, mut room) = (self.clone(), self.0.clone().lock_owned().await);
        let work = move || {
            let (began, mut taken) = (Instant::now(), room.take());
            let result = work(&mut taken);
            taken.take_if(|live| !slot.drive(live));
            let client = visitor.or_else(|| Some(taken.as_ref()?.payer.client()));
            client.inspect(|client| client.charge(Resource::Attention, began.elapsed()));
            *room = taken;
            drop(turn);
            result
        };
        spawn_blocking(work).await.ok()
    }

    /// Since when no one has needed the room; none while someone does.
    pub fn idle_since(&self, long_ago: Instant) -> Option<Instant> {
        let room = self.0.try_lock().ok().filter(|_| Arc::strong_count(&self.0) == 1)?;
        room.as_ref().map_or(Some(long_ago), LiveRoom::idle_since)
    }

    /// Says whether the room goes on.
    fn drive(&self, live: &mut LiveRoom) -> bool {
        let effects = live.settle();
        live.hint.take_if(|_| effects.drops_hint).inspect(AbortHandle::abort);
        for job in effects.jobs {
            match &job {
                Job::Move { turn, .. } => {
                    let lane = if turn.is_deep { Lane::HardBots } else { Lane::QuickBots };
                    live.thought.replace(self.run(live.payer.client(), lane, job)).inspect(AbortHandle::abort);
                }
                Job::Hint(_) => live.hint = Some(self.run(live.payer.client(), Lane::Hints, job)),
                Job::Review(..) => _ = self.run(live.payer.client(), Lane::Reviews, job),
                Job::Log { to, .. } => _ = live.client_of(*to).map(|client| self.run(client, Lane::Reading, job)),
            }
        }
        // One that rings too soon does no harm, and is then set again.
        if let Some(due) = effects.wake_at.filter(|&due| live.alarm.as_ref().is_none_or(|(set, _)| due < *set)) {
            let slot = Arc::downgrade(&self.0);
            let alarm = tokio::spawn(async move {
                tokio::time::sleep(Duration::from_millis(due.saturating_sub(clock::now()))).await;
                Self(slot.upgrade()?).with(None, |live| live.as_mut()?.alarm.take()).await
            });
            live.alarm.replace((due, alarm.abort_handle())).inspect(|(_, later)| later.abort());
        }
        !effects.is_last
    }

    fn run(&self, client: Arc<Client>, lane: Lane, job: Job) -> AbortHandle {
        let slot = Arc::downgrade(&self.0);
        let task = tokio::spawn(async move {
            let done = work::run(client, lane, move || job.run()).await?;
            Self(slot.upgrade()?).with(None, |live| live.as_mut().map(|live| live.hub.finish(done))).await
        });
        task.abort_handle()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::host::server::limits::Quota;

    #[tokio::test]
    async fn a_stranger_is_in_one_room_at_a_time_and_holds_up_no_other() {
        let [greedy, modest] = [(); 2].map(|()| Client::new(&Quota::STRANGER));
        let ([first, second], (leave, left)) = (<[Slot; 2]>::default(), std::sync::mpsc::channel());
        let mut staying = Box::pin(first.with(Some(greedy.clone()), move |_| left.recv()));
        let mut waiting = Box::pin(second.with(Some(greedy), |_| "greedy"));
        assert!((&mut staying).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        assert!(second.0.try_lock().is_ok());
        assert_eq!(second.with(Some(modest), |_| "modest").await, Some("modest"));
        assert!((&mut waiting).now_or_never().is_none());
        leave.send(()).unwrap();
        assert_eq!(waiting.await, Some("greedy"));
    }
}
