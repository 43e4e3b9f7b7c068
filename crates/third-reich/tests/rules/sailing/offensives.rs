//! Landings in a General Offensive.

use super::{
    assaults::{beach, wave},
    *,
};
use crate::air::airdrop;

fn offensive(fixture: Fixture) -> Game {
    let mut game = fixture.british_chit(Chit::GeneralOffensive);
    game.go_to(Stage::Landings);
    game
}

fn joined(voyage: Voyage) -> Action {
    sail(Voyage { errand: Errand::Landing { joined: true }, ..voyage })
}

// rule: 4.35, 10.24
#[test]
fn landings_go_to_any_number_of_hexes_and_only_armour_on_a_beach_exploits() {
    let mut game = offensive(beach(&["4-5 ARM", "4-5 ARM", "3-4 INF"], &[]));
    game.act(sail(wave("", &[0, 2]))).act(sail(invasion("", &[("2 LC", &[1])], "0720")));
    game.done().roll(&[6, 6]).roll(&[6, 6]).exploit();
    let march = |unit, path| game.verdict(Action::March { units: units(&[unit]), path: hexes(path) });
    assert_eq!(march(0, "0819 0820 0920 1020"), ALLOWED);
    assert_eq!([march(1, "0720 0820"), march(2, "0819 0820")], ["9.61"; 2]);
}

// rule: 4.35, 10.25
#[test]
fn a_joined_assault_attacks_with_units_on_land_and_takes_the_hits_first() {
    let lodgement = beach(&["3-4 INF"], &["3-3 INF", "3-3 INF"]).unit(Britain, "2-4 INF", "0818");
    let mut game = offensive(lodgement.with(|position| position.beachheads.extend([(hex("0818"), Britain)])));
    game.act(joined(wave("30 SURF", &[0]))).done().act(attack_by(&[0, 3], "0819")).storm();
    assert_eq!(game.hits(11, 0, 5).volleys(), ["Britain 11 on 6", "Germany 6 on 5"]);
    assert_eq!((game.place_of(0).as_str(), game.place_of(3).as_str(), game.brps_lost(Britain)), ("pool", "0818", 1));
}

// rule: 4.35, 9.11
#[test]
fn an_assault_that_does_not_wait_is_fought_alone_and_is_the_only_attack_on_its_hex() {
    let fixture = beach(&["3-4 INF"], &["3-3 INF"]).unit(Britain, "3-4 INF", "0818").unit(Germany, "1-3 INF", "0918");
    let mut game = offensive(fixture.unit(Britain, "3-3 PARA", "0717"));
    assert_eq!(game.act(sail(wave("", &[0]))).done().verdict(attack_by(&[0, 2], "0819")), "4.35");
    game.storm().hits(3, 0, 0);
    assert_eq!(game.verdict(Action::Fly(airdrop(4, "0717 0819"))), "9.11");
    assert_eq!(game.done().verdict(attack_by(&[2], "0819")), "9.11");
    assert_eq!(game.verdict(attack_by(&[2], "0918")), ALLOWED);
}

// rule: 10.25, 10.27
#[test]
fn a_para_stands_in_for_the_inf_and_dies_if_the_assault_is_repelled() {
    let waiting = || {
        let mut game = offensive(beach(&["4-5 ARM"], &["3-3 INF"]).unit(Britain, "3-3 PARA", "0717"));
        game.act(joined(wave("", &[0]))).done();
        game
    };
    let mut game = waiting();
    assert!(game.done().has_seen(Sailing::Aborted(hex("0819"))));
    assert_eq!(game.skip_to("Repair").units_in("0617"), ["4-5 ARM"]);

    let mut game = waiting();
    game.act(Action::Fly(airdrop(2, "0717 0819"))).storm();
    assert_eq!(game.hits(7, 0, 0).volleys(), ["Britain 4 on 5", "Britain 3 on 6", "Germany 3 on 5"]);
    assert_eq!([game.done().place_of(2), game.units_in("0617").concat()], ["pool", "2-5 ARM"]);
}

fn follow_up() -> Game {
    let mut game = offensive(beach(&["3-4 INF", "3-4 INF", "4-5 ARM", "3-4 INF"], &["1-3 INF"]));
    assert_eq!(game.verdict(sail(invasion("", &[("2 LC", &[0]), ("2 LC", &[1]), ("2 LC", &[2])], "0720"))), ALLOWED);
    game.act(sail(wave("", &[0, 1, 2, 3]))).done();
    assert_eq!(game.verdict(Naval::Land(units(&[0, 1, 2])).into()), "10.22");
    assert_eq!(game.verdict(Naval::Land(units(&[2])).into()), "10.25");
    game.act(Naval::Land(units(&[0, 1])).into()).storm();
    game
}

// rule: 10.25, 10.26
#[test]
fn a_follow_up_group_exploits_through_the_beach_which_is_its_first_hex() {
    let mut game = follow_up();
    assert_eq!(game.hits(6, 1, 0).roll(&[6, 6]).done().hailed(), "Britain: Land");
    assert_eq!(game.verdict(Naval::Land(units(&[2, 3])).into()), "10.22");
    game.act(Naval::Land(units(&[2])).into()).roll(&[1]).exploit();
    assert_eq!([game.place_of(3), game.moored(Britain, "pool")], ["0617", "1 LC"]);
    assert_eq!(game.verdict(Action::Done), "8.4");
    let march = |path| game.verdict(Action::March { units: units(&[2]), path: hexes(path) });
    assert_eq!([march("0819 0820 0920"), march("0819 0820 0920 1020")], [ALLOWED, "8.0"]);
}

// rule: 10.27
#[test]
fn a_follow_up_group_is_not_hurt_by_a_repulse() {
    let mut game = follow_up();
    game.hits(6, 0, 0).done();
    let faces = (0..4).map(|unit| game.now().unit(UnitId(unit)).face().to_string()).collect::<Vec<_>>();
    assert_eq!(faces, ["1-4 INF", "1-4 INF", "4-5 ARM", "3-4 INF"]);
    assert!((0..4).all(|unit| game.now().unit(UnitId(unit)).hex().is_some()));
}
