//! What the tracks add to the standard game's prompts.

use engine::screen::{Help, Mark, Role};
use itertools::Itertools;

use super::invasion;
use crate::{
    Action, Asset, Command, Front, Phase, Side, Situation, Unit,
    campaign::tracks::{
        self, allies, axis,
        refit::{self, Refit},
        u_boats,
    },
    screen::{
        capitalised,
        desk::{Desk, Topic, give},
        terms::{self, count},
    },
    sea::supply_run,
    staff,
};

pub fn add_orders(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    invasion::add_orders(desk);
    if draft.topic == Topic::More && draft.units.is_empty() {
        let truce = !now.campaign.tracks.truce;
        if u_boats::may_declare(now, truce).is_ok() {
            let label = if truce { "Offer to withdraw the U-boats" } else { "Send the U-boats out" };
            desk.button(label, give(vec![tracks::Command::Truce(truce).into()]));
        }
    }
    if draft.topic != Topic::Survey || !now.phase.takes_arrivals() {
        return;
    }
    if let points @ 1.. = now.campaign.tracks.unassigned.keys().map(|&it| allies::assignable(now, it)).sum::<u16>() {
        desk.button(format!("Choose fronts ({})", count(points, "point")), draft.to(Topic::Assignment));
    }
    if refit::candidates(now, ways(now)).next().is_some() {
        desk.button(
            if now.player == Side::Axis { "Form SS divisions" } else { "Re-form the army" },
            draft.to(Topic::Refits),
        );
    }
    if axis::may_bring_rumanians_home(now).is_ok() {
        desk.button("Take the Rumanians home", give(vec![tracks::Command::Homecoming.into()]));
        let hexes = axis::homeward(now).into_iter().filter_map(|id| now.unit(id).hex());
        desk.caution(
            "42.492",
            "The Rumanians would have to march out of Russia within eight turns, or be lost.",
            hexes,
        );
    }
    if now.phase == Phase::Reinforcement && supply_run::may_run(now).is_ok() {
        run_supply(desk);
    }
}

/// Supply for movement is judged before the sea phase comes, so it is offered here too.
fn run_supply(desk: &mut Desk) {
    let relieved = supply_run::relieved(desk.now).len();
    if relieved > 0 {
        desk.button(format!("Run supply ({})", count(relieved, "unit")), give(vec![Command::RunSupply]));
        let hexes = supply_run::hard_pressed(desk.now);
        if !hexes.is_empty() {
            desk.caution("7.77", "Units near the enemy would go without the supply that ships could bring.", hexes);
        }
    }
}

fn ways(now: &Situation) -> &'static [Refit] {
    if now.player == Side::Axis { &[Refit::Ss] } else { &Refit::WESTERN }
}

/// The campaign's rarer orders for a unit, each with its label.
pub fn for_unit(now: &Situation, unit: &Unit) -> Vec<(String, Command)> {
    let Some(hex) = unit.hex() else { return Vec::new() };
    let refits = ways(now).iter().filter_map(|&how| {
        let terms = refit::check(now, unit, hex, how).ok()?;
        let kind = if terms.pool.asset == Asset::InfantryReplacement { "infantry point" } else { "mechanized point" };
        let points = count(terms.points, kind);
        let label = match terms.becomes {
            None => format!("Dissolve, for {points}"),
            Some(it) if terms.points == 0 => format!("Make {} {}", it.front, it.arm),
            Some(it) => format!("Make {} {} ({points})", it.front, it.arm),
        };
        Some((label, tracks::Command::Refit { unit: unit.id, how }.into()))
    });
    let is_moving = matches!(now.phase, Phase::Movement | Phase::Mechanized);
    let crossing = is_moving.then(|| staff::invasion::crossing(now, unit)).flatten();
    refits.chain(crossing.map(|command| ("Into Russia".into(), command))).collect()
}

pub fn refits(desk: &mut Desk) -> Help {
    let now = desk.now;
    for (unit, hex) in refit::candidates(now, ways(now)) {
        desk.mark(hex, Mark::Source, "", desk.draft.to(Topic::Unit(unit.id)));
    }
    if now.player == Side::Axis {
        desk.say("E4.0", "Tap the division that joins the SS.");
        return Help {
            purpose: "From 0/10/42 one 8-8 may become an 11-8, for a mechanized replacement point. From 0/11/43 three \
                      11-8s may become 13-8s. Each must be whole, in supply and three hexes from Soviet units.",
            advice: "Do it as soon as you can.",
            rules: &["E4.1", "E4.2"],
        };
    }
    desk.say("U1.0", "Tap a stack in Britain, then the unit that is to change.");
    Help {
        purpose: "In Britain, two replacement points make a division of a brigade, or armour of a motorized division. A \
                  division dissolves into two points, and a brigade into one. A motorized division and one point \
                  replace a lost airborne division.",
        advice: "Spend the points that your losses do not need. Dissolve units when the front runs short.",
        rules: &["U1.0", "U1.7"],
    }
}

pub fn assignment(desk: &mut Desk) -> Help {
    let now = desk.now;
    desk.say("23.22", "Give this cycle's points to other fronts. The rest stay where they are.");
    let routes = now.campaign.tracks.unassigned.keys().copied().cartesian_product(Front::ALL);
    let order = |(stock, to), points| Command::from(tracks::Command::Assign { stock, to, points });
    let routes = routes.filter(|&route| desk.judged(Action::Commands(vec![order(route, 1)])).is_ok()).collect_vec();
    let counts = desk.counts(routes.len());
    for (place, &(stock, to)) in routes.iter().enumerate() {
        let taken: u16 = routes.iter().zip(&counts).filter(|(route, _)| route.0 == stock).map(|it| it.1).sum();
        let fresh = allies::assignable(now, stock);
        let label = format!("{} {}s ({fresh}) to {}", stock.nation, terms::asset(stock.asset), capitalised(to));
        desk.stepper(label, &counts, place, counts[place] + fresh.saturating_sub(taken));
    }
    let orders = routes.into_iter().zip(counts).filter(|it| it.1 > 0).map(|(route, points)| order(route, points));
    desk.offer.option("Assign", Role::Confirm, desk.judged(Action::Commands(orders.collect())));
    Help {
        purpose: "New replacement points, air transports and US air points may join any front at once. Commonwealth air \
                  points always come to the west.",
        advice: "Send replacements to the front on which your battlegroups stand. A later transfer takes a turn.",
        rules: &["23.1", "23.22", "23.3"],
    }
}
