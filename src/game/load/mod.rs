//! The loader: it turns files into [`Content`](Content), and registers the mechanics
//! that they name.

mod build;
mod checks;
mod counts;
mod entries;
mod groups;
mod hand_made;
mod kinds;
mod legend;
mod lineage;
mod mechanics;
mod pictures;
mod regions;
mod starts;
mod terrain;
mod vaults;

pub use counts::Counts;
