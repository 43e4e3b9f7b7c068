use hexfront_war_in_europe::campaign::peace::partition::Partition;

use super::*;

const TURKEY: &str = "J1001..J3515";
const TURKS: &str = "Turkish 3-4 infantry division";

/// The Axis invaded it on 1/7/40, and the Allies defend it.
fn turkey(date: &str) -> Fixture {
    let fixture =
        border(date).country(Country::Turkey, TURKEY).hold(Allies, TURKEY).aligned(Nation::Turkish, Some(Allies));
    reached(fixture, Milestone::TurkeyInvaded, "1/7/40")
}

// rule: 41.12
#[test]
fn the_soviets_fight_with_yugoslavs_and_stay_at_peace() {
    let balkans = border("2/7/40").country(Country::Yugoslavia, "D4005..D4515").hold(Soviet, "D4005..D4515");
    let balkans = balkans.units(3, "Yugoslav 1-4 infantry division", "D4110").unit(INFANTRY, "D4010");
    let mut axis = balkans.clone().movement(Axis);
    assert_eq!([axis.may_march("D4010 D4011"), axis.may_march("D1010 D1111")], [ALLOWED, "45.51"]);
    assert_eq!(axis.skip_to("Combat").may_attack("D4010", "D4110"), ALLOWED);
    let mut soviet = balkans.combat(Soviet);
    assert_eq!(soviet.may_attack("D1110", "D1010"), "11.11");
    assert_eq!(soviet.attack("D4110", "D4010").belligerency(), Status::Peace);
}

// rule: 41.11
#[test]
fn at_peace_the_soviets_enter_eastern_turkey_two_turns_after_the_axis() {
    let army = |date| turkey(date).unit(RIFLES, "J3110").unit(RIFLES, "J3610").movement(Soviet);
    assert_eq!(army("2/7/40").may_march("J3610 J3510"), "41.11");
    assert_eq!(["J3610 J3510", "J3110 J3010"].map(|path| army("3/7/40").may_march(path)), [ALLOWED, "41.11"]);
}

// rule: 41.11
#[test]
fn turkey_is_beaten_with_ankara_and_either_half() {
    let is_beaten = |turks, germans| {
        let game = at_turns_end(turkey("3/7/40").unit(TURKS, turks).unit(INFANTRY, germans));
        game.now().has_surrendered(Nation::Turkish)
    };
    assert_eq!(
        [is_beaten("J3110", "J1302"), is_beaten("J3110 J3010", "J1302"), is_beaten("J3110", "J1303")],
        [true, false, false]
    );
}

// rule: 41.11
#[test]
fn units_beyond_the_turkish_line_are_lost_or_mean_war() {
    let deadline = |date| {
        let armies = turkey(date).unit(INFANTRY, "J3110").unit(RIFLES, "J3005");
        at_turns_end(fallen(armies, Nation::Turkish, "1/8/40").aligned(Nation::Turkish, None))
    };
    let overstay = peace::Question::Overstay(Partition::Turkey);
    assert!(!deadline("2/8/40").is_asking(Axis, overstay));
    assert_eq!(deadline("3/8/40").done().belligerency(), Status::TotalWar);
    assert_eq!(deadline("3/8/40").act(Action::Agree).done().belligerency(), Status::LimitedWar);
    let mut game = deadline("3/8/40");
    game.act(Action::Agree).act(Action::Agree);
    assert_eq!([2, 3].map(|unit| game.whereabouts(unit)), ["Dead"; 2]);
    assert_eq!(["J3005", "J3110"].map(|at| game.holder(at)), [Some(Axis), Some(Soviet)]);
}
