use hexfront_third_reich::markers::{Marker::HeisenbergPrinciple, cup};

use super::{chits::may_buy, f_go::spring, taps::*};
use crate::support::{variants::Variant, *};

// rule: marker:heisenberg-principle, 28.7
#[test]
fn the_marker_is_in_the_cup_from_summer_1945_while_germany_keeps_paying() {
    let is_in_the_cup = |game: &Game, turn: &str| {
        let position = Position { turn: turn.parse().unwrap(), ..game.play.position().clone() };
        cup::contents(&game.play.rules().situation(&position)).contains(&HeisenbergPrinciple)
    };
    let start = |variants: &[Variant]| Fixture::new().whole_war().variants(variants).phase(Phase::Chits, Germany);
    assert!(!has_button(&spring(&start(&[]), 1944), "Pay 20"));
    let start = start(&[Variant::Heisenberg]);
    assert!([1943, 1945].iter().all(|&year| !has_button(&spring(&start, year), "Pay 10")));

    let mut game = spring(&start, 1944);
    let payment = variants::Action::FundResearch.into();
    assert_eq!([game.reply(&[]), game.reply(&["research: always"])], [None, Some(payment)]);
    let mut game = spring(press(&mut game, "Pay 20"), 1945);
    assert!(!is_in_the_cup(&game, "Summer 1945"));
    press(&mut game, "Pay 10");
    assert_eq!(["Spring 1945", "Summer 1945", "Spring 1946"].map(|it| is_in_the_cup(&game, it)), [false, true, false]);
    assert!(has_button(&spring(&game, 1946), "Pay 10"));
}

const LONDON: &str = "0717";

/// German and Italian SAC are in Cherbourg, and a British corps is in London.
fn armed() -> Fixture {
    let fixture = Fixture::new().whole_war().turn("Summer 1943").brps(Britain, 50).war(Britain, Germany);
    let fixture = fixture.brps(Italy, 9).ally(Italy, Germany).unit(Britain, "3-4 INF", LONDON);
    fixture.air(Italy, "1 SAC", "0719").air(Germany, "2 SAC", "0719").drawn(HeisenbergPrinciple, "Spring 1943")
}

fn bombed(fixture: Fixture, flier: Nation, path: &str) -> Game {
    let mut game = fixture.chit(Germany, Chit::AirEffort);
    assert_eq!(prompted(game.done()), "Germany: Heisenberg Principle");
    game.act(Action::Fly(sortie(flier, "1 SAC", path))).skip_to("Repair");
    game
}

// rule: marker:heisenberg-principle
#[test]
fn a_bomb_on_london_costs_britain_30_and_all_but_attrition_for_a_turn() {
    let game = bombed(armed().air(Britain, "1 SAC", LONDON), Germany, "0719 0718 0717");
    assert_eq!((game.factors(Germany, "spent 0719"), game.factors(Britain, "pool")), (1, 0));
    assert_eq!(game.now().map.city("London"), Some(hex(LONDON)));
    assert!(base(&game, Britain) == 70 && game.now().unit(UnitId(0)).reduced);
    let purchases = [1, 2].map(|turns| {
        let later = game.resume(Phase::Chits, |it| (it.turn, it.queue) = (it.turn.plus(turns), vec![Britain]));
        [Chit::Attrition, Chit::AirEffort].map(|chit| may_buy(&later, &[chit]))
    });
    assert_eq!(purchases, [[true, false], [true, true]]);
}

// rule: marker:heisenberg-principle
#[test]
fn italians_may_carry_it_a_shipyard_costs_15_and_nothing_flies_over_the_ruins() {
    let game = bombed(armed(), Italy, "0719 0718 0617");
    assert_eq!(base(&game, Britain), 85);

    let ruins = game.now().variants.irradiated.clone();
    let raid = |fixture: Fixture| {
        let bombing = sailing::Action::Bomb(sortie(Germany, "1 SAC", "0719 0718 0617 0717"));
        fixture.with(|it| it.markers.drawn.clear()).chit(Germany, Chit::AirEffort).done().verdict(bombing.into())
    };
    assert_eq!([raid(armed()), raid(armed().with(|it| it.variants.irradiated = ruins))], ["allowed", "3.14"]);
}
