use super::*;

fn limited_war(fixture: Fixture, with: Side) -> Fixture {
    let date = fixture.scenario.position.date;
    let fixture = fixture.after(Event::Peace(peace::Event::Status { status: Status::LimitedWar, date }));
    fixture.after(Event::Peace(peace::Event::Relations { by: Soviet, with, hostile: true }))
}

fn militia(game: &Game) -> Vec<String> {
    let raised = game.events.iter().filter_map(|event| match event {
        Event::Raised { unit, cause: Cause::Militia } if unit.hex() == Some(hex("D1410")) => {
            Some(unit.face().to_string())
        }
        _ => None,
    });
    raised.collect()
}

// rule: 38.0, 38.1, 45.0
#[test]
fn at_peace_neither_army_crosses_the_border_or_feels_the_others_zones() {
    let axis = border("2/7/40").movement(Axis);
    assert_eq!((axis.may_march("D1010 D1111"), axis.cost("D1010 D1011")), ("45.51", 1));
    assert_eq!(border("2/7/40").combat(Axis).may_attack("D1010", "D1110"), "11.11");
    assert_eq!(border("2/7/40").movement(Soviet).may_march("D1110 D1009"), "38.1");
}

// rule: 38.1, S0.6
#[test]
fn an_axis_declaration_brings_total_war_and_the_militia() {
    let mut game = border("2/7/40").movement(Axis);
    game.deed(Deed::Declare(Soviet));
    assert_eq!((game.belligerency(), game.now().total_war), (Status::TotalWar, Some(game.now().date)));
    assert_eq!(game.may_march("D1010 D1111"), ALLOWED);
    game.skip_to("Soviet: Movement");
    assert_eq!(militia(&game), ["1-4"; 3]);
    assert_eq!(game.may_do(Deed::SueForPeace), "45.8");
}

// rule: 38.2
#[test]
fn the_allies_leave_a_peaceful_soviet_union_alone() {
    let game = border("2/7/40").unit(BRITISH, "D3110").movement(Allies);
    assert_eq!([game.may_do(Deed::Declare(Soviet)), game.may_march("D3110 D3010")], ["38.2"; 2]);
    assert_eq!(game.may(Command::Associate(false)), "37.0");
}

// rule: 38.2
#[test]
fn the_allies_take_a_third_centre_only_once_they_hold_rome() {
    let deep = limited_war(border("2/7/40"), Allies).hold(Allies, "D1410 D1412").unit(BRITISH, "D1413");
    assert_eq!(deep.clone().movement(Allies).may_march("D1413 D1414"), "38.2");
    let mut game = deep.hold(Allies, "D2607").movement(Allies);
    assert_eq!(game.march("D1413 D1414").done().belligerency(), Status::TotalWar);
}

// rule: 38.0, 38.1, 38.12, 38.13
#[test]
fn peace_returns_only_if_both_the_others_agree() {
    let ask = || {
        let mut game = border("2/7/40").movement(Soviet);
        assert_eq!(game.deed(Deed::Declare(Axis)).belligerency(), Status::LimitedWar);
        assert!(game.deed(Deed::SueForPeace).is_asking(Axis, peace::Question::Peace));
        assert!(game.act(Action::Agree).is_asking(Allies, peace::Question::Peace));
        game
    };
    let (mut refused, mut agreed) = (ask(), ask());
    assert_eq!((refused.done().belligerency(), refused.may_do(Deed::SueForPeace)), (Status::LimitedWar, "37.0"));
    assert_eq!(agreed.act(Action::Agree).belligerency(), Status::Peace);
    assert!(!agreed.now().are_hostile(Axis, Soviet));
}

// rule: 38.1, 38.13, 38.14
#[test]
fn a_limited_war_becomes_total_only_with_the_third_centre() {
    let fixture = limited_war(border("2/7/40"), Allies).hold(Axis, "D1410 D1412").unit(INFANTRY, "D1413");
    let attack = || {
        let mut game = fixture.clone().movement(Axis);
        game.deed(Deed::Declare(Soviet));
        game
    };
    assert_eq!(attack().done().belligerency(), Status::LimitedWar);
    assert_eq!(attack().march("D1413 D1414").done().belligerency(), Status::TotalWar);
}

// rule: 38.11
#[test]
fn the_first_winter_comes_in_a_limited_war_too() {
    let mut game = border("2/12/40").movement(Soviet);
    assert_eq!(game.now().first_winter(), None);
    assert_eq!(game.deed(Deed::Declare(Axis)).now().first_winter(), Some(1));
}

// rule: 37.0, 38.0
#[test]
fn the_axis_and_the_allies_make_peace_together_and_break_it_alone() {
    let mut game = border("2/7/40").unit(BRITISH, "D0910").hold(Allies, "D0909").movement(Axis);
    game.deed(Deed::Associate(Allies)).act(Action::Agree);
    assert_eq!([game.may_march("D1010 D0910"), game.may_march("D1010 D1009 D0909")], ["37.1", "37.0"]);
    assert_eq!(game.deed(Deed::Declare(Allies)).may_march("D1010 D0910"), "5.22");
}

// rule: 37.4
#[test]
fn a_soviet_player_who_sides_with_the_axis_plays_next_after_it() {
    let armies = |fixture: Fixture| fixture.unit(BRITISH, "D4010");
    let mut neutral = at_turns_end(armies(border("2/7/40")));
    assert_eq!(neutral.skip_to("Axis: Movement").done().skip_to("Movement").asked(), "Allies: Movement");
    let mut aligned = at_turns_end(limited_war(armies(border("2/7/40")), Allies));
    assert_eq!(aligned.skip_to("Axis: Movement").done().skip_to("Movement").asked(), "Soviet: Movement");
    assert_eq!(aligned.done().skip_to("Movement").asked(), "Allies: Movement");
}

// rule: U7.0
#[test]
fn an_uninvaded_soviet_union_produces_more_and_later_chooses_its_war() {
    let footing = |date| peace::footing(&border(date).movement(Soviet).now());
    assert_eq!([footing("1/7/41"), footing("2/7/41")], [Status::Peace, Status::LimitedWar]);
    assert_eq!(border("2/7/41").movement(Axis).deed(Deed::Declare(Soviet)).belligerency(), Status::TotalWar);
    assert_eq!(border("4/5/42").movement(Soviet).may_do(Deed::TotalWar), "U7.0");
    let mut game = border("1/6/42").movement(Soviet);
    assert!(game.deed(Deed::TotalWar).now().are_hostile(Axis, Soviet));
    game.end_turn().skip_to("Soviet: Movement");
    assert_eq!(militia(&game), ["1-4"; 3]);
}

// rule: U7.0
#[test]
fn a_late_limited_war_calls_up_its_own_militia() {
    let levies = |date| {
        let mut game = border(date).movement(Soviet);
        game.deed(Deed::LimitedWar).end_turn().end_turn().skip_to("Soviet: Movement");
        militia(&game)
    };
    assert_eq!(levies("1/8/41"), ["1-4", "1-4", "4-4"]);
    assert!(levies("1/8/40").is_empty());
}

// rule: 45.5, 45.57
#[test]
fn at_peace_one_division_tries_to_fortify_in_a_clear_turn() {
    let diggers = |date| border(date).unit(RIFLES, "D1410").phase(Soviet, Phase::Fortification);
    assert_eq!(diggers("2/12/40").may(Command::Fortify(UnitId(2))), "45.57");
    assert_eq!(
        diggers("2/7/40").give(Command::Fortify(UnitId(1))).roll(&[6]).may(Command::Fortify(UnitId(2))),
        "45.57"
    );
}

// rule: 45.6, 45.61
#[test]
fn limited_war_ends_the_forts_within_the_old_borders() {
    let mut game =
        border("2/7/40").marked(Mark::Fortified).unit(RIFLES, "D1410").marked(Mark::Fortified).movement(Soviet);
    game.deed(Deed::LimitedWar);
    assert_eq!([1, 2].map(|unit| game.unit(unit).is(Mark::Fortified)), [true, false]);
    assert_eq!(game.skip_to("Fortification").may(Command::Fortify(UnitId(2))), "45.61");
}

// rule: 45.9
#[test]
fn after_the_surrender_the_allied_player_has_what_siberia_builds() {
    let beaten = limited_war(border("2/7/42"), Allies).stock("Soviet arms", 9).unit("Soviet 0-5-0 cadre unit", "D2010");
    let game = fallen(beaten, Nation::Soviet, "2/7/42").turn(Axis);
    assert_eq!([1, 2].map(|unit| game.whereabouts(unit)), ["Gone", "D2010"]);
    assert_eq!((game.stock("Soviet arms"), game.now().controller(Soviet)), (0, Allies));
    assert!(!game.now().are_hostile(Allies, Soviet));
}

// rule: 45.9
#[test]
fn the_exiles_come_back_over_the_east_edge_into_enemy_zones() {
    let beaten = reached(limited_war(border("2/7/42"), Axis), Milestone::Exiled, "1/7/42").unit(INFANTRY, "G6110");
    let beaten = beaten.country(Country::Iran, "H6130").off_map(RIFLES, Whereabouts::Due { turn: 1, entry: None });
    let mut game = beaten.phase(Soviet, Phase::Reinforcement);
    let enter = |at| Command::Enter { unit: UnitId(3), hex: hex(at), entrained: false };
    assert_eq!(["G6110", "H6130"].map(|at| game.may(enter(at))), ["E2.11"; 2]);
    assert_eq!(game.give(enter("G6111")).holder("G6111"), Some(Soviet));
}
