//! The boxes of the Atlantic, and Reykjavik (5.49, 13.82, 23.46).

use super::*;

const GLASGOW: &str = "0413";
const REYKJAVIK: &str = "P2954";
const BOXES: [&str; 3] = ["control Eastern Seaboard", "control Western Atlantic", "control Central Atlantic"];

fn britain_alone() -> Fixture {
    Fixture::world().war(Britain, Germany)
}

/// A neutral United States in its step of placing, with 2 British SURF in each box but the first.
fn patrols(level: u8) -> Game {
    let british = BOXES[1..].iter().fold(britain_alone(), |it, sea_box| it.ships(Britain, "2 SURF", sea_box));
    let fleet = british.ships(UnitedStates, "9 SURF", EAST_COAST).ships(UnitedStates, "1 CV", EAST_COAST);
    fleet.ships(UnitedStates, "1 SUB", PEARL_HARBOR).entry(UsEurope, level).phase(Phase::SeaControl, UnitedStates)
}

fn patrol(ships: &str, sea_box: &str) -> Action {
    post(UnitedStates, ships, EAST_COAST, sea_box)
}

// rule: 23.46
#[test]
fn the_entry_level_opens_the_atlantic_boxes_to_patrols_from_the_west() {
    let open = |level| {
        let game = patrols(level);
        BOXES.iter().filter(|sea_box| game.verdict(patrol("2 SURF", sea_box)) == ALLOWED).count()
    };
    assert_eq!([2, 3, 4, 5, 6, 7].map(open), [0, 1, 1, 2, 2, 3]);
}

// rule: 23.46
#[test]
fn beyond_the_eastern_seaboard_a_patrol_is_no_larger_than_britains_and_none_goes_on_the_maps() {
    let mut game = patrols(11);
    let verdicts =
        [("9 SURF", 0), ("3 SURF", 1), ("1 CV", 1)].map(|(ships, at)| game.verdict(patrol(ships, BOXES[at])));
    assert_eq!(verdicts, [ALLOWED, "23.46", "23.46"]);
    assert_eq!(game.verdict(patrol("1 SURF", "control North Atlantic")), "6.41");
    assert_eq!(game.verdict(post(UnitedStates, "1 SUB", PEARL_HARBOR, "control Hawaiian Islands")), "23.46");
    assert_eq!(game.act(patrol("2 SURF", BOXES[2])).verdict(patrol("1 SURF", BOXES[2])), "23.46");
    let raiding = game.resume(Phase::Raiding, |position| position.queue = vec![UnitedStates]);
    assert_ne!(raiding.now().phase, Phase::Raiding);
    let mut ending = game.end_turn(|_| {});
    assert_eq!(ending.skip_to("dice").ships(UnitedStates, Ship::Surf, EAST_COAST), 9);
}

// rule: 23.46
#[test]
fn a_patrol_fights_britains_enemies_for_control_without_a_war() {
    let meeting = |fixture: Fixture| {
        let fleets = fixture.ships(UnitedStates, "2 SURF", BOXES[0]).ships(Germany, "1 SURF", BOXES[0]);
        fleets.turn("Summer 1941").after(Phase::Declarations)
    };
    let mut game = meeting(britain_alone());
    game.all_roll(6);
    assert_eq!([Germany, UnitedStates].map(|nation| game.ships(nation, Ship::Surf, "pool")), [1, 1]);
    assert!(foes(&game, UnitedStates).is_empty() && meeting(Fixture::world()).play.chance().is_none());
}

// rule: 13.82
#[test]
fn submarines_are_placed_in_the_atlantic_boxes_but_no_fleet_sails_through_them() {
    let game = britain_alone().ships(Germany, "1 SUB", "0520").phase(Phase::Raiding, Germany);
    assert_eq!(game.verdict(post(Germany, "1 SUB", "0520", "raiding Eastern Seaboard")), ALLOWED);
    let game = at_sea(britain_alone().ships(Britain, "1 SURF", GLASGOW), Britain, Stage::Sailing);
    let by = |route| game.verdict(sail(voyage(Britain, "1 SURF", GLASGOW, route, LIVERPOOL)));
    assert_eq!(by("North Atlantic, Western Approaches"), ALLOWED);
    assert_eq!(by("North Atlantic, Central Atlantic, Western Approaches"), "13.82");
}

// rule: 13.82
#[test]
fn reykjavik_admits_only_a_western_ally_of_denmark_and_is_british_once_denmark_falls() {
    let verdict = |fixture: Fixture, nation| {
        let game = fixture.ships(nation, "1 SURF", "0520").phase(Phase::Redeployment, nation);
        game.verdict(send(nation, "1 SURF", "0520", REYKJAVIK))
    };
    assert_eq!(
        [britain_alone(), britain_alone().ally(Denmark, Britain)].map(|it| verdict(it, Britain)),
        ["6.21", ALLOWED]
    );
    assert_eq!(verdict(britain_alone().ally(Denmark, Germany), Germany), "13.82");
    let fallen = britain_alone().war(Germany, Denmark).control(Germany, "1411").after(Phase::Repairs);
    assert_eq!([fallen.controller_of("1211"), fallen.controller_of(REYKJAVIK)], [Some(Germany), Some(Britain)]);
}

// rule: 5.49
#[test]
fn three_more_brps_excuse_a_war_for_reykjavik_until_denmark_itself_is_entered() {
    let fixture = britain_alone().track(Spain, &[(Britain, 5)]).unit(Britain, "3-4 INF", GLASGOW);
    let standing = |game: &Game| game.now().influence(Spain, Britain).unwrap();
    assert_eq!(standing(&fixture.clone().declaring(Britain, Denmark)), 4);
    assert_eq!(fixture.clone().phase(Phase::Declarations, Germany).verdict(Order::TakeIceland.into()), "5.49");
    let mut game = fixture.phase(Phase::Declarations, Britain);
    game.act(Order::TakeIceland.into());
    assert_eq!((game.at_war(Britain, Denmark), game.brps_lost(Britain), standing(&game)), (true, 8, 5));
    let landed = |at| standing(&game.end_turn(|position| crate::markers::put(position, UnitId(0), at)));
    assert_eq!([landed(REYKJAVIK), landed("1211")], [5, 4]);
}

// rule: 5.49, 13.82, 10.29
#[test]
fn britain_may_land_at_reykjavik() {
    let fixture =
        britain_alone().war(Britain, Denmark).unit(Britain, "3-4 INF", GLASGOW).ships(Britain, "2 LC", GLASGOW);
    let mut game = at_sea(fixture, Britain, Stage::Landings);
    game.act(landing(voyage(Britain, "2 LC", GLASGOW, "North Atlantic", REYKJAVIK), &[0])).skip_to("dice").all_roll(6);
    assert_eq!((game.place_of(0).as_str(), game.controller_of(REYKJAVIK)), (REYKJAVIK, Some(Britain)));
}
