use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::Value;

pub fn pasa(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pasa"));
    command.args(args.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// Compiles a program in `baselines/` on its own.
pub fn baseline(name: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/measure/baselines/{name}.rs"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let built = Command::new("rustc").args(["-O", "--edition", "2021", "-o"]).args([&program, &source]).status();
    assert!(built.unwrap().success());
    program
}

/// The result, and the seconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The JSON that a command prints.
pub fn report(command: &mut Command) -> Value {
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

/// The most memory that a running process has held, in MiB. Only Linux tells.
pub fn peak_memory(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

pub fn mebibytes(memory: Option<f64>) -> String {
    memory.map_or("unknown memory".to_owned(), |memory| format!("{memory:.1} MiB"))
}

/// A running `pasa --json`.
pub struct Game {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Game {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.arg("--json").spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Reads on to the next line of this type; none if the program ends first.
    pub fn until(&mut self, kind: &str) -> Option<String> {
        let mark = format!("{{\"type\":\"{kind}\"");
        (&mut self.output).lines().map_while(Result::ok).find(|line| line.starts_with(&mark))
    }

    pub fn answer(&mut self, typed: &[u8]) -> Option<String> {
        self.child.stdin.as_ref().unwrap().write_all(&[typed, b"\n"].concat()).unwrap();
        self.until("ask")
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // Waiting closes the input first, which ends the game.
        _ = self.child.wait();
    }
}
