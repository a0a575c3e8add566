//! `wickdeep admin`

use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;

use super::options::Places;
use super::{Ending, print};
use crate::host::calendar;
use crate::server::server_dir;
use crate::store::{Account, StoreCounts};

#[derive(Subcommand)]
pub enum Admin {
    /// Say whether the server is running, and what it holds
    Status,
    /// List the accounts
    Accounts,
    /// Send a player away, and keep them out
    Ban { name: String },
    /// Let a banned player back
    Unban { name: String },
    /// Take away an account's keys, and print a one-time code that adds a new one
    Rekey { name: String },
    /// Remove an account with its runs, scores and recordings
    Delete { name: String },
    /// Copy the store to a new file
    Backup { file: PathBuf },
}

impl Admin {
    pub fn run(self, places: &Places) -> Ending {
        let folder = places.data()?;
        let store = places
            .existing_store()?
            .with_context(|| format!("there is no store in {}", folder.display()))?;
        let account = |name: &str| {
            store
                .account(name)?
                .with_context(|| format!("there is no account named {name}"))
        };
        print(&match &self {
            Self::Status => {
                let StoreCounts {
                    accounts,
                    guests,
                    unfinished,
                    finished,
                    recording_bytes,
                } = store.counts()?;
                let server = server_dir::status(&folder).unwrap_or("not running".into());
                let size = recording_bytes as f64 / f64::from(1 << 20);
                format!(
                    "Server: {server}\nAccounts: {accounts}, and {guests} guests\nRuns: {unfinished} unfinished, {finished} finished\nRecordings: {size:.1} MiB\n"
                )
            }
            Self::Accounts => format!(
                "{:20}  Since       Keys  Runs\n{}",
                "Name",
                store.accounts()?.iter().map(row).collect::<String>()
            ),
            Self::Ban { name } => store
                .set_banned(account(name)?.player, true)
                .map(|()| format!("{name} is banned.\n"))?,
            Self::Unban { name } => store
                .set_banned(account(name)?.player, false)
                .map(|()| format!("{name} may play again.\n"))?,
            Self::Rekey { name } => {
                let (account, code) = (account(name)?, server_dir::new_code());
                store.rekey(account.player, &code, calendar::now())?;
                if account.is_guest {
                    format!("{name} now logs in as guest+{code}\n")
                } else {
                    format!(
                        "{name} has no keys now. Within a day, they log in once with a new key as {name}+{code}\n"
                    )
                }
            }
            Self::Delete { name } => {
                store.delete_account(account(name)?.player)?;
                store.erase_deleted().with_context(|| {
                    format!("{name} is deleted, but traces stay in the file until the next deletion erases them")
                })?;
                format!("{name} is deleted.\n")
            }
            Self::Backup { file } => {
                let name = file.display().to_string();
                store.back_up(file).context(name.clone())?;
                format!("Wrote {name}. Keep host_key with it.\n")
            }
        })
    }
}

fn row(account: &Account) -> String {
    format!(
        "{:20}  {}  {:4}  {:4}{}\n",
        account.name,
        calendar::day(account.created),
        account.keys,
        account.runs,
        if account.is_banned { "  banned" } else { "" }
    )
}
