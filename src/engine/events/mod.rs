//! Deferred events. Publishing only queues, so no handler is ever re-entered and no system holds a
//! reference to another. Draining the queue gives each event to its subscribers.
//!
//! ```
//! use wickdeep::engine::entity::{Event, Listener, Var, World, Dispatcher};
//! use wickdeep::engine::events::Topics;
//!
//! wickdeep::event_kinds! {
//!     enum Fact: Topic { Died, Won }
//! }
//! type Arena = World<(), Fact>;
//!
//! /// It hears of deaths, and publishes in its turn.
//! #[derive(Default)]
//! struct Goal { deaths: u32 }
//!
//! impl Listener<Arena> for Goal {
//!     fn topics(&self) -> Topics<Topic> {
//!         Topics::of(&[Topic::Died])
//!     }
//!
//!     fn hear(&mut self, event: Event<Fact>, world: &mut Arena) {
//!         self.deaths += 1;
//!         world.publish(event.subject, Fact::Won);
//!     }
//! }
//!
//! let (mut world, mut dispatcher) = (Arena::default(), Dispatcher::default());
//! let kind = world.add_kind(&[], vec![]);
//! let target = world.spawn(kind, ());
//! let goal = dispatcher.subscribe(Goal::default());
//!
//! world.publish(target, Fact::Died);
//! assert_eq!(dispatcher[goal].deaths, 0);
//! dispatcher.drain(&mut world);
//! assert_eq!(dispatcher[goal].deaths, 1);
//! ```

mod aggregator;
mod queue;
mod topics;

pub use aggregator::{Aggregator, Subscription};
pub use queue::Events;
pub use topics::{Topic, Topics};
