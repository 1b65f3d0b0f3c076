//! The line-by-line front end on a real terminal.

use crate::support::{Sandbox, TWO, Terminal, mentions};

/// Waits until the last row is a fresh prompt that ends with `cue`.
fn at_prompt<'a>(terminal: &'a mut Terminal, cue: &str) -> &'a mut Terminal {
    terminal.wait_until(|screen| screen.trim_end().ends_with(&format!("{cue} >")))
}

fn at_first_throw(sandbox: &Sandbox, args: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, &format!("business {TWO} --dice 5,5,5,5 {args}"));
    at_prompt(&mut terminal, "[Enter: throw]");
    terminal
}

#[test]
fn a_second_enter_buys_nothing_unseen() {
    let sandbox = Sandbox::new();
    let mut terminal = at_first_throw(&sandbox, "");
    at_prompt(terminal.press("\r\r\r"), "[Enter: buy]").press("no\r").wait_for("Asha does not buy Delhi");
}

#[test]
fn tab_completes_and_lines_can_be_edited() {
    let sandbox = Sandbox::new();
    let mut terminal = at_first_throw(&sandbox, "");
    at_prompt(terminal.press("hrow\x01t\r"), "[Enter: buy]").press("dec\t").wait_for("> decline");
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_terminal_as_it_was_and_say_how_to_come_back() {
    for key in ["\x03", "\x04"] {
        let sandbox = Sandbox::new();
        let mut terminal = at_first_throw(&sandbox, "");
        assert!(!terminal.modes().contains("ICANON"));
        assert_eq!(terminal.press(key).exit_code(), 0);
        mentions(&terminal.modes(), &["ICANON", "ECHO", "ISIG"]);
        mentions(&terminal.screen(), &["pasa resume business-"]);
    }
}

#[test]
fn a_game_on_a_terminal_is_kept_and_offered_again() {
    let sandbox = Sandbox::new();
    let mut terminal = at_first_throw(&sandbox, "");
    at_prompt(terminal.press("\r"), "[Enter: buy]").press("quit\r").exit_code();
    let mut terminal = Terminal::start(&sandbox, "--plain");
    at_prompt(&mut terminal, "[Enter: continue]").wait_for("Continue: Business (Classic): Asha and Ravi, round 1");
    terminal.press("\r").wait_for("Delhi is for sale");
}

#[test]
fn a_bankruptcy_can_be_undone_at_the_end_and_after_resuming() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("business {TWO} --dice 5,5,5,5 --rule rent_percent=1000 --save game"), "\n\n\n");
    let mut terminal = Terminal::start(&sandbox, "resume game");
    at_prompt(terminal.wait_for("Asha wins!"), "[Enter: quit]")
        .press("undo\r")
        .wait_for("Took back Ravi's throw of 5 and 5");
    at_prompt(&mut terminal, "[Enter: throw]").press("finish\r");
    at_prompt(&mut terminal, "[Enter: quit]").press("\r").exit_code();
    mentions(&sandbox.text("replay game", ""), &["with 1 undo"]);
}

#[test]
fn replay_goes_step_by_step() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("race {TWO} --dice 1,2,3,4 --save game"), "2\n2\n");
    let mut terminal = Terminal::start(&sandbox, "replay game");
    assert!(!at_prompt(&mut terminal, "[Enter: next turn]").screen().contains("Ravi throws"));
    assert_eq!(terminal.press("all\r").exit_code(), 0);
    mentions(&terminal.screen(), &["Player Ravi is on position 6", "not finished"]);
}

#[test]
fn colour_gives_way_to_no_color_and_the_ring_to_a_list() {
    let sandbox = Sandbox::new();
    for (variables, columns, is_rich) in [(&[][..], 80, true), (&[("NO_COLOR", "1")][..], 50, false)] {
        let mut terminal = Terminal::start_with(&sandbox, "boards check classic", (columns, 60), variables);
        terminal.exit_code();
        let green = terminal.parser.screen().contents_formatted().contains("[32m");
        assert_eq!((green, terminal.screen().contains('┌')), (is_rich, is_rich));
        mentions(&terminal.screen(), &["35 Goa"]);
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_is_a_warning_until_it_can() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves", "a file where the folder should be");
    let mut terminal = at_first_throw(&sandbox, "");
    mentions(&terminal.screen(), &["not being saved"]);
    at_prompt(terminal.press("\r"), "[Enter: buy]");
    std::fs::remove_file(sandbox.path("home/saves")).unwrap();
    terminal.press("\r").wait_for("being saved again");
    mentions(&sandbox.text("replay", ""), &["Asha throws 5 + 5", "Asha buys Delhi"]);
}
