use crate::support::*;

// rule: 9.31, 9.35
#[test]
fn hits_too_few_to_reduce_a_unit_cost_brps() {
    let fixture = Fixture::new().flat().occupy(Germany, "Poland").occupy(Ussr, "Eastern Poland");
    let mut game = fixture.unit(Germany, "3-3 INF", "2210").unit(Ussr, "3-3 INF", "2310").impulse(Ussr);
    game.attack("2310", "2210").roll(&[6, 6, 1, 1, 1, 1]);
    assert_eq!(game.asked(), "Germany: Stand");
    game.done();
    assert_eq!(game.units_in("2210"), ["3-3 INF"]);
    assert_eq!(game.brps_lost(Germany), 2);
}
