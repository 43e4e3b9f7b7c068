use crate::{
    land::{assert_marches, step},
    sequence::buy,
    support::*,
};

fn entente() -> Fixture {
    Fixture::new().war(Britain, Germany).ally(France, Britain)
}

fn at_peace() -> Fixture {
    Fixture::new().with(|position| position.powers.values_mut().for_each(|power| power.enemies = Nations::NONE))
}

fn planning(fixture: Fixture, by: Nation, on: Nation) -> Fixture {
    fixture.brps(by, 50).power(by, |power| power.plans_war_on = Some(on))
}

fn declare(fixture: Fixture, by: Nation, on: Nation) -> Game {
    let mut game = planning(fixture, by, on).turn("Summer 1941").phase(Phase::Declarations, by);
    game.act(Action::DeclareWar { surprise: false });
    game
}

fn enemies(game: &Game, nation: Nation) -> Vec<Nation> {
    game.now().enemies(nation).into()
}

// rule: 5.3
#[test]
fn the_victims_allies_all_join_a_war_but_of_the_aggressors_only_its_minors() {
    let blocs = at_peace().ally(Italy, Germany).ally(Hungary, Germany).ally(Finland, Ussr);
    let game = declare(blocs, Ussr, Germany);
    assert_eq!(
        (enemies(&game, Finland), game.brps_lost(Ussr), game.brps_lost(Germany)),
        (vec![Germany, Italy, Hungary], 30, 0)
    );
    let game = declare(at_peace().ally(Italy, Germany).ally(Hungary, Germany), Germany, Ussr);
    assert_eq!((enemies(&game, Ussr), game.brps_lost(Germany)), (vec![Germany, Hungary], 15));
}

// rule: 4.22
#[test]
fn a_planned_war_must_be_declared_unless_the_victim_declares_first() {
    let rivals = planning(planning(at_peace(), Germany, Ussr), Ussr, Germany).brps(Ussr, 60).turn("Summer 1941");
    let mut game = rivals.after(Phase::Chits);
    assert_eq!(game.verdict(Action::Done), "4.22");
    game.act(Action::DeclareWar { surprise: false });
    assert_eq!((game.asked().as_str(), game.brps_lost(Ussr)), ("Germany: Build", 0));
}

// rule: 5.21
#[test]
fn britain_does_not_follow_france_into_a_war_with_italy() {
    let game = declare(entente(), Italy, France);
    assert_eq!((enemies(&game, Italy), game.brps_lost(Italy)), (vec![France], 15));
    let border = entente().war(Italy, France).unit(Britain, "3-4 INF", "1523");
    assert_marches(&border.impulse(Britain), &[("1523 1522", "5.1")]);
    assert_eq!(enemies(&declare(entente(), Italy, Britain), Italy), [Britain]);
}

// rule: 5.21
#[test]
fn britain_and_france_admit_each_other_only_with_a_common_enemy() {
    let verdict =
        |fixture: Fixture| fixture.unit(Britain, "3-4 INF", "0919").impulse(Britain).verdict(step(0, "0919 0920"));
    assert_eq!(
        [Fixture::new().ally(France, Britain).war(Britain, Germany), entente()].map(verdict),
        ["5.21", "allowed"]
    );
}

// rule: 4.14, 5.21
#[test]
fn british_and_french_units_neither_activate_nor_stack_together() {
    let armies = entente().unit(Britain, "0-3 HQ", "0919").unit(France, "3-3 INF", "0920").air(France, "1 TAC", "0918");
    let game = armies.chit(Britain, Chit::Hq(UnitId(0)));
    assert_marches(
        &game,
        &[("0920 0921", "4.23"), ("0919 0920", "5.21"), ("0919 0920 0921", "allowed"), ("0919 0918", "allowed")],
    );
}

// rule: 5.25
#[test]
fn a_common_enemy_allies_the_ussr_with_britain_and_its_allies() {
    let allies = |game: Game| Vec::from(game.now().power(Ussr).allies);
    assert_eq!(
        allies(declare(at_peace().war(Britain, Germany).ally(France, Britain), Germany, Ussr)),
        [Britain, France]
    );
    assert_eq!(allies(declare(Fixture::new(), Germany, Britain)), [Britain]);
    assert_eq!(allies(declare(at_peace(), Germany, Ussr)), []);
    assert_eq!(allies(declare(Fixture::new().war(Ussr, Britain), Germany, Britain)), []);
}

// rule: 4.14, 5.25, 8.21
#[test]
fn soviet_units_keep_apart_from_their_allies() {
    let allies = || {
        let allies = Fixture::new().ally(Britain, Ussr).occupy(Ussr, "Poland");
        allies.unit(Britain, "0-3 HQ", "2309").unit(Ussr, "0-3 HQ", "2310")
    };
    let british = allies().chit(Britain, Chit::Hq(UnitId(0)));
    assert_marches(
        &british,
        &[("2310 2311", "4.23"), ("2309 2310", "5.25"), ("2309 2308", "5.25"), ("2309 2209", "allowed")],
    );
    assert_marches(&allies().impulse(Ussr), &[("2309 2209", "4.23"), ("2310 2309", "5.25")]);
}

// rule: 5.32
#[test]
fn other_allies_enter_each_others_land_and_stack_and_attack_together() {
    let axis =
        Fixture::new().flat().ally(Italy, Germany).unit(Italy, "2-3 INF", "1513").unit(Germany, "3-3 INF", "1515");
    let mut game = axis.unit(Ussr, "1-3 INF", "1516").impulse(Germany);
    game.march("1513 1514 1515").attack("1515", "1516");
    assert_eq!(game.hits(5, 0, 0).volleys()[0], "Germany 5 on 6");
}

// rule: 5.44
#[test]
fn surprise_costs_five_and_is_germanys_alone() {
    let verdict = |by, on, brps| {
        planning(at_peace(), by, on)
            .brps(by, brps)
            .phase(Phase::Declarations, by)
            .verdict(Action::DeclareWar { surprise: true })
    };
    assert_eq!(
        [verdict(Germany, Ussr, 20), verdict(Germany, Ussr, 19), verdict(Ussr, Germany, 50)],
        ["allowed", "14.14", "5.44"]
    );
}

// rule: 5.44
#[test]
fn surprise_sends_one_of_the_victims_chits_back_to_the_cup() {
    let mut game = planning(at_peace(), Germany, Ussr).unit(Ussr, "3-3 INF", "3203").after(Phase::Builds);
    buy(&mut game, &[Chit::AirEffort, Chit::Attrition]);
    buy(&mut game, &[Chit::Attrition]);
    game.act(Action::DeclareWar { surprise: true }).skip_to("draw").roll(&[1]);
    assert_eq!((game.brps_lost(Germany), game.asked().as_str()), (27, "draw 2"));
    assert_eq!(game.roll(&[2]).asked(), "Germany: Surprise");
    game.act(Action::ReturnChit);
    assert_eq!((game.asked().as_str(), game.now().track.len()), ("draw 2", 1));
    assert_eq!(game.roll(&[2]).asked(), "USSR: Centre");
}
