//! Takes the app's requests to the desk, and its answers back.

use tokio::time::Instant;

use super::{OpenRun, REQUEST_COST, Sitting};
use crate::app::{Answer, Request};
use crate::game::{Fate, Hall, Lobby, Setup};
use crate::host::clerk::ClerkError;
use crate::host::ssh::desk::Opened;
use crate::store::StoreError;

impl Sitting<'_> {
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

    async fn answer(&mut self, request: Request) -> Result<Option<Answer>, ClerkError> {
        let (desk, code) = (&self.desk, self.guest_code.clone());
        let or_open = |run: Option<_>| {
            run.or(self.open.as_ref().map(|open| open.ticket.run))
                .ok_or(ClerkError::Unsaved)
        };
        let Opened {
            ticket,
            is_daily,
            answer,
        } = match request {
            Request::Play(seed) => {
                let setup = self.app.setup(String::new());
                desk.play(seed, |seed| Setup { seed, ..setup }).await?
            }
            Request::Resume(run) => desk.resume(run).await?,
            Request::Watch(run, cue) => return desk.watch(or_open(run)?, cue).await.map(Some),
            Request::Export(run) => return desk.export(or_open(run)?).await.map(Some),
            Request::AddKey => return desk.add_key().await.map(Some),
            Request::Lobby => return Ok(Some(Answer::Lobby(desk.hall(code, true).await?))),
            Request::Spectate(name) => {
                self.watching = Some(
                    desk.shared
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
                self.app.answer(Answer::Title(Hall {
                    lobby: Some(Lobby::default()),
                    ..Default::default()
                }));
                return Ok(Some(Answer::Title(self.desk.hall(code, false).await?)));
            }
            Request::Suspend | Request::Quit => return Ok(None),
        };
        self.app.answer(answer);
        let depth = self
            .app
            .run()
            .map_or(0, |run| run.game().sight().chart.depth);
        (self.open, self.watching) = (
            Some(OpenRun {
                ticket,
                is_daily,
                saved: (Instant::now(), depth, Fate::Playing),
                is_behind: false,
            }),
            None,
        );
        Ok(None)
    }
}
