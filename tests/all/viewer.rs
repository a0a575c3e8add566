//! A player at an emulated terminal, at the end of a pseudo-terminal or an ssh connection.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn text(screen: &vt100::Screen) -> String {
    screen
        .rows(0, screen.size().1.get())
        .map(|row| row.trim_end().to_string() + "\n")
        .collect()
}

pub struct Viewer<L> {
    pub link: L,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
    pub received: Vec<u8>,
}

impl<L> Viewer<L> {
    pub fn new(link: L, keyboard: Box<dyn Write + Send>, output: Receiver<Vec<u8>>) -> Self {
        Self {
            link,
            keyboard,
            output,
            terminal: crate::emulator(24, 80),
            received: Vec::new(),
        }
    }

    pub fn text(&self) -> String {
        text(self.terminal.screen())
    }

    /// The number after `label` on the screen.
    pub fn number(&self, label: &str) -> Option<u32> {
        self.text()
            .split_once(label)?
            .1
            .split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes one read, and says whether there was any in that time.
    pub fn read(&mut self, patience: Duration) -> bool {
        self.output
            .recv_timeout(patience)
            .map(|bytes| (self.terminal.process(&bytes), self.received.extend(bytes)))
            .is_ok()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "it never happened; the screen is:\n{}",
                self.text()
            );
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|pty| pty.text().contains(text))
    }

    /// Reads until nothing has come for a while, and returns the screen.
    pub fn at_rest(&mut self) -> String {
        while self.read(Duration::from_millis(300)) {}
        self.text()
    }
}
