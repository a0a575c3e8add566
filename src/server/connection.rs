//! One client, from its socket being accepted to its being closed.

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::warn;

use super::channel;
use super::handler::Handler;
use super::shared::Shared;
use super::socket::LimitedSocket;

/// The most time for a client's first line, which no person is slow over.
const GREETING_TIME: Duration = Duration::from_secs(30);
/// How long a client that has been told to go has to read that.
const LINGER: Duration = Duration::from_secs(2);

/// Starts a task for the client. A panic in that task ends it alone.
pub fn accept(shared: &Arc<Shared>, socket: TcpStream, peer: SocketAddr) {
    let (pass, refusal) = match shared.gate.enter(peer.ip()) {
        Ok(pass) => (Some(pass), None),
        Err(why) => (shared.gate.enter_to_be_refused(peer.ip()), Some(why)),
    };
    let socket = match refusal {
        None => Ok(socket),
        Some(why) => {
            if let Some(unlogged) = shared.gate.may_log_refusal() {
                warn!(%peer, why, unlogged, "turned away");
            }
            announce(socket, why)
        }
    };
    if let (Some(pass), Ok(socket)) = (pass, socket) {
        let shared = shared.clone();
        tokio::spawn(async move {
            serve(&shared, socket, peer, refusal).await;
            drop(pass);
        });
    }
}

/// The protocol allows lines of text before the server's version. Few clients show them, so one
/// that there is room for is also let in, to be told on its channel.
fn announce(socket: TcpStream, refusal: &str) -> std::io::Result<TcpStream> {
    let mut socket = socket.into_std()?;
    socket.write_all(format!("{refusal}\r\n").as_bytes())?;
    TcpStream::from_std(socket)
}

async fn serve(
    shared: &Arc<Shared>,
    socket: TcpStream,
    peer: SocketAddr,
    mut refusal: Option<&'static str>,
) {
    let _ = socket.set_nodelay(true);
    let (socket, _cut_on_drop) = LimitedSocket::new(socket);
    let (sender, mut openings) = mpsc::unbounded_channel();
    // Holding this keeps the server from stopping before the sessions have said goodbye.
    let mut is_closing = shared.is_closing.subscribe();
    let login_time = shared.options.login_time;
    let mut deadline = Instant::now() + login_time;
    let handler = Handler::new(shared.clone(), sender);
    let protocol = Box::pin(russh::server::run_stream(
        shared.ssh.clone(),
        socket,
        handler,
    ));
    let Ok(Ok(_running)) = timeout(login_time.min(GREETING_TIME), protocol).await else {
        return;
    };
    let mut sessions = JoinSet::new();
    let mut has_had_session = false;
    let mut has_heard_closing = false;
    loop {
        tokio::select! {
            opening = openings.recv() => {
                let Some(opening) = opening else { break };
                // The first session came with the connection. Each later one counts as a login.
                if std::mem::replace(&mut has_had_session, true) {
                    refusal = refusal.or(shared.gate.log_in_again(peer.ip()).err());
                }
                sessions.spawn(channel::serve(shared.clone(), opening, peer, refusal));
            }
            Some(ended) = sessions.join_next() => {
                // The client may still be reading what it was sent, or keep the connection for
                // another session. Closing under it would cut a download short.
                let may_stay = ended.is_ok() && refusal.is_none() && !has_heard_closing;
                deadline = Instant::now() + if may_stay { shared.options.idle_time } else { LINGER };
            }
            () = async { drop(is_closing.wait_for(|&is_closing| is_closing).await) }, if !has_heard_closing => {
                has_heard_closing = true;
                deadline = Instant::now() + if has_had_session { LINGER } else { Duration::ZERO };
            }
            () = sleep_until(deadline), if sessions.is_empty() => break,
        }
    }
    // Each has seen its channel close, and is saving its run.
    while sessions.join_next().await.is_some() {}
}
