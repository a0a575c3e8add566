//! A real server on loopback, and an ssh client for it.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::{Arc, LazyLock, mpsc};

use russh::client::{Handle, Msg};
use russh::{Channel, ChannelMsg, ChannelWriteHalf};
use rustix::process::{Pid, Signal, kill_process};
use tokio::runtime::Runtime;

use crate::ssh_client::{self, Trusting};
use crate::viewer::Viewer;
use crate::{Ran, Sandbox};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub struct Server {
    child: Child,
    pub port: u16,
}

impl Sandbox {
    pub fn serve(&self, args: &[&str]) -> Server {
        let log = std::fs::File::create(self.path("log")).unwrap();
        let mut child = self
            .command(&[&["serve", "--listen", "127.0.0.1:0"], args].concat())
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let how = BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .nth(1)
            .expect("it starts")
            .unwrap();
        Server {
            port: how.split(' ').find_map(|word| word.parse().ok()).unwrap(),
            child,
        }
    }
}

pub type Client = Viewer<Link>;

pub struct Link {
    /// Dropping it drops the connection.
    _connection: Handle<Trusting>,
    pub channel: Arc<ChannelWriteHalf<Msg>>,
}

struct Keyboard(Arc<ChannelWriteHalf<Msg>>);

impl Write for Keyboard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        RUNTIME
            .block_on(self.0.data_bytes(bytes.to_vec()))
            .map(|()| bytes.len())
            .map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Server {
    pub fn log_in(
        &self,
        user: &str,
        keys: &[u8],
        window: u32,
    ) -> Result<Handle<Trusting>, russh::Error> {
        RUNTIME.block_on(ssh_client::log_in(self.port, user, keys, window))
    }

    pub fn shell(connection: &Handle<Trusting>, term: &str, size: (u32, u32)) -> Channel<Msg> {
        RUNTIME.block_on(ssh_client::shell(connection, term, size, &[]))
    }

    pub fn join(&self, user: &str, keys: &[u8]) -> Client {
        self.join_on(user, keys, "xterm-256color", (80, 24))
    }

    pub fn join_on(&self, user: &str, keys: &[u8], term: &str, size: (u32, u32)) -> Client {
        let connection = self.log_in(user, keys, 1 << 21).unwrap();
        let ((mut screen, channel), (tell, output)) = (
            Self::shell(&connection, term, size).split(),
            mpsc::channel(),
        );
        RUNTIME.spawn(async move {
            while let Some(message) = screen.wait().await {
                let _ = match message {
                    ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                        tell.send(data.to_vec())
                    }
                    ChannelMsg::ExitStatus { exit_status } => {
                        tell.send(format!("[status {exit_status}]").into())
                    }
                    _ => Ok(()),
                };
            }
        });
        let channel = Arc::new(channel);
        Viewer::new(
            Link {
                _connection: connection,
                channel: channel.clone(),
            },
            Box::new(Keyboard(channel)),
            output,
        )
    }

    /// Runs a command with no terminal, and also returns the bytes that it printed.
    pub fn exec(&self, user: &str, keys: &[u8], command: &str) -> (Ran, Vec<u8>) {
        Self::exec_on(&self.log_in(user, keys, 1 << 21).unwrap(), command)
    }

    pub fn exec_on(connection: &Handle<Trusting>, command: &str) -> (Ran, Vec<u8>) {
        RUNTIME.block_on(async {
            let (mut channel, mut out, mut errors, mut status) = (
                connection.channel_open_session().await.unwrap(),
                Vec::new(),
                String::new(),
                -1,
            );
            channel.exec(true, command).await.unwrap();
            while let Some(message) = channel.wait().await {
                match message {
                    ChannelMsg::Data { data } => out.extend(data),
                    ChannelMsg::ExtendedData { data, .. } => {
                        errors += &String::from_utf8_lossy(&data);
                    }
                    ChannelMsg::ExitStatus { exit_status } => status = exit_status as i32,
                    _ => {}
                }
            }
            (
                Ran {
                    status,
                    out: String::from_utf8_lossy(&out).into(),
                    errors,
                },
                out,
            )
        })
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn stop(&mut self, signal: Signal) -> Option<i32> {
        kill_process(self.pid(), signal).unwrap();
        self.wait()
    }

    pub fn wait(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Client {
    /// From the title screen, the run that is there to continue or else a new one, and so many turns more.
    pub fn play(mut self, turns: u32) -> Self {
        let has_run = self.wait_for("Quit").text().contains("Continue");
        let from = self
            .press(if has_run { "c" } else { "n" })
            .wait_until(|client| client.number("Turn ").is_some())
            .wait_for("Score")
            .number("Turn ")
            .unwrap();
        // One at a time and with a pause for each foe, since keys are dropped for a moment when one appears.
        for turn in 1..=turns {
            self.press(".").wait_for(&format!("Turn {}", from + turn));
            if self.text().contains("Odds") {
                std::thread::sleep(std::time::Duration::from_millis(600));
            }
        }
        self
    }

    /// The word that follows `before` on the screen.
    pub fn code_after(&mut self, before: &str) -> String {
        self.wait_for(before)
            .at_rest()
            .split_once(before)
            .unwrap()
            .1
            .chars()
            .take_while(char::is_ascii_alphanumeric)
            .collect()
    }
}
