//! The militia (S0.6), the Siberians (32.4), rebuilding (E7.0) and the counter mix (21.2).

use super::*;

fn war(date: &str) -> Fixture {
    invaded_on(eastern_front(), "1/7/41").date(date)
}

fn due(game: &Game) -> Vec<String> {
    let now = game.now();
    now.units
        .iter()
        .filter(|unit| matches!(unit.at, Whereabouts::Due { .. }))
        .map(|unit| unit.face().to_string())
        .collect()
}

// rule: S0.6, 44.12
#[test]
fn each_friendly_centre_raises_three_two_and_one_divisions_as_do_siberias_three() {
    let raised = |date| {
        let game = war(date).source(Soviet, "D1420").unit(INFANTRY, "D1420").turn(Soviet);
        (game.ids("D1410").len(), game.ids("D1420").len() - 1, due(&game).len())
    };
    let mut later = war("4/7/41").unit(RIFLES, "D3030").turn(Soviet);
    assert_eq!(["1/7/41", "2/7/41", "3/7/41"].map(raised), [(3, 0, 9), (2, 0, 6), (1, 0, 3)]);
    assert_eq!(later.expect("Soviet: Movement").ids("D1410"), []);
}

// rule: 32.4, 32.41, 32.42, 32.43
#[test]
fn from_the_first_mud_each_line_of_the_siberian_table_is_rolled_until_it_is_spent() {
    war("4/10/41").unit(RIFLES, "D3030").turn(Soviet).expect("Soviet: Movement");
    let mut game = war(MUD).turn(Soviet);
    assert_eq!(due(game.roll(&[3, 1, 4, 4, 5])), ["4-4", "2-5"]);
    war(MUD).knows(Fact::Released(4), 2).turn(Soviet).expect("dice 4");
}

// rule: 21.2
#[test]
fn no_unit_is_raised_beyond_the_counter_mix_until_one_is_lost() {
    let militia = |at| {
        let mut fixture = war("1/7/41").off_map(RIFLES, at).unit(RIFLES, "D3030");
        fixture.charts.mix.insert(Counter::SOVIET_INFANTRY, 3);
        fixture.turn(Soviet).now().units.len() - 3
    };
    assert_eq!(
        [Whereabouts::Hex(hex("D3030")), Whereabouts::Due { turn: 9, entry: None }, Whereabouts::Dead].map(militia),
        [1, 1, 2]
    );
}

fn railhead(script: Script, counter: &str) -> Fixture {
    eastern_front().script(script).railway(Soviet, "G5910 G6010 G6110").unit(counter, "G5910")
}

// rule: E7.0, E7.1
#[test]
fn a_battlegroup_railed_to_siberia_comes_back_whole_in_four_eight_or_twelve_turns() {
    let corps =
        ["4-4/1-4 infantry", "2-3/1-3 cavalry", "8-6/2-6 armour", "9-6/2-6 mechanized", "10-1-10/1-10 artillery"];
    let absence = |corps| {
        let mut game =
            railhead(Script::Kursk, &format!("Soviet {corps} corps")).marked(Mark::Reduced).phase(Soviet, Phase::Rail);
        game.ride("G5910", "G6110", Exit::Rebuild);
        assert!(!game.unit(1).is(Mark::Reduced));
        game.unit(1).at
    };
    assert_eq!(corps.map(absence), [4, 4, 8, 8, 12].map(|turns| Whereabouts::Due { turn: 2 + turns, entry: None }));
}

// rule: E7.0, E7.11
#[test]
fn only_a_battlegroup_at_the_edge_is_rebuilt_and_only_in_the_later_scenarios() {
    let verdict = |fixture: Fixture, to| fixture.phase(Soviet, Phase::Rail).may_ride("G5910", to, Exit::Rebuild);
    let remnant = |script| railhead(script, RIFLE_CORPS).marked(Mark::Reduced);
    let scripts = [Script::Barbarossa, Script::Stalingrad, Script::ArmyGroupCenter];
    assert_eq!(scripts.map(|script| verdict(remnant(script), "G6110")), ["E7.11", "E7.11", ALLOWED]);
    assert_eq!(
        [verdict(remnant(Script::Kursk), "G6010"), verdict(railhead(Script::Kursk, RIFLE_CORPS), "G6110")],
        ["E7.0"; 2]
    );
}
