//! A player who presses explore and fight, and thinks about nothing else.

use crate::game::{
    AutoAction, AutoPlayer, Command, Content, Lights, Routes, Shutter, Sight, Stairs, check, var,
};

/// It pours oil when the lantern has less than this.
const REFILL: i32 = 1000;

/// `upgrade` is the command that puts on something better, if there is one.
pub fn choose(content: &Content, sight: &Sight, upgrade: Option<Command>) -> Option<Command> {
    let lights = Lights {
        walking: Some(Shutter::Low),
        resting: Some(Shutter::Shut),
    };
    let hero = |var| sight.hero.get(var);
    let allowed = |command: &Command| check(content, sight, *command).is_ok();
    let press = |action| {
        let next = |lights| {
            let command = AutoPlayer::new(action, lights).next(content, sight);
            command.ok().filter(allowed)
        };
        // The shutter is not set for a step that would be refused.
        next(Lights::default()).and_then(|_| next(lights))
    };
    let heal = || {
        let healing = sight.pack.iter();
        let healing = healing.filter(|item| content.is_healing(item.figure.kind));
        healing.map(|item| Command::Use(item.letter)).find(allowed)
    };
    let strike = || {
        let foes = sight.hunters(content).map(|foe| foe.at).collect();
        let way = Routes::new(&content.catalog, sight).towards(&foes);
        way.map(Command::Move).filter(allowed)
    };
    let pour = || {
        let fuel = sight.fuel(content).filter(|_| hero(var::OIL) < REFILL)?;
        Some(Command::Use(fuel.letter)).filter(allowed)
    };
    let is_low = 2 * hero(var::HEALTH) <= hero(var::MAX_HEALTH);
    (sight.is_badly_hurt().then(heal).flatten())
        .or_else(strike)
        .or_else(pour)
        .or(upgrade)
        .or_else(|| is_low.then(|| press(AutoAction::ToFire)).flatten())
        .or_else(|| press(AutoAction::Rest))
        .or_else(|| press(AutoAction::Explore))
        .or_else(|| Some(Command::Climb(Stairs::Down)).filter(allowed))
        .or_else(|| press(AutoAction::ToStairs(Stairs::Down)))
}
