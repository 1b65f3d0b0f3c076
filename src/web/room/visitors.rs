//! Who has been heard from lately, and how often. None of this is stored, and none of it is a step.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Device;
use crate::web::limits::{self, Allowance};

pub struct Visitors {
    /// All who have no token count as one.
    by_device: HashMap<Option<Device>, Visitor>,
    last_request: Instant,
    last_page: Option<Instant>,
}

struct Visitor {
    allowance: Allowance,
    heard: Instant,
    /// When they last came back from being away.
    arrived: Instant,
}

impl Visitor {
    fn new(now: Instant) -> Self {
        Self { allowance: Allowance::new(limits::REQUESTS, now), heard: now, arrived: now }
    }
}

impl Visitors {
    pub fn new(now: Instant) -> Self {
        Self { by_device: HashMap::new(), last_request: now, last_page: None }
    }

    /// Notes a request, and says whether it is within the rate.
    pub fn admit(&mut self, device: Option<Device>, now: Instant) -> bool {
        let visitor = self.by_device.entry(device).or_insert_with(|| Visitor::new(now));
        if !is_recent(visitor.heard, now) {
            visitor.arrived = now;
        }
        (visitor.heard, self.last_request) = (now, now);
        visitor.allowance.spend(now)
    }

    pub fn allow_more(&mut self, requests: f64) {
        self.by_device.values_mut().for_each(|visitor| visitor.allowance.add(requests));
    }

    /// Follows a change of seats. A new device is taken to be here, until it has had time to say so.
    pub fn expect(&mut self, seated: &[Device], now: Instant) {
        self.by_device.retain(|device, _| device.is_none_or(|device| seated.contains(&device)));
        for &device in seated {
            self.by_device.entry(Some(device)).or_insert_with(|| Visitor::new(now));
        }
    }

    pub fn last_request(&self) -> Instant {
        self.last_request
    }

    pub fn note_page(&mut self, now: Instant) {
        self.last_page = Some(now);
    }

    pub fn has_page(&self, now: Instant) -> bool {
        self.last_page.is_some_and(|heard| is_recent(heard, now))
    }

    pub fn away(&self, now: Instant) -> Vec<Device> {
        let silent = self.by_device.iter().filter(|(_, visitor)| !is_recent(visitor.heard, now));
        silent.filter_map(|(device, _)| *device).collect()
    }

    /// How long `device` has been here without a word from `awaited`. A break that everyone took does not count.
    pub fn wait_of(&self, device: Device, awaited: Device, now: Instant) -> Duration {
        let arrived = self.by_device.get(&Some(device)).map_or(now, |visitor| visitor.arrived);
        let heard = self.by_device.get(&Some(awaited)).map_or(arrived, |visitor| visitor.heard);
        now.saturating_duration_since(arrived.max(heard))
    }
}

fn is_recent(time: Instant, now: Instant) -> bool {
    now.saturating_duration_since(time) <= limits::PRESENCE
}
