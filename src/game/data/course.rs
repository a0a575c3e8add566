//! The way that one run goes through the content: its length, its rung and its route.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Definitions, Fallen, Region, Setup};
use crate::engine::dice::Dice;
use crate::engine::entity::KindId;

/// The dice stream that picks the route that a seed takes when nobody chooses.
const ROUTE_STREAM: u64 = 701;

/// Runs are scored only against those with the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct GameMode {
    /// Whether it has one level for each stage.
    #[serde(rename = "short")]
    pub is_short: bool,
    pub rung: i8,
}

/// The default is that of a run from before regions had alternatives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub mode: GameMode,
    /// The alternative regions that it has taken, or will take unless the hero chooses otherwise.
    pub route: Vec<String>,
    /// Whether a keeper's death opens a way to each region of the next stage.
    pub has_forks: bool,
    pub fallen: Vec<Fallen>,
}

/// One level's place in a course.
#[derive(Clone, Copy)]
pub struct Storey<'a> {
    pub region: &'a Region,
    pub depth: u8,
    /// The depth whose content it has. It is its own, except in a short game.
    pub tier: i32,
    pub is_first: bool,
    pub is_last: bool,
}

impl Course {
    pub fn of(content: &Definitions, setup: &Setup) -> Self {
        let mut course = Self {
            mode: setup.mode,
            route: Vec::new(),
            has_forks: true,
            fallen: setup.fallen.clone(),
        };
        let dice = &mut Dice::new(&setup.seed, ROUTE_STREAM);
        for stage in content.stages() {
            let choices: Vec<_> = content.choices_for(stage).collect();
            let is_asked = |region: &&Region| {
                let mut route = setup.route.iter();
                route.any(|name| name.eq_ignore_ascii_case(&region.key))
            };
            let dealt = dice.pick(&choices);
            let region = choices.iter().copied().find(is_asked).or(dealt);
            course.take(content, region.unwrap_or(stage));
        }
        course
    }

    /// Makes a region the one for its stage.
    pub fn take(&mut self, content: &Definitions, region: &Region) {
        let is_rival = |key: &String| {
            let mut rivals = content.alternatives.iter();
            rivals.any(|rival| rival.key == *key && rival.depths == region.depths)
        };
        self.route.retain(|key| !is_rival(key));
        if region.instead_of.is_some() {
            self.route.push(region.key.clone());
        }
    }
}

impl Definitions {
    /// The region that each stage has if it takes no alternative, from the top.
    pub fn stages(&self) -> impl Iterator<Item = &Region> {
        self.descent.chunk_by(Arc::ptr_eq).map(|stage| &*stage[0])
    }

    /// Every region that a run can come to.
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.stages().flat_map(|stage| self.choices_for(stage))
    }

    /// One of [`Self::stages`], and its alternatives.
    pub fn choices_for<'a>(&'a self, stage: &'a Region) -> impl Iterator<Item = &'a Region> {
        let all = self.alternatives.iter().map(|region| &**region);
        let own = all.filter(|region| region.instead_of.as_ref() == Some(&stage.key));
        std::iter::once(stage).chain(own)
    }

    /// How many levels a run has.
    pub fn depths_in(&self, mode: GameMode) -> u8 {
        if mode.is_short {
            self.stages().count() as u8
        } else {
            self.depths()
        }
    }

    fn stage_at(&self, mode: GameMode, depth: u8) -> &Region {
        let index = usize::from(depth.clamp(1, self.depths_in(mode))) - 1;
        let short = mode.is_short.then(|| self.stages().nth(index));
        short.flatten().unwrap_or(&self.descent[index])
    }

    pub fn storey(&self, course: &Course, depth: u8) -> Storey<'_> {
        let stage = self.stage_at(course.mode, depth);
        let mut choices = self.choices_for(stage);
        let taken = choices.find(|region| course.route.contains(&region.key));
        let [first, last] = stage.depths;
        let is_short = course.mode.is_short;
        let tier = if is_short { last } else { depth.into() };
        Storey {
            region: taken.unwrap_or(stage),
            depth,
            tier,
            is_first: is_short || tier == first,
            is_last: tier == last,
        }
    }

    /// The regions that the hero can choose between on leaving a depth, if there is a choice.
    pub fn fork_below(&self, course: &Course, depth: u8) -> Vec<&Region> {
        let has_next = depth < self.depths_in(course.mode);
        if !course.has_forks || !has_next || !self.storey(course, depth).is_last {
            return Vec::new();
        }
        let choices = self.choices_for(self.stage_at(course.mode, depth + 1));
        let signposted: Vec<_> = choices.filter(|region| region.signpost.is_some()).collect();
        if signposted.len() < 2 {
            Vec::new()
        } else {
            signposted
        }
    }

    /// The signposts of the regions that a run takes if its hero has no other wish.
    pub fn signposts_on_route(&self, setup: &Setup) -> Vec<KindId> {
        let course = Course::of(self, setup);
        let regions =
            (1..=self.depths_in(setup.mode)).map(|depth| self.storey(&course, depth).region);
        regions.filter_map(|region| region.signpost).collect()
    }

    /// Whether a group or a vault that names a region, or none, can be in `region`. Its depths
    /// decide between regions that are not alternatives, so that a mod's own region has some.
    pub fn is_at_home(&self, home: Option<&str>, region: &Region) -> bool {
        home.is_none_or(|home| {
            let is_alternative = || self.alternative_names.iter().any(|name| name == home);
            home == region.key || region.instead_of.is_none() && !is_alternative()
        })
    }

    /// # Errors
    /// A message that says which rungs there are, if this is not one.
    pub fn check_rung(&self, rung: i8) -> Result<(), String> {
        let rungs = self.rungs();
        if rungs.contains(&rung) {
            Ok(())
        } else {
            Err(format!(
                "rungs are from {} to {}",
                rungs.start(),
                rungs.end()
            ))
        }
    }

    /// # Errors
    /// A message with a suggestion, if there is no region of this name.
    pub fn check_region(&self, name: &str) -> Result<(), String> {
        let keys: Vec<_> = self.regions().map(|region| &region.key).collect();
        if keys.iter().any(|key| key.eq_ignore_ascii_case(name)) {
            Ok(())
        } else {
            Err(super::did_you_mean("region", name, &keys))
        }
    }
}
