use engine::screen::{Presenter, Section, Sight, Umpire, Viewpoint};

use crate::support::{screen::space, *};

fn cell<'a>(sections: &'a [Section], name: &str) -> &'a [String] {
    &sections.iter().flat_map(|section| &section.rows).find(|row| row[0] == name).unwrap()[1..]
}

#[test]
fn a_hex_shows_its_defence_its_room_and_where_it_comes_from() {
    let (rules, position) =
        Fixture::at(Phase::Movement).unit("britain 3-4 infantry", "Gibraltar").air(Britain, 2, "Gibraltar").build();
    let sheet = rules.inspect(&position, space(hex("Gibraltar"))).unwrap();
    let defence = combat::strength::defence(
        &rules.situation(&position),
        &position.units[0],
        hex("Gibraltar"),
        Default::default(),
    );
    assert!(cell(&sheet.sections, "Defence")[0].starts_with(&format!("×{}", defence / 3)) && defence >= 12);
    assert_eq!(cell(&sheet.sections, "Air"), ["2", "5", "3"]);
    let source = |at| rules.inspect(&position, space(hex(at))).unwrap().sections.pop().unwrap().text;
    assert!(source("Berlin").starts_with("Given by the rulebook") && source("Lyons").starts_with("Reconstructed"));
}

#[test]
fn a_box_shows_what_is_in_it() {
    let (rules, position) = Fixture::at(Phase::Movement).fleet(Britain, 9, "murmansk").build();
    let sheet = rules.inspect(&position, space(MAP.boxes[&OffMap::Murmansk])).unwrap();
    assert_eq!((&*sheet.title, sheet.sections[1].counters.len()), ("Murmansk box", 1));
}

#[test]
fn the_statement_of_income_is_what_the_next_year_brings() {
    let fixture =
        || Fixture::after(Phase::StrategicWarfare).turn("Winter 1940").owner(Poland, Germany).brps(Germany, 30);
    let (rules, position) = fixture().build();
    let sheets = rules.sheets(&position);
    let statement = sheets[1].sections.iter().find(|it| it.heading == "Germany: income for 1941").unwrap();
    assert_eq!(statement.rows, [["Base", "100"], ["Growth", "15"], ["Poland", "20"], ["Total", "135"]]);
    assert_eq!(fixture().start().brps(Germany), 135);
}

#[test]
fn every_table_is_as_wide_as_its_heading() {
    for scenario in ["campaign", "1944", "barbarossa"] {
        let game = super::begin(scenario, &data::embedded(scenario));
        for section in game.play().rules().sheets(game.play().position()).into_iter().flat_map(|sheet| sheet.sections) {
            let width = if section.columns.is_empty() {
                section.rows.first().map_or(0, Vec::len)
            } else {
                section.columns.len()
            };
            assert!(section.rows.iter().all(|row| row.len() == width), "{scenario}: {}", section.heading);
        }
    }
}

#[test]
fn the_overlays_pick_out_a_starving_unit_and_the_reach_of_one_base() {
    let fixture = Fixture::at(Phase::Movement).holding("germany 3-3 infantry", "Lyons");
    let (rules, position) = fixture.air(Germany, 5, "Berlin").air(Germany, 5, "Munich").build();
    let shade = |lens, at: &str, meaning| {
        let overlay = rules.overlay(&position, lens, Viewpoint { nation: None, space: Some(space(hex(at))) });
        overlay.shades.into_iter().find(|shade| shade.meaning == meaning).unwrap().spaces
    };
    assert_eq!(shade(1, "Lyons", "Units out of supply"), [space(hex("Lyons"))]);
    let reach = shade(3, "Berlin", "Ready friendly aircraft");
    assert!(reach.len() > 30 && reach.iter().all(|&it| screen::hex(it).unwrap().distance(hex("Berlin")) <= 4));
    assert!(rules.gazetteer().iter().any(|area| area.name == "Eastern Poland"));
}

#[test]
fn germany_has_something_to_see_in_every_overlay_of_every_scenario() {
    for scenario in ["campaign", "1939", "1940", "1941", "1942", "1944", "barbarossa"] {
        let rules = <AdvancedThirdReich as engine::Rules>::load(&data::embedded(scenario)).unwrap();
        for (lens, name) in AdvancedThirdReich::LENSES.iter().enumerate() {
            let overlay =
                rules.overlay(&rules.scenario.position, lens, Viewpoint { nation: Some("Germany"), space: None });
            assert!(!overlay.shades.is_empty() && !overlay.note.is_empty(), "{scenario}: {name}");
        }
        assert!(rules.patches().is_empty());
    }
}
