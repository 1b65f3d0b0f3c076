//! The site, in which a game runs on one phone alone, at an address beside the rooms'.

use std::io::{self, Write};
use std::path::Path;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::assets::{SITE, unless_known};
use crate::view::wording::language::Language;

/// What `scripts/site` builds, besides a pack for each language. Each file is a route of its own, so no request can name any other.
const FILES: [(&str, &str); 7] = [
    ("index.html", "text/html; charset=utf-8"),
    ("pasa.html", "text/html; charset=utf-8"),
    ("service-worker.js", "text/javascript; charset=utf-8"),
    ("manifest.json", "application/json"),
    ("icon-192.png", "image/png"),
    ("icon-512.png", "image/png"),
    ("NOTICES.txt", "text/plain; charset=utf-8"),
];

/// Read and compressed once, so that sending one costs next to nothing.
pub struct SiteFiles(Vec<File>);

#[derive(Clone)]
struct File {
    path: String,
    kind: &'static str,
    hash: [u8; 32],
    plain: Bytes,
    gzipped: Bytes,
}

impl SiteFiles {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let read = |(name, kind): (&str, &'static str)| {
            let (mut plain, mut path) = (std::fs::read(folder.join(name))?, format!("/{SITE}{name}"));
            if name == "index.html" {
                // By this the site knows the way to the rooms.
                plain = String::from_utf8_lossy(&plain).replacen("<html ", "<html data-rooms=\"../\" ", 1).into();
                path = format!("/{SITE}");
            }
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            let gzipped = encoder.write_all(&plain).and(encoder.finish())?.into();
            Ok(File { path, kind, hash: Sha256::digest(&plain).into(), plain: plain.into(), gzipped })
        };
        let packs: Vec<_> = Language::all().skip(1).map(|language| format!("{}.pack", language.tag())).collect();
        let packs = packs.iter().map(|name| (name.as_str(), "application/x-xz"));
        FILES.into_iter().chain(packs).map(read).collect::<io::Result<_>>().map(Self)
    }
}

pub fn routes<S: Clone + Send + Sync + 'static>(SiteFiles(files): SiteFiles) -> Router<S> {
    let without_slash = format!("/{}", SITE.trim_end_matches('/'));
    let router = Router::new().route(&without_slash, get(async || Redirect::permanent(SITE)));
    files.into_iter().fold(router, |router, file| {
        router.route(&file.path.clone(), get(async move |asked: HeaderMap| send(file, &asked)))
    })
}

fn send(File { kind, hash, plain, gzipped, .. }: File, asked: &HeaderMap) -> impl IntoResponse + use<> {
    let encodings = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let takes_gzip = encodings.split(',').any(|encoding| encoding.trim() == "gzip");
    let body = (takes_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]), if takes_gzip { gzipped } else { plain });
    // The site's page has its own policy written in it, which cannot say this.
    let headers = [(header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"), (header::VARY, "accept-encoding")];
    (headers, unless_known(asked, &hash, kind, body))
}
