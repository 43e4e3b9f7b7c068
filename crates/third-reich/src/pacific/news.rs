//! The events that move the entry markers (23.4, 24.31). The charts say how far.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Event, Routine, colonies::INDO_CHINA, embargo, tracks};
use crate::{
    Nation::{self, Britain, DutchIndies, France, Germany, Japan, Netherlands, Siam, UnitedStates, Ussr},
    Outcome, Situation, Theatre,
    politics::{self, Fact},
};

/// Each is heard once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    #[strum(serialize = "The Netherlands has fallen")]
    NetherlandsFell,
    #[strum(serialize = "France has fallen")]
    FranceFell,
    #[strum(serialize = "Britain has been invaded")]
    BritainInvaded,
    #[strum(serialize = "Britain has surrendered")]
    BritainFell,
    #[strum(serialize = "Germany and the USSR are at war")]
    WarInRussia,
    #[strum(serialize = "Moscow has fallen")]
    MoscowFell,
    #[strum(serialize = "Britain or France has attacked a neutral")]
    NeutralViolated,
    #[strum(serialize = "Japan wages unlimited war on China")]
    UnlimitedWar,
    #[strum(serialize = "Japan holds Indo-China")]
    IndoChinaTaken,
    #[strum(serialize = "Japan has drawn Siam into the war")]
    SiamDrawnIn,
    #[strum(serialize = "Japan is at war with the Dutch East Indies")]
    WarInTheIndies,
    #[strum(serialize = "Japan is at war with Britain")]
    WarInMalaya,
    #[strum(serialize = "Japan is at war with the USSR")]
    WarInSiberia,
    #[strum(serialize = "An embargo has struck Japan")]
    FirstEmbargo,
    #[strum(serialize = "A second embargo has struck Japan")]
    SecondEmbargo,
    #[strum(serialize = "A third embargo has struck Japan")]
    ThirdEmbargo,
    #[strum(serialize = "The United States is at war in Europe")]
    AmericaInEurope,
    #[strum(serialize = "The United States is at war in the Pacific")]
    AmericaInThePacific,
}

impl News {
    pub(crate) fn holds(self, now: &Situation) -> bool {
        if let Some(&turn) = now.charts.pacific.news_from_europe.get(&self).filter(|_| !now.map.has(Theatre::Europe)) {
            return turn <= now.turn;
        }
        let japan_fights = |nation: Nation| now.wars(Japan).contains(nation);
        match self {
            Self::NetherlandsFell => now.fell(Netherlands).is_some(),
            Self::FranceFell => now.fell(France).is_some(),
            Self::BritainInvaded => is_britain_invaded(now),
            Self::BritainFell => now.fell(Britain).is_some(),
            Self::WarInRussia => now.wars(Germany).contains(Ussr),
            Self::MoscowFell => now.map.city("Moscow").is_some_and(|hex| now.is_held_by(now.wars(Ussr), hex)),
            Self::NeutralViolated => now.recall(|fact| is_outrage(now, fact).then_some(())).is_some(),
            Self::UnlimitedWar => !now.pacific.limited_war,
            Self::IndoChinaTaken => now.map.territory(INDO_CHINA).is_some_and(|land| now.holder(land) == Some(Japan)),
            Self::SiamDrawnIn => japan_fights(Siam) || now.leader(Siam) == Some(Japan),
            Self::WarInTheIndies => japan_fights(DutchIndies),
            Self::WarInMalaya => japan_fights(Britain),
            Self::WarInSiberia => japan_fights(Ussr),
            Self::FirstEmbargo => embargo::drawn(now) >= 1,
            Self::SecondEmbargo => embargo::drawn(now) >= 2,
            Self::ThirdEmbargo => embargo::drawn(now) >= 3,
            Self::AmericaInEurope => now.us_fights_in(Theatre::Europe),
            Self::AmericaInThePacific => now.us_fights_in(Theatre::Pacific),
        }
    }
}

pub(super) fn is_britain_invaded(now: &Situation) -> bool {
    now.fielded().any(|(_, unit, hex)| now.wars(Britain).contains(unit.nation) && now.map.is_home(Britain, hex))
}

/// Neither Churchill's schemes nor a war for Reykjavik alone (5.49) offend the Americans.
fn is_outrage(now: &Situation, fact: Fact) -> bool {
    let Fact::Violated(on) = fact else { return false };
    let is_excused = |by| on == Nation::Denmark && now.since(Fact::IcelandOnly(by)).is_some();
    [Britain, France].into_iter().any(|by| now.since(Fact::Declared { by, on }).is_some() && !is_excused(by))
        && now.since(Fact::Declared { by: UnitedStates, on }).is_none()
}

/// Hears one piece of news, then looks again. What was so as the scenario opened is no news.
pub(super) fn review(now: &Situation) -> Outcome {
    let opening = now.supposing(&now.scenario.position);
    let is_fresh = |news: News| !now.pacific.heard.contains(&news) && news.holds(now) && !news.holds(&opening);
    let moves_a_marker = |shifts: &super::chart::Shifts| shifts.keys().any(|&track| now.entry(track).is_some());
    match now.charts.pacific.news.iter().find(|&(&news, shifts)| moves_a_marker(shifts) && is_fresh(news)) {
        Some((&news, shifts)) => {
            Outcome::of(Event::Heard(news).into()).with(tracks::shift(now, shifts.clone())).then(Routine::Review.into())
        }
        None => tracks::mobilise(now).then_all(super::obligation(now).map(|_| politics::Routine::Settle.into())),
    }
}
