//! Answers a player's requests on a server, and keeps its rules: what is ranked, and who may see
//! which run.

use std::sync::Arc;

use super::store_writer::RunHandle;
use super::{Shared, server_dir};
use crate::app::{Answer, Seed};
use crate::game::{RunStatus, Setup};
use crate::host::calendar;
use crate::local::backend::RequestError;
use crate::record::{Recording, Replay, Run};
use crate::runs::{Listing, Lobby, RunId, SeekTarget, TitleData};
use crate::store::{Account, Board, Player, Ranking, RecordingReader, Store, StoreError, Stored};

/// Rows in each of the lobby's lists.
const SHOWN: u32 = 50;

/// A run that has been opened.
pub struct Opened {
    pub handle: Arc<RunHandle>,
    pub is_daily: bool,
    pub answer: Answer,
}

pub struct ServerBackend<'a> {
    pub shared: &'a Arc<Shared>,
    pub account: &'a Account,
}

type Served<T> = Result<T, RequestError>;

impl ServerBackend<'_> {
    /// `setup` says how a new run with a given seed would begin.
    pub async fn play(&self, seed: Seed, setup: impl FnOnce(String) -> Setup) -> Served<Opened> {
        let Shared {
            writer,
            content,
            server_dir,
            options,
            ..
        } = &**self.shared;
        let Account {
            player, is_guest, ..
        } = *self.account;
        let (now, today) = (calendar::now(), calendar::day(calendar::now()));
        let (seed, ranking) = match seed {
            Seed::Daily if is_guest => {
                return Err(StoreError::Refused(
                    "the daily run is ranked, so it needs a login with a key",
                )
                .into());
            }
            Seed::Daily => (server_dir.daily_seed(&today), Ranking::Daily(today)),
            Seed::Fresh => (
                server_dir::new_code(),
                if is_guest {
                    Ranking::Unranked
                } else {
                    Ranking::Ranked
                },
            ),
            Seed::Chosen(text) => (text, Ranking::Unranked),
        };
        let (setup, most_runs, is_daily) = (
            setup(seed),
            options.max_runs,
            matches!(ranking, Ranking::Daily(_)),
        );
        let (wanted, pack) = (setup.clone(), content.pack);
        let found = writer.ask(move |store| {
            Ok((
                store.unfinished(player, &wanted, pack)?,
                store.tally(player)?,
            ))
        });
        let (unfinished, tally) = found.await?;
        if let Some(run) = unfinished {
            return self.resume(run).await;
        }
        let mut run = Box::new(Run::begin(content.clone(), setup.clone(), tally));
        let (first, content) = (run.progress(&[]), content.clone());
        let begin = move |store: &Store| {
            if matches!(&ranking, Ranking::Daily(day) if store.has_tried(player, day)?) {
                return Err(StoreError::Refused(
                    "you have had your one try at today's dungeon",
                ));
            } else if store.count_unfinished(player)? >= most_runs {
                return Err(StoreError::Refused(
                    "you have as many unfinished runs as this server keeps; finish one first",
                ));
            }
            let id = store.begin(player, &setup, &ranking, &content, now)?;
            first
                .iter()
                .try_for_each(|first| store.commit(id, first, now))
                .map(|()| id)
        };
        let id = writer.ask(|store| store.atomically(begin)).await?;
        Ok(Opened {
            handle: RunHandle::new(id),
            is_daily,
            answer: Answer::Run(run, None),
        })
    }

    pub async fn resume(&self, id: RunId) -> Served<Opened> {
        let player = self.account.player;
        let load = move |store: &Store| {
            let listing = Some(store.listing(id)?)
                .filter(|run| run.owner == player.0)
                .ok_or(StoreError::NoSuchRun(id))?;
            Ok((listing.is_todays, store.tally(player)?))
        };
        let (is_daily, tally) = self.shared.writer.ask_after_commit(load).await?;
        let saved = self.shared.writer.load(id).await?;
        let resumed = self
            .shared
            .slowly(|_| {
                self.shared
                    .content_cache
                    .resume(&saved, &self.shared.content, tally)
            })
            .await;
        let (run, ui) = resumed.map_err(|error| RequestError::Unreadable(id, error))?;
        Ok(Opened {
            handle: RunHandle::new(id),
            is_daily,
            answer: Answer::Run(Box::new(run), Some(ui)),
        })
    }

    pub async fn watch(&self, id: RunId, target: SeekTarget) -> Served<Answer> {
        let player = self.account.player;
        let reader = self
            .shared
            .writer
            .ask_after_commit(move |store| recording(store, id, Some(player)))
            .await?;
        let bytes = self.shared.read(|store| reader.read_to_end(store)).await?;
        let replay = self
            .shared
            .slowly(|_| Replay::new(Recording::read(bytes)?, self.shared.content.clone()))
            .await;
        Ok(Answer::Replay(
            Box::new(replay.map_err(|error| RequestError::Unreadable(id, error))?),
            target,
        ))
    }

    /// There are no files to write to, so it says how to fetch one.
    pub async fn export(&self, id: RunId) -> Served<Answer> {
        let player = self.account.player;
        self.shared
            .writer
            .ask_after_commit(move |store| check_may_see(&store.listing(id)?, Some(player)))
            .await?;
        Ok(Answer::Notice(format!(
            "To fetch it, log in as you did and add: recording {0} > run-{0}.wdr",
            id.0
        )))
    }

    /// The lobby's own lists are filled only if they are wanted.
    pub async fn title_data(
        &self,
        guest_code: Option<String>,
        with_lists: bool,
    ) -> Served<TitleData> {
        let (player, shared) = (self.account.player, self.shared.clone());
        let mut lobby = Lobby {
            guest_code,
            playing: if with_lists {
                shared.seats.playing()
            } else {
                Vec::new()
            },
            ..Lobby::default()
        };
        let title_data = move |store: &Store| {
            lobby.message = shared.server_dir.message_of_the_day();
            let levels = &shared.options.levels;
            if with_lists {
                (lobby.recent, lobby.daily) = (
                    store.scores(Board::Latest, levels, SHOWN)?,
                    store.scores(Board::Daily, levels, SHOWN)?,
                );
            }
            Ok(TitleData {
                lobby: Some(lobby),
                ..store.title_data(player, Board::Ranked, levels)?
            })
        };
        Ok(self.shared.writer.ask(title_data).await?)
    }

    pub async fn add_key(&self) -> Served<Answer> {
        let (account, code) = (self.account.clone(), server_dir::new_code());
        Ok(Answer::Notice(
            self.shared
                .writer
                .ask(move |store| offer_key_code(store, &account, &code))
                .await?,
        ))
    }
}

/// A recording holds the seed, so that of a secret run is shown to nobody, not even its player.
fn check_may_see(run: &Listing, asker: Option<Player>) -> Stored<()> {
    if run.is_todays {
        Err(StoreError::Refused(
            "a daily run cannot be watched until its day has ended",
        ))
    } else if run.is_secret {
        Err(StoreError::Refused(
            "a ranked run cannot be replayed until it is over",
        ))
    } else if run.summary.outcome == RunStatus::Playing && asker != Some(Player(run.owner)) {
        Err(StoreError::Refused(
            "only its player can replay a run that is not over",
        ))
    } else {
        Ok(())
    }
}

pub fn recording(store: &Store, run: RunId, asker: Option<Player>) -> Stored<RecordingReader> {
    check_may_see(&store.listing(run)?, asker)?;
    store.recording_reader(run)
}

/// Returns what to do with the code.
pub fn offer_key_code(store: &Store, account: &Account, code: &str) -> Stored<String> {
    if account.is_guest {
        return Err(StoreError::Refused("a guest has no keys"));
    }
    store.offer_code(account.player, code, calendar::now())?;
    Ok(format!(
        "Within a day, log in once with the new key as {}+{code}",
        account.name
    ))
}
