//! The `do` of a reaction. Each outcome is written once, and serves monsters, items, lenses and
//! terrain alike.
//!
//! To add one, write it in the file for its subject and give it a line in the list below. The compiler
//! then asks for its sentence.

mod gifts;
mod ground;
mod harm;
mod machinery;
mod matter;
mod minds;
mod motion;
mod outcome;
mod signs;
mod status;
mod values;

use crate::game::read::Node;

pub use outcome::{Outcome, Worth};
pub use status::Afflict;

macro_rules! outcomes {
    ($($name:literal => $module:ident::$type:ident,)*) => {
        /// An outcome with its settings: the typed description of what it does.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Effect {
            $($type($module::$type),)*
        }

        /// The names that content uses.
        pub const OUTCOMES: &[&str] = &[$($name),*];

        impl Effect {
            /// `name` is one of [`OUTCOMES`].
            fn with_settings(name: &str, settings: Node) -> Option<Self> {
                match name {
                    $($name => Some(Self::$type(settings.read())),)*
                    _ => None,
                }
            }

            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$type(_) => $name,)*
                }
            }

            pub(in crate::game) fn outcome(&self) -> &dyn Outcome {
                match self {
                    $(Self::$type(outcome) => outcome,)*
                }
            }
        }
    };
}

outcomes! {
    "drain" => values::Drain,
    "restore" => values::Restore,
    "harm" => harm::Harm,
    "strike" => harm::Strike,
    "afflict" => status::Afflict,
    "cure" => status::Cure,
    "spawn" => matter::Spawn,
    "become" => matter::Become,
    "vanish" => matter::Vanish,
    "steal" => matter::Steal,
    "blink" => motion::Blink,
    "push" => motion::Push,
    "kick" => motion::Kick,
    "leap" => motion::Leap,
    "swap" => motion::Swap,
    "slide" => motion::Slide,
    "fall" => motion::Fall,
    "lay" => ground::Lay,
    "touch" => ground::Touch,
    "rouse" => minds::Rouse,
    "befriend" => minds::Befriend,
    "identify" => minds::Identify,
    "noise" => signs::Noise,
    "flash" => signs::Flash,
    "reveal" => signs::Reveal,
    "sense" => signs::Sense,
    "give" => gifts::Give,
    "offer" => gifts::Offer,
    "shove" => machinery::Shove,
    "glide" => machinery::Glide,
    "rotate" => machinery::Rotate,
}

impl Effect {
    pub fn worth(&self) -> Worth {
        self.outcome().worth()
    }

    /// `"vanish"`, `{ noise = 8, afflict = "burning" }`, or a list of those.
    pub(in crate::game) fn read_list(node: Node) -> Vec<Self> {
        let entries = node.items().take(50).flat_map(|item| {
            if item.is_table() {
                item.entries()
            } else {
                vec![item.tagged()]
            }
        });
        entries
            .filter_map(|(name, settings)| {
                Self::with_settings(OUTCOMES[name.choose("outcome", OUTCOMES)?], settings)
            })
            .collect()
    }
}
