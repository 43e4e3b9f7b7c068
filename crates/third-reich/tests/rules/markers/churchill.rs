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
    let invaded = game.end_turn(|position| position.control.extend([(hex("1110"), Britain)]));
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

fn is_owed(game: &Game) -> bool {
    game.now().markers.duties.iter().any(|(duty, _)| matches!(duty, Duty::Churchill(..)))
}

/// Britain against Germany in the Channel, with two corps in Portsmouth and a scheme due this turn.
fn channel(task: Task) -> Fixture {
    let fixture = Fixture::new().whole_war().brps(Britain, 55).war(Britain, Germany).control(Germany, "0818 0819");
    let fixture = fixture.unit(Britain, "3-4 INF", "0617 0617").ships(Britain, "9 SURF", "0617");
    fixture.with(|position| position.markers.duties.push((Duty::Churchill(task, Vec::new()), Some(position.turn))))
}

// rule: marker:churchill-directs
#[test]
fn a_port_is_reinforced_by_two_units_that_come_by_sea() {
    let fine = |port: &str, units: &[u16]| {
        let mut game = channel(Task::Reinforce(hex(port))).phase(Phase::Redeployment, Britain);
        for &unit in units {
            let escorts = if unit == 0 { vec![flotilla(Britain, "9 SURF", "0617")] } else { Vec::new() };
            let (from, to) = (hex("0617"), hex(port));
            let crossing =
                sea::Crossing { from, to, course: sea::Course::Clear, by: Ship::Surf, escorts, gather: None };
            let cargo = sea::Cargo::Unit(UnitId(unit));
            game.act(sea::Action::Ship(sea::Shipment { cargo, crossing, at: to, flights: Default::default() }).into());
        }
        game.end_turn(|_| {}).ledger(Britain, Cause::Marker)
    };
    assert_eq!([fine("0731", &[0]), fine("0731", &[0, 1])], [-30, 0]);
    let mut by_rail = channel(Task::Reinforce(hex("0518"))).phase(Phase::Redeployment, Britain);
    by_rail.act(Action::Place { units: vec![UnitId(0)], at: hex("0518") });
    assert!(by_rail.owes(Duty::Churchill(Task::Reinforce(hex("0518")), Vec::new())));
}

// rule: marker:churchill-directs
#[test]
fn a_landing_on_the_named_beach_satisfies_him() {
    for (beach, still_owed) in [("0818", false), ("0819", true)] {
        let mut game = channel(Task::Assault(hex("0818"))).ships(Britain, "1 LC", "0617").chit(Britain, Chit::Naval);
        while game.now().active().stage != Stage::Landings {
            game.done();
        }
        let load = sailing::Load { ships: vec![flotilla(Britain, "1 LC", "0617")], units: vec![UnitId(0)], air: None };
        let (from, to, route, errand) =
            (hex("0617"), hex(beach), vec![Zone::WesternApproaches], sailing::Errand::Landing { joined: false });
        game.act(
            sailing::Action::Sail(sailing::Voyage { from, escorts: Vec::new(), loads: vec![load], route, to, errand })
                .into(),
        );
        while game.units_in(beach).is_empty() {
            game.answer(game.play.rules().default_answer(game.play.position(), game.play.decision().unwrap()));
        }
        assert_eq!(is_owed(&game), still_owed);
    }
}

// rule: marker:churchill-directs
#[test]
fn a_strike_on_the_vichy_fleet_satisfies_him() {
    let fixture = opening("europe-1941").ships(Vichy, "3 SURF", "1231").air(Britain, "2 SAC", "1232");
    let game = ordered(fixture, Task::StrikeVichyFleet);
    assert!(game.now().wars(Britain).contains(Vichy) && is_owed(&game));
    let position = Position { queue: Vec::new(), ..game.play.position().clone() };
    let mut game = campaign().with(|it| *it = position).chit(Britain, Chit::AirEffort);
    game.done().act(sailing::Action::Strike(sortie(Britain, "2 SAC", "1232 1231")).into());
    assert!(!is_owed(game.skip_to("dice").roll(&[1])));
}

// rule: marker:churchill-directs, 19.66
#[test]
fn the_netherlands_or_a_vichy_colony_may_be_named_but_not_vichy_itself() {
    assert!(ordered(with_craft(), Task::Invade("Netherlands".into())).at_war(Britain, Netherlands));
    let mut game = opening("europe-1941").ships(Britain, "2 LC", "0731").draw(ChurchillDirects);
    assert_eq!(game.judge(Choice::Order(Task::Invade("Vichy".into()))), "3.14");
    game.choose(Choice::Order(Task::Invade("Syria".into())));
    assert_eq!((game.now().leader(Vichy), game.brps_lost(Britain)), (Some(Germany), 0));
}
