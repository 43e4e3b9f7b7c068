//! The log's words for political markers.

use engine::screen::{
    LogLine,
    Weight::{Detail, Heading, News},
};
use itertools::Itertools;

use super::{cards, words};
use crate::{
    Situation,
    markers::{Duty, Ending, Event, Note, Test, fate::fate},
    screen::words::{chit, unit},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let news = |text: String| LogLine::new(News, text);
    Some(match event {
        Event::TookEffect(marker) => {
            LogLine::new(Heading, format!("Political marker: {marker}\n{}", cards::text(now, *marker)))
        }
        Event::Discarded(marker) | Event::Returned(marker) => {
            let end = if matches!(event, Event::Returned(_)) { "goes back in the cup" } else { "is discarded" };
            let why = fate(now, *marker).err().map(|void| format!(", since {}", void.why)).unwrap_or_default();
            news(format!("Political marker, {marker}: it {end}{why}."))
        }
        Event::Ignored(marker) => {
            LogLine::new(Detail, format!("The second Pacific draw finds {marker}, which is no embargo."))
        }
        Event::WarStands => news("Poland will not give up Danzig, and the war begins (13.9).".into()),
        Event::Rolled { test, face } => rolled(*test, *face),
        Event::Detonated(hex) => {
            LogLine::new(Heading, format!("An atomic bomb falls on {}", now.map.name(*hex))).at(now.map.space(*hex))
        }
        &Event::Noted(Note::Hawaii(hex)) => {
            news(format!("Japan's goal in Hawaii is {}.", now.map.name(hex))).at(now.map.space(hex))
        }
        Event::Noted(note) => news(format!("{}.", words::note(note)?)),
        Event::Owed(duty, by) => {
            let until = if matches!(duty, Duty::Belfast | Duty::Iraq(_)) { "until the end of" } else { "by" };
            let term = by.map(|turn| format!(", {until} {turn}")).unwrap_or_default();
            news(format!("{}{term}.", words::duty(now, duty)))
        }
        Event::Closed(duty, ending) => news(closed(now, duty, *ending)?),
        Event::Delivered { unit: id, port } => {
            LogLine::new(Detail, format!("{} reaches {}, as Churchill ordered.", unit(now, *id), now.map.name(*port)))
        }
        Event::Directed(chits) => {
            news(format!("The USSR picks Germany's chits: {}.", chits.iter().map(|&it| chit(now, it)).join(", ")))
        }
        Event::BaseChanged { nation, base } => news(format!("The base of {nation} is now {base}.")),
        Event::Upgraded { unit: id, front, .. } => news(format!("{} is exchanged for a {front}.", unit(now, *id))),
    })
}

fn rolled(test: Test, face: u8) -> LogLine {
    let (label, needs, result) = match (test, face) {
        (Test::IronGuard, 5..) => ("Iron Guard", 5, "The Iron Guard takes power in Romania."),
        (Test::IronGuard, 3..) => ("Iron Guard", 5, "The coup in Romania comes to nothing."),
        (Test::IronGuard, _) => ("Iron Guard", 5, "The coup in Romania is crushed."),
        (Test::MagyarHonor, 5..) => ("Magyar Honor", 5, "A coup keeps Hungary on Germany's side."),
        (Test::MagyarHonor, _) => ("Magyar Honor", 5, "Hungary leaves the war."),
        (Test::Sanctions, 5..) => ("Assassins", 5, "Officers murder the ministers who checked them."),
        (Test::Sanctions, _) => ("Assassins", 5, "The Japanese cabinet survives."),
        (Test::SouthAfrica, _) => ("South Africa", 3, "South Africa votes on the war."),
    };
    LogLine::new(News, result).dice(label, &[face], Some(needs))
}

fn closed(now: &Situation, duty: &Duty, ending: Ending) -> Option<String> {
    Some(match (duty, ending) {
        (Duty::Churchill(task, _), Ending::Met) => format!("Churchill has had his way: {}.", words::task(now, task)),
        (Duty::Churchill(task, _), Ending::Failed) => format!("Britain has failed to {}.", words::task(now, task)),
        (Duty::Belfast, Ending::Met) => "Belfast is quiet again.".into(),
        (Duty::Belfast, Ending::Failed) => "Belfast has no garrison, and the IRA rises.".into(),
        (Duty::Iraq(_), Ending::Met) => "The coup in Iraq is put down.".into(),
        (Duty::Partition, Ending::Met) => "Germany and the USSR divide the East.".into(),
        (Duty::Partisans, Ending::Met) => "Partisans rise all over Yugoslavia.".into(),
        (Duty::ImperialEdict, Ending::Met) => "Japan has obeyed the Emperor's edict.".into(),
        (Duty::ImperialEdict, Ending::Failed) => "Japan has not attacked, against the Emperor's edict.".into(),
        (Duty::InvadeAmerica, Ending::Met) => "Japan has taken American soil, as the Emperor wished.".into(),
        (Duty::InvadeAmerica, Ending::Failed) => "Japan has taken neither of its goals on American soil.".into(),
        (Duty::Aif, Ending::Failed) => "Australia calls home the troops that are still far away.".into(),
        (_, Ending::Lapsed) => format!("This no longer holds: {}.", words::duty(now, duty)),
        _ => return None,
    })
}
