//! The process's own terminal. Reading, writing and signals each have a thread, so the game never
//! waits for any of them; and the terminal is given back however the process ends.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::terminal;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::app::{Modes, SMALLEST};
use crate::grid::Size;

/// How long a terminal that has stopped reading may hold up leaving.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub enum Happening {
    Typed(Vec<u8>),
    /// The terminal was busy when last asked, and has now taken all that was sent.
    Drained,
    Resized,
    Suspend,
    Continued,
    /// A signal to end, or the terminal has gone.
    Ended,
}

pub struct Console {
    happenings: Receiver<Happening>,
    output: Sender<Vec<u8>>,
    backlog: Arc<Mutex<Backlog>>,
}

#[derive(Default)]
struct Backlog {
    /// Writes that the terminal has not yet taken.
    unsent: usize,
    /// Waking the game costs as much as a turn does, so it is done only if a frame is waiting.
    is_awaited: bool,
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
        // A file that passes its size limit must be an error to report, and not the end.
        let signals = Signals::new([
            SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
        ])?;
        let screen = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = io::stdout()
                .write_all(Modes::LEAVE)
                .and_then(|()| io::stdout().flush());
            let _ = terminal::disable_raw_mode();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let ((tell, happenings), (output, to_write)) = (mpsc::sync_channel(16), mpsc::channel());
        let [keys, written] = [tell.clone(), tell.clone()];
        thread::spawn(move || read_keys(&keys));
        let backlog = Arc::<Mutex<Backlog>>::default();
        let shared = backlog.clone();
        thread::spawn(move || write_screen(screen, &to_write, &shared, &written));
        thread::spawn(move || hear_signals(signals, &tell));
        Ok(Self {
            happenings,
            output,
            backlog,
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
        let mut backlog = lock(&self.backlog);
        backlog.is_awaited = backlog.unsent > 0;
        backlog.is_awaited
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            lock(&self.backlog).unsent += 1;
            let _ = self.output.send(bytes);
        }
    }

    /// The next thing to happen, unless `patience` runs out first.
    pub fn wait(&mut self, patience: Option<Duration>) -> Option<Happening> {
        match self
            .happenings
            .recv_timeout(patience.unwrap_or(Duration::MAX))
        {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.unwrap_or(Happening::Ended)),
        }
    }

    /// Stops the process as Ctrl-Z would, until the shell lets it go on.
    ///
    /// # Errors
    /// If the terminal has gone meanwhile.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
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

fn read_keys(tell: &SyncSender<Happening>) {
    let mut buffer = [0; 1024];
    loop {
        let happening = match io::stdin().read(&mut buffer) {
            Ok(length @ 1..) => Happening::Typed(buffer[..length].into()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            _ => return drop(tell.send(Happening::Ended)),
        };
        if tell.send(happening).is_err() {
            return;
        }
    }
}

fn write_screen(
    mut screen: File,
    to_write: &Receiver<Vec<u8>>,
    backlog: &Mutex<Backlog>,
    tell: &SyncSender<Happening>,
) {
    for bytes in to_write {
        let failed = screen.write_all(&bytes).is_err();
        let mut backlog = lock(backlog);
        backlog.unsent -= 1;
        let wakes = backlog.unsent == 0 && std::mem::take(&mut backlog.is_awaited);
        drop(backlog);
        if failed || wakes {
            let _ = tell.send(if failed {
                Happening::Ended
            } else {
                Happening::Drained
            });
        }
    }
}

fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hear_signals(mut signals: Signals, tell: &SyncSender<Happening>) {
    for signal in signals.forever() {
        let _ = tell.send(match signal {
            SIGXFSZ => continue,
            SIGWINCH => Happening::Resized,
            SIGTSTP => Happening::Suspend,
            SIGCONT => Happening::Continued,
            _ => Happening::Ended,
        });
    }
}
