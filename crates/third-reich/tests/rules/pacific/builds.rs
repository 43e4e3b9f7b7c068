//! Building where the Pacific is played (7.43, 15.27, 15.28, 15.42, 23.5).

use hexfront_third_reich::economy::Action::{Launch, LayDown};

use super::*;

const BRITAIN_BOX: &str = "P3754";

fn build_air(nation: Nation, air: &str, at: &str) -> Action {
    Action::PlaceAir { squadron: squadron(nation, air, Post::Pool), at: hex(at) }
}

fn launch(nation: Nation, ships: &str, at: &str) -> Action {
    Launch { flotilla: flotilla(nation, ships, "pool"), at: hex(at) }.into()
}

/// A nation's step, with an INF, TAC and SUBs in its force pool.
fn building(fixture: Fixture, nation: Nation, origin: Option<Origin>) -> Game {
    let pool = fixture.unit(nation, "2-3 INF", "pool").with(|it| it.units.last_mut().unwrap().origin = origin);
    pool.air(nation, "5 TAC", "pool").ships(nation, "2 SUB", "pool").phase(Phase::Builds, nation)
}

/// Whether each of those may be built in a hex.
fn admits(game: &Game, nation: Nation, at: &str) -> [bool; 3] {
    [place(0, at), build_air(nation, "2 TAC", at), launch(nation, "1 SUB", at)].map(|it| game.verdict(it) == ALLOWED)
}

// rule: 7.43
#[test]
fn new_american_units_go_to_either_coast_and_canadians_to_the_east() {
    let game = building(world_war(), UnitedStates, None);
    assert_eq!(
        [EAST_COAST, WEST_COAST, PEARL_HARBOR].map(|at| admits(&game, UnitedStates, at)),
        [[true; 3], [true; 3], [false; 3]]
    );
    let game = building(world_war(), Britain, Some(Origin::Canada));
    assert_eq!([EAST_COAST, WEST_COAST, "0717"].map(|at| game.verdict(place(0, at))), [ALLOWED, "7.43", "7.43"]);
}

// rule: 15.27
#[test]
fn in_the_pacific_game_new_british_units_go_to_the_britain_box() {
    let game = building(war(), Britain, None);
    assert_eq!(
        [BRITAIN_BOX, SINGAPORE, SYDNEY].map(|at| admits(&game, Britain, at)),
        [[true; 3], [false; 3], [false; 3]]
    );
}

// rule: 15.28
#[test]
fn indians_and_anzacs_are_raised_in_their_own_cities_and_the_chinese_in_their_own_capitals() {
    let sites = |fixture, nation, origin, among: &'static str| {
        let game = building(fixture, nation, origin);
        among.split(' ').filter(|at| game.verdict(place(0, at)) == ALLOWED).collect::<Vec<_>>()
    };
    let empire = "P1605 P1604 P1213 P4961 P2965 4227 0717";
    assert_eq!(sites(world_war(), Britain, Some(Origin::India), empire), ["P1605"]);
    assert_eq!(sites(world_war(), Britain, Some(Origin::Anzac), empire), ["P4961", SYDNEY]);
    assert_eq!(sites(china(), NationalistChina, None, "P4709 P4111 P4507 P5505 P6306"), [CHUNGKING, "P4111"]);
    assert_eq!(sites(war(), Japan, None, "P8021 P8020 P6908 P7013"), [TOKYO]);
}

// rule: 15.28
#[test]
fn australia_builds_one_british_tac_factor_a_turn() {
    let mut game = building(war(), Britain, None);
    assert_eq!(game.verdict(build_air(Britain, "2 TAC", SYDNEY)), "15.28");
    assert_eq!(game.act(build_air(Britain, "1 TAC", SYDNEY)).verdict(build_air(Britain, "1 TAC", "P4961")), "15.28");
}

// rule: 15.42
#[test]
fn anzacs_are_always_made_good_and_indians_once_britain_fights_japan() {
    let made_good = |fixture: Fixture, origin, home| {
        let mut game = from(fixture.turn("Summer 1941").unit(Britain, "reduced 3-4 INF", home), origin)
            .phase(Phase::Repairs, Britain);
        let is_repaired = game.verdict(Action::Repair(UnitId(0))) == ALLOWED;
        game.act(Action::Eliminate(UnitId(0))).skip_to("Britain: Build");
        [is_repaired, game.verdict(place(0, home)) == ALLOWED]
    };
    assert_eq!(made_good(Fixture::pacific(), Origin::Anzac, SYDNEY), [true; 2]);
    assert_eq!([Fixture::pacific(), war()].map(|it| made_good(it, Origin::India, BOMBAY)), [[false; 2], [true; 2]]);
}

// rule: 23.5, marker:conscription
#[test]
fn until_conscription_or_war_the_united_states_builds_one_unit_a_turn_besides_marines() {
    let after_one = |fixture: Fixture| {
        let pool = ["4-4 MAR", "3-4 INF", "3-4 INF", "5-6 ARM", "3-3 PARA", "0-3 HQ", "4-4 MAR"];
        let mut game = fixture.stack(UnitedStates, &pool, "pool").phase(Phase::Builds, UnitedStates);
        game.act(place(0, WEST_COAST)).act(place(1, WEST_COAST));
        [2, 3, 4, 5, 6].map(|unit| game.verdict(place(unit, WEST_COAST)))
    };
    assert_eq!(after_one(Fixture::world().drawn(TwoOceanNavy, "Fall 1940")), ["23.5", "23.5", "23.5", "23.5", ALLOWED]);
    assert_eq!([Fixture::world().drawn(Conscription, "Fall 1940"), war()].map(after_one), [[ALLOWED; 5]; 2]);
}

// rule: 23.5, marker:two-ocean-navy
#[test]
fn until_the_two_ocean_navy_or_war_it_builds_five_surf_two_cv_and_no_lc_a_turn() {
    let lay_down = |ships| Action::from(LayDown(flotilla(UnitedStates, ships, "pool")));
    let verdicts = |fixture: Fixture| {
        let pool = ["9 SURF", "4 CV", "2 LC"].iter().fold(fixture, |it, ships| it.ships(UnitedStates, ships, "pool"));
        let mut game = pool.phase(Phase::Builds, UnitedStates);
        game.act(lay_down("3 SURF"));
        assert_eq!(["2 SURF", "2 CV"].map(|ships| game.verdict(lay_down(ships))), [ALLOWED; 2]);
        [lay_down("3 SURF"), lay_down("3 CV"), launch(UnitedStates, "1 LC", WEST_COAST)].map(|it| game.verdict(it))
    };
    assert_eq!(verdicts(Fixture::world().drawn(Conscription, "Fall 1940")), ["23.5"; 3]);
    assert_eq!([Fixture::world().drawn(TwoOceanNavy, "Fall 1940"), war()].map(verdicts), [[ALLOWED; 3]; 2]);
}

// rule: marker:two-ocean-navy, marker:conscription
#[test]
fn those_markers_join_the_cup_when_the_two_american_tracks_add_up_to_four_and_six() {
    let cup = |at| in_the_cup(&Fixture::world().entry(UsEurope, 2).entry(UsPacific, at).after(Phase::Declarations));
    assert_eq!(
        [1, 2, 3, 4].map(cup),
        [vec![], vec![TwoOceanNavy], vec![TwoOceanNavy], vec![TwoOceanNavy, Conscription]]
    );
}
