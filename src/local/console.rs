//! The process's own terminal. One `poll` waits for keys, signals and room to write, so a stalled
//! link holds up nothing; and the terminal is given back however the process ends.

use std::io::{self, IsTerminal, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use crossterm::terminal;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::stdio::{stdin, stdout};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use crate::app::SMALLEST;
use crate::engine::grid::Size;
use crate::engine::terminal::Modes;

/// How long a terminal that has stopped reading may hold up leaving.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub enum ConsoleEvent {
    Typed(Vec<u8>),
    Resized,
    Suspend,
    Continued,
    /// A signal to end, or the terminal has gone.
    Ended,
}

pub struct Console {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// What the terminal has not yet taken.
    unsent: Vec<u8>,
}

impl Console {
    /// # Errors
    /// If standard input or output is not a terminal.
    pub fn require() -> io::Result<()> {
        let is_there = io::stdin().is_terminal() && io::stdout().is_terminal();
        is_there.then_some(()).ok_or_else(|| {
            io::Error::other(
                "this needs a terminal; `wickdeep run` and `wickdeep replay --print` do not",
            )
        })
    }

    /// Puts the terminal in raw mode.
    ///
    /// # Errors
    /// If there is none.
    pub fn take() -> io::Result<Self> {
        Self::require()?;
        let heard = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        let (read, write) = UnixStream::pair()?;
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, heard)?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = io::stdout()
                .write_all(&Modes::reset())
                .and_then(|()| io::stdout().flush());
            let _ = terminal::disable_raw_mode();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        Ok(Self {
            signals,
            unsent: Vec::new(),
        })
    }

    /// A terminal that does not know its size, such as a serial line, is taken to be 80x24.
    pub fn size() -> Size {
        let window = terminal::window_size()
            .ok()
            .filter(|window| window.columns > 0 || window.rows > 0);
        window.map_or(SMALLEST, |window| {
            Size::new(window.columns.into(), window.rows.into())
        })
    }

    /// Whether a new frame would only queue behind the last.
    pub fn is_busy(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Writes as much as the terminal takes at once, and keeps the rest.
    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        if self.is_busy() {
            // The shell shares this setting, so it lasts only for the one call.
            let written = ioctl_fionbio(stdout(), true)
                .and_then(|()| rustix::io::write(stdout(), &self.unsent));
            let _ = ioctl_fionbio(stdout(), false);
            match written {
                Ok(length) => drop(self.unsent.drain(..length)),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Err(_) => self.unsent.clear(),
            }
        }
    }

    /// Waits until something happens, the terminal takes more, or `patience` runs out.
    pub fn wait(&mut self, patience: Option<Duration>) -> Vec<ConsoleEvent> {
        let room = if self.is_busy() {
            PollFlags::OUT
        } else {
            PollFlags::empty()
        };
        let mut watched = [
            PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
            PollFd::from_borrowed_fd(stdout(), room),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        if poll(
            &mut watched,
            patience
                .and_then(|patience| patience.try_into().ok())
                .as_ref(),
        )
        .is_err_and(|error| error != Errno::INTR)
        {
            return vec![ConsoleEvent::Ended];
        }
        let ([keys, screen, signals], mut events) = (watched.map(|fd| fd.revents()), Vec::new());
        if !signals.is_empty() {
            let signals: Vec<_> = self.signals.pending().collect();
            events.extend(signals.iter().filter_map(|&signal| match signal {
                SIGWINCH => Some(ConsoleEvent::Resized),
                // It has been overtaken.
                SIGTSTP if signals.contains(&SIGCONT) => None,
                SIGTSTP => Some(ConsoleEvent::Suspend),
                SIGCONT => Some(ConsoleEvent::Continued),
                _ => Some(ConsoleEvent::Ended),
            }));
        }
        if !keys.is_empty() {
            let mut buffer = [0; 1024];
            events.extend(match rustix::io::read(stdin(), &mut buffer) {
                Ok(length @ 1..) => Some(ConsoleEvent::Typed(buffer[..length].into())),
                Err(Errno::AGAIN | Errno::INTR) => None,
                _ => Some(ConsoleEvent::Ended),
            });
        }
        if screen == PollFlags::OUT {
            self.send(&[]);
        } else if !screen.is_empty() {
            self.unsent.clear();
            events.push(ConsoleEvent::Ended);
        }
        events
    }

    /// Whether there is a shell to continue the process. One with job control gives each job a group
    /// of its own, so in the session leader's group there is none.
    pub fn can_suspend() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Stops the job as Ctrl-Z would, with any wrapper script that the shell is waiting for, until
    /// the shell lets it go on.
    ///
    /// # Errors
    /// If the terminal has gone meanwhile.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        // One signal stops them all together. If this process stopped itself after the wrapper, the
        // shell could let the job go on in between, and it would then stay stopped.
        kill_current_process_group(Signal::STOP)?;
        terminal::enable_raw_mode()
    }

    /// Sets raw mode again, which a shell undoes when something else stops the process.
    ///
    /// # Errors
    /// If the terminal has gone.
    pub fn retake() -> io::Result<()> {
        terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode())
    }

    fn give_back(&mut self) {
        let deadline = Instant::now() + LAST_WAIT;
        while self.is_busy() && Instant::now() < deadline {
            self.wait(Some(deadline.saturating_duration_since(Instant::now())));
        }
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.give_back();
    }
}
