//! What territory is worth in the Spring (14.6-14.8, 17, 18.46, 19.9, 20.1).

use crate::{
    Nation::{self, Britain, France, Italy, Netherlands, Turkey, Ussr, Vichy},
    Nations, Site, Situation, Territory, Theatre,
    markers::Marker,
    pacific::{china, colonies},
    politics::{
        Fact,
        conquest::{division, liberation},
        nations::britain,
    },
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
    let in_play = in_play.filter(|territory| !china::is_province(now, territory));
    // 18.44: the base of a fallen Britain leaves its colonies out already. What is split from a major costs it nothing.
    let counts_losses = nation != Britain || britain::base_in_exile(now).is_none();
    in_play.filter_map(move |territory| {
        match (territory.owner == Some(nation), now.holder(territory) == Some(nation)) {
            (false, true) if pays(now, nation, territory) => Some((territory.name.clone(), value(now, territory))),
            (true, false) if counts_losses && !(territory.latent && nation.is_major()) => {
                Some((format!("{}, lost", territory.name), -value(now, territory)))
            }
            _ => {
                let &(_, share) = division::agreed(now, territory)?.iter().find(|&&(major, _)| major == nation)?;
                Some((format!("{}, shared", territory.name), share.into()))
            }
        }
    })
}

fn pays(now: &Situation, holder: Nation, territory: &Territory) -> bool {
    let minor = liberation::minor_of(territory);
    let lies_in = |nation| territory.keys.iter().all(|&key| now.map.is_home(nation, key));
    let is_in_its_base = !holder.is_major() && lies_in(holder) && now.power(holder).economy.is_some();
    // 19.9: a liberated France is counted whole.
    let is_liberated = match minor {
        Some(minor) => now.since(Fact::Liberated(minor)).is_some(),
        None => lies_in(Vichy) && liberation::is_france_free(now),
    };
    // 26.22: joint conquerors draw only the shares that they have agreed on.
    !is_in_its_base
        && !is_liberated
        && division::conquerors(now, territory).is_empty()
        && !colonies::is_disputed(now, territory)
}

/// What a territory brings its holder. 14.61: a conquered minor keeps its growth, and its provinces count by themselves.
pub fn value(now: &Situation, territory: &Territory) -> i32 {
    let Some(nation) = territory.owner.filter(|owner| owner.name() == territory.name) else {
        // Manchukuo is worth what its provinces are, and they count by themselves.
        return if colonies::is_divided(territory) { 0 } else { territory.brps.into() };
    };
    let provinces = now.prizes().filter(|it| it.owner == Some(nation) && it.name != territory.name && !it.colony);
    let base = now.power(nation).economy.map_or(territory.brps.into(), |economy| economy.base);
    match nation {
        Britain => britain::conquered_value(now),
        France if liberation::is_france_free(now) => LIBERATED_FRANCE,
        major if major.is_major() => (home_value(now, major, base) + 1) / 2,
        _ => base - provinces.map(|region| i32::from(region.brps)).sum::<i32>(),
    }
}

/// 14.62, 18.46, 19.9: the fallen majors whose capitals the conqueror has not lost.
pub fn majors(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    let is_lost = move |major| now.map.capital(major).is_some_and(|it| now.is_held_by(now.enemies(nation), it));
    let conquered = Nations::ALL.majors().filter(move |&major| now.conqueror(major) == Some(nation) && !is_lost(major));
    conquered.filter_map(|major| {
        let fate = if major == France && liberation::is_france_free(now) { "liberated" } else { "conquered" };
        Some((format!("{major}, {fate}"), value(now, now.map.homeland(major)?)))
    })
}

/// 14.62, 14.81: a major's base, less its colonies, overseas possessions, sea zones and whatever has been split off.
fn home_value(now: &Situation, major: Nation, base: i32) -> i32 {
    let apart =
        now.prizes().filter(|it| it.owner == Some(major) && !china::is_province(now, it) && !colonies::is_divided(it));
    let apart = apart.map(|it| i32::from(it.brps));
    let trade = now.charts.sea.zones.values().filter_map(|zone| zone.trade.get(&major)).map(|&brps| i32::from(brps));
    let overseas = now.charts.politics.overseas.get(&major).copied().filter(|_| !now.map.has(Theatre::Pacific));
    (base - apart.chain(trade).chain(overseas).sum::<i32>()).max(0)
}

/// 14.63, 17.9, 19.5, 22.1, 26.7
pub fn cities(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    [France, Ussr, Turkey].into_iter().map(move |victim| match victim == nation {
        true => ("Cities lost".to_owned(), -occupied(now, victim, Nations::ALL)),
        false => {
            let taken = if nation.is_major() { occupied(now, victim, nation.into()) } else { 0 };
            (format!("Cities taken from {victim}"), (taken + 1) / 2)
        }
    })
}

/// The worth of the mainland cities that a nation has lost to such of these as are its enemies.
fn occupied(now: &Situation, victim: Nation, by: Nations) -> i32 {
    let cities = now.map.centres().filter(|site| site.city.is_some() && now.map.is_heartland(victim, site.id));
    cities.filter(|site| now.is_held_by(by & now.enemies(victim), site.id)).map(|site| city_value(victim, site)).sum()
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
            let is_lost = now.drawn(Marker::PearlHarbor).is_some()
                || now.map.has(Theatre::Pacific)
                || liberation::first_conqueror(now, nation).is_some();
            (is_open && !is_lost).then(|| ("The East Indies".into(), DUTCH_EAST_INDIES))
        }
        Italy => {
            let holds_suez = now.map.city("Suez").is_some_and(|suez| now.is_held_by(now.friends(Italy), suez));
            (now.wars(Italy).contains(Britain) && !holds_suez).then(|| ("Suez is closed".into(), -ITALIAN_SUEZ_TRADE))
        }
        _ => None,
    }
}
