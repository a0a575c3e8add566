//! An engine for terminal games, made of five patterns. It knows nothing of any one game.
//!
//! | Pattern | Module |
//! |---|---|
//! | Atomic entities: a list of variables and a list of mechanics | [`entity`] |
//! | Deferred events: publishing only queues, and an aggregator delivers | [`events`] |
//! | A stage of objects that draw themselves, on any renderer | [`stage`], [`render`] |
//! | One root, which owns the models and the controllers | [`root`] |
//! | A reactive view: observable fields, bound to stage objects | [`bind`] |
//!
//! [`grid`], [`picture`], [`input`] and [`dice`] support them, and [`terminal`] runs a root in a
//! terminal. [`prelude`] imports the common names at once. `docs/engine.md` builds a game from
//! these, and `examples/shooter.rs` is a larger one.

#![warn(missing_docs)]

pub mod bind;
pub mod dice;
pub mod entity;
pub mod events;
pub mod grid;
pub mod input;
pub mod picture;
pub mod prelude;
pub mod render;
pub mod root;
pub mod stage;
pub mod terminal;

/// Runs the code in the guide.
#[cfg(doctest)]
#[doc = include_str!("../../docs/engine.md")]
struct Guide;
