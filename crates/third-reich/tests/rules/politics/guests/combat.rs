use super::*;
use crate::air::airdrop;

/// Germany faces a Soviet unit in 2219, from 2218 in Hungary and from 2119.
fn frontier(at: u8) -> Fixture {
    hosted(hungary(at).unit(Ussr, "3-3 INF", "2219").unit(Germany, "3-3 INF", "2218 2119"))
}

// rule: 16.34, 16.35
#[test]
fn ground_units_attack_from_an_ally_but_not_from_a_client() {
    let verdict = |at| {
        let mut game = frontier(at).impulse(Germany);
        game.skip_to("Attack");
        game.verdict(game.attacking("2218", "2219", Vec::new()))
    };
    assert_eq!([9, 10].map(verdict), ["16.34", "allowed"]);
}

// rule: 5.46, 16.34
#[test]
fn guests_can_be_attacked_only_by_those_at_war_with_their_host() {
    let verdict = |fixture: Fixture| {
        let mut game = fixture.impulse(Ussr);
        game.skip_to("Attack");
        game.verdict(game.attacking("2219", "2218", Vec::new()))
    };
    assert_eq!([frontier(9), frontier(9).war(Ussr, Hungary)].map(verdict), ["5.46", "allowed"]);
}

// rule: 5.46
#[test]
fn units_attack_only_those_with_which_they_are_at_war() {
    let mut game = frontier(9).unit(Italy, "3-3 INF", "2120").impulse(Ussr);
    game.skip_to("Attack");
    assert_eq!(game.verdict(game.attacking("2219", "2120", Vec::new())), "5.1");
}

// rule: 16.34, 16.35
#[test]
fn aircraft_in_a_client_change_base_but_fly_no_combat_mission() {
    let verdicts = |at| {
        let mut game = hosted(frontier(at).air(Germany, "1 TAC", "2317")).impulse(Germany);
        let rebase = game.verdict(fly(Germany, "2317 2217 2117"));
        let support = vec![sortie(Germany, "1 TAC", "2317 2318 2319 2219")];
        game.skip_to("Attack");
        [rebase, game.verdict(game.attacking("2119", "2219", support))]
    };
    assert_eq!([9, 10].map(verdicts), [["allowed", "16.34"], ["allowed"; 2]]);
    let defence = |at| {
        let mut game = hosted(frontier(at).air(Germany, "1 TAC", "2217")).impulse(Ussr);
        game.skip_to("Attack");
        game.act(game.attacking("2219", "2119", Vec::new())).done().asked()
    };
    assert_eq!([9, 10].map(defence), ["USSR: Fight", "Germany: DefensiveSupport"]);
}

// rule: 5.46
#[test]
fn the_right_to_fly_over_a_minor_is_no_right_to_strafe_or_intercept_there() {
    let skies = || hungary(9).track(Hungary, &[(Ussr, 7)]).air(Ussr, "1 TAC", "2517");
    let mut game = hosted(skies().air(Germany, "1 TAC", "2416").air(Germany, "1 TAC", "2518")).impulse(Ussr);
    game.skip_to("CounterAir");
    assert_eq!(["2517 2416", "2517 2417 2518"].map(|path| game.verdict(fly(Ussr, path))), ["5.46", "allowed"]);
    let mut game = skies().air(Germany, "1 TAC", "2017").impulse(Germany);
    assert_eq!(game.act(fly(Germany, "2017 2118 2217 2317 2416")).asked(), "Germany: Move");
}

// rule: 5.46, 16.34
#[test]
fn a_para_drops_into_a_client_only_where_no_enemy_is_and_never_from_one() {
    let shared = hungary(9).track(Hungary, &[(Ussr, 8)]).war(Hungary, Romania).unit(Germany, "3-3 PARA", "2017 2317");
    let mut game = hosted(shared.unit(Ussr, "3-3 INF", "2217")).impulse(Germany);
    game.skip_to("Airdrop");
    let drops = [airdrop(0, "2017 2118"), airdrop(0, "2017 2118 2217"), airdrop(1, "2317 2318")];
    assert_eq!(drops.map(|sortie| game.verdict(Action::Fly(sortie))), ["allowed", "5.46", "16.34"]);
    let game = hosted(hungary(9).unit(Germany, "3-3 PARA", "2317")).phase(Phase::Redeployment, Germany);
    assert_eq!(game.verdict(Action::Fly(airdrop(0, "2317 2217 2118 2017"))), "allowed");
}

// rule: 16.34
#[test]
fn no_assault_sails_from_a_clients_port() {
    let verdict = |port| {
        let forces = peace().flat().war(Germany, Ussr).track(Bulgaria, &[(Germany, 8)]).unit(Germany, "3-3 INF", port);
        let forces = forces.ships(Germany, "2 LC", port).unit(Ussr, "1-3 INF", "3015").occupy(Bulgaria, "Bulgaria");
        let load = sailing::Load { ships: vec![flotilla(Germany, "2 LC", port)], units: vec![UnitId(0)], air: None };
        let (from, to, errand) = (hex(port), hex("3015"), sailing::Errand::Landing { joined: false });
        let voyage =
            sailing::Voyage { from, escorts: Vec::new(), loads: vec![load], route: vec![Zone::BlackSea], to, errand };
        let mut game = forces.chit(Germany, Chit::Naval);
        while game.now().active().stage != Stage::Landings {
            game.done();
        }
        game.verdict(sailing::Action::Sail(voyage).into())
    };
    assert_eq!(["3018", "3017"].map(verdict), ["16.34", "allowed"]);
}
