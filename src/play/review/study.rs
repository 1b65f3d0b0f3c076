//! Working a review out, a slice at a time. All its effort is counted and not timed, so it comes out the same each time.
//!
//! A chance is the share of imagined games that a player wins. What an answer did is the difference between games after
//! it and games after the imagined player's answer, with the same dice. Luck is whatever else changed the chance.

use std::collections::{BTreeSet, VecDeque};

use super::estimate::{Estimate, difference};
use super::findings::{Findings, Moment, Share, Turn};
use super::walk::Walk;
use crate::engine::dice::QuickDice;
use crate::engine::game::Game;
use crate::engine::order::highest_first;
use crate::engine::rules::{Imagined, Manner, Reckoner};
use crate::engine::{Chances, MAX_SEATS, Seat};
use crate::play::history::Action;
use crate::play::session::Session;

/// The work between one look at the progress and the next, in turns of the simplest game.
const SLICE: u64 = 800_000;
/// The games of a first look, which says what more would cost and how much they are needed.
const FIRST_LOOK: u64 = 24;
/// The games that are imagined at one go.
const BATCH: u64 = 48;
/// For each player: the most moments, and how many answers get a closer look as such, and as their best.
const MOST_MOMENTS: usize = 3;
const SUSPECTS: [usize; 2] = [4, 1];
/// A moment differs from the other answer by this chance of winning, and by this many standard errors.
const LEAST_GAP: f64 = 0.05;
const CLEARLY: f64 = 3.0;
/// Imagined players are all alike, but at a real table the leader is more often the better one. Raising the shares of
/// imagined wins to this power allows for that; the calibration benchmark finds it.
const LEADERS_EDGE: f64 = 1.1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Survey,
    Sketch,
    Chart,
    Screen,
    Weigh,
    /// The answers that look worst were picked partly for their noise, so they are judged on other dice, by wins alone.
    Confirm,
    /// Those that stand are judged again, with players of another manner: a first look, and then in full.
    Doubt,
    Settle,
    Done,
}

impl Stage {
    const ALL: [Self; 9] = [
        Self::Survey,
        Self::Sketch,
        Self::Chart,
        Self::Screen,
        Self::Weigh,
        Self::Confirm,
        Self::Doubt,
        Self::Settle,
        Self::Done,
    ];

    /// Its work, and the most games that it gives one estimate. Only a very long game's first looks take more.
    fn effort(self) -> (f64, u64) {
        match self {
            Self::Sketch => (1.5e6, 2 * FIRST_LOOK),
            Self::Chart => (10e6, 1000),
            Self::Screen => (3e6, 2 * FIRST_LOOK),
            Self::Weigh => (7e6, 1000),
            Self::Confirm => (5e6, 1500),
            Self::Doubt => (1e6, FIRST_LOOK),
            Self::Settle => (14e6, 1500),
            Self::Survey | Self::Done => (0.0, 0),
        }
    }
}

/// The start, or the end of a turn.
struct Point {
    moves: usize,
    round: u32,
    seat: Option<Seat>,
    exact: Option<Chances>,
    wins: Estimate,
}

/// A player's answer beside one other.
struct Comparison {
    moment: Moment,
    /// Whether the other is the imagined player's, against which answers are counted.
    counts: bool,
    /// What everyone gains by the player's.
    gains: Estimate,
    confirmed: Estimate,
    doubted: Estimate,
}

impl Comparison {
    /// What its player gained, or lost, if these estimates agree that it was clearly so. It is the least of them.
    fn clear_gain(&self, estimates: &[&Estimate]) -> Option<f64> {
        let seat = self.moment.seat;
        let (first, clear) = (estimates[0].mean(seat), |it: &Estimate| LEAST_GAP.max(CLEARLY * it.noise(seat)));
        let gaps = estimates.iter().map(|it| Some(it.mean(seat) * first.signum()).filter(|&gap| gap >= clear(it)));
        gaps.collect::<Option<Vec<_>>>()?.into_iter().reduce(f64::min).map(|gap| gap.copysign(first))
    }
}

pub struct Study {
    walk: Walk,
    seats: usize,
    has_decisions: bool,
    points: Vec<Point>,
    comparisons: Vec<Comparison>,
    stage: Stage,
    /// What is left of the stage: the index of a point or a comparison, and the games that it is to have.
    tasks: VecDeque<(usize, u64)>,
    tasks_planned: usize,
}

impl Study {
    /// It is quick: all the work is still to do.
    pub fn new(session: &Session) -> Self {
        let (game, walk) = (session.game(), Walk::of(session));
        Self {
            walk,
            seats: game.seats().len(),
            has_decisions: game.has().decisions,
            points: Vec::new(),
            comparisons: Vec::new(),
            stage: Stage::Survey,
            tasks: VecDeque::new(),
            tasks_planned: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let work =
            |before| Stage::ALL.iter().filter(|&&stage| stage < before).map(|stage| stage.effort().0).sum::<f64>();
        let share_done = 1.0 - self.tasks.len() as f64 / self.tasks_planned.max(1) as f64;
        (work(self.stage) + self.stage.effort().0 * share_done) / work(Stage::Done)
    }

    /// How often the [findings](Self::findings) have changed.
    pub fn edition(&self) -> u8 {
        [Stage::Sketch, Stage::Chart, Stage::Settle].into_iter().filter(|&stage| self.stage > stage).count() as u8
    }

    /// Does a slice of the work.
    pub fn work(&mut self) {
        let (mut done, stage) = (0, self.stage);
        if stage == Stage::Survey {
            self.survey();
        }
        while done < SLICE
            && let Some(&(index, games)) = self.tasks.front()
        {
            let work = if stage <= Stage::Chart { self.estimate(index, games) } else { self.compare(index, games) };
            if work == 0 {
                self.tasks.pop_front();
            }
            done += work;
        }
        while self.tasks.is_empty() && !self.is_done() {
            self.stage = Stage::ALL[self.stage as usize + 1];
            self.plan();
        }
    }

    /// Finds the turns, and the answers that could have been others.
    fn survey(&mut self) {
        let reckoner = self.walk.after(0).reckoner();
        let add_point = |study: &mut Self, moves, seat| study.add_point(moves, seat, reckoner.as_ref());
        add_point(self, 0, None);
        for index in 0..self.walk.moves.len() {
            let (action, game) = (self.walk.moves[index].action.clone(), self.walk.before(index));
            let turn = game.turn();
            let Action::Move { seat, made: played, .. } = action else {
                add_point(self, index, turn);
                return add_point(self, index + 1, None);
            };
            let others = if played.is_correction() { Vec::new() } else { game.answers_to_weigh() };
            for (place, other) in others.into_iter().enumerate().filter(|&(_, other)| other != played) {
                let (moment, [gains, confirmed, doubted]) =
                    (Moment { index, seat, played, other, gap: 0.0 }, Default::default());
                self.comparisons.push(Comparison { moment, counts: place == 0, gains, confirmed, doubted });
            }
            if self.walk.after(index + 1).turn() != turn || index + 1 == self.walk.moves.len() {
                add_point(self, index + 1, turn);
            }
        }
    }

    fn add_point(&mut self, moves: usize, seat: Option<Seat>, reckoner: Option<&Reckoner<Game>>) {
        if self.points.last().is_none_or(|last| last.moves < moves) {
            let game = self.walk.after(moves);
            let exact = game.outcome().map(|outcome| outcome.winners.shares()).or_else(|| reckoner?(game));
            self.points.push(Point { moves, round: game.round(), seat, exact, wins: Estimate::default() });
        }
    }

    fn plan(&mut self) {
        let (work, most) = self.stage.effort();
        let estimated = || self.points.iter().enumerate().filter(|(_, point)| point.exact.is_none());
        let comparisons = || self.comparisons.iter().enumerate();
        // For each: its index, its claim to games, and the work of one.
        let wanted: Vec<(usize, f64, f64)> = match self.stage {
            Stage::Sketch => estimated().map(|(index, _)| (index, 0.0, 1.0)).collect(),
            Stage::Chart => estimated().map(|(index, point)| (index, 1.0, point.wins.work_a_game())).collect(),
            Stage::Screen => comparisons().map(|(index, _)| (index, 0.0, 1.0)).collect(),
            Stage::Weigh => {
                let claim = |it: &Comparison| it.gains.spread(it.moment.seat) * if it.counts { 1.0 } else { 0.3 };
                comparisons().map(|(index, it)| (index, claim(it), it.gains.work_a_game())).collect()
            }
            Stage::Confirm => {
                self.suspects().map(|index| (index, 1.0, self.comparisons[index].gains.work_a_game())).collect()
            }
            Stage::Doubt | Stage::Settle => {
                let standing = comparisons().filter(|(_, it)| it.clear_gain(&[&it.confirmed]).is_some());
                standing.map(|(index, it)| (index, 1.0, it.doubted.work_a_game().max(1.0))).collect()
            }
            Stage::Survey | Stage::Done => Vec::new(),
        };
        let all: f64 = wanted.iter().map(|(_, claim, each)| claim * each).sum();
        let games = |claim: f64| ((claim * work / all) as u64).clamp(FIRST_LOOK, most);
        self.tasks = wanted.iter().map(|&(index, claim, _)| (index, games(claim))).collect();
        self.tasks_planned = self.tasks.len();
    }

    /// The comparisons in which each player's answers look worst and best, in order.
    fn suspects(&self) -> impl Iterator<Item = usize> {
        let mut suspects = BTreeSet::new();
        for seat in Seat::ALL {
            for (sign, most) in [-1.0, 1.0].into_iter().zip(SUSPECTS) {
                let own = self.comparisons.iter().enumerate().filter(|(_, it)| it.moment.seat == seat);
                let mut gaps: Vec<_> = own.map(|(index, it)| (index, sign * it.gains.mean(seat))).collect();
                highest_first(&mut gaps, |&(_, gap)| gap);
                suspects.extend(gaps.into_iter().take(most).filter(|(_, gap)| *gap > LEAST_GAP * 0.7).map(|it| it.0));
            }
        }
        suspects.into_iter()
    }

    /// Gives a point a batch of its `games`, and returns the work, which is none once it has them all.
    fn estimate(&mut self, index: usize, games: u64) -> u64 {
        let Point { moves, wins, .. } = &mut self.points[index];
        let (game, before) = (self.walk.after(*moves), wins.work);
        for imagined in game.imagine(None, Manner::Quick, next_dice(*moves as u64, wins, games)) {
            wins.add(imagined.winners.shares(), imagined.work);
        }
        wins.work - before
    }

    /// The same for a comparison.
    fn compare(&mut self, index: usize, games: u64) -> u64 {
        // Answers of one turn meet the same dice, so that the noise of a mortgage and its building cancels.
        let turn = self.turn_of(&self.comparisons[index].moment) as u64;
        let Comparison { moment, gains, confirmed, doubted, .. } = &mut self.comparisons[index];
        let (estimate, manner, series) = match self.stage {
            Stage::Confirm => (confirmed, Manner::Quick, 2),
            Stage::Doubt | Stage::Settle => (doubted, Manner::Careful, 3),
            _ => (gains, Manner::Quick, 1),
        };
        let (game, before, dice) =
            (self.walk.before(moment.index), estimate.work, next_dice(series << 40 | turn, estimate, games));
        let [played, other] = [moment.played, moment.other].map(|made| game.imagine(Some(made), manner, dice.clone()));
        let figures = |it: &Imagined| if self.stage == Stage::Confirm { it.winners.shares() } else { it.credits };
        for (played, other) in played.iter().zip(&other) {
            estimate.add(difference(figures(played), figures(other)), played.work + other.work);
        }
        estimate.work - before
    }

    /// The index of the point with which its turn ends.
    fn turn_of(&self, moment: &Moment) -> usize {
        self.points.partition_point(|point| point.moves <= moment.index)
    }

    /// As far as they go. None before there is a chart.
    pub fn findings(&self) -> Option<Findings> {
        if self.stage <= Stage::Sketch {
            return None;
        }
        let sharpness = if self.has_decisions { LEADERS_EDGE } else { 1.0 };
        let turn = |&Point { moves, round, seat, exact, ref wins }| Turn {
            moves,
            round,
            seat,
            chances: exact.unwrap_or_else(|| sharpened(wins.means(), sharpness)),
            luck: [0.0; MAX_SEATS],
        };
        let (turns, is_exact) =
            (self.points.iter().map(turn).collect(), self.points.iter().all(|it| it.exact.is_some()));
        let mut findings = Findings { turns, is_exact, is_fine: self.stage > Stage::Chart, ..Findings::default() };
        if self.is_done() {
            findings.shares = self.share_out(&mut findings.turns);
            [findings.moments, findings.best_moves] =
                [(-1.0, MOST_MOMENTS), (1.0, 1)].map(|(sign, most)| self.clearest(sign, most));
        }
        Some(findings)
    }

    /// Also sets each turn's luck.
    fn share_out(&self, turns: &mut [Turn]) -> Vec<Share> {
        let (mut shares, mut answers) = (vec![Share::default(); self.seats], self.comparisons.iter().peekable());
        for index in 1..turns.len() {
            let (before, turn) = (turns[index - 1].chances, &mut turns[index]);
            turn.luck = difference(turn.chances, before);
            while let Some(Comparison { moment, counts, gains, .. }) =
                answers.next_if(|it| it.moment.index < turn.moves)
            {
                if *counts {
                    turn.luck = difference(turn.luck, gains.means());
                    shares[moment.seat.index()].choices += gains.mean(moment.seat);
                    let noise = &mut shares[moment.seat.index()].noise;
                    *noise = noise.hypot(gains.noise(moment.seat));
                }
            }
            // Whoever ends a game early chooses for everyone.
            if turn.seat.is_none() && self.has_decisions {
                turn.luck = [0.0; MAX_SEATS];
            }
            shares.iter_mut().zip(turn.luck).for_each(|(share, luck)| share.luck += luck);
        }
        let change = difference(turns[turns.len() - 1].chances, turns[0].chances);
        for (share, change) in shares.iter_mut().zip(change).filter(|_| self.has_decisions) {
            share.others = change - share.luck - share.choices;
        }
        shares
    }

    /// The answers that clearly gained, or with a negative `sign` cost, most: the `most` of each player's, one a turn.
    fn clearest(&self, sign: f64, most: usize) -> Vec<Moment> {
        let clear = self.comparisons.iter().filter_map(|it| {
            let gap = sign * it.clear_gain(&[&it.confirmed, &it.doubted])?;
            (gap > 0.0).then_some(Moment { gap, ..it.moment })
        });
        let (mut clear, mut kept): (Vec<_>, Vec<Moment>) = (clear.collect(), Vec::new());
        highest_first(&mut clear, |moment| moment.gap);
        for moment in clear {
            let mut own = kept.iter().filter(|other| other.seat == moment.seat);
            if own.clone().count() < most && own.all(|other| self.turn_of(other) != self.turn_of(&moment)) {
                kept.push(moment);
            }
        }
        kept
    }
}

/// Those of a `series` for the next batch of an estimate that is to have so many `games`.
fn next_dice(series: u64, estimate: &Estimate, games: u64) -> impl Iterator<Item = QuickDice> + Clone + use<> {
    (estimate.games..games.min(estimate.games + BATCH)).map(move |number| QuickDice::new(series, number))
}

fn sharpened(chances: Chances, power: f64) -> Chances {
    let raised = chances.map(|chance| chance.powf(power));
    raised.map(|chance| chance / raised.iter().sum::<f64>())
}
