//! The files that a server keeps beside the store, and the secrets that come of them.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{FileExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rand::TryRng;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::{EcdsaKeypair, Ed25519Keypair};
use sha2::{Digest, Sha256};

use super::lock::lock;
use super::options::ServeError;
use crate::host::files;

const HOST_KEY: &str = "host_key";
/// Locked while a server runs, and holding a line about it.
const STATUS: &str = "server";
const MOTD: &str = "motd.txt";
const LONGEST_MOTD: usize = 400;
/// No two of these are easily taken for each other.
const CODE_LETTERS: &[u8; 32] = b"abcdefghjkmnpqrstuvwxyz023456789";

pub(super) struct ServerDir {
    pub host_key: PrivateKey,
    /// The host key's file, which is the server's secret.
    secret: Vec<u8>,
    status: Mutex<File>,
    folder: PathBuf,
}

impl ServerDir {
    pub fn take(folder: &Path) -> Result<Self, ServeError> {
        let status = lock_status(folder)?;
        let path = folder.join(HOST_KEY);
        let at_key =
            |error: &dyn std::fmt::Display| ServeError::File(path.clone(), error.to_string());
        if !path.exists() {
            let text = PrivateKey::from(Ed25519Keypair::from_seed(&random()))
                .to_openssh(LineEnding::LF)
                .map_err(|error| at_key(&error))?;
            write_host_key(folder, text.as_bytes())?;
        }
        // A key that someone else owns, as a container's secret is, stays as they made it.
        let _ = fs::set_permissions(&path, fs::Permissions::from_mode(0o600));
        let secret = fs::read(&path).map_err(|error| at_key(&error))?;
        Ok(Self {
            host_key: PrivateKey::from_openssh(&secret).map_err(|error| at_key(&error))?,
            secret,
            status: Mutex::new(status),
            folder: folder.into(),
        })
    }

    /// Writes the files again if they have been deleted.
    pub fn restore(&self) -> Result<(), ServeError> {
        if !self.folder.join(STATUS).exists() {
            *lock(&self.status) = lock_status(&self.folder)?;
        }
        if !self.folder.join(HOST_KEY).exists() {
            write_host_key(&self.folder, &self.secret)?;
        }
        Ok(())
    }

    /// The host key, and an ECDSA key for clients that have no Ed25519. That is derived from the
    /// first, so that one file is still all there is to keep.
    pub fn host_keys(&self) -> Vec<PrivateKey> {
        let derive = |pair: &Ed25519Keypair| {
            let scalar = Sha256::new()
                .chain_update("wickdeep ecdsa host key")
                .chain_update(pair.private.to_bytes());
            let secret = p256::SecretKey::from_slice(&scalar.finalize()).ok()?;
            let public = secret.public_key().into();
            Some(PrivateKey::from(EcdsaKeypair::NistP256 {
                public,
                private: secret.into(),
            }))
        };
        let derived = self.host_key.key_data().ed25519().and_then(derive);
        [self.host_key.clone()].into_iter().chain(derived).collect()
    }

    pub fn publish(&self, status: &str) {
        let _ = lock(&self.status).write_all_at(format!("{status:100}").as_bytes(), 0);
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

fn lock_status(folder: &Path) -> Result<File, ServeError> {
    let path = folder.join(STATUS);
    let file = fs::create_dir_all(folder)
        .and_then(|()| {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .mode(0o600)
                .open(&path)
        })
        .map_err(|error| ServeError::File(path, error.to_string()))?;
    file.try_lock()
        .map_err(|_| ServeError::Occupied(folder.into()))?;
    Ok(file)
}

/// The file is private from the start, and gets its name only when it is whole.
fn write_host_key(folder: &Path, text: &[u8]) -> Result<(), ServeError> {
    let path = folder.join(HOST_KEY);
    let write = || {
        let mut partial = tempfile::NamedTempFile::new_in(folder)?;
        partial.write_all(text)?;
        partial.as_file().sync_all()?;
        partial
            .persist_noclobber(&path)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().map_err(|error| ServeError::File(path.clone(), error.to_string()))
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
