use super::*;

const NORTH_SEA: &str = "control North Sea";

fn controllers(fixture: Fixture, zone: Zone) -> Vec<Nation> {
    sea::controllers(&fixture.rules().situation(&fixture.position), zone).iter().collect()
}

fn duel() -> Game {
    at_war().ships(Britain, "3 SURF", NORTH_SEA).ships(Germany, "2 SURF", NORTH_SEA).after(Phase::Declarations)
}

// rule: 3.5, 6.51, 6.52
#[test]
fn enemies_in_a_box_fight_three_rounds_and_then_share_control() {
    let mut game = duel();
    for _ in 0..2 {
        assert_eq!(asked(&game), "dice 5");
        roll_all(&mut game, 1);
        assert_eq!(asked(&game), "Germany: Withdraw");
        assert_eq!(asked(game.done()), "Britain: Withdraw");
        game.done();
    }
    roll_all(&mut game, 1);
    assert!(game.now().phase != Phase::Declarations);
    assert_eq!(game.now().sea.control[&Zone::NorthSea], Nations::from(Germany) | Britain);
}

// rule: 6.31, 6.51, 6.54
#[test]
fn after_a_round_a_side_may_withdraw_any_part_to_a_port_where_it_is_spent() {
    let mut game = duel();
    roll_all(&mut game, 1);
    assert_eq!(game.verdict(send(Germany, "1 SURF", NORTH_SEA, "1612")), "6.9");
    game.act(send(Germany, "1 SURF", NORTH_SEA, WILHELMSHAVEN)).done().done();
    assert_eq!((asked(&game), fleet(&game, Germany, "spent 1314")), ("dice 4".into(), "1 SURF".into()));
    roll_all(&mut game, 1);
    game.act(sea::Action::Withdraw.into());
    assert_eq!(game.now().sea.control[&Zone::NorthSea], Britain.into());
}

// rule: 6.51
#[test]
fn britain_orders_the_battles() {
    let fixture = contested(at_war(), "North Sea").ships(Italy, "4 SURF", "control Aegean");
    let mut game = patrolled(fixture, France, "Aegean").after(Phase::Declarations);
    assert_eq!(asked(&game), "Britain: Order");
    assert_eq!(game.verdict(sea::Action::Next(Zone::Baltic).into()), "6.51");
    assert_eq!(asked(game.act(sea::Action::Next(Zone::Aegean).into())), "dice 5");
}

// rule: 6.51, 6.54
#[test]
fn neither_raiders_nor_nations_at_peace_fight_for_control() {
    let fixture = patrolled(patrolled(at_war(), Britain, "North Sea"), Ussr, "North Sea");
    let game = fixture.ships(Germany, "9 SURF", "raiding North Sea").after(Phase::Declarations);
    assert_eq!(game.now().sea.control[&Zone::NorthSea], Nations::from(Britain) | Ussr);
    assert!(game.play.chance().is_none());
}

// rule: 6.52, 6.54
#[test]
fn a_side_outnumbered_four_to_one_has_no_control() {
    let west = "control Western Mediterranean";
    let fixture = |french: &str| {
        let british = at_war().ships(Britain, "7 SURF", west).ships(Britain, "1 CV", west).air(Britain, "2 TAC", west);
        british
            .ships(France, french, west)
            .ships(France, "3 SUB", west)
            .ships(Italy, "2 SURF", west)
            .air(Italy, "1 TAC", west)
    };
    let result = |french| controllers(fixture(french), Zone::WesternMediterranean);
    assert_eq!(result("5 SURF"), [Britain, France]);
    assert_eq!(result("3 SURF"), [Britain, France]);
    assert_eq!(result("2 SURF"), [Italy, Britain, France]);
}

// rule: 6.55
#[test]
fn submarines_fight_in_a_control_box_but_never_control_it() {
    let lone = || at_war().ships(Germany, "4 SUB", NORTH_SEA);
    assert_eq!(controllers(lone(), Zone::NorthSea), []);
    let mut game = patrolled(lone(), Britain, "North Sea").after(Phase::Declarations);
    game.roll(&[6, 1, 1, 1, 1]);
    assert_eq!(fleet(&game, Britain, "pool"), "1 SURF");
    assert!(game.now().sea.control.is_empty());
}

#[test]
fn a_standing_order_withdraws_a_fleet_that_is_outgunned_two_to_one() {
    for (british, reply) in [("4 SURF", Action::Done), ("5 SURF", sea::Action::Withdraw.into())] {
        let fixture = at_war().ships(Britain, british, NORTH_SEA).ships(Germany, "2 SURF", NORTH_SEA);
        let mut game = fixture.after(Phase::Declarations);
        roll_all(&mut game, 1);
        assert_eq!(game.reply(&[]), Some(reply));
        assert_eq!(game.reply(&["withdrawal, zone North Sea: never"]), Some(Action::Done));
    }
}
