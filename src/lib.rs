//! Wickdeep, a terminal roguelike about carrying light into the dark.
//!
//! ```text
//! bytes -> input -> Action -> view (Ui) -> Command -> game -> Sight -+-> record -> store
//!                                                                    v
//! bytes <- encoder <- cell backend <- Renderer <- stage <-- view (bindings)
//! ```
//!
//! [`app::App`] joins these, and a [`host`] drives it. `docs/architecture.md` is the guided tour.

pub mod app;
pub mod cli;
pub mod game;
pub mod grid;
pub mod host;
pub mod input;
mod kernel;
pub mod picture;
pub mod record;
pub mod render;
pub mod settings;
pub mod stage;
pub mod store;
mod view;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    let times = std::env::var("WICKDEEP_SEARCH").map_or(1, |times| times.parse().unwrap());
    Config {
        cases: cases * times,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

#[cfg(test)]
fn emulator(rows: u16, columns: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}
