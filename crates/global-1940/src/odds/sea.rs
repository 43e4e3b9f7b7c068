//! At sea not every hit can fall on every unit, so a side's losses are counted for submarines, aircraft and the rest.

use std::collections::BTreeMap;

use super::{Matchup, Muster, NEGLIGIBLE, Odds, Remnant, Shot, hits_of};
use crate::{
    Kind, Role,
    combat::{
        dice::{Reach, volley},
        losses::{Hits, Tally},
    },
};

/// One hit that a fleet can take.
#[derive(Clone, Copy)]
struct Step {
    kind: Kind,
    /// What is lost, unless the ship is only damaged.
    sinks: Option<u32>,
}

struct Fleet<'a> {
    matchup: &'a Matchup<'a>,
    role: Role,
    whole: Muster,
    /// In the order of loss.
    steps: Vec<Step>,
}

/// The chance of each state in which a fleet is left.
type Spread = Vec<(Tally, f64)>;

impl<'a> Fleet<'a> {
    fn new(matchup: &'a Matchup<'a>, role: Role) -> Self {
        let line = matchup.line(role);
        let dents = line
            .iter()
            .rev()
            .filter(|it| it.kind.is_capital() && !it.damaged)
            .map(|it| Step { kind: it.kind, sinks: None });
        let steps =
            dents.chain(line.iter().map(|&it| Step { kind: it.kind, sinks: Some(matchup.worth(it)) })).collect();
        Self { matchup, role, whole: Muster::of(&matchup.forces[role as usize]), steps }
    }

    /// The steps that have been taken, or those that are still to come.
    fn steps(&self, mut lost: Tally, are_taken: bool) -> impl Iterator<Item = Step> {
        self.steps.iter().copied().filter(move |step| {
            let count = lost.of(step.kind);
            let is_taken = *count > 0;
            *count = count.saturating_sub(1);
            is_taken == are_taken
        })
    }

    fn muster(&self, lost: Tally) -> Muster {
        let mut force = self.whole;
        for Step { kind, sinks } in self.steps(lost, true) {
            force.remove(kind, sinks.is_some().into());
            if kind == Kind::Battleship {
                force.damaged_battleships =
                    force.damaged_battleships.saturating_add_signed(if sinks.is_some() { -1 } else { 1 });
            }
        }
        force
    }

    fn remnant(&self, lost: Tally) -> Remnant {
        let lost_ipcs = self.steps(lost, true).filter_map(|step| step.sinks).sum();
        Remnant { units: self.muster(lost).total(|_| true), has_land: false, lost_ipcs }
    }

    fn shots(&self, force: &Muster, enemy: &Muster, is_pressed: bool) -> Vec<Shot> {
        let mut shots = volley(self.matchup.profiles, force, self.role, self.matchup.advances, is_pressed);
        shots.retain(|shot| enemy.has(|kind| shot.can_hit(kind)));
        shots
    }

    fn take(&self, lost: Tally, to_come: &[Step], hits: Hits) -> Tally {
        let (mut more, mut after) = (Tally::default(), lost);
        for step in to_come {
            let mut with_it = more;
            *with_it.of(step.kind) += 1;
            if more.total() == hits.total() {
                break;
            } else if hits.can_cause(with_it) {
                more = with_it;
                *after.of(step.kind) += 1;
            }
        }
        after
    }

    /// What these dice may do to it.
    fn suffer(&self, lost: Tally, shots: &[Shot]) -> Spread {
        let to_come: Vec<_> = self.steps(lost, false).collect();
        // A limit on a hit is none against a fleet that has no such units.
        let has = |is: fn(Kind) -> bool| to_come.iter().any(|step| is(step.kind));
        let reach = |shot: &Shot| match shot.reach {
            Reach::NoAircraft if !has(Kind::is_air) => Reach::Any,
            Reach::NoSubmarines if !has(|kind| kind == Kind::Submarine) => Reach::Any,
            reach => reach,
        };
        let [any, no_aircraft, no_submarines] = [Reach::Any, Reach::NoAircraft, Reach::NoSubmarines]
            .map(|wanted| hits_of(shots.iter().copied().filter(|shot| reach(shot) == wanted)));
        let mut spread = BTreeMap::new();
        for ((any, first), (no_aircraft, second), (no_submarines, third)) in
            itertools::iproduct!((0..).zip(&any), (0..).zip(&no_aircraft), (0..).zip(&no_submarines))
        {
            let chance = first * second * third;
            if chance > NEGLIGIBLE {
                *spread.entry(self.take(lost, &to_come, Hits { any, no_aircraft, no_submarines })).or_default() +=
                    chance;
            }
        }
        spread.into_iter().collect()
    }
}

/// The states that are still to be fought from, the least worn first.
type Pending = BTreeMap<(u32, [Tally; 2]), f64>;

pub fn odds(matchup: &Matchup) -> Odds {
    let fleets = Role::BOTH.map(|role| Fleet::new(matchup, role));
    let (mut odds, mut pending) = (Odds::default(), Pending::from([((0, [Tally::default(); 2]), 1.0)]));
    while let Some(((_, state), chance)) = pending.pop_first() {
        let results = if chance > 100.0 * NEGLIGIBLE { round(&fleets, state) } else { continue };
        // A round in which nobody hits is simply fought again.
        let moves_on: f64 = results.iter().filter(|it| it.0 != state).map(|it| it.1).sum();
        if moves_on == 0.0 {
            odds.add(chance, [0, 1].map(|side| fleets[side].remnant(state[side])));
        }
        for (next, share) in results.into_iter().filter(|it| it.0 != state && chance * it.1 > NEGLIGIBLE) {
            *pending.entry((next[0].total() + next[1].total(), next)).or_default() += chance * share / moves_on;
        }
    }
    odds
}

fn round(fleets: &[Fleet; 2], state: [Tally; 2]) -> Vec<([Tally; 2], f64)> {
    let forces = [0, 1].map(|side| fleets[side].muster(state[side]));
    let shots = [0, 1].map(|side| fleets[side].shots(&forces[side], &forces[1 - side], false));
    for side in [1, 0] {
        let is_exposed = |kind| forces[side].count(kind) > 0 && shots[1 - side].iter().any(|shot| shot.can_hit(kind));
        let is_defenceless =
            Kind::all().filter(|&kind| is_exposed(kind)).eq([Kind::Transport]) && shots[side].is_empty();
        if is_defenceless {
            let mut after = state;
            after[side].others += forces[side].count(Kind::Transport);
            return vec![(after, 1.0)];
        }
    }
    let strikes = [0, 1].map(|side| forces[1 - side].count(Kind::Destroyer) == 0);
    let is_strike = |side: usize, shot: &Shot| strikes[side] && shot.kind == Kind::Submarine;
    let exchange = |state: [Tally; 2], shots: [Vec<Shot>; 2]| {
        let [attacker, defender] = [0, 1].map(|side| fleets[side].suffer(state[side], &shots[1 - side]));
        itertools::iproduct!(attacker, defender).map(|(one, other)| ([one.0, other.0], one.1 * other.1))
    };
    let struck =
        exchange(state, [0, 1].map(|side| shots[side].iter().copied().filter(|it| is_strike(side, it)).collect()));
    let fired = struck.filter(|it| it.1 > NEGLIGIBLE).flat_map(|(state, chance)| {
        let left = [0, 1].map(|side| fleets[side].muster(state[side]));
        let shots = [0, 1].map(|side| {
            let shots = fleets[side].shots(&left[side], &left[1 - side], forces[1 - side].is_combined());
            shots.into_iter().filter(|shot| !is_strike(side, shot)).collect()
        });
        exchange(state, shots).map(move |(next, share)| (next, chance * share))
    });
    fired.collect()
}
