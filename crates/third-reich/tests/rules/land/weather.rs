use super::*;

// rule: 3.12, 22.4
#[test]
fn two_dice_pick_the_winter() {
    let winter = |faces| Fixture::new().after(Phase::Repairs).roll(faces).now().weather;
    let rolls: [&[u8]; 4] = [&[1, 3], &[2, 3], &[4, 4], &[5, 6]];
    assert_eq!(rolls.map(winter), [Weather::Ice, Weather::Winter, Weather::Severe, Weather::Extreme]);
}

// rule: 3.12, 22.45
#[test]
fn mud_is_likelier_after_a_harder_winter_and_dries_by_summer() {
    for (winter, least) in [(Weather::Ice, 5), (Weather::Winter, 4), (Weather::Severe, 4), (Weather::Extreme, 3)] {
        let spring =
            |face| Fixture::new().turn("Winter 1941").weather(winter).after(Phase::Repairs).roll(&[face]).now().weather;
        assert_eq!([least - 1, least].map(spring), [Weather::Fair, Weather::Mud]);
    }
    let summer = Fixture::new().turn("Spring 1942").weather(Weather::Mud).after(Phase::Repairs);
    assert_eq!((summer.now().weather, summer.asked().as_str()), (Weather::Fair, "Germany: Build"));
}

/// How many hexes a German unit can march down a line.
fn range(weather: Weather, face: &str, line: &str) -> usize {
    let game = eastern_front().flat().weather(weather).unit(Germany, face, &line[..4]).impulse(Germany);
    (1..line.len() / 5 + 1).take_while(|hexes| game.verdict(step(0, &line[..hexes * 5 + 4])) == "allowed").count()
}

const IN_RUSSIA: &str = "3201 3202 3203 3204 3205 3206 3207 3208";
const FACES: [&str; 3] = ["3-3 INF", "2-4 CAV", "4-6 ARM"];

// rule: 22.42, 22.43, 22.44
#[test]
fn a_russian_winter_or_worse_slows_every_unit() {
    assert_eq!(FACES.map(|face| range(Weather::Ice, face, IN_RUSSIA)), [3, 4, 6]);
    for winter in [Weather::Winter, Weather::Severe, Weather::Extreme] {
        assert_eq!(FACES.map(|face| range(winter, face, IN_RUSSIA)), [2, 3, 3]);
    }
}

// rule: 22.4, 22.42
#[test]
fn the_weather_where_a_unit_starts_sets_its_allowance() {
    assert_eq!(range(Weather::Winter, "3-3 INF", "2312 2313 2213 2113"), 2);
    assert_eq!(range(Weather::Winter, "3-3 INF", "2313 2312 2311 2310"), 3);
    for start in ["1702", "2005", "2107", "2008"] {
        let game = Fixture::new().weather(Weather::Winter).unit(Germany, "3-3 INF", start).impulse(Germany);
        assert_eq!(game.now().active().active[0].points, 2, "{start}");
    }
}

// rule: 22.45
#[test]
fn mud_slows_only_armour() {
    assert_eq!(FACES.map(|face| range(Weather::Mud, face, IN_RUSSIA)), [3, 4, 4]);
}

// rule: 22.43
#[test]
fn a_severe_winter_has_no_zones_of_control() {
    let verdict = |weather| {
        let front = eastern_front().weather(weather).unit(Germany, "3-3 INF", "3203").unit(Ussr, "3-5 ARM", "3202");
        front.impulse(Germany).verdict(step(0, "3203 3204 3205"))
    };
    assert_eq!([Weather::Winter, Weather::Severe].map(verdict), ["8.0", "allowed"]);
}

/// The verdict on a move in exploitation. Armour in Berlin keeps that step open.
fn exploiting(weather: Weather, face: &str, path: &str) -> &'static str {
    let front = eastern_front().weather(weather).unit(Germany, face, &path[..4]).unit(Germany, "4-6 ARM", "1614");
    let mut game = front.impulse(Germany);
    assert!(game.done().now().active().exploiting);
    game.verdict(step(0, path))
}

// rule: 22.43
#[test]
fn nobody_exploits_in_or_into_a_severe_winter() {
    assert_eq!(exploiting(Weather::Winter, "4-6 ARM", "3203 3204"), "allowed");
    assert_eq!(exploiting(Weather::Severe, "2-4 CAV", "3203 3204"), "9.61");
    assert_eq!(exploiting(Weather::Severe, "4-6 ARM", "2313 2312"), "22.43");
    assert_eq!(exploiting(Weather::Severe, "4-6 ARM", "2313 2213"), "allowed");
}

// rule: 22.45
#[test]
fn armour_that_began_in_the_mud_does_not_exploit_there() {
    assert_eq!(exploiting(Weather::Mud, "4-6 ARM", "3203 3204"), "9.61");
    assert_eq!(exploiting(Weather::Mud, "2-4 CAV", "3203 3204"), "allowed");
    assert_eq!(exploiting(Weather::Mud, "4-6 ARM", "2313 2312"), "allowed");
}

// rule: 22.44
#[test]
fn an_extreme_winter_grounds_offensive_support_and_halves_the_defensive() {
    let battle = |weather| {
        let front =
            eastern_front().flat().weather(weather).unit(Germany, "3-3 INF", "3203").unit(Ussr, "3-3 INF", "3204 3204");
        let mut game = front.air(Germany, "2 TAC", "3202").air(Ussr, "5 TAC", "3205").impulse(Germany);
        game.skip_to("Attack");
        let supported = game.attacking("3203", "3204", vec![sortie(Germany, "2 TAC", "3202 3203 3204")]);
        let verdict = game.verdict(supported);
        game.act(game.attacking("3203", "3204", Vec::new())).skip_to("DefensiveSupport");
        game.act(Action::Fly(sortie(Ussr, "5 TAC", "3205 3204"))).skip_to("dice");
        format!("{verdict}, {}", game.asked())
    };
    assert_eq!([Weather::Severe, Weather::Extreme].map(battle), ["allowed, dice 14", "22.44, dice 11"]);
}
