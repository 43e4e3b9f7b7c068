//! Britain's war after its surrender.

use super::*;

fn fallen(turn: &str) -> Fixture {
    let fact = (politics::Fact::BritainFell { base: 100 }, turn.parse().unwrap());
    at_war().with(|position| position.politics.facts.push(fact))
}

// rule: 18.43
#[test]
fn one_british_unit_a_turn_is_raised_in_a_colony_and_the_commonwealth_builds_as_before() {
    let pool = fallen("Fall 1940").unit(Britain, "3-4 INF", "pool").unit(Britain, "3-4 INF", "pool");
    let mut game = from(pool.unit(Britain, "3-4 INF", "pool"), Origin::Anzac).phase(Phase::Builds, Britain);
    let place = |unit, at| Action::Place { units: vec![UnitId(unit)], at: hex(at) };
    assert_eq!(game.verdict(place(0, LONDON)), "18.43");
    game.act(place(0, "4128"));
    assert_eq!([place(1, ALEXANDRIA), place(2, SUEZ)].map(|order| game.verdict(order)), ["18.43", "allowed"]);
}

// rule: 18.41, 18.43
#[test]
fn halifax_builds_the_ships_and_one_air_factor_a_turn() {
    let fixture = fallen("Fall 1940").ships(Britain, "2 SUB", "pool").air(Britain, "3 TAC", "pool");
    let mut game = fixture.phase(Phase::Builds, Britain);
    let ships =
        |at| Action::from(economy::Action::Launch { flotilla: flotilla(Britain, "2 SUB", "pool"), at: hex(at) });
    let air = |factors| Action::PlaceAir { squadron: squadron(Britain, factors, Post::Pool), at: hex(US_BOX) };
    assert_eq!(
        [ships(LIVERPOOL), ships(US_BOX), air("2 TAC")].map(|it| game.verdict(it)),
        ["18.41", "allowed", "18.43"]
    );
    assert_eq!(game.act(air("1 TAC")).verdict(air("1 TAC")), "18.43");
}

// rule: 18.41
#[test]
fn britain_is_no_longer_a_source_of_supply() {
    let strength = |fixture: Fixture| {
        let zones = ["North Sea", "Western Approaches", "North Atlantic", "Norwegian Sea"];
        let blockaded = zones.into_iter().fold(fixture, |it, zone| patrolled(it, Germany, zone));
        blockaded.unit(Britain, "3-4 INF", LONDON).after(Phase::MinorImpulses).units_in(LONDON)
    };
    assert_eq!([at_war(), fallen("Summer 1941")].map(strength), [["3-4 INF"], ["1-4 INF"]]);
}

// rule: 18.42
#[test]
fn nothing_redeploys_out_of_britain_on_the_turn_after_its_surrender() {
    let game = fallen("Summer 1941").ships(Britain, "9 SURF", LIVERPOOL).phase(Phase::Redeployment, Britain);
    let verdicts = [GIBRALTAR, BELFAST].map(|to| game.verdict(send(Britain, "9 SURF", LIVERPOOL, to)));
    assert_eq!(verdicts, ["18.42", "allowed"]);
}

// rule: 6.4, 6.62
#[test]
fn it_places_its_ships_first_and_has_no_trade_to_raid() {
    let fixture = fallen("Fall 1940").ships(Britain, "1 SURF", MALTA).ships(Ussr, "1 SURF", "3315");
    assert_eq!(asked(&fixture.after(Phase::Diplomacy)), "Britain: Place");
    assert_eq!(trade::at_risk(fallen("Fall 1940"), Germany, "North Atlantic", Britain), 0);
}
