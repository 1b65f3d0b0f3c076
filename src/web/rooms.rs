//! All the rooms: which are in memory, and when they leave it or expire.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use super::bots;
use super::limits::{self, Allowance};
use super::refusal::Refusal;
use super::room::{Arrangement, Caller, Room, Shelf};
use super::secret::{Digest, RoomName};
use crate::words::rooms as words;

/// A room's place in memory, empty until the room has been read. Whoever holds a clone keeps it there.
#[derive(Clone, Default)]
pub struct Slot(Arc<tokio::sync::Mutex<Option<Room>>>);

impl Slot {
    /// Has the room alone, on a thread that may wait for the disk. Once begun, `work` ends even if its caller has gone.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Option<Room>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut room = self.0.clone().lock_owned().await;
        let work = move || {
            // Should `work` panic, the room is dropped, and comes back from disk whole.
            let mut taken = room.take();
            let result = work(&mut taken);
            *room = taken;
            result
        };
        tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(Refusal::unavailable(words::INTERRUPTED)))
    }

    /// Since when no one has needed the room; none while someone does.
    fn idle_since(&self, long_ago: Instant) -> Option<Instant> {
        let room = self.0.try_lock().ok().filter(|_| Arc::strong_count(&self.0) == 1)?;
        room.as_ref().map_or(Some(long_ago), Room::idle_since)
    }
}

pub struct Rooms {
    shelf: Shelf,
    most_in_memory: usize,
    opened: Instant,
    register: Mutex<Register>,
}

struct Register {
    slots: HashMap<RoomName, Slot>,
    stored: usize,
    new_rooms: Allowance,
}

impl Rooms {
    /// The rooms in the data folder `home`.
    pub fn new(home: PathBuf, most_in_memory: usize) -> io::Result<Self> {
        let (shelf, opened) = (Shelf::new(home)?, Instant::now());
        let (stored, new_rooms) = (shelf.expire(SystemTime::now()), Allowance::new(limits::NEW_ROOMS, opened));
        let register = Mutex::new(Register { slots: HashMap::new(), stored, new_rooms });
        Ok(Self { shelf, most_in_memory, opened, register })
    }

    pub async fn create(&self, arrangement: Arrangement) -> Result<RoomName, Refusal> {
        {
            let mut register = self.register();
            if register.stored >= limits::STORED_ROOMS {
                return Err(Refusal::too_many(words::too_many_rooms(limits::STORED_ROOMS)));
            }
            if !register.new_rooms.spend(Instant::now()) {
                return Err(Refusal::too_many(words::TOO_FAST));
            }
        }
        let name = RoomName::new()?;
        let (shelf, own_name) = (self.shelf.clone(), name.clone());
        let create =
            move |room: &mut Option<Room>| Room::create(shelf, &own_name, arrangement).map(|new| *room = Some(new));
        self.slot(&name)?.with(create).await?;
        self.register().stored += 1;
        Ok(name)
    }

    /// Lets the bearer of `token` act on a room, which is read from disk if need be. Then any bot that is due moves.
    pub async fn visit<T: Send + 'static>(
        &self,
        name: RoomName,
        token: Option<Digest>,
        act: impl FnOnce(&mut Room, Caller) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let known = self.register().slots.get(&name).cloned();
        let slot = match known {
            Some(slot) => slot,
            None if self.shelf.has(&name) => self.slot(&name)?,
            None => return Err(Refusal::not_found(words::NO_SUCH_ROOM)),
        };
        let (shelf, same_slot) = (self.shelf.clone(), slot.clone());
        let visit = move |room: &mut Option<Room>| {
            let room = match room {
                Some(room) => room,
                None => room.insert(Room::open(shelf, &name)?),
            };
            let result = room.admit(token.as_ref(), Instant::now()).and_then(|caller| act(room, caller));
            if room.call_bots() {
                tokio::spawn(bots::play(same_slot));
            }
            result
        };
        slot.with(visit).await
    }

    pub fn put_away_idle(&self, now: Instant) {
        let has_idled = |since| now.saturating_duration_since(since) >= limits::IDLE_ROOM;
        self.register().slots.retain(|_, slot| !slot.idle_since(self.opened).is_some_and(has_idled));
    }

    pub fn expire(&self) {
        let stored = self.shelf.expire(SystemTime::now());
        self.register().stored = stored;
    }

    /// When memory is full, the room that has been idle longest makes way.
    fn slot(&self, name: &RoomName) -> Result<Slot, Refusal> {
        let slots = &mut self.register().slots;
        if slots.len() >= self.most_in_memory && !slots.contains_key(name) {
            let idle = slots.iter().filter_map(|(name, slot)| Some((slot.idle_since(self.opened)?, name)));
            let idlest = idle.min_by_key(|(since, _)| *since).map(|(_, name)| name.clone());
            slots.remove(&idlest.ok_or_else(|| Refusal::too_many(words::too_many_rooms(self.most_in_memory)))?);
        }
        Ok(slots.entry(name.clone()).or_default().clone())
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.register.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use axum::http::StatusCode;

    use super::*;
    use crate::web::room::tests::race_for;

    async fn step(rooms: &Rooms, name: &RoomName) -> Result<u64, Refusal> {
        rooms.visit(name.clone(), None, |room, _| Ok(room.scene().step)).await
    }

    #[tokio::test]
    async fn an_idle_room_leaves_memory_and_comes_back() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path().to_owned(), 10).unwrap();
        let name = rooms.create(race_for("Asha").0).await.unwrap();
        rooms.visit(name.clone(), None, |room, _| room.join("Ravi", None).map(drop)).await.unwrap();

        rooms.put_away_idle(Instant::now());
        assert_eq!(rooms.register().slots.len(), 1);
        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(rooms.register().slots.len(), 0);
        assert_eq!(step(&rooms, &name).await.unwrap(), 2);
    }

    #[tokio::test]
    async fn only_a_room_that_no_one_watches_makes_way() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path().to_owned(), 1).unwrap();
        let first = rooms.create(race_for("Asha").0).await.unwrap();
        let second = rooms.create(race_for("Ravi").0).await.unwrap();
        let watcher = rooms.visit(second, None, |room, caller| room.watch(caller, None)).await.unwrap();

        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(step(&rooms, &first).await.unwrap_err().status, StatusCode::TOO_MANY_REQUESTS);
        drop(watcher);
        assert_eq!(step(&rooms, &first).await.unwrap(), 1);
    }
}
