//! All the rooms: which are in memory, and when they leave it or expire.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use super::clock;
use super::live::LiveRoom;
use super::secret::RoomName;
use super::slot::Slot;
use super::store::RoomFolder;
use crate::host::server::limits::{self, Allowance};
use crate::host::server::refusal::Refusal;
use crate::play::draft::Draft;
use crate::play::room::{self, Caller, Digest, Room};
use crate::view::wording::language::{Language, say};

pub struct Rooms {
    folder: RoomFolder,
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
    pub fn new(home: &Path, most_in_memory: usize) -> io::Result<Self> {
        let (folder, opened) = (RoomFolder::new(home)?, Instant::now());
        let (stored, new_rooms) = (folder.count(), Allowance::new(limits::NEW_ROOMS, opened));
        let register = Mutex::new(Register { slots: HashMap::new(), stored, new_rooms });
        Ok(Self { folder, most_in_memory, opened, register })
    }

    /// Makes a room whose host has this `token`, unless that has been done already.
    pub async fn create(
        &self,
        language: Language,
        token: &str,
        host: String,
        draft: Draft,
    ) -> Result<RoomName, Refusal> {
        let name = RoomName::made_with(token);
        if self.folder.has(&name) {
            return Ok(name);
        }
        {
            let mut register = self.register();
            if register.stored >= limits::STORED_ROOMS {
                return Err(Refusal::too_many(say!(language, server_too_many_rooms, most = limits::STORED_ROOMS)));
            }
            if !register.new_rooms.spend(Instant::now()) {
                return Err(Refusal::too_many(say!(language, server_too_fast)));
            }
        }
        let (store, token) = (self.folder.store(&name), Digest::of(token));
        let create = move |live: &mut Option<LiveRoom>| {
            if live.is_none() {
                *live = Some(LiveRoom::new(Room::create(store, &draft, token, &host)?));
            }
            Ok(())
        };
        let made = self.slot(language, &name)?.with(create).await.ok_or_else(|| Refusal::interrupted(language))?;
        made.map_err(|why| Refusal::of_room(language, why))?;
        self.register().stored += 1;
        Ok(name)
    }

    /// Lets the holder of a `token` act on a room, which is read from disk if need be.
    pub async fn visit<T: Send + 'static>(
        &self,
        name: &RoomName,
        language: Language,
        token: Option<Digest>,
        act: impl FnOnce(&mut LiveRoom, &Caller) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let known = self.register().slots.get(name).cloned();
        let slot = match known {
            Some(slot) => slot,
            None if self.folder.has(name) => self.slot(language, name)?,
            None => return Err(Refusal::no_such_room(language)),
        };
        let store = self.folder.store(name);
        let visit = move |live: &mut Option<LiveRoom>| {
            let caller = Caller { token, key: None, now: clock::now() };
            let live = match live {
                Some(live) => live,
                None => {
                    let unopened = |trouble| Refusal::of_room(language, room::Refusal::Unopened(trouble));
                    live.insert(LiveRoom::new(Room::open(store).map_err(unopened)?))
                }
            };
            if !live.admit(&caller) {
                return Err(Refusal::too_many(say!(language, server_too_fast)));
            }
            act(live, &caller)
        };
        slot.with(visit).await.ok_or_else(|| Refusal::interrupted(language))?
    }

    pub fn put_away_idle(&self, now: Instant) {
        let has_idled = |since| now.saturating_duration_since(since) >= limits::IDLE_ROOM;
        self.register().slots.retain(|_, slot| !slot.idle_since(self.opened).is_some_and(has_idled));
    }

    /// Lets a room that is in memory notice that a peer has gone.
    pub async fn nudge(&self, name: &RoomName) {
        let slot = self.register().slots.get(name).cloned();
        if let Some(slot) = slot {
            slot.with(|_| ()).await;
        }
    }

    pub fn stored(&self) -> usize {
        self.register().stored
    }

    pub fn tidy(&self) {
        self.folder.tidy(SystemTime::now(), limits::ROOMS_KEPT);
        self.register().stored = self.folder.count();
    }

    /// When memory is full, the room that has been idle longest makes way.
    fn slot(&self, language: Language, name: &RoomName) -> Result<Slot, Refusal> {
        let slots = &mut self.register().slots;
        if slots.len() >= self.most_in_memory && !slots.contains_key(name) {
            let idle = slots.iter().filter_map(|(name, slot)| Some((slot.idle_since(self.opened)?, name)));
            let idlest = idle.min_by_key(|(since, _)| *since).map(|(_, name)| name.clone());
            let full = || Refusal::too_many(say!(language, server_too_many_rooms, most = self.most_in_memory));
            slots.remove(&idlest.ok_or_else(full)?);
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
    use crate::view::hub::Peer;

    async fn create(rooms: &Rooms, host: &str) -> RoomName {
        rooms.create(Language::ENGLISH, host, host.to_owned(), Draft::built_in("race/classic").unwrap()).await.unwrap()
    }

    async fn step(rooms: &Rooms, name: &RoomName) -> Result<u64, Refusal> {
        rooms.visit(name, Language::ENGLISH, None, |live, _| Ok(live.hub.room().state().step)).await
    }

    #[tokio::test]
    async fn an_idle_room_leaves_memory_and_comes_back() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path(), 10).unwrap();
        let name = create(&rooms, "Asha").await;

        rooms.put_away_idle(Instant::now());
        assert_eq!(rooms.register().slots.len(), 1);
        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(rooms.register().slots.len(), 0);
        assert_eq!(step(&rooms, &name).await.unwrap(), 1);
    }

    #[tokio::test]
    async fn only_a_room_that_no_one_watches_makes_way() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path(), 1).unwrap();
        let (first, second) = (create(&rooms, "Asha").await, create(&rooms, "Ravi").await);
        let listen = |live: &mut LiveRoom, caller: &Caller| live.connect(caller, Language::ENGLISH, Peer::Script);
        let watcher = rooms.visit(&second, Language::ENGLISH, None, listen).await.unwrap();

        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(step(&rooms, &first).await.unwrap_err().status, StatusCode::TOO_MANY_REQUESTS);
        drop(watcher);
        assert_eq!(step(&rooms, &first).await.unwrap(), 1);
    }
}
