use super::*;
use Marker::GreatPolishRally;

/// Poland fell in Fall 1939.
fn rally(turn: &str, conqueror: Nation) -> Fixture {
    let fallen = Fixture::new().whole_war().turn(turn).brps(Britain, 50).war(Britain, Germany);
    let fallen =
        fallen.power(Poland, |poland| poland.surrendered = "Fall 1939".parse().ok()).occupy(conqueror, "Poland");
    fallen.with(|position| _ = position.conquests.insert("Poland".into(), conqueror))
}

fn volunteers(game: &Game) -> [usize; 2] {
    [game.count(Britain, "3-4 INF", "pool"), game.count(Ussr, "3-3 INF", "pool")]
}

// rule: marker:great-polish-rally
#[test]
fn poles_rally_three_turns_after_the_conquest() {
    let game = rally("Spring 1940", Germany).draw(GreatPolishRally);
    assert_eq!([volunteers(&game), volunteers(&game.end_turn(|_| {}))], [[0, 0], [1, 1]]);
    assert_eq!(volunteers(&rally("Summer 1940", Ussr).draw(GreatPolishRally)), [0, 0]);
}

// rule: marker:great-polish-rally
#[test]
fn the_soviet_corps_waits_for_war_with_germany() {
    let game = opening("west-1940").turn("Summer 1940").draw(GreatPolishRally);
    assert_eq!(game.now().unit(game.named("Pol")).origin, Some(Origin::PolishExile));
    assert!(game.owes(Duty::SovietPoles));
    let position = Position { queue: Vec::new(), ..game.play.position().clone() };
    let at_war = campaign().with(|it| *it = position).war(Germany, Ussr).after(Phase::Declarations);
    assert_eq!(at_war.place_of(at_war.named("1 Pol").0), "pool");
}

// rule: marker:great-polish-rally
#[test]
fn the_exiles_pass_to_france_or_america_when_britain_falls() {
    let heir = |fixture: Fixture| {
        let game = fixture.brps(UnitedStates, 50).war(UnitedStates, Germany).draw(GreatPolishRally);
        let fall = (politics::Fact::BritainFell { base: 100 }, game.now().turn);
        game.resume(Phase::Builds, |position| position.politics.facts.push(fall)).now().unit(UnitId(0)).nation
    };
    assert_eq!(heir(rally("Summer 1940", Germany).brps(France, 20)), France);
    assert_eq!(heir(rally("Summer 1940", Germany)), UnitedStates);
}

#[test]
fn exiles_under_a_new_flag_take_the_hex_of_an_enemy_that_britain_did_not_have() {
    let fixture = rally("Summer 1940", Germany).brps(UnitedStates, 50).war(UnitedStates, Portugal);
    let game = fixture.draw(GreatPolishRally);
    let fall = (politics::Fact::BritainFell { base: 100 }, game.now().turn);
    let game = game.resume(Phase::Builds, |position| {
        position.politics.facts.push(fall);
        position.units[0].place = Place::Map(hex("0329"));
    });
    assert_eq!(game.holder("0329"), Some(UnitedStates));
}
