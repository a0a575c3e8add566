//! The wrapping of everything that is stored: a magic number, a format version, a length and a
//! checksum, round `MessagePack` with field names that is compressed with zstd.

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;
use zstd::zstd_safe::{self, CCtx, DCtx};

use crate::game::SnapshotError;

/// The format version of saves and recordings alike.
pub const VERSION: u16 = 1;
pub const HEADER_LENGTH: usize = 14;
/// Nothing is inflated past this. The limits on content and on `Sight` keep every part below it.
pub const MOST_INFLATED: usize = 32 << 20;

/// zstd's levels: for what a player waits for, and for segments, which are most of a recording.
pub const QUICK: i32 = 1;
pub const TIGHT: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the content that it was begun with no longer loads: {0}")]
    Kept(String),
    #[error("it is not a Wickdeep recording")]
    NotARecording,
    #[error("it was written by a newer Wickdeep (format {0}; this one reads format {VERSION})")]
    Newer(u16),
    #[error("it is cut short")]
    Cut,
    #[error("the rest was not kept, as it passed the limit on recordings")]
    Unkept,
    #[error("its first turns are missing, so it can be watched but not played again")]
    NoBeginning,
    #[error("it is damaged")]
    Damaged,
    #[error("it is larger than any real run")]
    TooLarge,
    #[error(transparent)]
    Content(#[from] SnapshotError),
}

thread_local! {
    // Scratch space, which costs more to make than a turn does to compress.
    static COMPRESSOR: RefCell<CCtx<'static>> = RefCell::new(CCtx::create());
    static INFLATER: RefCell<DCtx<'static>> = RefCell::new(DCtx::create());
}

pub type Magic = [u8; 4];

pub fn wrap(magic: Magic, payload: &[u8]) -> Vec<u8> {
    let checksum = xxh3_64(payload) as u32;
    [
        &magic[..],
        &VERSION.to_le_bytes(),
        &(payload.len() as u32).to_le_bytes(),
        &checksum.to_le_bytes(),
        payload,
    ]
    .concat()
}

/// Takes one envelope off the front of `bytes`, and returns its magic number and payload.
pub fn unwrap<'a>(bytes: &mut &'a [u8]) -> Result<(Magic, &'a [u8]), RecordError> {
    fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], RecordError> {
        bytes
            .split_off(..N)
            .and_then(|taken| taken.try_into().ok())
            .ok_or(RecordError::Cut)
    }
    let (magic, version): (Magic, _) = (take(bytes)?, u16::from_le_bytes(take(bytes)?));
    if !magic.starts_with(b"WD") || version == 0 {
        return Err(RecordError::Damaged);
    } else if version > VERSION {
        return Err(RecordError::Newer(version));
    }
    let length = u32::from_le_bytes(take(bytes)?);
    let checksum = u32::from_le_bytes(take(bytes)?);
    let payload = bytes.split_off(..length as usize).ok_or(RecordError::Cut)?;
    if xxh3_64(payload) as u32 == checksum {
        Ok((magic, payload))
    } else {
        Err(RecordError::Damaged)
    }
}

/// The payload of an envelope that must have this magic number.
pub fn open(magic: Magic, mut bytes: &[u8]) -> Result<&[u8], RecordError> {
    let (found, payload) = unwrap(&mut bytes)?;
    if found == magic && bytes.is_empty() {
        Ok(payload)
    } else {
        Err(RecordError::Damaged)
    }
}

pub fn append(value: &impl Serialize, out: &mut Vec<u8>) {
    rmp_serde::encode::write_named(out, value).expect("plain data is written to memory");
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    append(value, &mut bytes);
    bytes
}

/// Takes one value off the front of `bytes`.
pub fn decode<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, RecordError> {
    let mut deserializer = rmp_serde::Deserializer::new(bytes);
    deserializer.set_max_depth(32);
    T::deserialize(&mut deserializer).map_err(|_| RecordError::Damaged)
}

/// Whatever `plain` shares with `before` costs next to nothing, so this is also delta compression.
pub fn deflate(plain: &[u8], before: &[u8], level: i32) -> Vec<u8> {
    let mut packed = Vec::with_capacity(zstd_safe::compress_bound(plain.len()));
    COMPRESSOR
        .with_borrow_mut(|zstd| zstd.compress_using_dict(&mut packed, plain, before, level))
        .expect("there is room for the worst case");
    packed
}

pub fn inflate(packed: &[u8], before: &[u8]) -> Result<Vec<u8>, RecordError> {
    let length = zstd_safe::get_frame_content_size(packed)
        .ok()
        .flatten()
        .ok_or(RecordError::Damaged)?;
    if length > MOST_INFLATED as u64 {
        return Err(RecordError::TooLarge);
    }
    let mut plain = Vec::with_capacity(length as usize);
    INFLATER
        .with_borrow_mut(|zstd| zstd.decompress_using_dict(&mut plain, packed, before))
        .map_err(|_| RecordError::Damaged)?;
    Ok(plain)
}

/// A value that stands alone.
pub fn pack(magic: Magic, value: &impl Serialize) -> Vec<u8> {
    // Not the shared compressor: a large value needs much scratch space, and it would keep that.
    let packed = zstd::bulk::compress(&encode(value), QUICK).expect("it is written to memory");
    wrap(magic, &packed)
}

pub fn unpack<T: DeserializeOwned>(payload: &[u8]) -> Result<T, RecordError> {
    decode(&mut inflate(payload, &[])?.as_slice())
}
