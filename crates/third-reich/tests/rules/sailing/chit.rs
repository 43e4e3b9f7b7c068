use engine::Answer;

use super::*;

fn buying(fixture: Fixture, chits: &[Chit]) -> Result<i32, &'static str> {
    let mut game = fixture.phase(Phase::Chits, Britain);
    let answer = || Answer { action: Action::BuyChits, face_down: chits.to_vec() };
    game.play.check(&answer()).map_err(|refusal| refusal.rule)?;
    Ok(game.answer(answer()).brps_lost(Britain))
}

// rule: 4.31, 4.21, 4.22
#[test]
fn a_naval_chit_costs_five_and_needs_a_navy_and_the_whole_war() {
    assert_eq!(buying(channel(), &[Chit::Naval, Chit::Naval]), Ok(10));
    assert_eq!(buying(channel(), &[Chit::Naval; 3]), Err("4.22"));
    let at_war = || Fixture::new().brps(Britain, 50).war(Britain, Germany);
    assert_eq!(buying(at_war().whole_war().ships(Britain, "9 SURF", "pool"), &[Chit::Naval]), Err("4.22"));
    assert_eq!(buying(at_war().ships(Britain, "9 SURF", "0617"), &[Chit::Naval]), Err("4.22"));
}

// rule: 4.31
#[test]
fn under_a_naval_chit_nothing_marches_strafes_bombs_or_changes_base() {
    let fixture = channel().unit(Britain, "3-4 INF", "0617").air(Britain, "5 TAC", "0617");
    let mut game = fixture.ships(Germany, "2 SURF", "0520").air(Germany, "1 SAC", "0520").british_chit(Chit::Naval);
    let sortie = flight(Britain, "5 TAC", "0617 0520");
    assert_eq!(game.verdict(Naval::Strike(sortie.clone()).into()), ALLOWED);
    assert_eq!(game.verdict(Action::Fly(sortie.clone())), "4.31");
    assert_eq!(game.verdict(Naval::Bomb(sortie).into()), "11.7");
    assert_eq!(game.verdict(game.marching("0617 0616")), "4.31");
    assert_eq!(game.done().hailed(), "Britain: Sail");
    assert_eq!(game.verdict(Action::Fly(flight(Britain, "5 TAC", "0617 0717"))), "4.31");
    assert_eq!(game.done().now().impulse, None);
}

// rule: 6.7
#[test]
fn ships_sail_under_a_general_offensive_but_not_for_an_hq_or_an_air_effort() {
    let sails = |chit| {
        let mut game = channel().unit(Britain, "0-3 HQ", "0413").british_chit(chit);
        while game.now().impulse.is_some() && game.hailed() != "Britain: Sail" {
            game.done();
        }
        game.hailed() == "Britain: Sail"
    };
    assert!(sails(Chit::GeneralOffensive));
    assert!(!sails(Chit::Hq(UnitId(0))) && !sails(Chit::AirEffort));
}

// rule: 4.23, 4.31
#[test]
fn a_naval_chit_moves_minor_allies_freely_and_major_ones_only_with_passengers() {
    let allies = channel().brps(UnitedStates, 50).ally(UnitedStates, Britain).ally(FreeFrance, Britain);
    let fixture = allies.ships(UnitedStates, "9 SURF", "0617").ships(FreeFrance, "1 SURF", "0617");
    let game = fixture.unit(Britain, "3-4 INF", "0617").weigh_anchor();
    let crossing = || voyage("", "0617", WESTERN, "0518");
    let alone = |nation, ships| sail(Voyage { escorts: vec![flotilla(nation, ships, "0617")], ..crossing() });
    assert_eq!(game.verdict(alone(FreeFrance, "1 SURF")), ALLOWED);
    assert_eq!(game.verdict(alone(UnitedStates, "9 SURF")), "4.23");
    let load = Load { ships: vec![flotilla(UnitedStates, "9 SURF", "0617")], units: units(&[0]), air: None };
    assert_eq!(game.verdict(sail(Voyage { loads: vec![load], ..crossing() })), ALLOWED);
}

// rule: 5.21
#[test]
fn a_british_chit_carries_french_troops_but_moves_no_french_ship_and_lands_on_no_neutral() {
    let fixture = Fixture::new().whole_war().brps(Britain, 50).war(Britain, Germany).brps(France, 50);
    let fixture = fixture.ally(France, Britain).brps(Italy, 50).war(France, Italy).unit(France, "2-3 INF", "2530");
    let mut game = fixture.ships(France, "9 SURF", "2530").ships(Britain, "1 LC", "2530").weigh_anchor();
    let laden = |route, to| carrying(voyage("", "2530", route, to), &[("1 LC", &[0])]);
    assert_eq!(game.verdict(sail(laden("Central Mediterranean", "2129"))), ALLOWED);
    let french = vec![flotilla(France, "9 SURF", "2530")];
    assert_eq!(game.verdict(sail(Voyage { escorts: french, ..laden("Central Mediterranean", "2129") })), "6.7");
    assert_eq!(game.done().verdict(sail(Voyage { errand: LANDING, ..laden("Central Mediterranean", "2429") })), "5.46");
}
