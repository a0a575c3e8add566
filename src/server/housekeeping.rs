//! What a server does once a second, whoever is playing.

use std::sync::Arc;
use std::time::Duration;

use tracing::{info, warn};

use super::lobby::EndReason;
use super::shared::Shared;
use crate::store::{Store, Stored};

/// Seconds between looks at the recording budget.
const PRUNING: u64 = 30;
/// Seconds for which memory is swept after a crowd has left. Idle threads hold theirs for ten.
const SWEEPS: u32 = 15;

struct Housekeeper<'a> {
    shared: &'a Arc<Shared>,
    published: String,
    outside_changes: i64,
    /// The most connections since memory was last swept.
    peak: u32,
    sweeps_left: u32,
}

/// It ends only if the store has been replaced, and the server must stop.
pub async fn keep_house(shared: &Arc<Shared>) {
    let mut keeper = Housekeeper {
        shared,
        published: String::new(),
        outside_changes: 0,
        peak: 0,
        sweeps_left: 0,
    };
    for second in 0u64.. {
        match shared.writer.is_in_place().await {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => {
                warn!(%error, "the store has gone from the data folder, and cannot be put back");
            }
        }
        if let Err(error) = shared.server_dir.restore() {
            warn!(%error, "cannot write the server's files");
        }
        if let Err(error) = keeper.round(second).await {
            warn!(%error, "housekeeping failed");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

impl Housekeeper<'_> {
    async fn round(&mut self, second: u64) -> Stored<()> {
        self.shared.gate.forget_the_quiet();
        self.publish_status();
        self.return_memory();
        if let Some(budget) = self.shared.options.recording_budget
            && second.is_multiple_of(PRUNING)
        {
            match self
                .shared
                .writer
                .ask(move |store| store.prune(budget))
                .await?
            {
                0 => {}
                runs => info!(runs, "pruned recordings"),
            }
        }
        self.obey_operator().await?;
        self.checkpoint().await
    }

    fn publish_status(&mut self) {
        let (shared, own) = (self.shared, self.shared.clone());
        let status = format!(
            "listening on {}; {} connected, {} in the game",
            shared.options.listen,
            shared.gate.count(),
            shared.seats.count()
        );
        if std::mem::replace(&mut self.published, status.clone()) != status {
            tokio::task::spawn_blocking(move || own.server_dir.publish(&status));
        }
    }

    /// The allocator gives memory back only on a thread that asks it to.
    fn return_memory(&mut self) {
        let count = self.shared.gate.count();
        self.peak = self.peak.max(count);
        if 2 * count < self.peak {
            self.peak = count;
            self.sweeps_left = SWEEPS;
        }
        if self.sweeps_left > 0 {
            self.sweeps_left -= 1;
            for _ in 0..2 * tokio::runtime::Handle::current().metrics().num_workers() {
                tokio::spawn(async { mimalloc::collect(true) });
            }
        }
    }

    /// Sends away those whose accounts `wickdeep admin` has changed.
    async fn obey_operator(&mut self) -> Stored<()> {
        let (seen, shared) = (self.outside_changes, self.shared.clone());
        let check = move |store: &Store| {
            let changes = store.outside_changes()?;
            for seat in if changes == seen {
                Vec::new()
            } else {
                shared.seats.all()
            } {
                if store.generation(seat.account.player)? != Some(seat.account.generation) {
                    seat.evict(EndReason::Operator);
                }
            }
            Ok(changes)
        };
        self.outside_changes = self.shared.writer.ask(check).await?;
        Ok(())
    }

    /// A checkpoint waits for the disk, so nearly all of it is done on another thread. The writer
    /// does the last little, after which the log starts again.
    async fn checkpoint(&self) -> Stored<()> {
        // A blocking task at every round would keep the idle threads, and their memory, alive.
        if !self
            .shared
            .writer
            .ask(|store| Ok(store.has_long_log()))
            .await?
        {
            return Ok(());
        }
        let most = self
            .shared
            .read(|store| store.checkpoint().and(store.checkpoint()))
            .await;
        most.and(self.shared.writer.ask(Store::checkpoint).await)
            .map(drop)
    }
}
