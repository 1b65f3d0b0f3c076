//! `pasa saves`.

use super::args::{SavesArgs, SavesCommand};
use super::{Failure, play};
use crate::protocol;
use crate::session::Session;
use crate::store::{Journal, folder};
use crate::text::Printer;
use crate::words::saves;

pub fn run(args: SavesArgs) -> Result<(), Failure> {
    let mut printer = Printer::default();
    if let Some(SavesCommand::Delete { file }) = args.command {
        let path = folder::find_save(&file);
        Journal::delete(&path).map_err(|error| play::unusable(&path, &error.into()))?;
        return Ok(printer.print(&[saves::deleted(&path).into()])?);
    }
    let listed = folder::list_saves();
    for (path, played) in &listed {
        let game = Session::read(path);
        if args.json {
            printer.json(&protocol::save(path, *played, &game))?;
        } else {
            printer.print(&saves::listing(path, *played, &game))?;
        }
    }
    if !args.json {
        printer.gap()?;
        printer.print(&if listed.is_empty() { vec![saves::NO_SAVES.into()] } else { saves::listing_footer() })?;
    }
    Ok(())
}
