//! The scenarios in play.

use super::*;

#[track_caller]
fn last_turn(id: &str, options: &[&str]) -> Turn {
    let mut game = start(id, options);
    while game.now().result.is_none() {
        game.end_turn();
    }
    game.now().turn
}

#[test]
fn every_scenario_runs_to_its_end_on_default_answers() {
    assert_eq!(IDS.map(|id| last_turn(id, &[])), IDS.map(|id| load(id).scenario.last_turn(false)));
}

// rule: 7.21
#[test]
fn six_players_take_1942_on_to_winter_1945() {
    let options = [AdvancedThirdReich::PLAY_ON, AdvancedThirdReich::FIXED_DATES, "six-players"];
    assert_eq!(last_turn("1942", &options), turn("Winter 1945"));
}

/// Every single die shows a five.
#[test]
fn germanys_set_up_takes_warsaw_in_the_first_turn() {
    let mut game = start("campaign", &[]);
    let [north, stettin, west, south] = ["K35", "L32", "M32", "O32"].map(|at| unit_in(&game, at, Some(Arm::Armour)));
    let foot = ["K35", "K36", "L32", "M32"].map(|at| unit_in(&game, at, Some(Arm::Infantry)));
    game.skip_to("Germany: Movement");
    let marches =
        [(north, "L34"), (stettin, "L33"), (south, "N33"), (west, "M33"), (foot[2], "L33 L34"), (foot[3], "M33")];
    game.give(Action::Orders(marches.map(|(unit, path)| march(unit, path)).into())).skip_to("Germany: Combat");
    let fight = |game: &mut Game, attack: Attack| {
        game.give(attack).skip_to("dice 1");
        while game.asked() == "dice 1" {
            game.roll(&[5]);
        }
        game.skip_to("Advance");
    };
    fight(&mut game, attack("L35", &foot[..2]));
    game.give(advance(&[]));
    fight(&mut game, attack("M34", &[north, foot[2], foot[3]]));
    game.give(advance(&foot[3..])).skip_to("Germany: Exploitation");
    let exploit = |(unit, path)| Order::Exploit { unit: UnitId(unit), breakthrough: hex("M34"), path: hexes(path) };
    game.give(Action::Orders([(west, ""), (stettin, "L35"), (south, "L35")].map(exploit).into()));
    game.skip_to("Germany: ExploitationCombat");
    let air = game.now().ready(Germany.into(), Service::Air).collect();
    fight(&mut game, Attack { air, ..attack("Warsaw", &[west, stettin, south]) });
    game.give(advance(&[west])).skip_to("Construction");
    assert_eq!(game.now().since(Fact::Fell(Poland)), Some(turn("Fall 1939")));
}
