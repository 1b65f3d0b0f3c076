//! Carries out the page's requests.

use super::boards::{self, Folder, Wanted};
use super::reply::{Addresses, BotOffer, LanguageOffer, Reply};
use super::request::Request;
use super::room::{Log, Offer, report};
use crate::engine::Face;
use crate::engine::business::bots::Level;
use crate::play::draft::{self, Draft, Field};
use crate::play::room::{self, Caller, Refusal, Room};
use crate::view::conversation::hint;
use crate::view::game::{self, GameView};
use crate::view::room::answer;
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

/// All that the page needs before it has a room.
pub fn welcome(language: Language, folder: &Folder) -> Reply {
    let bots = Level::ALL.into_iter().map(|level| {
        let (name, blurb) = titles::bot(language, level);
        BotOffer { level: level.key(), name, blurb }
    });
    let built_in = draft::Offer::gentlest_first().map(|offer| Offer::of(language, &offer));
    Reply::Welcome {
        language: language.tag(),
        languages: Language::all().map(|known| LanguageOffer { tag: known.tag(), name: known.name() }).collect(),
        words: language.page_words().collect(),
        offers: built_in.chain(boards::offers(language, folder)).collect(),
        bots: bots.collect(),
    }
}

/// The set-up of a room that the page makes, which is for as many as come.
pub fn draft(language: Language, edition: Wanted, real_dice: bool) -> Result<Draft, Refusal> {
    let mut draft = Draft::built_in("business/classic").expect("it is built in");
    (draft.counts_seats, draft.real_dice) = (true, Some(real_dice));
    edition.choose_in(language, &mut draft).map(|()| draft)
}

/// A request that has been carried out before succeeds again, and changes nothing.
pub fn respond(
    language: Language,
    room: &mut Room,
    caller: &Caller,
    request: Request,
    addresses: &Addresses,
) -> Result<Reply, Refusal> {
    use room::Request as Change;
    let (state, set) = (room.state(), |field: Field, value| Change::Set(vec![(field.key().to_owned(), value)]));
    let mut flaw = None;
    let change = match request {
        Request::Welcome => return Ok(welcome(language, &Folder::new())),
        Request::MakeRoom { .. } | Request::Editor { .. } | Request::PauseReplay { .. } | Request::FinishReplay => {
            return Err(Refusal::Stale);
        }
        Request::Links => {
            let advice = say!(language, room_link_advice, has_started = state.session.is_some());
            return Ok(addresses.links(language, "", advice));
        }
        Request::Log { before } => return Ok(Reply::Log { log: Log::before(language, room, before) }),
        Request::Rules => return Ok(Reply::Sheet { sheet: game::rules(language, state.edition()) }),
        Request::Hint => {
            let advice = room.snapshot_for_hint(caller)?.advise();
            let session = state.session.as_ref().ok_or(Refusal::NotStarted)?;
            return Ok(Reply::Sheet { sheet: hint::sheet(GameView::new(language, session), advice.as_ref()) });
        }
        Request::Compose { draft } => {
            let session = state.session.as_ref().ok_or(Refusal::NotStarted)?;
            let game = GameView::new(language, session);
            let mut form = game.offer_form(draft.as_ref()).ok().map(Box::new);
            let is_banker = state.is_banker(caller.token.as_ref());
            if let Some(form) = form.as_mut().filter(|form| is_banker && game.assent_to(form.made).is_some()) {
                form.send_label = say!(language, bank_deal_is_agreed);
            }
            return Ok(Reply::Offer { form });
        }
        Request::SpellOut { entry } => {
            let session = state.session.as_ref().ok_or(Refusal::NotStarted)?;
            let answers = answer::in_steps(GameView::new(language, session), &entry).map_err(Refusal::BadAnswer)?;
            return Ok(Reply::Answers { answers });
        }
        Request::Show => {
            let session = state.session.as_ref().ok_or(Refusal::NotStarted)?;
            return Ok(Reply::Sheet { sheet: GameView::new(language, session).show() });
        }
        Request::Report => {
            let mut games = state.session.iter().chain(room.last_game().map(|last| &last.session));
            let report = games.find_map(|session| report(language, state.venue, session)).ok_or(Refusal::NotOver)?;
            return Ok(Reply::Report { report: report.into() });
        }
        Request::NewCode { seat } => {
            let room::Reply::Code(code) = room.handle(caller, Change::NewCode { seat })? else {
                return Err(Refusal::Stale);
            };
            let name = titles::player(language, &room.state().players()[seat]);
            // Browsers never send what follows a `#`, so no proxy logs it.
            return Ok(addresses.links(language, &format!("#code={code}"), say!(language, room_code_advice, name)));
        }
        Request::Presence => Change::Attend,
        Request::Join { name } => Change::Join { name },
        Request::AddBot { level } => Change::AddBot { level },
        Request::Rename { seat, name } => Change::Rename { seat, name },
        Request::Remove { seat, step } => Change::Remove { seat, step },
        Request::ChooseEdition { edition: Wanted::Offered(key) } => set(Field::Edition, key),
        Request::ChooseEdition { edition: Wanted::Own(design) } => {
            Change::Bring(boards::playable(language, &design)?.into())
        }
        Request::SetDice { real } => set(Field::RealDice, real.to_string()),
        Request::SetRules { rules } => Change::Set(rules.into_iter().collect()),
        Request::SetLot { on } => set(Field::Lot, on.to_string()),
        Request::SetHints { on } => Change::SetHints { on },
        Request::Start => Change::Start,
        Request::Rematch => Change::Rematch,
        Request::Reopen => Change::Reopen,
        Request::Answer { step, answer, faces } => {
            let faces = faces.into_iter().map(Face::new).collect::<Option<_>>().ok_or(Refusal::NotAMove)?;
            let change;
            (change, flaw) = answer::read(language, state, step, &answer, faces);
            change
        }
        Request::Undo { step } => Change::Undo { step },
        Request::Finish { step } => Change::Finish { step },
        Request::StandIn { seat, bot } => Change::StandIn { seat, by_bot: bot },
        Request::MakeHost { seat } => Change::MakeHost { seat },
        Request::Claim { code } => Change::Claim { code },
    };
    match (room.handle(caller, change), flaw) {
        (Ok(_), _) => Ok(Reply::Done { step: room.state().step }),
        (Err(Refusal::NotAMove), Some(flaw)) => Err(Refusal::BadAnswer(flaw)),
        (Err(refusal), _) => Err(refusal),
    }
}
