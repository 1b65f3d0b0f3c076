//! A game of Race: its track and its state.

use std::sync::Arc;

use super::odds::{Prospects, has_exact_odds};
use super::{Event, Phase, State, Track, simulation};
use crate::engine::dice::QuickDice;
use crate::engine::rules::{BoardShape, Features, Imagined, Manner, Reckoner, Rules};
use crate::engine::{Correction, Ending, Face, Outcome, Seat, Seats, Spelling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub track: Arc<Track>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Throw,
    /// A correction, which puts a player's token on a square.
    Place(Seat, u32),
}

/// Why a token cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotPlaying,
    /// Only a throw reaches the goal.
    NotBeforeGoal,
    /// No throw leaves a token there, so the goal might be out of its reach.
    NoRestingPlace(u32),
}

impl Rules for Game {
    type Layout = Track;
    type Move = Move;
    type Event = Event;
    type Illegal = Illegal;

    const HAS: Features = Features {
        round_menu: true,
        player_count: Some(super::Rules::PLAYERS),
        analysis: true,
        editor: Some(BoardShape::Track),
        ..Features::BARE
    };

    fn new(track: Arc<Track>, _: usize) -> Self {
        Self { state: State::new(&track), track }
    }

    fn seats(&self) -> Seats {
        self.state.seats()
    }

    fn asked(&self) -> Option<Seat> {
        if let Phase::Throw(seat) = self.state.phase() { Some(seat) } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.state.phase() { Some(outcome) } else { None }
    }

    fn round(&self) -> u32 {
        self.state.round()
    }

    fn is_between_rounds(&self) -> bool {
        self.state.is_between_rounds()
    }

    fn begins_round(event: &Event) -> bool {
        matches!(event, Event::RoundBegan { .. })
    }

    fn position(&self, seat: Seat) -> u32 {
        self.state.runner(seat).position
    }

    fn moves(&self) -> Vec<Move> {
        vec![Move::Throw]
    }

    fn check(&self, made: Move) -> Result<(), Illegal> {
        match made {
            Move::Place(seat, _) if !self.seats().contains(seat) => Err(Illegal::NotPlaying),
            Move::Place(_, to) if to >= self.track.rules().goal => Err(Illegal::NotBeforeGoal),
            Move::Place(_, to) if !self.track.resting_places().contains(&to) => Err(Illegal::NoRestingPlace(to)),
            _ => Ok(()),
        }
    }

    fn spell(&self, made: Move) -> Spelling {
        match made {
            Move::Throw => "throw".into(),
            Move::Place(seat, square) => Correction::Place { player: seat.index(), square }.into(),
        }
    }

    fn is_throw(made: Move) -> bool {
        made == Move::Throw
    }

    fn play(&mut self, made: Move, faces: &[Face], tell: impl FnMut(Event)) {
        let mut events = Vec::new();
        match made {
            Move::Throw => _ = self.state.throw(&self.track, faces[0], &mut events),
            Move::Place(seat, to) => events.push(self.state.place(seat, to)),
        }
        events.into_iter().for_each(tell);
    }

    fn end(&mut self, ending: Ending, _: impl FnMut(Event)) {
        _ = self.state.end(&self.track, ending);
    }

    fn imagine(&self, _: Option<Move>, _: Manner, dice: &mut dyn Iterator<Item = QuickDice>) -> Vec<Imagined> {
        let races = dice.map(|dice| simulation::play_on(&self.track, self.state, dice));
        let imagined = |(Outcome { winners, .. }, end): (Outcome, State)| Imagined {
            winners,
            credits: winners.shares(),
            work: 1 + end.throws() - self.state.throws(),
        };
        races.map(imagined).collect()
    }

    fn reckoner(&self) -> Option<Reckoner<Self>> {
        let prospects = has_exact_odds(&self.track).then(|| Prospects::new(&self.track))??;
        Some(Box::new(move |game| prospects.chances(&game.track, &game.state)))
    }

    fn unlisted(&self, spelling: &Spelling) -> Option<Move> {
        let Correction::Place { player, square } = spelling.correction? else { return None };
        Some(Move::Place(Seat::new(player)?, square))
    }

    fn is_correction(made: Move) -> bool {
        matches!(made, Move::Place(..))
    }
}
