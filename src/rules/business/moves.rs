//! Which moves are legal, and the only ways in which a state can be changed.

use super::referee::Referee;
use super::{Board, Event, NoHouse, Phase, Position, Question, State};
use crate::rules::{Ending, Rupees, Sink, Throw};

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Throw,
    Buy,
    Decline,
    Build,
    Skip,
    Sell(Position),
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
    /// Whether `choice` may be made now.
    #[inline(always)]
    pub fn check(&self, board: &Board, choice: Choice) -> Result<(), Illegal> {
        let Some((seat, question)) = self.asked() else {
            return Err(if self.phase == Phase::BetweenRounds { Illegal::NotNow } else { Illegal::GameOver });
        };
        let affords = |cost| match self.player(seat).cash.short_of(cost) {
            Rupees::ZERO => Ok(()),
            by => Err(Illegal::ShortOfCash { by }),
        };
        match (question, choice) {
            (Question::Throw, Choice::Throw) | (Question::Buy(_), Choice::Decline) => Ok(()),
            (Question::Buy(site), Choice::Buy) => affords(board.title(site).price),
            (Question::Build(_), Choice::Build) => affords(board.rules().house_cost),
            (Question::Build(_), Choice::Skip) => Ok(()),
            (Question::Build(city), Choice::Sell(site)) if site == city => Err(Illegal::UnderOffer(site)),
            (_, Choice::Sell(site)) if self.owner(site) == Some(seat) => Ok(()),
            (_, Choice::Sell(site)) => Err(Illegal::NotOwned(site)),
            _ => Err(Illegal::NotNow),
        }
    }

    /// Every legal choice; sales come last, in board order.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = Choice> {
        let sites = self.asked().map(|(seat, _)| self.player(seat).sites).unwrap_or_default();
        [Choice::Throw, Choice::Buy, Choice::Decline, Choice::Build, Choice::Skip]
            .into_iter()
            .chain(sites.iter().map(Choice::Sell))
            .filter(move |&choice| self.check(board, choice).is_ok())
    }

    /// Makes a move for the seat that is asked. `dice` is called once for a legal throw, and otherwise not at all.
    #[inline(always)]
    pub fn apply(
        &mut self,
        board: &Board,
        choice: Choice,
        dice: impl FnOnce() -> Throw,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        self.check(board, choice)?;
        let mut referee = Referee::new(board, self, sink);
        match choice {
            Choice::Throw => referee.throw(dice()),
            Choice::Buy => referee.buy(),
            Choice::Decline => referee.decline(),
            Choice::Build => referee.build(),
            Choice::Skip => referee.build_nothing(NoHouse::Skipped),
            Choice::Sell(site) => referee.sell_by_choice(site),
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
