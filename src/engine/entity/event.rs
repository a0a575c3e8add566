//! Events that happen to entities.

use super::{Change, EntityId};
use crate::engine::events::Topic;

/// Something that happens to an entity, or is asked of it.
#[derive(Clone, Copy, Debug)]
pub struct Event<K> {
    /// The entity that it happens to, whose mechanics hear of it first.
    pub subject: EntityId,
    /// What happens.
    pub kind: K,
}

/// A game's enum of events. [`event_kinds!`](crate::event_kinds) declares one.
pub trait EventKind: Copy + Send + From<Change> + 'static {
    /// An enum with the same variants and no fields, which subscriptions are made of.
    type Topic: Topic;

    /// The topic that this event is delivered under.
    fn topic(&self) -> Self::Topic;

    /// The [`Change`], if this event is the change of a variable.
    fn change(&self) -> Option<Change>;
}

/// Declares a game's [`EventKind`] and its [`Topic`], as two enums with the same variants. Each
/// also gets `Changed`, which the setter of a variable publishes.
///
/// ```
/// wickdeep::event_kinds! {
///     /// All that can happen.
///     pub enum Fact: Topic {
///         Update,
///         Hit { damage: i32 },
///     }
/// }
/// ```
#[macro_export]
macro_rules! event_kinds {
    ($(#[$doc:meta])* $visibility:vis enum $kind:ident: $topic:ident {
        $($(#[$variant_doc:meta])* $variant:ident $({ $($field:tt)* })? $(( $($part:tt)* ))?),* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        $visibility enum $kind {
            /// One of the subject's variables has a new value.
            Changed($crate::engine::entity::Change),
            $($(#[$variant_doc])* $variant $({ $($field)* })? $(( $($part)* ))?,)*
        }

        /// The types of event, to subscribe to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $topic {
            /// One of the subject's variables has a new value.
            Changed,
            $($(#[$variant_doc])* $variant,)*
        }

        const _: () = assert!([$($topic::$variant),*].len() < 128, "there are too many kinds of event");

        impl $crate::engine::events::Topic for $topic {
            fn index(self) -> u8 {
                self as u8
            }
        }

        impl From<$crate::engine::entity::Change> for $kind {
            fn from(change: $crate::engine::entity::Change) -> Self {
                Self::Changed(change)
            }
        }

        impl $crate::engine::entity::EventKind for $kind {
            type Topic = $topic;

            fn topic(&self) -> $topic {
                match self {
                    Self::Changed(_) => $topic::Changed,
                    $(Self::$variant { .. } => $topic::$variant,)*
                }
            }

            fn change(&self) -> Option<$crate::engine::entity::Change> {
                match *self {
                    Self::Changed(change) => Some(change),
                    _ => None,
                }
            }
        }
    };
}
