//! What can be done with a recording's commands: play them again, or write them out as a script.

use std::fmt::Write;
use std::sync::Arc;

use super::script::quoted;
use super::{RecordError, Recording};
use crate::game::{Changes, Content, Fallen, Game, Numbering, Renumber, Sight, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every frame is what the rules give, up to this last turn.
    Same(u32),
    /// The first turn that is not.
    Differs(u32),
}

impl Recording {
    /// Plays the run's commands again, and compares what the hero sees after each, whatever release
    /// or content it was recorded with. A checksum covers what is unseen too, but it is of indices,
    /// so it is compared only where those stand for the same names.
    ///
    /// # Errors
    /// If the recording is damaged, or lacks its beginning.
    pub fn verify(&self, content: &Arc<Content>) -> Result<Verdict, RecordError> {
        self.require_beginning()?;
        let mut game = Game::new(content.clone(), &self.setup, Tally::default());
        for segments in self.segments.chunk_by(|a, b| a.edition == b.edition) {
            let edition = self.edition(&segments[0])?;
            let numbering = (edition.names != *content.names())
                .then(|| Numbering::between(&edition.names, content.names()));
            for segment in segments {
                let mut recorded = Sight::default();
                for frame in self.frames(segment)? {
                    frame.changes.apply(&mut recorded, &edition.catalog)?;
                    let is_allowed = frame
                        .command
                        .is_none_or(|command| game.perform(command).is_ok());
                    let agrees = if let Some(numbering) = &numbering {
                        let mut renumbered = recorded.clone();
                        renumbered.renumber(numbering).is_ok()
                            && Changes::only_news_between(&renumbered, game.sight())
                    } else {
                        game.checksum() as u32 == frame.checksum
                            && Changes::only_news_between(&recorded, game.sight())
                    };
                    if !is_allowed || !agrees {
                        return Ok(Verdict::Differs(recorded.turn));
                    }
                }
            }
        }
        self.damage
            .clone()
            .map_or(Ok(Verdict::Same(game.sight().turn)), Err)
    }

    /// A script that plays the run again.
    ///
    /// # Errors
    /// If a segment is damaged, or the beginning is missing.
    pub fn script(&self) -> Result<String, RecordError> {
        self.require_beginning()?;
        let setup = &self.setup;
        let mut script = format!("seed {}\n", quoted(&setup.seed));
        let named = [
            ("levels", &setup.levels),
            ("level", &setup.level),
            ("kit", &setup.kit),
        ];
        for (header, value) in named
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .chain(setup.gifts.iter().map(|gift| ("give", gift)))
        {
            let _ = writeln!(script, "{header} {}", quoted(value));
        }
        if setup.depth > 1 {
            let _ = writeln!(script, "depth {}", setup.depth);
        }
        for region in &setup.route {
            let _ = writeln!(script, "route {}", quoted(region));
        }
        if setup.mode.rung != 0 {
            let _ = writeln!(script, "rung {}", setup.mode.rung);
        }
        if setup.mode.is_short {
            script.push_str("short\n");
        }
        for Fallen {
            depth,
            kit,
            lens,
            cause,
        } in &setup.fallen
        {
            let [kit, lens, cause] = [kit, lens, cause].map(|text| quoted(text));
            let _ = writeln!(script, "fallen {depth} {kit} {lens} {cause}");
        }
        let mut checksum = 0;
        for segment in &self.segments {
            let _ = writeln!(
                script,
                "\n# depth {}, turn {}",
                segment.label.depth, segment.label.first_turn
            );
            for frame in self.frames(segment)? {
                script.extend(frame.command.map(|command| format!("do {command}\n")));
                checksum = frame.checksum;
            }
        }
        let _ = writeln!(
            script,
            "\nexpect turn {}\nexpect checksum {checksum:08x}",
            self.segments
                .last()
                .map_or(0, |segment| segment.label.last_turn)
        );
        Ok(script)
    }

    /// A run that outlived its store has only the frames since then.
    fn require_beginning(&self) -> Result<(), RecordError> {
        match self.frames(&self.segments[0])?.first() {
            Some(frame) if frame.changes.commands == 0 => Ok(()),
            _ => Err(RecordError::NoBeginning),
        }
    }
}
