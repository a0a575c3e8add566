//! Writes to one ssh channel. One write is in flight at a time, and each has a deadline.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::time::timeout;

const PIECE: usize = 16 << 10;

pub struct ChannelWriter {
    channel: Arc<ChannelWriteHalf<Msg>>,
    /// A client that takes nothing for this long is dropped.
    longest_stall: Duration,
    in_flight: Option<Pin<Box<dyn Future<Output = bool> + Send + Sync>>>,
}

impl ChannelWriter {
    pub fn new(channel: ChannelWriteHalf<Msg>, longest_stall: Duration) -> Self {
        Self {
            channel: Arc::new(channel),
            longest_stall,
            in_flight: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.in_flight.is_some()
    }

    /// Starts a write, after any that is in flight. [`Self::sent`] moves it on.
    pub fn send(&mut self, bytes: Vec<u8>) {
        let (channel, earlier) = (self.channel.clone(), self.in_flight.take());
        let longest_stall = self.longest_stall;
        self.in_flight = Some(Box::pin(async move {
            if let Some(earlier) = earlier
                && !earlier.await
            {
                return false;
            }
            for piece in bytes.chunks(PIECE) {
                let written = timeout(longest_stall, channel.data_bytes(piece.to_vec())).await;
                if !matches!(written, Ok(Ok(()))) {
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
    /// The status is 0 only if there is no complaint and all the output has gone.
    pub async fn finish(mut self, complaint: Option<String>) {
        let status = u32::from(!self.sent().await || complaint.is_some());
        let ending = async {
            if let Some(complaint) = complaint {
                self.channel.extended_data_bytes(1, complaint).await?;
            }
            self.channel.exit_status(status).await?;
            self.channel.eof().await?;
            self.channel.close().await
        };
        let _ = timeout(self.longest_stall, ending).await;
    }
}
