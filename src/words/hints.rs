//! Advice as sentences.

use super::{Line, Tone, list};
use crate::answers::spell;
use crate::bots::Advice;
use crate::rules::business::{Choice, Question};
use crate::session::{Business, Session};

/// The recommended move, why, and the chance of winning after each choice. Race has no advice.
pub fn hint(session: &Session, advice: Option<&Advice>) -> Vec<Line> {
    let (Some(advice), Some(game)) = (advice, session.game().business()) else {
        return vec!["There is nothing to decide in Race: the dice do it all.".into()];
    };
    let (Some(&(best, _)), Some((seat, _))) = (advice.choices.first(), session.game().asked()) else {
        let chances =
            session.seats().map(|seat| format!("{} {}", session.name(seat), chance(advice.chances[seat.index()])));
        return vec![format!("There is nothing to decide now. Chances of winning: {}.", list(chances, "and")).into()];
    };
    let mut lines =
        vec![Tone::Card.line(format!("Hint: {}. {}", spell(session.game(), best), why(game, advice, best)))];
    lines.push(format!("{}'s estimated chance of winning after each choice:", session.name(seat)).into());
    let rows = advice
        .choices
        .iter()
        .map(|&(choice, share)| format!("{:>6}  {}", chance(share), spell(session.game(), choice)));
    lines.extend(rows.map(Line::from));
    lines
}

fn chance(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn why(Business { board, state, .. }: &Business, advice: &Advice, best: Choice) -> String {
    let Some((seat, question)) = state.asked() else { return String::new() };
    let player = state.player(seat);
    let here = board.title(player.position);
    let loss = here.price - here.sale_value;
    let reason = match (best, question) {
        (Choice::Throw, _) if advice.choices.len() == 1 => return "It is your only move.".to_owned(),
        (Choice::Throw, _) => "You can still sell at the same price when you need the cash".to_owned(),
        (Choice::Buy, _) => match here.fine {
            Some(fine) if fine >= loss => format!("Even selling it again loses only {loss}, and the fine is {fine}"),
            Some(fine) => {
                format!("It keeps its price in your net worth, earns {} a visit and saves the {fine} fine", here.rent)
            }
            None => format!("It keeps its price in your net worth and earns {} a visit", here.rent),
        },
        (Choice::Decline, _) => {
            let instead = here.fine.map_or("declining is free".to_owned(), |fine| format!("the fine is {fine}"));
            format!(
                "It ties up {} for {} a visit and loses {loss} if you must sell, while {instead}",
                here.price, here.rent
            )
        }
        (Choice::Build, _) => {
            format!("For {} the rent goes from {} to {}", board.rules().house_cost, here.rent, here.house_rent)
        }
        (Choice::Skip, _) => format!("The {} is worth more to you in hand than in a house", board.rules().house_cost),
        (Choice::Sell(site), _) => {
            let title = board.title(site);
            let aim = match question {
                Question::Debt(_) => "towards the debt",
                Question::Buy(_) | Question::Build(_) => "towards this offer",
                Question::Throw => "and leaves it unsold in the others' path",
            };
            format!("It gives up {} a visit, raises {} {aim}", title.rent_with(state.has_house(site)), title.sale_value)
        }
    };
    let is_close = matches!(advice.choices[..], [(_, first), (_, second), ..] if first - second < 0.01);
    format!("{reason}{}.", if is_close { "; it is a close call" } else { "" })
}
