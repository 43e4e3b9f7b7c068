//! What each set of terms does to France.

use politics::Action::{Berth as Moor, Offer, Take};

use super::fortunes::*;

const BREST: &str = "0520";
const CHERBOURG: &str = "0719";
const ORAN: &str = "1231";

/// The German who takes Paris is the last unit of the fixture.
fn accepts(fixture: Fixture, terms: Terms) -> Game {
    let mut game = fixture.unit(Germany, "3-3 INF", PARIS).end();
    game.roll(&[1, 1]).order(Offer(terms)).roll(&[1]);
    game
}

fn complete(fixture: Fixture) -> Game {
    accepts(fixture, Terms::CompleteSurrender)
}

fn honour(fixture: Fixture) -> Game {
    accepts(fixture, Terms::PeaceWithHonor)
}

fn nations<const N: usize>(game: &Game) -> [Nation; N] {
    std::array::from_fn(|unit| game.now().units[unit].nation)
}

// rule: 19.21
#[test]
fn complete_surrender_gives_up_all_of_france_and_the_forces_in_and_around_it() {
    let army = western_front().ally(Belgium, Britain).unit(France, "2-3 INF", "1322 1117 1530");
    let game = complete(army.air(France, "2 TAC", "1322").air(France, "1 TAC", ALGIERS).control(Belgium, "1117"));
    assert_eq!(game.controllers([BREST, MARSEILLE, "1825"]), [Germany; 3]);
    assert_eq!([0, 1, 2].map(|unit| game.place_of(unit)), ["lost", "lost", ALGIERS]);
    assert_eq!((nations::<3>(&game)[2], game.factors(FreeFrance, ALGIERS)), (FreeFrance, 1));
    assert_eq!(game.factors(France, "dormant"), 2);
}

// rule: 19.21
#[test]
fn free_france_keeps_the_colonies_that_france_still_held_and_fights_the_victors_side() {
    let game = complete(western_front().ally(Italy, Germany).title(Italy, "Tunisia").control(France, "2533"));
    assert_eq!(
        ["Algeria", "Syria", "Tunisia"].map(|land| game.holder(land)),
        [FreeFrance, FreeFrance, Italy].map(Some)
    );
    assert_eq!(game.now().enemies(FreeFrance), Nations::from(Germany) | Italy);
    assert_eq!(game.now().leader(FreeFrance), Some(Britain));
    assert_eq!(complete(western_front().americans_at_war()).now().leader(FreeFrance), Some(UnitedStates));
}

// rule: 1.2, 19.21
#[test]
fn what_france_had_taken_in_an_enemys_colony_goes_back() {
    assert_eq!(complete(western_front().ally(Italy, Germany).control(France, "3132")).controllers(["3132"]), [Italy]);
}

// rule: 19.21
#[test]
fn the_free_french_sit_out_the_next_turn() {
    let mut game = complete(western_front().unit(France, "2-3 INF", ALGIERS).ships(France, "3 SURF", ORAN));
    game.done();
    assert_eq!(game.now().turn.to_string(), "Fall 1941");
    assert!(game.now().units[0].spent && game.now().navy.iter().all(|it| it.berth == Berth::Spent(hex(ORAN))));
}

// rule: 19.21
#[test]
fn each_ports_ships_are_seized_or_scuttled_or_escape() {
    let fleet = western_front().ships(France, "4 SURF", BREST).ships(France, "3 SURF", MARSEILLE);
    let mut game = complete(fleet.ships(France, "2 SURF", TOULON).ships(France, "1 SURF", ORAN));
    assert_eq!(game.asked(), "dice 3");
    game.roll(&[4, 5, 6]);
    assert_eq!(game.asked(), "Free France: Sailing");
    game.done();
    assert_eq!((game.fleet(Germany, BREST), game.fleet(France, "lost")), (4, 3));
    assert_eq!((game.now().navy.afloat(FreeFrance, Ship::Surf), game.fleet(FreeFrance, TOULON)), (3, 0));
}

// rule: 19.21
#[test]
fn seized_ships_may_be_shared_with_an_ally() {
    let mut game = complete(western_front().ally(Italy, Germany).ships(France, "4 SURF", TOULON));
    assert_eq!(game.roll(&[1]).question(), "Germany: Spoils");
    let share = |ships, by| Take { flotilla: Flotilla { prize: true, ..flotilla(Germany, ships, TOULON) }, by };
    assert_eq!([share("5 SURF", Italy), share("1 SURF", Ussr)].map(|it| game.verdict(it.into())), ["19.21"; 2]);
    game.order(share("3 SURF", Italy)).done();
    assert_eq!([Germany, Italy].map(|major| game.fleet(major, TOULON)), [1, 3]);
}

// rule: 19.21, 19.22
#[test]
fn under_either_terms_britain_may_first_attack_the_fleet() {
    for terms in [Terms::CompleteSurrender, Terms::PeaceWithHonor] {
        let game = accepts(western_front().ships(France, "4 SURF", BREST).ships(Britain, "9 SURF", "0518"), terms);
        assert_eq!((game.asked().as_str(), game.has_fallen(France)), ("Britain: Sailing", false));
    }
}

// rule: 19.21
#[test]
fn three_counters_of_any_kind_redeploy_into_france_for_nothing() {
    let reserves = western_front().flat().conquered(Belgium, Germany).unit(Germany, "3-3 INF", "1614 1615");
    let spent = reserves.with(|position| position.units[0].spent = true);
    let mut game = complete(spent.air(Germany, "5 TAC", "spent 1614").ships(Germany, "2 SUB", "1314"));
    assert_eq!((game.question().as_str(), game.verdict(place(0, "1117"))), ("Germany: Occupation", "19.21"));
    game.act(place(0, BREST));
    game.act(Action::PlaceAir { squadron: squadron(Germany, "5 TAC", Post::Spent(hex("1614"))), at: hex(BREST) });
    assert_eq!(game.now().power(Germany).redeployments, 0);
    game.order(Moor { flotilla: flotilla(Germany, "2 SUB", "1314"), at: hex(BREST) });
    assert_eq!((game.place_of(0).as_str(), game.factors(Germany, BREST), game.fleet(Germany, BREST)), (BREST, 5, 2));
    assert_ne!(game.question(), "Germany: Occupation");
}

// rule: 19.21, 7.32
#[test]
fn aircraft_that_redeploy_into_france_can_be_intercepted() {
    let skies = western_front().conquered(Belgium, Germany).air(Germany, "3 TAC", "spent 1614");
    let mut game = complete(skies.air(Britain, "2 TAC", "0617"));
    game.act(Action::PlaceAir { squadron: squadron(Germany, "3 TAC", Post::Spent(hex("1614"))), at: hex(CHERBOURG) });
    assert_eq!(game.asked(), "Britain: Intercept");
    let path = [hex("0617"), hex("0618"), hex(CHERBOURG)].into();
    game.act(Action::Intercept { flight: FlightId(0), sortie: Sortie { path, ..sortie(Britain, "2 TAC", "0617") } });
    game.roll(&[1, 1, 1, 6, 1]).holds_out_until("Germany: Occupation");
    assert_eq!([game.factors(Germany, "spent 0719"), game.factors(Germany, "pool")], [2, 1]);
}

// rule: 19.21, 19.74
#[test]
fn survivors_beyond_fifteen_points_are_given_up() {
    let mut game = complete(western_front().unit(France, "3-3 INF", "0534 1231 1530 2129 4323 4223"));
    assert_eq!((game.question().as_str(), game.verdict(Action::Done)), ("Free France: Demobilise", "19.74"));
    game.act(Action::Eliminate(UnitId(1)));
    assert_eq!((game.place_of(1).as_str(), game.question().as_str()), ("lost", "Germany: Occupation"));
}

// rule: 19.22, 19.6, 19.61
#[test]
fn peace_with_honor_leaves_a_neutral_vichy_the_south_and_the_empire() {
    let game = honour(western_front().war(Italy, France).control(Italy, TOULON).title(Italy, "Tunisia"));
    assert_eq!(game.controllers([BREST, MARSEILLE, TOULON, "1825", ORAN]), [Germany, Vichy, Vichy, Vichy, Vichy]);
    assert_eq!(game.holder("Tunisia"), Some(Italy));
    assert!(game.now().is_neutral(Vichy) && !game.now().stands(FreeFrance));
    assert_eq!(game.attitude(), Some(5));
}

// rule: 19.22
#[test]
fn only_infantry_and_cavalry_survive_on_five_or_in_a_colony_on_four() {
    let rolled = western_front().unit(France, "2-3 INF", "0520 0821 1530 2129");
    let others = rolled.unit(France, "3-5 ARM", "1322").unit(France, "3-5 ARM", "pool").unit(France, "2-4 CAV", "pool");
    let mut game = honour(others);
    game.roll(&[4, 5, 3, 4]);
    assert_eq!(nations(&game), [France, Vichy, France, Vichy, France, France, Vichy]);
    assert_eq!([0, 2, 4, 5, 6].map(|unit| game.place_of(unit)), ["lost", "lost", "lost", "lost", "pool"]);
}

// rule: 19.22
#[test]
fn a_third_of_the_survivors_go_overseas_as_they_are() {
    let mut game = honour(western_front().unit(France, "reduced 3-3 INF", "0520 0821 0923 0719"));
    assert_eq!(game.roll(&[6; 4]).question(), "France: Resettle");
    let overseas = |game: &Game| {
        game.now().fielded().filter(|it| it.1.nation == Vichy && !game.now().map.is_home(France, it.2)).count()
    };
    assert_eq!(overseas(&game), 1);
    assert!(game.now().units[..4].iter().all(|unit| unit.reduced));
    assert_eq!(game.verdict(place(1, BREST)), "19.22");
    assert_eq!(game.act(place(1, DAMASCUS)).verdict(Action::Done), "19.22");
    assert_eq!(game.act(place(0, TOULON)).verdict(Action::Done), "allowed");
}

// rule: 19.22
#[test]
fn at_most_a_third_of_each_kind_of_ship_leaves_marseille() {
    let fleet = western_front().ships(France, "10 SURF", BREST).ships(France, "2 SUB", ORAN);
    let mut game = honour(fleet.ships(France, "3 SURF", "pool"));
    assert_eq!([MARSEILLE, "0534", "pool"].map(|berth| game.fleet(Vichy, berth)), [7 + 2, 3, 3]);
    let moor = |ships, from, at| Moor { flotilla: flotilla(Vichy, ships, from), at: hex(at) };
    let orders = [moor("1 SURF", MARSEILLE, ORAN), moor("1 SUB", MARSEILLE, ORAN), moor("1 SURF", MARSEILLE, TOULON)];
    assert_eq!(orders.map(|order| game.verdict(order.into())), ["19.22"; 3]);
    game.order(moor("1 SURF", "0534", MARSEILLE)).order(moor("1 SURF", MARSEILLE, ORAN));
}

// rule: 19.22, 6.21
#[test]
fn toulon_takes_what_marseille_has_no_room_for() {
    let game = honour(western_front().print(MARSEILLE, "port", "minor").ships(France, "30 SURF", BREST));
    assert_eq!([MARSEILLE, TOULON, "0534"].map(|port| game.fleet(Vichy, port)), [18, 2, 10]);
}

// rule: 19.22
#[test]
fn vichy_keeps_four_tac_two_at_home_and_two_overseas() {
    let game = honour(western_front().air(France, "3 TAC", BREST).air(France, "4 TAC", "pool"));
    assert_eq!(["1122", "0534", "pool"].map(|post| game.factors(Vichy, post)), [2, 2, 0]);
    let fly = |game: &Game, at| {
        game.verdict(Action::PlaceAir { squadron: squadron(Vichy, "1 TAC", Post::Ready(hex("1122"))), at: hex(at) })
    };
    assert_eq!([TOULON, ALGIERS].map(|at| fly(&game, at)), ["allowed", "19.22"]);
    assert_eq!(fly(&honour(western_front().air(France, "2 TAC", BREST)), ALGIERS), "allowed");
}
