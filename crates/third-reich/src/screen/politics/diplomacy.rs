//! Bribes, with their odds.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;

use super::{Draft, order, pick, sheets};
use crate::{
    Nation::{self, Vichy},
    economy::funds,
    politics::{
        Action::{Bribe, Restore},
        Approach,
        conquest::{liberation, territory},
        diplomacy::bribery,
        influence::Status,
        nations::vichy,
    },
    screen::{
        desk::Desk,
        words::{count, percent},
    },
};

pub fn bribe(desk: &mut Desk) {
    let (now, major) = (desk.now, desk.nation);
    let open = bribery::minors(now, major)
        .filter(|&minor| bribery::possible(now, major, minor).next().is_some())
        .collect_vec();
    let chosen = desk.draft.politics.nation;
    desk.offer.figure("BRPs to spend", funds(now, major));
    for &minor in &open {
        let next = || pick(Draft { nation: Some(minor), ..Draft::default() });
        let standing = now.influence(minor, major).map_or_else(|| sheets::attitude(now), |at| at.to_string());
        if let Some(capital) = now.map.capital(minor) {
            desk.label(capital, if chosen == Some(minor) { Mark::Selected } else { Mark::Source }, &standing, next());
        }
        if chosen.is_none() {
            desk.offer.option(format!("{minor} {standing}"), Role::Plain, next());
        }
    }
    if let Some(minor) = chosen {
        return approach(desk, minor);
    }
    let text = "Choose a minor, to raise your influence there or to lower a rival's. At 8 it is your client, and at 10 your ally.";
    desk.offer.ask("Diplomacy", "16.1", text);
    desk.offer.prompt.card = Some(Sheet { title: "Influence".into(), sections: vec![sheets::tracks(now, |_| true)] });
    if territory::gifts(now, major).next().is_some() {
        desk.offer.option("Give territory", Role::Plain, pick(Draft { is_giving: true, ..Draft::default() }));
    }
    for minor in liberation::restorable(now, major) {
        desk.offer.option(format!("Restore {minor} as an ally"), Role::Plain, order(Restore(minor)));
    }
    desk.finish("End diplomacy");
}

fn chance(needs: u8) -> String {
    percent(f64::from(7_u8.saturating_sub(needs)) / 6.0)
}

fn approach(desk: &mut Desk, minor: Nation) {
    let (now, major, draft) = (desk.now, desk.nation, &desk.draft.politics);
    let possible = bribery::possible(now, major, minor).collect_vec();
    let aimed = || possible.iter().copied().filter(|it| it.against == draft.against);
    let wanted = aimed().find(|it| Some(it.brps) == draft.brps).or(aimed().next()).or(possible.first().copied());
    let Some(approach @ Approach { against, brps, .. }) = wanted else { return desk.cancel() };
    let redraft = |against, brps| pick(Draft { nation: Some(minor), against, brps, ..Draft::default() });
    let step = |brps| possible.contains(&Approach { brps, ..approach }).then(|| redraft(against, Some(brps)));
    desk.offer.ask(
        format!("Diplomacy: {minor}"),
        "16.11",
        "Choose the aim and the sum. The BRPs are spent whether or not it works.",
    );
    desk.offer.quantity("BRPs".into(), brps.into(), step(brps - 1), step(brps + 1));
    for aim in possible.iter().map(|it| it.against).dedup() {
        let label = aim.map_or("Bribe".into(), |rival| format!("Against {rival}"));
        desk.offer.option(label, Role::Toggle(aim == against), redraft(aim, None));
    }
    let needs = bribery::needs(now, approach);
    let result = match now.influence(minor, against.unwrap_or(major)) {
        Some(at) => {
            let to = if against.is_some() { at - 1 } else { at + 1 };
            format!("{} {to}, {}", against.unwrap_or(major), Status::of(to))
        }
        None => sheets::vichy_box(
            now.politics.vichy_attitude.unwrap_or(0).saturating_add_signed(vichy::pull(now, major).unwrap_or(0)),
        ),
    };
    desk.offer.figure(format!("Chance ({needs} or more)"), chance(needs));
    desk.offer.figure("If it works", result);
    desk.cancel();
    desk.offer.option(format!("Pay {} and roll", count(brps, "BRP")), Role::Confirm, order(Bribe(approach)));
    let odds = possible.iter().filter(|it| it.against == against).rev().map(|&it| {
        let needs = bribery::needs(now, it);
        [count(it.brps, "BRP"), format!("{needs} or more"), chance(needs)]
    });
    let mut sections = vec![
        sheets::tracks(now, |other| other == minor),
        Section::new("Odds").columns(["Sum", "Die", "Chance"]).rows(odds),
    ];
    sections.push(if minor == Vichy { sheets::vichy_boxes() } else { sheets::statuses() });
    sections.extend(sheets::leanings(now, minor));
    desk.offer.prompt.card = Some(Sheet { title: minor.to_string(), sections });
}
