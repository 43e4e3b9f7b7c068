//! Whom a nation fights, whom it means to attack, and whom it fears. All of it is read afresh from the position.

use geography::Hex;

use super::trooper::{might, might_near};
use crate::{
    Nation::{self, *},
    Nations, Place, Season, Situation, Theatre, Turn,
    politics::{Fact, declaration, influence::Status},
};

pub const JAPAN_IS_READY: Turn = Turn { year: 1941, season: Season::Winter };

#[derive(Clone, Copy, Debug)]
pub struct Aims {
    pub friends: Nations,
    pub enemies: Nations,
    /// Those against which it is massing.
    pub victims: Nations,
    /// Those at peace that may turn on it, the victims among them.
    pub rivals: Nations,
}

impl Aims {
    pub fn of(now: &Situation, nation: Nation, whim: u32) -> Self {
        let leader = now.leader(nation).unwrap_or(nation);
        let (friends, enemies) = (now.friends(nation) | now.friends(leader), now.enemies(nation));
        let with_allies = |nations: Nations| {
            let standing = nations.iter().filter(|&it| now.stands(it));
            standing.fold(Nations::NONE, |all, it| all | now.camp(it) | it).without(friends | enemies)
        };
        let feared = match leader {
            _ if !now.scenario.whole_war => {
                Nations::ALL.majors().filter(|&it| it.is_axis() != leader.is_axis()).collect()
            }
            Germany => Ussr.into(),
            Italy => Nations::of(&[Britain, France]),
            Britain | France => Nations::of(&[Germany, Italy, Japan]),
            Ussr => Nations::of(&[Germany, Japan]),
            Japan => Nations::of(&[Britain, UnitedStates, Ussr]),
            UnitedStates | DutchIndies => Japan.into(),
            _ => Nations::NONE,
        };
        let victims = with_allies(victims(now, leader, whim));
        Self { friends, enemies, victims, rivals: victims | with_allies(feared) }
    }

    pub fn foes(self) -> Nations {
        self.enemies | self.rivals
    }
}

fn victims(now: &Situation, major: Nation, whim: u32) -> Nations {
    let named = now.power(major).plans_war_on.into_iter().collect::<Nations>();
    if !now.scenario.whole_war {
        return named;
    }
    let fights = |nation| now.wars(major).contains(nation);
    let chosen: &[Nation] = match major {
        Germany if now.stands(Poland) && !now.friends(Germany).contains(Poland) => &[Poland],
        Germany if now.stands(France) => &[France, Belgium, Netherlands, Luxembourg, Denmark],
        Germany if fights(Ussr) => &[Denmark],
        Germany if whim.is_multiple_of(2) => &[Ussr, Yugoslavia, Denmark, Lithuania],
        Germany => &[Ussr, Denmark, Lithuania],
        Italy if is_france_beaten(now) => &[France, Britain],
        Japan if now.turn.year > 1940 || now.fights_a_major(Japan) => &[Britain, UnitedStates, DutchIndies],
        Ussr if fights(Germany) => &[],
        Ussr if now.turn.year > 1944 && !now.stands(Germany) && now.fights_a_major(Japan) => &[Japan],
        UnitedStates if now.map.has(Theatre::Pacific) && now.fights_a_major(Japan) => &[Germany, Japan],
        UnitedStates if now.map.is_world() && now.fights_a_major(Germany) => &[Germany],
        Britain if now.wars(UnitedStates).contains(Japan) => &[Germany, Japan],
        Ussr if now.turn.year > 1941 && now.fights_a_major(Germany) => &[Germany],
        Britain | France if now.fights_a_major(Germany) => &[Germany],
        UnitedStates if now.us_entered() => &[Germany],
        _ => &[],
    };
    let is_fair_game = |&on: &Nation| {
        let is_won_over = now.influence(on, major).is_some_and(|at| Status::of(at) != Status::Neutral && at > 1);
        let has_a_patron = !now.patrons(on).without(now.wars(major)).is_empty()
            || now.leader(on).is_some_and(|leader| !fights(leader));
        now.stands(on)
            && !fights(on)
            && (on.is_major() || matches!(on, Poland | DutchIndies) || !is_won_over && !has_a_patron)
    };
    chosen.iter().copied().filter(is_fair_game).collect::<Nations>() | named
}

fn is_france_beaten(now: &Situation) -> bool {
    let paris = now.map.capital(France).unwrap_or(Hex::NOWHERE);
    !now.stands(France) || now.map.grid.within(paris, 1).any(|hex| now.is_held_by(now.enemies(France), hex))
}

/// The wars for which a major is ready this turn.
pub fn wars_due(now: &Situation, major: Nation, whim: u32) -> Vec<Nation> {
    let is_due = |&on: &Nation| declaration::owed(now, major) == Some(on) || is_ready(now, major, on);
    let open = declaration::targets(now, major).collect::<Nations>();
    (victims(now, major, whim) & open).iter().filter(is_due).collect()
}

fn is_ready(now: &Situation, major: Nation, on: Nation) -> bool {
    let (own, season) = (now.camp(major), now.turn.season);
    let capital = |nation| now.map.capital(nation).unwrap_or(Hex::NOWHERE);
    match (major, on) {
        // The road to Paris is opened only by an army that can go on at once.
        (Germany, France | Belgium | Netherlands | Luxembourg) => {
            let is_massed = might_near(now, own, capital(Luxembourg), 5) >= 0.55 * might(now, own);
            season != Season::Winter && (is_massed || now.wars(major).meets(Nations::of(&[Belgium, Netherlands])))
        }
        (Germany, Ussr) | (Ussr, Germany) => {
            let (massed, facing) = (on_the_border(now, own, now.camp(on)), on_the_border(now, now.camp(on), own));
            let needed = match (major, now.turn.year) {
                (Germany, ..=1940) => 3.0,
                (Germany, 1941) => 0.85,
                (Germany, _) => 0.7,
                _ => 0.9,
            };
            season <= Season::Summer && massed >= (needed * facing).max(0.45 * might(now, own))
        }
        (Japan, DutchIndies) => now.fights_a_major(Japan) || now.power(Japan).plans_war_on.is_some(),
        // 24.31: the fleet is given until the end of 1941 to make ready, unless the army will not wait.
        (Japan, _) => now.turn >= JAPAN_IS_READY || now.fights_a_major(Japan) || now.since(Fact::Ultimatum).is_some(),
        _ if on.is_major() || on == Poland => true,
        _ => {
            let waiting = now.units.iter().filter(|it| it.nation == on && matches!(it.place, Place::Waiting(_)));
            let army = waiting.map(|unit| unit.strength() as f32).sum::<f32>();
            let reach = if army > 1.0 { 4 } else { 3 };
            season != Season::Winter && might_near(now, own, capital(on), reach) >= 2.0 + 2.5 * army
        }
    }
}

/// What these nations have within a march of the others' land.
fn on_the_border(now: &Situation, nations: Nations, others: Nations) -> f32 {
    let is_near = |hex| now.map.grid.within(hex, 4).any(|near| now.is_held_by(others, near));
    let units = now.fielded().filter(|&(_, unit, hex)| nations.contains(unit.nation) && is_near(hex));
    units.map(|(_, unit, _)| super::trooper::Trooper::of(unit).might()).sum()
}
