use super::*;
use crate::land::{assert_marches, eastern_front, place, step};

const FIRST_HQ: Chit = Chit::Hq(UnitId(0));

fn headquarters() -> Fixture {
    eastern_front().unit(Germany, "0-3 HQ", "3201")
}

// rule: 4.1, 4.13, 4.32
#[test]
fn an_hq_activates_whatever_is_within_four_hexes_when_its_chit_is_drawn() {
    let front = headquarters().unit(Germany, "3-3 INF", "3205 3206").unit(Ussr, "3-3 INF", "3103 3203 3303");
    let mut game = front.air(Germany, "1 TAC", "3205").air(Germany, "1 TAC", "3206").chit(Germany, FIRST_HQ);
    game.march("3201 3202");
    assert_marches(&game, &[("3205 3206 3207 3208", "allowed"), ("3206 3207", "4.1")]);
    let rebase = |path| game.verdict(Action::Fly(sortie(Germany, "1 TAC", path)));
    assert_eq!(["3205 3206", "3206 3205"].map(rebase), ["allowed", "4.32"]);
}

// rule: 3.0, 3.71, 4.1
#[test]
fn a_unit_acts_once_a_turn_and_an_hq_is_spent_by_its_own_chit() {
    let mut game = headquarters().unit(Germany, "3-3 INF", "3202 3203").phase(Phase::Chits, Germany);
    buy(&mut game, &[FIRST_HQ, Chit::Attrition]);
    game.skip_to("draw").roll(&[1]).march("3203 3204").skip_to("Centre").act(Action::Centre(hex("3202")));
    assert_marches(&game, &[("3201 3202", "3.0"), ("3204 3205", "3.0"), ("3202 3203", "allowed")]);
}

// rule: 4.11
#[test]
fn an_hq_moved_by_another_passes_on_no_orders_and_wastes_its_chit() {
    let front = headquarters().unit(Germany, "0-3 HQ", "3205").unit(Germany, "3-3 INF", "3207");
    let mut game = front.phase(Phase::Chits, Germany);
    buy(&mut game, &[FIRST_HQ, Chit::Hq(UnitId(1))]);
    game.skip_to("draw").roll(&[1]).march("3205 3206");
    assert_marches(&game, &[("3207 3208", "4.1")]);
    assert_eq!((game.done().asked().as_str(), game.now().track.len()), ("Germany: Repair", 2));
}

// rule: 7.0
#[test]
fn an_hq_that_has_redeployed_wastes_its_chit() {
    let mut game =
        Fixture::new().unit(Germany, "0-3 HQ", "1614").unit(Germany, "3-3 INF", "1614").phase(Phase::Chits, Germany);
    buy(&mut game, &[FIRST_HQ]);
    game.act(place(0, "1615")).done();
    assert_eq!((game.asked().as_str(), game.now().track.len()), ("Germany: Repair", 1));
}

// rule: 4.12, 4.23, 5.32
#[test]
fn every_chit_activates_minor_allies_but_only_an_offensive_activates_major_ones() {
    let verdicts = |chit| {
        let allies = headquarters().ally(Italy, Germany).ally(Romania, Germany);
        let forces = allies.unit(Italy, "2-3 INF", "3202").unit(Romania, "2-3 INF", "3203").air(Italy, "1 TAC", "3202");
        let mut game = forces.air(Romania, "1 TAC", "3203").chit(Germany, chit);
        match chit {
            Chit::AirEffort => [sortie(Italy, "1 TAC", "3202 3203"), sortie(Romania, "1 TAC", "3203 3202")]
                .map(|sortie| game.verdict(Action::Fly(sortie))),
            _ => {
                if chit == Chit::Attrition {
                    game.act(Action::Centre(hex("3201")));
                }
                [step(1, "3202 3201"), step(2, "3203 3204")].map(|order| game.verdict(order))
            }
        }
    };
    assert_eq!([FIRST_HQ, Chit::GeneralOffensive].map(verdicts), [["allowed", "allowed"]; 2]);
    assert_eq!([Chit::Attrition, Chit::AirEffort].map(verdicts), [["4.23", "allowed"]; 2]);
}

// rule: 4.33
#[test]
fn attrition_moves_ground_units_within_three_hexes_of_a_friendly_hex() {
    let front = headquarters()
        .unit(Germany, "4-6 ARM", "3204 3205")
        .air(Germany, "1 TAC", "3201")
        .air(Germany, "1 TAC", "3204");
    let mut game = front.chit(Germany, Chit::Attrition);
    assert_eq!(game.verdict(Action::Centre(hex("3202"))), "4.33");
    game.act(Action::Centre(hex("3201")));
    assert_marches(&game, &[("3204 3203", "allowed"), ("3205 3206", "4.33")]);
    assert_eq!(game.verdict(Action::Fly(sortie(Germany, "1 TAC", "3201 3202 3203 3204"))), "4.33");
    // The armour gets no exploitation.
    assert_eq!(game.done().asked(), "Germany: Repair");
}

// rule: 4.33
#[test]
fn attrition_attacks_one_hex_with_one_air_unit() {
    let front = eastern_front().unit(Germany, "3-3 INF", "3203 3205").unit(Ussr, "3-3 INF", "3202 3204");
    let mut game = front.air(Germany, "5 TAC", "3203").air(Germany, "5 TAC", "3205").chit(Germany, Chit::Attrition);
    game.act(Action::Centre(hex("3203"))).skip_to("Attack");
    let (north, south) = (sortie(Germany, "5 TAC", "3203 3204"), sortie(Germany, "5 TAC", "3205 3204"));
    assert_eq!(game.verdict(game.attacking("3203", "3202 3204", Vec::new())), "4.33");
    assert_eq!(game.verdict(game.attacking("3205", "3204", vec![north.clone(), south])), "4.33");
    game.act(game.attacking("3205", "3204", vec![north]));
    assert_eq!(game.verdict(game.attacking("3203", "3202", Vec::new())), "4.33");
}

// rule: 4.3, 4.34
#[test]
fn an_air_effort_gives_each_air_unit_on_the_map_one_mission() {
    let front =
        headquarters().air(Germany, "2 TAC", "3201").air(Germany, "2 TAC", "3202").air(Germany, "2 TAC", "1614");
    let mut game = front.air(Ussr, "1 SAC", "3205").chit(Germany, Chit::AirEffort);
    assert_marches(&game, &[("3201 3202", "4.34")]);
    game.act(Action::Fly(sortie(Germany, "2 TAC", "1614 1615"))).act(Action::Fly(sortie(
        Germany,
        "2 TAC",
        "3201 3202",
    )));
    game.skip_to("CounterAir");
    let strafe = |air| game.verdict(Action::Fly(sortie(Germany, air, "3202 3203 3204 3205")));
    assert_eq!(["2 TAC", "4 TAC"].map(strafe), ["allowed", "11.2"]);
}

// rule: 4.3, 4.32, 4.35
#[test]
fn an_offensive_takes_its_steps_in_order() {
    for chit in [FIRST_HQ, Chit::GeneralOffensive] {
        let front = headquarters().unit(Germany, "4-6 ARM", "3203").unit(Germany, "3-3 PARA", "3202");
        let mut game = front
            .air(Germany, "2 TAC", "3202")
            .unit(Ussr, "3-3 INF", "3204")
            .air(Ussr, "1 SAC", "3205")
            .chit(Germany, chit);
        for step in ["Move", "CounterAir", "Airdrop", "Attack", "Move", "Airdrop", "Attack"] {
            assert_eq!(game.asked(), format!("Germany: {step}"));
            assert_eq!(game.verdict(game.marching("3203 3202")) == "allowed", step == "Move");
            game.done();
        }
        assert!(game.now().impulse.is_none());
    }
}

// rule: 4.35
#[test]
fn a_general_offensive_activates_the_whole_map() {
    let game = eastern_front().unit(Germany, "3-3 INF", "1316 4510").impulse(Germany);
    assert_marches(&game, &[("1316 1317", "allowed"), ("4510 4511", "allowed")]);
}

/// Four play, and Germany's chit has been drawn. Units 1 and 2, an Italian and a Bulgarian, serve Italy.
fn called_up(chit: Chit, at: &str) -> Game {
    let allies = headquarters().whole_war().brps(Italy, 0).ally(Italy, Germany).ally(Romania, Italy);
    let fixture = allies.unit(Italy, "2-3 INF", at).unit(Romania, "2-3 INF", at).unit(Germany, "3-3 INF", "3201");
    let mut rules = std::rc::Rc::into_inner(fixture.rules()).unwrap();
    engine::Rules::seat(&mut rules, &[FOUR_PLAYERS.to_owned()].into()).unwrap();
    let mut game =
        Game::start(rules.into(), Position { phase: Phase::Chits, queue: vec![Germany], ..fixture.position });
    buy(&mut game, &[chit]);
    while game.now().impulse.is_none() {
        game.done();
    }
    game
}

// rule: 4.1, 4.12
#[test]
fn another_player_may_keep_its_units_and_its_minors_out_of_an_impulse() {
    let verdicts = |chit, reply| {
        let mut game = called_up(chit, "3202");
        assert_eq!(game.asked(), "Italy: Sea");
        game.act(reply);
        [step(1, "3202 3203"), step(2, "3202 3203"), step(3, "3201 3301")].map(|order| game.verdict(order))
    };
    for chit in [FIRST_HQ, Chit::GeneralOffensive] {
        assert_eq!(verdicts(chit, sea::Action::Agree.into()), ["allowed"; 3]);
        assert_eq!(verdicts(chit, Action::Done), ["4.23", "4.23", "allowed"]);
    }
    assert_eq!(called_up(FIRST_HQ, "3206").asked(), "Germany: Move");
    assert_eq!(called_up(Chit::Attrition, "3202").asked(), "Germany: Centre");
}
