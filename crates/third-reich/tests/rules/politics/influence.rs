//! What moves the influence markers (16.2).

use super::war::*;

fn at(game: &Game, minor: Nation, major: Nation) -> u8 {
    game.now().influence(minor, major).unwrap()
}

/// Gives a major these boxes on four tracks that like and dislike none of the wars below.
fn spread(fixture: Fixture, major: Nation, boxes: [u8; 4]) -> Fixture {
    WITNESSES.into_iter().zip(boxes).fold(fixture, |fixture, (minor, at)| fixture.track(minor, &[(major, at)]))
}

const WITNESSES: [Nation; 4] = [Bulgaria, Hungary, Spain, Turkey];

fn boxes(game: &Game, major: Nation) -> [u8; 4] {
    WITNESSES.map(|minor| at(game, minor, major))
}

// rule: 3.4, 16.21
#[test]
fn romania_likes_a_war_on_hungary_and_poland_dislikes_it() {
    let neighbours = || peace().track(Romania, &[(Germany, 5)]).track(Poland, &[(Germany, 5)]);
    let game = neighbours().track(Hungary, &[(Italy, 5)]).declaring(Germany, Hungary);
    assert_eq!([Romania, Poland].map(|minor| at(&game, minor, Germany)), [6, 4]);
    let game = neighbours().satellite(Hungary, Italy).declaring(Italy, Germany);
    assert_eq!([Romania, Poland].map(|minor| at(&game, minor, Germany)), [6, 4]);
}

// rule: 16.21, 16.22
#[test]
fn o71_war_on_a_minors_major_enemy_adds_2_whoever_declares() {
    let winter_war = || peace().war(Finland, Ussr).track(Finland, &[(Germany, 3)]);
    assert_eq!(at(&winter_war().declaring(Germany, Ussr), Finland, Germany), 7);
    assert_eq!(at(&winter_war().declaring(Ussr, Germany), Finland, Germany), 7);
    assert_eq!(at(&peace().track(Finland, &[(Germany, 3)]).declaring(Germany, Ussr), Finland, Germany), 5);
}

// rule: 3.2a, 16.22
#[test]
fn a_common_enemy_adds_1_each_turn_up_to_an_alliance() {
    let poland = |at| western_war().war(Poland, Germany).track(Poland, &[(France, at), (Ussr, 8)]);
    let poland =
        |at| poland(at).since(Fact::Adopted { minor: Poland, by: Ussr }, "Spring 1941").after(Phase::Diplomacy);
    assert_eq!(track(&poland(6), Poland), [(France, 7), (Ussr, 8)]);
    assert_eq!(allies(&poland(9), Poland), [France]);
}

// rule: 16.22
#[test]
fn o70_an_attackers_ally_falls_by_2_at_once_and_then_by_1_a_turn_but_never_to_hostile() {
    let greece = |at| peace().ally(Italy, Germany).track(Greece, &[(Germany, at)]);
    assert_eq!([7, 3].map(|from| at(&greece(from).declaring(Italy, Greece), Greece, Germany)), [5, 2]);
    let attacked = |from| greece(from).following(Political::War(War { by: Italy, on: Greece, casus: Casus::Marker }));
    assert_eq!(at(&attacked(7).after(Phase::Diplomacy), Greece, Germany), 5);
    assert_eq!(
        [7, 4].map(|from| at(&attacked(from).turn("Fall 1941").after(Phase::Diplomacy), Greece, Germany)),
        [4, 2]
    );
    let entente = western_war().track(Greece, &[(Britain, 1), (France, 8), (Italy, 3)]);
    let counter_declared = entente.following(Political::War(War { by: Greece, on: Britain, casus: Casus::Hostility }));
    assert_eq!(at(&resting(counter_declared), Greece, France), 6);
}

// rule: 16.22
#[test]
fn american_entry_lifts_the_axis_enemies_to_8_at_most_and_lowers_the_axis_to_2_at_least() {
    let world = spread(spread(western_war(), France, [3, 7, 8, 9]), Germany, [1, 2, 3, 7]);
    let world = spread(spread(world, Italy, [5; 4]), Ussr, [5; 4]).track(Spain, &[(UnitedStates, 4)]);
    let game = resting(world.following(Political::UsEntry));
    assert_eq!([France, Germany].map(|major| boxes(&game, major)), [[4, 8, 8, 9], [1, 2, 2, 6]]);
    assert_eq!([Italy, Ussr].map(|major| boxes(&game, major)), [[5; 4]; 2]);
    assert_eq!(at(&game, Spain, UnitedStates), 5);
}

// rule: 16.22
#[test]
fn italys_fall_lowers_its_ally_to_4_at_least_and_lifts_its_enemies_to_9_at_most() {
    let after = |ally, turn| {
        let world = spread(spread(peace(), Germany, [3, 4, 5, 7]), Britain, [2, 7, 8, 9]);
        let game = world.since(Fact::ItalyFell { foes: Britain.into(), ally }, turn).after(Phase::Diplomacy);
        [Germany, Britain].map(|major| boxes(&game, major))
    };
    assert_eq!(after(true, "Spring 1941"), [[3, 4, 4, 6], [3, 8, 9, 9]]);
    assert_eq!(after(false, "Spring 1941"), [[3, 4, 5, 7], [3, 8, 9, 9]]);
    assert_eq!(after(true, "Winter 1940"), [[3, 4, 5, 7], [2, 7, 8, 9]]);
}

// rule: 16.22
#[test]
fn britain_france_and_the_ussr_lose_1_everywhere_for_attacking_a_minor_at_peace() {
    let attack = |fixture, by| boxes(&spread(fixture, by, [1, 2, 5, 9]).declaring(by, Ireland), by);
    assert_eq!([Britain, France, Ussr].map(|by| attack(peace(), by)), [[1, 1, 4, 8]; 3]);
    assert_eq!([attack(peace(), Germany), attack(peace().war(Italy, Ireland), Ussr)], [[1, 2, 5, 9]; 2]);
}

// rule: 16.22
#[test]
fn that_is_forgiven_for_churchills_norway_and_for_a_minor_that_struck_first() {
    let britain = |(by, on, casus)| {
        let war = Political::War(War { by, on, casus });
        at(&resting(peace().track(Spain, &[(Britain, 5)]).following(war)), Spain, Britain)
    };
    let wars = [
        (Britain, Norway, Casus::Churchill),
        (Britain, Netherlands, Casus::Churchill),
        (Greece, Britain, Casus::Hostility),
    ];
    assert_eq!(wars.map(britain), [5, 4, 5]);
}

// rule: 16.15
#[test]
fn opinion_moves_an_allys_marker_only_while_the_minor_is_at_peace() {
    let attack = |fixture: Fixture| {
        let shock = Political::War(War { by: Britain, on: Switzerland, casus: Casus::Marker });
        let fixture = fixture.satellite(Spain, Britain).track(Spain, &[(Germany, 8)]).ally(Switzerland, Germany);
        at(&resting(fixture.following(shock)), Spain, Britain)
    };
    assert_eq!([peace(), peace().war(Britain, Italy)].map(attack), [9, 10]);
}
