//! What has changed for the players at one device since they last moved, for those who did not watch it happen.

use crate::engine::{Rupees, Seat};
use crate::play::history::Action;
use crate::view::game::{self, GameView};
use crate::view::table::story::{Motion, Sign};
use crate::view::wording::language::say;
use crate::view::wording::text::sentences;

/// It is one line, so for someone who has been gone long it tells only the latest.
const MOST_MOVES: usize = 300;
const MOST_CHANGES: usize = 4;

/// None if nothing has, or if no one else has thrown since, for then the table still shows it all.
pub fn recap(game: GameView, own: &[Seat]) -> Option<String> {
    let (moves, story) = (game.session.moves(), game.session.story());
    let is_own = |action: &Action| matches!(action, Action::Move { seat, by_bot: false, .. } if own.contains(seat));
    let last = moves.iter().rposition(|played| is_own(&played.action)).unwrap_or(0);
    let last = last.max(moves.len().saturating_sub(MOST_MOVES));
    moves.iter().skip(last + 1).find(|played| played.action.throw().is_some())?;
    let start = moves[..last].last().map_or(0, |played| played.story_end);
    let motions: Vec<_> = story[start..].iter().flat_map(|entry| game.told(entry).motions).collect();
    let for_seat = |&seat: &Seat| {
        let changes = Some(changes(game, seat, &motions)).filter(|changes| !changes.is_empty())?;
        Some(say!(game.language, recap_for, name = game.name(seat), changes = changes.join(", ")))
    };
    Some(sentences(own.iter().map(for_seat))).filter(|recap| !recap.is_empty())
}

fn changes(game: GameView, own: Seat, motions: &[Motion]) -> Vec<String> {
    let (language, board) = (game.language, game::board(game.language, game.session.edition()));
    let site = |square: u32| &board.squares()[square as usize].name;
    let (mut received, mut paid, mut others) = (Rupees::ZERO, Rupees::ZERO, Vec::new());
    let (mut has_offered, mut is_auction) = (false, false);
    for motion in motions {
        let is_own = |seat: Option<Seat>| seat == Some(own);
        match *motion {
            Motion::Pay(ref payment) => {
                let [from, to] = [&payment.from, &payment.to].map(|purse| purse.as_ref().map(|purse| purse.seat));
                paid += Rupees(if is_own(from) { payment.amount } else { 0 });
                received += Rupees(if is_own(to) { payment.amount } else { 0 });
                is_auction = payment.sign == Some(Sign::Auction);
            }
            Motion::Deed { square, to, .. } if is_own(to) => {
                others.push(say!(language, recap_gained, site = site(square)))
            }
            Motion::Deed { square, from, to: Some(to) } if is_own(from) || (is_auction && from.is_none()) => {
                others.push(say!(language, recap_went_to, site = site(square), name = game.name(to)));
            }
            Motion::Deed { square, from, .. } if is_own(from) => {
                others.push(say!(language, recap_sold, site = site(square)))
            }
            Motion::Offer { ref sides } => has_offered = sides[0].seat == own,
            Motion::Sign { sign: Sign::No, .. } if has_offered => {
                has_offered = false;
                others.push(say!(language, recap_refused));
            }
            Motion::Sign { sign: Sign::Yes, .. } => has_offered = false,
            Motion::Sign { sign, seat, ref figure, .. } if is_own(seat) => others.extend(match (sign, figure) {
                (Sign::Jail, _) => Some(say!(language, recap_jailed)),
                (Sign::Asleep, None) => Some(say!(language, recap_turn_missed)),
                (Sign::Out, _) => Some(say!(language, business_bankrupt)),
                (Sign::Ladder | Sign::Snake, Some(way)) => {
                    Some(say!(language, recap_jumped, is_up = sign == Sign::Ladder, way))
                }
                _ => None,
            }),
            _ => {}
        }
    }
    others.dedup();
    others.drain(..others.len().saturating_sub(MOST_CHANGES));
    let sums = [
        (received > Rupees::ZERO).then(|| say!(language, recap_received, received)),
        (paid > Rupees::ZERO).then(|| say!(language, recap_paid, paid)),
    ];
    sums.into_iter().flatten().chain(others).collect()
}
