//! A reactive view. A model's [`Field`]s are observable. A screen binds them to stage objects once,
//! a line each, and after that only the bindings write to the stage.
//!
//! A binding subscribes to the fields that it reads, by reading them. Setting a field to a new value
//! wakes those bindings, and [`View::update`] runs the ones that are awake. So however often a field
//! changes between two frames, its bindings run once. A binding writes to the stage only if its
//! result is new.
//!
//! ```
//! use wickdeep::engine::bind::{Field, Tracker, View};
//! use wickdeep::engine::grid::Area;
//! use wickdeep::engine::stage::Text;
//!
//! struct Hud { score: Field<i32>, lives: Field<i32> }
//!
//! let tracker = Tracker::default();
//! let mut hud = Hud { score: tracker.field(0), lives: tracker.field(3) };
//! let mut view = View::new(&tracker, |screen| {
//!     let label = |number: i32| Text::from(number.to_string());
//!     screen.bind(|hud: &Hud| *hud.score).map(label).on_top(Area::new(0, 0, 9, 1));
//!     screen.bind(|hud: &Hud| *hud.lives).map(label).on_top(Area::new(0, 1, 9, 1));
//! });
//! view.update(&hud);
//! assert_eq!(tracker.runs(), 2);
//!
//! hud.score.set(10);
//! hud.score.set(20);
//! hud.lives.set(3);
//! view.update(&hud);
//! assert_eq!(tracker.runs(), 3);
//! ```

mod field;
mod list;
mod memo;
mod screen;
mod signal;

pub use field::{Field, Tracker};
pub use list::Item;
pub use memo::Memo;
pub use screen::{Mount, View};
pub use signal::Signal;

/// What a binding can remember and compare.
pub trait Value: Clone + PartialEq + Send + 'static {}

impl<T: Clone + PartialEq + Send + 'static> Value for T {}
