//! `wickdeep serve`, through an ssh client.

mod operator;
mod players;
mod safety;
mod storage;

use crate::Sandbox;
use crate::ssh::Client;

impl Sandbox {
    /// Content in `frail` in which the hero dies on the fifth turn.
    fn frail_hero(&self) {
        let hero = std::fs::read_to_string(crate::in_repository("levels/hero.toml")).unwrap();
        self.write(
            "frail/hero.toml",
            hero.replace(
                "\"obeys\",",
                // Nothing unseen kills from full health, so the hero is weakened first.
                "\"obeys\", { when = 'turn', every = 4, do = { harm = { by = 6 } } }, { when = 'turn', every = 5, do = { harm = { by = 999 } } },",
            ),
        );
    }
}

fn die(client: &mut Client) -> &mut Client {
    client
        .wait_for("Turn ")
        .press(".....")
        .wait_for("The run is over")
}
