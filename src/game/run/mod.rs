//! One run: the loop that moves time from one command to the next, travel between levels, and the
//! run as plain data.

mod begin;
mod blueprint;
mod delivery;
mod game;
mod rehearsal;
mod request;
mod snapshot;
mod trace;
mod travel;

pub use blueprint::Blueprint;
pub use game::Game;
pub use rehearsal::{Luck, Rehearsal};
pub use snapshot::{SavedLevel, Snapshot};
