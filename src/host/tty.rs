//! The local game's loop: take keys, commit, and only then draw.

use std::io;
use std::time::{Duration, Instant};

use super::clerk::Clerk;
use super::console::{Console, Happening};
use super::workbench::{GLANCE, Workbench};
use crate::app::{Answer, App, Millis, Request};
use crate::render::cells::Canvas;

/// How often saving is tried while it fails.
const RETRY: Millis = 1000;

/// Plays until the player leaves. With no clerk, it shows the app's replay and ends with that.
///
/// # Errors
/// If there is no terminal.
pub fn play(
    app: &mut App,
    clerk: Option<&mut Clerk>,
    workbench: Option<Workbench>,
) -> io::Result<()> {
    let mut sitting = Sitting {
        app,
        clerk,
        workbench,
        console: Console::take()?,
        began: Instant::now(),
    };
    let result = sitting.play();
    sitting.leave();
    result
}

struct Sitting<'a> {
    app: &'a mut App,
    clerk: Option<&'a mut Clerk>,
    workbench: Option<Workbench>,
    console: Console,
    began: Instant,
}

impl Sitting<'_> {
    fn play(&mut self) -> io::Result<()> {
        let (mut canvas, mut bytes) = (Canvas::default(), Vec::new());
        self.app.resize(Console::size());

        loop {
            if self.app.is_presentable() {
                self.commit();
            }
            // While the link is busy, frames are skipped: the next one drawn has all their changes.
            if self.app.is_presentable() && !self.console.is_busy() {
                bytes.clear();
                self.app.draw(&mut canvas, &mut bytes);
                self.console.send(&bytes);
            }
            let retry = self
                .clerk
                .as_ref()
                .is_some_and(|clerk| clerk.is_behind())
                .then_some(RETRY);
            let patience = self
                .app
                .deadline()
                .map(|due| due.saturating_sub(self.now()))
                .into_iter()
                .chain(retry)
                .chain(self.workbench.as_ref().map(|_| GLANCE))
                .min();
            for happening in self.console.wait(patience.map(Duration::from_millis)) {
                match happening {
                    Happening::Typed(bytes) => self.app.feed(&bytes, self.now()),
                    Happening::Resized => self.app.resize(Console::size()),
                    Happening::Suspend => self.suspend()?,
                    Happening::Continued => {
                        Console::retake()?;
                        self.leave();
                        self.app.resize(Console::size());
                    }
                    Happening::Ended => return Ok(()),
                }
            }
            let now = self.now();
            if let Some(edited) = self
                .workbench
                .as_mut()
                .and_then(|workbench| workbench.glance(now))
            {
                self.commit();
                self.app.answer(edited);
            }
            while let Some(request) = self.app.advance(self.now()) {
                match (request, &mut self.clerk) {
                    (Request::Suspend, _) => self.suspend()?,
                    (Request::Quit, _) | (_, None) => return Ok(()),
                    (request, Some(clerk)) => {
                        if let Err(error) = clerk.serve(request, self.app) {
                            self.app.answer(Answer::Notice(format!("Sorry: {error}.")));
                        }
                    }
                }
            }
            if self.clerk.is_none() && self.app.replay().is_none() {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn commit(&mut self) {
        if let Some(clerk) = &mut self.clerk {
            clerk.keep(self.app);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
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
