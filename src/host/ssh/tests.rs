use crate::app::App;

pub fn maybe_panic(_: &App) {}
