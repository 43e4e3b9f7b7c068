use super::*;

/// A German 3-3, an Italian 2-3 and a Romanian 2-3 attack together, and take these hits.
fn hit(hits: usize, change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let axis = front().ally(Italy, Germany).ally(Romania, Germany).brps(Italy, 20).brps(Romania, 10);
    let attackers =
        axis.unit(Germany, "3-3 INF", "2810").unit(Italy, "2-3 INF", "2809").unit(Romania, "2-3 INF", "2911");
    let mut game = change(attackers.stack(Ussr, &["4-3 INF"; 2], "2910")).offensive(Germany);
    game.attack("2810 2809 2911", "2910").hits(7, 0, hits);
    game
}

/// The strength left to Germany, Italy and Romania, and the BRPs that each has paid.
fn toll(game: &Game) -> ([u32; 3], [i32; 3]) {
    let now = game.now();
    let strength = |unit| now.unit(UnitId(unit)).hex().map_or(0, |_| now.unit(UnitId(unit)).strength());
    ([0, 1, 2].map(strength), [Germany, Italy, Romania].map(|nation| game.brps_lost(nation)))
}

fn after_lot(hits: usize, lot: u8) -> ([u32; 3], [i32; 3]) {
    let mut game = hit(hits, |fixture| fixture);
    assert_eq!(game.asked(), "draw 2");
    toll(game.roll(&[lot]))
}

// rule: 9.37
#[test]
fn a_lot_picks_the_ally_that_pays_for_one_hit() {
    assert_eq!(after_lot(1, 1), ([3, 2, 2], [0, 1, 0]));
    assert_eq!(after_lot(1, 2), ([3, 2, 2], [0, 0, 1]));
}

// rule: 9.37
#[test]
fn two_hits_fall_on_the_same_ally() {
    assert_eq!(after_lot(2, 1), ([3, 0, 2], [0; 3]));
    assert_eq!(after_lot(2, 2), ([3, 2, 0], [0; 3]));
}

// rule: 9.37
#[test]
fn the_third_hit_is_paid_by_the_other_ally() {
    assert_eq!(after_lot(3, 1), ([3, 0, 2], [0, 0, 1]));
    assert_eq!(after_lot(3, 2), ([3, 2, 0], [0, 1, 0]));
}

// rule: 9.37
#[test]
fn the_strongest_ally_bears_only_what_the_others_cannot() {
    for (hits, strength, paid) in [(4, 3, 0), (5, 3, 1), (6, 3, 2), (7, 1, 0)] {
        assert_eq!(toll(&hit(hits, |fixture| fixture)), ([strength, 0, 0], [paid, 0, 0]));
    }
}

// rule: 9.36, 9.37
#[test]
fn only_the_ally_without_brps_gets_no_quarter() {
    let poor = |fixture: Fixture| fixture.brps(Romania, 0);
    assert_eq!(toll(hit(1, poor).roll(&[1])), ([3, 2, 2], [0, 1, 0]));
    assert_eq!(toll(hit(1, poor).roll(&[2])), ([3, 2, 0], [0; 3]));
}

// rule: 9.35
#[test]
fn a_major_pays_for_a_minor_that_has_no_stockpile() {
    let mut game = hit(1, |fixture| fixture.power(Romania, |power| power.economy = None));
    assert_eq!(game.roll(&[2]).brps_lost(Germany), 1);
}

// rule: 5.25
#[test]
fn soviet_units_never_attack_together_with_a_minor_ally() {
    let allies = front().ally(Bulgaria, Ussr).unit(Ussr, "3-3 INF", "2910").unit(Bulgaria, "2-3 INF", "2911");
    let mut game = allies.unit(Germany, "3-3 INF", "2810").offensive(Ussr);
    assert_eq!(game.skip_to("Attack").verdict(attack_by(&[0, 1], "2810")), "5.25");
    assert_eq!([game.verdict(attack_by(&[0], "2810")), game.verdict(attack_by(&[1], "2810"))], [ALLOWED; 2]);
}
