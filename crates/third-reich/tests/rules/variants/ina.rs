use hexfront_third_reich::markers::{Marker::IndianNationalArmy, cup};

use super::taps::*;
use crate::support::{variants::Variant, *};

const SINGAPORE: &str = "P2927";

/// The marker has had its first effect, and Japan holds Singapore, Imphal and Dacca.
fn second_draw(variants: &[Variant]) -> Game {
    let fixture = Fixture::pacific().pacific_war().variants(variants).pacific_cup(&[IndianNationalArmy]);
    let fixture =
        fixture.with(|position| position.markers.drawn.push((IndianNationalArmy, "Fall 1940".parse().unwrap())));
    fixture.control(Japan, &format!("{SINGAPORE} P3307 P2907")).after(Phase::Builds)
}

fn places(game: &Game) -> Vec<String> {
    game.now().units.iter().filter(|it| it.origin == Some(Origin::Ina)).map(|it| it.place.to_string()).collect()
}

// rule: 28.5
#[test]
fn a_second_draw_raises_a_free_corps_and_one_to_build_for_each_city() {
    assert_eq!(places(&second_draw(&[])), [""; 0]);
    let game = second_draw(&[Variant::Ina]);
    assert_eq!((places(&game), game.brps_lost(Japan)), (vec![SINGAPORE.into(), "pool".into(), "pool".into()], 0));
    assert_eq!(cup::pacific_contents(&game.now()).iter().filter(|&&it| it == IndianNationalArmy).count(), 0);
    let building = game.resume(Phase::Builds, |position| position.queue = vec![Japan]);
    let tokyo = building.now().map.capital(Japan).unwrap();
    let build = |at| building.verdict(Action::Place { units: vec![UnitId(1)], at });
    assert_eq!([build(tokyo), build(hex(SINGAPORE))], ["28.5", "allowed"]);
}

// rule: 28.5
#[test]
fn japan_chooses_which_corps_goes_when_a_city_is_lost() {
    let mut game =
        second_draw(&[Variant::Ina]).resume(Phase::Repairs, |it| it.control.extend([(hex("P3307"), Britain)]));
    assert_eq!(prompted(&game), "Japan: Indian National Army");
    assert_eq!(game.reply(&[]), Some(variants::Action::GiveUp(UnitId(1)).into()));
    assert_eq!(places(press(&mut game, "Disband the corps in Singapore")), ["dormant", "pool", "pool"]);
}

// rule: 28.5
#[test]
fn it_stays_out_of_indo_china() {
    let verdict = |land: &str| {
        let map = &Fixture::pacific().rules().map;
        let lies_in = |hex, land| map.site(hex).lies_in(land);
        let border = |from| Some([from, map.by_land(from).find(|&to| lies_in(from, "Siam") && lies_in(to, land))?]);
        let [from, to] = map.grid.hexes().find_map(border).unwrap();
        let fixture =
            Fixture::pacific().pacific_war().control(Japan, &to.to_string()).unit(Japan, "2-3 INF", &from.to_string());
        let game = fixture.with(|position| position.units[0].origin = Some(Origin::Ina)).impulse(Japan);
        game.verdict(game.marching(&format!("{from} {to}")))
    };
    assert_eq!([verdict("Burma"), verdict("Indo-China")], ["allowed", "28.5"]);
}
