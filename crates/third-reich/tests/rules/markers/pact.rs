use super::*;
use Marker::MolotovRibbentrop;

fn poland_falls(fixture: Fixture) -> Game {
    fixture.draw(MolotovRibbentrop).end_turn(take_warsaw)
}

// rule: marker:molotov-ribbentrop
#[test]
fn the_pact_costs_both_their_standing() {
    let game = campaign().draw(MolotovRibbentrop);
    assert_eq!(game.boxes(Romania, [Germany, Ussr, France]), [3, 1, 6]);
    assert_eq!(game.boxes(Finland, [Germany, Ussr]), [5, 1]);
    assert_eq!(game.boxes(Turkey, [Germany, Ussr]), [4, 1]);
    assert_eq!(game.holder("1905"), Some(Estonia));
}

// rule: marker:molotov-ribbentrop
#[test]
fn no_pact_is_signed_late_or_between_enemies() {
    assert_eq!(campaign().turn("Summer 1940").draw(MolotovRibbentrop).draws(), ["MolotovRibbentrop played"]);
    for fixture in [campaign().turn("Fall 1940"), campaign().war(Germany, Ussr)] {
        assert_eq!(fixture.draw(MolotovRibbentrop).draws(), ["MolotovRibbentrop discarded"]);
    }
}

// rule: marker:molotov-ribbentrop
#[test]
fn the_ussr_pays_each_spring_until_the_two_fight() {
    let income = |fixture: Fixture| {
        let game = fixture.turn("Winter 1941").after(Phase::Builds);
        [Germany, Ussr].map(|nation| game.spring_income(nation, |_| {}))
    };
    let [germany, ussr] = income(campaign());
    let signed = || campaign().drawn(MolotovRibbentrop, "Fall 1939");
    assert_eq!(income(signed()), [germany + 10, ussr - 10]);
    assert_eq!(income(signed().war(Germany, Ussr)), [germany, ussr]);
}

// rule: marker:molotov-ribbentrop, 17.42, 17.5
#[test]
fn the_ussr_takes_its_share_when_poland_falls() {
    let mut game = poland_falls(campaign());
    assert_eq!(game.asks(), "USSR: Share");
    game.choose(Choice::Share { masovia: false });
    for number in ["1905", "2007", "2109", "2001", "2714", "2312"] {
        assert_eq!(game.holder(number), Some(Ussr), "{number}");
    }
    assert_eq!([game.holder("2211"), game.holder("2112")], [Some(Germany); 2]);
    assert!(game.now().enemies(Ussr).is_empty());
}

// rule: marker:molotov-ribbentrop
#[test]
fn masovia_costs_the_ussr_lithuania() {
    let mut game = poland_falls(campaign());
    game.choose(Choice::Share { masovia: true });
    assert_eq!([game.holder("2211"), game.holder("2109")], [Some(Ussr), Some(Lithuania)]);
    assert_eq!(game.now().leader(Lithuania), Some(Germany));
    assert_eq!(game.boxes(Hungary, [Germany]), [6]);
}

// rule: marker:molotov-ribbentrop
#[test]
fn a_pact_signed_after_the_fall_of_poland_divides_it_at_once() {
    let fallen = campaign().after(Phase::Builds).end_turn(take_warsaw).play.position().clone();
    assert_eq!(campaign().with(|position| *position = fallen).draw(MolotovRibbentrop).asks(), "USSR: Share");
}

// rule: marker:molotov-ribbentrop
#[test]
fn germans_have_one_turn_to_leave_the_soviet_share() {
    let mut game = poland_falls(campaign().with(|it| vacate(it, "2312")).unit(Germany, "3-3 INF", "2312"));
    game.choose(Choice::Share { masovia: false });
    assert_eq!((game.holder("2312"), game.units_in("2312").len()), (Some(Ussr), 1));
    let straggler = game.ids("2312")[0];
    assert_eq!(game.end_turn(|_| {}).place_of(straggler.0), "pool");
    let marching = campaign().with(|position| *position = game.play.position().clone()).impulse(Germany);
    assert_eq!(marching.verdict(marching.marching("2312 2212")), "allowed");
}

// rule: marker:molotov-ribbentrop
#[test]
fn romanias_patron_fights_or_loses_face() {
    let demanded = || {
        let mut game = poland_falls(campaign().influence(Romania, France, 8).influence(Romania, Britain, 4));
        assert_eq!(game.choose(Choice::Share { masovia: false }).asks(), "France: Proposal");
        game
    };
    let mut game = demanded();
    game.done();
    assert_eq!((game.holder("2714"), game.boxes(Romania, [France, Britain])), (Some(Ussr), [5, 2]));
    let mut game = demanded();
    game.choose(Choice::Accept);
    assert_eq!((game.holder("2714"), game.ledger(France, Cause::War)), (Some(Romania), 0));
    assert!(game.at_war(France, Ussr) && game.at_war(Romania, Ussr) && !game.at_war(Britain, Ussr));
}

// rule: marker:molotov-ribbentrop, 17.5
#[test]
fn karelia_ends_a_war_with_finland() {
    let mut game = poland_falls(campaign().war(Ussr, Finland).power(Finland, |it| it.controller = Some(Germany)));
    assert!(!game.choose(Choice::Share { masovia: false }).at_war(Ussr, Finland));
}

// rule: marker:molotov-ribbentrop, 17.42
#[test]
fn bessarabia_ends_a_war_with_romania_only_if_it_is_germanys_client() {
    let at_war = |level| {
        let adopted = politics::Fact::Adopted { minor: Romania, by: Germany };
        let signed = campaign().draw(MolotovRibbentrop).play.position().clone();
        let romania = campaign().with(|position| *position = signed).war(Ussr, Romania);
        let romania = romania.with(|position| position.politics.facts.push((adopted, position.turn)));
        let mut game = romania.influence(Romania, Germany, level).start().end_turn(take_warsaw);
        assert_eq!(game.choose(Choice::Share { masovia: false }).holder("2714"), Some(Ussr));
        game.at_war(Ussr, Romania)
    };
    assert_eq!([7, 8].map(at_war), [true, false]);
}
