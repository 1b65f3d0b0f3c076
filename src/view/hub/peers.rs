//! Those who are connected to a room.

use std::collections::BTreeMap;

use super::effects::PeerId;
use super::pace::Audience;
use crate::play::room::{Digest, Room};
use crate::view::page::Addresses;
use crate::view::wording::language::Language;

/// Someone who is sent every step.
pub struct Peer {
    pub(super) token: Option<Digest>,
    /// None for a script, which reads the documented stream of events.
    pub(super) page: Option<Page>,
}

pub(super) struct Page {
    pub language: Language,
    pub addresses: Addresses,
    pub is_in_view: bool,
    /// Whether earlier entries of the log are being read for it.
    pub awaits_log: bool,
}

impl Peer {
    pub fn script(token: Option<Digest>) -> Self {
        Self { token, page: None }
    }

    pub fn page(language: Language, token: Option<Digest>, addresses: Addresses) -> Self {
        let page = Page { language: language.on_page(), addresses, is_in_view: true, awaits_log: false };
        Self { token, page: Some(page) }
    }
}

#[derive(Default)]
pub(super) struct Peers(pub BTreeMap<PeerId, Peer>);

impl Peers {
    pub fn pages(&self) -> impl Iterator<Item = (PeerId, &Page)> {
        self.0.iter().filter_map(|(&id, peer)| Some((id, peer.page.as_ref()?)))
    }

    /// Of the devices that have a page open, once for each page.
    pub fn tokens(&self) -> impl Iterator<Item = &Digest> {
        self.0.values().filter(|peer| peer.page.is_some()).filter_map(|peer| peer.token.as_ref())
    }

    pub fn has_page(&self, device: &Digest) -> bool {
        self.tokens().any(|token| token == device)
    }

    pub fn watchers(&self, room: &Room) -> Vec<Digest> {
        let mut watchers = Vec::new();
        for token in self.tokens() {
            if room.state().lobby.seats_of(Some(token)).next().is_none() && !watchers.contains(token) {
                watchers.push(token.clone());
            }
        }
        watchers
    }

    /// Whether no player is here. A script need not say who it is, so it may be one.
    pub fn lack_players(&self, room: &Room) -> bool {
        let is_seated = |token| room.state().lobby.seats_of(Some(token)).next().is_some();
        !self.has_scripts() && !self.tokens().any(is_seated)
    }

    pub fn audience(&self) -> Audience {
        match self.pages().any(|(_, page)| page.is_in_view) {
            true => Audience::People,
            false if self.has_scripts() => Audience::Scripts,
            false => Audience::NoOne,
        }
    }

    fn has_scripts(&self) -> bool {
        self.0.values().any(|peer| peer.page.is_none())
    }
}
