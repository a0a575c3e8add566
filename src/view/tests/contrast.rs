//! Every kind, on every ground, in every mode.

use std::sync::Arc;

use crate::app::Start;
use crate::app::tests::CONTENT;
use crate::engine::entity::Serial;
use crate::engine::grid::{Point, Size};
use crate::engine::render::cells::vision::contrast;
use crate::engine::render::cells::{Canvas, Frame};
use crate::engine::render::rgb;
use crate::game::{
    Catalog, Chart, Content, Figure, Glow, KindId, Lying, Peril, Role, Setup, Sight, Tally,
    TerrainId, Thing,
};
use crate::settings::{Colors, GlyphChoice, Profile, Settings, Terminal, ZoomChoice};
use crate::view::map::Camera;
use crate::view::{Page, Screens, Subject, Timeline, ViewModel};

const FIELD: Size = Size::new(20, 17);

struct Staged(Sight);

impl Subject for Staged {
    fn sight(&self) -> &Sight {
        &self.0
    }
    fn content(&self) -> &Arc<Content> {
        &CONTENT
    }
    fn catalog(&self) -> &Arc<Catalog> {
        &CONTENT.catalog
    }
    fn knows_rules(&self) -> bool {
        true
    }
    fn setup(&self) -> Option<&Setup> {
        None
    }
    fn tally(&self) -> Option<&Tally> {
        None
    }
    fn timeline(&self) -> Option<Timeline> {
        None
    }
    fn watched(&self) -> Option<&str> {
        None
    }
}

/// A field of one terrain, with the hero's light in the middle and every other kind round it. Its last
/// rows are only remembered. Each kind has another place, and so another light, on each terrain.
fn field(terrain: TerrainId) -> (Sight, Vec<(KindId, Point)>) {
    let catalog = &CONTENT.catalog;
    let chart = Chart::drawn(FIELD, catalog, |_| terrain);
    let hero = Figure {
        kind: catalog.kinds(Role::Hero).next().unwrap(),
        at: FIELD.area().centre(),
        ..Figure::default()
    };
    let mut placed = vec![(hero.kind, hero.at)];
    let mut sight = Sight {
        visible: crate::engine::grid::Mask::covering(FIELD.area().rows(0, FIELD.height - 3)),
        glows: vec![Glow {
            is_hard: false,
            at: hero.at,
            radius: 9,
            kind: hero.kind,
        }],
        locus: hero.at,
        hero,
        chart,
        ..Sight::default()
    };
    let mut cells: Vec<_> = FIELD
        .area()
        .points()
        .filter(|&at| at != sight.hero.at)
        .collect();
    let turn = usize::from(terrain.0) * 37 % cells.len();
    cells.rotate_left(turn);
    let kinds = [Role::Monster, Role::Item, Role::Fixture, Role::Scenery]
        .into_iter()
        .flat_map(|role| catalog.kinds(role));
    // There are more kinds than cells, so each ground has its own share of them.
    let kinds: Vec<_> = kinds.collect();
    let share = kinds
        .iter()
        .copied()
        .cycle()
        .skip(usize::from(terrain.0) * 53)
        .take(kinds.len());
    for (index, (kind, at)) in share.zip(cells).enumerate() {
        let serial = Serial(index as u32 + 1);
        placed.push((kind, at));
        if catalog[kind].role == Role::Monster {
            sight.creatures.push(Figure {
                serial,
                kind,
                at,
                ..Figure::default()
            });
        } else {
            sight.chart.things.push(Thing {
                has_trait: false,
                serial,
                kind,
                at,
                count: 1,
                lying: Lying::Loose,
                spent: 0,
                is_solid: false,
            });
        }
    }
    (sight, placed)
}

fn draw(sight: Sight, overrides: Settings, canvas: &mut Canvas) -> (Frame, Camera) {
    let size = Size::new(110, 38);
    let start = Start {
        content: CONTENT.clone(),
        terminal: Terminal::IDEAL,
        size,
        profile: Profile::default(),
        overrides,
        setup: Setup::default(),
    };
    let mut model = ViewModel::new(start, Staged(sight));
    model.ui.turn_to(Page::Play);
    let look = model.look();
    let frame = canvas.draw(Screens::new(&model).update(&mut model), size, look);
    (frame, Camera::of(&model))
}

#[test]
fn every_creature_and_item_has_good_contrast_on_every_ground_and_hides_no_hazard() {
    let (catalog, mut canvas) = (&CONTENT.catalog, Canvas::default());
    let looks = [
        (GlyphChoice::Auto, ZoomChoice::Square),
        (GlyphChoice::Ascii, ZoomChoice::Square),
        (GlyphChoice::Ascii, ZoomChoice::Letters),
    ];
    let terrains = (0..catalog.terrains.len() as u8).map(TerrainId);
    for terrain in terrains.filter(|&terrain| catalog[terrain].walkable) {
        let (sight, placed) = field(terrain);
        let ground = &catalog[terrain];
        for colors in [Colors::True, Colors::Ansi256, Colors::Ansi16] {
            for (glyphs, zoom) in looks {
                let chosen = Settings {
                    glyphs: Some(glyphs),
                    zoom: Some(zoom),
                    colors: Some(colors),
                    ..Settings::default()
                };
                let (frame, camera) = draw(sight.clone(), chosen, &mut canvas);
                for &(kind, at) in &placed {
                    let cell = frame.0[camera.on_screen(at)];
                    let ratio = contrast(rgb(cell.pen.fg).unwrap(), rgb(cell.pen.bg).unwrap());
                    let case = || {
                        format!(
                            "{} on {} in {colors}, {glyphs}, {zoom}: {cell:?}",
                            catalog[kind].name, ground.name
                        )
                    };
                    assert!(
                        cell.glyph == catalog[kind].symbol && ratio >= 4.5,
                        "{ratio}, {}",
                        case()
                    );
                    if let Some(symbol) = ground.symbol
                        && ground.peril == Peril::Plain
                        && zoom == ZoomChoice::Square
                    {
                        assert_eq!(
                            frame.0[camera.on_screen(at) + Point::new(1, 0)].glyph,
                            symbol,
                            "{}",
                            case()
                        );
                    }
                }
            }
        }
    }
}
