//! What territory is worth in the Spring (14.6-14.8, 17, 18.46, 19.9, 20.1).

use crate::{
    Nation::{self, Britain, France, Italy, Netherlands, Turkey, UnitedStates, Ussr},
    Nations, Site, Situation, Territory,
    markers::Marker,
    politics::{Fact, conquest::liberation, nations::britain},
};

/// 14.82
const DUTCH_EAST_INDIES: i32 = 10;
/// 19.9
const LIBERATED_FRANCE: i32 = 33;
/// 20.1
const ITALIAN_SUEZ_TRADE: i32 = 3;

pub type Line = (String, i32);

/// Countries, colonies and provinces won and lost.
pub fn territories(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    let in_play = now.prizes().filter(|territory| territory.keys.iter().all(|&hex| now.in_play(hex)));
    // 18.44: the base of a fallen Britain leaves its colonies out already.
    let counts_losses = nation != Britain || now.britain_fell().is_none();
    in_play.filter_map(move |territory| {
        match (territory.owner == Some(nation), now.holder(territory) == Some(nation)) {
            (false, true) if pays(now, nation, territory) => Some((territory.name.clone(), value(now, territory))),
            (true, false) if counts_losses && !territory.latent => {
                Some((format!("{}, lost", territory.name), -value(now, territory)))
            }
            _ => None,
        }
    })
}

fn pays(now: &Situation, holder: Nation, territory: &Territory) -> bool {
    let minor = liberation::minor_of(territory);
    let is_in_its_base = now.is_seat_of(holder, territory) && now.power(holder).economy.is_some();
    let is_liberated = minor.is_some_and(|minor| now.since(Fact::Liberated(minor)).is_some());
    // 26.22: nobody collects while two conquerors share the cities that count.
    let is_rival = |&key: &_| {
        now.controller(key).is_some_and(|it| it != holder && it.is_major() && !now.enemies(holder).contains(it))
    };
    let is_disputed = minor.is_some() && territory.keys.len() > 1 && territory.keys.iter().any(is_rival);
    !is_in_its_base && !is_liberated && !is_disputed
}

/// 14.61: a conquered minor keeps its growth. Its provinces are counted by themselves.
pub fn value(now: &Situation, territory: &Territory) -> i32 {
    let Some(minor) = liberation::minor_of(territory) else { return territory.brps.into() };
    let provinces = now.prizes().filter(|it| it.owner == Some(minor) && it.name != territory.name && !it.colony);
    let base = now.power(minor).economy.map_or(territory.brps.into(), |economy| economy.base);
    base - provinces.map(|region| i32::from(region.brps)).sum::<i32>()
}

/// 14.62, 18.46, 19.9: the fallen majors whose capitals are still in the conqueror's camp.
pub fn majors(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    let is_held =
        move |major| now.map.capital(major).is_none_or(|capital| !now.is_held_by(now.enemies(nation), capital));
    let conquered = Nations::ALL.majors().filter(move |&major| now.conqueror(major) == Some(nation) && is_held(major));
    conquered.map(move |major| match major {
        Britain => ("Britain, conquered".into(), britain::conquered_value(now)),
        France if matches!(nation, Britain | UnitedStates) && !was_its_enemy(now, nation) => {
            ("France, liberated".into(), LIBERATED_FRANCE)
        }
        _ => (format!("{major}, conquered"), (home_value(now, major) + 1) / 2),
    })
}

fn was_its_enemy(now: &Situation, nation: Nation) -> bool {
    [(nation, France), (France, nation)].into_iter().any(|(by, on)| now.since(Fact::Declared { by, on }).is_some())
}

/// 14.62: a major's base, less its colonies, overseas possessions, sea zones and whatever has been split off.
fn home_value(now: &Situation, major: Nation) -> i32 {
    let apart = now.prizes().filter(|it| it.owner == Some(major)).map(|it| i32::from(it.brps));
    let vichy =
        now.map.territory("Vichy").filter(|it| it.owner == Some(major) && !now.conquests.contains_key(&it.name));
    let was_founded = now.recall(|fact| matches!(fact, Fact::VichyFounded { .. }).then_some(())).is_some();
    let trade = now.charts.sea.zones.values().filter_map(|zone| zone.trade.get(&major)).map(|&brps| i32::from(brps));
    let overseas = now.charts.politics.overseas.get(&major).copied();
    let elsewhere: i32 =
        apart.chain(vichy.filter(|_| was_founded).map(|it| it.brps.into())).chain(trade).chain(overseas).sum();
    (now.power(major).economy.map_or(0, |economy| economy.base) - elsewhere).max(0)
}

/// 14.63, 17.9, 19.5, 22.1, 26.7
pub fn cities(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    [France, Ussr, Turkey].into_iter().map(move |victim| {
        let lost = |to: &dyn Fn(Nation) -> bool| -> i32 {
            let cities = now.map.sites().iter().filter(|site| site.city.is_some() && now.map.is_home(victim, site.id));
            let is_occupier = |by: Nation| now.enemies(victim).contains(by) && to(by);
            cities
                .filter(|site| now.controller(site.id).is_some_and(is_occupier))
                .map(|site| city_value(victim, site))
                .sum()
        };
        if victim == nation {
            ("Cities lost".to_owned(), -lost(&|_| true))
        } else {
            (format!("Cities taken from {victim}"), (lost(&|by| by == nation && by.is_major()) + 1) / 2)
        }
    })
}

fn city_value(victim: Nation, site: &Site) -> i32 {
    match (victim, site.city.as_deref()) {
        (Turkey, _) => 2,
        (_, Some("Paris" | "Moscow" | "Leningrad")) => 10,
        _ => 3,
    }
}

/// 14.82, 20.1
pub fn trade(now: &Situation, nation: Nation) -> Option<Line> {
    match nation {
        Netherlands => {
            let is_open = now.since(Fact::DutchTrade).is_some_and(|turn| turn.plus(1) == now.turn);
            (is_open && now.drawn(Marker::PearlHarbor).is_none()).then(|| ("The East Indies".into(), DUTCH_EAST_INDIES))
        }
        Italy => {
            let holds_suez = now.map.city("Suez").is_some_and(|suez| now.is_held_by(now.friends(Italy), suez));
            (now.wars(Italy).contains(Britain) && !holds_suez).then(|| ("Suez is closed".into(), -ITALIAN_SUEZ_TRADE))
        }
        _ => None,
    }
}
