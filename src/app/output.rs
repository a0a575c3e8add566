//! From the models to the terminal's bytes: as a screen, or as lines for a reader.

use super::App;
use crate::engine::render::cells::{Canvas, Display, Frame};
use crate::engine::stage::Stage;
use crate::engine::terminal::{Modes, Screen};
use crate::view::{Reader, View};

#[derive(Default)]
pub struct Output {
    view: View,
    display: Display,
    reader: Reader,
    modes: Modes,
}

impl App {
    /// Appends the bytes that bring the terminal up to date: none, if nothing has changed.
    pub fn draw(&mut self, canvas: &mut Canvas, out: &mut Vec<u8>) {
        let (settings, look, size) = (self.settings(), self.look(), self.start.size);
        self.unanswered = None;
        if self.output().modes.enter(
            if look.reader {
                Screen::Lines
            } else {
                Screen::Full
            },
            settings.mouse == Some(true) && !look.reader,
            out,
        ) {
            self.repaint();
        }
        out.extend(
            (std::mem::take(&mut self.is_alerted) && settings.bell == Some(true)).then_some(0x07),
        );
        if look.reader {
            return self
                .read()
                .iter()
                .for_each(|line| out.extend(line.bytes().chain(*b"\r\n")));
        }
        self.stage();
        let Output { view, display, .. } = self.output();
        display.update(view.stage(), canvas, size, look.into(), out);
    }

    /// What a reader has not yet been told. No line holds a control character.
    pub fn read(&mut self) -> Vec<String> {
        let mut output = self.output.take().unwrap_or_default();
        let lines = output.reader.read(&self.model());
        self.output = Some(output);
        lines
            .into_iter()
            .map(|line| line.replace(char::is_control, " "))
            .collect()
    }

    /// Appends the bytes that give the terminal back. The next [`Self::draw`] takes it again.
    pub fn leave(&mut self, out: &mut Vec<u8>) {
        self.output().modes.leave(out);
    }

    /// How the run that is shown ended, or stands, in a few lines to share.
    pub fn summary(&self) -> Vec<String> {
        crate::view::shared_summary(&self.model())
    }

    /// Has all of the screen drawn, or read, again.
    pub fn repaint(&mut self) {
        self.is_stale = true;
        let output = self.output();
        (output.display, output.reader) = Default::default();
    }

    /// The stage, brought up to date.
    pub fn stage(&mut self) -> &Stage {
        let mut output = self.output.take().unwrap_or_default();
        if std::mem::take(&mut self.is_stale) {
            output.view.update(&self.model());
        } else {
            output.view.animate(&self.model());
        }
        self.output.insert(output).view.stage()
    }

    /// The whole screen as it is now.
    pub fn frame(&mut self, canvas: &mut Canvas) -> Frame {
        let (size, look) = (self.start.size, self.look());
        canvas.draw(self.stage(), size, look)
    }

    #[cfg(test)]
    pub fn view(&mut self) -> &View {
        &self.output().view
    }

    fn output(&mut self) -> &mut Output {
        self.output.get_or_insert_default()
    }
}
