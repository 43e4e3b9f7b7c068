//! Victory conditions.

use itertools::Itertools;

use super::*;

const US: &str = "US 8-10/2-10 motorized division";

// rule: S1.3
#[test]
fn the_axis_must_hold_warsaw_with_a_line_of_communications_by_turn_four() {
    assert_eq!(winners(&end_of_turn(cleared("poland", 3))), None);
    assert_eq!(winners(&end_of_turn(cleared("poland", 4))), Some(vec![Allies]));
    assert_eq!(winners(&end_of_turn(cleared("poland", 4).unit(INFANTRY, "G0421"))), Some(vec![Axis]));
    // The ring is of a nation that does not surrender with Warsaw.
    let ring = hex("G0421").neighbours().iter().join(" ");
    let cut_off = cleared("poland", 4).unit(INFANTRY, "G0421").unit(FRENCH, &ring);
    assert_eq!(winners(&end_of_turn(cut_off)), Some(vec![Allies]));
}

// rule: S2.3
#[test]
fn vichy_must_come_by_turn_22_or_in_the_historical_game_by_turn_7() {
    let historical = |turn| cleared("france-1940", turn).knows(Fact::Historical, 0);
    assert_eq!(winners(&end_of_turn(historical(6))), None);
    assert_eq!(winners(&end_of_turn(historical(7))), Some(vec![Allies]));
    assert_eq!(winners(&end_of_turn(cleared("france-1940", 21))), None);
    assert_eq!(winners(&end_of_turn(cleared("france-1940", 22))), Some(vec![Allies]));

    let overrun = historical(7).hold(Axis, "C2001..C3214").repaired(Axis, "C2001..C3214").unit(PANZER, "C2209");
    for (die, result) in [(5, Some(vec![Axis])), (6, Some(vec![Allies]))] {
        let mut game = overrun.clone().phase(Axis, Phase::Interdiction);
        game.done().roll(&[die]).end_turn();
        assert_eq!(winners(&game), result);
    }
}

/// An eastern scenario in which Germans stand in so many personnel centres, and in Warsaw.
fn with_centres(id: &str, turn: u16, count: usize) -> Option<Vec<Side>> {
    let fixture = cleared(id, turn).unit(INFANTRY, "G0421");
    let centres =
        fixture.map.places.iter().filter(|place| place.personnel).map(|place| place.hex).take(count).join(" ");
    winners(&end_of_turn(fixture.unit(INFANTRY, &centres)))
}

// rule: S3.3, S5.4, S6.4
#[test]
fn the_eastern_scenarios_count_the_personnel_centres_occupied_at_the_end() {
    for (id, last, draw) in [("barbarossa", 20, 6), ("stalingrad", 30, 12), ("kursk", 18, 6)] {
        let results = [draw - 1, draw, draw + 1, draw + 2].map(|count| with_centres(id, last, count).unwrap());
        assert_eq!(results, [vec![Soviet], vec![], vec![], vec![Axis]], "{id}");
        assert_eq!(with_centres(id, last - 1, draw + 2), None, "{id}");
    }
}

// rule: S3.3, S3.46
#[test]
fn early_losses_bring_the_soviet_government_down() {
    for (turn, needed) in [(1, 1), (2, 2), (3, 3), (4, 3), (5, 4)] {
        let results = [needed - 1, needed].map(|count| with_centres("barbarossa", turn, count));
        assert_eq!(results, [None, Some(vec![Axis])], "turn {turn}");
    }
    assert_eq!(with_centres("barbarossa", 6, 7), None);
}

// rule: S5.5, S6.5
#[test]
fn stalingrad_and_kursk_have_none_of_barbarossas_special_rules() {
    for id in ["stalingrad", "kursk"] {
        assert_eq!(with_centres(id, 1, 8), None);
        let game = cleared(id, 1).turn(Soviet);
        assert!(game.events.iter().all(|it| !matches!(it, Event::Raised { .. })), "no militia in {id}");
        assert_eq!(rail::capacity(&game.now(), Soviet), 60);
        assert!(air::commitment::available(&game.now(), Axis, Front::East, &[]) > 0);
    }
}

/// The Allies hold a scenario's objectives, but for one that is named.
fn all_but(id: &str, turn: u16, spared: &str) -> Fixture {
    let fixture = cleared(id, turn);
    let objectives = match id {
        "france-1944" => "B1033 C1426 C1702 C2004 C2209 C3106 C3107".into(),
        "italy" => "D2607 D2608..D4524 D1516..D2724".into(),
        _ => fixture.map.regions["Africa"].iter().join(" "),
    };
    fixture.hold(Allies, &objectives).hold(Axis, spared)
}

// rule: S4.3
#[test]
fn the_allies_need_every_african_port_when_an_axis_turn_ends() {
    assert_eq!(winners(&end_of(Axis, all_but("north-africa", 47, ""))), Some(vec![Allies]));
    assert_eq!(winners(&end_of(Axis, all_but("north-africa", 47, "D0723"))), Some(vec![Axis]));
    assert_eq!(winners(&end_of(Axis, all_but("north-africa", 46, "D0723"))), None);
}

// rule: S7.3
#[test]
fn the_allies_need_rome_and_the_southern_ports_but_not_sardinia() {
    let result = |turn, spared| winners(&end_of_turn(all_but("italy", turn, spared)));
    assert_eq!(result(48, "D1309"), Some(vec![Allies]));
    for spared in ["D2607", "D3417", "D2018"] {
        assert_eq!(result(48, spared), Some(vec![Axis]), "{spared}");
    }
    assert_eq!(result(47, "D2607"), None);
}

// rule: S8.3
#[test]
fn the_allies_need_seven_cities_or_five_supplied_units_in_german_ones() {
    assert_eq!(winners(&end_of_turn(all_but("france-1944", 28, ""))), Some(vec![Allies]));
    assert_eq!(winners(&end_of_turn(all_but("france-1944", 28, "B1033"))), Some(vec![Axis]));
    assert_eq!(winners(&end_of_turn(all_but("france-1944", 27, "B1033"))), None);

    let in_germany = |fixture: Fixture, count| fixture.units(4, US, "C3310").units(count, US, "C3509");
    let through_antwerp = || all_but("france-1944", 20, "B1033").hold(Allies, "C2801..C3512");
    assert_eq!(winners(&end_of_turn(in_germany(through_antwerp(), 1))), Some(vec![Allies]));
    assert_eq!(winners(&end_of_turn(in_germany(through_antwerp(), 0))), None);
    assert_eq!(winners(&end_of_turn(in_germany(cleared("france-1944", 20), 1))), None);
}

// rule: S9.4
#[test]
fn the_soviets_must_meet_all_five_aims() {
    let without = |missed: usize| {
        let surrender = |nation| Event::Surrendered { nation, date: Date::new(1, 9, 44) };
        let mut fixture = cleared("army-group-center", 20).unit(INFANTRY, "G0714");
        fixture = fixture.hold(if missed == 1 { Axis } else { Soviet }, "H1613");
        fixture = if missed == 2 { fixture } else { fixture.after(surrender(Nation::Rumanian)) };
        for _ in 0..if missed == 3 { 5 } else { 6 } {
            fixture = fixture.off_map("Soviet 5-5/1-5 infantry corps", Whereabouts::Exited);
        }
        fixture = fixture.hold(if missed == 4 { Axis } else { Soviet }, "G1811");
        winners(&end_of_turn(if missed == 5 { fixture } else { fixture.after(surrender(Nation::Finnish)) })).unwrap()
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(without), [[Soviet], [Axis], [Axis], [Axis], [Axis], [Axis]]);
}

// rule: S10.4
#[test]
fn germany_wins_by_lasting_and_otherwise_the_greater_spoils_do() {
    assert_eq!(winners(&end_of_turn(cleared("germany-1945", 26))), None);
    assert_eq!(winners(&end_of_turn(cleared("germany-1945", 27))), Some(vec![Axis]));
    let centres = cleared("germany-1945", 20).rules().map.german_centres().collect_vec();
    for (western, winner) in [(centres.len() - 3, Allies), (3, Soviet)] {
        let [west, east] = [&centres[..western], &centres[western..]].map(|part| part.iter().join(" "));
        let fallen = cleared("germany-1945", 20).unit(US, &west).unit(RIFLES, &east);
        assert_eq!(winners(&end_of_turn(fallen)), Some(vec![winner]));
    }
}
