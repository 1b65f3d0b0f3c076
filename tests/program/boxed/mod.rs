//! The rules of the boxed game, each with figures worked out from the title cards.

mod auctions;
mod debts;
mod editions;
mod sites;
mod squares;
mod trades;

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO};

/// Indore, Jaipur and Agra in one turn, leaving ₹18,000.
const BLUE_SET: &str = "3+3 buy; 1+1 buy; 5+6 buy";
const THIRD: &str = "--player Meera";

fn boxed(sandbox: &Sandbox, args: &str, script: &str) -> Dialogue {
    Dialogue::scripted(sandbox, &format!("{TWO} --board boxed {args}"), script)
}

/// Cash is paid by the proposer, or to them if it is negative.
fn offer(to: usize, give: &[&str], take: &[&str], cash: i64) -> String {
    let side = |sites: &[&str], cash: i64| json!({"sites": sites, "cash": cash.max(0)});
    format!("offer {}", json!({"to": to, "give": side(give, cash), "take": side(take, -cash)}))
}
