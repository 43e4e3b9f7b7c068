use super::*;
use crate::land::place;

// rule: 3.0, 3.13, 3.15, 3.6, 3.82
#[test]
fn a_turn_runs_through_its_steps_in_order() {
    let forces =
        Fixture::new().turn("Summer 1941").brps(Ussr, 0).ally(Hungary, Germany).unit(Hungary, "2-3 INF", "2317");
    let mut game = forces.power(Germany, |power| power.plans_war_on = Some(France)).start();
    let mut asked = Vec::new();
    while game.now().turn.season == Season::Summer {
        asked.push(game.asked());
        match game.now().phase {
            Phase::Chits => buy(&mut game, &[Chit::Attrition]),
            Phase::Declarations => _ = game.act(Action::DeclareWar { surprise: false }),
            _ => _ = game.done(),
        }
    }
    let steps = [
        "Germany: Build",
        "Germany: BuyChits",
        "Germany: DeclareWar",
        "Germany: Redeploy",
        "Germany: Centre",
        "Hungary: MinorImpulse",
        "Germany: Repair",
    ];
    assert_eq!(asked, steps);
}

// rule: 1.2, 3.13
#[test]
fn the_poorest_nation_goes_first_and_the_order_is_settled_anew_for_each_step() {
    let mut game = Fixture::new().brps(Ussr, 52).start();
    assert_eq!(game.asked(), "Germany: Build");
    assert_eq!(game.done().asked(), "USSR: Build");
    game.act(Action::BuildAirbase(hex("3203"))).done();
    assert_eq!(game.now().queue, [Ussr, Germany]);
}

// rule: 1.2
#[test]
fn a_tie_goes_to_the_lower_base_and_then_to_chance() {
    let tied = |base| Fixture::new().power(Ussr, |power| power.economy = Some(Economy { base, stockpile: 50 })).start();
    assert_eq!([99, 101].map(|base| tied(base).asked()), ["USSR: Build", "Germany: Build"]);
    assert_eq!([1, 2].map(|lot| tied(100).roll(&[lot]).asked()), ["Germany: Build", "USSR: Build"]);
}

// rule: 3.93
#[test]
fn a_new_turn_stands_every_unit_upright_and_winter_ends_the_year() {
    let forces =
        Fixture::new().turn("Winter 1941").unit(Germany, "3-3 INF", "1614").air(Germany, "2 TAC", "spent 1614");
    let mut game = forces.phase(Phase::Redeployment, Germany);
    game.act(place(0, "1615")).skip_to("dice").roll(&[1]).skip_to("Germany: Redeploy");
    assert_eq!(game.now().turn.to_string(), "Spring 1942");
    assert_eq!((game.verdict(place(0, "1614")), game.factors(Germany, "1614")), ("allowed", 2));
    assert_eq!(game.now().power(Germany).redeployments, 0);
}
