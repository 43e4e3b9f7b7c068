//! The orders that one side gives the other: Mussolini's war, Churchill's scheme and Hitler's chits.

use engine::screen::{Mark, Next, Role, Section};
use itertools::Itertools;

use super::{cards::card, order, proposals::show_land, words};
use crate::{
    Answer, Chit,
    Nation::{Britain, Germany, Italy},
    Place, Theatre,
    impulse::{activation, chits},
    markers::{Action, Marker, Task, balkans, churchill, directive, schemes},
    screen::{
        desk::Desk,
        words::{chit, count},
    },
};

pub fn victim(desk: &mut Desk) {
    let (now, marker) = (desk.now, Marker::MussoliniIsAlwaysRight);
    desk.offer.ask(marker.to_string(), "3.14", "Tap the country on which Italy must declare war this turn.");
    let victims = balkans::victims(now);
    let rows = victims.iter().map(|&victim| {
        let army = now.units.iter().filter(|unit| unit.nation == victim && matches!(unit.place, Place::Waiting(_)));
        let standing = |major| now.influence(victim, major).map_or("none".into(), |level| level.to_string());
        [
            victim.to_string(),
            army.map(|unit| unit.strength()).sum::<u32>().to_string(),
            standing(Britain),
            standing(Italy),
        ]
    });
    let columns = ["Country", "Army strength", "British influence", "Italian influence"];
    desk.offer.prompt.card = Some(card(desk.now, marker, [Section::new("The choice").columns(columns).rows(rows)]));
    for victim in victims {
        show_land(desk, victim.name(), Mark::Target, |_| Some(order(Action::Victim(victim))));
        desk.offer.option(victim.name(), Role::Plain, order(Action::Victim(victim)));
    }
}

pub fn scheme(desk: &mut Desk) {
    let (now, marker, picked) = (desk.now, Marker::ChurchillDirects, desk.draft.markers.task.as_ref());
    let has_europe = now.map.has(Theatre::Europe);
    let attacks = if has_europe { ", or a beach or a neutral for it to attack" } else { "" };
    let text = format!("Tap a port for Britain to reinforce{attacks}. Only what it has the means for is marked.");
    desk.offer.ask(marker.to_string(), "3.14", text);
    let terms = [
        ["A port", "Two British ground units go there by sea, within four turns."],
        ["A beach", "An Allied ground unit lands there, this turn or next."],
        ["A neutral", "Britain declares war at once, and invades it or strikes its fleet this turn."],
    ];
    desk.offer.prompt.card = Some(card(desk.now, marker, has_europe.then(|| Section::new("The schemes").rows(terms))));
    for task in schemes::tasks(now) {
        let is_picked = picked == Some(&task);
        let pick = |desk: &Desk| desk.edit(|draft| draft.markers.task = (!is_picked).then(|| task.clone()));
        let mark = |plain| if is_picked { Mark::Selected } else { plain };
        match &task {
            Task::Reinforce(port) => desk.mark(*port, mark(Mark::Destination), pick(desk)),
            Task::Assault(beach) => desk.mark(*beach, mark(Mark::Target), pick(desk)),
            Task::Invade(land) => show_land(desk, land, mark(Mark::Target), |desk| Some(pick(desk))),
            Task::StrikeVichyFleet => desk.offer.option("The Vichy fleet", Role::Toggle(is_picked), pick(desk)),
        }
    }
    if let Some(task) = picked {
        desk.offer.figure("Last turn", task.deadline(now.turn));
        desk.offer.figure("Fine", count(churchill::forfeit(now), "BRP"));
        let label = format!("Britain must {}", words::task(now, task));
        desk.offer.option(label, Role::Confirm, order(Action::Order(task.clone())));
    }
}

/// Germany's chits, with what each costs and would activate.
fn show_mix(desk: &mut Desk) {
    let now = desk.now;
    let rows = chits::mix(now, Germany).into_iter().dedup_with_count().map(|(copies, it)| {
        let reach = match it {
            Chit::Hq(hq) => {
                count(activation::activate(now, Germany, it, now.unit(hq).hex()).active.len(), "ground unit")
            }
            Chit::GeneralOffensive => "everything".into(),
            _ => String::new(),
        };
        [chit(now, it), copies.to_string(), it.cost().to_string(), reach]
    });
    let mix = Section::new("Germany's chits").columns(["Chit", "Copies", "BRPs", "Activates"]).rows(rows);
    desk.offer.prompt.card = Some(card(desk.now, Marker::FuhrerDirective, [mix]));
    desk.offer.figure("German BRPs", now.stockpile(Germany));
}

pub fn chit_count(desk: &mut Desk) {
    let (wanted, most) = (desk.draft.markers.chits, directive::most_chits(desk.now));
    let text = "Say how many chits go in the cup this turn. The USSR will pick them, and you pay for them.";
    desk.offer.ask(Marker::FuhrerDirective.to_string(), "3.14", text);
    show_mix(desk);
    let step = |to: Option<u8>| to.filter(|&to| to <= most).map(|to| desk.edit(|draft| draft.markers.chits = to));
    let (less, more) = (step(wanted.checked_sub(1)), step(wanted.checked_add(1)));
    desk.offer.quantity("Chits".into(), wanted.into(), less, more);
    desk.offer.option(format!("Ask for {}", count(wanted, "chit")), Role::Confirm, order(Action::Chits(wanted)));
}

pub fn designate(desk: &mut Desk, wanted: u8) {
    let (now, picked) = (desk.now, &desk.draft.chits);
    let text = format!("Germany asks for {}. Pick the ones that it gets.", count(wanted, "chit"));
    desk.offer.ask(Marker::FuhrerDirective.to_string(), "3.14", text);
    show_mix(desk);
    desk.offer.figure("Germany would pay", directive::bill(now, picked));
    for it in chits::mix(now, Germany).into_iter().dedup() {
        let more = picked.iter().copied().chain([it]).collect_vec();
        let fits = more.len() <= wanted.into()
            && directive::check_pick(now, &more).is_ok()
            && (it != Chit::GeneralOffensive || wanted == 1);
        let more = fits.then(|| desk.edit(|draft| draft.chits = more));
        let less =
            picked.iter().position(|&other| other == it).map(|index| desk.edit(|draft| _ = draft.chits.remove(index)));
        desk.offer.quantity(chit(now, it), picked.iter().map(|&other| u32::from(other == it)).sum(), less, more);
        if let Chit::Hq(hq) = it {
            let mark = if picked.contains(&it) { Mark::Selected } else { Mark::Source };
            desk.label(now.hex_of(hq), mark, &*now.unit(hq).name, None);
        }
    }
    let answer = || Next::Answer(Answer { action: crate::Action::BuyChits, face_down: picked.clone() });
    desk.offer.option("Put them in the cup", Role::Confirm, (picked.len() == usize::from(wanted)).then(answer));
}
