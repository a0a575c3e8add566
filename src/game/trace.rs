//! Events as lines of text, for finding out why something happened.

use super::Content;
use super::event::{EventKind, Topic};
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
        let detail = match event.kind {
            EventKind::Update | EventKind::Turn | EventKind::TurnOver | EventKind::Settled
                if !caused_more =>
            {
                continue;
            }
            EventKind::Changed(change) => format!(
                " {} {} -> {}",
                content.var_name(change.var),
                change.from,
                change.to
            ),
            EventKind::Step { to: at }
            | EventKind::Fire { at }
            | EventKind::Launch { at }
            | EventKind::Heard { at } => format!(" {},{}", at.x, at.y),
            EventKind::Harm { amount, .. }
            | EventKind::Hurt { amount, .. }
            | EventKind::Noise {
                loudness: amount, ..
            } => format!(" {amount}"),
            _ => String::new(),
        };
        let other = event
            .kind
            .other()
            .map(|other| format!(" ({})", name(other)))
            .unwrap_or_default();
        // A runaway chain is thousands deep.
        let indent = "  ".repeat(depth.min(40));
        lines.push(format!(
            "{indent}{} {:?}{detail}{other}",
            name(event.subject),
            Topic::from(event.kind)
        ));
    }
    lines
}
