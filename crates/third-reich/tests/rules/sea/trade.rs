use super::*;

/// What a victim loses to raiders who hit with every die.
pub fn at_risk(fixture: Fixture, raider: Nation, zone: &str, victim: Nation) -> i32 {
    let mut game = fixture.ships(raider, "30 SUB", &format!("raiding {zone}")).after(Phase::Declarations);
    if asked(&game) == "dice 30" {
        roll_all(&mut game, 6);
    }
    game.brps_lost(victim)
}

/// The game as Spring 1942 opens, with stockpiles that hold only that year's income.
pub fn spring(fixture: Fixture) -> Game {
    let emptied = [Germany, Britain].into_iter().fold(fixture, |it, nation| it.brps(nation, 0));
    let mut game = emptied.turn("Winter 1941").after(Phase::Repairs);
    game.skip_to("dice");
    game
}

/// Goes on from another game's position.
pub fn resumed(game: &Game) -> Fixture {
    at_war().with(|position| *position = Position { queue: Vec::new(), ..game.play.position().clone() })
}

fn detour(on: bool) -> Action {
    sea::Action::Detour(on).into()
}

// rule: 14.4, 14.41
#[test]
fn sea_zone_brps_are_part_of_the_base_whoever_controls_the_sea() {
    let game = spring(patrolled(at_war(), Germany, "North Sea"));
    assert_eq!(game.now().stockpile(Britain), 100);
}

// rule: 18.1
#[test]
fn suez_and_gibraltar_each_cost_britain_ten_and_with_both_goes_its_mediterranean_trade() {
    let income = |lost| spring(at_war().control(Germany, lost)).now().stockpile(Britain);
    // The colony of Gibraltar is worth one more.
    assert_eq!([SUEZ, "4227 0731"].map(income), [90, 79]);
    let risk = |lost| at_risk(at_war().control(Germany, lost), Italy, "Eastern Mediterranean", Britain);
    assert_eq!([SUEZ, GIBRALTAR, "4227 0731"].map(risk), [3, 3, 0]);
}

// rule: 18.2
#[test]
fn the_detour_shields_the_mediterranean_and_is_paid_for_next_spring_even_if_ended() {
    let mut game = at_war().phase(Phase::Builds, Britain);
    game.act(detour(true));
    assert_eq!(game.brps_lost(Britain), 0);
    assert_eq!(at_risk(resumed(&game), Italy, "Central Mediterranean", Britain), 0);
    assert_eq!(at_risk(resumed(&game), Italy, "North Atlantic", Britain), 5);
    let mut game = resumed(&resumed(&game).after(Phase::Declarations)).phase(Phase::Builds, Britain);
    game.act(detour(false));
    let game = spring(resumed(&game));
    assert_eq!(game.now().stockpile(Britain), 90);
    assert_eq!(spring(resumed(&game)).now().stockpile(Britain), 100);
}

// rule: 18.2
#[test]
fn begun_in_spring_the_detour_costs_ten_at_once_and_only_once() {
    let mut game = at_war().turn("Spring 1941").phase(Phase::Builds, Britain);
    game.act(detour(true)).act(detour(false)).act(detour(true));
    assert_eq!(game.brps_lost(Britain), 10);
    assert_eq!(at_war().phase(Phase::Builds, Germany).verdict(detour(true)), "18.2");
}

// rule: 21.2
#[test]
fn germany_loses_its_ore_to_a_hostile_sweden_or_an_enemy_in_norway() {
    let loss = |fixture: Fixture| 100 - spring(fixture).now().stockpile(Germany);
    assert_eq!(loss(at_war()), 0);
    assert_eq!(loss(at_war().brps(Sweden, 5).ally(Sweden, Britain)), 10);
    assert_eq!(loss(at_war().control(Britain, "1301")), 10);
    assert_eq!(loss(at_war().ally(Norway, Britain).control(Germany, "1301")), 10);
    assert_eq!(loss(at_war().control(Britain, "1301").brps(Sweden, 5).ally(Sweden, Germany)), 0);
}

// rule: 21.2, 22.1
#[test]
fn trade_that_is_lost_cannot_be_raided() {
    let without_ore = || resumed(&spring(at_war().brps(Sweden, 5).ally(Sweden, Britain)));
    assert_eq!([at_war(), without_ore()].map(|it| at_risk(it, Ussr, "Baltic", Germany)), [5, 0]);
    let risk = |fixture: Fixture, turn| at_risk(fixture.turn(turn), Germany, "Norwegian Sea", Ussr);
    assert_eq!(
        [risk(without_ore(), "Fall 1942"), risk(without_ore(), "Winter 1942"), risk(at_war(), "Winter 1942")],
        [1, 0, 1]
    );
    assert_eq!([at_war(), at_war().control(Germany, "2103")].map(|it| at_risk(it, Germany, "Baltic", Ussr)), [2, 0]);
}
