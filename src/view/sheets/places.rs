//! Where things are: the search over all levels, and the map of one.

use ratatui::text::{Line, Span};

use super::matches;
use crate::engine::grid::{Area, Grid, Mask, Point, Size};
use crate::engine::picture::Rgb;
use crate::game::{AutoAction, Chart, Role};
use crate::view::model::{Intent, Row, Sheet, ViewModel};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, COLD, DANGER, DIM, TEXT, span};
use crate::view::text::words::{bearing, counted};

pub struct Place {
    pub at: Point,
    pub symbol: char,
    pub colour: Rgb,
    pub name: String,
}

pub fn stairs<'a>(m: &'a ViewModel, chart: &'a Chart) -> impl Iterator<Item = Place> {
    chart.open.iter().filter_map(|at| {
        let terrain = Some(&m.catalog()[chart.terrain(at)?]).filter(|terrain| terrain.fixed)?;
        Some(Place {
            at,
            symbol: terrain.symbol?,
            colour: terrain.colour,
            name: terrain.name.clone(),
        })
    })
}

pub fn things<'a>(m: &'a ViewModel, chart: &'a Chart) -> impl Iterator<Item = Place> {
    chart
        .things
        .iter()
        .filter(|thing| m.catalog()[thing.kind].role != Role::Scenery)
        .map(|thing| {
            let look = &m.catalog()[m.sight().known_as(thing.kind)];
            let name = m.labelled(&look.name);
            Place {
                at: thing.at,
                symbol: look.symbol,
                colour: look.colour,
                name: if thing.count > 1 {
                    counted(&name, thing.count)
                } else {
                    name
                },
            }
        })
}

impl Place {
    /// Choosing it walks there.
    pub fn row(self, m: &ViewModel, depth: u8) -> Row {
        let whereabouts = if depth == m.sight().chart.depth {
            bearing(m.sight().hero.at, self.at)
        } else {
            format!("depth {depth}")
        };
        let spans = vec![
            Span::styled(format!("{} ", self.symbol), theme::bold(self.colour)),
            span(format!("{:28}  ", self.name), TEXT),
            span(whereabouts, DIM),
        ];
        Row {
            intent: m
                .is_live()
                .then_some(Intent::AutoAction(AutoAction::Journey(depth, self.at))),
            ..Line::from(spans).into()
        }
    }
}

/// The nearest first.
pub fn find(m: &ViewModel, filter: &str) -> Sheet {
    let (here, depth) = (m.sight().hero.at, m.sight().chart.depth);
    let charts = m.sight().atlas.values().chain([&m.sight().chart]);
    let places = charts.flat_map(|chart| {
        stairs(m, chart)
            .chain(things(m, chart))
            .map(|place| (chart.depth, place))
    });
    let mut places: Vec<_> = places
        .filter(|found| matches(filter, &found.1.name))
        .collect();
    places.sort_by_key(|(own, place)| (own.abs_diff(depth), *own, here.distance_squared(place.at)));
    let rows = places
        .into_iter()
        .map(|(depth, place)| place.row(m, depth))
        .collect();
    Sheet {
        rows,
        ..Sheet::searched("Find and walk to", filter)
    }
    .or_say(m, "You have seen nothing of the kind.")
}

/// The whole level, with as many tiles to a cell as it takes. A cell shows what matters most.
pub fn overview(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet {
        is_wide: true,
        ..Sheet::titled(
            format!("Depth {}", m.sight().chart.depth),
            ": leads on into the unexplored. Esc closes",
        )
    };
    let (chart, room) = (
        &m.sight().chart,
        Size::new(sheet.width(m), m.size().height - 2),
    );
    let level = chart.area().size();
    let scale = Size::new(
        (level.width + room.width - 1) / room.width,
        (level.height + room.height - 1) / room.height,
    );
    let creatures = m
        .sight()
        .creatures
        .iter()
        .chain([&m.sight().hero])
        .map(|figure| {
            (
                figure.at,
                m.catalog()[figure.kind].symbol,
                m.catalog()[figure.kind].colour,
            )
        });
    let places = things(m, chart)
        .chain(stairs(m, chart))
        .map(|place| (place.at, place.symbol, place.colour));
    let ground = |cells: &Mask, symbol, colour| {
        cells
            .iter()
            .map(move |at| (at, symbol, colour))
            .collect::<Vec<_>>()
    };
    let mut floor = chart.open.clone();
    floor -= &chart.perils;
    let layers = [
        ground(&chart.known, '#', DIM),
        ground(&chart.perils, '`', DANGER),
        ground(&floor, '.', COLD),
        ground(&chart.frontier(), ':', AMBER),
    ];
    let mut cells = Grid::filled(
        Size::new(
            (level.width - 1) / scale.width + 1,
            (level.height - 1) / scale.height + 1,
        ),
        (' ', DIM),
    );
    for (at, symbol, colour) in layers
        .into_iter()
        .flatten()
        .chain(places)
        .chain(creatures)
        .filter(|mark| Area::contains(chart.area(), mark.0))
    {
        cells[Point::new(at.x / scale.width, at.y / scale.height)] = (symbol, colour);
    }
    let run =
        |run: &[(char, Rgb)]| span(run.iter().map(|cell| cell.0).collect::<String>(), run[0].1);
    let row =
        |row: &[(char, Rgb)]| Row::from(row.chunk_by(|a, b| a.1 == b.1).map(run).collect::<Line>());
    sheet.rows = cells
        .cells()
        .chunks(cells.size().width as usize)
        .map(row)
        .collect();
    sheet
}
