//! What the rules themselves make of each opening: its supply, its politics, its income and its score.

use engine::{
    Setup, Step,
    selfplay::{Plan, play_out},
};

use super::*;

/// Everything that a routine does to a position, up to the first die or question, which is returned as a fault.
fn run(rules: &ThirdReich, position: &Position, routine: Routine) -> Result<Vec<Event>, String> {
    let (mut position, mut agenda, mut events) = (position.clone(), vec![Step::Run(routine)], Vec::new());
    while let Some(step) = agenda.pop() {
        let Step::Run(routine) = step else { return Err(format!("a die or a question follows {events:?}")) };
        let outcome = rules.run(&position, routine);
        outcome.events.iter().for_each(|event| ThirdReich::apply(&mut position, event));
        events.extend(outcome.events);
        agenda.extend(outcome.steps.into_iter().rev());
    }
    Ok(events)
}

#[track_caller]
fn assert_does_nothing(routine: impl Fn() -> Routine) {
    assert_no_faults(|id, now| match run(load(id), now, routine()) {
        Ok(events) => events.iter().map(|event| format!("{event:?}")).collect(),
        Err(fault) => vec![fault],
    });
}

#[test]
fn nothing_starts_out_of_supply() {
    assert_does_nothing(|| Routine::CheckSupply);
}

#[test]
fn no_conquest_is_waiting_to_happen() {
    assert_does_nothing(|| Routine::CheckSurrender);
}

#[test]
fn no_war_alliance_or_eviction_is_overdue() {
    assert_does_nothing(|| Routine::Politics(politics::Routine::Settle));
}

#[test]
fn nobody_is_waiting_to_be_mobilised() {
    assert_does_nothing(|| Routine::Politics(politics::Routine::Mobilise));
}

#[test]
fn a_later_stockpile_is_the_years_income_or_most_of_it_in_summer() {
    assert_no_faults(|id, now| {
        let spring = Position { turn: Turn { season: Season::Spring, ..now.turn }, ..Position::clone(now) };
        let incomes = run(load(id), &spring, Routine::Income).unwrap().into_iter().filter_map(|event| match event {
            Event::Brps { nation, change, .. }
                if matches!(now.turn.season, Season::Spring | Season::Summer) && now.takes_part(nation) =>
            {
                Some((nation, change))
            }
            _ => None,
        });
        let is_wrong = |&(nation, income): &(Nation, i32)| {
            let outside_help = match (nation, now.turn.year) {
                // A year's Lend-Lease, from one ally and then from two.
                (Ussr, 1942) => 40,
                (Ussr, 1943..) => 80,
                _ => 0,
            };
            let (full, stockpile) = (income + outside_help, now.stockpile(nation));
            if now.turn.season == Season::Spring {
                stockpile != full
            } else {
                !(full * 2 / 3..=full).contains(&stockpile)
            }
        };
        incomes.filter(is_wrong).map(|(nation, income)| format!("{nation} earns {income}")).collect()
    });
}

#[test]
fn every_opening_can_be_rearranged_and_played_for_a_turn() {
    for id in all() {
        let setup = Setup { id: 0, scenario: id.into(), options: [FREE_DEPLOYMENT.to_owned()].into(), seed: 0 };
        let mut game = engine::Game::<ThirdReich>::new(setup, &data::embedded(id)).unwrap();
        play_out(&mut game, Plan { turns: Some(1), thorough: false }).unwrap_or_else(|fault| panic!("{id}: {fault}"));
    }
}

/// The result when a scenario's last turn ends with Germany having taken these cities.
fn result(scenario: &str, taken: &str) -> String {
    result_if(scenario, |position| take(position, scenario, Germany, taken))
}

fn take(position: &mut Position, scenario: &str, by: Nation, cities: &str) {
    position.control.extend(cities.split_terminator(", ").map(|city| (load(scenario).map.city(city).unwrap(), by)));
}

fn result_if(scenario: &str, change: impl FnOnce(&mut Position)) -> String {
    let rules = load(scenario);
    let mut position = Position { turn: rules.scenario.last_turn, ..opening(scenario) };
    change(&mut position);
    for event in run(rules, &position.clone(), Routine::EndTurn).unwrap() {
        ThirdReich::apply(&mut position, &event);
    }
    rules.standing(&position).verdict.unwrap().headline
}

// rule: 27.1
#[test]
fn the_west_in_1940_is_drawn_by_matching_history() {
    let history = "Oslo, Antwerp, Paris";
    assert_eq!(result("west-1940", "Oslo"), "Decisive Allied victory");
    assert_eq!(result("west-1940", "Oslo, Antwerp"), "Narrow Allied victory");
    assert_eq!(result("west-1940", &format!("{history}, Lyons, Marseille")), "A draw");
    assert_eq!(result("west-1940", &format!("{history}, Malta")), "Narrow Axis victory");
    assert_eq!(result("west-1940", &format!("{history}, Alexandria, Suez")), "Decisive Axis victory");
}

// rule: 27.1
#[test]
fn europe_in_1941_is_drawn_by_matching_history() {
    let history = "Riga, Lvov, Smolensk, Kharkov, Dnepropetrovsk, Maikop";
    assert_eq!(result("europe-1941", "Riga, Lvov"), "Decisive Allied victory");
    assert_eq!(result("europe-1941", "Riga, Lvov, Smolensk, Kharkov"), "Narrow Allied victory");
    assert_eq!(result("europe-1941", history), "A draw");
    assert_eq!(result("europe-1941", &format!("{history}, Stalingrad")), "Narrow Axis victory");
    assert_eq!(result("europe-1941", &format!("{history}, Moscow, Leningrad, Suez")), "Decisive Axis victory");
}

// rule: 27.1
#[test]
fn the_pacific_war_is_won_by_the_empire_that_japan_keeps_or_by_the_date_of_its_surrender() {
    const WAR: &str = "pacific-1941";
    let holding = |by, cities: &str| result_if(WAR, |position| take(position, WAR, by, cities));
    let south = "Hong Kong, Singapore, Palembang, Batavia";
    assert_eq!(holding(UnitedStates, "Saipan, Naha, Taihoku, Truk"), "Decisive Allied victory");
    assert_eq!(holding(Japan, ""), "Narrow Allied victory");
    assert_eq!(holding(Japan, "Hong Kong, Singapore, Palembang"), "A draw");
    assert_eq!(holding(Japan, south), "Narrow Japanese victory");
    assert_eq!(holding(Japan, &format!("{south}, Manila, Rangoon, Rabaul, Guam")), "Decisive Japanese victory");
    for (turn, headline) in [("Spring 1945", "Decisive Allied victory"), ("Summer 1945", "Narrow Allied victory")] {
        let surrender = |position: &mut Position| {
            position.turn = turn.parse().unwrap();
            position.powers.of_mut(Japan).surrendered = Some(position.turn);
        };
        assert_eq!(result_if(WAR, surrender), headline);
    }
}
