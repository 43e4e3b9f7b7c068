use crate::{
    land::{assert_marches, eastern_front},
    support::*,
};

/// The verdict on a march by a German minor ally that has this many other units in the USSR.
fn march(fixture: Fixture, minor: Nation, abroad: usize, path: &str) -> &'static str {
    let others = ["3201", "3202", "3203", "3204", "3205", "3206", "3207"][..abroad].join(" ");
    let army = fixture.ally(minor, Germany).unit(minor, "2-3 INF", &format!("{} {others}", &path[..4]));
    let game = army.impulse(Germany);
    game.verdict(game.marching(path))
}

// rule: 26.1
#[test]
fn a_minor_enters_only_the_countries_on_its_list() {
    assert_eq!(march(eastern_front(), Hungary, 0, "2414 2413"), "allowed");
    assert_eq!(march(eastern_front(), Romania, 0, "2614 2613"), "26.1");
    assert_eq!(march(eastern_front(), Hungary, 0, "2118 2018"), "26.1");
    assert_eq!(march(eastern_front().ally(Hungary, Germany), Romania, 0, "2517 2417"), "26.1");
}

// rule: 26.1
#[test]
fn each_minor_has_a_quota_abroad() {
    let balkans = || eastern_front().occupy(Ussr, "Yugoslavia");
    for (minor, quota, path) in [
        (Bulgaria, 1, "2720 2721"),
        (Greece, 2, "2723 2722"),
        (Hungary, 3, "2418 2419"),
        (Poland, 5, "2309 2308"),
        (Romania, 7, "2714 2713"),
        (Switzerland, 2, "1520 1519"),
        (Turkey, 7, "4213 4212"),
    ] {
        assert_eq!(
            [quota - 1, quota].map(|abroad| march(balkans(), minor, abroad, path)),
            ["allowed", "26.1"],
            "{minor}"
        );
    }
    assert_eq!(march(eastern_front(), Hungary, 2, "2413 2412"), "allowed");
}

// rule: 26.1
#[test]
fn the_quota_shrinks_with_permanent_losses_and_for_romania_after_1942() {
    let sixth = |fixture| march(fixture, Romania, 5, "2714 2713");
    assert_eq!(["Fall 1943", "Fall 1944"].map(|turn| sixth(eastern_front().turn(turn))), ["allowed", "26.1"]);
    assert_eq!(sixth(eastern_front().turn("Fall 1943").unit(Romania, "2-3 INF", "lost")), "26.1");
    assert_eq!(sixth(eastern_front().turn("Fall 1943").air(Romania, "2 TAC", "3208")), "26.1");
}

// rule: 26.1
#[test]
fn war_with_a_rival_opens_its_land_and_lifts_every_quota_but_turkeys() {
    assert_eq!(march(eastern_front().war(Romania, Hungary), Romania, 7, "2517 2417"), "allowed");
    assert_eq!(march(eastern_front().war(Greece, Turkey), Greece, 2, "3020 3120"), "allowed");
    let into_greece = |abroad| march(eastern_front().war(Greece, Turkey), Turkey, abroad, "3120 3020");
    assert_eq!([6, 7].map(into_greece), ["allowed", "26.1"]);
}

// rule: 26.1
#[test]
fn finns_stay_within_three_hexes_of_finland() {
    let game = eastern_front().ally(Finland, Germany).unit(Finland, "2-3 INF", "2201").impulse(Germany);
    assert_marches(&game, &[("2201 2301", "allowed"), ("2201 2301 2401", "26.1")]);
}

// rule: 26.1
#[test]
fn hungarians_never_stack_with_romanians_or_slovaks() {
    for other in [Romania, Slovakia] {
        let allies = eastern_front().ally(Hungary, Germany).ally(other, Germany);
        let game = allies.unit(Hungary, "2-3 INF", "3203").unit(other, "2-3 INF", "3204").impulse(Germany);
        assert_marches(&game, &[("3203 3204", "26.1"), ("3204 3203", "26.1"), ("3203 3204 3205", "allowed")]);
    }
}

// rule: 26.1
#[test]
fn an_unlisted_minor_leaves_home_only_for_an_enemy_majors_hexes() {
    assert_eq!(march(eastern_front(), Latvia, 0, "2207 2206"), "allowed");
    assert_eq!(march(eastern_front().ally(Estonia, Germany), Latvia, 0, "2007 2006"), "26.1");
    assert_eq!(march(eastern_front().war(Estonia, Germany), Latvia, 0, "2007 2006"), "26.1");
}

// rule: 26.1
#[test]
fn a_minors_aircraft_keep_to_the_same_countries() {
    let romania = eastern_front().ally(Romania, Germany).air(Romania, "2 TAC", "2714").air(Germany, "0 TAC", "2612");
    let game = romania.unit(Germany, "3-3 INF", "1614").impulse(Germany);
    let rebase = |path| game.verdict(Action::Fly(sortie(Romania, "2 TAC", path)));
    assert_eq!(["2714 2713 2612", "2714 2613 2612"].map(rebase), ["allowed", "26.1"]);
}
