//! Marines, LSAC, jets, kamikazes and the atomic bomb.

use hexfront_third_reich::{
    markers::Note,
    sailing::Action::{Bomb, Strike},
};

use super::*;

const HILO: &str = "P9646";
const SAIPAN: &str = "P7332";

// rule: 9.2, 10.25
#[test]
fn marines_lead_an_assault_and_hit_on_five_there_but_not_inland() {
    let fixture = war().unit(UnitedStates, "4-4 MAR", PEARL_HARBOR).unit(Japan, "1-3 INF", HILO);
    let mut game = at_sea(fixture.ships(UnitedStates, "1 LC", PEARL_HARBOR), UnitedStates, Stage::Landings);
    game.act(landing(voyage(UnitedStates, "1 LC", PEARL_HARBOR, "Hawaiian Islands", HILO), &[0]));
    assert_eq!(game.storm().sixes([]).volleys()[0], "United States 4 on 5");
    let mut game = war().unit(UnitedStates, "4-4 MAR", "P5025").unit(Japan, "1-3 INF", "P5026").impulse(UnitedStates);
    assert_eq!(game.attack("P5025", "P5026").sixes([]).volleys()[0], "United States 4 on 6");
}

// rule: 10.29
#[test]
fn an_american_general_offensive_lands_from_the_west_coast_in_the_five_zones_that_it_faces() {
    let fixture = war().unit(UnitedStates, "3-4 INF", "P0557 P4926").ships(UnitedStates, "1 LC", WEST_COAST);
    let fixture = fixture.ships(UnitedStates, "1 LC", MANILA).control(Japan, "P9219 P9725 P9646 P8944 P8756 P8936");
    let verdict =
        |game: &Game, route, to| game.verdict(landing(voyage(UnitedStates, "1 LC", WEST_COAST, route, to), &[0]));
    let mut game = fixture.clone().impulse(UnitedStates);
    game.go_to(Stage::Landings);
    let faced = [
        ("Bering Sea 1", "P9219"),
        ("Bering Sea 2", "P9725"),
        ("Hawaiian Islands", HILO),
        ("Johnston Islands", "P8944"),
        ("Phoenix Islands", "P8756"),
    ];
    assert_eq!(faced.map(|(zone, to)| verdict(&game, zone, to)), [ALLOWED; 5]);
    assert_eq!(verdict(&game, "Hawaiian Islands, Midway Island", MIDWAY), "10.29");
    assert_eq!(verdict(&at_sea(fixture, UnitedStates, Stage::Landings), "Hawaiian Islands", HILO), "10.29");
}

/// An American Air Effort, as far as its missions.
fn air_effort(fixture: Fixture, air: &str, base: &str) -> Game {
    let mut game = fixture.air(UnitedStates, air, base).chit(UnitedStates, Chit::AirEffort);
    game.done();
    game
}

fn bomb_tokyo(air: &str, base: &str) -> Action {
    Bomb(flight(UnitedStates, air, &format!("{base} {TOKYO}"))).into()
}

// rule: 11.71, 13.5
#[test]
fn lsac_bomb_with_two_dice_a_factor_and_from_1944_twice_as_far_with_one() {
    let dice = |turn, base| {
        let mut game = air_effort(war().turn(turn).air(UnitedStates, "1 LSAC", SAIPAN), "2 LSAC", base);
        let order = bomb_tokyo("2 LSAC", base);
        (game.verdict(order.clone()) == ALLOWED).then(|| game.act(order).storm().sixes([]).salvos().concat())
    };
    assert_eq!(dice("Winter 1943", SAIPAN).unwrap(), "United States 4 on 4");
    assert_eq!([dice("Winter 1943", TRUK), dice("Spring 1944", TRUK)], [None, Some("United States 2 on 4".into())]);
}

// rule: 11.82, marker:mitsubishi-jets
#[test]
fn japanese_tac_intercept_lsac_only_with_jets() {
    let is_met = |fixture: Fixture| {
        let mut game = air_effort(fixture.air(Japan, "3 TAC", TOKYO), "2 LSAC", SAIPAN);
        let interception = Action::Intercept { flight: FlightId(0), sortie: flight(Japan, "3 TAC", TOKYO) };
        game.act(bomb_tokyo("2 LSAC", SAIPAN)).done().verdict(interception) == ALLOWED
    };
    assert!(!is_met(war()) && is_met(war().drawn(MitsubishiJets, "Spring 1942")));
}

// rule: marker:mitsubishi-jets
#[test]
fn japanese_jets_hit_on_five_against_an_enemy_without_any() {
    let dice = |jets: &[Marker]| {
        let fixture = jets.iter().fold(war(), |it, &marker| it.drawn(marker, "Spring 1942"));
        let mut game = air_effort(fixture.air(Japan, "3 TAC", TOKYO), "2 TAC", "P7921");
        game.act(bomb_tokyo("2 TAC", "P7921")).done();
        game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Japan, "3 TAC", TOKYO) });
        game.storm().sixes([]).volleys().pop().unwrap()
    };
    let eras: [&[Marker]; 3] = [&[], &[MitsubishiJets], &[MitsubishiJets, BellJets]];
    assert_eq!(eras.map(dice), ["Japan 3 on 6", "Japan 3 on 5", "Japan 3 on 6"]);
}

// rule: marker:manhattan-project
#[test]
fn each_manhattan_marker_allows_a_bomb_a_turn_and_lsac_carry_it() {
    let first = || war().drawn(ManhattanPacific, "Spring 1942");
    assert_eq!(first().pacific_cup(&[ManhattanPacific; 2]).after(Phase::Builds).draws(), ["ManhattanPacific played"]);
    let second_sortie = |fixture: Fixture| {
        air_effort(fixture.with(|it| it.markers.notes.push((Note::BombFlown, it.turn))), "1 LSAC", SAIPAN)
    };
    assert_eq!(second_sortie(first()).asks(), "nobody");
    let mut game = second_sortie(first().drawn(ManhattanPacific, "Summer 1942"));
    game.act(Action::Fly(flight(UnitedStates, "1 LSAC", "P7332 P8021"))).skip_to("dice");
    assert_eq!((game.now().markers.fallout.clone(), game.base(Japan)), (hexes(TOKYO), 85));
}

// rule: marker:divine-wind
#[test]
fn the_divine_wind_rises_when_a_western_force_is_within_two_zones_of_japan() {
    let rises = |fixture: Fixture| drawing(fixture, DivineWind).draws() == ["DivineWind played"];
    let (iwo_jima, marine) = ("P7627", |at| war().unit(UnitedStates, "4-4 MAR", at));
    assert!(rises(marine(iwo_jima)) && !rises(marine(SAIPAN)));
    assert!(rises(war().air(Britain, "1 TAC", iwo_jima)) && rises(war().ships(Britain, "1 SUB", iwo_jima)));
    let neighbours = war().china_war().war(Japan, Ussr).unit(Ussr, "3-3 INF", "P7711");
    assert!(!rises(neighbours.unit(NationalistChina, "1-2 INF", "P6215")));
}

fn desperate() -> Fixture {
    war().drawn(DivineWind, "Spring 1942")
}

fn dive(air: &str, post: Post) -> Action {
    Order::Kamikaze(squadron(Japan, air, post)).into()
}

/// Three TAC strike Manila, as far as the dice or the choice of kamikazes.
fn strike(fixture: Fixture) -> Game {
    let mut game =
        fixture.ships(UnitedStates, "9 SURF", MANILA).air(Japan, "3 TAC", "P5024").chit(Japan, Chit::AirEffort);
    game.done().act(Strike(flight(Japan, "3 TAC", "P5024 P4926")).into()).done();
    game
}

// rule: marker:divine-wind
#[test]
fn two_tac_factors_a_turn_hit_ships_on_three_and_are_lost() {
    let (mut game, post) = (strike(desperate()), Post::Flight(FlightId(0)));
    assert_eq!(game.verdict(dive("3 TAC", post)), "3.14");
    assert_eq!(game.act(dive("2 TAC", post)).roll(&[3, 2, 4]).salvos(), ["Japan 2 on 3", "Japan 1 on 5"]);
    assert_eq!((game.factors(Japan, "pool"), game.moored(UnitedStates, "pool").as_str()), (2, "1 SURF"));
    assert_eq!(
        [war(), desperate().with(|it| it.pacific.today.kamikazes = 2)].map(|it| strike(it).asked()),
        ["dice 3"; 2]
    );
}

// rule: marker:divine-wind
#[test]
fn kamikazes_also_join_a_defence_on_land() {
    let front = desperate().unit(UnitedStates, "3-4 INF", "P8020").unit(Japan, "3-3 INF", "P8019");
    let mut game = front.air(Japan, "3 TAC", "P8119").impulse(UnitedStates);
    game.support("P8020", "P8019", Vec::new()).cover(flight(Japan, "3 TAC", "P8119 P8019")).skip_to("Japan: Pacific");
    game.act(dive("1 TAC", Post::Flight(FlightId(0)))).done().sixes([]);
    assert_eq!(game.volleys()[1..], ["Japan 1 on 3", "Japan 8 on 5"]);
    assert_eq!(game.skip_to("Repair").factors(Japan, "pool"), 1);
}

// rule: marker:divine-wind
#[test]
fn and_a_battle_for_sea_control() {
    let sea_box = "control Southern Japan";
    let mut game =
        desperate().air(Japan, "3 TAC", sea_box).ships(UnitedStates, "9 SURF", sea_box).after(Phase::Declarations);
    game.skip_to("Japan: Pacific").act(dive("2 TAC", sea_box.parse().unwrap())).sixes([]);
    assert_eq!((game.salvos()[0].as_str(), game.factors(Japan, sea_box)), ("Japan 2 on 3", 1));
}
