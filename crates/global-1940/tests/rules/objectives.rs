//! National objectives, as they are paid.

use crate::support::*;

fn paid(fixture: &Fixture, economy: Economy) -> i32 {
    let mut game = fixture.clone().phase(economy.power(), Phase::Income);
    if game.play.chance().is_some() {
        game.hits(0);
    }
    game.gained(economy, Cause::Objectives)
}

/// An objective pays so much while these territories are held, and nothing if a foe has any one of them.
#[track_caller]
fn needs_all(fixture: &Fixture, economy: Economy, ipcs: i32, holder: Power, territories: &str) {
    let (held, foe) = (fixture.clone().hold(holder, territories), if holder.is_axis() { Uk } else { Japan });
    for lost in territories.split(", ") {
        assert_eq!(paid(&held, economy) - paid(&held.clone().hold(foe, lost), economy), ipcs, "{lost}");
    }
}

/// What each of these territories adds in one power's hands.
fn each(fixture: &Fixture, economy: Economy, holder: Power, territories: &str) -> Vec<i32> {
    let gain = |at| paid(&fixture.clone().hold(holder, at), economy) - paid(fixture, economy);
    territories.split(", ").map(gain).collect()
}

const OIL: &str = "Iraq, Persia, Northwest Persia";

// rule: base:objectives-germany
#[test]
fn germany_is_paid_for_peace_with_the_ussr_or_for_its_cities_at_war() {
    let (peace, war) = (Fixture::base(), Fixture::base().war(Germany, Ussr));
    assert_eq!((paid(&peace, Economy::Germany), paid(&war, Economy::Germany)), (10, 5));
    assert_eq!(paid(&peace.clone().war(Italy, Ussr), Economy::Germany), 10);
    let places = "Novgorod, Volgograd, Russia, Caucasus, Rostov";
    assert_eq!(each(&war, Economy::Germany, Germany, places), [5, 5, 5, 5, 0]);
    assert_eq!(each(&war, Economy::Germany, Italy, places), [0, 0, 0, 5, 0]);
    assert_eq!(each(&peace, Economy::Germany, Italy, places), [0; 5]);
}

// rule: base:objectives-germany
#[test]
fn germany_is_paid_for_swedish_ore_troops_in_egypt_and_oil() {
    let war = Fixture::base().war(Germany, Ussr);
    let paid = |fixture: Fixture| paid(&fixture, Economy::Germany);
    needs_all(&war, Economy::Germany, 5, Germany, "Denmark, Norway");
    assert_eq!([Germany, Uk].map(|holder| paid(war.clone().hold(holder, "Sweden"))), [5, 0]);
    assert_eq!(paid(war.clone().with(|it| it.spaces[space("Sweden")].neutral = Some(Leaning::ProAllied))), 0);

    let egypt = war.clone().hold(Italy, "Egypt");
    let garrisons = [(Germany, "infantry"), (Germany, "fighter"), (Italy, "infantry")];
    assert_eq!(garrisons.map(|(power, units)| paid(egypt.clone().put(power, units, "Egypt"))), [10, 5, 5]);

    assert_eq!(each(&war, Economy::Germany, Germany, OIL), [2; 3]);
    assert_eq!(each(&war, Economy::Germany, Italy, OIL), [0; 3]);
    assert_eq!(paid(war.hold(Germany, OIL).peace(Germany, France)), 0);
}

// rule: base:objectives-ussr
#[test]
fn the_ussr_is_paid_for_the_arctic_route_while_no_ally_stands_on_its_soil() {
    let war = Fixture::base().war(Italy, Ussr);
    let paid = |fixture: Fixture| paid(&fixture, Economy::Ussr);
    assert_eq!([paid(war.clone()), paid(Fixture::base()), paid(Fixture::base().war(Japan, Ussr))], [5, 0, 0]);
    assert_eq!(["submarine", "cruiser", "transport"].map(|it| paid(war.clone().put(Germany, it, "125"))), [0, 0, 5]);
    assert_eq!(paid(war.clone().hold(Italy, "Archangel")), 0);
    assert_eq!(paid(war.clone().put(Uk, "fighter", "Russia")), 0);
    assert_eq!(paid(war.hold(Ussr, "Persia").put(Uk, "fighter", "Persia")), 5);
}

// rule: base:objectives-ussr
#[test]
fn the_ussr_is_paid_for_each_of_21_territories_that_began_german_italian_or_pro_axis() {
    let war = Fixture::base().war(Germany, Ussr);
    let spoils = "Poland, Romania, Norway, Finland, Bulgaria, Iraq, Albania, Sicily, Ethiopia, Tobruk";
    assert_eq!(each(&war, Economy::Ussr, Ussr, spoils), [3; 10]);
    assert_eq!(each(&war, Economy::Ussr, Ussr, "Persia, Korea, Sweden"), [0; 3]);
    let world = war.with(|it| Space::territories().for_each(|at| it.spaces[at] = it.spaces[space("Russia")].clone()));
    assert_eq!(paid(&world, Economy::Ussr), 5 + 3 * 21);
}

// rule: base:objectives-ussr
#[test]
fn the_ussr_is_paid_once_for_berlin() {
    let fixture = Fixture::base().war(Germany, Ussr).hold(Ussr, "Poland").put(Ussr, "infantry", "Poland");
    let mut game = fixture.combat_move(Ussr);
    game.go("infantry", "Poland > Germany").end_turn();
    assert_eq!(game.gained(Economy::Ussr, Cause::Objectives), 5 + 6 + 10);
    let later = Fixture::base().with(|it| *it = Position { turn: Turn::default(), ..game.play.position().clone() });
    assert_eq!(paid(&later, Economy::Ussr), 5 + 6);
}

// rule: base:objectives-japan
#[test]
fn japan_is_paid_for_peace_with_the_usa_until_it_attacks_indochina_or_declares_on_the_uk_or_anzac() {
    let after = |orders: &dyn Fn(&mut Game)| {
        let mut game = Fixture::base().put(Japan, "infantry", "Siam").combat_move(Japan);
        orders(&mut game);
        game.end_turn().gained(Economy::Japan, Cause::Objectives)
    };
    assert_eq!([France, Ussr, Usa, Uk, Anzac].map(|on| after(&|game| _ = game.declare(on))), [10, 10, 0, 0, 0]);
    assert_eq!(after(&|game| _ = game.declare(France).go("infantry", "Siam > French Indo China")), 0);

    let mut game = Fixture::base().combat_move(Uk);
    let before = game.declare(Japan).skip_to("Japan: CombatMove").now().treasury(Economy::Japan);
    assert_eq!(game.end_turn().now().treasury(Economy::Japan) - before, 26 + 10, "Japan was provoked");
}

// rule: base:objectives-japan
#[test]
fn at_war_japan_is_paid_for_its_perimeter_the_indies_and_four_centres() {
    let war = Fixture::base().war(Japan, Usa);
    needs_all(&war, Economy::Japan, 5, Japan, "Guam, Midway, Wake Island, Gilbert Islands, Solomon Islands");
    needs_all(&war, Economy::Japan, 5, Germany, "Sumatra, Java, Borneo, Celebes");
    let centres = "India, New South Wales, Hawaiian Islands, Western United States, Philippines";
    assert_eq!(each(&war, Economy::Japan, Italy, centres), [5, 5, 5, 5, 0]);
    let india = |enemy| each(&Fixture::base().war(Japan, enemy), Economy::Japan, Italy, "India")[0];
    assert_eq!([Uk, Anzac, France, Ussr].map(india), [5, 5, 5, 0]);
}

// rule: base:objectives-usa
#[test]
fn the_usa_has_five_objectives_once_it_is_at_war() {
    let war = Fixture::base().war(Italy, Usa);
    assert_eq!((paid(&Fixture::base(), Economy::Usa), paid(&war, Economy::Usa)), (0, 25));
    needs_all(&war, Economy::Usa, 10, Usa, "Central United States, Western United States");
    needs_all(&war, Economy::Usa, 5, Usa, "Alaska, Aleutian Islands, Hawaiian Islands, Johnston Island, Line Islands");
    needs_all(&war, Economy::Usa, 5, Usa, "Mexico, Southeast Mexico, Central America, West Indies");
    needs_all(&war, Economy::Usa, 5, Usa, "Philippines");
    let with = |power, units, at| paid(&war.clone().put(power, units, at), Economy::Usa);
    assert_eq!(with(Usa, "tank", "France"), 30);
    assert_eq!(
        [with(Usa, "fighter", "France"), with(Uk, "tank", "France"), with(Usa, "tank", "Southern France")],
        [25; 3]
    );
}

// rule: base:objectives-uk, base:uk-economies
#[test]
fn london_is_paid_for_all_of_its_own_land_and_calcutta_for_kwangtung_and_malaya_at_war() {
    let (peace, war) = (Fixture::base(), Fixture::base().war(Japan, Uk));
    assert_eq!([Economy::UkEurope, Economy::UkPacific].map(|it| (paid(&peace, it), paid(&war, it))), [(5, 5), (0, 5)]);
    needs_all(&war, Economy::UkEurope, 5, Uk, "Egypt, Malta, British Somaliland, Iceland, British Columbia");
    assert_eq!(each(&war, Economy::UkEurope, Japan, "West India, Borneo, Fiji"), [0; 3]);
    needs_all(&war, Economy::UkPacific, 5, Uk, "Kwangtung, Malaya");
    assert_eq!(paid(&war.peace(Germany, Uk).peace(Italy, Uk), Economy::UkEurope), 0);
}

// rule: base:objectives-italy
#[test]
fn italy_is_paid_for_a_mediterranean_clear_of_allied_surface_warships() {
    let with = |power, ship, zone: u8| paid(&Fixture::base().put(power, ship, &zone.to_string()), Economy::Italy);
    assert_eq!(
        (91..=100).map(|zone| with(France, "destroyer", zone)).collect::<Vec<_>>(),
        [5, 0, 0, 0, 0, 0, 0, 0, 0, 5]
    );
    assert_eq!([with(Uk, "submarine, transport", 96), with(Germany, "cruiser", 96)], [5, 5]);
}

// rule: base:objectives-italy
#[test]
fn italy_is_paid_for_an_empire_north_africa_and_oil() {
    let start = Fixture::base();
    needs_all(&start, Economy::Italy, 5, Germany, "Gibraltar, Southern France, Greece");
    needs_all(&start, Economy::Italy, 5, Italy, "Egypt, Southern France, Greece");
    assert_eq!(paid(&start.clone().hold(Italy, "Gibraltar, Southern France, Greece, Egypt"), Economy::Italy), 10);
    needs_all(&start, Economy::Italy, 5, Germany, "Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria");
    assert_eq!(each(&start, Economy::Italy, Italy, OIL), [2; 3]);
    assert_eq!(each(&start, Economy::Italy, Germany, OIL), [0; 3]);
}

// rule: base:objectives-anzac
#[test]
fn at_war_with_japan_anzac_is_paid_for_its_homeland_with_malaya_and_for_four_islands() {
    let war = Fixture::base().war(Japan, Anzac);
    assert_eq!(paid(&Fixture::base().hold(Anzac, "Dutch New Guinea"), Economy::Anzac), 0);
    assert_eq!(paid(&war.clone().put(Anzac, "infantry", "Dutch New Guinea"), Economy::Anzac), 5, "it is still Dutch");
    needs_all(&war, Economy::Anzac, 5, Usa, "Malaya");
    needs_all(&war, Economy::Anzac, 5, Anzac, "New Zealand, Western Australia, Solomon Islands");
    let islands = "Dutch New Guinea, New Guinea, New Britain, Solomon Islands";
    needs_all(&war.hold(Japan, "Malaya"), Economy::Anzac, 5, Usa, islands);
}

// rule: base:objectives-anzac, house:dutch
#[test]
fn under_the_house_rules_a_garrison_in_dutch_new_guinea_does_for_holding_it() {
    let war = Fixture::house().war(Japan, Anzac);
    let with = |units| paid(&war.clone().put(Uk, units, "Dutch New Guinea"), Economy::Anzac);
    assert_eq!(["", "fighter", "infantry"].map(with), [5, 5, 10]);
}

// rule: base:objectives-other
#[test]
fn china_is_paid_for_the_burma_road() {
    assert_eq!(paid(&Fixture::base(), Economy::China), 6);
    needs_all(&Fixture::base(), Economy::China, 6, Uk, "India, Burma");
    needs_all(&Fixture::base(), Economy::China, 6, China, "Yunnan, Szechwan");
}

fn free_paris(fixture: Fixture, power: Power) -> Game {
    let mut game = fixture.hold(Germany, "France").put(power, "infantry", "Normandy Bordeaux").combat_move(power);
    game.go("infantry", "Normandy Bordeaux > France").done();
    game
}

// rule: base:objectives-other
#[test]
fn the_first_liberation_of_paris_raises_french_units_worth_twelve_there() {
    let mut game = free_paris(Fixture::base(), Uk);
    game.expect("France: FreeFrench");
    assert_eq!(["2 tank, infantry", "destroyer"].map(|it| game.verdict(game.buying(it))), ["objectives"; 2]);
    game.buy("2 infantry, tank").expect("UK: Noncombat");
    assert_eq!((game.units(France, "France"), game.now().treasury(Economy::France)), ("2 infantry, tank".into(), 0));

    let again = Fixture::base().with(|it| it.annals = game.now().annals.clone());
    free_paris(again, Uk).expect("UK: Noncombat");
}

// rule: base:objectives-other
#[test]
fn an_aircraft_raised_in_frances_own_turn_stays_in_paris() {
    let mut game = free_paris(Fixture::base(), France);
    assert_eq!(game.buy("fighter").end_turn().units(France, "France"), "infantry, fighter");
}
