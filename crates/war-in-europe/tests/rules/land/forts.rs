use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// An Allied fort at D1010 that faces D1009 and D0910.
fn maginot() -> Fixture {
    Fixture::west().fort(Fort::Maginot, "D1010", "D1009 D0910").hold(Allies, "D1010")
}

fn stands(game: &Game, at: &str) -> bool {
    game.now().fort(hex(at)).is_some()
}

// rule: 16.0, 16.11, 16.14
#[test]
fn a_maginot_hex_is_worth_five_doubled_if_manned_and_doubled_from_the_front() {
    let fixture = maginot().unit(PANZER, "D1009 D0911");
    let strengths = |game: Game| ["D1009", "D0911", "D1009 D0911"].map(|from| game.strengths(from, "D1010"));
    assert_eq!(strengths(fixture.clone().combat(Axis)), ["10 to 10", "10 to 5", "20 to 5"]);
    // The French have no source, yet they are supplied in the fort.
    assert_eq!(strengths(fixture.unit(FRENCH, "D1010").combat(Axis)), ["10 to 23", "10 to 13", "20 to 13"]);
}

// rule: 16.12, 5.8
#[test]
fn an_empty_maginot_hex_bars_the_way_casts_no_zone_and_admits_none() {
    let fixture = maginot().unit(PANZER, "D1009").unit(BRITISH, "D1012");
    let game = fixture.clone().movement(Axis);
    assert_eq!((game.may_march("D1009-10"), game.cost("D1009 D1110")), ("5.22", 1));
    assert_eq!(fixture.movement(Allies).cost("D1012-10"), 2);
    assert_eq!(maginot().unit(PANZER, "D1008").unit(FRENCH, "D1010").movement(Axis).cost("D1008-09"), 3);
}

// rule: 16.13
#[test]
fn units_in_a_maginot_hex_ignore_retreats_in_defence_and_in_attack() {
    let fixture = maginot().unit(BRITISH, "D1010");
    let mut game = fixture.clone().units(3, PANZER, "D1009").combat(Axis);
    assert_eq!(game.fight("D1009", "D1010", Dr).expect("Axis: Combat").faces("D1010"), "6-5");
    let mut game = fixture.unit(INFANTRY, "D1009").combat(Allies);
    assert_eq!(game.fight("D1010", "D1009", Br).done().expect("Allies: Combat").faces("D1010"), "6-5");
}

// rule: 16.13
#[test]
fn an_exchange_destroys_a_maginot_hex_and_costs_its_strength_too() {
    let mut game = maginot().units(4, PANZER, "D1009").unit(BRITISH, "D1010").combat(Axis);
    game.fight("D1009", "D1010", Ex).done();
    assert_eq!((stands(&game, "D1010"), game.faces("D1010").as_str()), (false, "1-5"));
    assert_eq!([game.may_pick(&[0, 1]), game.may_pick(&[0, 1, 2])], ["12.43", ALLOWED]);
}

fn liege() -> Fixture {
    let fixture = Fixture::west().country(Country::Belgium, "C3106-07 C3208").country(Country::France, "D1010");
    fixture.fort(Fort::Maginot, "C3208", "").fort(Fort::Maginot, "D1010", "D1009").hold(Allies, "C3208 D1010")
}

// rule: 16.15
#[test]
fn the_liege_forts_surrender_with_belgium_and_the_maginot_line_with_france() {
    let mut game = liege().aligned(Nation::Belgian, Some(Allies)).unit(INFANTRY, "C3106-07").turn(Axis);
    assert_eq!([stands(game.end_turn(), "C3208"), stands(&game, "D1010")], [false, true]);
    let fixture = liege().script(Script::France1940).country(Country::France, "C2209").source(Axis, "C2211");
    let mut game = fixture.unit(FRENCH, "C1920").unit(INFANTRY, "C2209").turn(Allies);
    game.expect("dice 1").roll(&[1]);
    assert_eq!([stands(&game, "C3208"), stands(&game, "D1010")], [true, false]);
}

// rule: 16.16, 12.7
#[test]
fn paratroops_meet_a_forts_rear_and_clear_it_only_by_a_loss() {
    let fixture = liege().unit(BRITISH, "D1010 C3208").units(3, PARATROOPS, "D1010 C3208").marked(Mark::Dropping);
    let mut game = fixture.clone().units(4, PANZER, "D1009").combat(Axis);
    assert_eq!([game.strengths("D1009-10", "D1010"), game.strengths("C3208", "C3208")], ["50.5 to 16", "10.5 to 6"]);
    assert_eq!(game.fight("D1009-10", "D1010", De).expect("Allies: Retreat").verdict(Action::Done), "12.7");
    let mut game = fixture.combat(Axis);
    assert_eq!(game.fight("C3208", "C3208", Dr).faces("C3208"), "6-5");
}

// rule: 16.2, 16.21, 16.22, 3.22
#[test]
fn the_west_wall_adds_two_to_a_garrison_and_falls_only_when_entered() {
    let fixture = Fixture::west().fort(Fort::WestWall, "D1010", "").units(4, BRITISH, "D1009");
    assert!(!stands(fixture.clone().movement(Allies).march("D1009-11"), "D1010"));
    let fixture = fixture.units(2, WEAKLING, "D1010");
    assert!(fixture.clone().movement(Axis).now().enemy_zone(Axis).contains(hex("D1010")));
    let mut game = fixture.combat(Allies);
    assert_eq!(game.strengths("D1009", "D1010"), "24 to 4");
    assert!(stands(game.fight("D1009", "D1010", Dr).as_proposed(), "D1010"));
    assert!(!stands(game.shift(&[(0, "D1010")]), "D1010"));
}

// rule: 16.3
#[test]
fn a_redoubt_triples_the_best_infantry_unit_and_stops_no_retreat() {
    let fixture = Fixture::east().fort(Fort::Redoubt, "D1010", "").units(4, PANZER, "D1009").unit(RIFLES, "D1010");
    let mut game = fixture.unit(RIFLE_CORPS, "D1010").unit(TANK_CORPS, "D1010").combat(Axis);
    assert_eq!(game.strengths("D1009", "D1010"), "40 to 21");
    assert!(!stands(game.fight("D1009", "D1010", Dr).as_proposed().as_proposed(), "D1010"));
}

fn tobruk() -> Fixture {
    Fixture::new().source(Axis, "E3712").source(Allies, "E3720").fort(Fort::Tobruk, "E3716", "")
}

// rule: 16.4
#[test]
fn tobruk_triples_one_unit_and_ignores_retreats_until_1942() {
    let fixture = tobruk().units(2, BRITISH, "E3716").units(3, PANZER, "E3715");
    let mut game = fixture.clone().combat(Axis);
    assert_eq!(game.strengths("E3715", "E3716"), "30 to 24");
    assert_eq!(game.fight("E3715", "E3716", Dr).expect("Axis: Combat").faces("E3716"), "6-5 6-5");
    assert_eq!(fixture.clone().date("1/7/42").combat(Axis).strengths("E3715", "E3716"), "30 to 12");
    let mut game = fixture.unit(PARATROOPS, "E3716").marked(Mark::Dropping).combat(Axis);
    game.fight("E3715-16", "E3716", Dr).expect("Allies: Retreat");
}

// rule: 16.4, 3.22
#[test]
fn tobruk_changes_hands_whole_and_a_sortie_must_engage_every_besieger() {
    let mut game = tobruk().hold(Allies, "E3716").unit(INFANTRY, "E3715").unit(BRITISH, "E3717 E3816").movement(Axis);
    game.march("E3715-16").done();
    assert_eq!([game.may_attack("E3716", "E3717"), game.may_attack("E3716", "E3717 E3816")], ["16.4", ALLOWED]);
    assert_eq!(game.skip_to("Allies: Combat").strengths("E3717", "E3716"), "6 to 18");
}

fn builder() -> Fixture {
    Fixture::west().stock("German fortification", 2)
}

// rule: 16.5, 16.51, 16.52, 16.55
#[test]
fn a_marker_triples_one_infantry_unit_from_the_next_cycle() {
    let mut game = builder().date("3/7/41").unit(INFANTRY, "D1010").unit(BRITISH, "D1013").turn(Axis);
    assert_eq!(game.give(Command::Fort(hex("D1010"))).may(Command::Fort(hex("D1010"))), "16.52");
    assert_eq!(game.stock("German fortification"), 1);
    assert_eq!(game.end_turn().now().forts[&hex("D1010")], Some(4));
    game.end_turn().skip_to("Allies: Movement").march("D1013-11").done();
    assert_eq!(game.strengths("D1011", "D1010"), "6 to 18");
    let face_down = Event::FortPlaced { hex: hex("D1010"), face_down_until: Some(9) };
    let game = builder().after(face_down).unit(INFANTRY, "D1010").unit(BRITISH, "D1011").combat(Allies);
    assert_eq!(game.strengths("D1011", "D1010"), "6 to 6");
}

// rule: 16.52
#[test]
fn a_marker_needs_supply_from_a_centre_or_its_railway_alone() {
    let fixture = builder().railway(Axis, "D0610-15").terrain(Terrain::Mountain, "D0120..D1220").unit(TRUCKS, "D0622");
    let game = fixture.hold(Allies, "D0710").phase(Axis, Phase::Reinforcement);
    let verdicts = ["D0623", "D0624", "D0710"].map(|at| game.may(Command::Fort(hex(at))));
    assert_eq!(verdicts, [ALLOWED, "16.52", "16.52"]);
}

// rule: 16.53
#[test]
fn a_marker_replaces_the_west_wall_and_goes_in_no_redoubt_and_over_no_water() {
    let fixture =
        builder().fort(Fort::WestWall, "D0710", "").fort(Fort::Redoubt, "D0711", "").region(Region::Sicily, "D0712");
    let fixture = fixture.sea(Sea::Baltic, "D1009 D1110-11 D1011 D0911").hexside(Feature::Crossing, "D0910/D1010");
    let mut game = fixture.railway(Axis, "D0610 D0710 D0810 D0910 D1010").phase(Axis, Phase::Reinforcement);
    assert_eq!(["D0711", "D0712", "D1010"].map(|at| game.may(Command::Fort(hex(at)))), ["16.52"; 3]);
    assert!(!stands(game.give(Command::Fort(hex("D0710"))), "D0710"));
}

// rule: 16.54
#[test]
fn a_marker_is_neither_placed_nor_finished_in_an_enemy_zone() {
    let fixture = builder().after(Event::FortPlaced { hex: hex("D1010"), face_down_until: Some(1) });
    let game = fixture.unit(INFANTRY, "D1010 D0911").unit(BRITISH, "D1011").turn(Axis);
    assert_eq!((game.may(Command::Fort(hex("D0911"))), game.now().forts[&hex("D1010")]), ("16.52", Some(1)));
}

// rule: 3.26, 16.51
#[test]
fn a_marker_goes_when_an_enemy_enters_or_its_owner_razes_it() {
    let fixture =
        Fixture::west().after(Event::FortPlaced { hex: hex("D1010"), face_down_until: None }).unit(BRITISH, "D1011");
    assert!(fixture.clone().movement(Axis).give(Command::Raze(hex("D1010"))).now().forts.is_empty());
    let mut game = fixture.movement(Allies);
    assert_eq!(game.may(Command::Raze(hex("D1010"))), "3.26");
    assert!(game.march("D1011-09").now().forts.is_empty());
}
