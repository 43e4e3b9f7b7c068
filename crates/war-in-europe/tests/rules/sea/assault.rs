use super::*;
use hexfront_war_in_europe::{air::Missions, charts::CombatResult::*};

/// So many 8-10s have landed on a static division in D1511, and the combat phase has begun.
fn landing(fixture: Fixture, divisions: usize) -> Game {
    let mut game = fixture.unit(STATIC, "D1511").units(divisions, MOTORIZED, "D1110").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").skip_to("Allies: Combat");
    game
}

// rule: 7.3, 7.31, 43.87
#[test]
fn each_unit_takes_an_assault_point_for_nine_turns() {
    let fixture = high_seas().stock("Commonwealth amphibious", 2).units(2, BRITISH, "D1110").unit(BRITISH, "D1113");
    let mut game = fixture.sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1520");
    assert_eq!((game.holder("D1520"), game.on_track("Commonwealth amphibious")), (Some(Allies), vec![(2, 9)]));
    assert_eq!(game.may_sail(ASSAULT, "D1113 D1521"), "7.11");
    assert_eq!(game.stock("Commonwealth amphibious"), 0);
    while game.now().turn < 11 {
        game.end_turn();
    }
    game.skip_to("Allies: Movement");
    assert_eq!(game.stock("Commonwealth amphibious"), 2);
}

// rule: 7.33
#[test]
fn an_assault_point_may_serve_as_a_transport() {
    let mut game = high_seas().stock("Commonwealth naval-transport", 0).unit(BRITISH, "D1110").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1113");
    assert!(game.unit(0).is(Mark::Sailed) && !game.unit(0).is(Mark::Landing) && game.now().beaches.is_empty());
    assert_eq!(game.on_track("Commonwealth amphibious"), [(1, 9)]);
}

// rule: 7.33, 7.34, 7.38
#[test]
fn four_divisions_land_at_three_to_one_with_two_added_and_no_help_from_the_next_beach() {
    let air = high_seas().flying(Allies, Front::West, Missions { ground: 1, ..Missions::default() });
    let mut game = air.unit(STATIC, "D1511").units(4, MOTORIZED, "D1110").units(2, TANKS, "D1113").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").sail(ASSAULT, "D1113 D1512").skip_to("Allies: Combat");
    assert_eq!(game.strengths("D1511", "D1511"), "16 to 5");
    assert_eq!(game.may_attack("D1511 D1512", "D1511"), "7.33");
    game.act(Action::Attack(vec![Attack { air_support: true, ..game.attacking("D1511", "D1511") }])).roll(&[3]);
    assert!(game.events.iter().any(|event| matches!(event, Event::Battle { column: 3, modifier: 2, .. })));
}

// rule: 7.33, 7.38
#[test]
fn tanks_land_at_a_quarter_and_units_ashore_help_at_full_strength() {
    let mut game = high_seas().unit(STATIC, "D1511").units(2, TANKS, "D1110").unit(BRITISH, "D1512").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").skip_to("Allies: Combat");
    assert_eq!(game.strengths("D1511", "D1511"), "4.5 to 5");
    assert_eq!(game.strengths("D1511 D1512", "D1511"), "7.5 to 5", "the division ashore is halved only for supply");
    assert_eq!(game.may_attack("D1512", "D1511"), "7.33");
}

// rule: 7.33
#[test]
fn a_landing_has_no_zone_until_its_turn_is_over() {
    let mut game = high_seas().unit(BRITISH, "D1110").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1520");
    assert!(!game.now().enemy_zone(Axis).contains(hex("D1620")));
    assert!(game.end_turn().now().enemy_zone(Axis).contains(hex("D1620")));
}

// rule: 7.33
#[test]
fn a_port_under_assault_still_supplies_its_garrison() {
    let island = channel(Sea::CentralMediterranean).aligned(Nation::Italian, Some(Axis)).port(Port::Minor, "D1528");
    let mut game =
        island.port(Port::Major, "D1128").unit(STATIC, "D1528").units(2, MOTORIZED, "D1128").sea_phase(Allies);
    game.sail(ASSAULT, "D1128 D1528").skip_to("Allies: Combat");
    assert_eq!(game.strengths("D1528", "D1528"), "8 to 5");
}

// rule: 7.33
#[test]
fn the_defender_cannot_stand_against_a_landing() {
    let mut game = landing(high_seas(), 4);
    game.fight("D1511", "D1511", Dr).expect("Axis: Retreat");
    assert_eq!(game.verdict(Action::Done), "12.7");
    game.as_proposed();
    assert_eq!((game.faces("D1511"), game.holder("D1511")), ("8-10 8-10 8-10 8-10".into(), Some(Allies)));
}

// rule: 7.31, 7.33
#[test]
fn a_landing_pays_an_exchange_for_both_retreat() {
    let mut game = landing(high_seas(), 4);
    game.fight("D1511", "D1511", Br).end_turn();
    assert_eq!(game.faces("D1511"), "2-10 8-10 8-10 8-10");
    assert_eq!(game.unit(0).face().to_string(), "0-5-1");
}

// rule: 7.33
#[test]
fn a_landing_that_fails_is_lost_whole() {
    let mut game = landing(high_seas(), 2);
    game.fight("D1511", "D1511", AEx);
    assert_eq!([0, 1, 2].map(|unit| game.whereabouts(unit)), ["D1511", "Dead", "Dead"]);
}

// rule: 7.33
#[test]
fn a_landing_must_fight() {
    landing(high_seas(), 4).done().expect("dice 1");
    let mut hopeless = landing(high_seas().units(3, INFANTRY, "D1511"), 1);
    assert_eq!(hopeless.done().whereabouts(4), "Dead");
}

// rule: 7.331
#[test]
fn an_assault_sails_twenty_four_hexes() {
    let game = high_seas().port(Port::Major, "D1132").unit(BRITISH, "D1132").sea_phase(Allies);
    let length = |ports| game.voyage(ASSAULT, ports).route.len() - 1;
    assert_eq!((length("D1132 D1511"), game.may_sail(ASSAULT, "D1132 D1511")), (23, ALLOWED));
    assert_eq!((length("D1132 D1510"), game.may_sail(ASSAULT, "D1132 D1510")), (24, ALLOWED));
    assert_eq!((length("D1132 D1509"), game.may_sail(ASSAULT, "D1132 D1509")), (25, "7.331"));
}

// rule: 7.331
#[test]
fn an_assault_lands_within_twelve_hexes_of_major_supply() {
    let game = high_seas().hold(Axis, "D0101..D1134").hold(Allies, "D1110").unit(BRITISH, "D1110").sea_phase(Allies);
    assert_eq!(hex("D1110").distance(hex("D1520")), 12);
    assert_eq!([game.may_sail(ASSAULT, "D1110 D1520"), game.may_sail(ASSAULT, "D1110 D1521")], [ALLOWED, "7.331"]);
}

// rule: 7.332
#[test]
fn a_beach_faces_the_open_sea_and_is_no_mountain() {
    let coast = high_seas().terrain(Terrain::Mountain, "D1520").terrain(Terrain::Rough, "D1521");
    let game = coast.hexside(Feature::Waterway, "D1515/D1615").unit(BRITISH, "D1110").sea_phase(Allies);
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1520"), "7.332");
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1515 D1615"), "7.332");
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1521"), ALLOWED);
}

// rule: 7.34
#[test]
fn naval_guns_cover_an_allied_beach_for_good() {
    let mut game = high_seas().unit(BRITISH, "D1110").unit(BRITISH, "D1612").unit(PANZER, "D1611").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").end_turn().end_turn().skip_to("Axis: Combat");
    assert_eq!([game.odds("D1611", "D1511").modifier(), game.odds("D1611", "D1612").modifier()], [-1, 0]);
}

// rule: 7.36
#[test]
fn only_combat_units_assault() {
    let game = high_seas().unit("Commonwealth 0-1-1 supply unit", "D1110").sea_phase(Allies);
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1511"), "7.36");
}

// rule: 7.36, 7.37
#[test]
fn snow_closes_the_beaches_of_the_high_seas_but_for_africa() {
    let verdict = |fixture: Fixture| fixture.unit(BRITISH, "D1110").sea_phase(Allies).may_sail(ASSAULT, "D1110 D1511");
    assert_eq!(verdict(high_seas().date(SNOW)), "7.36");
    assert_eq!(verdict(high_seas().date(MUD)), ALLOWED);
    assert_eq!(verdict(high_seas().date(SNOW).region(Region::Africa, "D1511")), ALLOWED);
    assert_eq!(verdict(channel(Sea::WesternMediterranean).date(SNOW)), ALLOWED);
}

// rule: 7.44
#[test]
fn no_assault_enters_the_zuider_zee() {
    let game = high_seas().region(Region::ZuiderZee, "D1411 D1520").unit(BRITISH, "D1110").sea_phase(Allies);
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1520"), "7.332");
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1411 D1511"), "7.44");
}

fn baltic_assault(fixture: Fixture) -> &'static str {
    fixture.stock("German amphibious", 1).unit(INFANTRY, "D1510").sea_phase(Axis).may_sail(ASSAULT, "D1510 D1111")
}

// rule: 7.36, 7.63
#[test]
fn the_baltic_is_assaulted_only_in_clear_weather() {
    assert_eq!([CLEAR, MUD, SNOW].map(|date| baltic_assault(baltic().date(date))), [ALLOWED, "7.63", "7.63"]);
}

// rule: 7.62
#[test]
fn the_gulf_of_finland_needs_both_helsinki_and_tallinn() {
    let gulf = baltic().region(Region::GulfOfFinland, "D1202..D1233").place("G2405", |it| it.name = "Tallinn".into());
    assert_eq!(baltic_assault(gulf.clone().hold(Allies, "G2405")), "7.62");
    assert_eq!(baltic_assault(gulf.clone().hold(Allies, "G2402")), "7.62");
    assert_eq!(baltic_assault(gulf), ALLOWED);
}

// rule: 7.331
#[test]
fn the_cover_is_worked_out_once_for_all_the_beaches_that_are_listed() {
    let game = high_seas().unit(BRITISH, "D1110").sea_phase(Allies);
    let now = game.now();
    let beaches = staff::destinations(&now, &game.ids("D1110"), ASSAULT);
    assert!(beaches.contains(&hex("D1511")) && now.assault_cover().contains(hex("D1511")));
    assert!(std::ptr::eq(now.assault_cover(), now.assault_cover()));
}
