//! Every roll, with its dice in the order in which they are thrown.

use engine::screen::{
    LogLine, Needs,
    Weight::*,
    words::{capitalised, count},
};

use super::{placed, sentence};
use crate::{
    Event, Nation, Service, Situation, Trial,
    charts::CombatResult,
    politics::{diplomacy, minors::IRAQ_REVOLTS_ON},
    screen::{
        space,
        terms::{self, brps, the},
    },
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    Some(match *event {
        Event::Battle { hex, by, strengths: [own, other], odds, die, result, is_counterattack } => {
            let (deed, label) =
                if is_counterattack { ("counterattacks", "Counterattack") } else { ("attacks", "Combat") };
            let odds = odds.map_or("less than 1:4".into(), |odds| odds.to_string());
            let outcome = if is_counterattack { reply(result) } else { terms::result(result) };
            let words = format!("{} {deed} at {odds}, with {own} against {other}. {result}: {outcome}", the(by));
            sentence(News, words).dice(format!("{label} die at {odds}"), die.as_slice(), None).at(space(hex))
        }
        Event::Attrition { by, front, factors, die, counters, hexes } => {
            let toll = match (counters, hexes) {
                (0, 0) => "The enemy loses nothing".into(),
                (_, 0) => format!("The enemy loses {}", count(counters, "unit")),
                _ => format!("The enemy loses {}, and up to {}", count(counters, "unit"), count(hexes, "hex")),
            };
            let title =
                format!("{} attrition on {}, with {}", by.adjective(), terms::front(front), count(factors, "factor"));
            LogLine::new(Heading, format!("{title}\n{toll}.")).dice("Attrition die", &[die], None)
        }
        Event::Clash { service, hex, nations, factors, ref dice, modifiers, losses } => {
            let kind = if service == Service::Air { "Air combat over" } else { "A naval battle off" };
            let [first, second] = [0, 1].map(|side| {
                let (name, force) = (capitalised(the(nations[side])), count(factors[side], "factor"));
                let lost = if losses[side] == 0 { "none".into() } else { losses[side].to_string() };
                format!("{name} has {force}, rolls at {:+} and loses {lost}.", modifiers[side])
            });
            let score = |side: usize| modifiers[side].saturating_add(dice.get(side).copied().unwrap_or(0).into());
            let whose = nations[1].adjective();
            let verdict = match service {
                Service::Air => String::new(),
                _ if losses[1] >= factors[1] => format!("\nThe {whose} ships are all sunk."),
                _ if score(0) >= score(1) => format!("\nThe {whose} ships are turned back."),
                _ => format!("\nThe {whose} ships fight their way through."),
            };
            let line = LogLine::new(News, format!("{kind} {}\n{first}\n{second}{verdict}", terms::hex(now, hex)))
                .at(space(hex));
            let labels = [nations[0].adjective(), nations[1].adjective(), "Tie"].map(|it| format!("{it} die"));
            labels.into_iter().zip(dice).fold(line, |line, (label, &die)| line.dice(label, &[die], None))
        }
        Event::Tried { trial, by, ref dice, result } => {
            let scene = match trial {
                Trial::Overrun(hex) | Trial::AirStrike { hex, .. } => Some(hex),
                Trial::Interception { from, .. } => now.map.locate(from),
                Trial::Diplomacy(country) | Trial::Colony(country) => now.map.capital(country),
                _ => None,
            };
            let (label, words) = outcome(now, trial, by, result);
            placed(sentence(News, words).dice_needing(label, dice, needs(trial)), scene)
        }
        _ => return None,
    })
}

/// A result as the defenders roll it.
fn reply(result: CombatResult) -> &'static str {
    match result {
        CombatResult::A => "the counterattack fails, and the defenders are eliminated",
        CombatResult::D => "the original attackers are eliminated",
        CombatResult::Ex => "an exchange, at printed strengths",
        _ => "the attack is rolled again",
    }
}

/// The faces that the roller hopes for, where each die succeeds or fails by itself.
pub fn needs(trial: Trial) -> Option<Needs> {
    match trial {
        Trial::Interception { needs, .. } | Trial::SubmarineHunt { needs } | Trial::AirDefence { needs } => {
            Some(Needs::AtMost(needs))
        }
        Trial::AirStrike { in_port, .. } => Some(Needs::AtMost(1 + u8::from(in_port))),
        Trial::Raiders { needs } => Some(Needs::AtLeast(needs.saturating_add(1))),
        Trial::IraqiRevolt => Some(Needs::AtLeast(IRAQ_REVOLTS_ON)),
        Trial::Overrun(_) => Some(Needs::AtLeast(2)),
        Trial::Diplomacy(_) | Trial::Colony(_) | Trial::ItalianFleet | Trial::Winter { .. } | Trial::Murmansk => None,
    }
}

/// The name of the dice, and what they have done.
fn outcome(now: &Situation, trial: Trial, by: Nation, result: i32) -> (&'static str, String) {
    let (either, whose) = (|yes: &'static str, no| if result > 0 { yes } else { no }, by.adjective());
    match trial {
        Trial::Overrun(_) => {
            ("Overrun die", format!("the overrun succeeds{}", either(", at the cost of an exchange", "")))
        }
        Trial::Interception { from, .. } => {
            let fate = either("make contact", "fail to make contact");
            ("Interception die", format!("the {whose} fleets from {} {fate}", terms::place(now, from)))
        }
        Trial::AirStrike { hex, in_port } => {
            let deed =
                if result > 0 { format!("sink {}", count(result, "naval factor")) } else { "miss the ships".into() };
            let at = if in_port { "in" } else { "bound for" };
            ("Air attack", format!("{whose} aircraft {deed} {at} {}", terms::hex(now, hex)))
        }
        Trial::Diplomacy(target) => {
            let effect =
                if diplomacy::result(now, target, result) == now.status(target) { ", and nothing changes" } else { "" };
            ("Diplomatic die", format!("the modified roll for {} is {result}{effect}", the(target)))
        }
        Trial::Colony(colony) => {
            let name = if colony == Nation::Algeria { "French North Africa" } else { colony.name() };
            ("Colony's die", format!("{name} sides with {}", either("Vichy", "Free France")))
        }
        Trial::ItalianFleet => ("Italian fleet", format!("Germany seizes {}", count(result, "Italian naval factor"))),
        Trial::Winter { units } => {
            let (units, choice) = (count(units, "Axis unit"), either("may put it off for a year", "cannot put it off"));
            ("Russian winter", format!("the Russian winter finds {units} in Russia, which {choice}"))
        }
        Trial::IraqiRevolt => ("Iraqi revolt", either("Iraq rises against Britain", "Iraq stays quiet").into()),
        Trial::Raiders { .. } => {
            ("Raiders' die", format!("the German raiders {}", either("are caught", "slip through")))
        }
        Trial::SubmarineHunt { .. } => {
            ("Submarine hunt", format!("the escorts sink {}", count(result, "submarine factor")))
        }
        Trial::AirDefence { .. } => ("Air defence", format!("Germany shoots down {}", count(result, "SAC factor"))),
        Trial::Murmansk => ("Murmansk convoy", format!("the Murmansk convoy loses {}", brps(result))),
    }
}
