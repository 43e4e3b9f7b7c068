use hexfront_war_in_europe::campaign::{cycle::Stage, partisans::soviet};

use super::*;

const CADRE: &str = "Soviet 0-5-0 cadre unit";
/// Six hexes from the one in Soviet supply, and seven.
const NEAR: &str = "D1416";
const FAR: &str = "D1417";

fn russia() -> Fixture {
    Fixture::east().campaign(Form::East).country(Country::Ussr, "D1201..D1630")
}

fn cycle(fixture: Fixture) -> Game {
    fixture.phase(Soviet, Phase::Cycle(Stage::Partisans))
}

// rule: 51.0, 51.2
#[test]
fn the_die_that_places_a_cadre_depends_on_the_terrain_and_the_way_to_supply() {
    use Terrain::*;
    let table = [(Woods, NEAR, 3), (Swamp, FAR, 1), (Rough, NEAR, 5), (Mountain, FAR, 2), (Broken, NEAR, 1)];
    for (terrain, at, highest) in table {
        let mut game = cycle(russia().terrain(terrain, at));
        assert_eq!(game.give(plant(at)).roll(&[highest + 1]).faces(at), "");
        assert_eq!(game.give(plant(at)).roll(&[highest]).faces(at), "0-5-0");
        assert_eq!(game.may(plant(at)), "51.0");
    }
}

// rule: 51.0, 51.2
#[test]
fn cadres_go_only_in_enemy_hexes_of_the_old_soviet_union_and_only_in_the_cycle() {
    let game = cycle(russia());
    assert_eq!([NEAR, FAR, "D1410", "D1110"].map(|at| game.may(plant(at))), [ALLOWED, "51.2", "51.2", "51.2"]);
    assert_eq!(russia().phase(Soviet, Phase::Reinforcement).may(plant(NEAR)), "51.0");
}

// rule: 51.3, 51.1
#[test]
fn far_from_supply_a_cadre_that_fails_to_rise_leaves_the_game() {
    let fixture = russia().units(2, CADRE, NEAR).units(2, CADRE, FAR).hold(Axis, NEAR).hold(Axis, FAR);
    let mut game = fixture.phase(Soviet, Phase::Reinforcement);
    game.give(rouse(&[0, 1, 2, 3])).roll(&[3, 4, 1, 2]);
    assert_eq!([game.faces(NEAR), game.faces(FAR)], ["0-1-1 0-5-0", "0-1-1"]);
    assert_eq!(soviet::spare(&game.now()), 32);
}

// rule: 51.1
#[test]
fn there_are_36_counters() {
    assert_eq!(cycle(russia().units(36, CADRE, FAR)).may(plant(NEAR)), "51.1");
    let mut game = cycle(russia().units(35, CADRE, FAR));
    game.act(Action::Commands(vec![plant(NEAR), plant(NEAR)])).roll(&[1]).roll(&[1]);
    assert_eq!(game.faces(NEAR), "0-5-0");
}
