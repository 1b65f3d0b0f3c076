//! The faces that people can choose.

use serde::{Deserialize, Serialize};

/// Stored as it is serialized here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Animal {
    Tiger,
    Peacock,
    Elephant,
    Mongoose,
    Monkey,
    Parrot,
    Camel,
    Rabbit,
    Bear,
    Lion,
    Owl,
    Frog,
}

impl Animal {
    pub const ALL: [Self; 12] = {
        use Animal::*;
        [Tiger, Peacock, Elephant, Mongoose, Monkey, Parrot, Camel, Rabbit, Bear, Lion, Owl, Frog]
    };
}
