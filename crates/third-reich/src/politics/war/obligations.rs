//! What follows by itself from wars, alliances and influence (5.22-5.25, 5.48, 5.56, 16.35, 26.5).

use super::{Casus, War, joins_against, never_fights, open_hostilities, pact_forbids};
use crate::{
    Event,
    Nation::{self, Britain, Finland, France, FreeFrance, Germany, Italy, Sweden, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation,
    politics::{
        Event as Politics, Fact, Sway,
        diplomacy::{
            control,
            influence::{self, ALLY},
        },
        free_french, note,
    },
};

/// 26.5, 26.6: where a former ally's marker goes.
const ESTRANGED: u8 = 4;

type Rule = fn(&Situation, Nation) -> Option<Outcome>;

/// The first thing that is due. Each of these makes its own condition false.
pub fn next(now: &Situation) -> Option<Outcome> {
    const RULES: [Rule; 8] =
        [lapsed_markers, nordic_ties, broken_alliance, adoption, new_alliance, allies_wars, defence, vacancy];
    let minors = || now.powers.keys().chain(now.politics.influence.keys()).copied().filter(|it| !it.is_major());
    major_alliance(now).or_else(|| RULES.iter().find_map(|rule| minors().find_map(|minor| rule(now, minor))))
}

/// 5.22, 5.25: a common enemy makes allies.
fn major_alliance(now: &Situation) -> Option<Outcome> {
    let share_an_enemy = |one, other| now.wars(one).majors().any(|enemy| now.wars(other).contains(enemy));
    let west = (now.power(Britain).allies | Britain).without(Ussr).majors();
    let soviet = west.filter(|_| share_an_enemy(Ussr, Britain) && !now.wars(Ussr).contains(Britain));
    let pairs = share_an_enemy(Germany, Italy).then_some((Germany, Italy)).into_iter();
    let is_new = |&(one, other): &(Nation, Nation)| !(now.power(one).allies | now.wars(one)).contains(other);
    let (one, other) = pairs.chain(soviet.map(|ally| (Ussr, ally))).find(is_new)?;
    Some(Outcome::of(Event::Allied(one, other)))
}

/// 16.14, 16.5: no marker stays on the track of an enemy, or outlives either nation.
fn lapsed_markers(now: &Situation, minor: Nation) -> Option<Outcome> {
    let (wars, is_gone) = (now.wars(minor), !now.stands(minor));
    let lapsed = now.track(minor).filter_map(|(major, _)| match wars.contains(major) {
        true => Some(influence::remove(minor, major, Sway::War)),
        false => (is_gone || !now.stands(major)).then(|| influence::remove(minor, major, Sway::Surrender)),
    });
    Some(Outcome::all(lapsed)).filter(|outcome| !outcome.events.is_empty())
}

fn nordic_ties(now: &Situation, minor: Nation) -> Option<Outcome> {
    let mut allies = now.track(minor).filter(|&(_, at)| at == ALLY && matches!(minor, Finland | Sweden));
    let (major, _) = allies.find(|&(major, _)| now.wars(major).meets(never_fights(minor)))?;
    Some(Outcome::of(influence::place(minor, major, ESTRANGED, Sway::War)))
}

/// 16.5
fn broken_alliance(now: &Situation, minor: Nation) -> Option<Outcome> {
    let ally = now.leader(minor)?;
    let has_left = now.influence(minor, ally).is_some_and(|at| at < ALLY);
    has_left.then(|| Outcome::of(Politics::AllianceEnded(minor, ally).into()))
}

/// 5.48: the first time that a minor at war finds a patron, its enemies must fight that patron too.
fn adoption(now: &Situation, minor: Nation) -> Option<Outcome> {
    let (patrons, wars) = (now.patrons(minor), now.wars(minor));
    if patrons.is_empty() || wars.is_empty() || now.since(Fact::Adopted(minor)).is_some() {
        return None;
    }
    let pairs = wars.majors().flat_map(|by| patrons.majors().map(move |on| War { by, on, casus: Casus::Obligation }));
    let due = pairs.filter(|&war| is_compulsory(now, war)).map(|war| crate::politics::Routine::War(war).into());
    Some(Outcome::of(note(Fact::Adopted(minor))).then_all(due))
}

/// 5.31, and the pact.
fn is_compulsory(now: &Situation, war: War) -> bool {
    war.by != UnitedStates && war.on != UnitedStates && !pact_forbids(now, war.by, war.victims(now))
}

/// 16.35, 5.56, 19.21. Of two majors in the Ally box, the first to come is the ally.
fn new_alliance(now: &Situation, minor: Nation) -> Option<Outcome> {
    if now.leader(minor).is_some() || !now.stands(minor) {
        return None;
    }
    let (wars, controller) = (now.wars(minor), now.power(minor).controller);
    let suitors = now.track(minor).filter(|&(_, at)| at == ALLY).map(|(major, _)| major);
    let ally = match minor {
        FreeFrance => Some(free_french::patron(now)).filter(|&patron| now.stands(patron) && !wars.contains(patron)),
        _ if wars.is_empty() => suitors.min(),
        _ => suitors.min_by_key(|&major| Some(major) != controller).or_else(|| {
            let protector = control::protector(now, minor).filter(|&it| (minor, it) != (Vichy, UnitedStates))?;
            wars.majors().any(|enemy| now.wars(protector).contains(enemy)).then_some(protector)
        }),
    };
    ally.map(|major| Outcome::of(Event::Allied(minor, major)))
}

/// 5.48, 5.52, 16.35: a minor fights its ally's enemies as soon as nothing stands in the way.
fn allies_wars(now: &Situation, minor: Nation) -> Option<Outcome> {
    let spared = now.wars(minor) | never_fights(minor) | minor;
    let owed = now.wars(now.leader(minor)?).without(spared);
    let joins = |&enemy: &Nation| joins_against(now, minor, enemy) && now.leader(enemy) != now.leader(minor);
    let enemies: Nations = owed.iter().filter(joins).collect();
    (!enemies.is_empty()).then(|| open_hostilities(now, minor.into(), enemies))
}

/// 5.48: a minor that has declared war on a major must be fought by that major's later allies too.
fn defence(now: &Situation, minor: Nation) -> Option<Outcome> {
    let wars = now.wars(minor);
    let attacked = wars.majors().filter(|&on| now.since(Fact::Declared { by: minor, on }).is_some());
    let allies = attacked.flat_map(|victim| {
        let follows = move |&ally: &Nation| !matches!((victim, ally), (Britain, France) | (France, Britain));
        now.power(victim).allies.without(wars).majors().filter(follows)
    });
    let mut due = allies.map(|by| War { by, on: minor, casus: Casus::Obligation });
    due.find(|&war| is_compulsory(now, war)).map(|war| war.begin(now))
}

fn vacancy(now: &Situation, minor: Nation) -> Option<Outcome> {
    let outcome = control::is_vacant(now, minor).then(|| control::assign(now, minor))?;
    (!outcome.events.is_empty() || !outcome.steps.is_empty()).then_some(outcome)
}
