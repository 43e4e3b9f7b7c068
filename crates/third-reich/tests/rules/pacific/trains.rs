//! Fleet trains (6.41, 6.73, 6.9, 7.21, 13.3). From Hawaii, the Johnston Islands are the second zone, the Marshalls the
//! third and the Carolines, with Truk, the fourth.

use super::*;

const TO_TRUK: &str = "Hawaiian Islands, Johnston Islands, Marshall Islands, Caroline Islands";
const LINGAYEN: &str = "P5024";

/// American ships, such as `1 LC, 2 FT`. A SURF in Samoa keeps the steps at sea open.
fn in_port(ships: &str, berth: &str) -> Fixture {
    let fixture = war().control(UnitedStates, "P7042 P6451 P7945 P5736").ships(UnitedStates, "1 SURF", "P8563");
    ships.split(", ").fold(fixture, |fixture, ships| fixture.ships(UnitedStates, ships, berth))
}

fn flip(berth: &str) -> Action {
    Order::Flip(flotilla(UnitedStates, "1 FT", berth)).into()
}

fn posting(ships: &str, zone: &str) -> Action {
    post(UnitedStates, ships, PEARL_HARBOR, &format!("control {zone}"))
}

// rule: 6.41, 13.31
#[test]
fn each_idle_train_adds_a_zone_to_the_radius_of_ships_but_not_of_tac() {
    let game = in_port("1 SURF, 2 FT", PEARL_HARBOR)
        .air(UnitedStates, "1 TAC", PEARL_HARBOR)
        .phase(Phase::SeaControl, UnitedStates);
    assert_eq!(
        ["Marshall Islands", "Caroline Islands"].map(|it| game.verdict(posting("1 SURF", it))),
        [ALLOWED, "6.41"]
    );
    assert_eq!(game.verdict(posting("1 TAC", "Johnston Islands")), "6.41");
    let game = in_port("1 SUB, 1 FT", PEARL_HARBOR).phase(Phase::SeaControl, UnitedStates);
    assert_eq!(["Bismarck Sea", "Celebes Sea"].map(|it| game.verdict(posting("1 SUB", it))), [ALLOWED, "6.41"]);
}

// rule: 13.31
#[test]
fn a_train_that_has_helped_stays_in_port_for_the_turn() {
    let may_leave = |zone| {
        let mut game = in_port("1 SURF, 1 FT", PEARL_HARBOR).phase(Phase::SeaControl, UnitedStates);
        game.act(posting("1 SURF", zone)).skip_to("United States: Redeploy");
        game.verdict(send(UnitedStates, "1 FT", PEARL_HARBOR, MIDWAY))
    };
    assert_eq!(["Hawaiian Islands", "Johnston Islands"].map(may_leave), [ALLOWED, "13.31"]);
}

// rule: 6.9, 13.31
#[test]
fn ships_return_to_the_trains_zone_or_the_next_even_if_it_has_been_sunk() {
    let mut game = in_port("1 SURF, 2 FT", PEARL_HARBOR).phase(Phase::SeaControl, UnitedStates);
    game.act(posting("1 SURF", "Marshall Islands"));
    let ending = game.end_turn(|it| it.navy.shift(flotilla(UnitedStates, "2 FT", PEARL_HARBOR), Berth::Pool));
    let returning = |port| ending.verdict(send(UnitedStates, "1 SURF", "control Marshall Islands", port));
    assert_eq!([PEARL_HARBOR, MIDWAY, "P7945", "P8338"].map(returning), [ALLOWED, ALLOWED, ALLOWED, "6.9"]);
}

// rule: 6.9
#[test]
fn a_tended_submarine_returns_from_five_zones_away() {
    let verdicts = |ships| {
        let mut game = in_port(ships, PEARL_HARBOR).phase(Phase::SeaControl, UnitedStates);
        let ending = game.act(posting("1 SUB", "Hawaiian Islands")).end_turn(|_| {});
        [TRUK, "P6451", MANILA]
            .map(|port| ending.verdict(send(UnitedStates, "1 SUB", "control Hawaiian Islands", port)))
    };
    assert_eq!(["1 SUB", "1 SUB, 1 FT"].map(verdicts), [[ALLOWED, "6.9", "6.9"], [ALLOWED, ALLOWED, "6.9"]]);
}

// rule: 6.73, 13.31
#[test]
fn each_train_that_stays_behind_adds_a_zone_to_a_voyage() {
    let to_rabaul = format!("{TO_TRUK}, Bismarck Sea");
    let reaches = |moored, sailing| {
        let game = at_sea(in_port(moored, PEARL_HARBOR), UnitedStates, Stage::Sailing);
        [(TO_TRUK, TRUK), (&to_rabaul, "P6451")]
            .map(|(route, to)| game.verdict(sail(voyage(UnitedStates, sailing, PEARL_HARBOR, route, to))))
    };
    assert_eq!([reaches("1 LC", "1 LC"), reaches("1 LC, 1 FT", "1 LC, 1 FT")], [["6.72"; 2]; 2]);
    assert_eq!([reaches("1 LC, 1 FT", "1 LC"), reaches("1 LC, 2 FT", "1 LC")], [[ALLOWED, "6.72"], [ALLOWED; 2]]);
}

// rule: 6.73, 13.32
#[test]
fn a_train_either_helps_or_turns_over() {
    let far = || {
        sail(voyage(
            UnitedStates,
            "1 LC",
            MIDWAY,
            "Midway Island, Wake Island, Marianas Islands, Palau Islands",
            "P5736",
        ))
    };
    let start = || at_sea(in_port("1 LC, 1 FT", MIDWAY), UnitedStates, Stage::Sailing);
    assert_eq!(start().act(far()).verdict(flip(MIDWAY)), "13.31");
    assert_eq!(start().act(flip(MIDWAY)).verdict(far()), "6.72");
}

// rule: 7.21, 7.23, 13.31
#[test]
fn a_train_stretches_an_sr_from_its_port_and_for_passengers_from_either_end() {
    let cost = |train, order: &Action| {
        let fixture = in_port("1 LC", PEARL_HARBOR).ships(UnitedStates, "1 FT", train).unit(
            UnitedStates,
            "3-4 INF",
            PEARL_HARBOR,
        );
        srs(fixture.phase(Phase::Redeployment, UnitedStates).act(order.clone()), UnitedStates)
    };
    let alone = send(UnitedStates, "1 LC", PEARL_HARBOR, TRUK);
    let laden = ship(0, crossing(PEARL_HARBOR, TRUK, &[flotilla(UnitedStates, "1 LC", PEARL_HARBOR)]), TRUK);
    assert_eq!([PEARL_HARBOR, TRUK].map(|train| cost(train, &alone)), [1, 2]);
    assert_eq!([TRUK, MIDWAY].map(|train| cost(train, &laden)), [1, 2]);
}

// rule: 13.32
#[test]
fn a_train_makes_a_minor_port_major_under_a_chit_that_moves_ships() {
    let fixture = in_port("18 SURF, 1 FT", MIDWAY).ships(UnitedStates, "1 SURF", PEARL_HARBOR).ships(
        UnitedStates,
        "1 FT",
        PEARL_HARBOR,
    );
    let one_more = || sail(voyage(UnitedStates, "1 SURF", PEARL_HARBOR, "Hawaiian Islands, Midway Island", MIDWAY));
    let mut game = at_sea(fixture.clone(), UnitedStates, Stage::Sailing);
    assert_eq!([game.verdict(one_more()), game.verdict(flip(PEARL_HARBOR))], ["6.21", "13.32"]);
    game.act(flip(MIDWAY));
    assert_eq!([game.verdict(one_more()), game.verdict(flip("docked P8936"))], [ALLOWED, "13.32"]);
    let by_air = fixture.air(UnitedStates, "1 TAC", MIDWAY).chit(UnitedStates, Chit::AirEffort);
    assert_ne!(by_air.verdict(flip(MIDWAY)), ALLOWED);
}

// rule: 13.32
#[test]
fn it_lies_still_until_a_later_turn_finds_the_port_empty_enough_to_turn_it_back() {
    let docked = |ships| {
        at_sea(in_port(ships, MIDWAY).ships(UnitedStates, "1 FT", "docked P8936"), UnitedStates, Stage::Sailing)
    };
    assert_eq!(["19 SURF", "7 CV"].map(|ships| docked(ships).verdict(flip("docked P8936"))), ["13.32"; 2]);
    let mut game = docked("18 SURF");
    let away = voyage(UnitedStates, "", MIDWAY, "Midway Island, Hawaiian Islands", PEARL_HARBOR);
    assert_eq!(
        game.verdict(sail(Voyage { escorts: vec![flotilla(UnitedStates, "1 FT", "docked P8936")], ..away })),
        "6.7"
    );
    assert_eq!(game.act(flip("docked P8936")).ships(UnitedStates, Ship::Train, "spent P8936"), 1);
}

// rule: 13.33
#[test]
fn one_hit_sinks_a_train_unless_it_serves_as_a_port() {
    let sunk = |berth| {
        let port = in_port("1 SURF", LINGAYEN).ships(UnitedStates, "1 FT", berth);
        let mut game = port.air(Japan, "2 TAC", "P5025").chit(Japan, Chit::AirEffort);
        game.done().act(sailing::Action::Strike(flight(Japan, "2 TAC", "P5025 P5024")).into()).storm().all_roll(6);
        game.moored(UnitedStates, "pool")
    };
    assert_eq!([LINGAYEN, "docked P5024"].map(sunk), ["1 SURF, 1 FT", "1 SURF"]);
}

// rule: 13.33
#[test]
fn a_train_that_serves_as_a_port_is_lost_with_it() {
    let mut game = in_port("1 FT", "docked P5024").unit(Japan, "3-3 INF", "P5025").impulse(Japan);
    assert_eq!(game.march("P5025 P5024").moored(UnitedStates, "pool"), "1 FT");
}

// rule: 13.32
#[test]
fn a_beachhead_stays_while_a_train_serves_it() {
    let fixture = in_port("1 FT", "docked P5025").with(|it| it.beachheads.extend([(hex("P5025"), UnitedStates)]));
    let removal = economy::Action::RemoveBeachhead(hex("P5025"));
    assert_eq!(fixture.phase(Phase::Repairs, UnitedStates).verdict(removal.into()), "6.21");
}
