//! The limits on SRs in the Pacific, and the way across Siberia (7.13, 7.34, 7.5).

use hexfront_third_reich::sea::Cargo;

use super::*;

const CHITA: &str = "P6901";
const MOSCOW: &str = "2704";
const VLADIVOSTOK: &str = "P7711";

fn spent(fixture: Fixture, nation: Nation, in_all: u8, in_the_pacific: u8) -> Fixture {
    let fixture = fixture.power(nation, |power| power.redeployments = in_all);
    fixture.with(|position| position.pacific.today.redeployed.extend([(nation, in_the_pacific)]))
}

/// How many SRs a nation makes, by rail between two hexes and back.
fn srs_between(fixture: Fixture, nation: Nation, ends: [&str; 2]) -> usize {
    let mut game = fixture.unit(nation, "1-3 INF", ends[0]).control(nation, ends[1]).phase(Phase::Redeployment, nation);
    let trips = [1, 0].into_iter().cycle().take(20).take_while(|&end| {
        let may_go = game.verdict(place(0, ends[end])) == ALLOWED;
        if may_go {
            game.act(place(0, ends[end]));
            game = game.resume(Phase::Redeployment, |it| (it.queue, it.units[0].spent) = (vec![nation], false));
        }
        may_go
    });
    trips.count()
}

const RAILWAYS: [(Nation, [&str; 2]); 6] = [
    (Britain, ["P3310", "P3311"]),
    (France, ["P4214", "P4213"]),
    (Ussr, [VLADIVOSTOK, "P7710"]),
    (UnitedStates, [MANILA, "P4925"]),
    (Japan, [TOKYO, "P8020"]),
    (NationalistChina, ["P4707", "P4708"]),
];

// rule: 7.53, 7.5
#[test]
fn each_nation_has_its_limit_on_the_pacific_map_in_either_game() {
    for fixture in [war(), world_war()] {
        let fixture = fixture.china_war().brps(France, 60);
        assert_eq!(RAILWAYS.map(|(nation, ends)| srs_between(fixture.clone(), nation, ends)), [4, 1, 2, 7, 6, 1]);
    }
}

// rule: 7.53, 7.52, 7.5
#[test]
fn in_the_combined_game_the_national_limit_binds_both_maps_together() {
    let (burma, england) = (RAILWAYS[0].1, ["0717", "0716"]);
    assert_eq!(srs_between(world_war(), Britain, england), 6);
    assert_eq!(srs_between(spent(world_war(), Britain, 6, 0), Britain, burma), 3);
    assert_eq!(srs_between(spent(world_war(), Britain, 4, 4), Britain, england), 5);
}

// rule: 7.52, 14.9
#[test]
fn a_transfer_needs_one_of_europes_srs() {
    let verdict = |in_europe| {
        let transfer = economy::Transfer { from: Britain, to: UnitedStates, brps: 5, route: economy::Route::Overland };
        let game = spent(world_war(), Britain, in_europe, 0).phase(Phase::Redeployment, Britain);
        game.verdict(economy::Action::Transfer(transfer).into())
    };
    assert_eq!([5, 6].map(verdict), [ALLOWED, "14.9"]);
}

// rule: 7.54
#[test]
fn without_tokyo_japan_has_one_sr_and_china_keeps_its_one_without_chungking() {
    assert_eq!(srs_between(war().control(UnitedStates, TOKYO), Japan, [MUKDEN, "P6907"]), 1);
    assert_eq!(srs_between(china().control(Japan, CHUNGKING), NationalistChina, RAILWAYS[5].1), 1);
}

// rule: 7.53
#[test]
fn one_japanese_and_one_soviet_unit_a_turn_go_by_land_beyond_their_borders() {
    assert_eq!([["P6306", "P6307"], ["P7013", "P7014"]].map(|ends| srs_between(war(), Japan, ends)), [1, 6]);
    assert_eq!(srs_between(war(), Ussr, ["P7709", "P7708"]), 1);
    let second_voyage = |nation, port, to| {
        let fixture = war().unit(nation, "1-3 INF", port).ships(nation, "1 LC", port).control(nation, to);
        let game = fixture.power(nation, |it| it.redeployed_in_africa = true).phase(Phase::Redeployment, nation);
        game.verdict(ship(0, crossing(port, to, &[flotilla(nation, "1 LC", port)]), to))
    };
    assert_eq!([second_voyage(Japan, "P7118", "P6215"), second_voyage(Ussr, VLADIVOSTOK, "P7511")], [ALLOWED, "7.53"]);
}

// rule: 7.51
#[test]
fn the_chinese_redeploy_only_in_china_and_the_french_only_in_indo_china() {
    let chinese = china().unit(NationalistChina, "1-2 INF", "P6405").control(NationalistChina, "P6406 P6505");
    let game = chinese.phase(Phase::Redeployment, NationalistChina);
    assert_eq!(["P6406", "P6505"].map(|to| game.verdict(place(0, to))), [ALLOWED, "7.51"]);
    let game = war().brps(France, 60).ships(France, "1 SURF", "P3723").phase(Phase::Redeployment, France);
    assert_eq!(["P4215", "P6565"].map(|to| game.verdict(send(France, "1 SURF", "P3723", to))), [ALLOWED, "7.51"]);
}

fn cross(cargo: Cargo, to: &str) -> Action {
    Order::Cross { cargo, to: hex(to) }.into()
}

/// The SRs that the USSR has spent, in all and on the Pacific map.
fn soviet_srs(game: &Game) -> (u8, Option<u8>) {
    (srs(game, Ussr), game.now().pacific.today.redeployed.get(&Ussr).copied())
}

// rule: 7.13a
#[test]
fn a_soviet_unit_crosses_siberia_for_two_srs_of_the_map_that_it_leaves() {
    for (start, end, in_the_pacific) in [(MOSCOW, VLADIVOSTOK, None), (VLADIVOSTOK, MOSCOW, Some(2))] {
        let mut game = Fixture::world().unit(Ussr, "3-3 INF", start).phase(Phase::Redeployment, Ussr);
        game.act(cross(Cargo::Unit(UnitId(0)), end));
        assert_eq!((game.place_of(0).as_str(), soviet_srs(&game)), (end, (2, in_the_pacific)));
    }
}

// rule: 7.13a
#[test]
fn the_railway_needs_two_srs_a_way_to_the_edge_a_soviet_unit_and_no_extreme_winter() {
    let verdict = |fixture: Fixture, nation| {
        let game = fixture.unit(nation, "3-3 INF", MOSCOW).phase(Phase::Redeployment, nation);
        game.verdict(cross(Cargo::Unit(UnitId(game.now().units.len() as u16 - 1)), CHITA))
    };
    let russia = || Fixture::world().war(Germany, Ussr);
    assert_eq!([4, 5].map(|srs| verdict(spent(russia(), Ussr, srs, 0), Ussr)), [ALLOWED, "7.13a"]);
    assert_eq!([Weather::Severe, Weather::Extreme].map(|it| verdict(russia().weather(it), Ussr)), [ALLOWED, "7.13a"]);
    assert_eq!(verdict(russia().control(Germany, "2703 2803 2804 2705 2604 2603"), Ussr), "7.13a");
    assert_eq!(verdict(russia().control(Germany, "2703 2702 2701 P6901"), Germany), "7.13a");
}

// rule: 7.34
#[test]
fn soviet_aircraft_cross_by_bases_within_their_range_of_each_edge() {
    let flying = |fixture: Fixture, air, base| fixture.air(Ussr, air, base).phase(Phase::Redeployment, Ussr);
    let order = |air, base: &str, to| cross(Cargo::Air(squadron(Ussr, air, base.parse().unwrap())), to);
    // The nearest base that is left, Nikolayevsk, is five hexes from the edge.
    let stripped = || Fixture::world().war(Japan, Ussr).control(Japan, "P6901 P7804 P9411");
    let verdict = |air, base, to| flying(stripped(), air, base).verdict(order(air, base, to));
    assert_eq!(["5 TAC", "5 SAC"].map(|air| verdict(air, MOSCOW, VLADIVOSTOK)), ["7.34", ALLOWED]);
    assert_eq!(["5 TAC", "5 SAC"].map(|air| verdict(air, VLADIVOSTOK, MOSCOW)), ["7.34", ALLOWED]);
    let to_chita = || order("5 TAC", "2711", CHITA);
    assert_eq!(flying(Fixture::world().weather(Weather::Extreme), "5 TAC", "2711").verdict(to_chita()), "7.34");
    let mut game = flying(Fixture::world(), "5 TAC", "2711");
    assert_eq!((game.act(to_chita()).factors(Ussr, "spent P6901"), soviet_srs(&game)), (5, (2, None)));
}

// rule: 7.34, 7.32
#[test]
fn a_flight_across_siberia_can_be_intercepted_on_either_map() {
    // Japan holds the hex beside Vladivostok.
    let beside = "P7710";
    for (start, end) in [(MOSCOW, VLADIVOSTOK), (VLADIVOSTOK, MOSCOW)] {
        let fighters = Fixture::world().war(Japan, Ussr).control(Japan, beside).air(Japan, "2 TAC", beside);
        let mut game = fighters.air(Ussr, "5 SAC", start).phase(Phase::Redeployment, Ussr);
        game.act(cross(Cargo::Air(squadron(Ussr, "5 SAC", start.parse().unwrap())), end));
        assert_eq!(game.asked(), "Japan: Intercept");
        game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Japan, "2 TAC", "P7710 P7711") });
        game.storm().all_roll(6);
        assert_eq!([format!("spent {end}"), "pool".into()].map(|at| game.factors(Ussr, &at)), [3, 2]);
    }
}
