use super::*;

// rule: 1.2
#[test]
fn a_unit_takes_each_enemy_hex_that_it_passes_through() {
    let mut game = eastern_front().unit(Germany, "3-3 INF", "3203").impulse(Germany);
    game.march("3203 3204 3205");
    assert_eq!(["3204", "3205", "3206"].map(|hex| controller(&game, hex)), [Germany, Germany, Ussr]);
}

// rule: 1.2
#[test]
fn an_ally_keeps_its_hexes_and_gets_back_those_that_are_retaken() {
    let front = eastern_front().ally(Hungary, Germany).control(Ussr, "2318");
    let mut game = front.unit(Germany, "3-3 INF", "2316").impulse(Germany);
    game.march("2316 2317 2318");
    assert_eq!(["2317", "2318"].map(|hex| controller(&game, hex)), [Hungary, Hungary]);
}

// rule: 1.2
#[test]
fn the_stronger_ally_takes_a_hex_and_a_minor_takes_it_for_its_major() {
    let captor = |ally, face, germans: &[&str]| {
        let front = eastern_front().ally(ally, Germany).unit(ally, face, "3203");
        let mut game = germans.iter().fold(front, |front, face| front.unit(Germany, face, "3203")).impulse(Germany);
        controller(game.march("3203 3204"), "3204")
    };
    assert_eq!(captor(Italy, "3-3 INF", &["2-3 INF"]), Italy);
    assert_eq!(captor(Italy, "2-3 INF", &["2-3 INF"]), Germany);
    assert_eq!(captor(Romania, "3-3 INF", &[]), Germany);
}

// rule: 9.9
#[test]
fn a_fortress_is_destroyed_for_good_when_the_enemy_enters() {
    let front = eastern_front().unit(Ussr, "1-0 GAR", "fortress 2104");
    let mut game = front.unit(Germany, "3-3 INF", "2105").impulse(Germany);
    assert!(game.now().is_fortress(hex("2103")));
    game.march("2105 2104 2103");
    assert!(!game.now().is_fortress(hex("2103")));
    assert_eq!(game.place_of(0), "lost");
}

// rule: 11.12
#[test]
fn an_airbase_marker_stops_nobody_and_is_not_captured() {
    let front = eastern_front().with(|position| position.airbases.extend([(hex("3204"), Ussr)]));
    let mut game = front.unit(Germany, "3-3 INF", "3203").impulse(Germany);
    game.march("3203 3204 3205 3206");
    assert!(game.now().airbases.is_empty());
}
