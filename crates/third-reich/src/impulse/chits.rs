//! Buying impulse chits (3.15, 4.2).

use engine::{Refusal, Slot, ensure};
use itertools::{Itertools, repeat_n};
use rand::{Rng, seq::SliceRandom};

use crate::{
    Action, Answer, Arm, Cause, Chit, Event, Nation, Outcome, Situation,
    economy::spend,
    markers::directive,
    out_of_place,
    politics::{Fact, declaration, note},
};

/// 4.22: every chit that a nation owns, but for those of HQs off the map or in the US box, and of an absent navy.
pub fn mix(now: &Situation, nation: Nation) -> Vec<Chit> {
    let chart = now.charts.of(nation);
    let hqs = now
        .fielded()
        .filter(|&(_, unit, hex)| unit.nation == nation && unit.arm() == Arm::Hq && !now.map.is_us_box(hex));
    let has_navy = now.scenario.whole_war && now.navy.iter().any(|it| it.nation == nation && it.berth.is_afloat());
    (chart.general_offensive.then_some(Chit::GeneralOffensive).into_iter())
        .chain(hqs.map(|(id, ..)| Chit::Hq(id)))
        .chain(repeat_n(Chit::AirEffort, chart.air_effort_chits.into()))
        .chain(repeat_n(Chit::Attrition, chart.attrition_chits.into()))
        .chain(repeat_n(Chit::Naval, if has_navy { chart.naval_chits.into() } else { 0 }))
        .collect()
}

/// For each chit in the cup, one that its nation could have bought and has not played.
pub fn stand_ins(now: &Situation, rng: &mut impl Rng) -> Vec<(Slot, Chit)> {
    let mut guesses = Vec::new();
    for nation in now.cup.iter().map(|&(nation, _)| nation).sorted().dedup() {
        let is_offensive = now.power(nation).general_offensive == Some(now.turn);
        let mut unplayed = mix(now, nation);
        unplayed.retain(|&chit| (chit == Chit::GeneralOffensive) == is_offensive);
        for played in now.track.iter().filter(|played| played.nation == nation) {
            unplayed.iter().position(|&chit| chit == played.chit).map(|index| unplayed.remove(index));
        }
        unplayed.shuffle(rng);
        let slots = now.cup.iter().filter(|&&(owner, _)| owner == nation).map(|&(_, slot)| slot);
        guesses.extend(slots.map(|slot| (slot, unplayed.pop().unwrap_or(Chit::Attrition))));
    }
    guesses
}

pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    nation.is_major() && mix(now, nation).into_iter().any(|chit| check(now, nation, &[chit]).is_ok())
}

pub fn price(chits: &[Chit]) -> i32 {
    chits.iter().map(|chit| chit.cost()).sum()
}

/// 4.22
pub fn check_unrestricted(now: &Situation, nation: Nation) -> Result<(), Refusal> {
    let at_war =
        now.fights_a_major(nation) || now.power(nation).plans_war_on.is_some() || war_chest(now, nation).is_some();
    ensure!(at_war, "4.22", "{nation} is at war with no major, so it buys one chit at most, and no General Offensive");
    Ok(())
}

/// 4.22: what a major at peace must set aside if it buys freely, which binds it to declare war on a major.
pub fn war_chest(now: &Situation, nation: Nation) -> Option<i32> {
    let may_plan = now.scenario.whole_war && !now.fights_a_major(nation);
    may_plan.then(|| declaration::cheapest(now, nation))?.map(|(fee, _)| fee)
}

pub fn are_warlike(chits: &[Chit]) -> bool {
    chits.len() > 1 || chits.contains(&Chit::GeneralOffensive)
}

/// 4.21. Returns the payment.
pub fn check(now: &Situation, nation: Nation, chits: &[Chit]) -> Result<Option<Event>, Refusal> {
    directive::check_chits(now, nation, chits)?;
    check_mix(now, nation, chits)?;
    spend(now, nation, price(chits), Cause::Chits)
}

/// 4.22
pub fn check_mix(now: &Situation, nation: Nation, chits: &[Chit]) -> Result<(), Refusal> {
    let (mix, power) = (mix(now, nation), now.power(nation));
    let copies = |among: &[Chit], chit| among.iter().filter(|&&other| other == chit).count();
    let owned = chits.len() <= mix.len() && chits.iter().all(|&chit| copies(chits, chit) <= copies(&mix, chit));
    ensure!(owned, "4.22", "{nation} has no such chits");
    let general_offensive = chits.iter().contains(&Chit::GeneralOffensive);
    if are_warlike(chits) {
        check_unrestricted(now, nation)?;
        let reserve = war_chest(now, nation).unwrap_or(0);
        let is_covered = reserve == 0 || price(chits) + reserve <= now.stockpile(nation);
        ensure!(
            is_covered,
            "4.22",
            "Those chits bind {nation} to declare war, so it must keep {reserve} BRPs for that"
        );
    }
    if general_offensive {
        ensure!(chits.len() == 1, "4.22", "A General Offensive goes in the cup alone");
        let too_soon =
            power.general_offensive.is_some_and(|last| last.year == now.turn.year || last.plus(1) == now.turn);
        ensure!(!too_soon, "4.22", "One General Offensive a year, and none in the Spring after a Winter one");
    }
    Ok(())
}

pub fn decide(now: &Situation, nation: Nation, answer: &Answer, first_slot: Slot) -> Result<Outcome, Refusal> {
    if !matches!(answer.action, Action::BuyChits | Action::Done) {
        return Err(out_of_place("3.15"));
    }
    let chits = &answer.face_down;
    let payment = check(now, nation, chits)?;
    let slots = (first_slot..).take(chits.len()).collect();
    // This gives nothing away: one chit for 15 BRPs can be no other.
    let general_offensive = chits.contains(&Chit::GeneralOffensive);
    Ok(Outcome::of(Event::ChitsBought { nation, slots, general_offensive })
        .and_all(payment)
        .and_all(war_chest(now, nation).filter(|_| are_warlike(chits)).map(|_| note(Fact::Bound(nation))))
        .and(Event::Finished(nation)))
}
