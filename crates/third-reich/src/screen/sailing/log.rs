//! The log's words for what ships do.

use engine::screen::{
    LogLine,
    Weight::{Detail, Heading, News},
};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Berth, Flotilla, Situation, Volley,
    sailing::{Errand, Event, Fleet, FleetId, Kind, Landed, Load, Scene, Target, Wave, hits::merged},
    screen::words::{self, count},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let at = |weight, hex, text: String| LogLine::new(weight, text).at(now.map.space(hex));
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
        Event::Sailed(id, fleet) => at(Detail, fleet.to, sailed(now, *id, fleet)),
        &Event::Displaced { nation, port } => {
            at(News, port, format!("The ships of {nation} must leave {}.", now.map.name(port)))
        }
        &Event::Landed(Landed { unit, at: hex, wave, .. }) => {
            let verb = match wave {
                Wave::Unopposed => "lands unopposed in",
                Wave::Assault => "goes in against",
                Wave::FollowUp => "follows the assault into",
            };
            at(News, hex, format!("{} {verb} {}.", words::unit(now, unit), now.map.name(hex)))
        }
        &Event::Aborted(hex) => at(News, hex, format!("The landing at {} is called off (10.27).", now.map.name(hex))),
        &Event::Repelled(hex) => at(News, hex, format!("The assault on {} is repelled.", now.map.name(hex))),
        Event::CraftRolled { at: hex, faces, lost_on } => {
            let lost = faces.iter().filter(|face| *face <= lost_on).count();
            let text = format!("The landing at {} costs {lost} of {} LC.", now.map.name(*hex), faces.len());
            at(News, *hex, text).dice("To save each LC", faces, Some(lost_on.saturating_add(1)))
        }
        Event::FrenchFleetAttacked => LogLine::new(Heading, "Britain may attack the French fleet"),
        Event::Struck { at, volleys } => raid(now, "Naval strike on", *at, volleys),
        Event::Bombed { at, volleys, .. } => raid(now, "Bombing of", *at, volleys),
        &Event::FalloutRolled { nation, at: hex, face } => {
            let result = if face == 1 { "turns world opinion against" } else { "does no harm to the name of" };
            let text = format!("The bombing of {} {result} {nation}.", now.map.name(hex));
            at(News, hex, text).dice("Fallout on 1", &[face], None)
        }
        Event::Rearmed
        | Event::Amended(..)
        | Event::Embarked { .. }
        | Event::AirShipped(_)
        | Event::AssaultsOnly(_) => {
            return None;
        }
    })
}

fn sailed(now: &Situation, id: FleetId, fleet: &Fleet) -> String {
    let holds = (1..=fleet.holds).map(|number| id.hold(number));
    let berths = holds.clone().map(Berth::Sailing).chain([id.escorts()]);
    let ships =
        berths.flat_map(|berth| now.navy.at(berth)).map(|it| Target::Ships(Flotilla { berth: id.escorts(), ..it }));
    let ships = merged(ships).into_iter().map(|ships| force(now, ships)).join(", ");
    let aboard =
        holds.map(|hold| now.load(hold)).filter(Load::has_passengers).map(|it| passengers(now, &it)).join(", ");
    let (from, to) = (now.map.name(fleet.from), now.map.name(fleet.to));
    let purpose = match fleet.errand {
        Errand::Port | Errand::Guard => format!("for {to}"),
        Errand::Call => format!("to call at {to}"),
        Errand::Landing { .. } => format!("to land at {to}"),
        Errand::Strike(hex) => format!("to strike {}", now.map.name(hex)),
        Errand::Support(hex) => format!("to support an attack on {}", now.map.name(hex)),
        Errand::Bombard => format!("to engage the ships in {to}"),
    };
    match (fleet.route.iter().join(", "), if aboard.is_empty() { aboard } else { format!(", carrying {aboard}") }) {
        (route, _) if route.is_empty() => format!("{ships}: ready in {from} {purpose}."),
        (route, aboard) => format!("{ships}{aboard}: leave {from} {purpose}, by the {route}."),
    }
}

fn passengers(now: &Situation, load: &Load) -> String {
    load.air.map_or_else(|| words::units(now, load.units.iter().copied()), words::squadron)
}

fn raid(now: &Situation, what: &str, hex: Hex, volleys: &[Volley]) -> LogLine {
    let hits = count(volleys.iter().map(Volley::hits).sum::<u32>(), "hit");
    let line = LogLine::new(News, format!("{what} {}: {hits}.", now.map.name(hex))).at(now.map.space(hex));
    volleys.iter().fold(line, |line, volley| line.dice(volley.nation.to_string(), &volley.faces, Some(volley.hits_on)))
}

pub fn name(kind: Kind) -> String {
    match kind {
        Kind::Air => "TAC".into(),
        Kind::Ship(ship) => ship.to_string(),
    }
}

pub fn force(now: &Situation, force: Target) -> String {
    match force {
        Target::Ships(ships) => {
            let note = match ships.berth {
                Berth::Spent(_) => ", spent".to_owned(),
                Berth::Sailing(hold) if force.is_laden() => format!(" with {}", passengers(now, &now.load(hold))),
                _ => String::new(),
            };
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
