use super::*;

fn axis() -> Fixture {
    peace().ally(Italy, Germany)
}

fn ally_with(partner: Nation) -> Action {
    politics::Action::Ally(partner).into()
}

// rule: 3.4
#[test]
fn the_majors_declare_in_order_of_play_after_the_sea_boxes() {
    let mut game = peace().after(Phase::Raiding);
    assert_eq!(game.now().queue, [Italy, France, Britain, Germany, Ussr]);
    assert_eq!(game.act(declare(Ireland)).act(declare(Portugal)).brps_lost(Italy), 10);
    assert_eq!(game.done().asked(), "France: Politics");
    assert_eq!(peace().phase(Phase::Builds, Italy).verdict(declare(Greece)), "3.13");
}

// rule: 5.41, 5.42, 5.43
#[test]
fn o06_the_aggressor_pays_15_and_the_victim_answers_free() {
    let game = peace().declaring(Germany, France);
    assert_eq!((foes(&game, Germany), foes(&game, France)), (vec![France], vec![Germany]));
    assert_eq!([Germany, France].map(|major| game.brps_lost(major)), [15, 0]);
}

// rule: 5.4
#[test]
fn a_major_may_attack_any_nation_that_stands_even_its_ally() {
    let fallen = peace().power(Poland, |power| power.surrendered = "Fall 1939".parse().ok());
    let game = fallen.phase(Phase::Declarations, Germany);
    let verdicts = [Ireland, UnitedStates, Germany, Poland, Vichy].map(|on| game.verdict(declare(on)));
    assert_eq!(verdicts, ["allowed", "allowed", "5.4", "5.4", "5.4"]);
    let game = axis().declaring(Germany, Italy);
    assert_eq!((foes(&game, Italy), allies(&game, Italy)), (vec![Germany], vec![]));
}

// rule: 5.42
#[test]
fn o05_war_on_a_client_is_war_on_its_patron_and_all_its_allies() {
    let balkans = |fixture: Fixture| fixture.track(Romania, &[(Germany, 8)]).satellite(Hungary, Germany);
    let game = balkans(peace()).declaring(Ussr, Romania);
    assert_eq!((foes(&game, Ussr), game.brps_lost(Ussr)), (vec![Germany, Hungary, Romania], 15));
    let game = balkans(axis()).satellite(Spain, Italy).declaring(Ussr, Romania);
    assert_eq!((foes(&game, Ussr), game.brps_lost(Ussr)), (vec![Germany, Italy, Hungary, Romania, Spain], 30));
    let game = peace().track(Romania, &[(Germany, 7)]).declaring(Ussr, Romania);
    assert_eq!((foes(&game, Ussr), game.brps_lost(Ussr)), (vec![Romania], 5));
}

// rule: 5.42
#[test]
fn an_enemys_client_costs_5_and_calls_on_nobody() {
    let game = axis().war(Germany, Ussr).track(Romania, &[(Germany, 9)]).declaring(Ussr, Romania);
    assert_eq!((foes(&game, Ussr), game.brps_lost(Ussr)), (vec![Germany, Romania], 5));
}

// rule: 5.42, 16.5
#[test]
fn nobody_defends_a_minor_against_its_own_ally() {
    let game = axis().satellite(Hungary, Germany).satellite(Romania, Germany).declaring(Germany, Hungary);
    assert_eq!((foes(&game, Hungary), game.brps_lost(Germany)), (vec![Germany, Romania], 5));
    assert_eq!((allies(&game, Hungary), allies(&game, Germany)), (vec![], vec![Italy]));
}

// rule: 5.42
#[test]
fn a_war_needs_its_whole_price() {
    let verdict = |brps| axis().brps(Ussr, brps).phase(Phase::Declarations, Ussr).verdict(declare(Germany));
    assert_eq!([29, 30].map(verdict), ["14.14", "allowed"]);
}

// rule: 5.21, 5.41
#[test]
fn o04_the_victims_allies_come_in_but_britain_not_for_france() {
    let game = western_war().declaring(Italy, France);
    assert_eq!((foes(&game, Italy), game.brps_lost(Italy)), (vec![France], 15));
    let game = western_war().satellite(Greece, Britain).declaring(Italy, Greece);
    assert_eq!(foes(&game, Italy), [Britain, Greece]);
    let game = western_war().ally(Ussr, Britain).ally(Ussr, France).declaring(Italy, Ussr);
    assert_eq!((foes(&game, Italy), game.brps_lost(Italy)), (vec![Britain, France, Ussr], 45));
}

// rule: 5.43
#[test]
fn a_war_that_a_marker_orders_is_free_and_compulsory() {
    let ordered = peace().brps(Italy, 0).since(Fact::MustDeclare { by: Italy, on: Greece }, "Summer 1941");
    let mut game = ordered.track(Greece, &[(Britain, 8)]).phase(Phase::Declarations, Italy);
    assert_eq!([Action::Done, declare(Yugoslavia)].map(|action| game.verdict(action)), ["3.14", "14.14"]);
    game.act(declare(Greece));
    assert_eq!((foes(&game, Italy), game.brps_lost(Italy)), (vec![Britain, Greece], 0));
}

// rule: 3.4, 5.44
#[test]
fn only_germany_pays_5_more_for_surprise_and_only_against_a_major() {
    let surprise = |on| Action::from(politics::Action::Declare { on, surprise: true });
    assert_eq!(peace().phase(Phase::Declarations, Ussr).verdict(surprise(Germany)), "5.44");
    let mut game = peace().phase(Phase::Declarations, Germany);
    assert_eq!(game.verdict(surprise(Poland)), "5.44");
    assert_eq!(game.act(surprise(Ussr)).brps_lost(Germany), 20);
    assert_eq!(game.now().power(Germany).surprises, Ussr.into());
}

// rule: 5.44
#[test]
fn each_major_that_is_surprised_has_one_chit_sent_back() {
    let surprise = |on| Action::from(politics::Action::Declare { on, surprise: true });
    let mut game = peace().brps(Germany, 90).phase(Phase::Declarations, Germany);
    let mut position = game.act(surprise(Ussr)).act(surprise(Italy)).play.position().clone();
    let stored = |position: &Position| serde_json::to_value(position.power(Germany)).unwrap()["surprises"].to_string();
    assert_eq!(stored(&position), r#"["Italy","USSR"]"#);
    <ThirdReich as engine::Rules>::apply(&mut position, &Event::ChitReturned { by: Germany, victim: Italy });
    assert_eq!(stored(&position), r#""USSR""#);
    assert_eq!(serde_json::from_value::<Position>(serde_json::to_value(&position).unwrap()).unwrap(), position);
}

// rule: 5.47
#[test]
fn a_war_lasts_until_one_side_surrenders() {
    let at_war = || peace().war(Germany, Denmark).war(Germany, Norway);
    assert_eq!(at_war().phase(Phase::Declarations, Germany).verdict(declare(Denmark)), "5.47");
    let game = at_war().unit(Germany, "3-3 INF", "1411").after(Phase::Repairs);
    assert_eq!((game.now().turn.to_string(), foes(&game, Germany)), ("Fall 1941".into(), vec![Norway]));
}

// rule: 5.2
#[test]
fn majors_choose_no_alliance_but_those_listed() {
    let verdict = |(by, with)| peace().phase(Phase::Declarations, by).verdict(ally_with(with));
    let pairs = [(Germany, Ussr), (Italy, France), (Ussr, Britain), (Britain, Germany), (Germany, Hungary)];
    assert_eq!(pairs.map(verdict), ["5.2"; 5]);
    let game = peace().war(Germany, Britain).declaring(Ussr, Britain);
    assert_eq!(allies(&game, Ussr), []);
}

// rule: 5.22
#[test]
fn germany_and_italy_ally_at_will_or_through_a_common_major_enemy() {
    let mut game = western_war().phase(Phase::Declarations, Italy);
    game.act(ally_with(Germany));
    assert_eq!((allies(&game, Germany), foes(&game, Italy)), (vec![Italy], vec![]));
    assert_eq!(allies(&western_war().declaring(Italy, France), Germany), [Italy]);
    assert_eq!(allies(&peace().war(Germany, Greece).declaring(Italy, Greece), Germany), []);
    assert_eq!(resting(peace().war(Germany, Italy)).verdict(ally_with(Germany)), "5.2");
}

// rule: 5.22
#[test]
fn between_two_seats_the_axis_needs_an_offer_that_is_still_fresh() {
    let answer = |offer: Option<&str>| {
        let fixture = offer.into_iter().fold(peace(), |it, turn| it.since(Fact::Proposed { by: Germany }, turn));
        let mut rules = std::rc::Rc::into_inner(fixture.rules()).unwrap();
        rules.seat(&[FOUR_PLAYERS.to_owned()].into()).unwrap();
        let position = Position { phase: Phase::Declarations, queue: vec![Italy], ..fixture.position };
        let mut game = Game::start(rules.into(), position);
        allies(game.act(ally_with(Germany)), Italy)
    };
    assert_eq!([None, Some("Spring 1941"), Some("Winter 1940")].map(answer), [vec![], vec![Germany], vec![]]);
}

// rule: 5.25
#[test]
fn the_ussr_joins_britain_and_its_allies_once_they_fight_the_same_major() {
    assert_eq!(allies(&western_war().declaring(Germany, Ussr), Ussr), [Britain, France]);
    assert_eq!(allies(&western_war().war(Britain, Ussr).declaring(Germany, Ussr), Ussr), []);
    assert_eq!(allies(&peace().war(France, Germany).declaring(Germany, Ussr), Ussr), []);
}

// rule: 5.5, 5.51
#[test]
fn a_minors_forces_deploy_when_the_segment_of_its_war_ends() {
    let forces = peace().unit(Greece, "2-3 INF", "waiting 3024").unit(Spain, "2-3 INF", "waiting 0728");
    let mut game = forces.air(Greece, "1 TAC", "waiting 3024").track(Greece, &[(Britain, 6)]).declaring(Italy, Greece);
    assert_eq!(game.done().asked(), "Greece: Politics");
    assert_eq!([game.place_of(0), game.place_of(1)], ["3024", "waiting 0728"]);
    assert_eq!(game.factors(Greece, "3024"), 1);
    let place = |at| Action::Place { units: vec![UnitId(0)], at: hex(at) };
    assert_eq!(["2822", "2720"].map(|at| game.verdict(place(at))), ["allowed", "3.0"]);
}

// rule: 5.51
#[test]
fn a_minor_does_not_deploy_in_land_that_it_has_lost() {
    let forces = peace().occupy(Ussr, "Karelia").unit(Finland, "2-3 INF", "waiting 2002");
    let mut game = forces.track(Finland, &[(Germany, 6)]).declaring(Ussr, Finland);
    let station = hex(&game.done().place_of(0));
    assert_eq!([hex("2002"), station].map(|it| game.now().controller(it)), [Some(Ussr), Some(Finland)]);
    assert!(station.touches(hex("2002")));
}

// rule: 5.51, 16.35
#[test]
fn a_minor_ally_follows_its_major_into_war_and_a_client_does_not() {
    let camp = || peace().satellite(Hungary, Germany).track(Romania, &[(Germany, 9)]);
    for game in [camp().declaring(Germany, France), camp().declaring(France, Germany)] {
        assert_eq!(foes(&game, France), [Germany, Hungary]);
    }
}
