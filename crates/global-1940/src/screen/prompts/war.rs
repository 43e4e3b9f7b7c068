//! Declarations of war, and leave to use a canal.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;

use crate::{
    Action, Power, Space,
    economy::objectives,
    politics::war,
    screen::{
        desk::{Desk, Draft, Topic},
        ipcs,
    },
    situation::Sketch,
};

pub fn choose(desk: &mut Desk) {
    desk.ask_within("declare war".into(), "war", "Choose a power, to see what war with it would bring.");
    for on in war::targets(desk.now) {
        desk.offer.option(on.to_string(), Role::Plain, Draft::about(Topic::Declaring(on)));
    }
    desk.cancel();
}

pub fn confirm(desk: &mut Desk, on: Power) {
    let now = desk.now;
    desk.ask_within(format!("war on {on}"), "war", "A war lasts for the rest of the game.");
    let mut sketch = Sketch::new(now);
    sketch.add(war::declare(now, on).map(|outcome| outcome.events).unwrap_or_default());
    let then = sketch.now();
    let wars = war::wars_started(now, on).iter().map(|(by, on)| format!("{by} and {on} go to war.")).join(" ");
    let rouses = !now.has_a_war(Power::Usa) && on != Power::Usa && then.recalls(crate::Fact::JapaneseAggression);
    let text = if rouses { format!("{wars} The USA may then declare war on its next turn.") } else { wars };
    let economies = Power::PLAYERS.into_iter().flat_map(Power::economies);
    let changes =
        economies.map(|it| (it, objectives::earned(now, it), objectives::earned(&then, it))).filter(|it| it.1 != it.2);
    let rows = changes.map(|(economy, before, after)| [economy.to_string(), ipcs(before), ipcs(after)]).collect_vec();
    let section = Section::default().text(text);
    let section = if rows.is_empty() { section } else { section.columns(["Objectives", "Now", "At war"]).rows(rows) };
    desk.offer.prompt.card = Some(Sheet::of(format!("War on {on}"), section));
    desk.cancel();
    desk.button(format!("Declare war on {on}"), Role::Confirm, Action::Declare(on));
}

pub fn enter(desk: &mut Desk) {
    desk.offer.ask("Go to war?", "US entry", "The USA may declare war before it collects its income.");
    for on in war::targets(desk.now) {
        desk.button(format!("Declare war on {on}"), Role::Plain, Action::Declare(on));
    }
    desk.button("Collect income", Role::Finish, Action::Done);
}

pub fn passage(desk: &mut Desk, key: Space) {
    let canal = desk.now.map.canals.iter().find(|canal| canal.keys[0] == key).map_or("canal", |canal| &canal.name);
    desk.offer.ask("Passage", "canals", format!("{} asks to use the {canal} in this turn.", desk.now.power));
    desk.point_at(key, Mark::Selected);
    desk.button("Allow it", Role::Confirm, Action::Agree);
    desk.button("Refuse", Role::Finish, Action::Done);
}
