use hexfront_third_reich::economy::{Route, Transfer};

use super::{trade::resumed, *};

fn transfer(from: Nation, to: Nation, brps: u8, route: Route) -> Action {
    economy::Action::Transfer(Transfer { from, to, brps, route }).into()
}

fn overland(from: Nation, to: Nation, brps: u8) -> Action {
    transfer(from, to, brps, Route::Overland)
}

fn port(nation: Nation) -> &'static str {
    if nation == UnitedStates { US_BOX } else { LIVERPOOL }
}

fn convoy(from: Nation, to: Nation) -> Action {
    transfer(from, to, 20, Route::Atlantic(vec![flotilla(from, "9 SURF", port(from))]))
}

fn by_persia(from: Nation) -> Action {
    transfer(from, Ussr, 20, Route::MiddleEast(vec![flotilla(from, "9 SURF", port(from))]))
}

/// The four Allies, with ships to escort their aid.
fn allies() -> Fixture {
    let allied = with_america(at_war())
        .ally(Ussr, Britain)
        .ally(Ussr, France)
        .ally(Ussr, UnitedStates)
        .ally(France, UnitedStates);
    [France, Britain, UnitedStates].into_iter().fold(allied, |it, nation| it.ships(nation, "18 SURF", port(nation)))
}

fn step(fixture: Fixture, nation: Nation) -> Game {
    // A unit to redeploy keeps the step open when no transfer is.
    fixture.air(nation, "1 TAC", port(nation)).phase(Phase::Redeployment, nation)
}

fn axis(fixture: Fixture, nation: Nation) -> Game {
    fixture.unit(nation, "1-3 INF", "1614").control(Germany, "1614").phase(Phase::Redeployment, nation)
}

/// The same position in a later turn, with every ship ready and every SR unspent.
fn later(game: &Game, turn: &str) -> Fixture {
    resumed(game)
        .with(|position| <ThirdReich as engine::Rules>::apply(position, &Event::TurnBegan(turn.parse().unwrap())))
}

// rule: 3.6, 14.9
#[test]
fn a_transfer_costs_each_ally_an_sr() {
    let mut game = axis(at_war().brps(Italy, -3), Germany);
    game.act(overland(Germany, Italy, 10));
    assert_eq!([Germany, Italy].map(|nation| (game.now().stockpile(nation), srs(&game, nation))), [(40, 1), (7, 1)]);
    let spent = axis(at_war().power(Italy, |it| it.redeployments = 5), Germany);
    assert_eq!(spent.verdict(overland(Germany, Italy, 1)), "14.9");
    assert_eq!(
        [overland(Italy, Germany, 1), overland(Germany, France, 1)].map(|order| game.verdict(order)),
        ["14.9"; 2]
    );
    assert_eq!(axis(at_war().ally(Hungary, Germany), Germany).verdict(overland(Germany, Hungary, 1)), "14.9");
}

// rule: 14.91
#[test]
fn allies_need_a_common_enemy_and_an_sr_path_between_their_capitals() {
    let verdict = |fixture| axis(fixture, Germany).verdict(overland(Germany, Italy, 1));
    assert_eq!(verdict(at_war().power(Italy, |it| it.enemies = Greece.into())), "14.91");
    assert_eq!(verdict(at_war().unit(Britain, "3-4 INF", "2124")), "14.91");
    assert_eq!(verdict(at_war().occupy(Britain, "Austria")), "14.91");
}

// rule: 14.9, 14.91, 14.44
#[test]
fn brps_cross_the_channel_under_an_escort_of_surf_and_raiders_then_find_more() {
    let fixture = at_war().ships(Britain, "9 SURF", PORTSMOUTH).ships(Britain, "1 LC", PORTSMOUTH);
    let mut game = fixture.phase(Phase::Redeployment, Britain);
    let by_sea = |ships| {
        transfer(Britain, France, 5, Route::Sea(crossing(PORTSMOUTH, "0719", &[flotilla(Britain, ships, PORTSMOUTH)])))
    };
    assert_eq!(
        [overland(Britain, France, 5), by_sea("1 LC"), by_sea("8 SURF")].map(|it| game.verdict(it)),
        ["14.91", "14.92", "7.22"]
    );
    assert_eq!(trade::at_risk(at_war(), Germany, "Western Approaches", France), 3);
    game.act(by_sea("9 SURF"));
    assert_eq!((game.brps_lost(France), fleet(&game, Britain, "spent 0617")), (-5, "9 SURF".into()));
    assert_eq!(trade::at_risk(resumed(&game), Germany, "Western Approaches", France), 5);
}

// rule: 14.14, 14.91
#[test]
fn forty_pass_in_a_turn_the_receivers_base_in_a_year_and_never_both_ways() {
    let mut game = axis(at_war().brps(Germany, 200), Germany);
    assert_eq!(game.act(overland(Germany, Italy, 30)).verdict(overland(Germany, Italy, 11)), "14.91");
    game.act(overland(Germany, Italy, 10));
    assert_eq!(axis(resumed(&game), Italy).verdict(overland(Italy, Germany, 1)), "14.91");
    let small = |turn| {
        axis(later(&game, turn).power(Italy, |it| it.economy = Some(Economy { base: 45, stockpile: 0 })), Germany)
    };
    assert_eq!([5, 6].map(|brps| small("Winter 1941").verdict(overland(Germany, Italy, brps))), ["allowed", "14.91"]);
    assert_eq!(small("Spring 1942").verdict(overland(Germany, Italy, 40)), "allowed");
    assert_eq!(axis(at_war().brps(Germany, 0), Germany).verdict(overland(Germany, Italy, 1)), "14.14");
}

// rule: 14.92
#[test]
fn three_allies_send_the_ussr_sixty_in_a_turn_and_a_hundred_and_twenty_in_a_year() {
    let mut game = step(allies(), Britain);
    for turn in ["Spring 1942", "Summer 1942"] {
        game = step(later(&game, turn), Britain);
        for giver in [Britain, France, UnitedStates] {
            game = step(resumed(&game), giver);
            game.act(convoy(giver, Ussr)).act(sea::Action::Agree.into());
            assert_eq!(game.verdict(convoy(giver, Ussr)), "14.92");
        }
    }
    assert_eq!(game.now().stockpile(Ussr), 60 + 120);
    assert_eq!(
        ["Fall 1942", "Spring 1943"].map(|turn| step(later(&game, turn), Britain).verdict(convoy(Britain, Ussr))),
        ["14.92", "allowed"]
    );
}

// rule: 14.92
#[test]
fn a_convoy_is_twenty_brps_with_nine_surf_and_an_open_route() {
    let game = step(allies(), UnitedStates);
    let odd = |brps, ships| {
        transfer(UnitedStates, Britain, brps, Route::Atlantic(vec![flotilla(UnitedStates, ships, US_BOX)]))
    };
    assert_eq!(
        [odd(10, "9 SURF"), odd(20, "8 SURF"), overland(UnitedStates, Britain, 20)].map(|it| game.verdict(it)),
        ["14.92"; 3]
    );
    let verdict = |fixture, to| step(fixture, UnitedStates).verdict(convoy(UnitedStates, to));
    let north = || patrolled(allies(), Germany, "North Atlantic");
    assert_eq!(
        [north(), patrolled(north(), Germany, "Western Approaches")].map(|it| verdict(it, Britain)),
        ["allowed", "14.92"]
    );
    let arctic = [
        contested(allies(), "Norwegian Sea"),
        patrolled(allies(), Germany, "Norwegian Sea"),
        allies().control(Germany, "2901"),
    ];
    assert_eq!(arctic.map(|it| verdict(it, Ussr)), ["allowed", "14.92", "14.92"]);
}

// rule: 14.42, 14.43, 14.44
#[test]
fn the_first_atlantic_convoy_raises_what_raiders_can_destroy() {
    for (to, zone, values) in
        [(Britain, "North Atlantic", [5, 20]), (Ussr, "Norwegian Sea", [1, 3]), (France, "Western Approaches", [3, 5])]
    {
        let mut game = step(allies(), UnitedStates);
        game.act(convoy(UnitedStates, to)).skip_to("United States: Redeploy");
        assert_eq!([allies(), later(&game, "Summer 1943")].map(|it| trade::at_risk(it, Germany, zone, to)), values);
    }
}

#[test]
fn another_seat_may_refuse_a_transfer() {
    let mut game = step(allies(), Britain);
    assert_eq!(asked(game.act(convoy(Britain, Ussr))), "USSR: Consent");
    assert_eq!((asked(game.done()), game.brps_lost(Britain), srs(&game, Ussr)), ("Britain: Redeploy".into(), 0, 0));
}

// rule: 14.93
#[test]
fn the_middle_east_route_needs_the_mediterranean_and_is_slow_without_the_straits() {
    let verdict = |fixture, from| step(fixture, from).verdict(by_persia(from));
    assert_eq!(verdict(patrolled(allies(), Germany, "Norwegian Sea").control(Germany, "2901"), Britain), "allowed");
    assert_eq!(verdict(allies(), France), "14.93");
    for zone in
        ["Eastern Atlantic", "Western Mediterranean", "Central Mediterranean", "Eastern Mediterranean", "Aegean"]
    {
        assert_eq!(verdict(patrolled(allies(), Germany, zone), Britain), "14.93");
    }
    let sent = |straits| {
        let mut game = step(allies().control(Germany, straits), Britain);
        game.act(by_persia(Britain)).act(sea::Action::Agree.into());
        ([game.brps_lost(Britain), game.brps_lost(Ussr), srs(&game, Britain).into(), srs(&game, Ussr).into()], game)
    };
    assert_eq!(sent("3120 3219").0, [20, -20, 1, 1]);
    let (figures, game) = sent("3120 3219 3319");
    assert_eq!(figures, [20, 0, 2, 2]);
    assert_eq!(later(&game, "Winter 1941").after(Phase::Declarations).brps_lost(Ussr), -20);
}

fn lend_lease(fixture: Fixture, fleet: &str) -> Game {
    fixture
        .american_aid(40)
        .brps(UnitedStates, 0)
        .ships(UnitedStates, fleet, "waiting 0120")
        .phase(Phase::Redeployment, UnitedStates)
}

fn aid(to: Nation) -> Action {
    transfer(UnitedStates, to, 20, Route::Atlantic(Vec::new()))
}

// rule: 14.94, 23.47
#[test]
fn at_peace_america_gives_its_yearly_budget_to_those_who_fight_germany() {
    let mut game = lend_lease(at_war().power(France, |it| it.enemies = Italy.into()), "36 SURF");
    assert_eq!([France, Italy].map(|to| game.verdict(aid(to))), ["23.47", "14.9"]);
    game.act(aid(Britain)).act(aid(Ussr)).act(sea::Action::Agree.into());
    assert_eq!([Britain, Ussr, UnitedStates].map(|nation| game.brps_lost(nation)), [-20, -20, 0]);
    let game = lend_lease(resumed(&game).war(France, Germany), "9 SURF");
    assert_eq!(game.verdict(aid(France)), "14.94");
    assert_eq!(lend_lease(at_war(), "17 SURF").act(aid(Britain)).verdict(aid(France)), "14.92");
}

// rule: 14.94
#[test]
fn a_power_that_attacks_a_nation_at_peace_gets_no_peacetime_aid_for_four_turns() {
    let verdict = |victim, turn| {
        let mut game = at_war().brps(UnitedStates, 0).war(Hungary, Germany).phase(Phase::Declarations, Ussr);
        game.act(Action::Politics(politics::Action::Declare { on: victim, surprise: false }));
        lend_lease(resumed(&game).turn(turn), "9 SURF").verdict(aid(Ussr))
    };
    assert_eq!(
        [verdict(Turkey, "Summer 1942"), verdict(Turkey, "Fall 1942"), verdict(Hungary, "Fall 1941")],
        ["14.94", "allowed", "allowed"]
    );
}

// rule: 14.51, 14.95
#[test]
fn tribute_is_up_to_half_of_a_minor_allys_stockpile() {
    let romania = || at_war().brps(Romania, 15).ally(Romania, Germany).ally(Hungary, Germany);
    let mut game = axis(romania(), Germany);
    assert_eq!(game.verdict(overland(Romania, Germany, 8)), "14.95");
    assert_eq!(game.act(overland(Romania, Germany, 4)).verdict(overland(Romania, Germany, 4)), "14.95");
    game.act(overland(Romania, Germany, 3));
    assert_eq!([Romania, Germany].map(|nation| game.brps_lost(nation)), [7, -7]);
    assert_eq!(axis(romania(), Italy).verdict(overland(Romania, Italy, 1)), "14.9");
}
