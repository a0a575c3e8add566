//! What a terrain does of itself, as plain data.

use super::catalog::TerrainId;
use super::element::Element;

/// What a terrain does. Its looks are in the catalog.
pub struct TerrainRules {
    /// Whether it has any reaction.
    pub reacts: bool,
    /// What it exposes those in it to.
    pub element: Option<Element>,
    /// The chance each turn, in percent, that its element reaches each neighbour.
    pub spreads: i32,
    pub changes: Vec<(Element, Transform)>,
    /// Each with its chance in a turn.
    pub fades: Option<(Transform, i32)>,
    pub emits: Option<(TerrainId, i32)>,
    pub acts_each_turn: bool,
}

/// What a terrain turns into. A cover may turn into nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Transform(pub Option<TerrainId>);

impl TerrainRules {
    pub fn change_by(&self, element: Element) -> Option<Transform> {
        self.changes
            .iter()
            .find(|&&(cause, _)| cause == element)
            .map(|&(_, change)| change)
    }

    /// Every terrain that it can turn into at one step.
    pub fn successors(&self) -> impl Iterator<Item = TerrainId> {
        self.changes
            .iter()
            .map(|&(_, change)| change)
            .chain(self.fades.map(|(change, _)| change))
            .filter_map(|Transform(into)| into)
    }

    pub fn is_restless(&self) -> bool {
        self.spreads > 0 || self.fades.is_some() || self.emits.is_some()
    }

    pub fn is_inert(&self) -> bool {
        self.element.is_none() && !self.reacts
    }
}
