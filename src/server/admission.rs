//! What someone is told who cannot have the account that they claim.

use crate::store::{Account, Admission};

pub const TAKEN: &str =
    "That name is taken, and none of your keys is its owner's. Choose another: ssh OTHER-NAME@HOST";

/// The account, or what to tell someone who has none.
pub fn known(admission: Admission) -> Result<Account, String> {
    match admission {
        Admission::Known(account) => Ok(account),
        Admission::Vacant => {
            Err("You have no account here yet. Play once, and the name is yours.".into())
        }
        Admission::Taken => Err(TAKEN.into()),
        Admission::WrongCode => Err("That code is wrong, used or too old.".into()),
        Admission::Banned => Err("This account is banned.".into()),
    }
}
