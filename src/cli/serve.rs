//! `pasa serve`.

use std::io::{self, IsTerminal};

use anstyle::{Ansi256Color, Style};
use clap::Args;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::Failure;
use crate::store::folder;
use crate::text::Printer;
use crate::web::{PublicUrl, Server, StartError};
use crate::words::{Tone, rooms};

const USUAL_PORT: u16 = 8150;

#[derive(Args)]
pub struct ServeArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// Let in every device on your network, not only this computer
    #[arg(long)]
    lan: bool,
    /// The address behind a proxy, to accept and to put in links
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
}

pub fn run(ServeArgs { port, lan, public_url }: ServeArgs) -> Result<(), Failure> {
    let server = Server::bind(port, lan, public_url).map_err(|error| match error {
        StartError::Listen(error) => Failure::File(rooms::cannot_listen(port, &error)),
        StartError::Folder(error) => Failure::File(rooms::cannot_keep_rooms(&folder::home(), &error)),
    })?;
    let mut printer = Printer::default();
    printer.print(&[Tone::Verbatim.line(server.site().local_url())])?;
    // A script may read the address and close the pipe, which is no reason to stop serving.
    _ = give_directions(&mut printer, lan, &server.site().shared_urls(None));
    server.run();
    _ = printer.print(&[rooms::STOPPED.into()]);
    Ok(())
}

/// What a chooser starts: `pasa serve --lan`.
pub fn for_phones() -> Result<(), Failure> {
    run(ServeArgs { port: USUAL_PORT, lan: true, public_url: None })
}

fn give_directions(printer: &mut Printer, lan: bool, shared: &[String]) -> io::Result<()> {
    printer.print(&rooms::directions(lan, shared))?;
    if let Some(code) = shared.first().filter(|_| io::stdout().is_terminal()).and_then(|url| qr_code(url)) {
        printer.write(&code)?;
    }
    printer.print(&[Tone::Aside.line(rooms::HOW_TO_STOP)])
}

/// The blocks are the light parts: in white on black, or where colour is off, as on most terminals anyway.
fn qr_code(url: &str) -> Option<String> {
    let style = Style::new().fg_color(Some(Ansi256Color(231).into())).bg_color(Some(Ansi256Color(16).into()));
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(picture.lines().map(|row| format!("  {style}{row}{style:#}\n")).collect())
}
