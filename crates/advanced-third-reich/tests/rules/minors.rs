//! Wars on minor countries, the Pact and diplomacy.

use crate::support::*;

use hexfront_advanced_third_reich::politics::diplomacy;

/// Germany has declared war on Belgium, which has set up, and is about to move.
fn belgium() -> Game {
    let mut game = Fixture::at(Phase::Declarations).unit(PANZERS, "Essen").start();
    game.give(declare(Germany, Belgium)).done().expect("Belgium: Muster");
    assert_eq!((game.seat(), game.brps(Germany)), ("allies", 90));
    game.done().skip_to("Germany: Movement");
    game
}

fn invaded() -> Game {
    let mut game = Fixture::at(Phase::Movement).minor(Belgium, Status::Invaded(Germany));
    game = game.unit("belgium 1-3 infantry", "Brussels").unit("belgium 1-3 infantry", "unbuilt");
    game.start()
}

fn courted(target: Nation, die: u8) -> Game {
    let mut game = Fixture::at(Phase::Diplomacy).edit(|it| it.waiting = Nations::of(&[Germany, Britain])).start();
    game.give(Action::Name(target)).roll(&[die]);
    game
}

// rule: 9.22
#[test]
fn a_war_is_paid_for_at_once_and_lapses_if_nobody_attacks() {
    assert_eq!(Fixture::at(Phase::Declarations).start().give(declare(Germany, Russia)).brps(Germany), 65);
    assert_eq!(Fixture::at(Phase::Movement).start().may(declare(Germany, Russia)), "9.2");
    let mut game = belgium();
    assert_eq!(game.now().army(Camp::Alone(Belgium)).count(), 4);
    game.give(march(0, "M28")).skip_to("Redeployment");
    assert_eq!((game.now().status(Belgium), game.now().fielded().count()), (Status::Neutral, 1));
}

// rule: rebuilt:conquest-of-minors
#[test]
fn a_country_falls_with_its_capital_and_a_colony_with_all_its_cities() {
    let war = Fixture::after(Phase::ExploitationCombat).minor(Belgium, Status::Invaded(Germany));
    let game =
        war.unit("belgium 1-3 infantry", "Antwerp").control(Germany, "Brussels Cairo Beirut Damascus Aleppo").start();
    assert_eq!([Belgium, Egypt, Syria].map(|it| game.now().owner(it)), [Germany, Britain, Germany]);
    assert_eq!((game.at(0), game.holder("Antwerp")), ("gone".into(), Germany));
}

// rule: 9.3
#[test]
fn an_invaded_country_moves_and_builds_straight_after_its_invader() {
    let mut game = invaded();
    game.skip_to("Germany: Redeployment").done().expect("Belgium: Movement");
    assert_eq!(game.may(march(0, "M26 Essen")), "R53");
    game.done().expect("Belgium: Construction").give(post(1, "Antwerp")).done().expect("Britain: Declarations");
}

// rule: rebuilt:intervention, 9.3
#[test]
fn a_country_that_is_helped_moves_with_its_patron() {
    let help = |by| Order::Intervene { by, minor: Belgium };
    let mut game = invaded();
    assert_eq!(game.skip_to("Britain: Declarations").may(help(Russia)), "R55");
    game.give(help(France)).skip_to("Britain: Movement").give(march(0, "M26")).end_turn().end_turn();
    assert_eq!(
        game.events
            .iter()
            .filter(|it| matches!(it, Event::Began { phase: Phase::Movement, minor: Some(_), .. }))
            .count(),
        1
    );
}

// rule: rebuilt:pact
#[test]
fn the_pact_gives_russia_its_share_and_keeps_the_peace() {
    let garrisoned = allied(Phase::Declarations).holding(PANZERS, "K37 K37 L36 L36 L37");
    let mut game = garrisoned.clone().start();
    assert_eq!([game.may(declare(Russia, Germany)), game.may(declare(Russia, Rumania))], ["R58"; 2]);
    game.give(Action::Demand(BalticStates)).give(Action::Demand(Bessarabia)).expect("Rumania: Yield").done();
    assert_eq!(
        (game.holder("Riga"), game.now().status(Rumania), game.brps(Russia)),
        (Russia, Status::Invaded(Russia), 80)
    );
    assert_eq!(garrisoned.turn("Fall 1941").start().may(declare(Russia, Germany)), ALLOWED);
    assert_eq!(allied(Phase::Declarations).start().may(declare(Russia, Germany)), ALLOWED);
}

// rule: rebuilt:diplomacy
#[test]
fn hidden_points_sway_the_roll_and_a_target_is_named_once_a_year() {
    let mut game = Fixture::at(Phase::Pledges).edit(|it| it.waiting = Germany.into()).start();
    let targets = game.now().charts.diplomacy.targets.clone();
    let pledge = |points: u8| engine::Answer::<AdvancedThirdReich> {
        action: Action::Pledge { bought: 0 },
        face_down: Vec::from_iter(targets.keys().map(|&target| Secret::Points {
            power: Germany,
            target,
            points: points * u8::from(target == Hungary),
        })),
    };
    assert_eq!((diplomacy::points(&game.now(), Germany), game.may(pledge(4))), (5, "R59"));
    game.give(pledge(3)).give(Action::Name(Hungary)).roll(&[4]).expect("Hungary: Muster").done();
    assert_eq!((game.now().status(Hungary), game.may(Action::Name(Hungary))), (Status::Ally(Germany), "R59"));
}

// rule: 9.15
#[test]
fn a_new_friends_brps_come_with_the_next_player_turn() {
    assert_eq!(courted(Hungary, 4).now().status(Hungary), Status::Neutral);
    let mut game = courted(Hungary, 5);
    assert_eq!((game.now().status(Hungary), game.brps(Germany)), (Status::Penetrated, 100));
    assert_eq!(game.done().brps(Germany), 105);
}

// rule: 9.15, rebuilt:minor-allies
#[test]
fn an_invaded_ally_can_change_sides_and_pays_at_once() {
    let ally = Fixture::at(Phase::Diplomacy).at_war(Russia).minor(Rumania, Status::Ally(Germany));
    let mut game = ally.holding(GUARDS, "T35").unit(GRENADIERS, "Ploesti").start();
    game.give(Action::Name(Rumania)).roll(&[1]);
    assert_eq!(
        (game.now().status(Rumania), game.brps(Russia), game.holder("Ploesti")),
        (Status::Ally(Russia), 120, Germany)
    );
}

// rule: 1.12, rebuilt:minor-allies
#[test]
fn without_diplomacy_germanys_allies_join_on_a_fixed_date() {
    let status = |when| {
        let mut game =
            Fixture::after(Phase::Stationing).option("fixed-dates").turn(when).unit(TOMMIES, "Baghdad").start();
        game.skip_to("Declarations");
        assert!(!game.events.iter().any(|it| matches!(it, Event::Diplomatic(_))));
        (game.now().status(Finland), game.now().army(Camp::Axis).count())
    };
    assert_eq!(["Spring 1941", "Summer 1941"].map(status), [(Status::Neutral, 0), (Status::Ally(Germany), 24)]);
}

// rule: rebuilt:us-entry
#[test]
fn the_us_waits_for_tension_or_for_its_date() {
    let verdict = |fixture: Fixture| fixture.start().may(declare(UnitedStates, Germany));
    let tense = |tension| allied(Phase::Declarations).edit(|it| it.diplomacy.tension = tension);
    assert_eq!([34, 35].map(tense).map(verdict), ["R59", ALLOWED]);
    assert_eq!(
        ["Winter 1941", "Spring 1942"].map(|it| verdict(tense(0).option("fixed-dates").turn(it))),
        ["R59", ALLOWED]
    );
    assert_eq!(Fixture::at(Phase::Declarations).start().give(declare(Germany, Russia)).now().diplomacy.tension, 3);
}

// rule: 5.36
#[test]
fn kiev_is_a_capital_while_the_ukraine_is_germanys_ally() {
    let table = || Fixture::at(Phase::Diplomacy).at_war(Russia).stance(France, Stance::Conquered).unit(TANKS, "Moscow");
    assert_eq!(table().start().may(Action::Name(Ukraine)), "R59");
    let courted = |die| {
        let mut game = table().control(Germany, "Kiev").start();
        game.give(Action::Name(Ukraine)).roll(&[die]);
        game
    };
    let standing = |game: &Game| (game.now().status(Ukraine), game.now().is_capital(hex("Kiev")));
    assert_eq!(standing(&courted(4)), (Status::Neutral, false));
    let game = courted(5);
    assert_eq!((standing(&game), game.at(1)), ((Status::Ally(Germany), true), "unbuilt".into()));

    let ally = Fixture::after(Phase::ExploitationCombat).at_war(Russia).side(Side::Allies).owner(Ukraine, Ukraine);
    let retaken = ally.minor(Ukraine, Status::Ally(Germany)).unit("ukraine 1-3 infantry", "Berlin").start();
    assert_eq!((standing(&retaken), retaken.at(0)), ((Status::Neutral, false), "gone".into()));
}
