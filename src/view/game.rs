//! A game as someone reads it: what all games share, and for the rest, the game's own [`Describe`].

use serde_json::Value;

use super::conversation::decision::{Command, Decision};
use super::describe::Describe;
use super::editions::house_rules;
use super::forms::move_form::MoveForm;
use super::forms::offer::{OfferDraft, OfferForm};
use super::saves;
use super::table::sheet::{Section, Sheet};
use super::table::story::Told;
use super::table::{Board, PlayerStatus, Table};
use super::typing::words;
use super::wording::language::{Language, say};
use super::wording::local_names::LocalNames;
use super::wording::text::{Fact, Line, Tone, sentences, token};
use super::wording::titles;
use crate::engine::edition::{Edition, Layout};
use crate::engine::game::{Event, Game, Illegal, Move};
use crate::engine::games::games;
use crate::engine::{Ending, Face, Outcome, Rupees, Seat};
use crate::play::history::{Action, Entry, Played};
use crate::play::session::{Refusal, Session};

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub language: Language,
    pub session: &'a Session,
    /// Whether only a host can finish it, as in a room.
    pub has_host: bool,
}

macro_rules! dispatch {
    ($($Game:ident in $folder:ident),*) => {
        /// Asks the view of whichever game it is. With a move, an event or a refusal, the game is handed its own, and
        /// the answer is none for that of another game.
        macro_rules! ask {
            ($view:expr, $own:ident => $answer:expr) => {
                match $view.session.game() {
                    $(Game::$Game(game) => {
                        let $own = super::$folder::View::new($view.language, $view.session, game);
                        $answer
                    })*
                }
            };
            ($view:expr, $own:ident, $Enum:ident($inner:ident) = $any:expr => $answer:expr) => {
                match ($view.session.game(), $any) {
                    $((Game::$Game(game), $Enum::$Game($inner)) => {
                        let $own = super::$folder::View::new($view.language, $view.session, game);
                        $answer
                    })*
                    _ => None,
                }
            };
        }

        pub fn board(language: Language, edition: &Edition) -> Board {
            let names = LocalNames::new(language, edition);
            match &edition.layout { $(Layout::$Game(own) => super::$folder::View::board(names, own)),* }
        }

        /// For each square of a ring. It takes a few milliseconds to work out.
        pub fn landing_chances(language: Language, edition: &Edition) -> Vec<Fact> {
            match &edition.layout { $(Layout::$Game(own) => super::$folder::View::landing_chances(language, own)),* }
        }

        fn rulebook(names: LocalNames, heading: String) -> Vec<Section> {
            match &names.edition.layout { $(Layout::$Game(own) => super::$folder::View::rulebook(names, heading, own)),* }
        }
    };
}
games!(dispatch);

pub fn rules(language: Language, edition: &Edition) -> Sheet {
    let heading = say!(language, rulebook_heading, title = titles::edition(language, edition));
    Sheet { title: say!(language, rulebook_title), sections: rulebook(LocalNames::new(language, edition), heading) }
}

impl<'a> GameView<'a> {
    pub fn new(language: Language, session: &'a Session) -> Self {
        Self { language, session, has_host: false }
    }

    pub fn title(self) -> String {
        titles::edition(self.language, self.session.edition())
    }

    pub fn name(self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }

    /// The move that the game awaits, whether of a person or a bot.
    pub fn decision(self) -> Option<Decision> {
        let mut decision = ask!(self, own => own.decision())?;
        for choice in &mut decision.choices {
            choice.faces = match choice.command {
                Command::Play(made) if self.session.needs_faces(made) => self.session.game().dice_for(made),
                _ => 0,
            };
        }
        Some(decision)
    }

    /// See [`Describe::offer_form`].
    pub fn offer_form(self, draft: Option<&OfferDraft>) -> Result<OfferForm, String> {
        ask!(self, own => Describe::offer_form(&own, draft))
            .unwrap_or_else(|| Err(say!(self.language, offer_no_trades)))
    }

    /// The forms for the corrections that can be made now.
    pub fn corrections(self) -> Vec<MoveForm> {
        ask!(self, own => own.corrections())
    }

    /// The answer with which a person who has agreed to this move completes it, if it takes one.
    pub fn assent_to(self, made: Move) -> Option<Move> {
        ask!(self, own => own.assent_to(made))
    }

    pub fn table(self) -> Table {
        let game = self.session.game();
        let leaders = game.still_playing().best_by(|seat| game.score(seat));
        let best = leaders.first().map_or(0, |seat| game.score(seat));
        let status = |seat| {
            let score = if game.still_playing().contains(seat) { game.score(seat) } else { 0 };
            let share = (u128::from(score) * 100 / u128::from(best.max(1))) as u8;
            PlayerStatus {
                share,
                is_leading: leaders.len() == 1 && leaders.contains(seat),
                ..ask!(self, own => own.player_status(seat))
            }
        };
        Table {
            round: titles::round(self.language, self.session, game.round()),
            players: self.session.seats().map(status).collect(),
            sites: ask!(self, own => own.site_statuses()),
            pot: ask!(self, own => own.pot()),
        }
    }

    /// Everyone's figures in full.
    pub fn show(self) -> Sheet {
        let section = |seat| {
            let PlayerStatus { whereabouts, summary, .. } = ask!(self, own => own.player_status(seat));
            let facts = vec![Fact::new(say!(self.language, race_so_far), summary)];
            Section { heading: Some(Tone::Verbatim.line(whereabouts)), seat: Some(seat), facts, points: Vec::new() }
        };
        ask!(self, own => Describe::show(&own)).unwrap_or_else(|| Sheet {
            title: say!(self.language, menu_statistics),
            sections: self.session.seats().map(section).collect(),
        })
    }

    /// An entry of this game's story. A bot's move has nothing to tell: what comes of it says all.
    pub fn told(self, entry: &Entry) -> Told {
        match entry {
            Entry::Opening => self.opening(),
            Entry::Event(event) => {
                ask!(self, own, Event(event) = event => Some(Describe::told(&own, event))).unwrap_or_default()
            }
            Entry::Objection(seat, why) => ask!(self, own => own.objection(*seat, *why)),
            Entry::BotMove(..) => Told { is_by_bot: true, ..Told::default() },
        }
    }

    fn opening(self) -> Told {
        let mut lines = vec![Tone::Heading.line(self.title())];
        lines.extend(house_rules::differences_in_play(
            self.language,
            self.session.edition(),
            self.session.players().len(),
            !self.language.is_on_page(),
        ));
        let start = |seat| format!("{} {}", token(seat), ask!(self, own => own.start_of(seat))).into();
        lines.extend(self.session.seats().map(start));
        lines.extend(self.copy_note());
        Told::minor(lines)
    }

    fn copy_note(self) -> Option<Line> {
        self.session.copied_moves().map(|_| Tone::Aside.line(say!(self.language, review_is_a_copy)))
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
        lines.extend(self.copy_note());
        if self.session.game().has().decisions && !self.session.moves().is_empty() {
            lines.extend(self.recent(1));
        }
        lines
    }

    /// What an undo took back.
    pub fn undone(self, moves: &[Played]) -> String {
        let language = self.language;
        let by_people = moves.iter().map(|played| &played.action).filter(|action| action.is_by_person());
        let said = by_people.clone().map(|action| match action {
            Action::End(_) => say!(language, undone_finish),
            Action::Move { seat, made, faces, .. } => self.took_back(*seat, *made, faces),
        });
        let count = moves.len() - by_people.count();
        let repeats = !self.session.dice().real && moves.first().is_some_and(|played| played.action.throw().is_some());
        let more =
            [(count > 0).then(|| say!(language, undone_bots, count)), repeats.then(|| say!(language, undone_dice))];
        sentences(said.map(Some).chain(more))
    }

    fn took_back(self, seat: Seat, made: Move, faces: &[Face]) -> String {
        let (language, name) = (self.language, self.name(seat));
        ask!(self, own, Move(made) = made => Describe::took_back(&own, seat, made, faces)).unwrap_or_else(
            || match faces {
                [] => say!(language, undone_move, name, answer = self.typed(made)),
                _ => say!(language, undone_throw, name, faces = language.and(faces.iter().map(|face| face.pips()))),
            },
        )
    }

    /// Why the session did nothing, and the way out.
    pub fn refusal(self, refusal: &Refusal) -> String {
        let language = self.language;
        match refusal {
            Refusal::Illegal(Illegal::GameOver) => say!(language, game_is_over),
            Refusal::Illegal(why) => ask!(self, own, Illegal(why) = *why => Describe::illegal(&own, why))
                .unwrap_or_else(|| say!(language, move_not_now)),
            Refusal::FacesNeeded => say!(language, faces_needed),
            Refusal::FacesNotWanted => say!(language, faces_not_wanted),
            Refusal::NothingToUndo => say!(language, nothing_to_undo),
            Refusal::Overtaken => say!(language, game_moved_on),
            Refusal::NotStored(cause) => say!(language, move_not_stored, cause = saves::cause(cause)),
        }
    }

    /// What a button for a legal move says.
    pub(super) fn label(self, made: Move) -> String {
        ask!(self, own, Move(made) = made => Describe::label(&own, made)).unwrap_or_else(|| self.typed(made))
    }

    /// The same as it is typed.
    pub(super) fn typed(self, made: Move) -> String {
        ask!(self, own, Move(made) = made => Describe::typed(&own, made))
            .unwrap_or_else(|| words::local(self.language, &self.session.game().spell(made).to_string()))
    }

    pub(super) fn has_no_choice(self) -> bool {
        let may_offer = self.decision().is_some_and(|decision| decision.choices.iter().any(|choice| choice.composes));
        self.session.game().moves().len() == 1 && !may_offer
    }

    /// What speaks for a move.
    pub(super) fn reason_for(self, made: Move) -> Option<String> {
        ask!(self, own, Move(made) = made => own.reason_for(made))
    }

    /// What to know before finishing now.
    pub fn finish_warning(self) -> Vec<String> {
        let left_undone = ask!(self, own => own.left_undone(false));
        [say!(self.language, closing_who_wins)].into_iter().chain(left_undone).collect()
    }

    /// "Asha wins!"
    pub fn headline(self, outcome: Outcome) -> String {
        let names = self.language.and(outcome.winners.iter().map(|seat| self.name(seat)));
        match outcome.winners.len() {
            1 => say!(self.language, closing_wins, name = names),
            _ => ask!(self, own => Describe::shared_win(&own, &names))
                .unwrap_or_else(|| say!(self.language, closing_draw, names)),
        }
    }

    /// Why the game ended, and what decided it.
    pub fn explanation(self, outcome: Outcome) -> Vec<String> {
        let (language, round) = (self.language, self.session.game().round().max(1));
        let mut lines = ask!(self, own => own.losses());
        match outcome.ending {
            Ending::Bankruptcy => {}
            Ending::Goal => lines.push(say!(language, closing_goal, round)),
            Ending::RoundLimit => lines.push(say!(language, closing_limit, round)),
            Ending::Agreed => {
                let before = self.session.after(self.session.moves().len() - 1);
                lines.push(say!(language, closing_finished, round, by_host = self.has_host));
                lines.extend(ask!(GameView::new(language, &before), own => own.left_undone(true)));
            }
        }
        lines.extend(ask!(self, own => own.verdict(outcome)));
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
        ask!(self, own => own.standing(seat))
    }

    pub(super) fn chart_heading(self) -> String {
        ask!(self, own => own.chart_heading())
    }

    pub(super) fn score_label(self, score: u64) -> String {
        ask!(self, own => own.score_label(score))
    }

    pub(super) fn earners(self) -> Vec<(String, Rupees)> {
        ask!(self, own => own.earners().into_iter().map(|(site, rent)| (site.to_owned(), rent)).collect())
    }

    /// The deals that mattered most, in sentences.
    pub(super) fn deals(self) -> Vec<String> {
        ask!(self, own => own.deals())
    }

    pub(super) fn player_facts(self, seat: Seat) -> Value {
        ask!(self, own => own.player_facts(seat))
    }

    pub(super) fn table_facts(self) -> Value {
        ask!(self, own => own.table_facts())
    }

    /// The kind that JSON lines give an event of this game, and its facts.
    pub(super) fn event_facts(self, event: &Event) -> (&'static str, Value) {
        ask!(self, own, Event(event) = event => Some(Describe::event_facts(&own, event)))
            .expect("a game's story holds only its own events")
    }
}
