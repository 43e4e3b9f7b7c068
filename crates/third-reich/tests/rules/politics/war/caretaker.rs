//! A minor at war with every major, which one of them has to play (5.53).

use super::*;
use crate::land::{assert_marches, place};

fn outlaw() -> Fixture {
    let majors = [Germany, Italy, Britain, France, Ussr, UnitedStates];
    let hungary = majors.into_iter().fold(peace(), |fixture, major| fixture.war(major, Hungary));
    hungary.war(Hungary, Romania).brps(Hungary, 9).power(Hungary, |power| power.controller = Some(Germany))
}

// rule: 5.53
#[test]
fn the_major_whose_nearest_unit_is_farthest_plays_it() {
    let near = [(Germany, "2017"), (Italy, "2125"), (France, "1019"), (Ussr, "2711"), (UnitedStates, "1722")];
    let armies = near.into_iter().fold(outlaw(), |fixture, (major, at)| fixture.unit(major, "3-3 INF", at));
    let armies = armies.unit(Britain, "3-3 INF", "0615").unit(Ussr, "3-3 INF", "4110").track(Romania, &[(Italy, 3)]);
    assert_eq!(armies.after(Phase::Diplomacy).now().power(Hungary).controller, Some(Britain));
}

// rule: 5.53
#[test]
fn its_army_stays_at_home_and_keeps_a_unit_in_the_capital() {
    let army = |capital| outlaw().unit(Hungary, "2-3 INF", "2417").unit(Hungary, "2-3 INF", capital);
    let mut game = army("2317").phase(Phase::MinorImpulses, Hungary);
    game.act(Action::Centre(hex("2317")));
    assert_marches(&game, &[("2417 2517", "5.53"), ("2317 2318", "5.53"), ("2417 2317", "allowed")]);
    let relieved = Action::March { units: vec![UnitId(1)], path: hexes("2317 2318") };
    assert_eq!(game.march("2417 2317").verdict(relieved), "allowed");
    let game = army("2317").phase(Phase::Repairs, Hungary);
    assert_eq!(game.verdict(Action::Eliminate(UnitId(0))), "5.53");
}

// rule: 5.53
#[test]
fn it_builds_first_in_the_capital_and_for_as_long_as_a_brp_is_left() {
    let pool = (0..3).fold(outlaw(), |fixture, _| fixture.unit(Hungary, "2-3 INF", "pool"));
    let mut game = pool.phase(Phase::Builds, Hungary);
    assert_eq!([Action::Done, place(0, "2416")].map(|action| game.verdict(action)), ["5.53"; 2]);
    game.act(place(0, "2317"));
    game.answer(game.play.rules().default_answer(game.play.position(), game.play.decision().unwrap()));
    assert_eq!([place(2, "2416"), Action::Done].map(|action| game.verdict(action)), ["14.14", "allowed"]);
    assert_eq!(game.now().stockpile(Hungary), 3);
}
