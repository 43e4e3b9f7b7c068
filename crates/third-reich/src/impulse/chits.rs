//! Buying impulse chits (3.15, 4.2).

use engine::{Refusal, Slot, ensure};
use itertools::{Itertools, repeat_n};
use rand::{Rng, seq::SliceRandom};

use crate::{
    Action, Answer, Arm, Cause, Chit, Event, Flotilla, Nation, Outcome, Situation, Theatre, Turn,
    charts::NationChart,
    economy::spend,
    markers::directive,
    markers::far_east,
    out_of_place,
    politics::{Fact, declaration, note},
    variants::{heisenberg, soviet_limits, sustained_offensive},
};

/// 4.22: the chits that a nation may put in the cup that is being filled.
pub fn mix(now: &Situation, nation: Nation) -> Vec<Chit> {
    mix_for(now, nation, now.cup_on_sale())
}

/// Every chit that it owns for a map, but for those of HQs that are not there, and of an absent navy.
fn mix_for(now: &Situation, nation: Nation, theatre: Theatre) -> Vec<Chit> {
    let (chart, is_there) = (now.charts.on(theatre, nation), |hex| now.theatre_of(hex) == theatre);
    let copies = |count: fn(&NationChart) -> u8| usize::from(chart.map_or(0, count));
    let hqs = now.fielded().filter(|&(_, unit, hex)| {
        unit.nation == nation && unit.arm() == Arm::Hq && !now.map.is_depot(hex) && is_there(hex)
    });
    let (green, fronts) = soviet_limits::chits(now, hqs.map(|(id, ..)| id), theatre);
    let lies_there = |it: Flotilla| it.berth.is_afloat() && it.berth.hex().is_none_or(is_there);
    let has_navy = now.scenario.whole_war && now.navy.iter().any(|it| it.nation == nation && lies_there(it));
    // A navy far from home brings one of its own chits along.
    let naval_chits = chart.map_or(now.charts.of(nation).naval_chits.min(1), |it| it.naval_chits);
    repeat_n(Chit::GeneralOffensive, copies(|it| it.general_offensive.into()))
        .chain(fronts)
        .chain(repeat_n(Chit::Sustained, sustained_offensive::chits(now, nation, theatre)))
        .chain(repeat_n(Chit::AirEffort, copies(|it| it.air_effort_chits)))
        .chain(green)
        .chain(repeat_n(Chit::Attrition, copies(|it| it.attrition_chits)))
        .chain(repeat_n(Chit::Naval, if has_navy { naval_chits.into() } else { 0 }))
        .filter(|&chit| heisenberg::allows_chit(now, nation, chit))
        .collect()
}

/// When a nation last bought the General Offensive of a map.
fn last_offensive(now: &Situation, nation: Nation, theatre: Theatre) -> Option<Turn> {
    match theatre {
        Theatre::Pacific if now.map.is_world() => now.pacific.general_offensives.get(&nation).copied(),
        _ => now.power(nation).general_offensive,
    }
}

/// The chits that a marker makes a nation take.
pub fn owed(now: &Situation, nation: Nation) -> Vec<Chit> {
    let hq =
        far_east::army_acts(now, nation).then(|| mix(now, nation).into_iter().find(|it| matches!(it, Chit::Hq(_))));
    hq.flatten().into_iter().collect()
}

/// For each chit in the cup, one that its nation could have bought and has not played.
pub fn stand_ins(now: &Situation, rng: &mut impl Rng) -> Vec<(Slot, Chit)> {
    let mut guesses = soviet_limits::stand_ins(now, rng);
    let owner = |&(nation, slot): &(Nation, Slot)| (nation, now.cup_of(slot));
    for (nation, theatre) in now.cup.iter().map(owner).sorted().dedup() {
        let is_offensive = last_offensive(now, nation, theatre) == Some(now.turn);
        let mut unplayed = mix_for(now, nation, theatre);
        unplayed.retain(|&chit| (chit == Chit::GeneralOffensive) == is_offensive);
        for played in now.track.iter().filter(|played| played.nation == nation) {
            unplayed.iter().position(|&chit| chit == played.chit).map(|index| unplayed.remove(index));
        }
        unplayed.shuffle(rng);
        let slots = now.cup.iter().filter(|held| owner(held) == (nation, theatre)).map(|&(_, slot)| slot);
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

/// What a nation pays for them. IJA Politics makes one HQ chit free, unless it means war.
pub fn bill(now: &Situation, nation: Nation, chits: &[Chit]) -> i32 {
    let is_free = |chit: &&Chit| matches!(chit, Chit::Hq(_)) && far_east::army_acts(now, nation);
    price(chits) - chits.iter().find(is_free).filter(|_| !bind(now, nation, chits)).map_or(0, |chit| chit.cost())
}

/// 4.22, 5.45, 25.0: China is more than a minor, so an unlimited war with it lifts Japan's limit.
fn buys_freely(now: &Situation, nation: Nation) -> bool {
    now.fights_a_major(nation) || fights_china(now, nation) && !now.pacific.limited_war
}

fn fights_china(now: &Situation, nation: Nation) -> bool {
    nation == Nation::Japan && now.wars(nation).iter().any(Nation::is_chinese)
}

/// 4.22
pub fn check_unrestricted(now: &Situation, nation: Nation) -> Result<(), Refusal> {
    let at_war =
        buys_freely(now, nation) || now.power(nation).plans_war_on.is_some() || war_chest(now, nation).is_some();
    ensure!(
        at_war || peace_allowance(now, nation) == 1,
        "5.45",
        "In its limited war with China, Japan buys two chits at most, and no General Offensive"
    );
    ensure!(at_war, "4.22", "{nation} is at war with no major, so it buys one chit at most, and no General Offensive");
    Ok(())
}

/// 4.22: what a major at peace must set aside if it buys freely, which binds it to declare war on a major.
pub fn war_chest(now: &Situation, nation: Nation) -> Option<i32> {
    let may_plan = now.scenario.whole_war && !buys_freely(now, nation);
    may_plan.then(|| declaration::cheapest(now, nation))?.map(|(fee, _)| fee)
}

pub fn are_warlike(chits: &[Chit]) -> bool {
    chits.len() > 1 || chits.contains(&Chit::GeneralOffensive)
}

/// 4.22, 5.45: the chits that a major may buy in a turn while it fights no other.
pub fn peace_allowance(now: &Situation, nation: Nation) -> usize {
    1 + usize::from(fights_china(now, nation))
}

/// Whether these, with any in the other cup, are more than a major at peace may have.
pub fn bind(now: &Situation, nation: Nation, chits: &[Chit]) -> bool {
    let bought = now.cup.iter().filter(|&&(owner, _)| owner == nation).count();
    let is_too_many = !chits.is_empty() && bought + chits.len() > peace_allowance(now, nation);
    !buys_freely(now, nation) && (is_too_many || chits.contains(&Chit::GeneralOffensive))
}

/// 4.21. Returns the payment.
pub fn check(now: &Situation, nation: Nation, chits: &[Chit]) -> Result<Option<Event>, Refusal> {
    directive::check_chits(now, nation, chits)?;
    check_mix(now, nation, chits)?;
    let has_hq = chits.iter().any(|chit| matches!(chit, Chit::Hq(_)));
    let obeys = has_hq || bind(now, nation, chits) || owed(now, nation).is_empty();
    ensure!(obeys, "3.14", "The army acts on its own: take one HQ chit, free of charge");
    spend(now, nation, bill(now, nation, chits), Cause::Chits)
}

/// 4.22
pub fn check_mix(now: &Situation, nation: Nation, chits: &[Chit]) -> Result<(), Refusal> {
    let (mix, last) = (mix(now, nation), last_offensive(now, nation, now.cup_on_sale()));
    let copies = |among: &[Chit], chit| among.iter().filter(|&&other| other == chit).count();
    let owned = chits.len() <= mix.len() && chits.iter().all(|&chit| copies(chits, chit) <= copies(&mix, chit));
    ensure!(owned, "4.22", "{nation} has no such chits");
    let general_offensive = chits.iter().contains(&Chit::GeneralOffensive);
    if bind(now, nation, chits) {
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
        let too_soon = last.is_some_and(|last| last.year == now.turn.year || last.plus(1) == now.turn);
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
        .and_all(war_chest(now, nation).filter(|_| bind(now, nation, chits)).map(|_| note(Fact::Bound(nation))))
        .and(Event::Finished(nation)))
}
