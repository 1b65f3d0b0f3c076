//! Earlier steps, told again from the room's files. So a stream resumes exactly, even after a restart, and no room
//! keeps old messages in memory.

use std::ops::RangeInclusive;

use super::log::Line;
use super::{News, Scene, shelf};
use crate::bots::Level;
use crate::rules::Seat;
use crate::session::{Reach, Session};
use crate::store::{self, Record};
use crate::web::view::{self, Message};

/// The messages of the `wanted` steps, as they were first sent. None if the files no longer tell them.
pub fn retell(lines: &[Line], wanted: RangeInclusive<u64>) -> Option<Vec<Message>> {
    let mut messages = Vec::new();
    let mut tell =
        |scene: &Scene, news| messages.extend(wanted.contains(&scene.step).then(|| view::message(scene, &news)));

    // Each run of lines is one game, or one stay in the lobby.
    let runs: Vec<_> = lines.chunk_by(|one, next| one.arrangement.save == next.arrangement.save).collect();
    let first = runs.iter().rposition(|run| run[0].step <= *wanted.start())?;
    for run in &runs[first..] {
        let (mut session, records) = match &run[0].arrangement.save {
            Some(save) => {
                (Some(Session::read(&shelf::save(save)).ok()?.after(0)), store::read(&shelf::save(save)).ok()?.records)
            }
            None => (None, Vec::new()),
        };
        for (index, line) in run.iter().enumerate() {
            let edition = match &session {
                Some(session) => session.edition().clone(),
                None => line.arrangement.settings.edition().ok()?,
            };
            let opening = session.as_ref().filter(|_| index == 0).map_or(0, |session| session.story().len());
            let mut scene = Scene { step: line.step, arrangement: line.arrangement.clone(), edition, session };
            tell(&scene, News { entries: 0..opening, ..News::notice(line.notice.clone()) });

            let until = run.get(index + 1).map_or(records.len(), |next| next.records);
            for (_, record) in records.get(line.records..until)? {
                let news = follow(scene.session.as_mut()?, record)?;
                scene.step += 1;
                tell(&scene, news);
            }
            session = scene.session;
        }
    }
    (messages.len() == wanted.count()).then_some(messages)
}

fn follow(session: &mut Session, record: &Record) -> Option<News> {
    match record {
        Record::Move(_) | Record::Stop { .. } => session.repeat(record).map(News::of_move),
        Record::Finish { .. } => session.repeat(record).map(News::of_finish),
        Record::Undo { moves } => {
            let undone = session.undo(Reach::Move).ok().filter(|undone| undone.moves.len() == *moves)?;
            Some(News::of_undo(session, &undone.moves))
        }
        Record::Seat { seat, bot } => {
            let seat = Seat::new(*seat)?;
            let step = session.hand_seat_to(seat, bot.as_deref().and_then(Level::named)).ok()?;
            Some(News::of_stand_in(session, seat, step))
        }
    }
}
