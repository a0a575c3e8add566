//! The local game's loop: take keys, commit, and only then draw.

use std::io;
use std::time::{Duration, Instant};

use super::clerk::Clerk;
use super::console::{Console, Happening};
use crate::app::{Answer, App, Millis, Request};
use crate::render::cells::Canvas;

/// How often saving is tried while it fails.
const RETRY: Millis = 1000;
/// Keys that are already waiting are taken before a frame is drawn, up to so many reads.
const MOST_READS: usize = 64;

/// Plays until the player leaves. With no clerk, it shows the app's replay and ends with that.
///
/// # Errors
/// If there is no terminal.
pub fn play(app: &mut App, mut clerk: Option<&mut Clerk>) -> io::Result<()> {
    let mut console = Console::take()?;
    let (mut canvas, began) = (Canvas::default(), Instant::now());
    let now = || began.elapsed().as_millis() as Millis;
    app.resize(Console::size());
    let result = 'playing: loop {
        if let Some(clerk) = &mut clerk {
            clerk.keep(app);
        }
        // While the link is busy, frames are skipped: the next one drawn has all their changes.
        if !console.is_busy() {
            let mut bytes = Vec::new();
            app.draw(&mut canvas, &mut bytes);
            console.send(bytes);
        }
        let retry = clerk
            .as_ref()
            .is_some_and(|clerk| clerk.is_behind())
            .then_some(RETRY);
        let mut patience = app
            .deadline()
            .map(|due| due.saturating_sub(now()))
            .into_iter()
            .chain(retry)
            .min();
        for _ in 0..MOST_READS {
            let happening = console.wait(patience.replace(0).map(Duration::from_millis));
            let was_quiet = happening.is_none();
            match handle(happening, app, &mut clerk, &mut console, now()) {
                Ok(Flow::Carry) if was_quiet => break,
                Ok(Flow::Carry) => {}
                ended => break 'playing ended.map(drop),
            }
        }
    };
    if let Some(clerk) = clerk {
        clerk.keep(app);
    }
    leave(app, &mut console);
    result
}

enum Flow {
    Carry,
    End,
}

fn handle(
    happening: Option<Happening>,
    app: &mut App,
    clerk: &mut Option<&mut Clerk>,
    console: &mut Console,
    now: Millis,
) -> io::Result<Flow> {
    match happening {
        Some(Happening::Typed(bytes)) => app.feed(&bytes, now),
        Some(Happening::Resized) => app.resize(Console::size()),
        Some(Happening::Suspend) => suspend(app, clerk, console)?,
        Some(Happening::Continued) => {
            Console::retake()?;
            leave(app, console);
            app.resize(Console::size());
        }
        Some(Happening::Ended) => return Ok(Flow::End),
        Some(Happening::Drained) | None => {}
    }
    while let Some(request) = app.advance(now) {
        match (request, &mut *clerk) {
            (Request::Suspend, _) => suspend(app, clerk, console)?,
            (Request::Quit, _) | (_, None) => return Ok(Flow::End),
            (request, Some(clerk)) => {
                if let Err(error) = clerk.serve(request, app) {
                    app.answer(Answer::Notice(format!("Sorry: {error}.")));
                }
            }
        }
    }
    Ok(if clerk.is_none() && app.replay().is_none() {
        Flow::End
    } else {
        Flow::Carry
    })
}

fn suspend(app: &mut App, clerk: &mut Option<&mut Clerk>, console: &mut Console) -> io::Result<()> {
    if let Some(clerk) = clerk {
        clerk.keep(app);
    }
    leave(app, console);
    console.suspend()
}

fn leave(app: &mut App, console: &mut Console) {
    let mut bytes = Vec::new();
    app.leave(&mut bytes);
    console.send(bytes);
}
