//! The log's words for war and diplomacy.

use engine::screen::{
    LogLine,
    Weight::{self, Detail, Heading, News},
};
use itertools::Itertools;

use super::{
    france::terms_name,
    sheets::{list, vichy_box},
};
use crate::{
    Nation::{self, France, Italy},
    Situation,
    pacific::japan,
    politics::{
        Approach, Event, Fact, Sway, Test, VichyNews,
        conquest::fleets,
        diplomacy::bribery,
        influence::Status,
        nations::{armistice, morale, vichy::UNDECIDED},
    },
    screen::{pacific::log::on_map, words::count},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let line = LogLine::new;
    Some(match *event {
        Event::Bribed { approach: approach @ Approach { by, minor, against, .. }, face, success } => {
            let aim = against.map_or(format!("bribes {minor}"), |rival| format!("works against {rival} in {minor}"));
            let text = format!("{by} {aim}, and {}.", if success { "succeeds" } else { "fails" });
            line(News, text).dice(format!("{by}: diplomacy in {minor}"), &[face], Some(bribery::needs(now, approach)))
        }
        Event::Influence { minor, major, to: Some(to), sway } => {
            let changes_status = now.influence(minor, major).map(Status::of) != Some(Status::of(to));
            let weight = if changes_status || sway == Sway::Bribe { News } else { Detail };
            line(weight, format!("{minor}: {major} moves to {to}, {}{}.", Status::of(to), why(sway)))
        }
        Event::Influence { minor, major, to: None, .. } => line(Detail, format!("{minor}: {major} loses its marker.")),
        Event::Attitude(attitude) => {
            let leaning = match attitude? {
                ..UNDECIDED => "it leans to the Allies",
                UNDECIDED => "it leans to neither side",
                _ => "it leans to Germany",
            };
            line(News, format!("Vichy's attitude is {}: {leaning}.", vichy_box(attitude?)))
        }
        Event::Rolled { test, nation, ref faces, modifier, passed } => {
            let (weight, text) = rolled(now, test, nation, passed);
            let modified = if modifier == 0 { String::new() } else { format!(", {modifier:+}") };
            line(weight, text).dice(format!("{}{modified}", purpose(test, nation)), faces, None)
        }
        Event::Noted(fact) => noted(now, fact)?,
        Event::Forgotten(Fact::BritainFell { .. }) => line(Heading, "Britain is liberated".into()),
        Event::Peace(..) if now.pacific.today.dispute.is_some() => return None,
        Event::Peace(one, other) if !other.is_empty() => {
            line(News, format!("{} makes peace with {}.", list(one), list(other)))
        }
        Event::AllianceEnded(one, other) => line(News, format!("{one} is no longer allied to {other}.")),
        Event::Controlled { minor, by } => line(Detail, format!("{} now plays {minor}.", by?)),
        Event::Founded { nation, .. } if now.fell(nation).is_some() => line(Heading, format!("{nation} is restored")),
        Event::Founded { nation, .. } => line(Heading, format!("{nation} is founded")),
        Event::Ceded { ref territory, to } if territory != to.name() => {
            line(News, format!("{territory} passes to {to}."))
        }
        Event::Merged(ref land) if now.map.regions.iter().any(|region| region.name == *land) => {
            line(News, format!("{land} is part of its country again."))
        }
        Event::BaseCut { nation, base } => {
            line(News, format!("The Swiss banks are shut: the base of {nation} falls to {base}."))
        }
        Event::Divided { minor, ref shares } => {
            let shares = shares.iter().map(|(major, brps)| format!("{major} {brps}")).join(", ");
            line(News, format!("The conquerors of {minor} divide its BRPs: {shares}."))
        }
        Event::Volunteers { points, .. } => {
            line(Detail, format!("Free France has {} of volunteers.", count(points, "point")))
        }
        _ => return None,
    })
}

fn why(sway: Sway) -> &'static str {
    match sway {
        Sway::Bribe | Sway::Marker | Sway::Alliance | Sway::Surrender | Sway::Liberation => "",
        Sway::Gift => ", for its gift",
        Sway::War => ", because of a war",
        Sway::CommonEnemy => ", for a common enemy",
        Sway::Opinion => ", by world opinion",
        Sway::Bombing => ", for its bombing",
    }
}

/// Real dice are asked for by this label alone, so it must not depend on their result.
fn purpose(test: Test, nation: Nation) -> String {
    match test {
        Test::Hostility(major) => format!("{nation}: hostility to {major}"),
        Test::Morale => format!("{nation}: will to fight on"),
        Test::Acceptance(_) => "France: answer to the terms".into(),
        Test::Disarmament => "France: units kept".into(),
        Test::Fleet => format!("{nation}: fate of the fleet"),
        Test::Switch => format!("{nation}: desertions"),
        Test::Salo => "Germany: founding Saló".into(),
        Test::Courtship(major) => format!("Vichy: answer to {major}"),
        Test::Defection => "Vichy: defection".into(),
    }
}

fn rolled(now: &Situation, test: Test, nation: Nation, passed: bool) -> (Weight, String) {
    let either = |yes: &str, no: &str| if passed { yes } else { no }.to_owned();
    let reasons = |modifiers: engine::Modifiers| {
        modifiers.0.iter().map(|(value, reason)| format!("\n{reason}: {value:+}")).join("")
    };
    let text = match test {
        Test::Hostility(major) if !passed => {
            return (Detail, format!("{nation} is hostile to {major}, but keeps the peace."));
        }
        Test::Hostility(major) => format!("{nation} has had enough of {major}."),
        Test::Morale => {
            let result = either(if nation == France { "asks for terms" } else { "gives up" }, "fights on");
            format!("{nation} {result}; it gives way on 0 or less.{}", reasons(morale::modifiers(now, nation)))
        }
        Test::Acceptance(terms) => {
            let (result, reasons) = (either("accepts", "refuses"), reasons(armistice::modifiers(now, terms)));
            format!("France {result} {}; it accepts on 1 or less.{reasons}", terms_name(terms))
        }
        Test::Disarmament => "The French army is disarmed: a unit is kept on 5 or more, or on 4 in a colony.".into(),
        Test::Fleet if nation == France => {
            "The French fleet, port by port: 1 to 4 seized, 5 scuttled, 6 escapes.".into()
        }
        Test::Fleet if nation == Italy => "Germany may seize this many factors of the Italian fleet.".into(),
        Test::Fleet if fleets::heir(now, nation).is_some() => "Dutch ships and aircraft get away on 5 or more.".into(),
        Test::Fleet => format!("The ships of {nation}: 1 captured, 2 to 5 scuttled, 6 escapes to an ally."),
        Test::Switch => {
            let result = either("changes sides", "has nothing left to change sides with");
            format!("{nation} {result}; its units desert on 4 or more.")
        }
        Test::Salo => {
            either("Germany founds the Republic of Saló.", "Germany fails to found a Fascist state in Italy.")
        }
        Test::Courtship(major) => format!("Vichy {} {major}.", either("joins", "will not join")),
        Test::Defection => either("A Vichy unit goes over to the Americans.", "A Vichy unit stays loyal."),
    };
    (News, text)
}

fn noted(now: &Situation, fact: Fact) -> Option<LogLine> {
    let (weight, text) = match fact {
        Fact::Bound(major) => (News, format!("{major} is arming: it must declare war on a major this turn.")),
        Fact::MustDeclare { by, on } => (News, format!("{by} must declare war on {on} this turn.")),
        Fact::Proposed { by } => (News, format!("{by} offers its Axis partner an alliance.")),
        Fact::Intruding { guest, host } => {
            (News, format!("The units of {guest} must leave the land of {host} by the end of next turn."))
        }
        Fact::UsEntered => (Heading, "The United States enters the war".into()),
        Fact::Liberated(minor) => (News, format!("{minor} is liberated. In four turns it returns as an ally.")),
        Fact::BritainFell { .. } => (Heading, "Britain surrenders, and fights on from overseas".into()),
        Fact::Violated(minor) => (News, format!("The objectives of {minor} will never count for the West.")),
        Fact::Reclaimed(minor) => (Detail, format!("{minor} could be made an Axis ally in four turns (26.32).")),
        Fact::FranceRefused { times: 2 } => (News, "France will not ask for terms again (19.4).".into()),
        Fact::Regrouping { nation, ships_only } => {
            (Detail, format!("The {} of {nation} sit out the next turn.", if ships_only { "ships" } else { "forces" }))
        }
        Fact::Authorised(theatre) => {
            (News, format!("The United States may declare war {} this turn.", on_map(theatre)))
        }
        Fact::Ultimatum => {
            let fine = japan::COST_OF_DEFIANCE;
            (News, format!("Japan must be at war with a major by the next turn, or lose {fine} BRPs (24.31)."))
        }
        Fact::CalcuttaRoute => (News, "From the next turn, aid reaches China by way of Calcutta (23.48).".into()),
        Fact::IcelandOnly(major) => (News, format!("{major} wants nothing of Denmark but Reykjavik (5.49).")),
        Fact::VichyHeard(news) => (News, format!("Vichy takes note: {} (19.62).", heard(now, news))),
        _ => return None,
    };
    Some(LogLine::new(weight, text))
}

fn heard(now: &Situation, news: VichyNews) -> String {
    match news {
        VichyNews::BritainFell => "Britain has fallen".into(),
        VichyNews::RussiaFalling => "Moscow and Leningrad have fallen".into(),
        VichyNews::UsEntered => "the United States is at war".into(),
        VichyNews::ItalyInvaded => "the Allies are in Italy".into(),
        VichyNews::FranceInvaded => "the Allies are in France".into(),
        VichyNews::ColonyGivenAway => "French land has been given away".into(),
        VichyNews::Attacked(hex) => format!("its forces in {} have been attacked", now.map.name(hex)),
        VichyNews::Entered { colony, by } => {
            let land = now.map.country(colony).map_or("a colony", |land| &land.name);
            format!("troops on the side of {by} have entered {land}")
        }
    }
}
