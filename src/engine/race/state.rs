use super::{Course, Stance, Stride, Track};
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
    /// The face does not leave the start.
    Waited {
        seat: Seat,
    },
    /// Off the goal, and before any jump.
    Bounced {
        seat: Seat,
        to: u32,
    },
    /// It puts the token back, and ends the turn.
    ThirdSix {
        seat: Seat,
        from: u32,
        to: u32,
    },
    /// The move of `by` has ended on this player's token, which goes to the start.
    Knocked {
        seat: Seat,
        by: Seat,
        from: u32,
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
        /// If it has reached the goal, those who still get their turn of this round.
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
    /// That of a player who has thrown in this turn, and throws again.
    mid_turn: Option<Stance>,
}

impl State {
    pub fn new(track: &Track) -> Self {
        let seats = Seats::for_players(track.rules().players as usize);
        Self { runners: Default::default(), seats, round: 0, phase: Phase::Throw(Seat::First), mid_turn: None }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of rounds begun: a round begins with its first throw.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Throw(Seat::First) && !self.is_mid_turn()
    }

    /// Whether the awaited throw is one that a six has given.
    pub fn is_mid_turn(&self) -> bool {
        self.mid_turn.is_some()
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn runner(&self, seat: Seat) -> &Runner {
        &self.runners[seat.index()]
    }

    /// By all the players.
    pub fn throws(&self) -> u64 {
        self.runners.iter().map(|runner| u64::from(runner.throws)).sum()
    }

    /// That of the player who is to throw. A correction may have moved their token since their last throw.
    pub(super) fn stance(&self, seat: Seat) -> Stance {
        let position = self.runner(seat).position;
        self.mid_turn.map_or(Stance::at(position), |stance| stance.placed(position))
    }

    /// Makes the awaited player's throw.
    pub fn throw(&mut self, track: &Track, face: Face, sink: &mut impl Sink<Event>) -> Result<(), RaceOver> {
        let Phase::Throw(seat) = self.phase else { return Err(RaceOver) };
        if self.is_between_rounds() {
            self.round += 1;
            sink.emit(Event::RoundBegan { round: self.round });
        }
        sink.emit(Event::Threw { seat, face });
        let (rules, (stride, next)) = (track.rules(), track.stride(self.stance(seat), face));
        self.take(track, seat, stride, sink);
        if rules.knock_back && stride.landing.is_some() && (1..rules.goal).contains(&stride.to) {
            self.knock_back(seat, stride.to, sink);
        }
        let is_home = stride.to >= rules.goal;
        let waiting = if is_home && rules.first_wins { Seats::default() } else { self.seats.after(seat) };
        sink.emit(Event::Moved { seat, stride, last_throws: if is_home { waiting } else { Seats::default() } });

        self.mid_turn = stride.throws_again.then_some(next);
        if !stride.throws_again {
            self.phase = waiting.first().map_or_else(|| self.after_round(track), Phase::Throw);
        }
        Ok(())
    }

    /// Moves the thrower's own token.
    fn take(&mut self, track: &Track, seat: Seat, stride: Stride, sink: &mut impl Sink<Event>) {
        let (runner, Stride { from, to, landing, .. }) = (&mut self.runners[seat.index()], stride);
        runner.throws += 1;
        runner.position = to;
        match stride.course {
            Course::Ahead => {}
            Course::Bounce => sink.emit(Event::Bounced { seat, to: landing.unwrap_or(to) }),
            Course::Overshoot => sink.emit(Event::Overshot { seat, needs: track.rules().goal - from }),
            Course::Wait => sink.emit(Event::Waited { seat }),
            Course::ThirdSix => sink.emit(Event::ThirdSix { seat, from, to }),
        }
        if let Some(from) = landing.filter(|&landing| landing != to) {
            *(if to < from { &mut runner.penalties } else { &mut runner.boosts }) += 1;
            sink.emit(Event::Jumped { seat, from, to });
        }
    }

    fn knock_back(&mut self, by: Seat, from: u32, sink: &mut impl Sink<Event>) {
        for seat in self.seats.without(by).iter() {
            if self.runner(seat).position == from {
                self.runners[seat.index()].position = 0;
                sink.emit(Event::Knocked { seat, by, from });
            }
        }
    }

    fn after_round(&self, track: &Track) -> Phase {
        let winners: Seats =
            self.seats.iter().filter(|&seat| self.runner(seat).position >= track.rules().goal).collect();
        match winners.is_empty() {
            true => Phase::Throw(Seat::First),
            false => Phase::Over(Outcome { winners, ending: Ending::Goal, tie_break: false }),
        }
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
