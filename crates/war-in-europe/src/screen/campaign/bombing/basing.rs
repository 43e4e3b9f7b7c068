//! Each side's deployment for the next cycle.

use std::collections::BTreeMap;

use engine::screen::{Help, Mark, Role};
use itertools::Itertools;

use super::{Pool, base_name, commit, edited, log, point, pointed, turned};
use crate::{
    Front, Hex, Ruling, Side,
    air::{self, commitment},
    campaign::bombing::{Basing, Orders, Wing, bases, basing, interceptors, proposals},
    screen::{
        capitalised,
        desk::{Desk, Edit, Goal, Lead, Topic, toggled},
        space,
    },
};

const ALLIED: Help = Help {
    purpose: "This is the only time that bombers and escorts change base, or that escorts and tactical points change \
              places. A new base can bomb two cycles from now. Moving one takes two cycles more.",
    advice: "Each base sends three strikes, so use them all. Build on a clear hex in major supply, near Germany and \
             safe from capture, which would destroy every point there.",
    rules: &["24.21", "24.25", "24.41", "24.42"],
};
const AXIS: Help = Help {
    purpose: "Interceptors defend the targets on their own front in the next cycle, and fly no other mission until then.",
    advice: "They kill bombers best where the escorts cannot follow. Keep none back while the army needs every point.",
    rules: &["24.5", "24.53"],
};

/// Shares so many bombers and escorts among these bases.
pub fn wing_steppers(
    desk: &mut Desk,
    hosts: &[Hex],
    wings: &[Wing],
    [bombers, escorts]: [u16; 2],
    prefix: &str,
    lead: impl Fn(Vec<Wing>) -> Lead,
) {
    type Field = fn(&mut Wing) -> &mut u16;
    let wing = |&base: &Hex| wings.iter().copied().find(|it| it.base == base).unwrap_or(Wing::empty(base));
    let wings = hosts.iter().map(wing).collect_vec();
    let kinds: [(&str, Field, _); 2] =
        [("bombers", |it| &mut it.bombers, bombers), ("escorts", |it| &mut it.escorts, escorts)];
    for ((place, &base), (kind, field, points)) in hosts.iter().enumerate().cartesian_product(kinds) {
        let pool = Pool { shares: wings.iter().map(|&wing| *field(&mut { wing })).collect(), points, least: 0 };
        if points > 0 {
            pool.stepper(desk, format!("{}: {prefix}{kind}", base_name(desk.now, base)), place, |shares| {
                let mut wings = wings.clone();
                wings.iter_mut().zip(shares).for_each(|(wing, &share)| *field(wing) = share);
                lead(wings)
            });
        }
    }
}

pub fn allied(desk: &mut Desk, mut orders: Basing) -> Help {
    if point(desk, "24.2", "Tap a clear hex in major supply, in a country that has no base.") {
        return ALLIED;
    }
    let (now, draft) = (desk.now, desk.draft);
    let picked = pointed(draft).map(|hex| with_site(desk, &orders, hex));
    let refusal = picked.clone().and_then(Result::err);
    orders = picked.and_then(Result::ok).unwrap_or(orders);
    let lead = |topic, orders| turned(draft, topic, Edit::Orders(Orders::Basing(orders)));
    let is_exchanging = draft.topic == Topic::Transfers;
    if is_exchanging {
        exchanges(desk, &orders);
    } else {
        desk.say(
            "24.1",
            "Deploy for the next cycle, in secret. Tap a base to close it, or a marked site to build one.",
        );
        let hosts = basing::hosts(now, &orders);
        if hosts.len() > 1 {
            wing_steppers(desk, &hosts, &orders.wings, basing::force(now, &orders), "", |wings| {
                lead(Topic::Survey, Basing { wings, ..orders.clone() })
            });
        }
        mark_bases(desk, &orders);
    }
    let [bombers, escorts] = basing::force(now, &orders);
    desk.offer.figure("In all", log::wing(bombers, escorts));
    for (label, hexes) in [("Building", &orders.built), ("Closing", &orders.closed)] {
        hexes.iter().for_each(|&hex| desk.offer.figure(label, now.map.name(hex)));
    }
    orders.drafted.iter().for_each(|(front, points)| desk.offer.figure(format!("New escorts, {front}"), points));
    let other = if is_exchanging { Topic::Survey } else { Topic::Transfers };
    desk.offer.option("Transfers", Role::Toggle(is_exchanging), lead(other, orders.clone()));
    if basing::in_hand(now) > 0 {
        desk.button("Build elsewhere", lead(Topic::Pointing, orders.clone()));
    }
    commit(desk, Orders::Basing(orders));
    desk.offer.prompt.warning = refusal.or(desk.offer.prompt.warning.take());
    ALLIED
}

/// A new site displaces the one in its country, or the first if no other base is in hand.
fn with_site(desk: &Desk, orders: &Basing, hex: Hex) -> Ruling<Basing> {
    let (now, mut built) = (desk.now, orders.built.clone());
    built.retain(|&other| now.map.site(other).country != now.map.site(hex).country);
    built.drain(..(built.len() + 1).saturating_sub(basing::in_hand(now)).min(built.len()));
    basing::may_build(now, &bases::sites(now), &built, hex)?;
    built.push(hex);
    Ok(Basing { built, ..orders.clone() })
}

fn mark_bases(desk: &mut Desk, orders: &Basing) {
    let (now, draft) = (desk.now, desk.draft);
    let lead = |orders| edited(draft, Edit::Orders(Orders::Basing(orders)));
    for hex in bases::open(now).map(|base| base.hex) {
        let mut changed = Basing { closed: toggled(&orders.closed, &[hex]), ..orders.clone() };
        basing::settle(now, &mut changed);
        let (mark, label) = if orders.closed.contains(&hex) { (Mark::Engaged, "Close") } else { (Mark::Source, "") };
        desk.mark(hex, mark, label, lead(changed));
        desk.offer.prompt.front.push(space(hex));
    }
    for &hex in &orders.built {
        desk.mark(
            hex,
            Mark::Selected,
            "Build",
            lead(Basing { built: toggled(&orders.built, &[hex]), ..orders.clone() }),
        );
        desk.offer.prompt.front.push(space(hex));
    }
    if basing::in_hand(now) > 0 {
        for hex in proposals::sites(now) {
            desk.mark(
                hex,
                Mark::Destination,
                "",
                turned(draft, Topic::Preview(Goal::Far(hex)), Edit::Orders(Orders::Basing(orders.clone()))),
            );
        }
    }
}

fn exchanges(desk: &mut Desk, orders: &Basing) {
    type Field = fn(&mut Basing) -> &mut BTreeMap<Front, u16>;
    let (now, draft) = (desk.now, desk.draft);
    desk.say("24.4", "Turn tactical points into escorts at a base on their front, or escorts into tactical points.");
    desk.offer.figure("New escorts allowed", basing::allowance(now));
    let kinds: [(&str, Field); 2] = [("to escorts", |it| &mut it.drafted), ("from escorts", |it| &mut it.released)];
    for (front, (kind, field)) in commitment::open_fronts(now, Side::Allies).into_iter().cartesian_product(kinds) {
        let points = field(&mut orders.clone()).get(&front).copied().unwrap_or(0);
        let set = |points| {
            let mut orders = orders.clone();
            field(&mut orders).insert(front, points);
            field(&mut orders).retain(|_, points| *points > 0);
            basing::settle(now, &mut orders);
            basing::check(now, &orders).map(|()| draft.edited(Edit::Orders(Orders::Basing(orders))))
        };
        let less = points.checked_sub(1).and_then(|points| set(points).ok());
        desk.offer.quantity(format!("{} front: {kind}", capitalised(front)), points.into(), less, set(points + 1));
    }
}

pub fn axis(desk: &mut Desk, points: &BTreeMap<Front, u16>) -> Help {
    let (now, draft) = (desk.now, desk.draft);
    desk.say("24.5", "Choose in secret how many air points each front keeps back as interceptors.");
    for front in Front::ALL {
        let all = air::strength(now, Side::Axis, front) + now.campaign.bombing.interceptors_on(front);
        let kept = points.get(&front).copied().unwrap_or(0);
        let set = |kept| {
            let points = points.clone().into_iter().chain([(front, kept)]).collect();
            let orders = Orders::Interceptors(points);
            orders.check(now, Side::Axis).map(|()| draft.edited(Edit::Orders(orders)))
        };
        if all > 0 {
            let less = kept.checked_sub(1).and_then(|kept| set(kept).ok());
            desk.offer.quantity(format!("{} front, of {all}", capitalised(front)), kept.into(), less, set(kept + 1));
        }
    }
    let [bombers, escorts] = bases::force(now);
    desk.offer.figure("Most allowed", format!("{}%", interceptors::share(now)));
    desk.offer.figure("The Allies have", log::wing(bombers, escorts));
    commit(desk, Orders::Interceptors(points.clone()));
    AXIS
}
