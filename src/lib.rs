pub mod game;
pub mod grid;
mod kernel;
pub mod picture;
pub mod settings;
pub mod input;
pub mod render;
pub mod stage;
