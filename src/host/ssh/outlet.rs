//! The way to a client's screen. One write is in flight at a time, and each has a deadline.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::time::timeout;

/// A client that takes nothing for this long is dropped.
const LONGEST_STALL: Duration = Duration::from_mins(1);
const LAST_WORDS: Duration = Duration::from_secs(2);
const PIECE: usize = 16 << 10;

pub struct Outlet {
    channel: Arc<ChannelWriteHalf<Msg>>,
    in_flight: Option<Pin<Box<dyn Future<Output = bool> + Send + Sync>>>,
}

impl Outlet {
    pub fn new(channel: ChannelWriteHalf<Msg>) -> Self {
        Self {
            channel: Arc::new(channel),
            in_flight: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.in_flight.is_some()
    }

    /// Starts a write, after any that is in flight. [`Self::sent`] moves it on.
    pub fn send(&mut self, bytes: Vec<u8>) {
        let (channel, earlier) = (self.channel.clone(), self.in_flight.take());
        self.in_flight = Some(Box::pin(async move {
            if let Some(earlier) = earlier {
                earlier.await;
            }
            for piece in bytes.chunks(PIECE) {
                if !matches!(
                    timeout(LONGEST_STALL, channel.data_bytes(piece.to_vec())).await,
                    Ok(Ok(()))
                ) {
                    return false;
                }
            }
            true
        }));
    }

    /// Whether the client took it all. Cancelling this loses nothing.
    pub async fn sent(&mut self) -> bool {
        let Some(write) = &mut self.in_flight else {
            return true;
        };
        let was_taken = write.await;
        self.in_flight = None;
        was_taken
    }

    /// Ends the channel as a program would: a complaint if any, a status, end of file and close.
    pub async fn finish(mut self, complaint: String, status: u32) {
        let ending = async {
            self.sent().await;
            if !complaint.is_empty() {
                self.channel.extended_data_bytes(1, complaint).await?;
            }
            self.channel.exit_status(status).await?;
            self.channel.eof().await?;
            self.channel.close().await
        };
        let _ = timeout(LAST_WORDS, ending).await;
    }
}
