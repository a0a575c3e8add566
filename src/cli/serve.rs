//! `wickdeep serve`

use std::io::Write;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, value_parser};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, umask};
use tokio::signal::unix::{SignalKind, signal};

use tokio::task::JoinSet;

use super::options::Places;
use super::{Ending, Stdout};
use crate::host::files;
use crate::server::{Options, Server};
use crate::store::Quota;

/// An account's quota is this many times a guest's.
const GUESTS_TO_AN_ACCOUNT: i64 = 32;

#[derive(Args)]
pub struct Serve {
    /// 0.0.0.0:2222 or [::]:2222 lets other machines in
    #[arg(long, default_value = "127.0.0.1:2222", value_name = "ADDRESS:PORT")]
    listen: SocketAddr,
    /// Connections at once
    #[arg(long, default_value_t = 2500, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_players: u32,
    /// Connections at once from one address. It may make 6 times as many logins a minute, and twice as many new accounts an hour, and as many guests
    #[arg(long, default_value_t = 16, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_per_address: u32,
    /// Unfinished runs that one account may keep
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_runs: u32,
    /// How long a client has to log in, which includes a person's checking the host key
    #[arg(long, default_value_t = 300, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    login_seconds: u32,
    /// How long a player may press no key
    #[arg(long, default_value_t = 3600, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    idle_seconds: u32,
    /// Keep recordings within this many MiB, by removing those of the oldest lost runs [default: keep all]
    #[arg(long, value_name = "MIB")]
    recording_budget: Option<u32>,
    /// What one account may store, in MiB; a guest has a 32nd of it
    #[arg(long, default_value_t = 1024, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    player_quota: u32,
}

impl Serve {
    pub fn run(self, places: &Places) -> Ending {
        let content = Arc::new(files::load_content(places.levels.as_deref(), None)?);
        let account = i64::from(self.player_quota) << 20;
        let options = Options {
            quota: Quota {
                account,
                guest: account / GUESTS_TO_AN_ACCOUNT,
            },
            listen: self.listen,
            folder: places.data()?,
            levels: places.levels_name(),
            max_players: self.max_players,
            max_per_address: self.max_per_address,
            max_runs: self.max_runs,
            login_time: Duration::from_secs(self.login_seconds.into()),
            idle_time: Duration::from_secs(self.idle_seconds.into()),
            recording_budget: self
                .recording_budget
                .map(|mebibytes| i64::from(mebibytes) << 20),
        };
        // The store holds the seeds of ranked runs.
        umask(rustix::fs::Mode::from_raw_mode(0o077));
        let files = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(
            Resource::Nofile,
            Rlimit {
                current: files,
                maximum: files,
            },
        );
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false)
            .init();
        if getrlimit(Resource::Nofile)
            .current
            .is_some_and(|files| files < u64::from(self.max_players) + 32)
        {
            tracing::warn!("the limit on open files is too low for --max-players");
        }

        tokio::runtime::Runtime::new()?.block_on(async {
            let mut stops = JoinSet::new();
            let hangup = (!is_hangup_ignored()).then(SignalKind::hangup);
            for kind in [
                SignalKind::terminate(),
                SignalKind::interrupt(),
                SignalKind::quit(),
            ]
            .into_iter()
            .chain(hangup)
            {
                let mut signal = signal(kind)?;
                stops.spawn(async move { signal.recv().await });
            }
            let server = Server::open(options, content)?;
            let address = server.address();
            let host = if address.ip().is_unspecified() {
                "HOST".into()
            } else {
                address.ip().to_string()
            };
            writeln!(
                Stdout,
                "Listening on {address}. The host key is {}.\nTo play: ssh -p {} NAME@{host}",
                server.fingerprint(),
                address.port()
            )?;
            server.run(async { drop(stops.join_next().await) }).await?;
            Ok(ExitCode::SUCCESS)
        })
    }
}

/// Whether the server was started under `nohup`, which a handler of its own would undo.
fn is_hangup_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is signal 1, and so the lowest bit.
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 1)
}
