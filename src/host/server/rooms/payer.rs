//! Who pays for what a room stores and works out.

use std::sync::{Arc, Mutex, PoisonError};

use crate::host::server::clients::Client;

/// The client whose request a room is at; between requests, the last that had a seat. Its clones are one.
#[derive(Clone)]
pub struct Payer(Arc<Mutex<Arc<Client>>>);

impl Payer {
    pub fn new(client: Arc<Client>) -> Self {
        Self(Arc::new(Mutex::new(client)))
    }

    pub fn client(&self) -> Arc<Client> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn replace(&self, client: Arc<Client>) -> Arc<Client> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), client)
    }
}
