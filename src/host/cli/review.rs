//! `pasa review`.

use super::analysis::progress;
use super::args::ReviewArgs;
use super::{Failure, play};
use crate::host::lines::Printer;
use crate::host::{files, language};
use crate::play::review::{Findings, Study};
use crate::view::game::GameView;
use crate::view::review::{self, Review};
use crate::view::wording::text::Tone;
use crate::view::{draw, saves};

const STEPS: u64 = 100;

pub fn run(args: ReviewArgs) -> Result<(), Failure> {
    let (language, (path, session)) = (language(), play::read(args.file)?);
    let (view, mut study, mut printer) = (GameView::new(language, &session), Study::new(&session), Printer::default());
    if args.json {
        return Ok(printer.json(&review::json(&session, &work_until(&mut study, Findings::is_whole)))?);
    }
    let result = session.game().outcome().map(|outcome| view.headline(outcome).into());
    printer
        .print(&Vec::from_iter([Tone::Heading.line(saves::summary(language, &session))].into_iter().chain(result)))?;
    let chart = Review::of(view, &work_until(&mut study, |findings| findings.is_fine));
    printer.print(&draw::review::chances(language, &chart, session.game().round(), printer.width()))?;
    let (whole, resume) = (
        Review::of(view, &work_until(&mut study, Findings::is_whole)),
        format!("pasa resume {}", files::saves::handle(&path)),
    );
    Ok(printer.print(&draw::review::verdicts(language, &whole, &resume))?)
}

fn work_until(study: &mut Study, is_ready: impl Fn(&Findings) -> bool) -> Findings {
    let (bar, mut seen) = (progress(STEPS), 0);
    loop {
        let is_new = std::mem::replace(&mut seen, study.edition()) != study.edition();
        if let Some(findings) = is_new.then(|| study.findings()).flatten().filter(&is_ready) {
            bar.finish_and_clear();
            return findings;
        }
        study.work();
        bar.set_position((study.progress() * STEPS as f64) as u64);
    }
}
