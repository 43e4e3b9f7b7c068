//! The questions that only the Pacific war asks.

use engine::screen::{Mark, Role, Section, Sheet};
use geography::Hex;
use itertools::Itertools;

use super::{entry, order};
use crate::{
    Mission, Post, Situation, Squadron, Theatre, UnitId,
    economy::funds,
    markers::{Marker, far_east},
    pacific::{Action, Question, Track, china, cups, dispute, kamikaze},
    screen::{
        counters,
        desk::Desk,
        markers::card,
        words::{self, count},
    },
};

pub fn lay_out(desk: &mut Desk, question: &Question) {
    let choices = question.choices(desk.now, desk.nation);
    match question {
        Question::Cup => cup(desk),
        &Question::Recombine(unit) => recombine(desk, unit),
        Question::Kamikazes(_) => kamikazes(desk, &choices),
        Question::Dispute => claim(desk),
        Question::Sanctions => sanctions(desk),
        Question::Training => training(desk),
        Question::Hawaii => {
            let text = format!(
                "Name a city in Hawaii. Unless you take it or Dutch Harbor within three turns, you lose {} BRPs.",
                far_east::DISGRACE
            );
            city(desk, Marker::InvadeAmerica, &text, Mark::Target, choices);
        }
        Question::Homecoming => {
            let text = "An ANZAC corps comes home, free of charge. Choose its city.";
            city(desk, Marker::Aif, text, Mark::Destination, choices);
        }
    }
}

/// What a question wants in place of a hex that it has not marked, if it wants a hex.
pub fn in_general(question: &Question) -> &'static str {
    match question {
        Question::Dispute => "Only a marked hex can be claimed: one across the border, with units of yours near it",
        Question::Hawaii => "Only a marked city in Hawaii can be named",
        Question::Homecoming => "The corps comes home to a marked city of Australia, which is friendly and has room",
        Question::Training => "Only a reduced 6th or 7th Army of the Nationalists can be trained",
        _ => "This choice is made in the bar below, not on the map",
    }
}

fn cup(desk: &mut Desk) {
    let now = desk.now;
    let text = "Choose the cup that the next chit comes from. Its owner then chooses the cup after that.";
    desk.offer.ask("Choose a cup", "3.71", text);
    let owners = |theatre| {
        let inside = now.cup.iter().filter(|&&(_, slot)| now.cup_of(slot) == theatre).map(|&(nation, _)| nation);
        inside.sorted().dedup_with_count().map(|(chits, nation)| format!("{nation} {chits}")).join(", ")
    };
    for theatre in Theatre::BOTH {
        desk.offer.figure(format!("{theatre}: {}", count(cups::contents(now, theatre).len(), "chit")), owners(theatre));
        desk.offer.option(format!("Draw for {}", words::theatre(theatre)), Role::Plain, order(Action::Draw(theatre)));
    }
}

fn recombine(desk: &mut Desk, unit: UnitId) {
    let now = desk.now;
    let divisions =
        now.pacific.breakdowns.iter().filter(|it| it.unit == unit).flat_map(|it| it.divisions).collect_vec();
    let text = format!("Both divisions of the {} stand together, and may become one unit again.", now.unit(unit));
    desk.offer.ask("Recombine", "13.72", text);
    divisions.iter().for_each(|&it| desk.mark(now.hex_of(it), Mark::Selected, None));
    let captioned = |id, caption: &str| (counters::unit(now.unit(id)), caption.to_owned());
    let pieces = divisions.iter().map(|&it| captioned(it, "Now")).chain([captioned(unit, "Together")]);
    desk.offer.prompt.card = Some(Sheet::of("Divisions", Section::new("").counters(pieces)));
    desk.offer.option("Recombine", Role::Confirm, order(Action::Recombine(unit)));
    desk.finish("Stay as divisions");
}

fn kamikazes(desk: &mut Desk, choices: &[Action]) {
    let now = desk.now;
    let text = format!(
        "Your TAC in this fight may attack as kamikazes. Each factor hits on {}, and is then lost.",
        words::roll(kamikaze::HITS_ON)
    );
    desk.offer.ask("Kamikazes", "3.14", text);
    desk.offer.figure("Factors left this turn", kamikaze::left(now));
    let volunteers = choices.iter().filter_map(|it| if let &Action::Kamikaze(it) = it { Some(it) } else { None });
    for squadron in volunteers {
        let (duty, hex) = station(now, squadron);
        hex.into_iter().for_each(|hex| desk.mark(hex, Mark::Engaged, None));
        let label = format!("Send {} {duty}", count(squadron.factors, "factor"));
        desk.offer.option(label, Role::Plain, order(Action::Kamikaze(squadron)));
    }
    desk.finish(if now.pacific.today.diving.is_empty() { "Send none" } else { "Send no more" });
}

/// What a squadron is doing, and where.
fn station(now: &Situation, squadron: Squadron) -> (String, Option<Hex>) {
    match squadron.post {
        Post::Flight(id) => {
            let flight = now.flight(id);
            let aim = if flight.mission == Mission::Strike { "at the ships in" } else { "over" };
            let base = now.map.name(flight.base());
            (format!("from {base} {aim} {}", now.map.name(flight.target())), Some(flight.target()))
        }
        Post::Box(sea_box) => (format!("in the {}", sea_box.zone()), now.charts.sea.hex_of(sea_box)),
        post => (post.base().map(|base| format!("from {}", now.map.name(base))).unwrap_or_default(), post.base()),
    }
}

fn claim(desk: &mut Desk) {
    let now = desk.now;
    let text = "Tap the one hex that you mean to take: the units near it then have a free impulse. \
                A figure is its garrison.";
    desk.offer.ask("Border dispute", "3.14", text);
    desk.offer.prompt.card = Some(card(now, Marker::RussoJapaneseDispute, []));
    for hex in dispute::claims(now, desk.nation) {
        let label = Some(garrison(now, hex)).filter(|&it| it > 0).iter().join("");
        desk.label(hex, Mark::Target, label, order(Action::Choose(hex)));
    }
    desk.finish("Claim nothing");
}

/// Keeps the claimed hex in view while it is fought over. Call it once all other marks are made.
pub fn show_claim(desk: &mut Desk, question: &crate::Question) {
    let now = desk.now;
    let claim = now.pacific.today.dispute.as_ref().and_then(|it| it.claims.get(&now.active().nation));
    if let (Some(&hex), crate::Question::Move) = (claim, question) {
        desk.label(hex, Mark::Declared, "claimed", None);
        desk.offer.prompt.front = vec![now.map.space(hex)];
        let how = if desk.draft.hex.is_some() { "Tap a marked hex." } else { "Tap a framed stack, then a marked hex." };
        desk.offer.prompt.text =
            format!("{how} Across the border, only {} may be entered or attacked.", now.map.name(hex));
    }
}

fn garrison(now: &Situation, hex: Hex) -> u32 {
    now.units_in(hex).map(|(_, unit)| unit.strength()).sum()
}

fn sanctions(desk: &mut Desk) {
    let (now, marker) = (desk.now, Marker::GovernmentSanctionsMilitary);
    desk.offer.ask(marker.to_string(), "3.14", "Choose the war that Japan steps back from, by one box.");
    desk.offer.prompt.card = Some(card(now, marker, [entry::standing(now, &Track::JAPANESE)]));
    for (track, enemy) in Track::JAPANESE.into_iter().zip(["the West", "the USSR"]) {
        desk.offer.option(format!("Step back from {enemy}"), Role::Plain, order(Action::Restrain(track)));
    }
}

fn training(desk: &mut Desk) {
    let (now, marker, price) = (desk.now, Marker::NationalistTraining, count(china::COST_OF_TRAINING, "BRP"));
    let text = format!("Tap an army to bring it to full strength, for {price}. It can then do nothing this turn.");
    desk.offer.ask(marker.to_string(), "25.6", text);
    desk.offer.figure("BRPs to spend", funds(now, desk.nation));
    for unit in china::recruits(now) {
        let (hex, train) = (now.hex_of(unit), || order(Action::Train(unit)));
        desk.offer.piece(counters::unit(now.unit(unit)), format!("{hex}: {price}"), false, train());
        desk.mark(hex, Mark::Source, train());
    }
    desk.finish("Train no more");
}

fn city(desk: &mut Desk, marker: Marker, text: &str, mark: Mark, choices: Vec<Action>) {
    let now = desk.now;
    desk.offer.ask(marker.to_string(), "3.14", text);
    let cities = choices.into_iter().filter_map(|it| if let Action::Choose(hex) = it { Some(hex) } else { None });
    let mut rows = Vec::new();
    for hex in cities {
        desk.mark(hex, mark, order(Action::Choose(hex)));
        desk.offer.option(words::place(now, hex), Role::Plain, order(Action::Choose(hex)));
        rows.push([now.map.name(hex), garrison(now, hex).to_string()]);
    }
    let cities = Section::new("The choice").columns(["City", "Strength in it"]).rows(rows);
    desk.offer.prompt.card = Some(card(now, marker, [cities]));
}
