//! A real terminal: what it can do, the modes that a game needs, and a loop that runs a root in it.

mod detect;
mod modes;
pub mod query;
mod run;

pub use detect::Terminal;
pub use modes::{Modes, Screen};
pub use run::run;
