//! Buys the chits whose impulses would gain more than they cost (4.2).

use itertools::Itertools;

use super::{
    aims, air,
    budget::Budget,
    impulse::{best_centre, suppose},
    invasion,
    march::Plan,
    staff::Staff,
    survey::Survey,
    trooper::best,
};
use crate::{
    Action, Answer, Cause, Chit, Event, Nation, Nations, Position, Post, Situation,
    impulse::{activation::activate, chits},
    politics::{declaration, war::mobilisation},
};

/// 3.72: each further chit is less likely to be drawn before the halt.
const DRAWN: f32 = 0.93;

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
    let may_buy = |chits: &[Chit]| {
        (is_free || !chits::are_warlike(chits))
            && (chits::price(chits) + fees) as f32 <= budget.utmost().max(now.stockpile(nation).min(2) as f32)
            && chits::check(&now, nation, chits).is_ok()
    };
    let (gain, mut bought) = several(&survey, budget.dearness(), &may_buy);
    let offensive = [Chit::GeneralOffensive];
    if may_buy(&offensive) {
        let all_out = worth(&then, &survey, Chit::GeneralOffensive).map_or(0.0, |(gain, _)| gain);
        // Chits that are priced apart count some gains twice. But it comes once a year, so it must be clearly better.
        if all_out - 15.0 * budget.dearness() > tune!("SEVERAL", 0.7) * gain + 4.0 {
            bought = offensive.into();
        }
    }
    let reason = match bought[..] {
        [] => "No impulse would gain what its chit costs.",
        [Chit::GeneralOffensive] => "The whole army has work to do, and one chit cannot be cut short by a halt.",
        _ => "Each of these chits would gain more than it costs.",
    };
    drop(survey);
    staff.answer(Answer { action: Action::BuyChits, face_down: bought }, reason);
}

/// Takes the best chit, then the best for the units that it leaves, and so on. Returns their net gain too.
fn several(survey: &Survey, dearness: f32, may_buy: &dyn Fn(&[Chit]) -> bool) -> (f32, Vec<Chit>) {
    let (mut position, mut bought, mut total, mut drawn) = ((**survey.now).clone(), Vec::new(), 0.0, 1.0);
    let mut left = chits::mix(survey.now, survey.nation);
    left.retain(|&chit| chit != Chit::GeneralOffensive);
    loop {
        left.retain(|&chit| may_buy(&[&bought[..], &[chit]].concat()));
        let now = survey.now.supposing(&position);
        let net = |&chit: &Chit| {
            let (gain, plan) = worth(&now, survey, chit)?;
            Some((drawn * gain - dearness * chit.cost() as f32, (chit, plan))).filter(|(net, _)| *net > 0.0)
        };
        let worthwhile = left.iter().dedup().filter_map(net).collect_vec();
        left.retain(|chit| worthwhile.iter().any(|(_, (other, _))| other == chit));
        let Some((net, (chit, plan))) = best(worthwhile) else { return (total, bought) };
        left.iter().position(|&other| other == chit).map(|index| left.remove(index));
        // The plans at sea and in the air do not know of each other.
        left.retain(|&other| plan.is_some() || other != chit);
        plan.iter().for_each(|plan| spend(&mut position, plan));
        bought.push(chit);
        (total, drawn) = (total + net, drawn * DRAWN);
    }
}

/// What a chit would gain, with its plan on land.
fn worth(now: &Situation, survey: &Survey, chit: Chit) -> Option<(f32, Option<Plan>)> {
    let nation = survey.nation;
    let within = |judge: &dyn Fn(&Situation) -> f32| {
        let position = Position { impulse: Some(activate(now, nation, chit, None)), ..(**now).clone() };
        judge(&now.supposing(&position))
    };
    let plan = match chit {
        Chit::AirEffort => return Some((within(&|now| air::worth_of_an_effort(now, survey)), None)),
        Chit::Naval => return Some((within(&|now| invasion::worth_of_a_chit(now, survey)), None)),
        Chit::Attrition => best_centre(now, survey, nation)?.1,
        Chit::Hq(hq) => suppose(now, survey, activate(now, nation, chit, Some(now.unit(hq).hex()?))),
        Chit::GeneralOffensive => suppose(now, survey, activate(now, nation, chit, None)),
    };
    let landings = if chit.has_ships() { within(&|now| invasion::worth_of_a_chit(now, survey)) } else { 0.0 };
    Some((plan.gain + landings, Some(plan)))
}

fn spend(position: &mut Position, plan: &Plan) {
    let used = plan.movers.iter().filter(|mover| mover.chosen != 0 || mover.is_committed).map(|mover| mover.unit);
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
