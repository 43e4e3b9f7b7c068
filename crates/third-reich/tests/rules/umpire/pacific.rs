use engine::{
    Rules,
    screen::{Gesture, Umpire},
};
use hexfront_third_reich::{data::PACIFIC, markers::Marker, pacific::Track};

use super::{Hand, play_until};
use crate::support::*;

#[test]
fn a_correction_goes_in_the_file_of_its_own_map_in_printed_numbers() {
    let mut umpire = Hand::of("world-1939");
    umpire.press("Hexes").tap("P4709").set("Terrain", "jungle").set("South (P4710)", "canal");
    let corrected = &umpire.bench.amendment().data;
    assert_eq!(corrected.text("map"), None);
    let file: serde_json::Value = serde_json::from_str(corrected.text(PACIFIC).unwrap()).unwrap();
    assert_eq!(file["hexsides"]["canal"], serde_json::json!([["4709", "4710"]]));

    umpire.agree();
    let rules = umpire.game.play().rules();
    assert_eq!(rules.map.site(hex("P4709")).terrain, Terrain::Jungle);
    assert!(rules.patches().iter().any(|ink| ink.fill == "#b5cc9a"));
    let is_the_players = |part| rules.provenance(part).unwrap().to_string().starts_with("The players' own.");
    assert_eq!(["map", PACIFIC].map(is_the_players), [false, true]);
    assert!(umpire.source("P4709").starts_with("Corrected by the players: the terrain is jungle"));
}

#[test]
fn the_entry_markers_can_be_moved() {
    let mut umpire = Hand::of("pacific-1941");
    let was = umpire.game.play().position().pacific.clone();
    let track = Track::JapanUssr.to_string();
    umpire.press("Nations").set(&track, "9").press("Limited war in China");
    assert!(umpire.lines()[0].starts_with(&format!("{track} goes from")), "{:?}", umpire.lines());
    let state = &umpire.agree().pacific;
    assert_eq!((state.tracks[&Track::JapanUssr], state.limited_war), (9, !was.limited_war));
}

#[test]
fn a_game_takes_no_file_for_a_map_that_it_lacks() {
    let file = data::embedded("pacific-1941").text(PACIFIC).unwrap().to_owned();
    let refusal = Hand::of("poland-1939").bench.load(file.as_bytes()).unwrap_err();
    assert_eq!(refusal, "This game is not played with that Pacific map.");
}

#[test]
fn a_fault_in_the_pacific_map_names_that_file_and_its_printed_hex() {
    let cases = [
        (r#""control":"0506""#, r#""control":"1102""#, "sea_zones, \"Arabian Sea\": 1102 is not a sea hex"),
        (r#"{"id":"0102""#, r#"{"id":"0201""#, "but 0201 stands where 0102 should"),
    ];
    for (old, new, expected) in cases {
        let mut data = data::embedded("world-1939");
        data.insert(PACIFIC, data.text(PACIFIC).unwrap().replacen(old, new, 1));
        let bad = ThirdReich::load(&data).and_then(|rules| rules.vet()).unwrap_err();
        assert!(bad.part == PACIFIC && bad.fault.contains(expected), "{bad}");
    }
}

#[test]
fn embargoes_are_put_in_force_in_the_cup_or_back_among_the_unprovoked() {
    let mut umpire = Hand::of("pacific-1941");
    umpire.press("Nations").set("Oil in force", "2").set("Steel in the cup", "0");
    assert_eq!(
        umpire.lines()[0],
        "Oil Embargo markers go from 1 in force and 2 in the cup to 2 in force and 1 in the cup."
    );
    let position = umpire.agree();
    let counts = [Marker::OilEmbargo, Marker::SteelEmbargo].map(|marker| {
        let drawn = position.markers.drawn.iter().filter(|it| it.0 == marker).count();
        (drawn, position.pacific.added.iter().filter(|&&it| it == marker).count())
    });
    assert_eq!(counts, [(2, 3), (1, 1)]);
}

#[test]
fn a_unit_is_broken_down_and_recombined_where_one_division_stands() {
    let mut umpire = Hand::of("pacific-1939");
    let was = umpire.game.play().position().clone();
    let is_an_army =
        |unit: &&Unit| unit.nation == Japan && unit.front.strength == 3 && !unit.reduced && unit.hex().is_some();
    let army = was.units.iter().find(is_an_army).unwrap();
    let number = army.hex().unwrap().to_string();
    umpire.tap(&number).press(&format!("Japan {army}")).press("Break down");
    let position = umpire.agree();
    assert!(position.pacific.today.divisions.is_empty(), "the divisions have not been activated");
    let division = position.unit(position.pacific.breakdowns[0].divisions[1]).clone();
    assert_eq!(division.place, army.place);

    umpire.tap(&number).press(&format!("Japan {division}")).press(&format!("Recombine {army}"));
    assert_eq!(*umpire.agree(), was);
}

#[test]
fn a_dispute_is_brought_on_and_however_it_is_left_there_is_peace() {
    for way_out in ["Call off the dispute", "Begin the next turn"] {
        let mut umpire = Hand::of("pacific-1939");
        umpire.press("Turn").press("Border dispute this turn").set("Segment", "Minors' impulses").agree();
        play_until(&mut umpire.game, |position| position.pacific.today.dispute.is_some());

        let mut umpire = Hand::at(umpire.game);
        let claims = umpire.press("Turn").control("Japan claims").id;
        let position = umpire.act(Gesture::Set(claims, 1)).agree();
        assert!(position.pacific.today.dispute.as_ref().unwrap().claims.contains_key(&Japan));
        assert!(position.power(Japan).enemies.contains(Ussr));

        let position = umpire.press("Turn").press(way_out).agree();
        assert!(position.pacific.today.dispute.is_none());
        assert!(!position.power(Japan).enemies.contains(Ussr) && position.power(Ussr).enemies.is_empty());
        assert!(position.power(Mongolia).enemies.is_empty());
    }
}
