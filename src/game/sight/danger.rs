//! What the hero knows to be dangerous. Automatic actions, prompts and the dropping of queued keys all ask here.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::check::check;
use super::harm::can_attack;
use super::news::{News, Who};
use super::state::Sight;
use crate::engine::entity::KindId;
use crate::engine::grid::{Flood, Point, Ray};
use crate::game::content::Content;
use crate::game::data::{
    Awareness, Blow, Catalog, Command, Element, Figure, Peril, Role, TerrainId, var,
};
use crate::game::mechanics::{MechanicName, Rule};
use crate::game::outcomes::{Effect, Worth};

/// A hunter that cannot leave its place matters only within this many steps, and if it can attack.
const ROOTED_REACH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Danger {
    Ground(TerrainId),
    /// It is beside the hero, who may stagger into it.
    Brink(TerrainId),
    /// An announced attack.
    Marked,
    /// The hero's own bomb, or whatever else they are about to use.
    Burst,
    /// An ally of this kind would be hurt.
    Ally(KindId),
    /// Something that lies there or near, such as a burning flare or a lit fuse.
    Thing(KindId),
    /// It could take the last of the hero's health.
    Status(KindId),
    /// The lantern would be given up, for a spare that costs so much oil.
    LanternLost(i32),
}

/// Which warnings are in force.
#[derive(Clone, Copy)]
pub struct Warnings {
    is_hurt: bool,
    is_marked: bool,
    is_in_peril: bool,
}

impl Sight {
    /// At a third of full health, or less.
    pub fn is_badly_hurt(&self) -> bool {
        (1..=self.hero.get(var::MAX_HEALTH) / 3).contains(&self.hero.get(var::HEALTH))
    }

    /// The foes in view that are after the hero and can get there, nearest first.
    pub fn hunters<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Figure> + Clone {
        let walkable = OnceCell::new();
        let is_caged = move |foe: &Figure| {
            let line = Ray {
                from: self.hero.at,
                through: foe.at,
            };
            line.path(&self.chart.maybe_open()).last() != Some(foe.at)
                && !walkable
                    .get_or_init(|| {
                        Flood::from_point(&self.chart.open, self.hero.at)
                            .reach(usize::MAX)
                            .grown()
                    })
                    .contains(foe.at)
        };
        self.foes().filter(move |foe| {
            foe.awareness() == Some(Awareness::Hunting)
                && (content[foe.kind].can_follow()
                    || foe.at.steps_to(self.hero.at) <= ROOTED_REACH && can_attack(content, foe))
                && !is_caged(foe)
        })
    }

    /// The foe that a command would be a blow at.
    pub fn struck_by(&self, command: Command) -> Option<&Figure> {
        let Command::Move(way) = command else {
            return None;
        };
        self.foes()
            .find(|foe| foe.at == self.hero.at + way)
            .or_else(|| self.spanned(way))
    }

    /// Where the hero expects to stand after a command.
    pub fn cell_after(&self, command: Command) -> Point {
        let Command::Move(way) = command else {
            return self.hero.at;
        };
        let to = self.hero.at + way;
        if self.struck_by(command).is_some()
            || self.chart.is_blocked(to)
            || !self.chart.open.contains(to)
        {
            self.hero.at
        } else {
            to
        }
    }

    pub fn warnings(&self) -> Warnings {
        Warnings {
            is_hurt: self.is_badly_hurt(),
            is_marked: self.threats.contains(&self.hero.at),
            is_in_peril: self.chart.perils.contains(self.hero.at),
        }
    }

    /// Whether the last command brought a foe, or a warning that was not in force `before`.
    pub fn has_new_danger(&self, catalog: &Catalog, before: Warnings) -> bool {
        let now = self.warnings();
        let is_danger = |news: &News| match *news {
            News::Sighted(kind) => catalog[kind].role == Role::Monster,
            News::Noticed(_) | News::Died(Who::Hero) => true,
            _ => news.attacker() == Some(Who::Unseen),
        };
        now.is_hurt && !before.is_hurt
            || now.is_marked && !before.is_marked
            || now.is_in_peril && !before.is_in_peril
            || self.fresh_news().any(is_danger)
    }

    /// The danger that a command would take the hero into. One who is in a danger already is asked
    /// only about those that last, and about a last step that does not leave the marks.
    pub fn risk(&self, content: &Content, command: Command) -> Option<Danger> {
        let danger = self.plainest_risk(content, command)?;
        if self.is_harmless(content, danger) {
            let is_marked = self.threats.contains(&self.cell_after(command));
            return is_marked.then_some(Danger::Marked);
        }
        Some(danger)
    }

    fn plainest_risk(&self, content: &Content, command: Command) -> Option<Danger> {
        let (catalog, here, cell) = (&*content.catalog, self.hero.at, self.cell_after(command));
        if matches!(command, Command::Climb(_) | Command::LightSpare)
            && self.is_parted()
            && let Some(lets_go) = content.rule_of(self.hero.kind, Rule::as_lets_go)
        {
            return Some(Danger::LanternLost(lets_go.spare));
        } else if let Some(danger) = self.friendly_fire(content, command) {
            return Some(danger);
        } else if cell == here {
            return self.risk_of_staying(content, command);
        }

        let passing = || {
            let danger = self.danger_at(catalog, cell)?;
            self.danger_at(catalog, here).is_none().then_some(danger)
        };

        let thing = || {
            let kind = self.thing_that_harms(content, cell)?;
            (self.thing_that_harms(content, here) != Some(kind)).then_some(Danger::Thing(kind))
        };
        self.lasting_peril(catalog, cell)
            .map(Danger::Ground)
            .or_else(passing)
            .or_else(|| (self.fuse == 1 && self.threats.contains(&cell)).then_some(Danger::Marked))
            .or_else(|| self.brink(catalog))
            .or_else(thing)
            .or_else(|| self.deadly_status(content, 1, true).map(Danger::Status))
    }

    fn lasting_peril(&self, catalog: &Catalog, cell: Point) -> Option<TerrainId> {
        match self.danger_at(catalog, cell)? {
            Danger::Ground(terrain) if !catalog[terrain].is_sure => Some(terrain),
            _ => None,
        }
    }

    /// What the hero may stagger into, with a step in any direction.
    pub(super) fn brink(&self, catalog: &Catalog) -> Option<Danger> {
        if self.hero.get(var::MUDDLE) <= 0 {
            return None;
        }
        let mut beside = self.hero.at.neighbours();
        let peril = beside.find_map(|cell| self.lasting_peril(catalog, cell));
        peril.map(Danger::Brink)
    }

    /// What a command risks by spending a turn where the hero is. One who stands in harmful ground to
    /// attack has chosen to, one who escapes does not stay, and a remedy is never questioned.
    fn risk_of_staying(&self, content: &Content, command: Command) -> Option<Danger> {
        if !command.takes_time() || check(content, self, command).is_err() {
            return None;
        }
        let is_place_chosen = match command {
            Command::Use(letter) | Command::Point(letter, _) => {
                let kind = self.carried(letter)?.figure.kind;
                if self.is_remedy(content, kind) {
                    return None;
                }
                let mut worths = content.effects_of_use(kind).map(Effect::worth);
                matches!(command, Command::Point(..))
                    || worths.any(|worth| matches!(worth, Worth::Escape | Worth::Leap))
            }
            Command::Move(_) => self
                .struck_by(command)
                .is_some_and(|foe| !self.forfeits_escape(content, foe)),
            Command::Throw(..) | Command::Toss(_) | Command::Fire(_) | Command::Climb(_) => true,
            _ => false,
        };
        if is_place_chosen {
            self.deadly_status(content, 1, false).map(Danger::Status)
        } else {
            self.risk_of_ending_at(content, self.hero.at, 1)
        }
    }

    /// Whether a blow at a foe would spend a step that is needed to leave the marks, with no hope of
    /// stopping the attack.
    fn forfeits_escape(&self, content: &Content, foe: &Figure) -> bool {
        let could_kill = Blow::strike(content, &self.hero, foe).most >= foe.get(var::HEALTH);
        self.fuse > 0
            && content.has_use_of(&self.hero, MechanicName::Walks)
            && !(foe.get(var::PLAN) != 0 && could_kill)
    }

    /// Whether a danger is a fire that can do the hero no harm.
    fn is_harmless(&self, content: &Content, danger: Danger) -> bool {
        let Danger::Ground(terrain) = danger else {
            return false;
        };
        content.catalog[terrain].is_sure
            && content.ground(terrain).element == Some(Element::Fire)
            && Blow::harm(content, var::LIMIT, Element::Fire, &self.hero, None).most == 0
    }

    /// Whether using an item restores health, or ends the status that is doing the most harm.
    fn is_remedy(&self, content: &Content, kind: KindId) -> bool {
        content
            .effects_of_use(kind)
            .any(|effect| effect.worth().heals())
            || self
                .worst_status(content, 1, false)
                .is_some_and(|status| content.cures(kind, status))
    }

    /// What the hero risks by being in `cell`, their own or the next, while so many turns pass.
    pub fn risk_of_ending_at(&self, content: &Content, cell: Point, turns: i32) -> Option<Danger> {
        self.danger_at(&content.catalog, cell)
            .or_else(|| self.thing_that_harms(content, cell).map(Danger::Thing))
            .or_else(|| {
                self.deadly_status(content, turns, cell != self.hero.at)
                    .map(Danger::Status)
            })
    }

    pub fn danger_at(&self, catalog: &Catalog, cell: Point) -> Option<Danger> {
        let is_harmful = |&terrain: &TerrainId| {
            catalog[terrain].peril == Peril::Plain
                && (catalog[terrain].is_cover || self.hero.get(var::FLIGHT) <= 0)
        };
        self.chart
            .terrain(cell)
            .filter(is_harmful)
            .map(Danger::Ground)
            .or(self.threats.contains(&cell).then_some(Danger::Marked))
    }
}
