//! Reusable pieces of behaviour. A kind lists the ones it has, each with its own settings.
//!
//! To add one, write its file and give it a line in the list below. The compiler then asks for its
//! sentence.

mod adjusts;
mod ai;
mod carries;
mod chooses;
mod climbs;
mod disables;
mod draws_notice;
mod enchants;
mod equips;
mod eyes;
mod flies;
mod gathers;
mod healing;
mod lantern;
mod lets_go;
mod obeys;
mod reaction;
mod response;
mod serves;
mod shoots;
mod strikes;
mod takes_damage;
mod target;
mod trigger;
mod uses;
mod wakes_traits;
mod walks;
mod wards;

use std::sync::Arc;

use crate::engine::entity::{Attached, EntityId, Mechanic, MechanicId, Mechanics, Var};
use crate::game::data::{Event, Topics};
use crate::game::read::Node;
use crate::game::world::{Context, DungeonRules};

pub use healing::Warmth;
pub use response::Response;
pub use target::{Target, Whom};
pub use trigger::{On, Trigger};

/// What a mechanic means to one who fights its owner. The bot plans by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It is nothing to plan round.
    Plain,
    /// Its owner stays at a distance, so waiting for it is no use.
    Ranged,
    /// It makes its owner more than its figures say.
    Trick,
    /// Each of its outcomes has a worth of its own.
    ByOutcomes,
}

macro_rules! mechanics {
    ($($name:literal => $variant:ident($type:ty): $tactic:ident,)*) => {
        /// A mechanic with its settings: the typed description of what it does.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Rule {
            $($variant($type),)*
        }

        /// A mechanic, whatever its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum MechanicName {
            $($variant,)*
        }

        /// The names that content uses. A `MechanicId` is an index into these.
        pub const MECHANICS: &[&str] = &[$($name),*];

        impl Rule {
            pub(in crate::game) fn with_settings(id: MechanicId, settings: Node) -> Self {
                let readers = [$(|settings: Node| Self::$variant(settings.read())),*];
                readers[usize::from(id.0)](settings)
            }

            pub fn id(&self) -> MechanicId {
                match self {
                    $(Self::$variant(_) => MechanicName::$variant.into(),)*
                }
            }

            pub fn tactic(&self) -> Tactic {
                match self {
                    $(Self::$variant(_) => Tactic::$tactic,)*
                }
            }

            fn mechanic(&self) -> &dyn Mechanic<DungeonRules> {
                match self {
                    $(Self::$variant(mechanic) => mechanic,)*
                }
            }
        }
    };
}

mechanics! {
    "reacts" => Reacts(reaction::Reaction): ByOutcomes,
    "adjusts" => Adjusts(super::data::Adjustment): Trick,
    "casts" => Casts(ai::Casts): ByOutcomes,
    "wards" => Wards(wards::Wards): Plain,
    "disables" => Disables(disables::Disables): Plain,
    "flies" => Flies(flies::Flies): Plain,
    "gathers" => Gathers(gathers::Gathers): Plain,
    "lantern" => Lantern(lantern::Lantern): Plain,
    "obeys" => Obeys(obeys::Obeys): Plain,
    "shoots" => Shoots(shoots::Shoots): Plain,
    "strikes" => Strikes(strikes::Strikes): Plain,
    "takes_damage" => TakesDamage(takes_damage::TakesDamage): Plain,
    "walks" => Walks(walks::Walks): Plain,
    "sees" => Sees(ai::Sees): Plain,
    "hears" => Hears(ai::Hears): Plain,
    "flees" => Flees(ai::Flees): Plain,
    "hunts" => Hunts(ai::Hunts): Plain,
    "keeps_distance" => KeepsDistance(ai::KeepsDistance): Ranged,
    "returns" => Returns(ai::Returns): Plain,
    "seeks_light" => SeeksLight(ai::SeeksLight): Plain,
    "shuns_light" => ShunsLight(ai::ShunsLight): Ranged,
    "snipes" => Snipes(ai::Snipes): Ranged,
    "wanders" => Wanders(ai::Wanders): Plain,
    "carries" => Carries(carries::Carries): Plain,
    "equips" => Equips(equips::Equips): Plain,
    "uses" => Uses(uses::Uses): Plain,
    "enchants" => Enchants(enchants::Enchants): Plain,
    "climbs" => Climbs(climbs::Climbs): Plain,
    "shutters" => Shutters(lantern::Shutters): Plain,
    "serves" => Serves(serves::Serves): Plain,
    "lets_go" => LetsGo(lets_go::LetsGo): Plain,
    "adapts" => Adapts(eyes::Adapts): Plain,
    "startles" => Startles(eyes::Startles): Plain,
    "draws_notice" => DrawsNotice(draws_notice::DrawsNotice): Plain,
    "heals" => Heals(healing::Heals): Plain,
    "warms" => Warms(healing::Warms): Plain,
    "lured" => Lured(ai::Lured): ByOutcomes,
    "holds_back" => HoldsBack(ai::HoldsBack): Plain,
    "bands" => Bands(ai::Bands): Plain,
    "chooses" => Chooses(chooses::Chooses): Plain,
    "wakes_traits" => WakesTraits(wakes_traits::WakesTraits): Plain,
}

/// A mechanic in a kind's list. Those that a family passes down are shared.
pub type AttachedRule = Attached<DungeonRules, Arc<Rule>>;
pub type RuleList = Mechanics<DungeonRules, Arc<Rule>>;

impl From<MechanicName> for MechanicId {
    fn from(name: MechanicName) -> Self {
        Self(name as u8)
    }
}

impl Rule {
    pub fn name(&self) -> &'static str {
        MECHANICS[usize::from(self.id().0)]
    }

    /// What a reaction or a cast does.
    pub fn response(&self) -> Option<&Response> {
        match self {
            Self::Reacts(reaction) => Some(&reaction.0),
            Self::Casts(casts) => Some(&casts.response),
            Self::Lured(lured) => Some(&lured.response),
            _ => None,
        }
    }

    /// Whether a kind may have several, so that its own do not replace those that it inherits.
    pub fn is_repeatable(&self) -> bool {
        matches!(
            self,
            Self::Reacts(_) | Self::Adjusts(_) | Self::Casts(_) | Self::Wards(_)
        )
    }
}

/// Writes the methods that pick out one sort of mechanic, for `Content::rule_of`.
macro_rules! pickers {
    ($($method:ident => $variant:ident($type:ty),)*) => {
        impl Rule {$(
            pub fn $method(&self) -> Option<&$type> {
                if let Self::$variant(mechanic) = self { Some(mechanic) } else { None }
            }
        )*}
    };
}

pickers! {
    as_adapts => Adapts(eyes::Adapts),
    as_enchants => Enchants(enchants::Enchants),
    as_heals => Heals(healing::Heals),
    as_lantern => Lantern(lantern::Lantern),
    as_lets_go => LetsGo(lets_go::LetsGo),
    as_sees => Sees(ai::Sees),
    as_shoots => Shoots(shoots::Shoots),
    as_startles => Startles(eyes::Startles),
    as_takes_damage => TakesDamage(takes_damage::TakesDamage),
    as_warms => Warms(healing::Warms),
}

impl Mechanic<DungeonRules> for Rule {
    fn topics(&self) -> Topics {
        self.mechanic().topics()
    }

    fn watches(&self) -> Vec<Var> {
        self.mechanic().watches()
    }

    fn needs(&self) -> Vec<Var> {
        self.mechanic().needs()
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        self.mechanic().handle(owner, event, cx);
    }
}
