use std::collections::BTreeSet;

use super::{RandomPlayer, built_in, people, start};
use crate::engine::business::bots::Level;
use crate::engine::business::{Game as Business, Move, Question, Sites};
use crate::engine::edition::GameKind;
use crate::engine::game::{self, Game};
use crate::engine::race::Game as Race;
use crate::engine::simulation::Simulation;
use crate::engine::{Rupees, Throw};
use crate::play::history::Action;
use crate::play::player::Player;
use crate::play::session::Session;

/// Checks all that must hold between any two moves.
pub(super) fn check(session: &Session) {
    if let Game::Business(game) = session.game() {
        check_money(game);
        check_sites(game);
        check_moves(game);
    }
    if let Game::Race(game) = session.game() {
        check_race(game);
    }
}

fn check_money(Business { board, state, ledger }: &Business) {
    let (mut cash, mut expected) = (0, 0);
    for seat in state.seats().iter() {
        let player = state.player(seat);
        assert_eq!(ledger.notes(seat).total(), player.cash);
        assert!(board.rules().smallest_note.divides(player.cash));
        // Cash is unsigned: a payment that would make it negative panics on overflow, or wraps to this.
        assert!(i64::try_from(player.cash.0).is_ok());
        cash += i128::from(player.cash.0);
        expected +=
            i128::from((board.rules().starting_cash + player.received_from_bank).0) - i128::from(player.paid_to_bank.0);
        assert!(
            !state.is_bankrupt(seat)
                || (state.means(seat) == Rupees::ZERO && state.sites(seat).is_empty() && player.turns_to_miss == 0)
        );
    }
    assert_eq!(cash, expected);
}

/// What the holdings keep at hand is what follows from who owns what.
fn check_sites(Business { board, state, .. }: &Business) {
    let (holdings, rules) = (state.holdings(), board.rules());
    for site in board.positions() {
        let (title, owner, buildings) = (board.title(site), holdings.owner(site), holdings.buildings(site));
        let mut holders = state.seats().iter().filter(|&seat| state.sites(seat).contains(site));
        assert_eq!((holders.next(), holders.next()), (owner, None));
        assert!(board.is_site(site) || owner.is_none());
        let is_mortgaged = holdings.mortgaged().contains(site);
        assert!(buildings <= title.buildings && !(is_mortgaged && (buildings > 0 || !rules.mortgages)));
        assert!(owner.is_some() || !(is_mortgaged || buildings > 0));
        assert_eq!(holdings.built().contains(site), buildings > 0);
        assert_eq!(holdings.full().contains(site), buildings > 0 && buildings == title.buildings);
        let held = owner.map_or(Sites::default(), |owner| state.sites(owner) & title.partners).len();
        assert_eq!(holdings.boosted().contains(site), held > 0 && held >= title.partners_needed);
    }
    for seat in state.seats().iter() {
        assert_eq!(
            holdings.raisable(seat),
            state.sites(seat).iter().map(|site| holdings.raisable_from(board, site)).sum()
        );
    }
}

/// A move is accepted exactly when it is listed, and a refused one changes, throws and tells nothing.
fn check_moves(Business { board, state, .. }: &Business) {
    let listed: Vec<Move> = state.moves(board).collect();
    assert_eq!(listed.is_empty(), state.asked().is_none());
    if let Some((seat, question)) = state.asked() {
        assert!(!state.is_bankrupt(seat));
        if let Question::Debt(debt) = question {
            assert!(
                state.player(seat).cash < debt.amount
                    && (debt.amount <= state.means(seat) || board.rules().trades || listed.contains(&Move::UseCard))
            );
        }
    }
    let on_sites = Move::ON_A_SITE.iter().flat_map(|on| board.positions().map(on));
    let on_sites = on_sites.filter(|made| board.rules().mortgages || matches!(made, Move::Sell(_) | Move::BuildOn(_)));
    for made in Move::PLAIN
        .iter()
        .copied()
        .chain(on_sites)
        .chain(listed.first().copied())
        .chain([0, 1, 11, 16, 17, 255].map(Move::Draw))
    {
        let (mut tried, mut events, mut thrown) = (*state, Vec::new(), false);
        let dice = || {
            thrown = true;
            Throw::ALL[0]
        };
        let accepted = tried.apply(board, made, dice, &mut events).is_ok();
        assert_eq!(accepted, listed.contains(&made), "{made:?}");
        assert!(accepted || (tried == *state && events.is_empty() && !thrown), "{made:?}");
    }
}

fn check_race(Race { track, state }: &Race) {
    for position in state.seats().iter().map(|seat| state.runner(seat).position) {
        assert!(!track.jumps().contains_key(&position) || track.jumps().values().any(|&to| to == position));
        assert!(position <= track.rules().goal + 5);
    }
}

#[test]
fn random_games_keep_every_invariant() {
    let editions = [
        built_in(GameKind::Business, "classic", &[]),
        built_in(GameKind::Business, "metro", &["max_rounds=60"]),
        built_in(GameKind::Business, "family", &["last_player_standing=true", "max_rounds=60"]),
    ];
    for seed in 0..900 {
        let mut session = start(&editions[seed as usize % 3], &people(2 + seed as usize / 3 % 3), seed);
        let mut random = RandomPlayer::new(seed);
        while random.play(&mut session) {
            check(&session);
        }
        let (game, winners) = (session.game().business().unwrap(), session.game().outcome().unwrap().winners);
        let standing = |seat| (game.state.net_worth(&game.board, seat), game.state.sites(seat).len());
        let best = game.state.solvent().iter().map(standing).max();
        assert_eq!(winners, game.state.solvent().iter().filter(|&seat| Some(standing(seat)) == best).collect());
    }
}

#[test]
fn any_mixture_of_the_rules_keeps_every_invariant_and_comes_to_an_end() {
    let mut met = BTreeSet::new();
    for seed in 0..150 {
        let mut random = RandomPlayer::new(seed);
        let bots = [Level::Easy, Level::Normal, Level::Hard, Level::Miser].map(Player::bot);
        let mut players = people(2 + random.below(7));
        let edition = random.mixture();
        // In a plain game `hard` would think for too long about so many players.
        let bots = if edition.board().unwrap().rules().is_plain() { &bots[..2] } else { &bots };
        players[1] = if seed % 2 == 0 { bots[random.below(bots.len())].clone() } else { players[1].clone() };
        let mut session = start(&edition, &players, seed);
        while random.play(&mut session) {
            check(&session);
            assert!(session.moves().len() < 10_000, "seed {seed} does not end");
        }
        let moves = session.moves().iter().filter_map(|played| match played.action {
            Action::Move { made: game::Move::Business(made), .. } => Some(made),
            _ => None,
        });
        met.extend(moves.map(Move::verb));
    }
    let verbs = "accept bankrupt bid build buy decline mortgage offer pass pay redeem refuse sell skip throw wait";
    assert_eq!(met, verbs.split(' ').chain(["sell house", "sell hotel", "use card"]).collect());
}

#[test]
fn bots_alone_finish_any_mixture_of_the_rules() {
    for seed in 0..120 {
        let mut random = RandomPlayer::new(seed);
        let levels = [
            Level::Normal,
            Level::Hard,
            Level::Easy,
            Level::Normal,
            Level::Miser,
            Level::Normal,
            Level::Easy,
            Level::Normal,
        ];
        let edition = random.mixture();
        // In a plain game `hard` would think for too long.
        let bots =
            if edition.board().unwrap().rules().is_plain() { &levels[2..] } else { &levels[..2 + random.below(7)] };
        let summary = Simulation { edition, bots: bots.to_vec(), games: 6, seed }.run();
        assert!(summary.p90_rounds <= 25);
    }
}
