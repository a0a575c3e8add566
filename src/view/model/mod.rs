//! The models of the interface. They hold facts, and no sentence.

mod choices;
mod config;
mod intent;
mod interface;
mod moment;
mod notice;
mod odds;
mod scene;
mod sheet;
mod ui;
mod view_model;

pub use choices::*;
pub use config::*;
pub use intent::*;
pub use interface::*;
pub use moment::*;
pub use notice::*;
pub use odds::{Exchange, Odds};
pub use scene::*;
pub use sheet::*;
pub use ui::*;
pub use view_model::*;
