//! A recording in other forms: a frame as text, an asciicast and a summary.

use std::io::{self, Write};
use std::sync::Arc;

use super::printable;
use crate::app::{Answer, App, Start};
use crate::engine::grid::Size;
use crate::engine::render::cells::Canvas;
use crate::game::{Content, Setup};
use crate::record::Replay;
use crate::runs::SeekTarget;
use crate::settings::{Profile, Settings, Terminal};

/// Between the commands of an asciicast.
const SECONDS_A_STEP: f64 = 0.125;

/// A replay on a screen that nobody is at.
pub struct ReplayViewer {
    app: App,
    canvas: Canvas,
}

impl ReplayViewer {
    pub fn new(replay: Replay, content: Arc<Content>, size: Size, overrides: Settings) -> Self {
        let mut app = App::new(Start {
            content,
            terminal: Terminal::IDEAL,
            size,
            profile: Profile::default(),
            overrides: overrides.or_plain(),
            setup: Setup::default(),
        });
        app.answer(Answer::Replay(Box::new(replay), SeekTarget::Start));
        Self {
            app,
            canvas: Canvas::default(),
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.app.replay()
    }

    pub fn text(&mut self, target: SeekTarget) -> String {
        self.app.show_still(target);
        self.app.frame(&mut self.canvas).text()
    }

    /// Writes an asciicast (version 2) of the run from `target` on.
    ///
    /// # Errors
    /// If `out` cannot be written.
    pub fn cast(&mut self, mut target: SeekTarget, out: &mut impl Write) -> io::Result<()> {
        let size = self.app.start().size;
        writeln!(
            out,
            "{}",
            serde_json::json!({ "version": 2, "width": size.width, "height": size.height, "title": "Wickdeep" })
        )?;
        for step in 0u32.. {
            let (before, mut bytes) = (self.replay().map(Replay::position), Vec::new());
            self.app
                .show_still(std::mem::replace(&mut target, SeekTarget::By(1)));
            let is_over = step > 0 && self.replay().map(Replay::position) <= before;
            if is_over {
                self.app.leave(&mut bytes);
            } else {
                self.app.draw(&mut self.canvas, &mut bytes);
            }
            let time = f64::from(step) * SECONDS_A_STEP + if is_over { 2.0 } else { 0.0 };
            if !bytes.is_empty() {
                writeln!(
                    out,
                    "{}",
                    serde_json::json!([time, "o", String::from_utf8_lossy(&bytes)])
                )?;
            }
            if is_over {
                break;
            }
        }
        out.flush()
    }

    /// How the run ended, or stands, as text to share.
    pub fn summary(&mut self) -> String {
        self.app.show_still(SeekTarget::End);
        self.app
            .summary()
            .iter()
            .map(|line| printable(line) + "\n")
            .collect()
    }
}
