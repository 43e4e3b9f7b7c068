//! The log's words for what ships do.

use engine::screen::{LogLine, Weight::News};
use itertools::Itertools;

use crate::{
    Berth, Situation,
    sailing::{Event, Kind, Scene, Target},
    screen::words::{self, count},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    Some(match event {
        Event::Fired { scene, in_the_air, volleys } => {
            let sides = volleys.iter().map(|(_, volley)| volley).chunk_by(|volley| volley.nation);
            let mut scores = sides.into_iter().map(|(nation, volleys)| {
                format!("{nation} scores {}", count(volleys.map(|volley| volley.hits()).sum::<u32>(), "hit"))
            });
            let fight = if *in_the_air { "Naval air battle" } else { "Naval battle" };
            let line = match *scene {
                Scene::Zone(zone) => LogLine::new(News, format!("{fight} in the {zone}: {}.", scores.join(", "))),
                Scene::Port(hex) => {
                    LogLine::new(News, format!("{fight} off {}: {}.", now.map.name(hex), scores.join(", ")))
                        .at(now.map.space(hex))
                }
            };
            volleys.iter().fold(line, |line, (kind, volley)| {
                line.dice(format!("{} {}", volley.nation, name(*kind)), &volley.faces, Some(volley.hits_on))
            })
        }
        Event::Downed(carriers) => {
            LogLine::new(News, format!("{} {} CV: aircraft shot down.", carriers.nation, carriers.factors))
        }
        Event::Rearmed => return None,
    })
}

fn name(kind: Kind) -> String {
    match kind {
        Kind::Air => "TAC".into(),
        Kind::Ship(ship) => ship.to_string(),
    }
}

pub fn force(_now: &Situation, force: Target) -> String {
    match force {
        Target::Ships(ships) => {
            let note = if matches!(ships.berth, Berth::Spent(_)) { ", spent" } else { "" };
            format!(
                "{} {} {}{}{note}",
                ships.nation,
                ships.factors,
                ships.ship,
                if ships.prize { " (prize)" } else { "" }
            )
        }
        Target::Air(squadron) => words::squadron(squadron),
        Target::Navy(nation, factors) => format!("{nation}, {}", count(factors, "factor")),
    }
}
