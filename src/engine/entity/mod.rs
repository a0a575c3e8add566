//! Atomic entities. An entity is a list of [`Vars`] and a list of [`Mechanics`], and nothing else.
//!
//! A variable is observable: its setter is the only writer, and publishes each change. A mechanic
//! is stateless, and answers the events that happen to its owner. The [`Dispatcher`] is the one
//! place that calls it. A small game keeps its entities in a [`World`]; one that keeps more, such as
//! terrain, implements [`Simulation`] itself.
//!
//! ```
//! use wickdeep::engine::entity::{Dispatcher, Event, EntityId, Mechanic, Var, World};
//! use wickdeep::engine::events::Topics;
//!
//! wickdeep::event_kinds! {
//!     enum Fact: Topic { Update }
//! }
//! type Arena = World<(), Fact>;
//!
//! const FUEL: Var = Var(0);
//!
//! /// It takes the variable as a parameter, so it can burn fuel, or run down a fuse.
//! struct Drains(Var);
//!
//! impl Mechanic<Arena> for Drains {
//!     fn topics(&self) -> Topics<Topic> {
//!         Topics::of(&[Topic::Update])
//!     }
//!
//!     fn handle(&self, owner: EntityId, _: Event<Fact>, world: &mut Arena) {
//!         world.add(owner, self.0, -1);
//!     }
//! }
//!
//! let mut world = Arena::default();
//! let rocket = world.add_kind(&[(FUEL, 3)], vec![Box::new(Drains(FUEL))]);
//! let rocket = world.spawn(rocket, ());
//! world.publish(rocket, Fact::Update);
//! Dispatcher::default().drain(&mut world);
//! assert_eq!(world.get(rocket, FUEL), 2);
//! ```

mod closures;
mod disabled;
mod dispatcher;
mod event;
mod mechanic;
mod schedule;
mod store;
mod vars;
mod world;

pub use closures::{on, on_change};
pub use disabled::{Disabled, MechanicId};
pub use dispatcher::{Cascade, Dispatcher, Listener, Simulation};
pub use event::{Event, EventKind};
pub use mechanic::{Attached, Mechanic, Mechanics, Rules, TopicOf};
pub use schedule::{Schedule, Tick};
pub use store::{Entities, Entity, EntityId, KindId, Serial};
pub use vars::{Change, Var, Vars};
pub use world::World;
