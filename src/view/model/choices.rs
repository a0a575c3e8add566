//! The intents that both keys and menus come to: a command with care, and taking aim.

use super::intent::Intent;
use super::ui::{Aimed, MenuKind, Overlay};
use super::view_model::ViewModel;
use crate::engine::grid::Direction;
use crate::game::{Awareness, Command, Figure, THROW_RANGE};

/// Carries out a command, unless it would take the hero into a danger that is known.
pub fn careful(command: Command, m: &ViewModel) -> Intent {
    if let Command::Move(way) = command
        && offers_endings(way, m)
    {
        return Intent::Open(MenuKind::Ending(way));
    }
    match m.sight().risk(m.content(), command) {
        None => Intent::Perform(command),
        Some(_) => Intent::Show(Some(Overlay::Warning { command })),
    }
}

/// On a hand-made level, the shutter chooses without a question.
pub fn offers_endings(way: Direction, m: &ViewModel) -> bool {
    let mut things = m.sight().chart.things_at(m.sight().hero.at + way);
    m.setup().level.is_empty()
        && !m.sight().is_parted()
        && things.any(|thing| m.content().endings(thing.kind).next().is_some())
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

/// The lantern is aimed short of its foe, so as to leave the hero at the edge of its light.
pub fn aim(with: Aimed, m: &ViewModel) -> Intent {
    let (sight, foe) = (m.sight(), likeliest(m));
    let at = if with == Aimed::Lantern {
        let foes: Vec<_> = sight.foes().map(|foe| foe.at).collect();
        sight.best_toss(m.content(), &foes).unwrap_or(sight.hero.at)
    } else {
        foe.unwrap_or(&sight.hero).at
    };
    Intent::Show(Some(Overlay::Aim { with, at }))
}
