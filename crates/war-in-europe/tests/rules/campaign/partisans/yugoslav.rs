use hexfront_war_in_europe::charts::CombatResult::De;

use super::*;

const REGULARS: &str = "Yugoslav 1-4 infantry division";
const CADRE: &str = "Yugoslav 0-5-0 cadre unit";
const BAND: &str = "Yugoslav 0-1-1 guerrilla unit";
const DIVISION: &str = "Yugoslav 2-5 partisan division";

fn yugoslavia(date: &str) -> Fixture {
    let fixture = Fixture::west().campaign(Form::Europe).date(date).country(Country::Yugoslavia, "D0805..D1330");
    fixture.with(|position| position.total_war = Some(Date::new(1, 7, 39)))
}

// rule: 50.4, 50.41
#[test]
fn a_division_that_an_axis_attack_destroys_leaves_a_cadre_unless_it_is_overrun() {
    let invaded = |counter| yugoslavia(CLEAR).unit(counter, "D1010").units(2, PANZER, "D1011");
    assert_eq!(invaded(REGULARS).combat(Axis).fight("D1011", "D1010", De).faces("D1010"), "0-5-0");
    assert_eq!(invaded("Yugoslav 1-3 cavalry brigade").combat(Axis).fight("D1011", "D1010", De).faces("D1010"), "");
    assert_eq!(invaded(REGULARS).movement(Axis).overrun("D1011-10").whereabouts(0), "Dead");
}

// rule: 50.42
#[test]
fn more_cadres_may_try_to_rise_as_the_years_go_by() {
    for (date, most) in [("1/7/40", 1), ("1/7/41", 1), ("1/7/42", 2), ("1/7/43", 3), ("1/1/45", 3)] {
        let mut game = yugoslavia(date).units(4, CADRE, "D1010").phase(Soviet, Phase::Reinforcement);
        assert_eq!(game.may(rouse(&[0, 1, 2, 3][..=most])), "50.42");
        game.give(rouse(&[0, 1, 2][..most])).roll(&[1, 2, 2][..most]);
        assert_eq!((game.faces("D1010").as_str(), game.may(rouse(&[3]))), ("0-1-1 0-5-0 0-5-0 0-5-0", "50.0"));
    }
}

// rule: 50.43
#[test]
fn from_1943_one_unit_a_turn_may_try_to_become_a_division_outside_axis_zones() {
    let bands = |date| yugoslavia(date).unit(BAND, "D1010 D1012 D1020").unit(INFANTRY, "D1021");
    let promote = |number| order(Promote(UnitId(number)));
    assert_eq!(bands("4/13/42").phase(Soviet, Phase::Reinforcement).may(promote(0)), "50.43");
    for (die, face) in [(1, "2-5"), (2, "0-1-1")] {
        let mut game = bands("1/1/43").phase(Soviet, Phase::Reinforcement);
        assert_eq!(game.may(promote(2)), "50.43");
        assert_eq!((game.give(promote(0)).roll(&[die]).faces("D1010").as_str(), game.may(promote(1))), (face, "50.43"));
    }
}

// rule: 50.44
#[test]
fn no_cadre_is_attacked_until_a_unit_has_formed() {
    let hunt = || yugoslavia(CLEAR).unit(CADRE, "D1010").unit(INFANTRY, "D1011");
    let verdicts =
        [hunt(), hunt().off_map(BAND, Whereabouts::Dead)].map(|it| it.combat(Axis).may_attack("D1011", "D1010"));
    assert_eq!(verdicts, ["50.44", ALLOWED]);
}

// rule: 50.46
#[test]
fn partisan_divisions_stack_with_either_ally() {
    let allies = || yugoslavia(CLEAR).unit(DIVISION, "D1010").units(4, BRITISH, "D1011");
    let mut game = allies().movement(Allies);
    assert_eq!(game.march("D1011-10").march("D1011-10").march("D1011-10").may_march("D1011-10"), "10.0");
    assert_eq!(allies().movement(Soviet).may_march("D1010-12"), ALLOWED);
    assert_eq!(allies().unit(REGULARS, "D1012").movement(Soviet).may_march("D1012-11"), "37.1");
}

// rule: 50.46
#[test]
fn the_soviets_say_in_whose_player_turn_they_move_from_the_next_game_turn() {
    let mut game = yugoslavia(CLEAR).unit(DIVISION, "D1010").phase(Soviet, Phase::Reinforcement);
    assert_eq!(game.give(order(Attach(Allies))).now().side_of(Nation::Yugoslav), Some(Soviet));
    assert_eq!(game.end_turn().skip_to("Allies: Movement").may_march("D1010-11"), ALLOWED);
}

// rule: 50.46
#[test]
fn they_never_stack_with_the_axis_even_when_the_allies_have_made_peace_with_it() {
    for counter in [INFANTRY, "German 0-1-0 flak unit"] {
        let fixture = yugoslavia(CLEAR).unit(DIVISION, "D1010").unit(counter, "D1011");
        let lent =
            fixture.aligned(Nation::Yugoslav, Some(Allies)).with(|position| position.campaign.peace.armistice = true);
        assert_eq!(lent.movement(Allies).may_march("D1010-11"), "37.1");
    }
}
