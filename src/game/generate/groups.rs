//! Deals each level its composed fights. A whole region is dealt at once, so that a run meets about two
//! thirds of its monsters, no group more than twice, and a leader alone before it is met in company.

use crate::engine::dice::Dice;
use crate::engine::entity::KindId;
use crate::game::data::{Definitions, Group, Region, Storey};

/// The dice streams from here on deal the regions, each by its first depth.
const DEALING_STREAM: u64 = 600;
/// A level keeps at least this many more groups to choose from than it needs.
const SPARE_GROUPS: i32 = 1;
const MOST_MEETINGS: i32 = 2;

#[derive(Default)]
pub struct Deal<'a> {
    /// The monsters that are met alone, on the way to the groups.
    pub lessons: Vec<KindId>,
    pub groups: Vec<&'a Group>,
    /// The region's monsters that this run does not meet.
    pub absent: Vec<KindId>,
}

pub fn deal<'a>(content: &'a Definitions, seed: &str, storey: Storey) -> Deal<'a> {
    let region = storey.region;
    let [first, last] = region.depths;
    let dice = &mut Dice::new(seed, DEALING_STREAM + first as u64);
    let is_here = |group: &&Group| {
        let [from, to] = group.depths;
        group.weight > 0
            && from <= last
            && to >= first
            && content.is_at_home(group.region.as_deref(), region)
    };
    let mut hand: Vec<_> = content.groups.iter().filter(is_here).collect();
    let absent = thin_out(&mut hand, region, dice);

    let mut times_dealt = vec![0; hand.len()];
    let mut met: Vec<KindId> = Vec::new();
    let mut deal = Deal::default();
    let from = if storey.is_first { storey.tier } else { first };
    for depth in from..=storey.tier {
        deal = Deal::default();
        // A short game's one level has the keeper too.
        let fights = region.between(region.fights, depth) - i32::from(from != first);
        for _ in 0..fights {
            let choices = || (0..hand.len()).filter(|&index| hand[index].suits(depth));
            let fewest = choices().map(|index| times_dealt[index]).min();
            let freshest = choices().filter(|&index| Some(times_dealt[index]) == fewest);
            let weights: Vec<_> = freshest.map(|index| (index, hand[index].weight)).collect();
            let Some(index) = dice.weighted(&weights) else {
                break;
            };
            times_dealt[index] += 1;
            deal.groups.push(hand[index]);
        }
        for group in &deal.groups {
            let leader = group.members[0];
            if !met.contains(&leader)
                && group.members.len() > 1
                && content[leader].habitat.is_empty()
                && deal.lessons.len() < region.between(region.lessons, depth) as usize
            {
                deal.lessons.push(leader);
                met.push(leader);
            }
        }
        met.extend(deal.groups.iter().flat_map(|group| &group.members));
    }
    Deal { absent, ..deal }
}

/// Takes out the groups of up to two fifths of the monsters, while enough are left, and returns those monsters.
fn thin_out(hand: &mut Vec<&Group>, region: &Region, dice: &mut Dice) -> Vec<KindId> {
    let mut monsters: Vec<_> = hand
        .iter()
        .flat_map(|group| group.members.iter().copied())
        .collect();
    monsters.sort();
    monsters.dedup();
    dice.shuffle(&mut monsters);
    let absent_from = |hand: &[&Group]| -> Vec<_> {
        let is_absent = |kind: &KindId| hand.iter().all(|group| !group.members.contains(kind));
        monsters.iter().copied().filter(is_absent).collect()
    };
    for kind in &monsters {
        let mut rest = hand.clone();
        rest.retain(|group| !group.members.contains(kind));
        if is_enough(&rest, region) && 5 * absent_from(&rest).len() <= 2 * monsters.len() {
            *hand = rest;
        }
    }
    absent_from(hand)
}

/// Whether each level would have a choice, and each stretch of levels enough to meet no group too often.
fn is_enough(hand: &[&Group], region: &Region) -> bool {
    let [first, last] = region.depths;
    let fights = |depth| region.between(region.fights, depth);
    (first..=last).all(|from| {
        let here = hand.iter().filter(|group| group.suits(from)).count() as i32;
        let wanted: i32 = (from..=last).map(fights).sum();
        let later = hand.iter().filter(|group| group.depths[1] >= from).count() as i32;
        // Those that are also dealt above are counted as met once.
        let used = hand
            .iter()
            .filter(|group| group.depths[1] >= from && group.depths[0].max(first) < from)
            .count() as i32;
        here >= fights(from) + SPARE_GROUPS * i32::from(from > first)
            && MOST_MEETINGS * later - used >= wanted
    })
}
