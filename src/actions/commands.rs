//! The commands that a key can be bound to. Help, the list of commands and rebinding are built
//! from this.

use super::action::{Action, BINDABLE};
use crate::engine::grid::Direction;

#[derive(Clone)]
pub struct Command {
    pub action: Action,
    pub name: String,
    pub words: String,
}

pub fn commands() -> impl Iterator<Item = Command> {
    let named = BINDABLE.iter().map(|command| Command {
        action: command.action,
        name: command.name.into(),
        words: command.words.into(),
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
