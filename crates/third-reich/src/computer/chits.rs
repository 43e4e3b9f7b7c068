//! Buys the chits whose impulses would gain more than they cost (4.2).

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    aims, air,
    budget::Budget,
    impulse::{best_centre, suppose},
    march::{Mover, Plan},
    staff::Staff,
    strongholds,
    survey::Survey,
    voyages,
};
use crate::{
    Action, Answer, Arm, Cause, Chit, Event, Nation, Nations, Position, Post, Season, Situation,
    impulse::{activation::activate, chits},
    politics::{declaration, war::mobilisation},
    variants::sustained_offensive,
};

/// The share of their gains that chits which are priced apart do not count twice.
const DISTINCT: f32 = 0.8;
/// The share of its gain that a second HQ over the same troops adds, for the chance to be drawn sooner.
const SOONER: f32 = 0.25;
/// 9.6: a plan stops short of exploitation, which multiplies its gain by about this.
const EXPLOITATION: f32 = 1.25;
/// 4.37: what an HQ's second impulse is worth beside its first. It is a guess.
const AGAIN: f32 = 0.6;
const EASY_CHITS: usize = 2;

pub fn buy(staff: &mut Staff) {
    let (now, nation) = (staff.now(), staff.nation);
    let wars = aims::wars_due(&now, nation, staff.character.whim);
    let fees: i32 = wars.iter().map(|&on| declaration::quote(&now, nation, on)).sum();

    let budget = Budget::of(&now, nation, staff.character.whim);
    let position = at_war(&now, nation, &wars);
    let then = now.supposing(&position);
    let survey = Survey::new(&then, nation, staff.character);

    // 4.22: a second chit would bind a major at peace to a war.
    let is_free = now.fights_a_major(nation) || wars.iter().any(|on| on.is_major());
    // The cushion for battles is given up rather than a landing on a stronghold.
    let last_brps = if strongholds::wanted(&now, survey.aims).next().is_some() { 8 } else { 2 };
    let most = if staff.is_strong() { usize::MAX } else { EASY_CHITS };
    // IJA Politics: an HQ chit goes with whatever else is bought.
    let with_owed = |chits: &[Chit]| {
        let has_hq = chits.iter().any(|it| matches!(it, Chit::Hq(_)));
        let is_excused = has_hq || chits::check(&now, nation, chits).is_ok();
        [chits, &if is_excused { Vec::new() } else { chits::owed(&now, nation) }].concat()
    };
    let may_buy = |chits: &[Chit]| {
        let chits = &with_owed(chits);
        chits.len() <= most
            && (is_free || !chits::bind(&now, nation, chits))
            && (chits::bill(&now, nation, chits) + fees) as f32
                <= budget.utmost().max(now.stockpile(nation).min(last_brps) as f32)
            && chits::check(&now, nation, chits).is_ok()
    };
    let (gain, mut bought) = several(&survey, budget.dearness(), &may_buy);
    let offensive = [Chit::GeneralOffensive];
    // Japan's first blow can be struck only once.
    let is_opening = nation == Nation::Japan
        && wars.iter().any(|on| on.is_major())
        && chits::check(&now, nation, &offensive).is_ok();
    if (is_opening || may_buy(&offensive)) && staff.is_strong() {
        let all_out = worth(&then, &survey, Chit::GeneralOffensive).map_or(0.0, |(gain, _)| gain);
        let all_out = all_out * chance_of_a_draw(&now, nation, 1) - chits::price(&offensive) as f32 * budget.dearness();
        // 4.22: it comes once a year, and one in Winter bars another in Spring.
        let margin = match now.turn.season {
            _ if now.turn == now.scenario.last_turn => 1.0,
            _ if is_opening => 0.5,
            Season::Spring => 1.2,
            Season::Summer | Season::Fall => 1.0,
            Season::Winter => 1.8,
        };
        if all_out > margin * gain.max(5.0) {
            bought = offensive.into();
        }
    }
    bought = with_owed(&bought);
    if chits::check(&now, nation, &bought).is_err() {
        bought = chits::owed(&now, nation);
    }
    let reason = match bought[..] {
        [] => "No impulse would gain what its chit costs.",
        [Chit::GeneralOffensive] => "The whole army has work to do, and one chit cannot be cut short by a halt.",
        _ => "Each of these chits would gain more than it costs.",
    };
    drop(survey);
    staff.answer(Answer { action: Action::BuyChits, face_down: bought }, reason);
}

/// 3.72: the chance that one of so many chits of ours is drawn before the halt.
fn chance_of_a_draw(now: &Situation, nation: Nation, own: usize) -> f32 {
    let draws = match now.turn.season {
        Season::Winter => 6.0,
        Season::Summer => 9.0,
        Season::Spring | Season::Fall => 8.0,
    };
    let bought = |major| {
        now.cup.iter().filter(|&&(owner, slot)| owner == major && now.cup_of(slot) == now.cup_on_sale()).count()
    };
    let likely = |major| if now.fights_a_major(major) && now.stockpile(major) > now.stockpile(nation) { 3 } else { 0 };
    let is_there = |major| now.charts.on(now.cup_on_sale(), major).is_some();
    let others = Nations::ALL.majors().filter(|&major| major != nation && now.stands(major) && is_there(major));
    let crowd = (own + others.map(|major| bought(major).max(likely(major))).sum::<usize>()) as f32 / draws;
    1.0 / (1.0 + crowd.powi(4)).sqrt().sqrt()
}

/// Takes the best chit, then the best for the units that it leaves, and so on. Returns their net gain too.
fn several(survey: &Survey, dearness: f32, may_buy: &dyn Fn(&[Chit]) -> bool) -> (f32, Vec<Chit>) {
    let (mut position, mut bought, mut gains) = ((**survey.now).clone(), Vec::new(), 0.0);
    let mix = chits::mix(survey.now, survey.nation).into_iter().filter(|&chit| chit != Chit::GeneralOffensive);
    // Gains only fall as units are spent, so an old one is a limit, and most chits need not be planned again.
    let mut left = mix.map(|chit| (chit, f32::MAX)).collect_vec();
    let (mut alone, mut at_sea) = (BTreeMap::new(), None);
    loop {
        let (now, drawn) =
            (survey.now.supposing(&position), chance_of_a_draw(survey.now, survey.nation, bought.len() + 1));
        let net = |chit: Chit, gain: f32| drawn * gain - dearness * chit.cost() as f32;
        left.retain(|&(chit, most)| net(chit, most) > 0.0 && may_buy(&[&bought[..], &[chit]].concat()));
        left.sort_by(|&one, &other| net(other.0, other.1).total_cmp(&net(one.0, one.1)));
        let (mut to_beat, mut found) = (0.0, None);
        for index in 0..left.len() {
            let (chit, most) = left[index];
            if net(chit, most) <= to_beat {
                continue;
            }
            let (gain, plan) = if chit == Chit::Naval {
                let gains = at_sea.get_or_insert_with(|| within(&now, survey, chit, voyages::worth_of_chits));
                (gains.get(bought.iter().filter(|&&it| it == chit).count()).copied().unwrap_or(0.0), None)
            } else {
                worth(&now, survey, chit).unwrap_or_default()
            };
            // A second HQ over the same troops may be drawn when the first is not.
            let alone = *alone.entry(chit).or_insert(gain);
            let hqs = bought.iter().filter(|it| matches!(it, Chit::Hq(_))).count() as i32;
            let gain =
                gain.max(if matches!(chit, Chit::Hq(_)) { alone * (1.0 - drawn + SOONER).powi(hqs) } else { 0.0 });
            left.iter_mut().filter(|(other, _)| *other == chit).for_each(|(_, most)| *most = gain);
            if net(chit, gain) > to_beat {
                (to_beat, found) = (net(chit, gain), Some((index, plan)));
            }
        }
        let Some((index, plan)) = found else { break };
        let (chit, gain) = left.remove(index);
        // The plans in the air do not know of each other.
        left.retain(|&(other, _)| chit != Chit::AirEffort || other != chit);
        // The ports are planned again only when they lose troops to another chit.
        at_sea = at_sea.filter(|_| !plan.as_ref().is_some_and(|plan| draws_on_a_port(&position, plan)));
        plan.iter().for_each(|plan| spend(&mut position, plan));
        bought.push(chit);
        gains += gain;
    }
    let gains = DISTINCT * gains * chance_of_a_draw(survey.now, survey.nation, bought.len());
    (gains - dearness * chits::price(&bought) as f32, bought)
}

/// Judges the impulse of a chit that has no centre.
fn within<T>(now: &Situation, survey: &Survey, chit: Chit, judge: impl Fn(&Situation, &Survey) -> T) -> T {
    let position = Position { impulse: Some(activate(now, survey.nation, chit, None)), ..(**now).clone() };
    judge(&now.supposing(&position), survey)
}

/// What a chit would gain, with its plan on land.
fn worth(now: &Situation, survey: &Survey, chit: Chit) -> Option<(f32, Option<Plan>)> {
    let nation = survey.nation;
    let at_sea = || within(now, survey, chit, voyages::worth_of_chits).first().copied().unwrap_or(0.0);
    let plan = match chit {
        Chit::AirEffort => return Some((within(now, survey, chit, air::worth_of_an_effort), None)),
        Chit::Sustained | Chit::Secret(_) => {
            let hqs = sustained_offensive::hqs(now, nation).into_iter();
            let gains = hqs.filter_map(|hq| Some(worth(survey.now, survey, Chit::Hq(hq))?.0));
            return Some((AGAIN * gains.fold(0.0, f32::max), None));
        }
        Chit::Naval => return Some((at_sea(), None)),
        Chit::Attrition => best_centre(now, survey, nation)?.1,
        Chit::Hq(hq) => suppose(now, survey, activate(now, nation, chit, Some(now.unit(hq).hex()?))),
        Chit::GeneralOffensive => suppose(now, survey, activate(now, nation, chit, None)),
    };
    let landings = if chit.has_ships() { at_sea() } else { 0.0 };
    let exploits =
        chit.is_offensive() && plan.movers.iter().any(|it| it.is_committed && survey.trooper(it.unit).is(Arm::Armour));
    Some((plan.gain * if exploits { EXPLOITATION } else { 1.0 } + landings, Some(plan)))
}

fn used(plan: &Plan) -> impl Iterator<Item = &Mover> {
    plan.movers.iter().filter(|mover| mover.chosen != 0 || mover.is_committed)
}

fn draws_on_a_port(position: &Position, plan: &Plan) -> bool {
    used(plan).any(|mover| position.navy.in_port(mover.end_of(0)).next().is_some())
}

fn spend(position: &mut Position, plan: &Plan) {
    let used = used(plan).map(|mover| mover.unit);
    position.apply(&Event::Spent(used.filter(|&unit| position.unit(unit).strength() > 0).collect()));
    for &squadron in plan.assaults.iter().flat_map(|assault| &assault.air) {
        let Some(base) = squadron.post.base() else { continue };
        position.apply(&Event::AirMoved { squadron, to: Post::Spent(base), cause: Cause::TakeOff });
    }
}

/// The position as it will be once these wars are declared and the victims have taken the field.
fn at_war(now: &Situation, nation: Nation, wars: &[Nation]) -> Position {
    let (mut position, side) = ((**now).clone(), now.camp(nation));
    let victims = wars.iter().fold(Nations::NONE, |all, &on| all | now.camp(on) | on);
    for (nations, foes) in [(side, victims), (victims, side)] {
        for nation in nations.iter() {
            let power = position.powers.of_mut(nation);
            power.enemies = power.enemies | foes;
        }
    }
    victims
        .iter()
        .flat_map(|victim| mobilisation::take_the_field(now, victim))
        .for_each(|event| position.apply(&event));
    position
}
