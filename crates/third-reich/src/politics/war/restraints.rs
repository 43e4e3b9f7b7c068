//! The wars that a nation stays out of (5.21, 5.31, 5.52, 26.5, 26.6, 26.8, and the Molotov-Ribbentrop pact).

use crate::{
    Nation::{self, Britain, Finland, France, Germany, Japan, Norway, Sweden, Switzerland, UnitedStates, Ussr},
    Nations, Situation,
    politics::Fact,
};

/// The turns for which the pact binds.
const PACT_TURNS: u16 = 4;

/// 5.21, 5.31: whether a major must go to war when its ally is attacked.
pub fn must_defend(ally: Nation, victim: Nation, attacker: Nation) -> bool {
    !matches!((ally, victim), (Britain, France) | (France, Britain)) && !are_exempt(ally, attacker)
}

/// 5.31: no alliance forces Japan or the United States and another major to fight each other.
pub fn are_exempt(one: Nation, other: Nation) -> bool {
    one.is_major() && other.is_major() && [one, other].iter().any(|it| matches!(it, UnitedStates | Japan))
}

/// 26.5, 26.6
pub fn never_fights(nation: Nation) -> Nations {
    match nation {
        Sweden => Nations::from(Finland) | Norway,
        Finland | Norway => Sweden.into(),
        _ => Nations::NONE,
    }
}

/// 26.5, 26.6: the rule that keeps a minor from being this major's ally, if one does.
pub fn bar_to_alliance(now: &Situation, minor: Nation, major: Nation) -> Option<&'static str> {
    let rule = match minor {
        Finland => "26.5",
        Sweden => "26.6",
        _ => return None,
    };
    now.wars(major).meets(never_fights(minor)).then_some(rule)
}

/// 5.52, 25.31, 26.5, 26.6, 26.8: whether a minor may be the one to declare war on this enemy.
pub fn may_fight(now: &Situation, minor: Nation, enemy: Nation) -> bool {
    let is_protected = now.patrons(minor).majors().any(|patron| now.friends(patron).contains(enemy));
    minor != Switzerland && !minor.is_chinese() && !never_fights(minor).contains(enemy) && !is_protected
}

/// 16.31: nor may a minor drag Germany and the USSR into breaking their pact, or the United States into the war.
pub fn minor_may_declare(now: &Situation, minor: Nation, major: Nation) -> bool {
    let breaks_the_pact = now.patrons(minor).majors().any(|patron| pact_forbids(now, patron, major.into()));
    may_fight(now, minor, major) && !breaks_the_pact && now.takes_part_in_europe(major)
}

pub fn pact_holds(now: &Situation) -> bool {
    let is_in_force = now.since(Fact::Pact).is_some_and(|signed| now.turn.since(signed) < PACT_TURNS);
    is_in_force && !now.wars(Germany).contains(Ussr)
}

pub fn pact_forbids(now: &Situation, by: Nation, victims: Nations) -> bool {
    (by == Germany && victims.contains(Ussr) || by == Ussr && victims.contains(Germany)) && pact_holds(now)
}
