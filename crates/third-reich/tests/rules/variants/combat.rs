//! Evacuation, the doctrine of exploitation, mountain units and the weather.

use super::*;

/// A British corps in Cherbourg, 0719, is attacked by 8 dice. Germany holds all of France but that port.
fn cherbourg(face: &str, ships: &str) -> Fixture {
    let fixture = Fixture::new().whole_war().brps(Britain, 55).war(Britain, Germany).occupy(Germany, "France");
    fixture.unit(Britain, face, "0719").unit(Germany, "4-6 ARM", "0819 0819").ships(Britain, ships, "0719")
}

fn besieged(fixture: Fixture, hits: usize) -> Game {
    let mut game = fixture.impulse(Germany);
    game.attack("0819", "0719").hits(8, hits, 0);
    game
}

// rule: 9.45
#[test]
fn defenders_of_a_port_escape_in_its_ships() {
    let [off, mut game] = off_and_on(Variant::NavalEvacuation, cherbourg("3-4 INF", "5 SURF"), |it| besieged(it, 3));
    assert_eq!(off.place_of(0), "pool");
    assert_eq!((prompted(&game), game.verdict(Action::Done)), ("Britain: Evacuate by sea".into(), "9.45"));
    assert!(matches!(game.reply(&["evacuation: trapped"]), Some(Action::Variants(Optional::Evacuate(_)))));
    press(&mut game, "1-4 INF to Portsmouth");
    assert_eq!((game.place_of(0), game.asked()), ("0617".into(), "Germany: Advance".into()));
    assert_eq!(game.now().navy.in_port(hex("0617")).collect::<Vec<_>>(), [flotilla(Britain, "5 SURF", "spent 0617")]);
    assert!(logged(&game)[0].starts_with("Evacuated by sea from Cherbourg"));
}

// rule: 9.45
#[test]
fn o38_four_surf_take_off_no_corps() {
    assert_eq!(besieged(cherbourg("3-4 INF", "4 SURF").variants(&[Variant::NavalEvacuation]), 3).place_of(0), "pool");
}

// rule: 9.45
#[test]
fn a_way_out_by_sea_allows_a_retreat_by_choice() {
    let [off, mut game] = off_and_on(Variant::NavalEvacuation, cherbourg("3-4 INF", "1 LC"), |it| besieged(it, 1));
    assert_eq!((off.brps_lost(Britain), game.asked()), (1, "Britain: Stand".into()));
    press(game.act(Action::FallBack), "3-4 INF to Portsmouth");
    assert_eq!((game.units_in("0617"), game.brps_lost(Britain)), (vec!["3-4 INF".into()], 0));
}

#[test]
fn a_deputy_sails_rather_than_retreat_into_a_pocket() {
    let fixture = Fixture::new().whole_war().brps(Britain, 55).war(Britain, Germany).occupy(Germany, "France");
    let fixture =
        fixture.unit(Britain, "3-4 INF", "0923").unit(Germany, "4-3 INF", "0922 0922").ships(Britain, "1 LC", "0923");
    let mut game = fixture.variants(&[Variant::NavalEvacuation]).impulse(Germany);
    game.attack("0922", "0923").hits(8, 1, 0).act(Action::FallBack);
    let sails = |order| game.reply(&[order]) != Some(Action::Done);
    assert_eq!(["evacuation: trapped", "evacuation: cut-off", "evacuation: always"].map(sails), [false, true, true]);
}

/// Whether any unit exploits in a General Offensive of this nation's, in a later turn of the game.
fn exploits(game: &Game, nation: Nation, turn: &str) -> bool {
    let mut game = game.resume(Phase::Chits, |it| {
        (it.turn, it.queue) = (turn.parse().unwrap(), vec![nation]);
        it.units.iter_mut().for_each(|unit| unit.spent = false);
    });
    game.answer(engine::Answer { action: Action::BuyChits, face_down: vec![Chit::GeneralOffensive] });
    game.skip_to("Repair").events.iter().any(|event| matches!(event, Event::ExploitationBegan(_)))
}

fn in_1939() -> Fixture {
    Fixture::new().turn("Fall 1939").variants(&[Variant::ExploitationDoctrine])
}

// rule: 9.63
#[test]
fn o39_the_ussr_exploits_from_the_third_turn_after_it_goes_to_war_with_germany() {
    let tanks = in_1939().unit(Ussr, "3-5 ARM", "3010");
    let at_war = |fixture: Fixture| {
        Game::start(
            fixture.rules(),
            fixture.turn("Winter 1940").with(|it| (it.phase, it.queue) = (Phase::Chits, vec![Ussr])).position,
        )
    };
    let game = at_war(tanks.clone());
    assert_eq!(["Summer 1941", "Fall 1941"].map(|turn| exploits(&game, Ussr, turn)), [false, true]);
    assert_eq!(logged(&game), ["USSR will know how to exploit from Fall 1941."]);
    assert!(exploits(&at_war(tanks.variants(&[])), Ussr, "Summer 1941"));
}

// rule: 9.63
#[test]
fn italians_exploit_beside_german_armour_and_every_major_from_1943_by_option() {
    let italy = in_1939().whole_war().brps(Italy, 40).ally(Italy, Germany).unit(Italy, "2-5 ARM", "1515");
    let led = italy.clone().unit(Germany, "4-6 ARM", "1515").with(|it| it.units[1].spent = true).impulse(Italy);
    let has_exploited =
        |mut game: Game| game.skip_to("Repair").events.iter().any(|it| matches!(it, Event::ExploitationBegan(_)));
    assert_eq!([has_exploited(italy.clone().impulse(Italy)), has_exploited(led)], [false, true]);
    let paras = in_1939().whole_war().brps(Italy, 40).ally(Italy, Germany).unit(Italy, "1-3 PARA", "1515");
    assert!(!has_exploited(paras.unit(Germany, "4-6 ARM", "1515").with(|it| it.units[1].spent = true).impulse(Italy)));

    let both = [Variant::ExploitationDoctrine, Variant::DoctrineBy1943];
    let later = |(turn, variants)| {
        let game = italy.clone().variants(variants);
        let (rules, mut position) = (game.rules(), game.clone().turn(turn).position);
        position.cup = vec![(Italy, 0)];
        position.phase = Phase::Operations;
        rules
            .opened(&position, 0, &Chit::GeneralOffensive)
            .events
            .iter()
            .for_each(|it| ThirdReich::apply(&mut position, it));
        has_exploited(Game::start(rules, position))
    };
    let trials = [("Winter 1942", &both[..]), ("Spring 1943", &both[..1]), ("Spring 1943", &both[..])];
    assert_eq!(trials.map(later), [false, false, true]);
}

// rule: 9.63
#[test]
fn the_americans_learn_from_one_battle_and_a_minor_from_its_ally() {
    let fixture = in_1939().brps(UnitedStates, 90).war(Germany, UnitedStates).ally(Hungary, Germany);
    let mut game = fixture.unit(Germany, "3-3 INF", "1515").unit(UnitedStates, "3-4 INF", "1516").impulse(Germany);
    let learns = |game: &Game, nation| game.now().variants.doctrines.get(&nation).map(Turn::to_string);
    assert_eq!(learns(&game, UnitedStates), None);
    game.attack("1515", "1516").hits(3, 0, 0).skip_to("Repair");
    assert_eq!([UnitedStates, Hungary].map(|it| learns(&game, it).unwrap()), ["Winter 1939", "Summer 1940"]);
}

// rule: 13.10
#[test]
fn mountain_corps_replace_infantry_and_germany_chooses_its_own() {
    let corps = |position: &Position| {
        let mountain = position.units.iter().filter(|unit| unit.arm() == Arm::Mountain);
        mountain.map(|unit| format!("{} {}", unit.nation, unit.front)).collect::<std::collections::BTreeSet<_>>()
    };
    let opening = |scenario, variants| corps(&seated(scenario, variants).unwrap().scenario.position);
    let all = ["France 3-3", "Italy 3-3", "Poland 3-3", "Romania 3-3", "Switzerland 3-3", "United States 3-4"];
    assert_eq!(opening("campaign-1939", &[Variant::MountainUnits]), all.map(|it| format!("{it} MTN")).into());
    assert_eq!([opening("europe-1944", &[Variant::MountainUnits]).len(), opening("campaign-1939", &[]).len()], [3, 0]);

    let fixture = Fixture::new().unit(Germany, "3-3 INF", "1515 1516").unit(Germany, "3-3 INF", "pool");
    let mut game = fixture.variants(&[Variant::MountainUnits]).phase(Phase::Builds, Germany);
    assert_eq!(
        [game.reply(&[]), game.reply(&["mountaineers: pool"])],
        [None, Some(Optional::Convert(UnitId(2)).into())]
    );
    press(&mut game, "One from the force pool").act(Optional::Convert(UnitId(1)).into());
    assert_eq!([game.units_in("1515"), game.units_in("1516")], [["3-3 INF"], ["3-3 MTN"]]);
    assert_eq!(game.asked(), "Germany: Build");
}

// rule: 13.102
#[test]
fn mtn_defend_mountains_tripled_and_cancel_them_as_half_of_an_attack() {
    let defence = |attackers: [&str; 2], defender| {
        let fixture = Fixture::new().flat().print("1516", "terrain", "mountain").unit(Ussr, defender, "1516");
        let mut game = attackers.iter().fold(fixture, |it, face| it.unit(Germany, face, "1515")).impulse(Germany);
        let attack: u32 = attackers.iter().map(|face| u32::from(face.parse::<Face>().unwrap().strength)).sum();
        game.attack("1515", "1516").play.chance().unwrap().count - attack
    };
    assert_eq!(defence(["3-3 MTN", "4-6 ARM"], "3-3 INF"), 6);
    assert_eq!(defence(["3-3 MTN", "3-3 INF"], "3-3 INF"), 3);
    assert_eq!(defence(["3-3 MTN", "3-3 MTN"], "3-3 MTN"), 9);
}

fn points(fixture: Fixture) -> Vec<u8> {
    fixture.weather(Weather::Winter).impulse(Germany).now().active().active.iter().map(|it| it.points).collect()
}

// rule: 13.101
#[test]
fn the_russian_winter_does_not_slow_mtn() {
    assert_eq!(points(Fixture::new().unit(Germany, "3-3 INF", "3010").unit(Germany, "3-3 MTN", "3010")), [2, 3]);
}

// rule: 22.46
#[test]
fn more_weather_brings_the_winter_to_poland_and_sweden() {
    let map = seated("poland-1939", &[]).unwrap().map;
    let cities = ["Warsaw", "Stockholm", "Berlin"].map(|city| map.city(city).unwrap().to_string()).join(" ");
    let fixture = Fixture::new().unit(Germany, "3-3 INF", &cities);
    assert_eq!(off_and_on(Variant::MoreWeather, fixture, points), [[3, 3, 3], [2, 2, 3]]);
}
