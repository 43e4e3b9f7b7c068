use hexfront_third_reich::markers::Task;

use super::*;
use Marker::ChurchillDirects;

fn with_craft() -> Fixture {
    campaign().turn("Spring 1940").ships(Britain, "2 LC", "0617")
}

fn ordered(fixture: Fixture, task: Task) -> Game {
    let mut game = fixture.draw(ChurchillDirects);
    assert_eq!(game.asks(), "Germany: Scheme");
    game.choose(Choice::Order(task));
    game
}

/// What Britain is fined at the end of this turn and the following ones.
fn fines<const N: usize>(mut game: Game) -> [i32; N] {
    [(); N].map(|()| {
        game = game.end_turn(|position| position.powers.of_mut(Britain).economy.as_mut().unwrap().stockpile = 50);
        -game.ledger(Britain, Cause::Marker)
    })
}

// rule: marker:churchill-directs
#[test]
fn churchill_orders_only_what_can_be_done() {
    let tasks = || {
        let [malta, kiel, beach] = ["2530", "1413", "1711"].map(hex);
        let invade = |land: &str| Task::Invade(land.into());
        [
            Task::Reinforce(malta),
            Task::Reinforce(kiel),
            invade("Norway"),
            invade("Sweden"),
            Task::Assault(malta),
            Task::Assault(beach),
        ]
    };
    let verdicts = |fixture: Fixture| {
        let game = fixture.draw(ChurchillDirects);
        tasks().map(|task| game.judge(Choice::Order(task)) == "allowed")
    };
    assert_eq!(verdicts(campaign()), [true, false, false, false, false, false]);
    assert_eq!(
        verdicts(with_craft().control(Britain, "1411").ships(Britain, "1 LC", "1411")),
        [true, false, true, false, false, true]
    );
    let at_peace = campaign().power(Britain, |power| power.enemies = Nations::NONE);
    assert_eq!(at_peace.draw(ChurchillDirects).draws(), ["ChurchillDirects returned"]);
}

// rule: marker:churchill-directs
#[test]
fn each_scheme_has_its_own_deadline_and_the_marker_goes_back() {
    let game = ordered(with_craft(), Task::Reinforce(hex("2530")));
    assert_eq!(markers::cup::contents(&game.now()), [ChurchillDirects]);
    assert_eq!(fines(game), [0, 0, 0, 0, 30, 0]);
    assert_eq!(fines(ordered(with_craft().control(Germany, "0818"), Task::Assault(hex("0818")))), [0, 30, 0]);
    assert_eq!(fines(ordered(with_craft(), Task::Invade("Norway".into()))), [30, 0]);
}

// rule: marker:churchill-directs, 16.22
#[test]
fn the_war_on_norway_is_free_and_offends_nobody() {
    let game = ordered(with_craft(), Task::Invade("Norway".into()));
    assert!(game.at_war(Britain, Norway));
    assert_eq!((game.brps_lost(Britain), game.boxes(Turkey, [Britain])), (0, [5]));
    let invaded = game.end_turn(|position| _ = position.control.insert(hex("1110"), Britain));
    assert_eq!(invaded.ledger(Britain, Cause::Marker), 0);
}

// rule: marker:churchill-directs
#[test]
fn a_fine_that_britain_cannot_pay_waits_for_its_income() {
    let game =
        ordered(with_craft().turn("Winter 1939").brps(Britain, 12), Task::Invade("Norway".into())).end_turn(|_| {});
    let payments = game.events.iter().filter_map(|event| match event {
        Event::Brps { nation: Britain, change, cause: Cause::Marker, .. } => Some(*change),
        _ => None,
    });
    assert_eq!(payments.collect::<Vec<_>>(), [-12, -18]);
}
