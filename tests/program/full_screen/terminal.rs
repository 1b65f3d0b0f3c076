//! The terminal is given back as it was found, however the program ends.

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use vt100::MouseProtocolMode;

use super::{SMALL, open};
use crate::support::{Dialogue, Sandbox, TWO, Terminal, mentions};

fn at_an_offer(sandbox: &Sandbox) -> Terminal {
    let mut terminal = open(sandbox, &format!("business {TWO} --dice 4,6"), SMALL, &[]);
    terminal.answer("t");
    terminal
}

fn pid(terminal: &Terminal) -> Pid {
    Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap()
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
        kill_process(pid(&terminal), signal).unwrap();
        assert_eq!((terminal.exit_code() != 0, modes_on(&terminal)), (is_fatal, [false; 5]), "{signal:?}");
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_until_the_process_is_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = at_an_offer(&sandbox);
    let question = terminal.screen();
    for _ in 0..2 {
        kill_process(pid(&terminal), Signal::TSTP).unwrap();
        assert!(waitpid(Some(pid(&terminal)), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
        while modes_on(&terminal) != [false; 5] {
            terminal.read_more();
        }
        kill_process(pid(&terminal), Signal::CONT).unwrap();
        assert_eq!(modes_on(terminal.wait_for_frame(|screen| screen == question)), [true; 5]);
    }
    mentions(&terminal.answer("b").screen(), &["Ravi's turn"]);
}

#[test]
fn ctrl_z_without_a_shell_to_return_to_does_nothing() {
    let sandbox = Sandbox::new();
    mentions(&at_an_offer(&sandbox).answer("\x1ab").screen(), &["Ravi's turn"]);
}

#[test]
fn a_paste_is_no_command_whether_it_is_bracketed_or_not() {
    for pasted in ["bus", "b\r", "\rub\n", "\x1b[200~bus\x1b[201~", &"bus ".repeat(200)] {
        let sandbox = Sandbox::new();
        let mut terminal = at_an_offer(&sandbox);
        assert_eq!(terminal.press(&format!("{pasted}\x03")).exit_code(), 0);
        let game = Dialogue::start(&sandbox, "resume");
        assert_eq!((&game.ask["question"], &game.player(0)["cash"]), (&"buy".into(), &15000.into()), "{pasted:?}");
    }
}

#[test]
fn a_paste_that_is_not_bracketed_can_be_a_name() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "business", SMALL, &[]);
    mentions(&terminal.answer("Asha Rao\r").answers("\r\r").screen(), &["Asha Rao's turn"]);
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
