//! Job control and hang-ups. These need a shell in the terminal, or a terminal that no other thread keeps open.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{PROGRAM, TWO};

/// Runs `script` beside a command in a terminal, which closes when the script is done. The command must then end.
fn run(mut command: CommandBuilder, script: fn(Wire)) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let (mut killer, (sender, ended)) = (child.clone_killer(), mpsc::channel());
    std::thread::spawn(move || {
        script(Wire {
            output: pair.master.try_clone_reader().unwrap(),
            parser: vt100::Parser::default(),
            master: pair.master,
        });
        sender.send(child.wait())
    });
    // Only a failing test waits this long.
    let has_ended = ended.recv_timeout(Duration::from_secs(60)).is_ok();
    assert!(has_ended, "it had to be killed: {:?}", killer.kill());
}

/// The terminal's own end of a pseudo-terminal.
struct Wire {
    master: Box<dyn MasterPty + Send>,
    output: Box<dyn Read + Send>,
    parser: vt100::Parser,
}

impl Wire {
    fn read_until(&mut self, text: &str) -> &vt100::Screen {
        while !self.parser.screen().contents().contains(text) {
            let mut chunk = [0; 4096];
            let length = self.output.read(&mut chunk).unwrap();
            assert!(length > 0, "{text:?} never came:\n{}", self.parser.screen().contents());
            self.parser.process(&chunk[..length]);
        }
        self.parser.screen()
    }
}

#[test]
fn a_closed_terminal_ends_the_process_with_or_without_a_signal() {
    for sends_signal in [true, false] {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(format!("race {TWO} --tui --no-save").split(' '));
        command.set_controlling_tty(sends_signal);
        run(command, |mut wire| assert!(wire.read_until("5 Exit").alternate_screen()));
    }
}

#[test]
fn ctrl_z_gives_a_working_shell_and_fg_the_same_question() {
    let mut shell = CommandBuilder::new("/bin/sh");
    shell.arg("-i");
    shell.env_clear();
    shell.env("PASA", PROGRAM);
    run(shell, |mut wire| {
        let mut keyboard = wire.master.take_writer().unwrap();
        // Gives whether the full screen is up once `then` can be seen.
        let mut press = |keys: &str, then: &str| {
            keyboard.write_all(keys.as_bytes()).unwrap();
            wire.read_until(then).alternate_screen()
        };
        assert!(press(&format!("\"$PASA\" business {TWO} --dice 4,6 --tui --no-motion --no-save\r"), "Enter: Throw"));
        assert!(press("t", "Enter: Buy Delhi"));
        assert!(!press("\x1a", "Stopped"));
        assert!(!press("echo $((6 * 7))nd\r", "42nd"));
        assert!(press("fg\r", "Enter: Buy Delhi"));
        assert!(press("b", "Ravi's turn"));
        assert!(!press("q", "left unfinished"));
    });
}
