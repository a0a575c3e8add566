//! Sentences for notices and warnings.

use super::words::{capital, ground, in_or_on, that_is, the, who};
use crate::game::{Catalog, Danger, Refusal, Stairs, Stop, THROW_RANGE, Who};
use crate::runs::RunId;
use crate::view::model::Notice;

/// It is empty for a notice that is silent, and for a glance, which is a sheet's to describe.
pub fn sentence(catalog: &Catalog, notice: &Notice) -> String {
    match notice {
        Notice::Refused(why) => refusal(catalog, *why),
        Notice::Stopped(why) => stop(catalog, *why),
        Notice::Denied(why) => format!("Sorry: {why}."),
        Notice::Glance(_) => String::new(),
        Notice::Unbound(key) => format!("Nothing is on {key}. {{help}} is help."),
        Notice::Blocked => "Blocked.".into(),
        Notice::NoFuel => "You have no oil to pour.".into(),
        Notice::KeysDropped => "Danger. The keys that were waiting have been dropped.".into(),
        Notice::LevelEdited => "The level has changed, and starts again as practice.".into(),
        Notice::SlowLink => "The link is slow, so the map is drawn plainly. {zoom-in} lights it again.".into(),
        Notice::Undone => "Undone.".into(),
        Notice::NothingToUndo => "There is nothing more to undo.".into(),
        Notice::NoUndo => "Only practice has undo.".into(),
        Notice::NoSuchPlace => "The recording has no such place.".into(),
        Notice::Damaged(turn, why) => format!("The recording plays only to turn {turn}: {why}."),
        Notice::Failed(error) => format!("Sorry: {error}."),
        Notice::RunsUnreadable(error) => format!("Your runs cannot be read: {error}."),
        Notice::Superseded(error) => format!("Not saved: {error}. That save stands."),
        Notice::Continuing { name, kit } => format!("This goes on with the unfinished run of {name} the {kit}."),
        Notice::StorePutBack => "The data folder was deleted. It has been written again, with all your runs.".into(),
        Notice::StoreOverwritten => "The store was written over. This run has been added to it, and is recorded from here on.".into(),
        Notice::StoreReplaced(RunId(run)) => format!("The data folder was replaced. This run has been added to the new one, as run {run}."),
        Notice::Exported(stem) => format!("Wrote {stem}.wdr (the recording), .txt (a summary) and .script."),
        Notice::Downloadable(RunId(run)) => format!("To fetch it, log in as you did and add: recording {run} > run-{run}.wdr"),
        Notice::KeyLogin(login) => key_login(login),
        Notice::NoLongerWatchable(name) => format!("{name}'s game can no longer be watched."),
        Notice::NoShell => "There is no shell to go back to. Ctrl-C leaves.".into(),
        Notice::ScriptKeepsNothing => "A script plays its own run, and keeps nothing.".into(),
        Notice::Sentence(text) => text.clone(),
    }
}

/// What to do with the user name that adds a key to an account.
pub fn key_login(login: &str) -> String {
    format!("Within a day, log in once with the new key as {login}")
}

fn way(stairs: Stairs) -> &'static str {
    if stairs == Stairs::Down { "down" } else { "up" }
}

fn refusal(catalog: &Catalog, refusal: Refusal) -> String {
    match refusal {
        Refusal::Blocked | Refusal::AlreadySet | Refusal::RunOver => String::new(),
        Refusal::NoStairs(stairs) => format!("There is no way {} here.", way(stairs)),
        Refusal::NothingHere => "There is nothing here to pick up.".into(),
        Refusal::PackFull => "Your pack is full.".into(),
        Refusal::NoSuchItem => "You have no such thing.".into(),
        Refusal::Unmet(kind) if !catalog[kind].unmet.is_empty() => catalog[kind].unmet.clone(),
        Refusal::Unusable | Refusal::Unmet(_) => "You cannot use that now.".into(),
        Refusal::TooLittleOil(cost) => format!("That takes more than {cost} oil."),
        Refusal::Unaimed => "That must be pointed at something.".into(),
        Refusal::LanternAway => {
            "Not without the lantern in your hand. {lantern} fetches it.".into()
        }
        Refusal::LanternInHand => "The lantern is in your hand.".into(),
        Refusal::FireSpent => "That fire has no warmth left for you.".into(),
        Refusal::Unhurt => "You have no wound to close.".into(),
        Refusal::NotOnOffer => "That is not on offer.".into(),
        Refusal::NotEnchanted => "That has no enchantment to draw out.".into(),
        Refusal::Bound => "You cannot change your equipment just now.".into(),
        Refusal::NoBoon => "You have no enchantment to spend.".into(),
        Refusal::Unenchantable => "That cannot be enchanted.".into(),
        Refusal::Unwearable => "You cannot put that on.".into(),
        Refusal::NotWorn => "You are not wearing that.".into(),
        Refusal::NoBow => "You hold nothing to shoot with. {throw} throws.".into(),
        Refusal::Reloading => "You are not ready to shoot again.".into(),
        Refusal::TooManyFreeCommands => "Let a turn pass first.".into(),
        Refusal::OutOfRange => format!("Aim at a place from 1 to {THROW_RANGE} steps away."),
    }
}

fn stop(catalog: &Catalog, stop: Stop) -> String {
    match stop {
        Stop::Done => String::new(),
        Stop::Hunted(kind) => format!("Not with {} hunting you.", the(catalog, kind)),
        Stop::Endangered(Danger::Brink(terrain)) => {
            format!("Not while you may stagger into the {}. Wait ({{wait}}) for it to pass.", catalog[terrain].name)
        }
        Stop::Endangered(Danger::Ground(terrain)) => {
            format!("You stop short of the {}.", catalog[terrain].name)
        }
        Stop::Attacked(Who::Unseen) => "Not while something in the dark is attacking you.".into(),
        Stop::Attacked(by) => format!("Not while {} can reach you.", who(catalog, by)),
        Stop::Endangered(Danger::Thing(kind)) => format!("You stop for {}.", the(catalog, kind)),
        Stop::Endangered(Danger::Status(kind)) => format!("You are {}, and it could kill you. Look in your pack ({{pack}}).", catalog[kind].name),
        Stop::Endangered(_) => "An attack is about to land there. Keep off the marks.".into(),
        Stop::TooHurt => {
            "You are too badly hurt to fight without thinking. Move into it to attack.".into()
        }
        Stop::WouldBurst(kind) => capital(&format!("{} will burst when it dies. Back off and throw ({{throw}}), or move into it.", the(catalog, kind))),
        Stop::Explored => {
            "There is nothing left to explore. {down} goes to the way down; {find} lists what you have left behind.".into()
        }
        Stop::NoRoomFor(kind) => format!("There is nothing left to explore, but your pack had no room for {}. {{find}} leads to it.", the(catalog, kind)),
        Stop::Barred => "You have seen all that you can reach, and no way on. {find} lists what is here.".into(),
        Stop::NoWay => "You know no way there.".into(),
        Stop::StairsUnknown(stairs) => format!("You have not found a way {}.", way(stairs)),
        Stop::Rested => "You have no wound to close.".into(),
        Stop::TooDark => "Wounds do not close without a light.".into(),
        Stop::NeedsFire => "Your wounds will close no further without a fire. {brazier} goes to the nearest.".into(),
        Stop::AtTheEdge => "The next step is into the light. Wait here ({wait}), or take it yourself.".into(),
        Stop::InTheWay(kind) => format!("There is nothing more to see on this side of {}.", the(catalog, kind)),
        Stop::Fled(kind) => capital(&format!("{} is running away. Throw something ({{throw}}), or let it go.", the(catalog, kind))),
        Stop::NoFire => "You know no way to a fire that has warmth left, outside a lair.".into(),
        Stop::LanternOutOfReach => "You know no way to the lantern. {spare} lights a spare.".into(),
        Stop::NoEnemy => "There is nothing in view to fight.".into(),
        Stop::Tired => "You stop to get your bearings.".into(),
    }
}

/// Why the player is asked before a command. With `stays`, it leaves the hero where they are.
pub fn warning(catalog: &Catalog, danger: Danger, stays: bool) -> String {
    match danger {
        Danger::Ground(terrain) if stays => {
            let terrain = &catalog[terrain];
            format!("You are {} {}.", in_or_on(terrain), ground(terrain))
        }
        Danger::Ground(terrain) => that_is(&catalog[terrain]) + ".",
        Danger::Marked if stays => "An attack is about to land here.".into(),
        Danger::Marked => "An attack is about to land there.".into(),
        Danger::Ally(kind) => format!("That would hurt {}.", the(catalog, kind)),
        Danger::Thing(kind) => capital(&format!("{} would hurt you.", the(catalog, kind))),
        Danger::Status(kind) => format!(
            "You are {}, and it could kill you this turn.",
            catalog[kind].name
        ),
        Danger::Brink(terrain) => format!(
            "You may stagger {}to the {}.",
            in_or_on(&catalog[terrain]),
            catalog[terrain].name
        ),
        Danger::LanternLost(oil) => {
            format!("That gives up the lantern, and a spare takes {oil} oil.")
        }
        Danger::Burst => "You would be caught in it.".into(),
    }
}
