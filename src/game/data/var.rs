//! The variables that the rules themselves read. Content may add any others.

use crate::engine::entity::Var;

macro_rules! variables {
    ($($(#[$doc:meta])* $name:ident = $text:literal,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }
        $($(#[$doc])* pub const $name: Var = Var(Index::$name as u16);)*
        /// The names that content uses, in the order of their indices.
        pub const NAMES: &[&str] = &[$($text),*];
    };
}

variables! {
    /// At 0 it dies.
    HEALTH = "health",
    /// Starts equal to `health`, unless it is given.
    MAX_HEALTH = "max_health",
    /// The most that a blow does. The least is half of it.
    DAMAGE = "damage",
    /// Taken off each physical blow, which still does a third of its damage.
    ARMOUR = "armour",
    /// Added to the chance to hit, in percent.
    AIM = "aim",
    /// Taken off the chance to be hit, in percent.
    DODGE = "dodge",
    /// Beats an action takes. A turn is 12.
    DELAY = "delay",
    /// Steps added to the distance from which a noise is heard.
    HEARING = "hearing",
    /// Steps from which footfalls are heard.
    TREAD = "tread",
    /// Added to the radius of a lantern that is not shut.
    REACH = "reach",
    /// A monster flees while it has any.
    FEAR = "fear",
    /// With any, it is above the ground and all that the ground does.
    FLIGHT = "flight",
    /// With any, it cannot be pushed, swapped, undermined or befriended.
    HEAVY = "heavy",
    /// With any, a monster walks into flames and gases.
    HEEDLESS = "heedless",
    /// With any, blows reach two steps in a straight line.
    SPAN = "span",
    /// The chance, in percent, that a step goes astray.
    MUDDLE = "muddle",
    /// With any, a monster is unseen until it is a step away.
    VEIL = "veil",
    /// With any, the hero sees what has `veil` or `faint`.
    INSIGHT = "insight",
    /// Steps taken off the distance from which the hero is seen.
    STEALTH = "stealth",
    /// With any, a lantern gives no light.
    DOUSED = "doused",
    /// Added to the oil that a turn costs, unless the lantern is shut.
    THIRST = "thirst",
    /// The length of the beam that a light throws the way that it faces.
    BEAM = "beam",
    /// At 1 a monster is unseen unless it is lit, and at 2 unless it is brightly lit.
    FAINT = "faint",
    /// From 0 for north, clockwise to 7.
    FACING = "facing",
    /// What a fixture does to a beam: 1 turns it as `/` would, 2 as `\` would, and 3 both ways.
    TURNS = "turns",
    /// 1 for a monster that is on the hero's side.
    ALLY = "ally",
    /// The strength of what an item does. A bow adds it to the damage of its missiles.
    POWER = "power",
    /// How many times an item has been enchanted.
    RANK = "rank",
    /// Enchantments that the hero has yet to spend.
    BOONS = "boons",
    /// The iron keys that the hero has.
    KEYS = "keys",
    /// Of the items on a level with the same number here, only one can be taken.
    OFFER = "offer",
    /// The radius of the light given off.
    GLOW = "glow",
    /// What is in the lantern.
    OIL = "oil",
    /// What it holds when it is full.
    MAX_OIL = "max_oil",
    /// 0 is shut, 1 low and 2 open.
    SHUTTER = "shutter",
    /// The widest that the shutter has been this turn.
    WIDEST = "widest",
    /// The oil that this turn costs.
    BURN = "burn",
    /// Steps from which the lantern shows its bearer this turn.
    BEACON = "beacon",
    /// 0 is asleep, 1 wandering, 2 hunting and 3 fleeing.
    AWARENESS = "awareness",
    /// How many are in a stack.
    COUNT = "count",
    /// The place in the pack, from 0 for `a`.
    LETTER = "letter",
    /// 1 for an item that the hero put down, which is then left alone.
    DROPPED = "dropped",
    /// Turns until the next shot.
    RELOAD = "reload",
    /// Turns that a status or a flame has left.
    LIFE = "life",
    /// The score for a death.
    WORTH = "worth",
    /// The hero's.
    SCORE = "score",
    /// The foes that have died in this run.
    KILLS = "kills",
    /// All the health that the hero has lost.
    WOUNDS = "wounds",
    /// The lowest depth that the hero has reached.
    DEEPEST = "deepest",
    /// The cell that a monster is making for, or 0.
    LEAD = "lead",
    /// The cell that a monster returns to, or 0.
    POST = "post",
    /// The turn from which a monster can cast again.
    READY = "ready",
    /// The cast that a monster has announced, or 0.
    PLAN = "plan",
    /// The cell that it is aimed at.
    MARK = "mark",
    /// The count of the hero's actions when it was announced.
    PLANNED = "planned",
    /// The actions that the hero is given to get clear of it.
    FUSE = "fuse",
    /// The cell that a missile left.
    ORIGIN = "origin",
    /// The cell that a missile is aimed at, or 0 at rest.
    THROUGH = "through",
    /// The steps that a missile has flown.
    FLOWN = "flown",
    /// 1 while the lantern is out of the hero's hand.
    PARTED = "parted",
    /// The widest that the lantern has burnt this turn: 0 if it is out, and 2 if it is out of hand.
    FLAME = "flame",
    /// With any, a light is bright to its very edge.
    GLARE = "glare",
    /// With any, a creature or a fixture casts a shadow.
    BULK = "bulk",
    /// The turns for which the hero has had no light on them, until their eyes have adapted.
    DARK_TURNS = "dark_turns",
    /// Steps that adapted eyes see into the dark, or 0.
    DARK_SIGHT = "dark_sight",
    /// With any, the dark does not spoil a creature's aim.
    NIGHT_EYES = "night_eyes",
    /// With any, a sudden light does not blind a monster.
    WARY = "wary",
    /// The actions that a monster has spent on a lantern that lured it.
    STARED = "stared",
    /// The turns of open light that the dark has noticed.
    NOTICE = "notice",
    /// The `notice` at which something comes, or 0 where nothing does.
    MAX_NOTICE = "max_notice",
    /// Added to the percentage of its health up to which a creature's wounds close.
    KNIT = "knit",
    /// The percentage of the hero's health that a fire has given.
    SPENT = "spent",
    /// Those with the same number here were placed together. It is negative once they have noticed the hero.
    BAND = "band",
    /// With any, a monster has once refused to follow the hero into a passage.
    HELD_BACK = "held_back",
    /// The times that the hero has been warmed by a fire.
    FIRES = "fires",
    /// The times that the hero has let go of the lantern.
    THROWS = "throws",
    /// The foes that the hero has blinded.
    BLINDINGS = "blindings",
    /// The times that open light has brought a pursuer.
    PURSUERS = "pursuers",
    /// The times that the hero has opened the shutter wide.
    OPENINGS = "openings",
    /// The times that the hero has used something that costs oil.
    POWERS_USED = "powers_used",
    /// The things that the hero has bought.
    PURCHASES = "purchases",
    /// The things that the hero has been offered, and taken for nothing.
    CHOICES = "choices",
    /// The times that the hero has spent an enchantment.
    ENCHANTINGS = "enchantings",
    /// The allies that the hero has made.
    FRIENDSHIPS = "friendships",
    /// The times that the hero has fallen.
    TUMBLES = "tumbles",
    /// 1 if those counts go back to the start of the run.
    IS_TRACKED = "is_tracked",
    /// The rung that the run is on.
    LADDER_RUNG = "ladder_rung",
    /// 1 in a short game.
    IS_SHORT = "is_short",
    /// Added to the turns that eyes take to adapt.
    ADAPT_TURNS = "adapt_turns",
    /// Added to the steps that adapted eyes see.
    DARK_STEPS = "dark_steps",
    /// Added to the radius of the lantern's light when it is out of hand.
    POOL_REACH = "pool_reach",
    /// Added to the `notice` at which something comes.
    NOTICE_LIMIT = "notice_limit",
    /// Added to the percentage of health that each fire has to give.
    FIRE_BONUS = "fire_bonus",
    /// On a rung, added to the chance that a group has a champion.
    CHAMPION_ODDS = "champion_odds",
    /// On a rung, added to the chance that a level has a mood.
    MOOD_ODDS = "mood_odds",
    /// The blows, dealt or taken, before an item's trait wakes. The trait says how many.
    LATENT = "latent",
    /// 1 for an item that has a trait.
    HAS_TRAIT = "has_trait",
    /// The item that a trait is laid on.
    HOST = "trait_host",
    /// The oil that a thing on offer costs.
    PRICE = "asking_price",
    /// What is making the hero an offer, or 0.
    OFFERER = "offerer",
    /// 1 once what a thing offers has been drawn.
    STOCKED = "is_stocked",
}

/// Those of a worn thing are added to its bearer's.
pub const SHARED: [Var; 28] = [
    DAMAGE,
    ARMOUR,
    AIM,
    DODGE,
    DELAY,
    HEARING,
    TREAD,
    REACH,
    FEAR,
    FLIGHT,
    HEAVY,
    HEEDLESS,
    SPAN,
    MUDDLE,
    VEIL,
    INSIGHT,
    STEALTH,
    DOUSED,
    THIRST,
    BEAM,
    KNIT,
    NIGHT_EYES,
    BULK,
    ADAPT_TURNS,
    DARK_STEPS,
    POOL_REACH,
    NOTICE_LIMIT,
    FIRE_BONUS,
];

/// Those that the hero cannot perceive.
pub const HIDDEN: [Var; 12] = [
    HOST, OFFERER, BAND, FUSE, LEAD, POST, READY, MARK, PLANNED, ORIGIN, THROUGH, FLOWN,
];

/// Content may test these, but cannot set them, nor the hidden ones.
pub const RESERVED: [Var; 10] = [
    HAS_TRAIT,
    PRICE,
    IS_TRACKED,
    LADDER_RUNG,
    IS_SHORT,
    PARTED,
    LETTER,
    DROPPED,
    PLAN,
    OFFER,
];

/// No number in content, and no sum of them, goes further from 0. So percentages cannot overflow.
pub const LIMIT: i32 = 1_000_000;

/// A sum that stays within [`LIMIT`].
pub fn sum(a: i32, b: i32) -> i32 {
    a.saturating_add(b).clamp(-LIMIT, LIMIT)
}

/// A variable that holds a cell, or none.
#[derive(Clone, Copy)]
pub struct CellVar(pub Var);

/// The variables that hold cells.
pub mod cell {
    use super::CellVar;

    pub const LEAD: CellVar = CellVar(super::LEAD);
    pub const POST: CellVar = CellVar(super::POST);
    pub const MARK: CellVar = CellVar(super::MARK);
    pub const ORIGIN: CellVar = CellVar(super::ORIGIN);
    pub const THROUGH: CellVar = CellVar(super::THROUGH);
}
