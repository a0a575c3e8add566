//! Has the run carry out commands, and in practice take them back.

use crate::app::session::{Playing, Session};
use crate::app::state::{AppEvent, State};
use crate::engine::root::{Model, Outbox};
use crate::game::{Command, Fate, News, Refusal, var};
use crate::view::{Again, Intent, Menu, MenuKind, Notice, Overlay, Page};

pub struct Play;

impl Model<State, AppEvent> for Play {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        match event {
            &AppEvent::Intent(Intent::Perform(command)) => {
                mark(state);
                match perform(command, state, out) {
                    Ok(()) => state.view.ui.notice.set(None),
                    Err(why) => state.tell(Notice::Refused(why)),
                }
            }
            AppEvent::Intent(Intent::AutoAction(_)) => mark(state),
            &AppEvent::Step(command) => {
                if let Err(why) = perform(command, state, out) {
                    out.publish(AppEvent::Stopped(Notice::Refused(why)));
                }
            }
            AppEvent::Intent(Intent::Undo) => undo(state),
            AppEvent::Intent(Intent::Practise { level, depth }) => {
                state.practise(level.clone(), *depth);
                out.publish(AppEvent::Opened);
            }
            _ => {}
        }
    }
}

fn perform(command: Command, state: &mut State, out: &mut Outbox<AppEvent>) -> Result<(), Refusal> {
    let Some(Playing { run, .. }) = state.view.subject.edit().playing_mut() else {
        return Ok(());
    };
    let before = run.game().sight();
    let again = Again::of(command, before);
    let warnings = before.warnings();
    let boons = before.hero.get(var::BOONS);
    run.perform(command)?;

    let (sight, setup, ui) = (run.game().sight(), run.setup(), &mut state.view.ui);
    ui.again.set(again.or(*ui.again));
    let boons_left = sight.hero.get(var::BOONS);
    let is_offered = sight
        .fresh_news()
        .any(|news| matches!(news, News::Offered(_)));
    let menu = if sight.fate != Fate::Playing {
        None
    } else if is_offered && sight.offer.is_some() {
        Some(MenuKind::Offer)
    } else {
        (boons_left != boons && boons_left > 0).then_some(MenuKind::Enchant)
    };
    ui.show(menu.map(|menu| Overlay::Menu(Menu::of(menu))));
    if sight.has_new_danger(&run.game().content().catalog, warnings) {
        state.for_host.has_new_danger = true;
        out.publish(AppEvent::Endangered);
    }
    if sight.fate == Fate::Won && setup.is_practice && !setup.level.is_empty() {
        let level = setup.level.clone();
        state.edit_profile(|profile| _ = profile.solved.insert(level));
    }
    out.publish(AppEvent::Advanced);
    Ok(())
}

fn practice(session: &mut Session) -> Option<&mut Playing> {
    session
        .playing_mut()
        .filter(|playing| playing.run.setup().is_practice)
}

/// Notes where a key began, so that undo takes back all that it does.
fn mark(state: &mut State) {
    if let Some(Playing { run, undo }) = practice(state.view.subject.edit_unobserved()) {
        undo.mark(run);
    }
}

fn undo(state: &mut State) {
    let was_undone =
        practice(state.view.subject.edit()).map(|Playing { run, undo }| undo.back(run));
    state.view.ui.turn_to(Page::Play);
    state.tell(match was_undone {
        Some(true) => Notice::Undone,
        Some(false) => Notice::NothingToUndo,
        None => Notice::NoUndo,
    });
}
