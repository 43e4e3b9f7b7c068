//! Flak.

use super::*;

// rule: 24.86, 24.87, 24.9, 25.11
#[test]
fn all_the_flak_in_a_hex_fires_once_after_the_bombs_have_fallen() {
    let mut game = war(2, 0).units(6, FLAK, OILFIELD).raid(OILFIELD);
    game.as_proposed().roll(&[6, 6, 5]);
    assert_eq!((game.bomb_hits().len(), game.raid_losses()), (2, [1, 0, 0]));
    war(2, 0).units(6, FLAK, OILFIELD).marked(Mark::Entrained).raid(OILFIELD).as_proposed().expect("dice 2");
}

// rule: 24.86
#[test]
fn flak_moves_only_by_rail_and_six_stack_beside_a_full_hex() {
    let fixture = war(0, 0).railway(Axis, "D0610-14").unit(FLAK, "D0610").units(4, INFANTRY, "D0612");
    let fixture = fixture.units(5, FLAK, "D0612").units(6, FLAK, "D0613").unit(INFANTRY, "D0614");
    let mut game = fixture.clone().movement(Axis);
    assert_eq!([game.may_march("D0610 D0611"), game.may_march("D0614 D0613")], ["24.86", ALLOWED]);
    game.done().expect("Axis: Rail");
    assert_eq!(["D0612", "D0613"].map(|to| game.may_ride("D0610", to, Exit::Detrain)), [ALLOWED, "24.86"]);
}

// rule: 24.86, 27.46
#[test]
fn new_flak_is_proposed_for_the_resource_centres_and_never_for_a_full_hex() {
    let fixture = war(0, 0).country(Country::Germany, "D0810 D1010").units(6, FLAK, MINE);
    let mut game = fixture.off_map(FLAK, Whereabouts::Trained).bombing_stage(Axis, Stage::Arrivals);
    let enter = |at| Command::Enter { unit: UnitId(6), hex: hex(at), entrained: false };
    assert_eq!([MINE, FACTORY].map(|at| game.may(enter(at))), ["24.86", ALLOWED]);
    assert_eq!(game.as_proposed().whereabouts(6), OILFIELD);
}

// rule: 24.86
#[test]
fn flak_goes_by_sea() {
    let coast = Fixture::new().sea(Sea::Baltic, "D1105..D1215").source(Axis, "D1010").campaign(Form::West);
    let coast = coast.port(Port::Major, "D1010").port(Port::Major, "D1310").stock("German naval-transport", 2);
    let game = coast.unit(FLAK, "D1010").units(4, INFANTRY, "D1310").phase(Axis, Phase::Sea);
    let voyage = staff::voyage(&game.now(), &[UnitId(0)], VoyageKind::Transport, hex("D1310")).unwrap();
    assert_eq!(game.verdict(Action::Sail(voyage)), ALLOWED);
}

// rule: 24.9, 24.86
#[test]
fn flak_holds_its_hex_with_a_point_each_and_has_no_zone() {
    let fixture = war(0, 0).units(3, FLAK, MINE).unit(BRITISH, "D1110");
    assert_eq!(fixture.clone().combat(Allies).strengths("D1110", MINE), "6 to 3");
    let game = fixture.movement(Allies);
    assert_eq!((game.may_march("D1110 D1010"), game.cost("D1110 D1111")), ("5.22", 1));
}
