//! The files that a server keeps beside the store, and the secrets that come of them.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use rand::TryRng;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::{LineEnding, private::Ed25519Keypair};
use sha2::{Digest, Sha256};

use super::ServeError;
use crate::host::files;

const HOST_KEY: &str = "host_key";
/// Locked while a server runs, and holding a line about it.
const STATUS: &str = "server";
const MOTD: &str = "motd.txt";
const LONGEST_MOTD: usize = 400;
/// No two of these are easily taken for each other.
const CODE_LETTERS: &[u8; 32] = b"abcdefghjkmnpqrstuvwxyz023456789";

pub(super) struct Premises {
    pub host_key: PrivateKey,
    /// The host key's file, which is the server's secret.
    secret: Vec<u8>,
    status: File,
    folder: PathBuf,
}

impl Premises {
    pub fn take(folder: &Path) -> Result<Self, ServeError> {
        let at = |name: &str, error: &dyn std::fmt::Display| {
            ServeError::File(folder.join(name), error.to_string())
        };
        let private = |name: &str| {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .mode(0o600)
                .open(folder.join(name))
        };
        let status = fs::create_dir_all(folder)
            .and_then(|()| private(STATUS))
            .map_err(|error| at(STATUS, &error))?;
        status
            .try_lock()
            .map_err(|_| ServeError::Occupied(folder.into()))?;
        if !folder.join(HOST_KEY).exists() {
            let text = PrivateKey::from(Ed25519Keypair::from_seed(&random()))
                .to_openssh(LineEnding::LF)
                .map_err(|error| at(HOST_KEY, &error))?;
            // It gets its name only when it is whole.
            let written = private("host_key.new").and_then(|mut file| {
                file.write_all(text.as_bytes())
                    .and_then(|()| file.sync_all())
            });
            written
                .and_then(|()| fs::rename(folder.join("host_key.new"), folder.join(HOST_KEY)))
                .map_err(|error| at(HOST_KEY, &error))?;
        }
        let secret = fs::read(folder.join(HOST_KEY)).map_err(|error| at(HOST_KEY, &error))?;
        Ok(Self {
            host_key: PrivateKey::from_openssh(&secret).map_err(|error| at(HOST_KEY, &error))?,
            secret,
            status,
            folder: folder.into(),
        })
    }

    pub fn publish(&self, status: &str) {
        let _ = self
            .status
            .write_all_at(format!("{status:100}").as_bytes(), 0);
    }

    pub fn message_of_the_day(&self) -> String {
        let path = self.folder.join(MOTD);
        let text = path.exists().then(|| {
            files::read_text(&path)
                .inspect_err(|fault| {
                    tracing::warn!(fault.file, fault.message, "no message of the day");
                })
                .ok()
        });
        text.flatten()
            .unwrap_or_default()
            .trim()
            .chars()
            .take(LONGEST_MOTD)
            .collect()
    }

    /// The same all day, and not to be guessed.
    pub fn daily_seed(&self, day: &str) -> String {
        spelt(
            &Sha256::new()
                .chain_update(&self.secret)
                .chain_update(day)
                .finalize()[..16],
        )
    }
}

/// What the server that is using `folder` last said of itself, if one is.
pub fn status(folder: &Path) -> Option<String> {
    let file = File::open(folder.join(STATUS)).ok()?;
    file.try_lock_shared().is_err().then(|| {
        std::io::read_to_string(&file)
            .unwrap_or_default()
            .trim()
            .into()
    })
}

/// Sixty random bits, for a guest, a new key or a ranked run's seed.
pub fn new_code() -> String {
    spelt(&random::<12>())
}

fn spelt(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|&byte| char::from(CODE_LETTERS[usize::from(byte) % CODE_LETTERS.len()]))
        .collect()
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    rand::rngs::SysRng
        .try_fill_bytes(&mut bytes)
        .expect("the system has a source of randomness");
    bytes
}
