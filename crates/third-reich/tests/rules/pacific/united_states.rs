//! How the United States goes to war (5.23, 23.4).

use super::*;

fn ask(theatres: &[Theatre]) -> Action {
    Order::AskCongress(theatres.to_vec()).into()
}

fn congress(fixture: Fixture) -> Game {
    fixture.phase(Phase::Declarations, UnitedStates)
}

/// Congress has voted for war in Europe.
fn authorised(fixture: Fixture) -> Game {
    congress(fixture.brps(Italy, 50).since(Fact::Authorised(Theatre::Europe), "Fall 1941"))
}

// rule: 23.4, 23.41, 23.42, 23.43
#[test]
fn three_dice_no_higher_than_the_marker_allow_a_war_that_is_paid_for_as_usual() {
    let mut game =
        congress(Fixture::pacific().entry(UsPacific, 7).since(Fact::Authorised(Theatre::Pacific), "Summer 1941"));
    assert_eq!([game.verdict(declare(Japan)), game.verdict(ask(&[Theatre::Europe]))], ["23.41"; 2]);
    game.act(ask(&[Theatre::Pacific])).roll(&[1, 2, 4]);
    assert_eq!((game.now().entry(UsPacific), game.brps_lost(UnitedStates)), (Some(7), 10));
    assert_eq!(game.verdict(declare(Siam)), "23.41");
    game.act(declare(Japan));
    assert_eq!((game.now().entry(UsPacific), game.brps_lost(UnitedStates), game.base(UnitedStates)), (None, 25, 100));
}

// rule: 23.41, 23.42, 23.43
#[test]
fn one_payment_a_turn_covers_both_tracks_and_a_lost_vote_sets_that_marker_back() {
    let mut game = congress(Fixture::world().entry(UsEurope, 9).entry(UsPacific, 5));
    game.act(ask(&Theatre::BOTH)).roll(&[3, 3, 3]).roll(&[2, 2, 2]);
    assert_eq!([UsEurope, UsPacific].map(|track| game.now().entry(track)), [Some(9), Some(4)]);
    assert_eq!((game.brps_lost(UnitedStates), game.base(UnitedStates)), (10, 90));
    let orders = [declare(Germany), declare(Japan), ask(&[Theatre::Pacific])];
    assert_eq!(orders.map(|order| game.verdict(order)), [ALLOWED, "23.41", "23.42"]);
}

// rule: 23.41
#[test]
fn the_vote_for_europe_is_against_britains_enemies_or_failing_those_any_major_but_britain() {
    let verdicts = |fixture| {
        let game = authorised(fixture);
        [Germany, Italy, Ussr, Britain, Spain].map(|on| game.verdict(declare(on)) == ALLOWED)
    };
    let at_war = || Fixture::world().war(Britain, Germany).war(Britain, Spain);
    assert_eq!(verdicts(at_war()), [true, false, false, false, true]);
    assert_eq!(verdicts(Fixture::world()), [true, true, true, false, false]);
    assert_eq!(
        verdicts(at_war().since(Fact::BritainFell { base: 100 }, "Fall 1940")),
        [true, true, true, false, false]
    );
}

// rule: 5.23, 23.44
#[test]
fn entering_on_one_map_it_joins_britains_wars_there_and_the_other_marker_goes_on_moving() {
    let mut game = authorised(Fixture::world().war(Britain, Germany).war(Britain, Italy).war(Britain, Japan));
    game.act(declare(Germany));
    assert_eq!((foes(&game, UnitedStates), allies(&game, UnitedStates)), (vec![Germany, Italy], vec![Britain]));
    assert_eq!((game.brps_lost(UnitedStates), game.verdict(declare(Japan))), (30, "23.41"));
    let later = game.resume(Phase::Declarations, |_| {});
    assert_eq!([UsEurope, UsPacific].map(|track| later.now().entry(track)), [None, Some(2)]);
}

// rule: 5.23
#[test]
fn it_need_not_join_a_britain_that_fights_france() {
    let mut game = authorised(Fixture::world().brps(France, 60).war(Britain, Germany).war(Britain, France));
    game.act(declare(Germany));
    assert_eq!((foes(&game, UnitedStates), allies(&game, UnitedStates)), (vec![Germany], vec![]));
}

// rule: 5.23
#[test]
fn britain_and_the_united_states_are_allies_whichever_japan_attacks_first() {
    for [first, second] in [[Britain, UnitedStates], [UnitedStates, Britain]] {
        let mut game = Fixture::pacific().entry(JapanWest, 5).declaring(Japan, first);
        assert_eq!((foes(&game, Japan), allies(&game, UnitedStates)), (vec![first], vec![]));
        assert_eq!(allies(game.act(declare(second)), UnitedStates), [Britain]);
    }
}

// rule: 23.43, 23.44
#[test]
fn an_attack_raises_the_base_to_the_top_of_that_track_and_both_make_421() {
    let poor = Fixture::world().entry(JapanWest, 5).power(UnitedStates, |it| it.economy.as_mut().unwrap().base = 30);
    let mut game = poor.with(|it| (it.phase, it.queue) = (Phase::Declarations, vec![Japan, Germany])).start();
    game.act(declare(UnitedStates));
    assert_eq!((game.base(UnitedStates), game.now().entry(UsEurope)), (170, Some(1)));
    assert_eq!(game.done().act(declare(UnitedStates)).base(UnitedStates), 421);
}

// rule: 23.4, 24.31
#[test]
fn events_move_the_markers_once_and_so_does_every_spring() {
    let mut game = china().turn("Summer 1941").phase(Phase::Declarations, Japan);
    game.act(Order::UnlimitedWar.into()).done();
    assert_eq!(game.now().entry(UsPacific), Some(3));
    let spring = game.end_turn(|position| position.turn = "Winter 1941".parse().unwrap());
    assert_eq!([UsPacific, JapanUssr].map(|track| spring.now().entry(track)), [Some(4), Some(3)]);
}

// rule: 23.45
#[test]
fn propaganda_needs_a_six_with_one_added_for_each_disaster() {
    let fallen = |fixture: Fixture, major: Nation| {
        let fixture = fixture.power(major, |power| power.surrendered = "Summer 1940".parse().ok());
        fixture.with(|position| position.conquests.extend([(major.name().into(), Germany)]))
    };
    let at_war = Fixture::world().war(Britain, Germany);
    let france = fallen(at_war.clone(), France);
    let russia = fallen(france.clone(), Ussr);
    let invaded = russia.clone().unit(Germany, "3-3 INF", "0818 0716");
    for (fixture, needed) in [(at_war, 6), (france, 5), (russia, 4), (invaded, 3)] {
        let start = fixture.phase(Phase::Diplomacy, Britain);
        for (face, to) in [(needed - 1, 1), (needed, 2)] {
            let mut game = start.resume(Phase::Diplomacy, |position| position.queue = vec![Britain]);
            assert_eq!(game.act(Order::Propaganda.into()).brps_lost(Britain), 10);
            assert_eq!(game.roll(&[face]).now().entry(UsEurope), Some(to));
            assert_ne!(game.now().phase, Phase::Diplomacy);
        }
    }
}

// rule: 23.45
#[test]
fn nobody_else_makes_propaganda() {
    let game = Fixture::world().track(Spain, &[(Germany, 5)]).phase(Phase::Diplomacy, Germany);
    assert_eq!(game.verdict(Order::Propaganda.into()), "23.45");
}

// rule: 23.46, 23.1
#[test]
fn at_peace_on_a_map_it_keeps_to_its_own_ports_there() {
    let verdicts = |fixture: Fixture| {
        let game = fixture.ships(UnitedStates, "1 SURF", WEST_COAST).phase(Phase::Redeployment, UnitedStates);
        [PEARL_HARBOR, SYDNEY, LIVERPOOL].map(|port| game.verdict(send(UnitedStates, "1 SURF", WEST_COAST, port)))
    };
    let in_europe = Fixture::world().war(Britain, Germany).ally(UnitedStates, Britain);
    assert_eq!(verdicts(in_europe.with(|it| _ = it.pacific.tracks.remove(&UsEurope))), [ALLOWED, "23.46", ALLOWED]);
    assert_eq!(verdicts(Fixture::world().pacific_war()), [ALLOWED, ALLOWED, "23.1"]);
}

/// Britain fights on both maps, and its American ally only in the Pacific.
fn neutral_in_europe() -> Fixture {
    Fixture::world().war(Britain, Germany).pacific_war()
}

// rule: 5.23
#[test]
fn its_chits_and_srs_serve_britain_only_on_a_map_where_it_is_at_war() {
    let army = |fixture: Fixture| fixture.unit(Britain, "3-4 INF", "0717 P3310").unit(UnitedStates, "3-4 INF", MANILA);
    let marches = |fixture: Fixture, path| {
        let game = army(fixture).impulse(UnitedStates);
        game.verdict(game.marching(path)) == ALLOWED
    };
    assert_eq!([world_war(), neutral_in_europe()].map(|it| marches(it, "0717 0716")), [true, false]);
    assert!(marches(from_the_pacific_cup(neutral_in_europe()), "P3310 P3311"));
    let by_rail = |fixture: Fixture| {
        let game = army(fixture).phase(Phase::Redeployment, UnitedStates);
        [place(0, "0716"), place(1, "P3311")].map(|order| game.verdict(order) == ALLOWED)
    };
    assert_eq!([world_war(), neutral_in_europe()].map(by_rail), [[true; 2], [false, true]]);
}

// rule: 5.23
#[test]
fn at_peace_in_the_pacific_it_closes_its_ports_there_to_its_ally() {
    let to_manila = |fixture: Fixture| {
        let game = fixture.ships(Britain, "1 SURF", SINGAPORE).phase(Phase::Redeployment, Britain);
        game.verdict(send(Britain, "1 SURF", SINGAPORE, MANILA))
    };
    let in_europe = Fixture::world().war(Britain, Germany).ally(UnitedStates, Britain);
    let in_europe = in_europe.with(|it| _ = it.pacific.tracks.remove(&UsEurope));
    assert_eq!([in_europe, neutral_in_europe()].map(to_manila), ["5.23", ALLOWED]);
}
