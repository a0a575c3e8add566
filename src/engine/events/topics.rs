//! The types of event, and sets of them to subscribe to.

use std::marker::PhantomData;

/// A type of event, without its details. [`event_kinds!`](crate::event_kinds) makes one.
pub trait Topic: Copy + Send + Sync + 'static {
    /// The topic's bit in a [`Topics`] set. It must be unique, and below 128.
    fn index(self) -> u8;
}

/// A set of topics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topics<T> {
    bits: u128,
    topic: PhantomData<T>,
}

impl<T> Default for Topics<T> {
    fn default() -> Self {
        Self::from_bits(0)
    }
}

impl<T> Topics<T> {
    const fn from_bits(bits: u128) -> Self {
        Self {
            bits,
            topic: PhantomData,
        }
    }
}

impl<T: Topic> Topics<T> {
    /// The set of the listed topics.
    pub fn of(topics: &[T]) -> Self {
        topics.iter().copied().collect()
    }

    /// The set of every topic except the listed ones.
    pub fn all_but(topics: &[T]) -> Self {
        Self::from_bits(!Self::of(topics).bits)
    }

    /// Whether `topic` is in the set.
    pub fn has(self, topic: T) -> bool {
        self.bits >> topic.index() & 1 == 1
    }

    /// Whether it has no topic.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether `other` has all of its topics.
    pub fn is_subset(self, other: Self) -> bool {
        self.bits & !other.bits == 0
    }

    /// Whether any topic is in both. In a loop, it is quicker than [`Self::has`].
    pub fn overlaps(self, other: Self) -> bool {
        self.bits & other.bits != 0
    }

    /// The topics that are in either.
    pub fn union(self, other: Self) -> Self {
        Self::from_bits(self.bits | other.bits)
    }
}

impl<T: Topic> FromIterator<T> for Topics<T> {
    fn from_iter<I: IntoIterator<Item = T>>(topics: I) -> Self {
        Self::from_bits(
            topics
                .into_iter()
                .fold(0, |bits, topic| bits | 1 << topic.index()),
        )
    }
}
