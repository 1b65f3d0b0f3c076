//! Race: one die each, along a track with jumps.

use std::collections::BTreeMap;

use super::{Ending, Face, MAX_SEATS, MIN_SEATS, Outcome, Seat, Seats, Sink};

/// What a throw that would pass the goal does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// It reaches the goal.
    Reach,
    /// It leaves the player where they are.
    Exact,
}

/// The house rules of Race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub goal: u32,
    pub finish: Finish,
    pub players: u32,
}

impl Default for Rules {
    /// The least that makes a race. The usual values are in the `classic` edition.
    fn default() -> Self {
        Self { goal: 1, finish: Finish::Reach, players: MIN_SEATS as u32 }
    }
}

/// The fixed part of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    rules: Rules,
    jumps: BTreeMap<u32, u32>,
}

/// A position that a player can reach, and from which no dice lead to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd(pub u32);

/// Where one throw takes a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: u32,
    /// The square that the die counts out; none if an exact finish forbids the move.
    pub landing: Option<u32>,
    /// Where the token rests, after any jump.
    pub to: u32,
}

impl Track {
    /// Jumps that do not fit below the goal are dropped.
    pub fn new(rules: Rules, mut jumps: BTreeMap<u32, u32>) -> Result<Self, DeadEnd> {
        jumps.retain(|&from, &mut to| from < rules.goal && to <= rules.goal);
        let track = Self { rules, jumps };
        track.dead_end().map_or(Ok(track), Err)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn jumps(&self) -> &BTreeMap<u32, u32> {
        &self.jumps
    }

    pub fn stride(&self, from: u32, face: Face) -> Stride {
        let counted = from + u32::from(face.pips());
        let landing = (counted <= self.rules.goal || self.rules.finish == Finish::Reach).then_some(counted);
        let to = landing.map_or(from, |square| self.jumps.get(&square).copied().unwrap_or(square));
        Stride { from, landing, to }
    }

    /// The positions short of the goal on which a token can rest, ascending.
    pub fn resting_places(&self) -> Vec<u32> {
        let mut reached = vec![false; self.rules.goal as usize];
        let mut unexplored = vec![0];
        while let Some(position) = unexplored.pop() {
            if reached.get(position as usize) == Some(&false) {
                reached[position as usize] = true;
                unexplored.extend(Face::ALL.map(|face| self.stride(position, face).to));
            }
        }
        (0..self.rules.goal).filter(|&position| reached[position as usize]).collect()
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        let mut doubtful = self.resting_places();
        let mut leads_home = vec![false; self.rules.goal as usize];
        loop {
            let before = doubtful.len();
            doubtful.retain(|&position| {
                let onward = Face::ALL.map(|face| self.stride(position, face).to as usize);
                leads_home[position as usize] = onward.iter().any(|&next| leads_home.get(next) != Some(&false));
                !leads_home[position as usize]
            });
            if doubtful.len() == before {
                return doubtful.last().copied().map(DeadEnd);
            }
        }
    }
}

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
        let seats = Seats::table_for(track.rules.players as usize);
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
            None => sink.emit(Event::Overshot { seat, needs: track.rules.goal - stride.from }),
            Some(from) if from != stride.to => {
                *(if stride.to < from { &mut runner.penalties } else { &mut runner.boosts }) += 1;
                sink.emit(Event::Jumped { seat, from, to: stride.to });
            }
            Some(_) => {}
        }
        sink.emit(Event::Moved { seat, stride });

        self.phase = Phase::Throw(self.seats.after(seat).first().unwrap_or(Seat::First));
        if self.is_between_rounds() {
            let home: Seats =
                self.seats.iter().filter(|&seat| self.runner(seat).position >= track.rules.goal).collect();
            if !home.is_empty() {
                self.phase = Phase::Over(Outcome { winners: home, ending: Ending::Goal, tie_break: false });
            }
        }
        Ok(())
    }

    /// Ends the race early. By agreement, whoever is nearest the goal wins; at a round limit it is drawn.
    pub fn end(&mut self, track: &Track, ending: Ending) -> Result<(), RaceOver> {
        let Phase::Throw(_) = self.phase else { return Err(RaceOver) };
        let winners = match ending {
            Ending::RoundLimit => self.seats,
            _ => self.seats.best_by(|seat| self.runner(seat).position.min(track.rules.goal)),
        };
        self.phase = Phase::Over(Outcome { winners, ending, tie_break: false });
        Ok(())
    }
}
