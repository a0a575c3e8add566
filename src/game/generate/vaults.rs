//! Chooses a level's vaults and their places, and builds them.

use std::borrow::Cow;

use super::{SIZE, machines};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point};
use crate::game::data::{Course, Definitions, Fallen, Level, Region, Storey, Vault};

/// Cells kept clear between vaults and at the level's edge, so that a tunnel can always get round.
const MARGIN: i32 = 3;
const TRIES: usize = 24;
/// The dice stream that deals a whole run its vaults.
const VAULT_STREAM: u64 = 703;

pub struct Site<'a> {
    pub vault: Cow<'a, Vault>,
    pub corner: Point,
    /// Who lies there, if it is a tomb.
    pub fallen: Option<&'a Fallen>,
}

/// The vaults that suit a level and are of some sort, with their weights.
fn table<'a>(
    content: &'a Definitions,
    storey: Storey,
    is_of_sort: impl Fn(&Vault) -> bool,
) -> Vec<(&'a Vault, i32)> {
    let suits = |vault: &&Vault| {
        (vault.depths[0]..=vault.depths[1]).contains(&storey.tier)
            && vault.weight > 0
            && is_of_sort(vault)
            && content.is_at_home(vault.region.as_deref(), storey.region)
    };
    content
        .vaults
        .iter()
        .filter(suits)
        .map(|vault| (vault, vault.weight))
        .collect()
}

/// The hand-drawn vaults of a depth. Those of the depths above are dealt first, so that none comes twice.
fn deal<'a>(content: &'a Definitions, seed: &str, course: &Course, depth: u8) -> Vec<&'a Vault> {
    let dice = &mut Dice::new(seed, VAULT_STREAM);
    let (mut dealt, mut above) = (Vec::<&Vault>::new(), 0);
    for storey in (1..=depth).map(|depth| content.storey(course, depth)) {
        above = dealt.len();
        let mut choices = table(content, storey, |vault| {
            vault.machine.is_none() && vault.epitaph.is_none()
        });
        let lairs = i32::from(storey.is_last && !storey.region.lairs.is_empty());
        for _ in lairs..dice.between(storey.region.vaults[0], storey.region.vaults[1]) {
            choices.retain(|&(choice, _)| dealt.iter().all(|&vault| !std::ptr::eq(vault, choice)));
            dealt.extend(dice.weighted(&choices));
        }
    }
    dealt.split_off(above)
}

/// A lair comes first.
pub fn choose<'a>(
    content: &'a Definitions,
    seed: &str,
    course: &'a Course,
    storey: Storey,
    dice: &mut Dice,
) -> Vec<Site<'a>> {
    let region = storey.region;
    let lair = storey.is_last.then(|| dice.pick(&region.lairs)).flatten();
    let mut wanted = Vec::from_iter(lair.map(|lair| (Cow::Borrowed(&content.vaults[lair]), None)));
    let is_buried_here = |fallen: &&Fallen| {
        let first = if course.mode.is_short {
            region.depths[0]
        } else {
            storey.tier
        };
        (first..=storey.tier).contains(&fallen.depth.into()) && region.fallen.is_some()
    };
    if let Some(fallen) = course.fallen.iter().find(is_buried_here) {
        let tomb = dice.weighted(&table(content, storey, |vault| vault.epitaph.is_some()));
        wanted.extend(tomb.map(|tomb| (Cow::Borrowed(tomb), Some(fallen))));
    }
    if dice.percent(region.odds.machine)
        && let Some(vault) = dice.weighted(&table(content, storey, |vault| vault.machine.is_some()))
        && let Some(machine) = &vault.machine
    {
        wanted.extend(
            machines::draw(content, vault, machine, dice).map(|drawn| (Cow::Owned(drawn), None)),
        );
    }
    let dealt = deal(content, seed, course, storey.depth);
    wanted.extend(dealt.into_iter().map(|vault| (Cow::Borrowed(vault), None)));

    let (space, mut sites) = (SIZE.area().inset(MARGIN, MARGIN), Vec::<Site>::new());
    for (vault, fallen) in wanted {
        let size = vault.letters.size();
        let mut places = (0..TRIES).map(|_| {
            Point::new(
                dice.between(space.x, space.right() - size.width),
                dice.between(space.y, space.bottom() - size.height),
            )
        });
        let is_free = |&corner: &Point| {
            sites.iter().all(|site| {
                site.area()
                    .inset(-MARGIN, -MARGIN)
                    .overlap(Area::at(corner, size))
                    .is_empty()
            })
        };
        sites.extend(places.find(is_free).map(|corner| Site {
            vault,
            corner,
            fallen,
        }));
    }
    sites
}

impl Site<'_> {
    pub fn area(&self) -> Area {
        Area::at(self.corner, self.vault.letters.size())
    }

    /// Its cells on the level, each with its letter.
    pub fn cells(&self) -> impl Iterator<Item = (Point, char)> {
        self.vault
            .letters
            .iter()
            .filter(|&(_, &letter)| letter != Vault::BLANK)
            .map(|(at, &letter)| (self.corner + at, letter))
    }

    pub fn footprint(&self) -> Mask {
        self.cells().map(|(cell, _)| cell).collect()
    }

    /// The cell outside each entrance.
    pub fn doorsteps(&self) -> impl Iterator<Item = Point> {
        self.vault
            .entrances
            .iter()
            .map(|&(at, way)| self.corner + at + way)
    }

    pub fn build(&self, region: &Region, level: &mut Level) {
        for (cell, letter) in self.cells() {
            let meaning = &self.vault.legend.0[&letter];
            level.ground[cell] = meaning.ground.unwrap_or(if letter == Vault::WALL {
                region.wall
            } else {
                region.floor
            });
            level
                .cover
                .extend(meaning.cover.map(|cover| (cell.pack(), cover)));
        }
        if let Some((fallen, epitaph)) = self.fallen.zip(self.vault.epitaph.as_ref()) {
            // A note's braces name keys, so those of the facts are left out.
            let plain = |text: &str| {
                text.replace(
                    |letter: char| "{}".contains(letter) || letter.is_control(),
                    "",
                )
            };
            let note = epitaph
                .replace("{kit}", &plain(&fallen.kit))
                .replace("{cause}", &plain(&fallen.cause));
            for &(at, _) in &self.vault.entrances {
                level
                    .notes
                    .insert((self.corner + at).pack(), note.as_str().into());
            }
        }
    }
}
