//! What each setting of the shutter would do to the fight with the nearest foe, or the worst of the nearest.

use crate::game::{Blow, Content, Figure, KindId, MechanicName, Shutter, Sight, var};

#[derive(Clone, PartialEq)]
pub struct Odds {
    pub foe: KindId,
    /// One for each setting, or one with none while the lantern is out of hand.
    pub exchanges: Vec<Exchange>,
    /// How many of the foes in view opening the shutter would blind.
    pub startled: usize,
    /// What that would add to the dark's notice.
    pub notice: i32,
    /// Whether the foe's figures are those of its shot, as it is an archer and not beside the hero.
    pub is_shot: bool,
}

/// Each side's blow, once the foe is beside the hero.
#[derive(Clone, Copy, PartialEq)]
pub struct Exchange {
    pub setting: Option<Shutter>,
    pub is_current: bool,
    pub dealt: Blow,
    /// There is none if the foe could not strike.
    pub taken: Option<Blow>,
}

impl Odds {
    pub fn of(sight: &Sight, content: &Content) -> Option<Self> {
        let rank = |foe: &&Figure| (foe.at.steps_to(sight.hero.at), -foe.get(var::DAMAGE));
        let nearest = sight.foes().min_by_key(rank)?;
        let foe = &sight.at_close_quarters(&content.catalog, nearest);
        let can_strike = content.has_use_of(foe, MechanicName::Strikes);
        let mut odds = Self {
            foe: foe.kind,
            exchanges: Vec::new(),
            startled: 0,
            notice: 0,
            is_shot: nearest.at.steps_to(sight.hero.at) > 1
                && !sight.is_parted()
                && content.has_use_of(nearest, MechanicName::Shoots),
        };
        for setting in [Shutter::Shut, Shutter::Low, Shutter::Open] {
            let Some(forecast) = sight.forecast(content, foe, setting) else {
                odds.exchanges.push(Exchange {
                    setting: None,
                    is_current: true,
                    dealt: Blow::strike(content, &sight.hero, foe),
                    taken: (can_strike && !content.is_kept_still(foe))
                        .then(|| Blow::strike(content, foe, &sight.hero)),
                });
                break;
            };
            (odds.startled, odds.notice) = (forecast.startled, forecast.notice);
            let taken = if odds.is_shot {
                forecast.shot
            } else {
                can_strike.then_some(forecast.taken)
            };
            odds.exchanges.push(Exchange {
                setting: Some(setting),
                is_current: setting == sight.shutter(),
                dealt: forecast.dealt,
                taken: taken.filter(|_| !forecast.is_startled && !forecast.is_still),
            });
        }
        Some(odds)
    }
}

impl Exchange {
    pub fn name(self) -> String {
        self.setting
            .map_or("now".into(), |setting| setting.to_string())
    }
}
