//! What the Soviet Union takes under the Pact, and when (39.0, 40.0, 45.5, W1.1).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    Claim, Event, Milestone, Question, Routine, Status,
    partition::{self, Partition},
    postings::relocate,
    status, war,
};
use crate::{
    Cause, Date, Form, Hex, HexSet, Nation, Plan, Ruling, Side, Situation, Unit, Whereabouts,
    nations::{limits, surrender},
    places::{PARIS, RIGA},
    zones::is_solid,
};

/// 45.52
pub const BALTIC_OPENS: Date = Date::new(1, 11, 39);
/// 39.2, 39.3
pub const WINTER_WAR_ENDS: Date = Date::new(4, 13, 39);
const KARELIA_MANNED: Date = Date::new(4, 2, 40);
/// 45.51 to 45.53, 45.8: the turns allowed for each step.
pub const GRACE: u16 = 4;
/// W1.1: Bessarabia is Soviet before the invasion, even if Paris has held.
const EVE_OF_INVASION: Date = Date::new(4, 6, 41);

/// Whether the Axis and the Soviets have never yet been at war.
pub fn holds(now: &Situation) -> bool {
    let is_broken = now.campaign.peace.has_reached(Milestone::PactBroken) || now.are_hostile(Side::Axis, Side::Soviet);
    status(now) != Status::TotalWar && !is_broken
}

pub fn fall_of(now: &Situation, nation: Nation) -> Option<Date> {
    now.surrendered.get(&nation).copied()
}

/// 45.53: the last turn in which Bessarabia can be demanded.
pub fn bessarabia_lapses(now: &Situation) -> Option<Date> {
    now.campaign.peace.date_of(Milestone::ParisFell).map(|date| date.after(GRACE))
}

/// 45.52: Riga is no personnel centre while the Soviets are at peace with the Axis and Paris stands.
pub fn is_centre(now: &Situation, hex: Hex) -> bool {
    hex != RIGA || !holds(now) || now.campaign.peace.has_reached(Milestone::ParisFell)
}

/// 39.3, 45.51 to 45.53: the last turn in which the frontier of an annexed land may be open.
pub fn manned_by(now: &Situation, claim: Claim) -> Option<Date> {
    let annexed = now.campaign.peace.annexed.get(&claim).copied();
    match claim {
        Claim::Karelia => now.campaign.peace.winter_war.then_some(KARELIA_MANNED),
        Claim::EasternPoland => annexed.map(|date| fall_of(now, Nation::Polish).unwrap_or(date).after(GRACE)),
        Claim::BalticStates | Claim::Bessarabia => annexed.map(|date| date.after(GRACE)),
    }
}

pub fn may_annex(now: &Situation, claim: Claim) -> Ruling {
    ensure!(now.player == Side::Soviet && holds(now), "40.0", "Only the Soviets annex land, and only under the Pact");
    is_open(now, claim)
}

/// Whether the time is right.
pub fn is_open(now: &Situation, claim: Claim) -> Ruling {
    let (state, poland) = (&now.campaign.peace, fall_of(now, Nation::Polish));
    ensure!(!state.has_annexed(claim), "40.0", "The Soviet Union has already annexed {}", claim.name());
    match claim {
        Claim::EasternPoland => {
            return Err(Refusal::new("45.51", "Eastern Poland is Soviet two turns after Poland falls"));
        }
        Claim::BalticStates => {
            let opens = poland.map_or(BALTIC_OPENS, |date| date.after(GRACE).min(BALTIC_OPENS));
            ensure!(now.date >= opens, "45.52", "The Baltic States can be entered from {opens}");
            ensure!(!state.has_reached(Milestone::BalticSeized), "45.52", "The Axis has got there first");
        }
        Claim::Karelia => {
            let is_open = poland.is_some() && now.date <= WINTER_WAR_ENDS && now.side_of(Nation::Finnish).is_none();
            ensure!(is_open, "39.2", "The Winter War is fought with a neutral Finland, in 1939, after Poland falls");
        }
        Claim::Bessarabia => {
            let is_open = bessarabia_lapses(now).is_some_and(|last| now.date <= last);
            ensure!(is_open, "45.53", "Bessarabia can be demanded in the four turns after Paris falls");
        }
    }
    Ok(())
}

pub fn may_seize_baltic(now: &Situation) -> Ruling {
    let state = &now.campaign.peace;
    let is_free = !state.has_annexed(Claim::BalticStates) && !state.has_reached(Milestone::BalticSeized);
    let is_open = now.player == Side::Axis && holds(now) && is_free && now.date < BALTIC_OPENS;
    ensure!(is_open, "45.52", "The Axis can move on the Baltic States only before the Soviets, and {BALTIC_OPENS}");
    Ok(())
}

pub(super) fn claim(plan: &mut Plan, claim: Claim) {
    match claim {
        Claim::Bessarabia => plan.ask(Side::Axis, crate::Question::Peace(Question::Ultimatum)),
        _ => annex(plan, claim),
    }
}

pub(super) fn annex(plan: &mut Plan, claim: Claim) {
    if plan.campaign.peace.has_annexed(claim) {
        return;
    }
    let hexes = claim.hexes(plan.map);
    plan.record(Event::Annexed { claim, date: plan.date });
    evict(plan, &hexes);
    absorb(plan, claim);
    // 46.0: Finland's railways are of the Soviet gauge, and fall intact.
    if claim == Claim::Karelia {
        let track = hexes.iter().filter(|&hex| plan.map.rails.contains(hex) && plan.holds(Side::Soviet, hex));
        let track: HexSet = track.collect();
        for hex in track.iter().filter(|&hex| !plan.broad_gauge.contains(hex)).collect_vec() {
            plan.emit(crate::Event::Regauged { hex, broad: true });
        }
        plan.emit(crate::Event::Track { side: Some(Side::Soviet), hexes: track });
    }
}

/// 45.51: what the Poles still hold stays theirs while they fight. In War in the West the land leaves the game.
fn absorb(plan: &mut Plan, claim: Claim) {
    let heir = (plan.form() == Form::Europe).then_some(Side::Soviet);
    let is_defended = claim == Claim::EasternPoland && !plan.has_surrendered(Nation::Polish);
    let is_free = |&hex: &Hex| !(is_defended && plan.holds(Side::Allies, hex));
    let hexes = claim.hexes(plan.map).iter().filter(is_free).collect();
    hand_over(plan, &hexes, heir);
}

/// 45.56: ports fall intact, and track must be repaired. A hex that another player's unit stands in stays his.
pub(super) fn hand_over(plan: &mut Plan, land: &HexSet, side: Option<Side>) {
    let is_vacant = |hex| plan.stack(hex).all(|unit| !is_solid(plan, unit) || plan.owner(unit) == side);
    let hexes: HexSet = land.iter().filter(|&hex| plan.holder(hex) != side && is_vacant(hex)).collect();
    let is_foreign = |&hex: &Hex| Side::ALL.into_iter().any(|it| Some(it) != side && plan.rails[it].contains(hex));
    let is_taken = |&hex: &Hex| hexes.contains(hex) || side.is_some_and(|side| plan.holds(side, hex));
    let cut: HexSet = land.iter().filter(is_foreign).filter(is_taken).collect();
    let forts = plan.forts.keys().copied().filter(|&hex| hexes.contains(hex)).collect_vec();
    forts.into_iter().for_each(|hex| plan.emit(crate::Event::FortRemoved(hex)));
    if !cut.is_empty() {
        plan.emit(crate::Event::Track { side: None, hexes: cut });
    }
    if !hexes.is_empty() {
        plan.emit(crate::Event::Held { side, hexes });
    }
}

/// 39.3, 45.51, 45.53: Axis and neutral units fall back to the nearest hexes of their own.
fn evict(plan: &mut Plan, land: &HexSet) {
    let must_go = |unit: &&Unit| is_solid(plan, unit) && plan.owner(unit).is_none_or(|owner| owner == Side::Axis);
    let units = land.iter().flat_map(|hex| plan.stack(hex).filter(must_go).map(move |&unit| (unit, hex)));
    for (unit, from) in units.collect_vec() {
        let owner = plan.owner(&unit);
        let is_own = |&hex: &Hex| match owner {
            Some(side) => plan.holds(side, hex) && limits::may_enter(plan, &unit, side, hex).is_ok(),
            None => plan.holder(hex).is_none() && plan.map.site(hex).country == unit.nation().home(),
        };
        let has_room = |&hex: &Hex| {
            let is_friendly = plan.stack(hex).all(|other| plan.owner(other) == owner);
            let fits = plan.stack(hex).count() < Situation::stacking_limit(Side::Axis);
            is_friendly && fits && limits::may_mix(plan.stack(hex).chain([&unit])).is_ok()
        };
        let hexes = plan.map.land.iter().filter(|&hex| !land.contains(hex)).filter(is_own).filter(has_room);
        match hexes.min_by_key(|hex| hex.distance(from)) {
            Some(hex) => relocate(plan, unit.id, hex),
            None => plan.send(unit.id, Whereabouts::Gone, Cause::Withdrawal),
        }
    }
}

/// At the end of a game turn.
pub(super) fn keep_timetable(plan: &mut Plan) {
    let has_fallen = plan.holds(Side::Axis, PARIS) || plan.has_surrendered(Nation::French);
    let is_pending = |claim: Claim| {
        !plan.campaign.peace.has_annexed(claim)
            && claim.hexes(plan.map).iter().any(|it| plan.scenario.area.contains(it))
    };
    match plan.form() {
        Form::West => {
            // W1.73
            let poland = fall_of(plan, Nation::Polish).map(|date| date.after(3));
            let bessarabia = bessarabia_lapses(plan).map_or(EVE_OF_INVASION, |date| date.min(EVE_OF_INVASION));
            let due = [(Claim::EasternPoland, poland), (Claim::Bessarabia, Some(bessarabia))];
            let is_due = |&(claim, date): &(Claim, Option<Date>)| date == Some(plan.date) && is_pending(claim);
            due.into_iter().filter(is_due).collect_vec().into_iter().for_each(|(claim, _)| annex(plan, claim));
        }
        Form::Europe if holds(plan) => {
            if plan.campaign.peace.has_annexed(Claim::EasternPoland) {
                absorb(plan, Claim::EasternPoland);
            }
            // 2.31
            if plan.campaign.peace.two_player && plan.date == WINTER_WAR_ENDS && is_open(plan, Claim::Karelia).is_ok() {
                annex(plan, Claim::Karelia);
            }
            if plan.campaign.peace.has_reached(Milestone::BalticSeized) && plan.date.after(1) >= BALTIC_OPENS {
                war::begin(plan, Side::Axis, Side::Soviet);
            }
            if partition::turkey_is_beaten(plan) {
                surrender::disarm(plan, Nation::Turkish);
            }
            for partition in [Partition::Poland, Partition::Turkey] {
                plan.then(crate::Routine::Peace(Routine::Divide(partition, Side::Axis)));
            }
        }
        _ => return,
    }
    if has_fallen {
        plan.reach(Milestone::ParisFell);
    }
}
