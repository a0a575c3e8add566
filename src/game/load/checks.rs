//! Faults that only the content as a whole can have.

use crate::game::data::HandMade;
use crate::game::read::Node;

/// The limit on the looks of all kinds and terrains together, which every recording holds.
const MOST_LOOK_BYTES: usize = 24 << 20;

/// Reports the entry that takes the looks past their limit. Each comes with its size in bytes.
pub fn check_size_of_looks<'a>(looks: impl Iterator<Item = (usize, (&'a str, Node<'a>))>) {
    let mut total = 0;
    for (bytes, (_, entry)) in looks {
        total += bytes;
        if total > MOST_LOOK_BYTES {
            return entry.fault(format!(
                "with this, the sprites and words of all kinds and terrains pass {} MiB, which is more than a recording can hold",
                MOST_LOOK_BYTES >> 20
            ));
        }
    }
}

/// A chain of `next` must end, within as many levels as there are depths.
pub fn check_campaigns(maps: &[Node], hand_made: &[HandMade], depths: usize) {
    for (index, map) in maps.iter().enumerate() {
        let mut chain = std::iter::successors(Some(index), |&index| hand_made[index].next);
        if chain.nth(depths.max(1)).is_some() {
            map.field("next").unwrap_or(*map).fault(format!(
                "`next` goes round in a circle, or through more than {depths} levels"
            ));
        }
    }
}
