use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Whim, built_in, people, seeded, start};
use crate::answers::{self, Command, Prompt};
use crate::edition::GameKind;
use crate::session::{Session, Waiting};
use crate::words::refusals;

fn midgame(seed: u64, moves: usize) -> Session {
    let (mut session, mut whim) =
        (start(&built_in(GameKind::Business, "family", &[]), &people(3), seed), Whim::new(seed));
    (0..moves).for_each(|_| _ = whim.play(&mut session));
    session
}

#[test]
fn every_listed_option_is_understood_as_that_move() {
    for seed in 0..40 {
        let (mut session, mut whim) = (midgame(seed, 0), Whim::new(seed));
        while let Waiting::Person(_, question) = session.waiting() {
            for choice in session.game().choices() {
                let typed = answers::spell(session.game(), choice).to_uppercase();
                assert_eq!(answers::command(&typed, Prompt::Move(question), &session), Ok(Command::Choose(choice)));
            }
            whim.play(&mut session);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_a_legal_move_a_command_or_an_explained_mistake(
        seed in 0..20u64,
        moves in 0..60usize,
        scraps in vec(prop_oneof![select(vec!["sell", "s", "buy", "ye", " ", " ", "0", "1", "+", "a", "Agra", "\x1b"]).prop_map(String::from), ".{0,3}"], 0..4),
    ) {
        let (session, typed) = (midgame(seed, moves), scraps.concat());
        let Waiting::Person(_, question) = session.waiting() else { return Ok(()) };
        for prompt in [Prompt::Move(question), Prompt::WhichSite] {
            match answers::command(&typed, prompt, &session) {
                Ok(Command::Choose(choice)) => prop_assert!(session.game().choices().contains(&choice)),
                Ok(command) => prop_assert!(!matches!(command, Command::Undo | Command::Finish | Command::Quit | Command::Faces(_))),
                Err(misread) => {
                    let message = refusals::misread(Some(&session), &misread);
                    prop_assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
                }
            }
        }
    }
}
