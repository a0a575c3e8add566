//! Who is in the game. An account has one seat: a second login takes it from the first. Spectators
//! get their pictures from it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use tokio::sync::watch;

use super::inbox::Inbox;
use super::lock::lock;

use crate::app::LiveGame;
use crate::game::{Game, Sight};
use crate::runs::OnlinePlayer;
use crate::store::{Account, Player};

/// The most players that the lobby lists.
const LISTED: usize = 200;

#[derive(Default)]
pub struct Seats(Mutex<HashMap<Player, Arc<Seat>>>);

pub struct Seat {
    pub account: Account,
    pub inbox: Arc<Inbox>,
    eviction: OnceLock<EndReason>,
    /// Its receivers wait for the seat to be given up.
    is_vacated: watch::Sender<bool>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The depth and the turn, while a run is open.
    place: Option<(u8, u32)>,
    /// While it may be watched. Dropping it sends the spectators away.
    feed: Option<watch::Sender<Option<Arc<LiveGame>>>>,
    /// The number of commands that spectators have been shown.
    shown: Option<u64>,
}

/// Gives the seat up when it is dropped, also in a panic.
pub struct Occupancy<'a> {
    seats: &'a Seats,
    pub seat: Arc<Seat>,
}

/// A spectator's view of a seat.
pub struct Watching {
    pub seat: Arc<Seat>,
    pub feed: watch::Receiver<Option<Arc<LiveGame>>>,
}

impl Seats {
    /// Returns once whoever had the seat has handed over their last progress.
    pub async fn occupy(&self, account: Account, inbox: Arc<Inbox>) -> Occupancy<'_> {
        let seat = Arc::new(Seat {
            account,
            inbox,
            eviction: OnceLock::new(),
            is_vacated: watch::Sender::new(false),
            state: Mutex::default(),
        });
        let earlier = lock(&self.0).insert(seat.account.player, seat.clone());
        let occupancy = Occupancy { seats: self, seat };
        if let Some(earlier) = earlier {
            earlier.evict(EndReason::TakenOver);
            let _ = earlier
                .is_vacated
                .subscribe()
                .wait_for(|&is_vacated| is_vacated)
                .await;
        }
        occupancy
    }

    pub fn count(&self) -> usize {
        lock(&self.0).len()
    }

    pub fn all(&self) -> Vec<Arc<Seat>> {
        lock(&self.0).values().cloned().collect()
    }

    /// Those with a run open, the deepest first.
    pub fn playing(&self) -> Vec<OnlinePlayer> {
        let row = |seat: Arc<Seat>| {
            let state = lock(&seat.state);
            let (depth, turn) = state.place?;
            Some(OnlinePlayer {
                name: seat.account.name.clone(),
                depth,
                turn,
                watchers: state.feed.as_ref().map(watch::Sender::receiver_count),
            })
        };
        let mut rows: Vec<_> = self.all().into_iter().filter_map(row).collect();
        rows.sort_by(|a, b| (b.depth, b.turn, &a.name).cmp(&(a.depth, a.turn, &b.name)));
        rows.truncate(LISTED);
        rows
    }

    pub fn watch(&self, name: &str) -> Option<Watching> {
        let seat = lock(&self.0)
            .values()
            .find(|seat| seat.account.name == name)?
            .clone();
        let mut feed = lock(&seat.state).feed.as_ref()?.subscribe();
        feed.mark_changed();
        seat.inbox.ring();
        Some(Watching { seat, feed })
    }
}

impl Seat {
    pub fn evict(&self, why: EndReason) {
        let _ = self.eviction.set(why);
        self.inbox.ring();
    }

    pub fn eviction(&self) -> Option<EndReason> {
        self.eviction.get().copied()
    }

    /// Shows the lobby where the player is, and returns how many are watching. A sight is copied
    /// only if someone is.
    pub fn publish(&self, game: Option<&Game>, may_be_watched: bool) -> usize {
        let state = &mut *lock(&self.state);
        state.place = game
            .map(Game::sight)
            .map(|sight| (sight.chart.depth, sight.turn));
        let (Some(game), true) = (game, may_be_watched) else {
            state.feed = None;
            state.shown = None;
            return 0;
        };
        let feed = state.feed.get_or_insert_with(|| watch::Sender::new(None));
        let wanted = (feed.receiver_count() > 0).then_some(game.sight().commands);
        if std::mem::replace(&mut state.shown, wanted) != wanted {
            feed.send_replace(wanted.map(|_| {
                Arc::new(LiveGame {
                    player: self.account.name.clone(),
                    content: game.content().clone(),
                    sight: Sight {
                        atlas: Arc::default(),
                        ..game.sight().clone()
                    },
                })
            }));
        }
        feed.receiver_count()
    }
}

impl Drop for Occupancy<'_> {
    fn drop(&mut self) {
        let mut seats = lock(&self.seats.0);
        if seats
            .get(&self.seat.account.player)
            .is_some_and(|seat| Arc::ptr_eq(seat, &self.seat))
        {
            seats.remove(&self.seat.account.player);
        }
        self.seat.publish(None, false);
        self.seat.is_vacated.send_replace(true);
    }
}

/// The player's count of spectators is out of date.
impl Drop for Watching {
    fn drop(&mut self) {
        // The receiver is let go first, so that the player counts one fewer when woken.
        let (_, detached) = watch::channel(None);
        self.feed = detached;
        self.seat.inbox.ring();
    }
}

/// Why a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    Quit,
    Dropped,
    Idle,
    TakenOver,
    Operator,
    Shutdown,
}
