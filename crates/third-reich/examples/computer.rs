//! Prints how the computer fares, and how its wars unfold, for `docs/computer.md`.

use std::{error::Error, num::NonZero, thread};

use engine::{
    Game, Rules, Setup,
    computer::Level::{Easy, Strong},
    selfplay::{Plan, Sides, play_match},
};
use hexfront_third_reich::{Landmass, Nation::*, Situation, ThirdReich, Turn, data};

const GAMES: u64 = 40;
const CAMPAIGN: &str = "campaign-1939";

type Fault = Box<dyn Error + Send + Sync>;

/// What became of one game.
#[derive(Default)]
struct Story {
    winner: &'static str,
    poland_fell: Option<Turn>,
    france_fell: Option<Turn>,
    war_in_the_east: Option<Turn>,
    has_landing: bool,
}

/// British or American troops on the continent, Gibraltar aside.
fn is_ashore(now: &Situation) -> bool {
    now.fielded().any(|(_, unit, hex)| {
        let site = now.map.site(hex);
        matches!(unit.nation, Britain | UnitedStates)
            && site.landmass == Some(Landmass::Europe)
            && !site.lies_in("Gibraltar")
    })
}

fn play(scenario: &str, sides: Sides, seed: u64) -> Result<Story, Fault> {
    let setup = Setup { id: seed, scenario: scenario.into(), options: [].into(), seed };
    let (mut game, mut story) = (Game::<ThirdReich>::new(setup, &data::embedded(scenario))?, Story::default());
    for turns in 1.. {
        let turn = game.play().position().turn;
        let feats = play_match(&mut game, Plan { turns: Some(turns), thorough: false }, sides)?;
        let (rules, position) = (game.play().rules(), game.play().position());
        let now = rules.situation(position);
        let has_landed = ["unopposed_landings", "opposed_landings"].iter().any(|feat| feats.contains_key(feat));
        story.has_landing |= has_landed && is_ashore(&now);
        story.war_in_the_east = story.war_in_the_east.or(now.wars(Germany).contains(Ussr).then_some(turn));
        (story.poland_fell, story.france_fell) =
            (story.poland_fell.or(now.fell(Poland)), story.france_fell.or(now.fell(France)));
        if let Some(verdict) = rules.standing(position).verdict {
            story.winner = verdict.winner;
            break;
        }
    }
    Ok(story)
}

/// Plays the seeds on all cores.
fn series(scenario: &str, sides: Sides) -> Result<Vec<Story>, Fault> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let share = |first| (1..=GAMES).skip(first).step_by(cores).map(|seed| play(scenario, sides, seed)).collect();
        let workers: Vec<_> = (0..cores).map(|first| scope.spawn(move || -> Vec<_> { share(first) })).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|_| vec![Err("a game panicked".into())]))
            .collect()
    })
}

fn main() -> Result<(), Fault> {
    let count = |stories: &[Story], holds: &dyn Fn(&Story) -> bool| stories.iter().filter(|story| holds(story)).count();
    for scenario in ["barbarossa-1941", CAMPAIGN] {
        for (name, other) in [("random", None), ("easy", Some(Easy))] {
            let axis = series(scenario, Sides { axis: Some(Strong), allies: other })?;
            let allies = series(scenario, Sides { axis: other, allies: Some(Strong) })?;
            let wins = (count(&axis, &|it| it.winner == "axis"), count(&allies, &|it| it.winner == "allies"));
            println!("{scenario}, strong against {name}: wins {} of {GAMES} as Axis and {} as Allies", wins.0, wins.1);
        }
    }
    let wars = series(CAMPAIGN, Sides { axis: Some(Strong), allies: Some(Strong) })?;
    let by = |turn: Option<Turn>, year| turn.is_some_and(|turn| turn.year <= year);
    let figures: [(&str, &dyn Fn(&Story) -> bool); 6] = [
        ("Poland falls in 1939", &|it| by(it.poland_fell, 1939)),
        ("France falls by the end of 1940", &|it| by(it.france_fell, 1940)),
        ("Germany and the USSR are at war by the end of 1942", &|it| by(it.war_in_the_east, 1942)),
        ("the Western Allies land in Europe", &|it| it.has_landing),
        ("the Axis wins", &|it| it.winner == "axis"),
        ("the Allies win", &|it| it.winner == "allies"),
    ];
    for (name, holds) in figures {
        println!("{CAMPAIGN}, strong against strong: {name} in {} of {GAMES}", count(&wars, holds));
    }
    Ok(())
}
