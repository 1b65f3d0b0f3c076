//! Either game behind one face. This is the one place that dispatches between them.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::business::bots::{self, Bots, Level, Levels, Objection, Policy, Strategists, Survey};
use super::business::notes::Handover;
use super::edition::{Edition, GameKind, Layout};
use super::{Ending, Face, MAX_SEATS, Outcome, Revision, Rupees, Seat, Seats, business, race};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Business(Box<business::Game>),
    Race(race::Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Business(business::Move),
    /// A throw, which is all that there is to do.
    Race,
}

/// Something that happened during a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A payment comes with how it was made in notes.
    Business(business::Event, Option<Arc<Handover>>),
    Race(race::Event),
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// It does not answer the open question.
    NotNow,
    Business(business::Illegal),
}

/// A move as saves and `options` write it, in every release and language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling<'a> {
    pub verb: &'a str,
    pub site: Option<&'a str>,
    pub amount: Option<u64>,
    pub terms: Option<business::Terms>,
    pub correction: Option<business::Correction>,
}

/// What look-ahead makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The moves that were weighed, each with the mover's chance of winning after it, the recommended one first.
    pub moves: Vec<(Move, f64)>,
    /// Each seat's chance of winning, after the recommended move.
    pub chances: [f64; MAX_SEATS],
    /// At an auction, the most that is worth bidding.
    pub bid_limit: Option<Rupees>,
}

macro_rules! either {
    ($either:expr, $game:ident => $answer:expr) => {
        match $either {
            Game::Business($game) => $answer,
            Game::Race($game) => $answer,
        }
    };
}

impl GameKind {
    /// A game with nothing to decide has no bots, and a terminal plays it a round at a time from a menu.
    pub fn has_decisions(self) -> bool {
        self == Self::Business
    }

    /// The bots that can have a seat of their own.
    pub fn bots(self) -> &'static [Level] {
        if self.has_decisions() { &Level::ALL } else { &[] }
    }
}

impl Game {
    /// Just before the first round. The edition takes this many `players`.
    pub fn new(edition: &Arc<Edition>, players: usize, revision: Revision) -> Self {
        match &revision.plays(edition).layout {
            Layout::Business(board) => Self::Business(business::Game::new(board.clone(), players).into()),
            Layout::Race(track) => Self::Race(race::Game::new(track.clone())),
        }
    }

    /// Whose move it is.
    pub fn asked(&self) -> Option<Seat> {
        either!(self, game => game.asked())
    }

    /// Whether the seat that is asked has to answer within a turn that is, or may be, someone else's.
    pub fn is_interjection(&self) -> bool {
        let Some(business::Game { state, .. }) = self.business() else { return false };
        state.asked().is_some_and(|(seat, question)| {
            seat != state.turn() || matches!(question, business::Question::Bid(_) | business::Question::Trade(_))
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    /// The number of rounds begun.
    pub fn round(&self) -> u32 {
        either!(self, game => game.state.round())
    }

    pub fn round_limit(&self) -> Option<u32> {
        either!(self, game => game.round_limit())
    }

    pub fn is_between_rounds(&self) -> bool {
        either!(self, game => game.is_between_rounds())
    }

    /// Whether the game goes on, with some turns of this round still to come.
    pub fn is_mid_round(&self) -> bool {
        self.outcome().is_none() && !self.is_between_rounds()
    }

    /// Whether no one is asked until [`begin_round`](Self::begin_round). A round of Race begins with its first throw.
    pub fn awaits_round(&self) -> bool {
        self.is_between_rounds() && self.asked().is_none()
    }

    pub fn seats(&self) -> Seats {
        either!(self, game => game.state.seats())
    }

    pub fn still_playing(&self) -> Seats {
        either!(self, game => game.still_playing())
    }

    pub fn position(&self, seat: Seat) -> u32 {
        either!(self, game => game.position(seat))
    }

    /// How well a player is doing: net worth in Business, position in Race.
    pub fn score(&self, seat: Seat) -> u64 {
        either!(self, game => game.score(seat))
    }

    /// What ranks players with the same score.
    pub fn tie_break(&self, seat: Seat) -> u32 {
        self.business().map_or(0, |game| game.state.sites(seat).len())
    }

    pub fn cash(&self, seat: Seat) -> Option<Rupees> {
        self.business().map(|game| game.state.player(seat).cash)
    }

    pub fn dice_per_throw(&self) -> usize {
        self.business().map_or(1, |_| 2)
    }

    /// Every legal move of the seat that is asked, but for offers and corrections, and with the least bid for all bids.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Business(game) => game.state.moves(&game.board).map(Move::Business).collect(),
            Self::Race(game) => Vec::from_iter(game.asked().map(|_| Move::Race)),
        }
    }

    pub fn check(&self, made: Move) -> Result<(), Illegal> {
        match (self, made) {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            (Self::Business(game), Move::Business(made)) => {
                game.state.check(&game.board, made).map_err(Illegal::Business)
            }
            (Self::Race(_), Move::Race) => Ok(()),
            _ => Err(Illegal::NotNow),
        }
    }

    pub fn spell(&self, made: Move) -> Spelling<'_> {
        let (Move::Business(made), Some(business::Game { board, .. })) = (made, self.business()) else {
            return Spelling { verb: "throw", ..Spelling::default() };
        };
        let plain =
            Spelling { verb: made.verb(), site: made.site().map(|site| board.name(site)), ..Spelling::default() };
        match made {
            business::Move::Bid(amount) => Spelling { amount: Some(amount.0), ..plain },
            business::Move::Offer(offer) => Spelling { terms: Some(business::Terms::of(board, offer)), ..plain },
            business::Move::Correct(correction) => Spelling { correction: Some(correction), ..plain },
            _ => plain,
        }
    }

    /// The move that is spelt exactly so. A bid, an offer or a correction may still be illegal.
    pub fn read(&self, spelling: &Spelling) -> Option<Move> {
        let offer = spelling.terms.as_ref().and_then(|terms| terms.offer(&self.business()?.board).ok());
        let bid = spelling.amount.map(|amount| business::Move::Bid(Rupees(amount)));
        let correction = spelling.correction.map(business::Move::Correct);
        let unlisted = offer.map(business::Move::Offer).or(bid).or(correction).map(|made| vec![Move::Business(made)]);
        unlisted.unwrap_or_else(|| self.moves()).into_iter().find(|&made| self.spell(made) == *spelling)
    }

    /// How many faces a move takes.
    pub fn dice_for(&self, made: Move) -> usize {
        if matches!(made, Move::Race | Move::Business(business::Move::Throw)) { self.dice_per_throw() } else { 0 }
    }

    /// Makes a move for the seat that is asked. An illegal one, or the wrong number of faces, changes nothing.
    pub fn play(&mut self, made: Move, faces: &[Face], mut tell: impl FnMut(Event)) -> Result<(), Illegal> {
        self.check(made)?;
        let has_its_dice = faces.len() == self.dice_for(made);
        match (self, made) {
            (Self::Business(game), Move::Business(made)) if has_its_dice => game
                .play(made, faces, |event, notes| tell(Event::Business(event, notes.map(Arc::new))))
                .map_err(Illegal::Business),
            (Self::Race(game), Move::Race) if has_its_dice => {
                let mut events = Vec::new();
                game.state.throw(&game.track, faces[0], &mut events).map_err(|_| Illegal::GameOver)?;
                events.into_iter().map(Event::Race).for_each(tell);
                Ok(())
            }
            _ => Err(Illegal::NotNow),
        }
    }

    pub fn begin_round(&mut self, mut tell: impl FnMut(Event)) {
        if let Self::Business(game) = self {
            game.begin_round(|event, notes| tell(Event::Business(event, notes.map(Arc::new))));
        }
    }

    /// Ends the game early.
    pub fn end(&mut self, ending: Ending, mut tell: impl FnMut(Event)) -> Result<(), Illegal> {
        self.outcome().map_or(Ok(()), |_| Err(Illegal::GameOver))?;
        match self {
            Self::Business(game) => game.end(ending, |event, notes| tell(Event::Business(event, notes.map(Arc::new)))),
            Self::Race(game) => game.end(ending),
        }
        Ok(())
    }

    /// The move of the bot that is asked; none if no one is. The same `seed` gives the same move.
    pub fn bot_move(&self, levels: Levels, seed: u64) -> Option<Move> {
        match self {
            Self::Business(game) => {
                let (board, state, (seat, question)) = (&game.board, &game.state, game.state.asked()?);
                Some(Move::Business(match board.rules().is_plain() {
                    true => Bots { levels, seed }.choose(board, state, seat, question),
                    false => Strategists::new(&Survey::of(board), levels, state.seats().len())
                        .choose(board, state, seat, question),
                }))
            }
            Self::Race(game) => game.asked().map(|_| Move::Race),
        }
    }

    /// What a bot of this `level` says as it makes a move, if that turns an offer down.
    pub fn objection(&self, made: Move, level: Level) -> Option<Objection> {
        let game = self.business().filter(|_| made != Move::Business(business::Move::Accept))?;
        bots::objection(&game.board, &game.state, level)
    }

    /// None where there is nothing to decide.
    pub fn advise(&self, levels: Levels, seed: u64) -> Option<Advice> {
        let advice = self.business().map(|game| bots::advise(&game.board, &game.state, &levels, seed))?;
        let moves = advice.moves.into_iter().map(|(made, chance)| (Move::Business(made), chance));
        Some(Advice { moves: moves.collect(), chances: advice.chances, bid_limit: advice.bid_limit })
    }

    pub fn business(&self) -> Option<&business::Game> {
        if let Self::Business(game) = self { Some(game) } else { None }
    }
}

impl Move {
    pub fn is_correction(self) -> bool {
        matches!(self, Self::Business(business::Move::Correct(_)))
    }

    /// Whether it belongs to the same auction or deal as the move just `before` it.
    pub fn continues(self, before: Self) -> bool {
        matches!((self, before), (Self::Business(made), Self::Business(before)) if made.continues(before))
    }
}

impl Event {
    pub fn begins_round(&self) -> bool {
        matches!(
            self,
            Self::Business(business::Event::RoundBegan { .. }, _) | Self::Race(race::Event::RoundBegan { .. })
        )
    }

    /// The player whom this puts out of the game.
    pub fn knocks_out(&self) -> Option<Seat> {
        if let Self::Business(business::Event::Bankrupt { debt, .. }, _) = self { Some(debt.debtor) } else { None }
    }
}

impl Display for Spelling<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.verb)?;
        self.site.map_or(Ok(()), |site| write!(out, " {site}"))?;
        self.amount.map_or(Ok(()), |amount| write!(out, " {amount}"))?;
        self.correction.map_or(Ok(()), |correction| write!(out, " {correction}"))?;
        self.terms.as_ref().map_or(Ok(()), |terms| write!(out, " {terms}"))
    }
}
