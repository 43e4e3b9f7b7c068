//! Each nation's war and its accounts, and what belongs to no one nation.

use engine::screen::words::capitalised;
use strum::{IntoEnumIterator, VariantArray};

use super::{Pen, Slate, edit, pick_nation};
use crate::{
    Choice, Diplomacy, Entry, Event, Fact, Front, FrontOption, Nation, Side, Situation, Stance, Status, Tally,
    economy::options, screen::terms, strategic::Campaign,
};

const MOST_BRPS: i32 = 2_000;

pub fn attend(now: &Situation, pen: &mut Pen, slate: &mut Slate) {
    slate.say("Nothing is paid. A new war or a surrender moves no piece, and no hex changes hands.");
    match pick_nation(now, "Nation", pen, slate) {
        power if power.is_major() => major(now, power, slate),
        minor => status(now, minor, slate),
    }
    the_war(now, slate);
}

fn major(now: &Situation, power: Nation, slate: &mut Slate) {
    let books = now.power(power);
    if let Some(stance) =
        slate.list("Stance", books.stance, Stance::VARIANTS.iter().copied(), |&it| capitalised(terms::stance(it)))
    {
        edit(slate, Event::Stood { power, stance });
        // Victory is judged by the date of a fall.
        let has_fallen = matches!(stance, Stance::Surrendered | Stance::Conquered);
        if has_fallen != now.knows(Fact::Fell(power)) {
            edit(slate, Event::Noted { fact: Fact::Fell(power), turn: has_fallen.then_some(now.turn) });
        }
    }
    slate.row(format!("{} accounts", power.adjective()));
    if let Some(brps) = slate.number("BRPs", books.brps, -MOST_BRPS..=MOST_BRPS) {
        edit(slate, Event::Booked { power, change: brps - books.brps, now: brps, entry: Entry::Umpire });
    }
    let mut restated = books.clone();
    for (label, figure) in [("Base", &mut restated.base), ("Year's total", &mut restated.total)] {
        *figure = slate.number(label, *figure, 0..=MOST_BRPS).unwrap_or(*figure);
    }
    if restated != *books {
        edit(slate, Event::Restated { power, now: restated });
    }
    for (label, tally) in
        [("Spent in this turn", Tally::Spent(power)), ("Redeployments used", Tally::Redeployments(power))]
    {
        if let Some(now) = slate.number(label, now.tally(tally), 0..=MOST_BRPS as u16) {
            edit(slate, Event::Tallied { tally, now });
        }
    }
    slate.row(format!("{} options", power.adjective()));
    for front in Front::iter() {
        let (chosen, all) = (options::option(now, power, front), FrontOption::VARIANTS.iter().copied());
        if let Some(option) = slate.list(format!("{front} front"), chosen, all, FrontOption::to_string) {
            edit(slate, Event::Chose(Choice { power, front, option }));
        }
    }
}

fn status(now: &Situation, minor: Nation, slate: &mut Slate) {
    let ties =
        now.powers.keys().flat_map(|&major| [Status::Ally(major), Status::Associated(major), Status::Invaded(major)]);
    let all = [Status::Neutral, Status::Penetrated].into_iter().chain(ties);
    if let Some(status) = slate.list("Status", now.status(minor), all, |&it| capitalised(terms::status(it))) {
        edit(slate, Event::Aligned { minor, status });
    }
}

fn the_war(now: &Situation, slate: &mut Slate) {
    slate.row("Strategic warfare");
    let mut war = now.strategic.clone();
    for (side, campaign) in Side::ALL.into_iter().flat_map(|side| Campaign::ALL.map(|campaign| (side, campaign))) {
        let (label, factors) = (capitalised(campaign.weapon(side)) + " factors", war.factors_mut(side, campaign));
        *factors = slate.number(&label, *factors, 0..=u8::MAX).unwrap_or(*factors);
    }
    for (label, cargo) in [("BRPs bound for Murmansk", &mut war.murmansk), ("BRPs bound for Persia", &mut war.persia)] {
        *cargo = slate.number(label, *cargo, 0..=MOST_BRPS as u16).unwrap_or(*cargo);
    }
    if war != now.strategic {
        edit(slate, Event::Strategic(war));
    }
    slate.row("The course of the war");
    if let Some(tension) = slate.number("US tension", now.diplomacy.tension, 0..=99) {
        edit(slate, Event::Diplomatic(Diplomacy { tension, ..now.diplomacy.clone() }));
    }
    for fact in [Fact::RussianWinter, Fact::PersianRoute, Fact::TruceOffered, Fact::IraqiRevolt] {
        if let Some(on) = slate.switch(terms::fact(now, fact), now.knows(fact)) {
            edit(slate, Event::Noted { fact, turn: on.then_some(now.turn) });
        }
    }
}
