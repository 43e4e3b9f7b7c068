//! The two impulse cups of the combined game, and the boxes at sea (3.7, 4.22, 6.4).

use super::*;

fn draw_from(theatre: Theatre) -> Action {
    Order::Draw(theatre).into()
}

// rule: 3.71
#[test]
fn the_poorest_chooses_the_first_cup_and_the_owner_of_each_chit_the_next() {
    let kwantung = world_war().brps(Ussr, 10).unit(Japan, "0-3 HQ", MUKDEN).unit(Japan, "3-3 INF", "P6904 P6803");
    let mut game = kwantung.ships(Britain, "9 SURF", LIVERPOOL).after(Phase::Builds);
    game.skip_to("Britain: BuyChits").answer(buy(&[Chit::Naval, Chit::Attrition]));
    game.skip_to("Japan: BuyChits").answer(buy(&[Chit::Hq(UnitId(0)), Chit::Attrition]));
    game.skip_to("USSR: Pacific").act(draw_from(Theatre::Europe)).roll(&[1]);
    assert_eq!(game.skip_to("Pacific").asked(), "Britain: Pacific");
    game.act(draw_from(Theatre::Pacific)).roll(&[1]);
    assert_eq!(["P6904 P6905", "P6803 P6804"].map(|path| game.verdict(game.marching(path))), [ALLOWED, "4.1"]);
    assert_eq!(game.skip_to("Pacific").asked(), "Japan: Pacific");
    let track: Vec<_> = game.now().track.iter().map(|it| (it.nation, it.chit, it.track_box)).collect();
    assert_eq!(track, [(Britain, Chit::Naval, 1), (Japan, Chit::Hq(UnitId(0)), 2)]);
}

// rule: 3.71, 4.22
#[test]
fn a_chit_activates_only_the_map_of_its_cup_but_an_hq_chit_finds_its_hq() {
    let verdicts = |fixture: Fixture, chit| {
        let armies = fixture.unit(UnitedStates, "0-3 HQ", "P3310").unit(UnitedStates, "3-4 INF", "0717");
        let game = armies.chit(UnitedStates, chit);
        ["0717 0716", "P3310 P3311"].map(|path| game.verdict(game.marching(path)))
    };
    assert_eq!(verdicts(world_war(), Chit::GeneralOffensive), [ALLOWED, "4.22"]);
    assert_eq!(verdicts(from_the_pacific_cup(world_war()), Chit::GeneralOffensive), ["4.22", ALLOWED]);
    assert_eq!(verdicts(world_war(), Chit::Hq(UnitId(0))), ["4.22", ALLOWED]);
}

// rule: 3.72
#[test]
fn war_between_majors_on_both_maps_adds_two_to_the_halt_roll() {
    let modifier = |fixture: Fixture| {
        let played = PlayedChit { nation: Britain, chit: Chit::Naval, track_box: 4 };
        let mut game = fixture.turn("Fall 1941").with(|it| it.track.push(played)).phase(Phase::Chits, Britain);
        game.answer(buy(&[Chit::Attrition, Chit::AirEffort]))
            .skip_to("draw 2")
            .roll(&[1])
            .skip_to("dice 2")
            .roll(&[6, 6]);
        game.events
            .iter()
            .find_map(|it| if let Event::HaltRolled { modifier, .. } = *it { Some(modifier) } else { None })
    };
    let wars = [world_war(), Fixture::world().pacific_war(), Fixture::world().war(Britain, Germany).china_war()];
    assert_eq!(wars.map(modifier), [Some(2), Some(0), Some(0)]);
}

// rule: 4.22
#[test]
fn the_united_states_has_a_general_offensive_a_year_for_each_cup() {
    let mut game = world_war().phase(Phase::Chits, UnitedStates);
    game.answer(buy(&[Chit::GeneralOffensive])).skip_to("United States: BuyChits");
    assert_eq!(on_buying(&game, &[Chit::GeneralOffensive, Chit::Attrition]), "4.22");
    game.answer(buy(&[Chit::GeneralOffensive]));
    let in_the_fall = |phase, forget: fn(&mut Position)| {
        let later = game.resume(phase, |position| {
            (position.turn, position.queue) = (position.turn.plus(1), vec![UnitedStates]);
            forget(position);
        });
        on_buying(&later, &[Chit::GeneralOffensive])
    };
    let cups = [Phase::Chits, Phase::PacificChits];
    assert_eq!(cups.map(|cup| in_the_fall(cup, |_| {})), ["4.22"; 2]);
    assert_eq!(cups.map(|cup| in_the_fall(cup, |it| it.pacific.general_offensives.clear())), ["4.22", ALLOWED]);
}

// rule: 4.22
#[test]
fn a_naval_chit_needs_ships_on_that_map_and_a_major_at_peace_has_one_chit_for_both_cups() {
    let naval =
        |nation, port, cup| on_buying(&world_war().ships(nation, "1 SUB", port).phase(cup, nation), &[Chit::Naval]);
    assert_eq!(
        [naval(Germany, TRUK, Phase::PacificChits), naval(Britain, SINGAPORE, Phase::PacificChits)],
        [ALLOWED; 2]
    );
    assert_eq!([naval(Britain, SINGAPORE, Phase::Chits), naval(Britain, LIVERPOOL, Phase::PacificChits)], ["4.22"; 2]);

    let mut game = Fixture::world().phase(Phase::Chits, UnitedStates);
    game.answer(buy(&[Chit::Attrition])).skip_to("USSR: BuyChits");
    assert_eq!(game.now().phase, Phase::PacificChits);
    assert_ne!(game.done().asked(), "United States: BuyChits");
}

// rule: 6.4
#[test]
fn the_united_states_places_before_japan_unless_it_has_more_carriers_on_the_pacific_map() {
    let first = |carriers| {
        let fleets = war().ships(Japan, "2 CV", TRUK).ships(UnitedStates, "4 CV", WEST_COAST);
        fleets.ships(UnitedStates, carriers, PEARL_HARBOR).after(Phase::Chits).asked()
    };
    assert_eq!(["2 CV", "3 CV"].map(first), ["United States: Sea", "Japan: Sea"]);
}

// rule: 6.42
#[test]
fn placing_costs_up_to_five_on_each_map() {
    let fleets = world_war().ships(Britain, "3 SURF", LIVERPOOL).ships(Britain, "9 SURF", SINGAPORE);
    let mut game = fleets.phase(Phase::SeaControl, Britain);
    game.act(post(Britain, "3 SURF", LIVERPOOL, "control Western Approaches"));
    assert_eq!(game.act(post(Britain, "9 SURF", SINGAPORE, "control Java Sea")).brps_lost(Britain), 8);
}

// rule: 6.43
#[test]
fn fleet_trains_and_chinese_tac_never_go_in_a_box() {
    let fleet = war().china_war().ships(UnitedStates, "1 FT", MANILA).ships(UnitedStates, "1 SURF", MANILA);
    let game = fleet.air(NationalistChina, "1 TAC", "P5418").phase(Phase::SeaControl, UnitedStates);
    let forces =
        [(UnitedStates, "1 SURF", MANILA), (UnitedStates, "1 FT", MANILA), (NationalistChina, "1 TAC", "P5418")];
    let verdicts =
        forces.map(|(nation, force, base)| game.verdict(post(nation, force, base, "control South China Sea")));
    assert_eq!(verdicts, [ALLOWED, "6.43", "6.43"]);
}
