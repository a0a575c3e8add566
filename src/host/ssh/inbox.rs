//! What a client has sent that its sitting has not yet taken. It cannot grow past a fixed size.

use std::sync::Mutex;

use tokio::sync::Notify;

use super::lock;
use crate::grid::Size;

/// Keys past this are dropped.
const MOST_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct Inbox {
    mail: Mutex<Mail>,
    bell: Notify,
}

#[derive(Default)]
pub struct Mail {
    pub typed: Vec<u8>,
    /// Only the latest.
    pub size: Option<Size>,
    pub is_closed: bool,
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

    pub fn close(&self) {
        self.post(|mail| mail.is_closed = true);
    }

    /// Wakes the sitting, to look at something else that has changed.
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
            is_closed: mail.is_closed,
        }
    }

    fn post(&self, change: impl FnOnce(&mut Mail)) {
        change(&mut lock(&self.mail));
        self.ring();
    }
}
