//! The list of who subscribes to what.

use std::marker::PhantomData;

use super::{Topic, Topics};

/// Subscribers of type `S`, which is usually a trait object, each with its topics.
pub struct Aggregator<T, S: ?Sized> {
    /// In the order that they subscribed. One that has left keeps its place, so no handle is reused.
    subscribers: Vec<(Topics<T>, Option<Box<S>>)>,
    /// What any of them subscribes to. Most events are of no interest to any.
    topics: Topics<T>,
}

/// The handle of a subscriber, whose own type is `L`.
pub struct Subscription<L> {
    index: usize,
    subscriber: PhantomData<fn() -> L>,
}

impl<L> Clone for Subscription<L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for Subscription<L> {}

impl<T, S: ?Sized> Default for Aggregator<T, S> {
    fn default() -> Self {
        Self {
            subscribers: Vec::new(),
            topics: Topics::default(),
        }
    }
}

impl<T: Topic, S: ?Sized> Aggregator<T, S> {
    /// Adds a subscriber, which is called after the existing ones.
    pub fn subscribe<L>(&mut self, topics: Topics<T>, subscriber: Box<S>) -> Subscription<L> {
        self.topics = self.topics.union(topics);
        self.subscribers.push((topics, Some(subscriber)));
        Subscription {
            index: self.subscribers.len() - 1,
            subscriber: PhantomData,
        }
    }

    /// Removes a subscriber and returns it, unless it has already gone.
    pub fn unsubscribe<L>(&mut self, subscription: Subscription<L>) -> Option<Box<S>> {
        self.subscribers.get_mut(subscription.index)?.1.take()
    }

    /// A subscriber, unless it has gone.
    pub fn get<L>(&self, subscription: Subscription<L>) -> Option<&S> {
        self.subscribers.get(subscription.index)?.1.as_deref()
    }

    /// Those that subscribe to `topic`, in order.
    pub fn subscribers_of(&mut self, topic: T) -> impl Iterator<Item = &mut S> {
        let wanted = Topics::of(&[topic]);
        let searched = if self.topics.overlaps(wanted) {
            self.subscribers.len()
        } else {
            0
        };
        self.subscribers[..searched]
            .iter_mut()
            .filter(move |(topics, _)| topics.overlaps(wanted))
            .filter_map(|(_, subscriber)| subscriber.as_deref_mut())
    }
}
