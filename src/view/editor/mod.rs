//! The board editor, as data. The page keeps a [`Design`], which is whatever has been typed. That is written out as
//! TOML for the edition reader, which does all the checking.

mod check;
mod design;
mod fields;
mod fingerprint;
pub mod link;
mod outline;
#[cfg(test)]
mod tests;
pub mod trial;

pub use design::Design;
pub use fingerprint::Fingerprint;
pub use outline::Editor;
