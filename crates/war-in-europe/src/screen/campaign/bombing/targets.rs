//! Choosing the cycle's targets.

use engine::{
    Refusal,
    screen::{Help, Mark},
};
use itertools::Itertools;

use super::{base_name, basing::wing_steppers, edited, point, pointed, show_route, turned};
use crate::{
    Hex, Ruling, Situation,
    campaign::bombing::{MOST_STRIKES, Route, Targeting, bases, flak, proposals, targets},
    screen::{
        desk::{Desk, Draft, Edit, Topic, answer},
        terms::{self, list},
    },
};

const HELP: Help = Help {
    purpose: "Each base announces up to three targets within 50 hexes. A hit stops a centre until it is repaired, and a \
              transport hit closes the railway too. A figure in a hex is its flak.",
    advice: "German production follows the scarcer kind of centre, which is usually resources. Keep within escort range \
             where there are interceptors. A transport hit on Berlin also cuts off Ploesti's oil.",
    rules: &["24.6", "24.83", "26.71", "37.5"],
};

/// The base that a tap on a target is for.
fn in_hand(now: &Situation, draft: &Draft) -> Option<Hex> {
    draft.from.or_else(|| bases::working(now).max_by_key(|base| base.bombers).map(|base| base.hex))
}

/// A base that can send no more strikes gives up the one that it chose first.
fn with_route(now: &Situation, targeting: &Targeting, route: Route) -> Targeting {
    let mut targeting = without(targeting, route.target);
    let most = usize::from(targets::bombers_at(now, &targeting, route.base)).min(MOST_STRIKES);
    let own = targeting.routes.iter().positions(|other| other.base == route.base).collect_vec();
    own.first().filter(|_| own.len() >= most).into_iter().for_each(|&place| _ = targeting.routes.remove(place));
    targeting.routes.push(route);
    targeting
}

fn without(targeting: &Targeting, target: Hex) -> Targeting {
    let routes = targeting.routes.iter().copied().filter(|route| route.target != target).collect();
    Targeting { routes, arrivals: targeting.arrivals.clone() }
}

pub fn lay_out(desk: &mut Desk) -> Help {
    if point(desk, "24.1", "Tap any railway hex that the Axis holds.") {
        return HELP;
    }
    let (now, draft) = (desk.now, desk.draft);
    let mut targeting = match draft.edit() {
        Some(Edit::Targets(targeting)) => targeting.clone(),
        _ => proposals::targeting(now),
    };
    let base = in_hand(now, draft);
    let picked = base.zip(pointed(draft)).map(|(base, target)| Route { base, target });
    let refusal = picked.and_then(|route| targets::may_strike(now, route).err());
    if let Some(route) = picked.filter(|_| refusal.is_none()) {
        targeting = with_route(now, &targeting, route);
    }
    desk.say("24.6", "Announce these targets, or tap a base and then a centre to add one. Tap a target to drop it.");
    desk.offer.prompt.subject = base.map(|hex| format!("from {}", base_name(now, hex))).unwrap_or_default();
    mark_map(desk, &targeting, base);
    let hosts = bases::open(now).map(|base| base.hex).collect_vec();
    if hosts.len() > 1 {
        wing_steppers(desk, &hosts, &targeting.arrivals, bases::waiting(now), "new ", |arrivals| {
            edited(draft, Edit::Targets(Targeting { arrivals, routes: targeting.routes.clone() }))
        });
    }
    desk.offer.figure("Accuracy", now.campaign.bombing.accuracy);
    desk.offer.figure("Escort range", targets::escort_range(now));
    desk.button("A railway", turned(draft, Topic::Pointing, Edit::Targets(targeting.clone())));
    if !targeting.routes.is_empty() {
        desk.button("Clear", edited(draft, Edit::Targets(Targeting { routes: Vec::new(), ..targeting.clone() })));
    }
    desk.confirm("Announce", targets::check(now, &targeting).map(|()| answer(targeting.into())));
    desk.offer.prompt.warning = refusal.or(desk.offer.prompt.warning.take());
    desk.finish("No raids");
    desk.caution("24.6", "No bomber flies in this cycle.", []);
    HELP
}

fn mark_map(desk: &mut Desk, targeting: &Targeting, in_hand: Option<Hex>) {
    let (now, draft) = (desk.now, desk.draft);
    let guns = |hex| Some(flak::points(now, hex)).filter(|&it| it > 0).map(|it| it.to_string()).unwrap_or_default();
    for &route in &targeting.routes {
        show_route(
            desk,
            route,
            in_hand,
            guns(route.target),
            edited(draft, Edit::Targets(without(targeting, route.target))),
        );
    }
    for hex in bases::working(now).map(|base| base.hex) {
        let bombers = targets::bombers_at(now, targeting, hex);
        let take = edited(&Draft { from: Some(hex), ..draft.clone() }, Edit::Targets(targeting.clone()));
        desk.mark(hex, if in_hand == Some(hex) { Mark::Selected } else { Mark::Source }, "", take);
        let own = targeting.routes.iter().filter(|route| route.base == hex);
        let names = Some(list(own.map(|route| terms::place(now, route.target)))).filter(|names| !names.is_empty());
        desk.offer.figure(
            format!("{}, {}", base_name(now, hex), terms::count(bombers, "bomber")),
            names.as_deref().unwrap_or("no target"),
        );
    }
    let routes = in_hand.into_iter().cartesian_product(targets::industry(now));
    for route in routes.map(|(base, target)| Route { base, target }).filter(|&it| targets::may_strike(now, it).is_ok())
    {
        let mark = if targets::is_escorted(now, route) { Mark::Target } else { Mark::InRange };
        desk.mark(
            route.target,
            mark,
            guns(route.target),
            edited(draft, Edit::Targets(with_route(now, targeting, route))),
        );
    }
}

pub fn why_not(now: &Situation, draft: &Draft, target: Hex) -> Ruling {
    in_hand(now, draft).map_or(Ok(()), |base| targets::may_strike(now, Route { base, target }))?;
    Err(Refusal::new("24.1", "To bomb a hex that has no centre, press A railway first"))
}
