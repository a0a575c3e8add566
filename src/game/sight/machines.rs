//! What the hero can work out about the machines and the signposts on a level.

use super::{Chart, Routes, Sight, Thing};
use crate::engine::grid::{Mask, Point, field_of_view};
use crate::game::content::Content;
use crate::game::data::{Move, Part, Puzzle, Role, Stairs};

/// A machine's pieces are in sight of its goal, within so many steps.
const HALL: i32 = 12;
const MOST_MOVES: usize = 30;

impl Sight {
    /// The remembered things that a machine is waiting on.
    pub fn goals<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Thing> {
        self.chart
            .things
            .iter()
            .filter(|thing| content[thing.kind].part.is_some_and(Part::is_goal))
    }

    /// The moves that would work the machine that has a goal at this cell, going by what is known of it.
    pub fn solve(&self, content: &Content, goal: Point) -> Option<Vec<Move>> {
        let chart = &self.chart;
        let hall = field_of_view(&chart.maybe_clear, goal, HALL);
        let is_piece = |thing: &&Thing| {
            hall.contains(thing.at) && content.catalog[thing.kind].role != Role::Item
        };
        let pieces: Vec<_> = chart
            .things
            .iter()
            .filter(is_piece)
            .map(|thing| (thing.at, thing.kind))
            .collect();
        let is_track = |&cell: &Point| {
            let is_home = |ground| {
                pieces
                    .iter()
                    .any(|&(_, kind)| content[kind].habitat.contains(&ground))
            };
            chart.terrain(cell).is_some_and(is_home)
        };
        let mut floor = chart.open.clone();
        floor -= &chart.snares;
        let puzzle = Puzzle {
            content,
            floor,
            clear: known_clear(chart),
            track: hall.iter().filter(is_track).collect(),
            pieces,
        };
        puzzle.solve(self.hero.at, MOST_MOVES)
    }

    /// Each signpost that has been seen, with the way down that it stands by.
    pub fn signposts(&self, content: &Content) -> Vec<(&Thing, Point)> {
        let stairs = Routes::new(&content.catalog, self).stairs(Stairs::Down);
        let is_signpost = |thing: &&Thing| {
            content
                .regions()
                .any(|region| region.signpost == Some(thing.kind))
        };
        let signposts = self.chart.things.iter().filter(is_signpost);
        signposts
            .filter_map(|post| Some((post, stairs.near(post.at, 1).iter().next()?)))
            .collect()
    }
}

fn known_clear(chart: &Chart) -> Mask {
    let mut clear = chart.maybe_clear.clone();
    clear &= &chart.known;
    clear
}
