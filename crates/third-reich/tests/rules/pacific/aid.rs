//! BRPs for China (23.48, 25.1).

use super::*;

const RANGOON: &str = "P3114";

/// A SUB keeps the American step open.
fn sending(fixture: Fixture, escorts: &str) -> Game {
    let fleet = fixture.ships(UnitedStates, escorts, WEST_COAST).ships(UnitedStates, "1 SUB", PEARL_HARBOR);
    fleet.phase(Phase::Redeployment, UnitedStates)
}

fn aid(brps: u8) -> Action {
    Order::Aid(brps).into()
}

// rule: 23.48
#[test]
fn of_ten_brps_five_arrive_for_one_sr_and_nine_surf_once_a_turn() {
    let mut game = sending(unlimited(china()), "18 SURF");
    assert_eq!(game.verdict(aid(11)), "23.48");
    game.act(aid(10));
    assert_eq!([UnitedStates, NationalistChina].map(|nation| game.brps_lost(nation)), [10, -5]);
    assert_eq!((srs(&game, UnitedStates), game.ships(UnitedStates, Ship::Surf, "spent P0557")), (1, 9));
    assert_eq!(game.verdict(aid(2)), "23.48");
    assert_eq!(sending(unlimited(china()), "8 SURF").verdict(aid(10)), "14.92");
}

// rule: 23.48
#[test]
fn during_the_limited_war_the_entry_level_sets_the_limit() {
    let most = |fixture| {
        let game = sending(fixture, "9 SURF");
        (0..=12).rev().find(|&brps| game.verdict(aid(brps)) == ALLOWED)
    };
    assert_eq!([1, 3, 4].map(|at| most(china().entry(UsPacific, at))), [None, Some(2), Some(4)]);
    assert_eq!(most(china().pacific_war()), Some(10));
}

// rule: 23.48
#[test]
fn with_rangoon_lost_aid_resumes_the_turn_after_the_calcutta_route_is_paid_for() {
    let (open, cut) = (|| Action::from(Order::OpenCalcuttaRoute), || china().pacific_war().control(Japan, RANGOON));
    assert_eq!(sending(china().pacific_war(), "9 SURF").verdict(open()), "23.48");
    assert_eq!(sending(cut().control(Japan, CALCUTTA), "9 SURF").verdict(open()), "23.48");
    let mut game = sending(cut(), "9 SURF");
    assert_eq!(game.verdict(aid(10)), "23.48");
    assert_eq!((game.act(open()).verdict(aid(10)), game.brps_lost(UnitedStates)), ("23.48", 10));
    assert_eq!(sending(cut().since(Fact::CalcuttaRoute, "Summer 1941"), "9 SURF").verdict(aid(10)), ALLOWED);
}

// rule: 25.1, 14.91
#[test]
fn the_ussr_aids_the_communists_in_full_even_at_peace_up_to_their_base() {
    let mut game = china().phase(Phase::Redeployment, Ussr);
    assert_eq!(game.verdict(aid(11)), "14.91");
    game.act(aid(10));
    assert_eq!([Ussr, CommunistChina, NationalistChina].map(|nation| game.brps_lost(nation)), [10, -10, 0]);
    assert_eq!(china().unit(Britain, "3-4 INF", BOMBAY).phase(Phase::Redeployment, Britain).verdict(aid(2)), "25.1");
}
