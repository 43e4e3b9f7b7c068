//! Divisions (13.7).

use hexfront_third_reich::pacific::Breakdown;

use super::*;

/// Puts two divisions in a place.
fn pair(fixture: Fixture, nation: Nation, face: &str, at: &str) -> Fixture {
    division(division(fixture, nation, face, at), nation, face, at)
}

fn division(fixture: Fixture, nation: Nation, face: &str, at: &str) -> Fixture {
    fixture.unit(nation, face, at).with(|position| position.units.last_mut().unwrap().division = true)
}

fn break_down() -> Action {
    Order::BreakDown(UnitId(0)).into()
}

/// A Japanese corps in Mukden has just broken down into units 1 and 2.
fn broken_down(fixture: Fixture) -> Game {
    let mut game = pair(war().unit(Japan, "3-3 INF", MUKDEN), Japan, "1-3 INF", "pool")
        .with(|position| position.units.extend(fixture.position.units))
        .impulse(Japan);
    game.act(break_down());
    game
}

fn places(game: &Game) -> String {
    [0, 1, 2].map(|unit| game.place_of(unit)).join(" ")
}

// rule: 13.7, 13.71, 13.72
#[test]
fn each_unit_of_the_table_breaks_down_into_two_divisions_from_its_own_pool() {
    let verdict = |nation, whole, fixture: &dyn Fn(Fixture) -> Fixture| {
        fixture(war().unit(nation, whole, "P3310"))
            .unit(nation, "1-3 CAV", "P3311")
            .impulse(nation)
            .verdict(break_down())
    };
    for (nation, whole, part, wanted) in [
        (UnitedStates, "5-6 ARM", "2-6 ARM", ALLOWED),
        (UnitedStates, "4-4 MAR", "2-4 MAR", ALLOWED),
        (Britain, "4-5 ARM", "2-5 ARM", ALLOWED),
        (Britain, "3-3 PARA", "1-3 PARA", ALLOWED),
        (Japan, "3-5 ARM", "1-5 ARM", ALLOWED),
        (Japan, "3-5 ARM", "1-3 INF", "13.72"),
        (Japan, "2-3 INF", "1-3 INF", "13.72"),
        (Japan, "reduced 3-3 INF", "1-3 INF", "13.72"),
    ] {
        assert_eq!(verdict(nation, whole, &|it| pair(it, nation, part, "pool")), wanted, "{whole}");
    }
    assert_eq!(verdict(Britain, "3-4 INF", &|it| division(it, Britain, "1-4 INF", "pool")), "13.72");
    assert_eq!(verdict(Britain, "3-4 INF", &|it| pair(it, UnitedStates, "1-4 INF", "pool")), "13.72");
}

// rule: 13.72
#[test]
fn a_unit_breaks_down_before_it_moves_and_its_divisions_act_at_once() {
    let mut game = pair(war().unit(Japan, "3-3 INF", MUKDEN), Japan, "1-3 INF", "pool").impulse(Japan);
    assert_eq!(game.march("P6908 P6907").verdict(break_down()), "13.72");
    let mut game = broken_down(war());
    game.act(Action::March { units: units(&[1]), path: hexes("P6908 P6907 P6906 P6905") });
    assert_eq!(places(game.skip_to("Repair")), "aside P6905 P6908");
    assert_eq!(game.verdict(Order::Recombine(UnitId(0)).into()), "13.72");
}

// rule: 13.72
#[test]
fn divisions_that_end_an_impulse_together_may_recombine() {
    let together = || {
        let mut game = broken_down(war());
        game.march("P6908 P6907").skip_to("Japan: Pacific");
        game
    };
    assert_eq!(places(together().done()), "aside P6907 P6907");
    let mut game = together();
    assert_eq!(places(game.act(Order::Recombine(UnitId(0)).into())), "P6907 pool pool");
    assert!(game.now().unit(UnitId(0)).spent);
}

// rule: 13.72
#[test]
fn the_unit_goes_back_to_the_pool_with_the_last_of_its_divisions() {
    let after = |hits| {
        let mut game = broken_down(war().unit(Britain, "3-4 INF", "P6907"));
        game.attack(MUKDEN, "P6907").hits(2, 0, hits).skip_to("Repair");
        game.place_of(0)
    };
    assert_eq!([after(1), after(2)], ["aside", "pool"]);
}

// rule: 13.71, 8.4
#[test]
fn divisions_are_built_like_any_unit_and_stack_as_half_of_one() {
    let stacked = war().unit(Japan, "3-3 INF", TOKYO);
    let mut game =
        division(pair(stacked, Japan, "1-3 INF", "pool"), Japan, "1-3 INF", "pool").phase(Phase::Builds, Japan);
    game.act(place(1, TOKYO)).act(place(2, TOKYO));
    assert_eq!((game.brps_lost(Japan), game.verdict(place(3, TOKYO))), (4, "8.4"));
}

// rule: 13.72, 10.21
#[test]
fn a_unit_may_break_down_as_it_boards_and_one_lc_lands_both_divisions() {
    let fixture = pair(war().unit(Japan, "3-3 INF", TRUK), Japan, "1-3 INF", "pool").ships(Japan, "1 LC", TRUK);
    let mut game = at_sea(fixture, Japan, Stage::Landings);
    let to_rabaul = voyage(Japan, "1 LC", TRUK, "Caroline Islands, Bismarck Sea", "P6451");
    assert_eq!(game.act(break_down()).verdict(landing(to_rabaul, &[1, 2])), ALLOWED);
}

// rule: 13.73
#[test]
fn the_enemy_adds_one_to_its_dice_against_divisions_alone() {
    let volleys = |fixture: Fixture| fixture.impulse(Japan).attack("P5025", "P5026").hits(0, 0, 0).volleys();
    let japanese = || division(war(), Japan, "1-3 INF", "P5025");
    assert_eq!(volleys(japanese().unit(UnitedStates, "2-4 INF", "P5026")), ["Japan 1 on 6", "United States 2 on 4"]);
    let stiffened = || japanese().unit(Japan, "3-5 ARM", "P5025");
    let americans = |fixture| division(fixture, UnitedStates, "2-4 MAR", "P5026");
    assert_eq!(volleys(americans(stiffened())), ["Japan 3 on 4", "Japan 1 on 5", "United States 2 on 5"]);
    let both = americans(stiffened()).unit(UnitedStates, "1-3 INF", "P5026");
    assert_eq!(volleys(both), ["Japan 3 on 5", "Japan 1 on 6", "United States 3 on 5"]);
}

// rule: 13.73
#[test]
fn an_armoured_division_has_no_zone_of_control() {
    let may_pass = |fixture: Fixture| {
        let game = fixture.unit(Japan, "3-3 INF", "P6909").impulse(Japan);
        game.verdict(game.marching("P6909 P6908 P6907 P6906")) == ALLOWED
    };
    assert!(
        may_pass(division(war(), Britain, "2-5 ARM", "P7008")) && !may_pass(war().unit(Britain, "2-5 ARM", "P7008"))
    );
}

/// Whether the corps carries its own supply, once its divisions have recombined.
fn is_provisioned(game: &mut Game) -> bool {
    game.skip_to("Japan: Pacific").act(Order::Recombine(UnitId(0)).into()).now().sailing.shipped.contains(&UnitId(0))
}

// rule: 13.72, 12.29
#[test]
fn divisions_that_land_and_recombine_keep_the_supply_of_their_voyage() {
    let (beach, zone) = ("P9646", "Hawaiian Islands");
    let corps = pair(war().unit(Japan, "3-3 INF", PEARL_HARBOR), Japan, "1-3 INF", "pool");
    let mut game = at_sea(corps.ships(Japan, "1 LC", PEARL_HARBOR), Japan, Stage::Landings);
    game.act(break_down()).act(landing(voyage(Japan, "1 LC", PEARL_HARBOR, zone, beach), &[1, 2]));
    assert!(is_provisioned(game.storm().all_roll(6)));
    assert_eq!(game.place_of(0), beach);
    assert!(!is_provisioned(broken_down(war()).march("P6908 P6907")));
}

// rule: 13.72, 12.26
#[test]
fn so_do_paratroops_if_both_divisions_have_dropped() {
    let after_drops = |both| {
        let corps = pair(war().unit(Japan, "3-3 PARA", "aside"), Japan, "1-3 PARA", MUKDEN).with(|position| {
            position.pacific.breakdowns.push(Breakdown { unit: UnitId(0), divisions: [UnitId(1), UnitId(2)] });
            (position.units[1].spent, position.units[1].dropped, position.units[2].dropped) = (true, true, both);
        });
        is_provisioned(&mut corps.impulse(Japan))
    };
    assert_eq!([true, false].map(after_drops), [true, false]);
}

// rule: 13.72
#[test]
fn divisions_are_asked_to_recombine_even_if_armour_has_exploited_since_they_moved() {
    let mut game = broken_down(war().unit(Japan, "3-5 ARM", "P7207"));
    game.march("P6908 P6907").skip_to("Japan: Pacific");
    assert!(game.events.iter().any(|event| matches!(event, Event::ExploitationBegan(_))));
    assert_eq!(places(game.act(Order::Recombine(UnitId(0)).into())), "P6907 pool pool");
}
