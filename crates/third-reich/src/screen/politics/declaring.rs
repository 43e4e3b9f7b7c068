//! Declarations of war: who would be drawn in, and at what cost.

use engine::{
    Refusal,
    screen::{Mark, Role, Section, Sheet},
};
use geography::Hex;
use itertools::Itertools;

use super::{Draft, order, pick, sheets::list};
use crate::{
    Nation, Nations, Situation,
    politics::{
        Action::{Ally, Declare, Intervene},
        Fact, War,
        declaration::{self, COST_OF_SURPRISE},
        nations::vichy,
        war::alliances,
    },
    screen::{desk::Desk, prompts::pacific::entry, words::count},
};

pub fn declare(desk: &mut Desk) {
    let (now, by) = (desk.now, desk.nation);
    desk.offer.figure("BRPs", now.stockpile(by));
    show_targets(desk);
    if let Some(on) = desk.draft.politics.nation {
        return confirm(desk, on);
    }
    let text = "Tap a marked capital to see who a war would draw in. The figure is its cost in BRPs.";
    desk.offer.ask("Declarations of war", "5.4", text);
    desk.open_at_home();
    entry::show_declarations(desk);
    for partner in alliances::partners(now, by).filter(|&it| alliances::propose(now, by, it).is_ok()) {
        let label = match alliances::is_willing(now, by, partner) {
            true => format!("Ally with {partner}"),
            false => format!("Offer {partner} an alliance"),
        };
        desk.offer.option(label, Role::Plain, order(Ally(partner)));
    }
    offer_intervention(desk);
    desk.finish_if("Declare no more wars", declaration::check_finished(now, by));
}

/// 19.64: with the declarations, and early in an impulse while nothing is picked.
pub fn offer_intervention(desk: &mut Desk) {
    if desk.draft.hex.is_none() && vichy::check_intervention(desk.now, desk.nation).is_ok() {
        desk.offer.option("Fight for Vichy's colonies", Role::Plain, order(Intervene));
    }
}

/// Marks each capital. The likely wars, and those with a nation that has no capital on the map, are also listed.
fn show_targets(desk: &mut Desk) {
    let (now, by, chosen) = (desk.now, desk.nation, desk.draft.politics.nation);
    let owed = declaration::owed(now, by);
    for on in declaration::targets(now, by) {
        let next = || pick(Draft { nation: Some(on), ..Draft::default() });
        let capital = now.map.capital(on);
        if let Some(capital) = capital {
            let mark = if chosen == Some(on) { Mark::Selected } else { Mark::Source };
            desk.label(capital, mark, declaration::quote(now, by, on).to_string(), next());
        }
        let is_likely = on.is_major() && !now.friends(by).contains(on)
            || owed == Some(on)
            || (by, on) == (Nation::Japan, Nation::DutchIndies);
        if chosen.is_none() && (is_likely || capital.is_none() && on.is_major()) {
            desk.offer.option(format!("War on {on}…"), Role::Plain, next());
        }
    }
}

fn confirm(desk: &mut Desk, on: Nation) {
    let (now, by) = (desk.now, desk.nation);
    let war = declaration::plan(now, by, on, false);
    let may_surprise = declaration::check(now, by, on, true).is_ok();
    let surprise =
        format!(" For {COST_OF_SURPRISE} BRPs more, surprise sends one of its chits back to the cup this turn (5.44).");
    let text = format!("The war lasts until one side surrenders.{}", if may_surprise { &surprise } else { "" });
    desk.offer.ask(format!("War on {on}"), "5.41", text);
    // A victim with no capital to mark would leave the map on some other's.
    desk.face_army(on, |hex| hex.is_annexed() && now.map.capital(on).is_none());
    desk.offer.figure("Cost", count(declaration::fee(now, war), "BRP"));
    let mut sections = now.foresee(war.begin(now), |then| consequences(now, then, war));
    if !now.pacific.tracks.is_empty() {
        sections.extend(Some(entry::shifts(now, war.begin(now))).filter(|it| !it.rows.is_empty()));
    }
    desk.offer.prompt.card = Some(Sheet { title: format!("If {by} declares war on {on}"), sections });
    desk.cancel();
    if may_surprise {
        desk.offer.option("Declare war with surprise", Role::Plain, order(Declare { on, surprise: true }));
    }
    let allowed = declaration::check(now, by, on, false);
    desk.offer.option("Declare war", Role::Confirm, allowed.is_ok().then(|| order(Declare { on, surprise: false })));
    desk.offer.prompt.warning = allowed.err();
}

fn consequences(now: &Situation, then: &Situation, war: War) -> Vec<Section> {
    let costs = Nations::ALL.majors().map(|major| (major, now.stockpile(major) - then.stockpile(major)));
    let costs = costs.filter(|&(_, cost)| cost > 0).map(|(major, cost)| [major.to_string(), count(cost, "BRP")]);
    let wars = news(war.by, |nation| then.wars(nation).without(now.wars(nation)));
    let alliances = news(war.by, |nation| then.power(nation).allies.without(now.power(nation).allies));
    let taint = then.since(Fact::Violated(war.on)).and(now.map.objectives_of(war.on).next());
    let taint = taint.map(|_| [war.on.to_string(), "Its objectives will never count for the West (27.54).".into()]);
    let sections = [
        Section::new("Wars").columns(["Who", "Goes to war with"]).rows(wars),
        Section::new("Costs").rows(costs),
        Section::new("Alliances").columns(["Who", "Allies with"]).rows(alliances),
        Section::new("Influence").rows(now.politics.influence.keys().filter_map(|&minor| shifts(now, then, minor))),
        Section::new("Victory").rows(taint),
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

/// A row for each group of nations that gain the same enemies or allies. No pair is named twice.
fn news(first: Nation, gains: impl Fn(Nation) -> Nations) -> Vec<[String; 2]> {
    let (mut told, mut rows) = (Nations::NONE, Vec::new());
    for nation in [first].into_iter().chain(Nations::ALL.iter()) {
        let is_told = |one, other| told.contains(other) && gains(other).contains(one);
        let untold = |it| gains(it).iter().filter(|&other| !is_told(it, other)).collect::<Nations>();
        let others = untold(nation);
        if !others.is_empty() && !told.contains(nation) {
            let alike: Nations = Nations::ALL.without(told).iter().filter(|&it| untold(it) == others).collect();
            rows.push([list(alike), list(others)]);
            told = told | alike;
        }
    }
    rows
}

fn shifts(now: &Situation, then: &Situation, minor: Nation) -> Option<[String; 2]> {
    let mut moves = now.track(minor).filter_map(|(major, from)| match then.influence(minor, major) {
        Some(to) => (to != from).then(|| format!("{major} {from} to {to}")),
        None => Some(format!("{major} loses its marker")),
    });
    let moves = moves.join(", ");
    (!moves.is_empty()).then(|| [minor.to_string(), moves])
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let on = desk.now.controller(hex).filter(|&on| on != desk.nation && desk.now.map.capital(on) == Some(hex));
    on.map_or(Ok(()), |on| declaration::check(desk.now, desk.nation, on, false).map(drop))
}
