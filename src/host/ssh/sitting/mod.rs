//! One player at the game: the loop that drives their `App`.

mod requests;
mod saving;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::Shared;
use super::allowance::Allowance;
use super::archive::Ticket;
use super::desk::Desk;
use super::inbox::Inbox;
use super::lobby::{Seat, Watching};
use super::outlet::Outlet;
use crate::app::{Answer, App, Millis, Request, Start};
use crate::game::{Fate, Setup};
use crate::grid::Size;
use crate::render::cells::Canvas;
use crate::settings::{Settings, Terminal};
use crate::store::Account;

/// Progress is handed over at most this often. With the archive's wait, it is under a second.
const SAVE_GAP: Duration = Duration::from_millis(400);
const RESIZE_GAP: Duration = Duration::from_millis(200);
/// A spectator gets at most a frame in this many milliseconds.
const WATCH_GAP: Millis = 100;
/// The share of a core that one player may use, the seconds of it that can be saved up, and what
/// a request to the store counts as.
const CPU_SHARE: f64 = 0.04;
const CPU_BURST: f64 = 0.25;
const REQUEST_COST: f64 = 0.004;
/// A frame of more cells than this, with pictures to match, is drawn in the slow lane.
const QUICK_CELLS: usize = 80 * 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Quit,
    Dropped,
    Idle,
    TakenOver,
    Operator,
    Shutdown,
}

struct Sitting<'a> {
    desk: Desk<'a>,
    seat: &'a Seat,
    guest_code: Option<String>,
    app: App,
    open: Option<OpenRun>,
    watching: Option<Watching>,
    began: Instant,
    cpu: Allowance,
}

struct OpenRun {
    ticket: Arc<Ticket>,
    is_daily: bool,
    /// When progress was last handed over, and the depth and fate that it had.
    saved: (Instant, u8, Fate),
    is_behind: bool,
}

/// Plays until the player leaves or is sent away, and says goodbye.
pub async fn sit(
    shared: &Arc<Shared>,
    account: Account,
    guest_code: Option<String>,
    (terminal, size): (Terminal, Size),
    overrides: Settings,
    inbox: Arc<Inbox>,
    outlet: &mut Outlet,
) -> Parting {
    let occupancy = shared.seats.occupy(account, inbox).await;
    let (seat, player) = (&*occupancy.seat, occupancy.seat.account.player);
    let mut profile = shared
        .archive
        .ask(move |store| store.profile(player))
        .await
        .unwrap_or_default();
    profile.name = Some(seat.account.name.clone());
    let app = App::new(Start {
        content: shared.content.clone(),
        terminal,
        size,
        profile,
        overrides,
        setup: Setup {
            levels: shared.options.levels.clone(),
            ..Setup::default()
        },
    });
    let desk = Desk {
        shared,
        account: &seat.account,
    };
    let mut sitting = Sitting {
        desk,
        seat,
        guest_code,
        app,
        open: None,
        watching: None,
        began: Instant::now(),
        cpu: Allowance::new(CPU_SHARE, CPU_BURST),
    };
    sitting.serve(Request::Title).await;
    let parting = sitting.play(outlet).await;
    sitting.close_run();

    let mut goodbye = Vec::new();
    sitting.app.leave(&mut goodbye);
    let words = match parting {
        Parting::Quit | Parting::Dropped => "Your run is saved.",
        Parting::Idle => "You were idle for a long time. Your run is saved.",
        Parting::TakenOver => "You have logged in somewhere else, and that login has taken over.",
        Parting::Operator => "The server's operator has changed your account.",
        Parting::Shutdown => "The server is stopping. Your run is saved.",
    };
    let reminder = sitting
        .guest_code
        .as_ref()
        .map(|code| format!(" To go on with it, log in as guest+{code}."));
    goodbye.extend(format!("{words}{} Goodbye.\r\n", reminder.unwrap_or_default()).bytes());
    outlet.send(goodbye);
    parting
}

impl Sitting<'_> {
    async fn play(&mut self, outlet: &mut Outlet) -> Parting {
        let shared = self.desk.shared;
        let (mut is_closing, mut trouble) =
            (shared.is_closing.subscribe(), shared.archive.trouble());
        let (mut last_key, mut next_resize, mut size, mut has_news) =
            (Instant::now(), Instant::now(), None, true);
        let mut is_stale = true;
        loop {
            if std::mem::take(&mut has_news) {
                let mail = self.seat.inbox.take();
                if let Some(why) = self.seat.eviction() {
                    return why;
                } else if !mail.typed.is_empty() {
                    last_key = Instant::now();
                    self.app.feed(&mail.typed, self.now());
                }
                size = mail.size.or(size);
                if let Some(size) = size.take_if(|_| Instant::now() >= next_resize) {
                    next_resize = Instant::now() + RESIZE_GAP;
                    self.app.resize(size);
                }
                if self.advance().await == Some(Parting::Quit) {
                    return Parting::Quit;
                } else if mail.is_closed && !self.app.is_busy() {
                    return Parting::Dropped;
                }
                self.save(true).await;
                self.app.set_alarm(
                    trouble
                        .borrow_and_update()
                        .clone()
                        .filter(|_| self.open.is_some()),
                );
                is_stale = true;
            }
            // A slow reader's frames are skipped: the next one drawn has all their changes.
            if is_stale && !outlet.is_busy() && self.app.is_presentable() {
                is_stale = false;
                self.draw(outlet).await;
            }
            if !outlet.is_busy() {
                self.save(false).await;
            }

            let app_due = self
                .app
                .deadline()
                .map(|due| self.began + Duration::from_millis(due));
            let news_due = app_due.into_iter().chain(size.map(|_| next_resize)).min();
            let save_due = self
                .open
                .as_ref()
                .filter(|open| open.is_behind)
                .map(|open| open.saved.0 + SAVE_GAP);
            let idle_due = last_key + shared.options.idle_time;
            let due = news_due
                .into_iter()
                .chain(save_due)
                .fold(idle_due, Instant::min);
            let (began, is_sending) = (self.began, outlet.is_busy());
            tokio::select! {
                biased;
                was_taken = outlet.sent(), if is_sending => if !was_taken { return Parting::Dropped },
                () = self.seat.inbox.rung() => has_news = true,
                Ok(()) = trouble.changed() => has_news = true,
                () = next_picture(self.watching.as_mut(), began) => has_news = true,
                () = async { drop(is_closing.wait_for(|&is_closing| is_closing).await) } => return Parting::Shutdown,
                () = sleep_until(due) => {
                    if due == idle_due {
                        return Parting::Idle;
                    }
                    has_news = news_due == Some(due);
                    self.save(false).await;
                }
            }
        }
    }

    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// Lets the app do a slice of work, and brings the lobby and spectators up to date with it.
    async fn advance(&mut self) -> Option<Parting> {
        let started = Instant::now();
        let request = self.app.advance(self.now());
        self.charge(started.elapsed().as_secs_f64()).await;
        #[cfg(test)]
        super::tests::maybe_panic(&self.app);
        match request {
            Some(Request::Quit) => return Some(Parting::Quit),
            Some(request) => self.serve(request).await,
            None => {}
        }
        if let Some(profile) = self.app.changed_profile().cloned() {
            let player = self.seat.account.player;
            drop(
                self.desk
                    .shared
                    .archive
                    .ask(move |store| store.keep_profile(player, &profile)),
            );
            self.charge(REQUEST_COST).await;
        }
        if let Some(open) = &mut self.open {
            open.is_behind = true;
        }
        let may_be_watched = !self.app.start().profile.is_private
            && self.open.as_ref().is_some_and(|open| !open.is_daily);
        self.app.set_watchers(
            self.seat
                .publish(self.app.run().map(|run| run.game().sight()), may_be_watched),
        );

        self.spectate().await;
        None
    }

    async fn spectate(&mut self) {
        let Some(Watching { seat, feed }) = &mut self.watching else {
            return;
        };
        if feed.has_changed().is_err() {
            let notice = format!("{}'s game can no longer be watched.", seat.account.name);
            self.serve(Request::Title).await;
            self.app.answer(Answer::Notice(notice));
        } else if let Some(sight) = feed.borrow_and_update().clone() {
            self.app
                .answer(Answer::Live(seat.account.name.clone(), sight));
        }
    }

    async fn draw(&mut self, outlet: &mut Outlet) {
        let (app, mut bytes) = (&mut self.app, Vec::new());
        let is_heavy = app.start().size.cells() > QUICK_CELLS && app.has_large_pictures();
        let mut draw = |canvas: &mut Canvas| {
            let started = Instant::now();
            app.draw(canvas, &mut bytes);
            started.elapsed().as_secs_f64()
        };
        let cost = if is_heavy {
            self.desk.shared.slowly(draw).await
        } else {
            self.desk.shared.quickly(&mut draw)
        };
        if !bytes.is_empty() {
            bytes.shrink_to_fit();
            outlet.send(bytes);
        }
        self.cpu.spend(cost);
    }

    /// A player who has used more than their share waits, and nobody else does.
    async fn charge(&mut self, seconds: f64) {
        if let Some(wait) = self.cpu.spend(seconds) {
            self.save(false).await;
            sleep(wait).await;
        }
    }
}

/// Waits for the watched game to change, and then for this spectator's own moment in the next
/// tenth of a second, so that a crowd is not all drawn at once.
async fn next_picture(watching: Option<&mut Watching>, began: Instant) {
    let Some(watching) = watching else {
        return std::future::pending().await;
    };
    if watching.feed.changed().await.is_ok() {
        watching.feed.mark_changed();
    }
    sleep(Duration::from_millis(
        WATCH_GAP - began.elapsed().as_millis() as Millis % WATCH_GAP,
    ))
    .await;
}
