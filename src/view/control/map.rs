//! Actions on a map that has nothing over it.

use super::cursor;
use crate::actions::Action;
use crate::engine::grid::Direction;
use crate::game::{AutoAction, Command, Fate, Refusal, Shutter, Stairs, check, var};
use crate::runs::SeekTarget;
use crate::view::map::Camera;
use crate::view::model::{
    Aimed, Intent, Menu, MenuKind, Notice, Overlay, Page, Playback, Question, Survey, ViewModel,
    aim, careful,
};

const FASTEST: u32 = 256;

/// What can be done with any map, whether or not its hero is alive or ours.
pub fn looking(action: Action, m: &ViewModel) -> Option<Intent> {
    Some(match action {
        Action::Pack => Intent::Open(MenuKind::Pack),
        Action::History => Intent::Show(Some(Overlay::Menu(Menu {
            focus: u32::MAX as usize,
            ..Menu::of(MenuKind::History)
        }))),
        Action::Help => Intent::Open(MenuKind::Help),
        Action::Overview if m.look().reader => Intent::Open(MenuKind::Survey(Survey::Ways)),
        Action::Overview => Intent::Open(MenuKind::Overview),
        Action::Known => Intent::Open(MenuKind::Known),
        Action::Bestiary => Intent::Open(MenuKind::Bestiary),
        Action::Commands => Intent::Open(MenuKind::Commands),
        Action::ListState => Intent::Open(MenuKind::Survey(Survey::Hero)),
        Action::ListCreatures => Intent::Open(MenuKind::Survey(Survey::Creatures)),
        Action::ListItems => Intent::Open(MenuKind::Survey(Survey::Things)),
        Action::ListExits => Intent::Open(MenuKind::Survey(Survey::Ways)),
        Action::Examine => Intent::Show(Some(Overlay::Examine(
            cursor::sights(m).next().unwrap_or(m.sight().hero.at),
        ))),
        Action::Click(cell) => {
            Intent::Show(Some(Overlay::Examine(Camera::of(m).tile_under(cell)?)))
        }
        Action::Hover(cell) => Intent::Say(
            Camera::of(m)
                .tile_under(cell)
                .filter(|&at| m.chart().terrain(at).is_some())
                .map(Notice::Glance),
        ),
        Action::Confirm | Action::Back if m.sight().fate != Fate::Playing => {
            Intent::Turn(Page::Recap { focus: 0 })
        }
        Action::Back => Intent::Open(MenuKind::Pause),
        Action::Key(key) if m.look().reader => Intent::Say(Some(Notice::Unbound(key.to_string()))),
        _ => return None,
    })
}

pub fn playing(action: Action, m: &ViewModel) -> Option<Intent> {
    let shutter = |step: i32| {
        Intent::Perform(Command::Shutter(Shutter::nearest(
            m.sight().shutter() as i32 + step,
        )))
    };
    let stairs = |way| match check(m.content(), m.sight(), Command::Climb(way)) {
        Ok(()) => careful(Command::Climb(way), m),
        Err(_) if way == Stairs::Down && m.sight().signposts(m.content()).len() > 1 => {
            Intent::Open(MenuKind::Fork)
        }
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
        Action::NextShutter => Intent::Perform(Command::Shutter(m.sight().shutter().next())),
        Action::NarrowShutter => shutter(-1),
        Action::WidenShutter => shutter(1),
        Action::Pour => match m.sight().fuel(m.content()) {
            Some(item) => careful(Command::Use(item.letter), m),
            None => Intent::Say(Some(Notice::NoFuel)),
        },
        Action::Throw => Intent::Open(MenuKind::Throw),
        Action::ToFire => Intent::AutoAction(AutoAction::ToFire),
        Action::Lantern if m.sight().is_parted() => Intent::AutoAction(AutoAction::Fetch),
        Action::Lantern => Intent::Perform(Command::SetDown),
        Action::ThrowLantern => match check(m.content(), m.sight(), Command::SetDown) {
            Ok(()) => aim(Aimed::Lantern, m),
            Err(refusal) => Intent::Say(Some(Notice::Refused(refusal))),
        },
        Action::Spare => careful(Command::LightSpare, m),
        Action::Find => Intent::Open(MenuKind::Find),
        Action::Enchant if m.sight().hero.get(var::BOONS) > 0 => Intent::Open(MenuKind::Enchant),
        Action::Enchant => Intent::Say(Some(Notice::Refused(Refusal::NoBoon))),
        Action::Fire | Action::Aim => cursor::again(action == Action::Fire, m),
        Action::Click(cell) => match Camera::of(m).tile_under(cell)? {
            at if at == m.sight().hero.at => {
                let can_pick_up = check(m.content(), m.sight(), Command::PickUp).is_ok();
                careful(
                    if can_pick_up {
                        Command::PickUp
                    } else {
                        Command::Wait
                    },
                    m,
                )
            }
            at => Direction::towards(m.sight().hero.at, at)
                .filter(|&way| m.sight().hero.at + way == at)
                .map_or(Intent::AutoAction(AutoAction::Travel(at)), |way| {
                    careful(Command::Move(way), m)
                }),
        },
        // What can be done with any map.
        Action::Pack
        | Action::History
        | Action::Help
        | Action::Overview
        | Action::Known
        | Action::Bestiary
        | Action::Commands
        | Action::ListState
        | Action::ListCreatures
        | Action::ListItems
        | Action::ListExits
        | Action::Examine
        | Action::Hover(_)
        | Action::Confirm
        | Action::Back
        | Action::Key(_) => looking(action, m)?,
        // These mean the same on every screen, or are for a cursor, a menu or a replay.
        Action::ZoomIn
        | Action::ZoomOut
        | Action::Undo
        | Action::Repaint
        | Action::Suspend
        | Action::Quit
        | Action::NextTarget
        | Action::Scroll(_)
        | Action::Letter(_)
        | Action::Erase
        | Action::Pause
        | Action::Faster
        | Action::Slower
        | Action::GoToTurn
        | Action::GoToDepth
        | Action::LastFight => return None,
    })
}

pub fn watching(action: Action, playback: Playback, m: &ViewModel) -> Option<Intent> {
    let play = |playback| Intent::Turn(Page::Watch(playback));
    let ask = |asks| {
        Intent::Show(Some(Overlay::Prompt {
            asks,
            text: String::new(),
        }))
    };
    let timeline = m.layout().timeline();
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
