//! The local game's loop: take keys, commit, and only then draw.

pub mod backend;
pub mod console;
pub mod eager_purge;
pub mod level_watcher;
mod saves;

use std::io;
use std::time::{Duration, Instant};

use crate::app::Notice;
use crate::app::{Answer, App, Request};
use crate::engine::render::cells::Canvas;
use crate::engine::root::Millis;
use backend::LocalBackend;
use console::{Console, ConsoleEvent};
use level_watcher::{GLANCE, LevelWatcher};

/// Plays until the player leaves. With no backend, it shows the app's replay and ends with that.
///
/// # Errors
/// If there is no terminal.
pub fn play(
    app: &mut App,
    backend: Option<&mut LocalBackend>,
    watcher: Option<LevelWatcher>,
) -> io::Result<()> {
    let mut session = LocalSession {
        app,
        backend,
        watcher,
        console: Console::take()?,
        began: Instant::now(),
    };
    let result = session.play();
    session.leave();
    result
}

struct LocalSession<'a> {
    app: &'a mut App,
    backend: Option<&'a mut LocalBackend>,
    watcher: Option<LevelWatcher>,
    console: Console,
    began: Instant,
}

impl LocalSession<'_> {
    fn play(&mut self) -> io::Result<()> {
        let (mut canvas, mut bytes) = (Canvas::default(), Vec::new());
        self.app.resize(Console::size());

        loop {
            if self.app.is_presentable() {
                self.commit();
            }
            // While the link is busy, frames are skipped: the next one drawn has all their changes.
            if self.app.is_presentable() && !self.console.is_busy() {
                self.app.sent(self.now());
                bytes.clear();
                self.app.draw(&mut canvas, &mut bytes);
                self.console.send(&bytes);
                if !self.console.is_busy() {
                    self.app.sent(self.now());
                }
            }
            let retry = self
                .backend
                .as_ref()
                .and_then(|backend| backend.patience())
                .map(|wait| wait.as_millis() as Millis);
            let patience = self
                .app
                .deadline()
                .map(|due| due.saturating_sub(self.now()))
                .into_iter()
                .chain(retry)
                .chain(self.watcher.as_ref().map(|_| GLANCE))
                .min();
            for event in self.console.wait(patience.map(Duration::from_millis)) {
                match event {
                    ConsoleEvent::Typed(bytes) => self.app.feed(&bytes, self.now()),
                    ConsoleEvent::Resized => self.app.resize(Console::size()),
                    ConsoleEvent::Suspend => self.suspend()?,
                    ConsoleEvent::Continued => {
                        Console::retake()?;
                        self.leave();
                        self.app.resize(Console::size());
                    }
                    ConsoleEvent::Ended => return Ok(()),
                }
            }
            let now = self.now();
            if let Some(edited) = self
                .watcher
                .as_mut()
                .and_then(|watcher| watcher.glance(now))
            {
                self.commit();
                self.app.answer(edited);
            }
            while let Some(request) = self.app.advance(self.now()) {
                match (request, &mut self.backend) {
                    (Request::Suspend, _) => self.suspend()?,
                    (Request::Quit, _) | (_, None) => return Ok(()),
                    (request, Some(backend)) => {
                        if let Err(error) = backend.serve(request, self.app) {
                            self.app
                                .answer(Answer::Notice(Notice::Failed(error.to_string())));
                        }
                    }
                }
            }
            if self.backend.is_none() && self.app.replay().is_none() {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn commit(&mut self) {
        if let Some(backend) = &mut self.backend {
            backend.keep(self.app);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        if !Console::can_suspend() {
            self.app.answer(Answer::Notice(Notice::NoShell));
            return Ok(());
        }
        self.leave();
        self.console.suspend()
    }

    fn leave(&mut self) {
        self.commit();
        let mut bytes = Vec::new();
        self.app.leave(&mut bytes);
        self.console.send(&bytes);
    }
}
