//! On land every hit falls on the next unit in line, so a battle is a walk over a table of the two sides' losses.

use super::{Matchup, Muster, NEGLIGIBLE, Odds, Remnant, hits_of, throw};
use crate::{
    Role, Unit,
    combat::{battle::is_airborne, dice::volley},
};

/// One side after each number of losses.
struct Line {
    /// The chance of each number of hits.
    hits: Vec<Vec<f64>>,
    remnants: Vec<Remnant>,
}

impl Line {
    fn new(matchup: &Matchup, role: Role, units: &[Unit], lost_before: u32) -> Self {
        let (mut force, mut lost_ipcs) = (Muster::default(), lost_before);
        units.iter().for_each(|unit| force.add(unit.kind, 1));
        let mut line = Self { hits: Vec::new(), remnants: Vec::new() };
        for lost in 0..=units.len() {
            line.hits.push(hits_of(volley(matchup.profiles, &force, role, matchup.advances, false)));
            let (left, has_land) = ((units.len() - lost) as u32, force.has(|kind| kind.is_land()));
            line.remnants.push(Remnant { units: left, has_land, lost_ipcs });
            if let Some(&unit) = units.get(lost) {
                force.remove(unit.kind, 1);
                lost_ipcs += matchup.worth(unit);
            }
        }
        line
    }
}

pub fn odds(matchup: &Matchup) -> Odds {
    let (mut odds, mut attackers) = (Odds::default(), matchup.line(Role::Attacker));
    let defence = Line::new(matchup, Role::Defender, &matchup.line(Role::Defender), 0);
    let mut shot_down = 0;
    for chance in hits_of(matchup.flak) {
        let mut line = attackers.clone();
        let last = line.iter().rposition(|unit| unit.kind.is_land()).filter(|_| matchup.keeps_a_land_unit);
        let last = last.map(|place| line.remove(place));
        line.extend(last);
        if chance > NEGLIGIBLE {
            fight(matchup, &Line::new(matchup, Role::Attacker, &line, shot_down), &defence, chance, &mut odds);
        }
        let victim = attackers.iter().position(|&unit| is_airborne(unit)).map(|place| attackers.remove(place));
        shot_down += victim.map_or(0, |unit| matchup.worth(unit));
    }
    odds
}

/// The chance of each pair of losses.
struct Table {
    cells: Vec<f64>,
    rows: usize,
    columns: usize,
}

impl Table {
    /// Spreads a chance over the results of one round.
    fn spread(&mut self, (row, column): (usize, usize), chance: f64, attack: &[f64], defence: &[f64]) {
        let room = self.columns - 1 - column;
        let (exact, overkill) = attack.split_at(attack.len().min(room));
        let overkill: f64 = overkill.iter().sum();
        for (taken, &share) in defence.iter().enumerate() {
            let share = chance * share;
            if share > NEGLIGIBLE * 1e-2 {
                let start = (row + taken).min(self.rows - 1) * self.columns + column;
                let cells = &mut self.cells[start..=start + room];
                cells.iter_mut().zip(exact).for_each(|(cell, hits)| *cell += share * hits);
                cells[room] += share * overkill;
            }
        }
    }
}

fn fight(matchup: &Matchup, attack: &Line, defence: &Line, chance: f64, odds: &mut Odds) {
    let (rows, columns) = (attack.hits.len(), defence.hits.len());
    let mut table = Table { cells: vec![0.0; rows * columns], rows, columns };
    if matchup.bombardment.is_empty() || rows == 1 || columns == 1 {
        table.cells[0] = chance;
    } else {
        let mut first = attack.hits[0].clone();
        matchup.bombardment.iter().for_each(|&shot| throw(&mut first, shot));
        table.spread((0, 0), chance, &first, &defence.hits[0]);
    }
    for row in 0..rows {
        for column in 0..columns {
            let (chance, hits) = (table.cells[row * columns + column], [&attack.hits[row], &defence.hits[column]]);
            // A round in which nobody hits is simply fought again.
            let moves_on = 1.0 - hits[0][0] * hits[1][0];
            if chance > 0.0 && (row == rows - 1 || column == columns - 1 || moves_on == 0.0) {
                odds.add(chance, [attack.remnants[row], defence.remnants[column]]);
            } else if chance > NEGLIGIBLE {
                table.spread((row, column), chance / moves_on, hits[0], hits[1]);
            }
        }
    }
}
