//! The Western Allies go to war with the USSR (28.1).

pub mod germany;

use engine::{Refusal, ensure};
use geography::Hex;

use super::{Entry, Event, Game, Moment, Roll, Variant};
use crate::{
    Nation::{self, Britain, France, FreeFrance, Germany, Italy, UnitedStates, Ussr},
    Outcome, Season, Situation, UnitId,
    markers::change_base,
    politics::Fact,
};

const FIRST_YEAR: u16 = 1944;
const WEST: [Nation; 3] = [Britain, UnitedStates, France];
/// 28.11: the highest faces on which none of the French army may leave, and half of it.
pub const RELUCTANT_ON: u8 = 2;
pub const DIVIDED_ON: u8 = 4;
pub const WEARY_ON: u8 = 2;

pub const ENTRY: Entry = Entry {
    id: "east-west-war",
    name: "East-West War",
    rule: "28.1",
    explanation: "If the Western Allies turn on the USSR from 1944, France may hold back, a beaten Germany joins them, \
                  and their economies tire.",
    games: Game::EUROPEAN_WAR,
    review: Some(review),
    ..Entry::USUAL
};

pub fn is_on(now: &Situation) -> bool {
    now.variants.french_resolve.is_some()
}

/// The western powers declare one by one, and none of them defends the USSR against another meanwhile.
pub fn stands_aside(now: &Situation, ally: Nation, victim: Nation, attacker: Nation) -> bool {
    let is_western = WEST.contains(&ally) && WEST.contains(&attacker);
    now.plays(Variant::EastWestWar) && now.turn.year >= FIRST_YEAR && victim == Ussr && is_western
}

fn has_broken_out(now: &Situation) -> bool {
    let is_in = |major| now.wars(major).contains(Ussr) && (major == Britain || now.friends(Britain).contains(major));
    let has_declared = |by| now.since(Fact::Declared { by, on: Ussr }).is_some_and(|turn| turn.year >= FIRST_YEAR);
    WEST.into_iter().all(|it| is_in(it) || it == France && !now.stands(it)) && WEST.into_iter().any(has_declared)
}

fn review(now: &Situation, moment: Moment) -> Outcome {
    match moment {
        Moment::AfterDeclarations if !is_on(now) && has_broken_out(now) => Outcome::step(Roll::FrenchResolve.dice(1)),
        Moment::BeforeIncome if is_on(now) && now.turn.season == Season::Spring => {
            Outcome::default().then_all(weary(now).map(|nation| Roll::Weariness(nation).dice(1)))
        }
        _ => Outcome::default(),
    }
}

/// 28.14: those who roll, for as long as they fight the USSR. None does if the USSR declared war first.
fn weary(now: &Situation) -> impl Iterator<Item = Nation> {
    let mut declarations = now.politics.facts.iter().filter(|(_, turn)| turn.year >= FIRST_YEAR);
    let began_it = declarations.find_map(|&(fact, _)| match fact {
        Fact::Declared { by: Britain | UnitedStates, on: Ussr } => Some(true),
        Fact::Declared { by: Ussr, on } if WEST.contains(&on) => Some(false),
        _ => None,
    });

    WEST.into_iter().filter(move |&it| began_it == Some(true) && now.wars(it).contains(Ussr))
}

pub(super) fn weariness_rolled(now: &Situation, nation: Nation, face: u8) -> Outcome {
    let tenth = now.power(nation).economy.map_or(0, |economy| (economy.base + 9) / 10);
    Outcome::of(Event::Weariness { nation, face }.into())
        .and_all(change_base(now, nation, -tenth).filter(|_| face <= WEARY_ON))
}

/// 28.13
pub fn halts_growth(now: &Situation, nation: Nation) -> bool {
    is_on(now) && !now.stands(Germany) && (WEST.contains(&nation) || nation == Nation::WestGermany)
}

fn is_french(nation: Nation) -> bool {
    matches!(nation, France | FreeFrance)
}

/// 28.11
pub fn check_attack(now: &Situation, nation: Nation, target: Hex) -> Result<(), Refusal> {
    let refuses = is_french(nation) && now.variants.french_resolve.is_some_and(|face| face <= RELUCTANT_ON);
    ensure!(!refuses || !now.troops(target).contains(Ussr), "28.11", "French units will not attack Soviet ones");
    Ok(())
}

/// 28.11: units that are abroad already may stay, and count toward the half.
pub fn check_leaving(now: &Situation, units: &[UnitId], to: Hex) -> Result<(), Refusal> {
    let Some(face) = now.variants.french_resolve.filter(|&face| face <= DIVIDED_ON) else { return Ok(()) };
    let is_near = |hex| [France, Germany, Italy].into_iter().any(|land| now.map.is_home(land, hex));
    // A unit at sea is counted as it comes ashore.
    let movers = units.iter().map(|&id| now.unit(id)).filter(|it| is_french(it.nation) && it.hex().is_none_or(is_near));
    let leaving = if is_near(to) { 0 } else { movers.count() };
    let army = || now.fielded().filter(|(_, unit, _)| is_french(unit.nation));
    let most = if face <= RELUCTANT_ON { 0 } else { army().count().div_ceil(2) };
    let fits = leaving == 0 || army().filter(|&(.., hex)| !is_near(hex)).count() + leaving <= most;
    ensure!(fits, "28.11", "France lets {most} of its units serve outside France, Germany and Italy");
    Ok(())
}
