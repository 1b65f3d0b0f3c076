//! All input and output: files, the front ends, and the command line that starts them. A browser has only its own part.

// It is compiled everywhere, so that the tests and the linter reach it.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod lines;
#[cfg(not(target_arch = "wasm32"))]
mod plan;
#[cfg(not(target_arch = "wasm32"))]
mod screen;
#[cfg(not(target_arch = "wasm32"))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod system;

#[cfg(not(target_arch = "wasm32"))]
use system::{choose_language, fresh_seed, language};
