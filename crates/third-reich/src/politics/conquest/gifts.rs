//! Conquests that a major gives away (17.1, 26.22).

use engine::{Refusal, ensure};

use super::{liberation::minor_of, territory};
use crate::{
    Event,
    Nation::{
        self, Britain, France, FreeFrance, Germany, Greece, Hungary, Italy, Poland, Salo, Turkey, UnitedStates, Vichy,
    },
    Nations, Outcome, Situation, Territory,
    pacific::colonies,
    politics::{Fact, Routine, Sway, VichyNews, influence::Shift, nations::vichy},
    variants::influence_order,
};

/// Whatever has a title of its own: the prizes, and the homelands of fallen majors.
fn titles<'a>(now: &'a Situation) -> impl Iterator<Item = &'a Territory> {
    let fallen = Nations::ALL.majors().filter(|&major| now.conqueror(major).is_some());
    now.prizes().chain(fallen.filter_map(|major| now.map.homeland(major)))
}

/// The territories that a major could give to somebody.
pub fn possible<'a>(now: &'a Situation, major: Nation) -> impl Iterator<Item = &'a Territory> {
    let own = titles(now).filter(move |land| now.holder(land) == Some(major) || has_share(now, major, land));
    own.filter(move |land| recipients(now, major, land).next().is_some())
}

pub fn recipients(now: &Situation, major: Nation, land: &Territory) -> impl Iterator<Item = Nation> {
    let open = check(now, major, land).unwrap_or_default();
    open.without(now.enemies(major) | major | Salo)
        .iter()
        .filter(|&to| now.stands(to) && influence_order::is_open(now, to))
}

/// 26.22: whether the major holds some of the cities of a minor that has surrendered to another.
fn has_share(now: &Situation, major: Nation, land: &Territory) -> bool {
    land.keys.len() > 1
        && land.keys.iter().any(|&key| now.controller(key) == Some(major))
        && minor_of(land)
            .and_then(|minor| now.conqueror(minor))
            .or(now.holder(land).filter(|_| colonies::is_disputed(now, land)))
            .is_some_and(|it| !now.enemies(major).contains(it))
}

/// 17.11, 17.14: who could receive the territory.
fn check(now: &Situation, major: Nation, land: &Territory) -> Result<Nations, Refusal> {
    let (name, start) = (&land.name, &now.scenario.position);
    ensure!(now.holder(land) == Some(major) || has_share(now, major, land), "17.1", "{major} does not hold {name}");
    let first_holder = match land.free {
        true => land.keys.first().and_then(|key| start.control.get(key)).copied(),
        false => start.conquests.get(name).copied().or(land.owner),
    };
    let open = match (major, name.as_str()) {
        _ if first_holder != Some(major) => Nations::ALL,
        (Italy, "Rhodes") => Nations::from(Turkey) | Greece,
        (Germany, "Slovakia") if now.turn == start.turn && start.turn.year == 1939 => Nations::from(Hungary) | Poland,
        _ => return Err(Refusal::new("17.11", format!("{major} has not conquered {name} in this game"))),
    };
    let is_liberated = minor_of(land).is_some_and(|minor| now.since(Fact::Liberated(minor)).is_some());
    ensure!(!is_liberated, "26.31", "{name} has been liberated, not conquered");
    let enemies = now.enemies(major);
    let is_invaded = now.fielded().any(|(_, unit, hex)| enemies.contains(unit.nation) && now.lies_within(hex, land));
    ensure!(!is_invaded, "17.14", "Enemy units stand in {name}");
    Ok(open)
}

/// 16.21: what a gift is worth on a minor's track.
pub fn gratitude(now: &Situation, territory: &str, minor: Nation) -> i8 {
    now.charts.politics.gifts.get(&minor).and_then(|gifts| gifts.get(territory)).copied().unwrap_or(0)
}

/// 19.62: how far a gift of French land moves Vichy's attitude.
fn offence(major: Nation, land: &Territory, to: Nation) -> Option<i8> {
    match major {
        _ if land.owner != Some(France) || matches!(to, Vichy | FreeFrance) => None,
        Germany | Italy => Some(-3),
        Britain | UnitedStates => Some(3),
        _ => None,
    }
}

/// 17.1
pub fn give(now: &Situation, major: Nation, name: &str, to: Nation) -> Result<Outcome, Refusal> {
    let land = titles(now).find(|land| land.name == name);
    let land = land.ok_or_else(|| Refusal::new("17.1", "There is no such territory to give"))?;
    check(now, major, land)?;
    ensure!(recipients(now, major, land).any(|it| it == to), "17.11", "{name} cannot be given to {to}");
    if now.holder(land) != Some(major) {
        let share =
            now.map.grid.hexes().filter(|&hex| now.lies_within(hex, land) && now.controller(hex) == Some(major));
        return Ok(Outcome::of(Event::ControlTaken { nation: to, hexes: share.collect() }).then(Routine::Settle.into()));
    }
    Ok(Outcome::step(Shift::new(to, major, gratitude(now, name, to), Sway::Gift).into())
        .with(territory::cede(now, name, to))
        .with(vichy::hear(now, offence(major, land, to).map(|by| (VichyNews::ColonyGivenAway, by)))))
}
