use super::*;
use hexfront_war_in_europe::{air::Missions, charts::CombatResult};

const STAYING: VoyageKind = VoyageKind::Assault { beachhead: 1 };

fn points(game: &Game, at: &str) -> u8 {
    game.now().beachheads.get(&hex(at)).map_or(0, |it| it.points)
}

/// One point has lain on D1520 since the turn before.
fn beach() -> Fixture {
    let now = Some(Beachhead { side: Allies, points: 1, turn: 1 });
    let fixture = high_seas().stock("Commonwealth naval-transport", 5).hold(Allies, "D1520");
    fixture.after(Event::Beachhead { hex: hex("D1520"), now })
}

// rule: 7.35
#[test]
fn a_point_left_on_the_beach_supplies_it_and_recycles_only_when_lifted() {
    let mut game = high_seas().units(2, BRITISH, "D1110").sea_phase(Allies);
    assert_eq!(game.may_sail(VoyageKind::Assault { beachhead: 3 }, "D1110 D1520"), "7.35");
    game.sail(STAYING, "D1110 D1520").end_turn().skip_to("Allies: Sea");
    assert_eq!((game.is_supplied("D1520"), game.on_track("Commonwealth amphibious")), (true, vec![(1, 8)]));
    game.give(Command::LiftBeachhead(hex("D1520")));
    assert_eq!((game.is_supplied("D1520"), game.on_track("Commonwealth amphibious")), (false, vec![(1, 8), (1, 9)]));
}

// rule: 7.35
#[test]
fn the_beachhead_of_an_opposed_landing_stands_or_falls_with_it() {
    for (divisions, result, left) in [(4, CombatResult::Dr, 1), (2, CombatResult::AEx, 0)] {
        let mut game = high_seas().unit(STATIC, "D1511").units(divisions, MOTORIZED, "D1110").sea_phase(Allies);
        game.sail(STAYING, "D1110 D1511").skip_to("Allies: Combat").fight("D1511", "D1511", result).end_turn();
        assert_eq!(points(&game, "D1511"), left);
    }
}

// rule: 7.18
#[test]
fn a_point_is_no_port_in_the_turn_of_its_assault() {
    let mut game = high_seas().unit(BRITISH, "D1110 D1113").sea_phase(Allies);
    game.sail(STAYING, "D1110 D1520");
    assert_eq!(game.may_sail(Transport, "D1113 D1520"), "7.13");
    assert_eq!(game.end_turn().skip_to("Allies: Sea").may_sail(Transport, "D1113 D1520"), ALLOWED);
}

// rule: 7.18, 7.35
#[test]
fn a_new_point_neither_adds_to_the_old_ones_work_nor_stops_it() {
    let mut game = beach().unit(BRITISH, "D1110").units(3, BRITISH, "D1113").sea_phase(Allies);
    game.sail(STAYING, "D1110 D1520");
    assert_eq!((points(&game, "D1520"), game.may_sail(Transport, "D1113 D1520")), (2, "7.35"));
    assert_eq!(game.verdict(game.voyage_of(1, Transport, "D1113 D1520")), ALLOWED);
}

// rule: 7.35
#[test]
fn one_point_passes_two_units_in_a_turn() {
    let mut game = beach().unit(BRITISH, "D1520").marked(Mark::Reduced).unit(BRITISH, "D1110 D1113").sea_phase(Allies);
    game.sail(Transport, "D1110 D1520").sail(Transport, "D1520 D1110");
    assert_eq!(game.may_sail(Transport, "D1113 D1520"), "7.13");
}

// rule: 7.35
#[test]
fn a_hex_holds_four_points() {
    let full = beach().with(|position| position.beachheads.values_mut().for_each(|it| it.points = 4));
    assert_eq!(full.unit(BRITISH, "D1110").sea_phase(Allies).may_sail(STAYING, "D1110 D1520"), "7.35");
}

// rule: 7.35
#[test]
fn a_recaptured_beach_gives_its_points_back() {
    let mut game = beach().unit(INFANTRY, "D1620").movement(Axis);
    game.march("D1620 D1520");
    assert_eq!((points(&game, "D1520"), game.on_track("Commonwealth amphibious")), (0, vec![(1, 9)]));
}

// rule: 7.35, 13.31
#[test]
fn a_suppressed_beachhead_is_no_port_but_survives() {
    let raiders = beach().flying(Axis, Front::West, Missions { sea: 2, ..Missions::default() });
    let mut game = raiders.unit(BRITISH, "D1110").phase(Axis, Phase::PortSuppression);
    game.act(Action::Suppress(vec![(hex("D1520"), 2)])).roll(&[6]).skip_to("Allies: Sea");
    assert_eq!((game.may_sail(Transport, "D1110 D1520"), points(&game, "D1520")), ("7.13", 1));
}
