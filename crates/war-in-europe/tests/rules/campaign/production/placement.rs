//! Taking things off the spirals.

use hexfront_war_in_europe::reinforcement::arrival;

use super::*;

fn doors(game: &Game, unit: u16) -> Vec<String> {
    let now = game.now();
    arrival::doors(&now, &game.unit(unit))
        .iter()
        .map(|(hex, _)| now.map.places.get(hex).map_or(hex.to_string(), |it| it.name.clone()))
        .collect()
}

fn waiting(game: &Game) -> usize {
    game.now().units.iter().filter(|unit| unit.at == Whereabouts::Trained).count()
}

// rule: 27.0, 27.1, 27.11, 27.12, 27.13, 27.14, 27.15
#[test]
fn each_placement_hex_takes_a_unit_before_any_takes_its_second_and_last() {
    let fixture = |date| trained(reich(Form::West, date), 40, INFANTRY);
    assert_eq!(doors(&fixture("1/9/42").aligned(Nation::Polish, Some(Allies)).phase(Axis, ARRIVALS), 0).len(), 14);
    assert_eq!(doors(&fixture("1/9/42").phase(Axis, ARRIVALS), 0).len(), 16);
    let mut game = fixture("1/10/42").phase(Axis, ARRIVALS);
    let berlin = |unit| Command::Enter { unit: UnitId(unit), hex: hex("C5013"), entrained: false };
    assert_eq!(game.give(berlin(0)).may(berlin(1)), "E2.11");
    assert_eq!(waiting(game.as_proposed()), 4);
}

// rule: 27.2, 27.21, 27.3, 27.32, 27.33
#[test]
fn a_placement_hex_is_lost_to_disbanding_or_to_the_enemy() {
    let fixture = trained(reich(Form::West, CLEAR), 1, INFANTRY).unit(BRITISH, "C3809");
    let mut game = fixture.clone().phase(Axis, PRODUCTION);
    assert_eq!(game.give(order(Order::Disband(hex("C5013")))).faces("C5013"), "6-3");
    assert_eq!(game.may(order(Order::Disband(hex("C5013")))), "27.2");
    let open = doors(game.done(), 0);
    assert!(open.len() == 14 && !open.contains(&"Berlin".into()) && !open.contains(&"Munster".into()));
    let mut game = fixture.movement(Allies);
    assert!(game.march("C3809 C3808").now().campaign.production.disbanded.contains(&hex("C3808")));
}

// rule: 27.31
#[test]
fn a_placement_hex_that_is_out_of_supply_takes_nothing() {
    let mut fixture = trained(reich(Form::West, CLEAR), 1, INFANTRY);
    assert_eq!(doors(&fixture.clone().phase(Axis, ARRIVALS), 0).len(), 16);
    fixture = fixture.with(|it| it.rails.axis = HexSet::default());
    let open = doors(&fixture.phase(Axis, ARRIVALS), 0);
    assert!(open.contains(&"Berlin".into()) && open.len() < 16, "{open:?}");
}

#[test]
fn a_spiral_from_a_file_raises_no_more_units_than_a_position_holds() {
    let regiment = "German 1-9 infantry regiment";
    let full = (0..9_990).fold(reich(Form::West, CLEAR), |it, _| it.off_map(RIFLES, Whereabouts::Gone));
    let mut game = due(full, Product::Unit(regiment.parse().unwrap()), 1_000).phase(Axis, Phase::Cycle(Stage::Basing));
    assert_eq!(game.as_proposed().now().units.len(), 10_000);
}

// rule: 27.4, 27.41, 27.42, 27.44, 27.45, 27.46
#[test]
fn points_and_support_units_have_their_own_places() {
    let mut fixture = reich(Form::West, CLEAR).unit(INFANTRY, "G0421").marked(Mark::Reduced);
    for counter in ["German 0-1-5 repair unit", "German 0-1-1 supply unit", "German 0-1-0 flak unit"] {
        fixture = due(fixture, Product::Unit(counter.parse().unwrap()), 1);
    }
    for asset in [Asset::Air, Asset::UBoat, Asset::InfantryReplacement] {
        fixture = due(fixture, Product::Points(Axis, asset), 2);
    }
    let mut game = stage(fixture, Axis);
    assert_eq!(
        ["German air west", "German u-boat", "German infantry-replacement east"].map(|it| game.stock(it)),
        [2; 3]
    );
    game.done();
    assert_eq!([doors(&game, 1), doors(&game, 2)], [["Essen"], ["Kassel"]]);
    assert!(doors(&game, 3).contains(&"Leuna".into()) && !doors(&game, 3).contains(&"Ploesti".into()));
}

// rule: 31.0, 31.1, 32.0, 32.1, 32.24
#[test]
fn training_centres_take_three_units_each_in_turn_and_siberia_takes_more() {
    let mut game =
        trained(russia(Form::East, CLEAR).unit(TRAINING_CENTRE, "H5014"), 25, RIFLES).phase(Soviet, ARRIVALS);
    let enter = |unit, at| Command::Enter { unit: UnitId(unit), hex: hex(at), entrained: false };
    game.give(enter(2, "G5525"));
    assert_eq!([game.may(enter(3, "G5524")), game.may(enter(3, "H5014"))], ["E2.11", ALLOWED]);
    assert_eq!(waiting(game.as_proposed()), 25 - 2 * 3);
    assert_eq!(waiting(game.done()), 25 - 2 * 3 - 5 * 3);
}

// rule: 49.11, 49.22
#[test]
fn partisans_do_not_close_a_placement_hex() {
    let fixture = trained(reich(Form::West, CLEAR), 1, INFANTRY);
    let centre =
        fixture.map.places.iter().find(|it| it.placement && it.hex.is_on_sheet('C') && !it.manufacturing).unwrap().hex;
    let at = centre.to_string();
    let fixture =
        fixture.unit("Resistance 0-1-1 guerrilla unit", &at).unit("Resistance 0-5-0 cadre unit", &at).hold(Axis, &at);
    let mut game = fixture.phase(Axis, ARRIVALS);
    assert_eq!(doors(&game, 0).len(), 16);
    assert_eq!(game.give(Command::Enter { unit: UnitId(0), hex: centre, entrained: false }).whereabouts(0), at);
}
