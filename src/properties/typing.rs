use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{RandomPlayer, built_in, people, seeded, start};
use crate::engine::edition::GameKind;
use crate::play::session::{Session, Waiting};
use crate::view::conversation::decision::Command;
use crate::view::conversation::prompt::Prompt;
use crate::view::forms::offer::Typed;
use crate::view::game::GameView;
use crate::view::typing;
use crate::view::wording::language::Language;

fn midgame(seed: u64, moves: usize) -> Session {
    let mut random = RandomPlayer::new(seed);
    let edition = if seed.is_multiple_of(2) { built_in(GameKind::Business, "family", &[]) } else { random.mixture() };
    let mut session = start(&edition, &people(3), seed);
    (0..moves).for_each(|_| _ = random.play(&mut session));
    session
}

#[test]
fn every_listed_option_is_understood_as_that_move() {
    for seed in 0..24 {
        let (mut session, mut random) = (midgame(seed, 0), RandomPlayer::new(seed));
        while let Waiting::Person(_) = session.waiting() {
            let (prompt, moves) = (Prompt::of(GameView::new(Language::ENGLISH, &session)), session.game().moves());
            let spelled: Vec<String> = moves.iter().map(|&made| session.game().spell(made).to_string()).collect();
            assert_eq!(BTreeSet::from_iter(prompt.decision.options()), spelled.iter().map(String::as_str).collect());
            assert_eq!(prompt.decision.options().len(), spelled.len());
            for (typed, made) in spelled.iter().map(|option| option.to_uppercase()).zip(moves) {
                assert_eq!(typing::read(Language::ENGLISH, &prompt, &typed), Ok(Command::Play(made)));
                assert_eq!(typing::read_move(Language::ENGLISH, &prompt.decision, &typed), Ok(made));
            }
            random.play(&mut session);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_a_legal_move_a_command_or_an_explained_mistake(
        seed in 0..20u64,
        moves in 0..60usize,
        scraps in vec(prop_oneof![select(vec!["sell", "s", "bid", "offer", "{", "house", "mortgage", "build", "99999999999999999950", "buy", "ye", " ", " ", "0", "1", "+", "a", "Agra", "\x1b"]).prop_map(String::from), ".{0,3}"], 0..4),
    ) {
        let (mut session, typed) = (midgame(seed, moves), scraps.concat());
        let Waiting::Person(_) = session.waiting() else { return Ok(()) };
        let view = GameView::new(Language::ENGLISH, &session);
        if let Ok(form) = view.offer_form(None) && let Ok(Typed::Change(draft)) = form.read(Language::ENGLISH, &typed) {
            let form = view.offer_form(Some(&draft)).unwrap();
            prop_assert_eq!(form.barred.is_none(), session.game().check(form.made).is_ok());
        }
        for prompt in [Prompt::of(view), Prompt::sites(view, "sell")] {
            let message = match typing::read(Language::ENGLISH, &prompt, &typed) {
                Ok(Command::Play(made)) if session.game().check(made).is_ok() => continue,
                Ok(Command::Play(made)) => {
                    let refusal = session.play(made).unwrap_err();
                    GameView::new(Language::ENGLISH, &session).refusal(&refusal)
                }
                Ok(command) => {
                    prop_assert!(!matches!(command, Command::Undo | Command::Finish | Command::Quit | Command::PlayWith(..)));
                    continue;
                }
                Err(message) => message,
            };
            prop_assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
        }
    }
}
