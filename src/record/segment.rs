//! A stretch of a recording that can be read alone: a key frame, and the changes that follow it
//! on the same level.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::envelope::{self, Magic};
use crate::game::{Changes, Command, News, Who};

pub const MAGIC: Magic = *b"WDRL";
/// A seek applies this many frames at most.
pub const MOST_FRAMES: usize = 256;
/// A segment of crowded frames is ended early, at this many bytes before compression.
pub const FULL_BYTES: usize = 256 << 10;
/// A blow after so many frames without one begins a new fight.
const CALM_FRAMES: u16 = 12;

/// One command, and what the hero then saw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame {
    /// A run's first frame has none.
    pub command: Option<Command>,
    /// The low bits of the simulation's checksum afterwards.
    pub checksum: u32,
    pub changes: Changes,
}

/// What a seek needs to know of a segment without inflating it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Label {
    pub frames: u16,
    pub first_turn: u32,
    pub last_turn: u32,
    pub depth: u8,
    /// The frames in which fights begin.
    pub fights: Vec<u16>,
}

/// Compresses and labels frames that were written one after another. Damaged ones make a segment
/// that is reported as such when it is played, so they never keep a run from being resumed.
pub fn seal_or_spoil(written: &[u8]) -> Vec<u8> {
    seal(written).unwrap_or_else(|_| envelope::wrap(MAGIC, &[]))
}

fn seal(written: &[u8]) -> Result<Vec<u8>, RecordError> {
    let (mut label, mut last_blow, mut commands) = (Label::default(), None, 0u64);
    for Frame { changes, .. } in frames(written)? {
        label.last_turn = label.last_turn.saturating_add(changes.turns);
        commands = commands.saturating_add(changes.commands);
        if let Some(depth) = changes.depth() {
            label.first_turn = label.last_turn;
            label.depth = depth;
        }
        let is_blow = |news: &News| match *news {
            News::Hurt { by, target, .. } | News::Missed { by, target } => {
                by == Who::Hero || target == Who::Hero
            }
            _ => false,
        };
        if changes
            .news
            .iter()
            .any(|entry| entry.command == commands && is_blow(&entry.news))
            && last_blow
                .replace(label.frames)
                .is_none_or(|last| label.frames - last > CALM_FRAMES)
        {
            label.fights.push(label.frames);
        }
        label.frames += 1;
    }
    Ok(envelope::wrap(
        MAGIC,
        &[
            envelope::encode(&label),
            envelope::deflate(written, &[], envelope::TIGHT),
        ]
        .concat(),
    ))
}

/// Splits a sealed segment's payload into its label and its compressed frames.
pub fn read_label(mut payload: &[u8]) -> Result<(Label, &[u8]), RecordError> {
    let label: Label = envelope::decode(&mut payload)?;
    let sound = (1..=MOST_FRAMES).contains(&label.frames.into())
        && label.fights.len() <= MOST_FRAMES
        && label.fights.iter().all(|&frame| frame < label.frames);
    if sound {
        Ok((label, payload))
    } else {
        Err(RecordError::Damaged)
    }
}

pub fn frames(mut written: &[u8]) -> Result<Vec<Frame>, RecordError> {
    let mut frames: Vec<Frame> = Vec::new();
    while !written.is_empty() {
        let frame: Frame = envelope::decode(&mut written)?;
        if frames.len() == MOST_FRAMES || frame.changes.depth().is_some() != frames.is_empty() {
            return Err(RecordError::Damaged);
        }
        frames.push(frame);
    }
    Ok(frames)
}
