use super::*;
use Marker::*;

// rule: marker:mass-strike
#[test]
fn the_communists_strike_against_moscows_enemy() {
    let losses = |game: Game| [France, Germany].map(|nation| game.ledger(nation, Cause::Marker));
    assert_eq!(losses(campaign().draw(MassStrike)), [-15, 0]);
    assert_eq!(losses(opening("europe-1942").draw(MassStrike)), [0, -10]);
    for fixture in [campaign().war(Germany, Ussr), opening("europe-1941")] {
        assert_eq!(fixture.draw(MassStrike).draws(), ["MassStrike discarded"]);
    }
}

// rule: marker:cross-of-lorraine, 19.75
#[test]
fn the_cross_of_lorraine_gives_britain_a_free_french_corps_to_build() {
    assert_eq!(campaign().draw(CrossOfLorraine).draws(), ["CrossOfLorraine returned"]);
    let unraised = |position: &mut Position| {
        position.units.iter_mut().filter(|unit| unit.nation == FreeFrance).for_each(|unit| unit.place = Place::Dormant);
        position.powers.remove(&FreeFrance);
    };
    let game = opening("europe-1941").with(unraised).draw(CrossOfLorraine);
    assert_eq!((game.count(FreeFrance, "2-4 INF", "pool"), game.now().paymaster(FreeFrance)), (1, Britain));
}

fn vichy_with(ships: &str) -> Fixture {
    let scuttle =
        |it: &mut Position| it.navy = it.navy.iter().filter(|it| it.nation != Vichy).collect::<Vec<_>>().into();
    opening("europe-1941").with(scuttle).ships(Vichy, ships, "1524")
}

fn vichy_fighting(enemy: Nation) -> Fixture {
    vichy_with("9 SURF").with(|position| position.politics.vichy_attitude = None).war(Vichy, enemy)
}

// rule: marker:armee-navale-axis
#[test]
fn nine_french_factors_serve_germany_from_toulon() {
    let game = vichy_with("12 SURF").draw(ArmeeNavaleAxis);
    assert_eq!([Germany, Vichy].map(|nation| game.ships(nation, Ship::Surf, "1524")), [9, 3]);
    assert!(game.now().navy.iter().any(|it| it.nation == Germany && it.prize));
    assert_eq!(game.end_turn(|_| {}).ships(Germany, Ship::Surf, "1524"), 9);
    let fleet = Flotilla { prize: true, ..flotilla(Germany, "9 SURF", "1524") };
    for elsewhere in ["2325", "control Western Mediterranean"] {
        let strayed = game.end_turn(|position| position.navy.shift(fleet, elsewhere.parse().unwrap()));
        assert_eq!(strayed.ships(Germany, Ship::Surf, "1524"), 9, "{elsewhere}");
    }
}

// rule: marker:armee-navale-axis
#[test]
fn toulon_is_open_to_the_french_ships_and_to_no_other_of_germanys() {
    let mut position = vichy_with("9 SURF").draw(ArmeeNavaleAxis).play.position().clone();
    let lent = |berth| Flotilla { prize: true, ..flotilla(Germany, "9 SURF", berth) };
    position.navy.shift(lent("1524"), lent("1723").berth);
    position.politics.vichy_attitude = Some(5);
    let fixture = Fixture::new().whole_war().with(|it| *it = position).ships(Germany, "2 SURF", "1723");
    let game = fixture.phase(Phase::Redeployment, Germany);
    let send = |ships| game.verdict(sea::Action::Send { force: sailing::Target::Ships(ships), to: hex("1524") }.into());
    assert_eq!([lent("1723"), flotilla(Germany, "2 SURF", "1723")].map(send), ["allowed", "6.21"]);
}

// rule: 19.22
#[test]
fn the_allies_get_the_ships_overseas_first_and_the_axis_only_those_in_france() {
    let divided = || vichy_with("8 SURF").ships(Vichy, "4 SURF", "1231");
    let left = |game: &Game| ["1524", "1231"].map(|port| game.ships(Vichy, Ship::Surf, port));
    assert_eq!(left(divided().draw(ArmeeNavaleAllies).choose(Choice::Hex(hex("4227")))), [3, 0]);
    assert_eq!(left(&divided().draw(ArmeeNavaleAxis)), [0, 4]);
}

// rule: marker:armee-navale-allies
#[test]
fn nine_french_factors_join_britain_at_gibraltar_or_suez() {
    let mut game = vichy_with("12 SURF").draw(ArmeeNavaleAllies);
    assert_eq!(game.judge(Choice::Hex(hex("2530"))), "3.14");
    game.choose(Choice::Hex(hex("4227")));
    assert!(game.now().navy.holds(Flotilla { prize: true, ..flotilla(Britain, "9 SURF", "4227") }));
    assert_eq!(game.ships(Vichy, Ship::Surf, "1524"), 3);
}

// rule: marker:armee-navale-axis, marker:armee-navale-allies
#[test]
fn the_french_fleet_needs_a_vichy_that_has_one_and_is_willing() {
    let fates = |fixture: fn() -> Fixture| {
        [ArmeeNavaleAxis, ArmeeNavaleAllies]
            .map(|it| fixture().draw(it).draws()[0].split(' ').nth(1).unwrap().to_owned())
    };
    assert_eq!(fates(campaign), ["returned", "discarded"]);
    assert_eq!(fates(|| vichy_with("8 SURF")), ["discarded", "discarded"]);
    assert_eq!(fates(|| vichy_fighting(Germany)), ["discarded", "played"]);
    assert_eq!(fates(|| vichy_fighting(Britain)), ["played", "discarded"]);
}

fn holding_out(turn: &str) -> Fixture {
    Fixture::new().whole_war().turn(turn).brps(France, 40).unit(France, "2-3 INF", "1019 1019")
}

fn upgrade(unit: u16, to: &str) -> Choice {
    Choice::Upgrade { unit: UnitId(unit), to: to.parse().unwrap() }
}

// rule: 19.8
#[test]
fn from_1941_france_has_an_airbase_and_one_better_corps_a_turn() {
    let airbase = Action::BuildAirbase(hex("1019"));
    let early = holding_out("Winter 1940").unit(France, "2-3 INF", "pool").phase(Phase::Builds, France);
    assert_eq!((early.asked().as_str(), early.verdict(airbase.clone())), ("France: Build", "15.14"));
    let mut game = holding_out("Spring 1941").phase(Phase::Builds, France);
    assert_eq!(game.judge(upgrade(0, "4-5 ARM")), "19.8");
    game.choose(upgrade(0, "3-3 INF"));
    assert_eq!((game.units_in("1019"), game.brps_lost(France)), (vec!["3-3 INF".to_owned(), "2-3 INF".into()], 0));
    assert_eq!((game.asked().as_str(), game.verdict(airbase)), ("France: Build", "allowed"));
    assert_eq!(game.count(France, "2-3 INF", "pool"), 0);
}

// rule: 19.8
#[test]
fn france_gets_eight_corps_and_from_1943_two_more_counters() {
    let made = |to: &str, times| {
        let note = (Note::FrenchUpgrade(to.parse().ok()), "Spring 1941".parse().unwrap());
        let fixture = holding_out("Spring 1943").unit(France, "3-3 INF", "pool");
        let game = fixture.with(|it| it.markers.notes = vec![note; times]).phase(Phase::Builds, France);
        [upgrade(0, "3-3 INF"), upgrade(0, "4-5 ARM"), upgrade(2, "3-4 INF"), upgrade(0, "3-4 INF")]
            .map(|it| game.judge(it))
    };
    assert_eq!(made("3-3 INF", 7), ["allowed", "allowed", "allowed", "19.8"]);
    assert_eq!(made("3-3 INF", 8), ["19.8", "allowed", "allowed", "19.8"]);
    assert_eq!(made("4-5 ARM", 1), ["allowed", "19.8", "allowed", "19.8"]);
}
