//! What holds for every campaign as it opens.

use itertools::Itertools;

use super::{
    super::{
        deployment::{at_step, member, post},
        forces::opening,
        legality::each_of,
    },
    *,
};

// rule: S0.2, S0.3, C1.0, C2.0, C3.0, C4.0, C5.0, C6.0, C7.0, C8.0
#[test]
fn each_campaign_runs_from_its_date_to_the_last_of_its_form() {
    let terms = |id| {
        let Scenario { form, begins, turns, players, rail_capacity, .. } = SetUp::of(id).0;
        let players = players.iter().map(|&side| format!("{side:?} {}", rail_capacity[side])).join(", ");
        format!("{form:?} {begins} to {}: {players}", begins.after(turns - 1))
    };
    let expected = [
        "West 3/9/39 to 4/6/45: Axis 20, Allies 10",
        "West 3/5/40 to 4/6/45: Axis 20, Allies 10",
        "West 1/7/42 to 4/6/45: Axis 20, Allies 10",
        "West 4/7/43 to 4/6/45: Allies 10, Axis 20",
        "West 2/6/44 to 4/6/45: Allies 10, Axis 20",
        "East 1/7/41 to 4/13/44: Axis 10, Soviet 60",
        "East 1/7/42 to 4/13/44: Soviet 60, Axis 10",
        "East 2/7/43 to 4/13/44: Axis 10, Soviet 60",
        "East 4/6/44 to 4/13/44: Soviet 60, Axis 10",
        "Europe 3/9/39 to 4/6/45: Axis 20, Allies 10, Soviet 60",
        "Europe 3/5/40 to 4/6/45: Axis 20, Allies 10, Soviet 60",
        "Europe 1/7/41 to 4/6/45: Axis 20, Allies 10, Soviet 60",
        "Europe 1/7/42 to 4/6/45: Allies 10, Soviet 60, Axis 20",
        "Europe 2/7/43 to 4/6/45: Axis 20, Allies 10, Soviet 60",
        "Europe 2/6/44 to 4/6/45: Allies 10, Soviet 60, Axis 20",
        "Europe 4/6/44 to 4/6/45: Allies 10, Soviet 60, Axis 20",
        "Europe 3/13/44 to 4/6/45: Axis 20, Allies 10, Soviet 60",
    ];
    assert_eq!(ALL.map(terms), expected);
}

// rule: S0.2, S0.3
#[test]
fn a_campaign_has_its_standard_scenarios_forces_and_none_of_its_track() {
    for standard in super::super::ALL {
        let [before, after] = [standard, &format!("{standard}-campaign")].map(|id| SetUp::of(id).0.position);
        let kind = |unit: &Unit| (unit.counter, unit.is(Mark::Reduced));
        let mut forces = after.units.iter().map(kind).collect_vec();
        for unit in before.units.iter().filter(|unit| unit.hex().is_some()) {
            let place = forces.iter().position(|&it| it == kind(unit));
            forces.swap_remove(place.unwrap_or_else(|| panic!("{standard}: the {unit}")));
        }
        let is_to_come = |unit: &&Unit| {
            matches!(unit.at, Whereabouts::Due { .. } | Whereabouts::AtSea { .. } | Whereabouts::Box { turn: 2.., .. })
        };
        // The reserve of S3.21, and the amphibious point of S2.52.
        let expected = (28 * usize::from(standard == "barbarossa"), usize::from(standard == "france-1940"));
        assert_eq!((after.units.iter().filter(is_to_come).count(), after.deliveries.len()), expected, "{standard}");
    }
}

// rule: S0.2, S0.3, C8.0
#[test]
fn each_form_has_its_own_part_of_the_map() {
    let cities = ["London", "Oslo", "Ankara", "Warsaw", "Lvov", "Riga", "Helsinki", "Moscow"];
    let in_play = |id| {
        let area = SetUp::of(id).0.area;
        cities.iter().filter(|name| area.contains(MAP.find(name).unwrap())).join(" ")
    };
    assert_eq!(in_play("poland-campaign"), "London Oslo Ankara Warsaw Lvov");
    assert_eq!(in_play("italy-campaign"), "London Oslo Ankara Warsaw");
    assert_eq!(in_play("kursk-campaign"), "Warsaw Lvov Riga Helsinki Moscow");
    assert_eq!(in_play("campaign-1942"), cities.join(" "));
}

#[test]
fn the_map_is_held_as_history_had_it() {
    let cities = "Paris Lyon Oslo Athens Rome Tunis Tripoli Beirut Budapest Helsinki Riga Kishinev Kiev";
    let holders = |id| {
        let position = SetUp::of(id).0.position;
        let letter = |side| ["X", "A", "S"][side as usize];
        cities.split(' ').map(|name| position.holder(MAP.find(name).unwrap()).map_or("-", letter)).join("")
    };
    let expected = [
        "AA---A-A----S",
        "AAX--A-A--S-S",
        "X-XXX-XAX-SSS",
        "X-XXX-XAXXXXX",
        "XXXXXAAAXXXXX",
        "XXXXXAAAXXXXS",
        "XXXXAAAAXXXXS",
        "AAXAAAAAXSSSS",
    ];
    assert_eq!(ALL[9..].iter().map(|&id| holders(id)).collect_vec(), expected);
}

#[test]
fn all_begins_supplied_but_for_outposts_and_pockets() {
    let pockets = hexes("B5222 B5518 C0811 C0903 C0909 C1006 C1702 C2319 C2704 F3930");
    each_of(ALL, |id, now| {
        for unit in now.units.iter().filter(|unit| !supply::is_supplied(now, unit)) {
            let hex = unit.hex().unwrap();
            let is_an_island = ["Corsica", "Crete"].iter().any(|&it| MAP.regions[it].contains(hex));
            let is_excused =
                is_an_island || MAP.is_in(hex, Rhodes) || MAP.site(hex).is_arctic || pockets.contains(&hex);
            assert!(is_excused, "{id}: the {unit} in {hex}");
        }
    });
}

// rule: S0.2, S0.3
#[test]
fn no_cycle_comes_before_the_first_turn() {
    let expected = [
        "set-up [Allies, Soviet, Axis, Allies, Axis], then Axis on 3/9/39 for 302 turns",
        "set-up [Allies, Axis, Allies, Allies], then Axis on 1/7/42 for 156 turns",
        "set-up [Soviet, Axis], then Axis on 1/7/41 for 184 turns",
    ];
    assert_eq!(["campaign-1939", "north-africa-campaign", "barbarossa-campaign"].map(opening), expected);
}

// rule: 47.2, 47.3
#[test]
fn the_allies_set_up_the_greeks_and_yugoslavs_who_must_cover_their_borders() {
    let game = at_step("poland-campaign", 2);
    let now = game.now();
    let greeks = &hexfront_war_in_europe::deployment::stage(&now).unwrap().parties;
    let greeks = &greeks.iter().find(|party| party.name == "Greece").unwrap().units;
    let withdrawn = greeks
        .iter()
        .zip(MAP.country(Greece).iter().filter(|it| it.distance(hex("D4631")) <= 4 && now.stack(*it).count() == 0));
    assert_eq!(game.may(Command::Deploy(withdrawn.map(|(&id, hex)| Posting(id, hex)).collect())), "S3.23");
    let cavalry = member(&game, "Yugoslavia", |unit| unit.arm() == Arm::Cavalry);
    assert_eq!(["D5009", "D4823"].map(|at| game.may(post(cavalry, at))), [ALLOWED, "S0.1"]);
}

// rule: 50.45
#[test]
fn partisans_set_up_last_and_only_cadres_near_the_axis() {
    let mut game = at_step("italy-campaign", 3);
    let [cadre, band, division] = [Arm::Cadre, Arm::Guerrilla, Arm::Partisan]
        .map(|arm| member(&game, "Yugoslav partisans", |it| it.arm() == arm));
    assert_eq!(game.may(post(cadre, "D5009")), ALLOWED);
    assert_eq!([band, division].map(|id| game.may(post(id, "D5010"))), ["50.45"; 2]);

    let from = game.whereabouts(division.0);
    let is_free = |to: &String| game.holder(to) == Some(Axis) && game.may(post(division, to)) == ALLOWED;
    let to = MAP.country(Yugoslavia).iter().map(|hex| hex.to_string()).find(is_free).unwrap();
    game.give(post(division, &to));
    assert_eq!([game.holder(&from), game.holder(&to)], [Some(Axis), Some(Allies)]);
}
