//! The best attack on one hex that the units and aircraft at hand can make.

use geography::Hex;
use itertools::Itertools;

use super::{
    line::Line,
    march::Mover,
    survey::Survey,
    trooper::{Punch, Trooper, chance},
};
use crate::{
    Aircraft, Arm, Chit, Situation, Squadron,
    air::{FACTORS_PER_COUNTER, factors, routes::REACTION_RANGE, targets::check_support},
    combat::declaration::{check_weather, holders},
};

/// No more is sent against a hex than makes its fall this likely.
pub const SURE: f32 = 0.88;
/// What a point of might, and an air factor, could do elsewhere.
const OTHER_USE: [f32; 2] = [0.12, 0.1];

#[derive(Clone, Debug)]
pub struct Assault {
    pub target: Hex,
    /// Each mover, with the path that brings it up.
    pub team: Vec<(usize, usize)>,
    pub air: Vec<Squadron>,
    pub chance: f32,
    /// The harm that it does, less the harm that it suffers.
    pub exchange: f32,
}

/// What holds a hex.
pub struct Defence<'a> {
    survey: &'a Survey<'a>,
    hex: Hex,
    troopers: Vec<Trooper>,
    air: f32,
    /// 9.36
    gets_no_quarter: bool,
}

impl<'a> Defence<'a> {
    pub fn of(survey: &'a Survey<'a>, hex: Hex) -> Self {
        let troopers = survey.enemies_in(hex).collect_vec();
        let printed: f32 = troopers.iter().map(|it| it.strength()).sum();
        let air = 0.7 * survey.fighters(survey.aims.enemies, hex, REACTION_RANGE.into()).min(printed);
        // The Pacific's garrisons mix rich nations with poor ones, and the last hits fall on the strongest unit.
        let strongest = troopers.iter().map(|it| it.face.strength).max();
        let mut payers = troopers.iter().filter(|it| !hex.is_annexed() || Some(it.face.strength) == strongest);
        let gets_no_quarter = payers.any(|it| survey.now.stockpile(it.nation) <= 0);
        Self { survey, hex, troopers, air, gets_no_quarter }
    }

    /// The chance that an attack clears the hex, and its exchange.
    pub fn against(&self, punch: Punch, river: bool) -> (f32, f32) {
        let cover = self.survey.cover(self.hex, river);
        let (mut toughness, mut toughest, mut steps, mut fire) = (0.0, 0.0_f32, 0.0, self.air / 3.0);
        for trooper in &self.troopers {
            (toughness, toughest) = (toughness + trooper.toughness(cover), toughest.max(trooper.toughness(cover)));
            steps += trooper.step;
            fire += cover.strength(trooper.face) as f32 / if trooper.is(Arm::Armour) { 2.0 } else { 3.0 };
        }
        let needed = if self.gets_no_quarter { toughness - (toughest - 1.0).max(0.0) } else { toughness };
        let hits = Punch { air: (punch.air - self.air / 6.0).max(0.0), ..punch }.hits();
        let cleared = chance(hits, needed);
        // Hits cost BRPs, or steps once there are none.
        let dearness = if self.survey.now.stockpile(self.survey.nation) < 10 { 1.8 } else { 0.6 };
        // A fortress in the Pacific is worn down one unit at a time, since no relief can march up.
        let is_siege = self.hex.is_annexed() && cover.fortress && self.troopers.len() > 1;
        let worn =
            if is_siege { 0.4 * self.survey.worth.get(self.hex) * chance(hits, toughness - toughest) } else { 0.0 };
        (cleared, worn + 0.5 * hits.min(toughness) + 0.8 * cleared * steps - dearness * fire)
    }
}

/// Tries ever larger teams, the hardest hitting units first. `prize` is what it would be worth to clear the hex.
pub fn plan(
    (now, survey, line): (&Situation, &Survey, &Line),
    (movers, air): (&[Mover], &[Squadron]),
    target: Hex,
    prize: f32,
) -> Option<(f32, Assault)> {
    let (defence, holders) = (Defence::of(survey, target), holders(now, target));
    let may_join = |mover: &Mover| {
        let trooper = survey.trooper(mover.unit);
        !mover.is_committed
            && trooper.can_attack()
            && holders.without(now.enemies(trooper.nation)).is_empty()
            && check_weather(now, mover.is_mired, target).is_ok()
    };
    let faces = |hex: Hex| hex.touches(target) && now.map.joined_by_land(hex, target);
    let near = movers.iter().enumerate().filter(|(_, mover)| may_join(mover) && mover.ends().any(faces));
    let rank = |mover: &Mover| survey.trooper(mover.unit).might() - 0.1 * mover.end().distance(target) as f32;
    let near = near.sorted_by(|one, other| rank(other.1).total_cmp(&rank(one.1)));

    let (mut team, mut punch, mut river, mut might) = (Vec::<(usize, usize)>::new(), Punch::default(), true, 0.0);
    let mut found: Option<(f32, Assault)> = None;
    for (index, mover) in near {
        let has_room = |hex| {
            let joining = team.iter().filter(|&&(other, path)| movers[other].end_of(path) == hex).count();
            let is_fixed = |unit| movers.iter().all(|it| it.unit != unit || it.is_committed || it.paths.len() == 1);
            let is_in_team = |unit| team.iter().any(|&(other, _)| movers[other].unit == unit);
            let stays = |unit| unit != mover.unit && is_fixed(unit) && !is_in_team(unit);
            let staying = line.units_in(hex).filter(|&it| stays(it) && !survey.trooper(it).is(Arm::Hq)).count();
            mover.paths.len() == 1 || joining + staying < 2 && line.has_room(mover.unit, hex, stays)
        };
        let places = mover.ends().enumerate().filter(|&(_, hex)| faces(hex) && has_room(hex));
        let awkwardness = |&(path, hex): &(usize, Hex)| {
            (river && survey.is_crossing(hex, target), path != mover.chosen, line.units_in(hex).count())
        };
        let Some((path, hex)) = places.min_by_key(awkwardness) else { continue };
        let trooper = survey.trooper(mover.unit);
        team.push((index, path));
        punch.add(trooper);
        (river, might) = (river && survey.is_crossing(hex, target), might + trooper.might());

        let ground = team.iter().map(|&(it, _)| survey.trooper(movers[it].unit).nation).collect();
        let in_range = air.iter().copied().filter(|it| {
            it.post.base().is_some_and(|base| base.distance(target) <= Aircraft::Tac.range().into())
                && check_support(now, it.nation().into(), ground).is_ok()
        });
        let support = support(now, in_range.collect(), punch, |air| defence.against(Punch { air, ..punch }, river).0);
        let sent = factors(support.iter().copied()) as f32;
        let (chance, exchange) = defence.against(Punch { air: sent, ..punch }, river);
        let merit = exchange + chance * prize - OTHER_USE[0] * might - OTHER_USE[1] * sent;
        if found.as_ref().is_none_or(|(most, _)| merit > *most) {
            found = Some((merit, Assault { target, team: team.clone(), air: support, chance, exchange }));
        }
        if chance >= SURE {
            break;
        }
    }
    found
}

/// The fewest of these aircraft that make an attack sure, or all that can join it.
fn support(now: &Situation, mut at_hand: Vec<Squadron>, punch: Punch, chance: impl Fn(f32) -> f32) -> Vec<Squadron> {
    let mut most = punch.ground() as u32;
    if now.active().chit == Chit::Attrition {
        at_hand = at_hand.into_iter().max_by_key(|it| it.factors).into_iter().collect();
        most = most.min(FACTORS_PER_COUNTER);
    }
    let mut wanted = (0..most).find(|&air| chance(air as f32) >= SURE).unwrap_or(most);
    let share = |squadron: Squadron| {
        let factors = squadron.factors.min(wanted as u8);
        wanted -= u32::from(factors);
        Squadron { factors, ..squadron }
    };
    at_hand.into_iter().map(share).filter(|it| it.factors > 0).collect()
}
