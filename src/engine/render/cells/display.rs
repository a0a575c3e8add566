//! Keeps one terminal in step with a stage.

use super::Canvas;
use super::encoder::Encoder;
use crate::engine::grid::Size;
use crate::engine::render::cells::DrawMode;
use crate::engine::stage::Stage;

/// A new one paints the whole screen.
#[derive(Default)]
pub struct Display(Option<(Encoder, Size, DrawMode)>);

impl Display {
    /// Draws the rows that have changed, and appends the bytes that show them.
    pub fn update(
        &mut self,
        stage: &mut Stage,
        canvas: &mut Canvas,
        size: Size,
        mode: DrawMode,
        out: &mut Vec<u8>,
    ) {
        let mut changed = stage.take_changed_rows(size.height);
        let encoder = match &mut self.0 {
            Some((encoder, old_size, old_mode)) if (*old_size, *old_mode) == (size, mode) => {
                encoder
            }
            other => {
                changed = std::iter::once(0..size.height).collect();
                &mut other.insert((Encoder::clearing(size, out), size, mode)).0
            }
        };
        let bands: Vec<_> = changed
            .into_iter()
            .map(|rows| (rows.start, canvas.draw_rows(stage, size, mode, rows)))
            .collect();
        encoder.encode(&bands, out);
    }
}
