//! A client's socket, with a limit on how fast it is read and a way to cut it from outside.
//! Limiting bytes here covers every kind of message that a client could flood with.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::Sleep;

use super::rate_limit::RateLimit;

/// A key takes about 50 bytes, so this is ten times what holding one down sends.
const BYTES_A_SECOND: f64 = 16_384.0;
const BURST: f64 = 131_072.0;

pub struct LimitedSocket {
    socket: TcpStream,
    rate_limit: RateLimit,
    pause: Option<Pin<Box<Sleep>>>,
    /// `None` once it has been cut.
    tether: Option<oneshot::Receiver<()>>,
}

impl LimitedSocket {
    /// Dropping the second result cuts the socket.
    pub fn new(socket: TcpStream) -> (Self, oneshot::Sender<()>) {
        let (holder, tether) = oneshot::channel();
        (
            Self {
                socket,
                rate_limit: RateLimit::new(BYTES_A_SECOND, BURST),
                pause: None,
                tether: Some(tether),
            },
            holder,
        )
    }

    fn socket(&mut self, cx: &mut Context) -> io::Result<Pin<&mut TcpStream>> {
        self.tether
            .take_if(|tether| Pin::new(tether).poll(cx).is_ready());
        self.tether
            .as_ref()
            .map(|_| Pin::new(&mut self.socket))
            .ok_or(io::ErrorKind::ConnectionAborted.into())
    }
}

impl AsyncRead for LimitedSocket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
        }
        let before = buffer.filled().len();
        ready!(self.socket(cx)?.poll_read(cx, buffer))?;
        self.pause = self
            .rate_limit
            .spend((buffer.filled().len() - before) as f64)
            .map(|wait| Box::pin(tokio::time::sleep(wait)));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for LimitedSocket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.socket(cx)?.poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.socket(cx)?.poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.socket(cx)?.poll_shutdown(cx)
    }
}
