//! The review of a game, in the reader's language, and the family's record.

mod dice;
mod players;
pub mod record;
mod turns;

pub use dice::Dice;
pub use players::{MomentReview, PlayerReview};
pub use turns::Swing;

use serde::Serialize;
use serde_json::{Value, json};

use super::game::GameView;
use super::table::report::round_step;
use super::wording::language::say;
use crate::engine::Chances;
use crate::play::review::{Findings, Moment, Share};
use crate::play::session::Session;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub chart_heading: String,
    /// How far the chances can be trusted.
    pub note: String,
    /// Rounds to mark, each with the index of the turn with which it ends.
    pub rounds: Vec<(u32, usize)>,
    /// By seat.
    pub players: Vec<PlayerReview>,
    pub swings_heading: String,
    pub swings: Vec<Swing>,
    /// None until the review is whole.
    pub players_heading: Option<String>,
    /// None also in a game with nothing to decide.
    pub moments_heading: Option<String>,
    pub moments: Vec<MomentReview>,
    pub dice: Dice,
}

impl Review {
    pub fn of(view: GameView, findings: &Findings) -> Self {
        let (language, is_whole, game) = (view.language, findings.is_whole(), view.session.game());
        let marked = (0..=game.round()).step_by(round_step(game.round().into()) as usize);
        let last_turn = |round| findings.turns.partition_point(|turn| turn.round <= round).saturating_sub(1);
        Self {
            chart_heading: say!(language, review_chart),
            note: say!(language, review_note, is_exact = findings.is_exact),
            rounds: marked.map(|round| (round, last_turn(round))).collect(),
            players: view.session.seats().map(|seat| PlayerReview::of(view, findings, seat)).collect(),
            swings_heading: say!(language, review_swings),
            // The first chart is too rough to name any.
            swings: findings
                .swings()
                .into_iter()
                .filter(|_| findings.is_fine)
                .map(|swing| Swing::of(view, findings, swing))
                .collect(),
            players_heading: is_whole.then(|| say!(language, review_players, has_choices = game.has().decisions)),
            moments_heading: (is_whole && game.has().decisions)
                .then(|| say!(language, review_moments, count = findings.moments.len())),
            moments: findings.moments.iter().map(|moment| MomentReview::of(view, moment)).collect(),
            dice: Dice::of(view),
        }
    }
}

/// What `pasa review --json` prints.
pub fn json(session: &Session, findings: &Findings) -> Value {
    let of_seats = |chances: &Chances| chances[..session.players().len()].to_vec();
    let share =
        |Share { luck, choices, others, .. }: &Share| json!({"luck": luck, "choices": choices, "others": others});
    let moment = |&Moment { index, seat, played, other, gap }: &Moment| {
        let [played, better] = [played, other].map(|made| session.game().spell(made).to_string());
        json!({"move": index + 1, "player": seat, "played": played, "better": better, "cost": gap})
    };
    json!({
        "chances": findings.turns.iter().map(|turn| of_seats(&turn.chances)).collect::<Vec<_>>(),
        "players": findings.shares.iter().map(share).collect::<Value>(),
        "moments": findings.moments.iter().map(moment).collect::<Value>(),
    })
}
