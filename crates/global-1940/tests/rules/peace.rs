//! The limits of powers that are not yet at war.

use crate::support::*;

// rule: base:peace
#[test]
fn opponents_at_peace_neither_enter_nor_fly_over_each_others_land() {
    let fixture = Fixture::base().put(Germany, "infantry, bomber", "Poland").put(Ussr, "infantry", "Eastern Poland");
    let mut game = fixture.clone().combat_move(Germany);
    assert_eq!(game.may_go("infantry", "Poland > Eastern Poland"), "peace");
    assert_eq!(game.may_go("bomber", "Poland > Eastern Poland"), "peace");
    assert_eq!(game.done().may_go("infantry", "Poland > Baltic States"), "peace");
    assert_eq!(game.may_go("bomber", "Poland > Eastern Poland > Romania"), "peace");
    let game = fixture.war(Germany, Ussr).noncombat(Germany);
    assert_eq!(game.may_go("bomber", "Poland > Eastern Poland > Romania"), ALLOWED);
}

// rule: base:peace, base:hostile-zones
#[test]
fn ships_at_peace_share_a_zone_and_stand_aside_from_its_battle() {
    let fixture = Fixture::base().put(Usa, "battleship, destroyer", "111").put(Germany, "cruiser", "112");
    let game = fixture.clone().noncombat(Germany);
    assert_eq!(["112 > 111", "112 > 111 > 124"].map(|path| game.may_go("cruiser", path)), [ALLOWED; 2]);
    assert_eq!(fixture.combat_move(Germany).may_go("cruiser", "112 > 111"), "combat move");

    let fixture = Fixture::base().put(Usa, "battleship, destroyer", "111");
    let mut game = fixture.sea_battle("submarine", "", "cruiser");
    game.expect("Germany: Submerge").done().hits(1).expect("Germany: Noncombat");
    assert_eq!((game.units(Uk, "111"), game.units(Usa, "111")), ("".into(), "destroyer, battleship".into()));
}

// rule: base:peace
#[test]
fn a_territory_cannot_be_attacked_while_it_holds_units_of_a_power_at_peace() {
    let fixture = Fixture::base().put(Japan, "infantry", "Kwangsi").put(France, "infantry", "Yunnan");
    let mut game = fixture.combat_move(Japan);
    assert_eq!(game.may_go("infantry", "Kwangsi > Yunnan"), "peace");
    assert_eq!(game.declare(France).may_go("infantry", "Kwangsi > Yunnan"), ALLOWED);
}

// rule: base:peace, base:transports
#[test]
fn transports_may_load_where_a_declaration_has_just_made_their_own_zone_hostile() {
    let fixture = Fixture::base().put(Japan, "infantry", "Siam").put(Uk, "battleship", "37");
    let (lying_there, path) = (fixture.clone().put(Japan, "transport", "37"), "Siam > 37 > 43 > Borneo");
    assert_eq!(lying_there.clone().combat_move(Japan).declare(Uk).may_lift("infantry", path), ALLOWED);
    assert_eq!(lying_there.war(Japan, Uk).combat_move(Japan).may_lift("infantry", path), "transports");

    let mut game = fixture.put(Japan, "transport, cruiser", "36").combat_move(Japan);
    game.declare(Uk).go("cruiser", "36 > 37");
    assert_eq!(game.may_lift("infantry", "Siam > 36 > 37 > Malaya"), "transports");
}

// rule: base:peace
#[test]
fn a_power_with_no_war_keeps_out_of_neutrals_and_of_other_powers_land() {
    let fixture = Fixture::base()
        .put(Usa, "infantry, bomber", "Eastern United States")
        .put(Usa, "infantry", "Central America")
        .put(Usa, "transport+infantry", "86");
    let verdicts = |fixture: Fixture| {
        let mut game = fixture.combat_move(Usa);
        [
            game.may_go("infantry", "Central America > Colombia"),
            game.done().may_go("infantry", "Eastern United States > Quebec"),
            game.may_go("bomber", "Eastern United States > Ontario > Central United States"),
            game.may_lift("infantry", "86 > Brazil"),
        ]
    };
    assert_eq!(verdicts(fixture.clone()), ["peace"; 4]);
    assert_eq!(verdicts(fixture.war(Germany, Usa)), [ALLOWED; 4]);
}

// rule: base:peace, base:bases
#[test]
fn a_power_with_no_war_shares_no_land_ships_or_bases_with_its_side() {
    let fixture = Fixture::base()
        .build(NavalBase, "Eastern United States")
        .build(NavalBase, "Quebec")
        .put(Uk, "infantry, fighter", "Quebec")
        .put(Uk, "cruiser, transport", "101")
        .put(Usa, "carrier, transport", "106")
        .put(Usa, "infantry", "Eastern United States");
    let verdicts = |fixture: Fixture| {
        let (uk, usa) = (fixture.clone().noncombat(Uk), fixture.noncombat(Usa));
        [
            uk.may_go("infantry", "Quebec > Eastern United States"),
            uk.may_go("fighter", "Quebec > 106"),
            uk.may_lift("infantry", "Quebec > 106"),
            uk.may_go("cruiser", "101 > 102 > 103 > 104"),
            usa.may_lift("infantry", "Eastern United States > 101"),
            usa.may_go("carrier", "106 > 101 > 89 > 64"),
        ]
    };
    assert_eq!(verdicts(fixture.clone()), ["peace", "carriers", "transports", "moves", "transports", "moves"]);
    assert_eq!(verdicts(fixture.war(Japan, Usa)), [ALLOWED; 6]);
}

// rule: base:declare-ussr
#[test]
fn the_ussr_stays_at_peace_on_the_map_where_it_has_no_war() {
    let fixture = Fixture::base()
        .put(Ussr, "infantry", "Caucasus")
        .put(Ussr, "infantry", "Timguska")
        .put(Uk, "transport+infantry", "5")
        .put(Uk, "transport+infantry", "127");
    let verdicts = |fixture: Fixture| {
        let (mut ussr, uk) = (fixture.clone().combat_move(Ussr), fixture.noncombat(Uk));
        let mongolia = ussr.may_go("infantry", "Timguska > Olgiy");
        ussr.done();
        let europe = [ussr.may_go("infantry", "Caucasus > Northwest Persia"), uk.may_lift("infantry", "127 > Karelia")];
        (europe, [mongolia, ussr.may_go("infantry", "Timguska > Kansu"), uk.may_lift("infantry", "5 > Amur")])
    };
    assert_eq!(verdicts(fixture.clone().war(Italy, Ussr)), ([ALLOWED; 2], ["peace"; 3]));
    assert_eq!(verdicts(fixture.war(Japan, Ussr)), (["peace"; 2], [ALLOWED; 3]));
}

// rule: base:declare-uk, base:declare-usa, house:uk-war
#[test]
fn the_western_allies_enter_china_only_at_war_with_japan() {
    for fixture in [Fixture::base(), Fixture::house()] {
        for power in [Uk, Anzac, Usa] {
            let fixture = fixture.clone().war(Germany, power).put(power, "infantry, fighter", "Burma");
            let verdicts = |game: Game| {
                [game.may_go("infantry", "Burma > Yunnan"), game.may_go("fighter", "Burma > Yunnan > Shan State")]
            };
            assert_eq!(verdicts(fixture.clone().noncombat(power)), ["peace"; 2]);
            assert_eq!(verdicts(fixture.war(Japan, power).noncombat(power)), [ALLOWED; 2]);
        }
    }
}

/// The zones that a ship may not stop in, though it could sail there.
fn closed_zones(fixture: Fixture, power: Power, ship: &str) -> Vec<usize> {
    let is_closed = |zone: &usize| {
        let to = Space::zone(*zone as u8);
        let from = fixture.rules.map.zones_beside(to).find(|&it| fixture.rules.map.canal(it, to).is_none());
        from.and_then(Space::number).is_none_or(|from| {
            let game = fixture.clone().put(power, ship, &from.to_string()).noncombat(power);
            game.may_go(ship, &format!("{from} > {zone}")) == "peace"
        })
    };
    // Zone 100 is entered only through its strait.
    (1..=127).filter(|&zone| zone != 100).filter(is_closed).collect()
}

// rule: base:declare-axis
#[test]
fn at_peace_with_the_usa_japan_does_not_stop_within_two_zones_of_its_west_coast_or_alaska() {
    assert_eq!(closed_zones(Fixture::base().war(Japan, Uk), Japan, "submarine"), [1, 2, 3, 8, 9, 10, 11, 12]);
    assert!(closed_zones(Fixture::base().war(Japan, Usa), Japan, "submarine").is_empty());
    assert_eq!(Fixture::base().put(Japan, "cruiser", "7").noncombat(Japan).may_go("cruiser", "7 > 8 > 14"), ALLOWED);
}

// rule: base:declare-usa
#[test]
fn at_peace_with_japan_no_us_ship_stops_beside_its_land() {
    let closed = closed_zones(Fixture::base().war(Germany, Usa), Usa, "cruiser");
    assert_eq!(closed, [6, 17, 19, 20, 22, 32, 33, 34, 36, 37]);
}

// rule: base:declare-usa
#[test]
fn at_peace_in_europe_us_ships_there_stay_beside_us_land_and_warships_may_use_zone_102() {
    let open = |ship| {
        let closed = closed_zones(Fixture::base().war(Japan, Usa), Usa, ship);
        assert!(closed.iter().all(|&zone| zone >= 64), "the Pacific map is open");
        (64..=127).filter(|zone| *zone != 100 && !closed.contains(zone)).collect::<Vec<_>>()
    };
    assert_eq!((open("cruiser"), open("transport")), (vec![64, 89, 101, 102, 121], vec![64, 89, 101, 121]));
    assert!(closed_zones(Fixture::base().war(Japan, Usa).war(Italy, Usa), Usa, "transport").is_empty());
}
