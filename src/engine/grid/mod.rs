//! Square-grid geometry: points, areas, grids, sets of cells, lines, field of view and floods.
//! All of it is in integers, so it gives the same answers on every processor.

mod area;
mod flood;
mod fov;
mod line;
mod mask;
mod point;
mod table;
#[cfg(test)]
mod tests;

pub use area::{Area, Size};
pub use flood::{Flood, first_step};
pub use fov::field_of_view;
pub use line::Ray;
pub use mask::Mask;
pub use point::{Direction, Point};
pub use table::Grid;
