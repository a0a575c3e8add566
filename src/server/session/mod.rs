//! One player at the game: the loop that drives their `App`.

mod saving;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::backend::ServerBackend;
use super::channel_writer::ChannelWriter;
use super::inbox::Inbox;
use super::lobby::Watching;
use super::lobby::{EndReason, Seat};
use super::rate_limit::RateLimit;
use super::shared::Shared;
use crate::app::Notice;
use crate::app::{Answer, App, Request, Start};
use crate::engine::grid::Size;
use crate::engine::render::cells::Canvas;
use crate::engine::root::Millis;
use crate::game::{GameMode, Setup};
use crate::host::requests::{self, Backend};
use crate::record::Run;
use crate::runs::Secrecy;
use crate::settings::{Settings, Terminal};
use crate::store::Account;

/// Progress is handed over at most this often. With the writer's wait, it is under a second.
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

struct Session<'a> {
    backend: ServerBackend<'a>,
    seat: &'a Seat,
    app: App,
    began: Instant,
    cpu: RateLimit,
}

/// Plays until the player leaves or is sent away, and says goodbye.
pub async fn run(
    shared: &Arc<Shared>,
    account: Account,
    guest_code: Option<String>,
    (terminal, size): (Terminal, Size),
    overrides: Settings,
    inbox: Arc<Inbox>,
    output: &mut ChannelWriter,
) -> EndReason {
    let occupancy = shared.seats.occupy(account, inbox).await;
    let (seat, player) = (&*occupancy.seat, occupancy.seat.account.player);
    let mut profile = shared.writer.profile(player).await.unwrap_or_default();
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
    let backend = ServerBackend {
        shared,
        account: &seat.account,
        guest_code,
        open: None,
        played: Vec::new(),
        watching: None,
        mode: GameMode::default(),
    };
    let mut session = Session {
        backend,
        seat,
        app,
        began: Instant::now(),
        cpu: RateLimit::new(CPU_SHARE, CPU_BURST),
    };
    session.serve(Request::Title).await;
    let reason_for_end = session.play(output).await;
    session.hand_over();
    session.backend.close_run();

    let reason = match reason_for_end {
        EndReason::Quit | EndReason::Dropped => None,
        EndReason::Idle => Some("You were idle for a long time."),
        EndReason::TakenOver => {
            Some("You have logged in somewhere else, and that login has taken over.")
        }
        EndReason::Operator => Some("The server's operator has changed your account."),
        EndReason::Shutdown => Some("The server is stopping."),
    };
    let sentences = [
        reason.map(String::from),
        session.word_on_saving(reason_for_end).await,
        session
            .backend
            .guest_code
            .as_ref()
            .map(|code| format!("To come back, log in as guest+{code}.")),
        Some("Goodbye.\r\n".into()),
    ];
    let mut goodbye = Vec::new();
    session.app.leave(&mut goodbye);
    goodbye.extend(
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
            .bytes(),
    );
    output.send(goodbye);
    reason_for_end
}

impl Session<'_> {
    async fn play(&mut self, output: &mut ChannelWriter) -> EndReason {
        let shared = self.backend.shared;
        let mut is_closing = shared.is_closing.subscribe();
        let mut failures = shared.writer.failures();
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
                if self.advance().await == Some(EndReason::Quit) {
                    return EndReason::Quit;
                } else if mail.is_ended && !self.app.is_busy() {
                    // A client that has only run out of input is still reading.
                    self.save(true).await;
                    self.draw(output).await;
                    return EndReason::Dropped;
                }
                self.save(true).await;
                self.show_save_failure().await;
                is_stale = true;
            }
            // A slow reader's frames are skipped: the next one drawn has all their changes.
            if is_stale && !output.is_busy() && self.app.is_presentable() {
                is_stale = false;
                self.draw(output).await;
            }
            if !output.is_busy() {
                self.save(false).await;
            }

            let app_due = self
                .app
                .deadline()
                .map(|due| self.began + Duration::from_millis(due));
            let news_due = app_due.into_iter().chain(size.map(|_| next_resize)).min();
            let save_due = self
                .backend
                .open
                .as_ref()
                .filter(|open| open.is_behind)
                .map(|open| open.saved_at + SAVE_GAP);
            let idle_due = last_key + shared.options.idle_time;
            let due = news_due
                .into_iter()
                .chain(save_due)
                .fold(idle_due, Instant::min);
            let (began, is_sending) = (self.began, output.is_busy());
            tokio::select! {
                biased;
                was_taken = output.sent(), if is_sending => {
                    if !was_taken {
                        return EndReason::Dropped;
                    }
                    let look = self.app.look();
                    self.app.sent(self.now());
                    is_stale |= self.app.look() != look;
                }
                () = self.seat.inbox.rung() => has_news = true,
                Ok(()) = failures.changed() => has_news = true,
                () = next_picture(self.backend.watching.as_mut(), began) => has_news = true,
                () = async { drop(is_closing.wait_for(|&is_closing| is_closing).await) } => return EndReason::Shutdown,
                () = sleep_until(due) => {
                    if due == idle_due {
                        return EndReason::Idle;
                    }
                    has_news = news_due == Some(due);
                    self.save(false).await;
                }
            }
        }
    }

    async fn serve(&mut self, request: Request) {
        self.hand_over();
        if let Err(error) =
            Box::pin(requests::serve(request, &mut self.app, &mut self.backend)).await
        {
            self.app
                .answer(Answer::Notice(Notice::Failed(error.to_string())));
        }
        if let Some(open) = &self.backend.open {
            self.app.set_secrecy(open.secrecy);
        }
        self.charge(REQUEST_COST).await;
    }

    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// Lets the app do a slice of work, and brings the lobby and spectators up to date with it.
    async fn advance(&mut self) -> Option<EndReason> {
        let started = Instant::now();
        let now = self.now();
        // Content that takes milliseconds a turn must not hold up a worker that others share.
        let request = if self.app.is_slow() {
            tokio::task::block_in_place(|| self.app.advance(now))
        } else {
            self.app.advance(now)
        };
        self.charge(started.elapsed().as_secs_f64()).await;
        #[cfg(test)]
        super::tests::maybe_panic(&self.app);
        match request {
            Some(Request::Quit) => return Some(EndReason::Quit),
            Some(request) => self.serve(request).await,
            None => {}
        }
        if let Some(profile) = self.app.changed_profile().cloned() {
            self.backend
                .shared
                .writer
                .keep_profile(self.seat.account.player, profile);
            self.charge(REQUEST_COST).await;
        }
        if let Some(open) = &mut self.backend.open {
            open.is_behind = true;
        }
        let may_be_watched = !self.app.start().profile.is_private
            && self
                .backend
                .open
                .as_ref()
                .is_some_and(|open| open.secrecy != Secrecy::UntilTomorrow);
        self.app.set_watchers(
            self.seat
                .publish(self.app.run().map(Run::game), may_be_watched),
        );

        self.spectate().await;
        None
    }

    async fn spectate(&mut self) {
        let Some(Watching { seat, feed }) = &mut self.backend.watching else {
            return;
        };
        if feed.has_changed().is_err() {
            let notice = Notice::NoLongerWatchable(seat.account.name.clone());
            self.serve(Request::Title).await;
            self.app.answer(Answer::Notice(notice));
        } else if let Some(game) = feed.borrow_and_update().clone() {
            self.app.answer(Answer::Live(game));
        }
    }

    async fn draw(&mut self, output: &mut ChannelWriter) {
        let (app, mut bytes) = (&mut self.app, Vec::new());
        let is_heavy = app.start().size.cells() > QUICK_CELLS && app.has_large_pictures();
        let mut draw = |canvas: &mut Canvas| {
            let started = Instant::now();
            app.draw(canvas, &mut bytes);
            started.elapsed().as_secs_f64()
        };
        let cost = if is_heavy {
            self.backend.shared.slowly(draw).await
        } else {
            self.backend.shared.quickly(&mut draw)
        };
        if !bytes.is_empty() {
            bytes.shrink_to_fit();
            output.send(bytes);
        }
        self.cpu.spend(cost);
    }

    /// A player who has used more than their share waits, and nobody else does.
    async fn charge(&mut self, seconds: f64) {
        if let Some(wait) = self.cpu.spend(seconds) {
            self.save(false).await;
            let mut is_closing = self.backend.shared.is_closing.subscribe();
            let _ = timeout(wait, is_closing.wait_for(|&is_closing| is_closing)).await;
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
