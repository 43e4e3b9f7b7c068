//! The board as one power's general sees it: what each place is worth, and how hard the enemy can strike there.

use std::collections::BinaryHeap;

use strum::VariantArray;

use crate::{
    Facility, Group, Kind, PerSpace, Power, Role, Situation, Space, Spaces, Token, Unit,
    movement::routes::{Routes, Way},
    politics::access::Footing,
    victory,
};

/// How much a power at peace is feared, next to an enemy.
const FEAR: f32 = 0.6;
/// What a victory token is worth, in IPCs.
const TOKEN: f32 = 45.0;
/// The strength that an enemy's transport is supposed to land. Not every one has troops to hand.
const LOAD: f32 = 5.0;
/// With only a few rounds to win its tokens in, the Axis marches this many steps further for a victory city.
const HASTE: f32 = 3.0;

/// A unit's weight in a battle: two for each hit that it can take, and its value on the die.
pub fn strength(now: &Situation, unit: Unit, role: Role) -> f32 {
    let profile = now.profile(unit.kind);
    let value = if role == Role::Attacker { profile.attack } else { profile.defence };
    let hits = if unit.kind == Kind::Transport { 0 } else { 1 + u8::from(unit.kind.is_capital() && !unit.damaged) };
    let support = if unit.kind == Kind::Artillery && role == Role::Attacker { 0.8 } else { 0.0 };
    f32::from(2 * hits + value) + support
}

pub fn total(now: &Situation, groups: impl IntoIterator<Item = Group>, role: Role) -> f32 {
    groups.into_iter().map(|Group(count, unit)| f32::from(count) * strength(now, unit, role)).sum()
}

/// What it is worth to take a territory, or to keep it, in IPCs.
pub fn worth(now: &Situation, at: Space) -> f32 {
    if at.is_sea() {
        return 0.0;
    }
    let site = now.map.site(at);
    let works = now.facilities(at).map(|(it, _)| if it.is_factory() { 6.0 } else { 1.0 }).sum::<f32>();
    let capital = site.capital.map_or(0.0, |it| 25.0 + now.treasury(it) as f32);
    0.7 + 2.2 * f32::from(site.income) + works + capital + if site.victory_city { 5.0 } else { 0.0 }
}

/// The same for every territory, with its share of the tokens or the cities that it helps to win.
fn worths(now: &Situation) -> PerSpace<f32> {
    let mut worths = PerSpace::of(|at| worth(now, at));
    let open = Token::VARIANTS.iter().filter(|token| now.house_rules() && !now.tokens.contains(token));
    let tokens = open.map(|token| (token.side(), token.goal(now)));
    let cities = crate::Side::BOTH.into_iter().filter(|_| !now.house_rules());
    let cities = cities.flat_map(|side| victory::conditions(now, side).into_iter().map(move |(_, goal)| (side, goal)));
    for (side, goal) in tokens.chain(cities) {
        let share = TOKEN / goal.need.saturating_sub(goal.have).max(1).pow(2) as f32;
        // A side may yet lose what it holds, but what it lacks is what decides.
        goal.spaces.iter().for_each(|&at| worths[at] += share * if now.side_holds(side, at) { 0.1 } else { 0.7 });
    }
    worths
}

pub struct Survey {
    pub worth: PerSpace<f32>,
    /// The most that one enemy power could bring against each space in its next turn.
    pub threat: PerSpace<f32>,
    /// Rises by one with each step toward the best prize that can be reached by land. It is 0 where there is none.
    pub pull: PerSpace<f32>,
}

/// Whether a power means to take a territory, now or once it is at war.
pub fn is_wanted(now: &Situation, at: Space) -> bool {
    match now.footing(now.power, at) {
        Footing::Hostile => true,
        Footing::Neutral => now.spaces[at].neutral.is_some_and(|it| it.side().is_some()),
        Footing::Barred(_) if now.power != Power::China => {
            let is_next = |holder: Power| {
                matches!(
                    (now.power, holder),
                    (Power::Germany, Power::Ussr)
                        | (Power::Ussr, Power::Germany)
                        | (Power::Japan, Power::Uk | Power::France | Power::Dutch)
                )
            };
            now.holder(at).is_some_and(is_next)
        }
        _ => false,
    }
}

impl Survey {
    pub fn new(now: &Situation) -> Self {
        let mut threat = PerSpace::<f32>::default();
        for foe in now.power.opposing_side().powers() {
            let (reach, share) = (threat_of(now, foe), if now.at_war(now.power, foe) { 1.0 } else { FEAR });
            Space::all().for_each(|at| threat[at] = threat[at].max(share * reach[at]));
        }
        let worth = worths(now);
        Self { pull: pull(now, &worth, &threat), worth, threat }
    }

    /// What stands in a space for this side.
    pub fn garrison(now: &Situation, at: Space) -> f32 {
        total(now, now.groups_where(at, |unit| unit.power.sides_with(now.power)), Role::Defender)
    }
}

fn threat_of(now: &Situation, foe: Power) -> PerSpace<f32> {
    let (mut surface, mut air) = (PerSpace::<f32>::default(), PerSpace::<f32>::default());
    let is_theirs = |at: Space| now.holder(at).is_some_and(|holder| holder.sides_with(foe));
    let is_blocked =
        |at: Space| now.has(at, |unit| !unit.power.sides_with(foe) && (at.is_land() || unit.kind.is_surface_warship()));
    for (at, group @ Group(count, unit)) in
        now.everywhere().filter(|(_, it)| it.1.power == foe && it.kind() != Kind::Aaa)
    {
        let (range, kind) = (now.range(unit.rested(), at), unit.kind);
        let routes = Routes::search(now.map, [at], range - u8::from(kind.is_air()), |from, to| match () {
            () if now.map.site(to).impassable || foe == Power::China && !now.is_open_to_china(to) => Way::Closed,
            () if kind.is_air() => Way::Open,
            () if to.is_sea() != kind.is_ship() => Way::Closed,
            () if now.map.canal(from, to).is_some_and(|canal| !canal.keys.iter().all(|&key| is_theirs(key))) => {
                Way::Closed
            }
            () if is_blocked(to) || to.is_land() && !is_theirs(to) && now.holder(to).is_none() => Way::Stop,
            () => Way::Open,
        });
        let weight = total(now, [group], Role::Attacker);
        routes.spaces().for_each(|to| *if kind.is_air() { &mut air[to] } else { &mut surface[to] } += weight);
        if kind == Kind::Transport {
            let beaches: Spaces = routes.spaces().flat_map(|zone| now.map.land_beside(zone)).collect();
            beaches.iter().for_each(|beach| surface[beach] += LOAD * f32::from(count));
        }
    }
    // Aircraft alone take no land.
    PerSpace::of(|at| surface[at] + air[at] * if at.is_land() && surface[at] == 0.0 { 0.15 } else { 0.8 })
}

fn pull(now: &Situation, worth: &PerSpace<f32>, threat: &PerSpace<f32>) -> PerSpace<f32> {
    const STEP: i32 = 100;
    let is_urgent = |at: Space| {
        let is_foreign = now.holds(Power::Ussr, at) || now.holds(Power::Uk, at);
        now.house_rules() && now.power.is_axis() && now.map.site(at).victory_city && is_foreign
    };
    let peak = |at: Space| match is_wanted(now, at) {
        true => Some(30.0 + (0.16 * worth[at]).min(7.0) + if is_urgent(at) { HASTE } else { 0.0 }),
        false
            if now.is_friendly(now.power, at) && worth[at] >= 15.0 && threat[at] > 0.8 * Survey::garrison(now, at) =>
        {
            Some(30.5 + (0.16 * worth[at]).min(7.0))
        }
        false => None,
    };
    let peaks = Space::territories().filter_map(|at| Some(((STEP as f32 * peak(at)?) as i32, at)));
    let (mut frontier, mut height) = (peaks.collect::<BinaryHeap<_>>(), PerSpace::<f32>::default());
    while let Some((level, at)) = frontier.pop() {
        if height[at] == 0.0 {
            height[at] = level as f32 / STEP as f32;
            let open = now.map.land_beside(at).filter(|&next| now.is_friendly(now.power, next) || is_wanted(now, next));
            frontier.extend(open.map(|next| (level - STEP, next)).filter(|it| it.0 > 0));
        }
    }
    height
}

pub fn has_factory(now: &Situation, at: Space) -> bool {
    now.facilities(at).any(|(facility, _)| Facility::is_factory(facility))
}
