//! What belongs to a player and not to one run.

use super::{Store, Stored};
use crate::game::Tally;
use crate::settings::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player(pub i64);

impl Player {
    /// Whoever is at this machine's keyboard.
    pub const LOCAL: Self = Self(0);
}

impl Store {
    /// A profile that this release cannot read counts as none.
    pub fn profile(&self, player: Player) -> Stored<Profile> {
        let found: Vec<(String,)> =
            self.rows("SELECT profile FROM profiles WHERE player = ?", [player.0])?;
        Ok(found
            .first()
            .and_then(|(json,)| serde_json::from_str(json).ok())
            .unwrap_or_default())
    }

    pub fn keep_profile(&self, player: Player, profile: &Profile) -> Stored<()> {
        self.execute(
            // A profile holds its player's name, which must not outlive a deleted account.
            "REPLACE INTO profiles SELECT ?1, ?2 WHERE ?1 = 0 OR ?1 IN (SELECT id FROM accounts)",
            (player.0, serde_json::to_string(profile).unwrap_or_default()),
        )
        .map(drop)
    }

    pub fn tally(&self, player: Player) -> Stored<Tally> {
        Ok(Tally(
            self.rows(
                "SELECT achievement, count FROM tallies WHERE player = ?",
                [player.0],
            )?
            .into_iter()
            .collect(),
        ))
    }
}
