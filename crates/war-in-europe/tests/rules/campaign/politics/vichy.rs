use hexfront_war_in_europe::{campaign::politics::violation, sea::Lift};

use super::*;

/// The die has fallen, and the Axis is asked. The second German stands in Vichy's lands, as does the Briton.
fn armistice() -> Game {
    let north = west().land(Axis, Belgium).hold(Axis, "C2209..C3416").repaired(Axis, "C2209..C3416");
    let fixture =
        north.unit(FRENCH, "C0720").unit(INFANTRY, "C2209").stand(INFANTRY, Axis, "C1717").unit(BRITISH, "C1426");
    let mut game = fixture.reached(Milestone::Invited(Nation::Italian), 1).turn(Allies);
    game.roll(&[1]).expect("Axis: Politics");
    game
}

// rule: 43.7, 43.71, 43.72
#[test]
fn vichy_is_founded_a_turn_after_the_axis_accepts_it() {
    let mut game = armistice();
    assert_eq!(count(game.act(Action::Agree).end_turn(), Nation::French), 1);
    game.end_turn();
    assert_eq!([Nation::French, Nation::Commonwealth, Nation::Vichy].map(|it| count(&game, it)), [0, 0, 15]);
    assert_eq!(["C1426", "D1017", "J1222", "B1033"].map(|at| game.holder(at)), [None, None, None, Some(Axis)]);
    assert_eq!((points(&game), game.faces("C1524"), game.whereabouts(2)), (55, "3-4".into(), "C1717".into()));
    while game.now().turn < 6 {
        match game.play.chance().map(|dice| vec![3; dice.count as usize]) {
            Some(faces) => game.roll(&faces),
            None => game.as_proposed(),
        };
    }
    assert_eq!((game.holder("C1717"), game.holder(&game.whereabouts(2))), (None, Some(Axis)));
}

// rule: 43.68, 43.71, 43.64
#[test]
fn a_refused_armistice_is_not_offered_again_and_surrender_gives_the_axis_the_french_shipping() {
    let mut game = armistice();
    assert_eq!(count(game.done().end_turn().end_turn(), Nation::French), 1);
    let game = west().stand(INFANTRY, Axis, "C2209 C0714").turn_ended();
    assert!(Lift::of(&game.now(), Axis).any(|lift| lift == Lift::French));
}

fn vichy(date: &str) -> Fixture {
    let mut hexes = MAP.region(Region::VichyFrance).clone();
    [Morocco, Algeria, Tunisia, LevantStates].into_iter().for_each(|it| hexes.add_all(MAP.country(it)));
    let fixture = west().fallen(Nation::French).after(Event::Held { side: None, hexes }).date(date);
    fixture.neutrals("Vichy 1-4 infantry division", "C1717 D1017 J1222")
}

// rule: 36.4, 43.7
#[test]
fn all_of_vichy_turns_against_its_invader() {
    let outcome = |by, date| {
        let game = vichy(date).invaded(by, Algeria);
        (side(&game, Nation::Vichy), game.holder("C1426"), points(&game))
    };
    assert_eq!(outcome(Axis, "2/7/41"), (Some(Allies), Some(Allies), 38));
    assert_eq!(outcome(Allies, "2/7/41"), (Some(Axis), Some(Axis), 45));
    assert_eq!(outcome(Allies, "2/7/42"), (Some(Axis), Some(Axis), 40));
}

// rule: 43.73, 43.74
#[test]
fn after_an_american_landing_the_axis_takes_the_south_of_france_and_the_allies_the_colonies() {
    let [from, to] = doorway(Algeria);
    let mut game = vichy("2/7/42").stand(AMERICAN, Allies, &from).stand(INFANTRY, Axis, "C1921").movement(Allies);
    game.march(&format!("{from} {to}")).skip_to("Axis: Movement");
    assert_eq!((side(&game, Nation::Vichy), game.holder("C1426")), (None, None));
    let before = points(&game);
    game.march("C1921 C1920");
    assert_eq!((side(&game, Nation::Vichy), game.holder("C1426"), points(&game)), (Some(Allies), Some(Axis), before));
    assert_eq!([0, 1].map(|unit| game.unit(unit).is_alive()), [false, true]);
}

// rule: 43.75
#[test]
fn from_the_spring_of_1941_the_levant_fights_alone() {
    let early = vichy("2/3/41").movement(Allies);
    assert_eq!(violation::foresee(&early.now(), Allies, hex("J1222"))[0].country, France);
    let game = vichy("3/3/41").invaded(Allies, LevantStates);
    assert_eq!((side(&game, Nation::Vichy), game.holder("J1424"), game.holder("D1017")), (None, Some(Axis), None));
    let mut game = vichy("3/3/41").with(|it| it.units[2].at = Whereabouts::Dead).invaded(Allies, LevantStates);
    assert_eq!((game.end_turn().holder("J1424"), points(&game)), (Some(Allies), 40));
}

// rule: 43.75
#[test]
fn the_axis_commands_the_levants_garrison_and_no_other_part_of_vichy() {
    let mut game = vichy("3/3/41").invaded(Allies, LevantStates);
    game.skip_to("Axis: Movement");
    assert_eq!([1, 2].map(|unit| game.now().owner(&game.unit(unit))), [None, Some(Axis)]);
    assert!(game.is_supplied("J1222") && game.may_march("J1222 J1322") == ALLOWED);
    assert_eq!(nations::limits::may_enter(&game.now(), &game.unit(2), Axis, hex("E5425")).unwrap_err().0, "43.75");
}

// rule: 36.4
#[test]
fn a_liberated_france_has_its_shipping_back() {
    let beaten = west().after(Event::Surrendered { nation: Nation::French, date: "1/1/40".parse().unwrap() });
    let mut game = occupied(beaten, France)
        .stock("Commonwealth naval-transport", 15)
        .stand(BRITISH, Allies, "B1033")
        .movement(Allies);
    assert!(Lift::French.is_owned_by(&game.now(), Axis));
    assert!(Lift::French.is_owned_by(&game.end_turn().now(), Allies));
}
