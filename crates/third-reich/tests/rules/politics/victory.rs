//! The victory tables (27).

use std::rc::Rc;

use engine::{Rules, Verdict};

use super::war::*;

/// Objectives that lie outside every major's homeland and every national goal.
const SPOILS: &str = "2112 2214 2413 2317 2520 2817 3024 2007 1506 1208 1016 0728 0731 2530 4027 4227 4325 2533";

fn scenario(id: &str) -> ThirdReich {
    ThirdReich::load(&data::embedded(id)).unwrap()
}

/// Summer 1945, with every objective in the hands of a neutral.
fn last_turn() -> Fixture {
    let sites = scenario("campaign-1939").map;
    let objectives = sites.sites().iter().filter(|site| site.objective).map(|site| (site.id, Ireland));
    peace().turn("Summer 1945").with(|position| position.control.extend(objectives))
}

/// Hands a nation so many more objectives.
fn holding(fixture: Fixture, nation: Nation, count: usize) -> Fixture {
    fixture.with(|position| {
        let free = position.control.iter().filter(|&(_, &holder)| holder == Ireland).map(|(hex, _)| hex);
        let mut free: Vec<_> = free.collect();
        free.sort_by_key(|hex| !hexes(SPOILS).contains(hex));
        position.control.extend(free[..count].iter().map(|&hex| (hex, nation)));
    })
}

/// The result by a scenario's tables, if the game ended there.
fn verdict(id: &str, fixture: Fixture) -> Verdict {
    scenario(id).standing(&Position { result: Some(0), ..fixture.position }).verdict.unwrap()
}

fn headline(fixture: Fixture) -> String {
    verdict("campaign-1939", fixture).headline
}

/// The level that the winner has, or `draw`.
fn level(id: &str, fixture: Fixture) -> String {
    let headline = verdict(id, fixture).headline;
    let words = ["stalemate", "Marginal", "Tactical", "Decisive", "draw"];
    words.into_iter().find(|word| headline.contains(word)).unwrap().to_lowercase()
}

#[track_caller]
fn assert_row(id: &str, major: Nation, row: [usize; 4]) {
    let levels = ["draw", "stalemate", "marginal", "tactical", "decisive"];
    for held in row.into_iter().flat_map(|needed| [needed.saturating_sub(1), needed]).filter(|&held| held > 0) {
        let reached = levels[row.iter().filter(|&&needed| needed <= held).count()];
        assert_eq!(level(id, holding(last_turn(), major, held)), reached, "{major} with {held}");
    }
}

fn fallen(fixture: Fixture, nation: Nation, turn: &str) -> Fixture {
    fixture.power(nation, |power| power.surrendered = turn.parse().ok())
}

fn ends(id: &str, fixture: Fixture) -> bool {
    let position = Position { phase: Phase::Repairs, ..fixture.position };
    Game::start(Rc::new(scenario(id)), position).now().result.is_some()
}

// rule: 27.0, 27.1
#[test]
fn the_tables_are_read_when_the_last_turn_ends_or_the_war_is_over() {
    assert_eq!(["Spring 1945", "Summer 1945"].map(|turn| ends("campaign-1939", peace().turn(turn))), [false, true]);
    assert_eq!(["Winter 1945", "Spring 1946"].map(|turn| ends("europe-1944", peace().turn(turn))), [false, true]);
    let beaten = || fallen(peace(), Germany, "Spring 1941");
    assert_eq!([beaten(), beaten().war(Britain, Ussr)].map(|it| ends("campaign-1939", it)), [true, false]);
}

// rule: 27.1
#[test]
fn the_scenarios_of_1940_and_1941_have_conditions_of_their_own() {
    let ids = ["west-1940", "europe-1941", "campaign-1939", "europe-1942", "europe-1943", "europe-1944"];
    let uses_tables = ids.map(|id| scenario(id).scenario.victory.iter().any(|it| it.tables.is_some()));
    assert_eq!(uses_tables, [false, false, true, true, true, true]);
    assert!(ends("europe-1941", fallen(peace(), Ussr, "Summer 1941")));
}

// rule: 27.0, 27.3, 27.4
#[test]
fn the_higher_level_wins_and_equal_levels_draw() {
    let winner =
        |(germany, ussr)| verdict("campaign-1939", holding(holding(last_turn(), Germany, germany), Ussr, ussr)).winner;
    assert_eq!([(7, 16), (6, 17), (7, 17), (4, 14)].map(winner), ["axis", "allies", "draw", "draw"]);
}

// rule: 27.2, 27.4, 27.54
#[test]
fn of_the_42_objectives_a_minors_count_only_for_its_ally() {
    assert_eq!(last_turn().position.control.iter().count(), 42);
    let with_hungary = |fixture| headline(holding(holding(fixture, Germany, 5), Hungary, 1));
    assert_eq!(with_hungary(last_turn().ally(Hungary, Germany)), "Germany: Marginal victory");
    let client = last_turn().track(Hungary, &[(Germany, 9)]).power(Hungary, |power| power.controller = Some(Germany));
    assert_eq!(with_hungary(client.war(Hungary, Ussr)), "Germany: ahead in a stalemate");
}

// rule: 27.4
#[test]
fn each_major_has_its_row_in_the_table_of_1939() {
    assert_row("campaign-1939", Britain, [18, 19, 20, 21]);
    assert_row("campaign-1939", France, [1, 1, 2, 3]);
    assert_row("campaign-1939", Germany, [5, 6, 7, 8]);
    assert_row("campaign-1939", Italy, [2, 3, 4, 5]);
    assert_row("campaign-1939", Ussr, [15, 16, 17, 18]);
    assert_eq!(
        headline(holding(holding(last_turn(), Britain, 10), UnitedStates, 9)),
        "Britain and the US: Marginal victory"
    );
}

// rule: 27.4
#[test]
fn in_the_later_scenarios_germany_wins_by_lasting() {
    assert_row("europe-1942", Italy, [1, 2, 3, 4]);
    assert_row("europe-1943", Ussr, [15, 17, 18, 20]);
    assert_eq!(level("europe-1944", holding(last_turn(), Germany, 12)), "draw");
    let lasting = |turn| level("europe-1944", fallen(last_turn().turn(turn), Germany, turn));
    assert_eq!(["Fall 1945", "Winter 1945", "Spring 1946"].map(lasting), ["draw", "marginal", "tactical"]);
    assert_eq!(level("europe-1944", last_turn().turn("Spring 1946")), "decisive");
}

// rule: 27.4
#[test]
fn majors_share_a_level_unless_they_have_turned_on_each_other() {
    let level_pegging = |fixture| headline(holding(holding(fixture, France, 1), Ussr, 16));
    assert_eq!(level_pegging(last_turn()), "France, USSR: Marginal victory");
    assert_eq!(level_pegging(last_turn().war(France, Ussr)), "A draw");
}

// rule: 27.3
#[test]
fn an_alliance_adds_up_its_objectives() {
    let shared = |(ussr, west)| {
        let alliance = last_turn().ally(Ussr, UnitedStates).ally(UnitedStates, Britain);
        verdict("europe-1942", holding(holding(alliance, Ussr, ussr), Britain, west)).headline
    };
    let expected = ["The Allies: ahead in a stalemate", "The Allies: Marginal victory", "The Allies: Tactical victory"];
    assert_eq!([(16, 17), (16, 19), (17, 20)].map(shared), expected);
    assert_eq!(shared((19, 20)), "The Allies: Decisive victory");
    let axis = |(germany, italy)| {
        verdict("europe-1942", holding(holding(last_turn().ally(Italy, Germany), Germany, germany), Italy, italy))
            .headline
    };
    let levels =
        ["A draw", "The Axis: ahead in a stalemate", "The Axis: Marginal victory", "The Axis: Tactical victory"];
    assert_eq!([(6, 0), (7, 0), (8, 1), (10, 1)].map(axis), levels);
    assert_eq!([(12, 1), (3, 4)].map(axis), ["The Axis: Decisive victory", "Italy: Decisive victory"]);
}

// rule: 27.3
#[test]
fn an_alliance_needs_two_majors_and_britain_and_the_us_are_one() {
    let with = |fixture| headline(holding(holding(fixture, Ussr, 15), Britain, 18));
    assert_eq!(with(last_turn().ally(Ussr, Britain)), "The Allies: ahead in a stalemate");
    assert_eq!(with(last_turn().ally(UnitedStates, Britain)), "Britain and the US, USSR: ahead in a stalemate");
    let alone = fallen(last_turn(), Italy, "Fall 1943");
    assert_eq!(level("europe-1942", holding(alone, Germany, 13)), "draw");
}

// rule: 27.3
#[test]
fn each_turn_after_summer_1945_favours_the_axis_by_one() {
    let axis = || holding(holding(last_turn().ally(Italy, Germany), Germany, 4), Italy, 1);
    assert_eq!(
        ["Fall 1945", "Winter 1945"].map(|turn| level("campaign-1939", axis().turn(turn))),
        ["draw", "stalemate"]
    );
    let allies = || holding(holding(last_turn().ally(Ussr, Britain), Ussr, 16), Britain, 19);
    assert_eq!(headline(allies()), "The Allies: Marginal victory");
    assert_eq!(headline(allies().turn("Fall 1945")), "Britain and the US, USSR: Marginal victory");
}

/// Whether these hexes lift a major that is one short of a stalemate.
fn counts(major: Nation, short: usize, numbers: &str) -> bool {
    headline(holding(last_turn(), major, short).control(major, numbers)) != "A draw"
}

// rule: 27.51
#[test]
fn slovenia_and_sudtirol_each_count_for_germany_alone() {
    assert_eq!(["2119 2120", "2119", "1820"].map(|hexes| counts(Germany, 4, hexes)), [true, false, true]);
    assert_eq!(
        headline(holding(last_turn(), Germany, 4).control(Germany, "2119 2120 1820")),
        "Germany: Marginal victory"
    );
    assert!(!counts(Italy, 1, "2119 2120 1820"));
}

// rule: 27.52
#[test]
fn all_of_corsica_counts_for_italy_alone() {
    assert_eq!(["1824 1825", "1824"].map(|hexes| counts(Italy, 1, hexes)), [true, false]);
    assert!(!counts(Germany, 4, "1824 1825"));
}

// rule: 27.53
#[test]
fn both_banks_of_the_straits_count_for_the_ussr() {
    // Istanbul, 3219, is an objective by itself.
    assert_eq!(["3120 3219 3220 3319", "3120 3219 3220"].map(|hexes| counts(Ussr, 13, hexes)), [true, false]);
}

// rule: 27.54
#[test]
fn the_west_gains_nothing_from_a_neutral_that_it_attacked() {
    let with_oslo = |by, casus, taker: Nation, short| {
        let war = last_turn().control(Norway, "1208").following(Political::War(War { by, on: Norway, casus }));
        headline(holding(war, taker, short).control(taker, "1208")) != "A draw"
    };
    let choice = Casus::Choice { surprise: false };
    assert!(!with_oslo(Britain, choice, Britain, 17) && !with_oslo(France, choice, Britain, 17));
    assert!(with_oslo(Britain, Casus::Churchill, Britain, 17) && with_oslo(Germany, choice, Britain, 17));
    assert!(with_oslo(Ussr, choice, Ussr, 14) && with_oslo(Britain, choice, Germany, 4));
    let with = |city| holding(last_turn().control(Vichy, "1322 1019"), Britain, 17).control(Britain, city);
    let violated = |city| headline(with(city).since(Fact::Violated(Vichy), "Fall 1942")) != "A draw";
    assert_eq!(["1322", "1019"].map(violated), [false, true]);
}
