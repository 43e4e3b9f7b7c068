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
    let balkans = || eastern_front().occupy(Ussr, "Yugoslavia").control(Ussr, "0925 1206 2418");
    for (minor, quota, path) in [
        (Bulgaria, 1, "2720 2721"),
        (Greece, 2, "2723 2722"),
        (Hungary, 3, "2418 2419"),
        (Poland, 5, "2309 2308"),
        (Romania, 7, "2714 2713"),
        (Spain, 2, "0825 0925"),
        (Sweden, 3, "1205 1206"),
        (Switzerland, 2, "1520 1519"),
        (Yugoslavia, 2, "2419 2418"),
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

/// The countries in which a minor's units may march, with Germany as its ally and the holder of every hex.
fn open_countries(minor: Nation) -> Vec<String> {
    let rules = Fixture::new().flat().rules();
    let map = &rules.map;
    let roads = map.countries.iter().filter_map(|country| {
        let within = || map.sites().iter().filter(|site| site.lies_in(&country.name)).map(|site| site.id);
        let road = within().find_map(|from| Some((from, within().find(|&to| map.joined_by_land(from, to))?)))?;
        Some((&country.name, format!("{} {}", road.0, road.1)))
    });
    let roads: Vec<_> = roads.collect();
    let army = roads.iter().fold(Fixture::new().flat().ally(minor, Germany), |army, (_, road)| {
        army.unit(minor, "2-3 INF", &road[..4]).control(Germany, road)
    });
    let game = army.impulse(Germany);
    let open = roads.iter().filter(|(_, road)| game.verdict(game.marching(road)) == "allowed");
    let mut names: Vec<String> = open.map(|&(name, _)| name.clone()).collect();
    names.sort();
    names
}

// rule: 26.1, 26.33, 26.34, marker:independent-ukraine
#[test]
fn every_list_is_the_rulebooks() {
    for (minor, list) in [
        (Bulgaria, "Bulgaria, Greece, Romania, Turkey, Yugoslavia"),
        (Croatia, "Germany, Hungary, Yugoslavia"),
        (Greece, "Cyprus, Germany, Greece, Hungary, Romania, USSR, Yugoslavia"),
        (Hungary, "Hungary, Poland, Romania, Slovakia, USSR, Yugoslavia"),
        (Poland, "Estonia, Germany, Hungary, Latvia, Lithuania, Poland, Romania, Slovakia, USSR"),
        (Romania, "Bulgaria, Romania, Turkey, USSR, Yugoslavia"),
        (Slovakia, "Germany, Hungary, Poland, Slovakia, USSR, Yugoslavia"),
        (Spain, "Algeria, France, Germany, Morocco, Poland, Portugal, Spain, Spanish Morocco, Tunisia, USSR"),
        (Sweden, "Denmark, Finland, Germany, Norway, Sweden, USSR"),
        (Switzerland, "France, Germany, Italy, Switzerland"),
        (Turkey, "Bulgaria, Cyprus, Egypt, Hungary, Libya, Palestine, Romania, Syria, Trans-Jordan, Turkey, USSR"),
        (Yugoslavia, "Germany, Greece, Hungary, Poland, Romania, Turkey, USSR, Yugoslavia"),
        (Austria, "Germany, Hungary, Italy, Slovakia, Switzerland, Yugoslavia"),
        (Czechoslovakia, "Belgium, France, Germany, Hungary, Netherlands, Poland, Romania, Slovakia, USSR"),
        (Ukraine, "Poland, Romania, USSR"),
    ] {
        assert_eq!(open_countries(minor).join(", "), list, "{minor}");
    }
}

fn titled(land: &str, holder: Nation) -> Fixture {
    let fixture = eastern_front().flat().occupy(holder, land);
    fixture.with(|position| position.conquests.extend([(land.to_owned(), holder)]))
}

// rule: 17.13, 26.1
#[test]
fn a_country_given_to_a_minor_is_open_to_those_who_may_enter_that_minor() {
    // Romanians may enter Bulgaria but not Greece, and Yugoslavs the reverse.
    let verdicts = |holder| {
        let greece = || titled("Greece", holder).ally(Bulgaria, Germany);
        [Romania, Yugoslavia].map(|minor| march(greece(), minor, 0, "2723 2724"))
    };
    assert_eq!([Germany, Bulgaria].map(verdicts), [["26.1", "allowed"], ["allowed", "26.1"]]);
}

// rule: 17.41, 17.42, 26.1
#[test]
fn a_conquered_province_keeps_its_country_unless_the_ussr_or_a_minor_has_it() {
    let bulgarians = |holder| march(titled("Transylvania", holder).ally(Hungary, Germany), Bulgaria, 0, "2515 2516");
    assert_eq!([Germany, Hungary].map(bulgarians), ["allowed", "26.1"]);
    let bulgarians = |holder| march(titled("Bessarabia", holder), Bulgaria, 0, "2714 2814");
    assert_eq!([Germany, Ussr].map(bulgarians), ["allowed", "26.1"]);
}

// rule: 19.6, 26.1
#[test]
fn vichy_at_war_enters_an_enemy_majors_hexes_like_any_unlisted_minor() {
    let levant = || Fixture::new().flat().war(Germany, Britain).ally(Turkey, Germany);
    assert_eq!(march(levant(), Vichy, 0, "4324 4325"), "allowed");
    assert_eq!(march(levant(), Vichy, 0, "4020 4019"), "26.1");
}
