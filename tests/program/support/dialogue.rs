//! A running `pasa --json`, answered one question at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, ExitStatus};

use serde_json::Value;

use super::Sandbox;

pub struct Dialogue {
    child: Child,
    output: BufReader<ChildStdout>,
    /// The open question; null once the program has ended.
    pub ask: Value,
    /// The latest `end`, or null.
    pub end: Value,
    /// The lines printed since the last answer.
    pub new: Vec<Value>,
}

impl Dialogue {
    pub fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut child = sandbox.command(args).arg("--json").spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut dialogue = Self { child, output, ask: Value::Null, end: Value::Null, new: Vec::new() };
        dialogue.listen();
        dialogue
    }

    /// Plays Business throws such as `"4+6 buy; 1+1; 5+5 decline, sell Goa"`: two faces, then the answers after them.
    #[track_caller]
    pub fn scripted(sandbox: &Sandbox, args: &str, script: &str) -> Self {
        let turns: Vec<_> = script.split(';').map(|turn| turn.trim().split_at(3)).collect();
        let faces: Vec<_> = turns.iter().map(|(faces, _)| faces.replace('+', ",")).collect();
        let mut game = Self::start(sandbox, &format!("business {args} --dice {}", faces.join(",")));
        for (faces, answers) in turns {
            assert_eq!(game.skip_rounds().ask["question"], "throw", "before {faces}");
            for answer in ["throw"].into_iter().chain(answers.split(',').map(str::trim).filter(|text| !text.is_empty()))
            {
                assert!(game.options().contains(&answer), "after {faces}, {answer} is not offered: {}", game.ask);
                game.say(answer);
            }
        }
        let told = game.new.clone();
        game.skip_rounds();
        game.new = told;
        game
    }

    fn listen(&mut self) {
        self.ask = Value::Null;
        self.new.clear();
        for line in (&mut self.output).lines() {
            let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
            self.new.push(line.clone());
            match line["type"].as_str() {
                Some("ask") => return self.ask = line,
                Some("end") => self.end = line,
                _ => {}
            }
        }
    }

    pub fn say(&mut self, answer: impl AsRef<[u8]>) -> &mut Self {
        self.child.stdin.as_ref().unwrap().write_all(&[answer.as_ref(), b"\n"].concat()).unwrap();
        self.listen();
        self
    }

    /// Checks that an answer gets one error and changes nothing, and returns the message.
    #[track_caller]
    pub fn refuses(&mut self, answer: impl AsRef<[u8]>) -> String {
        let asked = self.ask.clone();
        self.say(answer);
        assert_eq!((self.new.len(), &self.new[0]["type"], &self.ask), (2, &"error".into(), &asked), "{:?}", self.new);
        self.new[0]["message"].as_str().unwrap().to_owned()
    }

    pub fn skip_rounds(&mut self) -> &mut Self {
        while self.ask["question"] == "round" {
            self.say("continue");
        }
        self
    }

    pub fn options(&self) -> Vec<&str> {
        self.ask["options"].as_array().map_or(Vec::new(), |options| options.iter().filter_map(Value::as_str).collect())
    }

    pub fn player(&self, seat: usize) -> &Value {
        &(if self.ask.is_null() { &self.end } else { &self.ask })["state"]["players"][seat]
    }

    /// The text of all that was printed since the last answer.
    pub fn told(&self) -> String {
        self.new.iter().filter_map(|line| line["text"].as_str()).collect::<Vec<_>>().join("\n")
    }

    #[cfg(unix)]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Ends the input, and checks that the program leaves cleanly.
    pub fn close(&mut self) {
        drop(self.child.stdin.take());
        assert!(self.wait().success());
    }

    /// Waits for the program to end of itself.
    pub fn wait(&mut self) -> ExitStatus {
        let _open_input = self.child.stdin.take();
        self.child.wait().unwrap()
    }
}

/// Kills the program, as a crash would.
impl Drop for Dialogue {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
