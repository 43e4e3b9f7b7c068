//! Joint conquerors share out a minor's BRPs.

use engine::screen::{Mark, Role, Section, Sheet};

use super::{Draft, order, pick};
use crate::{
    Nation, Territory,
    economy::conquests,
    politics::{
        Action::{Accept, Divide},
        conquest::division::{self, Division},
    },
    screen::{desk::Desk, words::count},
};

fn show(desk: &mut Desk, land: &Territory, shares: &[(Nation, u8)]) {
    let now = desk.now;
    desk.offer.figure("Worth a year", count(conquests::value(now, land), "BRP"));
    land.keys.iter().for_each(|&key| desk.mark(key, Mark::Selected, None));
    let cities = |major| land.keys.iter().filter(|&&key| now.controller(key) == Some(major)).count();
    let rows = shares.iter().map(|&(major, brps)| [major.to_string(), cities(major).to_string(), brps.to_string()]);
    let section = Section::new("Each Spring").columns(["Conqueror", "Cities", "BRPs"]).rows(rows);
    let section = section.text("The agreement holds for as long as the same majors share the cities.");
    desk.offer.prompt.card = Some(Sheet::of(&land.name, section));
}

pub fn propose(desk: &mut Desk, minor: Nation) {
    let Some(land) = desk.now.map.homeland(minor) else { return desk.finish("Leave it undivided") };
    let text = "You hold its cities together. Nobody draws its BRPs until all of you agree on the shares.";
    desk.offer.ask(format!("Divide {minor}"), "26.22", text);
    let shares = desk.draft.politics.shares.clone().unwrap_or_else(|| division::by_cities(desk.now, land));
    // The sum is fixed, so one more here is one fewer elsewhere.
    let pass = |from: usize, to: usize| {
        let mut shares = shares.clone();
        shares[from].1 = shares[from].1.checked_sub(1)?;
        shares[to].1 = shares[to].1.checked_add(1)?;
        Some(pick(Draft { shares: Some(shares), ..Draft::default() }))
    };
    for (index, &(major, brps)) in shares.iter().enumerate() {
        let others = || (1..shares.len()).map(|step| (index + step) % shares.len());
        let (less, more) = (others().find_map(|it| pass(index, it)), others().find_map(|it| pass(it, index)));
        desk.offer.quantity(format!("BRPs to {major}"), brps.into(), less, more);
    }
    show(desk, land, &shares);
    desk.offer.option("Propose these shares", Role::Confirm, order(Divide(shares)));
    desk.finish("Leave it undivided");
}

pub fn answer(desk: &mut Desk, Division { by, minor, shares, .. }: &Division) {
    let text = format!("{by} proposes these shares. If you refuse, you may propose others.");
    desk.offer.ask(format!("Shares in {minor}"), "26.22", text);
    for &(major, brps) in shares {
        desk.offer.figure(major.name(), count(brps, "BRP"));
    }
    if let Some(land) = desk.now.map.homeland(*minor) {
        show(desk, land, shares);
    }
    desk.offer.option("Agree", Role::Confirm, order(Accept));
    desk.finish("Refuse");
}
