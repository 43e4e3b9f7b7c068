use hexfront_war_in_europe::campaign::politics::Allegiance;

use super::*;

const CADRE: &str = "Resistance 0-5-0 cadre unit";
const LAND: &str = "D0805..D1330";

fn conquered(country: Country, violator: Side) -> Fixture {
    let allegiance = Allegiance { friend: Allies, violator: Some(violator), occupier: Some(Axis) };
    let fixture = Fixture::west().campaign(Form::West).country(country, LAND);
    fixture.with(|position| _ = position.campaign.politics.countries.insert(country, allegiance))
}

fn reinforcement(fixture: Fixture) -> Game {
    fixture.phase(Allies, Phase::Reinforcement)
}

/// How many cadres the Allies can place now.
fn placed(game: &mut Game) -> usize {
    let mut hexes = area("D1215..D1330").iter().collect::<Vec<_>>().into_iter().map(|hex| order(Plant(hex)));
    let mut count = 0;
    while let Some(order) = hexes.next().filter(|order| game.may(order.clone()) == ALLOWED) {
        game.give(order);
        count += 1;
    }
    count
}

// rule: 50.0, 50.2, 50.21, 50.22, 50.23
#[test]
fn a_cadre_may_be_placed_for_each_whole_division_that_the_garrison_lacks() {
    use Country::*;
    for (country, least) in [(Poland, 15), (Norway, 10), (Greece, 5), (Denmark, 2), (Hungary, 0)] {
        let garrison = conquered(country, Axis).unit(INFANTRY, "D0905").unit(INFANTRY, "D0906").marked(Mark::Reduced);
        assert_eq!(placed(&mut reinforcement(garrison)), least.max(1) - 1, "{country}");
    }
    assert_eq!(placed(&mut reinforcement(conquered(Greece, Allies))), 0);
    assert_eq!(placed(&mut reinforcement(Fixture::west().campaign(Form::West))), 0);
}

// rule: 50.21
#[test]
fn o72_a_shortfall_is_not_carried_into_a_later_turn() {
    let short = || conquered(Country::Belgium, Axis).unit(INFANTRY, "D0905 D0904").unit(BRITISH, "D1410");
    assert_eq!(reinforcement(short()).may(plant("D1220")), ALLOWED);
    let mut game = reinforcement(short());
    game.done().skip_to("Axis: Movement").march("D0904-05").skip_to("Allies");
    assert_eq!(campaign::partisans::resistance::allowance(&game.now(), Country::Belgium), 0);
}

// rule: 50.0
#[test]
fn a_cadre_goes_in_an_axis_hex_outside_axis_zones() {
    let game = reinforcement(conquered(Country::Greece, Axis).unit(INFANTRY, "D1010").hold(Allies, "D1020"));
    assert_eq!(["D1010", "D1011", "D1020", "D1012"].map(|at| game.may(plant(at))), ["50.0", "50.0", "50.0", ALLOWED]);
}

// rule: 50.0, 49.21
#[test]
fn each_cadre_rises_on_a_one_once_all_are_placed_even_among_the_enemy() {
    let mut game = reinforcement(conquered(Country::Greece, Axis).unit(CADRE, "D1010 D1012").unit(INFANTRY, "D1010"));
    game.give(rouse(&[0, 1])).roll(&[1, 2]);
    assert_eq!(game.faces("D1010 D1012"), "0-1-1 6-5 0-5-0");
    assert_eq!([game.may(rouse(&[1])), game.may(plant("D1220"))], ["50.0", "50.0"]);
}

// rule: 50.1
#[test]
fn there_are_21_counters_and_a_lost_one_is_used_again() {
    let fixture = conquered(Country::Spain, Axis).units(3, CADRE, "D1010").off_map(CADRE, Whereabouts::Dead);
    let mut game = reinforcement(fixture);
    assert_eq!((placed(&mut game), game.may(plant("D1010")), game.now().units.len()), (18, "50.1", 21));
}

// rule: 50.23, 50.24
#[test]
fn liberation_is_declared_once_as_the_allies_land_and_frees_every_counter_while_they_stay() {
    let landed = || conquered(Country::Greece, Axis).unit(BRITISH, "D0830").phase(Allies, Phase::Interdiction);
    let mut game = landed();
    game.done().expect("Allies: Partisans").act(Action::Agree).skip_to("Allies: Reinforcement");
    assert_eq!(placed(&mut game), 21);

    let mut game = landed();
    game.done().expect("Allies: Partisans").done().skip_to("Allies: Movement");
    assert_eq!(campaign::partisans::resistance::allowance(&game.now(), Country::Greece), 0);
    assert!(!game.done().asked().ends_with("Partisans"));
}

// rule: 50.5
#[test]
fn once_italy_has_surrendered_one_cadre_a_turn_is_placed_there_on_a_one() {
    let italy = || Fixture::west().campaign(Form::West).country(Country::Italy, LAND);
    assert_eq!(reinforcement(italy()).may(plant("D1010")), "50.5");
    for (die, faces) in [(1, "0-5-0"), (2, "")] {
        let surrender = Event::Surrendered { nation: Nation::Italian, date: CLEAR.parse().unwrap() };
        let mut game = reinforcement(italy().after(surrender));
        game.give(plant("D1010")).roll(&[die]);
        assert_eq!((game.faces("D1010").as_str(), game.may(plant("D1020"))), (faces, "50.5"));
    }
}

// rule: 50.6
#[test]
fn france_has_no_partisans_while_vichy_lasts() {
    let france = || conquered(Country::France, Axis);
    let verdicts = [france(), france().neutral("D0830")].map(|it| reinforcement(it).may(plant("D1010")));
    assert_eq!(verdicts, [ALLOWED, "50.6"]);
}

// rule: 50.7
#[test]
fn the_soviets_try_once_to_seize_the_resistance_which_only_the_allies_place() {
    for (die, side) in [(3, Soviet), (4, Allies)] {
        let fixture = conquered(Country::Greece, Axis).campaign(Form::Europe).unit(CADRE, "D1010");
        let mut game = fixture.phase(Soviet, Phase::Reinforcement);
        game.give(order(Seize)).roll(&[die]);
        assert_eq!((game.now().side_of(Nation::Resistance), game.may(order(Seize))), (Some(side), "50.7"));
        assert_eq!(game.may(plant("D1220")), "51.0");
    }
}

// rule: 43.76, 43.77
#[test]
fn a_french_partisan_unit_in_allied_supply_can_become_free_french() {
    const BAND: &str = "Resistance 0-1-1 guerrilla unit";
    let rally = Command::Rally { unit: UnitId(0), armour: false };
    let band = |country| {
        let fixture = conquered(country, Axis).unit(BAND, "D1310").aligned(Nation::Us, Some(Allies));
        reinforcement(fixture.stock("US infantry-replacement west", 1))
    };
    assert_eq!(band(Country::Belgium).may(rally.clone()), "43.76");
    assert_eq!(
        band(Country::France).give(rally).roll(&[1]).unit(0).to_string(),
        "Free French 2-10 motorized battlegroup"
    );
}
