use super::*;
use crate::sea::{ASSAULT, Transport, high_seas};

const VICHY: &str = "Vichy 1-4 infantry division";

fn paris_taken(british: &str) -> Fixture {
    let france =
        Fixture::west().script(Script::France1940).country(Country::France, "C1001..C2520").source(Axis, "C2709");
    france.unit(FRENCH, "C1010").unit(INFANTRY, "C2209").unit(BRITISH, british)
}

// rule: 43.7, 43.71, 43.72
#[test]
fn vichy_comes_on_one_to_five_less_one_for_every_three_british_divisions() {
    let comes = |british, die| {
        let mut game = paris_taken(british).turn(Allies);
        game.roll(&[die]);
        assert_eq!(game.unit(0).is_alive(), game.asked() != "game over");
        !game.unit(0).is_alive()
    };
    assert_eq!([comes("C1201-02", 5), comes("C1201-02", 6)], [true, false]);
    assert_eq!([comes("C1201-03", 4), comes("C1201-03", 5), comes("C1201-06", 4)], [true, false, false]);
}

#[test]
fn the_missions_of_french_air_points_end_with_the_armistice() {
    let missions = air::Missions { superiority: 0, sea: 0, ground: 3 };
    let france = paris_taken("").flying(Allies, Front::West, missions).stock("Commonwealth air west", 1);
    let mut game = france.stock("French air west", 2).turn(Allies);
    assert_eq!(game.roll(&[1]).now().flying(Allies, Front::West).ground, 1);
}

// rule: 43.71
#[test]
fn the_roll_needs_a_supplied_unit_in_paris_and_is_repeated_until_1941_ends() {
    paris_taken("").hold(Allies, "C2709").turn(Allies).expect("Allies: Movement");
    paris_taken("").date("2/13/41").turn(Allies).expect("Allies: Movement");
    paris_taken("").turn(Allies).roll(&[6]).end_turn().skip_to("dice").roll(&[1]).expect("game over");
}

/// Vichy Tunisia lies on the east coast. Its first unit holds the port D1520, and its second is inland.
fn tunisia() -> Fixture {
    let land = high_seas().country(Country::Tunisia, "D1518..D1830").neutral("D1518..D1830").track("D1525-27");
    let garrisons = land.port(Port::Major, "D1520").port(Port::Major, "D1525").unit(VICHY, "D1520 D1719");
    let fallen = Event::Surrendered { nation: Nation::French, date: "1/7/40".parse().unwrap() };
    garrisons.aligned(Nation::Vichy, None).after(fallen)
}

fn in_limbo() -> Fixture {
    tunisia().knows(Fact::VichyOverawed, 1).hold(Allies, "D1518..D1830")
}

fn vichy_side(game: &Game) -> Option<Side> {
    game.now().side_of(Nation::Vichy)
}

// rule: 43.7
#[test]
fn vichy_joins_the_enemy_of_its_invader_unless_most_of_the_force_is_american() {
    let landing = |americans| {
        let mut game = tunisia().units(americans, AMERICAN, "D1110").unit(BRITISH, "D1110").sea_phase(Allies);
        vichy_side(game.sail(ASSAULT, "D1110 D1522"))
    };
    assert_eq!([1, 2].map(landing), [Some(Axis), None]);
    assert_eq!(vichy_side(tunisia().unit(INFANTRY, "D1517").movement(Axis).march("D1517-18")), Some(Allies));
}

// rule: 43.73
#[test]
fn the_americans_find_the_ports_whole_the_railways_cut_and_the_garrisons_hostile_for_a_turn() {
    let mut game = tunisia().units(2, AMERICAN, "D1110").unit("US 0-1-1 repair unit", "D1113").sea_phase(Allies);
    game.act(game.voyage_of(2, ASSAULT, "D1110 D1522"));
    game.sail(ASSAULT, "D1110 D1520").sail(Transport, "D1113 D1525");
    assert_eq!(["D1525", "D1526"].map(|at| game.now().rails.allies.contains(hex(at))), [true, false]);
    game.skip_to("Allies: Combat").attack("D1520", "D1520").roll(&[5]).end_turn();
    assert_eq!((game.faces("D1520"), vichy_side(&game)), ("2-10".into(), None));
}

// rule: 43.73, 43.74
#[test]
fn garrisons_in_limbo_are_ignored_until_the_axis_comes_and_are_then_allied() {
    assert_eq!(in_limbo().unit(AMERICAN, "D1721").movement(Allies).may_march("D1721-19"), ALLOWED);
    let mut game = in_limbo().unit(INFANTRY, "D1517").movement(Axis);
    assert_eq!((vichy_side(game.march("D1517-18")), game.whereabouts(1)), (Some(Allies), "D1719".into()));
}

// rule: 43.73
#[test]
fn a_garrison_in_limbo_gives_way_to_the_axis_unit_that_enters_its_hex() {
    let mut game = in_limbo().unit(INFANTRY, "D1717").movement(Axis);
    assert_eq!(game.march("D1717-19").faces("D1719"), "6-5");
    let mut game = in_limbo().stock("German naval-transport", 1).unit(INFANTRY, "D1510").sea_phase(Axis);
    assert_eq!(game.sail(Transport, "D1510 D1520").roll(&[6]).faces("D1520"), "1-5");
}

// rule: 43.75
#[test]
fn the_levant_is_invaded_without_turning_the_rest_of_vichy() {
    let levant = tunisia().country(Country::LevantStates, "D1010").neutral("D1010");
    let mut game = levant.unit(BRITISH, "D1110").movement(Allies);
    game.march("D1110 D1010");
    assert_eq!((vichy_side(&game), game.holder("D1010"), game.holder("D1520")), (None, Some(Allies), None));
}

fn rally(unit: u16, armour: bool) -> Command {
    Command::Rally { unit: UnitId(unit), armour }
}

fn recruits() -> Fixture {
    let fixture =
        Fixture::west().unit(VICHY, "D1411 D1412 D3030 D1415").unit(INFANTRY, "D1416").unit(AMERICAN, "D1410");
    fixture.stock("US mechanized-replacement west", 1)
}

// rule: 43.76, 43.77
#[test]
fn one_vichy_unit_a_turn_may_become_a_free_french_battlegroup_on_a_one() {
    let mut game = recruits().phase(Allies, Phase::Reinforcement);
    game.give(rally(0, true)).roll(&[2]);
    assert_eq!((game.may(rally(1, true)), game.stock("US mechanized-replacement west")), ("43.77", 1));
    game.end_turn().skip_to("Allies: Reinforcement").give(rally(0, true)).roll(&[1]);
    assert_eq!(game.unit(0).to_string(), "Free French 2-8 armour battlegroup");
    assert_eq!(game.stock("US mechanized-replacement west"), 0);
}

// rule: 43.76, 43.77
#[test]
fn a_recruit_needs_major_supply_no_axis_zone_and_the_right_american_point() {
    let game = recruits().phase(Allies, Phase::Reinforcement);
    assert_eq!([rally(0, false), rally(2, true), rally(3, true)].map(|order| game.may(order)), ["43.77"; 3]);
    assert_eq!(game.may(rally(5, true)), "43.76");
}
