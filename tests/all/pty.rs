//! A program in a pseudo-terminal, with an emulator reading its screen.

use std::io::Read;
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::viewer::{PATIENCE, Viewer};
use crate::{BINARY, Sandbox};

pub type Pty = Viewer<Process>;

pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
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
        // It holds one read, so a test that does not read is a link that has stalled.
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
        let keyboard = pair.master.take_writer().unwrap();
        Self::new(
            Process {
                child,
                master: pair.master,
            },
            keyboard,
            output,
        )
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.screen_mut().set_size(
            rows.max(2).try_into().unwrap(),
            cols.max(2).try_into().unwrap(),
        );
        self.link
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.link.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Waits for the program to end, takes all that it wrote, and returns its status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.link.child.try_wait().unwrap().is_none() {
            assert!(
                Instant::now() < deadline,
                "it never ended; the screen is:\n{}",
                self.text()
            );
            self.read(Duration::from_millis(5));
        }
        while self.read(PATIENCE) {}
        self.link.child.wait().unwrap().exit_code()
    }

    /// Whether every mode is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (
            self.terminal.screen(),
            format!("{:?}", self.link.master.get_termios().unwrap().local_flags),
        );
        let is_plain =
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        is_plain
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes.contains("ICANON")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let (Ok(None), Some(pid)) = (
            self.child.try_wait(),
            self.child
                .process_id()
                .and_then(|id| Pid::from_raw(id as i32)),
        ) {
            let _ = kill_process(pid, Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
