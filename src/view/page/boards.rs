//! Boards that are not built in: how the page names one, and the editor's requests, which need no room.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::offer::Offer;
use super::reply::Reply;
use crate::engine::edition::{self, Edition, Rule};
use crate::play::draft::{self, BadField, Draft, Field};
use crate::play::room::{MAX_BOARD_BYTES, Refusal};
use crate::view::editions::{self, LoadError};
use crate::view::editor::link::{self, BadLink};
use crate::view::editor::{Design, Editor, Fingerprint, trial};
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

/// The boards in a server's data folder, each with its name.
pub type Folder = Vec<(String, Arc<Edition>)>;

const IN_FOLDER: &str = "folder/";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Wanted {
    /// The id of a built-in offer.
    Offered(String),
    Own(Design),
    /// With changes to its house rules, as [`Chosen`] gave them. Those that no longer fit it are left out.
    Varied {
        edition: Box<Wanted>,
        rules: BTreeMap<String, String>,
    },
}

/// What a page remembers of a room's set-up, in order to ask for the same another day.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    /// Its offer's.
    id: String,
    /// None if it is built in.
    board: Option<Fingerprint>,
    /// The house rules that differ from the edition's own.
    rules: BTreeMap<String, String>,
}

impl Chosen {
    pub fn of(draft: &Draft) -> Self {
        let (offer, changed) = (draft.chosen(), draft.changed_rules().into_iter());
        Self {
            id: offer.key(),
            board: offer.is_own().then(|| Fingerprint::of(&offer.edition)),
            rules: changed.map(|setting| (setting.rule().key().to_owned(), setting.value().to_string())).collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Job {
    /// From the offer that has this id.
    Begin {
        offer: String,
    },
    Import {
        file: String,
        base64: String,
    },
    Unpack {
        link: String,
    },
    /// Checks that a board from a copy of everything is a design, playable or not.
    Restore {
        json: String,
    },
    Show {
        design: Design,
        part: Option<u32>,
    },
    Export {
        design: Design,
    },
    Try {
        design: Design,
    },
}

impl Wanted {
    pub fn choose_in(self, language: Language, draft: &mut Draft) -> Result<(), Refusal> {
        let chosen = match self {
            Self::Offered(key) => draft.set(Field::Edition, &key),
            Self::Own(design) => draft.bring(playable(language, &design)?.into()),
            Self::Varied { edition, rules } => return edition.choose_in(language, draft).map(|()| vary(draft, &rules)),
        };
        chosen.map_err(|why| Refusal::BadField(Field::Edition, why))
    }
}

fn vary(draft: &mut Draft, rules: &BTreeMap<String, String>) {
    let known = Rule::of(draft.edition().game());
    let settings: Vec<_> = known.filter_map(|rule| rule.set_to(rules.get(rule.key())?).ok()).collect();
    // Some fit only together, and one that does not fit must not take the others with it.
    if draft.set_rules(&settings).is_err() {
        settings.into_iter().for_each(|setting| _ = draft.set_rules(&[setting]));
    }
}

pub(super) fn playable(language: Language, design: &Design) -> Result<Edition, Refusal> {
    design.edition(language).map_err(Refusal::BadBoard)
}

pub(super) fn offers(language: Language, folder: &Folder) -> impl Iterator<Item = Offer> {
    folder.iter().map(move |(name, edition)| Offer {
        leads: true,
        id: format!("{IN_FOLDER}{name}"),
        ..Offer::of(language, Draft::own(edition.clone()).chosen())
    })
}

impl Job {
    /// `folder` is read only if it is needed.
    pub fn run(self, language: Language, folder: impl FnOnce() -> Folder) -> Result<Reply, Refusal> {
        let design = match self {
            Self::Begin { offer } => {
                begin(language, &offer, folder).ok_or(Refusal::BadField(Field::Edition, BadField::NotOffered))?
            }
            Self::Import { file, base64 } => Design::of(&import(language, file, &base64)?),
            Self::Unpack { link } => Design::of(&link::unpack(&link).map_err(|why| match why {
                BadLink::TooLarge => Refusal::BoardTooLarge,
                BadLink::Damaged => Refusal::BadBoard(say!(language, editor_bad_link)),
            })?),
            Self::Restore { json } => {
                serde_json::from_str(&json).map_err(|_| Refusal::BadBoard(say!(language, editor_bad_copy)))?
            }
            Self::Show { design, part } => {
                return Ok(Reply::Editor { editor: Editor::of(language, &design, part).into() });
            }
            Self::Try { design } => {
                return Ok(Reply::Sheet { sheet: trial::sheet(language, playable(language, &design)?) });
            }
            Self::Export { design } => {
                let edition = playable(language, &design)?;
                return Ok(Reply::Export {
                    toml: editions::commented_toml(language, &edition),
                    link: link::pack(&edition),
                });
            }
        };
        design.shape().ok_or(Refusal::BadField(Field::Edition, BadField::NotOffered))?;
        Ok(Reply::Design { design })
    }
}

/// A copy of a built-in edition gets a name of its own.
fn begin(language: Language, id: &str, folder: impl FnOnce() -> Folder) -> Option<Design> {
    if let Some(wanted) = id.strip_prefix(IN_FOLDER) {
        return folder().iter().find(|(name, _)| name == wanted).map(|(_, edition)| Design::of(edition));
    }
    let edition = draft::Offer::built_in().into_iter().find(|offer| offer.key() == id)?.edition;
    let name = say!(language, editor_copy_name, name = titles::edition_name(language, &edition));
    Some(Design { name, ..Design::in_language(language, &edition) })
}

fn import(language: Language, file: String, base64: &str) -> Result<Edition, Refusal> {
    let bytes = STANDARD.decode(base64).unwrap_or_default();
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(Refusal::BoardTooLarge);
    }
    let refusal = |why| Refusal::BadBoard(editions::load_error(language, &LoadError::Bad { path: file.into(), why }));
    edition::read_bytes(&bytes, None).map_err(refusal)
}
