//! Starting things on the spirals.

use super::*;

fn germany(form: Form) -> Fixture {
    reich(form, "1/1/42").stock(POOL, 500)
}

fn soviets(date: &str) -> Fixture {
    russia(Form::East, date).stock("Soviet personnel", 100).stock("Soviet arms", 100)
}

const AIR: (&str, u16, &[u16]) = ("air", 2, &[]);

// rule: 26.1, 26.21, 26.84, 28.0
#[test]
fn a_battlegroup_takes_three_cycles_and_a_u_boat_ten() {
    let mut game = germany(Form::West).phase(Axis, PRODUCTION);
    assert_eq!(game.may(building(&[("battlegroup", 167, &[])])), "26.21");
    assert_eq!(game.may(building(&[("zeppelin", 1, &[])])), "28.0");
    assert_eq!(game.verdict(Action::Commands(vec![building(&[]), building(&[])])), "26.21");
    game.give(building(&[("battlegroup", 2, &[]), ("u-boat", 1, &[])]));
    assert_eq!(spiral(&game), ["2 for 1/4/42", "1 for 1/11/42"]);
    assert_eq!(game.stock(POOL), 500 - 2 * 3 - 8);
}

// rule: 26.8, 26.81, 26.82, 26.85, 26.91, 26.95, 27.5
#[test]
fn cadres_come_from_the_spiral_or_a_placement_hex() {
    let fixture = germany(Form::West).unit(INFANTRY, "C5013 C5014").unit("German 8-8/2-8 mechanized division", "C5013");
    let fixture = fixture.off_map("German 0-5-1/1-5 static division", Whereabouts::Trained).marked(Mark::Reduced);
    let mut game = fixture.unit("German 3-8 armour brigade", "C5013").phase(Axis, PRODUCTION);
    assert_eq!(game.may(building(&[("panzer", 1, &[1])])), "27.5");
    assert_eq!(game.may(building(&[("panzer", 2, &[0, 0])])), "27.5");
    assert_eq!(game.may(building(&[("ss-panzer-rebuild", 1, &[4])])), "27.5");
    assert_eq!(game.may(building(&[("infantry", 1, &[3])])), ALLOWED);
    game.give(building(&[("cavalry", 1, &[3]), ("panzer", 1, &[0]), ("conversion", 1, &[2])]));
    assert_eq!(spiral(&game), ["1 for 1/5/42", "1 for 1/6/42", "1 for 1/3/42"]);
    assert_eq!([0, 2, 3].map(|unit| game.whereabouts(unit)), ["Gone"; 3]);
}

// rule: 26.83, 26.9, 26.92, 26.93, 26.94
#[test]
fn rebuilds_need_their_own_kind_of_remnant() {
    let fixture = germany(Form::West).unit("German 8-8/2-8 mechanized division", "C5013").marked(Mark::Reduced);
    let fixture = fixture.unit("German 7-5/2-5 airborne division", "C5013").marked(Mark::Reduced);
    let mut game =
        fixture.unit("German 2-5 airborne regiment", "C5013").stock("German wrecked-air", 1).phase(Axis, PRODUCTION);
    assert_eq!(game.may(building(&[("panzer-rebuild", 1, &[0]), ("airborne-rebuild", 1, &[1])])), ALLOWED);
    assert_eq!(game.may(building(&[("airborne-rebuild", 1, &[2])])), "27.5");
    assert_eq!(game.may(building(&[("air-rebuild", 2, &[])])), "26.94");
    game.give(building(&[("air-rebuild", 1, &[])]));
    assert_eq!([game.stock(POOL), game.stock("German wrecked-air")], [496, 0]);
}

// rule: 21.2
#[test]
fn a_tenth_ss_panzer_division_is_refused() {
    let division = "German 13-8/3-8 armour division";
    let fixture = |spiral| {
        due(
            trained(germany(Form::West).unit(INFANTRY, "C5013"), 5, division),
            Product::Unit(division.parse().unwrap()),
            spiral,
        )
    };
    let verdict = |spiral| fixture(spiral).phase(Axis, PRODUCTION).may(building(&[("ss-panzer", 1, &[0])]));
    assert_eq!([verdict(3), verdict(4)], [ALLOWED, "21.2"]);
}

// rule: 28.1
#[test]
fn the_whole_war_limits_what_germany_may_order() {
    let fixture = trained(trained(germany(Form::Europe), 1, INFANTRY), 1, PANZER);
    let game = fixture.clone().phase(Axis, PRODUCTION);
    let mix = |air, boats, groups| {
        game.may(building(&[("air", air, &[]), ("u-boat", boats, &[]), ("battlegroup", groups, &[])]))
    };
    assert_eq!([mix(3, 3, 10), mix(3, 3, 11), mix(5, 1, 10), mix(4, 4, 10)], [ALLOWED, "28.1", "28.1", "28.1"]);
    let ss = building(&[AIR, ("ss-panzer", 1, &[0])]);
    assert_eq!(
        [game.may(ss.clone()), fixture.clone().date("1/13/41").phase(Axis, PRODUCTION).may(ss)],
        [ALLOWED, "28.1"]
    );
    let doubling = building(&[("air", 1, &[]), ("doubling", 1, &[1, 0])]);
    let mut game = fixture.clone().with(|it| it.campaign.production.doubled = 18).phase(Axis, PRODUCTION);
    assert_eq!(game.give(doubling.clone()).now().campaign.production.doubled, 20);
    assert_eq!(fixture.with(|it| it.campaign.production.doubled = 20).phase(Axis, PRODUCTION).may(doubling), "28.1");
}

// rule: 28.1
#[test]
fn both_ways_of_doubling_share_the_limit_and_war_in_the_west_has_no_limits() {
    let verdicts = |form, doubled| {
        let army = trained(trained(germany(form).date("1/1/41"), 1, INFANTRY), 1, PANZER);
        let army = trained(army, 1, "German 8-8/2-8 mechanized division");
        let game = army.with(|it| it.campaign.production.doubled = doubled).phase(Axis, PRODUCTION);
        let quick = building(&[("air", 1, &[]), ("quick-doubling", 1, &[1, 2]), ("flak", 1, &[])]);
        [quick, building(&[AIR, ("ss-panzer", 1, &[0])])].map(|it| game.may(it))
    };
    assert_eq!([verdicts(Form::Europe, 18), verdicts(Form::Europe, 19)], [[ALLOWED, "28.1"], ["28.1"; 2]]);
    assert_eq!(verdicts(Form::West, 20), [ALLOWED; 2]);
}

// rule: 21.2
#[test]
fn interceptors_count_against_the_air_counters() {
    let verdict = |points| {
        let luftwaffe = germany(Form::West).stock("German air west", 170);
        let luftwaffe = luftwaffe.with(|it| _ = it.campaign.bombing.interceptors.insert(Front::West, points));
        luftwaffe.phase(Axis, PRODUCTION).may(building(&[AIR]))
    };
    assert_eq!([7, 8].map(verdict), [ALLOWED, "21.2"]);
}

// rule: 16.53, 26.96
#[test]
fn a_marker_on_the_west_wall_skips_the_spiral() {
    let fixture = germany(Form::West);
    let wall = fixture.map.forts.iter().find(|fort| fort.kind == Fort::WestWall).unwrap().hex;
    let mut game = fixture.phase(Axis, PRODUCTION);
    assert_eq!(game.may(order(Order::Strengthen(hex("C5013")))), "16.53");
    game.give(order(Order::Strengthen(wall)));
    assert!(game.now().forts[&wall].is_some() && game.stock(POOL) == 495);
}

// rule: 30.0, 30.3, 30.33
#[test]
fn each_training_centre_starts_one_group_and_part_of_a_group_rounds_up() {
    let mut game = soviets("1/1/42").units(3, TRAINING_CENTRE, "G4123 G4222 G4223").phase(Soviet, PRODUCTION);
    assert_eq!([56, 57].map(|count| game.may(building(&[AIR, ("rifles", count, &[])]))), [ALLOWED, "30.3"]);
    game.give(building(&[AIR, ("artillery", 1, &[])]));
    assert_eq!([game.stock("Soviet personnel"), game.stock("Soviet arms")], [100 - 1 - 2, 100 - 6 - 8]);
}

// rule: 30.31, 30.32, 30.4, 30.41, 30.42
#[test]
fn corps_are_built_from_cadres_and_rebuilt_sooner() {
    let fixture =
        trained(trained(trained(soviets("1/1/42"), 2, "Soviet 1-3 cavalry division"), 3, MECHANIZED), 1, TANKS);
    let mut game =
        fixture.unit("Soviet 9-6/2-6 mechanized corps", "G5525 G5527").marked(Mark::Reduced).phase(Soviet, PRODUCTION);
    assert_eq!(game.may(building(&[AIR, ("mechanized-corps-rebuild", 1, &[8])])), "30.32");
    let corps = [
        ("cavalry-corps", 1, &[1, 2][..]),
        ("mechanized-corps", 1, &[3, 4, 5, 6]),
        ("mechanized-corps-rebuild", 1, &[7]),
        AIR,
    ];
    assert_eq!(spiral(game.give(building(&corps)))[..3], ["1 for 1/3/42", "1 for 1/4/42", "1 for 1/3/42"]);
}

// rule: 30.34
#[test]
fn guards_wait_for_1942_except_in_siberia() {
    let fixture =
        soviets("1/13/41").off_map(RIFLE_CORPS, Whereabouts::Cadres).off_map(RIFLE_CORPS, Whereabouts::Siberia);
    let mut game = fixture.phase(Soviet, PRODUCTION);
    assert_eq!(game.may(building(&[AIR, ("guards-promoted", 1, &[1])])), "30.34");
    assert_eq!(game.may(building(&[AIR, ("siberian-promotion", 1, &[1])])), "45.7");
    assert!(game.give(building(&[AIR, ("siberian-promotion", 1, &[2])])).now().campaign.production.spiral[0].siberian);
}

// rule: 30.5, 30.51
#[test]
fn total_war_starts_two_new_air_points_in_every_cycle() {
    let mut game = soviets("1/1/42").stock("Soviet wrecked-air", 2).phase(Soviet, PRODUCTION);
    assert_eq!(game.may(building(&[("air-rebuild", 2, &[])])), "30.51");
    assert_eq!(spiral(game.done()), ["2 for 1/5/42"]);
    assert_eq!(soviets("1/1/42").stock("Soviet air east", 120).phase(Soviet, PRODUCTION).may(building(&[])), ALLOWED);
    assert_eq!(
        at_peace("1/1/40")
            .stock("Soviet arms", 50)
            .stock("Soviet personnel", 9)
            .phase(Soviet, PRODUCTION)
            .may(building(&[])),
        ALLOWED
    );
}

// rule: 30.6, E1.1
#[test]
fn emergency_divisions_are_placed_in_the_same_cycle() {
    let mut game = soviets("1/1/42").phase(Soviet, PRODUCTION);
    game.give(building(&[AIR, ("emergency", 2, &[])])).expect("Soviet: Cycle(Arrivals)").as_proposed();
    assert!(game.unit(1).hex().is_some() && game.unit(2).hex().is_some());
}

// rule: 17.3, 17.31, 31.2
#[test]
fn small_units_dissolve_or_become_cadres_beside_a_training_centre() {
    let fixture = soviets("2/1/42").units(2, RIFLES, "G5524 G5525 G5527").unit(RIFLE_CORPS, "G5523");
    let mut game = fixture.clone().phase(Soviet, Phase::Reinforcement);
    assert_eq!([5, 7].map(|unit| game.may(order(Order::Dissolve(UnitId(unit))))), ["17.31"; 2]);
    game.act(Action::Commands((1..=4).map(UnitId).map(Order::Dissolve).map(order).collect()));
    assert_eq!([game.stock("Soviet personnel"), game.stock("Soviet arms")], [102, 100]);
    let mut game = fixture.movement(Soviet);
    assert_eq!(game.may(order(Order::TurnIn(UnitId(5)))), "31.2");
    assert_eq!(game.give(order(Order::TurnIn(UnitId(3)))).whereabouts(3), "Cadres");
}

#[test]
fn a_repeating_order_is_the_default_as_far_as_it_can_be_paid_for() {
    let repeating = Programme::from([("battlegroup".into(), 10), ("flak".into(), 10)]);
    let fixture =
        germany(Form::West).stock(POOL, 30).with(|it| it.campaign.production.repeating.axis = repeating.clone());
    let mut game = fixture.phase(Axis, PRODUCTION);
    assert_eq!(spiral(game.as_proposed()), ["5 for 1/4/42"; 2]);
    assert_eq!(game.now().campaign.production.repeating.axis, repeating);
}
