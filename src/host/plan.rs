//! What a terminal offers at the start, and how its games are started.

use super::files::saves::Keeping;
use super::files::unfinished::Unfinished;
use super::{files, fresh_seed};
use crate::engine::dice::Dice;
use crate::play::draft::{BadSeating, Draft, Offer};
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::forms::form;
use crate::view::saves;
use crate::view::wording::language::{Language, say};

#[derive(Clone, Debug)]
pub struct Plan {
    pub draft: Draft,
    pub dice: Dice,
    pub keeping: Keeping,
}

impl Plan {
    pub fn new(mut draft: Draft, dice: Dice, keeping: Keeping) -> Self {
        draft.real_dice = Some(dice.real);
        Self { draft, dice, keeping }
    }

    /// For a game that was picked from a menu, which is for as many as come.
    pub fn chosen(offer: Offer, keeping: Keeping) -> Self {
        let mut draft = Draft::new(offer).made_fair();
        draft.counts_seats = true;
        Self::new(draft, Dice::new(fresh_seed()), keeping)
    }

    /// For new games after a resumed one: the same edition and any rival, kept beside it.
    pub fn after(resumed: &Session) -> Self {
        let offer = Offer { board: resumed.edition().name.clone(), edition: resumed.edition().clone() };
        let (mut draft, players) = (Draft::new(offer).made_fair(), resumed.players().iter());
        _ = draft
            .seat_all(players.filter(|player| matches!(player, Player::Rival { .. })).map(|_| Player::RIVAL).collect());
        Self::new(draft, resumed.dice().clone(), Keeping::beside(resumed))
    }

    /// With every edition of its game on offer, the data folder's included.
    pub fn with_all_editions(self) -> Self {
        let listed = files::editions::list().into_iter();
        let offers = listed.filter_map(|listed| Some(Offer { board: listed.name, edition: listed.edition.ok()? }));
        let offers = offers.filter(|offer| offer.edition.game() == self.draft.edition().game()).collect();
        Self { draft: self.draft.offering(offers), ..self }
    }

    pub fn start(&self) -> Result<Session, BadSeating> {
        let mut session = Session::new(self.draft.start(self.dice.clone())?);
        self.keeping.keep(&mut session);
        Ok(session)
    }
}

/// An item of the first menu.
pub struct Start {
    pub title: String,
    pub blurb: String,
    pub leads_to: Destination,
}

pub enum Destination {
    New(Offer),
    Phones,
    Unfinished(Box<Unfinished>),
}

/// An unfinished game, if there is one, comes last.
pub fn starts(language: Language) -> Vec<Start> {
    let games = Offer::favourites().into_iter().map(|offer| {
        let (title, blurb) = form::offer(language, &offer);
        Start { title, blurb: format!("{blurb} ({})", form::fit(language, &offer)), leads_to: Destination::New(offer) }
    });
    let (title, blurb) = (say!(language, start_phones), say!(language, start_phones_blurb));
    let unfinished = Unfinished::latest().map(|game| Start {
        title: say!(language, start_continue),
        blurb: saves::summary(language, &game.session),
        leads_to: Destination::Unfinished(game.into()),
    });
    games.chain([Start { title, blurb, leads_to: Destination::Phones }]).chain(unfinished).collect()
}

/// What has become of the save since this was last asked, in sentences.
pub fn save_notices(language: Language, session: &mut Session) -> Vec<String> {
    let notices = session.take_notices();
    notices.iter().map(|notice| saves::notice(language, &session.location().unwrap_or_default(), notice)).collect()
}

/// Makes sure of the save, and says how to come back to the game, or to its review.
pub fn farewell(language: Language, session: &mut Session) -> Option<String> {
    session.catch_up();
    saves::farewell(language, session, session.location().map(files::saves::name).as_ref())
}
