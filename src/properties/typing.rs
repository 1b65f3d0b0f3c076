use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{RandomPlayer, built_in, people, seeded, start};
use crate::engine::business;
use crate::engine::edition::GameKind;
use crate::engine::game::{Advice, Move};
use crate::play::session::{Session, Waiting};
use crate::view::conversation::answering::Next;
use crate::view::conversation::decision::Command;
use crate::view::conversation::hint;
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::{OpenForm, Prompt};
use crate::view::forms::offer::OfferDraft;
use crate::view::game::GameView;
use crate::view::typing::{self, words};
use crate::view::wording::language::{Language, say};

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
            assert_eq!(BTreeSet::from_iter(prompt.decision.options()), spelled.iter().cloned().collect());
            assert_eq!(prompt.decision.options().len(), spelled.len());
            for (typed, made) in spelled.iter().map(|option| option.to_uppercase()).zip(moves) {
                assert_eq!(typing::read(Language::ENGLISH, &prompt, &typed), Ok(Command::Play(made)));
                assert_eq!(typing::legal_move(GameView::new(Language::ENGLISH, &session), &typed), Ok(made));
            }
            random.play(&mut session);
        }
    }
}

/// Games at each kind of question, once for each set of moves that it allows.
fn at_many_questions(mut look: impl FnMut(&Session)) {
    let (mut seen, mut questions) = (BTreeSet::new(), BTreeSet::new());
    // Here a house is often offered to someone who has to sell for it.
    let rules = ["starting_cash=12000", "entry_throw=2", "house_after_crossings=0", "decline_fine=0", "max_rounds=40"];
    let poor = (0..20).map(|seed| start(&built_in(GameKind::Business, "classic", &rules), &people(2), seed));
    // And here someone in jail often has to raise the bail.
    let rules = ["starting_cash=12000", "bail=5000"];
    let jailed = (0..8).map(|seed| start(&built_in(GameKind::Business, "evening", &rules), &people(2), seed));
    for (seed, mut session) in (0..).zip((0..12).map(|seed| midgame(seed, 0)).chain(poor).chain(jailed)) {
        let mut random = RandomPlayer::new(seed);
        while let Waiting::Person(_) = session.waiting() {
            let verbs = session.game().moves().into_iter().map(|made| session.game().spell(made).verb);
            if seen.insert(BTreeSet::from_iter(verbs)) {
                questions.insert(Prompt::of(GameView::new(Language::ENGLISH, &session)).decision.question);
                look(&session);
            }
            random.play(&mut session);
        }
    }
    assert_eq!(Vec::from_iter(questions), ["bid", "build", "buy", "debt", "jail", "throw", "trade"]);
}

/// Each button's label and each word of the cue gives its choice, or else says why that is barred.
fn takes_what_it_shows(language: Language, prompt: &Prompt) {
    let read = |typed: &str| typing::read(language, prompt, typed);
    for choice in &prompt.decision.choices {
        let words = choice.shortcuts.words.iter().map(|word| words::local(language, word));
        for typed in words.chain([choice.label.clone(), choice.label.to_lowercase()]) {
            assert_eq!(read(&typed), choice.barred.clone().map_or(Ok(choice.command.clone()), Err), "{typed}");
        }
    }
    for (word, command) in prompt.commands.iter().filter(|_| prompt.form.is_none()) {
        assert_eq!(read(&words::local(language, word)).as_ref(), Ok(command), "{word}");
    }
    for site in prompt.decision.lists().flat_map(|list| list.moves()) {
        for typed in [&site.label, &site.typed] {
            assert_eq!(read(typed), Ok(Command::Play(site.made)), "{typed}");
        }
        assert!(
            site.barred.is_some() || matches!(read(&site.brief), Ok(Command::Open(Open::Sites { .. }))),
            "{site:?}"
        );
    }
}

#[test]
fn whatever_a_prompt_or_a_button_shows_is_accepted_in_every_language() {
    at_many_questions(|session| {
        for language in Language::all() {
            let opens = [
                Open::Question,
                Open::Sites { verb: "sites".into() },
                Open::Offer { draft: None, is_agreed: false },
                Open::form(Open::SUM),
            ];
            let prompts = opens.into_iter().flat_map(|open| Prompt::at(GameView::new(language, session), open));
            prompts.for_each(|prompt| takes_what_it_shows(language, &prompt));
        }
    });
    let race = start(&built_in(GameKind::Race, "classic", &[]), &people(2), 1);
    for language in Language::all() {
        let view = GameView::new(language, &race);
        for prompt in [Prompt::of(view), Prompt::menu(language, Some(view)), Prompt::afterwards(language)] {
            takes_what_it_shows(language, &prompt);
        }
    }
}

#[test]
fn the_way_out_that_a_refusal_gives_is_an_answer_in_every_language() {
    let mut advised = BTreeSet::new();
    at_many_questions(|session| {
        for language in Language::all() {
            let (view, or) = (GameView::new(language, session), format!(",{}", language.or(["", ""])));
            let prompt = Prompt::of(view);
            let low_bid = typing::checked(view, Move::Business(business::Move::Bid(Default::default()))).err();
            let barred = prompt.decision.choices.iter().filter_map(|choice| choice.barred.clone());
            let misplaced = prompt.decision.misplaced.iter().map(|(_, why)| why.clone());
            let short = Some(prompt.decision.situation.clone()).filter(|_| barred.clone().next().is_some());
            for said in barred.chain(misplaced).chain(low_bid).chain(short) {
                let last = said.trim_end_matches(['.', '।']).rsplit(['.', '।']).next().unwrap();
                // When an offer can be made is no advice for now.
                let is_advice = said != say!(language, offer_not_now);
                let Some((_, way_out)) = last.rsplit_once(&or).filter(|_| is_advice) else { continue };
                let misplaced = &prompt.decision.misplaced;
                let is_for_now =
                    |why: String| misplaced.iter().any(|(words, it)| *it == why && words.words[0] == "offer");
                let read = typing::read(language, &prompt, way_out);
                assert!(read.clone().err().is_none_or(is_for_now), "{said} {read:?}");
                advised.insert(way_out.to_owned());
            }
        }
    });
    for way_out in ["decline", "skip", "pass", "wait", "answer back", "मना करें", "रहने दें", "पास करें", "रुकें"]
    {
        assert!(advised.contains(way_out), "{way_out} among {advised:?}");
    }
}

#[test]
fn whatever_a_hint_lists_is_accepted_in_every_language() {
    let mut offers = 0;
    at_many_questions(|session| {
        let mut moves = session.game().moves();
        // An offer with each way of paying, of the first site on either side.
        if let Ok(form) = GameView::new(Language::ENGLISH, session).offer_form(None) {
            let squares: Vec<_> = form.sides.iter().filter_map(|side| Some(side.sites.first()?.square)).collect();
            for (side, cash) in [(0, 0), (0, 1000), (1, 1000)] {
                let draft = OfferDraft { squares: squares.clone(), ..form.paying(side, cash) };
                let form = GameView::new(Language::ENGLISH, session).offer_form(Some(&draft)).unwrap();
                moves.extend(form.barred.is_none().then_some(form.made));
            }
        }
        let advice = Advice {
            moves: moves.iter().map(|&made| (made, 0.5)).collect(),
            chances: Default::default(),
            bid_limit: None,
        };
        for language in Language::all() {
            let (view, prompt) = (GameView::new(language, session), Prompt::of(GameView::new(language, session)));
            let lines = hint::lines(view, Some(&advice));
            let typed = lines[2..].iter().map(|line| line.text.split_once("%  ").unwrap().1.to_owned());
            let labels = hint::sheet(view, Some(&advice)).sections.remove(1).facts.into_iter().map(|fact| fact.label);
            for (shown, &made) in typed.zip(&moves).chain(labels.zip(&moves)) {
                let next = typing::read(language, &prompt, &shown).and_then(|command| prompt.obey(view, command));
                match next {
                    Ok(Next::Act(act)) => assert_eq!(act.moves, [made], "{shown}"),
                    Ok(Next::Ask(asked)) => {
                        assert!(matches!(asked.form, Some(OpenForm::Offer(form)) if form.made == made), "{shown}");
                        offers += 1;
                    }
                    other => panic!("{shown}: {other:?}"),
                }
            }
        }
    });
    assert!(offers > 0);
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
        let at = |open| Prompt::at(view, open).ok();
        if let Some(offer) = at(Open::Offer { draft: None, is_agreed: false })
            && let Ok(Command::Open(changed)) = typing::read(Language::ENGLISH, &offer, &typed)
            && let Some(OpenForm::Offer(form)) = at(changed).and_then(|prompt| prompt.form)
        {
            prop_assert_eq!(form.barred.is_none(), session.game().check(form.made).is_ok());
        }
        for prompt in [at(Open::Question), at(Open::Sites { verb: "sell".into() })].into_iter().flatten() {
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
