//! Wars, coups and awards in the Balkans.

use engine::{Refusal, ensure};

use super::{
    Action, Duty, Ending, Question, Routine,
    counters::infantry,
    effects::{owe, shift, sway},
};
use crate::{
    Cause, Event,
    Nation::{self, Britain, France, Germany, Greece, Hungary, Italy, Romania, Yugoslavia},
    Nations, Outcome, Place, Post, Situation, out_of_place,
    politics::{self, Casus, Fact, Sway, War, influence},
};

const TRANSYLVANIA: &str = "Transylvania";

/// Those whom Mussolini could attack, the one that Britain has more sway over first. A client of Germany's does
/// not count as neutral, or Britain could order a war between Italy and Germany (5.42).
pub fn victims(now: &Situation) -> Vec<Nation> {
    let mut victims = vec![Greece, Yugoslavia];
    victims.retain(|&victim| now.stands(Italy) && now.is_neutral(victim) && !now.patrons(victim).contains(Germany));
    victims.sort_by_key(|&victim| std::cmp::Reverse(now.influence(victim, Britain)));
    victims
}

pub fn mussolini(now: &Situation) -> Outcome {
    match victims(now)[..] {
        [victim] => order_war(victim),
        _ => Outcome::step(Question::Victim.put_to(Britain)),
    }
}

pub fn decide_victim(now: &Situation, action: &crate::Action) -> Result<Outcome, Refusal> {
    let crate::Action::Markers(Action::Victim(victim)) = *action else { return Err(out_of_place("3.14")) };
    ensure!(
        victims(now).contains(&victim),
        "3.14",
        "Mussolini attacks Greece or Yugoslavia, if it is neutral and no German client"
    );
    Ok(order_war(victim))
}

fn order_war(on: Nation) -> Outcome {
    Outcome::of(politics::note(Fact::MustDeclare { by: Italy, on }))
}

pub fn yugoslav_coup() -> Outcome {
    sway([(Britain, 3), (Germany, -2), (Italy, -2)].map(|(major, by)| shift(Yugoslavia, major, by)))
}

pub fn iron_guard(face: u8) -> Outcome {
    let change = |major| match (face, major) {
        (5.., Germany) => 4,
        (5.., _) => -2,
        (3.., Germany) => -1,
        (..3, Germany) => -3,
        (..3, Britain | France) => 1,
        _ => 0,
    };
    sway(Nations::ALL.majors().map(|major| shift(Romania, major, change(major))))
}

pub fn can_award_transylvania(now: &Situation) -> bool {
    let holder = now.map.territory(TRANSYLVANIA).and_then(|land| now.holder(land));
    holder == Some(Romania) && now.stands(Romania) && now.stands(Hungary)
}

/// 17.41
pub fn vienna_award(now: &Situation) -> Outcome {
    let spare =
        now.all_units().find(|(_, it)| (it.nation, it.front, it.place) == (Romania, infantry(1, 3), Place::Pool));
    Outcome::all(spare.map(|(unit, _)| Event::Placed { unit, place: Place::Lost, cause: Cause::Marker }))
        .then(Routine::Cede(TRANSYLVANIA, Hungary).into())
        .with(sway([shift(Hungary, Germany, 2), shift(Romania, Germany, -3)]))
}

pub fn magyar_honor(now: &Situation, face: u8) -> Outcome {
    if face >= 5 {
        return Outcome::default();
    }
    let (cause, enemies, is_home) = (Cause::Marker, now.enemies(Hungary), |hex| now.counts_as_home(Hungary, hex));
    let army = now.fielded().filter(|&(_, unit, hex)| unit.nation == Hungary && !is_home(hex));
    let air = now.air.iter().filter(|it| it.nation() == Hungary && it.post.base().is_some_and(|base| !is_home(base)));
    let occupied = now.map.grid.hexes().filter(|&hex| is_home(hex) && now.is_held_by(enemies, hex));
    let guests = (enemies | Germany).majors().filter(|&major| is_inside_hungary(now, major));
    let deadline = |major| now.turn.plus(u16::from(major != Germany));
    let standing = now.influence(Hungary, Germany).map(|at| at.saturating_sub(5).max(influence::HOSTILE));
    Outcome::all(army.map(|(unit, ..)| Event::Placed { unit, place: Place::Lost, cause }))
        .and_all(air.map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause }))
        .and(Event::ControlTaken { nation: Hungary, hexes: occupied.collect() })
        .and_all(standing.map(|to| influence::place(Hungary, Germany, to, Sway::Marker)))
        .and_all(guests.map(|major| owe(Duty::LeaveHungary(major), Some(deadline(major)))))
        .then(politics::Routine::Neutralise(Hungary).into())
}

fn is_inside_hungary(now: &Situation, major: Nation) -> bool {
    now.fielded().any(|(_, unit, hex)| unit.nation == major && now.counts_as_home(Hungary, hex))
}

pub fn inspect_hungary(now: &Situation, major: Nation, is_last_turn: bool) -> Option<Outcome> {
    let duty = Duty::LeaveHungary(major);
    let is_moot = !now.stands(Hungary) || (now.wars(major) | now.friends(major) | now.hosts(major)).contains(Hungary);
    if is_moot || !is_inside_hungary(now, major) {
        return Some(duty.close(Ending::Met));
    }
    let war = War { by: major, on: Hungary, casus: Casus::Marker };
    is_last_turn.then(|| duty.close(Ending::Failed).then(politics::Routine::War(war).into()))
}
