//! What sets one level apart from the rest of its region: a mood, a trader, a stray from further down.

use crate::engine::dice::Dice;
use crate::engine::entity::KindId;
use crate::game::data::{Course, Definitions, Storey, TraitSort, var};

const MOOD_STREAM: u64 = 704;
/// The streams from here on choose the depths for what a region has `once`, each by its first depth.
const ONCE_STREAM: u64 = 900;

#[derive(Default)]
pub struct Extras {
    pub mood: Option<KindId>,
    /// Things to place, beside those that every level has.
    pub things: Vec<KindId>,
    /// The chance, in percent, that a group's leader is a champion.
    pub champion_odds: i32,
}

impl Extras {
    pub fn of(
        content: &Definitions,
        seed: &str,
        course: &Course,
        storey: Storey,
        dice: &mut Dice,
    ) -> Self {
        let (region, odds) = (storey.region, &storey.region.odds);
        // The first depth forgives a newcomer.
        let odds_of = |own: i32, var| {
            if storey.tier > 1 {
                own + content.total_of_mode(course.mode, var)
            } else {
                0
            }
        };
        let has_mood = dice.percent(odds_of(odds.mood, var::MOOD_ODDS));
        let mood = has_mood.then(|| mood(content, seed, storey)).flatten();

        let mut things = Vec::new();
        let [first, last] = region.depths;
        let once_dice = &mut Dice::new(seed, ONCE_STREAM + first as u64);
        for &(kind, count) in &region.once {
            let depth =
                once_dice.between((first + 1).min(last), (last - 1).max(first + 1).min(last));
            if depth == storey.tier || course.mode.is_short {
                things.extend((0..count).map(|_| kind));
            }
        }
        for &(kind, count) in mood.iter().flat_map(|&mood| &content[mood].always) {
            things.extend((0..count).map(|_| kind));
        }
        if storey.tier > first + 1 && !course.mode.is_short && dice.percent(odds.stray) {
            things.extend(stray(content, course, last, dice));
        }
        Self {
            mood,
            things,
            champion_odds: odds_of(odds.champion, var::CHAMPION_ODDS),
        }
    }
}

/// The moods come round in an order of the seed's, so that none is back before the others have had a turn.
fn mood(content: &Definitions, seed: &str, storey: Storey) -> Option<KindId> {
    let mut moods = content.trait_table(TraitSort::Mood, i32::MAX);
    Dice::new(seed, MOOD_STREAM).shuffle(&mut moods);
    let from_its_turn = moods
        .iter()
        .cycle()
        .skip(storey.depth.into())
        .take(moods.len());
    from_its_turn
        .map(|&(mood, _)| mood)
        .find(|&mood| content[mood].from_depth <= storey.tier)
}

/// A monster from the top of the next stage.
fn stray(content: &Definitions, course: &Course, last: i32, dice: &mut Dice) -> Option<KindId> {
    let below = u8::try_from(last + 1)
        .ok()
        .filter(|&depth| depth <= content.depths())?;
    let mut monsters = content.storey(course, below).region.monsters.clone();
    monsters.retain(|&(kind, _)| {
        content[kind].can_follow() && content[kind].from_depth <= below.into()
    });
    dice.weighted(&monsters)
}
