//! The deferred-event queue. Publishing only queues, so no handler is ever re-entered.

/// An event with its place in the chain of causes.
#[derive(Clone, Copy, Debug)]
struct Entry<E> {
    event: E,
    /// The index of the event that was being handled when this one was published.
    cause: Option<u32>,
}

/// First in, first out. Delivered events stay until [`Self::finish`], to show what caused what.
#[derive(Clone, Debug)]
pub struct Events<E> {
    entries: Vec<Entry<E>>,
    delivered: usize,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            delivered: 0,
        }
    }
}

impl<E: Copy> Events<E> {
    /// Adds an event to the back of the queue, and records the event being delivered as its cause.
    /// It calls no handler.
    pub fn publish(&mut self, event: E) {
        let cause = self.delivered.checked_sub(1).map(|index| index as u32);
        self.entries.push(Entry { event, cause });
    }

    /// The next event to deliver, which becomes the cause of whatever is published meanwhile.
    pub fn take(&mut self) -> Option<E> {
        let entry = self.entries.get(self.delivered)?;
        self.delivered += 1;
        Some(entry.event)
    }

    /// The delivered events, each after its cause, with the length of its chain of causes.
    pub fn chains(&self) -> Vec<(usize, E)> {
        let delivered = &self.entries[..self.delivered];
        // Causes never decrease along the queue, so an event's effects are a contiguous run.
        let effects = |cause| {
            let first = delivered.partition_point(|entry| entry.cause < cause);
            (first..delivered.partition_point(|entry| entry.cause <= cause)).rev()
        };
        let mut pending: Vec<_> = effects(None).map(|index| (0, index)).collect();
        let mut chains = Vec::new();
        while let Some((depth, index)) = pending.pop() {
            chains.push((depth, delivered[index].event));
            pending.extend(effects(Some(index as u32)).map(|effect| (depth + 1, effect)));
        }
        chains
    }

    /// The number of events since the last [`Self::finish`], delivered or not.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether nothing has been published since the last [`Self::finish`].
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Ends a cascade (some events and all that they caused) by clearing the queue and its history.
    pub fn finish(&mut self) {
        self.entries.clear();
        self.delivered = 0;
    }
}
