//! A program in a pseudo-terminal, with an emulator reading its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{BINARY, Sandbox};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn text(screen: &vt100::Screen) -> String {
    screen
        .rows(0, screen.size().1.get())
        .map(|row| row.trim_end().to_string() + "\n")
        .collect()
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    /// It holds one read, so a test that does not wait is a link that has stalled.
    output: Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
    pub received: Vec<u8>,
}

impl Sandbox {
    pub fn play(&self, args: &[&str]) -> Pty {
        Pty::start(self, BINARY, args)
    }
}

impl Pty {
    pub fn start(sandbox: &Sandbox, program: &str, args: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(sandbox.path(""));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("WICKDEEP_DATA", sandbox.path("data"));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (tell, output)) =
            (pair.master.try_clone_reader().unwrap(), sync_channel(1));
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while screen
                .read(&mut buffer)
                .is_ok_and(|length| length > 0 && tell.send(buffer[..length].to_vec()).is_ok())
            {
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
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

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.screen_mut().set_size(
            rows.max(2).try_into().unwrap(),
            cols.max(2).try_into().unwrap(),
        );
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Waits for the program to end, takes all that it wrote, and returns its status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(
                Instant::now() < deadline,
                "it never ended; the screen is:\n{}",
                self.text()
            );
            self.read(Duration::from_millis(5));
        }
        while self.read(PATIENCE) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether every mode is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (
            self.terminal.screen(),
            format!("{:?}", self.master.get_termios().unwrap().local_flags),
        );
        let is_plain =
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        is_plain
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes.contains("ICANON")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
