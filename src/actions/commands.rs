//! The commands that a key can be bound to. Help, the list of commands and rebinding are built
//! from this.

use super::{Action, Survey};
use crate::engine::grid::Direction;

/// Each with its name in a profile or a hint, and what it does.
const NAMED: [(Action, &str, &str); 31] = [
    (Action::Explore, "explore", "explore"),
    (Action::Fight, "fight", "fight the nearest"),
    (Action::NextShutter, "shutter", "next shutter setting"),
    (Action::NarrowShutter, "narrow", "narrow the shutter"),
    (Action::WidenShutter, "widen", "widen the shutter"),
    (Action::Wait, "wait", "wait a turn"),
    (Action::Rest, "rest", "rest until healed"),
    (Action::StairsDown, "down", "stairs down"),
    (Action::StairsUp, "up", "stairs up"),
    (Action::PickUp, "pickup", "pick up"),
    (Action::Pack, "pack", "pack"),
    (Action::Pour, "pour", "pour oil into the lantern"),
    (Action::Throw, "throw", "throw"),
    (Action::Fire, "fire", "fire, or do so again"),
    (Action::Aim, "aim", "aim at something else"),
    (Action::Enchant, "enchant", "spend an enchantment"),
    (Action::Examine, "examine", "examine"),
    (Action::Find, "find", "find, on any level"),
    (Action::Overview, "overview", "map of the level"),
    (Action::History, "messages", "messages"),
    (Action::Known, "known", "what is known"),
    (Action::Bestiary, "bestiary", "bestiary"),
    (Action::Survey(Survey::Hero), "state", "list your state"),
    (
        Action::Survey(Survey::Creatures),
        "creatures",
        "list creatures",
    ),
    (Action::Survey(Survey::Things), "items", "list items"),
    (
        Action::Survey(Survey::Ways),
        "exits",
        "list exits and ground",
    ),
    (Action::ZoomIn, "zoom-in", "zoom in"),
    (Action::ZoomOut, "zoom-out", "zoom out"),
    (Action::Undo, "undo", "undo, in practice"),
    (Action::Commands, "commands", "all commands"),
    (Action::Help, "help", "help"),
];

#[derive(Clone)]
pub struct Command {
    pub action: Action,
    pub name: String,
    pub words: String,
}

pub fn commands() -> impl Iterator<Item = Command> {
    let named = NAMED.into_iter().map(|(action, name, words)| Command {
        action,
        name: name.into(),
        words: words.into(),
    });
    let steps = Direction::ALL.into_iter().map(|way| Command {
        action: Action::Step(way),
        name: way.to_string(),
        words: format!("move {way}"),
    });
    let runs = Direction::ALL.into_iter().map(|way| Command {
        action: Action::Run(way),
        name: format!("run-{way}"),
        words: format!("run {way}"),
    });
    named.chain(steps).chain(runs)
}

pub fn command_named(name: &str) -> Option<Command> {
    commands().find(|command| command.name == name)
}
