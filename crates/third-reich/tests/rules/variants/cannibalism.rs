use super::taps::*;
use crate::support::{variants::Variant, *};

fn cut_off(nation: Nation, faces: [&str; 2], variants: &[Variant]) -> Game {
    let enemy = if nation == Ussr { Germany } else { Ussr };
    let ring = hex("2409").neighbours().map(|it| it.to_string()).join(" ");
    let fixture = Fixture::new().variants(variants).unit(nation, faces[0], "2409").unit(nation, faces[1], "2409");
    fixture.unit(enemy, "1-3 INF", &ring).after(Phase::MinorImpulses)
}

// rule: 28.8
#[test]
fn o89_of_two_soviet_tank_corps_both_are_reduced_or_one_is_lost() {
    let game = |variants| cut_off(Ussr, ["3-5 ARM"; 2], variants);
    assert_eq!(game(&[]).units_in("2409"), ["1-5 ARM"; 2]);
    assert_eq!(press(&mut game(&[Variant::Cannibalism]), "Reduce both").units_in("2409"), ["1-5 ARM"; 2]);
    let mut game = game(&[Variant::Cannibalism]);
    assert_eq!(game.reply(&[]), Some(Action::Done));
    assert_eq!(game.reply(&["cannibalism: always"]), Some(variants::Action::GiveUp(UnitId(0)).into()));
    assert_eq!(
        (press(&mut game, "Eliminate").units_in("2409"), game.place_of(0)),
        (vec!["3-5 ARM".into()], "lost".into())
    );
}

// rule: 28.8
#[test]
fn it_is_only_for_like_units_at_full_strength_and_not_for_germany() {
    let cases = [(Ussr, ["3-5 ARM", "3-3 INF"]), (Ussr, ["3-5 ARM", "reduced 3-5 ARM"]), (Germany, ["3-3 INF"; 2])];
    for (nation, faces) in cases {
        assert!(!has_button(&cut_off(nation, faces, &[Variant::Cannibalism]), "Eliminate the"), "{faces:?}");
    }
}

// rule: 28.8
#[test]
fn japan_chooses_before_it_rolls_to_hold_out() {
    let fixture =
        Fixture::pacific().pacific_war().variants(&[Variant::Cannibalism]).unit(Japan, "3-3 INF", "P1605 P1605");
    let mut game = fixture.after(Phase::MinorImpulses);
    assert_eq!(press(&mut game, "Roll for both").asked(), "dice 2");
}
