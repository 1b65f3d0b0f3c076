//! Moves the bots of a room. They think without holding it, so a person can undo meanwhile.

use std::num::NonZero;
use std::sync::LazyLock;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::live::LiveRoom;
use super::slot::Slot;
use crate::play::room::BotTurn;

/// Time for a page to show the move before, and for people to read it.
const PACE: Duration = Duration::from_millis(1600);
const AFTER_FAILED_WRITE: Duration = Duration::from_secs(1);

/// One core is left for answering people.
static DEEP_THINKERS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get).max(2) - 1));

/// Plays until a person is asked, the game is over or no one looks. Runs once for each true [`LiveRoom::call_bots`].
pub async fn play(slot: Slot) {
    let next =
        |live: &mut Option<LiveRoom>| live.as_mut().and_then(|live| Some((live.bot_turn()?, live.is_on_a_page())));
    while let Some((BotTurn { snapshot, is_deep, step }, is_on_a_page)) = slot.with(next).await.flatten() {
        if is_on_a_page {
            sleep(PACE).await;
        }
        let core = if is_deep { DEEP_THINKERS.acquire().await.ok() } else { None };
        let Ok(made) = tokio::task::spawn_blocking(move || snapshot.bot_move()).await else { return };
        drop(core);
        let play = move |live: &mut Option<LiveRoom>| live.as_mut()?.room.play_bot(step, made).ok();
        if slot.with(play).await.flatten().is_none() {
            sleep(AFTER_FAILED_WRITE).await;
        }
    }
}
