//! Keeps one terminal in step with a stage.

use super::Canvas;
use super::encoder::Encoder;
use crate::grid::Size;
use crate::settings::Look;
use crate::stage::Stage;

/// A new one paints the whole screen.
#[derive(Default)]
pub struct Display(Option<(Encoder, Size, Look)>);

impl Display {
    /// Draws the rows that have changed, and appends the bytes that show them.
    pub fn update(
        &mut self,
        stage: &mut Stage,
        canvas: &mut Canvas,
        (size, look): (Size, Look),
        out: &mut Vec<u8>,
    ) {
        let mut changed = stage.take_changed_rows(size.height);
        let encoder = match &mut self.0 {
            Some((encoder, old_size, old_look)) if (*old_size, *old_look) == (size, look) => {
                encoder
            }
            other => {
                changed = std::iter::once(0..size.height).collect();
                &mut other.insert((Encoder::clearing(size, out), size, look)).0
            }
        };
        let bands: Vec<_> = changed
            .into_iter()
            .map(|rows| (rows.start, canvas.draw_rows(stage, size, look, rows)))
            .collect();
        encoder.encode(&bands, out);
    }
}
