//! Whose dice an event records.

use engine::screen::Rolled;

use crate::{
    Event, Fight, Nation, Position, Scenario, Volley, markers, pacific, politics,
    sailing::{self, Kind},
    sea,
};

const LAND: &str = "Land";
const AIR: &str = "Air";
const SEA: &str = "Sea";
const POLITICS: &str = "Politics";
const SUPPLY: &str = "Supply";
const WEATHER: &str = "Weather";
const HALTS: &str = "Operational Halts";

pub fn rolls(scenario: &Scenario, position: &Position, event: &Event) -> Vec<Rolled> {
    // The dice of a neutral minor are no player's.
    let seat = |nation: Nation| {
        let major = position.power(nation).controller.unwrap_or(nation);
        scenario.seats.iter().find(|command| command.majors.contains(major)).map(|command| command.seat.id.clone())
    };
    let plain = |kind, nation: Option<Nation>, faces: &[u8]| {
        vec![Rolled { seat: nation.and_then(seat), kind, faces: faces.to_vec(), hits_on: None }]
    };
    let fired = |kind, volley: &Volley| Rolled {
        seat: Some(scenario.command(position, volley.nation).seat.id.clone()),
        kind,
        faces: volley.faces.clone(),
        hits_on: Some(engine::screen::Needs::AtLeast(volley.hits_on)),
    };
    let all = |kind, volleys: &[Volley]| volleys.iter().map(|volley| fired(kind, volley)).collect();
    let naval = |kind, volleys: &[(Kind, Volley)]| volleys.iter().map(|(_, volley)| fired(kind, volley)).collect();
    match event {
        Event::WeatherRolled { faces, .. } => plain(WEATHER, Some(Nation::Ussr), faces),
        Event::HaltRolled { faces, .. } => plain(HALTS, None, faces),
        Event::Fired { fight: Fight::Ground, volleys, .. } => all(LAND, volleys),
        Event::Fired { fight: Fight::Escape, volleys, .. } => {
            volleys.iter().map(|volley| Rolled { hits_on: None, ..fired(AIR, volley) }).collect()
        }
        Event::Fired { volleys, .. }
        | Event::Sailing(sailing::Event::Struck { volleys, .. } | sailing::Event::Bombed { volleys, .. }) => {
            all(AIR, volleys)
        }
        Event::Sailing(sailing::Event::Fired { in_the_air: true, volleys, .. }) => naval(AIR, volleys),
        Event::Sailing(sailing::Event::Fired { volleys, .. })
        | Event::Sea(sea::Event::Hunted(volleys) | sea::Event::Raided(volleys)) => naval(SEA, volleys),
        Event::Sailing(sailing::Event::CraftRolled { faces, .. }) => {
            plain(SEA, position.impulse.as_ref().map(|impulse| impulse.nation), faces)
        }
        &Event::Sailing(sailing::Event::FalloutRolled { nation, face, .. }) => plain(POLITICS, Some(nation), &[face]),
        &Event::Politics(politics::Event::Bribed { approach, face, .. }) => plain(POLITICS, Some(approach.by), &[face]),
        Event::Politics(politics::Event::Rolled { test, nation, faces, .. }) => {
            let roller = if let politics::Test::Courtship(suitor) = test { suitor } else { nation };
            plain(POLITICS, Some(*roller), faces)
        }
        &Event::Markers(markers::Event::Rolled { test, face }) => {
            let concerned = match test {
                markers::Test::SouthAfrica => Nation::Britain,
                markers::Test::Sanctions => Nation::Japan,
                _ => Nation::Germany,
            };
            plain(POLITICS, Some(concerned), &[face])
        }
        &Event::Pacific(pacific::Event::Rolled { test, ref faces, .. }) => match test {
            pacific::Test::Congress(_) => plain(POLITICS, Some(Nation::UnitedStates), faces),
            pacific::Test::Propaganda => plain(POLITICS, Some(Nation::Britain), faces),
            pacific::Test::Embargo => plain(POLITICS, Some(Nation::Japan), faces),
            pacific::Test::Bushido(_) => plain(SUPPLY, Some(Nation::Japan), faces),
        },
        _ => Vec::new(),
    }
}
