//! Deals each level its composed fights. A whole region is dealt at once, so that a run seldom meets
//! a group twice, and meets a leader alone before it meets it in company.

use crate::engine::dice::Dice;
use crate::engine::entity::KindId;
use crate::game::data::{Definitions, Group};

/// The dice streams from here on deal the regions, each by its first depth.
const DEALING_STREAM: u64 = 600;

#[derive(Default)]
pub struct Deal<'a> {
    /// The monsters that are met alone, on the way to the groups.
    pub lessons: Vec<KindId>,
    pub groups: Vec<&'a Group>,
}

pub fn deal<'a>(content: &'a Definitions, seed: &str, depth: u8) -> Deal<'a> {
    let region = content.region(depth);
    let first = region.depths[0];
    let dice = &mut Dice::new(seed, DEALING_STREAM + first as u64);
    let mut times_dealt = vec![0; content.groups.len()];
    let mut met: Vec<KindId> = Vec::new();
    let mut deal = Deal::default();
    for depth in first..=depth.into() {
        deal = Deal::default();
        for _ in 0..region.between(region.fights, depth) {
            let suits = |&(_, group): &(usize, &Group)| {
                group.weight > 0 && (group.depths[0]..=group.depths[1]).contains(&depth)
            };
            let choices = || content.groups.iter().enumerate().filter(suits);
            let fewest = choices().map(|(index, _)| times_dealt[index]).min();
            let freshest: Vec<_> = choices()
                .filter(|&(index, _)| Some(times_dealt[index]) == fewest)
                .map(|(index, group)| (index, group.weight))
                .collect();
            let Some(index) = dice.weighted(&freshest) else {
                break;
            };
            times_dealt[index] += 1;
            deal.groups.push(&content.groups[index]);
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
    deal
}
