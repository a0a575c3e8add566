//! Plays a script. Its run is saved in memory, in the same formats as any other.

mod memory;
mod open;

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use serde_json::Value;
use strum::VariantArray;

use crate::actions::Action;
use crate::app::{Answer, App, Notice, Request, Ui};
use crate::engine::render::cells::Canvas;
use crate::engine::render::png::PngRenderer;
use crate::engine::root::Millis;
use crate::game::{Fault, Faults, Game, RunStatus, var};
use crate::host::requests::{self, RequestError, Served};
use crate::record::script::{Field, Output, Step};
use memory::{MemoryBackend, RUN};

/// Between one key and the next: longer than any animation, or any wait for an escape sequence.
const PAUSE: Millis = 1000;

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    /// In the script or its content. Nothing was played.
    #[error(transparent)]
    Faults(#[from] Faults),
    /// A step failed, with this on the screen.
    #[error("{0}\n\n{1}")]
    Failed(Box<Fault>, String),
    #[error(transparent)]
    Output(#[from] io::Error),
}

pub struct Player {
    origin: String,
    text: String,
    steps: Vec<(Step, Range<usize>)>,
    app: App,
    canvas: Canvas,
    now: Millis,
    backend: MemoryBackend,
    /// The state of the run, kept for when the title screen has closed it.
    closed: Vec<Value>,
    /// As it was at the last `print changes`.
    printed_ui: Ui,

    /// With `look --reader`, the lines that the last step brought. They stand for the screen.
    spoken: Vec<String>,
}

impl Player {
    /// Plays every step, printing to `out`.
    ///
    /// # Errors
    /// The first step that fails.
    pub fn play(&mut self, out: &mut dyn Write) -> Result<(), ScriptError> {
        for (step, place) in std::mem::take(&mut self.steps) {
            if let Err(message) = self.step(step, out)? {
                let fault = Fault::at(&self.origin, &self.text, place, message);
                return Err(ScriptError::Failed(Box::new(fault), self.screen()));
            }
        }
        Ok(())
    }

    /// The recording of all that has been played.
    pub fn recording(&mut self) -> Vec<u8> {
        self.save();
        self.backend.recording_so_far()
    }

    /// The inner error is the step's own failure.
    fn step(&mut self, step: Step, out: &mut dyn Write) -> io::Result<Result<(), String>> {
        let mut request = None;
        if !matches!(
            step,
            Step::Expect(..) | Step::ExpectScreen(_) | Step::Print(_) | Step::Png(_)
        ) {
            self.spoken.clear();
        }
        match step {
            Step::Click(cell) if !self.app.start().size.area().contains(cell) => {
                return Ok(Err(format!(
                    "the screen is {}, and has no such cell",
                    self.app.start().size
                )));
            }
            Step::Keys(keys) => {
                for key in keys {
                    self.app.feed(&key.bytes(), self.now);
                    if let Err(error) = self.settle(None) {
                        return Ok(Err(error.to_string()));
                    }
                }
            }
            Step::Click(cell) => request = self.app.act(Action::Click(cell)),
            Step::Action(action) => request = self.app.act(action),
            Step::Command(command) => self.app.command(command),
            Step::Resize(size) => self.app.resize(size),
            // Only play is saved: the title screen and a replay are no part of a run.
            Step::Reload
                if self.app.run().is_none_or(|run| run.setup().is_practice)
                    || self.app.replay().is_some() => {}
            Step::Reload => request = Some(Request::Resume(RUN)),
            Step::Expect(field, expected) => {
                let value = self.state().swap_remove(field as usize);
                let found = value
                    .as_str()
                    .map_or_else(|| value.to_string(), String::from);
                // A recording holds only the last eight digits of a checksum.
                let is_its_end =
                    field == Field::Checksum && expected.len() == 8 && found.ends_with(&expected);
                return Ok(if found == expected || is_its_end {
                    Ok(())
                } else {
                    Err(format!("expected {field} {expected}, found {found}"))
                });
            }
            Step::ExpectScreen(text) => {
                let is_there = self.screen().contains(&text);
                return Ok(if is_there {
                    Ok(())
                } else {
                    Err(format!(
                        "expected {text:?} on the screen, found the screen below"
                    ))
                });
            }
            Step::Print(output) => return self.print(output, out).map(Ok),
            Step::Png(file) => {
                return Ok(self
                    .write_png(Path::new(&file))
                    .map_err(|error| format!("{file} cannot be written: {error}")));
            }
        }
        Ok(self.settle(request).map_err(|error| error.to_string()))
    }

    /// Lets time pass and answers requests, until the screen is at rest.
    fn settle(&mut self, mut request: Option<Request>) -> Served<()> {
        for _ in 0..2 {
            self.now += PAUSE;
            loop {
                match request.take().or_else(|| self.app.advance(self.now)) {
                    Some(request) => self.serve(request)?,
                    None if self.app.is_busy() => {}
                    None => break,
                }
            }
        }
        self.listen();
        Ok(())
    }

    fn listen(&mut self) {
        if self.app.look().reader {
            self.spoken.extend(self.app.read());
        }
    }

    fn screen(&mut self) -> String {
        if self.app.look().reader {
            self.spoken.iter().flat_map(|line| [line, "\n"]).collect()
        } else {
            self.app.frame(&mut self.canvas).text()
        }
    }

    fn serve(&mut self, request: Request) -> Served<()> {
        self.save();
        match request {
            // Nothing but the save may carry over.
            Request::Resume(_) => self.app = App::new(self.app.start().clone()),
            Request::Title => self.closed = self.state(),
            _ => {}
        }
        match requests::serve_now(request, &mut self.app, &mut self.backend) {
            Err(RequestError::OnlyOneRun) => {
                self.app.answer(Answer::Notice(Notice::ScriptKeepsNothing));
            }
            result => result?,
        }
        Ok(())
    }

    fn save(&mut self) {
        if let Some(progress) = self.app.progress() {
            self.backend.keep(progress);
        }
    }

    /// A value for each [`Field`].
    fn state(&self) -> Vec<Value> {
        self.app
            .run()
            .map_or_else(|| self.closed.clone(), |run| state(run.game()))
    }

    fn print(&mut self, output: Output, out: &mut dyn Write) -> io::Result<()> {
        match output {
            Output::Screen | Output::Png => out.write_all(self.screen().as_bytes()),
            Output::Ansi => {
                let mut bytes = Vec::new();
                self.app.frame(&mut self.canvas).write_ansi(&mut bytes);
                out.write_all(&bytes)
            }
            Output::Changes => {
                let earlier = std::mem::replace(&mut self.printed_ui, self.app.ui());
                writeln!(out, "{}", self.printed_ui.changes_since(&earlier))
            }
            Output::Events => self
                .app
                .run()
                .into_iter()
                .flat_map(|run| run.game().events())
                .try_for_each(|line| writeln!(out, "{line}")),
            Output::State => writeln!(
                out,
                "{}",
                Field::VARIANTS
                    .iter()
                    .map(ToString::to_string)
                    .zip(self.state())
                    .collect::<Value>()
            ),
        }
    }

    fn write_png(&mut self, path: &Path) -> io::Result<()> {
        let mut renderer = PngRenderer::new(self.app.start().size);
        self.app.stage().draw(&mut renderer);
        crate::host::files::write(path, &renderer.encode().map_err(io::Error::other)?)
    }
}

fn state(game: &Game) -> Vec<Value> {
    let sight = game.sight();
    let value = |field: &Field| match field {
        Field::Turn => sight.turn.into(),
        Field::Depth => sight.chart.depth.into(),
        Field::Hp => sight.hero.get(var::HEALTH).into(),
        Field::Oil => sight.hero.get(var::OIL).into(),
        Field::X => sight.hero.at.x.into(),
        Field::Y => sight.hero.at.y.into(),
        Field::Outcome => <&str>::from(RunStatus::from(sight.fate)).into(),
        Field::Checksum => format!("{:016x}", game.checksum()).into(),
        Field::Score => sight.hero.get(var::SCORE).into(),
        Field::Shutter => sight.shutter().to_string().into(),
    };
    Field::VARIANTS.iter().map(value).collect()
}
