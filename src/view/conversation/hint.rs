//! A hint: the recommended move, why, and the chance of winning after each.

use crate::engine::game::{Advice, Move};
use crate::view::game::GameView;
use crate::view::table::sheet::{Section, Sheet};
use crate::view::wording::language::say;
use crate::view::wording::text::{Fact, Line, Tone, sentences};

struct Hint {
    advised: String,
    /// The heading over the moves, and each with its chance. None when no one has a move.
    chances: Option<(String, Vec<Fact>)>,
}

/// With the moves as they are typed.
pub fn lines(view: GameView, advice: Option<&Advice>) -> Vec<Line> {
    let Hint { advised, chances } = hint(view, advice, |made| view.typed(made));
    let Some((heading, chances)) = chances else { return vec![advised.into()] };
    let rows = chances.into_iter().map(|Fact { label, value }| format!("{value:>6}  {label}").into());
    [Tone::Card.line(advised), heading.into()].into_iter().chain(rows).collect()
}

/// With the moves as their buttons call them.
pub fn sheet(view: GameView, advice: Option<&Advice>) -> Sheet {
    let Hint { advised, chances } = hint(view, advice, |made| view.label(made));
    let section = |heading, facts| Section { heading: Some(heading), facts, ..Section::default() };
    let chances = chances.map(|(heading, facts)| section(Tone::Aside.line(heading), facts));
    let sections = [section(Tone::Card.line(advised), Vec::new())].into_iter().chain(chances).collect();
    Sheet { title: say!(view.language, hint_title), sections }
}

fn hint(view: GameView, advice: Option<&Advice>, label: impl Fn(Move) -> String) -> Hint {
    let (language, chance) = (view.language, |share| format!("{:.0}%", share * 100.0));
    let Some(Advice { moves, chances, bid_limit }) = advice else {
        let decides = view.session.game().has().decisions;
        let advised = if decides { say!(language, prompt_no_hints) } else { say!(language, hint_only_dice) };
        return Hint { advised, chances: None };
    };
    let (Some(&(best, first)), Some(seat)) = (moves.first(), view.session.game().asked()) else {
        let each = view.session.seats().map(|seat| format!("{} {}", view.name(seat), chance(chances[seat.index()])));
        return Hint { advised: say!(language, hint_nothing_now, chances = language.and(each)), chances: None };
    };
    let reason = if view.has_no_choice() { Some(say!(language, hint_only_move)) } else { view.reason_for(best) };
    let limit = bid_limit.map(|limit| say!(language, hint_bid_limit, limit));
    let is_close = moves.get(1).is_some_and(|(_, second)| first - second < 0.01);
    let advised = say!(language, hint_advice, answer = label(best));
    let facts = moves.iter().map(|&(made, share)| Fact::new(label(made), chance(share))).collect();
    Hint {
        advised: sentences([Some(advised), reason, limit, is_close.then(|| say!(language, hint_close_call))]),
        chances: Some((say!(language, hint_chances, name = view.name(seat)), facts)),
    }
}
