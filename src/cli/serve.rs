//! `pasa serve`.

use clap::Args;

use super::Failure;

#[derive(Args)]
pub struct ServeArgs {}

pub fn run(_: ServeArgs) -> Result<(), Failure> {
    Err(Failure::Usage("This build has no server.".to_owned()))
}

/// What a chooser starts: `pasa serve --lan`.
pub fn for_phones() -> Result<(), Failure> {
    run(ServeArgs {})
}
