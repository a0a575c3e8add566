//! What is on the screen, and the two traits that keep it apart from how it is drawn: a
//! [`Drawable`] knows no backend, and a [`Renderer`] knows no game.
//!
//! ```
//! use wickdeep::engine::grid::{Area, Size};
//! use wickdeep::engine::render::{as_text, png::PngRenderer};
//! use wickdeep::engine::stage::{Drawable, Renderer, Stage, Style};
//!
//! struct Star;
//!
//! impl Drawable for Star {
//!     fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
//!         renderer.draw_symbol(area.corner(), '*', Style::new());
//!     }
//! }
//!
//! let (mut stage, size) = (Stage::default(), Size::new(4, 1));
//! let star = stage.add(stage.root(), Area::new(2, 0, 1, 1), 0);
//! stage.show(star, Star);
//!
//! assert_eq!(as_text(&stage, size), "  *\n");
//!
//! let mut png = PngRenderer::new(size);
//! stage.draw(&mut png);
//! assert!(png.encode().unwrap().starts_with(b"\x89PNG"));
//! ```

mod glyph;
mod renderer;
mod tree;
mod widget;

pub use glyph::Glyph;
pub use ratatui::style::{Color, Style};
pub use ratatui::text::Text;
pub use renderer::{Drawable, Effect, Marks, Painting, Renderer};
pub use tree::{ObjectId, Stage};
pub use widget::{Ratatui, draw_widget};
