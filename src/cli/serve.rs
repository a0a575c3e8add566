//! `wickdeep serve`

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, value_parser};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, umask};
use tokio::signal::unix::{SignalKind, signal};

use super::options::Places;
use super::{Ending, print};
use crate::host::files;
use crate::host::ssh::{Options, Server};

#[derive(Args)]
pub struct Serve {
    /// 0.0.0.0:2222 or [::]:2222 lets other machines in
    #[arg(long, default_value = "127.0.0.1:2222", value_name = "ADDRESS:PORT")]
    listen: SocketAddr,
    /// Connections at once
    #[arg(long, default_value_t = 2500, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_players: u32,
    /// Connections at once from one address. It may make 6 times as many logins a minute, and twice as many new accounts an hour
    #[arg(long, default_value_t = 16, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_per_address: u32,
    /// Unfinished runs that one account may keep
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_runs: u32,
    /// How long a client has to log in
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    login_seconds: u32,
    /// How long a player may press no key
    #[arg(long, default_value_t = 3600, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    idle_seconds: u32,
    /// Keep recordings within this many MiB, by removing those of the oldest lost runs [default: keep all]
    #[arg(long, value_name = "MIB")]
    recording_budget: Option<u32>,
}

impl Serve {
    pub fn run(self, places: &Places) -> Ending {
        let content = Arc::new(files::load_content(places.levels.as_deref(), None)?);
        let options = Options {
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
            let [mut term, mut interrupt] = [
                signal(SignalKind::terminate())?,
                signal(SignalKind::interrupt())?,
            ];
            // A file that passes its size limit must be an error to report, and not the end.
            let _too_large = signal(SignalKind::from_raw(signal_hook::consts::SIGXFSZ))?;
            let server = Server::open(options, content)?;
            let address = server.address();
            let host = if address.ip().is_unspecified() {
                "HOST".into()
            } else {
                address.ip().to_string()
            };
            print(&format!(
                "Listening on {address}. The host key is {}.\nTo play: ssh -p {} NAME@{host}\n",
                server.fingerprint(),
                address.port()
            ))?;
            server
                .run(async {
                    tokio::select! { _ = term.recv() => {}, _ = interrupt.recv() => {} }
                })
                .await
                .context("the last turns could not be saved")?;
            print("")
        })
    }
}
