//! Offensive combat, exploitation and airborne drops.

use crate::support::*;

/// Units 0 and 1, eight factors in all, face unit 2, which defends with four.
fn battle() -> Fixture {
    eastern_war(Phase::Combat).holding(PANZERS, "H49 H49").unit("russia 2-3 infantry", "H50")
}

fn fought(dice: &[u8]) -> Game {
    let mut game = battle().start();
    game.give(attack("H50", &[0, 1]));
    dice.iter().for_each(|&die| _ = game.roll(&[die]));
    game
}

fn standing(game: &Game) -> [bool; 3] {
    [0, 1, 2].map(|unit| game.unit(unit).hex().is_some())
}

// rule: rebuilt:offensive-combat
#[test]
fn the_winner_advances_and_attacks_only_once() {
    let mut game = battle().unit(RIFLES, "I49").start();
    game.give(attack("H50", &[0, 1])).roll(&[5]).expect("Germany: Advance").give(advance(&[0]));
    assert_eq!((game.at(0), game.at(2), game.holder("H50")), ("H50".into(), "unbuilt".into(), Germany));
    assert_eq!(game.may(attack("I49", &[1])), "R15");
}

// rule: rebuilt:offensive-combat
#[test]
fn odds_round_for_the_defender_and_stop_at_one_to_four() {
    let game = eastern_war(Phase::Combat).holding(GRENADIERS, "H49").units(GUARDS, "H50 H50 I49 H51");
    assert_eq!(game.clone().unit("russia 1-3 airborne", "H50").start().may(attack("H50", &[0])), "R15");
    let mut game = game.start();
    assert_eq!(game.may(attack("H51", &[0])), "4.4");
    assert_eq!(game.give(attack("H50", &[0])).roll(&[2]).at(0), "unbuilt");
    assert_eq!(
        [(11, 4), (4, 5), (60, 2)].map(|(us, them)| charts::Odds::of(us, them).unwrap().to_string()),
        ["2:1", "1:2", "5:1"]
    );
}

// rule: rebuilt:counterattacks
#[test]
fn a_counterattack_is_rolled_for_the_defender() {
    // At 2:1 a 4 is a counterattack at 1:1.
    assert_eq!(standing(&fought(&[4, 6])), [false, false, true]);
    assert_eq!(standing(&fought(&[4, 5])), [true, true, false]);
    assert_eq!(standing(&fought(&[2, 6])), [true, true, false]);
    assert_eq!(standing(&fought(&[4, 2, 5])), [true, true, false]);
}

// rule: rebuilt:exchanges
#[test]
fn an_exchange_costs_the_multiplied_defence_except_in_a_counterattack() {
    let owed = |game: &Game| match &game.play.decision().unwrap().question {
        Question::Losses(toll) => toll.owed,
        other => panic!("{other:?}"),
    };
    assert_eq!([owed(&fought(&[1])), owed(&fought(&[4, 1]))], [4, 2]);
    let mut game = fought(&[1]);
    assert_eq!(game.may(lose(&[])), "R15");
    assert_eq!(standing(game.give(lose(&[1]))), [true, false, false]);
}

// rule: rebuilt:limited-offensives
#[test]
fn without_an_offensive_each_factor_costs_a_brp_up_to_fourteen() {
    let limited = battle().holding(PANZERS, "I48 I48").unit(RIFLES, "I49");
    let mut game = limited.clone().chose(Germany, Front::Eastern, FrontOption::Attrition).start();
    assert_eq!(game.give(attack("H50", &[0, 1])).roll(&[6]).done().brps(Germany), 92);
    assert_eq!([game.may(attack("I49", &[3, 4])), game.may(attack("I49", &[3]))], ["R17", ALLOWED]);
    assert_eq!(limited.chose(Germany, Front::Eastern, FrontOption::Pass).start().may(attack("H50", &[0])), "R13");
}

// rule: rebuilt:exploitation, 9.25
#[test]
fn fresh_armour_exploits_in_a_chain_after_attrition_and_then_attacks() {
    let exploit = |unit, path| Order::Exploit { unit: UnitId(unit), breakthrough: hex("H50"), path: hexes(path) };
    let reserves = battle().holding(PANZERS, "H48 H48 H46").unit(RIFLES, "H54");
    let reserves = reserves.chose(Germany, Front::Western, FrontOption::Attrition);
    let mut game = reserves.unit(GRENADIERS, "L28").holding(POILUS, "L27").start();
    game.give(attack("H50", &[0, 1])).roll(&[6]).give(advance(&[0])).done();
    game.roll(&[6]).expect("Germany: Exploitation");
    assert_eq!([exploit(1, "H51"), exploit(5, "H51"), exploit(3, "H51 H52 H53")].map(|it| game.may(it)), ["R15"; 3]);
    game.give(exploit(3, "H51 H52")).give(exploit(4, "H51 H52 H53")).done().expect("Germany: ExploitationCombat");
    assert_eq!(game.may(attack("H54", &[4])), ALLOWED);
}

// rule: 4.44
#[test]
fn armour_across_an_arrow_is_not_at_hand_to_exploit() {
    let asked_after = |reserve| {
        let sicily = eastern_war(Phase::Combat).units(PANZERS, &format!("Messina {reserve}")).holding(RIFLES, "DD20");
        sicily.start().give(attack("DD20", &[0])).roll(&[6]).give(advance(&[0])).done().asked()
    };
    assert_eq!(asked_after("Syracuse"), "Germany: Exploitation");
    assert_ne!(asked_after("DD22"), "Germany: Exploitation");
}

// rule: rebuilt:airborne, 7.291
#[test]
fn a_drop_goes_six_hexes_from_a_base_and_its_losses_wait_a_turn() {
    let fixture = eastern_war(Phase::Combat).holding(PARATROOPS, "Moscow H48").unit(GUARDS, "H50");
    let mut game = fixture.clone().start();
    assert_eq!([game.may(airdrop("H54", 0)), game.may(airdrop("H51", 1))], ["R24"; 2]);
    assert_eq!(game.give(airdrop("H53", 0)).holder("H53"), Germany);
    assert_eq!(fixture.start().give(airdrop("H50", 0)).roll(&[6]).at(0), "Fall 1940");
}

// rule: rebuilt:bridgeheads
#[test]
fn a_bridgehead_follows_a_river_crossing_and_holds_more_units() {
    let bridge = Action::Advance { units: ids(&[0, 1, 2]), bridgehead: true };
    let won = |from| {
        let mut game = eastern_war(Phase::Combat).holding(PANZERS, from).holding(RIFLES, "Paris").start();
        game.give(attack("Paris", &[0, 1, 2])).roll(&[6]);
        game
    };
    assert_eq!(won("O23 O23 O21").may(bridge.clone()), "R28");
    let mut game = won("O23 O23 N23");
    assert_eq!(game.may(advance(&[0, 1, 2])), "R11");
    assert_eq!(game.give(bridge).at(2), "Paris");

    let theirs = eastern_war(Phase::Combat).holding(PANZERS, "O23 O23 N23").holding(RIFLES, "Paris");
    let mut game = theirs.edit(|it| _ = it.bridgeheads.insert(hex("Paris"), Russia)).start();
    assert_eq!(game.give(attack("Paris", &[0, 1, 2])).roll(&[6]).may(advance(&[0, 1, 2])), "R11");
}
