//! One client, from its socket being accepted to its being closed.

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};
use tracing::{debug, info, warn};

use super::handler::{Handler, Opening};
use super::outlet::Outlet;
use super::wire::Wire;
use super::{Shared, command, sitting};
use crate::host::calendar;
use crate::settings::Settings;
use crate::store::{Account, Admission, Claim};

pub const TAKEN: &str =
    "That name is taken, and none of your keys is its owner's. Choose another: ssh OTHER-NAME@HOST";
/// After a session, how long a client has to leave or start another; and how many it may start.
const LINGER: Duration = Duration::from_secs(2);
const MOST_SESSIONS: usize = 8;

/// Starts a task for the client, or turns it away. A panic in that task ends it alone.
pub fn accept(shared: &Arc<Shared>, socket: TcpStream, peer: SocketAddr) {
    match shared.gate.enter(peer.ip()) {
        Ok(pass) => {
            let shared = shared.clone();
            tokio::spawn(async move {
                serve(&shared, socket, peer).await;
                drop(pass);
            });
        }
        Err(why) => {
            debug!(%peer, why, "turned away");
            // The protocol allows lines of text before the server's version.
            let _ = socket
                .into_std()
                .and_then(|mut socket| socket.write(format!("{why}\r\n").as_bytes()));
        }
    }
}

async fn serve(shared: &Arc<Shared>, socket: TcpStream, peer: SocketAddr) {
    let _ = socket.set_nodelay(true);
    let ((wire, _tether), (post, mut openings)) = (Wire::new(socket), mpsc::channel(1));
    let (mut is_closing, mut deadline) = (
        shared.is_closing.subscribe(),
        Instant::now() + shared.options.login_time,
    );
    let protocol = Box::pin(russh::server::run_stream(
        shared.ssh.clone(),
        wire,
        Handler::new(shared.clone(), post),
    ));
    let Ok(Ok(_running)) = timeout_at(deadline, protocol).await else {
        return;
    };
    for count in 0..=MOST_SESSIONS {
        let opening = tokio::select! {
            opening = timeout_at(deadline, openings.recv()) => opening,
            _ = is_closing.wait_for(|&is_closing| is_closing), if count == 0 => return,
        };
        let Some(opening) = opening.ok().flatten().filter(|_| count < MOST_SESSIONS) else {
            return;
        };
        Box::pin(session(shared, opening, peer)).await;
        deadline = Instant::now() + LINGER;
    }
}

async fn session(shared: &Arc<Shared>, opening: Opening, peer: SocketAddr) {
    let Opening {
        claim,
        command,
        screen,
        channel,
        inbox,
    } = opening;
    let mut outlet = Outlet::new(channel);
    let reader = command
        .as_deref()
        .is_some_and(|command| command.trim().trim_start_matches("--") == "reader");
    let overrides = Settings {
        reader: reader.then_some(true),
        ..Settings::default()
    };
    let result = match (command.filter(|_| !reader), claim, screen) {
        (Some(command), claim, _) => {
            let output = command::run(shared, &command, claim, screen.is_some()).await;
            match output.map(|bytes| outlet.send(bytes)) {
                Ok(()) => outlet.sent().await.then_some(()).ok_or_else(String::new),
                failure => failure,
            }
        }
        (None, Err(why), _) => Err(why),
        (None, _, None) => Err(
            "The game needs a terminal: try ssh -t. For what works without one: ssh HOST help"
                .into(),
        ),
        (None, Ok(claim), Some(screen)) => match admit(shared, claim.clone(), peer).await {
            Ok(account) => {
                let (name, guest_code) = (
                    account.name.clone(),
                    if let Claim::Guest { code, .. } = claim {
                        Some(code)
                    } else {
                        None
                    },
                );
                info!(%peer, name, "joined");
                let parting = Box::pin(sitting::sit(
                    shared,
                    account,
                    guest_code,
                    screen,
                    overrides,
                    inbox,
                    &mut outlet,
                ))
                .await;
                info!(%peer, name, ?parting, "left");
                Ok(())
            }
            Err(why) => Err(why),
        },
    };
    match result {
        Ok(()) => outlet.finish(String::new(), 0).await,
        Err(why) => {
            info!(%peer, why, "refused");
            outlet
                .finish(why + if screen.is_some() { "\r\n" } else { "\n" }, 1)
                .await;
        }
    }
}

async fn admit(shared: &Shared, claim: Claim, peer: SocketAddr) -> Result<Account, String> {
    let gate = shared.gate.clone();
    match shared
        .archive
        .ask(move |store| {
            store.admit(&claim, calendar::now(), || {
                gate.may_create_account(peer.ip())
            })
        })
        .await
    {
        Ok(Admission::Vacant) => Err(
            "There have been too many new players from your address. Try again in an hour.".into(),
        ),
        Ok(admission) => known(admission),
        Err(error) => {
            warn!(%error, "cannot admit a player");
            Err(format!("The server cannot let you in just now: {error}."))
        }
    }
}

/// The account, or what to tell someone who has none.
pub fn known(admission: Admission) -> Result<Account, String> {
    match admission {
        Admission::Known(account) => Ok(account),
        Admission::Vacant => {
            Err("You have no account here yet. Play once, and the name is yours.".into())
        }
        Admission::Taken => Err(TAKEN.into()),
        Admission::WrongCode => Err("That code is wrong, used or too old.".into()),
        Admission::Banned => Err("This account is banned.".into()),
    }
}
