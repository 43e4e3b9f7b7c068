use super::*;
use crate::air::{airdrop, flight};

/// Soviet TAC in Kursk, 2908, can reach both 2910 and its neighbour 2909.
fn attacked(germans: &[&str], change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let mut game = change(duel(germans, &["3-3 INF"]).air(Ussr, "5 TAC", "2908")).offensive(Germany);
    assert_eq!(game.support("2810", "2910", Vec::new()).asked(), "USSR: DefensiveSupport");
    game
}

fn sent(reply: Option<Action>) -> (String, u8) {
    let (Some(Action::Fly(sortie)) | Some(Action::Intercept { sortie, .. })) = reply else { panic!("{reply:?}") };
    (sortie.target().to_string(), sortie.air[0].1)
}

#[test]
fn support_flies_where_there_is_danger_and_no_more_of_it_than_can_throw_dice() {
    let strong = attacked(&["4-6 ARM", "4-6 ARM"], |it| it);
    assert_eq!(sent(strong.reply(&[])), ("2910".into(), 3));
    assert_eq!(strong.reply(&["air-support: key"]), Some(Action::Done));
    assert_eq!(strong.reply(&["air-support, airfield 2908: never"]), Some(Action::Done));
    assert_eq!(strong.reply(&["air-support, airfield 2908: ask"]), None);
    assert_eq!(strong.reply(&["air-support, hex 2910: ask"]), None);

    let feeble = attacked(&["1-3 INF"], |it| it);
    assert_eq!(feeble.reply(&[]), Some(Action::Done));
    assert_eq!(sent(feeble.reply(&["air-support, hex 2910: always"])), ("2910".into(), 3));
}

#[test]
fn an_objective_is_supported_before_a_worse_danger() {
    let fixture = duel(&["4-6 ARM", "4-6 ARM"], &["2-3 INF"]).stack(Germany, &["4-6 ARM", "4-6 ARM"], "2808");
    let fixture = fixture.unit(Ussr, "3-3 INF", "2909").print("2909", "objective", true).air(Ussr, "3 TAC", "2908");
    let mut game = fixture.offensive(Germany);
    game.skip_to("Attack").act(attack_by(&[0, 1], "2910")).act(attack_by(&[3, 4], "2909")).done();
    assert_eq!(sent(game.reply(&[])), ("2909".into(), 3));
}

#[test]
fn a_drop_is_intercepted_and_a_stronger_flight_on_its_way_elsewhere_is_not() {
    let fixture = || front().air(Ussr, "4 TAC", "2908");
    let mut drop = fixture().unit(Germany, "2-3 PARA", "2711").control(Germany, "2711").offensive(Germany);
    drop.skip_to("Airdrop").act(Action::Fly(airdrop(0, "2711 2910")));
    assert_eq!(sent(drop.reply(&[])), ("2910".into(), 4));
    assert_eq!(drop.reply(&["interception: never"]), Some(Action::Done));

    let passing = |air: &str| {
        let mut game = fixture().air(Germany, air, "2711").air(Germany, "1 TAC", "spent 3111").offensive(Germany);
        game.act(Action::Fly(flight(Germany, air, "2711 2810 2910 3010 3111")));
        game
    };
    assert_eq!(sent(passing("4 TAC").reply(&[])), ("2910".into(), 4));
    assert_eq!(passing("4 SAC").reply(&["interception, airfield 2908: never"]), Some(Action::Done));
    let mut game = front()
        .air(Ussr, "2 TAC", "2908")
        .air(Germany, "4 TAC", "2711")
        .air(Germany, "1 TAC", "spent 3111")
        .offensive(Germany);
    game.act(Action::Fly(flight(Germany, "4 TAC", "2711 2810 2910 3010 3111")));
    assert_eq!(game.reply(&[]), Some(Action::Done));
    assert_eq!(sent(game.reply(&["interception: always"])), ("2910".into(), 2));
}

#[test]
fn strafed_tac_are_given_up_before_sac_unless_the_order_says_otherwise() {
    let fixture =
        front().air(Germany, "2 TAC", "2711").air(Ussr, "2 TAC", "spent 3009").air(Ussr, "2 SAC", "spent 3009");
    let mut game = fixture.offensive(Germany);
    game.skip_to("CounterAir").act(Action::Fly(flight(Germany, "2 TAC", "2711 3009"))).done().roll(&[6, 1]);
    let lose = |air| Some(Action::LoseAir(squadron(Ussr, air, Post::Spent(hex("3009")))));
    assert_eq!((game.reply(&[]), game.reply(&["air-losses: sac"])), (lose("1 TAC"), lose("1 SAC")));
}
