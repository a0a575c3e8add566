//! Events as lines of text, for finding out why something happened.

use crate::engine::entity::EventKind as _;
use crate::game::content::Content;
use crate::game::data::EventKind;
use crate::game::world::World;

fn is_routine(event: EventKind) -> bool {
    matches!(
        event,
        EventKind::Began { .. }
            | EventKind::Update
            | EventKind::Ready
            | EventKind::Turn
            | EventKind::TurnOver
            | EventKind::Settled
            | EventKind::Met
            | EventKind::Perceived(_)
    )
}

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
        let mut effects = chains[index + 1..]
            .iter()
            .take_while(|&&(own, _)| own > depth);
        if is_routine(event.kind) && effects.all(|(_, effect)| is_routine(effect.kind)) {
            continue;
        }
        let detail = match event.kind {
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
            .map_or_default(|other| format!(" ({})", name(other)));
        // A runaway chain is thousands deep.
        let indent = "  ".repeat(depth.min(40));
        lines.push(format!(
            "{indent}{} {:?}{detail}{other}",
            name(event.subject),
            event.kind.topic()
        ));
    }
    lines
}
