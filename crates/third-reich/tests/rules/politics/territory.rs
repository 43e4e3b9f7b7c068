//! Gifts of territory.

use super::fortunes::*;

/// Germany's step of the Diplomacy Segment, after a turn in which it has beaten Denmark.
fn after_denmark(fixture: Fixture) -> Game {
    let mut game = fixture.war(Germany, Denmark).control(Germany, "1411").end();
    diplomacy(&mut game, Germany);
    game
}

// rule: 17.1
#[test]
fn a_conquest_is_given_away_with_its_hexes_and_its_income() {
    let mut game = after_denmark(europe());
    game.act(cede("Denmark", Italy));
    assert_eq!((game.holder("Denmark"), game.controllers(["1411", "1211"])), (Some(Italy), [Italy, Italy]));
    let later = || Fixture::resume(&game);
    assert_eq!([Germany, Italy].map(|major| later().income(major)), [100, 106]);
}

// rule: 17.1
#[test]
fn any_country_may_receive_it_but_an_enemy() {
    let game = after_denmark(europe());
    let verdicts = [Sweden, Portugal, Ussr, Britain, Denmark].map(|to| game.verdict(cede("Denmark", to)));
    assert_eq!(verdicts, ["allowed", "allowed", "allowed", "17.11", "17.11"]);
    assert_eq!(game.verdict(cede("Atlantis", Italy)), "17.1");
}

// rule: 17.1, 26.2
#[test]
fn an_allys_hexes_are_not_given_with_it() {
    let mut game = after_denmark(europe().ally(Italy, Germany).control(Italy, "1211"));
    assert_eq!(game.act(cede("Denmark", Sweden)).controllers(["1411", "1211"]), [Sweden, Italy]);
}

// rule: 17.1
#[test]
fn a_country_is_given_with_its_provinces() {
    let mut game = europe().war(Germany, Finland).control(Germany, "1804").end();
    diplomacy(&mut game, Germany).act(cede("Finland", Italy));
    assert_eq!((game.holder("Karelia"), game.controllers(["2002"])), (Some(Italy), [Italy]));
}

// rule: 17.1, 14.62
#[test]
fn a_conquered_major_can_be_given_too() {
    let mut game = western_front().unit(Germany, "3-3 INF", PARIS).end();
    game.roll(&[1, 1]).order(politics::Action::Offer(Terms::PeaceWithHonor)).roll(&[1]);
    diplomacy(&mut game, Germany).act(cede("France", Italy));
    assert_eq!((game.now().conqueror(France), game.controllers(["0520", MARSEILLE])), (Some(Italy), [Italy, Vichy]));
}

// rule: 17.11
#[test]
fn what_a_nation_began_with_stays_but_for_rhodes() {
    let game = europe().conquered(Greece, Germany).phase(Phase::Diplomacy, Italy);
    let gifts = [("Libya", Turkey), ("Rhodes", Spain), ("Rhodes", Turkey)];
    assert_eq!(gifts.map(|(land, to)| game.verdict(cede(land, to))), ["17.11", "17.11", "allowed"]);
    assert_eq!(europe().phase(Phase::Diplomacy, Italy).verdict(cede("Rhodes", Greece)), "allowed");
    assert_eq!(after_denmark(europe().conquered(Belgium, Germany)).verdict(cede("Belgium", Italy)), "17.11");
}

// rule: 17.11
#[test]
fn slovakia_goes_to_hungary_or_poland_only_as_the_1939_game_opens() {
    let opening = || europe().turn("Fall 1939").ally(Slovakia, Germany).unit(Slovakia, "1-3 INF", "2117");
    let mut game = opening().phase(Phase::Diplomacy, Germany);
    assert_eq!([Hungary, Poland, Italy].map(|to| game.verdict(cede("Slovakia", to))), ["allowed", "allowed", "17.11"]);
    game.act(cede("Slovakia", Hungary));
    assert_eq!((game.controllers(["2117"]), game.place_of(0).as_str()), ([Hungary], "dormant"));
    assert_eq!(after_denmark(opening()).verdict(cede("Slovakia", Hungary)), "17.11");
}

// rule: 17.12
#[test]
fn a_gift_comes_back_only_by_conquest() {
    let mut game = after_denmark(europe().conquered(Norway, Italy).war(Germany, Luxembourg).control(Germany, "1217"));
    assert_eq!(game.act(cede("Denmark", Italy)).verdict(cede("Denmark", Germany)), "17.1");
    let retaken = || europe().conquered(Denmark, Italy).control(Germany, "1411");
    assert_eq!(
        [retaken(), retaken().war(Germany, Italy)].map(|it| it.end().holder("Denmark")),
        [Some(Italy), Some(Germany)]
    );
}

// rule: 17.13
#[test]
fn a_minor_builds_and_marches_in_a_gift_as_at_home() {
    let bulgaria = || europe().ally(Bulgaria, Germany).brps(Bulgaria, 20).unit(Bulgaria, "2-3 INF", "pool");
    let build = |fixture: Fixture| fixture.phase(Phase::Builds, Bulgaria).verdict(place(0, "2822"));
    assert_eq!([Germany, Bulgaria].map(|holder| build(bulgaria().conquered(Greece, holder))), ["15.21", "allowed"]);
    // Only one Bulgarian unit may be abroad.
    let second = |holder| {
        let armies = bulgaria().flat().conquered(Yugoslavia, holder).unit(Bulgaria, "2-3 INF", "2520 2820");
        let mut game = armies.impulse(Germany);
        game.skip_to("Move");
        game.verdict(game.marching("2820 2720 2620"))
    };
    assert_eq!([Germany, Bulgaria].map(second), ["26.1", "allowed"]);
}

// rule: 17.14
#[test]
fn nothing_is_given_while_the_enemy_stands_in_it() {
    let game =
        after_denmark(europe().unit(Britain, "3-4 INF", "1211").war(Germany, Luxembourg).control(Germany, "1217"));
    assert_eq!(["Denmark", "Luxembourg"].map(|land| game.verdict(cede(land, Italy))), ["17.14", "allowed"]);
}
