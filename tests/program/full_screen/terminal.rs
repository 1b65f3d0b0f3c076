//! The terminal is given back as it was found, however the program ends.

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use super::{SMALL, open};
use crate::support::{Sandbox, TWO, Terminal, mentions};

fn at_an_offer(sandbox: &Sandbox) -> Terminal {
    let mut terminal = open(sandbox, &format!("business {TWO} --dice 4,6"), SMALL, &[]);
    terminal.answer("t");
    terminal
}

fn resize(terminal: &mut Terminal, (cols, rows): (u16, u16)) {
    terminal.parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
    terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
}

/// Which of the full screen's modes are on.
fn modes_on(terminal: &Terminal) -> [bool; 5] {
    let screen = terminal.parser.screen();
    let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    [
        screen.alternate_screen(),
        screen.hide_cursor(),
        screen.bracketed_paste(),
        has_mouse,
        !terminal.modes().contains("ICANON"),
    ]
}

#[test]
fn leaving_by_key_restores_the_terminal_and_says_how_to_come_back() {
    for key in ["q", "\x03", "\x04"] {
        let sandbox = Sandbox::new();
        let mut terminal = at_an_offer(&sandbox);
        assert_eq!(modes_on(&terminal), [true; 5]);
        assert_eq!((terminal.press(key).exit_code(), modes_on(&terminal)), (0, [false; 5]), "{key:?}");
        mentions(&terminal.screen(), &["pasa resume business-"]);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_ends_the_process() {
    for (signal, is_fatal) in [(Signal::TERM, true), (Signal::HUP, true), (Signal::INT, false)] {
        let sandbox = Sandbox::new();
        let mut terminal = at_an_offer(&sandbox);
        kill_process(Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        assert_eq!((terminal.exit_code() != 0, modes_on(&terminal)), (is_fatal, [false; 5]), "{signal:?}");
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = at_an_offer(&sandbox);
    let question = terminal.screen();
    resize(&mut terminal, (40, 10));
    terminal.wait_for_frame(|screen| screen.contains("too small: 40×10"));
    resize(&mut terminal, (120, 40));
    terminal.wait_for_frame(|screen| screen.contains("Water Works"));
    resize(&mut terminal, SMALL);
    terminal.wait_for_frame(|screen| screen == question);
}

#[test]
fn without_a_terminal_it_points_to_the_line_mode_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for command in ["", "race", "business --player Asha --save game.pasa", "resume", "replay"] {
        mentions(&sandbox.refusal(&format!("{command} --tui"), 2), &["needs a terminal", "line by line"]);
    }
    assert!(!sandbox.path("game.pasa").exists());
    mentions(&sandbox.refusal("race --tui --json", 2), &["--tui", "--json"]);
    mentions(&sandbox.refusal("--tui --plain", 2), &["--tui", "--plain"]);
}
