//! Turns a command into a request to the hero, which one of their mechanics answers.

use crate::engine::grid::Direction;
use crate::game::data::{Command, EventKind, Letter, Topic};
use crate::game::world::Dungeon;

/// There is none for waiting, nor for an item that is not there.
pub fn request(command: Command, cx: &Dungeon) -> Option<EventKind> {
    let hero = cx.hero();
    let item = |letter: Letter| cx.pack(hero).find(|&item| cx.letter(item) == letter);
    Some(match command {
        Command::Wait => return None,
        Command::Move(way) => advance(way, cx),
        Command::Shutter(setting) => EventKind::SetShutter(setting),
        Command::Climb(way) => EventKind::Climb(way),
        Command::SetDown => EventKind::LetGo {
            at: cx.position(hero),
        },
        Command::Toss(at) => EventKind::LetGo { at },
        Command::LightSpare => EventKind::LightSpare,
        Command::PickUp => EventKind::PickUp,
        Command::Fire(at) => EventKind::Fire { at },
        Command::Use(letter) => EventKind::Use {
            item: item(letter)?,
            at: cx.position(hero),
        },
        Command::Point(letter, at) => EventKind::Use {
            item: item(letter)?,
            at,
        },
        Command::Enchant(letter) => EventKind::Enchant {
            item: item(letter)?,
        },
        Command::Disenchant(letter) => EventKind::Disenchant {
            item: item(letter)?,
        },
        Command::Choose(letter) => EventKind::Choose {
            option: cx.stock(cx.offerer()?).nth(letter.0.into())?,
        },
        Command::Equip(letter) => EventKind::Equip {
            item: item(letter)?,
        },
        Command::Remove(letter) => EventKind::Remove {
            item: item(letter)?,
        },
        Command::Drop(letter) => EventKind::Drop {
            item: item(letter)?,
        },
        Command::Throw(letter, at) => EventKind::Throw {
            item: item(letter)?,
            at,
        },
    })
}

fn advance(way: Direction, cx: &Dungeon) -> EventKind {
    let hero = cx.hero();
    let to = cx.position(hero) + way;
    let spanned = || {
        cx.solid_at(to + way)
            .filter(|&far| cx.can_reach(hero, far) && cx.hero_perceives(far))
    };
    match cx.solid_at(to).or_else(spanned) {
        Some(target) if cx.are_foes(hero, target) => EventKind::Attack { target },
        _ if cx.listens(hero, Topic::Step) => EventKind::Step { to },
        _ => EventKind::Struggled,
    }
}
