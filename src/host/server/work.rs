//! Slow work. It is kept off the threads that answer, and shared out between clients in turn.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use tokio::sync::{Semaphore, oneshot};

use super::clients::{Client, Resource, Turn};
use super::metrics::JOBS;

/// Each kind has its own queue, so that none waits for another client's work of another kind.
#[derive(Clone, Copy)]
pub enum Lane {
    QuickBots,
    HardBots,
    Hints,
    Reviews,
    /// Logs that are told again, and the editor's requests.
    Reading,
    Trials,
}

const LANES: usize = Lane::Trials as usize + 1;

/// Each lane leaves a core free.
static CORES: LazyLock<[Semaphore; LANES]> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    [(); LANES].map(|()| Semaphore::new(cores.max(2) - 1))
});

/// Waits until the client has paid for its earlier work, and for its turn. Once begun, the `job` ends and is paid for
/// even if its caller has gone. None if it panics.
pub async fn run<T: Send + 'static>(
    client: Arc<Client>,
    lane: Lane,
    job: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let is_slow = !matches!(lane, Lane::QuickBots);
    let (resource, turn) =
        if is_slow { (Resource::Work, Turn::SlowWork) } else { (Resource::Attention, Turn::QuickWork) };
    let turn = client.wait_for(turn).await?;
    if let Some(debt) = Some(client.debt(resource)).filter(|debt| !debt.is_zero()) {
        tokio::time::sleep(debt).await;
    }
    let (core, (finish, finished)) = (CORES[lane as usize].acquire().await.ok()?, oneshot::channel());
    let work = move || {
        // Only on Linux is this for the one thread. It cannot be undone, which is why each job has its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(if is_slow { 19 } else { 0 });
        let (began, result) = (Instant::now(), job());
        client.charge(resource, began.elapsed());
        JOBS.add();
        drop((turn, core));
        _ = finish.send(result);
    };
    std::thread::Builder::new().spawn(work).ok()?;
    finished.await.ok()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::host::server::limits::Quota;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_has_had_its_share_waits_and_holds_up_no_other() {
        let [greedy, modest] = [(); 2].map(|()| Client::new(&Quota::STRANGER));
        greedy.charge(Resource::Work, Duration::from_secs(40));
        // Ten seconds beyond its burst, at a tenth of a core.
        assert_eq!(greedy.debt(Resource::Work).as_secs_f64().round(), 100.0);
        let waiting = tokio::spawn(run(greedy, Lane::Trials, || ()));
        tokio::task::yield_now().await;
        tokio::time::resume();
        assert_eq!(run(modest, Lane::Trials, || 7).await, Some(7));
        assert!(!waiting.is_finished());
    }
}
