//! Whom a camp means to attack, and what it wants of them.

use crate::{
    Camp, Front, Hex,
    Nation::{self, *},
    Nations, Service, Side, Situation, Stance, Status,
    politics::conquest,
};

pub fn is_neutral(now: &Situation, minor: Nation) -> bool {
    now.is_sovereign(minor) && now.status(minor) == Status::Neutral
}

fn is_fighting_poland(now: &Situation) -> bool {
    now.is_sovereign(Poland) && now.are_hostile(Camp::Axis, now.camp(Poland))
}

/// The neutrals that a camp would attack next.
pub fn victims(now: &Situation, camp: Camp) -> Nations {
    let minors = |all: &[Nation]| all.iter().copied().filter(|&it| is_neutral(now, it)).collect::<Nations>();
    match camp {
        _ if now.scenario.spares_neutrals => Nations::NONE,
        Camp::Axis if is_fighting_poland(now) => Nations::NONE,
        Camp::Axis if now.is_at_war(France) => minors(&[Belgium, Netherlands, Luxembourg]),
        Camp::Axis if now.has_pact() => minors(&[Belgium, Netherlands, Luxembourg, Denmark, Yugoslavia]) | Russia,
        Camp::Axis if now.is_at_war(Russia) => Nations::NONE,
        Camp::Axis => minors(&[Yugoslavia, Greece, Denmark, Vichy, Spain, Turkey]),
        Camp::Russia if now.has_pact() && is_stronger(now, Side::Allies) => now.members(Camp::Axis),
        _ => Nations::NONE,
    }
}

/// The ground and air factors that a side has on the map, counting the neutrals that lean to it.
pub fn might(now: &Situation, side: Side) -> u32 {
    let majors = side.majors().filter(|&it| now.is_at_war(it) || now.power(it).stance == Stance::Neutral);
    let nations = majors.fold(Nations::NONE, |all, major| all | now.following(major));
    let (ground, air) = now.factors_in(nations, &now.map.land);
    ground + air
}

pub fn is_stronger(now: &Situation, side: Side) -> bool {
    2 * might(now, side) >= 3 * might(now, side.other())
}

/// Where the Western armies stand on the Continent once France is out, if they are more than a raid.
pub fn lodgement(now: &Situation) -> Vec<Hex> {
    let is_ashore = |&at: &Hex| {
        let is_near = now.map.capital(Germany).is_some_and(|it| it.distance(at) <= 13);
        is_near && now.map.front(at) == Front::Western && !now.map.country(Britain).contains(at)
    };
    let hexes: Vec<_> = now.army(Camp::West).map(|it| it.1).filter(is_ashore).collect();
    if hexes.len() < 2 || now.is_at_war(France) { Vec::new() } else { hexes }
}

pub fn is_offensive(now: &Situation, camp: Camp) -> bool {
    let (axis, allies) = (might(now, Side::Axis), might(now, Side::Allies));
    let fights_on_equal_terms =
        |major| now.is_at_war(major) && 2 * now.factors_in(now.following(major), &now.map.land).0 > axis;
    match camp {
        Camp::Axis => 4 * axis >= 3 * allies || now.turn.year <= 1941,
        Camp::West => is_stronger(now, Side::Allies) || now.is_at_war(UnitedStates),
        Camp::Russia => is_stronger(now, Side::Allies) || allies > axis && fights_on_equal_terms(Russia),
        Camp::Alone(_) => false,
    }
}

/// What taking a hex is worth, in BRPs.
pub fn worth(now: &Situation, hex: Hex) -> i32 {
    let site = now.map.site(hex);
    let key = site.country.filter(|_| site.city.is_some()).map_or(0, |country| match country {
        Russia => 15 * i32::from(site.capital),
        _ if country.is_major() => 120 * i32::from(site.capital),
        _ if site.capital || country.first_owner() != country => {
            5 + 3 * now.charts.value(country) / conquest::keys(now, country).len().max(1) as i32
        }
        _ => 0,
    });
    let is_at_the_gates =
        |camp| captured_capitals(now, camp).any(|capital| capital.distance(hex) == 1 && !now.holds(camp, hex));
    key + 25 * i32::from([Camp::Axis, Camp::West, Camp::Russia].into_iter().any(is_at_the_gates))
        + 16 * i32::from(site.objective)
        + 10 * i32::from(now.industry.contains(hex))
        + 3 * i32::from(site.port)
}

/// The hexes that it drives for. Germany finishes with Poland, France and any landing before it looks further.
pub fn goals(now: &Situation, camp: Camp, victims: Nations) -> Vec<Hex> {
    if let Some(hexes) = (camp == Camp::Axis).then(|| lodgement(now)).filter(|it| !it.is_empty()) {
        return hexes;
    }
    let foes = now.lines(camp).foes | victims;
    let is_first = |country: Nation| match camp {
        Camp::Axis if is_fighting_poland(now) => country == Poland,
        Camp::Axis if now.is_at_war(France) => country != Britain && now.owner(country) != France || country == France,
        _ => true,
    };
    let is_narrow = camp == Camp::Axis && (is_fighting_poland(now) || now.is_at_war(France));
    let is_wanted = |site: &&crate::map::Site| {
        let is_theirs = now.holder(site.id).is_some_and(|it| foes.contains(it)) && now.is_in_play(site.id);
        is_theirs && site.country.is_some_and(is_first) && (site.capital || !is_narrow && worth(now, site.id) > 5)
    };
    let ring = captured_capitals(now, camp)
        .flat_map(|hex| now.map.by_land(hex))
        .filter(|&hex| now.lines(camp).hostile.contains(hex));
    now.map.cities().filter(is_wanted).map(|site| site.id).chain(ring).collect()
}

/// The capitals that it has taken from powers which have one turn to win them back.
pub fn captured_capitals(now: &Situation, camp: Camp) -> impl Iterator<Item = Hex> {
    let rivals = now.lines(camp).foes.majors().filter(|&it| it != Russia);
    rivals.filter_map(|it| now.map.capital(it)).filter(move |&hex| now.holds(camp, hex))
}

/// A camp's naval factors on a sea.
pub fn sea_power(now: &Situation, nations: Nations, sea: crate::Sea) -> u32 {
    let fleets = now.groups(nations, Service::Fleet).filter(|it| crate::sea::route::seas(now, it.at).contains(&sea));
    fleets.map(|it| u32::from(it.factors)).sum()
}
