use hexfront_third_reich::politics::{Action::Declare, Fact};

use super::taps::*;
use crate::support::{variants::Variant, *};

fn allies(turn: &str) -> Fixture {
    let funded = Fixture::new().whole_war().turn(turn).brps(Britain, 70).brps(France, 40).brps(UnitedStates, 200);
    let west =
        funded.war(Britain, Germany).ally(France, Britain).ally(UnitedStates, Britain).ally(France, UnitedStates);
    [Britain, France, UnitedStates].into_iter().fold(west, |fixture, major| fixture.ally(Ussr, major))
}

/// The war is on, and France has thrown this face.
fn at_war(face: u8) -> Fixture {
    let hostile = [Britain, France, UnitedStates].into_iter().fold(allies("Winter 1944"), |fixture, major| {
        fixture.war(major, Ussr).power(major, |it| it.allies = it.allies.without(Ussr))
    });
    hostile.power(Ussr, |it| it.allies = Nations::NONE).variants(&[Variant::EastWestWar]).with(|position| {
        position.politics.facts.push((Fact::Declared { by: Britain, on: Ussr }, position.turn));
        position.variants.french_resolve = Some(face);
    })
}

// rule: 28.1
#[test]
fn it_begins_once_all_three_have_declared_war_on_the_ussr_from_1944() {
    let declare = |variants: &[Variant], turn| {
        let fixture = allies(turn).variants(variants);
        let queue = vec![UnitedStates, Britain, France];
        let mut game = fixture.with(|position| (position.phase, position.queue) = (Phase::Declarations, queue)).start();
        for _ in 0..3 {
            let war = Action::from(Declare { on: Ussr, surprise: false });
            if game.verdict(war.clone()) == "allowed" {
                game.act(war);
            }
            game.done();
        }
        game
    };
    let mut game = declare(&[Variant::EastWestWar], "Spring 1944");
    assert!(is_logged(game.roll(&[3]), "only half of them") && !game.now().enemies(France).contains(Britain));
    assert_ne!(declare(&[], "Spring 1944").asked(), "dice 1");
    assert_ne!(declare(&[Variant::EastWestWar], "Winter 1943").asked(), "dice 1");
}

// rule: 28.11
#[test]
fn the_die_says_how_many_french_units_leave_and_whether_they_attack() {
    let front = |face| at_war(face).control(Ussr, "1813").unit(France, "3-3 INF", "1814 1814").impulse(France);
    let march = |unit| Action::March { units: vec![UnitId(unit)], path: hexes("1814 1813") };
    assert_eq!(front(2).verdict(march(0)), "28.11");
    assert_eq!(front(3).act(march(0)).verdict(march(1)), "28.11");
    assert_eq!(front(5).act(march(0)).verdict(march(1)), "allowed");
    let attacks = |face| {
        let mut game = at_war(face).unit(Ussr, "1-3 INF", "1714").unit(France, "3-3 INF", "1614").impulse(France);
        game.done().asked() == "France: Attack"
    };
    assert_eq!([2, 3].map(attacks), [false, true]);
}

/// The Red Army holds Berlin and Königsberg. Germany has an INF beside Berlin, two further west, an HQ and 5 TAC.
fn collapse(fixture: Fixture) -> Game {
    let fixture = fixture.unit(Germany, "3-3 INF", "1514 1316 1316").unit(Germany, "0-3 HQ", "1316");
    let mut game = fixture.air(Germany, "5 TAC", "1316").unit(Ussr, "3-3 INF", "1614 1910").after(Phase::Repairs);
    game.roll(&[1, 1]);
    game
}

// rule: 28.12
#[test]
fn a_beaten_germany_becomes_an_american_minor_with_the_units_that_hold_together() {
    assert_eq!(collapse(at_war(6).with(|it| it.variants.french_resolve = None)).place_of(1), "lost");
    let mut game = collapse(at_war(6));
    game.roll(&[3, 3, 4, 1]);
    assert_eq!([0, 1, 2, 3].map(|unit| game.place_of(unit)), ["pool", "1316", "pool", "lost"]);
    let now = game.now();
    assert!(
        !now.stands(Germany) && now.leader(WestGermany) == Some(UnitedStates) && now.wars(WestGermany) == Ussr.into()
    );
    assert_eq!((now.unit(UnitId(0)).nation, game.factors(WestGermany, "1316")), (WestGermany, 5));
    let cities = now.map.centres().filter(|it| it.city.is_some() && now.controller(it.id) == Some(WestGermany)).count();
    assert!(cities > 3 && sheet_row(&game, "West Germany", "Total") == Some((2 * cities).to_string()));
}

// rule: 28.12
#[test]
fn its_units_answer_only_to_american_chits_and_stack_with_no_british() {
    let fixture = at_war(6).brps(WestGermany, 0).ally(WestGermany, UnitedStates).unit(WestGermany, "3-3 INF", "1514");
    let fixture = fixture.unit(Britain, "3-4 INF", "1614").unit(UnitedStates, "3-4 INF", "1515");
    let verdict = |nation, path| {
        let game = fixture.clone().impulse(nation);
        game.verdict(game.marching(path))
    };
    let verdicts =
        [verdict(UnitedStates, "1514 1515"), verdict(UnitedStates, "1514 1614"), verdict(Britain, "1514 1515")];
    assert_eq!(verdicts, ["allowed", "28.12", "4.23"]);
}

// rule: 28.13, 28.14
#[test]
fn the_west_stops_growing_once_germany_has_fallen_and_tires_each_spring() {
    let spring = |fixture: Fixture| {
        let mut game =
            fixture.power(France, |it| it.economy = Some(Economy { base: 81, stockpile: 0 })).after(Phase::Repairs);
        game.roll(&[3]).roll(&[2]).roll(&[1]);
        [Britain, UnitedStates, France].map(|it| base(&game, it))
    };
    let fallen = at_war(6).with(|position| {
        position.powers.values_mut().for_each(|it| it.enemies = it.enemies.without(Germany));
        *position.powers.of_mut(Germany) = Power { surrendered: Some(position.turn), ..Power::default() };
    });
    assert_eq!(spring(fallen), [100, 90, 72]);
    assert!(spring(at_war(6))[0] > 100);
}

// rule: 28.14
#[test]
fn nobody_tires_of_a_war_that_the_ussr_began() {
    let attacked = at_war(6).with(|it| it.politics.facts.insert(0, (Fact::Declared { by: Ussr, on: France }, it.turn)));
    let tires = [at_war(6), attacked].map(|fixture| is_logged(fixture.after(Phase::Repairs).roll(&[1]), "tires"));
    assert_eq!(tires, [true, false]);
}
