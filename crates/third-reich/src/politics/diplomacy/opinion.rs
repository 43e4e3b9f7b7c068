//! How the minors take what the majors do (16.21, 16.22).

use super::influence::Shift;
use crate::{
    Nation::{self, Britain, France, Germany, Italy, UnitedStates, Ussr},
    Nations, Situation,
    politics::{Fact, Sway},
};

fn tracked(now: &Situation, wanted: impl Fn(Nation) -> bool) -> Nations {
    now.politics.influence.keys().copied().filter(|&minor| wanted(minor)).collect()
}

/// A major goes to war with a nation, whether or not it spoke first.
pub fn on_war(now: &Situation, major: Nation, enemy: Nation) -> Vec<Shift> {
    let reactions = now.charts.politics.reactions.iter();
    let own_views =
        reactions.filter_map(|(&minor, views)| Some(Shift::new(minor, major, *views.get(&enemy)?, Sway::War)));
    let relieved = tracked(now, |minor| enemy.is_major() && now.wars(minor).contains(enemy));
    let overshadowed = (major == UnitedStates && matches!(enemy, Germany | Italy))
        .then(|| Shift::everywhere(enemy, -1, Sway::Opinion).stopping_at(2));
    own_views.chain([Shift::new(relieved, major, 2, Sway::CommonEnemy)]).chain(overshadowed).collect()
}

/// A major attacks a minor. Its allies share the blame there, and a democracy or the USSR is blamed everywhere.
pub fn on_attack(now: &Situation, major: Nation, minor: Nation, is_excused: bool) -> Vec<Shift> {
    let accomplices =
        now.power(major).allies.majors().map(|ally| Shift::new(minor, ally, -2, Sway::War).stopping_at(2));
    let shocks = matches!(major, Britain | France | Ussr) && now.wars(minor).is_empty() && !is_excused;
    accomplices.chain(shocks.then(|| Shift::everywhere(major, -1, Sway::Opinion))).collect()
}

pub fn on_us_entry(now: &Situation) -> Vec<Shift> {
    let foes = (now.wars(Germany) | now.wars(Italy)).majors();
    foes.map(|major| Shift::everywhere(major, 1, Sway::Opinion).stopping_at(8)).collect()
}

/// What each Diplomacy Segment brings once the bribes are paid.
pub fn recurring(now: &Situation) -> Vec<Shift> {
    let mut shifts = Vec::new();
    for major in Nations::ALL.majors() {
        let comrades = tracked(now, |minor| now.wars(minor).meets(now.wars(major)));
        let was_attacked_by = |minor, ally| {
            now.wars(minor).contains(ally)
                && now.since(Fact::Declared { by: ally, on: minor }).is_some_and(|it| it < now.turn)
        };
        let resentful = tracked(now, |minor| now.power(major).allies.majors().any(|ally| was_attacked_by(minor, ally)));
        shifts.push(Shift::new(comrades, major, 1, Sway::CommonEnemy));
        shifts.push(Shift::new(resentful, major, -1, Sway::War).stopping_at(2));
    }
    let fall = now.recall(|fact| if let Fact::ItalyFell { foes, ally } = fact { Some((foes, ally)) } else { None });
    if let Some(((foes, ally), _)) = fall.filter(|&(_, turn)| turn.plus(1) == now.turn) {
        shifts.extend(ally.then(|| Shift::everywhere(Germany, -1, Sway::Opinion).stopping_at(4)));
        shifts.extend(foes.majors().map(|major| Shift::everywhere(major, 1, Sway::Opinion).stopping_at(9)));
    }
    shifts
}
