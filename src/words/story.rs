//! What happened, told so that the text alone lets a reader follow the game.

use super::{Line, Tone, count, list, rulebook, status, title, token};
use crate::rules::business::Choice;
use crate::rules::business::{Board, Card, Debt, Deck, Effect, Event, NoHouse, Party, Payment, Reason};
use crate::rules::notes::{Handover, Ledger};
use crate::rules::{Rupees, Seat, race};
use crate::session::{Action, Entry, Move, Session};

/// One entry of a session's story. A bot's answer has no lines: what comes of it says all.
pub fn tell(session: &Session, entry: &Entry) -> Vec<Line> {
    match (entry, session.edition().board()) {
        (Entry::Opening, _) => opening(session),
        (Entry::Race(event), _) => vec![race_event(session, *event)],
        (Entry::Business(event, handover), Some(board)) => Teller { session, board }.event(*event, handover.as_deref()),
        (Entry::BotAnswer(..) | Entry::Business(..), _) => Vec::new(),
    }
}

/// The story since the last `rounds` rounds in which something happened began.
pub fn recent(session: &Session, rounds: usize) -> Vec<Line> {
    let story = session.story();
    let story = if story.last().is_some_and(Entry::begins_round) { &story[..story.len() - 1] } else { story };
    let start = (0..story.len()).rev().filter(|&index| story[index].begins_round()).take(rounds).last();
    match start {
        Some(start) => story[start..].iter().flat_map(|entry| tell(session, entry)).collect(),
        None => vec!["Nothing has happened yet.".into()],
    }
}

/// What an undo took back.
pub fn undone(session: &Session, moves: &[Move]) -> String {
    let by_people = moves.iter().filter(|made| made.action.is_by_person()).map(|made| match &made.action {
        Action::End(_) => "the agreement to finish".to_owned(),
        Action::Answer { seat, choice, faces, .. } => {
            let what = match (choice, session.edition().board()) {
                (Choice::Throw, _) => format!("throw of {}", list(faces.iter().map(|face| face.pips()), "and")),
                (Choice::Buy, _) => "purchase".to_owned(),
                (Choice::Decline, _) => "choice not to buy".to_owned(),
                (Choice::Build, _) => "house".to_owned(),
                (Choice::Skip, _) => "choice not to build".to_owned(),
                (Choice::Sell(site), board) => format!("sale of {}", board.map_or("a site", |board| board.name(*site))),
            };
            format!("{}'s {what}", session.name(*seat))
        }
    });
    let by_bots = moves.iter().filter(|made| !made.action.is_by_person()).count() as u64;
    let since = if by_bots == 0 { String::new() } else { format!(", and {} since", count(by_bots, "computer move")) };
    let has_throw = matches!(moves.first(), Some(Move { action: Action::Answer { choice: Choice::Throw, .. }, .. }));
    let dice = if has_throw && !session.dice().real { " The same dice will come again." } else { "" };
    format!("Took back {}{since}.{dice}", list(by_people, "and"))
}

pub fn deck(deck: Deck) -> &'static str {
    match deck {
        Deck::Chance => "Chance",
        Deck::Chest => "Community Chest",
    }
}

/// What a card does, as it would be printed on it.
pub fn effect(board: &Board, card: &Card) -> String {
    match card.effect {
        Effect::Pay(amount) => format!("Pay {amount}."),
        Effect::Receive(amount) => format!("Receive {amount}."),
        Effect::CollectFromEach(amount) => format!("Collect {amount} from each other player."),
        Effect::PayPerHouse(amount) => format!("Pay {amount} for each house."),
        Effect::GoTo { to, via_start: true } => format!("Collect the salary, and go on to {}.", board.name(to)),
        Effect::GoTo { to, via_start: false } => format!("Move straight to {}, with no salary.", board.name(to)),
    }
}

/// A card's own text, then what it does.
pub fn card(board: &Board, card: &Card) -> String {
    let stop = if card.text.ends_with(['.', '!', '?', '।']) { "" } else { "." };
    format!("{}{stop} {}", card.text, effect(board, card))
}

/// What money is for, as it follows an amount: "in rent for Delhi".
pub fn purpose(board: &Board, reason: Reason) -> String {
    match reason {
        Reason::Salary => format!("in salary for crossing {}", board.squares()[0].name),
        Reason::Purchase(site) | Reason::Sale { site, .. } => format!("for {}", board.name(site)),
        Reason::House(city) => format!("for a house on {}", board.name(city)),
        Reason::Fine(site) => format!("as a fine for not buying {}", board.name(site)),
        Reason::Rent { site, house: false } => format!("in rent for {}", board.name(site)),
        Reason::Rent { site, house: true } => format!("in rent for {} with its house", board.name(site)),
        Reason::Bail => "in bail".to_owned(),
        Reason::IncomeTax => "in income tax".to_owned(),
        Reason::Fee(square) => format!("at {}", board.name(square)),
        Reason::Card => "for the card".to_owned(),
        Reason::Gift => "as a gift".to_owned(),
    }
}

pub fn party(session: &Session, party: Party) -> &str {
    party.seat().map_or("the bank", |seat| session.name(seat))
}

/// "the bank ₹200 at Club".
pub fn owed(session: &Session, board: &Board, debt: &Debt) -> String {
    format!("{} {} {}", party(session, debt.creditor), debt.amount, purpose(board, debt.reason))
}

fn opening(session: &Session) -> Vec<Line> {
    let mut lines = vec![Tone::Heading.line(title(session.edition()))];
    lines.extend(rulebook::differences(session.edition()));
    for seat in session.seats() {
        let start = match session.edition().board() {
            Some(board) => {
                let notes = Ledger::new(board.rules().starting_cash).notes(seat);
                format!("starts with {}: {notes}", notes.total())
            }
            None => "starts on position 0".to_owned(),
        };
        lines.push(format!("{} {} {start}.", token(seat), session.name(seat)).into());
    }
    lines
}

fn round_heading(round: u32) -> Line {
    Tone::Heading.line(format!("Round {round}"))
}

fn race_event(session: &Session, event: race::Event) -> Line {
    let name = |seat| session.name(seat);
    match event {
        race::Event::RoundBegan { round } => round_heading(round),
        race::Event::Threw { seat, face } => format!("{} throws {}.", name(seat), face.pips()).into(),
        race::Event::Overshot { seat, needs } => {
            format!("That would pass the goal, so {} stays put and needs exactly {needs} more.", name(seat)).into()
        }
        race::Event::Jumped { seat, from, to } if to < from => Tone::Loss.line(format!(
            "{} lands on {from}, a penalty square, and goes back {} to {to}.",
            name(seat),
            from - to
        )),
        race::Event::Jumped { seat, from, to } => {
            Tone::Gain.line(format!("{} lands on {from} and climbs {} to {to}.", name(seat), to - from))
        }
        race::Event::Moved { seat, stride } => status::position_line(name(seat), stride.to),
    }
}

struct Teller<'a> {
    session: &'a Session,
    board: &'a Board,
}

impl Teller<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.session.name(seat)
    }

    fn event(&self, event: Event, handover: Option<&Handover>) -> Vec<Line> {
        let (board, rules) = (self.board, self.board.rules());
        let name = |seat| self.name(seat);
        let line: Line = match event {
            Event::Paid(payment) => return handover.map_or(Vec::new(), |handover| self.payment(payment, handover)),
            Event::RoundBegan { round } => round_heading(round),
            Event::TurnMissed { seat } => format!("{} misses this turn, but still collects rent.", name(seat)).into(),
            Event::Threw { seat, dice } => {
                format!("{} throws {} + {} = {}.", name(seat), dice.0.pips(), dice.1.pips(), dice.total()).into()
            }
            Event::StayedOnStart { seat } => {
                let (start, needed) = (&board.squares()[0].name, rulebook::entry_throw(rules));
                format!("{} cannot move: leaving {start} takes a throw of {needed}.", name(seat)).into()
            }
            Event::Moved { seat, to, .. } => {
                format!("{} moves to {} (square {}).", name(seat), board.name(to), to.index()).into()
            }
            Event::Sent { seat, to, .. } => {
                format!("{} goes straight to {} (square {}).", name(seat), board.name(to), to.index()).into()
            }
            Event::CardDrawn { deck: drawn, total, .. } => {
                let text = board.card(drawn, total).map(|drawn| card(board, drawn)).unwrap_or_default();
                Tone::Card.line(format!("{} card for {total}: {text}", deck(drawn)))
            }
            Event::Declined { seat, site } => format!("{} does not buy {}.", name(seat), board.name(site)).into(),
            Event::CannotAfford { seat, site } => {
                format!("{} cannot raise {} for {}.", name(seat), board.title(site).price, board.name(site)).into()
            }
            Event::NoHouse { seat, site, why } => self.no_house(name(seat), board.name(site), why).into(),
            Event::TaxAssessed { seat, rent_earned } => {
                let percent = rules.income_tax_percent;
                let sum = rounded(rent_earned.unrounded_percent(percent));
                format!("The tax is {percent}% of the {rent_earned} in rent that {} has earned: {sum}.", name(seat))
                    .into()
            }
            Event::RepairsAssessed { seat, houses, each } => {
                format!("{} has {} at {each} each: {}.", name(seat), count(houses, "house"), rounded(each * houses))
                    .into()
            }
            Event::SitesLeft { seat, sites } if sites.is_empty() => format!("{} has no sites left.", name(seat)).into(),
            Event::SitesLeft { seat, sites } => {
                format!("{} still owns {}.", name(seat), list(sites.iter().map(|site| board.name(site)), "and")).into()
            }
            Event::WillMissTurn { seat } => {
                format!("{} must stay there, and will miss the next turn.", name(seat)).into()
            }
            Event::InDebt { debt, cash } => {
                let owed = owed(self.session, board, &debt);
                Tone::Loss.line(format!("{} owes {owed}, has only {cash}, and must sell.", name(debt.debtor)))
            }
            Event::Bankrupt { debt, could_raise } => {
                let (debtor, owed) = (name(debt.debtor), owed(self.session, board, &debt));
                Tone::Loss.line(format!("{debtor} owes {owed}, can raise only {could_raise}, and is bankrupt."))
            }
            Event::TurnEnded { seat, cash } => Tone::Aside.line(format!("{} ends the turn with {cash}.", name(seat))),
        };
        vec![line]
    }

    fn no_house(&self, name: &str, site: &str, why: NoHouse) -> String {
        let rules = self.board.rules();
        match why {
            NoHouse::Service => format!("{name} owns {site}. Services take no houses."),
            NoHouse::AlreadyBuilt => format!("{name} owns {site}, which has its one house already."),
            NoHouse::TooFewCrossings { crossings } => format!(
                "{name} owns {site}, but a house takes {} of {}, and {name} has {crossings}.",
                count(rules.house_after_crossings, "crossing"),
                self.board.squares()[0].name
            ),
            NoHouse::CannotAfford => format!("{name} owns {site}, but cannot raise {} for a house.", rules.house_cost),
            NoHouse::Skipped => format!("{name} builds no house on {site}."),
        }
    }

    fn payment(&self, Payment { from, to, amount, reason }: Payment, handover: &Handover) -> Vec<Line> {
        let (payer, payee, purpose) = (party(self.session, from), party(self.session, to), purpose(self.board, reason));
        let changes = handover.broken.iter().filter_map(|note| Some((note.value(), note.change()?)));
        let mut lines: Vec<Line> = changes
            .map(|(note, (smaller, number))| {
                Tone::Aside.line(format!("The bank breaks {payer}'s {note} note into {number}×{}.", smaller.value()))
            })
            .collect();
        let cash = handover.payer_holds.or(handover.payee_holds).unwrap_or_default().total();
        lines.push(match (from, reason) {
            (_, Reason::Sale { site, house_lost }) => {
                let (site, house) = (self.board.name(site), if house_lost { ", loses its house," } else { "," });
                format!("{payee} sells {site} to the bank for {amount}{house} and has {cash}.").into()
            }
            (_, Reason::Purchase(site)) => {
                format!("{payer} buys {} from the bank for {amount}, and has {cash}.", self.board.name(site)).into()
            }
            (Party::Bank, _) if amount == Rupees::ZERO => format!("{payee} gets {amount} {purpose}.").into(),
            _ if amount == Rupees::ZERO => format!("{payer} pays {amount} {purpose}: nothing changes hands.").into(),
            (Party::Bank, _) => {
                Tone::Gain.line(format!("The bank pays {payee} {amount} {purpose}. {payee} has {cash}."))
            }
            _ if to == Party::Bank => {
                Tone::Loss.line(format!("{payer} pays the bank {amount} {purpose}, and has {cash}."))
            }
            _ => Tone::Loss.line(format!("{payer} pays {payee} {amount} {purpose}.")),
        });
        if self.session.dice().real && amount > Rupees::ZERO {
            lines.push(Tone::Card.line(format!("  Notes from {payer} to {payee}: {}.", handover.notes)));
        }
        if let (Some(payer_holds), Some(payee_holds)) = (handover.payer_holds, handover.payee_holds) {
            let holders = [(payer, payer_holds), (payee, payee_holds)];
            lines.extend(
                holders.map(|(name, notes)| Tone::Aside.line(format!("  {name} has {}: {notes}.", notes.total()))),
            );
        }
        lines
    }
}

fn rounded(sum: Rupees) -> String {
    if sum == sum.rounded_down() { sum.to_string() } else { format!("{sum}, rounded down to {}", sum.rounded_down()) }
}
