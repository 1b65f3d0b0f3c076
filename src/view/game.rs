//! A game as someone reads it. This is the one place in `view` that dispatches between the games.

use serde_json::Value;

use super::conversation::decision::{Command, Decision};
use super::editions::house_rules;
use super::forms::bank_form::BankForm;
use super::forms::offer::{OfferDraft, OfferForm};
use super::table::sheet::Sheet;
use super::table::story::Told;
use super::table::{Board, Table};
use super::typing::words;
use super::wording::language::{Language, say};
use super::wording::local_names::LocalNames;
use super::wording::text::{Fact, Line, Tone, sentences, token};
use super::wording::titles;
use super::{business, race, saves};
use crate::engine::edition::{Edition, Layout};
use crate::engine::game::{Event, Game, Illegal, Move};
use crate::engine::{Ending, Outcome, Rupees, Seat};
use crate::play::history::{Action, Entry, Played};
use crate::play::session::{Refusal, Session};

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub language: Language,
    pub session: &'a Session,
    /// Whether only a host can finish it, as in a room.
    pub has_host: bool,
    pub is_on_page: bool,
}

enum Own<'a> {
    Business(business::View<'a>),
    Race(race::View<'a>),
}

macro_rules! either {
    ($game:expr, $own:ident => $answer:expr) => {
        match $game.own() {
            Own::Business($own) => $answer,
            Own::Race($own) => $answer,
        }
    };
}

pub fn board(language: Language, edition: &Edition) -> Board {
    match &edition.layout {
        Layout::Business(board) => Board::Ring {
            squares: business::board::squares(LocalNames::new(language, edition), board),
            legend: business::board::legend(language, board),
        },
        Layout::Race(track) => Board::Track(race::track(language, track)),
    }
}

/// For each square of a ring. It takes a few milliseconds to work out.
pub fn landing_chances(language: Language, edition: &Edition) -> Vec<Fact> {
    edition.board().map(|board| business::board::landing_chances(language, board)).unwrap_or_default()
}

pub fn rules(language: Language, edition: &Edition) -> Sheet {
    let heading = say!(language, rulebook_heading, title = titles::edition(language, edition));
    let sections = match &edition.layout {
        Layout::Business(board) => business::rulebook::sections(LocalNames::new(language, edition), heading, board),
        Layout::Race(track) => race::rulebook(language, heading, track),
    };
    Sheet { title: say!(language, rulebook_title), sections }
}

impl<'a> GameView<'a> {
    pub fn new(language: Language, session: &'a Session) -> Self {
        Self { language, session, has_host: false, is_on_page: false }
    }

    fn own(self) -> Own<'a> {
        let Self { language, session, .. } = self;
        match session.game() {
            Game::Business(game) => {
                let (board, state, ledger) = (&game.board, &game.state, &game.ledger);
                Own::Business(business::View { language, session, board, state, ledger })
            }
            Game::Race(game) => Own::Race(race::View { language, session, track: &game.track, state: &game.state }),
        }
    }

    pub fn title(self) -> String {
        titles::edition(self.language, self.session.edition())
    }

    pub fn name(self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }

    /// The move that the game awaits, whether of a person or a bot.
    pub fn decision(self) -> Option<Decision> {
        let mut decision = either!(self, own => own.decision())?;
        for choice in &mut decision.choices {
            choice.faces = match choice.command {
                Command::Play(made) if self.session.needs_faces(made) => self.session.game().dice_for(made),
                _ => 0,
            };
        }
        Some(decision)
    }

    /// The form for an offer by the player who is asked, or why they can make none. Without a draft, it starts from the
    /// offer that is being answered, or else blank.
    pub fn offer_form(self, draft: Option<&OfferDraft>) -> Result<OfferForm, String> {
        match self.own() {
            Own::Business(own) => own.offer_form(draft),
            Own::Race(_) => Err(say!(self.language, offer_no_trades)),
        }
    }

    /// The forms for the corrections that can be made now.
    pub fn corrections(self) -> Vec<BankForm> {
        if let Own::Business(own) = self.own() { own.corrections() } else { Vec::new() }
    }

    pub fn correction(self, word: &str) -> Option<BankForm> {
        self.corrections().into_iter().find(|form| form.word == word)
    }

    pub fn auction_form(self) -> Option<BankForm> {
        if let Own::Business(own) = self.own() { own.auction_form() } else { None }
    }

    /// The moves that the answer of that form comes to; none if `entry` is not one.
    pub fn auction_moves(self, entry: &str) -> Option<Result<Vec<Move>, String>> {
        if let Own::Business(own) = self.own() { own.auction_moves(entry) } else { None }
    }

    /// The answer with which a person who has agreed to this move completes it, if it takes one.
    pub fn assent_to(self, made: Move) -> Option<Move> {
        if let Own::Business(own) = self.own() { own.assent_to(made) } else { None }
    }

    pub fn table(self) -> Table {
        Table {
            round: titles::round(self.language, self.session, self.session.game().round()),
            players: self.session.seats().map(|seat| either!(self, own => own.player_status(seat))).collect(),
            sites: either!(self, own => own.site_statuses()),
        }
    }

    /// Everyone's figures in full.
    pub fn show(self) -> Sheet {
        either!(self, own => own.show())
    }

    /// An entry of this game's story. A bot's move has nothing to tell: what comes of it says all.
    pub fn told(self, entry: &Entry) -> Told {
        match (entry, self.own()) {
            (Entry::Opening, _) => self.opening(),
            (Entry::Event(Event::Business(event, notes)), Own::Business(own)) => {
                Told { tip: own.tip(*event), ..own.told(*event, notes.as_deref()) }
            }
            (Entry::Objection(seat, why), Own::Business(own)) => own.objection(*seat, *why),
            (Entry::Event(Event::Race(event)), Own::Race(own)) => Told { tip: own.tip(*event), ..own.told(*event) },
            _ => Told::default(),
        }
    }

    fn opening(self) -> Told {
        let mut lines = vec![Tone::Heading.line(self.title())];
        lines.extend(house_rules::differences_in_play(self.language, self.session.edition(), !self.is_on_page));
        let start = |seat| format!("{} {}", token(seat), either!(self, own => own.start_of(seat))).into();
        lines.extend(self.session.seats().map(start));
        Told::minor(lines)
    }

    /// The story since the last `rounds` rounds in which something happened began.
    pub fn recent(self, rounds: usize) -> Vec<Line> {
        let story = self.session.story();
        let story = if story.last().is_some_and(Entry::begins_round) { &story[..story.len() - 1] } else { story };
        match (0..story.len()).rev().filter(|&index| story[index].begins_round()).take(rounds).last() {
            Some(start) => story[start..].iter().flat_map(|entry| self.told(entry).lines).collect(),
            None => vec![say!(self.language, nothing_happened).into()],
        }
    }

    /// Where a resumed game stands, and what happened last.
    pub fn recap(self) -> Vec<Line> {
        let (title, round, table) = (self.title(), self.session.game().round().max(1), self.table());
        let mut lines = vec![Tone::Heading.line(say!(self.language, recap_heading, title, round))];
        lines.extend(table.seats().map(|seat| format!("{} {}", token(seat), table.player(seat).whereabouts).into()));
        if self.session.edition().game().has_decisions() && !self.session.moves().is_empty() {
            lines.extend(self.recent(1));
        }
        lines
    }

    /// What an undo took back.
    pub fn undone(self, moves: &[Played]) -> String {
        let language = self.language;
        let by_people = moves.iter().map(|played| &played.action).filter(|action| action.is_by_person());
        let said = by_people.clone().map(|action| match (action, self.own()) {
            (Action::End(_), _) => say!(language, undone_finish),
            (Action::Move { seat, made: Move::Business(made), faces, .. }, Own::Business(own)) => {
                own.took_back(*seat, *made, faces)
            }
            (Action::Move { seat, faces, .. }, _) => {
                let faces = language.and(faces.iter().map(|face| face.pips()));
                say!(language, undone_throw, name = self.name(*seat), faces)
            }
        });
        let count = moves.len() - by_people.count();
        let repeats = !self.session.dice().real && moves.first().is_some_and(|played| played.action.throw().is_some());
        let more =
            [(count > 0).then(|| say!(language, undone_bots, count)), repeats.then(|| say!(language, undone_dice))];
        sentences(said.map(Some).chain(more))
    }

    /// Why the session did nothing, and the way out.
    pub fn refusal(self, refusal: &Refusal) -> String {
        let language = self.language;
        match (refusal, self.own()) {
            (Refusal::Illegal(Illegal::Business(why)), Own::Business(own)) => own.illegal(*why),
            (Refusal::Illegal(Illegal::GameOver), _) => say!(language, game_is_over),
            (Refusal::Illegal(_), _) => say!(language, move_not_now),
            (Refusal::FacesNeeded, _) => say!(language, faces_needed),
            (Refusal::FacesNotWanted, _) => say!(language, faces_not_wanted),
            (Refusal::NothingToUndo, _) => say!(language, nothing_to_undo),
            (Refusal::Overtaken, _) => say!(language, game_moved_on),
            (Refusal::NotStored(cause), _) => say!(language, move_not_stored, cause = saves::cause(cause)),
        }
    }

    /// What a button for a legal move says.
    pub(super) fn label(self, made: Move) -> String {
        match (made, self.own()) {
            (Move::Business(made), Own::Business(own)) => own.label(made),
            _ => say!(self.language, throw_label),
        }
    }

    /// The same as it is typed.
    pub(super) fn typed(self, made: Move) -> String {
        match (made, self.own()) {
            (Move::Business(made), Own::Business(own)) => own.typed(made),
            _ => words::local(self.language, self.session.game().spell(made).verb),
        }
    }

    pub(super) fn has_no_choice(self) -> bool {
        let may_offer = self.decision().is_some_and(|decision| decision.choices.iter().any(|choice| choice.composes));
        self.session.game().moves().len() == 1 && !may_offer
    }

    /// What speaks for a move.
    pub(super) fn reason_for(self, made: Move) -> Option<String> {
        match (made, self.own()) {
            (Move::Business(made), Own::Business(own)) => own.reason_for(made),
            _ => None,
        }
    }

    /// What to know before finishing now.
    pub fn finish_warning(self) -> Vec<String> {
        let left_undone = either!(self, own => own.left_undone(false));
        [say!(self.language, closing_who_wins)].into_iter().chain(left_undone).collect()
    }

    /// "Asha wins!"
    pub fn headline(self, outcome: Outcome) -> String {
        let names = self.language.and(outcome.winners.iter().map(|seat| self.name(seat)));
        match outcome.winners.len() {
            1 => say!(self.language, closing_wins, name = names),
            _ => either!(self, own => own.shared_win(names)),
        }
    }

    /// Why the game ended, and what decided it.
    pub fn explanation(self, outcome: Outcome) -> Vec<String> {
        let (language, round) = (self.language, self.session.game().round().max(1));
        let mut lines = either!(self, own => own.losses());
        match outcome.ending {
            Ending::Bankruptcy => {}
            Ending::Goal => lines.push(say!(language, closing_goal, round)),
            Ending::RoundLimit => lines.push(say!(language, closing_limit, round)),
            Ending::Agreed => {
                let before = self.session.after(self.session.moves().len() - 1);
                lines.push(say!(language, closing_finished, round, by_host = self.has_host));
                lines.extend(either!(GameView::new(language, &before), own => own.left_undone(true)));
            }
        }
        lines.extend(either!(self, own => own.verdict(outcome)));
        lines
    }

    /// The explanation, then who won.
    pub fn result(self, outcome: Outcome) -> Vec<Line> {
        let mut lines = vec![Tone::Heading.line(say!(self.language, closing_game_over))];
        lines.extend(self.explanation(outcome).into_iter().map(Line::from));
        lines.push(Tone::Gain.line(self.headline(outcome)));
        lines
    }

    pub(super) fn standing(self, seat: Seat) -> String {
        either!(self, own => own.standing(seat))
    }

    pub(super) fn chart_heading(self) -> String {
        either!(self, own => own.chart_heading())
    }

    pub(super) fn score_label(self, score: u64) -> String {
        either!(self, own => own.score_label(score))
    }

    pub(super) fn earners(self) -> Vec<(String, Rupees)> {
        either!(self, own => own.earners().into_iter().map(|(site, rent)| (site.to_owned(), rent)).collect())
    }

    /// The deals that mattered most, in sentences.
    pub(super) fn deals(self) -> Vec<String> {
        if let Own::Business(own) = self.own() { own.deals() } else { Vec::new() }
    }

    pub(super) fn player_facts(self, seat: Seat) -> Value {
        either!(self, own => own.player_facts(seat))
    }

    /// The kind that JSON lines give an event of this game, and its facts.
    pub(super) fn event_facts(self, event: &Event) -> (&'static str, Value) {
        match (event, self.own()) {
            (Event::Business(event, notes), Own::Business(own)) => own.event_facts(*event, notes.as_deref()),
            (Event::Race(event), Own::Race(own)) => own.event_facts(*event),
            _ => unreachable!("a game's story holds only its own events"),
        }
    }
}
