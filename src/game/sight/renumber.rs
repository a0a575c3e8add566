//! Translates the indices in a stored `Sight` into today's.

use super::chart::Chart;
use super::state::Sight;
use crate::engine::grid::Mask;
use crate::game::data::{
    Letter, MOST_ENTITIES, MOST_GLOW, Numbering, Renumber, SnapshotError, TerrainId, on_map,
};

impl Renumber for Chart {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        self.goal.renumber(by)?;
        self.things
            .iter_mut()
            .try_for_each(|thing| on_map(thing.at).and(thing.kind.renumber(by)))?;
        self.known &= &Mask::covering(self.ground.area());
        self.ground.area().points().try_for_each(|cell| {
            if self.known.contains(cell) {
                return self.ground[cell].renumber(by);
            }
            self.ground[cell] = TerrainId::default();
            Ok(())
        })
    }
}

impl Renumber for Sight {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        self.fate.renumber(by)?;
        self.hero.renumber(by)?;
        self.statuses.renumber(by)?;
        self.traits.renumber(by)?;
        if let Some(offer) = &mut self.offer {
            offer.options.truncate(Letter::COUNT.into());
            offer.by.renumber(by).and(offer.options.renumber(by))?;
        }
        self.learned.renumber(by)?;
        self.creatures.renumber(by)?;
        self.chart.renumber(by)?;
        self.pack
            .iter_mut()
            .try_for_each(|item| item.figure.renumber(by))?;
        self.glows
            .iter_mut()
            .try_for_each(|glow| on_map(glow.at).and(glow.kind.renumber(by)))?;
        self.flashes
            .iter()
            .map(|flash| flash.at)
            .chain(self.heard.iter().chain(&self.threats).copied())
            .chain([self.locus])
            .chain(self.lantern)
            .try_for_each(on_map)?;
        let radii = self
            .glows
            .iter()
            .map(|glow| glow.radius)
            .chain(self.flashes.iter().map(|flash| flash.radius));
        let longest = [
            self.creatures.len(),
            self.statuses.len(),
            self.traits.len(),
            self.pack.len(),
        ];
        if radii
            .into_iter()
            .any(|radius| !(0..=MOST_GLOW).contains(&radius))
            || longest.iter().any(|&length| length > 2 * MOST_ENTITIES)
        {
            return Err(SnapshotError::Inconsistent);
        }
        // These lists are only for display, so one that is too long is cut and the run still loads.
        self.glows.truncate(Self::LONGEST_LIST);
        self.flashes.truncate(Self::LONGEST_LIST);
        self.heard.truncate(Self::LONGEST_LIST);
        let excess = self.chart.things.len().saturating_sub(Self::LONGEST_LIST);
        self.chart.things.drain(..excess);
        // An old message about content that has since been removed is dropped, so the run loads.
        self.log.retain_mut(|entry| entry.news.renumber(by).is_ok());
        Ok(())
    }
}
