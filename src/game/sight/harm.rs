//! What the hero knows would hurt: their own bombs, things that lie burning, and their statuses.

use super::danger::Danger;
use super::state::Sight;
use crate::engine::entity::KindId;
use crate::engine::grid::Point;
use crate::game::content::Content;
use crate::game::data::{Blow, Command, Figure, Peril, Role, Topic, var};
use crate::game::mechanics::{On, Response, Rule, Target, Trigger, Whom};
use crate::game::outcomes::Worth;

/// How many links are followed, as from a flare to its fire to the burning that it causes.
const LONGEST_CHAIN: u8 = 3;

/// A response that is about to happen.
struct Burst<'a> {
    response: &'a Response,
    from: Point,
    aim: Point,
    /// Whether the hero is its owner's bearer.
    is_held: bool,
    /// Whether its owner is against the hero.
    is_hostile: bool,
}

impl Sight {
    /// Whom a throw, a shot or the use of an item would hurt on the hero's own side.
    pub fn friendly_fire(&self, content: &Content, command: Command) -> Option<Danger> {
        let melee = self.struck_by(command).filter(|_| self.is_badly_hurt());
        let shot = self.odds(content, command);
        if melee.is_some_and(|foe| self.would_burst(content, foe))
            || shot.is_some_and(|(foe, blow)| self.bursts_under(content, foe, blow))
        {
            return Some(Danger::Burst);
        }
        let (responses, from, aim) = self.set_off_by(content, command)?;
        let is_held = matches!(command, Command::Use(_) | Command::Point(..));
        let is_hurt = |victim: &Figure| {
            responses.iter().any(|response| {
                self.hurts(
                    content,
                    &Burst {
                        response,
                        from,
                        aim,
                        is_held,
                        is_hostile: false,
                    },
                    victim,
                    LONGEST_CHAIN,
                )
            })
        };
        if is_hurt(&self.hero) {
            return Some(Danger::Burst);
        }
        let struck = self
            .odds(content, command)
            .filter(|(_, blow)| blow.most > 0)
            .map(|(target, _)| target.serial);
        let mut allies = self.creatures.iter().filter(|creature| creature.is_ally());
        allies
            .find(|ally| struck == Some(ally.serial) || is_hurt(ally))
            .map(|ally| Danger::Ally(ally.kind))
    }

    /// Whether the hero's next blow could kill a foe, and its death would then do the hero harm.
    pub fn would_burst(&self, content: &Content, foe: &Figure) -> bool {
        self.bursts_under(content, foe, Blow::strike(content, &self.hero, foe))
    }

    fn bursts_under(&self, content: &Content, foe: &Figure, blow: Blow) -> bool {
        let bursts = |response| {
            let burst = Burst {
                response,
                from: foe.at,
                aim: foe.at,
                is_held: false,
                is_hostile: true,
            };
            self.hurts(content, &burst, &self.hero, LONGEST_CHAIN)
        };
        blow.most >= foe.get(var::HEALTH)
            && content
                .responses(foe.kind, Trigger::Event(On::Dies))
                .any(bursts)
    }

    /// Something in view in `cell` that would hurt the hero for standing on it.
    pub fn harmful_thing_at(&self, content: &Content, cell: Point) -> Option<KindId> {
        let hero = || Figure {
            at: cell,
            ..self.hero.clone()
        };
        let mut kinds = self.chart.things_at(cell).map(|thing| thing.kind);
        kinds.find(|&kind| {
            self.visible.contains(cell)
                && self.hurts_by_lying(content, kind, cell, &hero(), LONGEST_CHAIN)
        })
    }

    /// The status that could kill the hero within so many turns, with one step if they are `moving`.
    pub fn deadly_status(&self, content: &Content, turns: i32, is_moving: bool) -> Option<KindId> {
        let damage_of = |status: &Figure| {
            let damage = |response: &Response| -> i64 {
                let harms = response.worths().filter(|_| response.to == Target::Bearer);
                harms
                    .map(|outcome| i64::from(self.damage_to_hero(content, outcome, status)))
                    .sum()
            };
            let turns = i64::from(turns.min(status.get(var::LIFE).max(1)));
            let over_time = content
                .responses(status.kind, Trigger::Event(On::Turn))
                .map(|response| {
                    damage(response) * (turns as u64).div_ceil(response.every.max(1) as u64) as i64
                });
            let by_moving = content
                .responses(status.kind, Trigger::Event(On::Moves))
                .filter(|_| is_moving);
            over_time
                .chain(by_moving.map(|response| damage(response)))
                .fold(0, i64::saturating_add)
        };
        let total = self
            .statuses
            .iter()
            .map(damage_of)
            .fold(0, i64::saturating_add);
        let is_deadly = total > 0 && total >= self.hero.get(var::HEALTH).into();
        is_deadly
            .then(|| self.statuses.iter().max_by_key(|status| damage_of(status)))?
            .map(|worst| worst.kind)
    }

    fn damage_to_hero(&self, content: &Content, worth: Worth, owner: &Figure) -> i32 {
        match worth {
            Worth::Damage(amount, element) => {
                Blow::harm(
                    content,
                    amount.given(|var| owner.get(var)),
                    element,
                    &self.hero,
                )
                .most
            }
            _ => 0,
        }
    }

    fn hurts(&self, content: &Content, burst: &Burst, victim: &Figure, links: u8) -> bool {
        let is_bearer = burst.is_held && victim.serial == self.hero.serial;
        let (covers_cell, is_target) = match burst.response.to {
            Target::Area(pattern, whom) => {
                let covers = pattern
                    .cells(burst.from, burst.aim, &self.obstacles(content))
                    .contains(victim.at);
                let is_meant = match whom {
                    Whom::Everyone => true,
                    Whom::Friends => !burst.is_hostile,
                    Whom::Foes | Whom::Others => burst.is_hostile,
                };
                (covers, covers && is_meant && !is_bearer)
            }
            Target::Bearer => (burst.from == victim.at, is_bearer),
            Target::Owner => (burst.from == victim.at, false),
            _ => return false,
        };
        burst.response.worths().any(|worth| match worth {
            Worth::Ground(terrain) => covers_cell && content.catalog[terrain].peril == Peril::Plain,
            Worth::Sends(element) => {
                let mut reactions = content
                    .responses(victim.kind, Trigger::Exposed(element))
                    .flat_map(Response::worths);
                covers_cell
                    && !is_bearer
                    && reactions.any(|reaction| is_damaging(content, reaction, victim))
            }
            // One that is set down some steps away is seen before it matters.
            Worth::Makes { kind, away: 0 } | Worth::Becomes(kind) => {
                links > 0 && self.hurts_by_lying(content, kind, burst.from, victim, links - 1)
            }
            _ => is_target && is_damaging(content, worth, victim),
        })
    }

    /// Whether scenery of this kind, lying at `at`, hurts `victim` as turns pass.
    fn hurts_by_lying(
        &self,
        content: &Content,
        kind: KindId,
        at: Point,
        victim: &Figure,
        links: u8,
    ) -> bool {
        content.catalog[kind].role == Role::Scenery
            && content
                .responses(kind, Trigger::Event(On::Turn))
                .any(|response| {
                    let burst = Burst {
                        response,
                        from: at,
                        aim: at,
                        is_held: false,
                        is_hostile: false,
                    };
                    self.hurts(content, &burst, victim, links)
                })
    }
}

/// Whether an outcome does damage to its target, at once or through a status that it does not ward off.
fn is_damaging(content: &Content, worth: Worth, victim: &Figure) -> bool {
    let Worth::Status(status) = worth else {
        return worth.hurts();
    };
    let mut own = victim.worn.iter().chain([&victim.kind]);
    let mut ticks = content.rules(status).filter_map(Rule::response);
    !own.any(|&kind| content.wards_off(kind, status))
        && ticks.any(|tick| tick.to == Target::Bearer && tick.worths().any(Worth::hurts))
}

/// Whether a foe has any way to act on the hero, short of being struck or killed.
pub fn can_attack(content: &Content, foe: &Figure) -> bool {
    let topics = content[foe.kind].topics;
    let reaches_out = |response: &Response| {
        let is_unprovoked = |when: &Trigger| {
            matches!(
                when,
                Trigger::Casts { .. } | Trigger::Event(On::Turn | On::Acts)
            )
        };
        let is_spawn = |worth| matches!(worth, Worth::Makes { .. });
        response.when.iter().any(is_unprovoked)
            && (!matches!(response.to, Target::Owner | Target::Bearer)
                || response.worths().any(is_spawn))
    };
    topics.has(Topic::Attack) && foe.get(var::DAMAGE) > 0
        || topics.has(Topic::Fire)
        || content
            .rules(foe.kind)
            .any(|rule| rule.response().is_some_and(reaches_out))
}
