//! Raising partisans (49 to 51).

mod log;
mod sheet;

use engine::screen::{Help, Mark, Role, Section, Stroke};
use itertools::Itertools;

pub use self::log::describe;
use crate::{
    Action, Command, Hex, Phase, Side, Situation,
    campaign::{
        cycle::Stage,
        partisans::{Command::*, Question, chance_to_plant, resistance, rising, soviet, yugoslav},
    },
    screen::{
        desk::{Desk, Topic, answer, give},
        prompts::yes_or_no,
    },
    staff,
};

const HELP: Help = Help {
    purpose: "A cadre does nothing until a die makes it a partisan unit. A unit moves one hex a turn and never attacks, \
              but it cuts the railway and the supply line in its hex unless an enemy stands there too.",
    advice: "Place cadres in close country beside a railway that the enemy needs. Rouse a Soviet cadre only within six \
             hexes of your supply: further off, a failure loses the counter for good.",
    rules: &["49.2", "50.0", "51.0"],
};

/// Returns whether the phase, or the topic in hand, was this subject's to lay out.
pub fn lay_out(desk: &mut Desk) -> bool {
    match desk.draft.topic {
        Topic::Hideout(hex) => hideout(desk, hex),
        Topic::Partisans => orders(desk),
        _ if desk.now.phase == Phase::Cycle(Stage::Partisans) => orders(desk),
        _ => return false,
    }
    desk.offer.prompt.help = Some(HELP);
    true
}

pub fn add_orders(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let is_wanted = match draft.topic {
        _ if now.phase != Phase::Reinforcement || now.player == Side::Axis => false,
        Topic::Survey => crate::campaign::partisans::has_business(now),
        Topic::More => draft.units.is_empty() && !politics(now).is_empty(),
        _ => false,
    };
    if is_wanted {
        desk.button("Partisans", draft.to(Topic::Partisans));
    }
}

fn one(command: crate::campaign::partisans::Command) -> Vec<Command> {
    vec![Command::Partisans(command)]
}

fn on(highest: u8) -> String {
    if highest < 6 { format!("{highest}/6") } else { String::new() }
}

/// 50.46, 50.7: the Soviets' say over partisans abroad.
fn politics(now: &Situation) -> Vec<(&'static str, Vec<Command>)> {
    let attachment = yugoslav::next_turn_with(now).filter(|_| now.player == Side::Soviet).map(|side| match side {
        Side::Soviet => ("Lend the Yugoslavs", one(Attach(Side::Allies))),
        _ => ("Recall the Yugoslavs", one(Attach(Side::Soviet))),
    });
    let seizure = resistance::may_seize(now).ok().map(|()| ("Seize the Resistance (3/6)", one(Seize)));
    attachment.into_iter().chain(seizure).collect()
}

fn orders(desk: &mut Desk) {
    let (now, draft, plantings) = (desk.now, desk.draft, staff::plantings(desk.now));
    let is_cycle = now.phase == Phase::Cycle(Stage::Partisans);
    for command in &plantings {
        if let Command::Partisans(Plant(hex)) = *command {
            let label = chance_to_plant(now, hex).map(on).unwrap_or_default();
            desk.mark(hex, Mark::Destination, label, give(vec![command.clone()]));
        }
    }
    if !plantings.is_empty() {
        desk.offer.option(format!("Place as proposed ({})", plantings.len()), Role::Confirm, give(plantings.clone()));
        desk.button("Elsewhere", draft.to(Topic::Hideout(None)));
    }
    let spare = if now.player == Side::Soviet { soviet::spare(now) } else { resistance::spare(now) };
    desk.offer.figure("Counters left", spare);
    if is_cycle {
        let text = match plantings.is_empty() {
            true => "No more cadres can be placed in this cycle.",
            false => "Try for a cadre in a marked hex, or in any other that the enemy has taken.",
        };
        desk.offer.ask("Partisans", "51.0", text);
        desk.offer.figure("Attempts left", soviet::attempts_left(now));
        return desk.finish("End placement");
    }
    for country in resistance::open_countries(now) {
        desk.offer.figure(country.to_string(), resistance::allowance(now, country).min(spare));
    }
    risings(desk, plantings.is_empty());
    politics(now).into_iter().for_each(|(label, commands)| desk.button(label, give(commands)));
    let text = match (plantings.is_empty(), desk.offer.prompt.spaces.is_empty()) {
        (false, _) => "Place cadres first: tap a marked hex, or take them all. Then tap a cadre to rouse it.",
        (true, false) => "Tap a cadre to rouse it, or rouse all that risk nothing. At a ! a failure loses it for good.",
        (true, true) => "No more partisans can be raised in this turn.",
    };
    desk.offer.ask("Partisans", "50.0", text);
    desk.cancel();
}

fn risings(desk: &mut Desk, is_next: bool) {
    let now = desk.now;
    let ids = rising::ready(now).into_iter().map(|unit| unit.id).collect_vec();
    for (&id, (highest, is_perilous)) in ids.iter().zip(rising::prospects(now, &ids)) {
        let label = on(highest) + if is_perilous { " !" } else { "" };
        now.unit(id).hex().into_iter().for_each(|hex| desk.mark(hex, Mark::Source, &label, give(one(Rouse(vec![id])))));
    }
    if let Some(Command::Partisans(Rouse(ids))) = staff::risings(now) {
        let role = if is_next { Role::Confirm } else { Role::Plain };
        desk.offer.option(format!("Rouse cadres ({})", ids.len()), role, give(one(Rouse(ids))));
    }
    for (place, (unit, hex)) in yugoslav::promotable(now).enumerate() {
        desk.mark(hex, Mark::Source, "XX", give(one(Promote(unit.id))));
        if place == 0 {
            desk.button("Form a division (1/6)", give(one(Promote(unit.id))));
        }
    }
}

/// A whole country is too much to mark.
fn hideout(desk: &mut Desk, hex: Option<Hex>) {
    let now = desk.now;
    desk.offer.ask("Partisans", "49.1", "Tap the hex in which the cadre is to hide.");
    desk.offer.prompt.stroke = Some(Stroke::Line);
    if let Some(hex) = hex {
        let chance = chance_to_plant(now, hex);
        desk.offer.prompt.subject = now.map.name(hex);
        desk.mark(hex, Mark::Selected, chance.clone().map(on).unwrap_or_default(), None);
        desk.confirm("Place it", chance.map(|_| answer(Action::Commands(one(Plant(hex))))));
    }
    desk.offer.option("Back", Role::Cancel, desk.draft.to(Topic::Partisans));
}

pub fn ask(desk: &mut Desk, &Question(country): &Question) -> Help {
    let text = format!("Your troops are in {country}. Call on its people to rise? That can be done only once.");
    desk.offer.ask("Liberation imminent", "50.24", text);
    yes_or_no(desk, "Call on them", "Not this time");
    Help {
        purpose: "After the call you may place all your spare cadres in the country, for as long as your troops stay.",
        advice: "Make the call, unless this is a raid and you mean to come back.",
        rules: &["50.24"],
    }
}

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    vec![("Partisans", sheet::sections(now))]
}
