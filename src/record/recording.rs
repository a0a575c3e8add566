//! A recording file: how the run began, then segments, each after the edition of the game that it
//! was played in. A run that is resumed after an upgrade has more than one edition.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::RecordError;
use super::envelope::{self, Magic};
use super::segment::{self, Frame, Label};
use crate::game::{Catalog, Content, Names, Setup};

const SETUP: Magic = *b"WDRC";
const EDITION: Magic = *b"WDED";
const UNKEPT: Magic = *b"WDUN";

/// The names and looks of one version of the rules and content: all that showing it needs.
#[derive(Serialize, Deserialize)]
pub(super) struct Edition {
    pub fingerprint: u64,
    pub names: Names,
    pub catalog: Arc<Catalog>,
}

/// The bytes of a recording, as they are put together.
#[derive(Clone, Debug, Default)]
pub struct RecordingWriter(pub Vec<u8>);

impl RecordingWriter {
    pub fn begin(setup: &Setup, content: &Content) -> Self {
        Self([Self::setup_part(setup), Self::edition_part(content)].concat())
    }

    pub fn setup_part(setup: &Setup) -> Vec<u8> {
        envelope::pack(SETUP, setup)
    }

    pub fn edition_part(content: &Content) -> Vec<u8> {
        envelope::pack(
            EDITION,
            &Edition {
                fingerprint: content.fingerprint,
                names: content.names().clone(),
                catalog: content.catalog.clone(),
            },
        )
    }

    /// What ends a recording that has no room to go on.
    pub fn unkept_part() -> Vec<u8> {
        envelope::wrap(UNKEPT, &[])
    }

    /// Adds a part, such as a sealed segment.
    pub fn add(&mut self, part: &[u8]) {
        self.0.extend(part);
    }

    /// Adds the frames of a segment that is still being written.
    pub fn add_open_segment(&mut self, written: &[u8]) {
        if !written.is_empty() {
            self.add(&segment::seal_or_spoil(written));
        }
    }
}

pub struct Recording {
    pub setup: Setup,
    /// Why it ends before its file does, if it does.
    pub damage: Option<RecordError>,
    bytes: Vec<u8>,
    /// There is at least one.
    pub(super) segments: Vec<Segment>,
}

pub(super) struct Segment {
    pub label: Label,
    /// The number in the whole recording of its first frame.
    pub first_frame: usize,
    /// Where its edition and its frames are in the file.
    pub edition: Range<usize>,
    packed: Range<usize>,
}

impl Recording {
    /// The longest file that is read. A run of 50,000 turns takes about 4 MiB.
    pub const MOST_BYTES: usize = 64 << 20;

    /// Reads as far as the file is whole. Segments are inflated only when they are played.
    ///
    /// # Errors
    /// If not even its first segment can be found.
    pub fn read(bytes: Vec<u8>) -> Result<Self, RecordError> {
        if !bytes.starts_with(&SETUP) {
            return Err(RecordError::NotARecording);
        } else if bytes.len() > Self::MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut rest = bytes.as_slice();
        let (_, payload) = envelope::unwrap(&mut rest)?;
        let setup = envelope::unpack(payload)?;
        let mut segments = Vec::new();
        let damage = find_segments(rest, bytes.len(), &mut segments).err();
        if segments.is_empty() {
            return Err(damage.unwrap_or(RecordError::Cut));
        }
        Ok(Self {
            setup,
            damage,
            bytes,
            segments,
        })
    }

    /// The file that it was read from.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn frames(&self, segment: &Segment) -> Result<Vec<Frame>, RecordError> {
        let frames = segment::frames(&envelope::inflate(
            &self.bytes[segment.packed.clone()],
            &[],
        )?)?;
        if frames.len() == usize::from(segment.label.frames) {
            Ok(frames)
        } else {
            Err(RecordError::Damaged)
        }
    }

    pub(super) fn edition(&self, segment: &Segment) -> Result<Edition, RecordError> {
        let payload = &self.bytes[segment.edition.clone()];
        let mut edition: Edition = envelope::unpack(payload)?;
        Arc::make_mut(&mut edition.catalog).fingerprint = xxh3_64(payload);
        Ok(edition)
    }
}

/// `rest` is the end of a file of `length` bytes.
fn find_segments(
    mut rest: &[u8],
    length: usize,
    segments: &mut Vec<Segment>,
) -> Result<(), RecordError> {
    let (mut edition, mut first_frame) = (None, 0);
    while !rest.is_empty() {
        let (magic, payload) = envelope::unwrap(&mut rest)?;
        let end = length - rest.len();
        match magic {
            EDITION => edition = Some(end - payload.len()..end),
            segment::MAGIC => {
                let (label, packed) = segment::read_label(payload)?;
                let frames = usize::from(label.frames);
                segments.push(Segment {
                    label,
                    first_frame,
                    edition: edition.clone().ok_or(RecordError::Damaged)?,
                    packed: end - packed.len()..end,
                });
                first_frame += frames;
            }
            UNKEPT => return Err(RecordError::Unkept),
            _ => return Err(RecordError::Damaged),
        }
    }
    Ok(())
}
