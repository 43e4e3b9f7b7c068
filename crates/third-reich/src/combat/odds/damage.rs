//! What a side stands to lose. This follows `losses::allocate`, for a defender who stands rather than retreats.

use itertools::Itertools;

use crate::combat::force::{Combatant, Force};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    /// The chance that hits cost no step, one step, and so on.
    pub steps: Vec<f64>,
    /// The mean of the BRPs that leftover hits cost.
    pub brps: f64,
}

impl Damage {
    /// `hits` is the chance of each number of them.
    pub fn to(force: &Force, is_attacking: bool, hits: &[f64]) -> Self {
        let each = (0..).zip(hits).map(|(hits, &chance)| {
            (Self::onward(Force { hits, ..force.clone() }, is_attacking.then_some(&[]), 0), chance)
        });
        Self::mix(each)
    }

    pub fn mean_steps(&self) -> f64 {
        (0..).zip(&self.steps).map(|(steps, chance)| f64::from(steps) * chance).sum()
    }

    /// `reduced` is the attackers that have survived a step. Defenders have none, since they pay for no excess.
    fn onward(force: Force, reduced: Option<&[Combatant]>, steps: usize) -> Self {
        let after = |victim: &Combatant| {
            if victim.toughness() > force.hits && !force.gets_no_quarter(victim.nation) {
                return Self::certain(steps, force.hits);
            }
            let mut rest = force.clone();
            rest.absorb(victim);
            let survivor = Some(*victim).filter(|unit| unit.back.is_some() && !unit.dropping);
            let reduced = reduced.map(|others| others.iter().copied().chain(survivor).collect_vec());
            Self::onward(rest, reduced.as_deref(), steps + 1)
        };
        match force.unhurt.first() {
            _ if force.hits == 0 => Self::certain(steps, 0),
            // 9.35
            None => {
                let payer = reduced.into_iter().flatten().max_by_key(|unit| (unit.strength, position(&force, unit)));
                let pays = payer.is_some_and(|unit| !force.gets_no_quarter(unit.nation));
                Self::certain(steps, if pays { force.hits } else { 0 })
            }
            Some(first) if force.loses_whole_line() && !first.dropping => after(first),
            Some(_) if force.loses_whole_line() => Self::mix(force.next_in_line().first().map(|it| (after(it), 1.0))),
            // 9.37: a lot picks the ally, who then saves what it can.
            Some(_) => {
                let line = force.next_in_line();
                let allies = line.iter().map(|unit| unit.nation).sorted().dedup().collect_vec();
                let share = 1.0 / allies.len() as f64;
                Self::mix(allies.into_iter().filter_map(|nation| {
                    let own = line.iter().filter(|unit| unit.nation == nation);
                    let choices = own.unique_by(|unit| (unit.toughness(), unit.back.filter(|_| unit.dropping)));
                    let least = choices.map(after).min_by(|one, other| one.mean_steps().total_cmp(&other.mean_steps()));
                    Some((least?, share))
                }))
            }
        }
    }

    fn certain(steps: usize, brps: u32) -> Self {
        Self { steps: (0..=steps).map(|lost| f64::from(lost == steps)).collect(), brps: brps.into() }
    }

    fn mix(cases: impl IntoIterator<Item = (Self, f64)>) -> Self {
        let mut all = Self::default();
        for (case, weight) in cases {
            all.steps.resize(all.steps.len().max(case.steps.len()), 0.0);
            all.steps.iter_mut().zip(case.steps).for_each(|(sum, chance)| *sum += weight * chance);
            all.brps += weight * case.brps;
        }
        all
    }
}

fn position(force: &Force, unit: &Combatant) -> Option<usize> {
    force.units.iter().position(|other| other.id == unit.id)
}
