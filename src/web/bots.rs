//! Moves the bots of a room. They think without holding it, so a person can undo meanwhile.

use std::num::NonZero;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::room::{BotTurn, Room};
use super::rooms::Slot;

/// Time for a page to show the move before, and for people to read it.
const PACE: Duration = Duration::from_millis(1600);
const AFTER_FAILED_WRITE: Duration = Duration::from_secs(1);

/// One core is left for answering people.
static DEEP_THINKERS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get).max(2) - 1));

/// Plays until a person is asked or the game is over. Runs once for each true [`Room::call_bots`].
pub async fn play(slot: Slot) {
    while let Ok(Some(turn)) = slot.with(|room| Ok(room.as_mut().and_then(|room| room.bot_turn(Instant::now())))).await
    {
        let BotTurn { think, is_deep, is_watched, step } = turn;
        if is_watched {
            sleep(PACE).await;
        }
        let core = if is_deep { DEEP_THINKERS.acquire().await.ok() } else { None };
        let Ok(decision) = tokio::task::spawn_blocking(think).await else { return };
        drop(core);
        let play = move |room: &mut Option<Room>| room.as_mut().map_or(Ok(()), |room| room.play_bot(step, decision));
        if slot.with(play).await.is_err() {
            sleep(AFTER_FAILED_WRITE).await;
        }
    }
}
