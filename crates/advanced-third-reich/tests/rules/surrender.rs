//! The fall of major powers.

use crate::support::*;

fn after_combat(side: Side) -> Fixture {
    Fixture::after(Phase::ExploitationCombat).side(side)
}

/// Nothing may be left standing in a hex that its camp does not hold, then or after another year.
fn assert_orderly(game: &mut Game) {
    for _ in 0..4 {
        let now = game.play.position();
        let forces = now.forces.iter().filter_map(|it| Some((it.nation, it.at.hex()?)));
        let pieces = Vec::from_iter(now.fielded().map(|(unit, hex)| (unit.nation(), hex)).chain(forces));
        assert_eq!(
            pieces.into_iter().find(|&(nation, hex)| now.holder(hex).map(|it| now.camp(it)) != Some(now.camp(nation))),
            None
        );
        game.end_turn();
    }
}

// rule: rebuilt:fall-of-france, 4.62
#[test]
fn france_has_its_own_combat_phase_to_retake_paris_and_then_is_divided() {
    assert!(after_combat(Side::Axis).control(Germany, "Paris").start().now().is_at_war(France));
    let france = after_combat(Side::Allies).holding(PANZERS, "Paris Lyons").units(POILUS, "Beirut Tunis Metz Caen");
    let mut game = france.unit(TOMMIES, "Calais").air(Britain, 5, "Toulouse").fleet(France, 18, "Brest").start();
    game.roll(&[2, 1]);
    assert_eq!(
        ["Metz", "Lyons", "Tunis", "Beirut", "Calais"].map(|at| game.holder(at)),
        [Germany, Vichy, Vichy, Britain, Britain]
    );
    assert_eq!(land::fortress(&game.now(), hex("Metz")), None);
    let raised = |nation| game.now().units.iter().filter(|it| it.nation() == nation).count();
    assert_eq!([FreeFrance, Vichy].map(raised), [1, 1]);
    assert_orderly(&mut game);
}

// rule: rebuilt:italian-surrender
#[test]
fn italy_gives_up_once_the_allies_have_sicily_and_a_foothold() {
    let invaded = after_combat(Side::Axis).turn("Spring 1943").edit(|it| it.initiative = Side::Allies);
    let invaded = invaded.control(Britain, "Messina Syracuse").holding(TOMMIES, "DD22").fleet(Italy, 9, "Genoa");
    assert!(invaded.clone().unit(PANZERS, "Tripoli").start().now().is_at_war(Italy));
    assert!(invaded.clone().turn("Winter 1942").start().now().is_at_war(Italy));
    let mut game = invaded.unit(PANZERS, "Milan").start();
    game.roll(&[3]);
    assert_eq!(
        (game.now().power(Italy).stance, game.factors(Service::Fleet, Germany, "Genoa")),
        (Stance::Conquered, 5)
    );
    assert_orderly(&mut game);
}

// rule: rebuilt:british-surrender
#[test]
fn britain_makes_peace_without_london_and_rises_if_the_garrison_is_thin() {
    let occupied = |garrison| {
        let britain =
            after_combat(Side::Allies).holding(PANZERS, garrison).unit(POILUS, "Plymouth").unit(TOMMIES, "Calais");
        let mut game = britain.fleet(Germany, 9, "Kiel").control(Germany, "Harwich").start();
        assert_eq!((game.now().power(Britain).stance, game.holder("Glasgow")), (Stance::Surrendered, Britain));
        let verdict = game.end_turn().skip_to("Britain: Declarations").may(declare(Britain, Germany));
        assert_orderly(&mut game);
        verdict
    };
    assert_eq!(occupied("London London K24"), ALLOWED);
    let held =
        allied(Phase::Declarations).stance(Britain, Stance::Surrendered).holding(PANZERS, "London London K24 K24");
    assert_eq!(held.start().may(declare(Britain, Germany)), "R47");
}

// rule: rebuilt:russian-surrender
#[test]
fn russia_asks_for_terms_once_when_outnumbered_three_to_two() {
    let russia = |invaders| {
        let front = Fixture::after(Phase::Redeployment).side(Side::Allies).at_war(Russia);
        front.units(RIFLES, "Ufa Ufa Orsk Orsk").holding(GRENADIERS, invaders)
    };
    assert_ne!(russia("H50").start().asked(), "Germany: Truce");
    assert_ne!(russia("H50 H50").fact(Fact::TruceOffered, "Spring 1940").start().asked(), "Germany: Truce");
    assert!(russia("H50 H50").start().expect("Germany: Truce").done().now().is_at_war(Russia));
    let mut game = russia("H50 H50").start();
    assert_eq!(game.give(Action::Agree).now().power(Russia).stance, Stance::Surrendered);
    assert_orderly(&mut game);
}

// rule: rebuilt:air-basing
#[test]
fn aircraft_leave_a_base_that_shrinks_with_a_fallen_allys_airbase() {
    let fallen = after_combat(Side::Axis).holding(TOMMIES, "Rome").air(Germany, 8, "Milan");
    let mut game = fallen.edit(|it| _ = it.airbases.insert(hex("Milan"), Italy)).start();
    game.roll(&[1]);
    let flying: u16 = game.now().groups(Germany.into(), Service::Air).map(|it| it.factors).sum();
    assert_eq!((game.factors(Service::Air, Germany, "Milan"), flying), (5, 8));
}
