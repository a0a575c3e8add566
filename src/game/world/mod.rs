//! The true state of a run. A [`Dungeon`] reads and changes it, and a mechanic sees it through a
//! [`Context`].

mod bodies;
mod context;
mod dungeon;
mod ground;
mod knowledge;
mod lantern;
mod level;
mod light;
mod minds;
mod pack;
mod shelter;
mod stance;
mod state;
mod time;
mod traits;
mod work;

pub use context::*;
pub use dungeon::*;
pub use knowledge::*;
pub use level::*;
pub use minds::*;
pub use state::*;
pub use work::*;
