//! Strategic redeployment, and the boxes.

use crate::support::*;

fn next_redeployment(game: &mut Game) -> &mut Game {
    game.end_turn().skip_to("Britain: Redeployment")
}

// rule: 9.27
#[test]
fn a_unit_goes_once_and_keeps_away_from_the_enemy() {
    let mut game = Fixture::at(Phase::Redeployment).units(GRENADIERS, "Berlin Q25").unit(POILUS, "Strasbourg").start();
    assert_eq!([post(0, "Q25"), post(1, "Munich"), post(0, "Paris")].map(|it| game.may(it)), ["R20"; 3]);
    assert_eq!(game.give(post(0, "Rome")).may(post(0, "Berlin")), "R20");
    let tired = Fixture::at(Phase::Redeployment).power(Germany, |it| it.disruption = 9);
    assert_eq!(tired.unit(GRENADIERS, "Berlin").start().may(post(0, "Rome")), "R20");
}

// rule: 4.73, 4.44
#[test]
fn an_escort_takes_troops_to_a_one_hex_island_and_an_enemy_across_water_is_no_bar() {
    let troops = Fixture::at(Phase::Redeployment).unit("italy 3-3 infantry", "Rome");
    let verdict = |escort| troops.clone().fleet(Italy, escort, "Naples").start().may(post(0, "Rhodes"));
    assert_eq!([verdict(3), verdict(2)], [ALLOWED, "R20"]);
    assert_eq!(troops.holding(TOMMIES, "Messina").start().may(post(0, "DD22")), ALLOWED);
}

// rule: 9.3
#[test]
fn of_the_minor_countries_only_allies_redeploy() {
    let verdict = |status| {
        let hungary = Fixture::at(Phase::Redeployment).minor(Hungary, status).unit("hungary 1-3 infantry", "Budapest");
        hungary.start().may(post(0, "S31"))
    };
    assert_eq!([Status::Ally(Germany), Status::Associated(Germany)].map(verdict), [ALLOWED, "9.3"]);
}

// rule: 4.91
#[test]
fn forces_leave_the_us_box_by_redeployment_alone() {
    let fleet = |phase| allied(phase).at_war(UnitedStates).fleet(UnitedStates, 9, "us").start();
    let ships = detachment(UnitedStates, 9, "us");
    assert_eq!(fleet(Phase::Movement).may(sail(ships, &[], "Plymouth")), "R27");
    assert_eq!(fleet(Phase::Redeployment).may(base(Service::Fleet, ships, "Plymouth")), ALLOWED);
}

// rule: 4.94, 4.95
#[test]
fn the_way_round_africa_takes_a_turn() {
    let mut game = allied(Phase::Redeployment).unit(TOMMIES, "London").start();
    assert_eq!(["Suez", "india"].map(|to| game.may(post(0, to))), ["R20"; 2]);
    assert_eq!(game.give(post(0, "south_africa")).may(post(0, "Suez")), "R20");
    assert_eq!(next_redeployment(&mut game).may(post(0, "Suez")), ALLOWED);
    assert_eq!(game.give(post(0, "india")).at(0), "India");
}

// rule: 4.96
#[test]
fn siberian_units_spend_a_turn_on_the_railway() {
    let mut game = allied(Phase::Redeployment).at_war(Russia).unit(GUARDS, "siberia_east").start();
    assert_eq!(game.may(post(0, "Moscow")), "R20");
    assert_eq!(game.give(post(0, "siberia_west")).may(post(0, "Moscow")), "R20");
    assert_eq!(next_redeployment(&mut game).may(post(0, "Moscow")), ALLOWED);
}

// rule: 4.93
#[test]
fn germany_enters_the_murmansk_box_from_bergen_alone() {
    for (phase, refusal) in [(Phase::Movement, "4.93"), (Phase::Redeployment, "R20")] {
        let game = Fixture::at(phase).owner(Norway, Germany).air(Germany, 5, "Bergen").air(Germany, 5, "Oslo").start();
        let verdict = |from| game.may(base(Service::Air, detachment(Germany, 5, from), "murmansk"));
        assert_eq!(["Bergen", "Oslo"].map(verdict), [ALLOWED, refusal]);
    }
}
