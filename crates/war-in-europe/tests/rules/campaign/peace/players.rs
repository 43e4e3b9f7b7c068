//! Seats, taps, standing orders and the computer.

use engine::{
    Rules,
    computer::{Character, Level, Strategist},
    mail::{Brief, Deputy, Orders},
    screen::Role,
};

use super::*;
use crate::screen::Hand;

fn two_player(date: &str) -> Fixture {
    border(date).with(|position| position.campaign.peace.two_player = true)
}

fn counsel(game: &Game) -> Action {
    let (play, character) = (&game.play, Character { level: Level::Strong, whim: 0 });
    play.rules().counsel(play.position(), play.decision().unwrap(), character).remove(0).answer.action
}

// rule: 2.1, 2.3
#[test]
fn with_two_players_the_allied_seat_decides_for_the_soviets() {
    let (mut rules, options) = (border("2/7/40").rules(), [TWO_PLAYER.to_owned()].into());
    rules.seat(&options).unwrap();
    let (position, soviet) = (rules.opening(&options), Decision { side: Soviet, question: Question::Phase });
    assert_eq!((rules.seats().len(), &*rules.decider(&position, &soviet).id), (2, "allies"));
}

// rule: 2.3, 2.31, 2.32
#[test]
fn with_two_players_the_soviets_keep_the_peace_until_august_1941() {
    let verdicts = |date| {
        [Deed::LimitedWar, Deed::Declare(Axis), Deed::Declare(Allies)]
            .map(|it| two_player(date).movement(Soviet).may_do(it))
    };
    assert_eq!([verdicts("4/7/41"), verdicts("1/8/41")], [["2.31", "2.31", "2.32"], [ALLOWED, ALLOWED, "2.32"]]);
}

#[test]
fn war_takes_four_taps_and_is_never_the_main_button() {
    let mut hand = Hand::from(border("2/7/40").movement(Axis));
    hand.press("Other orders").press("War and peace").press("Declare war on the Soviets");
    assert!(hand.prompt().options.iter().all(|option| option.role != Role::Confirm));
    assert_eq!(hand.press("Go to war").game.belligerency(), Status::TotalWar);
}

// rule: 45.23
#[test]
fn a_soviet_turn_at_peace_takes_one_tap() {
    let mut game = at_turns_end(
        border("2/7/40")
            .after(Event::Sent { unit: UnitId(1), to: Whereabouts::Hex(hex("D1510")), cause: Cause::Umpire })
            .front(Front::East, USSR)
            .stock("Soviet air east", 10),
    );
    assert_eq!(game.skip_to("Soviet").asked(), "Soviet: Movement");
    assert_eq!(game.now().flying(Soviet, Front::East).ground, 10);
    assert_eq!(game.verdict(Action::Commands(vec![Command::Peace(Deed::Rest), game.moving("D1510 D1511")])), "4.2");
    let mut hand = Hand::from(game);
    assert_eq!(hand.press("End turn").game.asked(), "Axis: Movement");
}

#[test]
fn the_axis_redeploys_a_stack_by_touch() {
    let mut fixture = fallen(border("4/4/41"), Nation::French, "1/7/40");
    fixture.charts.peace.districts[0].in_1941 = vec![9];
    let mut hand = Hand::from(at_turns_end(fixture));
    assert_eq!(hand.tap("D1110").stroke("D2505").confirm().press("Leave the rest").game.whereabouts(1), "D2505");
}

#[test]
fn a_standing_order_plays_the_whole_soviet_turn() {
    let fixture = border("2/11/39").country(Country::Lithuania, "D1103").neutral("D1103").unit(RIFLES, "D2812");
    let (mut game, orders) = (
        fixture.turn(Soviet),
        Orders { general: [("soviet-peace".into(), "usual".into())].into(), ..Orders::default() },
    );
    while game.now().player == Soviet {
        let (play, brief) = (&game.play, Brief { orders: &orders, is_distant: true });
        let answer = play.rules().by_order(play.position(), play.decision().unwrap(), &brief).unwrap().answer;
        game.answer(answer);
    }
    assert!(game.holder("D1103") == Some(Soviet) && game.whereabouts(2) != "D2812");
}

#[test]
fn the_computer_as_the_soviets_attacks_only_a_weak_axis_and_only_from_june_1942() {
    let declares = |date, divisions| {
        let game = border(date).units(divisions, RIFLES, "D1510 D1511 D1512 D1513").movement(Soviet);
        counsel(&game) == Action::Commands(vec![Command::Peace(Deed::TotalWar)])
    };
    assert_eq!([declares("2/7/41", 3), declares("2/6/42", 1), declares("2/6/42", 3)], [false, false, true]);
}

// rule: 45.23
#[test]
fn a_ward_does_not_free_the_soviet_aircraft_and_its_cadres_leave_the_turn_quiet() {
    let play = |counter| {
        let fixture = border("2/7/40").front(Front::East, USSR).stock("Soviet air east", 10).unit(counter, "D4110");
        let mut game = at_turns_end(fixture);
        let first = game.skip_to("Soviet").now().phase;
        assert!(first.is_in_player_turn() && game.now().flying(Soviet, Front::East).ground == 10);
        peace::routine::is_quiet(&game.now())
    };
    assert_eq!(["Yugoslav 1-4 infantry division", "Yugoslav 0-5-0 cadre unit"].map(play), [false, true]);
}
