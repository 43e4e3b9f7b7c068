use super::*;

/// Whether a nation with a unit far away has left the war once the enemy has stood in these hexes at a turn's end.
fn falls(counter: &str, enemy: &str, at: &str) -> bool {
    let game = close_turn(three_sides().script(Script::Germany1945).unit(counter, "D3030").unit(enemy, at));
    assert_eq!(game.unit(0).is_alive(), game.now().surrendered.is_empty());
    !game.unit(0).is_alive()
}

// rule: 43.1, 43.18, 43.28, 43.38
#[test]
fn poland_the_netherlands_and_belgium_fall_with_their_cities() {
    let polish = "Polish 2-4 infantry division";
    assert_eq!(["G0421", "G0422"].map(|at| falls(polish, INFANTRY, at)), [true, false]);
    assert!(!falls(polish, "German 0-1-1 supply unit", "G0421"));
    assert_eq!(["C3305", "C3304"].map(|at| falls(DUTCH, INFANTRY, at)), [true, false]);
    assert_eq!(["C3106 C3107", "C3106", "C3107"].map(|at| falls(BELGIAN, INFANTRY, at)), [true, false, false]);
}

// rule: 42.38, 42.48, 42.58
#[test]
fn the_balkan_allies_give_up_as_soon_as_their_capitals_are_occupied() {
    for (counter, path) in [(HUNGARIAN, "C5132-33"), (RUMANIAN, "H0214-15"), (BULGARIAN, "D5317-18")] {
        let mut game =
            Fixture::east().unit(counter, "D3030").unit("Soviet 2-5 armour brigade", &path[..5]).movement(Soviet);
        game.march(path).done().expect("Soviet: Mechanized");
        assert_eq!(game.whereabouts(0), "Gone");
    }
}

// rule: 42.58
#[test]
fn bulgaria_follows_rumania() {
    let game = close_turn(Fixture::west().unit(BULGARIAN, "D3030").unit(RUMANIAN, "D3031").unit(BRITISH, "H0215"));
    assert_eq!(game.whereabouts(0), "Gone");
}

// rule: 42.48
#[test]
fn in_the_east_rumania_changes_sides_from_1943_when_bessarabia_is_lost() {
    let rumania = eastern_front().country(Country::Rumania, "H0210..H0420").region(Region::Bessarabia, "H0410");
    let army = rumania.railway(Axis, "H0215-18").unit(RUMANIAN, "H0220 D1010");
    let lost = army.clone().hold(Soviet, "H0410");
    assert!(close_turn(army.date("1/7/43")).now().surrendered.is_empty());
    assert!(close_turn(lost.clone().date("4/13/42")).now().surrendered.is_empty());
    let mut game = close_turn(lost.date("1/7/43"));
    game.skip_to("Soviet: Movement");
    assert_eq!((game.whereabouts(2), game.now().rails.axis.contains(hex("H0217"))), ("Gone".into(), true));
    assert_eq!([game.may_march("H0220-19"), game.may_march("H0220-21")], [ALLOWED, "42.48"]);
    assert!(game.is_supplied("H0220"));
}

// rule: 46.1, 46.18
#[test]
fn finland_changes_sides_after_five_losses_unless_the_axis_holds_three_centres() {
    let finland = |losses, centres| {
        let land = eastern_front().country(Country::Finland, "G2402..G2810").unit(FINNISH, "G2810 G2811");
        let land = ["D3010", "D3012", "D3014"].into_iter().fold(land, |it, at| it.source(Soviet, at));
        close_turn(
            land.unit(FINNISH, losses).marked(Mark::Reduced).off_map(FINNISH, Whereabouts::Dead).hold(Axis, centres),
        )
    };
    assert!(finland("G2503-05", "D3010 D3012").now().surrendered.is_empty());
    assert!(finland("G2503-06", "D3010 D3012 D3014").now().surrendered.is_empty());
    let mut game = finland("G2503-06", "D3010 D3012");
    game.skip_to("dice").roll(&[6, 6]).skip_to("Soviet: Movement");
    assert_eq!([game.may_march("G2810-09"), game.may_march("G2810-11")], [ALLOWED, "46.18"]);
    assert_eq!(game.whereabouts(2), "Gone");
}

// rule: 42.28
#[test]
fn italy_gives_up_with_africa_and_two_of_sicily_sardinia_and_a_mainland_port() {
    let italy =
        Fixture::west().script(Script::NorthAfrica).country(Country::Italy, "D1412..D1820").port(Port::Major, "D1412");
    let italy = italy
        .region(Region::Sicily, "D1820")
        .region(Region::Sardinia, "D1818")
        .region(Region::Africa, "D0612")
        .port(Port::Minor, "D0612");
    let falls = |axis, allied| {
        close_turn(italy.clone().unit(ITALIAN, axis).unit(BRITISH, allied)).now().has_surrendered(Nation::Italian)
    };
    assert_eq!([falls("D1818", "D1412"), falls("D0610", "D1820")], [true; 2]);
    assert_eq!([falls("D1818", "D1820"), falls("D1818 D1820", "D1412"), falls("D0612", "D1412")], [false; 3]);
}

// rule: 42.1, 42.18
#[test]
fn germany_falls_with_fifteen_centres_or_berlin_and_ten() {
    let centres = hexes("D2001-16").into_iter().fold(three_sides(), |it, at| it.source(Axis, &at.to_string()));
    let germany = centres.script(Script::Germany1945).place("D2016", |it| it.name = "Berlin".into());
    let is_over = |taken| close_turn(germany.clone().unit(BRITISH, taken)).asked() == "game over";
    assert_eq!(["D2001-14", "D2001-15", "D2007-16", "D2006-16"].map(is_over), [false, true, false, true]);
}

// rule: 44.0, 44.18
#[test]
fn the_soviet_union_falls_with_all_its_personnel_centres() {
    let winners = |taken| {
        let game = close_turn(eastern_front().source(Soviet, "D1420").units(2, INFANTRY, taken));
        game.now().result.clone().map(|ending| ending.winners)
    };
    assert_eq!(["D1410", "D1410 D1420"].map(winners), [None, Some(vec![Axis])]);
}

// rule: 43.6, 43.68
#[test]
fn france_surrenders_outright_with_paris_and_bordeaux_and_keeps_its_forces_overseas() {
    let france = Fixture::west().script(Script::France1940).country(Country::France, "C0510..C2520");
    let france = france.place("C0514", |it| it.name = "Bordeaux".into()).unit(FRENCH, "C1515 D3030");
    let france = france.stock("French air west", 2).stock("French infantry-replacement south", 2);
    assert!(close_turn(france.clone().unit(INFANTRY, "C2209")).unit(0).is_alive());
    let game = close_turn(france.unit(INFANTRY, "C2209 C0514"));
    assert_eq!([game.whereabouts(0), game.whereabouts(1)], ["Gone", "D3030"]);
    assert_eq!([game.stock("French air west"), game.stock("French infantry-replacement south")], [0, 2]);
    assert_eq!(game.now().result.clone().unwrap().winners, [Axis]);
}

// rule: 43.4, 43.48, 43.58
#[test]
fn the_commonwealth_and_the_united_states_fight_on_without_a_source() {
    assert_eq!([BRITISH, AMERICAN].map(|counter| falls(counter, INFANTRY, "D1410")), [false; 2]);
}
