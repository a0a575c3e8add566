//! What the hero knows would hurt: their own bombs, things that lie burning, and their statuses.

use super::chart::Thing;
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

/// How a burst bears on one creature.
struct Reach {
    covers_cell: bool,
    is_target: bool,
    is_bearer: bool,
}

impl Sight {
    /// Whom a throw, a shot or the use of an item would hurt on the hero's own side.
    pub fn friendly_fire(&self, content: &Content, command: Command) -> Option<Danger> {
        let shot = self.odds(content, command);
        if let Some(foe) = self.struck_by(command)
            && self.is_badly_hurt()
            && self.would_burst(content, foe)
        {
            return Some(Danger::Burst);
        }
        let (responses, from, aim) = self.set_off_by(content, command)?;
        let instrument = self.instrument(content, command)?;
        let bursts = |is_hostile| {
            responses.iter().map(move |response| Burst {
                response,
                from,
                aim,
                is_held: matches!(command, Command::Use(_) | Command::Point(..)),
                is_hostile,
            })
        };
        let blow_on = |victim: &Figure| match shot {
            Some((target, blow)) if target.serial == victim.serial => blow.most,
            _ => 0,
        };
        let is_hurt =
            |victim| bursts(false).any(|burst| self.hurts(content, &burst, victim, LONGEST_CHAIN));
        let is_set_off = |foe: &Figure| {
            let reaching = bursts(true).filter(|burst| self.reach(content, burst, foe).is_target);
            let worths = reaching.flat_map(|burst| burst.response.worths());
            let damage = worths.map(|worth| damage(content, worth, &instrument, foe));
            self.bursts_under(content, foe, damage.fold(blow_on(foe), i32::saturating_add))
        };
        if is_hurt(&self.hero) || self.foes().any(is_set_off) {
            return Some(Danger::Burst);
        }
        let mut allies = self.creatures.iter().filter(|creature| creature.is_ally());
        allies
            .find(|ally| blow_on(ally) > 0 || is_hurt(ally))
            .map(|ally| Danger::Ally(ally.kind))
    }

    /// Whether the hero's next blow could kill a foe, and its death would then do the hero harm.
    pub fn would_burst(&self, content: &Content, foe: &Figure) -> bool {
        self.bursts_under(content, foe, Blow::strike(content, &self.hero, foe).most)
    }

    fn bursts_under(&self, content: &Content, foe: &Figure, damage: i32) -> bool {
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
        damage >= foe.get(var::HEALTH)
            && content
                .responses(foe.kind, Trigger::Event(On::Dies))
                .any(bursts)
    }

    /// Something lying in view that would hurt the hero for being in `cell`.
    pub fn thing_that_harms(&self, content: &Content, cell: Point) -> Option<KindId> {
        let harms = |thing: &&Thing| {
            content.catalog[thing.kind].role == Role::Scenery
                && self.visible.contains(thing.at)
                && {
                    let hero = Figure {
                        at: cell,
                        ..self.hero.clone()
                    };
                    self.hurts_by_lying(content, thing.kind, thing.at, &hero, LONGEST_CHAIN)
                }
        };
        self.chart.things.iter().find(harms).map(|thing| thing.kind)
    }

    /// The status that could kill the hero within so many turns, with one step if they are `moving`.
    pub fn deadly_status(&self, content: &Content, turns: i32, is_moving: bool) -> Option<KindId> {
        let damages = self.status_damages(content, turns, is_moving);
        let total = damages.fold(0, |total: i64, (_, damage)| total.saturating_add(damage));
        if total < self.hero.get(var::HEALTH).into() {
            return None;
        }
        self.worst_status(content, turns, is_moving)
    }

    /// The status that would do the hero most harm in that time, if any would do some.
    pub(super) fn worst_status(
        &self,
        content: &Content,
        turns: i32,
        is_moving: bool,
    ) -> Option<KindId> {
        let (status, damage) = self
            .status_damages(content, turns, is_moving)
            .max_by_key(|&(_, damage)| damage)?;
        (damage > 0).then_some(status)
    }

    fn status_damages(
        &self,
        content: &Content,
        turns: i32,
        is_moving: bool,
    ) -> impl Iterator<Item = (KindId, i64)> {
        let damage_of = move |status: &Figure| {
            let damage = |response: &Response| -> i64 {
                if response.to != Target::Bearer {
                    return 0;
                }
                response
                    .worths()
                    .map(|outcome| i64::from(damage(content, outcome, status, &self.hero)))
                    .sum()
            };
            let turns = i64::from(turns.min(status.get(var::LIFE).max(1)));
            let over_time = content
                .responses(status.kind, Trigger::Event(On::Turn))
                .map(|response| {
                    damage(response) * (turns as u64).div_ceil(response.every.max(1) as u64) as i64
                });
            let total = over_time.fold(0, i64::saturating_add);
            if !is_moving {
                return total;
            }
            content
                .responses(status.kind, Trigger::Event(On::Moves))
                .map(damage)
                .fold(total, i64::saturating_add)
        };
        self.statuses
            .iter()
            .map(move |status| (status.kind, damage_of(status)))
    }

    fn reach(&self, content: &Content, burst: &Burst, victim: &Figure) -> Reach {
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
            Target::Shone | Target::Level => (false, burst.is_held && burst.is_hostile),
            _ => (false, false),
        };
        Reach {
            covers_cell,
            is_target,
            is_bearer,
        }
    }

    fn hurts(&self, content: &Content, burst: &Burst, victim: &Figure, links: u8) -> bool {
        let Reach {
            covers_cell,
            is_target,
            is_bearer,
        } = self.reach(content, burst, victim);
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

    /// Whether scenery of this kind, lying at `at`, hurts `victim` as turns pass or when its time is up.
    fn hurts_by_lying(
        &self,
        content: &Content,
        kind: KindId,
        at: Point,
        victim: &Figure,
        links: u8,
    ) -> bool {
        let comes_with_time = |when: &Trigger| {
            matches!(
                when,
                Trigger::Event(On::Turn) | Trigger::RunsOut(var::LIFE, _)
            )
        };
        content.catalog[kind].role == Role::Scenery
            && content
                .rules(kind)
                .filter_map(Rule::response)
                .filter(|response| response.when.iter().any(comes_with_time))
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

/// The health that an outcome of `owner` takes from `victim` at once.
fn damage(content: &Content, worth: Worth, owner: &Figure, victim: &Figure) -> i32 {
    match worth {
        Worth::Damage(amount, element) => {
            Blow::harm(
                content,
                amount.given(|var| owner.get(var)),
                element,
                victim,
                Some(owner),
            )
            .most
        }
        _ => 0,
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
