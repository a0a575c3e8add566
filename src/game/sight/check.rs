//! Whether a command is allowed. The rules, the menus and the bot all ask here, and the answer
//! depends only on what the hero knows.

use super::chart::Thing;
use super::news::Who;
use super::state::{Carried, Sight};
use crate::engine::entity::KindId;
use crate::engine::grid::Point;
use crate::game::content::Content;
use crate::game::data::{Cause, Command, Fate, Letter, Refusal, Role, THROW_RANGE, Topic, var};
use crate::game::mechanics::{MechanicName, On, Rule, Trigger};

/// # Errors
/// The reason that the hero cannot do this now.
pub fn check(content: &Content, sight: &Sight, command: Command) -> Result<(), Refusal> {
    require(sight.fate == Fate::Playing, Refusal::RunOver)?;
    let item = |letter: Letter| sight.carried(letter).ok_or(Refusal::NoSuchItem);
    let here = sight.hero.at;
    let is_bound = || content.is_disabled_on(&sight.hero, MechanicName::Equips);
    match command {
        Command::Move(way) if sight.spanned(way).is_some() => Ok(()),
        Command::Move(way) => enter(content, sight, here + way),
        Command::Shutter(_) | Command::SetDown | Command::Toss(_) if sight.is_parted() => {
            Err(Refusal::LanternAway)
        }
        Command::SetDown | Command::Toss(_) if content.lantern.is_none() => Err(Refusal::Unusable),
        Command::Wait | Command::SetDown => Ok(()),
        Command::Toss(at) => aim(sight, at),
        Command::LightSpare => require(sight.is_parted(), Refusal::LanternInHand),
        Command::Shutter(setting) => require(setting != sight.shutter(), Refusal::AlreadySet),
        Command::Climb(way) => {
            let leads = sight
                .chart
                .terrain(here)
                .and_then(|id| content.catalog[id].leads);
            require(leads == Some(way), Refusal::NoStairs(way))
        }
        Command::PickUp => {
            let mut items = sight
                .chart
                .things_at(here)
                .filter(|thing| content.catalog[thing.kind].role == Role::Item)
                .peekable();
            require(items.peek().is_some(), Refusal::NothingHere)?;
            require(
                items.any(|thing| sight.has_room_for(&content.catalog, thing.kind)),
                Refusal::PackFull,
            )
        }
        Command::Use(letter) | Command::Point(letter, _) => {
            let kind = item(letter)?.figure.kind;
            apply(content, sight, kind, Topic::Used, Refusal::Unusable)?;
            match command {
                Command::Point(_, at) => {
                    require(content[kind].is_aimed, Refusal::Unusable).and(aim(sight, at))
                }
                _ => require(!content[kind].is_aimed, Refusal::Unaimed),
            }
        }
        Command::Enchant(letter) => {
            require(
                content[item(letter)?.figure.kind]
                    .growth
                    .iter()
                    .next()
                    .is_some(),
                Refusal::Unenchantable,
            )?;
            require(sight.hero.get(var::BOONS) > 0, Refusal::NoBoon)
        }
        Command::Choose(letter) => sight.may_choose(&content.catalog, letter),
        Command::Disenchant(letter) => {
            let price = sight.price_of_disenchanting(content, item(letter)?);
            let price = price.ok_or(Refusal::NotEnchanted)?;
            require(
                sight.hero.get(var::OIL) > price,
                Refusal::TooLittleOil(price),
            )
        }
        Command::Equip(_) | Command::Remove(_) if is_bound() => Err(Refusal::Bound),
        Command::Drop(letter) | Command::Throw(letter, _) if item(letter)?.worn && is_bound() => {
            Err(Refusal::Bound)
        }
        Command::Equip(letter) => {
            let Carried { worn, figure, .. } = item(letter)?;
            require(
                !worn && content.catalog[figure.kind].slot.is_some(),
                Refusal::Unwearable,
            )
        }
        Command::Remove(letter) => require(item(letter)?.worn, Refusal::NotWorn),
        Command::Drop(letter) => item(letter).map(drop),
        Command::Throw(letter, at) => item(letter).and_then(|_| aim(sight, at)),
        Command::Fire(at) => {
            let bow = sight.bow(content).ok_or(Refusal::NoBow)?;
            require(bow.figure.get(var::RELOAD) <= 0, Refusal::Reloading)?;
            aim(sight, at)
        }
    }
}

impl Sight {
    /// The oil that drawing the enchantments out of an item would take, if it has any.
    pub fn price_of_disenchanting(&self, content: &Content, item: &Carried) -> Option<i32> {
        let rank = Some(item.figure.get(var::RANK)).filter(|&rank| rank > 0)?;
        Some(
            content
                .rule_of(self.hero.kind, Rule::as_enchants)?
                .price(rank),
        )
    }
}

fn enter(content: &Content, sight: &Sight, cell: Point) -> Result<(), Refusal> {
    if sight.creature_at(cell).is_some() {
        return Ok(());
    }
    match sight
        .chart
        .things_at(cell)
        .find(|thing| content.catalog[thing.kind].role.is_solid())
    {
        Some(fixture) => apply(
            content,
            sight,
            fixture.kind,
            Topic::Touched,
            Refusal::Blocked,
        )
        .and_then(|()| warm(content, sight, fixture)),
        None => require(sight.chart.open.contains(cell), Refusal::Blocked),
    }
}

/// Refuses a fire that would do nothing but warm the hero, and cannot.
fn warm(content: &Content, sight: &Sight, fixture: &Thing) -> Result<(), Refusal> {
    let does_more = content
        .responses(fixture.kind, Trigger::Event(On::Touched))
        .next()
        .is_some();
    match sight.warmth_of(content, fixture) {
        Some(warmth) if warmth.health == 0 && !does_more => Err(if warmth.store == 0 {
            Refusal::FireSpent
        } else if sight.hero.get(var::HEALTH) >= sight.hero.get(var::MAX_HEALTH) {
            Refusal::Unhurt
        } else {
            Refusal::TooLittleOil(sight.hero.get(var::OIL))
        }),
        _ => Ok(()),
    }
}

/// Whether something of this kind would answer to being used or touched.
fn apply(
    content: &Content,
    sight: &Sight,
    kind: KindId,
    topic: Topic,
    otherwise: Refusal,
) -> Result<(), Refusal> {
    require(content[kind].topics.has(topic), otherwise)?;
    content.may_use(kind, &sight.hero)
}

/// Whether a hero who died carrying something of this kind could have used it, or if it has no use
/// thrown it, and had what it is a rescue from.
pub fn could_have_helped(content: &Content, sight: &Sight, kind: KindId) -> bool {
    let from = &content[kind].rescue_from;
    let is_monster = |by: Who| match by {
        Who::Seen(Cause::Kind(kind)) => {
            matches!(content.catalog[kind].role, Role::Monster | Role::Missile)
        }
        by => by == Who::Unseen,
    };
    let had_foes =
        sight.foes().next().is_some() || sight.wounds().iter().any(|&(by, _)| is_monster(by));
    let cures_a_wound = sight.wounds().iter().any(
        |&(by, _)| matches!(by, Who::Seen(Cause::Kind(status)) if content.cures(kind, status)),
    );
    if !had_foes && from.is_empty() && !content.is_healing(kind) && !cures_a_wound {
        return false;
    }
    (!content.is_usable(kind) || content.may_use(kind, &sight.hero).is_ok())
        && (from.is_empty() || from.iter().any(|status| sight.hero.worn.contains(status)))
}

fn aim(sight: &Sight, at: Point) -> Result<(), Refusal> {
    let in_range =
        sight.chart.area().contains(at) && (1..=THROW_RANGE).contains(&sight.hero.at.steps_to(at));
    require(in_range, Refusal::OutOfRange)
}

fn require(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
