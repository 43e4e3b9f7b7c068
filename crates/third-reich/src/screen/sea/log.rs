//! The log's words for boxes, raids, shipping, shipyards and transfers.

use engine::screen::{
    LogLine,
    Weight::{Detail, Heading, News},
};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Berth, Cause, Flotilla, SeaBox, Ship, Situation, Volley, economy,
    sailing::Kind,
    screen::words::{self, count},
    sea::{Course, Event},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let in_box = |sea_box, text| line(now, Heading, now.charts.sea.hex_of(sea_box), text);
    Some(match event {
        Event::BattleBegan(zone) => in_box(SeaBox::Control(*zone), format!("Battle for the {zone}")),
        Event::RaidBegan(zone) => in_box(SeaBox::Raiding(*zone), format!("Raid in the {zone}")),
        Event::Controlled(control) if control.is_empty() => LogLine::new(Detail, "Nobody controls any sea zone."),
        Event::Controlled(control) => {
            let mut zones = control.iter().map(|(zone, nations)| format!("{zone}: {}", nations.iter().join(" and ")));
            LogLine::new(News, format!("Sea control\n{}", zones.join("\n")))
        }
        Event::Hunted(volleys) => fired("Escorts", "TAC and CV", volleys),
        Event::Raided(volleys) => fired("Raiders", "TAC", volleys),
        Event::Crossed { from, to, course, .. } => {
            let way = if *course == Course::Cape { "round the Cape" } else { "by sea" };
            line(
                now,
                Detail,
                Some(*to),
                format!("An SR goes {way} from {} to {}.", now.map.name(*from), now.map.name(*to)),
            )
        }
        Event::Escorted(convoy) => {
            let ([one, other], ships) = (convoy.ports.map(|port| now.map.name(port)), convoy.factors);
            LogLine::new(Detail, format!("{} {ships} {} escort between {one} and {other}.", convoy.nation, convoy.ship))
        }
        Event::Declined { by, asker } => LogLine::new(News, format!("{by} refuses what {asker} has asked.")),
        Event::TradeChanged(new) => {
            let old = now.sea.trade;
            LogLine::new(
                News,
                match new.aided.without(old.aided).iter().next() {
                    Some(nation) => format!("From now on, raiders can destroy more of the BRPs of {nation}."),
                    None if new.detour && !old.detour => "Britain sends its trade round Africa.".into(),
                    None if old.detour && !new.detour => "British trade returns to the Mediterranean.".into(),
                    None if new.ore_lost && !old.ore_lost => "Germany is cut off from Swedish ore.".into(),
                    None if old.ore_lost && !new.ore_lost => "Swedish ore reaches Germany again.".into(),
                    None => return None,
                },
            )
        }
        Event::Posted(_) => return None,
    })
}

pub fn economy(event: &economy::Event) -> Option<LogLine> {
    Some(match *event {
        economy::Event::Licensed { by, to, granted } => {
            LogLine::new(News, format!("{by} {} {to} build SAC.", if granted { "lets" } else { "no longer lets" }))
        }
        economy::Event::Transferred { remittance: it, delayed } => {
            let when = if delayed { ", to arrive next turn" } else { "" };
            LogLine::new(News, format!("{} sends {} to {}{when}.", it.from, count(it.brps, "BRP"), it.to))
        }
        economy::Event::Outcry(major) => {
            LogLine::new(News, format!("Outcry in America: {major} gets no peacetime aid for four turns."))
        }
        economy::Event::Delivered => LogLine::new(News, "The aid sent through the Middle East arrives."),
        _ => return None,
    })
}

fn line(now: &Situation, weight: engine::screen::Weight, hex: Option<Hex>, text: String) -> LogLine {
    LogLine { space: hex.map(|hex| now.map.space(hex)), ..LogLine::new(weight, text) }
}

fn fired(who: &str, aircraft: &str, volleys: &[(Kind, Volley)]) -> LogLine {
    let sides = volleys.iter().map(|(_, volley)| volley).chunk_by(|volley| volley.nation);
    let score = |(nation, hits): (crate::Nation, u32)| format!("{nation} scores {}", count(hits, "hit"));
    let scores = sides.into_iter().map(|(nation, volleys)| score((nation, volleys.map(Volley::hits).sum()))).join(", ");
    volleys.iter().fold(LogLine::new(News, format!("{who}: {scores}.")), |line, (kind, volley)| {
        let kind = if let Kind::Ship(ship) = kind { ship.to_string() } else { aircraft.into() };
        line.dice(format!("{} {kind}", volley.nation), &volley.faces, Some(volley.hits_on))
    })
}

pub fn ships_moved(now: &Situation, flotilla: Flotilla, to: Berth, cause: Cause) -> Option<LogLine> {
    let place = |berth| match berth {
        Berth::Box(sea_box) => now.charts.sea.hex_of(sea_box),
        berth => berth.hex(),
    };
    let (weight, what) = match (to, cause) {
        (Berth::Pool, Cause::Reinforcement | Cause::Marker | Cause::Liberation) => {
            (Detail, "join the force pool".to_owned())
        }
        (Berth::Box(sea_box), _) => (Detail, format!("go to {}", words::sea_box(sea_box))),
        (Berth::Arrives(turn), _) => (Detail, format!("are laid down, to be ready in {turn}")),
        (Berth::Sailing(_), _) => return None,
        (Berth::Docked(port), _) => (Detail, format!("docks, and makes {} a major port", now.map.name(port))),
        (Berth::Spent(port), Cause::FleetTrain) => {
            (Detail, format!("is ready for sea again in {}", now.map.name(port)))
        }
        (Berth::Ready(port) | Berth::Spent(port), _) if flotilla.berth.port() != Some(port) => {
            let (weight, verb) = match cause {
                Cause::Construction if flotilla.berth == Berth::Pool => (Detail, "are built in"),
                Cause::Construction => (Detail, "are launched in"),
                Cause::Deployment | Cause::Mobilisation => (Detail, "set up in"),
                Cause::Redeployment => (Detail, "redeploy to"),
                Cause::SeaBoxes => (Detail, "return to"),
                Cause::Displacement => (News, "flee to"),
                _ => (Detail, "put in at"),
            };
            (weight, format!("{verb} {}", now.map.name(port)))
        }
        (Berth::Spent(_), Cause::Transfer) => (Detail, "escort the convoy".into()),
        (Berth::Pool, Cause::Scrapping) => (Detail, "go back to the force pool".into()),
        (Berth::Lost, Cause::Scrapping) => (Detail, "are scrapped".into()),
        (_, Cause::Scuttling) => (News, "are scuttled".into()),
        (_, Cause::Desertion) => (News, "desert".into()),
        (Berth::Pool | Berth::Lost, Cause::NoPort) => (News, "are lost, with no port to go to".into()),
        (Berth::Pool | Berth::Lost, Cause::Surrender) | (_, Cause::Marker) if to.port().is_none() => {
            (News, "are taken out of play".into())
        }
        (Berth::Pool | Berth::Lost, Cause::Overrun) if flotilla.ship == Ship::Train => {
            (News, "is lost with its port".into())
        }
        (Berth::Pool | Berth::Lost, _) if flotilla.berth.is_afloat() => (News, "are sunk".into()),
        _ => return None,
    };
    Some(line(now, weight, place(to).or(place(flotilla.berth)), format!("{} {what}.", words::flotilla(flotilla))))
}
