use itertools::Itertools;

use super::*;

#[test]
fn every_entry_is_filled_in_and_has_an_id_of_its_own() {
    let entries = || Variant::ALL.iter().map(|variant| variant.entry());
    assert!(entries().map(|entry| entry.id).all_unique());
    for entry in entries() {
        assert!(![entry.id, entry.name, entry.rule].contains(&"") && entry.explanation.ends_with('.'), "{}", entry.id);
    }
}

#[test]
fn an_option_is_refused_by_name_without_one_that_it_needs_or_in_a_scenario_that_it_does_not_suit() {
    let alone = seated("campaign-1939", &[Variant::DoctrineBy1943]).err().unwrap();
    assert_eq!(alone, "“Every major exploits by 1943” (9.63) needs “Exploitation doctrine” (9.63)");
    let at_sea = seated("poland-1939", &[Variant::NavalEvacuation]).err().unwrap();
    assert_eq!(at_sea, "“Naval evacuation” (9.45) does not suit this scenario");
}

// rule: 4.37, 9.63, 12.8, 22.5, 23.10
#[test]
fn each_option_suits_only_its_own_maps_and_years() {
    let suits = |variant: Variant| {
        let scenarios = ["campaign-1939", "europe-1943", "pacific-1941", "world-1939"];
        scenarios.map(|scenario| variant.entry().suits(variants::Setting::named(scenario).unwrap()))
    };
    assert_eq!(suits(Variant::SustainedOffensive), [true, true, false, true]);
    assert_eq!(suits(Variant::ExploitationDoctrine), [true, false, false, true]);
    assert_eq!(suits(Variant::JungleSupply), [false, false, true, true]);
    assert_eq!(suits(Variant::SovietLimitations), [true, false, false, true]);
    assert_eq!(suits(Variant::AutomaticAmericanEntry), [true, false, false, false]);
}

#[test]
fn the_options_in_play_have_a_sheet() {
    let sheet = |variants| {
        let rules = seated("poland-1939", variants).unwrap();
        rules.sheets(&rules.scenario.position).into_iter().find(|sheet| sheet.title == "Optional rules")
    };
    assert_eq!(sheet(&[]), None);
    assert_eq!(sheet(&[Variant::MoreWeather]).unwrap().sections[0].heading, "More weather (22.46)");
}

#[test]
fn a_clash_is_refused_with_both_names() {
    let mut entry = Variant::MoreWeather.entry().clone();
    entry.clashes = &[Variant::AirSupply];
    assert_eq!(entry.check(&[Variant::MountainUnits]), Ok(()));
    let refusal = "“More weather” (22.46) cannot be played with “Air supply” (12.7)";
    assert_eq!(entry.check(&[Variant::AirSupply]), Err(refusal.into()));
}
