//! An answer to a room, turned into a request.

use crate::engine::Face;
use crate::engine::names::fold;
use crate::play::room::{Request, RoomState};
use crate::view::game::GameView;
use crate::view::typing;
use crate::view::wording::language::Language;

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
    let read = state.session.as_ref().map(|session| typing::legal_move(GameView::new(language, session), answer));
    (
        Request::Play { step, moves: Vec::from_iter(read.clone().and_then(Result::ok)), faces },
        read.and_then(Result::err),
    )
}
