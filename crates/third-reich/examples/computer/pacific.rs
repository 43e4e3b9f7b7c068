//! How the computer's wars in the Pacific unfold.

use engine::computer::Level::Strong;
use hexfront_third_reich::{Nation::Japan, Situation};

use super::{Fault, GAMES, new_game, series};

const SCENARIO: &str = "pacific-1941";
const PRIZES: [&str; 5] = ["Philippines", "Malaya", "Java", "Borneo", "Sumatra"];
const TURNS_IN_A_YEAR: u16 = 4;

#[derive(Default)]
struct Story {
    winner: &'static str,
    /// Which of the prizes Japan took within a year.
    taken: [bool; PRIZES.len()],
    /// The most objectives that Japan held, and those that it held as the game ended.
    high_water: usize,
    left: usize,
}

fn holds(now: &Situation, name: &str) -> bool {
    now.map.territory(name).is_some_and(|land| now.holder(land) == Some(Japan))
}

fn story(seed: u64) -> Result<Story, Fault> {
    let (mut game, mut story) = (new_game(SCENARIO, seed)?, Story::default());
    while let Some(mut intent) = game.think(Strong) {
        while game.follow(&mut intent).is_some() {}
        let now = game.play().rules().situation(game.play().position());
        if now.turn.since(now.scenario.position.turn) <= TURNS_IN_A_YEAR {
            story.taken.iter_mut().zip(PRIZES).for_each(|(taken, name)| *taken |= holds(&now, name));
        }
        story.left = now.map.centres().filter(|it| it.objective && now.is_held_by(now.camp(Japan), it.id)).count();
        story.high_water = story.high_water.max(story.left);
    }
    Ok(Story { winner: game.verdict().ok_or("a game has no verdict")?.winner, ..story })
}

pub fn report() -> Result<(), Fault> {
    let wars = series(story)?;
    let print = |name: &str, holds: &dyn Fn(&Story) -> bool| {
        println!(
            "{SCENARIO}, strong against strong: {name} in {} of {GAMES}",
            wars.iter().filter(|it| holds(it)).count()
        );
    };
    for (index, name) in PRIZES.into_iter().enumerate() {
        print(&format!("Japan takes {name} within a year"), &|it| it.taken[index]);
    }
    print("it takes all five", &|it| it.taken.iter().all(|&taken| taken));
    print("it takes the first three", &|it| it.taken[..3].iter().all(|&taken| taken));
    print("the Allies win back an objective or more", &|it| it.left < it.high_water);
    print("they win back three or more", &|it| it.left + 3 <= it.high_water);
    print("Japan wins", &|it| it.winner == "axis");
    print("the Allies win", &|it| it.winner == "allies");
    Ok(())
}
