use super::*;
use Country::*;

/// Whether a unit at home in D1010 may step into a country.
fn may_enter(counter: &str, country: Country) -> &'static str {
    let nation = counter.parse::<Counter>().unwrap().nation;
    let fixture = three_sides().country(nation.home().unwrap(), "D1010").country(country, "D1011");
    let fixture = if country == Ussr { fixture.region(Region::Soviet1941, "D1011") } else { fixture };
    let fixture = fixture.unit(counter, "D1010");
    let side = fixture.scenario.position.side_of(nation).unwrap();
    fixture.movement(side).may_march("D1010-11")
}

fn may_step(fixture: Fixture, counter: &str, path: &str) -> &'static str {
    fixture.unit(counter, &path[..5]).movement(Axis).may_march(path)
}

// rule: 43.2, 43.27, 43.3, 43.37
#[test]
fn the_dutch_and_the_belgians_stay_at_home() {
    assert_eq!([Netherlands, Belgium].map(|it| may_enter(DUTCH, it)), [ALLOWED, "43.27"]);
    assert_eq!([Belgium, France].map(|it| may_enter(BELGIAN, it)), [ALLOWED, "43.37"]);
}

// rule: 42.27
#[test]
fn italians_keep_off_three_sheets_but_may_cross_poland_by_train() {
    assert_eq!(
        ["C1002 C1001", "C1002 C1001 B1033", "C6010 G0110", "H1001 G1033"].map(|path| may_step(
            Fixture::west(),
            ITALIAN,
            path
        )),
        [ALLOWED, "42.27", "42.27", "42.27"]
    );
    let ride = |country, to| {
        let line = Fixture::west()
            .source(Axis, "C6030")
            .country(country, "G0130..G0133")
            .railway(Axis, "C6030 G0130-33 H0101-03");
        line.unit(ITALIAN, "C6030").phase(Axis, Phase::Rail).may_ride("C6030", to, Exit::Detrain)
    };
    assert_eq!([ride(Poland, "H0103"), ride(Poland, "G0132"), ride(Ussr, "H0103")], [ALLOWED, "42.27", "6.2"]);
}

// rule: 42.37
#[test]
fn hungarians_serve_in_five_countries_and_no_further_north_than_row_thirty() {
    assert_eq!([Germany, Poland, Yugoslavia, Ussr].map(|it| may_enter(HUNGARIAN, it)), [ALLOWED; 4]);
    assert_eq!([Rumania, Italy].map(|it| may_enter(HUNGARIAN, it)), ["42.37"; 2]);
    assert_eq!(["G1031-30", "G1030-29"].map(|path| may_step(Fixture::west(), HUNGARIAN, path)), [ALLOWED, "42.37"]);
}

// rule: 42.47
#[test]
fn rumanians_serve_in_four_countries_and_south_of_sheet_g() {
    assert_eq!([Germany, Poland, Ussr].map(|it| may_enter(RUMANIAN, it)), [ALLOWED; 3]);
    assert_eq!([Hungary, Bulgaria].map(|it| may_enter(RUMANIAN, it)), ["42.47"; 2]);
    assert_eq!(["H1002-01", "H1001 G1033"].map(|path| may_step(Fixture::west(), RUMANIAN, path)), [ALLOWED, "42.47"]);
}

// rule: 42.37, 42.47
#[test]
fn hungarians_and_rumanians_never_stack() {
    let game = Fixture::west().unit(HUNGARIAN, "D1010").unit(RUMANIAN, "D1011").movement(Axis);
    assert_eq!(
        [game.may_march("D1010-11"), game.may_march("D1011-10"), game.may_march("D1010-12")],
        ["42.37", "42.37", ALLOWED]
    );
}

// rule: 42.57
#[test]
fn bulgarians_serve_in_the_balkans_and_four_hexes_into_turkey_or_rumania() {
    assert_eq!([Greece, Albania, Yugoslavia, Turkey, Rumania].map(|it| may_enter(BULGARIAN, it)), [ALLOWED; 5]);
    assert_eq!(may_enter(BULGARIAN, Hungary), "42.57");
    let border = Fixture::west().country(Bulgaria, "D1010").country(Rumania, "D1011-20");
    assert_eq!(["D1013-14", "D1014-15"].map(|path| may_step(border.clone(), BULGARIAN, path)), [ALLOWED, "42.57"]);
}

// rule: 46.171
#[test]
fn a_finn_at_his_limit_attacks_one_hex_further_but_does_not_go_there() {
    let finland = Fixture::east().country(Finland, "D1001");
    assert_eq!(["D1009-10", "D1010-11"].map(|path| may_step(finland.clone(), FINNISH, path)), [ALLOWED, "46.171"]);
    let mut game = finland.units(3, FINNISH, "D1010").unit(RIFLES, "D1011").combat(Axis);
    game.attack("D1010", "D1011").roll(&[6]);
    assert!(!game.unit(3).is_alive() && game.asked() != "Axis: Advance");
}

// rule: 46.172
#[test]
fn finns_keep_away_from_leningrad_until_its_railway_is_repaired() {
    let line = "G2402 G2502 G2602 G2702 G2802 G2902 G3002 G3102 G3202 G3302-21";
    let west = (4..=32).rev().map(|column| format!("G{column:02}21")).collect::<Vec<_>>().join(" ");
    let rails = Fixture::east().country(Finland, "G3302").railway(Axis, &format!("{line} {west}"));
    let cut = rails.after(Event::Track { side: None, hexes: area("G3307") }).source(Axis, "G3310");
    let mut game = cut.unit(FINNISH, "G3304").unit("German 0-1-1 repair unit", "G3308").movement(Axis);
    assert_eq!(game.may_march("G3304-05"), "46.172");
    assert_eq!(game.march("G3308-07").may_march("G3304-06"), ALLOWED);
}

// rule: 42.17, 46.173
#[test]
fn finland_takes_ten_germans_and_none_near_its_southern_front() {
    let finland = eastern_front().country(Finland, "D1001..D1130").region(Region::CededFinland, "D1030");
    assert_eq!(
        ["D0926 D1026", "D0927 D1027"].map(|path| may_step(finland.clone(), INFANTRY, path)),
        [ALLOWED, "46.173"]
    );
    assert_eq!(may_step(finland.clone().region(Region::Arctic, "D1027"), INFANTRY, "D0927 D1027"), ALLOWED);
    let crowded = finland.unit(INFANTRY, "D1101-10");
    assert_eq!(may_step(crowded.clone(), INFANTRY, "D0915 D1015"), "46.173");
    assert_eq!(may_step(crowded.knows(Fact::FinlandLinked, 1), INFANTRY, "D0927 D1027"), ALLOWED);
}

// rule: 49.3
#[test]
fn a_partisan_division_is_infantry_that_stays_at_home() {
    let division = "Yugoslav 2-5 partisan division";
    assert_eq!([Yugoslavia, Hungary].map(|it| may_enter(division, it)), [ALLOWED, "49.3"]);
    let game = Fixture::east().unit(division, "D1010").unit(ITALIAN, "D1011").combat(Soviet);
    assert_eq!(game.strengths("D1010", "D1011"), "2 to 2");
}

// rule: 43.91, 43.94
#[test]
fn the_british_and_the_french_may_stack_in_france_1940() {
    let fixture = Fixture::west().script(Script::France1940).sea(Sea::HighSeas, "D1510");
    assert_eq!(fixture.unit(BRITISH, "D1410").unit(FRENCH, "D1411").movement(Allies).may_march("D1410-11"), ALLOWED);
}
