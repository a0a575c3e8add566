//! The choice at the wick, and the epilogue that follows it.

use crate::engine::grid::Direction;
use crate::game::{AutoAction, Catalog, Fate, Shutter, Sight, var};
use crate::view::model::{Intent, Row, Sheet, ViewModel};
use crate::view::style::theme::{DIM, TEXT};
use crate::view::text::words::{capital, list, number, the};

/// The ways to end the run at what stands next to the hero.
pub fn choice(m: &ViewModel, way: Direction) -> Sheet {
    let mut things = m.sight().chart.things_at(m.sight().hero.at + way);
    let Some(kind) = things.find(|thing| thing.is_solid).map(|thing| thing.kind) else {
        return Sheet::default();
    };
    let mut sheet = Sheet::titled(capital(&the(m.catalog(), kind)), "Esc steps back");
    sheet.say(m, "What will you give it? There is no second time.", TEXT);
    for ((setting, made), key) in m.content().endings(kind).zip('a'..='z') {
        let gift = match setting {
            Shutter::Open => "All of your light",
            Shutter::Low => "A little light",
            Shutter::Shut => "None",
        };
        let intent = Intent::AutoAction(AutoAction::Present(way, setting));
        sheet.gap();
        sheet.rows.push(Row::choice(key, gift, intent));
        sheet.say(m, &m.catalog()[made].description, DIM);
    }
    sheet
}

/// What came of a run that was won at the wick: the ending's own words, and then the run's.
pub fn epilogue(catalog: &Catalog, sight: &Sight) -> Vec<String> {
    let mut endings = sight.chart.things.iter().map(|thing| &catalog[thing.kind]);
    let ending = endings.find(|look| !look.epilogue.is_empty());
    let Some(ending) = ending.filter(|_| sight.fate == Fate::Won) else {
        return Vec::new();
    };
    let hero = |var| sight.hero.get(var);
    let times = |count| match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    };
    let lantern = match hero(var::THROWS) {
        0 => "You never let go of the lantern".into(),
        count => format!("You let go of the lantern {}", times(count)),
    };
    let notice = match hero(var::PURSUERS) {
        0 => "the dark never noticed you".into(),
        count => format!("the dark came for you {}", times(count)),
    };
    let allies = sight.creatures.iter().filter(|other| other.is_ally());
    let allies: Vec<_> = allies.map(|ally| the(catalog, ally.kind)).collect();
    let company = if allies.is_empty() {
        "Nobody was with you at the end.".into()
    } else {
        format!("With you at the end: {}.", list(&allies))
    };
    let story = format!(
        "{lantern}, and {notice}. You blinded {}, warmed your hands at {}, and came with {} oil to spare. {company}",
        number(hero(var::BLINDINGS), "foe"),
        number(hero(var::FIRES), "fire"),
        hero(var::OIL),
    );
    vec![ending.epilogue.clone(), story]
}
