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
    },
    screen::{desk::Desk, words::count},
};

pub fn declare(desk: &mut Desk) {
    let (now, by) = (desk.now, desk.nation);
    let chosen = desk.draft.politics.nation;
    desk.offer.figure("BRPs", now.stockpile(by));
    for on in declaration::targets(now, by) {
        let next = || pick(Draft { nation: Some(on), ..Draft::default() });
        let fee = declaration::fee(now, declaration::plan(now, by, on, false));
        if let Some(capital) = now.map.capital(on) {
            desk.label(
                capital,
                if chosen == Some(on) { Mark::Selected } else { Mark::Source },
                fee.to_string(),
                next(),
            );
        }
        if chosen.is_none()
            && (on.is_major() && !now.friends(by).contains(on) || declaration::owed(now, by) == Some(on))
        {
            desk.offer.option(format!("War on {on}…"), Role::Plain, next());
        }
    }
    if let Some(on) = chosen {
        return confirm(desk, on);
    }
    let text = "Tap a marked capital to see who a war would draw in. The figure is its cost in BRPs.";
    desk.offer.ask("Declarations of war", "5.4", text);
    if let Some(partner) = declaration::partner(now, by) {
        if declaration::is_willing(now, by, partner) {
            desk.offer.option(format!("Ally with {partner}"), Role::Plain, order(Ally(partner)));
        } else if now.since(Fact::Proposed { by }).is_none() {
            desk.offer.option(format!("Offer {partner} an alliance"), Role::Plain, order(Ally(partner)));
        }
    }
    if vichy::check_intervention(now, by).is_ok() {
        desk.offer.option("Fight for Vichy's colonies", Role::Plain, order(Intervene));
    }
    desk.finish_if("End declarations", declaration::check_finished(now, by));
}

fn confirm(desk: &mut Desk, on: Nation) {
    let (now, by) = (desk.now, desk.nation);
    let war = declaration::plan(now, by, on, false);
    let may_surprise = declaration::check(now, by, on, true).is_ok();
    let surprise =
        format!(" For {COST_OF_SURPRISE} BRPs more, surprise sends one of its chits back to the cup this turn (5.44).");
    let text = format!("The war lasts until one side surrenders.{}", if may_surprise { &surprise } else { "" });
    desk.offer.ask(format!("War on {on}"), "5.41", text);
    desk.offer.figure("Cost", count(declaration::fee(now, war), "BRP"));
    desk.offer.prompt.card =
        Some(Sheet { title: format!("If {by} declares war on {on}"), sections: consequences(now, war) });
    desk.cancel();
    if may_surprise {
        desk.offer.option("Declare war with surprise", Role::Plain, order(Declare { on, surprise: true }));
    }
    let allowed = declaration::check(now, by, on, false);
    desk.offer.option("Declare war", Role::Confirm, allowed.is_ok().then(|| order(Declare { on, surprise: false })));
    desk.offer.prompt.warning = allowed.err();
}

fn consequences(now: &Situation, war: War) -> Vec<Section> {
    now.foresee(war.begin(now), |then| {
        let news = |of: &dyn Fn(&Situation, Nation) -> Nations| {
            let changes = Nations::ALL.iter().map(|nation| (nation, of(then, nation).without(of(now, nation))));
            changes.filter(|(_, new)| !new.is_empty()).collect_vec()
        };
        let wars = news(&|at, nation| at.wars(nation));
        let alike = |enemies| wars.iter().filter(|it| it.1 == enemies).map(|it| it.0).collect::<Nations>();
        let fronts = wars.iter().map(|&(_, enemies)| [list(alike(enemies)), list(enemies)]).unique();
        let alliances =
            news(&|at, nation| at.power(nation).allies).into_iter().map(|(it, new)| [it.to_string(), list(new)]);
        let costs = Nations::ALL.majors().map(|major| (major, now.stockpile(major) - then.stockpile(major)));
        let costs = costs.filter(|&(_, cost)| cost > 0).map(|(major, cost)| [major.to_string(), count(cost, "BRP")]);
        let influence = now.politics.influence.keys().filter_map(|&minor| {
            let moved = now.track(minor).filter_map(|(major, from)| match then.influence(minor, major) {
                Some(to) => (to != from).then(|| format!("{major} {from} to {to}")),
                None => Some(format!("{major} loses its marker")),
            });
            Some([minor.to_string(), moved.into_iter().join(", ")]).filter(|row| !row[1].is_empty())
        });
        let sections = [
            Section::new("Wars").columns(["Who", "Goes to war with"]).rows(fronts),
            Section::new("Costs").rows(costs),
            Section::new("Alliances").columns(["Who", "Allies with"]).rows(alliances),
            Section::new("Influence").rows(influence),
        ];
        sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
    })
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let on = desk.now.controller(hex).filter(|&on| on != desk.nation && desk.now.map.capital(on) == Some(hex));
    on.map_or(Ok(()), |on| declaration::check(desk.now, desk.nation, on, false).map(drop))
}
