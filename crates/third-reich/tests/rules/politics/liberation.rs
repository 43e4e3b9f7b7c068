//! Conquered minors that come back.

use hexfront_third_reich::markers::Marker;
use politics::Action::Restore;

use super::fortunes::*;

const BRUSSELS: &str = "1117";
const SWISS_CAPITALS: &str = "1420 1421";

fn belgium() -> Fixture {
    let army = europe().base(Belgium, 19).unit(Belgium, "2-3 INF", "dormant").unit(Belgium, "2-3 INF", "lost");
    army.air(Belgium, "1 TAC", "dormant").conquered(Belgium, Germany)
}

/// The position once a turn has ended, with nothing else done in it.
fn after(fixture: Fixture, turn: &str) -> Fixture {
    Fixture::resume(&fixture.turn(turn).end())
}

fn may_restore(fixture: Fixture, turn: &str, major: Nation, minor: Nation) -> bool {
    let game = fixture.turn(turn).phase(Phase::Diplomacy, major);
    game.question() == format!("{major}: Diplomacy") && game.verdict(Restore(minor).into()) == "allowed"
}

fn restored(fixture: Fixture, turn: &str, major: Nation, minor: Nation) -> Fixture {
    Fixture::resume(fixture.turn(turn).phase(Phase::Diplomacy, major).order(Restore(minor)))
}

fn pool(fixture: &Fixture, nation: Nation) -> Vec<String> {
    let own = fixture.position.units.iter().filter(|unit| unit.nation == nation && unit.place == Place::Pool);
    own.map(|unit| unit.front.to_string()).collect()
}

// rule: 26.3, 26.31
#[test]
fn a_western_liberator_draws_nothing_from_it() {
    assert_eq!(belgium().income(Germany), 119);
    assert_eq!([Britain, Germany].map(|major| belgium().control(Britain, BRUSSELS).income(major)), [100, 100]);
    assert_eq!(belgium().americans_at_war().control(UnitedStates, BRUSSELS).income(UnitedStates), 100);
    let given = belgium().ally(Hungary, Germany).title(Hungary, "Belgium").control(Britain, BRUSSELS);
    assert_eq!(given.income(Britain), 100);
    let soviet = europe().war(Britain, Ussr).conquered(Belgium, Ussr).control(Britain, BRUSSELS);
    assert_eq!(soviet.income(Britain), 115);
}

// rule: 26.31
#[test]
fn belgium_taken_in_summer_1943_is_an_ally_in_summer_1944_and_draws_15_the_next_spring() {
    let liberated = || after(belgium().control(Britain, BRUSSELS), "Summer 1943");
    assert!(liberated().turn("Spring 1944").end().has_fallen(Belgium));
    let game = liberated().turn("Summer 1944").end();
    assert_eq!((game.now().leader(Belgium), game.controllers([BRUSSELS])), (Some(Britain), [Belgium]));
    assert!(game.now().wars(Belgium).contains(Germany));
    assert_eq!(
        ([0, 1].map(|unit| game.place_of(unit)), game.factors(Belgium, "pool")),
        (["pool", "lost"].map(String::from), 1)
    );
    assert_eq!(after(liberated(), "Summer 1944").turn("Winter 1944").end().now().stockpile(Belgium), 15);
}

// rule: 26.31
#[test]
fn the_four_turns_must_be_unbroken() {
    let liberated = after(belgium().control(Britain, BRUSSELS), "Summer 1943");
    let lost = after(liberated.control(Germany, BRUSSELS), "Fall 1943");
    let again = || after(europe().with(|it| *it = lost.position.clone()).control(Britain, BRUSSELS), "Spring 1944");
    assert_eq!(["Summer 1944", "Spring 1945"].map(|turn| again().turn(turn).end().has_fallen(Belgium)), [true, false]);
}

/// France has taken Switzerland, and Germany takes it from France in Summer 1940.
fn switzerland() -> Fixture {
    let french =
        western_front().ally(Italy, Germany).unit(Switzerland, "2-3 INF", "dormant").title(France, "Switzerland");
    let first = french.fact(Fact::FirstConquered { minor: Switzerland, by: France }, "Fall 1939");
    first.power(Switzerland, |power| power.surrendered = "Fall 1939".parse().ok()).control(Germany, SWISS_CAPITALS)
}

// rule: 26.32
#[test]
fn germany_restores_its_enemys_conquest_only_once_hitler_is_dead() {
    let held = || after(switzerland(), "Summer 1940");
    let dead = || held().marker_drawn(Marker::HitlerKilled);
    assert!(!may_restore(held(), "Fall 1941", Germany, Switzerland));
    assert!(!may_restore(dead(), "Spring 1941", Germany, Switzerland));
    assert!(may_restore(dead(), "Fall 1941", Germany, Switzerland));
    let own = after(belgium().marker_drawn(Marker::HitlerKilled), "Summer 1940");
    assert!(!may_restore(own, "Fall 1941", Germany, Belgium));
}

// rule: 26.32
#[test]
fn switzerland_given_to_italy_in_spring_1941_is_its_ally_in_1942_and_draws_9() {
    let given = || after(after(switzerland(), "Summer 1940").title(Italy, "Switzerland"), "Spring 1941");
    assert!(!may_restore(given(), "Fall 1941", Italy, Switzerland));
    let allied = restored(given(), "Summer 1942", Italy, Switzerland);
    assert_eq!(
        (pool(&allied, Switzerland), allied.position.power(Switzerland).allies),
        (vec!["2-3 INF".into()], Italy.into())
    );
    assert_eq!(allied.turn("Winter 1942").end().now().stockpile(Switzerland), 9);
    let italian = after(switzerland().control(Italy, SWISS_CAPITALS), "Summer 1940");
    assert!(!may_restore(italian, "Summer 1942", Italy, Switzerland));
}

// rule: 26.33
#[test]
fn four_turns_in_vienna_restore_austria() {
    let held = || after(europe().war(Germany, Ussr).occupy(Ussr, "Austria"), "Summer 1944");
    assert!(!may_restore(held(), "Spring 1945", Ussr, Austria));
    assert!(!may_restore(
        after(europe().marker_drawn(Marker::HitlerKilled), "Summer 1944"),
        "Summer 1945",
        Germany,
        Austria
    ));
    let austria = || restored(held(), "Summer 1945", Ussr, Austria);
    assert_eq!((pool(&austria(), Austria), austria().income(Austria)), (vec!["3-3 INF".into()], 8));
    let mut game = austria().brps(Austria, 8).phase(Phase::Builds, Austria);
    assert_eq!(game.act(place(0, "2017")).units_in("2017"), ["3-3 INF"]);
}

// rule: 26.34
#[test]
fn prague_and_bratislava_restore_czechoslovakia() {
    let held = |hexes| after(europe().war(Germany, Ussr).control(Ussr, hexes), "Summer 1944");
    assert!(!may_restore(held("1816"), "Summer 1945", Ussr, Czechoslovakia));
    let restored = restored(held("1816 2117"), "Summer 1945", Ussr, Czechoslovakia);
    assert_eq!(pool(&restored, Czechoslovakia), ["4-5 ARM", "2-3 INF", "2-3 INF", "2-3 INF"]);
    assert_eq!(restored.position.air.factors(Wing(Czechoslovakia, Aircraft::Tac), Post::Pool), 2);
    assert_eq!(["1816", "2117"].map(|city| restored.position.control[&hex(city)]), [Czechoslovakia; 2]);
    assert_eq!(restored.income(Czechoslovakia), 20);
}

// rule: 26.35
#[test]
fn the_ussr_liberates_nobody() {
    let taken = || belgium().ally(Ussr, Britain).control(Ussr, BRUSSELS);
    assert_eq!(taken().income(Ussr), 119);
    assert!(after(taken(), "Summer 1943").turn("Summer 1945").end().has_fallen(Belgium));
}

/// Germany, allied to Italy, surrenders to Britain.
fn germany_falls(fixture: Fixture) -> Game {
    let mut game = fixture.ally(Italy, Germany).unit(Britain, "3-4 INF", "1614").end();
    game.roll(&[1, 1]);
    game
}

// rule: 26.36
#[test]
fn a_fallen_majors_conquests_become_neutral() {
    let romania = europe().base(Romania, 15).unit(Romania, "2-3 INF", "dormant").conquered(Romania, Germany);
    let game = germany_falls(romania.conquered(Greece, Italy));
    assert!(game.now().is_neutral(Romania) && game.has_fallen(Greece));
    assert_eq!((game.place_of(0).as_str(), game.controllers(["2818"])), ("pool", [Romania]));
    assert_eq!(game.now().politics.influence[&Romania], [(Britain, 5), (Ussr, 5)].into());
}

// rule: 26.36, 17.6
#[test]
fn a_freed_minor_goes_without_the_provinces_that_others_keep() {
    let divided =
        europe().base(Poland, 20).conquered(Poland, Germany).title(Ussr, "Eastern Poland").title(Germany, "Masovia");
    let game = germany_falls(divided.turn("Winter 1941"));
    assert_eq!((game.controllers(["2212", "2413"]), game.now().stockpile(Poland)), ([Poland, Ussr], 15));
}
