use crate::support::*;

fn phases(game: &Game) -> Vec<(Side, Phase)> {
    let begun = |event: &Event| match *event {
        Event::PhaseBegan { player, phase } => Some((player, phase)),
        _ => None,
    };
    game.events.iter().filter_map(begun).collect()
}

// rule: 4.1, 4.2
#[test]
fn a_game_turn_is_the_air_war_and_then_each_players_phases() {
    use Phase::*;
    let players = [Allies, Axis, Soviet];
    let fixture = Fixture::west().players(&players).source(Soviet, "D2010").unit(BRITISH, "D1410");
    let mut game = fixture.phase(Soviet, Interdiction);
    game.done().end_turn();
    let own = [Reinforcement, Movement, Rail, Sea, Air, Combat, Fortification, Mechanized, Interdiction];
    let mut expected = vec![(Allies, Housekeeping)];
    expected.extend(players.map(|side| (side, AirCommitment)));
    expected.push((Allies, AirCombat));
    expected.extend(players.map(|side| (side, PortSuppression)));
    expected.extend(players.into_iter().flat_map(|side| own.map(|phase| (side, phase))));
    expected.push((Allies, Housekeeping));
    assert_eq!(phases(&game)[..expected.len()], expected);
    assert_eq!((game.now().turn, game.now().date.to_string().as_str()), (4, "3/7/41"));
}

// rule: 4.2, 5.11, 5.15
#[test]
fn only_the_phasing_player_acts_and_only_as_the_phase_allows() {
    let mut game = Fixture::west().unit(PANZER, "D1010").unit(BRITISH, "D1011").turn(Axis);
    assert_eq!(game.expect("Axis: Movement").may_attack("D1010", "D1011"), "4.2");
    assert_eq!(game.may(Command::Move(Move::along(UnitId(1), hexes("D1012")))), "4.1");
    assert_eq!(game.done().expect("Axis: Combat").may_march("D1010 D1009"), "4.2");
    assert_eq!(game.done().expect("Axis: Mechanized").may_attack("D1010", "D1011"), "4.2");
    game.done().expect("Allies: Movement");
}

// rule: 4.2
#[test]
fn interdiction_markers_come_off_in_their_owners_reinforcement_phase() {
    let mut game =
        Fixture::west().unit(INFANTRY, "D1010").unit(BRITISH, "D1410").interdicted(Allies, "D1011").turn(Axis);
    assert_eq!(game.now().interdiction.allies.len(), 1);
    assert!(game.skip_to("Allies: Movement").now().interdiction.allies.is_empty());
}

// rule: 4.4
#[test]
fn the_game_ends_with_its_last_turn() {
    let mut game = Fixture::west().unit(INFANTRY, "D1010").game_turn(49).turn(Axis);
    game.end_turn().expect("Axis: Movement").end_turn().expect("game over");
    assert_eq!(game.now().turn, 50);
}
