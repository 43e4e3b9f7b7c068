//! The log's words for each edit. They say what was, as well as what is.

use std::cmp::Ordering;

use engine::screen::{LogLine, Weight};
use geography::Hex;
use itertools::Itertools;

use super::name_or;
use crate::{
    Berth, Flotilla, Nation, Phase, Place, Post, Situation, Squadron, Stage,
    pacific::Breakdown,
    politics::influence::Status,
    screen::words,
    umpire::{Edit, Embargoes, orders::PHASES},
};

/// Beyond this many, hexes are counted and not named.
const MAX_NAMED: usize = 6;
pub const OFF_THE_TRACK: &str = "off the track";

pub fn describe(now: &Situation, edit: &Edit) -> Option<LogLine> {
    let line = LogLine::new(Weight::News, format!("{}.", text(now, edit)));
    let scene = scene(now, edit).filter(|&hex| now.map.grid.contains(hex));
    Some(if let Some(hex) = scene { line.at(now.map.space(hex)) } else { line })
}

fn text(now: &Situation, edit: &Edit) -> String {
    let either = |holds, yes: &'static str, no| if holds { yes } else { no };
    let unit_at = |unit| format!("{} in {}", words::unit(now, unit), place(now, now.unit(unit).place));
    let marker = |kind, at, nation: Option<Nation>| match nation {
        Some(nation) => format!("{nation} has {kind} in {}", now.map.name(at)),
        None => format!("There is no longer {kind} in {}", now.map.name(at)),
    };
    match *edit {
        Edit::Placed { unit, place: to } => {
            format!("{} goes from {} to {}", words::unit(now, unit), place(now, now.unit(unit).place), place(now, to))
        }
        Edit::Flipped { unit, reduced } => {
            format!("{} is {}", unit_at(unit), either(reduced, "reduced", "at full strength"))
        }
        Edit::Spent { unit, spent } => format!("{} is {}", unit_at(unit), either(spent, "spent", "no longer spent")),
        Edit::Raised(ref unit) => format!("{} {unit} is raised in {}", unit.nation, place(now, unit.place)),
        Edit::Air(ref squadrons) => shifts(squadrons.iter().map(|&it| {
            let change = i32::from(it.factors) - i32::from(now.air.factors(it.wing, it.post));
            (change, words::squadron(Squadron { factors: magnitude(change), ..it }), post(now, it.post))
        })),
        Edit::Ships(ref flotillas) => shifts(flotillas.iter().map(|&it| {
            let was = now.navy.at(it.berth).find(|was| Flotilla { factors: it.factors, ..*was } == it);
            let change = i32::from(it.factors) - was.map_or(0, |was| was.factors.into());
            (change, words::flotilla(Flotilla { factors: magnitude(change), ..it }), berth(now, it.berth))
        })),
        Edit::Airbase { at, nation } => marker("an airbase", at, nation),
        Edit::Beachhead { at, nation } => marker("a beachhead", at, nation),
        Edit::Ruin { at, ruined } => {
            format!("The fortress of {} {}", now.map.name(at), either(ruined, "is destroyed", "stands again"))
        }

        Edit::Control { nation, ref hexes } if hexes.len() > MAX_NAMED => {
            let countries = hexes.iter().filter_map(|&hex| now.map.site(hex).country.as_ref()).unique().join(", ");
            format!("{nation} controls {} more hexes of {countries}", hexes.len())
        }
        Edit::Control { nation, ref hexes } => {
            format!("{nation} controls {}", hexes.iter().map(|&hex| now.map.name(hex)).join(", "))
        }
        Edit::Conquest { ref territory, by } => {
            format!("{territory} counts as conquered by {}", name_or("nobody")(&by))
        }
        Edit::Economy { nation, economy } => match now.power(nation).economy {
            Some(was) => {
                let figures = [("stockpile", was.stockpile, economy.stockpile), ("base", was.base, economy.base)];
                let figure = |(name, was, is)| format!("{name} of {nation} goes from {was} to {is} BRPs");
                let told =
                    figures.into_iter().filter(|&(name, old, new)| old != new || was == economy && name != "base");
                format!("The {}", told.map(figure).join(", and the "))
            }
            None => format!("{nation} has a stockpile of {} BRPs, and a base of {}", economy.stockpile, economy.base),
        },
        Edit::Relation(one, other, relation) => format!("{one} and {other} are {relation}"),
        Edit::Controller { minor, by } => format!("{minor} is played by {}", name_or("nobody")(&by)),
        Edit::Surrender { nation, surrendered } => {
            format!("{nation} has {}surrendered", either(surrendered, "", "not "))
        }
        Edit::Influence { minor, major, to } => {
            let was = influence(now.influence(minor, major));
            format!("The influence of {major} in {minor} goes from {was} to {}", influence(to))
        }
        Edit::Attitude(to) => format!("Vichy's attitude is {}", attitude(to)),

        Edit::Entry { track, to } => {
            let [was, is] = [now.entry(track), to].map(|at| name_or(OFF_THE_TRACK)(&at));
            format!("{track} goes from {was} to {is}")
        }
        Edit::LimitedWar(is_limited) => format!("The war in China is {}", either(is_limited, "limited", "unlimited")),
        Edit::Embargoes(marker, to) => {
            let [was, is] = [Embargoes::of(now, marker), to]
                .map(|it| format!("{} in force and {} in the cup", it.in_force, it.in_cup));
            format!("{marker} markers go from {was} to {is}")
        }
        Edit::BrokenDown(Breakdown { unit, .. }) => format!("{} breaks down into two divisions", unit_at(unit)),
        Edit::Recombined { unit, at } => {
            format!("{} takes the place of its divisions, in {}", words::unit(now, unit), now.map.name(at))
        }
        Edit::DisputeDue(is_due) => format!("{} border dispute is due in this turn", either(is_due, "A", "No")),
        Edit::Claim { by, hex } => format!("{by} claims {}", name_or("nothing")(&hex.map(|it| now.map.name(it)))),
        Edit::DisputeEnded => "The border dispute is called off, and Japan and the USSR are at peace".into(),
        Edit::Turn(turn) => format!("The turn marker goes from {} to {turn}", now.turn),
        Edit::TurnBegan(turn) => format!("{turn} begins, and nothing is spent"),
        Edit::Weather(weather) => format!("The weather changes from {} to {weather}", now.weather),
        Edit::Track(ref track) => match track.last() {
            Some(last) => {
                let chit = words::chit(now, last.chit);
                format!("The impulse track ends with {} {chit}, in box {}", last.nation, last.track_box)
            }
            None => "The impulse track is empty".into(),
        },
        Edit::Cup(ref cup) => {
            let gone = now.cup.iter().filter(|chit| !cup.contains(chit)).map(|&(nation, _)| nation).unique().join(", ");
            format!("The chits of {gone} leave the cup unseen")
        }
        Edit::Step { phase: to, ref queue } => match now.queue.split_first() {
            Some((nation, rest)) if to == now.phase && rest == queue => format!("The step of {nation} is ended"),
            _ => format!("Play goes on with the segment \"{}\"", phase(to)),
        },
        Edit::Stage(to) => format!("The impulse goes on with the step \"{}\", and no attack is declared", stage(to)),
        Edit::ImpulseEnded => format!("The impulse of {} is ended", now.active().nation),
        Edit::Reopened => "The game is reopened".into(),
    }
}

fn scene(now: &Situation, edit: &Edit) -> Option<Hex> {
    match *edit {
        Edit::Placed { place: Place::Map(hex) | Place::Fortress(hex), .. } => Some(hex),
        Edit::Placed { unit, .. }
        | Edit::Flipped { unit, .. }
        | Edit::Spent { unit, .. }
        | Edit::BrokenDown(Breakdown { unit, .. }) => now.unit(unit).hex(),
        Edit::Raised(ref unit) => unit.hex(),
        Edit::Air(ref squadrons) => squadrons.iter().rev().find_map(|it| it.post.base()),
        Edit::Ships(ref flotillas) => flotillas.iter().rev().find_map(|it| it.berth.hex()),
        Edit::Airbase { at, .. } | Edit::Beachhead { at, .. } | Edit::Ruin { at, .. } | Edit::Recombined { at, .. } => {
            Some(at)
        }
        Edit::Claim { hex, .. } => hex,
        Edit::Control { ref hexes, .. } => hexes.first().copied(),
        _ => None,
    }
}

fn magnitude(change: i32) -> u8 {
    u8::try_from(change.abs()).unwrap_or(u8::MAX)
}

/// Each change comes with so many factors in words, and their place.
fn shifts(changes: impl Iterator<Item = (i32, String, String)>) -> String {
    let one = |(change, what, place): &(i32, String, String)| match change.cmp(&0) {
        Ordering::Greater => format!("{what} are raised in {place}"),
        Ordering::Less => format!("{what} are taken from {place}"),
        Ordering::Equal => format!("Nothing changes in {place}"),
    };
    match &changes.collect_vec()[..] {
        [(..0, what, from), (1.., same, to)] if what == same => format!("{what} go from {from} to {to}"),
        changes => changes.iter().map(one).join(". "),
    }
}

fn place(now: &Situation, place: Place) -> String {
    match place {
        Place::Map(hex) => now.map.name(hex),
        Place::Fortress(hex) => format!("{}, as a fortress", now.map.name(hex)),
        Place::Aboard(_) => "a fleet".into(),
        Place::Pool => "the force pool".into(),
        Place::Aside => "the units that are broken down".into(),
        Place::Waiting(_) | Place::PoolFrom(_) | Place::Arrives(_) => "the pieces still to come".into(),
        Place::Dormant | Place::Lost => "the pieces out of the game".into(),
    }
}

fn post(now: &Situation, post: Post) -> String {
    match post {
        Post::Ready(hex) => now.map.name(hex),
        Post::Spent(hex) => format!("{}, spent", now.map.name(hex)),
        Post::Flight(_) => "the air".into(),
        Post::Box(sea_box) => words::sea_box(sea_box),
        Post::Aboard(hold) => place(now, Place::Aboard(hold)),
        Post::Waiting(hex) => place(now, Place::Waiting(hex)),
        Post::PoolFrom(turn) => place(now, Place::PoolFrom(turn)),
        Post::Pool => place(now, Place::Pool),
        Post::Dormant => place(now, Place::Lost),
    }
}

fn berth(now: &Situation, berth: Berth) -> String {
    let like = match berth {
        Berth::Ready(hex) => Post::Ready(hex),
        Berth::Spent(hex) => Post::Spent(hex),
        Berth::Docked(hex) => return format!("{}, docked", now.map.name(hex)),
        Berth::Box(sea_box) => Post::Box(sea_box),
        Berth::Sailing(hold) => Post::Aboard(hold),
        Berth::Waiting(hex) => Post::Waiting(hex),
        Berth::Arrives(turn) | Berth::PoolFrom(turn) => Post::PoolFrom(turn),
        Berth::Pool => Post::Pool,
        Berth::Dormant | Berth::Lost => Post::Dormant,
    };
    post(now, like)
}

pub fn influence(track_box: Option<u8>) -> String {
    track_box.map_or_else(|| "no marker".into(), |at| format!("{at} ({})", Status::of(at)))
}

/// 19.61
pub fn attitude(track_box: u8) -> String {
    match i32::from(track_box) - 5 {
        0 => "Neutral".into(),
        lean @ 1.. => format!("G{lean}"),
        lean => format!("A{}", -lean),
    }
}

pub fn phase(phase: Phase) -> &'static str {
    PHASES.iter().find(|it| it.0 == phase).map_or(words::phase(phase), |it| it.1)
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Centre => "Placing the chit",
        Stage::Movement => "Movement",
        Stage::CounterAir => "Counter-air",
        Stage::Sailing => "Sailing",
        Stage::Landings => "Landings",
        Stage::Airdrop => "Airdrops",
        Stage::Attacks => "Declaring attacks",
        Stage::Defence => "Defensive support",
        Stage::Battles => "Battles",
    }
}
