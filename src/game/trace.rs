//! Events as lines of text, for finding out why something happened.

use super::Content;
use super::event::{Topic, What};
use super::world::World;

/// The events of the cascade that has just been delivered, each indented under its cause.
/// Routine ones that caused nothing are left out.
pub fn lines(content: &Content, world: &World) -> Vec<String> {
    let name = |id| {
        format!(
            "{}#{}",
            content[world.entities[id].kind].key, world.entities[id].serial.0
        )
    };
    let chains = world.events.chains();
    let mut lines = Vec::new();
    for (index, &(depth, event)) in chains.iter().enumerate() {
        let caused_more = chains.get(index + 1).is_some_and(|next| next.0 > depth);
        let detail = match event.what {
            What::Update | What::Turn | What::TurnOver | What::Settled if !caused_more => continue,
            What::Changed(change) => format!(
                " {} {} -> {}",
                content.var_name(change.var),
                change.from,
                change.to
            ),
            What::Step { to: at }
            | What::Fire { at }
            | What::Launch { at }
            | What::Heard { at } => format!(" {},{}", at.x, at.y),
            What::Harm { amount, .. }
            | What::Hurt { amount, .. }
            | What::Noise {
                loudness: amount, ..
            } => format!(" {amount}"),
            _ => String::new(),
        };
        let other = event
            .what
            .other()
            .map(|other| format!(" ({})", name(other)))
            .unwrap_or_default();
        // A runaway chain is thousands deep.
        let indent = "  ".repeat(depth.min(40));
        lines.push(format!(
            "{indent}{} {:?}{detail}{other}",
            name(event.subject),
            Topic::from(event.what)
        ));
    }
    lines
}
