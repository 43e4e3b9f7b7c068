use engine::{
    Rules,
    screen::{MAX_DATA_FILE_BYTES, Umpire, read_data_file},
};

use super::{Hand, play_until, start};
use crate::support::*;

/// The fault of the shipped file of a part, once some of its text is replaced.
fn fault(part: &str, old: &str, new: &str) -> String {
    let mut data = data::embedded("poland-1939");
    let text = data.text(part).unwrap().to_owned();
    assert!(text.contains(old), "{old}");
    data.insert(part, text.replacen(old, new, 1));
    ThirdReich::load(&data).and_then(|rules| rules.vet()).unwrap_err().to_string()
}

#[test]
fn the_shipped_files_are_sound() {
    let whole_war = ["campaign-1939", "west-1940", "europe-1941", "europe-1942", "europe-1943", "europe-1944"];
    for scenario in ["poland-1939", "barbarossa-1941"].into_iter().chain(whole_war) {
        assert_eq!(ThirdReich::load(&data::embedded(scenario)).unwrap().vet(), Ok(()), "{scenario}");
    }
}

#[test]
fn a_fault_names_its_line_or_field() {
    let cases = [
        ("map", r#""0102","terrain":"sea""#, r#""0102","terrain":"see""#, "hexes[1].terrain: unknown variant `see`"),
        ("map", r#"{"id":"0102""#, r#"{"id":"0201""#, "0201 stands where 0102 should"),
        ("map", r#""zones":["Baltic"]"#, r#""zones":["Baltik"]"#, "zones: the rules know no sea zone \"Baltik\""),
        ("map", r#""keys":["1117"]"#, r#""keys":["0101"]"#, "countries, \"Belgium\", keys: 0101 is not a land hex"),
        ("map", r#"{"name":"Iran"}"#, r#"{"name":"Iran"},{"name":"Iran"}"#, "countries: \"Iran\" is listed twice"),
        ("charts", r#""SURF": 9"#, r#""SURF": 0"#, "sea.counters.SURF: it must be from 1 to 20"),
        ("charts", r#""growth": 50"#, r#""growth": 250"#, "nations.Germany.growth: it must be from 0 to 100"),
        ("charts", r#""growth": 50"#, r#""growth": "50""#, "at line "),
        (
            "scenario",
            r#""place": "1911""#,
            r#""place": "0101""#,
            "position.units[0], Germany 0-3 HQ North: 0101 is not",
        ),
        ("scenario", r#""Winter 1939""#, r#""Winter 1938""#, "last_turn: it must be from Fall 1939"),
        ("scenario", r#""id": "allies""#, r#""id": "axis""#, "seats: two have the same id"),
        ("scenario", r#", "France", "Poland"]"#, r#", "France"]"#, "position.powers.Poland.enemies: Germany does not"),
    ];
    for (part, old, new, expected) in cases {
        let fault = fault(part, old, new);
        assert!(fault.starts_with(&format!("the {part} ")) && fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_region_that_the_rules_name_keeps_its_spelling() {
    let mut data = data::embedded("poland-1939");
    data.insert("map", data.text("map").unwrap().replace("Südtirol", "Su\u{308}dtirol"));
    assert!(ThirdReich::load(&data).unwrap().vet().unwrap_err().fault.contains("must stay listed"));
}

#[test]
fn a_file_opens_as_editors_save_it() {
    let text = data::embedded("poland-1939").text("charts").unwrap().to_owned();
    let windows = format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in
        [windows.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.replace('\n', "\r").into()]
    {
        let (part, read) = read_data_file(&file, ThirdReich::PARTS).unwrap();
        assert_eq!((part.id, &read), ("charts", &text));
    }
    let refusals: [(&[u8], &str); 6] = [
        (b" \n", "empty"),
        (b"id,terrain", "begins with"),
        (b"\n{\"hexes\":\n\"S\xfcd\"}", "Line 3 has a letter"),
        (b"\n\n{\"hexes\": [1,]}", "line 3"),
        (b"{\"hexes\": [", "cut off"),
        (&vec![b' '; MAX_DATA_FILE_BYTES + 1], "larger than 2 MB"),
    ];
    for (file, expected) in refusals {
        let refusal = read_data_file(file, ThirdReich::PARTS).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn loaded_charts_are_listed_and_travel_in_the_save() {
    let mut umpire = Hand::of("poland-1939");
    let charts = umpire.game.data().unwrap().text("charts").unwrap().to_owned();
    assert!(umpire.bench.load(charts.as_bytes()).unwrap_err().contains("the same"));
    umpire.bench.load(charts.replacen(r#""growth": 50"#, r#""growth": 45"#, 1).as_bytes()).unwrap();
    assert_eq!(umpire.lines(), ["In the charts, nations Germany growth: 50 becomes 45."]);
    umpire.agree();
    assert_eq!(umpire.game.play().rules().charts.of(Germany).growth, 45);
}

#[test]
fn a_position_becomes_a_scenario_without_its_secrets() {
    let mut data = data::embedded("poland-1939");
    let mut game = start(&data, 1);
    play_until(&mut game, |position| position.phase == Phase::Chits);
    let (before, position) = (game.play().actions(), game.play().position().clone());
    let answer = engine::Answer { action: Action::BuyChits, face_down: vec![Chit::Attrition] };
    game.answer(answer).unwrap();

    let excerpt = game.excerpt(before + 1).unwrap();
    assert!(excerpt.caveats[0].contains("1 in all"), "{excerpt:?}");
    assert_eq!(excerpt.whole_at, Some(before));
    assert!(!game.to_scenario(before + 1, "Secret").unwrap().contains("attrition"));

    data.insert("scenario", game.to_scenario(before, "Mid-turn").unwrap());
    let again = start(&data, 2);
    assert_eq!((again.play().position(), &*again.play().rules().scenario.name), (&position, "Mid-turn"));
}
