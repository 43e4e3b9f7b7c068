//! Where politics meets war and peace, and production.

use hexfront_war_in_europe::{
    campaign::{
        cycle::Stage,
        peace::{self, Command as Deed, Status},
        politics::criteria,
        production::{Product, Work},
    },
    nations::limits,
};

use super::*;

/// The Soviets leave Peace and march into a neutral.
fn soviet_invasion(fixture: Fixture, country: Country) -> Game {
    let [from, to] = doorway(country);
    let (mut game, path) = (fixture.stand(RIFLES, Soviet, &from).movement(Soviet), format!("{from} {to}"));
    assert_eq!(game.may_march(&path), "38.1");
    game.give(Command::Peace(Deed::LimitedWar));
    assert!(!game.now().are_hostile(Axis, Soviet));
    game.march(&path);
    game
}

// rule: 38.12, 36.6, 42.0
#[test]
fn a_soviet_attack_on_rumania_is_a_limited_war_with_the_axis_until_all_three_agree_to_stop() {
    let mut game = soviet_invasion(europe(), Rumania);
    assert_eq!((side(&game, Nation::Rumanian), peace::status(&game.now())), (Some(Axis), Status::LimitedWar));
    assert!(game.now().are_hostile(Axis, Soviet) && points(&game) == 50);
    game.give(Command::Peace(Deed::SueForPeace)).act(Action::Agree).act(Action::Agree);
    assert_eq!((peace::status(&game.now()), points(&game)), (Status::Peace, 50));
}

// rule: 36.6, 36.7
#[test]
fn breaking_the_pact_moves_the_total_by_five() {
    let total = |by, on| points(europe().movement(by).give(Command::Peace(Deed::Declare(on))));
    assert_eq!([total(Axis, Soviet), total(Soviet, Axis), total(Soviet, Allies)], [35, 45, 40]);
}

// rule: 39.0, 39.1
#[test]
fn finns_whom_the_soviets_attack_after_the_winter_war_go_anywhere() {
    let fixture =
        europe().with(|it| it.campaign.peace.winter_war = true).neutrals("Finnish 4-5/1-5 infantry division", "G2402");
    let may_roam = |game: &Game| limits::may_enter(&game.now(), &game.unit(0), Axis, hex("C5013")).is_ok();
    assert!(!may_roam(&fixture.clone().aligned(Nation::Finnish, Some(Axis)).movement(Axis)));
    let game = soviet_invasion(fixture, Finland);
    // Finland itself costs nothing. The five points are for the war with the Axis.
    assert_eq!((side(&game, Nation::Finnish), may_roam(&game), points(&game)), (Some(Axis), true, 45));
}

// rule: 44.18, 45.9, C9.4
#[test]
fn the_war_outlasts_the_soviet_surrender_which_clears_the_spiral() {
    let work = Work {
        due: "1/13/42".parse().unwrap(),
        product: Product::Unit(RIFLES.parse().unwrap()),
        count: 3,
        siberian: false,
    };
    let fixture = at_war_in_the_east("2/7/42").unit(RIFLES, "G6110").off_map(RIFLES, Whereabouts::Trained);
    let fixture = fixture.with(|it| it.campaign.production.spiral.push(work)).stock("Soviet air east", 4);
    let game = MAP.personnel_centres().fold(fixture, |it, hex| it.stand(INFANTRY, Axis, &hex.to_string())).turn_ended();
    let now = game.now();
    assert!(now.has_surrendered(Nation::Soviet) && now.result.is_none());
    assert!(now.campaign.production.spiral.iter().all(|work| work.product.side() != Some(Soviet)));
    assert_eq!(
        (count(&game, Nation::Soviet), game.stock("Soviet air east"), criteria::level(&now, Soviet)),
        (0, 0, None)
    );

    let exiles = at_war_in_the_east("2/7/42").with(|it| *it = game.play.position().clone());
    let mut game = exiles.off_map(RIFLES, Whereabouts::Trained).phase(Soviet, Phase::Cycle(Stage::Arrivals));
    let unit = game.now().units.last().unwrap().id;
    assert_eq!(game.give(Command::Enter { unit, hex: hex("G6110"), entrained: false }).faces("G6110"), "1-4");
}

// rule: 39.1, 41.1
#[test]
fn an_axis_attack_on_finland_makes_a_limited_war_total() {
    let limited = europe().with(|it| it.campaign.peace.status = Status::LimitedWar);
    assert_eq!(peace::status(&limited.invaded(Axis, Finland).now()), Status::TotalWar);
}
