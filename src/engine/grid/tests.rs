use proptest::prelude::*;

use super::*;

const SIDE: i32 = 14;

/// A quarter of the cells are walls.
fn maps() -> impl Strategy<Value = Mask> {
    let cells = || Size::new(SIDE, SIDE).area().points();
    prop::collection::vec(0..4, (SIDE * SIDE) as usize).prop_map(move |rolls| {
        cells()
            .zip(rolls)
            .filter(|cell| cell.1 > 0)
            .map(|cell| cell.0)
            .collect()
    })
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn sight_is_symmetric(clear in maps()) {
        let views: Vec<_> = clear.iter().map(|eye| (eye, field_of_view(&clear, eye, SIDE))).collect();
        for (a, from_a) in &views {
            for (b, from_b) in &views {
                prop_assert_eq!(from_a.contains(*b), from_b.contains(*a), "{:?} and {:?}", a, b);
            }
        }
    }

    #[test]
    fn what_is_seen_can_be_hit(clear in maps()) {
        for from in clear.iter() {
            for through in field_of_view(&clear, from, SIDE).iter().filter(|&cell| cell != from && clear.contains(cell)) {
                prop_assert_eq!(Ray { from, through }.path(&clear).last(), Some(through), "from {:?}", from);
            }
        }
    }

    #[test]
    fn a_flood_finds_the_distances_that_a_plain_search_does(open in maps()) {
        let mut distances = std::collections::HashMap::from([(Point::new(7, 7), 0)]);
        let mut queue = std::collections::VecDeque::from([Point::new(7, 7)]);
        while let Some(cell) = queue.pop_front() {
            for next in cell.neighbours().filter(|&next| open.contains(next)) {
                let steps = distances[&cell] + 1;
                distances.entry(next).or_insert_with(|| (queue.push_back(next), steps).1);
            }
        }
        let waves = Flood::from_point(&open, Point::new(7, 7)).enumerate();
        prop_assert_eq!(distances, waves.flat_map(|(steps, wave)| wave.iter().map(|cell| (cell, steps)).collect::<Vec<_>>()).collect());
    }
}
