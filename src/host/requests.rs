//! The one handler of an app's requests. What differs between the local store, the server and a
//! script's memory is behind [`Backend`].

use std::path::PathBuf;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use crate::app::{Answer, App, Notice, Request, Seed};
use crate::game::{Content, Fallen, GameMode, Setup};
use crate::record::{RecordError, Recording, Replay, Run};
use crate::runs::{RunId, TitleData};
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("run {} cannot be opened: {}. It has been left as it is", .0.0, .1)]
    Unreadable(RunId, RecordError),
    #[error("this run has not been saved yet")]
    Unsaved,
    #[error("a script plays its own run, and keeps nothing")]
    OnlyOneRun,
    #[error("{} cannot be written: {}", .0.display(), .1)]
    Export(PathBuf, std::io::Error),
}

pub type Served<T> = Result<T, RequestError>;

/// What there is to play for a seed.
pub enum Found {
    Unfinished(RunId),
    New(Box<Run>),
}

/// Where runs are kept. It notes which one is open, so as to save that one's progress.
pub trait Backend {
    /// Finds the unfinished run with this seed, or else begins one and opens it. `setup` lacks the seed.
    async fn find_or_begin(
        &mut self,
        seed: Seed,
        setup: Setup,
        content: &Arc<Content>,
    ) -> Served<Found>;

    /// Opens a run, and returns it with its interface as that was saved.
    async fn resume(&mut self, run: RunId, content: &Arc<Content>) -> Served<(Run, Vec<u8>)>;

    /// The run that is open, if it has been saved.
    fn open_run(&mut self) -> Served<RunId>;

    /// Returns what the title screen shows until its lists have been read.
    fn close_run(&mut self) -> TitleData {
        TitleData::default()
    }

    async fn recording(&mut self, run: RunId) -> Served<Vec<u8>>;

    /// Returns where the run can be had.
    async fn export(&mut self, run: RunId, content: &Arc<Content>) -> Served<Notice>;

    /// With the scores of the content that `levels` names, in one mode.
    async fn title_data(&mut self, levels: &str, mode: GameMode) -> Served<TitleData>;

    /// Does work that takes milliseconds.
    async fn compute<T>(&mut self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Only a server has a lobby, players to watch and keys to add, and no menu offers them elsewhere.
    async fn among_players(&mut self, _request: Request) -> Served<Option<Answer>> {
        Ok(None)
    }
}

/// Answers any request but those about the terminal. The app's progress must have been handed over.
///
/// # Errors
/// Why it cannot be done. Nothing has then changed, but that a run may have been closed.
pub async fn serve(request: Request, app: &mut App, backend: &mut impl Backend) -> Served<()> {
    let content = app.start().content.clone();
    let answer = match request {
        Request::Play(seed) => {
            let mut setup = app.setup(String::new());
            if seed == Seed::Daily {
                setup.mode.rung = 0;
            }
            match backend.find_or_begin(seed, setup, &content).await? {
                Found::New(run) => Answer::Run(run, None),
                Found::Unfinished(run) => resume(run, &content, backend).await?,
            }
        }
        Request::Resume(run) => resume(run, &content, backend).await?,
        Request::Watch(run, target) => {
            let run = run.map_or_else(|| backend.open_run(), Ok)?;
            Answer::Replay(Box::new(replay(run, &content, backend).await?), target)
        }
        Request::Export(run) => {
            let run = run.map_or_else(|| backend.open_run(), Ok)?;
            Answer::Notice(backend.export(run, &content).await?)
        }
        Request::Title => {
            // The run is closed whether or not the lists can be read.
            app.answer(Answer::Title(backend.close_run()));
            let Setup { levels, mode, .. } = app.setup(String::new());
            Answer::Title(backend.title_data(&levels, mode).await?)
        }
        Request::Lobby | Request::Spectate(_) | Request::AddKey => {
            match backend.among_players(request).await? {
                Some(answer) => answer,
                None => return Ok(()),
            }
        }
        Request::Suspend | Request::Quit => return Ok(()),
    };
    app.answer(answer);
    Ok(())
}

/// The fallen of a new run. A seed that others may play has none, so that it is the same for everyone.
pub fn fallen_for(
    seed: &Seed,
    setup: &Setup,
    content: &Content,
    deaths: Vec<Fallen>,
) -> Vec<Fallen> {
    if *seed == Seed::Fresh && setup.level.is_empty() {
        content.choose_fallen(&setup.seed, deaths)
    } else {
        Vec::new()
    }
}

/// The same, for a backend that never waits.
pub fn serve_now(request: Request, app: &mut App, backend: &mut impl Backend) -> Served<()> {
    match std::pin::pin!(serve(request, app, backend)).poll(&mut Context::from_waker(Waker::noop()))
    {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only a server's backend waits"),
    }
}

async fn resume(run: RunId, content: &Arc<Content>, backend: &mut impl Backend) -> Served<Answer> {
    let (run, ui) = backend.resume(run, content).await?;
    Ok(Answer::Run(Box::new(run), Some(ui)))
}

pub async fn replay(
    run: RunId,
    content: &Arc<Content>,
    backend: &mut impl Backend,
) -> Served<Replay> {
    let bytes = backend.recording(run).await?;
    let replay = backend.compute(|| Replay::new(Recording::read(bytes)?, content.clone()));
    replay
        .await
        .map_err(|error| RequestError::Unreadable(run, error))
}
