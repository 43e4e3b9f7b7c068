//! The opening positions of the scenarios of the whole war.

mod clues;
mod counters;
mod far_east;
mod fronts;
mod opening_moves;
mod standing;
mod worlds;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use engine::{Rules, screen::Umpire, selfplay::SelfPlay};
use geography::Hex;

use crate::support::*;

const CAMPAIGN: &str = "campaign-1939";
/// In order of date.
const SCENARIOS: [&str; 6] = [CAMPAIGN, "west-1940", "europe-1941", "europe-1942", "europe-1943", "europe-1944"];

const PACIFIC: [&str; 2] = ["pacific-1939", "pacific-1941"];
/// Each with the European scenario that it joins.
const WORLDS: [(&str, &str); 4] = [
    ("world-1939", CAMPAIGN),
    ("world-1942", "europe-1942"),
    ("world-1943", "europe-1943"),
    ("world-1944", "europe-1944"),
];

fn with_the_pacific() -> impl Iterator<Item = &'static str> {
    PACIFIC.into_iter().chain(WORLDS.map(|(world, _)| world))
}

fn all() -> impl Iterator<Item = &'static str> {
    SCENARIOS.into_iter().chain(with_the_pacific())
}

fn load(scenario: &str) -> &'static ThirdReich {
    static LOADED: LazyLock<BTreeMap<&str, ThirdReich>> =
        LazyLock::new(|| all().map(|id| (id, ThirdReich::load(&data::embedded(id)).unwrap())).collect());
    &LOADED[scenario]
}

fn opening(scenario: &str) -> Position {
    load(scenario).scenario.position.clone()
}

/// Gathers every fault of these scenarios, so that one run shows all that a change of data has broken.
#[track_caller]
fn assert_none_in(scenarios: impl IntoIterator<Item = &'static str>, find: impl Fn(&str, &Situation) -> Vec<String>) {
    let mut faults = Vec::new();
    for id in scenarios {
        let rules = load(id);
        let found = find(id, &rules.situation(&rules.scenario.position));
        faults.extend(found.into_iter().map(|fault| format!("{id}: {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[track_caller]
fn assert_no_faults(find: impl Fn(&str, &Situation) -> Vec<String>) {
    assert_none_in(all(), find);
}

/// The position once every waiting force is deployed.
fn mobilised(now: &Situation) -> Position {
    let mut position = Position::clone(now);
    for unit in &mut position.units {
        if let Place::Waiting(hex) = unit.place {
            unit.place = Place::Map(hex);
        }
    }
    let air = now.air.iter().map(|squadron| match squadron.post {
        Post::Waiting(hex) => Squadron { post: Post::Ready(hex), ..squadron },
        _ => squadron,
    });
    let navy = now.navy.iter().map(|flotilla| match flotilla.berth {
        Berth::Waiting(hex) => Flotilla { berth: Berth::Ready(hex), ..flotilla },
        _ => flotilla,
    });
    Position { air: air.collect::<Vec<_>>().into(), navy: navy.collect::<Vec<_>>().into(), ..position }
}

/// Each ground unit, squadron and flotilla on the map, as its nation and hex.
fn pieces(position: &Position) -> impl Iterator<Item = (Nation, Hex)> {
    let ground = position.fielded().map(|(_, unit, hex)| (unit.nation, hex));
    let air = position.air.iter().filter_map(|squadron| Some((squadron.nation(), squadron.post.base()?)));
    let ships = position.navy.iter().filter_map(|flotilla| Some((flotilla.nation, flotilla.berth.port()?)));
    ground.chain(air).chain(ships)
}

#[test]
fn every_opening_passes_the_audit_of_self_play() {
    assert_no_faults(|id, now| load(id).audit(now, &[], now).err().into_iter().collect());
}

#[test]
fn every_opening_is_one_that_a_player_could_load_and_an_umpire_would_pass() {
    assert_no_faults(|id, now| {
        load(id).vet().err().map(|bad| bad.to_string()).into_iter().chain(load(id).doubts(now)).collect()
    });
}

#[test]
fn every_opening_is_marked_as_a_reconstruction_of_the_whole_war() {
    for scenario in all().map(|id| &load(id).scenario) {
        assert!(scenario.whole_war, "{}", scenario.name);
        assert_eq!(serde_json::to_value(&scenario.provenance).unwrap()["kind"], "reconstructed");
    }
}

#[test]
fn wars_and_alliances_are_mutual_and_minors_share_their_leaders_wars() {
    assert_no_faults(|_, now| {
        let mut faults = Vec::new();
        for (&nation, power) in now.powers.iter() {
            let one_sided = power.enemies.iter().filter(|&enemy| !now.enemies(enemy).contains(nation));
            faults.extend(one_sided.map(|enemy| format!("{enemy} is not at war with {nation}")));
            for ally in power.allies.iter() {
                if nation.is_major() && !now.power(ally).allies.contains(nation) {
                    faults.push(format!("{ally} is not allied to {nation}"));
                }
                // China fights only Japan (25.31), and a major may keep out of its ally's war on the other map.
                let shares_wars = !(nation.is_chinese() || nation.is_major() && now.map.is_world());
                if shares_wars && now.enemies(ally) != power.enemies {
                    faults.push(format!("{nation} and {ally} have different enemies"));
                }
            }
        }
        faults
    });
}

#[test]
fn a_nation_is_deployed_only_if_it_is_a_major_that_plays_or_has_taken_the_field() {
    assert_no_faults(|_, now| {
        let is_due = |nation: Nation| {
            nation.is_major() && now.takes_part(nation) || nation == Vichy || !now.enemies(nation).is_empty()
        };
        let early = pieces(now).filter(|&(nation, _)| !is_due(nation) || now.power(nation).surrendered.is_some());
        let late = now.units.iter().filter(|unit| matches!(unit.place, Place::Waiting(_)) && is_due(unit.nation));
        (early.map(|(nation, hex)| format!("{nation} is in {hex}")))
            .chain(late.map(|unit| format!("{} {unit} is waiting", unit.nation)))
            .collect()
    });
}

#[test]
fn waiting_forces_fit_their_own_land_and_cover_their_capital() {
    assert_no_faults(|_, now| {
        let (deployed, all): (BTreeSet<_>, BTreeSet<_>) = (pieces(now).collect(), pieces(&mobilised(now)).collect());
        let mut faults = Vec::new();
        for &(nation, hex) in all.difference(&deployed) {
            let waits_in = |hex| now.units.iter().filter(move |unit| unit.place == Place::Waiting(hex));
            let has_room = waits_in(hex).count() <= 2 || now.map.is_us_box(hex);
            if now.controller(hex) != Some(nation) || !has_room {
                faults.push(format!("{nation} cannot deploy in {hex}"));
            }
            let capital = now.map.capital(nation).filter(|_| !nation.is_major());
            if capital.is_some_and(|capital| waits_in(capital).next().is_none()) {
                faults.push(format!("{nation} leaves its capital empty"));
            }
        }
        faults
    });
}

#[test]
fn ships_and_aircraft_fit_their_bases_even_when_the_neutrals_deploy() {
    assert_no_faults(|_, now| {
        let all = mobilised(now);
        let mut faults = Vec::new();
        for (nation, hex) in pieces(&all).filter(|&(_, hex)| !now.map.is_depot(hex)) {
            let site = now.map.site(hex);
            let bases = [site.city.is_some(), site.port.is_some(), now.airbases.contains_key(&hex)];
            let air: u32 = all.air.based(hex).map(|squadron| u32::from(squadron.factors)).sum();
            let moored = |ship| all.navy.in_port(hex).filter(|it| it.ship == ship).map(|it| it.factors).sum::<u8>();
            let ships_fit = match site.port {
                None => all.navy.in_port(hex).next().is_none(),
                Some(Port::Minor) => moored(Ship::Surf) <= 18 && moored(Ship::Cv).max(moored(Ship::Sub)) <= 6,
                Some(_) => moored(Ship::Surf) <= 36,
            };
            let air_fits = air <= bases.into_iter().map(|base| 5 * u32::from(base)).sum();
            if !ships_fit || !air_fits || !now.is_held_by(now.friends(nation), hex) {
                faults.push(format!("{hex} cannot hold the forces of {nation}"));
            }
        }
        for nation in now.airbases.values() {
            if now.airbases.values().filter(|&owner| owner == nation).count() > now.charts.of(*nation).airbases.into() {
                faults.push(format!("{nation} has too many airbase markers"));
            }
        }
        faults
    });
}

#[test]
fn minors_keep_their_limits_and_rivals_keep_apart() {
    assert_no_faults(|_, now| {
        let mut faults = Vec::new();
        for (nation, hex) in pieces(now) {
            let Some(limits) = &now.charts.of(nation).abroad else { continue };
            let is_abroad = |&(owner, hex): &(Nation, Hex)| owner == nation && now.controller(hex) != Some(nation);
            let may_go = limits.countries.iter().any(|land| now.map.site(hex).lies_in(land));
            let years = limits.quota_falls_after.map_or(0, |year| now.turn.year.saturating_sub(year));
            let lost = now.units.iter().filter(|unit| unit.nation == nation && unit.place == Place::Lost).count();
            let used = pieces(now).filter(is_abroad).count() + usize::from(years) + lost;
            let is_home = !is_abroad(&(nation, hex)) || now.map.is_home(nation, hex);
            if !is_home && (!may_go || limits.quota.is_some_and(|quota| used > quota.into())) {
                faults.push(format!("{nation} may not be in {hex}"));
            }
            if now.troops(hex).meets(limits.never_stacks_with) {
                faults.push(format!("{nation} shares {hex} with a rival"));
            }
        }
        let mixed = |hex| now.troops(hex).contains(Britain) && now.troops(hex).contains(France);
        faults.extend(now.map.grid.hexes().filter(|&hex| mixed(hex)).map(|hex| format!("{hex} breaks 5.21")));
        faults
    });
}

#[test]
fn the_default_deployment_is_one_that_a_player_could_choose() {
    assert_no_faults(|_, now| {
        let all = mobilised(now);
        let mut faults = Vec::new();
        for (nation, hex) in pieces(now).filter(|&(nation, hex)| nation != Vichy && !now.map.is_us_box(hex)) {
            let terms = now.scenario.deployment.iter().find(|terms| terms.nation == nation);
            if !terms.is_some_and(|terms| terms.areas.iter().any(|area| now.map.site(hex).lies_in(area))) {
                faults.push(format!("{hex} is outside the area of {nation}"));
            }
        }
        for terms in &now.scenario.deployment {
            let is_empty = |&&hex: &&Hex| !all.units_in(hex).any(|(_, unit)| unit.nation == terms.nation);
            faults.extend(terms.garrisons.iter().filter(is_empty).map(|hex| format!("{hex} has no garrison")));
        }
        faults
    });
}

#[test]
fn influence_agrees_with_wars_and_alliances() {
    assert_none_in(SCENARIOS, |_, now| {
        let mut faults = Vec::new();
        for minor in [Bulgaria, Finland, Greece, Hungary, Poland, Romania, Spain, Sweden, Turkey, Yugoslavia] {
            let (power, track) = (now.power(minor), now.politics.influence.get(&minor));
            if track.is_some() == power.surrendered.is_some() {
                faults.push(format!("{minor} should have a track just while it is unconquered"));
            }
            for (&major, &level) in track.into_iter().flatten() {
                let is_out = power.enemies.contains(major) || now.power(major).surrendered.is_some();
                if is_out || !(1..=10).contains(&level) || (level == 10) != power.allies.contains(major) {
                    faults.push(format!("{major} cannot be at {level} in {minor}"));
                }
            }
        }
        faults
    });
}
