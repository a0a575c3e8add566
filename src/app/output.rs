//! From the models to the terminal's bytes: as a screen, or as lines for a reader.

use super::App;
use super::state::AppEvent;
use crate::engine::render::cells::{Canvas, Display, Frame};
use crate::engine::root::Millis;
use crate::engine::stage::Stage;
use crate::engine::terminal::{Modes, Screen, query};
use crate::settings::Colors;
use crate::view::{Reader, Screens, ViewModel, shared_summary};

const BELL: u8 = 0x07;

pub struct Output {
    screens: Screens,
    display: Display,
    reader: Reader,
    modes: Modes,
    has_asked: bool,
    /// When the frame was drawn that the terminal has not yet taken.
    unsent: Option<Millis>,
}

impl Output {
    pub fn new(model: &ViewModel) -> Self {
        Self {
            screens: Screens::new(model),
            display: Display::default(),
            reader: Reader::default(),
            modes: Modes::default(),
            has_asked: false,
            unsent: None,
        }
    }
}

impl App {
    /// Appends the bytes that bring the terminal up to date: none, if nothing has changed.
    pub fn draw(&mut self, canvas: &mut Canvas, out: &mut Vec<u8>) {
        let (settings, look) = (self.model().settings(), self.look());
        self.unanswered = None;
        let screen = if look.reader {
            Screen::Lines
        } else {
            Screen::Full
        };
        if self
            .output
            .modes
            .enter(screen, settings.mouse == Some(true) && !look.reader, out)
        {
            self.repaint();
        }
        if std::mem::take(&mut self.root.state.for_host.has_new_danger)
            && settings.bell == Some(true)
        {
            out.push(BELL);
        }
        if look.reader {
            for line in self.read() {
                out.extend(line.bytes().chain(*b"\r\n"));
            }
        } else {
            self.draw_screen(canvas, out);
        }
    }

    /// The first frame goes between two queries, and so covers whatever a terminal prints of the first.
    fn draw_screen(&mut self, canvas: &mut Canvas, out: &mut Vec<u8>) {
        let (look, size, terminal) = (self.look(), self.start().size, self.start().terminal);
        let asks = terminal.takes_queries && !std::mem::replace(&mut self.output.has_asked, true);
        if asks {
            if terminal.colors != Colors::True {
                out.extend(query::TRUE_COLOR);
            }
            out.extend(query::END_MARK);
        }
        self.repaint_if_asked();
        let start = out.len();
        let stage = self.output.screens.update(&mut self.root.state.view);
        self.output
            .display
            .update(stage, canvas, size, look.into(), out);
        let frame_bytes = out.len() - start;
        Modes::synchronise(out, start);
        if frame_bytes > 0 {
            self.output.unsent = Some(self.root.state.now);
        }
        if asks {
            out.extend(query::END_MARK);
            self.root.send(AppEvent::Asked { frame_bytes });
        }
    }

    /// Tells it that the terminal has taken all that was drawn.
    pub fn sent(&mut self, now: Millis) {
        if let Some(drawn) = self.output.unsent.take() {
            self.root.send(AppEvent::Sent {
                wait: now.saturating_sub(drawn),
            });
        }
    }

    /// What a reader has not yet been told. No line holds a control character.
    pub fn read(&mut self) -> Vec<String> {
        self.repaint_if_asked();
        let lines = self.output.reader.read(&mut self.root.state.view);
        lines
            .iter()
            .map(|line| line.replace(char::is_control, " "))
            .collect()
    }

    /// Appends the bytes that give the terminal back. The next [`Self::draw`] takes it again.
    pub fn leave(&mut self, out: &mut Vec<u8>) {
        self.output.modes.leave(out);
    }

    /// How the run that is shown ended, or stands, in a few lines to share.
    pub fn summary(&self) -> Vec<String> {
        shared_summary(self.model())
    }

    /// Has all of the screen drawn, or read, again.
    pub fn repaint(&mut self) {
        self.output.display = Display::default();
        self.output.reader = Reader::default();
    }

    fn repaint_if_asked(&mut self) {
        if std::mem::take(&mut self.root.state.for_host.needs_repaint) {
            self.repaint();
        }
    }

    /// The stage, brought up to date.
    pub fn stage(&mut self) -> &Stage {
        self.output.screens.update(&mut self.root.state.view)
    }

    /// The whole screen as it is now.
    pub fn frame(&mut self, canvas: &mut Canvas) -> Frame {
        let (size, look) = (self.start().size, self.look());
        canvas.draw(self.stage(), size, look)
    }

    #[cfg(test)]
    pub fn bindings(&self) -> usize {
        self.output.screens.bindings()
    }
}
