use hexfront_war_in_europe::{nations::limits, reinforcement::arrival, sea::Lift};

use super::*;

/// A neutral that fights on the Allied side, with one unit in the field.
fn belligerent(nation: Nation) -> Fixture {
    let country = nation.home().unwrap();
    west().land(Allies, country).unit(&format!("{nation} 1-4 infantry division"), &doorway(country)[0])
}

// rule: 47.0, 47.2, 47.22, 47.6, 47.62, 47.7, 47.72, 47.8, 47.82
#[test]
fn the_war_deployment_comes_once_in_the_first_turn_under_a_player() {
    for (nation, reserves) in [(Nation::Greek, 11), (Nation::Swedish, 8), (Nation::Irish, 2), (Nation::Portuguese, 3)] {
        let mut game = belligerent(nation).turn(Allies);
        game.skip_to("Allies: Movement");
        let is_home = |(unit, hex): (&Unit, Hex)| unit.nation() == nation && MAP.site(hex).country == nation.home();
        assert_eq!(game.now().army(Allies).filter(|&it| is_home(it)).count(), 1 + reserves, "{nation}");
        assert_eq!(count(game.end_turn().skip_to("Allies: Movement"), nation), 1 + reserves);
    }
}

// rule: 47.1, 47.12
#[test]
fn norways_reserves_rise_in_the_ports_that_the_enemy_has_not_taken() {
    let game = belligerent(Nation::Norwegian).stand(INFANTRY, Axis, "F0224 B5518").turn(Allies);
    assert_eq!(["F0224", "F2908", "B5222", "F0916"].map(|at| game.faces(at)), ["6-5", "3-4", "3-4", "3-4"]);
    assert_eq!(count(&game, Nation::Norwegian), 4);
}

// rule: 47.22
#[test]
fn neutral_greece_mobilizes_when_germans_enter_yugoslavia() {
    let game = west().stand(INFANTRY, Axis, &doorway(Yugoslavia)[0]).turn(Allies);
    assert_eq!((count(&game, Nation::Greek), side(&game, Nation::Greek)), (11, None));
}

// rule: 47.4, 47.43, 47.5, 47.53
#[test]
fn turkey_raises_a_division_each_turn_and_spain_retrieves_one() {
    let game = belligerent(Nation::Turkish).turn(Allies);
    assert_eq!(arrival::doors(&game.now(), &game.unit(1)).iter().map(|it| it.0).collect::<Vec<_>>(), hexes("J1302"));
    let dead = |fixture: Fixture| fixture.off_map("Spanish 2-4 infantry division", Whereabouts::Dead);
    assert_eq!(count(&dead(dead(belligerent(Nation::Spanish))).turn(Allies), Nation::Spanish), 2);
}

// rule: 47.28, 47.58, 47.7, 47.78, 47.8, 47.88
#[test]
fn some_neutrals_fall_with_their_cities() {
    use Nation::*;
    for (nation, cities) in [(Spanish, "A2718"), (Irish, "B2018"), (Portuguese, "A1311"), (Greek, "D4631 D4823")] {
        let game = belligerent(nation).stand(INFANTRY, Axis, cities).turn_ended();
        assert!(game.now().has_surrendered(nation), "{nation}");
    }
    let greece = belligerent(Greek).unit("Greek 1-4 infantry division", "E4306").stand(INFANTRY, Axis, "D4631");
    assert!(!greece.clone().turn_ended().now().has_surrendered(Greek));
    let game = greece.stand(INFANTRY, Axis, "D4823").turn_ended();
    assert_eq!((game.whereabouts(1), game.holder("E4306")), ("E4306".into(), Some(Allies)));
    assert!(Lift::of(&game.now(), Axis).any(|lift| lift == Lift::Greek));
}

// rule: 47.48, 47.68, 47.9, 47.98
#[test]
fn others_fight_to_the_last_unit_at_home() {
    for nation in [Nation::Turkish, Nation::Swedish, Nation::Swiss] {
        let gives_up = |fixture: Fixture| fixture.turn_ended().now().has_surrendered(nation);
        let beaten = belligerent(nation).with(|it| it.units[0].at = Whereabouts::Dead);
        assert_eq!([belligerent(nation), beaten].map(gives_up), [false, true], "{nation}");
    }
    let ally = belligerent(Nation::Turkish).aligned(Nation::Turkish, Some(Axis)).land(Axis, Turkey);
    let gives_up = |total| ally.clone().stand(BRITISH, Allies, "J1302").points(total).turn_ended();
    assert_eq!([29, 30].map(|total| gives_up(total).now().has_surrendered(Nation::Turkish)), [true, false]);
}

// rule: 47.18
#[test]
fn norway_falls_with_its_last_port() {
    let lost = belligerent(Nation::Norwegian).land(Axis, Norway).hold(Allies, &doorway(Norway)[0]);
    let gives_up = |fixture: Fixture| fixture.turn_ended().now().has_surrendered(Nation::Norwegian);
    assert_eq!([lost.clone().hold(Allies, "F2908"), lost].map(gives_up), [false, true]);
}

// rule: 47.3, 47.38
#[test]
fn yugoslavia_falls_a_full_turn_after_its_two_cities() {
    let mut game = belligerent(Nation::Yugoslav)
        .aligned(Nation::Yugoslav, Some(Allies))
        .stand(INFANTRY, Axis, "D4201 D5009")
        .turn_ended();
    assert!(!game.now().has_surrendered(Nation::Yugoslav));
    assert!(game.end_turn().now().has_surrendered(Nation::Yugoslav) && game.unit(0).arm() == Arm::Cadre);
}

// rule: 47.15, 47.25, 47.45, 47.55, 47.65, 47.75, 47.85, 47.95
#[test]
fn a_neutral_draws_on_its_own_centres_or_needs_none() {
    use Nation::*;
    let rules = west().rules();
    let is_fed = |nation, at: &str| {
        let mut position = rules.scenario.position.clone();
        position.sides.insert(nation, Allies);
        position.control.allies.insert(hex(at));
        supply::reaches(&rules.situation(&position), nation, hex(at))
    };
    let centres = [(Norwegian, "F0224"), (Greek, "D4823"), (Turkish, "J1302"), (Spanish, "A2718"), (Swedish, "F1232")];
    for (nation, centre) in centres {
        assert_eq!([centre, "G4123"].map(|at| is_fed(nation, at)), [true, false], "{nation}");
    }
    assert!([Irish, Portuguese, Swiss].into_iter().all(|nation| is_fed(nation, "G4123")));
}

// rule: 47.57, 47.77, 47.87, 47.97, 47.29
#[test]
fn some_armies_stay_near_home() {
    let bar = |game: &Game, nation: &str, at: &str| {
        let unit = Unit::new(UnitId(0), format!("{nation} 1-4 infantry division").parse().unwrap(), Whereabouts::Dead);
        limits::may_enter(&game.now(), &unit, Axis, hex(at)).map_or_else(|bar| bar.0, |()| ALLOWED)
    };
    let game = at_war_in_the_east("2/8/41").movement(Axis);
    assert_eq!(
        ["Spanish", "Irish", "Portuguese", "Swiss"].map(|it| bar(&game, it, "C2209")),
        ["47.57", "47.77", "47.87", "47.97"]
    );
    assert_eq!([bar(&game, "Spanish", "A1311"), bar(&game, "Italian", "H1613")], [ALLOWED, "47.29"]);
    let later = at_war_in_the_east("2/8/41").reached(Milestone::GermansInGreece, 1).movement(Axis);
    assert_eq!(bar(&later, "Italian", "H1613"), ALLOWED);
}
