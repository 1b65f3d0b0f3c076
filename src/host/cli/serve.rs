//! `pasa serve`.

use std::io::{self, ErrorKind, IsTerminal};

use anstyle::{Ansi256Color, Style};
use clap::Args;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::Failure;
use crate::host::files::folder;
use crate::host::lines::Printer;
use crate::host::server::{PublicUrl, RoomFolder, Server, Site, StartError};
use crate::view::saves::cause;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, harmless};
use crate::view::wording::titles;

const USUAL_PORT: u16 = 8150;

#[derive(Args)]
pub struct ServeArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT, value_parser = super::values::number(0..=u16::MAX))]
    port: u16,
    /// Let in every device on your network, not only this computer
    #[arg(long)]
    lan: bool,
    /// The address behind a proxy, to accept and to put in links
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Instead of serving, list the rooms with an unfinished game, each with a link that gives its host's seat
    #[arg(long)]
    rooms: bool,
}

pub fn run(ServeArgs { port, lan, public_url, rooms }: ServeArgs) -> Result<(), Failure> {
    let language = crate::host::language();
    if rooms {
        return list_rooms(language, &Site::new(port, lan, public_url));
    }
    let server = Server::bind(port, lan, public_url).map_err(|error| Failure::File(failure(language, port, &error)))?;
    let mut printer = Printer::default();
    printer.print(&[Tone::Verbatim.line(server.site().local_url())])?;
    // A script may read the address and close the pipe, which is no reason to stop serving.
    _ = give_directions(&mut printer, language, lan, &server.site().shared_urls(None));
    if server.has_rooms() {
        let command = if lan { "pasa serve --lan --rooms" } else { "pasa serve --rooms" };
        _ = printer.print(&[Tone::Aside.line(say!(language, serve_lost_room, command))]);
    }
    server.run();
    _ = printer.print(&[say!(language, serve_stopped, command = "pasa serve").into()]);
    Ok(())
}

/// What a chooser starts: `pasa serve --lan`.
pub fn for_phones() -> Result<(), Failure> {
    run(ServeArgs { port: USUAL_PORT, lan: true, public_url: None, rooms: false })
}

/// For the owner of a server whose address has changed, so that no browser knows its rooms any more.
fn list_rooms(language: Language, site: &Site) -> Result<(), Failure> {
    let mut lines = Vec::new();
    for room in RoomFolder::at_home().list() {
        let Some(Ok(session)) = room.game() else { continue };
        if session.game().outcome().is_none() {
            let players = language.and(room.summary.players.iter().map(|player| titles::player(language, player)));
            let (title, round) = (titles::edition(language, session.edition()), session.game().round().max(1));
            lines.push(say!(language, serve_room, title, players, round).into());
            let link = site.links(&room.name, None).urls.swap_remove(0);
            lines.push(Tone::Verbatim.line(format!("  {link}#code={}", room.summary.code)));
        }
    }
    lines.push(Tone::Aside.line(say!(language, serve_rooms_advice, any = !lines.is_empty())));
    Ok(Printer::default().print(&lines)?)
}

fn failure(language: Language, port: u16, error: &StartError) -> String {
    let (port, flag) = (port.to_string(), "--port");
    match error {
        StartError::Listen(error) if error.kind() == ErrorKind::AddrInUse => {
            say!(language, serve_port_taken, port, flag)
        }
        StartError::Listen(error) => say!(language, serve_cannot_listen, port, flag, cause = cause(error)),
        StartError::Folder(error) => {
            let folder = harmless(&folder::home().to_string_lossy());
            say!(language, serve_cannot_keep_rooms, folder, cause = cause(error), variable = "PASA_HOME")
        }
    }
}

/// `shared` are the addresses for other devices, likeliest first.
fn give_directions(printer: &mut Printer, language: Language, lan: bool, shared: &[String]) -> io::Result<()> {
    let to_copy = |text: &str| Tone::Verbatim.line(format!("  {text}"));
    let mut lines: Vec<Line> = match shared.first() {
        Some(best) => vec![say!(language, serve_open_anywhere).into(), to_copy(best)],
        None if lan => vec![say!(language, serve_no_network).into()],
        None => vec![say!(language, serve_only_here).into(), to_copy("pasa serve --lan")],
    };
    if let [_, others @ ..] = shared
        && !others.is_empty()
    {
        lines.push(Tone::Aside.line(say!(language, serve_other_addresses, addresses = language.or(others))));
    }
    printer.print(&lines)?;
    if let Some(code) = shared.first().filter(|_| io::stdout().is_terminal()).and_then(|url| qr_code(url)) {
        printer.write(&code)?;
    }
    printer.print(&[Tone::Aside.line(say!(language, serve_how_to_stop))])
}

/// The blocks are the light parts: in white on black, or where colour is off, as on most terminals anyway.
fn qr_code(url: &str) -> Option<String> {
    let style = Style::new().fg_color(Some(Ansi256Color(231).into())).bg_color(Some(Ansi256Color(16).into()));
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(picture.lines().map(|row| format!("  {style}{row}{style:#}\n")).collect())
}
