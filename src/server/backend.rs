//! A player's runs on a server, and its rules: what is ranked, and who may see which run.

use std::sync::Arc;

use tokio::time::Instant;

use super::lobby::Watching;
use super::run_handle::RunHandle;
use super::server_dir;
use super::shared::Shared;
use crate::app::{Answer, Notice, Request, Seed};
use crate::game::{Content, Fate, GameMode, RunStatus, Setup};
use crate::host::calendar;
use crate::host::requests::{Backend, Found, RequestError, Served};
use crate::record::Run;
use crate::runs::{Denial, Lobby, RunId, Secrecy, TitleData};
use crate::store::{Account, Board, Player, Ranking, RecordingReader, Store, StoreError, Stored};

/// Rows in each of the lobby's lists.
const SHOWN: u32 = 50;

pub struct ServerBackend<'a> {
    pub shared: &'a Arc<Shared>,
    pub account: &'a Account,
    pub guest_code: Option<String>,
    pub open: Option<OpenRun>,
    /// Every run that has been open in this session.
    pub played: Vec<RunId>,
    pub watching: Option<Watching>,
    /// The one that the title screen was last shown for.
    pub mode: GameMode,
}

pub struct OpenRun {
    pub handle: Arc<RunHandle>,
    pub secrecy: Secrecy,
    /// When progress was last handed over, and the depth and fate that it had.
    pub saved_at: Instant,
    pub saved_stage: (u8, Fate),
    pub is_behind: bool,
}

impl Backend for ServerBackend<'_> {
    async fn find_or_begin(
        &mut self,
        seed: Seed,
        setup: Setup,
        content: &Arc<Content>,
    ) -> Served<Found> {
        let Shared {
            writer,
            server_dir,
            options,
            ..
        } = &**self.shared;
        let (account, now) = (self.account.clone(), calendar::now());
        let today = calendar::day(now);
        let (text, ranking, secrecy) = match seed.clone() {
            Seed::Daily => (
                server_dir.daily_seed(&calendar::daily_name(now, setup.mode)),
                Ranking::Daily(today),
                Secrecy::UntilTomorrow,
            ),
            Seed::Fresh if account.is_guest => {
                (server_dir::new_code(), Ranking::Unranked, Secrecy::Open)
            }
            Seed::Fresh => (server_dir::new_code(), Ranking::Ranked, Secrecy::UntilOver),
            Seed::Chosen(text) => (text, Ranking::Unranked, Secrecy::Open),
        };
        let mut setup = Setup {
            seed: text,
            ..setup
        };
        let (player, wanted, pack) = (account.player, setup.clone(), content.pack);
        let found = writer.ask(move |store| {
            Ok((
                store.unfinished(player, &wanted, pack)?,
                store.tally(player)?,
                store.fallen()?,
            ))
        });
        let (unfinished, tally, deaths) = found.await?;
        if let Some(run) = unfinished {
            return Ok(Found::Unfinished(run));
        }
        setup.fallen = crate::host::requests::fallen_for(&seed, &setup, content, deaths);
        let mut run = Box::new(Run::begin(content.clone(), setup.clone(), tally));
        let (first, content, most_runs) = (run.progress(&[]), content.clone(), options.max_runs);
        let begin = move |store: &Store| {
            if let Some(denial) = denial_of_new_run(store, &account, &ranking, most_runs)? {
                return Err(denial.into());
            }
            let id = store.begin(player, &setup, &ranking, &content, now)?;
            if let Some(first) = first {
                store.commit(id, &first, now)?;
            }
            Ok(id)
        };
        let id = writer.ask(|store| store.atomically(begin)).await?;
        self.note_open(id, &run, secrecy);
        Ok(Found::New(run))
    }

    async fn resume(&mut self, id: RunId, content: &Arc<Content>) -> Served<(Run, Vec<u8>)> {
        let (shared, player) = (self.shared, self.account.player);
        let look_up = move |store: &Store| {
            let listing = store.listing(id)?;
            if listing.owner != player.0 {
                return Err(StoreError::NoSuchRun(id));
            }
            Ok((listing.secrecy(), store.tally(player)?))
        };
        let (secrecy, tally) = shared.writer.ask_after_commit(look_up).await?;
        let saved = shared.writer.load(id).await?;
        let resumed = self
            .compute(|| shared.content_cache.resume(&saved, content, tally))
            .await;
        let (run, ui) = resumed.map_err(|error| RequestError::Unreadable(id, error))?;
        self.note_open(id, &run, secrecy);
        Ok((run, ui))
    }

    fn open_run(&mut self) -> Served<RunId> {
        self.open
            .as_ref()
            .map(|open| open.handle.run)
            .ok_or(RequestError::Unsaved)
    }

    /// Has all that is left committed, ahead of anything that is asked later.
    fn close_run(&mut self) -> TitleData {
        if let Some(open) = self.open.take() {
            drop(self.shared.writer.flush(vec![open.handle.run]));
        }
        self.watching = None;
        TitleData {
            lobby: Some(Lobby::default()),
            ..TitleData::default()
        }
    }

    async fn recording(&mut self, run: RunId) -> Served<Vec<u8>> {
        let player = Some(self.account.player);
        let reader = self
            .shared
            .writer
            .ask_after_commit(move |store| recording(store, run, player))
            .await?;
        Ok(self.shared.read(|store| reader.read_to_end(store)).await?)
    }

    /// There are no files to write to, so it says how to fetch one.
    async fn export(&mut self, run: RunId, _: &Arc<Content>) -> Served<Notice> {
        let player = Some(self.account.player);
        self.shared
            .writer
            .ask_after_commit(move |store| check_may_see(store, run, player))
            .await?;
        Ok(Notice::Downloadable(run))
    }

    async fn title_data(&mut self, _: &str, mode: GameMode) -> Served<TitleData> {
        self.mode = mode;
        self.lists(false).await
    }

    async fn compute<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.shared.slowly(|_| work()).await
    }

    async fn among_players(&mut self, request: Request) -> Served<Option<Answer>> {
        match request {
            Request::Spectate(name) => {
                let watching = self.shared.seats.watch(&name);
                self.watching = Some(
                    watching.ok_or(StoreError::Refused("that game can no longer be watched"))?,
                );
                Ok(None)
            }
            Request::AddKey => {
                let account = self.account.clone();
                let login = self
                    .shared
                    .writer
                    .ask(move |store| offer_key_login(store, &account))
                    .await?;
                Ok(Some(Answer::Notice(Notice::KeyLogin(login))))
            }
            _ => Ok(Some(Answer::Lobby(self.lists(true).await?))),
        }
    }
}

impl ServerBackend<'_> {
    fn note_open(&mut self, id: RunId, run: &Run, secrecy: Secrecy) {
        if !self.played.contains(&id) {
            self.played.push(id);
        }
        self.open = Some(OpenRun {
            handle: RunHandle::new(id),
            secrecy,
            saved_at: Instant::now(),
            saved_stage: (run.game().sight().chart.depth, Fate::Playing),
            is_behind: false,
        });
        self.watching = None;
    }

    /// The lobby's own lists are filled only if it `is_open`.
    async fn lists(&mut self, is_open: bool) -> Served<TitleData> {
        let (account, shared, mode) = (self.account.clone(), self.shared.clone(), self.mode);
        let mut lobby = Lobby {
            player: account.player.0,
            guest_code: self.guest_code.clone(),
            playing: if is_open {
                shared.seats.playing()
            } else {
                Vec::new()
            },
            ..Lobby::default()
        };
        let read = move |store: &Store| {
            let (levels, most_runs) = (&shared.options.levels, shared.options.max_runs);
            let lists = store.title_data(account.player, Board::Ranked, levels, mode)?;
            lobby.message = shared.server_dir.message_of_the_day();
            lobby.new_run_denial =
                denial_of_new_run(store, &account, &Ranking::Unranked, most_runs)?;
            // Today's run can be continued, if it has been begun.
            if !lists.runs.iter().any(|run| {
                run.is_todays
                    && run.summary.mode.is_short == mode.is_short
                    && run.summary.outcome == RunStatus::Playing
            }) {
                let daily = Ranking::Daily(calendar::day(calendar::now()));
                lobby.daily_denial = denial_of_new_run(store, &account, &daily, most_runs)?;
            }
            if is_open {
                lobby.recent = store.scores(Board::Latest, levels, None, SHOWN)?;
                lobby.daily = store.scores(Board::Daily, levels, None, SHOWN)?;
            }
            Ok(TitleData {
                lobby: Some(lobby),
                ..lists
            })
        };
        Ok(self.shared.writer.ask(read).await?)
    }
}

/// Beginning a run and the title screen's menu both ask here.
fn denial_of_new_run(
    store: &Store,
    account: &Account,
    ranking: &Ranking,
    most_runs: u32,
) -> Stored<Option<Denial>> {
    Ok(match ranking {
        Ranking::Daily(_) if account.is_guest => Some(Denial::DailyNeedsKey),
        Ranking::Daily(day) if store.has_tried(account.player, day)? => Some(Denial::DailyTried),
        _ => (store.count_unfinished(account.player)? >= most_runs).then_some(Denial::TooManyRuns),
    })
}

fn check_may_see(store: &Store, run: RunId, asker: Option<Player>) -> Stored<()> {
    match store.listing(run)?.denial_for(asker.map(|player| player.0)) {
        Some(denial) => Err(denial.into()),
        None => Ok(()),
    }
}

pub fn recording(store: &Store, run: RunId, asker: Option<Player>) -> Stored<RecordingReader> {
    check_may_see(store, run, asker)?;
    store.recording_reader(run)
}

/// Returns the user name that, once, adds a key to the account.
pub fn offer_key_login(store: &Store, account: &Account) -> Stored<String> {
    if account.is_guest {
        return Err(StoreError::Refused("a guest has no keys"));
    }
    let code = server_dir::new_code();
    store.offer_code(account.player, &code, calendar::now())?;
    Ok(format!("{}+{code}", account.name))
}
