//! Ways to run the program. Each test has a folder of its own, which is also its data folder's parent.

mod dialogue;
pub mod pseudo;
#[cfg(unix)]
mod terminal;

pub use dialogue::Dialogue;
#[cfg(unix)]
pub use terminal::Terminal;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pasa");
pub const TWO: &str = "--player Asha --player Ravi";

pub struct Sandbox(TempDir);

/// What a finished run printed.
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command, typed: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut stdin, typed) = (child.stdin.take().unwrap(), typed.as_ref().to_vec());
        // The program may end without reading it all.
        let typist = std::thread::spawn(move || _ = stdin.write_all(&typed));
        let output = child.wait_with_output().unwrap();
        typist.join().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `args` are split at spaces. The data folder is `home`.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).current_dir(self.path("")).env("PASA_HOME", self.path("home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs to the end, with `typed` as all the input.
    pub fn run(&self, args: &str, typed: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(args), typed)
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn text(&self, args: &str, typed: impl AsRef<[u8]>) -> String {
        let run = self.run(args, typed);
        assert_eq!(run.code, 0, "pasa {args}: {}", run.err);
        run.out
    }

    /// The lines of a run with `--json`.
    #[track_caller]
    pub fn json(&self, args: &str, typed: impl AsRef<[u8]>) -> Vec<Value> {
        self.text(&format!("{args} --json"), typed).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The first `end` line of a game in which every answer is Enter.
    #[track_caller]
    pub fn ending(&self, args: &str) -> Value {
        self.json(args, "\n".repeat(5000)).into_iter().find(|line| line["type"] == "end").expect("the game ends")
    }

    /// The message of a run that must fail with `code`.
    #[track_caller]
    pub fn refusal(&self, args: &str, code: i32) -> String {
        let run = self.run(args, "");
        assert_eq!((run.code, run.out.as_str()), (code, ""), "pasa {args}: {}", run.err);
        run.err
    }
}

/// The one line of JSON from a command that needs no files and no input.
pub fn report(args: &str) -> Value {
    Sandbox::new().json(args, "").remove(0)
}

/// Checks that `found` has each key of `wanted`, with that value.
#[track_caller]
pub fn has(found: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} in {found}");
    }
}

/// Checks that `text` holds each of `parts`, wherever its lines were wrapped.
#[track_caller]
pub fn mentions(text: &str, parts: &[&str]) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(unwrapped.contains(part), "{part:?} is not in:\n{text}");
    }
}
