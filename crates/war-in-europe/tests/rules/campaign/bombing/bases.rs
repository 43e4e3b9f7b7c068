//! Bases, and each side's deployment.

use super::*;

fn wing(at: &str, bombers: u16, escorts: u16) -> Wing {
    Wing { base: hex(at), bombers, escorts }
}

fn winged(wings: &[Wing]) -> Basing {
    Basing { wings: wings.into(), ..Basing::default() }
}

/// The same position in the next cycle's deployment, with whatever was face down turned over.
fn next_deployment(fixture: &Fixture, game: &Game) -> Game {
    let (state, stocks) = (game.bombing(), game.now().stocks.clone());
    let fixture = fixture.clone().bombing(|old| *old = state).with(|position| position.stocks = stocks);
    fixture.bombing_stage(Allies, Stage::Raids)
}

// rule: 24.2, 24.25
#[test]
fn a_base_needs_a_clear_supplied_hex_in_a_country_that_has_none() {
    let fixture = war(0, 0).hold(Allies, "D1411-14 D4010").country(Country::GreatBritain, "D1411");
    let fixture = fixture.terrain(Terrain::Woods, "D1414").stock("Commonwealth air-base", 2);
    let may_build = |game: &Game, at| game.may_lay(Orders::Basing(Basing { built: hexes(at), ..Basing::default() }));
    let game = fixture.clone().bombing_stage(Allies, Stage::Basing);
    let sites = ["D1412", "D1411", "D1412 D1413", "D1414", "D4010", "D1310"];
    assert_eq!(sites.map(|at| may_build(&game, at)), [ALLOWED, "24.25", "24.25", "24.2", "24.2", "24.2"]);
    assert_eq!(
        may_build(&fixture.stock("Commonwealth air-base", 0).bombing_stage(Allies, Stage::Basing), "D1412"),
        "24.2"
    );
}

// rule: 24.21
#[test]
fn a_base_opens_in_the_second_cycle_and_leaves_in_the_second_after_closing() {
    let fixture =
        war(0, 0).bombing(|it| it.bases.clear()).stock("Commonwealth air-base", 1).stock("Commonwealth bomber", 3);
    let statuses = |game: &Game| game.bombing().bases.iter().map(|base| base.status).collect::<Vec<_>>();
    let mut game = fixture.clone().bombing_stage(Allies, Stage::Basing);
    let built = Basing { built: hexes(BASE), ..Basing::default() };
    assert_eq!(game.may_lay(Orders::Basing(Basing { wings: vec![wing(BASE, 3, 0)], ..built.clone() })), "24.21");
    assert_eq!(statuses(game.answer(Orders::Basing(built.clone()))), [Status::Building]);

    let mut game = next_deployment(&fixture, &game);
    assert_eq!(
        game.as_proposed().bombing().bases,
        [Base { hex: hex(BASE), bombers: 3, escorts: 0, status: Status::Open }]
    );

    let mut game = next_deployment(&fixture, &game);
    game.answer(Orders::Basing(Basing { closed: hexes(BASE), ..Basing::default() }));
    assert_eq!((statuses(&game), game.stock("Commonwealth bomber")), (vec![Status::Closing], 3));

    let game = next_deployment(&fixture, &game);
    assert_eq!((statuses(&game), game.stock("Commonwealth air-base")), (vec![], 0));
    assert_eq!(game.now().deliveries.iter().filter(|it| it.stock.asset == Asset::AirBase).count(), 1);
}

// rule: 24.1, 24.22, 24.26, 24.27
#[test]
fn points_change_base_in_secret_even_from_one_that_is_unsupplied() {
    let fixture = war(2, 1).base("D4010", 40, 3).stock("German air west", 10);
    let mut game = fixture.bombing_stage(Allies, Stage::Basing);
    assert_eq!(game.may_lay(Orders::Basing(winged(&[wing(BASE, 43, 4)]))), "23.11");
    game.answer(Orders::Basing(winged(&[wing(BASE, 42, 4)]))).expect("Axis: Cycle(Basing)");
    assert_eq!(game.bombing().bases[0].bombers, 2);
    assert_eq!(game.as_proposed().bombing().bases.iter().map(|base| base.bombers).collect::<Vec<_>>(), [42, 0]);
}

// rule: 24.27
#[test]
fn a_base_that_the_enemy_enters_is_lost_with_its_points() {
    let mut game = war(0, 0).base("D1210", 2, 2).unit(INFANTRY, "D1110").movement(Axis);
    let State { bases, recovering, .. } = game.march("D1110 D1210 D1211").done().bombing();
    assert_eq!((bases.len(), game.stock("Commonwealth escort"), game.stock("Commonwealth air-base")), (1, 0, 0));
    assert_eq!(recovering, [Date::new(1, 4, 44), Date::new(1, 5, 44)]);
}

// rule: 24.3
#[test]
fn lost_bombers_return_after_ten_cycles_and_one_at_a_time() {
    let mut game = war(1, 0).units(6, FLAK, MINE).raid(MINE);
    let due = game.as_proposed().roll(&[1, 6]).bombing().recovering;
    assert_eq!(due, [Date::new(1, 4, 44)]);
    for (date, back) in [("1/3/44", 0), ("1/4/44", 1), ("1/9/44", 1)] {
        let fixture = war(1, 0).date(date).bombing(|it| it.recovering = due.repeat(2));
        let mut game = fixture.bombing_stage(Allies, Stage::Arrivals);
        assert_eq!(game.done().expect("Allies: Cycle(Targets)").stock("Commonwealth bomber"), back);
    }
}

// rule: 24.4, 24.41, 24.42
#[test]
fn a_few_tactical_points_become_escorts_on_their_own_front_and_any_escort_may_leave() {
    let fixture = war(1, 2).date("1/10/43").stock("Commonwealth air west", 5).stock("Commonwealth air south", 5);
    let drafting = |front, points| {
        Orders::Basing(Basing { drafted: [(front, points)].into(), ..winged(&[wing(BASE, 1, 2 + points)]) })
    };
    let mut game = fixture.clone().bombing_stage(Allies, Stage::Basing);
    assert_eq!([drafting(Front::West, 3), drafting(Front::South, 1)].map(|it| game.may_lay(it)), ["24.42"; 2]);
    game.answer(drafting(Front::West, 2));
    assert_eq!((game.bombing().bases[0].escorts, game.stock("Commonwealth air west")), (4, 3));

    let late = fixture.clone().with(|position| position.campaign.tracks.markers.commonwealth = 1);
    assert_eq!(late.bombing_stage(Allies, Stage::Basing).may_lay(drafting(Front::West, 2)), "24.42");

    let releasing =
        |points| Orders::Basing(Basing { released: [(Front::West, points)].into(), ..winged(&[wing(BASE, 1, 0)]) });
    let mut game = fixture.bombing_stage(Allies, Stage::Basing);
    assert_eq!(game.may_lay(releasing(3)), "24.41");
    assert_eq!(game.answer(releasing(2)).stock("Commonwealth air west"), 7);
}

// rule: 24.5, 42.27
#[test]
fn a_share_of_each_front_intercepts_and_italians_only_count_toward_it() {
    let keeping = |front, points| Orders::Interceptors([(front, points)].into());
    let fixture = war(1, 0).date("1/7/42").aligned(Nation::Italian, Some(Axis)).interceptors(Front::West, 1);
    let fixture = fixture.stock("German air west", 7).stock("Italian air west", 7);
    let mut game =
        fixture.stock("German air south", 1).stock("Italian air south", 20).bombing_stage(Axis, Stage::Basing);
    let verdicts = [(Front::West, 3), (Front::West, 4), (Front::South, 1), (Front::South, 2)];
    assert_eq!(
        verdicts.map(|(front, points)| game.may_lay(keeping(front, points))),
        [ALLOWED, "24.5", ALLOWED, "24.5"]
    );
    game.answer(keeping(Front::West, 3));
    assert_eq!((game.bombing().interceptors_on(Front::West), game.stock("German air west")), (3, 5));
}

// rule: 24.5
#[test]
fn a_scenario_that_opens_with_bombers_has_its_share_of_interceptors_for_the_first_cycle() {
    let drawn = |bombers, turn| {
        let mut game = war(bombers, 0).game_turn(turn).stock("German air west", 20).bombing_stage(Axis, Stage::Record);
        (game.roll(&[3]).bombing().interceptors_on(Front::West), game.stock("German air west"))
    };
    assert_eq!([drawn(7, 5), drawn(7, 6), drawn(0, 5)], [(8, 12), (0, 20), (0, 20)]);
}
