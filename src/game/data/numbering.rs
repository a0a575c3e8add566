//! Translates the indices in stored data into today's. Each is checked on the way, so data that
//! has been renumbered can be used to index the content.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, TerrainId};
use super::event::Cause;
use super::figure::Figure;
use super::level::{Fate, Goal, Level, Place};
use super::var;
use crate::engine::entity::{Disabled, Entity, KindId, MechanicId, Var, Vars};
use crate::engine::grid::{Mask, Point};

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
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError>;
}

impl<T: Renumber> Renumber for [T] {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        self.iter_mut().try_for_each(|item| item.renumber(by))
    }
}

/// # Errors
/// If no map has this cell.
pub fn on_map(cell: Point) -> Result<(), SnapshotError> {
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
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        by.kinds.get(self.0).map(|new| self.0 = new as u16)
    }
}

impl Renumber for (KindId, KindId) {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        let (first, second) = self;
        first.renumber(by).and(second.renumber(by))
    }
}

impl Renumber for TerrainId {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        by.terrains.get(self.0).map(|new| self.0 = new as u8)
    }
}

impl Renumber for Cause {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        match self {
            Self::Kind(kind) => kind.renumber(by),
            Self::Terrain(terrain) => terrain.renumber(by),
        }
    }
}

impl Renumber for Fate {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        if let Self::Died(cause) = self {
            cause.renumber(by)
        } else {
            Ok(())
        }
    }
}

impl Renumber for Option<Goal> {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        match self {
            Some(Goal::Reach(terrain)) => terrain.renumber(by),
            Some(Goal::Kill(kind) | Goal::Light(kind)) => kind.renumber(by),
            Some(Goal::Survive(_) | Goal::Score(_)) | None => Ok(()),
        }
    }
}

impl Renumber for Level {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        self.goal.renumber(by)?;
        self.mood.as_mut_slice().renumber(by)?;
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
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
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
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        on_map(self.at)?;
        self.vars = renumbered(&self.vars, by);
        self.kind.renumber(by)?;
        self.worn.renumber(by)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    pub kinds: Vec<String>,
    pub terrains: Vec<String>,
    pub vars: Vec<String>,
    pub mechanics: Vec<String>,
}

impl Names {
    pub fn of_kinds_and_terrains(&self) -> (&[String], &[String]) {
        (&self.kinds, &self.terrains)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SnapshotError {
    #[error("it holds `{0}`, which the content does not have")]
    Unknown(String),
    #[error("it is not consistent")]
    Inconsistent,
}
