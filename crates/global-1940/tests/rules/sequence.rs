//! The order of powers, phases and battles.

use itertools::Itertools;

use crate::support::*;

// rule: base:turn-order
#[test]
fn the_nine_powers_take_turns_and_then_a_new_round_begins() {
    let mut game = Fixture::set_up("base").turn(Germany);
    let mut turns = Vec::new();
    while turns.len() < 10 {
        turns.push(format!("{} {}", game.now().round, game.now().power));
        let power = game.now().power;
        while game.now().power == power {
            _ = if game.play.chance().is_some() { game.hits(0) } else { game.as_proposed() };
        }
    }
    let order = "1 Germany, 1 USSR, 1 Japan, 1 USA, 1 China, 1 UK, 1 Italy, 1 ANZAC, 1 France, 2 Germany";
    assert_eq!(turns.join(", "), order);
}

// rule: base:turn-order
#[test]
fn a_turn_runs_from_research_to_income_and_each_order_belongs_to_its_phase() {
    let fixture = Fixture::base().with(|it| it.options.research = true).ipcs(Economy::Germany, 10);
    let fixture = fixture.build(MajorFactory, "Germany").put(Germany, "2 infantry", "Holland Belgium");
    let mut game = fixture.put(France, "infantry", "Normandy Bordeaux").turn(Germany);
    game.expect("Germany: Research").done().expect("Germany: Buy");
    assert_eq!(game.may_declare(Ussr), "turn");
    assert_eq!(game.may_go("infantry", "Holland Belgium > Normandy Bordeaux"), "turn");
    game.buy("infantry").expect("Germany: CombatMove");
    assert_eq!(game.verdict(game.buying("infantry")), "turn");
    game.go("infantry", "Holland Belgium > Normandy Bordeaux").done().exchange(1, 0).expect("Germany: Noncombat");
    assert_eq!((game.may_declare(Ussr), game.may_place("infantry", "Germany")), ("turn", "turn"));
    game.done().expect("Germany: Mobilize");
    assert_eq!(game.gained(Economy::Germany, Cause::Income), 0);
    game.place("infantry", "Germany");
    assert_eq!((game.gained(Economy::Germany, Cause::Income), game.now().power), (32, Ussr));
}

// rule: base:turn-order
#[test]
fn a_power_moves_only_its_own_units_and_spends_only_its_own_money() {
    let fixture = Fixture::base().put(Italy, "infantry", "Western Germany").ipcs(Economy::Italy, 30);
    let mut game = fixture.ipcs(Economy::Germany, 3).turn(Germany);
    assert_eq!(game.verdict(game.buying("2 infantry")), "purchase");
    let march = Leg::March { groups: groups(Italy, "infantry"), path: spaces("Western Germany > France") };
    assert_eq!(game.done().verdict(Action::Move(vec![march])), "turn");
}

// rule: base:battle-order
#[test]
fn raids_come_first_then_landings_then_other_battles_and_the_attacker_chooses_within_each() {
    let mut game = Fixture::base()
        .put(Germany, "2 bomber, 4 infantry", "Western Germany")
        .put(Germany, "infantry", "Holland Belgium")
        .put(Germany, "2 transport", "112")
        .build(MinorFactory, "Southern France")
        .build(MinorFactory, "Normandy Bordeaux")
        .put(France, "infantry", "France")
        .put(France, "infantry", "Normandy Bordeaux")
        .put(Uk, "infantry", "Scotland")
        .put(Uk, "infantry", "United Kingdom")
        .combat_move(Germany);
    game.go("infantry", "Western Germany > France")
        .go("infantry", "Holland Belgium > Normandy Bordeaux")
        .lift("infantry", "Western Germany > 112 > 111 > Scotland")
        .lift("infantry", "Western Germany > 112 > 110 > United Kingdom")
        .raid("bomber", "Western Germany > France > Southern France")
        .raid("bomber", "Western Germany > France > Normandy Bordeaux")
        .done();
    let due = |game: &Game| Space::all().filter(|&at| game.verdict(Action::Fight(at)) == ALLOWED).join(", ");

    assert_eq!(due(&game), "Normandy Bordeaux, Southern France");
    game.act(Action::Fight(space("Southern France"))).hits(1).hits(1);
    assert_eq!(due(&game), "Scotland, United Kingdom");
    game.act(Action::Fight(space("United Kingdom"))).exchange(0, 1).exchange(0, 1);
    assert_eq!(due(&game), "France, Normandy Bordeaux");
    assert_eq!(game.verdict(Action::Done), "turn", "no battle may be left unfought");
}

// rule: base:battle-order
#[test]
fn the_defenders_give_every_reply_before_the_first_battle_and_scramble_before_the_kamikaze_are_thrown() {
    let mut game = Fixture::base()
        .world_war()
        .build(AirBase, "Japan")
        .put(Japan, "2 fighter", "Japan")
        .put(Japan, "destroyer", "6")
        .put(Usa, "cruiser", "16")
        .hold(Usa, "Korea")
        .put(Usa, "bomber", "Korea")
        .combat_move(Usa);
    game.go("cruiser", "16 > 6").raid("bomber", "Korea > 6 > Japan").done();
    game.expect("Japan: Scramble").done().expect("Japan: Kamikaze").done().expect("Japan: Intercept").done();
    assert_eq!(game.hits(0).throws(), ["Japan Flak: 1 at 1"]);
}
