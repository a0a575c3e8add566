//! What a client has sent that its session has not yet taken. It cannot grow past a fixed size.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Notify;

use super::lock::lock;
use crate::engine::grid::Size;

/// Keys past this are dropped.
const MOST_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct Inbox {
    mail: Mutex<Mail>,
    bell: Notify,
    /// The client has closed the channel, or gone.
    is_closed: AtomicBool,
    /// The server is closing the channel.
    is_finished: AtomicBool,
}

#[derive(Default)]
pub struct Mail {
    pub typed: Vec<u8>,
    /// The terminal's new size. Only the latest is kept.
    pub size: Option<Size>,
    /// Whether the client has said that it has no more input, or has gone.
    pub is_ended: bool,
}

impl Inbox {
    pub fn post_keys(&self, bytes: &[u8]) {
        self.post(|mail| {
            mail.typed
                .extend(&bytes[..bytes.len().min(MOST_BYTES - mail.typed.len())]);
        });
    }

    pub fn post_size(&self, size: Size) {
        self.post(|mail| mail.size = Some(size));
    }

    pub fn end_input(&self) {
        self.post(|mail| mail.is_ended = true);
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        self.end_input();
    }

    pub async fn closed(&self) {
        while !self.is_closed.load(Ordering::Relaxed) {
            self.rung().await;
        }
    }

    pub fn finish(&self) {
        self.is_finished.store(true, Ordering::Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished.load(Ordering::Relaxed)
    }

    /// Wakes the session, to look at something else that has changed.
    pub fn ring(&self) {
        self.bell.notify_one();
    }

    pub async fn rung(&self) {
        self.bell.notified().await;
    }

    pub fn take(&self) -> Mail {
        let mut mail = lock(&self.mail);
        Mail {
            typed: std::mem::take(&mut mail.typed),
            size: mail.size.take(),
            is_ended: mail.is_ended,
        }
    }

    fn post(&self, change: impl FnOnce(&mut Mail)) {
        change(&mut lock(&self.mail));
        self.ring();
    }
}
