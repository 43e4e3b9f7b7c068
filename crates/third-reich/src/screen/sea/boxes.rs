//! Into the boxes, and out of them again.

use std::cmp::Reverse;

use engine::{
    Refusal,
    screen::{Arrow, ArrowKind, Mark, Next, Role, Sheet},
};
use geography::Hex;
use itertools::Itertools;

use super::{
    picker::{self, Pick},
    sheets,
};
use crate::{
    Phase, SeaBox, Situation, Theatre,
    economy::funds,
    sailing::{Kind, Target},
    screen::{
        desk::{Desk, Draft, act},
        words::{self, count},
    },
    sea::{
        Action, Posting, homing,
        placement::{self, MOST_TO_PAY},
        trade,
    },
};

const BUTTONS: usize = 6;

pub fn place(desk: &mut Desk) {
    let (now, major, raids) = (desk.now, desk.nation, desk.now.phase == Phase::Raiding);
    let (title, purpose) = match raids {
        true => ("Raiding boxes", "Raiders destroy enemy BRPs, unless escorts sink them first."),
        false => ("Sea control boxes", "Ships on patrol keep a sea open to your supply and troops, and hunt raiders."),
    };
    let how = match desk.draft.hex {
        Some(_) => "Tap a marked box, or a zone's button. Those that go do nothing else this turn.",
        None if now.wars(major).is_empty() => {
            "At peace there is no need. If war is near, tap a framed port or airbase."
        }
        None => "To send some, tap a framed port or airbase.",
    };
    desk.offer.ask(title, "6.4", format!("{purpose} {how}"));
    desk.offer.figure("BRPs to spend", funds(now, major));

    let mut in_reach = Vec::new();

    let forces = placement::candidates(now, major).collect_vec();
    let bases = forces
        .iter()
        .filter_map(|&force| placement::base(force))
        .filter(|&hex| desk.draft.hex.is_none_or(|it| it == hex));
    show_costs(desk, bases.map(|hex| now.theatre_of(hex)).sorted().dedup().collect());
    let at = |hex| forces.iter().copied().filter(move |&force| placement::base(force) == Some(hex));
    if let Some(hex) = desk.draft.hex {
        desk.mark(hex, Mark::Selected, Next::Draft(Draft::default()));
        at(hex).for_each(|force| Pick { singly: false, ..Pick::all(force) }.show(desk));
        for (sea_box, drawn) in now.charts.sea.boxes() {
            let postings = postings(desk, sea_box);
            if placement::post(now, major, &postings).is_ok() {
                desk.mark(drawn, Mark::Destination, act(Action::Post(postings).into()));
                in_reach.push(sea_box);
            }
        }
        show_buttons(desk, hex, &in_reach);
        desk.cancel();
    } else {
        let again = placement::as_before(now, major);
        for it in &again {
            let ends = [placement::base(it.force), now.charts.sea.hex_of(it.to)];
            desk.offer.prompt.arrows.push(voyage(now, ends.into_iter().flatten()));
        }
        if !again.is_empty() {
            let label = format!(
                "As last turn: {}",
                count(again.iter().map(|it| u32::from(it.force.factors())).sum::<u32>(), "factor")
            );
            desk.offer.option(label, Role::Plain, act(Action::Post(again).into()));
        }
    }
    for hex in forces.iter().filter_map(|&force| placement::base(force)).unique() {
        // Submarines raid and surface ships take control, unless there is nothing else.
        let fitness = |force: &Target| (force.kind() != Kind::Air, (force.kind() == Kind::SUB) == raids);
        let mut draft = Draft { hex: Some(hex), ..Draft::default() };
        draft.sea.picked = at(hex).max_set_by_key(fitness);
        desk.mark(hex, Mark::Source, Next::Draft(draft));
    }
    let zones = sheets::zones(now, |zone| in_reach.is_empty() || in_reach.iter().any(|it| it.zone() == zone));
    desk.offer.prompt.card = Some(Sheet::of("Sea zones", zones));
    desk.finish(if raids { "End raider placement" } else { "End control placement" });
}

/// Most boxes lie far off the screen, so they also have buttons. In the Pacific a SUB reaches dozens, and only those
/// with the most enemy trade, and then the nearest, have one.
fn show_buttons(desk: &mut Desk, base: Hex, boxes: &[SeaBox]) {
    let (now, enemies) = (desk.now, desk.now.enemies(desk.nation));
    let appeal = |&&sea_box: &&SeaBox| {
        let prey =
            trade::at_risk(now, sea_box.zone()).filter(|&(it, _)| now.phase == Phase::Raiding && enemies.contains(it));
        (
            Reverse(prey.map(|(_, brps)| u32::from(brps)).sum::<u32>()),
            now.charts.sea.hex_of(sea_box).map(|it| it.distance(base)),
        )
    };
    let shown = match now.map.has(Theatre::Pacific) {
        true => boxes.iter().sorted_by_cached_key(appeal).take(BUTTONS).collect_vec(),
        false => boxes.iter().collect(),
    };
    for &sea_box in shown {
        desk.offer.option(sea_box.zone().to_string(), Role::Plain, act(Action::Post(postings(desk, sea_box)).into()));
    }
}

/// 6.42: each map is paid for by itself.
fn show_costs(desk: &mut Desk, theatres: Vec<Theatre>) {
    let now = desk.now;
    for theatre in theatres {
        let rest = placement::cost(now, desk.nation, theatre, MOST_TO_PAY);
        let label = if now.map.is_world() { format!("Cost in {}", words::theatre(theatre)) } else { "Cost".into() };
        desk.offer
            .figure(label, if rest == 0 { "paid in full".into() } else { format!("1 BRP a factor, {rest} at most") });
    }
}

fn postings(desk: &Desk, to: SeaBox) -> Vec<Posting> {
    picker::picked(desk.draft).iter().map(|&force| Posting { force, to }).collect()
}

pub fn voyage(now: &Situation, hexes: impl IntoIterator<Item = Hex>) -> Arrow {
    Arrow { kind: ArrowKind::Voyage, path: hexes.into_iter().map(|hex| now.map.space(hex)).collect() }
}

pub fn why_not_place(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let now = desk.now;
    if let Some(sea_box) = now.charts.sea.box_at(hex) {
        return placement::post(now, desk.nation, &postings(desk, sea_box)).map(drop);
    }
    let forces = now.navy.in_port(hex).map(Target::Ships).chain(now.air.based(hex).map(Target::Air));
    let mut own = forces.filter(|force| placement::admiral(now, force.nation()) == desk.nation);
    own.try_for_each(|force| placement::radius(now, force).map(drop))
}

pub fn go_home(desk: &mut Desk) {
    let text = "Your forces at sea are coming home. To send some to another base, tap them here and then a marked hex.";
    desk.offer.ask("Return to port", "6.9", text);
    show_havens(desk, &homing::forces(desk.now, desk.nation, None));
    desk.finish("Return to port");
}

/// Lays out forces that are in boxes, and marks where the picked one may go.
pub fn show_havens(desk: &mut Desk, forces: &[Target]) {
    let now = desk.now;
    for (&force, sea_box) in forces.iter().filter_map(|force| Some((force, homing::box_of(*force)?))) {
        let caption = match homing::havens(now, force).first() {
            Some(_) => sea_box.zone().to_string(),
            None => "No base".into(),
        };
        Pick { caption, ..Pick::all(force) }.show(desk);
    }
    for &force in picker::picked(desk.draft) {
        if let Some(hex) = homing::box_of(force).and_then(|sea_box| now.charts.sea.hex_of(sea_box)) {
            desk.mark(hex, Mark::Selected, Next::Draft(Draft::default()));
        }
        for (to, factors) in homing::havens(now, force) {
            let label = if factors < force.factors() { format!("only {factors}") } else { String::new() };
            desk.label(to, Mark::Destination, label, act(Action::Send { force: force.with(factors), to }.into()));
        }
    }
    for &force in forces {
        if let Some(hex) = homing::box_of(force).and_then(|sea_box| now.charts.sea.hex_of(sea_box)) {
            desk.mark(hex, Mark::Source, desk.edit(|draft| draft.sea.picked = vec![force]));
        }
    }
}

pub fn why_not_return(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    picker::picked(desk.draft)
        .iter()
        .try_for_each(|&force| homing::send(desk.now, desk.nation, None, force, hex).map(drop))
}
