//! Takes the app's requests to the backend, and its answers back.

use tokio::time::Instant;

use super::{OpenRun, REQUEST_COST, Session};
use crate::app::{Answer, Request};
use crate::game::{Fate, Setup};
use crate::local::backend::RequestError;
use crate::runs::{Lobby, TitleData};
use crate::server::backend::Opened;
use crate::store::StoreError;

impl Session<'_> {
    pub(super) async fn serve(&mut self, request: Request) {
        self.hand_over();
        match self.answer(request).await {
            Ok(answer) => answer
                .into_iter()
                .for_each(|answer| self.app.answer(answer)),
            Err(error) => self.app.answer(Answer::Notice(format!("Sorry: {error}."))),
        }
        self.charge(REQUEST_COST).await;
    }

    async fn answer(&mut self, request: Request) -> Result<Option<Answer>, RequestError> {
        let (backend, code) = (&self.backend, self.guest_code.clone());
        let or_open = |run: Option<_>| {
            run.or(self.open.as_ref().map(|open| open.handle.run))
                .ok_or(RequestError::Unsaved)
        };
        let Opened {
            handle,
            is_daily,
            answer,
        } = match request {
            Request::Play(seed) => {
                let setup = self.app.setup(String::new());
                backend.play(seed, |seed| Setup { seed, ..setup }).await?
            }
            Request::Resume(run) => backend.resume(run).await?,
            Request::Watch(run, target) => {
                return backend.watch(or_open(run)?, target).await.map(Some);
            }
            Request::Export(run) => return backend.export(or_open(run)?).await.map(Some),
            Request::AddKey => return backend.add_key().await.map(Some),
            Request::Lobby => {
                return Ok(Some(Answer::Lobby(backend.title_data(code, true).await?)));
            }
            Request::Spectate(name) => {
                self.watching = Some(
                    backend
                        .shared
                        .seats
                        .watch(&name)
                        .ok_or(StoreError::Refused("that game can no longer be watched"))?,
                );
                return Ok(None);
            }
            Request::Title => {
                self.close_run();
                self.watching = None;
                // The run is closed whether or not the lists can be read.
                self.app.answer(Answer::Title(TitleData {
                    lobby: Some(Lobby::default()),
                    ..Default::default()
                }));
                return Ok(Some(Answer::Title(
                    self.backend.title_data(code, false).await?,
                )));
            }
            Request::Suspend | Request::Quit => return Ok(None),
        };
        self.app.answer(answer);
        let depth = self
            .app
            .run()
            .map_or(0, |run| run.game().sight().chart.depth);
        if !self.played.contains(&handle.run) {
            self.played.push(handle.run);
        }
        self.open = Some(OpenRun {
            handle,
            is_daily,
            saved_at: Instant::now(),
            saved_stage: (depth, Fate::Playing),
            is_behind: false,
        });
        self.watching = None;
        Ok(None)
    }
}
