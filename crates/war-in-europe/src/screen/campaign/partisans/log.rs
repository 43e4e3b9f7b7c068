use engine::screen::{LogLine, Weight::*};

use crate::{
    Situation, Unit,
    campaign::partisans::{Attempt, Call, Event},
    screen::{log::needs, space, terms},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let text = match *event {
        Event::Tried { attempt, die, highest } => return Some(tried(now, attempt, die, highest)),
        Event::Call { country, now: Call::Made } => format!("The Allies call on {country} to rise (50.24)."),
        Event::Call { country, now: Call::Lapsed } => format!("The Allies have left {country}, and their call lapses."),
        Event::Attached(side) => format!("From the next turn the Yugoslavs move with the {} (50.46).", side.name()),
        Event::Forfeited { .. } => "That partisan counter has left the game (51.1).".into(),
        Event::Landed(_) => return None,
    };
    Some(LogLine::new(News, text))
}

fn tried(now: &Situation, attempt: Attempt, die: u8, highest: u8) -> LogLine {
    let succeeds = die <= highest;
    let either = |words: [&'static str; 2]| words[usize::from(succeeds)];
    let of = |id, words| (format!("{} {}.", terms::unit(now, id), either(words)), now.find(id).and_then(Unit::hex));
    let (text, hex) = match attempt {
        Attempt::Plant(hex) => {
            (format!("{} in {}.", either(["No partisans gather", "Partisans gather"]), now.map.name(hex)), Some(hex))
        }
        Attempt::Rouse(id) => of(id, ["fails to rise", "rises"]),
        Attempt::Promote(id) => of(id, ["forms no division", "forms a division"]),
        Attempt::Seize => (format!("The Soviets {} the Resistance.", either(["fail to take over", "take over"])), None),
    };
    let line = LogLine::new(if succeeds || attempt == Attempt::Seize { News } else { Detail }, text);
    LogLine { space: hex.map(space), ..line }.dice_needing("Partisans", &[die], needs((1, highest)))
}
