//! Which moves are legal, and the only ways in which a state can be changed.

use super::referee::Referee;
use super::{Board, Event, NoHouse, Phase, Position, Question, State};
use crate::engine::{Ending, Rupees, Sink, Throw};

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Throw,
    Buy,
    Decline,
    Build,
    Skip,
    Sell(Position),
}

impl Move {
    /// Those that name no site.
    pub const PLAIN: &[Self] = &[Self::Throw, Self::Buy, Self::Decline, Self::Build, Self::Skip];
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// It does not answer the open question.
    NotNow,
    ShortOfCash {
        by: Rupees,
    },
    NotOwned(Position),
    /// The city on which a house is offered cannot pay for that house.
    UnderOffer(Position),
}

impl State {
    /// Whether `made` may be made now.
    #[inline(always)]
    pub fn check(&self, board: &Board, made: Move) -> Result<(), Illegal> {
        let Some((seat, question)) = self.asked() else {
            return Err(if self.phase == Phase::BetweenRounds { Illegal::NotNow } else { Illegal::GameOver });
        };
        let affords = |cost| match self.player(seat).cash.short_of(cost) {
            Rupees::ZERO => Ok(()),
            by => Err(Illegal::ShortOfCash { by }),
        };
        match (question, made) {
            (Question::Throw, Move::Throw) | (Question::Buy(_), Move::Decline) => Ok(()),
            (Question::Buy(site), Move::Buy) => affords(board.title(site).price),
            (Question::Build(_), Move::Build) => affords(board.rules().house_cost),
            (Question::Build(_), Move::Skip) => Ok(()),
            (Question::Build(city), Move::Sell(site)) if site == city => Err(Illegal::UnderOffer(site)),
            (_, Move::Sell(site)) if self.owner(site) == Some(seat) => Ok(()),
            (_, Move::Sell(site)) => Err(Illegal::NotOwned(site)),
            _ => Err(Illegal::NotNow),
        }
    }

    /// Every legal move; sales come last, in board order.
    pub fn moves(&self, board: &Board) -> impl Iterator<Item = Move> {
        let sites = self.asked().map(|(seat, _)| self.player(seat).sites).unwrap_or_default();
        Move::PLAIN
            .iter()
            .copied()
            .chain(sites.iter().map(Move::Sell))
            .filter(move |&made| self.check(board, made).is_ok())
    }

    /// Makes a move for the seat that is asked. `dice` is called once for a legal throw, and otherwise not at all.
    #[inline(always)]
    pub fn apply(
        &mut self,
        board: &Board,
        made: Move,
        dice: impl FnOnce() -> Throw,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        self.check(board, made)?;
        let mut referee = Referee::new(board, self, sink);
        match made {
            Move::Throw => referee.throw(dice()),
            Move::Buy => referee.buy(),
            Move::Decline => referee.decline(),
            Move::Build => referee.build(),
            Move::Skip => referee.build_nothing(NoHouse::Skipped),
            Move::Sell(site) => referee.sell_by_choice(site),
        }
        Ok(())
    }

    /// Begins the next round, if the game is between two.
    #[inline(always)]
    pub fn begin_round(&mut self, board: &Board, sink: &mut impl Sink<Event>) {
        if matches!(self.phase, Phase::BetweenRounds) {
            self.round += 1;
            sink.emit(Event::RoundBegan { round: self.round });
            self.to_play = self.solvent;
            Referee::new(board, self, sink).pass_turn();
        }
    }

    /// Ends the game now, by net worth. An open purchase or debt is dropped.
    pub fn end(&mut self, board: &Board, ending: Ending) -> Result<(), Illegal> {
        if let Phase::Over(_) = self.phase {
            return Err(Illegal::GameOver);
        }
        self.phase = Phase::Over(self.judge(board, ending));
        Ok(())
    }
}
