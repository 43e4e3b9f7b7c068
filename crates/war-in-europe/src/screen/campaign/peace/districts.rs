//! The Soviet deployment: its sheet and its overlay.

use engine::screen::{Overlay, Pattern, Section, Shade, hue};
use itertools::Itertools;

use crate::{
    Counter, Hex, HexSet, Mark, Phase, Situation, Unit,
    campaign::peace::{
        self,
        muster::{DEPLOYMENT_DUE, Muster, Regime},
        postings,
    },
    screen::{desk::Desk, sheets::filled, space, terms::count},
};

fn demand(regime: Regime) -> String {
    let rule = match regime {
        Regime::Transition => {
            "Every combat unit stands in a district or on a front, and each front is covered (45.54)."
        }
        Regime::Quotas => &format!(
            "Each district and front has its quota by {}, or the Axis redeploys the army (45.25). Fronts may borrow \
             from any district but a fixed one, and a corps counts as its parts.",
            DEPLOYMENT_DUE.as_cycle()
        ),
        Regime::LimitedWar => "Units or their zones cover the European frontiers (45.6).",
        Regime::ArmedPeace => {
            "At least half the army faces the Axis and its friends, and the rest is in districts (45.8)."
        }
    };
    format!("{rule} As a cycle begins, units are moved to meet whatever is overdue.")
}

/// Adds what is lacking to the prompt. Returns whether the deployment wants a unit that can still move in this turn.
pub fn report(desk: &mut Desk) -> bool {
    let now = desk.now;
    let Some(muster) = Muster::new(now) else { return false };
    let can_move = |unit: &Unit| {
        let is_fresh = !unit.is_any(&[Mark::Marched, Mark::Railed, Mark::Fortified]);
        is_fresh && (now.phase != Phase::Mechanized || unit.arm().moves_after_combat())
    };
    let is_wanted = peace::is_at_peace(now) && postings::wanted(now).iter().any(|it| can_move(now.unit(it.0)));
    let faults = [
        ("Units lacking", muster.shortfall().into()),
        ("Open frontier hexes", muster.holes.len()),
        ("Stacks in no district", muster.strays(now).len()),
    ];
    faults.iter().filter(|fault| fault.1 > 0).for_each(|&(what, count)| desk.offer.figure(what, count));
    let has_failed = faults[0].1 + faults[1].1 > 0;
    if has_failed && muster.regime == Regime::Quotas && now.date.after(1) == DEPLOYMENT_DUE && now.phase == Phase::Rail
    {
        desk.caution("45.25", "The deployment is not met, so the Axis could redeploy your army.", muster.holes.iter());
    }
    is_wanted
}

fn kinds(counters: &[Counter], counts: &[u16]) -> String {
    let kinds = counters.iter().zip(counts).filter(|(_, count)| **count > 0);
    kinds.map(|(counter, count)| format!("{count} × {}", counter.front)).join(", ")
}

pub fn sections(now: &Situation) -> Vec<Section> {
    let (Some(muster), tables) = (Muster::new(now), &now.charts.peace) else { return Vec::new() };
    let rows = muster.posts.iter().zip(muster.lacking()).map(|(post, lacking)| {
        let frontier = match (post.frontier.iter().filter(|&hex| muster.holes.contains(hex)).count(), post.manned_by) {
            _ if post.frontier.is_empty() => String::new(),
            (0, _) => "Covered".into(),
            (open, Some(date)) if date >= now.date => format!("{} open, until {date}", count(open, "hex")),
            (open, _) => format!("{} open", count(open, "hex")),
        };
        [post.name.to_owned(), kinds(&tables.counters, &post.present), kinds(&tables.counters, &lacking), frontier]
    });
    let present = Section::new("As things stand").text(demand(muster.regime));
    let present = present.columns(["Post", "Has", "Lacks", "Frontier"]).rows(rows);
    let strays = muster.strays(now).iter().map(|hex| [now.map.name(hex)]).collect_vec();
    let row = |counts: &[u8]| kinds(&tables.counters, &counts.iter().map(|&it| it.into()).collect_vec());
    let table = tables.districts.iter().map(|it| {
        [format!("{}{}", it.name, if it.fixed { " (fixed)" } else { "" }), row(&it.in_1939), row(&it.in_1941)]
    });
    let table = Section::new("The tables")
        .text("The quotas of 1941 apply only if France falls. Build toward them from the start (45.27).")
        .columns(["Post", "In 1939", "Quota for 1941"])
        .rows(table);
    filled([present, Section::new("In no district").rows(strays), table], Some(&now.charts.provenance))
}

pub fn overlay(now: &Situation) -> Overlay {
    let Some(muster) = Muster::new(now) else {
        return Overlay { note: "No Soviet deployment is required.".into(), ..Overlay::default() };
    };
    let (mut met, mut shades) = (HexSet::default(), Vec::new());
    let mut shade =
        |meaning: &str, look, hexes: &HexSet| shades.extend(Shade::over(meaning, look, hexes.iter().map(space)));
    for (post, lacking) in muster.posts.iter().zip(muster.lacking()) {
        match kinds(&now.charts.peace.counters, &lacking) {
            lacking if lacking.is_empty() => met.add_all(&post.area),
            lacking => shade(&format!("{} lacks {lacking}", post.name), (hue::DOUBTFUL, Pattern::Level), &post.area),
        }
    }
    shade("A district or front that lacks nothing", (hue::FRIENDLY, Pattern::Dots), &met);
    shade("Open frontier", (hue::HOSTILE, Pattern::Crossed), &muster.holes);
    shade("Units in no district", (hue::NOTABLE, Pattern::Solid), &muster.strays(now));
    Overlay { shades, note: demand(muster.regime), ..Overlay::default() }
}

/// For the hex inspector.
pub fn posts_at(now: &Situation, hex: Hex) -> String {
    let posts = Muster::new(now).into_iter().flat_map(|muster| muster.posts);
    posts.filter(|post| post.area.contains(hex)).map(|post| post.name).join(", ")
}
