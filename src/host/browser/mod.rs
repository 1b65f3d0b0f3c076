//! The core in a browser's worker. The page hands in saves and randomness, and stores what comes out.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde_json::value::RawValue;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Seat;
use crate::engine::names::fold;
use crate::play::draft::Draft;
use crate::play::player::Player;
use crate::play::room::{self, DeviceSaves, Millis, Opening, Preferences, Refusal, Venue, device_token};
use crate::play::session::Session;
use crate::view::hub::{Done, HintJob, Hub, Job, Peer, PeerId};
use crate::view::page::device::{self, Call, Effects, Written};
use crate::view::page::{self, Addresses, Folder, Reply, Request};
use crate::view::review::record::{self, Tally};
use crate::view::wording::language::Language;
use crate::view::wording::titles;

/// The hub's only peer.
const PAGE: PeerId = 0;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Device {
    language: Language,
    seed: Vec<u8>,
    preferences: Preferences,
    open: Option<(Hub, DeviceSaves)>,
    /// The hub's, but for hints. They wait for the next wake, so that the step before them is shown first.
    jobs: Vec<Job>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Device {
    /// `seed` is random. `preferences` are from earlier [`Effects`], if any.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new(seed: &[u8], preferences: &str) -> Self {
        let preferences = serde_json::from_str(preferences).unwrap_or_default();
        Self { language: Language::ENGLISH, seed: seed.to_vec(), preferences, open: None, jobs: Vec::new() }
    }

    /// A [`Call`] in, and its [`Effects`] out, both as JSON. `now` is in milliseconds, and never goes back.
    pub fn call(&mut self, call: &str, bytes: &[u8], now: f64) -> String {
        let call = serde_json::from_str(call).expect("the page's types are generated from these");
        let file = if let Call::Import { file } = &call { Some(file.clone()) } else { None };
        let mut effects = self.carry_out(call, bytes, now as Millis).unwrap_or_else(|why| Effects {
            refused: Some(device::refused(self.language, &why, file.as_deref())),
            ..Effects::default()
        });
        self.open.iter().for_each(|(hub, _)| self.preferences.follow(hub.room()));
        effects.preferences = json(&self.preferences);
        json(&effects)
    }
}

impl Device {
    fn carry_out(&mut self, call: Call, bytes: &[u8], now: Millis) -> Result<Effects, Refusal> {
        let (language, after) = (self.language, self.open.as_ref().map_or(0, |(hub, _)| hub.room().state().step));
        let seed = [&self.seed[..], &after.to_le_bytes()].concat();
        let opening = Opening { after, seed: &seed, preferences: &self.preferences };
        let reply = |reply| Ok(Effects { reply: Some(reply), ..Effects::default() });
        let (room, saves) = match call {
            Call::SetUp { edition, real_dice } => {
                let change = |draft: &mut Draft| {
                    draft.real_dice = real_dice.or(draft.real_dice);
                    edition.map_or(Ok(()), |edition| edition.choose_in(language, draft))
                };
                opening.lobby(change, |players| nickname(language, players))?
            }
            Call::Open => opening.game(bytes)?,
            Call::Replay => opening.replay(bytes)?,
            Call::Describe => {
                return reply(device::summary(language, &Session::open(bytes).map_err(Refusal::bad_save)?));
            }
            Call::Tally => {
                let tally = Session::open(bytes).ok().and_then(|session| Tally::of(language.on_page(), &session));
                return reply(Reply::Tally { tally });
            }
            Call::Record { tallies } => {
                return reply(Reply::Sheet { sheet: record::sheet(language.on_page(), &tallies) });
            }
            Call::Import { .. } => {
                let (session, bytes) = Session::clean_save(bytes).map_err(Refusal::bad_save)?;
                return Ok(Effects { written: Some(written(&bytes, Some(&session))), ..Effects::default() });
            }
            Call::Request { request: Request::Editor { job } } => return reply(job.run(language, Folder::new)?),
            Call::Request { .. } => return reply(page::welcome(language, &Folder::new(), Default::default())),
            Call::ChooseLanguage { tags } => {
                let chosen = Language::best(tags.iter().map(String::as_str));
                let mut packs: HashMap<String, _> = serde_json::from_slice(bytes).unwrap_or_default();
                packs.remove(chosen.tag()).into_iter().for_each(|files| chosen.add_pack(files));
                self.language = if chosen.has_pack() { chosen } else { language };
                return Ok(Effects { needs_pack: (!chosen.has_pack()).then(|| chosen.tag()), ..Effects::default() });
            }
            Call::Think => {
                let job: HintJob = serde_json::from_slice(bytes).expect("a hub has written it");
                return Ok(Effects { hint: Some(json(&job.run())), ..Effects::default() });
            }
            Call::Thought => {
                let hint = serde_json::from_slice(bytes).expect("a job has written it");
                return self.drive(now, |hub| hub.finish(Done::Hint(hint)));
            }
            Call::Return => return self.drive(now, |hub| attend(hub, language, now)),
            Call::Wake => {
                let jobs = std::mem::take(&mut self.jobs);
                return self.drive(now, |hub| jobs.into_iter().for_each(|job| hub.finish(job.run())));
            }
            Call::Message { mut message } => {
                return self.drive(now, |hub| {
                    if let Request::Change(room::Request::Join { name } | room::Request::Rename { name, .. }) =
                        &mut message.request
                        && fold(name).is_empty()
                    {
                        *name = nickname(language, hub.room().state().draft.players()).stored_name();
                    }
                    hub.receive(PAGE, message, now);
                });
            }
        };
        (self.open, self.jobs) = (Some((Hub::new(room, now), saves)), Vec::new());
        self.drive(now, |hub| attend(hub, language, now))
    }

    /// Gives the hub an `input`, and passes its effects on.
    fn drive(&mut self, now: Millis, input: impl FnOnce(&mut Hub)) -> Result<Effects, Refusal> {
        let (hub, saves) = self.open.as_mut().ok_or(Refusal::Stale)?;
        input(hub);
        let (effects, mut hint) = (hub.effects(now), None);
        for job in effects.jobs {
            match job {
                Job::Hint(job) => hint = Some(json(&job)),
                job => self.jobs.push(job),
            }
        }
        let letters = effects.letters.into_iter().map(|(_, letter)| RawValue::from_string(letter));
        let (session, gained) = (hub.room().state().session.as_ref(), saves.take_appended(hub.room()));
        Ok(Effects {
            written: gained.map(|gained| written(&gained.bytes, session.filter(|_| gained.is_new))),
            letters: letters.map(|letter| letter.expect("a letter is JSON")).collect(),
            hint,
            drops_hint: effects.drops_hint,
            wake_in: if self.jobs.is_empty() { effects.wake_at.map(|due| due.saturating_sub(now)) } else { Some(0) },
            ..Effects::default()
        })
    }
}

/// In a replay, the device holds no seat.
fn attend(hub: &mut Hub, language: Language, now: Millis) {
    let token = (hub.room().state().venue == Venue::OneDevice).then(device_token);
    hub.arrive(PAGE, Peer::page(language, token, Addresses::default()), now);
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
