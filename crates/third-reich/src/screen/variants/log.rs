//! The log's words for the events of optional rules.

use engine::screen::{
    LogLine,
    Weight::{Detail, Heading, News},
};
use itertools::Itertools;

use super::{late_war, leaders};
use crate::{Situation, politics::Approach, screen::words, variants::Event};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let line = LogLine::new;
    let by = |unit, line: LogLine| LogLine { space: now.unit(unit).hex().map(|hex| now.map.space(hex)), ..line };
    Some(match *event {
        Event::Announced(ref agenda) => {
            line(Detail, format!("The minors are courted in this order: {}.", agenda.iter().join(", ")))
        }
        Event::Roused { hq, .. } => by(hq, line(News, format!("{} sustains the offensive.", words::unit(now, hq)))),
        Event::Evacuated { ref units, from, to } => {
            let (who, [port, haven]) =
                (words::units(now, units.iter().copied()), [from, to].map(|it| now.map.name(it)));
            line(News, format!("Evacuated by sea from {port}, bound for {haven}: {who}.")).at(now.map.space(from))
        }
        Event::Learns { nation, from } => line(
            if nation.is_major() { News } else { Detail },
            format!("{nation} will know how to exploit from {from}."),
        ),
        Event::Airlifted { unit, ref volleys, is_supplied } => {
            let result = if is_supplied { "is supplied from the air" } else { "gets too little from the air" };
            let line = by(unit, line(News, format!("{} {result}.", words::unit(now, unit))));
            volleys.iter().fold(line, |line, it| line.dice("Air supply", &it.faces, Some(it.hits_on)))
        }
        Event::Converted(unit) => {
            by(unit, line(Detail, format!("{} becomes a mountain corps.", words::unit(now, unit))))
        }
        Event::Lent { from, to } => line(Detail, format!("{to} may never send BRPs back to {from}.")),
        Event::SovietShortage(from) => line(News, format!("Soviet INF will cost 1 BRP more from {from}.")),
        Event::GermanShortage(last) => {
            line(News, format!("Germany is short of men, and repairs nothing until {}.", last.plus(1)))
        }
        Event::Bought(Approach { by, minor, against, .. }) => {
            let aim =
                against.map_or(format!("the favour of {minor}"), |rival| format!("a setback for {rival} in {minor}"));
            line(News, format!("{by} buys {aim}, without a roll."))
        }
        Event::NoticeGiven { guest, host } => line(
            News,
            format!("{guest} must leave the territory of {host} in next turn's redeployment, or declare war."),
        ),
        Event::Promoted(hq) => {
            by(hq, line(News, format!("The chit of {} is an HQ chit from now on.", words::unit(now, hq))))
        }
        Event::FrontHidden { .. } => line(News, "The USSR chooses in secret an HQ whose chit is an HQ chit.".into()),
        Event::FrenchResolve(face) => late_war::french_resolve(face),
        Event::Dispersal(ref faces) => late_war::dispersal(faces),
        Event::Weariness { nation, face } => late_war::weariness(nation, face),
        Event::HaltSwayed { nation, by } => {
            line(Detail, format!("{nation} makes a halt {} likely.", if by > 0 { "less" } else { "more" }))
        }
        Event::HaltCancelled(nation) => line(News, format!("{nation} pays to cancel a halt.")),
        Event::PloestiHit(hits) => {
            line(News, format!("The damage to Ploesti lowers Germany's SRs by {hits} for good."))
        }
        Event::Leaders(ref event) => leaders::describe(now, event)?,
        Event::Researched { nation, .. } => line(News, format!("{nation} funds atomic research.")),
        Event::Uranium(face) => late_war::uranium(face),
        Event::SuicideAttack(hex) => {
            line(Heading, format!("A Japanese submarine strikes {}", now.map.name(hex))).at(now.map.space(hex))
        }
        Event::Blast { at, ref faces } => late_war::blast(faces).at(now.map.space(at)),
        Event::Irradiated(hex) if now.map.city("London") == Some(hex) => {
            line(News, "No aircraft may fly over London. Next turn Britain can buy only Attrition chits.".into())
        }
        Event::Irradiated(hex) => line(News, format!("No aircraft may fly over {}.", now.map.name(hex))),
        Event::BrpsNoted(_)
        | Event::FrontCalled { .. }
        | Event::Listed(_)
        | Event::Called(_)
        | Event::Spoke
        | Event::LeftTalks(_)
        | Event::TalksClosed
        | Event::StoodDown { .. }
        | Event::NoticeExpired { .. } => return None,
    })
}
