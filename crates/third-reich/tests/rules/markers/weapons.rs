use super::*;
use Marker::*;

fn offensive(armed: bool) -> Game {
    let fixture = Fixture::new().whole_war().flat().turn("Summer 1944").ally(Italy, Germany).occupy(Germany, "Poland");
    let fixture = if armed { fixture.drawn(GermanSecretWeapons, "Spring 1944") } else { fixture };
    let fixture =
        fixture.unit(Germany, "4-6 ARM", "2210").unit(Italy, "2-3 INF", "2210").unit(Germany, "3-3 INF", "2211 2213");
    let mut game = fixture.unit(Ussr, "3-3 INF", "2311 2314").air(Germany, "4 SAC", "2112").impulse(Germany);
    game.skip_to("Attack");
    game.act(game.attacking("2210 2211", "2311", vec![sortie(Germany, "4 SAC", "2112 2211 2311")]));
    game.act(game.attacking("2213", "2314", Vec::new())).skip_to("Fight");
    game
}

fn attack_dice(game: &mut Game, order: Action) -> Vec<String> {
    game.act(order).hits(0, 0, 0).volleys().into_iter().filter(|volley| !volley.starts_with("USSR")).collect()
}

// rule: marker:german-secret-weapons
#[test]
fn guided_bombs_hit_ships_on_four() {
    let sunk = |fixture: Fixture| {
        let fixture = fixture.whole_war().air(Germany, "2 SAC", "2104").ships(Ussr, "3 SURF", "2103");
        let mut game = fixture.chit(Germany, Chit::AirEffort);
        game.done()
            .act(sailing::Action::Strike(sortie(Germany, "2 SAC", "2104 2103")).into())
            .skip_to("dice")
            .roll(&[4]);
        3 - game.ships(Ussr, Ship::Surf, "2103")
    };
    assert_eq!([sunk(Fixture::new()), sunk(Fixture::new().drawn(GermanSecretWeapons, "Spring 1941"))], [0, 1]);
}

// rule: marker:german-secret-weapons
#[test]
fn guided_bombs_hit_on_four() {
    let fight = || Action::Fight(hex("2311"));
    assert_eq!(attack_dice(&mut offensive(false), fight()), ["Germany 4 on 5", "Germany 7 on 6"]);
    assert_eq!(attack_dice(&mut offensive(true), fight()), ["Germany 2 on 4", "Germany 4 on 5", "Germany 5 on 6"]);
}

// rule: marker:german-secret-weapons
#[test]
fn one_attack_a_turn_adds_one_to_german_dice_alone() {
    let favour = |number| Choice::SecretWeapons(hex(number));
    assert_eq!(offensive(false).judge(favour("2311")), "3.14");
    let mut game = offensive(true);
    let dice = attack_dice(&mut game, Action::Markers(favour("2311")));
    assert_eq!(dice, ["Germany 2 on 3", "Germany 4 on 4", "Germany 3 on 5", "Germany 2 on 6"]);
    assert_eq!(game.skip_to("Fight").judge(favour("2314")), "3.14");
    assert_eq!(attack_dice(&mut game, Action::Fight(hex("2314"))), ["Germany 3 on 6"]);
}

pub fn atomic_age() -> Fixture {
    let fixture = Fixture::new().whole_war().turn("Summer 1945").brps(UnitedStates, 50).war(UnitedStates, Germany);
    let fixture = fixture.drawn(ManhattanProject, "Spring 1945").print("1711", "objective", true);
    fixture.air(UnitedStates, "5 SAC", "1712").unit(Germany, "3-3 INF", "1711").unit(Germany, "1-3 INF", "1711")
}

fn bombed() -> Game {
    let mut game = atomic_age().chit(UnitedStates, Chit::AirEffort);
    assert_eq!(game.done().asks(), "United States: Bomb");
    game.act(Action::Fly(sortie(UnitedStates, "1 SAC", "1712 1711"))).done();
    game
}

// rule: marker:manhattan-project
#[test]
fn an_atomic_bomb_reduces_every_unit_and_an_objectives_economy() {
    let game = bombed();
    assert_eq!((game.units_in("1711"), game.base(Germany)), (vec!["1-3 INF".to_owned()], 85));
}

// rule: marker:manhattan-project
#[test]
fn the_bomb_needs_the_marker_and_an_air_effort_and_flies_once_a_turn() {
    let unarmed = atomic_age().with(|position| position.markers.drawn.clear());
    let flown = atomic_age().with(|position| position.markers.notes.push((Note::BombFlown, position.turn)));
    for (fixture, chit) in
        [(unarmed, Chit::AirEffort), (flown, Chit::AirEffort), (atomic_age(), Chit::GeneralOffensive)]
    {
        assert_eq!(fixture.chit(UnitedStates, chit).done().asks(), "nobody");
    }
    assert!(bombed().now().markers.noted(&Note::BombFlown).is_some());
}

// rule: marker:manhattan-project
#[test]
fn units_leave_a_bombed_hex_and_none_enters() {
    let fallout = bombed().now().markers.fallout.clone();
    let game = atomic_age().with(|it| it.markers.fallout = fallout).unit(Germany, "3-3 INF", "1811").impulse(Germany);
    assert_eq!(game.verdict(game.marching("1811 1711")), "3.14");
    assert_eq!(game.verdict(Action::March { units: vec![UnitId(0)], path: hexes("1711 1811") }), "allowed");
}
