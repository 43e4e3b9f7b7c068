//! Building, the year start, industry and grants.

use crate::support::*;

fn new_year(winter: &str, change: impl FnOnce(Fixture) -> Fixture) -> Game {
    change(Fixture::after(Phase::StrategicWarfare).turn(winter)).start()
}

fn grant(from: Nation, to: Nation, brps: u16, route: Route) -> Order {
    Order::Grant { from, to, brps, route }
}

// rule: 9.26, 7.291
#[test]
fn units_are_built_at_home_from_the_force_pool() {
    let pool = Fixture::at(Phase::Construction).units(PANZERS, "unbuilt gone").holding("france 3-5 armour", "L28");
    let mut game = pool.start();
    let orders = [post(0, "Rome"), post(0, "L29"), post(1, "Berlin")];
    assert_eq!(orders.map(|it| game.may(it)), ["R19", "R12", "7.291"]);
    assert_eq!(game.give(post(0, "Berlin")).brps(Germany), 92);
}

// rule: 7.291
#[test]
fn germanys_later_fleet_and_armour_wait_for_their_turns() {
    let pool = |when| {
        let later = Fixture::after(Phase::StrategicWarfare).turn(when).fleet(Germany, 9, "Spring 1942");
        let game = later.unit("germany 5-6 armour", "Spring 1943").start();
        (game.factors(Service::Fleet, Germany, "unbuilt"), game.at(0) == "unbuilt")
    };
    assert_eq!(["Fall 1941", "Winter 1941", "Winter 1942"].map(pool), [(0, false), (9, false), (9, true)]);
}

// rule: rebuilt:spending-limit
#[test]
fn a_power_spends_half_its_years_total_in_a_turn() {
    let fleet = |factors| base(Service::Fleet, detachment(Germany, factors, "unbuilt"), "Kiel");
    let mut game = Fixture::at(Phase::Construction).fleet(Germany, 18, "unbuilt").start();
    assert_eq!(game.may(fleet(5)), "R19");
    assert_eq!(game.give(fleet(9)).may(fleet(9)), "R33");
}

// rule: 4.91, 6.2
#[test]
fn the_us_builds_in_its_box_britain_its_fleets_in_canada_and_its_submarines_in_malta() {
    let pool = allied(Phase::Construction).at_war(UnitedStates).unit("united-states 3-4 infantry", "unbuilt");
    let game = pool.fleet(Britain, 9, "unbuilt").force(Service::Submarine, Britain, 1, "unbuilt").start();
    let british = |service, factors, to| base(service, detachment(Britain, factors, "unbuilt"), to);
    assert_eq!([game.may(post(0, "us")), game.may(post(0, "London"))], [ALLOWED, "4.91"]);
    assert_eq!(game.may(british(Service::Fleet, 9, "us")), ALLOWED);
    assert_eq!(["Malta", "Plymouth"].map(|to| game.may(british(Service::Submarine, 1, to))), [ALLOWED, "6.2"]);
}

// rule: rebuilt:growth, rebuilt:year-start
#[test]
fn unspent_brps_grow_the_base_from_1941_and_conquests_pay() {
    let germany = |winter, brps| {
        let game = new_year(winter, |it| it.brps(Germany, brps).owner(Belgium, Germany));
        (game.now().power(Germany).base, game.brps(Germany))
    };
    assert_eq!([germany("Winter 1939", 41), germany("Winter 1940", 41)], [(100, 115), (120, 135)]);
    assert_eq!(germany("Winter 1940", -10), (100, 105));
}

// rule: 5.8
#[test]
fn the_eastern_territories_and_iraq_have_their_values() {
    let worth = |country| new_year("Winter 1939", |it| it.owner(country, Russia)).brps(Russia) - 100;
    assert_eq!([EasternPoland, BalticStates, Bessarabia, FinnishBorder, Iraq].map(worth), [10, 15, 5, 5, 10]);
}

// rule: rebuilt:industrial-centres
#[test]
fn industry_pays_each_year_and_can_be_moved_or_lost() {
    let centre = |it: Fixture| it.at_war(Russia).edit(|position| _ = position.industry.insert(hex("Tula")));
    assert_eq!(new_year("Winter 1939", centre).brps(Russia), 106);
    assert_eq!(
        centre(Fixture::at(Phase::Movement)).holding(PANZERS, "J46").start().give(march(0, "Tula")).brps(Russia),
        94
    );
    let evacuate = |to| Order::Industry { from: hex("Tula"), to: Some(hex(to)) };
    let mut game = centre(allied(Phase::Redeployment)).start();
    assert_eq!(game.may(evacuate("H50")), "R34");
    assert!(game.give(evacuate("Ufa")).now().industry.contains(hex("Ufa")));
    assert_eq!(game.brps(Russia), 95);
}

// rule: rebuilt:grants, 9.27
#[test]
fn a_power_receives_forty_brps_in_a_turn_from_allies_at_war() {
    let mut game = allied(Phase::Redeployment).start();
    assert_eq!(game.may(grant(Britain, Russia, 5, Route::Murmansk)), "R36");
    game.give(grant(Britain, France, 40, Route::Direct));
    assert_eq!((game.brps(Britain), game.brps(France), redeployment::left(&game.now(), Britain)), (60, 140, 5));
    assert_eq!(game.may(grant(Britain, France, 1, Route::Direct)), "R36");
}

// rule: 4.94, rebuilt:grants
#[test]
fn a_grant_through_persia_takes_a_turn() {
    let mut game = allied(Phase::Redeployment).at_war(Russia).start();
    assert_eq!(game.may(grant(Britain, Russia, 20, Route::Persia)), "R38");
    game.give(Order::OpenPersia(Britain)).give(grant(Britain, Russia, 20, Route::Persia)).end_turn();
    assert_eq!(game.brps(Russia), 100);
    assert_eq!(game.skip_to("Britain: Redeployment").brps(Russia), 120);
}
