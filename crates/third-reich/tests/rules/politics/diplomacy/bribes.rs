use super::*;

fn spain(italy: u8, britain: u8) -> Fixture {
    peace().track(Spain, &[(Italy, italy), (Britain, britain)]).track(Turkey, &[(Italy, 3), (Britain, 3)])
}

/// The faces on which an approach of Italy's changes the Spanish track.
fn successes(italy: u8, britain: u8, approach: &Action) -> Vec<u8> {
    let fixture = spain(italy, britain);
    let start = Position { phase: Phase::Diplomacy, queue: vec![Italy], ..fixture.position.clone() };
    let rules = fixture.rules();
    let works = |&face: &u8| {
        let mut game = Game::start(rules.clone(), start.clone());
        track(game.act(approach.clone()).roll(&[face]), Spain) != [(Italy, italy), (Britain, britain)]
    };
    (1..=6).filter(works).collect()
}

// rule: 16.1
#[test]
fn only_the_listed_minors_have_tracks() {
    let campaign = <ThirdReich as engine::Rules>::load(&data::embedded("campaign-1939")).unwrap();
    let listed = [Bulgaria, Finland, Greece, Hungary, Poland, Romania, Spain, Sweden, Turkey, Yugoslavia];
    assert!(campaign.scenario.position.politics.influence.keys().eq(&listed));
    assert!(campaign.charts.politics.tracks.keys().eq(&listed));
    assert_eq!(spain(5, 5).phase(Phase::Diplomacy, Italy).verdict(bribe(Italy, Belgium, 4)), "16.13");
}

// rule: 16.11
#[test]
fn o69_a_bribe_needs_7_with_its_brps_but_8_from_the_first_or_ninth_box() {
    assert_eq!(successes(8, 5, &bribe(Italy, Spain, 4)), [3, 4, 5, 6]);
    assert_eq!(successes(5, 5, &bribe(Italy, Spain, 1)), [6]);
    assert_eq!([1, 9].map(|at| successes(at, 5, &bribe(Italy, Spain, 4))), [[4, 5, 6]; 2]);
}

// rule: 16.11
#[test]
fn a_bribe_moves_the_payers_own_marker_one_box_and_is_spent_in_any_case() {
    let mut game = spain(5, 5).brps(Spain, 9).phase(Phase::Diplomacy, Italy);
    assert_eq!(game.verdict(bribe(Britain, Spain, 4)), "3.2");
    game.act(bribe(Italy, Spain, 3)).roll(&[6]).act(bribe(Italy, Turkey, 2)).roll(&[1]);
    assert_eq!(track(&game, Spain), [(Italy, 6), (Britain, 5)]);
    assert_eq!([Italy, Spain].map(|nation| game.brps_lost(nation)), [5, 0]);
    let verdict = |(at, brps)| spain(at, 5).phase(Phase::Diplomacy, Italy).verdict(bribe(Italy, Spain, brps));
    assert_eq!([(10, 4), (9, 1), (5, 0), (5, 5)].map(verdict), ["16.11", "16.11", "16.13", "16.13"]);
    assert_eq!(spain(5, 5).brps(Italy, 3).phase(Phase::Diplomacy, Italy).verdict(bribe(Italy, Spain, 4)), "14.14");
}

// rule: 16.12
#[test]
fn o67_a_counter_bribe_adds_half_its_brps_and_needs_8_from_the_second_or_tenth_box() {
    let against = |(at, brps)| successes(5, at, &counter_bribe(Italy, Spain, Britain, brps));
    assert_eq!(
        [(5, 4), (5, 3), (5, 2), (2, 4), (10, 4)].map(against),
        [vec![5, 6], vec![6], vec![6], vec![6], vec![6]]
    );
}

// rule: 16.12
#[test]
fn a_counter_bribe_lowers_a_rival_or_an_ally_but_never_the_payer() {
    let mut game = spain(5, 1).ally(Italy, Germany).track(Spain, &[(Germany, 6)]).phase(Phase::Diplomacy, Italy);
    let verdicts = [Italy, Britain, France].map(|rival| game.verdict(counter_bribe(Italy, Spain, rival, 4)));
    assert_eq!(verdicts, ["16.12"; 3]);
    game.act(counter_bribe(Italy, Spain, Germany, 4)).roll(&[5]);
    assert_eq!(track(&game, Spain), [(Germany, 5), (Italy, 5), (Britain, 1)]);
}

// rule: 16.13
#[test]
fn o68_a_major_spends_4_on_each_minor_in_one_roll_of_each_kind() {
    let mut game = spain(5, 5).track(Spain, &[(France, 5)]).phase(Phase::Diplomacy, Italy);
    game.act(bribe(Italy, Spain, 2)).roll(&[1]);
    let next = [bribe(Italy, Spain, 2), counter_bribe(Italy, Spain, Britain, 3), bribe(Italy, Turkey, 4)];
    assert_eq!(next.map(|action| game.verdict(action)), ["16.13", "16.13", "allowed"]);
    game.act(counter_bribe(Italy, Spain, Britain, 2)).roll(&[1]);
    game.act(counter_bribe(Italy, Turkey, Britain, 2)).roll(&[1]);
    assert_eq!(game.verdict(counter_bribe(Italy, Turkey, Britain, 2)), "16.13");
}

// rule: 16.13, 16.14
#[test]
fn war_takes_a_majors_marker_and_with_it_all_say_in_that_minor() {
    let at_war = spain(7, 5).following(Political::War(War { by: Italy, on: Spain, casus: Casus::Marker }));
    let game = at_war.phase(Phase::Diplomacy, Italy);
    assert_eq!(track(&game, Spain), [(Britain, 5)]);
    let approaches = [bribe(Italy, Spain, 4), counter_bribe(Italy, Spain, Britain, 4)];
    assert_eq!(approaches.map(|action| game.verdict(action)), ["16.13"; 2]);
}

// rule: 16.15, 16.5
#[test]
fn an_ally_can_be_talked_out_of_its_alliance_only_while_it_is_at_peace() {
    let mut game = spain(5, 10).ally(Spain, Britain).phase(Phase::Diplomacy, Italy);
    game.act(counter_bribe(Italy, Spain, Britain, 4)).roll(&[6]);
    assert_eq!((game.now().influence(Spain, Britain), allies(&game, Spain)), (Some(9), vec![]));
    let game = spain(5, 10).war(Britain, Germany).ally(Spain, Britain).phase(Phase::Diplomacy, Italy);
    assert_eq!(game.verdict(counter_bribe(Italy, Spain, Britain, 4)), "16.15");
}
