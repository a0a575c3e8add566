//! Plays a recording. No rules are run: a seek inflates one segment and applies its changes.

use std::ops::Range;
use std::sync::Arc;

use super::recording::Segment;
use super::segment::Frame;
use super::{RecordError, Recording};
use crate::game::{Catalog, Content, Numbering, Renumber, Sight};
use crate::runs::SeekTarget;

/// A jump to a fight lands this many frames before its first blow.
const RUN_UP: usize = 3;
/// How many of the last frames a replay of the ending shows.
const ENDING: usize = 20;

pub struct Replay {
    pub recording: Recording,
    content: Arc<Content>,
    loaded: Loaded,
    /// The number of the frame that is shown.
    position: usize,
    sight: Sight,
}

/// The segment that is being played.
struct Loaded {
    index: usize,
    frames: Vec<Frame>,
    looks: Arc<Looks>,
    /// The sight after so many of the frames, in the recording's own numbering.
    applied: (usize, Sight),
}

/// An edition, made ready to show.
struct Looks {
    place: Range<usize>,
    catalog: Arc<Catalog>,
    numbering: Numbering,
    has_these_rules: bool,
}

impl Replay {
    /// It shows the first frame.
    ///
    /// # Errors
    /// If that cannot be read.
    pub fn new(recording: Recording, content: Arc<Content>) -> Result<Self, RecordError> {
        let loaded = load(&recording, 0, None, &content)?;
        let mut replay = Self {
            recording,
            content,
            loaded,
            position: 0,
            sight: Sight::default(),
        };
        replay.show(0)?;
        Ok(replay)
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.loaded.looks.catalog
    }

    /// Whether today's rules can say what the odds were.
    pub fn has_these_rules(&self) -> bool {
        self.loaded.looks.has_these_rules
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn last_position(&self) -> usize {
        self.recording.segments.last().map_or(0, |segment| {
            segment.first_frame + usize::from(segment.label.frames) - 1
        })
    }

    pub fn last_turn(&self) -> u32 {
        self.recording
            .segments
            .last()
            .map_or(0, |segment| segment.label.last_turn)
    }

    /// Goes to `target`, and says whether there is such a place. If a segment turns out to be damaged,
    /// the recording ends before it.
    pub fn seek(&mut self, target: SeekTarget) -> bool {
        let Some(position) = self.find(target) else {
            return false;
        };
        if let Err(error) = self.show(position.min(self.last_position())) {
            let broken = self.segment_of(position);
            self.recording.damage = Some(error);
            if broken == 0 {
                // The first frame was shown when the replay was opened.
                let (applied, _) = self.loaded.applied;
                self.recording.segments[0].label.frames =
                    (applied.min(self.position + 1) as u16).max(1);
            }
            self.recording.segments.truncate(broken.max(1));
            self.loaded.applied = (0, Sight::default());
            if self.show(self.last_position()).is_err() {
                let _ = self.show(0);
            }
        }
        true
    }

    fn find(&mut self, target: SeekTarget) -> Option<usize> {
        let segments = &self.recording.segments;
        let arrivals = segments
            .chunk_by(|a, b| a.label.depth == b.label.depth)
            .map(|visit| visit[0].first_frame);
        match target {
            SeekTarget::Start => Some(0),
            SeekTarget::End => Some(self.last_position()),
            SeekTarget::Ending => Some(self.last_position().saturating_sub(ENDING)),
            SeekTarget::By(frames) => Some(self.position.saturating_add_signed(frames as isize)),
            SeekTarget::Share(part, whole) => {
                Some(self.last_position() * part as usize / whole.max(1) as usize)
            }
            SeekTarget::Depth(depth) => segments
                .iter()
                .find(|segment| u32::from(segment.label.depth) == depth)
                .map(|segment| segment.first_frame),
            SeekTarget::NextLevel => arrivals.into_iter().find(|&frame| frame > self.position),
            SeekTarget::PreviousLevel => arrivals.rev().find(|&frame| frame < self.position),
            SeekTarget::LastFight => {
                let starts = |segment: &Segment| {
                    segment
                        .label
                        .fights
                        .iter()
                        .map(|&frame| {
                            (segment.first_frame + usize::from(frame)).saturating_sub(RUN_UP)
                        })
                        .collect::<Vec<_>>()
                };
                let fights: Vec<_> = segments.iter().flat_map(starts).collect();
                // From the start of one fight, it is the one before.
                let before = fights
                    .iter()
                    .position(|&frame| frame == self.position)
                    .filter(|&index| index > 0)
                    .unwrap_or(fights.len());
                fights[..before].last().copied()
            }
            SeekTarget::Turn(turn) => {
                let segment = segments
                    .iter()
                    .rev()
                    .find(|segment| segment.label.first_turn <= turn)
                    .unwrap_or(&segments[0]);
                let first_frame = segment.first_frame;
                if self.enter(self.segment_of(first_frame)).is_err() {
                    return Some(first_frame);
                }
                let mut now = 0u32;
                let reached = self.loaded.frames.iter().take_while(|frame| {
                    now = now.saturating_add(frame.changes.turns);
                    now <= turn
                });
                Some(first_frame + reached.count().saturating_sub(1))
            }
        }
    }

    fn segment_of(&self, position: usize) -> usize {
        self.recording
            .segments
            .partition_point(|segment| segment.first_frame <= position)
            - 1
    }

    fn enter(&mut self, index: usize) -> Result<(), RecordError> {
        if index != self.loaded.index {
            self.loaded = load(
                &self.recording,
                index,
                Some(&self.loaded.looks),
                &self.content,
            )?;
        }
        Ok(())
    }

    fn show(&mut self, position: usize) -> Result<(), RecordError> {
        let index = self.segment_of(position);
        self.enter(index)?;
        let Loaded {
            frames,
            looks,
            applied: (count, sight),
            ..
        } = &mut self.loaded;
        let wanted = position - self.recording.segments[index].first_frame + 1;
        if wanted < *count {
            *count = 0;
            *sight = Sight::default();
        }
        for frame in &frames[*count..wanted] {
            frame.changes.apply(sight, &looks.catalog)?;
            *count += 1;
        }
        let mut checked = sight.clone();
        checked.renumber(&looks.numbering)?;
        self.sight = checked;
        self.position = position;
        Ok(())
    }
}

fn load(
    recording: &Recording,
    index: usize,
    known: Option<&Arc<Looks>>,
    content: &Content,
) -> Result<Loaded, RecordError> {
    let segment = &recording.segments[index];
    let looks = if let Some(known) = known.filter(|known| known.place == segment.edition) {
        known.clone()
    } else {
        let edition = recording.edition(segment)?;
        let names = content.names();
        let has_these_rules = edition.fingerprint == content.fingerprint && edition.names == *names;
        let (numbering, catalog) = if has_these_rules {
            (Numbering::between(names, names), content.catalog.clone())
        } else {
            (
                Numbering::within(&edition.catalog, &edition.names),
                edition.catalog,
            )
        };
        Arc::new(Looks {
            place: segment.edition.clone(),
            catalog,
            numbering,
            has_these_rules,
        })
    };
    Ok(Loaded {
        index,
        frames: recording.frames(segment)?,
        looks,
        applied: Default::default(),
    })
}
