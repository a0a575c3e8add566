//! Wickdeep is two things: an [`engine`] for terminal games, and a roguelike about carrying light into
//! the dark, which is its first user. Without the default feature, `game`, this crate is the engine
//! alone.
//!
//! ```text
//! bytes -> input -> controller -> Action -> Command -> game -> Sight -+-> record -> store
//!                                                                     v
//! bytes <- encoder <- cell backend <- Renderer <- stage <---- view (bindings)
//! ```
//!
//! `docs/architecture.md` is the guided tour.

pub mod engine;

#[cfg(feature = "game")]
pub mod game;

#[cfg(feature = "game")]
mod actions;
#[cfg(feature = "game")]
mod host;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod local;
#[cfg(feature = "game")]
mod server;
#[cfg(feature = "game")]
mod view;

// These are public for the binary, the benchmarks and the tests, and may change in any release.
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod bot;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod record;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod runs;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod script;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod settings;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod store;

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
