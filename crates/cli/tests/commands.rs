//! The commands as outside scripts use them.
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::{Value, json};

fn hexfront(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hexfront")).args(arguments).output().unwrap()
}

/// Each line that a command prints with `--json`.
fn lines(arguments: &[&str]) -> Vec<Value> {
    let output = hexfront(&[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_refused(arguments: &[&str], cause: &str) {
    let output = hexfront(arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{message}");
    assert!(message.contains(cause), "{message}");
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn games_lists_each_scenario() {
    let games = &lines(&["games"])[0];
    assert_eq!(games[0]["id"], "third-reich");
    for scenario in ["poland-1939", "barbarossa-1941"] {
        assert!(games[0]["scenarios"].as_array().unwrap().contains(&json!(scenario)));
    }
}

#[test]
fn map_lists_each_hex_and_where_it_leads() {
    let map = lines(&["map", "third-reich"]).remove(0);
    let hex = |id: &str| map.as_array().unwrap().iter().find(|hex| hex["id"] == id).unwrap();
    assert_eq!(map.as_array().unwrap().len(), 46 * 36);
    assert_eq!((&hex("2103")["city"], &hex("2103")["country"]), (&json!("Leningrad"), &json!("USSR")));
    assert_eq!((&hex("2103")["port"], &hex("2103")["objective"]), (&json!(true), &json!(true)));
    assert_eq!(hex("2711")["by_land"].as_array().unwrap().len(), 6);
    assert_eq!(hex("2530")["by_land"], json!([]));
}

#[test]
fn map_lists_the_pacific_by_its_printed_numbers() {
    let map = lines(&["map", "third-reich", "--map", "pacific"]).remove(0);
    let bombay = map.as_array().unwrap().iter().find(|hex| hex["id"] == "1102").unwrap();
    assert_eq!(map.as_array().unwrap().len(), 98 * 66);
    assert_eq!((&bombay["city"], &bombay["country"]), (&json!("Bombay"), &json!("India")));
    assert!(bombay["by_land"].as_array().unwrap().contains(&json!("1202")));
}

#[test]
fn check_finds_the_maps_that_a_scenario_needs() {
    for scenario in ["pacific-1941", "world-1939"] {
        let path = format!("{}/../third-reich/data/scenarios/{scenario}.json", env!("CARGO_MANIFEST_DIR"));
        let report = lines(&["check", "third-reich", &path]).remove(0);
        assert_eq!(
            [&report["part"], &report["changes"], &report["misfits"]],
            [&json!("scenario"), &json!([]), &json!([])]
        );
    }
}

#[test]
fn check_lists_what_an_owners_pacific_map_changes() {
    let path = scratch("pacific.json");
    fs::write(&path, include_str!("../../third-reich/data/pacific.json").replacen("\"Imphal\"", "\"Kohima\"", 1))
        .unwrap();
    let report = lines(&["check", "third-reich", path.to_str().unwrap()]).remove(0);
    assert_eq!((&report["part"], &report["misfits"]), (&json!("Pacific map"), &json!([])));
    assert!(report["changes"][0].as_str().unwrap().contains("Kohima") && report["changes"][1].is_null());
}

#[test]
fn odds_counts_dice_by_the_face_that_hits() {
    let attack = "4-6 ARM, 3-3 INF, 3-3 INF, 10 TAC";
    let odds =
        &lines(&["odds", "third-reich", "--attack", attack, "--defend", "3-3 INF", "--terrain", "swamp,river"])[0];
    assert_eq!((&odds["attack_dice"], &odds["defence_dice"]), (&json!({"5": 8, "6": 12}), &json!({"5": 5})));
    assert!((odds["cleared"].as_f64().unwrap() - 0.5175).abs() < 0.000_05);
}

#[test]
fn selfplay_plays_a_game_for_each_seed_and_repeats_itself() {
    let summary = |games: Vec<Value>| {
        games.iter().map(|game| json!([game["seed"], game["finished"], game["actions"]])).collect::<Vec<_>>()
    };
    let three = summary(lines(&["selfplay", "third-reich", "poland-1939", "--seed", "7", "--games", "3"]));
    assert_eq!((three.len(), &three[2][0], &three[2][1]), (3, &json!(9), &json!(true)));
    assert_eq!(summary(lines(&["selfplay", "third-reich", "poland-1939", "--seed", "9"]))[0], three[2]);
}

#[test]
fn selfplay_draws_optional_rules_from_its_seed_only_if_asked() {
    let start = ["selfplay", "third-reich", "poland-1939", "--turns", "1"];
    let options = |flags: &[&str]| {
        lines(&[&start, flags].concat()).iter().map(|game| game["options"].clone()).collect::<Vec<_>>()
    };
    let two = options(&["--random-options", "--games", "2"]);
    assert!(two[0].is_array() && two[0] != two[1]);
    assert_eq!(options(&["--random-options", "--seed", "2"]), two[1..]);
    assert_eq!(options(&[]), [Value::Null]);
}

#[test]
fn a_game_stopped_early_is_saved_and_verified_until_it_is_altered() {
    let path = scratch("stopped.json");
    let file = path.to_str().unwrap();
    let game = &lines(&["selfplay", "third-reich", "barbarossa-1941", "--turns", "1", "--save", file])[0];
    assert_eq!((&game["finished"], &game["winner"]), (&json!(false), &Value::Null));
    let report = &lines(&["verify", file])[0];
    assert_eq!((&report["scenario"], &report["turn"]), (&json!("barbarossa-1941"), &json!("Fall 1941")));
    assert_eq!(report["actions"], game["actions"]);

    let mut save: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    fs::write(&path, format!("\u{feff}{save:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(&lines(&["verify", file])[0], report);
    save["checkpoint"]["position"]["powers"]["Germany"]["economy"]["stockpile"] = json!(999);
    fs::write(&path, save.to_string()).unwrap();
    assert_refused(&["verify", file], "altered");
}

#[test]
fn a_refusal_is_one_line_that_names_its_cause() {
    let odds =
        |attack, terrain| ["odds", "third-reich", "--attack", attack, "--defend", "3-3 INF", "--terrain", terrain];
    let empty = scratch("empty.json");
    fs::write(&empty, "").unwrap();
    assert_refused(&[], "Give a command");
    assert_refused(&["verify"], "<FILE>");
    assert_refused(&["verify", "no-such-file.json"], "no-such-file.json cannot be read");
    assert_refused(&["verify", empty.to_str().unwrap()], "empty");
    assert_refused(&["map", "che\nss"], "no game");
    assert_refused(&["map", "third-reich", "--map", "moon"], "no map \"moon\"");
    assert_refused(&["selfplay", "third-reich", "mars-1950"], "poland-1939");
    assert_refused(&["selfplay", "third-reich", "poland-1939", "--games", "many"], "--games");
    assert_refused(&odds("3-3 INK", "swamp"), "\"3-3 INK\" is not a unit");
    assert_refused(&odds("3-3 INF", "lava"), "\"lava\" is not a terrain");
}

#[test]
fn selfplay_sets_the_two_levels_of_the_computer_against_each_other() {
    let save = scratch("computers.json");
    let play = |players: &[&str]| {
        let start = ["selfplay", "third-reich", "poland-1939", "--save", save.to_str().unwrap()];
        assert_eq!(lines(&[&start, players].concat())[0]["finished"], true);
        fs::read_to_string(&save).unwrap()
    };
    let mixed = play(&["--axis", "computer", "--allies", "easy"]);
    assert!(mixed.contains("by the computer"));
    assert_eq!(lines(&["verify", save.to_str().unwrap()])[0]["not_rechecked"], 0);
    assert_eq!(mixed, play(&["--axis", "computer", "--allies", "easy"]));
    assert_ne!(mixed, play(&["--axis", "easy", "--allies", "computer"]));
    assert!(!play(&[]).contains("by the computer"));
}

#[test]
fn map_lists_the_areas_of_global_1940_by_name() {
    let map = lines(&["map", "global-1940"]).remove(0);
    let areas = map.as_array().unwrap();
    assert_eq!((areas.len(), areas.iter().filter(|area| area["terrain"] == "sea").count()), (205 + 128, 128));
    let germany = areas.iter().find(|area| area["id"] == "Germany").unwrap();
    assert_eq!((&germany["city"], &germany["objective"]), (&json!("Berlin"), &json!(true)));
    assert!(germany["by_land"].as_array().unwrap().contains(&json!("Poland")));
}

#[test]
fn odds_of_global_1940_follow_the_rules_and_the_kind_of_battle() {
    let wins = |rules, kind, attack, defend| {
        let command = ["odds", "global-1940", "--rules", rules, "--kind", kind, "--attack", attack, "--defend", defend];
        format!("{:.5}", lines(&command)[0]["attacker_wins"].as_f64().unwrap())
    };
    assert_eq!(wins("base", "land", "3 infantry, 2 tank", "4 infantry, 1 artillery"), "0.52551");
    assert_eq!(wins("base", "sea", "1 carrier", "1 destroyer"), "0.00000");
    assert_eq!(wins("house", "sea", "1 carrier", "1 destroyer"), "0.53125");
    assert_refused(&["odds", "global-1940", "--attack", "1 cruiser", "--defend", "1 tank"], "cannot fight on land");
    assert_refused(&["odds", "global-1940", "--attack", "tank", "--defend", "tank", "--terrain", "swamp"], "--terrain");
}

#[test]
fn a_round_of_global_1940_is_saved_and_verified() {
    let path = scratch("global.json");
    let file = path.to_str().unwrap();
    let game = &lines(&["selfplay", "global-1940", "short", "--axis", "computer", "--turns", "1", "--save", file])[0];
    let report = &lines(&["verify", file])[0];
    assert_eq!((&report["game"], &report["actions"]), (&json!("global-1940"), &game["actions"]));
}

#[test]
fn map_lists_the_nine_sheets_of_war_in_europe() {
    let map = lines(&["map", "war-in-europe"]).remove(0);
    let hexes = map.as_array().unwrap();
    let warsaw = hexes.iter().find(|hex| hex["id"] == "G0421").unwrap();
    assert_eq!((hexes.len(), &warsaw["city"], &warsaw["country"]), (18_221, &json!("Warsaw"), &json!("Poland")));
    assert_eq!(warsaw["by_land"].as_array().unwrap().len(), 6);
    assert!(hexes.iter().all(|hex| hex["country"].is_string() || hex["by_land"] == json!([])));
}

#[test]
fn a_turn_of_war_in_europe_is_saved_and_verified() {
    let games = lines(&["games"]).remove(0);
    assert_eq!((&games[2]["id"], &games[2]["scenarios"][0]), (&json!("war-in-europe"), &json!("poland")));
    let path = scratch("war-in-europe.json");
    let file = path.to_str().unwrap();
    let game = &lines(&["selfplay", "war-in-europe", "poland", "--turns", "1", "--save", file])[0];
    let report = &lines(&["verify", file])[0];
    assert_eq!((&report["turn"], &report["actions"]), (&json!("Turn 2, 4/9/39"), &game["actions"]));
    assert_refused(&["odds", "war-in-europe", "--attack", "3-3 INF", "--defend", "3-3 INF"], "calculator in the app");
}

#[test]
fn check_lists_what_an_owners_charts_change_or_names_their_fault() {
    let (path, shipped) = (scratch("charts.json"), include_str!("../../war-in-europe/data/charts.json"));
    let command = ["check", "war-in-europe", path.to_str().unwrap()];
    let mut charts: Value = serde_json::from_str(shipped).unwrap();
    charts["river"]["foot"] = json!(7);
    fs::write(&path, charts.to_string()).unwrap();
    let report = lines(&command).remove(0);
    assert_eq!((&report["part"], &report["misfits"]), (&json!("charts"), &json!([])));
    assert!(report["changes"][0].as_str().unwrap().ends_with("becomes 7") && report["changes"][1].is_null());

    charts["combat_tables"][0][0] = json!("Ae Dx");
    fs::write(&path, charts.to_string()).unwrap();
    assert_refused(&command, "\"Dx\" is none of the results");
}

#[test]
fn advanced_third_reich_is_listed_mapped_played_and_verified() {
    const GAME: &str = "advanced-third-reich";
    assert_eq!(lines(&["games"])[0][3]["id"], GAME);
    let map = lines(&["map", GAME]).remove(0);
    let berlin = map.as_array().unwrap().iter().find(|hex| hex["id"] == "L31").unwrap();
    assert_eq!(
        (&berlin["city"], &berlin["country"], &berlin["terrain"]),
        (&json!("Berlin"), &json!("Germany"), &json!("clear"))
    );
    let path = scratch("advanced-third-reich.json");
    let game = &lines(&["selfplay", GAME, "1940", "--turns", "1", "--save", path.to_str().unwrap()])[0];
    let report = &lines(&["verify", path.to_str().unwrap()])[0];
    assert_eq!((&report["turn"], &report["actions"]), (&json!("Summer 1940"), &game["actions"]));
}
