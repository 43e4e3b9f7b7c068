//! How the minors take what the majors do (16.21, 16.22).

use super::influence::Shift;
use crate::{
    Nation::{self, Britain, France, Germany, Italy, Norway, UnitedStates, Ussr},
    Nations, Outcome, Situation,
    politics::{Casus, Fact, Sway, War, note},
    variants::invaded,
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
    let overshadowed = (major == UnitedStates && enemy.is_european_axis())
        .then(|| Shift::everywhere(enemy, -1, Sway::Opinion).stopping_at(2));
    own_views.chain([Shift::new(relieved, major, 2, Sway::CommonEnemy)]).chain(overshadowed).collect()
}

/// One side goes to war with another, whose minors blame the allies of its majors as well.
pub fn on_accomplices(now: &Situation, side: Nations, opponents: Nations) -> Outcome {
    let mut outcome = Outcome::default();
    for minor in opponents.iter() {
        let attackers = side.without(now.wars(minor));
        let markers = now.track(minor).map(|(major, _)| major).filter(|&major| !side.contains(major));
        for major in markers.filter(|&major| now.power(major).allies.meets(attackers) && !is_blamed(now, minor, major))
        {
            let shift = Shift::new(minor, major, -2, Sway::War).stopping_at(2);
            outcome = outcome.and(note(Fact::Blamed { minor, major })).then(shift.into());
        }
    }
    outcome
}

fn is_blamed(now: &Situation, minor: Nation, major: Nation) -> bool {
    now.since(Fact::Blamed { minor, major }) == Some(now.turn)
}

/// Britain, France or the USSR is blamed everywhere for attacking a minor that was at peace.
pub fn on_attack(now: &Situation, War { by, on, casus }: War) -> Option<Shift> {
    let is_excused = (casus, on) == (Casus::Churchill, Norway) || casus == Casus::Iceland;
    let shocks = matches!(by, Britain | France | Ussr) && !on.is_major() && now.wars(on).is_empty();
    (shocks && !is_excused).then(|| Shift::everywhere(by, -1, Sway::Opinion))
}

/// The United States comes in against these enemies.
pub fn on_us_entry(now: &Situation, enemies: Nations) -> impl Iterator<Item = Shift> {
    let itself = enemies.majors().any(Nation::is_european_axis).then_some(UnitedStates);
    let foes = (now.wars(Germany) | now.wars(Italy)).majors().chain(itself);
    foes.map(|major| Shift::everywhere(major, 1, Sway::Opinion).stopping_at(8))
}

/// What each Diplomacy Segment brings once the bribes are paid.
pub fn recurring(now: &Situation) -> Vec<Shift> {
    let lasting = Nations::ALL.majors().flat_map(|major| {
        let allies = now.power(major).allies;
        let is_doubted = invaded::is_doubted(now, major);
        let comrades = tracked(now, |minor| !is_doubted && now.wars(minor).meets(now.wars(major)));
        let resentful = tracked(now, |minor| now.wars(minor).meets(allies) && !is_blamed(now, minor, major));
        [Shift::new(comrades, major, 1, Sway::CommonEnemy), Shift::new(resentful, major, -1, Sway::War).stopping_at(2)]
    });
    lasting.chain(on_italys_fall(now)).collect()
}

fn on_italys_fall(now: &Situation) -> Vec<Shift> {
    let fall = now.recall(|fact| if let Fact::ItalyFell { foes, ally } = fact { Some((foes, ally)) } else { None });
    let Some(((foes, ally), _)) = fall.filter(|&(_, turn)| turn.plus(1) == now.turn) else { return Vec::new() };
    let germany = ally.then(|| Shift::everywhere(Germany, -1, Sway::Opinion).stopping_at(4));
    let victors = foes.majors().map(|major| Shift::everywhere(major, 1, Sway::Opinion).stopping_at(9));
    germany.into_iter().chain(victors).collect()
}
