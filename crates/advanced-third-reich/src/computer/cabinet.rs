//! The computer's diplomacy, wars and budget.

use engine::computer::Character;
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::{
    Action, Answer, Arm, Camp, Choice, Front, FrontOption,
    Nation::{self, *},
    Order, Phase, Season, Secret, Side, Situation, Stance, Status,
    computer::{Staff, aims, army::Army, camps, navy, survey::Survey},
    economy::{accounts, options},
    politics::{diplomacy, pact, war},
    strategic::{self, Campaign},
};

fn purchase(now: &Situation, power: Nation) -> u8 {
    let is_wanted =
        power == Germany && (1940..=1941).contains(&now.turn.year) && diplomacy::check_purchase(now, power, 2).is_ok();
    2 * u8::from(is_wanted)
}

pub fn pledge(now: &Situation, power: Nation, character: Character) -> Answer {
    let bought = purchase(now, power);
    Answer { action: Action::Pledge { bought }, face_down: diplomacy::usual(now, power, bought, character.whim) }
}

/// It does not remember its points, so it goes by where it would put them now.
pub fn name(now: &Situation, power: Nation, character: Character) -> Action {
    let pledged = diplomacy::usual(now, power, 0, character.whim);
    let points = |target| {
        pledged.iter().find_map(|it| match *it {
            Secret::Points { target: to, points, .. } if to == target => Some(points),
            _ => None,
        })
    };
    let hope = |target: Nation| {
        let (points, sign) = (i32::from(points(target).unwrap_or(0)), if power == Germany { 1 } else { -1 });
        let modifier = diplomacy::modifiers(now, target).total() + sign * points;
        let rank = |status| match status {
            Status::Ally(Germany) => 3,
            Status::Penetrated => 1,
            Status::Ally(_) => -3,
            _ => 0,
        };
        let gain = |die: i32| sign * (rank(diplomacy::result(now, target, die + modifier)) - rank(now.status(target)));
        if target == UnitedStates { points * i32::from(power != Germany) } else { (1..=6).map(gain).sum() }
    };
    let open = now.charts.diplomacy.targets.keys().copied().filter(|&it| diplomacy::may_name(now, it).is_ok());
    open.map(|target| (hope(target), target)).filter(|it| it.0 > 0).max().map_or(Action::Done, |it| Action::Name(it.1))
}

/// It answers the enemy's factors, and then builds a few of its own.
pub(super) fn produce<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    for power in survey.nations.majors().filter(|_| survey.now.turn.year >= 1941) {
        let (attack, defence) =
            if power == Germany { (Campaign::Sea, Campaign::Air) } else { (Campaign::Air, Campaign::Sea) };
        let is_outmatched = |staff: &Staff| {
            let [ours, theirs] = [power.side(), power.side().other()].map(|side| staff.plan.strategic.arsenal(side));
            if power == Germany {
                2 * u16::from(ours.air) < theirs.air.into()
            } else {
                2 * u16::from(ours.sea) < theirs.sea.into()
            }
        };
        while is_outmatched(staff) && staff.give(Order::Produce { power, campaign: defence, factors: 1 }) {}
        let share = strategic::budget(&staff.plan, power) / if power == UnitedStates { 1 } else { 2 };
        let factors = (share / strategic::price(survey.now, power.side(), attack).max(1)) as u8;
        if power != Britain {
            staff.give(Order::Produce { power, campaign: attack, factors });
        }
    }
}

/// The ground factors of a camp that stand within some hexes of a country.
fn massed(now: &Situation, camp: Camp, victim: Nation, within: u32) -> u32 {
    let land = now
        .possessions(victim)
        .flat_map(|it| now.map.country(it).iter())
        .filter(|&hex| now.map.by_land(hex).any(|it| now.holds(camp, it)))
        .collect_vec();
    now.army(camp)
        .filter(|(_, at)| land.iter().any(|hex| hex.distance(*at) <= within))
        .map(|(unit, _)| unit.strength())
        .sum()
}

fn is_ripe(now: &Situation, by: Nation, on: Nation, cost: i32) -> bool {
    let (camp, spare) = (now.camp(by), accounts::allowance(now, by) - cost);
    let army = |camp| now.army(camp).map(|(unit, _)| unit.strength()).sum::<u32>();
    let tanks =
        now.army(camp).filter(|(unit, at)| unit.arm() == Arm::Armour && now.map.front(*at) == Front::Western).count();
    match (by, on) {
        (Germany, Russia) => {
            let is_dry = now.turn.season != Season::Winter;
            let is_massed = 5 * massed(now, camp, on, 4) >= 2 * army(camp);
            let is_ready = is_massed && aims::lodgement(now).is_empty() || now.turn.year >= 1942;
            aims::victims(now, camp).contains(on) && is_dry && now.turn.year >= 1941 && is_ready && spare >= 15
        }
        (Germany, _) => {
            let defenders = now.charts.minors.get(&on).map_or(0, |it| {
                it.units.iter().map(|(unit, &count)| u32::from(unit.strength) * u32::from(count)).sum()
            });
            let is_timely = !now.is_at_war(France) || tanks >= 4;
            aims::victims(now, camp).contains(on)
                && is_timely
                && massed(now, camp, on, 2) >= 2 * defenders + 3
                && spare >= 15
        }
        // Italy waits until France is beaten, or Germany is at its gates.
        (Italy, Britain) => {
            !now.is_at_war(Italy)
                && (!now.is_at_war(France)
                    || now
                        .map
                        .capital(France)
                        .is_some_and(|paris| now.army(Camp::Axis).any(|it| it.1.distance(paris) <= 1)))
        }
        (Russia, Germany) => {
            now.power(Russia).stance == Stance::Surrendered
                || aims::is_stronger(now, Side::Allies)
                || now.turn.year >= 1943
        }
        (Britain, Germany) => true,
        _ => false,
    }
}

pub fn declare(now: &Situation) -> Action {
    let wars = now.acting().majors().flat_map(|by| war::targets(now, by).map(move |on| (by, on)));
    let mut wars = wars.filter(|&(by, on)| war::check(now, by, on).is_ok_and(|cost| is_ripe(now, by, on, cost)));
    let is_due = |&territory: &Nation| now.acting().contains(Russia) && pact::check(now, territory).is_ok();
    match (war::usual(now), wars.next(), Nation::PACT.into_iter().find(is_due)) {
        (usual, ..) if !usual.is_empty() => Action::Orders(usual),
        (_, Some((by, on)), _) => Action::Orders(vec![Order::Declare { by, on }]),
        (.., Some(territory)) => Action::Demand(territory),
        _ => Action::Done,
    }
}

/// It plans its moves as if every front had an offensive, and pays for those that earn it.
pub fn options(now: &Situation, character: Character) -> Action {
    let mut position = crate::Position { phase: Phase::Movement, ..crate::Position::clone(now) };
    let is_open =
        |power, front| options::check(now, &[Choice { power, front, option: FrontOption::Offensive }]).is_ok();
    for (power, front) in
        now.acting().majors().cartesian_product(Front::iter()).filter(|&(power, front)| is_open(power, front))
    {
        position.powers.entry(power).or_default().options.insert(front, FrontOption::Offensive);
    }
    let supposed = now.rules.situation(&position);
    let mut gains = std::collections::BTreeMap::<(Nation, Front), i32>::new();
    for camp in camps(now) {
        let (survey, mut staff) = (Survey::new(&supposed, camp, character), Staff::new(&supposed));
        let mut blows = Army::manoeuvre(&survey, &mut staff);
        let moved = now.rules.situation(&staff.plan);
        blows.extend(
            navy::landing(&Survey::new(&moved, camp, character)).map(|blow| (now.map.front(blow.attack.target), blow)),
        );
        // Time is worth something too, where it means to win the war.
        let main_front = survey
            .focus()
            .filter(|&hex| survey.is_offensive && survey.distance(hex) <= 4)
            .map(|hex| now.map.front(hex));
        if let Some((front, blow)) = blows.iter().find(|it| Some(it.0) == main_front) {
            *gains.entry((blow.by, *front)).or_default() += i32::from(now.charts.costs.offensive);
        }
        for (front, blow) in blows {
            let leads = blow
                .attack
                .troops()
                .into_iter()
                .map(|id| now.lead(now.unit(id).nation()))
                .chain([blow.by])
                .sorted()
                .dedup()
                .collect_vec();
            leads.iter().for_each(|&lead| *gains.entry((lead, front)).or_default() += blow.gain / leads.len() as i32);
        }
    }
    let mut choices = Vec::new();
    for ((power, front), gain) in gains.into_iter().sorted_by_key(|it| -it.1) {
        // A rich power has little else to spend on.
        let price = i32::from(now.charts.costs.offensive) * if now.power(power).brps > 120 { 1 } else { 3 } / 2;
        choices.push(Choice { power, front, option: FrontOption::Offensive });
        if gain <= price || options::check(now, &choices).is_err() {
            choices.pop();
        }
    }
    Action::Choose(choices)
}
