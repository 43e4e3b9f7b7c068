use super::*;
use Marker::*;

// rule: marker:mussolini-is-always-right, 5.43
#[test]
fn italy_declares_the_war_that_britain_picks_at_no_cost() {
    let mut game = campaign().draw(MussoliniIsAlwaysRight);
    assert_eq!((game.asks().as_str(), game.judge(Choice::Victim(Spain))), ("Britain: Victim", "3.14"));
    assert!(!game.choose(Choice::Victim(Yugoslavia)).at_war(Italy, Yugoslavia));
    let mut game = game.resume(Phase::Declarations, |position| position.queue = vec![Italy]);
    assert_eq!(game.verdict(Action::Done), "3.14");
    game.act(politics::Action::Declare { on: Yugoslavia, surprise: false }.into());
    assert!(game.at_war(Italy, Yugoslavia) && !game.at_war(Italy, Greece));
    assert_eq!(game.brps_lost(Italy), 0);
}

// rule: marker:mussolini-is-always-right
#[test]
fn mussolini_attacks_only_a_neutral() {
    let one_left = || campaign().ally(Greece, Britain);
    let order = politics::Fact::MustDeclare { by: Italy, on: Yugoslavia };
    assert!(one_left().draw(MussoliniIsAlwaysRight).now().since(order).is_some());
    let mut game = one_left().ally(Yugoslavia, Britain).cup(&[MussoliniIsAlwaysRight, NoEvent]).after(Phase::Builds);
    assert_eq!(game.roll(&[1]).draws(), ["MussoliniIsAlwaysRight discarded"]);
}

// rule: marker:mussolini-is-always-right, 5.42
#[test]
fn britain_cannot_send_italy_against_a_german_client_and_so_against_germany() {
    let asked = |at| campaign().influence(Yugoslavia, Germany, at).draw(MussoliniIsAlwaysRight);
    assert_eq!(asked(7).asks(), "Britain: Victim");
    assert!(asked(8).now().since(politics::Fact::MustDeclare { by: Italy, on: Greece }).is_some());
}

// rule: marker:yugoslav-coup
#[test]
fn the_yugoslav_coup_favours_britain() {
    assert_eq!(campaign().draw(YugoslavCoup).boxes(Yugoslavia, [Britain, Germany, Italy, France]), [8, 3, 1, 6]);
    assert_eq!(opening("europe-1941").draw(YugoslavCoup).draws(), ["YugoslavCoup discarded"]);
}

// rule: marker:iron-guard
#[test]
fn the_iron_guard_succeeds_fizzles_or_fails() {
    let after = |face| campaign().draw(IronGuard).roll(&[face]).boxes(Romania, [Germany, Italy, Britain, France, Ussr]);
    assert_eq!([after(6), after(5)], [[9, 2, 3, 4, 1]; 2]);
    assert_eq!([after(4), after(3)], [[4, 4, 5, 6, 2]; 2]);
    assert_eq!([after(2), after(1)], [[2, 4, 6, 7, 2]; 2]);
    let conquered = campaign().power(Romania, |it| it.surrendered = "Fall 1939".parse().ok());
    assert_eq!(conquered.draw(IronGuard).draws(), ["IronGuard discarded"]);
}

// rule: marker:vienna-award, 17.41
#[test]
fn the_vienna_award_gives_hungary_transylvania() {
    let game = campaign().draw(ViennaAward);
    assert_eq!((game.holder("2615"), game.now().conquests["Transylvania"]), (Some(Hungary), Hungary));
    assert_eq!([game.boxes(Hungary, [Germany]), game.boxes(Romania, [Germany])], [[9], [2]]);
    assert_eq!([game.count(Romania, "1-3 INF", "pool"), game.count(Romania, "1-3 INF", "lost")], [0, 1]);
    let allies = campaign().ally(Hungary, Germany).ally(Romania, Germany);
    assert_eq!(allies.draw(ViennaAward).draws(), ["ViennaAward discarded"]);
}

const YUGOSLAV_CITIES: &str = "2220 2421 2520 2522 2620";

fn occupied(scenario: &str, garrisons: &str) -> Fixture {
    let forget = |position: &mut Position| position.markers.drawn.retain(|it| it.0 != PartisansYugoslavia);
    opening(scenario)
        .with(forget)
        .with(|it| vacate(it, YUGOSLAV_CITIES))
        .unit(Italy, "1-3 INF", garrisons)
        .control(Germany, YUGOSLAV_CITIES)
}

// rule: marker:partisans-yugoslavia
#[test]
fn partisans_take_the_income_unless_every_city_is_garrisoned() {
    let loss = |scenario, garrisons| {
        let income = |game: Game| game.spring_income(Germany, |_| {});
        income(occupied(scenario, garrisons).draw(NoEvent))
            - income(occupied(scenario, garrisons).draw(PartisansYugoslavia))
    };
    assert!((8..=12).contains(&loss("europe-1942", "2220 2421 2520 2522")));
    assert_eq!(loss("europe-1942", YUGOSLAV_CITIES), 0);
    assert_eq!(loss("europe-1941", "2520"), 0);
}

// rule: marker:partisans-yugoslavia
#[test]
fn the_second_partisans_cost_ten_once_the_conqueror_fights_the_ussr() {
    let second = |scenario| {
        let first = occupied(scenario, YUGOSLAV_CITIES).drawn(PartisansYugoslavia, "Spring 1941");
        first.cup(&[PartisansYugoslavia; 2]).after(Phase::Builds)
    };
    assert_eq!(occupied("europe-1942", "2520").draw(PartisansYugoslavia).brps_lost(Germany), 0);
    assert_eq!(second("europe-1942").brps_lost(Germany), 10);
    let waiting = second("europe-1941");
    assert_eq!(waiting.brps_lost(Germany), 0);
    let at_war = campaign()
        .with(|it| *it = waiting.play.position().clone())
        .with(|it| it.queue.clear())
        .war(Germany, Ussr)
        .after(Phase::Repairs);
    assert_eq!(
        [at_war.ledger(Germany, Cause::Marker), at_war.end_turn(|_| {}).ledger(Germany, Cause::Marker)],
        [-10, 0]
    );
}

fn hungary_wavers(face: u8) -> Game {
    let fixture = Fixture::new().whole_war().turn("Summer 1944").ally(Hungary, Germany).influence(Hungary, Germany, 10);
    let fixture =
        fixture.unit(Germany, "3-3 INF", "2317").unit(Hungary, "2-3 INF", "2317 2112").control(Germany, "2112");
    let mut game = fixture.draw(MagyarHonor);
    game.roll(&[face]);
    game
}

// rule: marker:magyar-honor
#[test]
fn hungary_leaves_the_war_unless_a_coup_stops_it() {
    assert_eq!(hungary_wavers(5).now().leader(Hungary), Some(Germany));
    let game = hungary_wavers(4);
    assert!(game.now().is_neutral(Hungary) && !game.at_war(Ussr, Hungary));
    assert_eq!((game.boxes(Hungary, [Germany]), game.place_of(2).as_str()), ([5], "lost"));
    assert_eq!(campaign().draw(MagyarHonor).draws(), ["MagyarHonor discarded"]);
}

// rule: marker:magyar-honor
#[test]
fn germans_leave_hungary_that_turn_or_fight_it() {
    let game = hungary_wavers(1);
    assert!(game.end_turn(|_| {}).at_war(Germany, Hungary));
    assert!(!game.end_turn(|position| put(position, UnitId(0), "2112")).at_war(Germany, Hungary));
}

// rule: marker:magyar-honor
#[test]
fn its_enemies_have_a_turn_more_to_leave_hungary() {
    let fixture = Fixture::new().whole_war().turn("Summer 1944").ally(Hungary, Germany).influence(Hungary, Germany, 10);
    let mut game = fixture.unit(Ussr, "3-3 INF", "2416").draw(MagyarHonor);
    assert_eq!(game.roll(&[1]).holder("2416"), Some(Hungary));
    let next = game.end_turn(|_| {});
    assert_eq!([next.at_war(Ussr, Hungary), next.end_turn(|_| {}).at_war(Ussr, Hungary)], [false, true]);
}
