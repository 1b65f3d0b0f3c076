//! Seeded tests of what must hold in every game, on every edition, whatever is typed.

mod bargaining;
mod bots;
mod conversation;
mod dice;
mod drafts;
mod editions;
mod editor;
mod engine;
mod family;
mod odds;
mod review;
mod saving;
mod typing;

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rand_xoshiro::Xoroshiro128Plus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::engine::business::{self, Lot, Position};
use crate::engine::dice::Dice;
use crate::engine::edition::{self, Edition, GameKind, Setting};
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::play::draft::{Draft, Offer};
use crate::play::player::Player;
use crate::play::session::{Session, Waiting};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Picks moves at random.
struct RandomPlayer(Xoroshiro128Plus);

impl RandomPlayer {
    fn new(seed: u64) -> Self {
        Self(Xoroshiro128Plus::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() >> 32) as usize % bound
    }

    /// Makes one move of any legal kind, selling seldom enough that players come to own something. False at the end.
    fn play(&mut self, session: &mut Session) -> bool {
        match session.waiting() {
            Waiting::Over(_) => return false,
            Waiting::NextRound => _ = session.next_round(),
            Waiting::Bot => _ = session.play_bot().unwrap(),
            Waiting::Person(seat) => {
                let has_dealings = session.edition().board().is_some_and(|board| !board.rules().is_plain());
                if has_dealings && self.below(3) == 0 && self.try_unlisted(session, seat) {
                    return true;
                }
                let moves = session.game().moves();
                let usual = if has_dealings && self.below(3) == 0 { moves.len().min(2) } else { 1 };
                let among = if self.below(8) == 0 { moves.len() } else { usual };
                session.play(moves[self.below(among)]).unwrap();
            }
        }
        true
    }

    /// A bid or an offer, legal or not. False if it is refused, which must change nothing.
    fn try_unlisted(&mut self, session: &mut Session, seat: Seat) -> bool {
        let (before, to) = (session.game().clone(), Seat::ALL[self.below(Seat::ALL.len())]);
        let state = before.business().unwrap().state;
        let made = match self.below(3) {
            0 => business::Move::Bid(self.amount()),
            _ => {
                business::Move::Offer(business::Offer { to, give: self.lot(&state, seat), take: self.lot(&state, to) })
            }
        };
        let is_made = session.play(Move::Business(made)).is_ok();
        assert!(is_made || *session.game() == before, "{made:?}");
        is_made
    }

    fn amount(&mut self) -> Rupees {
        Rupees(
            [self.below(60) as u64 * 100, self.below(9000) as u64, self.0.next_u64()][self.below(8).saturating_sub(5)],
        )
    }

    /// Mostly of the player's own.
    fn lot(&mut self, state: &business::State, seat: Seat) -> Lot {
        let stray = Position::at(self.below(600) as u32);
        let sites = state.sites(seat).iter().filter(|_| self.below(3) == 0).chain(stray).collect();
        Lot { sites, cash: if self.below(2) == 0 { self.amount() } else { Rupees::ZERO } }
    }

    /// A board with deeds, with decks or with neither, under any rules, and with little enough cash for debts to be common.
    fn mixture(&mut self) -> Arc<Edition> {
        let choices: [(&str, &[&str]); _] = [
            ("smallest_note", &["50", "10", "5", "1"]),
            ("build_when", &["landing", "turn"]),
            ("redeem_percent", &["0", "10", "333"]),
            ("sale_percent", &["50", "50", "0", "100", "33"]),
            ("jail_turns", &["0", "1", "3"]),
            ("entry_throw", &["2", "9"]),
            ("starting_cash", &["3000", "12000", "25000"]),
            ("decline_fine", &["0", "1000"]),
            ("house_after_crossings", &["0", "0", "1"]),
            ("max_rounds", &["25"]),
            ("max_players", &["8"]),
        ];
        let switches = "small_change mortgages auctions trades doubles entry_for_all tax_once last_player_standing";
        let switches = switches.split(' ').chain(["even_building", "jail_visits"]);
        let choices = choices.into_iter().chain(switches.map(|key| (key, &["true", "true", "false"][..])));
        let mut rules: Vec<_> =
            choices.map(|(key, values)| format!("{key}={}", values[self.below(values.len())])).collect();
        let set_size = self.below(4);
        rules.extend([
            format!("set_size={set_size}"),
            format!("build_needs_set={}", set_size > 0 && self.below(2) == 0),
        ]);
        let (board, has_turns) =
            (["boxed", "classic", "metro-boxed"][self.below(3)], !rules.contains(&"jail_turns=0".into()));
        rules.push(format!("jail_doubles={}", has_turns && self.below(2) == 0));
        rules.push(format!("pot={}", board == "metro-boxed" && self.below(2) == 0));
        built_in(GameKind::Business, board, &rules.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Either track, for two to eight, under any rules.
    fn race_mixture(&mut self, may_knock: bool) -> Arc<Edition> {
        let choices: [(&str, &[&str]); _] = [
            ("players", &["2", "3", "4", "5", "6", "7", "8"]),
            ("first_wins", &["true", "false"]),
            ("finish", &["reach", "exact", "bounce"]),
            ("start_on", &["any", "one", "six", "one_or_six"]),
            ("six_again", &["true", "true", "false"]),
            ("third_six", &["plays", "cancels", "restarts"]),
            ("knock_back", if may_knock { &["true", "false"] } else { &["false"] }),
        ];
        let rules = choices.map(|(key, values)| format!("{key}={}", values[self.below(values.len())]));
        built_in(GameKind::Race, ["classic", "snakes"][self.below(2)], &rules.each_ref().map(String::as_str))
    }
}

fn built_in(game: GameKind, name: &str, rules: &[&str]) -> Arc<Edition> {
    let settings: Vec<_> = rules.iter().map(|rule| Setting::parse(game, rule).unwrap()).collect();
    Arc::new(edition::built_in(game, name).unwrap().with(&settings).unwrap())
}

fn people(count: usize) -> Vec<Player> {
    ["Asha", "Ravi", "Meera", "Kabir", "Nani", "Dev", "Tara", "Om"]
        .into_iter()
        .take(count)
        .map(|name| Player::Person(name.to_owned()))
        .collect()
}

fn start(edition: &Arc<Edition>, players: &[Player], seed: u64) -> Session {
    start_with(edition, players, Dice::new(seed))
}

fn start_with(edition: &Arc<Edition>, players: &[Player], dice: Dice) -> Session {
    let mut draft = Draft::new(Offer { board: "any".to_owned(), edition: edition.clone() });
    draft.seat_all(players.to_vec()).unwrap();
    Session::new(draft.start(dice).unwrap())
}

#[track_caller]
fn assert_same_game(one: &Session, other: &Session) {
    assert_eq!(one.players(), other.players());
    assert_eq!((one.game(), one.dice(), one.moves()), (other.game(), other.dice(), other.moves()));
    assert_eq!((one.story(), one.scores()), (other.story(), other.scores()));
}
