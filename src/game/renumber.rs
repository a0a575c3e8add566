//! Translates the indices in stored data into today's. Each is checked on the way, so data that
//! has been renumbered can be used to index the content.

use std::collections::HashMap;

use super::world::{Level, MOST_ENTITIES, MOST_GLOW, Place};
use super::{
    Catalog, Cause, Chart, Fate, Figure, Goal, Names, News, Sight, SnapshotError, TerrainId, Who,
    var,
};
use crate::engine::entity::{Disabled, Entity, KindId, MechanicId, Var, Vars};
use crate::engine::grid::{Mask, Point};

type Outcome = Result<(), SnapshotError>;

/// For each old index, the new one, or else the name that is no longer there.
struct Table(Vec<Result<usize, String>>);

impl Table {
    fn between(old: &[String], new: &[String]) -> Self {
        let places: HashMap<_, _> = new.iter().zip(0..).collect();
        Self(
            old.iter()
                .map(|name| places.get(name).copied().ok_or_else(|| name.clone()))
                .collect(),
        )
    }

    fn unchanged(length: usize) -> Self {
        Self((0..length).map(Ok).collect())
    }

    fn get(&self, old: impl Into<usize>) -> Result<usize, SnapshotError> {
        self.0
            .get(old.into())
            .ok_or(SnapshotError::Inconsistent)?
            .clone()
            .map_err(SnapshotError::Unknown)
    }
}

pub struct Numbering {
    kinds: Table,
    terrains: Table,
    vars: Table,
    mechanics: Table,
}

impl Numbering {
    pub fn between(old: &Names, new: &Names) -> Self {
        Self {
            kinds: Table::between(&old.kinds, &new.kinds),
            terrains: Table::between(&old.terrains, &new.terrains),
            vars: Table::between(&old.vars, &new.vars),
            mechanics: Table::between(&old.mechanics, &new.mechanics),
        }
    }

    /// For `Sight` that is to be shown with the catalog that it was recorded with.
    pub fn within(catalog: &Catalog, old: &Names) -> Self {
        Self {
            kinds: Table::unchanged(catalog.appearances.len()),
            terrains: Table::unchanged(catalog.terrains.len()),
            vars: Table::between(
                &old.vars,
                &var::NAMES
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>(),
            ),
            mechanics: Table::unchanged(0),
        }
    }
}

pub trait Renumber {
    /// # Errors
    /// If it refers to something that is no longer there, or never was.
    fn renumber(&mut self, by: &Numbering) -> Outcome;
}

impl<T: Renumber> Renumber for [T] {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        self.iter_mut().try_for_each(|item| item.renumber(by))
    }
}

fn on_map(cell: Point) -> Outcome {
    Mask::LIMIT
        .area()
        .contains(cell)
        .then_some(())
        .ok_or(SnapshotError::Inconsistent)
}

/// A variable that nothing declares any more is dropped.
fn renumbered(vars: &Vars, by: &Numbering) -> Vars {
    vars.iter()
        .filter_map(|(var, value)| {
            Some((
                Var(by.vars.get(var.0).ok()? as u16),
                value.clamp(-var::LIMIT, var::LIMIT),
            ))
        })
        .collect()
}

impl Renumber for KindId {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        by.kinds.get(self.0).map(|new| self.0 = new as u16)
    }
}

impl Renumber for (KindId, KindId) {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        self.0.renumber(by).and(self.1.renumber(by))
    }
}

impl Renumber for TerrainId {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        by.terrains.get(self.0).map(|new| self.0 = new as u8)
    }
}

impl Renumber for Cause {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        match self {
            Self::Kind(kind) => kind.renumber(by),
            Self::Terrain(terrain) => terrain.renumber(by),
        }
    }
}

impl Renumber for Who {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        if let Self::Seen(cause) = self {
            cause.renumber(by)
        } else {
            Ok(())
        }
    }
}

impl Renumber for Fate {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        if let Self::Died(cause) = self {
            cause.renumber(by)
        } else {
            Ok(())
        }
    }
}

impl Renumber for Option<Goal> {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        match self {
            Some(Goal::Reach(terrain)) => terrain.renumber(by),
            Some(Goal::Kill(kind) | Goal::Light(kind)) => kind.renumber(by),
            Some(Goal::Survive(_) | Goal::Score(_)) | None => Ok(()),
        }
    }
}

impl Renumber for Level {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        self.goal.renumber(by)?;
        for (&cell, cover) in &mut self.cover {
            self.ground
                .get(Point::unpack(cell))
                .ok_or(SnapshotError::Inconsistent)?;
            cover.renumber(by)?;
        }
        self.ground.cells_mut().renumber(by)
    }
}

impl Renumber for Entity<Place> {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        let mut new = Self::new(
            self.serial,
            self.kind,
            self.place,
            renumbered(self.vars(), by),
        );
        new.kind.renumber(by)?;
        new.disabled = self
            .disabled
            .iter()
            .filter_map(|held| Some(MechanicId(by.mechanics.get(held.0).ok()? as u8)))
            .collect::<Disabled>();
        new.due = self.due;
        *self = new;
        if let Place::Floor(at) = self.place {
            on_map(at)
        } else {
            Ok(())
        }
    }
}

impl Renumber for Figure {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        on_map(self.at)?;
        self.vars = renumbered(&self.vars, by);
        self.kind.renumber(by)?;
        self.worn.renumber(by)
    }
}

impl Renumber for Chart {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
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

impl Renumber for News {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        match self {
            Self::Arrived { goal, .. } => goal.renumber(by),
            Self::Hurt {
                by: doer, target, ..
            }
            | Self::Missed { by: doer, target } => doer.renumber(by).and(target.renumber(by)),
            Self::Learned { guise, kind } => guise.renumber(by).and(kind.renumber(by)),
            Self::Died(who) | Self::Befriended(who) | Self::Noticed(who) => who.renumber(by),
            Self::PickedUp { kind, .. }
            | Self::Sighted(kind)
            | Self::Dropped(kind)
            | Self::Used(kind)
            | Self::Enchanted(kind)
            | Self::Unworn(kind) => kind.renumber(by),
            Self::Worn { by: wearer, kind } | Self::Stolen { by: wearer, kind } => {
                wearer.renumber(by).and(kind.renumber(by))
            }
            Self::FoundStairs
            | Self::Fell { .. }
            | Self::Explored
            | Self::Struggled
            | Self::Said(_)
            | Self::Hint(_)
            | Self::Achieved(_)
            | Self::Won
            | Self::Cut => Ok(()),
        }
    }
}

impl Renumber for Sight {
    fn renumber(&mut self, by: &Numbering) -> Outcome {
        self.fate.renumber(by)?;
        self.hero.renumber(by)?;
        self.statuses.renumber(by)?;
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
            .try_for_each(on_map)?;
        let radii = self
            .glows
            .iter()
            .map(|glow| glow.radius)
            .chain(self.flashes.iter().map(|flash| flash.radius));
        let longest = [self.creatures.len(), self.statuses.len(), self.pack.len()];
        if radii
            .into_iter()
            .any(|radius| !(0..=MOST_GLOW).contains(&radius))
            || longest.iter().any(|&length| length > 2 * MOST_ENTITIES)
        {
            return Err(SnapshotError::Inconsistent);
        }
        // These are only what there is to see, so no length of them is worth a run.
        self.glows.truncate(Self::LONGEST_LIST);
        self.flashes.truncate(Self::LONGEST_LIST);
        self.heard.truncate(Self::LONGEST_LIST);
        let excess = self.chart.things.len().saturating_sub(Self::LONGEST_LIST);
        self.chart.things.drain(..excess);
        // An old message about something that has since been removed is not worth a run.
        self.log.retain_mut(|entry| entry.news.renumber(by).is_ok());
        Ok(())
    }
}
