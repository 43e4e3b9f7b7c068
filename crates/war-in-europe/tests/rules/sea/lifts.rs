//! Each nation's permanent shipping.

use super::*;

const ITALIAN: &str = "Italian 2-4 infantry division";
const RUMANIAN: &str = "Rumanian 2-4 infantry division";

/// Whether so many Axis units can sail from D1510 to D1513.
fn axis(fixture: Fixture, count: usize, counter: &str) -> &'static str {
    let fixture = fixture.country(Country::Germany, "D1510 D1513").aligned(Nation::Italian, Some(Axis));
    fixture.units(count, counter, "D1510").sea_phase(Axis).may_sail(Transport, "D1510 D1513")
}

fn soviet_coast(sea: Sea) -> Fixture {
    channel(sea).players(&[Axis, Soviet]).hold(Soviet, "D0101..D1134")
}

fn soviet(fixture: Fixture, count: usize, counter: &str) -> &'static str {
    fixture.units(count, counter, "D1110").sea_phase(Soviet).may_sail(Transport, "D1110 D1113")
}

// rule: 7.10, 7.17, 42.14, 42.66
#[test]
fn germany_has_one_baltic_point_for_germans() {
    assert_eq!([1, 2].map(|count| axis(baltic(), count, INFANTRY)), [ALLOWED, "7.11"]);
    assert_eq!([ITALIAN, RUMANIAN].map(|counter| axis(baltic(), 1, counter)), ["7.4", "7.11"]);
    assert_eq!(axis(high_seas(), 1, INFANTRY), "7.4");
}

// rule: 7.75, 42.14, 42.66
#[test]
fn built_transports_carry_any_axis_unit_but_not_in_the_mediterranean() {
    let built = |sea| channel(sea).stock("German naval-transport", 2);
    assert_eq!(axis(built(Sea::Baltic), 2, RUMANIAN), ALLOWED);
    assert_eq!(axis(built(Sea::CentralMediterranean), 2, INFANTRY), "7.4");
    built(Sea::Baltic).units(2, INFANTRY, "D1510").sea_phase(Axis).sail(Transport, "D1510 D1513").expect("Axis: Sea");
}

// rule: 7.10, 42.24, 42.66
#[test]
fn italy_has_one_point_for_italians_and_germans_but_no_repair_unit() {
    let central = || channel(Sea::CentralMediterranean);
    assert_eq!([ITALIAN, PANZER].map(|counter| axis(central(), 1, counter)), [ALLOWED; 2]);
    assert_eq!([axis(central(), 2, ITALIAN), axis(central(), 1, RUMANIAN)], ["7.11"; 2]);
    assert_eq!(axis(central(), 1, "German 0-1-1 repair unit"), "7.4");
    assert_eq!(axis(channel(Sea::Adriatic), 1, ITALIAN), ALLOWED);
}

// rule: 42.24
#[test]
fn alexandria_and_gibraltar_widen_italys_range() {
    for (sea, key) in [(Sea::EasternMediterranean, "E5425"), (Sea::WesternMediterranean, "A1425")] {
        assert_eq!([axis(channel(sea), 1, ITALIAN), axis(channel(sea).hold(Axis, key), 1, ITALIAN)], ["7.4", ALLOWED]);
    }
}

// rule: 42.24
#[test]
fn italy_cannot_use_tobruk_until_alexandria_falls() {
    let coast = Fixture::new().sea(Sea::CentralMediterranean, "E3610..E3620").port(Port::Major, "E3712");
    let fixture = coast.port(Port::Minor, "E3716").unit(ITALIAN, "E3712");
    let verdict = |side| fixture.clone().hold(side, "E5425").sea_phase(Axis).may_sail(Transport, "E3712 E3716");
    assert_eq!([Allies, Axis].map(verdict), ["7.4", ALLOWED]);
}

// rule: 42.17, 42.68
#[test]
fn africa_holds_ten_germans_and_twenty_italians_while_malta_is_allied() {
    let africa = || channel(Sea::CentralMediterranean).region(Region::Africa, "D1513..D1734").hold(Allies, "D1825");
    assert_eq!(axis(africa().unit(INFANTRY, "D1620-28"), 1, INFANTRY), ALLOWED);
    let full = africa().unit(INFANTRY, "D1620-29").units(2, ITALIAN, "D1720-29");
    assert_eq!([INFANTRY, ITALIAN].map(|counter| axis(full.clone(), 1, counter)), ["42.68"; 2]);
    assert_eq!(axis(full.clone(), 1, "German 0-1-1 supply unit"), ALLOWED);
    assert_eq!(axis(full.hold(Axis, "D1825"), 1, INFANTRY), ALLOWED);
}

// rule: 43.64, 43.86
#[test]
fn the_french_point_carries_frenchmen_or_whoever_inherits_it() {
    let west = || channel(Sea::WesternMediterranean).stock("Commonwealth naval-transport", 0);
    let verdict = |counter| {
        let french = west().aligned(Nation::French, Some(Allies));
        french.unit(counter, "D1110").sea_phase(Allies).may_sail(Transport, "D1110 D1113")
    };
    assert_eq!([FRENCH, BRITISH].map(verdict), [ALLOWED, "7.11"]);
    assert_eq!(axis(west().aligned(Nation::Vichy, Some(Axis)), 1, INFANTRY), ALLOWED);
}

// rule: 7.5
#[test]
fn sevastopol_gives_the_soviets_three_points_and_the_axis_one() {
    let black = soviet_coast(Sea::Black).port(Port::Major, "H2021");
    assert_eq!([1, 2].map(|count| axis(black.clone(), count, RUMANIAN)), [ALLOWED, "7.11"]);
    assert_eq!(soviet(black.clone(), 1, RIFLES), "7.4");
    let held = black.hold(Soviet, "H2021");
    assert_eq!([soviet(held.clone(), 3, RIFLES), soviet(held.clone(), 1, RIFLE_CORPS)], [ALLOWED; 2]);
    assert_eq!(soviet(held, 2, RIFLE_CORPS), "7.11");
}

// rule: 7.15
#[test]
fn only_infantry_and_anti_tank_guns_sail_in_the_black_sea() {
    let black = soviet_coast(Sea::Black).port(Port::Major, "H2021").hold(Soviet, "H2021");
    assert_eq!(soviet(black.clone(), 1, "Soviet 0-1-10 anti-tank brigade"), ALLOWED);
    assert_eq!(soviet(black, 1, "Soviet 2-5 armour brigade"), "7.15");
}

// rule: 7.51
#[test]
fn sevastopol_must_be_a_working_major_port() {
    let black = soviet_coast(Sea::Black).port(Port::Major, "H2021").hold(Soviet, "H2021");
    for event in [Event::Suppressed(hex("H2021")), Event::PortCaptured { hex: hex("H2021"), turn: 1 }] {
        assert_eq!(soviet(black.clone().after(event), 2, RIFLES), "7.11");
    }
}

// rule: 7.52
#[test]
fn the_turkish_straits_let_shipping_into_the_black_sea_and_out_of_it() {
    let straits = |sea| channel(sea).region(Region::Bosporus, "H0428").region(Region::Dardanelles, "D5628");
    let aegean = straits(Sea::Aegean).port(Port::Major, "H2021");
    assert_eq!(axis(aegean.clone(), 1, RUMANIAN), ALLOWED);
    assert_eq!(axis(aegean.neutral("D5628"), 1, RUMANIAN), "7.4");
    let allied = |held| {
        let black = straits(Sea::Black).hold(Allies, held).unit(BRITISH, "D1110");
        black.sea_phase(Allies).may_sail(Transport, "D1110 D1113")
    };
    assert_eq!(["H0428", "H0428 D5628"].map(allied), ["7.4", ALLOWED]);
}

// rule: 44.14
#[test]
fn the_soviet_baltic_fleet_is_lost_for_good_with_leningrad() {
    let fleet = soviet_coast(Sea::Baltic).hold(Soviet, "G3307");
    assert_eq!(soviet(fleet.clone(), 3, RIFLES), ALLOWED);
    let mut game = fleet.unit(INFANTRY, "G3308").unit(RIFLES, "G3306").unit(RIFLES, "D1110").movement(Axis);
    game.march("G3308 G3307").end_turn().skip_to("Axis: Movement").march("G3307-08").skip_to("Soviet: Movement");
    game.march("G3306 G3307");
    assert_eq!((game.holder("G3307"), sea::Lift::SovietBaltic.points(&game.now())), (Some(Soviet), 0));
}

// rule: 7.10, 44.14
#[test]
fn the_soviets_have_three_points_in_the_caspian_and_one_in_the_white_sea() {
    assert_eq!(soviet(soviet_coast(Sea::Caspian).hold(Soviet, "H5823"), 3, RIFLES), ALLOWED);
    assert_eq!(soviet(soviet_coast(Sea::Caspian), 3, RIFLES), "7.11");
    let white = soviet_coast(Sea::HighSeas).region(Region::WhiteSea, "D1101..D1534");
    assert_eq!([1, 2].map(|count| soviet(white.clone(), count, RIFLES)), [ALLOWED, "7.11"]);
    assert_eq!(soviet(soviet_coast(Sea::HighSeas), 1, RIFLES), "7.4");
}
