//! One session channel: the game or a command, and then its exit status.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tracing::{info, warn};

use super::admission::known;
use super::channel_writer::ChannelWriter;
use super::command;
use super::handler::Opening;
use super::inbox::Inbox;
use super::session;
use super::shared::Shared;
use crate::engine::grid::Size;
use crate::host::calendar;
use crate::settings::{Settings, Terminal};
use crate::store::{Account, Admission, Claim};

/// A player's client that takes no output for this long is dropped. A command's output may be
/// going to a pager, so that has as long as an idle player has.
const LONGEST_STALL: Duration = Duration::from_mins(1);

pub async fn serve(shared: Arc<Shared>, opening: Opening, peer: SocketAddr, refusal: Option<&str>) {
    let Opening {
        claim,
        mut command,
        screen,
        channel,
        inbox,
    } = opening;
    let is_reader = command
        .take_if(|command| command.trim().trim_start_matches("--") == "reader")
        .is_some();
    let longest_stall = if command.is_some() {
        shared.options.idle_time
    } else {
        LONGEST_STALL
    };
    let mut output = ChannelWriter::new(channel, longest_stall);
    let result = match (refusal, command) {
        (Some(why), _) => Err(why.into()),
        (None, Some(command)) => tokio::select! {
            result = Box::pin(command::run(&shared, &command, claim, screen.is_some(), &mut output)) => result,
            () = inbox.closed() => return,
        },
        (None, None) => {
            let overrides = Settings {
                reader: is_reader.then_some(true),
                ..Settings::default()
            };
            play(
                &shared,
                claim,
                (screen, overrides),
                &inbox,
                &mut output,
                peer,
            )
            .await
        }
    };
    let complaint = result.err().map(|why| {
        info!(%peer, why, "refused");
        why + if screen.is_some() { "\r\n" } else { "\n" }
    });
    tokio::select! {
        () = Box::pin(output.finish(complaint)) => inbox.finish(),
        () = inbox.closed() => {}
    }
}

async fn play(
    shared: &Arc<Shared>,
    claim: Result<Claim, String>,
    (screen, overrides): (Option<(Terminal, Size)>, Settings),
    inbox: &Arc<Inbox>,
    output: &mut ChannelWriter,
    peer: SocketAddr,
) -> Result<(), String> {
    let claim = claim?;
    let screen = screen.ok_or(
        "The game needs a terminal: try ssh -t. For what works without one: ssh HOST help",
    )?;
    let account = admit(shared, claim.clone(), peer).await?;
    let name = account.name.clone();
    let guest_code = match claim {
        Claim::Guest { code, .. } => Some(code),
        Claim::Key { .. } => None,
    };
    info!(%peer, name, "joined");
    let session = session::run(
        shared,
        account,
        guest_code,
        screen,
        overrides,
        inbox.clone(),
        output,
    );
    let reason_for_end = Box::pin(session).await;
    info!(%peer, name, ?reason_for_end, "left");
    Ok(())
}

async fn admit(shared: &Shared, claim: Claim, peer: SocketAddr) -> Result<Account, String> {
    let gate = shared.gate.clone();
    let is_guest = matches!(claim, Claim::Guest { .. });
    let may_create = move || gate.may_create_account(peer.ip(), is_guest);
    let admission = shared
        .writer
        .ask(move |store| store.admit(&claim, calendar::now(), may_create));
    match admission.await {
        Ok(Admission::Vacant) if is_guest => Err(
            "There have been too many new guests from your address. Log in with a key, or try again in an hour.".into(),
        ),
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
