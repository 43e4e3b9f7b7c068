//! SRs through the boxes and between the maps, and aid to China.

use super::*;

fn redeploying(fixture: Fixture, nation: Nation) -> Screen {
    Screen::of(fixture.phase(Phase::Redeployment, nation))
}

#[test]
fn like_units_in_a_box_are_offered_as_one_and_cross_america() {
    let fixture = at_war().unit(UnitedStates, "3-4 INF", &[EAST_COAST; 3].join(" "));
    let mut screen = redeploying(fixture, UnitedStates);
    let captions: Vec<_> = screen.hex(EAST_COAST).prompt().pieces.into_iter().map(|it| it.caption).collect();
    assert_eq!(captions, ["3 here"]);
    assert_eq!(screen.press("US West Coast box").game.units_in(WEST_COAST), ["3-4 INF"]);
}

#[test]
fn a_unit_leaves_the_west_coast_by_sea_against_that_boxs_limit() {
    let fixture = at_war().unit(UnitedStates, "3-4 INF", WEST_COAST).ships(UnitedStates, "9 SURF", WEST_COAST);
    let mut screen = redeploying(fixture, UnitedStates);
    screen.hex(WEST_COAST).hex(PEARL_HARBOR).press("Stop in Pearl Harbor (P9443)");
    assert_eq!(screen.figures(), ["Redeployments (SRs) left: 6", "By the West Coast: 4"]);
}

#[test]
fn an_island_with_no_room_is_no_destination() {
    let fixture = at_war().unit(UnitedStates, "3-4 INF", &[WEST_COAST, PEARL_HARBOR, PEARL_HARBOR].join(" "));
    let mut screen = redeploying(fixture.ships(UnitedStates, "9 SURF", WEST_COAST), UnitedStates);
    assert_eq!(screen.hex(WEST_COAST).hex(PEARL_HARBOR).prompt().title, "Redeploy");
}

#[test]
fn a_soviet_unit_crosses_siberia_to_a_mark_on_the_other_map() {
    let mut screen = redeploying(Fixture::world().unit(Ussr, "3-3 INF", "2908"), Ussr);
    assert!(screen.hex("2908").prompt().text.contains("on the other map too"));
    assert_eq!(screen.hex("P7711").game.units_in("P7711"), ["3-3 INF"]);
    assert_eq!(screen.figures()[0], "Redeployments (SRs) left: 5");
}

#[test]
fn a_british_unit_sails_from_suez_to_india() {
    let suez = Fixture::world().rules().map.city("Suez").unwrap().to_string();
    let fixture = Fixture::world().unit(Britain, "3-4 INF", &suez).ships(Britain, "9 SURF", &suez);
    let mut screen = redeploying(fixture, Britain);
    let front = screen.hex(&suez).hex("P1102").prompt().front;
    assert_eq!(front, [screen.space("P1102")]);
    assert_eq!(screen.press("Stop in Bombay (P1102)").game.units_in("P1102"), ["3-4 INF"]);
    assert_eq!(screen.figures()[2], "In the Pacific: 4");
}

#[test]
fn american_aid_goes_in_pairs_and_needs_calcutta_once_rangoon_is_lost() {
    let fixture = at_war().china_war().ships(UnitedStates, "9 SURF", WEST_COAST).entry(Track::UsPacific, 4);
    let mut screen = redeploying(fixture.clone(), UnitedStates);
    screen.press("Aid to Nationalist China…").tap(|prompt| prompt.quantities[0].less).press("Send 2 BRPs");
    assert_eq!(screen.game.brps_lost(NationalistChina), -1);

    let mut screen = redeploying(fixture.control(Japan, "P3114"), UnitedStates);
    assert_eq!(screen.bar_to("Aid to Nationalist China…"), "23.48");
    assert_eq!(screen.press("Calcutta Trade Route…").press("Open it for 10 BRPs").game.brps_lost(UnitedStates), 10);
}

#[test]
fn a_short_garrison_is_pointed_out_in_winter() {
    let cautions = |turn| redeploying(Fixture::pacific().turn(turn).unit(Japan, "3-3 INF", YOKOHAMA), Japan).cautions();
    assert_eq!(cautions("Winter 1941"), ["14.83"]);
    assert!(cautions("Fall 1941").is_empty());
}
