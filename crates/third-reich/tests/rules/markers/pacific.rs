use hexfront_third_reich::markers::Piece;

use super::*;
use Marker::*;

fn in_1941() -> Fixture {
    campaign().turn("Fall 1941")
}

/// Gives the default answer to every question of the marker's.
fn settled(mut game: Game) -> Game {
    while let Some(decision) = game.play.decision().filter(|_| game.asks() != "nobody") {
        game.answer(game.play.rules().default_answer(game.play.position(), decision));
    }
    game
}

fn air_withdrawn(game: &Game, nation: Nation) -> [u8; 2] {
    [Aircraft::Tac, Aircraft::Sac].map(|aircraft| game.now().air.factors(Wing(nation, aircraft), Post::Dormant))
}

// rule: marker:pearl-harbor, 23.3
#[test]
fn pearl_harbor_brings_in_america_and_drains_britain() {
    let game = settled(in_1941().draw(PearlHarbor));
    assert!(game.at_war(UnitedStates, Germany));
    assert_eq!((game.base(UnitedStates), game.count(UnitedStates, "3-4 INF", "0120")), (270, 6));
    assert_eq!((game.count(Britain, "3-4 INF", "lost"), air_withdrawn(&game, Britain)), (3, [5, 0]));
    assert_eq!([Ship::Surf, Ship::Cv].map(|ship| game.ships(Britain, ship, "lost")), [9, 2]);
    assert_eq!((game.count(Ussr, "3-3 INF", "pool"), game.brps_lost(Ussr)), (6, 0));
}

// rule: marker:pearl-harbor
#[test]
fn the_owners_choose_what_goes_and_where_the_siberians_stand() {
    let mut game = in_1941().draw(PearlHarbor);
    assert_eq!(game.asks(), "Britain: GiveUp");
    let fleet = |ships| Choice::GiveUp(Piece::Ships(flotilla(Britain, ships, "0409")));
    assert_eq!([game.judge(fleet("9 SURF")), game.judge(Choice::GiveUp(Piece::Unit(UnitId(0))))], ["3.14"; 2]);
    for name in ["SA", "1 Can", "5 Ind"] {
        game.choose(Choice::GiveUp(Piece::Unit(game.named(name))));
    }
    game.choose(Choice::GiveUp(Piece::Air(squadron(Britain, "5 TAC", Post::Pool)))).choose(fleet("2 CV"));
    assert_eq!([game.judge(fleet("10 SURF")), game.judge(fleet("0 SURF"))], ["3.14"; 2]);
    assert_eq!(game.choose(fleet("4 SURF")).done().ships(Britain, Ship::Surf, "0409"), 14);
    assert_eq!((game.asks().as_str(), game.judge(Choice::Hex(hex("2112")))), ("USSR: Siberians", "15.21"));
    assert!(game.choose(Choice::Hex(hex("2901"))).units_in("2901").contains(&"3-3 INF".into()));
}

// rule: marker:america-joins, 23.3
#[test]
fn america_joins_with_part_of_its_strength() {
    let game = in_1941().draw(AmericaJoins);
    let count = |face, place| game.count(UnitedStates, face, place);
    assert!(game.at_war(UnitedStates, Germany) && game.base(UnitedStates) == 200);
    assert_eq!(
        [count("3-4 INF", "0120"), count("3-4 INF", "pool"), count("5-6 ARM", "pool"), count("0-3 HQ", "pool")],
        [3, 2, 0, 0]
    );
    let ships = [(Ship::Surf, "0120"), (Ship::Surf, "pool"), (Ship::Lc, "pool")];
    assert_eq!(ships.map(|(ship, berth)| game.ships(UnitedStates, ship, berth)), [27, 0, 0]);
    assert_eq!((air_withdrawn(&game, UnitedStates), game.count(Britain, "3-4 INF", "lost")), ([5, 10], 0));
    assert_eq!(in_1941().drawn(PearlHarbor, "Summer 1941").draw(AmericaJoins).draws(), ["AmericaJoins discarded"]);
}

// rule: marker:america-joins, marker:pearl-harbor
#[test]
fn pearl_harbor_ends_a_limited_war() {
    let mut limited = in_1941().cup(&[AmericaJoins, PearlHarbor]).after(Phase::Builds);
    let (late, early) =
        (settled(limited.roll(&[1]).resume(Phase::Builds, |_| {})), settled(in_1941().draw(PearlHarbor)));
    let forces = |game: &Game| {
        let position = game.play.position().clone();
        (game.base(UnitedStates), position.units, position.air, position.navy)
    };
    assert_eq!(forces(&late), forces(&early));
}

// rule: marker:japan-first
#[test]
fn japan_first_takes_forces_now_and_ninety_brps_next_year() {
    assert_eq!(in_1941().draw(JapanFirst).draws(), ["JapanFirst returned"]);
    let at_war = settled(in_1941().draw(PearlHarbor)).play.position().clone();
    let game = settled(in_1941().with(|it| *it = at_war).brps(UnitedStates, 0).draw(JapanFirst));
    assert_eq!(["3-4 INF", "5-6 ARM"].map(|face| game.count(UnitedStates, face, "lost")), [4, 1]);
    assert_eq!([Ship::Surf, Ship::Cv].map(|ship| game.ships(UnitedStates, ship, "lost")), [18, 4]);
    assert_eq!((air_withdrawn(&game, UnitedStates), game.count(Ussr, "3-3 INF", "pool")), ([5, 5], 5));
    let winter = game.end_turn(|_| {});
    assert_eq!([winter.base(UnitedStates), winter.end_turn(|_| {}).base(UnitedStates)], [270, 180]);
}

// rule: marker:russo-japanese-war
#[test]
fn a_ussr_at_peace_sends_an_army_to_manchuria() {
    let game = settled(campaign().draw(RussoJapaneseWar));
    assert_eq!(["3-3 INF", "2-3 INF", "3-5 ARM", "2-3 PARA"].map(|face| game.count(Ussr, face, "lost")), [10, 5, 4, 1]);
    assert_eq!((game.base(Ussr), air_withdrawn(&game, Ussr)), (75, [5, 0]));
    assert_eq!(campaign().war(Italy, Ussr).draw(RussoJapaneseWar).draws(), ["RussoJapaneseWar discarded"]);
}

// rule: marker:pearl-harbor
#[test]
fn pearl_harbor_costs_the_dutch_the_indies() {
    let income = |fixture: Fixture| {
        let trade = (politics::Fact::DutchTrade, "Winter 1941".parse().unwrap());
        fixture.draw(NoEvent).spring_income(Netherlands, |position| position.politics.facts.push(trade))
    };
    assert_eq!([income(in_1941()), income(in_1941().drawn(PearlHarbor, "Summer 1941"))], [22, 12]);
}
