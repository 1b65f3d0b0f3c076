//! The boards in the data folder, and the editor's work, which belongs to no room.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits;
use super::refusal::Refusal;
use crate::host::files;
use crate::view::page::{Folder, Job, Reply};
use crate::view::wording::language::{Language, say};

/// Those that can be played. A request only ever chooses among these, so it cannot name a path.
fn folder() -> Folder {
    let own = files::editions::list().into_iter().filter(|listed| listed.path.is_some());
    own.filter_map(|listed| Some((listed.name, listed.edition.ok()?))).collect()
}

/// Keeps that work off the threads that answer, and to a few cores.
pub struct Workbench {
    jobs: Arc<Semaphore>,
    trials: Arc<Semaphore>,
}

impl Workbench {
    pub fn new() -> Self {
        Self { jobs: Semaphore::new(limits::EDITOR_JOBS).into(), trials: Semaphore::new(limits::TRIALS).into() }
    }

    pub async fn folder(&self, language: Language) -> Result<Folder, Refusal> {
        aside(language, self.jobs.clone().acquire_owned().await.ok(), folder).await
    }

    pub async fn run(&self, language: Language, job: Job) -> Result<Reply, Refusal> {
        let turn = match job {
            Job::Try { .. } => Some(
                self.trials
                    .clone()
                    .try_acquire_owned()
                    .map_err(|_| Refusal::too_many(say!(language, server_too_fast)))?,
            ),
            _ => self.jobs.clone().acquire_owned().await.ok(),
        };
        aside(language, turn, move || job.run(language, folder)).await?.map_err(|why| Refusal::of_room(language, why))
    }
}

/// The work holds its `turn`, since it goes on even if the caller hangs up.
async fn aside<T: Send + 'static>(
    language: Language,
    turn: Option<OwnedSemaphorePermit>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(|_| Refusal::interrupted(language))
}
