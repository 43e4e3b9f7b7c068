//! The board and the counters, and setting ships up on them.

use std::rc::Rc;

use engine::{
    Rules,
    screen::{Presenter, Symbol},
};

use super::*;

// rule: 2.1, 6.1
#[test]
fn every_hex_has_its_own_number_and_every_sea_zone_a_name_and_two_boxes() {
    let fixture = at_war();
    let rules = fixture.rules();
    let numbers: std::collections::BTreeSet<String> = rules.board().spaces.into_iter().map(|space| space.id).collect();
    assert_eq!(numbers.len(), rules.map.sites().len());
    assert!(rules.map.seas.ports().iter().all(|&port| !rules.map.seas.zones(port).is_empty()));
    assert_eq!(rules.map.seas.all().iter().count(), rules.map.sea_zones.len());
    for zone in rules.map.seas.all().iter() {
        assert!(rules.map.sea_zones.iter().any(|named| named.name == zone.to_string()));
        for sea_box in [SeaBox::Control(zone), SeaBox::Raiding(zone)] {
            let drawn = rules.charts.sea.hex_of(sea_box).unwrap();
            assert_eq!((rules.map.site(drawn).terrain, rules.map.seas.zones(drawn)), (Terrain::Sea, zone.into()));
        }
    }
    assert_eq!(rules.view(&fixture.position).boxes.len(), 2 * rules.map.sea_zones.len() + 1);
}

// rule: 2.4
#[test]
fn counters_show_strength_and_movement_factors_and_range_or_naval_factors() {
    let fixture = at_war()
        .unit(Britain, "reduced 3-4 INF", LONDON)
        .air(Britain, "2 SAC", LONDON)
        .ships(Britain, "9 SURF", LONDON);
    let stack = fixture.rules().view(&fixture.position).stacks.remove(0);
    let faces: Vec<_> = stack.counters.iter().chain(&stack.beside).map(|it| (it.symbol, it.figures.as_str())).collect();
    assert_eq!(faces, [(Symbol::Infantry, "1-4"), (Symbol::Bomber, "2-8"), (Symbol::Warship, "9")]);
}

// rule: 2.4, 15.14
#[test]
fn nobody_builds_more_counters_than_the_game_has() {
    let mut game = at_war().ships(Italy, "2 SUB", "pool").unit(Italy, "2-3 INF", "pool").phase(Phase::Builds, Italy);
    let submarines = economy::Action::Launch { flotilla: flotilla(Italy, "2 SUB", "pool"), at: hex(TARANTO) }.into();
    for order in [submarines, Action::Place { units: vec![UnitId(0)], at: hex(NAPLES) }] {
        assert_eq!(game.act(order.clone()).verdict(order), "15.14");
    }
}

// rule: 3.0, 6.21, 7.4
#[test]
fn ships_may_be_set_up_in_any_port_of_their_area_that_has_room() {
    let rules = Rc::new(ThirdReich::load(&data::embedded("europe-1941")).unwrap());
    let mut opening = Position { queue: vec![Britain], ..rules.opening(&std::collections::BTreeSet::new()) };
    opening.navy = vec![flotilla(Britain, "20 SURF", LONDON)].into();
    let mut game = Game::start(rules, opening);
    let verdicts = [BELFAST, "0520", "0616", US_BOX].map(|to| game.verdict(send(Britain, "20 SURF", LONDON, to)));
    assert_eq!(verdicts, ["6.21", "3.0", "6.21", "7.4"]);
    assert_eq!(fleet(game.act(send(Britain, "20 SURF", LONDON, MALTA)), Britain, MALTA), "20 SURF");
}

#[test]
fn a_position_with_ships_or_a_beachhead_off_the_land_is_refused() {
    let rules = at_war().rules();
    assert!(rules.validate(&at_war().ships(Britain, "1 SURF", "0812").position, 0).is_err());
    assert!(rules.validate(&at_war().with(|it| _ = it.beachheads.insert(hex("0812"), Britain)).position, 0).is_err());
}
