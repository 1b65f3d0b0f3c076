//! All the rooms: which are in memory, and when they leave it or expire.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use axum::http::StatusCode;
use futures_util::future::join_all;

use super::clock;
use super::live::LiveRoom;
use super::payer::Payer;
use super::secret::RoomName;
use super::slot::Slot;
use super::store::RoomFolder;
use crate::host::server::clients::{Client, Resource};
use crate::host::server::limits;
use crate::host::server::refusal::Refusal;
use crate::play::room::{self, Caller, Digest, NewRoom, Room};
use crate::view::wording::language::{Language, say};

pub struct Rooms {
    pub folder: RoomFolder,
    most_in_memory: usize,
    is_public: bool,
    opened: Instant,
    is_closed: Arc<AtomicBool>,
    register: Mutex<Register>,
}

struct Register {
    slots: HashMap<RoomName, Slot>,
    stored: usize,
}

/// Whoever makes a request.
#[derive(Clone)]
pub struct Visitor {
    pub client: Arc<Client>,
    pub language: Language,
    pub token: Option<Digest>,
}

impl Rooms {
    /// The rooms in the data folder `home`.
    pub fn new(home: &Path, most_in_memory: usize, is_public: bool) -> io::Result<Self> {
        let (folder, opened) = (RoomFolder::new(home)?, Instant::now());
        let register = Mutex::new(Register { slots: HashMap::new(), stored: folder.count() });
        Ok(Self { folder, most_in_memory, is_public, opened, is_closed: Arc::default(), register })
    }

    /// Makes a room whose host has this `token`, unless that has been done already.
    pub async fn create(&self, visitor: &Visitor, token: &str, wanted: NewRoom) -> Result<RoomName, Refusal> {
        let (name, language) = (RoomName::made_with(token), visitor.language);
        if self.folder.has(&name) {
            return Ok(name);
        }
        if self.stored() >= limits::STORED_ROOMS {
            return Err(Refusal::too_many(say!(language, server_too_many_rooms, most = limits::STORED_ROOMS)));
        }
        if !visitor.client.spend(Resource::Rooms, 1.0) {
            return Err(Refusal::too_many(say!(language, server_too_many_new_rooms)));
        }
        let (payer, token, is_public) = (Payer::new(visitor.client.clone()), Digest::of(token), self.is_public);
        let store = self.folder.store(&name, payer.clone());
        let create = move |live: &mut Option<LiveRoom>| {
            if live.is_none() {
                let room = Room::create(store, token, &wanted).map_err(|why| Refusal::of_room(language, why))?;
                *live = Some(LiveRoom::new(room, payer, is_public));
            }
            Ok(())
        };
        self.in_slot(self.slot(language, &name)?, visitor, create).await?;
        self.register().stored += 1;
        Ok(name)
    }

    /// Lets a visitor act on a room, which is read from disk if need be.
    pub async fn visit<T: Send + 'static>(
        &self,
        name: &RoomName,
        visitor: &Visitor,
        act: impl FnOnce(&mut LiveRoom, &Caller) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Visitor { client, language, token } = visitor.clone();
        let known = self.register().slots.get(name).cloned();
        let slot = match known {
            Some(slot) => slot,
            None if self.folder.has(name) => self.slot(language, name)?,
            None => return Err(Refusal::no_such_room(language)),
        };
        let (folder, name, is_public) = (self.folder.clone(), name.clone(), self.is_public);
        let visit = move |live: &mut Option<LiveRoom>| {
            let caller = Caller { token, key: None, now: clock::now() };
            let live = match live {
                Some(live) => live,
                None if !folder.has(&name) => return Err(Refusal::no_such_room(language)),
                None => {
                    let payer = Payer::new(client.clone());
                    let room = Room::open(folder.store(&name, payer.clone())).map_err(room::Refusal::Unopened);
                    live.insert(LiveRoom::new(room.map_err(|why| Refusal::of_room(language, why))?, payer, is_public))
                }
            };
            if !live.admit(&caller) {
                return Err(Refusal::too_many(say!(language, server_too_fast)));
            }
            let (earlier, result) = (live.payer.replace(client), act(live, &caller));
            // A watcher who has used their share up must not hold the room's bots back.
            if live.hub.room().check_seated(&caller).is_err() {
                live.payer.replace(earlier);
            }
            result
        };
        self.in_slot(slot, visitor, visit).await
    }

    /// Lets each room finish what it is doing, and then shuts it, which ends its peers' letters. None opens again.
    pub async fn close(&self) {
        self.is_closed.store(true, Ordering::SeqCst);
        let slots = Vec::from_iter(self.register().slots.values().cloned());
        join_all(slots.iter().map(|slot| slot.with(None, |live| *live = None))).await;
    }

    async fn in_slot<T: Send + 'static>(
        &self,
        slot: Slot,
        Visitor { client, language, .. }: &Visitor,
        work: impl FnOnce(&mut Option<LiveRoom>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (is_closed, language) = (self.is_closed.clone(), *language);
        if !client.debt(Resource::Attention).is_zero() {
            return Err(Refusal::too_many(say!(language, server_too_fast)));
        }
        let work = move |live: &mut _| match is_closed.load(Ordering::SeqCst) {
            true => Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, say!(language, server_stopping))),
            false => work(live),
        };
        slot.with(Some(client.clone()), work).await.ok_or_else(|| Refusal::interrupted(language))?
    }

    pub fn put_away_idle(&self, now: Instant) {
        let has_idled = |since| now.saturating_duration_since(since) >= limits::IDLE_ROOM;
        self.register().slots.retain(|_, slot| !slot.idle_since(self.opened).is_some_and(has_idled));
    }

    /// Lets a room that is in memory notice that a peer has gone.
    pub async fn nudge(&self, name: &RoomName) {
        let slot = self.register().slots.get(name).cloned();
        if let Some(slot) = slot {
            slot.with(None, |_| ()).await;
        }
    }

    pub fn stored(&self) -> usize {
        self.register().stored
    }

    pub fn in_memory(&self) -> usize {
        self.register().slots.len()
    }

    /// On a public server, no one has any use for the games of a room that has gone.
    pub fn tidy(&self) {
        self.folder.tidy(SystemTime::now(), limits::ROOMS_KEPT, self.is_public);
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
    use super::*;
    use crate::play::draft::Draft;
    use crate::view::hub::Peer;

    async fn create(rooms: &Rooms, host: &str) -> RoomName {
        rooms.create(&visitor(), host, wanted(host)).await.unwrap()
    }

    fn wanted(host: &str) -> NewRoom {
        NewRoom { host: host.to_owned(), draft: Draft::built_in("race/classic").unwrap(), turn_seconds: None }
    }

    fn visitor() -> Visitor {
        Visitor { client: Client::new(&limits::Quota::STRANGER), language: Language::ENGLISH, token: None }
    }

    async fn step(rooms: &Rooms, name: &RoomName) -> Result<u64, Refusal> {
        rooms.visit(name, &visitor(), |live, _| Ok(live.hub.room().state().step)).await
    }

    #[tokio::test]
    async fn an_idle_room_leaves_memory_and_comes_back() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path(), 10, false).unwrap();
        let name = create(&rooms, "Asha").await;

        rooms.put_away_idle(Instant::now());
        assert_eq!(rooms.register().slots.len(), 1);
        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(rooms.register().slots.len(), 0);
        assert_eq!(step(&rooms, &name).await.unwrap(), 1);
    }

    #[tokio::test]
    async fn a_client_that_has_stored_its_share_is_refused_and_the_room_goes_on_for_others() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path(), 10, true).unwrap();
        let (name, greedy) = (create(&rooms, "Asha").await, visitor());
        while greedy.client.spend(Resource::Bytes, 100.0) {}
        assert_eq!(
            rooms.create(&greedy, "Dev", wanted("Dev")).await.unwrap_err().status,
            StatusCode::TOO_MANY_REQUESTS
        );
        let join = |live: &mut LiveRoom, caller: &Caller| {
            let joined = live.hub.visit(caller, |room| room.handle(caller, room::tests::party::join("Ravi")));
            joined.map_err(|why| Refusal::of_room(Language::ENGLISH, why))
        };
        for (visitor, refusal) in [(greedy, Some(StatusCode::TOO_MANY_REQUESTS)), (visitor(), None)] {
            let visitor = Visitor { token: Some(Digest::of("Ravi")), ..visitor };
            assert_eq!(rooms.visit(&name, &visitor, join).await.err().map(|why| why.status), refusal);
        }
        assert_eq!(step(&rooms, &name).await.unwrap(), 2);
    }

    #[tokio::test]
    async fn only_a_room_that_no_one_watches_makes_way() {
        let home = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(home.path(), 1, false).unwrap();
        let (first, second) = (create(&rooms, "Asha").await, create(&rooms, "Ravi").await);
        let listen = |live: &mut LiveRoom, caller: &Caller| live.connect(caller, Language::ENGLISH, Peer::script(None));
        let watcher = rooms.visit(&second, &visitor(), listen).await.unwrap();

        rooms.put_away_idle(Instant::now() + limits::IDLE_ROOM);
        assert_eq!(step(&rooms, &first).await.unwrap_err().status, StatusCode::TOO_MANY_REQUESTS);
        drop(watcher);
        assert_eq!(step(&rooms, &first).await.unwrap(), 1);
    }
}
