//! Many steps for one key: explore, travel, run, rest and fight. Each step is chosen from `Sight`
//! alone, and is an ordinary command.

use super::Lying;
use super::danger::Danger;
use super::news::{News, Who};
use super::route::Routes;
use super::state::Sight;
use crate::engine::entity::KindId;
use crate::engine::grid::{Direction, Mask, Point};
use crate::game::content::Content;
use crate::game::data::{
    Awareness, Command, Fate, Figure, Handling, Peril, Role, Shutter, Stairs, var,
};

/// No automatic action takes more steps than this on one level before handing control back.
const MOST_STEPS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoAction {
    Explore,
    Travel(Point),
    /// To a cell of any depth that has been visited.
    Journey(u8, Point),
    ToStairs(Stairs),
    Run(Direction),
    Rest,
    /// One step or blow towards the nearest foe, and more if that takes it out of view.
    Fight,
    /// To the nearest fire that has something to give, and into it if the hero is hurt.
    ToFire,
    /// To the lantern, while it is out of hand.
    Fetch,
    /// Into what is next to the hero, with the shutter at this setting.
    Present(Direction, Shutter),
}

impl AutoAction {
    /// Whether it is done with no fight in mind, and so takes the lantern along.
    fn is_chore(self) -> bool {
        !matches!(
            self,
            Self::Fight | Self::Run(_) | Self::Fetch | Self::Present(..)
        )
    }
}

/// The settings of the shutter that automatic actions use while no foe is about. With none, it is
/// left as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lights {
    pub walking: Option<Shutter>,
    pub resting: Option<Shutter>,
}

/// Why an automatic action ended, or did not begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Stop {
    /// It is done, or the latest message says why not.
    Done,
    Hunted(KindId),
    /// Something has just struck or shot at the hero.
    Attacked(Who),
    /// The hero is in it, or the next step would be.
    Endangered(Danger),
    Explored,
    /// The same, but this has been left lying for want of room.
    NoRoomFor(KindId),
    /// All that can be reached has been seen, and it has no stairs down.
    Barred,
    NoWay,
    StairsUnknown(Stairs),
    Rested,
    TooDark,
    TooHurt,
    /// The blow might kill this, and its death would hurt.
    WouldBurst(KindId),
    NoEnemy,
    Tired,
    /// Wounds close no further without a fire.
    NeedsFire,
    NoFire,
    /// The next step to the foe would be into the light of the lantern.
    AtTheEdge,
    /// This foe may be all that bars the way.
    InTheWay(KindId),
    /// All the foes in view are running away, and this is the nearest.
    Fled(KindId),
    LanternOutOfReach,
}

/// The next step towards having the lantern in hand again.
///
/// # Errors
/// It is not known where the lantern is, or there is no way to it.
pub fn fetch(content: &Content, sight: &Sight) -> Result<Command, Stop> {
    let at = sight.lantern.ok_or(Stop::LanternOutOfReach)?;
    if at == sight.hero.at {
        return Ok(Command::PickUp);
    }
    let way = Routes::with_rules(content, sight).hopefully_towards(&Mask::from_iter([at]));
    way.map(Command::Move).ok_or(Stop::LanternOutOfReach)
}

/// An automatic action under way.
pub struct AutoPlayer {
    auto_action: AutoAction,
    steps: u32,
    lights: Lights,
    /// The setting to go back to when a rest is over.
    shutter_before: Option<Shutter>,
    /// Where the foe was when a fight began.
    quarry: Option<Point>,
}

impl AutoPlayer {
    pub fn new(auto_action: AutoAction, lights: Lights) -> Self {
        Self {
            auto_action,
            lights,
            shutter_before: None,
            steps: 0,
            quarry: None,
        }
    }

    /// The next command. The one before must have been carried out.
    ///
    /// # Errors
    /// The reason to stop.
    pub fn next(&mut self, content: &Content, sight: &Sight) -> Result<Command, Stop> {
        // Its first step takes no time and its second ends the run, so no danger is a reason to stop.
        if let AutoAction::Present(..) = self.auto_action {
            let command = self.choose(content, sight)?;
            self.steps += 1;
            return Ok(command);
        }
        if self.steps > 0 {
            self.look_out(sight)?;
        }
        // With a hunter in view, a journey goes a step at a time and idling is refused.
        match (sight.hunters(content).next(), self.auto_action) {
            (Some(hunter), _) if self.steps > 0 => return Err(Stop::Hunted(hunter.kind)),
            (Some(hunter), AutoAction::Explore | AutoAction::Rest) => {
                return Err(Stop::Hunted(hunter.kind));
            }
            _ => {}
        }
        if self.auto_action == AutoAction::Rest
            && let Some(attacker) = sight.attacker(&content.catalog)
        {
            return Err(Stop::Attacked(attacker));
        }
        self.quarry = self.quarry.or(sight.foes().next().map(|foe| foe.at));
        let command = self.with_lantern(content, sight)?;
        self.mind_the_step(command, content, sight)?;
        self.steps = if matches!(command, Command::Climb(_)) {
            1
        } else {
            self.steps + 1
        };
        Ok(command)
    }

    /// Stops for whatever the last step brought.
    fn look_out(&self, sight: &Sight) -> Result<(), Stop> {
        let notable = |news: &News| match *news {
            News::Unworn(_) | News::Arrived { .. } | News::Handled(Handling::PickedUp) => false,
            // More of what is already carried calls for no decision.
            News::PickedUp { count, letter, .. } => !sight
                .pack
                .iter()
                .any(|item| item.letter == letter && item.figure.get(var::COUNT) > count),
            _ => true,
        };
        if sight.fate != Fate::Playing
            || self.auto_action == AutoAction::Fight
                && (sight.foes().next().is_some()
                    || self.quarry.is_none_or(|cell| sight.visible.contains(cell)))
            || sight.fresh_news().any(notable)
        {
            return Err(Stop::Done);
        }
        if self.steps >= MOST_STEPS {
            Err(Stop::Tired)
        } else {
            Ok(())
        }
    }

    /// It never ends a step in a danger. It stops short of a snare, and goes on if asked again.
    fn mind_the_step(
        &self,
        command: Command,
        content: &Content,
        sight: &Sight,
    ) -> Result<(), Stop> {
        let cell = sight.cell_after(command);
        let snare = sight.chart.terrain(cell).filter(|&terrain| {
            self.steps > 0
                && cell != sight.hero.at
                && content.catalog[terrain].peril == Peril::Snare
        });
        let here = sight.hero.at;
        let is_leaving = cell != here
            && (sight.chart.perils.contains(here)
                || sight.thing_that_harms(content, here).is_some());
        // A rest would see a status through to its end.
        let turns = if self.auto_action == AutoAction::Rest {
            i32::MAX
        } else {
            1
        };
        let risk = if is_leaving {
            None
        } else {
            sight.risk_of_ending_at(content, cell, turns)
        };
        let brink = (cell != here).then(|| sight.brink(&content.catalog));
        let danger = risk.or(snare.map(Danger::Ground)).or(brink.flatten());
        danger.map_or(Ok(()), |danger| Err(Stop::Endangered(danger)))
    }

    /// The next step, after fetching the lantern and setting its shutter. With a foe about, both are
    /// the player's to decide.
    fn with_lantern(&mut self, content: &Content, sight: &Sight) -> Result<Command, Stop> {
        let is_calm = sight.foes().next().is_none() && sight.attacker(&content.catalog).is_none();
        let is_chore = self.auto_action.is_chore();
        let must_fetch = is_calm && is_chore || self.auto_action == AutoAction::Explore;
        if must_fetch && sight.is_parted() {
            return fetch(content, sight);
        }
        let next = self.choose(content, sight);
        let wanted = match (self.auto_action, next) {
            _ if !is_calm || !is_chore => None,
            (AutoAction::Rest, Ok(_)) => {
                self.shutter_before.get_or_insert(sight.shutter());
                self.lights.resting
            }
            (AutoAction::Rest, Err(_)) => self.shutter_before,
            (_, Ok(_)) => self.lights.walking,
            (_, Err(_)) => None,
        };
        match wanted {
            Some(setting) if setting != sight.shutter() => Ok(Command::Shutter(setting)),
            _ => next,
        }
    }

    fn choose(&self, content: &Content, sight: &Sight) -> Result<Command, Stop> {
        let (here, routes) = (sight.hero.at, Routes::with_rules(content, sight));
        let go = |goals: Mask| {
            if goals.contains(here) {
                Err(Stop::Done)
            } else {
                routes
                    .hopefully_towards(&goals)
                    .map(Command::Move)
                    .ok_or(Stop::NoWay)
            }
        };
        let to_stairs = |way| match routes.stairs(way) {
            cells if cells.is_empty() => Err(Stop::StairsUnknown(way)),
            cells => go(cells),
        };
        let (health, most) = (sight.hero.get(var::HEALTH), sight.hero.get(var::MAX_HEALTH));
        match self.auto_action {
            AutoAction::Explore => routes.exploring().map(Command::Move).ok_or_else(|| {
                if routes.stairs(Stairs::Down).is_empty() {
                    sight
                        .foes()
                        .next()
                        .map_or(Stop::Barred, |foe| Stop::InTheWay(foe.kind))
                } else {
                    let mut loose = sight.chart.things.iter().filter(|thing| {
                        thing.lying == Lying::Loose
                            && content.catalog[thing.kind].role == Role::Item
                    });
                    let left =
                        loose.find(|thing| !sight.has_room_for(&content.catalog, thing.kind));
                    left.map_or(Stop::Explored, |thing| Stop::NoRoomFor(thing.kind))
                }
            }),
            AutoAction::Journey(depth, _) if depth != sight.chart.depth => {
                let way = if depth > sight.chart.depth {
                    Stairs::Down
                } else {
                    Stairs::Up
                };
                to_stairs(way).or_else(|stop| {
                    if stop == Stop::Done {
                        Ok(Command::Climb(way))
                    } else {
                        Err(stop)
                    }
                })
            }
            AutoAction::Travel(cell) | AutoAction::Journey(_, cell) => match here.steps_to(cell) {
                1 if self.steps == 0 => Direction::towards(here, cell)
                    .map(Command::Move)
                    .ok_or(Stop::Done),
                1 if !routes.safe().contains(cell) => Err(Stop::Done),
                _ if sight.chart.open.contains(cell) => go(Mask::from_iter([cell])),
                _ => Err(Stop::NoWay),
            },
            AutoAction::ToStairs(way) => to_stairs(way),
            AutoAction::Run(way) => {
                let open = routes.safe();
                // A side opening is one that is open here and was walled a step back.
                let branch = [-2, 2].into_iter().any(|side| {
                    open.contains(here + way.turned(side))
                        && !open.contains(here + way.turned(side) + way.turned(4))
                });
                let landmark = sight
                    .chart
                    .terrain(here)
                    .is_some_and(|terrain| content.catalog[terrain].symbol.is_some());
                let carry_on = self.steps == 0 || open.contains(here + way) && !branch && !landmark;
                carry_on.then_some(Command::Move(way)).ok_or(Stop::Done)
            }
            AutoAction::Rest if health >= most => Err(if self.steps > 0 {
                Stop::Done
            } else {
                Stop::Rested
            }),
            AutoAction::Rest if health >= sight.rest_mark(content) => Err(Stop::NeedsFire),
            AutoAction::Fetch if !sight.is_parted() => Err(Stop::Done),
            AutoAction::Fetch => fetch(content, sight),
            AutoAction::Present(_, setting) if setting != sight.shutter() => {
                Ok(Command::Shutter(setting))
            }
            AutoAction::Present(way, _) if sight.chart.is_blocked(here + way) && self.steps < 2 => {
                Ok(Command::Move(way))
            }
            AutoAction::Present(..) => Err(Stop::Done),
            AutoAction::ToFire => {
                let fires = sight.fires_worth_a_walk(content);
                match routes.towards(&fires).ok_or(Stop::NoFire)? {
                    way if fires.contains(here + way) && health >= most => Err(Stop::Rested),
                    way => Ok(Command::Move(way)),
                }
            }
            AutoAction::Rest if sight.hero.get(var::OIL) <= 0 => Err(Stop::TooDark),
            AutoAction::Rest => Ok(Command::Wait),
            AutoAction::Fight if sight.foes().next().is_none() => {
                go(Mask::from_iter([self.quarry.ok_or(Stop::NoEnemy)?]))
            }
            AutoAction::Fight if sight.is_badly_hurt() => Err(Stop::TooHurt),
            AutoAction::Fight => strike(content, sight, go),
        }
    }
}

/// A blow at the nearest foe that stands its ground, or the step that `go` takes towards it.
fn strike(
    content: &Content,
    sight: &Sight,
    go: impl Fn(Mask) -> Result<Command, Stop>,
) -> Result<Command, Stop> {
    let is_getting_away = |foe: &&Figure| {
        foe.awareness() == Some(Awareness::Fleeing) && foe.at.steps_to(sight.hero.at) > 1
    };
    let stand = sight.foes().filter(|foe| !is_getting_away(foe));
    let stand: Mask = stand.map(|foe| foe.at).collect();
    if let Some(runner) = sight.foes().next().filter(|_| stand.is_empty()) {
        return Err(Stop::Fled(runner.kind));
    }
    let command = go(stand)?;
    if matches!(command, Command::Move(way) if sight.breaks_cover(&content.catalog, way)) {
        return Err(Stop::AtTheEdge);
    }
    match sight.struck_by(command) {
        Some(foe) if sight.would_burst(content, foe) => Err(Stop::WouldBurst(foe.kind)),
        _ => Ok(command),
    }
}
