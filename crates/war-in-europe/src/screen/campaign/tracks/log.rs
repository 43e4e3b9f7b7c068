//! The log's words for the U-boat war and the tracks.

use engine::screen::{LogLine, Weight::*};

use super::lag;
use crate::{
    campaign::tracks::{Event, Markers, Pace},
    screen::terms::count,
};

pub fn describe(event: &Event) -> Option<LogLine> {
    Some(match *event {
        Event::UBoatWar { boats, die, result, applied, markers } => {
            let outcome = match applied {
                Pace::D => "no convoy gets through",
                Pace::A1 => "one cycle's reinforcements get through",
                Pace::A2 => "two cycles' reinforcements get through",
            };
            let note = match result {
                _ if result == applied => "",
                Pace::D => " They can be delayed no further, so the Axis saves its delay (22.5).",
                _ => " A saved delay has held back a second cycle's (22.5).",
            };
            let text = format!("The U-boat war: {outcome}\nThe Commonwealth is {}.{note}", lag(markers.commonwealth));
            LogLine::new(Heading, text).dice(count(boats, "U-boat point"), &[die], None)
        }
        Event::Attrition { die, sunk } => {
            let text = if sunk == 0 { "The U-boats escape their hunters." } else { "The Allies find the U-boats." };
            LogLine::new(News, text).dice("Attrition", &[die], None)
        }
        Event::Truce(true) => LogLine::new(News, "The U-boats are withdrawn, by agreement (45.41)."),
        Event::Truce(false) => LogLine::new(News, "The U-boats go back to war (45.41)."),
        Event::Mobilized { nation, .. } => LogLine::new(News, format!("{} mobilizes.", nation.name())),
        Event::Refitting { ref units, on } if !units.is_empty() => {
            let what = if on { "Held at home to refit" } else { "Free to leave Rumania" };
            LogLine::new(News, format!("{what}: {} (42.493).", count(units.len(), "Rumanian unit")))
        }
        Event::AirSentEast(points) => {
            LogLine::new(Detail, format!("Barbarossa now has {}.", count(points, "air point")))
        }
        Event::Recalled => LogLine::new(News, "Divisions are recalled from Russia (W1.5)."),
        Event::SsFormed(_) => LogLine::new(News, "An SS division is formed (E4.0)."),
        _ => return None,
    })
}

pub fn markers(Markers { commonwealth, us, saved }: Markers) -> String {
    let saved = count(saved, "delay");
    format!(
        "The Commonwealth's reinforcements are now {}, and those of the US {}, with {saved} saved",
        lag(commonwealth),
        lag(us)
    )
}
