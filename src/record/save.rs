//! The save format. A journal's first entry is a snapshot of the hero's level; each later one is
//! the next snapshot, compressed against the one before so that only the difference is written.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::RecordError;
use super::envelope::{self, Magic};
use crate::game::{Names, SavedLevel, Setup, Snapshot};

const ENTRY: Magic = *b"WDSV";
const LEVEL: Magic = *b"WDSH";

/// One journal entry. It is generic so as to be written from references and read as owned values.
#[derive(Serialize, Deserialize)]
pub struct Save<S = Setup, N = Names, G = Snapshot<'static>> {
    pub setup: S,
    /// Only a journal's first entry has them.
    pub names: Option<N>,
    /// The depths that are stored as saved levels.
    pub shelved: Vec<u8>,
    pub game: G,
    /// The interface's state, in its own format.
    pub ui: ByteBuf,
}

/// Tells one journal entry from another: its envelope's header, which has its length and checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId([u8; Self::LENGTH]);

impl EntryId {
    pub const LENGTH: usize = envelope::HEADER_LENGTH;

    pub fn of(entry: &[u8]) -> Self {
        Self(entry.first_chunk().copied().unwrap_or_default())
    }
}

/// `before` is the plain form of the previous entry, or nothing for the first.
pub fn entry(plain: &[u8], before: &[u8]) -> Vec<u8> {
    envelope::wrap(ENTRY, &envelope::deflate(plain, before, envelope::QUICK))
}

pub fn read(journal: &[Vec<u8>]) -> Result<Save, RecordError> {
    let inflate = |before: Vec<u8>, entry: &Vec<u8>| {
        envelope::inflate(envelope::open(ENTRY, entry)?, &before)
    };
    let first = journal.iter().take(1).try_fold(Vec::new(), inflate)?;
    let Save { names, .. }: Save = envelope::decode(&mut first.as_slice())?;
    let last = journal.iter().skip(1).try_fold(first, inflate)?;
    Ok(Save {
        names,
        ..envelope::decode(&mut last.as_slice())?
    })
}

pub fn write_level(saved_level: &SavedLevel) -> Vec<u8> {
    envelope::pack(LEVEL, saved_level)
}

pub fn read_level(bytes: &[u8]) -> Result<SavedLevel, RecordError> {
    envelope::unpack(envelope::open(LEVEL, bytes)?)
}
