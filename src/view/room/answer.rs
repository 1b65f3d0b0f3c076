//! An answer to a room, turned into a request.

use crate::engine::Face;
use crate::engine::names::fold;
use crate::play::room::{Request, RoomState};
use crate::play::session::Refusal;
use crate::view::game::GameView;
use crate::view::language::Language;
use crate::view::typing;

/// Reads it as the terminal does. With the request comes why the answer is no legal move, if it is none.
pub fn read(
    language: Language,
    state: &RoomState,
    step: u64,
    answer: &str,
    faces: Vec<Face>,
) -> (Request, Option<String>) {
    match fold(answer).as_str() {
        "undo" => return (Request::Undo { step }, None),
        "finish" => return (Request::Finish { step }, None),
        _ => {}
    }
    let read = state.session.as_ref().and_then(|session| {
        let game = GameView::new(language, session);
        let check =
            |made| session.game().check(made).map(|()| made).map_err(|why| game.refusal(&Refusal::Illegal(why)));
        Some(typing::read_move(language, &game.decision()?, answer).and_then(check))
    });
    (Request::Play { step, made: read.clone().and_then(Result::ok), faces }, read.and_then(Result::err))
}
