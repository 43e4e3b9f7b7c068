//! SRs over the Off-Map Movement Chart (7.25, 7.27, 7.28, 7.57, 23.1).

use hexfront_third_reich::sea::Cargo;

use super::*;

const MIDDLE_EAST: &str = "P1761";

/// What ships pay to redeploy, in all and against the Pacific's limit, or the rule that stops them.
fn fare(fixture: Fixture, nation: Nation, ships: &str, from: &str, to: &str) -> Result<(u8, u8), &'static str> {
    let in_the_pacific = |game: &Game| game.now().pacific.today.redeployed.get(&nation).copied().unwrap_or(0);
    let mut game = fixture.ships(nation, ships, from).phase(Phase::Redeployment, nation);
    let (order, before) = (send(nation, ships, from, to), (srs(&game, nation), in_the_pacific(&game)));
    match game.verdict(order.clone()) {
        ALLOWED => Ok((srs(game.act(order), nation) - before.0, in_the_pacific(&game) - before.1)),
        rule => Err(rule),
    }
}

// rule: 7.25
#[test]
fn a_line_of_the_chart_is_as_many_zones_long_as_its_number() {
    let islands = || war().control(UnitedStates, "P7945 P7042");
    let by_craft = |from, to| fare(islands(), UnitedStates, "1 LC", from, to).map(|(srs, _)| srs);
    assert_eq!([by_craft(WEST_COAST, "P7945"), by_craft("P7945", WEST_COAST)], [Ok(1); 2]);
    assert_eq!([by_craft(WEST_COAST, TRUK), by_craft(TRUK, WEST_COAST)], [Ok(2); 2]);
    assert_eq!([SINGAPORE, "P2822"].map(|to| by_craft(WEST_COAST, to)), [Ok(2), Err("7.24")]);
}

// rule: 7.28, 7.25, 13.81
#[test]
fn from_suez_it_is_three_zones_to_indian_ocean_4_and_five_to_any_australian_box() {
    for (fixture, suez) in [(war(), MIDDLE_EAST), (world_war(), SUEZ)] {
        let by_submarine = |to| fare(fixture.clone(), Britain, "1 SUB", suez, to).map(|(srs, _)| srs);
        assert_eq!([BOMBAY, "P2614", "P2822", SYDNEY, "P3765", "P5058"].map(by_submarine), [1, 1, 2, 1, 1, 2].map(Ok));
    }
}

// rule: 7.28
#[test]
fn nothing_passes_through_suez_unless_it_and_the_banks_of_its_canal_are_friendly() {
    let from_malta = |lost| fare(world_war().control(Germany, lost), Britain, "9 SURF", "2530", COLOMBO);
    let bank =
        world_war().rules().charts.sea.canals.iter().find(|it| it.port == hex(SUEZ)).unwrap().banks[0].to_string();
    assert_eq!(["", SUEZ, &bank].map(from_malta), [Ok((1, 0)), Err("7.24"), Err("7.24")]);
}

// rule: 7.28, 7.51
#[test]
fn the_axis_changes_maps_only_between_suez_and_the_arabian_sea_and_only_the_holder_of_both() {
    let to_suez = |holder, from| fare(world_war().occupy(holder, "Egypt"), Japan, "9 SURF", from, SUEZ);
    assert_eq!(
        [to_suez(Japan, BOMBAY), to_suez(Japan, COLOMBO), to_suez(Germany, BOMBAY)],
        [Ok((1, 1)), Err("7.28"), Err("7.28")]
    );
    let from_europe =
        |from| fare(world_war().occupy(Germany, "Egypt").control(Germany, BOMBAY), Germany, "1 SUB", from, BOMBAY);
    assert_eq!([SUEZ, "4027"].map(from_europe), [Ok((1, 0)), Err("7.28")]);
}

// rule: 7.27
#[test]
fn american_and_canadian_units_cross_from_coast_to_coast_for_one_sr() {
    let army = world_war().unit(UnitedStates, "3-4 INF", EAST_COAST).unit(Britain, "3-4 INF", EAST_COAST);
    let fixture = from(army, Origin::Canada).air(UnitedStates, "5 TAC", EAST_COAST);
    let mut game = fixture.phase(Phase::Redeployment, UnitedStates);
    let cross = |cargo, to| Action::from(Order::Cross { cargo, to: hex(to) });
    assert_eq!(game.verdict(cross(Cargo::Unit(UnitId(0)), PEARL_HARBOR)), "7.27");
    let air = Cargo::Air(squadron(UnitedStates, "5 TAC", EAST_COAST.parse().unwrap()));
    for cargo in [Cargo::Unit(UnitId(0)), Cargo::Unit(UnitId(1)), air] {
        game.act(cross(cargo, WEST_COAST));
    }
    assert_eq!(
        (game.ids(WEST_COAST).len(), game.factors(UnitedStates, "spent P0557"), srs(&game, UnitedStates)),
        (2, 5, 3)
    );
    assert_eq!(game.verdict(cross(Cargo::Unit(UnitId(0)), EAST_COAST)), "7.27");
}

// rule: 7.27, 7.57
#[test]
fn panama_is_one_sr_for_any_ship_and_leads_from_one_map_to_the_other() {
    assert_eq!(fare(world_war(), UnitedStates, "1 LC", EAST_COAST, WEST_COAST).map(|(srs, _)| srs), Ok(1));
    assert_eq!(fare(world_war(), UnitedStates, "9 SURF", LIVERPOOL, PEARL_HARBOR), Ok((1, 0)));
    assert_eq!(fare(world_war(), UnitedStates, "9 SURF", PEARL_HARBOR, LIVERPOOL), Ok((1, 1)));
}

// rule: 7.57
#[test]
fn an_sr_counts_on_the_map_that_it_touches_and_between_two_boxes_on_either() {
    let american = |fixture, from, to| fare(fixture, UnitedStates, "1 SURF", from, to);
    assert_eq!(
        [american(world_war(), LIVERPOOL, EAST_COAST), american(world_war(), EAST_COAST, LIVERPOOL)],
        [Ok((1, 0)); 2]
    );
    assert_eq!([american(world_war(), MIDWAY, WEST_COAST), american(world_war(), WEST_COAST, MIDWAY)], [Ok((1, 1)); 2]);
    let exhausted = |in_all, in_the_pacific| {
        let fixture = world_war().power(UnitedStates, |power| power.redeployments = in_all);
        american(
            fixture.with(|it| it.pacific.today.redeployed.extend([(UnitedStates, in_the_pacific)])),
            EAST_COAST,
            WEST_COAST,
        )
    };
    assert_eq!([exhausted(7, 7), exhausted(9, 0)], [Ok((1, 0)), Ok((1, 1))]);
}

// rule: 23.1
#[test]
fn five_srs_a_turn_join_america_to_the_pacific_map_or_fewer_at_a_low_entry_level() {
    let crossings = |fixture: Fixture, from, to| {
        let mut game = fixture.ships(UnitedStates, "9 SURF", from).phase(Phase::Redeployment, UnitedStates);
        let order = || send(UnitedStates, "1 SURF", from, to);
        let count = std::iter::from_fn(|| (game.verdict(order()) == ALLOWED).then(|| _ = game.act(order()))).count();
        assert_eq!(game.verdict(order()), "23.1");
        count
    };
    assert_eq!([crossings(war(), WEST_COAST, PEARL_HARBOR), crossings(war(), PEARL_HARBOR, WEST_COAST)], [5, 5]);
    assert_eq!([3, 4].map(|at| crossings(Fixture::pacific().entry(UsPacific, at), WEST_COAST, PEARL_HARBOR)), [1, 2]);
    assert_eq!([PEARL_HARBOR, LIVERPOOL].map(|to| crossings(world_war(), EAST_COAST, to)), [5, 6]);
}
