//! Actions on a map that has nothing over it.

use super::cursor;
use crate::actions::Action;
use crate::game::{AutoAction, Command, Danger, Fate, Refusal, Shutter, Stairs, check, var};
use crate::runs::SeekTarget;
use crate::view::map::Camera;
use crate::view::screens::timeline_area;
use crate::view::ui::{Menu, Overlay, Page, Playback, Question, Topic};
use crate::view::words::{capital, the};
use crate::view::{Intent, Model, Notice, notice, sheets};

const FASTEST: u32 = 256;

/// What can be done with any map, whether or not its hero is alive or ours.
pub fn looking(action: Action, m: &Model) -> Option<Intent> {
    Some(match action {
        Action::Pack => Intent::Open(Topic::Pack),
        Action::History => Intent::Show(Some(Overlay::Menu(Menu {
            focus: u32::MAX as usize,
            ..Menu::of(Topic::History)
        }))),
        Action::Help => Intent::Open(Topic::Help),
        Action::Overview if m.look.reader => {
            Intent::Open(Topic::Survey(crate::actions::Survey::Ways))
        }
        Action::Overview => Intent::Open(Topic::Overview),
        Action::Known => Intent::Open(Topic::Known),
        Action::Bestiary => Intent::Open(Topic::Bestiary),
        Action::Commands => Intent::Open(Topic::Commands),
        Action::Survey(of) => Intent::Open(Topic::Survey(of)),
        Action::Examine => Intent::Show(Some(Overlay::Examine(
            cursor::sights(m).next().unwrap_or(m.sight.hero.at),
        ))),
        Action::Click(cell) => {
            Intent::Show(Some(Overlay::Examine(Camera::of(m).tile_under(cell)?)))
        }
        Action::Hover(cell) => Intent::Glance(
            Camera::of(m)
                .tile_under(cell)
                .and_then(|at| sheets::glance(m, at)),
        ),
        Action::Confirm | Action::Back if m.sight.fate != Fate::Playing => {
            Intent::Turn(Page::Recap { focus: 0 })
        }
        Action::Back => Intent::Open(Topic::Pause),
        Action::Key(key) if m.look.reader => {
            Intent::Notice(m.with_keys(&format!("Nothing is on {key}. {{help}} is help.")))
        }
        _ => return None,
    })
}

pub fn playing(action: Action, m: &Model) -> Option<Intent> {
    let shutter = |step: i32| {
        Intent::Perform(Command::Shutter(Shutter::nearest(
            m.sight.shutter() as i32 + step,
        )))
    };
    let stairs = |way| match check(m.content, m.sight, Command::Climb(way)) {
        Ok(()) => careful(Command::Climb(way), m),
        Err(_) => Intent::AutoAction(AutoAction::ToStairs(way)),
    };
    Some(match action {
        Action::Step(way) => careful(Command::Move(way), m),
        Action::Run(way) => Intent::AutoAction(AutoAction::Run(way)),
        Action::Wait => careful(Command::Wait, m),
        Action::PickUp => careful(Command::PickUp, m),
        Action::Rest => Intent::AutoAction(AutoAction::Rest),
        Action::Explore => Intent::AutoAction(AutoAction::Explore),
        Action::Fight => Intent::AutoAction(AutoAction::Fight),
        Action::StairsDown => stairs(Stairs::Down),
        Action::StairsUp => stairs(Stairs::Up),
        Action::NextShutter => Intent::Perform(Command::Shutter(m.sight.shutter().next())),
        Action::NarrowShutter => shutter(-1),
        Action::WidenShutter => shutter(1),
        Action::Pour => match m.sight.fuel(m.content) {
            Some(item) => careful(Command::Use(item.letter), m),
            None => Intent::Notice(notice(m.catalog, Notice::NoFuel)?),
        },
        Action::Throw => Intent::Open(Topic::Throw),
        Action::Find => Intent::Open(Topic::Find),
        Action::Enchant if m.sight.hero.get(var::BOONS) > 0 => Intent::Open(Topic::Enchant),
        Action::Enchant => Intent::Notice(notice(m.catalog, Notice::Refused(Refusal::NoBoon))?),
        Action::Fire | Action::Aim => cursor::again(action == Action::Fire, m)?,
        Action::Click(cell) => match Camera::of(m).tile_under(cell)? {
            at if at == m.sight.hero.at => {
                let can_pick_up = check(m.content, m.sight, Command::PickUp).is_ok();
                careful(
                    if can_pick_up {
                        Command::PickUp
                    } else {
                        Command::Wait
                    },
                    m,
                )
            }
            at => crate::engine::grid::Direction::towards(m.sight.hero.at, at)
                .filter(|&way| m.sight.hero.at + way == at)
                .map_or(Intent::AutoAction(AutoAction::Travel(at)), |way| {
                    careful(Command::Move(way), m)
                }),
        },
        _ => return None,
    })
}

/// Carries out a command, unless it would take the hero into a danger that is known.
pub fn careful(command: Command, m: &Model) -> Intent {
    let stays = m.sight.cell_after(command) == m.sight.hero.at;
    let question = match m.sight.risk(m.content, command) {
        None => return Intent::Perform(command),
        Some(Danger::Ground(terrain)) if stays => {
            format!("You are in the {}.", m.catalog[terrain].name)
        }
        Some(Danger::Marked) if stays => "An attack is about to land here.".into(),
        Some(Danger::Ally(kind)) => format!("That would hurt {}.", the(m.catalog, kind)),
        Some(Danger::Thing(kind)) => capital(&format!("{} would hurt you.", the(m.catalog, kind))),
        Some(Danger::Status(kind)) => format!(
            "You are {}, and it could kill you this turn.",
            m.catalog[kind].name
        ),
        Some(Danger::Ground(terrain)) => format!("That is {}.", m.catalog[terrain].name),
        Some(Danger::Brink(terrain)) => {
            format!("You may stagger into the {}.", m.catalog[terrain].name)
        }
        Some(Danger::Marked) => "An attack is about to land there.".into(),
        Some(Danger::Burst) => "You would be caught in it.".into(),
    };
    Intent::Show(Some(Overlay::Warning { command, question }))
}

pub fn watching(action: Action, playback: Playback, m: &Model) -> Option<Intent> {
    let play = |playback| Intent::Turn(Page::Watch(playback));
    let ask = |asks| {
        Intent::Show(Some(Overlay::Prompt {
            asks,
            text: String::new(),
        }))
    };
    let timeline = timeline_area(m.size);
    Some(match action {
        Action::Pause => play(Playback {
            paused: !playback.paused,
            ..playback
        }),
        Action::Faster => play(Playback {
            speed: (playback.speed * 2).min(FASTEST),
            ..playback
        }),
        Action::Slower => play(Playback {
            speed: (playback.speed / 2).max(1),
            ..playback
        }),
        Action::Scroll(by) => Intent::Seek(SeekTarget::By(by)),
        Action::StairsDown => Intent::Seek(SeekTarget::NextLevel),
        Action::StairsUp => Intent::Seek(SeekTarget::PreviousLevel),
        Action::LastFight => Intent::Seek(SeekTarget::LastFight),
        Action::GoToTurn => ask(Question::Turn),
        Action::GoToDepth => ask(Question::Depth),
        Action::Click(cell) if timeline.contains(cell) => Intent::Seek(SeekTarget::Share(
            (cell.x - timeline.x) as u32,
            timeline.width as u32 - 1,
        )),
        Action::Back => Intent::StopWatching,
        _ => return None,
    })
}
