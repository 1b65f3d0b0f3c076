//! One client that asks for all it can, of the benchmark's own server: rooms, connections, stored bytes and slow work.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use super::page::Page;

const CLIENT: &str = "198.19.0.1";
/// Each is more than a client may have.
const ROOMS: usize = 40;
const WATCHERS: usize = 300;
/// Between the requests of one of its pages, which bounds the load.
const PAUSE: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Counts {
    granted: Cell<u64>,
    refused: Cell<u64>,
}

impl Counts {
    fn count<T>(&self, result: io::Result<T>) -> Option<T> {
        if result.is_ok() { &self.granted } else { &self.refused }.update(|count| count + 1);
        result.ok()
    }
}

/// Says what came of it.
pub fn press(address: &str, until: Instant) -> io::Result<String> {
    let counts = Counts::default();
    let rooms = join_all((0..ROOMS).map(|number| misuse_room(address, number, &counts)));
    let watchers = join_all((0..WATCHERS).map(|_| hold_socket(address, &counts)));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    _ = runtime.block_on(async { timeout_at(until, join(rooms, watchers)).await });
    Ok(format!("was granted {} requests, and refused {}", counts.granted.get(), counts.refused.get()))
}

async fn hold_socket(address: &str, counts: &Counts) {
    loop {
        sleep(50 * PAUSE).await;
        if let Some(mut page) = counts.count(Page::open(address, CLIENT, None, "").await) {
            _ = page.update(u64::MAX).await;
        }
    }
}

async fn misuse_room(address: &str, number: usize, counts: &Counts) {
    for attempt in 0.. {
        sleep(PAUSE).await;
        let token = format!("{number:032} {attempt}");
        let wanted = json!({"type": "make_room", "token": token, "name": "Dev", "edition": "business/classic", "real_dice": false});
        let make = async {
            let room = Page::open(address, CLIENT, None, "").await?.ask(wanted).await?["room"].take();
            Page::open(address, CLIENT, room.as_str(), &token).await
        };
        if let Some(mut page) = counts.count(make.await) {
            misuse(&mut page, number, counts).await;
        }
    }
}

/// Each room does one thing, again and again.
async fn misuse(page: &mut Page, number: usize, counts: &Counts) -> Option<()> {
    let begun = page.ask(json!({"type": "editor", "job": {"type": "begin", "offer": "business/metro-boxed"}})).await;
    let design = counts.count(begun)?["design"].take();
    let (hard, start) = (json!({"type": "add_bot", "level": "hard"}), json!({"type": "start"}));
    let bots_alone = [json!({"type": "stand_in", "seat": 0, "by_bot": true}), json!({"type": "rematch"})];
    let renamed = |name: &str| {
        let mut design = design.clone();
        design["name"] = name.into();
        json!({"type": "choose_edition", "edition": design})
    };
    let (first, again): (Vec<Value>, Vec<Value>) = match number % 5 {
        0 => (vec![], vec![json!({"type": "editor", "job": {"type": "try", "design": design}})]),
        1 => (vec![], vec![renamed("One"), renamed("Other")]),
        2 => (
            vec![hard.clone(), hard, start, json!({"type": "attend", "is_in_view": false, "shown": 0})],
            bots_alone.into(),
        ),
        3 => (
            vec![start],
            vec![
                json!({"type": "hint"}),
                json!({"type": "set_hints", "on": false}),
                json!({"type": "set_hints", "on": true}),
            ],
        ),
        _ => (vec![start], vec![json!({"type": "log", "before": 100}), json!({"type": "rules"})]),
    };
    for request in first.iter().chain(again.iter().cycle()) {
        sleep(PAUSE).await;
        counts.count(page.ask(request.clone()).await);
    }
    Some(())
}
