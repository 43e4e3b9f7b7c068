//! The log. The position is the one just before the event, which may name things that do not exist.

mod dice;
mod edits;
mod forces;

use engine::screen::{
    LogLine,
    Weight::{self, *},
    words::{capitalised, count, list},
};

pub use self::dice::needs;
use super::{
    space,
    terms::{self, adjective, brps, the},
};
use crate::{
    Choice, Entry, Event, Fact, FrontOption, Hex, Nation, Phase, Secret, Side, Situation, Stance, Status,
    strategic::{Campaign, StrategicWar},
    victory,
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    match event {
        Event::Edited(edit) => edits::describe(now, edit),
        _ => sequence(now, event)
            .or_else(|| politics(now, event))
            .or_else(|| economy(now, event))
            .or_else(|| forces::describe(now, event))
            .or_else(|| dice::describe(now, event)),
    }
}

fn sentence(weight: Weight, words: impl ToString) -> LogLine {
    LogLine::new(weight, capitalised(words) + ".")
}

fn placed(line: LogLine, hex: Option<Hex>) -> LogLine {
    LogLine { space: hex.map(space), ..line }
}

fn sequence(now: &Situation, event: &Event) -> Option<LogLine> {
    Some(match *event {
        Event::Dawned(turn) => LogLine::new(Turn, turn.to_string()),
        Event::Began { .. } if now.phase == Phase::SetUp => LogLine::new(Turn, now.turn.to_string()),
        Event::Began { phase: Phase::Declarations, side, .. } => {
            LogLine::new(Heading, format!("{} player turn", adjective(side)))
        }
        Event::Began { phase: Phase::Movement, minor: Some(minor), .. } => {
            LogLine::new(Heading, format!("The {} turn", minor.adjective()))
        }
        Event::Initiative { side, .. } if now.is_first_turn() => {
            sentence(News, format!("the {} side has the initiative, as the scenario says", adjective(side)))
        }
        Event::Initiative { side, totals } => {
            let (own, other) = (brps(totals[side as usize]), totals[side.other() as usize]);
            let (verb, gain) =
                if side == now.initiative { ("keeps", "") } else { ("takes", ", and so moves twice running") };
            sentence(News, format!("the {} side {verb} the initiative with {own} to {other}{gain}", adjective(side)))
        }
        Event::Chose(Choice { power, front, option }) => {
            let (weight, deed) = match option {
                FrontOption::Offensive => (News, "takes the offensive"),
                FrontOption::Attrition => (Detail, "chooses attrition"),
                FrontOption::Pass => (Detail, "passes"),
            };
            sentence(weight, format!("{} {deed} on {}", the(power), terms::front(front)))
        }
        Event::Reformed(ref format) => {
            let Some((&leaver, &heir)) = format.heirs.iter().find(|it| !now.format.heirs.contains_key(it.0)) else {
                let chosen = format.contenders.without(now.format.contenders).iter().next()?;
                return Some(sentence(News, format!("the new player of {} takes its victory conditions", the(chosen))));
            };
            sentence(News, format!("the player of {} withdraws in favour of the player of {}", the(leaver), the(heir)))
        }
        Event::Scored { turn, objectives } => {
            sentence(Detail, format!("the Axis holds {} as {turn} ends", count(objectives, "objective")))
        }
        Event::Ended(ref ending) => {
            let verdict = victory::verdict(ending.as_ref()?);
            LogLine::new(Heading, format!("{}\n{}", verdict.headline, verdict.reason))
        }
        _ => return None,
    })
}

fn politics(now: &Situation, event: &Event) -> Option<LogLine> {
    let (words, scene) = match *event {
        Event::Declared { by: Nation::Russia, on } if now.has_pact() && Nation::PACT.contains(&on) => {
            (format!("Russia demands {}", the(on)), on)
        }
        Event::Declared { by, on } => (format!("{} declares war on {}", the(by), the(on)), on),
        Event::Stood { power, stance } => {
            let deed = match stance {
                Stance::Neutral => "is at peace",
                Stance::AtWar => "enters the war",
                Stance::Surrendered => "surrenders",
                Stance::Conquered => "is conquered",
            };
            (format!("{} {deed}", the(power)), power)
        }
        // The declaration, or the conquest, has told of these.
        Event::Aligned { status: Status::Invaded(_), .. } => return None,
        Event::Aligned { minor, status: Status::Neutral } if !now.is_sovereign(minor) => return None,
        Event::Aligned { minor, status: Status::Neutral } if matches!(now.status(minor), Status::Invaded(_)) => {
            (format!("The war on {} has lapsed or ended, and it is neutral again", the(minor)), minor)
        }
        Event::Aligned { minor, status } => (format!("{} is now {}", the(minor), terms::status(status)), minor),
        Event::Owned { country, by } if now.owner(country) == by || now.map.country(country).is_empty() => return None,
        Event::Owned { country, by } if country == by => (format!("{} now rules itself", the(country)), country),
        Event::Owned { country, by } if now.since(Fact::Fell(country)) == Some(now.turn) => {
            (format!("{} conquers {}", the(by), the(country)), country)
        }
        Event::Owned { country, by } => (format!("{} passes to {}", the(country), the(by)), country),
        Event::Noted { fact: Fact::Barred(host, guest), turn } => {
            let deed = if turn.is_some() { "closes" } else { "opens" };
            (format!("{} {deed} its hexes to {} forces", the(host), guest.adjective()), host)
        }
        Event::Noted { fact, turn: Some(turn) } => {
            let words = match fact {
                Fact::RussianWinter if turn > now.turn => format!("Russia puts its winter off until {turn}"),
                Fact::TruceOffered => "Russia asks for terms".into(),
                Fact::PersianRoute => "the Persian route to Russia is open".into(),
                _ => return None,
            };
            return Some(sentence(News, words));
        }
        Event::Diplomatic(ref diplomacy) => return envoys(now, diplomacy),
        Event::Revealed(Secret::Points { power, target, points }) if points > 0 => {
            let points = count(points, "diplomatic point");
            return Some(sentence(News, format!("{} had {points} in {}", the(power), the(target))));
        }
        _ => return None,
    };
    Some(placed(sentence(News, words), now.map.capital(scene)))
}

fn envoys(now: &Situation, new: &crate::Diplomacy) -> Option<LogLine> {
    let old = &now.diplomacy;
    let pledger = new.pledges.keys().find(|power| !old.pledges.contains_key(power));
    let named = new.named.keys().find(|target| !old.named.contains_key(target));
    Some(match (pledger, named) {
        (Some(&power), _) => sentence(Detail, format!("{} lays its diplomatic points face down", the(power))),
        (_, Some(&target)) => LogLine::new(Heading, format!("Diplomacy in {}", the(target))),
        _ if new.tension == old.tension => return None,
        _ => {
            let needed = i32::from(now.charts.diplomacy.us_tension);
            let is_news = (old.tension < needed) != (new.tension < needed);
            let way = if new.tension > old.tension { "rises" } else { "falls" };
            sentence(
                if is_news { News } else { Detail },
                format!("US tension {way} to {}; war needs {needed}", new.tension),
            )
        }
    })
}

fn economy(now: &Situation, event: &Event) -> Option<LogLine> {
    use Entry::*;
    Some(match *event {
        Event::Booked { power, now: total, entry: YearStart, .. } => {
            sentence(News, format!("{} begins the year with {}", the(power), brps(total)))
        }
        Event::Booked { power, change, now: left, entry } => {
            let is_blow = matches!(entry, Prize(_) | IndustryLost | India | Submarines | Raiders | Bombing);
            let (weight, verb, link) = match change {
                1.. => (News, "gains", "from"),
                _ if is_blow => (News, "loses", "through"),
                _ if entry == Grant => (News, "pays", "for"),
                _ => (Detail, "pays", "for"),
            };
            let (sum, cause) = (brps(change.unsigned_abs()), terms::entry(now, entry));
            sentence(weight, format!("{} {verb} {sum} {link} {cause}, and has {left}", the(power)))
        }
        Event::Industry { from: Some(from), to } => {
            let fate = to.map_or("is destroyed".into(), |to| format!("moves to {}", terms::hex(now, to)));
            sentence(News, format!("the industrial centre in {} {fate}", terms::hex(now, from)))
                .at(space(to.unwrap_or(from)))
        }
        Event::Revealed(Secret::Stations { side, stations }) => {
            sentence(News, format!("the {} side had {}", adjective(side), terms::stations(side, stations)))
        }
        Event::Strategic(ref war) => sentence(Detail, strategic_changes(&now.strategic, war)?),
        _ => return None,
    })
}

fn strategic_changes(old: &StrategicWar, new: &StrategicWar) -> Option<String> {
    let mut changes = Vec::new();
    for side in Side::ALL {
        let ([was, is], name) = ([old, new].map(|war| war.arsenal(side)), adjective(side));
        for (campaign, was, is) in [(Campaign::Sea, was.sea, is.sea), (Campaign::Air, was.air, is.air)] {
            changes
                .extend((was != is).then(|| format!("the {name} side now has {}", terms::weapons(is, side, campaign))));
        }
        let has_laid = new.face_down.contains_key(&side) && !old.face_down.contains_key(&side);
        changes.extend(has_laid.then(|| format!("the {name} side lays its strategic warfare factors face down")));
    }
    for (route, was, is) in [("Murmansk", old.murmansk, new.murmansk), ("Persian", old.persia, new.persia)] {
        changes.extend((is > was).then(|| format!("the {route} route now carries {}", brps(is))));
    }
    (!changes.is_empty()).then(|| list(changes))
}
