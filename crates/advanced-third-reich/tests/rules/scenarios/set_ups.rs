//! Every default set-up is legal and sound.

use itertools::Itertools;

use super::*;

#[test]
fn everything_stands_where_it_may_be_set_up() {
    assert_faultless(|now| {
        let units = now.fielded().map(|(unit, hex)| (unit.nation(), hex));
        let forces = now.forces.iter().filter_map(|it| Some((it.nation, it.at.hex()?)));
        let airbases = now.airbases.iter().map(|(&hex, &nation)| (nation, hex));
        let fault = |(nation, hex)| Some(format!("{hex}: {:?}", deployment::may_set_up_in(now, nation, hex).err()?));
        units.chain(forces).chain(airbases).filter_map(fault).collect()
    });
}

#[test]
fn no_hex_is_overstacked() {
    assert_faultless(|now| {
        let crowded = now.fielded().filter(|&(unit, hex)| land::stacking::check_room(now, &[*unit], hex).is_err());
        crowded.map(|(_, hex)| hex.to_string()).collect()
    });
}

#[test]
fn every_base_has_room_for_its_factors() {
    assert_faultless(|now| {
        let bases = now.forces.iter().filter_map(|it| Some((it.service, it.at.hex()?)));
        let full = bases.filter(|&(it, hex)| air::bases::load(now, it, hex) > air::bases::capacity(now, it, hex));
        full.map(|(service, hex)| format!("{service} in {hex}")).collect()
    });
}

#[test]
fn every_limit_is_met() {
    assert_faultless(|now| {
        let broken = now.scenario.limits.iter().filter(|limit| {
            let count = limit.count(now) as u16;
            count < limit.least || limit.most.is_some_and(|most| count > most)
        });
        broken.map(|limit| format!("{} has {}", limit.nation, limit.describe(limit.count(now) as u16))).collect()
    });
}

#[test]
fn every_unit_is_in_supply() {
    assert_faultless(|now| {
        let unsupplied = supply::Assessment::of(now, |_| true).unsupplied;
        unsupplied.into_iter().map(|id| format!("{} in {}", now.unit(id), now.unit(id).at)).collect()
    });
}

#[test]
fn every_army_guards_its_capital() {
    assert_faultless(|now| {
        let capitals = now.fielded().filter_map(|(unit, _)| now.map.capital(unit.nation())).unique();
        capitals.filter(|&hex| now.stack(hex).next().is_none()).map(|hex| now.map.name(hex)).collect()
    });
}

#[test]
fn every_nation_on_the_map_has_a_place_in_the_order_of_deployment() {
    assert_faultless(|now| {
        let is_listed = |&it: &Nation| [it, now.lead(it)].iter().any(|it| now.scenario.deployment.contains(it));
        let nations = now.fielded().map(|(unit, _)| unit.nation()).unique();
        nations.filter(|it| !is_listed(it)).map(|it| it.to_string()).collect()
    });
}

/// Poland and Greece are too weak to man their borders, and hold a shorter line.
#[test]
fn no_front_between_major_powers_has_a_hole() {
    assert_faultless(|now| {
        let is_small = |hex| matches!(now.holder(hex), Some(Poland | Greece));
        let camp = |hex| now.holder(hex).filter(|_| now.is_in_play(hex) && !is_small(hex)).map(|it| now.camp(it));
        let faces = |hex, next| camp(hex).zip(camp(next)).is_some_and(|(one, other)| now.are_hostile(one, other));
        let front = now.map.land.iter().filter(|&hex| now.map.by_land(hex).any(|next| faces(hex, next)));
        front.filter(|&hex| now.stack(hex).next().is_none()).map(|hex| hex.to_string()).collect()
    });
}

// rule: 7.3
#[test]
fn malta_and_egypt_keep_the_very_counters_that_are_named() {
    let mut game = start("campaign", &[]);
    game.skip_to("Britain: SetUp");
    let [infantry, armour, corps] = ["Malta", "MM26", "Portsmouth"].map(|at| unit_in(&game, at, None));
    let tanks = unit_in(&game, "London", Some(Arm::Armour));
    game.give(post(corps, "Malta")).give(post(tanks, "Cairo"));
    assert_eq!([game.may(post(infantry, "Cairo")), game.may(post(armour, "London"))], ["7.3"; 2]);
    assert_eq!(game.may(base(Service::Air, detachment(Britain, 1, "Malta"), "Cairo")), "7.3");
    assert_eq!(game.may(post(armour, "Cairo")), ALLOWED);
}
