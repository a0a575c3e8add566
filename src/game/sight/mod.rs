//! What the hero perceives and remembers, and what can be worked out from that. It is all that the
//! view, autoexplore and the bot can read, so none of them can leak what the hero does not know.

mod aim;
mod auto_action;
mod changes;
mod chart;
mod check;
mod danger;
mod harm;
mod healing;
mod lighting;
mod machines;
mod news;
mod offer;
mod renumber;
mod route;
mod state;
mod summary;
mod wounds;

pub use auto_action::*;
pub use changes::*;
pub use chart::*;
pub use check::*;
pub use danger::*;
pub use lighting::*;
pub use news::*;
pub use offer::*;
pub use route::*;
pub use state::*;
pub use summary::*;
