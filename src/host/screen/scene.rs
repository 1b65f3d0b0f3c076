//! The game as the screen shows it, which lags behind the session while a move is acted out.
//!
//! A scene follows the story one beat at a time. It decides nothing: every figure is copied from the view.

use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::{Face, MAX_SEATS, Seat};
use crate::view::game::GameView;
use crate::view::table::Table;
use crate::view::table::story::{Card, Motion, Payment, Purse, Told};

const TUMBLES: usize = 4;
const TUMBLE: Duration = Duration::from_millis(60);
const STEP: Duration = Duration::from_millis(85);
const GLANCE: Duration = Duration::from_millis(350);
pub const SENTENCE: Duration = Duration::from_millis(700);
/// For a card that no one is there to put down.
const PARAGRAPH: Duration = Duration::from_millis(2500);

/// A leap along a track is taken in strides, each this fraction of what is left.
const STRIDES: u32 = 7;

pub struct Scene {
    /// How many entries of the story have been shown.
    pub told: usize,
    /// As it was when money last came to rest, but for the scores, the positions and the round.
    pub table: Table,
    /// Who is moving, or else who is asked.
    pub actor: Option<Seat>,
    /// Each player's latest payment since they last threw, and whether it was a gain.
    pub changes: [Option<(String, bool)>; MAX_SEATS],
    pub dice: Option<Dice>,
    /// The card of the latest throw.
    pub card: Option<Card>,
    /// The entry that is being acted out, with the motions that are still to come.
    acting: Option<(Told, VecDeque<Motion>)>,
    tumbles: usize,
}

pub struct Dice {
    pub thrower: Seat,
    pub faces: Vec<Face>,
    pub are_rolling: bool,
}

/// One change of the picture.
pub struct Beat {
    /// How long it takes to follow.
    pub pause: Duration,
    pub turns_up_card: bool,
}

impl Scene {
    /// With the whole story told.
    pub fn of(view: GameView) -> Self {
        /// A player who missed a turn last threw this many rounds back, at most.
        const ROUNDS_ON_SHOW: usize = 3;
        let (story, table, changes) = (view.session.story(), view.table(), Default::default());
        let mut scene =
            Self { told: story.len(), table, actor: None, changes, dice: None, card: None, acting: None, tumbles: 0 };
        let start = (0..story.len()).rev().filter(|&index| story[index].begins_round()).take(ROUNDS_ON_SHOW).last();
        for entry in &story[start.unwrap_or(0)..] {
            view.told(entry).motions.into_iter().for_each(|motion| scene.show(motion));
        }
        scene.settle(view);
        scene
    }

    /// Shows the next beat; none when the scene has caught up with the session.
    pub fn advance(&mut self, view: GameView) -> Option<Beat> {
        let Some((entry, later)) = view.session.story()[self.told..].split_first() else {
            self.settle(view);
            return None;
        };
        let (told, mut motions) = self.acting.take().unwrap_or_else(|| {
            let told = view.told(entry);
            let motions = told.motions.clone().into();
            (told, motions)
        });
        while let Some(motion) = motions.pop_front() {
            if let Some(pause) = self.lead_up_to(&motion, view) {
                motions.push_front(motion);
                self.acting = Some((told, motions));
                return Some(Beat { pause, turns_up_card: false });
            }
            self.show(motion);
        }
        (self.told, self.actor) = (self.told + 1, told.begins_turn.or(self.actor));
        let pays = |told: &Told| matches!(told.motions[..], [Motion::Pay(_), ..]);
        if pays(&told) && !later.iter().any(|entry| pays(&view.told(entry))) {
            let shown = std::mem::replace(&mut self.table, view.table());
            self.table.players.iter_mut().zip(shown.players).for_each(|(now, shown)| now.position = shown.position);
            self.table.round = shown.round;
        }
        let pause = match (told.motions.last(), &told.gist) {
            (_, None) => Duration::ZERO,
            _ if told.is_fleeting => GLANCE,
            (Some(Motion::Draw { .. }), _) => PARAGRAPH,
            (Some(Motion::Throw { .. } | Motion::Walk { .. }), _) => GLANCE,
            _ => SENTENCE,
        };
        Some(Beat { pause, turns_up_card: pause == PARAGRAPH })
    }

    /// Where the action is.
    pub fn focus(&self) -> u32 {
        self.actor.map_or(0, |seat| self.table.player(seat).position)
    }

    fn settle(&mut self, view: GameView) {
        (self.table, self.actor) = (view.table(), view.session.game().asked());
    }

    /// Tumbles the dice or steps a token, if that must come before `motion` is complete.
    fn lead_up_to(&mut self, motion: &Motion, view: GameView) -> Option<Duration> {
        let ring = Some(self.table.sites.len() as u32).filter(|&squares| squares > 0);
        match *motion {
            Motion::Throw { seat, ref faces } => {
                let is_real = view.session.dice().real && view.session.bot(seat).is_none();
                (!is_real && self.tumbles < TUMBLES).then(|| self.tumble(seat, faces.len()))
            }
            Motion::Walk { seat, to } if ring.is_some() => self.step(seat, to, |from| (from + 1) % ring.unwrap_or(1)),
            Motion::Walk { seat, to } | Motion::Leap { seat, to } if ring.is_none() => self.step(seat, to, |from| {
                let stride = (from.abs_diff(to) / STRIDES).max(1);
                if from < to { from + stride } else { from - stride }
            }),
            _ => None,
        }
    }

    fn tumble(&mut self, thrower: Seat, count: usize) -> Duration {
        self.tumbles += 1;
        let face = |die| Face::ALL[(self.told + self.tumbles * 5 + die * (self.tumbles + 2)) % Face::ALL.len()];
        (self.dice, self.card) =
            (Some(Dice { thrower, faces: (0..count).map(face).collect(), are_rolling: true }), None);
        TUMBLE
    }

    fn step(&mut self, seat: Seat, to: u32, next: impl Fn(u32) -> u32) -> Option<Duration> {
        let position = &mut self.table.players[seat.index()].position;
        (*position != to).then(|| {
            *position = next(*position);
            STEP
        })
    }

    fn show(&mut self, motion: Motion) {
        match motion {
            Motion::Round { label } => self.table.round = label,
            Motion::Throw { seat, faces } => {
                let faces = faces.into_iter().filter_map(Face::new).collect();
                (self.dice, self.tumbles) = (Some(Dice { thrower: seat, faces, are_rolling: false }), 0);
                (self.card, self.changes[seat.index()]) = (None, None);
            }
            Motion::Walk { seat, to } | Motion::Leap { seat, to } => self.table.players[seat.index()].position = to,
            Motion::Draw { card } => self.card = Some(card),
            Motion::Pay(Payment { from, to, .. }) => {
                for (purse, is_gain) in [(from, false), (to, true)] {
                    let Some(Purse { seat, score, change, .. }) = purse else { continue };
                    self.table.players[seat.index()].score = score;
                    self.changes[seat.index()] = Some((change, is_gain));
                }
            }
            // Its sentence tells of these.
            Motion::Deed { .. } | Motion::Set { .. } | Motion::Offer { .. } | Motion::Sign { .. } => {}
        }
    }
}
