//! What most games need, for `use wickdeep::engine::prelude::*`.

pub use super::bind::{Field, Item, Mount, Tracker, View};
pub use super::dice::Dice;
pub use super::entity::{
    Cascade, Change, Dispatcher, EntityId, Event, KindId, Listener, Mechanic, MechanicId, Var,
    World, on, on_change,
};
pub use super::events::{Subscription, Topics};
pub use super::grid::{Area, Direction, Point, Size};
pub use super::input::{Input, Key};
pub use super::picture::Rgb;
pub use super::render::as_text;
pub use super::render::png::PngRenderer;
pub use super::root::{Millis, Model, Outbox, Root};
pub use super::stage::{Color, Drawable, Glyph, Ratatui, Renderer, Stage, Style, Text};
pub use super::terminal;
pub use crate::event_kinds;
