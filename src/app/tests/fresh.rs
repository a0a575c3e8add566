//! A screen that is mounted afresh, to compare with one that has been updated.

use super::*;

/// A copy of a run as it stands.
struct Unchanging {
    game: LiveGame,
    setup: Setup,
    tally: Tally,
}

impl Unchanging {
    fn of(app: &App) -> Self {
        let model = app.model();
        Self {
            game: LiveGame {
                player: String::new(),
                content: model.content().clone(),
                sight: model.sight().clone(),
            },
            setup: model.setup().clone(),
            tally: model.tally().clone(),
        }
    }
}

impl Subject for Unchanging {
    fn sight(&self) -> &crate::game::Sight {
        &self.game.sight
    }
    fn content(&self) -> &Arc<Content> {
        &self.game.content
    }
    fn catalog(&self) -> &Arc<crate::game::Catalog> {
        &self.game.content.catalog
    }
    fn knows_rules(&self) -> bool {
        true
    }
    fn setup(&self) -> Option<&Setup> {
        Some(&self.setup)
    }
    fn tally(&self) -> Option<&Tally> {
        Some(&self.tally)
    }
    fn timeline(&self) -> Option<crate::view::Timeline> {
        None
    }
    fn watched(&self) -> Option<&str> {
        None
    }
}

/// The screen of a view that has seen none of the app's past.
pub fn freshly_mounted(app: &App, canvas: &mut Canvas) -> crate::engine::render::cells::Frame {
    let old = &app.root.state.view;
    let mut model = ViewModel::new(app.start().clone(), Unchanging::of(app));
    model.ui.import(app.ui());
    model.animation.set(*old.animation);
    model.moment.set(*old.moment);
    canvas.draw(
        Screens::new(&model).update(&mut model),
        app.start().size,
        app.look(),
    )
}
