use hexfront_third_reich::markers::Marker;

use super::*;

fn bomb(nation: Nation, air: &str, stops: &str) -> Action {
    Naval::Bomb(flight(nation, air, stops)).into()
}

/// Hamburg, 1413, is a shipyard 7 hexes from London.
const TO_HAMBURG: &str = "0717 0715 1213 1413";
const TO_BREST: &str = "0518 0520";

fn raid(fixture: Fixture, air: &str, stops: &str) -> Game {
    let mut game = fixture.air(Britain, air, &stops[..4]).british_chit(Chit::AirEffort);
    game.done().act(bomb(Britain, air, stops)).done();
    game
}

// rule: 11.7, 11.71
#[test]
fn unopposed_bombers_hit_on_five_and_each_hit_costs_a_brp_even_below_zero() {
    let mut game = raid(channel().brps(Germany, 1), "4 SAC", TO_BREST);
    assert_eq!(game.roll(&[4, 5, 6, 6]).now().stockpile(Germany), -2);
    assert_eq!(game.skip_to("Repair").factors(Britain, "spent 0518"), 4);
}

// rule: 11.71
#[test]
fn interception_makes_it_six_and_from_1942_every_die_gains_one() {
    let dice = |turn, intercepts: bool| {
        let mut game = raid(channel().turn(turn).air(Germany, "1 TAC", "0520"), "3 TAC", TO_BREST);
        if intercepts {
            game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Germany, "1 TAC", "0520") }).sixes([]);
        }
        game.storm().sixes([]).salvos().concat()
    };
    assert_eq!([dice("Winter 1941", false), dice("Winter 1941", true)], ["Britain 3 on 5", "Britain 3 on 6"]);
    assert_eq!([dice("Spring 1942", false), dice("Spring 1942", true)], ["Britain 3 on 4", "Britain 3 on 5"]);
}

// rule: 11.72, 11.7
#[test]
fn only_enemy_objectives_and_shipyards_in_range_are_targets() {
    let mut game = channel().air(Britain, "5 SAC", "0717").british_chit(Chit::AirEffort);
    game.done();
    let verdict = |stops| game.verdict(bomb(Britain, "5 SAC", stops));
    assert_eq!([verdict("0717 0818 1019"), verdict("0717 0520")], [ALLOWED; 2]);
    assert_eq!(
        [verdict("0717 0719"), verdict("0717 0616"), verdict("0717 0818 1022 1224 1424")],
        ["11.72", "11.7", "11.21"]
    );
}

// rule: 11.72
#[test]
fn berlin_loses_five_in_a_turn_budapest_three_and_malta_two() {
    let lost = |stops: &str| {
        let fixture = channel().control(Germany, &stops[5..]);
        raid(fixture, "5 SAC", stops).all_roll(6).brps_lost(Germany)
    };
    assert_eq!([lost("1615 1614"), lost("2318 2317"), lost("2429 2530")], [5, 3, 2]);
    let bombed = |total| channel().with(|position| position.sailing.bombed.extend([(hex("0520"), total)]));
    assert_eq!(raid(bombed(4), "5 SAC", TO_BREST).all_roll(6).brps_lost(Germany), 1);
    let mut game = bombed(5).air(Britain, "5 SAC", "0518").british_chit(Chit::AirEffort);
    assert_eq!(game.done().verdict(bomb(Britain, "5 SAC", TO_BREST)), "11.72");
}

// rule: 11.73
#[test]
fn bombing_a_conquered_country_costs_influence_on_a_one() {
    let influence = |conquered: bool, face| {
        let fixture = channel().with(|position| {
            position.conquests.extend(conquered.then(|| ("France".to_owned(), Germany)));
            position.politics.influence.extend([(Spain, [(Britain, 5)].into()), (Turkey, [(Britain, 10)].into())]);
        });
        let mut game = raid(fixture, "2 SAC", TO_BREST);
        assert_eq!(game.sixes([]).asked() == "dice 1", conquered);
        if conquered {
            game.roll(&[face]);
        }
        [Spain, Turkey].map(|minor| game.now().influence(minor, Britain).unwrap())
    };
    assert_eq!([influence(true, 1), influence(true, 2), influence(false, 1)], [[4, 10], [5, 10], [5, 10]]);
}

// rule: 13.5
#[test]
fn from_1943_western_sac_fly_twice_as_far_and_bomb_there_with_half_their_dice() {
    let to_berlin = format!("{TO_HAMBURG} 1614");
    let verdict = |turn| {
        let mut game = channel().turn(turn).air(Britain, "5 SAC", "0717").british_chit(Chit::AirEffort);
        game.done().verdict(bomb(Britain, "5 SAC", &to_berlin))
    };
    assert_eq!([verdict("Winter 1942"), verdict("Spring 1943")], ["11.21", ALLOWED]);
    let dice = |stops| raid(channel().turn("Spring 1943"), "5 SAC", stops).sixes([]).salvos().concat();
    assert_eq!([dice(&to_berlin), dice(TO_HAMBURG)], ["Britain 2 on 4", "Britain 5 on 4"]);
    let germans = channel().turn("Spring 1943").air(Germany, "4 SAC", "1614").air(Germany, "1 SAC", "0719");
    let mut game = germans.chit(Germany, Chit::AirEffort);
    assert_eq!(game.done().verdict(bomb(Germany, "4 SAC", "1614 1413 1213 0715 0717")), "11.21");
}

// rule: 13.5
#[test]
fn beyond_their_printed_range_sac_support_with_a_third_of_their_factors() {
    let front =
        channel().turn("Spring 1943").stack(Britain, &["3-4 INF", "3-4 INF"], "0818").unit(Germany, "1-3 INF", "0819");
    let mut game = front.air(Britain, "5 SAC", "0409").british_chit(Chit::GeneralOffensive);
    game.support("0818", "0819", vec![flight(Britain, "5 SAC", "0409 0717 0819")]);
    assert_eq!(game.storm().sixes([]).volleys(), ["Britain 7 on 6", "Germany 2 on 5"]);
}

/// Five American SAC, perhaps with an escort, are met over Brest by three German TAC.
fn fortresses(turn: &str, escorts: bool) -> Game {
    let allies = channel().turn(turn).brps(UnitedStates, 50).ally(UnitedStates, Britain).air(Germany, "3 TAC", "0520");
    let mut game = allies
        .air(UnitedStates, "5 SAC", "0518")
        .air(UnitedStates, "1 TAC", "0518")
        .chit(UnitedStates, Chit::AirEffort);
    let mut sortie = flight(UnitedStates, "5 SAC", TO_BREST);
    sortie.air.extend(escorts.then_some((Wing(UnitedStates, Aircraft::Tac), 1)));
    game.done().act(Naval::Bomb(sortie).into()).done();
    game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Germany, "3 TAC", "0520") });
    game
}

// rule: 11.94, 11.95
#[test]
fn from_1943_american_bombers_fire_back_with_half_their_factors_and_are_hit_only_on_six() {
    assert_eq!(fortresses("Winter 1942", false).sixes([]).volleys(), ["United States 0 on 6", "Germany 3 on 5"]);
    let mut game = fortresses("Spring 1943", false);
    assert_eq!(game.roll(&[6, 5, 5, 5, 6]).volleys(), ["United States 2 on 6", "Germany 3 on 6"]);
    assert_eq!((game.factors(Germany, "pool"), game.factors(UnitedStates, "pool")), (1, 1));
}

// rule: 11.95
#[test]
fn from_1943_the_loss_of_their_escort_brings_no_second_volley() {
    let air_battles = |turn, first_german_die| {
        let mut game = fortresses(turn, true);
        game.sixes([first_german_die]).act(Action::LoseAir(squadron(UnitedStates, "1 TAC", Post::Flight(FlightId(0)))));
        game.storm().sixes([]).events.iter().filter(|event| matches!(event, Event::Fired { .. })).count()
    };
    assert_eq!((air_battles("Winter 1942", 1), air_battles("Spring 1943", 3)), (2, 1));
}

// rule: marker:german-secret-weapons
#[test]
fn guided_bombs_hit_cities_and_ships_on_four() {
    let dice = |order: fn(Sortie) -> Naval| {
        let fixture = channel().air(Germany, "4 SAC", "0719").ships(Britain, "9 SURF", "0617");
        let armed = fixture.with(|it| it.markers.drawn.push((Marker::GermanSecretWeapons, it.turn)));
        let mut game = armed.chit(Germany, Chit::AirEffort);
        game.done().act(order(flight(Germany, "4 SAC", "0719 0617")).into()).done().sixes([]).salvos().concat()
    };
    assert_eq!([dice(Naval::Bomb), dice(Naval::Strike)], ["Germany 4 on 4", "Germany 2 on 4"]);
}
