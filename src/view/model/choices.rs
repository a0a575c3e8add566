//! The intents that both keys and menus come to: a command with care, and taking aim.

use super::intent::Intent;
use super::ui::{Aimed, Overlay};
use super::view_model::ViewModel;
use crate::game::{Awareness, Command, Figure, THROW_RANGE};

/// Carries out a command, unless it would take the hero into a danger that is known.
pub fn careful(command: Command, m: &ViewModel) -> Intent {
    match m.sight().risk(m.content(), command) {
        None => Intent::Perform(command),
        Some(_) => Intent::Show(Some(Overlay::Warning { command })),
    }
}

/// The one that was last aimed at; else one in the line of fire, and a hunter before a sleeper.
pub fn likeliest(m: &ViewModel) -> Option<&Figure> {
    let last = m.ui.again.and_then(|again| again.target);
    let in_range = m
        .sight()
        .foes()
        .filter(|foe| foe.at.steps_to(m.sight().hero.at) <= THROW_RANGE);
    in_range.min_by_key(|foe| {
        (
            !is_in_line(foe, m),
            Some(foe.serial) != last,
            foe.awareness() != Some(Awareness::Hunting),
        )
    })
}

pub fn is_in_line(foe: &Figure, m: &ViewModel) -> bool {
    m.sight().flight(foe.at).last() == Some(&foe.at)
}

pub fn aim(with: Aimed, m: &ViewModel) -> Intent {
    Intent::Show(Some(Overlay::Aim {
        with,
        at: likeliest(m).unwrap_or(&m.sight().hero).at,
    }))
}
