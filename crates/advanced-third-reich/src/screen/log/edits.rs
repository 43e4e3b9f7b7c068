//! An umpire's edits, none of which passes unseen.

use engine::screen::{LogLine, Weight, words::list};

use super::{placed, sentence};
use crate::{
    Event, Hex, Mark, Nation, Power, Side, Situation, Tally, UnitId,
    screen::terms::{self, adjective, brps, the},
    strategic::Campaign,
};

pub fn describe(now: &Situation, edit: &Event) -> Option<LogLine> {
    Some(placed(sentence(Weight::News, words(now, edit)?), scene(now, edit)))
}

fn scene(now: &Situation, edit: &Event) -> Option<Hex> {
    match *edit {
        Event::Sent { unit, to, .. } => now.map.locate(to).or(now.find(unit)?.hex()),
        Event::Shifted { group, to, .. } => now.map.locate(to).or(group.at.hex()),
        Event::Formed(group) => now.map.locate(group.at),
        Event::Marker { hex, .. } | Event::Ruined { hex, .. } => Some(hex),
        Event::Industry { from, to } => to.or(from),
        Event::Controlled { ref hexes, .. } => hexes.iter().next(),
        _ => None,
    }
}

fn words(now: &Situation, edit: &Event) -> Option<String> {
    let (name, place) = (|hex| terms::hex(now, hex), |place| terms::place(now, place));
    let unit = |id: UnitId| now.find(id).map_or("an unknown unit".into(), |it| format!("the {it} in {}", place(it.at)));
    let is = |on| if on { "is now" } else { "is no longer" };
    Some(match *edit {
        Event::Raised(counter) => format!("a new {} joins the force pool", counter.name()),
        Event::Sent { unit: id, to, .. } => format!("{} goes to {}", unit(id), place(to)),
        Event::Moved { unit: id, .. } => format!("{} has all its movement points again", unit(id)),
        Event::Marked { ref units, mark, on } => {
            format!("{} {} {}", list(units.iter().map(|&id| unit(id))), is(on), state(mark))
        }
        Event::Formed(group) => format!("new in {}: {}", place(group.at), terms::factors(&group)),
        Event::Shifted { group, to, state, .. } if to == group.at => {
            format!(
                "now {} in {}: {}",
                if state.is_spent() { "spent" } else { "ready" },
                place(to),
                terms::factors(&group)
            )
        }
        Event::Shifted { group, to, .. } => {
            format!("from {} to {}: {}", place(group.at), place(to), terms::factors(&group))
        }
        Event::Controlled { ref hexes, by } => format!("{} now holds {}", the(by), terms::area(now, hexes)),
        Event::Owned { country, by } => format!("{} now belongs to {}", the(country), the(by)),
        Event::Marker { marker, hex, owner } => {
            format!(
                "{} now has {} {}",
                name(hex),
                owner.map_or("no".into(), |it| format!("the {}", it.adjective())),
                terms::marker(marker)
            )
        }
        Event::Ruined { hex, is_ruined } => format!("the fortress in {} {} destroyed", name(hex), is(is_ruined)),
        Event::Industry { from, to } => {
            format!("{} now has {} industrial centre", name(to.or(from)?), if to.is_some() { "an" } else { "no" })
        }
        Event::Booked { power, now: left, .. } => {
            format!("{} has {}, not {}", the(power), brps(left), now.power(power).brps)
        }
        Event::Restated { power, now: ref new } => restatement(power, now.power(power), new),
        Event::Chose(choice) => {
            format!(
                "the {} option on {} is {}",
                choice.power.adjective(),
                terms::front(choice.front),
                choice.option.to_string().to_lowercase()
            )
        }
        Event::Tallied { tally: Tally::Spent(power), now: spent } => {
            format!("{} has spent {} in this turn", the(power), brps(spent))
        }
        Event::Tallied { tally: Tally::Redeployments(power), now: used } => {
            format!("{} has used {used} of its redeployments in this turn", the(power))
        }
        Event::Stood { power, stance } => format!("{} is now {}", the(power), terms::stance(stance)),
        Event::Aligned { minor, status } => format!("{} is now {}", the(minor), terms::status(status)),
        Event::Noted { fact, turn: Some(turn) } => format!("{} is dated {turn}", terms::fact(now, fact)),
        Event::Noted { fact, turn: None } => format!("{} has not happened", terms::fact(now, fact)),
        Event::Diplomatic(ref new) => format!("US tension is {}, not {}", new.tension, now.diplomacy.tension),
        Event::Strategic(ref war) => {
            let stocks = Side::ALL.map(|side| (side, war.arsenal(side)));
            let stocks = stocks.into_iter().flat_map(|(side, it)| {
                [terms::weapons(it.sea, side, Campaign::Sea), terms::weapons(it.air, side, Campaign::Air)]
            });
            format!(
                "there are now {}, with {} bound for Murmansk and {} for Persia",
                list(stocks),
                brps(war.murmansk),
                war.persia
            )
        }
        Event::Dawned(turn) => format!("it is now {turn}, and all air and naval factors are ready"),
        Event::Initiative { side, .. } => format!("the {} side has the initiative", adjective(side)),
        Event::Began { phase, side, minor } => format!("play goes on with {}", terms::phase(phase, side, minor)),
        Event::Waiting(nations) if nations.is_empty() => "nobody has orders left to give in this phase".into(),
        Event::Waiting(nations) => format!("orders are awaited from {}", list(nations.iter().map(the))),
        Event::Mustering(_) => "the minor armies stay as they are set up".into(),
        Event::Ended(None) => "the game is reopened".into(),
        _ => return None,
    })
}

fn state(mark: Mark) -> &'static str {
    match mark {
        Mark::Unsupplied => "out of supply",
        Mark::Exploiting => "exploiting",
        Mark::Attacked => "counted as having attacked",
        Mark::Committed => "kept out of attrition",
        Mark::Shipped => "counted as having sailed",
        Mark::Redeployed => "counted as redeployed",
    }
}

fn restatement(power: Nation, old: &Power, new: &Power) -> String {
    let figures = [("base", old.base, new.base), ("total for the year", old.total, new.total)];
    let changes =
        figures.into_iter().filter(|it| it.1 != it.2).map(|(name, was, is)| format!("{name} is {is}, not {was}"));
    let changes = changes.chain((old.options != new.options).then(|| "options are cleared".into()));
    format!("the {} {}", power.adjective(), list(changes))
}
