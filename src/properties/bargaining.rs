//! How `normal` and `hard` behave in a game with deals.

use std::collections::HashSet;

use super::{RandomPlayer, built_in, people, start, start_with};
use crate::engine::business::bots::Level;
use crate::engine::business::{self, Lot, Offer, Question, Sites, State};
use crate::engine::dice::Dice;
use crate::engine::edition::GameKind;
use crate::engine::game::{Game, Move};
use crate::engine::simulation::{Simulation, Summary};
use crate::engine::{Rupees, Seat};
use crate::play::history::{Action, Entry, Played};
use crate::play::player::Player;
use crate::play::session::{Session, Waiting};
use crate::view::conversation::hint;
use crate::view::game::GameView;
use crate::view::wording::language::Language;

const THINKERS: [Level; 2] = [Level::Normal, Level::Hard];
const PERSON: Seat = Seat::First;
const BOT: Seat = Seat::Second;

fn simulate(edition: &str, bots: &[Level], games: u64) -> Summary {
    let limit: &[&str] = if edition == "boxed" { &["max_rounds=300"] } else { &[] };
    Simulation { edition: built_in(GameKind::Business, edition, limit), bots: bots.to_vec(), games, seed: 1 }.run()
}

#[test]
fn the_bots_are_as_strong_as_promised() {
    for (bot, rival, edition, floors, games) in [
        (Level::Normal, Level::Easy, "boxed", [0.90, 0.60], 100),
        (Level::Normal, Level::Easy, "evening", [0.88, 0.45], 500),
        (Level::Hard, Level::Normal, "evening", [0.70, 0.40], 400),
        (Level::Hard, Level::Normal, "boxed", [0.70, 0.40], 200),
    ] {
        for (rivals, floor) in [1, 3].into_iter().zip(floors) {
            let rate = simulate(edition, &[vec![bot], vec![rival; rivals]].concat(), games).players[0];
            assert!(rate.low > floor, "{bot:?} against {rivals} {rival:?} on {edition}: {rate:?}");
        }
    }
}

#[test]
fn games_between_normal_bots_are_lively_and_come_to_an_end() {
    for players in [2, 4] {
        let dealings = simulate("evening", &vec![Level::Normal; players], 600).dealings.unwrap();
        assert!(dealings.houses.games >= 0.95 && dealings.rent_for_all >= 0.95, "{players}: {dealings:?}");
        assert!(players == 2 || dealings.deals.games >= 0.80, "{dealings:?}");
    }
    let lengths = simulate("boxed", &[Level::Normal; 4], 100);
    assert!(lengths.p90_rounds < 300, "{lengths:?}");
}

fn state_of(game: &Game) -> State {
    game.business().unwrap().state
}

/// A person's throw after so many rounds against a bot, and a miser who is there to hold nothing.
fn midgame(level: Level, seed: u64, round: u32) -> Option<Session> {
    let players = [people(1), vec![Player::bot(level), Player::bot(Level::Miser)]].concat();
    let mut session = start(&built_in(GameKind::Business, "evening", &[]), &players[..2 + seed as usize % 2], seed);
    loop {
        let usual = session.game().business()?.default_move().map(Move::Business);
        match session.waiting() {
            Waiting::Person(_)
                if session.game().round() >= round && usual == Some(Move::Business(business::Move::Throw)) =>
            {
                return Some(session);
            }
            Waiting::Person(_) => _ = session.play(usual?).unwrap(),
            Waiting::Bot => _ = session.play_bot().unwrap(),
            _ => return None,
        }
    }
}

/// The game after the bot has accepted an offer, if it does.
fn accepted(game: &Game, level: Level, offer: Offer) -> Option<Game> {
    let (mut game, accept) = (game.clone(), Move::Business(business::Move::Accept));
    game.play(Move::Business(business::Move::Offer(offer)), &[], drop).ok()?;
    (game.bot_move([None, Some(level), Some(Level::Miser), None, None, None, None, None], 0)? == accept)
        .then(|| game.play(accept, &[], drop))?
        .ok()?;
    Some(game)
}

/// The game after the swap at the price that is best for the person, among those that the bot accepts.
fn haggled(game: &Game, level: Level, give: Sites, take: Sites) -> Option<Game> {
    let lot = |sites, cash: i64| Lot { sites, cash: Rupees(cash.max(0) as u64) };
    let offer = |cash| Offer { to: BOT, give: lot(give, cash), take: lot(take, -cash) };
    (-40..=60).find_map(|steps| accepted(game, level, offer(steps * 250)))
}

#[test]
fn no_round_of_deals_that_brings_the_sites_back_gains_from_a_bot() {
    let mut rounds_tried = 0;
    for (level, seed) in THINKERS.into_iter().flat_map(|level| (0..6).map(move |seed| (level, seed))) {
        let Some(session) = midgame(level, seed, 6 + 3 * seed as u32) else { continue };
        let (game, before, mut random) = (session.game(), state_of(session.game()), RandomPlayer::new(seed));
        let [own, theirs] =
            [PERSON, BOT].map(|seat| (before.sites(seat) - before.holdings().built()).iter().collect::<Vec<_>>());
        for _ in 0..8 {
            let mut pick = |sites: &[_]| Sites::from_iter(sites.get(random.below(sites.len() + 2)).copied());
            let (give, take, more, none) = (pick(&own), pick(&theirs), pick(&theirs), Sites::default());
            // There and back, and there in two steps and back in one.
            let ways = [vec![(give, take), (take, give)], vec![(give, take), (none, more - take), (take | more, give)]];
            for way in ways {
                let after = way.iter().try_fold(game.clone(), |game, &(give, take)| haggled(&game, level, give, take));
                let Some(after) = after.as_ref().map(state_of) else { continue };
                assert_eq!(after.holdings(), before.holdings());
                assert!(after.player(BOT).cash > before.player(BOT).cash, "{level:?}, seed {seed}: {way:?}");
                rounds_tried += 1;
            }
        }
    }
    assert!(rounds_tried >= 40, "{rounds_tried}");
}

#[test]
fn asking_again_gets_no_other_answer_and_a_refusal_has_its_reason() {
    for level in THINKERS {
        let mut session = midgame(level, 2, 10).unwrap();
        let state = state_of(session.game());
        let wanted = (state.sites(BOT) - state.holdings().built()).iter().next().unwrap();
        let (give, take) = (Lot { cash: Rupees(50), ..Lot::default() }, Lot { sites: wanted.into(), ..Lot::default() });
        for _ in 0..business::MAX_OFFERS {
            session.play(Move::Business(business::Move::Offer(Offer { to: BOT, give, take }))).unwrap();
            let told = session.play_bot().unwrap();
            assert!(session.story()[told].iter().any(|entry| matches!(entry, Entry::Objection(BOT, _))));
            assert_eq!(state_of(session.game()).holdings(), state.holdings());
        }
    }
}

#[test]
fn a_bot_answers_back_when_a_little_more_cash_would_do() {
    let session = midgame(Level::Normal, 2, 10).unwrap();
    let (game, state) = (session.game(), state_of(session.game()));
    let deals = (state.sites(BOT) - state.holdings().built()).iter().filter_map(|site| {
        let paid = state.player(PERSON).cash
            - state_of(&haggled(game, Level::Normal, Sites::default(), site.into())?).player(PERSON).cash;
        Some((site, paid))
    });
    let (site, enough) = deals.min_by_key(|&(_, paid)| paid).unwrap();
    let offer = |cash| Offer {
        to: BOT,
        give: Lot { cash, ..Lot::default() },
        take: Lot { sites: site.into(), ..Lot::default() },
    };
    let mut session = session;
    session.play(Move::Business(business::Move::Offer(offer(enough - Rupees(400))))).unwrap();
    session.play_bot().unwrap();
    let state = state_of(session.game());
    let Some((PERSON, Question::Trade(trade))) = state.asked() else { panic!("no offer back: {:?}", state.phase()) };
    assert_eq!(trade.offer.give.sites, site.into());
    assert!(enough - Rupees(250) < trade.offer.take.cash && trade.offer.take.cash <= enough);
}

/// Each move of the bots', with its round and seat.
fn bot_moves(session: &Session) -> Vec<(u32, Seat, business::Move)> {
    let moves = session.moves().iter().filter_map(|Played { round, action, .. }| match *action {
        Action::Move { seat, by_bot: true, made: Move::Business(made), .. } => Some((*round, seat, made)),
        _ => None,
    });
    moves.collect()
}

#[test]
fn the_bots_neither_pester_nor_dither_nor_give_up_early() {
    use business::Move::{Bankrupt, BuildOn, Mortgage, Offer, Redeem, SellBuilding, Throw};
    let mut offers = 0;
    for seed in 0..30 {
        let players = [people(1), THINKERS.map(Player::bot).into()].concat();
        let mut session = start(&built_in(GameKind::Business, "evening", &[]), &players, seed);
        while let Some(usual) = session.game().business().unwrap().default_move() {
            let before = state_of(session.game());
            // Enter alone refuses every offer.
            _ = if session.waiting() == Waiting::Bot {
                session.play_bot()
            } else {
                session.play(Move::Business(usual))
            }
            .unwrap();
            let is_given_up =
                matches!(session.moves().last().unwrap().action, Action::Move { made: Move::Business(Bankrupt), .. });
            assert!(!is_given_up || before.open_debt().is_some_and(|debt| before.means(debt.debtor) < debt.amount));
        }
        let moves = bot_moves(&session);
        for (index, &(round, seat, made)) in moves.iter().enumerate() {
            let later = moves[index + 1..].iter().filter(|later| later.1 == seat);
            let before_next_throw =
                || later.clone().take_while(|later| later.0 == round && later.2 != Throw).map(|later| later.2);
            match made {
                Offer(offer) if offer.to == PERSON => {
                    offers += 1;
                    let mut again = later.filter(|later| matches!(later.2, Offer(next) if next.to == PERSON));
                    assert!(again.next().is_none_or(|next| next.0 > round + 5), "seed {seed}, round {round}");
                }
                Mortgage(site) => {
                    assert!(!later.take_while(|later| later.0 == round).any(|later| later.2 == Redeem(site)))
                }
                Redeem(site) => {
                    assert!(!before_next_throw().any(|next| next == Mortgage(site)), "seed {seed}, round {round}")
                }
                BuildOn(_) => assert!(!before_next_throw().any(|next| matches!(next, SellBuilding(..)))),
                _ => {}
            }
        }
    }
    assert!(offers >= 10, "{offers}");
}

#[test]
fn a_bot_plays_the_same_whatever_dice_are_to_come() {
    let (edition, players) = (built_in(GameKind::Business, "evening", &[]), THINKERS.map(Player::bot));
    let listed = Dice::new(1).coming(60);
    let [one, other] = [2, 3].map(|seed| {
        let mut session = start_with(&edition, &players, Dice { listed: listed.clone(), ..Dice::new(seed) });
        while session.dice().drawn <= listed.len() as u64 {
            session.play_bot().unwrap();
        }
        session
    });
    assert_eq!(bot_moves(&one), bot_moves(&other));
    assert_ne!(one.dice().coming(8), other.dice().coming(8));
}

#[test]
fn a_hint_is_a_legal_move_with_a_reason_at_every_kind_of_question() {
    let mut met = HashSet::new();
    for seed in 0..10 {
        let mut random = RandomPlayer::new(seed);
        let mut session = start(&built_in(GameKind::Business, "evening", &["starting_cash=12000"]), &people(2), seed);
        while random.play(&mut session) {
            let view = GameView::new(Language::ENGLISH, &session);
            if view.decision().is_some_and(|decision| session.game().round() > 3 && met.insert(decision.question)) {
                let advice = session.snapshot().advise().unwrap();
                assert!(advice.moves.iter().all(|&(made, _)| session.game().check(made).is_ok()));
                assert!(hint::lines(view, Some(&advice))[0].text.matches(". ").count() >= 1);
            }
        }
    }
    assert_eq!(met, ["throw", "buy", "bid", "trade", "jail", "debt"].into());
}
