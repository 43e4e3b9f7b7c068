//! The war that a scenario binds a major to declare, and surprise (5.3, 5.4).

use engine::{Refusal, ensure};

use crate::{
    Action, Cause, Event,
    Nation::{self, Britain, France, Germany, Ussr},
    Nations, Outcome, Situation,
    economy::{brps, spend},
};

/// 5.42
pub const COST_OF_WAR: i32 = 15;
/// 5.44
pub const COST_OF_SURPRISE: i32 = 5;

pub fn decide(now: &Situation, by: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let (&Action::DeclareWar { surprise }, Some(on)) = (action, now.power(by).plans_war_on) else {
        return Err(Refusal::new("4.22", format!("{by} is bound to declare war this turn")));
    };
    if surprise {
        ensure!(by == Germany, "5.44", "Only Germany may attack by surprise");
        spend(now, by, COST_OF_SURPRISE, Cause::War)?;
    }
    // Alliances are defensive: of the aggressor's allies only its minors join.
    let aggressors: Nations = now.friends(by).iter().filter(|&nation| now.leader(nation) == Some(by)).collect();
    let victims = victims(now, by, on);
    let cost = price(now, by) + if surprise { COST_OF_SURPRISE } else { 0 };
    Ok(Outcome::all([Event::WarDeclared { by, on, surprise }, Event::WentToWar(aggressors, victims)])
        .and_all(brps(now, by, -cost, Cause::War))
        .and_all(soviet_alliances(now, aggressors, victims)))
}

/// 5.42: what the war that a nation is bound to declare will cost, at one fee for each major that it newly fights.
pub fn price(now: &Situation, by: Nation) -> i32 {
    let fees = |on| victims(now, by, on).without(now.enemies(by)).majors().map(|_| COST_OF_WAR).sum();
    now.power(by).plans_war_on.map_or(0, fees)
}

/// 5.3: a major and the allies that defend it. 5.21: Britain and France do not follow each other to war.
fn victims(now: &Situation, by: Nation, on: Nation) -> Nations {
    let stays_out = |ally| matches!((on, now.leader(ally)), (Britain, Some(France)) | (France, Some(Britain)));
    now.friends(on).without(now.friends(by)).iter().filter(|&ally| !stays_out(ally)).collect()
}

/// 5.25: the USSR joins Britain and its allies once they have an enemy in common.
fn soviet_alliances(now: &Situation, aggressors: Nations, victims: Nations) -> Vec<Event> {
    let enemies = |nation| match (aggressors.contains(nation), victims.contains(nation)) {
        (true, _) => now.enemies(nation) | victims,
        (_, true) => now.enemies(nation) | aggressors,
        _ => now.enemies(nation),
    };
    let common_enemy = enemies(Ussr).majors().any(|enemy| enemies(Britain).contains(enemy));
    let unites = common_enemy && !enemies(Ussr).contains(Britain);
    let west = (now.power(Britain).allies | Britain).without(now.power(Ussr).allies | enemies(Ussr) | Ussr);
    west.majors().filter(|_| unites).map(|ally| Event::Allied(Ussr, ally)).collect()
}
