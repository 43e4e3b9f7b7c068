use hexfront_third_reich::markers::{Marker, cup};

use super::taps::*;
use crate::support::{variants::Variant, *};

const SINGAPORE: &str = "P2927";

fn world(turn: &str) -> Fixture {
    Fixture::world().pacific_war().variants(&[Variant::ProjectFGo]).turn(turn)
}

/// Goes on from the end of a Winter to the next Spring's question about research, if there is one.
pub fn spring(game: &Game, year: u16) -> Game {
    game.resume(Phase::Repairs, |position| position.turn = Turn { year: year - 1, season: Season::Winter })
}

// rule: 28.7, marker:project-f-go
#[test]
fn the_marker_joins_the_cup_in_summer_1945_if_japan_and_germany_have_paid() {
    let is_in_the_cup = |game: &Game, turn: &str| {
        let position = Position { turn: turn.parse().unwrap(), ..game.play.position().clone() };
        cup::pacific_contents(&game.play.rules().situation(&position)).contains(&Marker::ProjectFGo)
    };
    let start = world("Winter 1942").phase(Phase::Chits, Japan);
    assert!(!has_button(&spring(&start, 1942), "Pay 10"));
    assert!(!has_button(&spring(&world("Winter 1942").variants(&[]).phase(Phase::Chits, Japan), 1944), "Pay 10"));
    let mut game = spring(&start, 1944);
    press(press(&mut game, "Pay 10"), "Pay 20");
    let [mut stinted, mut funded] = [spring(&game, 1945), spring(&game, 1945)];
    press(&mut stinted, "Pay 10").done();
    press(press(&mut funded, "Pay 10"), "Pay 10");
    assert!(!is_in_the_cup(&stinted, "Summer 1945"));
    assert_eq!(
        ["Spring 1945", "Summer 1945", "Spring 1946"].map(|it| is_in_the_cup(&funded, it)),
        [false, true, false]
    );

    // Germany's own marker is alone in Europe's cup, and so is drawn first.
    for (face, has_bomb) in [(5, false), (6, true)] {
        let mut game = funded.resume(Phase::Builds, |position| position.turn.season = Season::Summer);
        while game.now().drawn(Marker::ProjectFGo).is_none() {
            let place = cup::pacific_contents(&game.now()).iter().position(|&it| it == Marker::ProjectFGo).unwrap();
            game.roll(&[u8::try_from(place).unwrap() + 1]);
        }
        assert_eq!(game.roll(&[face]).now().variants.uranium, has_bomb);
        assert!(game.now().drawn(Marker::HeisenbergPrinciple).is_some());
    }
}

fn patrol(has_bomb: bool) -> Game {
    let fixture = world("Summer 1943").with(|position| position.variants.uranium = has_bomb);
    let fixture = fixture.ships(Japan, "2 SUB", "raiding Java Sea").unit(Britain, "3-4 INF", SINGAPORE);
    fixture.air(Britain, "2 TAC", SINGAPORE).ships(Britain, "3 SURF", SINGAPORE).chit(Japan, Chit::Naval)
}

// rule: 28.7
#[test]
fn a_submarine_destroys_itself_and_a_port_of_its_zone() {
    assert!(!has_button(&patrol(false), "No attack"));
    let mut game = patrol(true);
    let before = base(&game, Britain);
    tap(&mut game, SINGAPORE).roll(&[4, 5, 1, 4, 5]);
    let now = game.now();
    assert_eq!((game.units_in(SINGAPORE), before - base(&game, Britain)), (vec!["1-4 INF".into()], 5));
    assert_eq!((now.navy.afloat(Japan, Ship::Sub), now.navy.afloat(Britain, Ship::Surf)), (1, 1));
    assert_eq!((game.factors(Britain, SINGAPORE), game.factors(Britain, "pool")), (0, 1));
    assert!(now.markers.fallout == [hex(SINGAPORE)] && now.variants.suicide_attack && is_logged(&game, "3 of the 5"));
}
