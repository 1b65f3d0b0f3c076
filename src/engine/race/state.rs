use super::{Stride, Track};
use crate::engine::{Ending, Face, MAX_SEATS, Outcome, Seat, Seats, Sink};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Runner {
    pub position: u32,
    pub throws: u32,
    /// Jumps backwards.
    pub penalties: u32,
    /// Jumps forwards.
    pub boosts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundBegan {
        round: u32,
    },
    Threw {
        seat: Seat,
        face: Face,
    },
    Overshot {
        seat: Seat,
        needs: u32,
    },
    Jumped {
        seat: Seat,
        from: u32,
        to: u32,
    },
    /// Closes every throw.
    Moved {
        seat: Seat,
        stride: Stride,
        /// If it has reached the goal, those who have yet to throw in this round.
        last_throws: Seats,
    },
    /// A correction.
    Placed {
        seat: Seat,
        from: u32,
        to: u32,
    },
}

/// What a race awaits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Throw(Seat),
    Over(Outcome),
}

/// The only way in which a Race move can be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceOver;

/// The changing part of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    runners: [Runner; MAX_SEATS],
    seats: Seats,
    round: u32,
    phase: Phase,
}

impl State {
    pub fn new(track: &Track) -> Self {
        let seats = Seats::for_players(track.rules().players as usize);
        Self { runners: Default::default(), seats, round: 0, phase: Phase::Throw(Seat::First) }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of rounds begun: a round begins with its first throw.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Throw(Seat::First)
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn runner(&self, seat: Seat) -> &Runner {
        &self.runners[seat.index()]
    }

    /// Makes the awaited player's throw.
    pub fn throw(&mut self, track: &Track, face: Face, sink: &mut impl Sink<Event>) -> Result<(), RaceOver> {
        let Phase::Throw(seat) = self.phase else { return Err(RaceOver) };
        if self.is_between_rounds() {
            self.round += 1;
            sink.emit(Event::RoundBegan { round: self.round });
        }
        sink.emit(Event::Threw { seat, face });
        let runner = &mut self.runners[seat.index()];
        let stride = track.stride(runner.position, face);
        runner.throws += 1;
        runner.position = stride.to;
        match stride.landing {
            None => sink.emit(Event::Overshot { seat, needs: track.rules().goal - stride.from }),
            Some(from) if from != stride.to => {
                *(if stride.to < from { &mut runner.penalties } else { &mut runner.boosts }) += 1;
                sink.emit(Event::Jumped { seat, from, to: stride.to });
            }
            Some(_) => {}
        }
        let last_throws = if stride.to >= track.rules().goal { self.seats.after(seat) } else { Seats::default() };
        sink.emit(Event::Moved { seat, stride, last_throws });

        self.phase = Phase::Throw(self.seats.after(seat).first().unwrap_or(Seat::First));
        if self.is_between_rounds() {
            let home: Seats =
                self.seats.iter().filter(|&seat| self.runner(seat).position >= track.rules().goal).collect();
            if !home.is_empty() {
                self.phase = Phase::Over(Outcome { winners: home, ending: Ending::Goal, tie_break: false });
            }
        }
        Ok(())
    }

    /// Puts a token on a square, and changes nothing else.
    pub fn place(&mut self, seat: Seat, to: u32) -> Event {
        Event::Placed { seat, from: std::mem::replace(&mut self.runners[seat.index()].position, to), to }
    }

    /// Ends the race early. By agreement, whoever is nearest the goal wins; at a round limit it is drawn.
    pub fn end(&mut self, track: &Track, ending: Ending) -> Result<(), RaceOver> {
        let Phase::Throw(_) = self.phase else { return Err(RaceOver) };
        let winners = match ending {
            Ending::RoundLimit => self.seats,
            _ => self.seats.best_by(|seat| self.runner(seat).position.min(track.rules().goal)),
        };
        self.phase = Phase::Over(Outcome { winners, ending, tie_break: false });
        Ok(())
    }
}
