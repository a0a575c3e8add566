//! Examining and aiming.

use crate::actions::Action;
use crate::engine::grid::Point;
use crate::game::{AutoAction, Command, Refusal, Role, check};
use crate::view::map::Camera;
use crate::view::model::{
    Aimed, Intent, MenuKind, Notice, Overlay, ViewModel, aim, careful, is_in_line, likeliest,
};

/// Tiles that the cursor moves by with Shift.
const STRIDE: i32 = 5;

/// What there is to look at: creatures and then things, the nearest first.
pub fn sights(m: &ViewModel) -> impl Iterator<Item = Point> {
    let in_view = m.sight().chart.things.iter().filter(|thing| {
        m.sight().visible.contains(thing.at) && m.catalog()[thing.kind].role != Role::Scenery
    });
    let mut things: Vec<_> = in_view
        .map(|thing| thing.at)
        .filter(|&at| m.sight().creature_at(at).is_none())
        .collect();
    things.sort_by_key(|&at| (at.distance_squared(m.sight().hero.at), at.pack()));
    things.dedup();
    m.sight()
        .creatures
        .iter()
        .map(|creature| creature.at)
        .chain(things)
}

/// Aims the bow, or else what was last thrown or pointed, or else a power. If `at_once`, what was last
/// used comes first, and goes straight at the last target while that is still in the line of fire.
pub fn again(at_once: bool, m: &ViewModel) -> Intent {
    let last = m.ui.again.and_then(|again| {
        let letter = m
            .sight()
            .pack
            .iter()
            .find(|item| Some(item.figure.serial) == again.item)?
            .letter;
        Some(if again.is_thrown {
            Aimed::Thrown(letter)
        } else {
            Aimed::Pointed(letter)
        })
    });
    let power = || {
        m.sight()
            .pack
            .iter()
            .find(|item| m.content()[item.figure.kind].is_aimed)
            .map(|item| Aimed::Pointed(item.letter))
    };
    let bow = m.sight().bow(m.content()).map(|_| Aimed::Bow);
    let first = if at_once { last.or(bow) } else { bow.or(last) };
    let with = first.or_else(power).unwrap_or(Aimed::Bow);
    match check(m.content(), m.sight(), with.at(m.sight().any_target())) {
        Err(Refusal::NoBow) => return Intent::Open(MenuKind::Throw),
        Err(refusal) => return Intent::Say(Some(Notice::Refused(refusal))),
        Ok(()) => {}
    }
    let same = likeliest(m).filter(|foe| {
        at_once
            && m.ui.again.and_then(|again| again.target) == Some(foe.serial)
            && is_in_line(foe, m)
    });
    same.map_or_else(|| aim(with, m), |foe| careful(with.at(foe.at), m))
}

pub fn examining(action: Action, at: Point, m: &ViewModel) -> Option<Intent> {
    match action {
        Action::Confirm if m.is_live() && at != m.sight().hero.at => {
            Some(Intent::AutoAction(AutoAction::Travel(at)))
        }
        Action::Confirm | Action::Back | Action::Examine => Some(Intent::Show(None)),
        Action::Help => Some(Intent::Open(MenuKind::Card(at))),
        _ => moved(action, at, &sights(m).collect::<Vec<_>>(), m)
            .map(|at| Intent::Show(Some(Overlay::Examine(at)))),
    }
}

pub fn aiming(action: Action, with: Aimed, at: Point, m: &ViewModel) -> Option<Intent> {
    let loose = |at| {
        let command: Command = with.at(at);
        Some(if check(m.content(), m.sight(), command).is_ok() {
            careful(command, m)
        } else {
            Intent::Perform(command)
        })
    };
    match action {
        Action::Confirm | Action::Throw | Action::Fire | Action::ThrowLantern => loose(at),
        Action::Click(cell) => loose(Camera::of(m).tile_under(cell)?),
        Action::Back => Some(Intent::Show(None)),
        _ => {
            let targets: Vec<_> = sights(m)
                .filter(|&cell| {
                    m.sight()
                        .creature_at(cell)
                        .is_none_or(|creature| !creature.is_ally())
                })
                .collect();
            moved(action, at, &targets, m).map(|at| Intent::Show(Some(Overlay::Aim { with, at })))
        }
    }
}

fn moved(action: Action, at: Point, targets: &[Point], m: &ViewModel) -> Option<Point> {
    let to = match action {
        Action::Step(way) => at + way,
        Action::Run(way) => (0..STRIDE).fold(at, |cell, _| cell + way),
        Action::Click(cell) | Action::Hover(cell) => Camera::of(m).tile_under(cell)?,
        Action::NextTarget => *targets
            .iter()
            .position(|&target| target == at)
            .and_then(|index| targets.get(index + 1))
            .or(targets.first())?,
        _ => return None,
    };
    Some(m.sight().chart.area().nearest(to))
}
