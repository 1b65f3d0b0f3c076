//! `pasa serve`.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anstyle::{Ansi256Color, Style};
use clap::Args;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::Failure;
use crate::host::files::folder;
use crate::host::lines::Printer;
use crate::host::server::{Exposure, PublicUrl, RoomFolder, Server, Site, SiteFiles, StartError, is_healthy};
use crate::view::saves::cause;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, harmless};
use crate::view::wording::titles;

const USUAL_PORT: u16 = 8150;

#[derive(Args, Default)]
pub struct ServeArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "PORT", value_name = "N", default_value_t = USUAL_PORT, value_parser = super::values::number(0..=u16::MAX))]
    port: u16,
    /// Let in every device on your network, not only this computer
    #[arg(long, conflicts_with = "bind")]
    lan: bool,
    /// The address behind a proxy, to accept and to put in links
    #[arg(long, env = "PASA_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Listen at this address, such as 0.0.0.0, and let in anyone who can reach it
    #[arg(long, env = "PASA_BIND", value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// How many proxies of your own add to X-Forwarded-For, by which clients are then told apart
    #[arg(long, env = "PASA_PROXIES", value_name = "N", default_value_t = 0, value_parser = super::values::number(0..=9_u8))]
    proxies: u8,
    /// Serve the site in this folder too, for games on one phone
    #[arg(long, env = "PASA_SITE", value_name = "DIR")]
    site: Option<PathBuf>,
    /// Instead of serving, succeed only if the server on this port can store moves
    #[arg(long, conflicts_with = "rooms")]
    check: bool,
    /// Instead of serving, list the rooms with an unfinished game, each with a link that gives its host's seat
    #[arg(long)]
    rooms: bool,
}

pub fn run(ServeArgs { port, lan, public_url, bind, proxies, site, check, rooms }: ServeArgs) -> Result<(), Failure> {
    let (language, exposure) = (crate::host::language(), Exposure { port, lan, bind, public_url, proxies });
    if rooms {
        return list_rooms(language, &Site::new(exposure));
    }
    if check {
        return check_health(language, &exposure);
    }
    let (files, is_public) = (site.map(|folder| read_site(language, &folder)).transpose()?, exposure.is_public());
    let server = Server::bind(exposure, files).map_err(|error| Failure::File(failure(language, port, &error)))?;
    let mut printer = Printer::default();
    printer.print(&[Tone::Verbatim.line(server.site().local_url())])?;
    // A script may read the address and close the pipe, which is no reason to stop serving.
    let shared = server.site().shared_urls(None);
    _ = match is_public {
        true => printer
            .print(&[say!(language, serve_public, has_address = !shared.is_empty(), flag = "--public-url").into()]),
        false => give_directions(&mut printer, language, lan, &shared),
    };
    if server.has_rooms() && !is_public {
        let command = if lan { "pasa serve --lan --rooms" } else { "pasa serve --rooms" };
        _ = printer.print(&[Tone::Aside.line(say!(language, serve_lost_room, command))]);
    }
    server.run();
    _ = printer.print(&[say!(language, serve_stopped, command = "pasa serve").into()]);
    Ok(())
}

/// What a chooser starts: `pasa serve --lan`.
pub fn for_phones() -> Result<(), Failure> {
    run(ServeArgs { port: USUAL_PORT, lan: true, ..ServeArgs::default() })
}

fn check_health(language: Language, exposure: &Exposure) -> Result<(), Failure> {
    let address = exposure.local_address();
    match is_healthy(address) {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::File(say!(language, serve_unhealthy))),
        Err(error) => {
            Err(Failure::File(say!(language, serve_silent, address = address.to_string(), cause = cause(&error))))
        }
    }
}

fn read_site(language: Language, folder: &Path) -> Result<SiteFiles, Failure> {
    SiteFiles::read(folder).map_err(|error| {
        let (folder, command) = (harmless(&folder.to_string_lossy()), "bash scripts/site DIR");
        Failure::File(say!(language, serve_no_site, folder, cause = cause(&error), command))
    })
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
        StartError::Listen(error) if error.kind() == ErrorKind::AddrNotAvailable => {
            say!(language, serve_not_our_address, flag = "--bind")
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
