//! The core in a browser's worker. The page hands in saves and randomness, and stores what comes out.

#[cfg(test)]
mod tests;

use serde_json::value::RawValue;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Seat;
use crate::engine::names::fold;
use crate::play::draft::Draft;
use crate::play::player::Player;
use crate::play::room::{LocalRoom, Opening, Preferences, Refusal};
use crate::play::session::Session;
use crate::view::page::device::{self, Call, Effects, Written};
use crate::view::page::{self, Addresses, Extent, Folder, Reply, Request, Updates};
use crate::view::wording::language::Language;
use crate::view::wording::titles;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Device {
    language: Language,
    seed: Vec<u8>,
    preferences: Preferences,
    local: Option<LocalRoom>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Device {
    /// `languages` are tags, with commas between. `seed` is random. `preferences` are from earlier [`Effects`], if any.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new(languages: &str, seed: &[u8], preferences: &str) -> Self {
        let preferences = serde_json::from_str(preferences).unwrap_or_default();
        Self { language: Language::best(languages.split(',')), seed: seed.to_vec(), preferences, local: None }
    }

    /// A [`Call`] in, and its [`Effects`] out, both as JSON.
    pub fn call(&mut self, call: &str, save: &[u8]) -> String {
        let call = serde_json::from_str(call).expect("the page's types are generated from these");
        let file = if let Call::Import { file } = &call { Some(file.clone()) } else { None };
        let mut effects = self.carry_out(call, save).unwrap_or_else(|why| Effects {
            refused: Some(device::refused(self.language, &why, file.as_deref())),
            ..Effects::default()
        });
        if let Some(local) = &self.local {
            local.update(&mut self.preferences);
            effects.is_due = local.is_due();
        }
        effects.preferences = json(&self.preferences);
        json(&effects)
    }
}

impl Device {
    fn carry_out(&mut self, call: Call, save: &[u8]) -> Result<Effects, Refusal> {
        let (language, after) = (self.language, self.local.as_ref().map_or(0, |local| local.room.state().step));
        let seed = [&self.seed[..], &after.to_le_bytes()].concat();
        let opening = Opening { after, seed: &seed, preferences: &self.preferences };
        let reply = |reply| Ok(Effects { reply: Some(reply), ..Effects::default() });
        let opened = match call {
            Call::SetUp { edition, real_dice } => {
                let change = |draft: &mut Draft| {
                    draft.real_dice = real_dice.or(draft.real_dice);
                    edition.map_or(Ok(()), |edition| edition.choose_in(language, draft))
                };
                opening.lobby(change, |players| nickname(language, players))?
            }
            Call::Open => opening.game(save)?,
            Call::Replay => opening.replay(save)?,
            Call::Describe => {
                return reply(device::summary(language, &Session::open(save).map_err(Refusal::bad_save)?));
            }
            Call::Import { .. } => {
                let (session, bytes) = Session::clean_save(save).map_err(Refusal::bad_save)?;
                return Ok(Effects { written: Some(written(&bytes, Some(&session))), ..Effects::default() });
            }
            Call::Request { request: Request::Welcome } => return reply(page::welcome(language, &Folder::new())),
            Call::Request { request: Request::Editor { job } } => return reply(job.run(language, Folder::new)?),
            Call::Request { request } => return self.respond(request),
            Call::ChooseLanguage { tag } => {
                self.language = Language::best([tag.as_str()]);
                return Ok(Effects::default());
            }
            Call::GoOn => {
                let local = self.local.as_mut().ok_or(Refusal::Stale)?;
                local.go_on()?;
                return Ok(changes(language, local, (local.room.state().step > after).then_some(Extent::Step)));
            }
        };
        Ok(changes(language, self.local.insert(opened), Some(Extent::Whole)))
    }

    fn respond(&mut self, mut request: Request) -> Result<Effects, Refusal> {
        let (language, local) = (self.language, self.local.as_mut().ok_or(Refusal::Stale)?);
        let (caller, before) = (local.caller(), local.room.state().step);
        if let Request::Join { name } | Request::Rename { name, .. } = &mut request
            && fold(name).is_empty()
        {
            *name = nickname(language, local.room.state().draft.players()).stored_name();
        }
        let (reply, extent) = match request {
            Request::PauseReplay { on } => {
                local.pause_replay(on);
                (None, Some(Extent::Presence))
            }
            Request::FinishReplay => local.finish_replay().map(|()| (None, Some(Extent::Whole)))?,
            request => {
                let reply = page::respond(language, &mut local.room, &caller, request, &Addresses::default())?;
                (Some(reply), (local.room.state().step > before).then_some(Extent::Step))
            }
        };
        let reply = reply.or(Some(Reply::Done { step: local.room.state().step }));
        Ok(Effects { reply, ..changes(language, local, extent) })
    }
}

fn changes(language: Language, local: &mut LocalRoom, extent: Option<Extent>) -> Effects {
    let update = extent.map(|extent| Updates::new(language, &local.room, extent).json(local.caller().token.as_ref()));
    let gained = local.take_appended();
    let session = local.room.state().session.as_ref();
    Effects {
        update: update.map(|json| RawValue::from_string(json).expect("an update is JSON")),
        written: gained.map(|gained| written(&gained.bytes, session.filter(|_| gained.is_new))),
        ..Effects::default()
    }
}

fn written(bytes: &[u8], new_game: Option<&Session>) -> Written {
    let new_game = new_game.map(|session| session.edition().game().key());
    Written { text: String::from_utf8_lossy(bytes).into_owned(), new_game }
}

/// The first that none of the `players` has.
fn nickname(language: Language, players: &[Player]) -> Player {
    let all = Seat::ALL.map(|seat| titles::nickname(language, seat));
    all.iter().find(|nickname| !players.contains(nickname)).unwrap_or(&all[0]).clone()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("views hold only text and numbers")
}
