//! What every request can reach.

use std::sync::Arc;

use tokio::sync::{Semaphore, watch};

use super::address::Site;
use super::clients::Clients;
use super::metrics::Figures;
use super::rooms::Rooms;

pub struct App {
    pub site: Site,
    pub rooms: Rooms,
    pub clients: Clients,
    /// Whether it serves the site too.
    pub has_site: bool,
    /// One for each connection that can still be opened, of `most_connections`.
    pub places: Arc<Semaphore>,
    pub most_connections: usize,
    pub is_stopping: watch::Sender<bool>,
}

impl App {
    pub fn figures(&self) -> Figures {
        Figures::new(
            self.rooms.stored(),
            self.rooms.in_memory(),
            self.most_connections - self.places.available_permits(),
        )
    }

    /// Once the server has been asked to stop.
    pub async fn stopping(&self) {
        _ = self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }
}
