//! The boards in the data folder, and the editor's work, which belongs to no room.

use super::refusal::Refusal;
use super::rooms::Visitor;
use super::work::{self, Lane};
use crate::host::files;
use crate::view::page::{Folder, Job, Reply};

/// Those that can be played. A request only ever chooses among these, so it cannot name a path.
fn read_folder() -> Folder {
    let own = files::editions::list().into_iter().filter(|listed| listed.path.is_some());
    own.filter_map(|listed| Some((listed.name, listed.edition.ok()?))).collect()
}

pub async fn folder(visitor: &Visitor) -> Result<Folder, Refusal> {
    work::run(visitor.client.clone(), Lane::Reading, read_folder)
        .await
        .ok_or_else(|| Refusal::interrupted(visitor.language))
}

pub async fn edit(Visitor { client, language, .. }: Visitor, job: Job, shows_folder: bool) -> Result<Reply, Refusal> {
    let lane = if matches!(job, Job::Try { .. }) { Lane::Trials } else { Lane::Reading };
    let done = work::run(client, lane, move || job.run(language, if shows_folder { read_folder } else { Folder::new }));
    done.await.ok_or_else(|| Refusal::interrupted(language))?.map_err(|why| Refusal::of_room(language, why))
}
