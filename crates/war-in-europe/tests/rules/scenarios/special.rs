//! Each scenario's special rules.

use hexfront_war_in_europe::{air::commitment, land::Mover};
use itertools::Itertools;

use super::*;

const US: &str = "US 8-10/2-10 motorized division";

/// What a German division, or an American one, hears when it tries to step into a place from a hex beside it.
#[track_caller]
fn may_step_into(id: &str, turn: u16, side: Side, to: &str) -> &'static str {
    let fixture = cleared(id, turn);
    let map = Map::new(fixture.map.clone()).unwrap();
    let is_dry = |(next, side): &(Hex, map::Hexside)| map.land.contains(*next) && !side.has(Feature::Sea);
    let from = map.around(hex(to)).find(is_dry).unwrap().0.to_string();
    let counter = [INFANTRY, US, RIFLES][side as usize];
    fixture.unit(counter, &from).movement(side).may_march(&format!("{from} {to}"))
}

// rule: S1.4, S2.41, S4.4, S7.4, S8.4
#[test]
fn units_keep_to_the_countries_in_play() {
    let cases = [
        ("poland", "G0421", "G0314 C5133"),
        ("france-1940", "C3107 C3305 C2727", "C2721"),
        ("north-africa", "D0113 E5530 J1424 D2607", "A1124 D1309 D4631"),
        ("italy", "C2727 D1309", "C1426 C3723 D4201"),
        ("france-1944", "C3107 C3305 C3723", "C2721 C2727"),
    ];
    for (id, open, closed) in cases {
        let verdicts =
            |list| hexes(list).iter().map(|it| may_step_into(id, 2, Axis, &it.to_string())).dedup().collect_vec();
        assert_eq!([verdicts(open), verdicts(closed)], [[ALLOWED], ["S0.1"]], "{id}");
    }
}

fn historical_game() -> Game {
    let mut game = Fixture::scenario("france-1940").knows(Fact::Historical, 0).start();
    game.done().expect("Axis: PreGame");
    game
}

// rule: S2.4, S2.42
#[test]
fn the_historical_game_opens_with_a_german_move_that_cannot_be_forced() {
    let mut game = historical_game();
    assert_eq!(game.may_march("C4013 C4014-20"), "S2.42");
    game.march("C4013 C4014");
    assert_eq!((game.now().turn, game.faces("C4014")), (0, "6-5".into()));
    let mut plain = Fixture::scenario("france-1940").start();
    assert_eq!((plain.done().now().turn, plain.now().side_of(Nation::Belgian)), (1, None));
}

// rule: S2.43
#[test]
fn the_allies_in_the_north_then_march_into_belgium() {
    let mut game = historical_game();
    let (british, staying) = (game.ids("C2705"), game.ids("C2406 C2704 C2604 C2511 C3014"));
    let before = staying.iter().map(|id| game.whereabouts(id.0)).collect_vec();
    game.done();
    assert!(british.iter().all(|id| game.now().map.is_in(game.unit(id.0).hex().unwrap(), Country::Belgium)));
    assert_eq!(staying.iter().map(|id| game.whereabouts(id.0)).collect_vec(), before);
    assert_eq!((game.now().turn, game.now().side_of(Nation::Belgian)), (1, Some(Allies)));
}

// rule: S2.43
#[test]
fn german_zones_cross_the_border_in_the_forced_move() {
    let violated = Event::Violated { country: Country::Belgium, by: Axis };
    let has_zone = |turn| {
        let rules = cleared("france-1940", 1).unit(INFANTRY, "C3310").after(violated.clone()).rules();
        let position = Position { turn, phase: Phase::Movement, player: Allies, ..rules.scenario.position.clone() };
        rules.situation(&position).enemy_zone(Allies).iter().any(|hex| rules.map.is_in(hex, Country::Belgium))
    };
    assert_eq!([0, 2].map(has_zone), [true, false]);
}

/// What a step costs the first unit in a hex.
fn cost(game: &Game, from: &str, to: &str) -> u32 {
    Mover::new(&game.now(), game.unit(game.ids(from)[0].0), hex(from)).cost(&[hex(to)]).unwrap()
}

// rule: S2.44
#[test]
fn the_first_turn_of_1940_speeds_the_germans_and_stuns_the_allies() {
    let field = |turn| cleared("france-1940", turn).terrain(Terrain::Clear, "C1810-15").unit(FRENCH, "C1810");
    let into_zone = |turn| cost(&field(turn).unit(INFANTRY, "C1812").movement(Axis), "C1812", "C1811");
    assert_eq!(into_zone(2) - into_zone(1), 1);
    let under_air = |turn| cost(&field(turn).interdicted(Axis, "C1811").movement(Allies), "C1810", "C1811");
    assert_eq!(under_air(1) - under_air(2), 2);
    let forced = |turn| field(turn).movement(Allies).may_march("C1810 C1811-15");
    assert_eq!([1, 2].map(forced), ["S2.44", ALLOWED]);
    let by_rail =
        |turn| field(turn).unit(FRENCH, "C2209").phase(Allies, Phase::Rail).may_ride("C2209", "C1920", Exit::Stay);
    assert_eq!([1, 2].map(by_rail), ["S2.44", ALLOWED]);
}

// rule: S2.45, S2.46
#[test]
fn the_french_fortify_from_turn_11_and_the_british_keep_to_the_coast() {
    let digging = |turn| cleared("france-1940", turn).knows(Fact::WestInvaded, 1).unit(FRENCH, "C2209");
    let may_dig = |turn| digging(turn).phase(Allies, Phase::Fortification).may(Command::Fortify(UnitId(0)));
    assert_eq!([10, 11].map(may_dig), ["19.0", ALLOWED]);
    // One division already stands in the Maginot Line.
    let game = on_turn("france-1940", 2).movement(Allies);
    assert_eq!([game.may_march("C2406 C2407"), game.may_march("C2406 C2407-11")], [ALLOWED, "S2.46"]);
}

// rule: S3.4, S3.41
#[test]
fn the_surprise_lasts_one_turn() {
    let step = |turn, soviet, from, to| {
        cost(&cleared("barbarossa", turn).unit(RIFLES, soviet).unit(INFANTRY, from).movement(Axis), from, to)
    };
    assert_eq!(step(2, "G1923", "G1921", "G1922") - step(1, "G1923", "G1921", "G1922"), 1);
    let zones_abroad = |turn| {
        let game = on_turn("barbarossa", turn).movement(Axis);
        game.now().enemy_zone(Axis).iter().any(|hex| game.now().holds(Axis, hex))
    };
    assert_eq!([1, 2].map(zones_abroad), [false, true]);
}

// rule: S3.42, S3.43
#[test]
fn soviet_trains_are_halved_for_eight_turns_and_nothing_flies_on_the_first() {
    assert_eq!(
        [8, 9].map(|turn| rail::capacity(&cleared("barbarossa", turn).movement(Soviet).now(), Soviet)),
        [30, 60]
    );
    let mut game = Fixture::scenario("barbarossa").start();
    game.done().done().expect("Axis: Movement");
    assert_eq!(game.now().flying(Axis, Front::East).total(), 0);
    end_of_turn(on_turn("barbarossa", 1)).expect("Axis: AirCommitment");
}

// rule: S3.44
#[test]
fn finland_is_neutral_for_a_turn_in_which_the_germans_there_may_fight() {
    let game = on_turn("barbarossa", 1).movement(Axis);
    let now = game.now();
    let step = |unit: &Unit| {
        let at = unit.hex().unwrap();
        let is_free = |next: &Hex| {
            now.map.is_in(*next, Country::Finland) && now.holder(*next).is_none() && now.stack(*next).count() == 0
        };
        let to = at.neighbours().into_iter().filter(is_free).find(|&next| !now.enemy_zone(Axis).contains(next));
        Some(Command::Move(Move::along(unit.id, vec![to?])))
    };
    let in_finland = |nation| {
        now.units
            .iter()
            .filter(move |it| it.nation() == nation)
            .filter(|it| it.hex().is_some_and(|hex| hex.is_on_sheet('F')))
    };
    assert!(in_finland(Nation::German).all(|unit| !unit.is(Mark::Unsupplied)));
    let [german, finn] = [Nation::German, Nation::Finnish].map(|nation| in_finland(nation).find_map(step).unwrap());
    drop(now);
    let mut game = game;
    assert_eq!(game.give(german).may(finn), "4.1");
    assert_eq!(may_step_into("barbarossa", 1, Soviet, "G2402"), "S3.44");
    let game = end_of_turn(on_turn("barbarossa", 1));
    assert_eq!((game.now().side_of(Nation::Finnish), game.holder("G2402")), (Some(Axis), Some(Axis)));
}

// rule: S3.45
#[test]
fn hungary_opens_on_turn_five() {
    assert_eq!([4, 5].map(|turn| may_step_into("barbarossa", turn, Axis, "H0101")), ["S3.45", ALLOWED]);
    assert_eq!([3, 4].map(|turn| end_of_turn(on_turn("barbarossa", turn)).holder("H0101")), [None, Some(Axis)]);
}

// rule: S7.4
#[test]
fn italy_surrenders_when_sicily_is_lost_and_the_mainland_invaded() {
    let italians = |fixture: Fixture| {
        let game = end_of_turn(fixture.unit("Italian 2-4 infantry division", "C2727"));
        game.now().army(Axis).filter(|(unit, _)| unit.nation() == Nation::Italian).count()
    };
    assert_eq!(italians(cleared("italy", 9).unit(US, "D2018")), 1);
    assert_eq!(italians(cleared("italy", 9).unit(US, "D2621").unit(INFANTRY, "D2018")), 1);
    assert_eq!(italians(cleared("italy", 9).unit(US, "D2621")), 0);
    let flying = |turn| commitment::available(&cleared("italy", turn).movement(Axis).now(), Axis, Front::South, &[]);
    assert_eq!([1, 2].map(flying), [0, 12]);
}

// rule: S8.4
#[test]
fn the_coast_outside_normandy_and_brittany_stays_guarded_until_a_breakout() {
    let may_leave =
        |game: &Game| ["C2405 C2406", "C1426 C1425", "C1703 C1704", "C2009 C2010"].map(|path| game.may_march(path));
    assert_eq!(may_leave(&on_turn("france-1944", 2).movement(Axis)), ["S8.4", "S8.4", ALLOWED, ALLOWED]);
    let is_pinned = |game: &Game| game.unit(game.ids("C2405")[0].0).is(Mark::Pinned);
    let mut game = on_turn("france-1944", 2).unit(US, "C1505").movement(Allies);
    assert!(is_pinned(game.march("C1505 C1506")));
    let mut game = on_turn("france-1944", 2).unit(US, "C1506").movement(Allies);
    assert!(!is_pinned(game.march("C1506 C1507")));
    assert_eq!([9, 10].map(|turn| is_pinned(&end_of_turn(on_turn("france-1944", turn)))), [true, false]);
}

// rule: S8.4
#[test]
fn germany_is_closed_for_three_turns_and_corsica_covers_the_riviera() {
    assert_eq!([3, 4].map(|turn| may_step_into("france-1944", turn, Allies, "C3513")), ["S8.4", ALLOWED]);
    let game = on_turn("france-1944", 10).movement(Allies);
    let cover = air::range::from_bases(&game.now(), Allies, supply::Quality::Major, sea::voyage::ASSAULT_COVER);
    assert!(cover.contains(hex("C1828")));
}

// rule: S9.5, S9.51
#[test]
fn unmatched_soviet_exits_cost_the_axis_a_turn_of_replacements() {
    for (panzers, points, verdict) in [(0, 21, "S9.51"), (1, 23, ALLOWED)] {
        let mut fixture = on_turn("army-group-center", 5).off_map(RIFLE_CORPS, Whereabouts::Exited);
        fixture = (0..panzers).fold(fixture, |fixture, _| fixture.off_map(PANZER, Whereabouts::Exited));
        let next = end_of_turn(fixture.clone().with(|position| position.deliveries.retain(|it| it.turn == 6)));
        fixture.scenario.position = (*next.now()).clone();
        let game = end_of(Soviet, fixture);
        let is_worn = |unit: &&Unit| unit.counter == Counter::GERMAN_INFANTRY && unit.is(Mark::Reduced);
        let unit = game.now().units.iter().find(is_worn).unwrap().id;
        let rebuild = Command::Rebuild { unit, front: None, upgrade: false };
        assert_eq!((game.stock("German infantry-replacement east"), game.may(rebuild)), (points, verdict));
    }
}

// rule: S10.5, S10.51
#[test]
fn an_allied_assault_frees_the_garrison_of_norway() {
    let fixture = cleared("germany-1945", 24).unit(US, "C2004").hold(Axis, "C1804");
    let mut game = fixture
        .with(|position| position.stocks.retain(|stock, _| stock.nation != Nation::German))
        .phase(Allies, Phase::Sea);
    let landing = assault(&game, vec![UnitId(0)], "C1804");
    game.act(landing);
    let due = |unit: &Unit| {
        if let Whereabouts::Due { turn, .. } = unit.at { Some(format!("{turn}: {}", unit.face())) } else { None }
    };
    let freed = game
        .now()
        .units_of(Axis)
        .filter_map(due)
        .sorted()
        .dedup_with_count()
        .map(|(count, what)| format!("{what} x{count}"))
        .join(", ");
    assert_eq!(freed, "25: 3-8 x1, 25: 6-5 x2, 26: 6-5 x4, 27: 6-5 x2");
}
