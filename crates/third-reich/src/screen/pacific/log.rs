//! The log's words for the Pacific war.

use engine::screen::{
    LogLine,
    Needs::{self, AtLeast, AtMost},
    Weight::{Detail, Heading, News},
};

use crate::{
    Situation, Theatre,
    pacific::{Breakdown, Event, Test, Track, bushido, congress, embargo},
    screen::words::{self, count},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let (line, name) = (LogLine::new, |hex| now.map.name(hex));
    Some(match *event {
        Event::Moved { track, to: Some(to) } => {
            let verb = if now.entry(track) < Some(to) { "rises" } else { "falls" };
            line(News, format!("{track} {verb} to {to}."))
        }
        Event::Moved { track: Track::UsEurope, to: None } => line(Heading, "America is at war in Europe".into()),
        Event::Moved { track: Track::UsPacific, to: None } => line(Heading, "America is at war in the Pacific".into()),
        // Both Japanese markers leave together.
        Event::Moved { track: Track::JapanWest, to: None } => {
            line(News, "The entry tracks no longer hold Japan back (24.32).".into())
        }
        Event::Heard(news) => line(News, format!("Word spreads: {news}.")),
        Event::Rolled { test, ref faces, modifier, passed } => rolled(now, test, faces, modifier, passed),
        Event::Added(marker) => line(News, format!("{marker} joins the Pacific cup of political markers.")),
        Event::UnlimitedWar => line(Heading, "Japan wages unlimited war on China".into()),
        Event::Tended { port, trains } => {
            let trains = count(trains, "fleet train");
            line(Detail, format!("{trains} must stay in {} for this turn (13.31).", name(port))).at(now.map.space(port))
        }
        Event::BrokenDown(Breakdown { unit, divisions }) => {
            let (whole, part) = (words::unit(now, unit), now.unit(divisions[0]).front);
            let space = now.unit(unit).hex().map(|hex| now.map.space(hex));
            LogLine { space, ..line(Detail, format!("{whole} breaks down into two {part} divisions.")) }
        }
        Event::Diving(squadron) => line(News, format!("{} will attack as kamikazes.", words::squadron(squadron))),
        Event::DisputeBegan(_) => line(Heading, "Japanese and Soviet troops clash on the border".into()),
        Event::Claimed { by, hex } => line(News, format!("{by} lays claim to {}.", name(hex))).at(now.map.space(hex)),
        Event::DisputeEnded => line(News, "The border is quiet again.".into()),
        Event::ShipsRaised(flotilla) => line(News, format!("{} join the force pool.", words::flotilla(flotilla))),
        // These keep the books for something that has a line of its own.
        Event::Moved { track: Track::JapanUssr, to: None }
        | Event::Redeployed { .. }
        | Event::CrossedThePacific(_)
        | Event::Flipped(_)
        | Event::Released(_)
        | Event::Met(_)
        | Event::Provisioned(_)
        | Event::Dived => return None,
    })
}

pub fn on_map(theatre: Theatre) -> &'static str {
    if theatre == Theatre::Europe { "in Europe" } else { "in the Pacific" }
}

/// The face on which a test's die succeeds, unless its dice are added up.
fn needs(test: Test, modifier: i32) -> Option<Needs> {
    let lowest = |total: i32| u8::try_from(total.saturating_sub(modifier).clamp(1, 7)).ok().map(AtLeast);
    match test {
        Test::Congress(_) => None,
        Test::Propaganda => lowest(congress::PROPAGANDA_NEEDS),
        Test::Embargo => Some(AtMost(embargo::PROVOKED_ON)),
        Test::Bushido(_) => lowest(bushido::HOLDS_OUT_ON),
    }
}

/// Real dice are asked for by their label alone, so it must not depend on their result.
fn rolled(now: &Situation, test: Test, faces: &[u8], modifier: i32, passed: bool) -> LogLine {
    let either = |yes: &str, no: &str| if passed { yes } else { no }.to_owned();
    let (label, text, hex) = match test {
        Test::Congress(theatre) => {
            let (most, war) = (now.entry(Track::american(theatre)).unwrap_or(0), on_map(theatre));
            let text = format!("Congress votes {} war {war}.", either("for", "against"));
            (format!("Congress: war {war} on {most} or less"), text, None)
        }
        Test::Propaganda => {
            let text = either("British propaganda sways America.", "British propaganda falls flat.");
            ("Britain: propaganda".into(), text, None)
        }
        Test::Embargo => {
            let text = either("Japan's attack in China angers America.", "America lets the attack in China pass.");
            ("Japan: risk of an embargo".into(), text, None)
        }
        Test::Bushido(unit) => {
            let (who, fate) = (words::unit(now, unit), either("holds out", "cannot hold out"));
            (format!("{who}: holding out"), format!("{who} {fate} without supply."), now.unit(unit).hex())
        }
    };
    let line = LogLine { space: hex.map(|hex| now.map.space(hex)), ..LogLine::new(News, text) };
    line.dice_needing(label, faces, needs(test, modifier))
}
