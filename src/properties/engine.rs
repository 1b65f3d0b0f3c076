use super::{RandomPlayer, built_in, people, start};
use crate::engine::business::{Game as Business, Move, Question};
use crate::engine::edition::GameKind;
use crate::engine::game::Game;
use crate::engine::race::Game as Race;
use crate::engine::{Rupees, Throw};
use crate::play::session::Session;

/// Checks all that must hold between any two moves.
pub(super) fn check(session: &Session) {
    match session.game() {
        Game::Business(game) => {
            check_money(game);
            check_sites(game);
            check_moves(game);
        }
        Game::Race(game) => check_race(game),
    }
}

fn check_money(Business { board, state, ledger }: &Business) {
    let (mut cash, mut expected) = (0, 0);
    for seat in state.seats().iter() {
        let player = state.player(seat);
        assert_eq!(ledger.notes(seat).total(), player.cash);
        // Cash is unsigned: a payment that would make it negative panics on overflow, or wraps to this.
        assert!(i64::try_from(player.cash.0).is_ok());
        cash += i128::from(player.cash.0);
        expected +=
            i128::from((board.rules().starting_cash + player.received_from_bank).0) - i128::from(player.paid_to_bank.0);
        assert!(
            !state.is_bankrupt(seat)
                || (player.means() == Rupees::ZERO && player.sites.len() == 0 && !player.misses_turn)
        );
    }
    assert_eq!(cash, expected);
}

fn check_sites(Business { board, state, .. }: &Business) {
    for square in board.positions() {
        let mut holders = state.seats().iter().filter(|&seat| state.player(seat).sites.contains(square));
        assert_eq!((holders.next(), holders.next()), (state.owner(square), None));
        assert!(board.is_site(square) || state.owner(square).is_none());
    }
    for player in state.seats().iter().map(|seat| state.player(seat)) {
        assert_eq!(player.sale_value, player.sites.iter().map(|site| board.title(site).sale_value).sum());
        assert!(player.houses.iter().all(|city| player.sites.contains(city) && board.title(city).takes_house));
    }
}

/// A move is accepted exactly when it is listed, and a refused one changes, throws and tells nothing.
fn check_moves(Business { board, state, .. }: &Business) {
    let listed: Vec<Move> = state.moves(board).collect();
    assert_eq!(listed.is_empty(), state.asked().is_none());
    if let Some((seat, question)) = state.asked() {
        assert!(!state.is_bankrupt(seat));
        if let Question::Debt(debt) = question {
            assert!(state.player(seat).cash < debt.amount && debt.amount <= state.player(seat).means());
        }
    }
    for made in Move::PLAIN.iter().copied().chain(board.positions().map(Move::Sell)) {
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
        assert!(!track.jumps().contains_key(&position));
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
    for seed in 0..2400 {
        let mut session = start(&editions[seed as usize % 3], &people(2 + seed as usize / 3 % 3), seed);
        let mut random = RandomPlayer::new(seed);
        while random.play(&mut session) {
            check(&session);
        }
        let (game, winners) = (session.game().business().unwrap(), session.game().outcome().unwrap().winners);
        let standing = |seat| (game.state.net_worth(&game.board, seat), game.state.player(seat).sites.len());
        let best = game.state.solvent().iter().map(standing).max();
        assert_eq!(winners, game.state.solvent().iter().filter(|&seat| Some(standing(seat)) == best).collect());
    }
}
