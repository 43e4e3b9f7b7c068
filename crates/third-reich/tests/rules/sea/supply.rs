use super::*;

/// Whether a unit in that hex survives the supply check at full strength.
fn is_supplied(fixture: Fixture, nation: Nation, at: &str) -> bool {
    fixture.unit(nation, "3-3 INF", at).after(Phase::MinorImpulses).units_in(at).contains(&"3-3 INF".to_owned())
}

fn italian_syria() -> Fixture {
    // Without Libya, no way by land leads to a source or to another port.
    at_war().occupy(Italy, "Syria").occupy(Britain, "Libya")
}

// rule: 12.4, 12.41
#[test]
fn supply_runs_from_rome_by_taranto_and_beirut_to_damascus() {
    let controlled =
        patrolled(patrolled(italian_syria(), Italy, "Central Mediterranean"), Italy, "Eastern Mediterranean");
    assert!(is_supplied(controlled, Italy, "4323"));
    assert!(is_supplied(italian_syria(), Italy, "4323"));
    assert!(!is_supplied(italian_syria().control(Britain, "4223"), Italy, "4323"));
}

// rule: 6.53, 12.42
#[test]
fn supply_crosses_a_contested_zone_but_not_one_that_the_enemy_alone_controls() {
    assert!(is_supplied(contested(italian_syria(), "Eastern Mediterranean"), Italy, "4323"));
    assert!(!is_supplied(patrolled(italian_syria(), Britain, "Eastern Mediterranean"), Italy, "4323"));
    assert!(is_supplied(italian_syria().ships(Britain, "9 SUB", "control Eastern Mediterranean"), Italy, "4323"));
}

// rule: 6.1, 12.42
#[test]
fn a_port_on_a_boundary_is_supplied_through_either_zone() {
    let crete = || patrolled(at_war(), Britain, "Eastern Mediterranean");
    assert!(is_supplied(crete(), Germany, "3227"));
    assert!(!is_supplied(patrolled(crete(), Britain, "Aegean"), Germany, "3227"));
}

// rule: 12.42, 13.4
#[test]
fn supply_passes_a_narrow_sea_only_with_a_friendly_coast_within_two_hexes() {
    let casablanca = |fixture: Fixture| is_supplied(patrolled(fixture, Britain, "Western Approaches"), Germany, "0534");
    assert!(!casablanca(at_war().occupy(Spain, "Algeria")));
    assert!(casablanca(at_war().occupy(Spain, "Algeria").control(Italy, "0732")));
}

// rule: 10.28, 12.41
#[test]
fn a_beachhead_takes_in_supply_as_a_port_does() {
    assert!(!is_supplied(at_war(), Germany, "0715"));
    assert!(is_supplied(at_war().with(|it| _ = it.beachheads.insert(hex("0715"), Germany)), Germany, "0715"));
}

// rule: 12.22, 12.42
#[test]
fn the_west_edge_supplies_britain_and_america_through_a_zone_that_they_control() {
    // No capital or colony of theirs is left, and Suez is lost.
    let cut_off = || {
        let lands = ["Britain", "France", "Gibraltar", "Malta", "Cyprus", "Egypt", "Palestine", "Trans-Jordan", "Iraq"];
        lands.into_iter().fold(with_america(at_war()), |it, land| it.occupy(Germany, land))
    };
    let held = |zone| patrolled(cut_off(), Britain, zone);
    for nation in [Britain, UnitedStates] {
        assert!(!is_supplied(cut_off(), nation, "0908"));
        assert!(!is_supplied(held("North Sea"), nation, "0908"));
        assert!(is_supplied(held("North Atlantic"), nation, "0908"));
    }
    assert!(!is_supplied(held("North Atlantic").occupy(Germany, "Syria"), Norway, "1825"));
}

// rule: 12.22, 12.28, 15.32
#[test]
fn egypt_repairs_at_the_usual_price_while_the_sea_to_britain_is_open() {
    let cost = |fixture: Fixture| {
        let mut game = fixture.unit(Britain, "reduced 3-4 INF", ALEXANDRIA).phase(Phase::Repairs, Britain);
        game.act(Action::Repair(UnitId(0))).brps_lost(Britain)
    };
    let levant = || {
        ["Palestine", "Trans-Jordan", "Iraq", "Tunisia", "Algeria", "Morocco"]
            .into_iter()
            .fold(at_war(), |it, land| it.occupy(Italy, land))
    };
    assert_eq!([levant(), patrolled(levant(), Italy, "Eastern Mediterranean")].map(cost), [2, 4]);
}
