//! Everything that is kept on disk.

pub mod disk;
pub mod editions;
pub mod folder;
pub mod journal_file;
pub mod saves;
pub mod unfinished;
