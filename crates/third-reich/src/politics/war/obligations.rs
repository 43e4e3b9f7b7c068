//! What follows by itself from wars, alliances and influence (5.22, 5.25, 5.48, 5.56, 16.35, 26.5, 26.6).

use super::{
    Casus, War, open_hostilities,
    restraints::{are_exempt, bar_to_alliance, may_fight, must_defend, pact_forbids},
};
use crate::{
    Event,
    Nation::{self, Britain, FreeFrance, Germany, Italy, Japan, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation, pacific,
    politics::{
        Event as Politics, Fact, Routine, Sway,
        diplomacy::control,
        free_french,
        influence::{self, ALLY},
        note,
    },
};

/// 26.5, 26.6: where a former ally's marker goes.
const ESTRANGED: u8 = 4;

type Rule = fn(&Situation, Nation) -> Option<Outcome>;

/// The first thing that is due. Each of these makes its own condition false.
pub fn next(now: &Situation) -> Option<Outcome> {
    const RULES: [Rule; 7] =
        [lapsed_markers, nordic_ties, broken_alliance, adoption, new_alliance, allies_wars, defence];
    let minors = now.minors();
    pacific::obligation(now)
        .or_else(|| major_alliance(now))
        .or_else(|| RULES.iter().find_map(|rule| minors.iter().find_map(|minor| rule(now, minor))))
}

/// 5.22, 5.25, 5.26: a common enemy makes allies.
fn major_alliance(now: &Situation) -> Option<Outcome> {
    let share_an_enemy = |one, other| (now.wars(one) & now.wars(other)).majors().next().is_some();
    let axis = [(Germany, Italy), (Japan, Germany), (Japan, Italy)]
        .into_iter()
        .filter(|&(one, other)| share_an_enemy(one, other));
    let is_grand_alliance = share_an_enemy(Ussr, Britain) && !now.wars(Ussr).contains(Britain);
    let west = (now.power(Britain).allies | Britain).without(Ussr).majors().filter(|_| is_grand_alliance);
    let is_new = |&(one, other): &(Nation, Nation)| {
        !(now.power(one).allies | now.wars(one)).contains(other) && !now.wars(other).contains(one)
    };
    let (one, other) = axis.chain(west.map(|ally| (Ussr, ally))).find(is_new)?;
    Some(Outcome::of(Event::Allied(one, other)))
}

/// 16.14, 16.5: no marker stays on the track of an enemy, or outlives either nation.
fn lapsed_markers(now: &Situation, minor: Nation) -> Option<Outcome> {
    let lapsed = now.track(minor).filter_map(|(major, _)| {
        let sway = if now.wars(minor).contains(major) { Sway::War } else { Sway::Surrender };
        let has_lapsed = sway == Sway::War || !now.stands(minor) || !now.stands(major);
        has_lapsed.then(|| influence::remove(minor, major, sway))
    });
    Some(Outcome::all(lapsed)).filter(|outcome| !outcome.events.is_empty())
}

/// 26.5, 26.6
fn nordic_ties(now: &Situation, minor: Nation) -> Option<Outcome> {
    let (major, _) =
        now.track(minor).find(|&(major, at)| at == ALLY && bar_to_alliance(now, minor, major).is_some())?;
    Some(Outcome::of(influence::place(minor, major, ESTRANGED, Sway::War)))
}

/// 16.5
fn broken_alliance(now: &Situation, minor: Nation) -> Option<Outcome> {
    let ally = now.leader(minor)?;
    let has_left = now.influence(minor, ally).is_some_and(|at| at < ALLY);
    has_left.then(|| Outcome::of(Politics::AllianceEnded(minor, ally).into()))
}

/// 5.48: the first time that a major becomes the patron of a minor at war, the minor's enemies must fight it too.
fn adoption(now: &Situation, minor: Nation) -> Option<Outcome> {
    let foes = Some(now.wars(minor)).filter(|foes| !foes.is_empty())?;
    let patron = now.patrons(minor).majors().find(|&by| now.since(Fact::Adopted { minor, by }).is_none())?;
    let wars = foes.majors().map(|by| War { by, on: patron, casus: Casus::Obligation });
    let due = wars.filter(|&war| !are_exempt(war.by, patron) && !pact_forbids(now, war.by, war.principals(now)));
    Some(Outcome::of(note(Fact::Adopted { minor, by: patron })).then_all(due.map(|war| Routine::War(war).into())))
}

/// 16.35, 5.56, 19.21. Of two majors in the Ally box, the first to come is the ally.
fn new_alliance(now: &Situation, minor: Nation) -> Option<Outcome> {
    if now.leader(minor).is_some() || !now.stands(minor) {
        return None;
    }
    let wars = now.wars(minor);
    let suitor = now.track(minor).find(|&(_, at)| at == ALLY).map(|(major, _)| major);
    let ally = match minor {
        FreeFrance => Some(free_french::patron(now)).filter(|&patron| now.stands(patron) && !wars.contains(patron)),
        // 25.1
        _ if minor.is_chinese() => {
            pacific::china::patron(minor).filter(|&it| now.wars(it).contains(Japan) && !wars.contains(it))
        }
        _ if suitor.is_some() || wars.is_empty() => suitor,
        _ => control::protector(now, minor)
            .filter(|&protector| (minor, protector) != (Vichy, UnitedStates))
            .filter(|&protector| wars.majors().any(|enemy| now.wars(protector).contains(enemy))),
    };
    let ally = ally.filter(|&major| now.influence(minor, major).is_none_or(|at| at == ALLY))?;
    Some(Outcome::of(Event::Allied(minor, ally)))
}

/// 5.48, 5.52, 16.35: a minor fights its ally's enemies as soon as nothing stands in the way.
fn allies_wars(now: &Situation, minor: Nation) -> Option<Outcome> {
    let ally = now.leader(minor)?;
    let owed = now.wars(ally).without(now.enemies(minor) | minor);
    let enemies: Nations =
        owed.iter().filter(|&it| may_fight(now, minor, it) && now.leader(it) != Some(ally)).collect();
    (!enemies.is_empty()).then(|| open_hostilities(now, minor.into(), enemies))
}

/// 5.48, 16.31: a minor that has declared war on a major must be fought by that major's allies, even later ones,
/// unless they are its own friends.
fn defence(now: &Situation, minor: Nation) -> Option<Outcome> {
    let (foes, patrons) = (now.wars(minor), now.patrons(minor));
    let victims = foes.majors().filter(|&on| now.since(Fact::Declared { by: minor, on }).is_some());
    let defenders = victims.flat_map(|victim| {
        let allies = now.power(victim).allies.without(foes | now.friends(minor));
        allies.majors().filter(move |&ally| must_defend(ally, victim, minor))
    });
    let wars = defenders.filter(|&by| !pact_forbids(now, by, patrons) && now.takes_part_in_europe(by));
    wars.map(|by| War { by, on: minor, casus: Casus::Obligation }.begin(now)).find(|it| !it.events.is_empty())
}
