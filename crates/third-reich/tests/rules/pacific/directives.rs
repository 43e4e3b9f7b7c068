//! The markers by which emperors and governments make demands of the Pacific war.

use hexfront_third_reich::markers::{Action as Choice, Duty, Note, Task};

use super::{
    japan::{axis_objectives, wins_with},
    *,
};

const DUTCH_HARBOR: &str = "P9725";
const HILO: &str = "P9646";

/// What a nation is fined at the end of this turn and the following ones.
fn fines<const N: usize>(mut game: Game, nation: Nation) -> [i32; N] {
    [(); N].map(|()| {
        game = game.end_turn(|position| position.powers.of_mut(nation).economy.as_mut().unwrap().stockpile = 50);
        -game.ledger(nation, Cause::Marker)
    })
}

fn choose(at: &str) -> Action {
    Order::Choose(hex(at)).into()
}

// rule: marker:imperial-edict
#[test]
fn the_edict_costs_ten_even_below_zero_in_any_war_but_the_limited_one() {
    let cost = |fixture: Fixture| {
        let game = drawing(fixture.brps(Japan, 5), ImperialEdict);
        assert_eq!(in_the_cup(&game), [ImperialEdict]);
        game.resume(Phase::MinorImpulses, |_| {}).brps_lost(Japan)
    };
    assert_eq!([war(), unlimited(china()), china().war(Japan, Siam)].map(cost), [10; 3]);
    assert_eq!([china(), Fixture::pacific()].map(cost), [0; 2]);
}

// rule: marker:imperial-edict
#[test]
fn one_attack_obeys_it() {
    let fixture = war().unit(Japan, "3-3 INF", "P3310").unit(Britain, "1-3 INF", "P3311");
    let mut game = fixture.with(|it| it.markers.duties.push((Duty::ImperialEdict, Some(it.turn)))).impulse(Japan);
    game.attack("P3310", "P3311").hits(0, 0, 0).skip_to("dice");
    assert!(!game.owes(Duty::ImperialEdict) && game.ledger(Japan, Cause::Marker) == 0);
}

// rule: marker:invade-america
#[test]
fn japan_has_three_turns_to_take_dutch_harbor_or_the_hawaiian_city_of_its_choice() {
    assert_eq!(drawing(Fixture::pacific(), InvadeAmerica).draws(), ["InvadeAmerica returned"]);
    let holding = |taken| {
        let mut game = drawing(war().control(Japan, taken), InvadeAmerica);
        assert_eq!([Action::Done, choose(MIDWAY)].map(|it| game.verdict(it)), ["3.14"; 2]);
        game.act(choose(HILO));
        fines(game, Japan)
    };
    assert_eq!([PEARL_HARBOR, HILO, DUTCH_HARBOR].map(holding), [[0, 0, 10, 0], [0; 4], [0; 4]]);
}

// rule: marker:invade-america, 27.2
#[test]
fn those_two_then_count_as_japanese_objectives() {
    let (held, taken) = (axis_objectives(), world_war().control(Japan, "P9646 P9725"));
    let ordered = drawing(taken.clone(), InvadeAmerica).act(choose(HILO)).play.position().clone();
    assert!(!wins_with(&taken, held + 1));
    let taken = taken.with(|position| position.markers = ordered.markers);
    assert_eq!([held + 2, held + 3].map(|needed| wins_with(&taken, needed)), [true, false]);
}

// rule: marker:aif
#[test]
fn in_the_pacific_game_a_free_anzac_corps_comes_home_two_turns_later_under_american_command() {
    let anzac = |face| from(war().unit(Britain, face, "pool"), Origin::Anzac);
    assert_eq!(drawing(anzac("2-3 INF"), Aif).draws(), ["Aif returned"]);
    let next_turn = drawing(anzac("3-4 INF"), Aif).end_turn(|_| {});
    assert_eq!(next_turn.asked(), "Japan: Build");
    let mut game = next_turn.end_turn(|_| {});
    assert_eq!((game.asked().as_str(), game.verdict(choose(SINGAPORE))), ("Britain: Pacific", "3.14"));
    game.act(choose(SYDNEY));
    assert_eq!((game.count(UnitedStates, "3-4 INF", SYDNEY), game.brps_lost(Britain)), (1, 0));
    let lost = game.end_turn(|position| crate::markers::put(position, UnitId(0), "pool"));
    assert_eq!(lost.count(Britain, "3-4 INF", "pool"), 1);
}

// rule: marker:aif
#[test]
fn in_the_combined_game_all_anzacs_but_one_must_be_within_two_zones_of_australia_in_three_turns() {
    assert_eq!(drawing(Fixture::world().war(Britain, Germany), Aif).draws(), ["Aif returned"]);
    let stations = [("3-4 INF", "4027"), ("4-5 ARM", SUEZ), ("3-4 INF", COLOMBO), ("3-4 INF", BOMBAY)];
    let army = stations.iter().fold(world_war(), |it, (face, at)| from(it.unit(Britain, face, at), Origin::Anzac));
    let roll_call =
        |game: &Game| game.now().units.iter().map(|it| format!("{} {}", it.nation, it.place)).collect::<Vec<_>>();
    let waiting = drawing(army, Aif).end_turn(|_| {}).end_turn(|_| {});
    assert_eq!(roll_call(&waiting), ["Britain 4027", "Britain 4227", "Britain P1213", "Britain P1102"]);
    assert_eq!(
        roll_call(&waiting.end_turn(|_| {})),
        ["Britain pool", "Britain 4227", "United States P1213", "Britain pool"]
    );
}

fn with_means(fixture: Fixture) -> Fixture {
    fixture.unit(Britain, "3-4 INF", SINGAPORE).ships(Britain, "9 SURF", SINGAPORE)
}

// rule: marker:churchill-directs
#[test]
fn in_the_pacific_game_japan_names_a_port_for_one_british_unit_or_ten_brps_and_only_once() {
    let ordered = || {
        let mut game = drawing(with_means(war()), ChurchillDirects);
        assert_eq!(game.asks(), "Japan: Scheme");
        game.choose(Choice::Order(Task::Reinforce(hex(COLOMBO))));
        game
    };
    assert_eq!((in_the_cup(&ordered()), fines(ordered(), Britain)), (vec![], [0, 0, 0, 0, 10, 0]));
    let mut game = ordered();
    let escorts = [flotilla(Britain, "9 SURF", SINGAPORE)];
    game.skip_to("Britain: Redeploy").act(ship(0, crossing(SINGAPORE, COLOMBO, &escorts), COLOMBO));
    assert_eq!(fines(game, Britain), [0; 6]);
}

// rule: marker:churchill-directs
#[test]
fn churchill_waits_for_a_war_on_the_map_of_his_cup() {
    assert_eq!(drawing(with_means(Fixture::pacific()), ChurchillDirects).draws(), ["ChurchillDirects returned"]);
    let in_europe = |fixture: Fixture| {
        with_means(fixture).unit(Britain, "3-4 INF", LIVERPOOL).cup(&[ChurchillDirects]).after(Phase::Builds).draws()
    };
    assert_eq!(in_europe(Fixture::world().pacific_war()), ["ChurchillDirects returned"]);
    assert_eq!(in_europe(world_war()), ["ChurchillDirects played"]);
}

// rule: marker:indian-national-army
#[test]
fn india_pays_only_with_a_british_corps_in_each_of_its_objectives() {
    assert_eq!(drawing(Fixture::pacific(), IndianNationalArmy).draws(), ["IndianNationalArmy returned"]);
    let withheld = |face, origin| {
        let garrison = war().unit(Britain, "3-4 INF", "P1102 P1605 P1608").unit(Britain, face, CALCUTTA);
        let fixture = garrison.with(|position| position.units[3].origin = origin);
        let game = drawing(fixture.clone(), IndianNationalArmy);
        assert_eq!(game.base(Britain), 100);
        income(fixture, Britain) - game.spring_income(Britain, |_| {})
    };
    assert_eq!(
        [withheld("3-4 INF", None), withheld("2-3 INF", None), withheld("3-4 INF", Some(Origin::India))],
        [0, 20, 20]
    );
}

// rule: marker:invade-america
#[test]
fn a_city_that_is_taken_and_lost_within_the_last_turn_satisfies_the_emperor() {
    let ordered = war().with(|position| {
        position.markers.notes.push((Note::Hawaii(hex(HILO)), position.turn));
        position.markers.duties.push((Duty::InvadeAmerica, Some(position.turn)));
    });
    let fleet = ordered.unit(Japan, "3-3 INF", PEARL_HARBOR).ships(Japan, "1 LC", PEARL_HARBOR);
    let mut game = at_sea(fleet, Japan, Stage::Landings);
    game.act(landing(voyage(Japan, "1 LC", PEARL_HARBOR, "Hawaiian Islands", HILO), &[0])).storm().all_roll(6);
    let retaken = game.skip_to("Repair").end_turn(|position| {
        crate::markers::put(position, UnitId(0), "pool");
        position.control.insert(hex(HILO), UnitedStates);
    });
    assert_eq!((retaken.owes(Duty::InvadeAmerica), retaken.ledger(Japan, Cause::Marker)), (false, 0));
}
