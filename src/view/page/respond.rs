//! Carries out the page's requests.

use super::boards::{self, Folder, Wanted};
use super::offer::Offer;
use super::recap::recap;
use super::reply::{Addresses, BotOffer, LanguageOffer, Reply};
use super::request::Request;
use super::room::report;
use crate::engine::{Level, Seat};
use crate::play::draft::{self, Draft};
use crate::play::room::{self, Caller, Refusal, Room};
use crate::view::conversation::answering::{Act, Next, Tap};
use crate::view::conversation::decision::Command;
use crate::view::conversation::prompt::Prompt;
use crate::view::editor::Design;
use crate::view::game::{self, GameView};
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

/// What a server tells its page about itself.
#[derive(Default)]
pub struct Reach {
    pub shared_url: Option<String>,
    pub site: Option<&'static str>,
    pub is_public: bool,
}

/// All that the page needs before it has a room.
pub fn welcome(language: Language, folder: &Folder, Reach { shared_url, site, is_public }: Reach) -> Reply {
    let bots = Level::ALL.into_iter().map(|level| {
        let (name, blurb) = titles::bot(language, level);
        BotOffer { level: level.key(), name, blurb }
    });
    let built_in = draft::Offer::gentlest_first().map(|offer| Offer::of(language, &offer));
    Reply::Welcome {
        language: language.tag(),
        script: language.script(),
        languages: Language::all().map(|known| LanguageOffer { tag: known.tag(), name: known.name() }).collect(),
        words: language.page_words().collect(),
        offers: built_in.chain(boards::offers(language, folder)).collect(),
        bots: bots.collect(),
        shared_url,
        site,
        has_record: !is_public,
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
    let state = room.state();
    let game = || state.session.as_ref().map(|session| GameView::new(language, session)).ok_or(Refusal::NotStarted);
    let mut flaw = None;
    let change = match request {
        Request::Links => {
            let advice = say!(language, room_link_advice, has_started = state.session.is_some());
            return Ok(addresses.links(language, "", advice));
        }
        Request::NewCode { seat } => {
            let (code, name) = (room.code_for(caller, seat)?, titles::player(language, &state.players()[seat]));
            // Browsers never send what follows a `#`, so no proxy logs it.
            return Ok(addresses.links(language, &format!("#code={code}"), say!(language, room_code_advice, name)));
        }
        Request::CopyBoard => return Ok(Reply::Design { design: Design::of(state.edition()) }),
        Request::Rules => {
            let edition =
                game().map_or_else(|_| state.draft.edition_as_played(), |game| game.session.edition().clone());
            return Ok(Reply::Sheet { sheet: game::rules(language, &edition) });
        }
        Request::Recap => {
            let own: Vec<_> = state.lobby.seats_of(caller.token.as_ref()).map(|seat| Seat::ALL[seat]).collect();
            return Ok(Reply::Recap { line: game().ok().and_then(|game| recap(game, &own)) });
        }
        Request::Show => return Ok(Reply::Sheet { sheet: game()?.show() }),
        Request::Report => {
            let mut games = state.session.iter().chain(room.last_game().map(|last| &last.session));
            let report = games.find_map(|session| report(language, state.venue, session)).ok_or(Refusal::NotOver)?;
            return Ok(Reply::Report { report: report.into() });
        }
        Request::LookBack { game, moves } => {
            let earlier = room.finished_game(game).ok_or(Refusal::NotOver)?.after(moves);
            let (then, board) = (GameView::new(language, &earlier), game::board(language, earlier.edition()));
            return Ok(Reply::Table {
                board,
                table: then.table(),
                square: then.decision().and_then(|asked| asked.square),
            });
        }
        Request::ChooseEdition { edition } => {
            let mut draft = state.draft.clone();
            draft.counts_seats = true;
            edition.choose_in(language, &mut draft)?;
            room::Request::SetUp(draft.into())
        }
        Request::Tap { step, open, tap } => {
            let (game, only_asks) = (game()?, matches!(tap, Tap::Open { .. } | Tap::Finish));
            let is_current = only_asks || step == state.step;
            match Prompt::at(game, open).and_then(|prompt| prompt.tap(game, tap)) {
                Ok(Next::Ask(prompt)) if is_current => return Ok(Reply::Prompt { prompt }),
                Err(why) if only_asks => return Err(Refusal::BadAnswer(why)),
                Ok(Next::Other(Command::Finish)) => room::Request::Finish { step },
                Ok(Next::Act(Act { moves, faces, .. })) if is_current => room::Request::Play { step, moves, faces },
                // The room knows whether this tap has been carried out before, is stale, or is someone else's to make.
                other => {
                    flaw = other.err();
                    room::Request::Play { step, moves: Vec::new(), faces: Vec::new() }
                }
            }
        }
        Request::Change(change) => change,
        // The others are for the hub, or for no room.
        _ => return Err(Refusal::Stale),
    };
    match (room.handle(caller, change), flaw) {
        (Ok(_), _) => Ok(Reply::Done { step: room.state().step }),
        (Err(Refusal::NotAMove), Some(flaw)) => Err(Refusal::BadAnswer(flaw)),
        (Err(refusal), _) => Err(refusal),
    }
}
