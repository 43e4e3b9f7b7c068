use engine::screen::{Atlas, Point, Sight, Symbol, Viewpoint};

use super::*;

#[test]
fn the_combined_game_has_two_maps_side_by_side() {
    let rules = Fixture::world().rules();
    let board = Atlas::from(rules.board());
    assert_eq!(board.maps.iter().map(|map| map.name).collect::<Vec<_>>(), ["Europe", "Pacific"]);
    let (baku, bombay) = (space(&rules, "4510"), space(&rules, "P1102"));
    assert_eq!([baku, bombay].map(|it| board.map_of(it)), [0, 1]);
    let (x, y) = hex("1102").centre();
    assert_eq!(board.space_at(Point { x: x + board.maps[1].left, y }), Some(bombay), "the artwork has printed places");
    assert_eq!(board.step(space(&rules, "4610"), Point { x: 1.0, y: 0.0 }, Point::default()), None);
    assert!(board.maps[1].parts.iter().flat_map(|(_, corners)| corners).all(|&it| board.map_at(it) == 1));

    let labels: Vec<_> = rules
        .view(&rules.scenario.position)
        .boxes
        .into_iter()
        .filter(|it| board.map_of(it.space) == 1)
        .map(|it| it.label)
        .collect();
    assert_eq!(labels, ["Use Europe's map", "Use Suez"], "the artwork has the sea boxes");

    let boxes: Vec<_> = rules.gazetteer().into_iter().filter(|it| it.kind == "Off-map box").map(|it| it.name).collect();
    assert!(["Sydney", "US East Coast"].iter().all(|name| boxes.iter().any(|it| it == name)), "{boxes:?}");

    let artwork = include_str!("../../../../../../public/maps/third-reich-pacific.svg");
    assert!(board.maps[1].key.iter().all(|entry| artwork.contains(&format!("id=\"{}\"", entry.symbol))));
    let has_jungle = |map: usize| board.maps[map].key.iter().any(|entry| entry.name == "Jungle");
    assert_eq!([0, 1].map(has_jungle), [false, true]);
}

#[test]
fn the_new_pieces_have_counters_of_their_own() {
    let fixture = Fixture::pacific()
        .unit(UnitedStates, "3-3 MAR", "P7133")
        .unit(UnitedStates, "1-3 INF", "P7133")
        .with(|position| position.units[1].division = true)
        .air(UnitedStates, "2 LSAC", "P7133")
        .ships(UnitedStates, "1 FT", "P7133")
        .with(|it| {
            it.navy.add(Flotilla { berth: Berth::Docked(hex("P7133")), ..flotilla(UnitedStates, "1 FT", "pool") })
        });
    let view = fixture.rules().view(&fixture.position);
    let faces: Vec<_> = view.stacks[0].pieces().map(|it| (it.symbol, it.name.as_str())).collect();
    let expected = [
        (Symbol::Marine, ""),
        (Symbol::Infantry, "xx"),
        (Symbol::HeavyBomber, ""),
        (Symbol::Transport, "Train"),
        (Symbol::Anchorage, "Port"),
    ];
    assert!(faces.len() == 5 && expected.iter().all(|face| faces.contains(face)), "{faces:?}");
}

// rule: 12.22, 12.24, 12.5, 12.34
#[test]
fn the_supply_overlay_says_how_each_army_is_fed() {
    let fixture = Fixture::pacific().china_war().pacific_war();
    let fixture = fixture.unit(Japan, "3-3 INF", "P6013 P4305").unit(NationalistChina, "1-3 INF", "P4709");
    let fixture = fixture.unit(UnitedStates, "3-4 INF", "P9443");
    let rules = fixture.rules();
    let look = |number| {
        let lens = ThirdReich::LENSES.iter().position(|&it| it == "Supply").unwrap();
        rules.overlay(&fixture.position, lens, Viewpoint { nation: None, space: Some(space(&rules, number)) })
    };
    assert_says(&look("P6013").note, &["is supplied", "12.5"], &[]);
    assert_says(&look("P4709").note, &["is supplied", "12.24"], &[]);
    assert_says(&look("P9443").note, &[], &["out of supply", "west edge"]);
    let stranded = look("P4305");
    assert_says(&stranded.note, &["out of supply", "holds out on"], &[]);
    assert!(stranded.line.is_none());
}

#[test]
fn a_hex_tells_of_its_province_garrison_box_or_trade() {
    let fixture = Fixture::pacific().unit(Britain, "3-4 INF", "P2201");
    let rules = fixture.rules();
    let inspect = |number| text(&rules.inspect(&fixture.position, space(&rules, number)).unwrap());
    assert_says(&inspect("P4709"), &["Province | Sze", "held by Nationalist China"], &[]);
    assert_says(&inspect("P1102"), &["India needs 3, and has 1", "Given by the rulebook"], &["FT |"]);
    assert_says(
        &inspect("P0557"),
        &["No enemy can reach it", "Hawaiian Islands (1 zone)", "US East Coast (4 zones)"],
        &[],
    );
    assert_says(&inspect("P0606"), &["Britain 2 BRPs in the Arabian Sea"], &[]);
    let jungle = rules.map.sites().iter().find(|site| site.terrain == Terrain::Jungle).unwrap().id.to_string();
    assert_says(&inspect(&jungle), &["Terrain | jungle", "hold out on 4"], &[]);
}

/// The note and the hexes of a unit's supply line.
fn supply_line(fixture: &Fixture, number: &str) -> (String, Vec<String>) {
    let rules = fixture.rules();
    let lens = ThirdReich::LENSES.iter().position(|&it| it == "Supply").unwrap();
    let overlay =
        rules.overlay(&fixture.position, lens, Viewpoint { nation: None, space: Some(space(&rules, number)) });
    let line = overlay.line.expect(&overlay.note).1.into_iter().map(|it| rules.map.sites()[it.0].id.to_string());
    (overlay.note, line.collect())
}

#[test]
fn a_supply_line_runs_to_the_edge_of_the_map_and_on_to_its_box() {
    let (note, line) = supply_line(
        &Fixture::pacific().pacific_war().control(Japan, "P9443").unit(UnitedStates, "3-4 INF", "P9646"),
        "P9646",
    );
    assert_says(&note, &["West Coast", "off-map chart"], &[]);
    let [at_sea @ .., edge, source] = &line[..] else { panic!("{line:?}") };
    assert!(at_sea[0] == "P9646" && edge.starts_with("P98") && source == "P0557", "{line:?}");
}

#[test]
fn a_supply_line_from_europe_crosses_the_atlantic_boxes() {
    let fixture = Fixture::world().war(UnitedStates, Germany).war(France, Germany).ally(France, UnitedStates);
    let fixture =
        fixture.with(|it| it.pacific.tracks.clear()).control(Germany, "1019").unit(UnitedStates, "3-4 INF", "0520");
    let (note, line) = supply_line(&fixture.control(UnitedStates, "0520"), "0520");
    assert_says(&note, &["off-map chart"], &[]);
    let (europe, chart) = line.split_at(line.iter().position(|it| it.starts_with('P')).unwrap());
    assert!(europe.last().unwrap().starts_with("01") && chart.len() >= 3, "{line:?}");
    assert!(chart.iter().all(|it| it.starts_with('P')), "{line:?}");
}
