//! The war that a scenario binds a major to declare, and surprise (5.3, 5.4).

use engine::{Refusal, ensure};

use crate::{
    Action, Cause, Event,
    Nation::{self, Britain, Germany, Ussr},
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
    // Alliances are defensive: the victim's allies all join, but of the aggressor's only its minors do.
    let aggressors: Nations = now.friends(by).iter().filter(|&nation| now.leader(nation) == Some(by)).collect();
    let victims = now.friends(on).without(now.friends(by));
    let cost = COST_OF_WAR + if surprise { COST_OF_SURPRISE } else { 0 };
    Ok(Outcome::all([Event::WarDeclared { by, on, surprise }, Event::WentToWar(aggressors, victims)])
        .and_all(brps(now, by, -cost, Cause::War))
        .and_all(soviet_alliances(now, by, on)))
}

/// 5.25: the USSR joins Britain and its allies once they have an enemy in common.
fn soviet_alliances(now: &Situation, by: Nation, on: Nation) -> Vec<Event> {
    let common_enemy = match (by, on) {
        (Ussr, enemy) | (enemy, Ussr) => now.enemies(Britain).contains(enemy),
        _ => false,
    };
    let west = (now.power(Britain).allies | Britain).without(now.power(Ussr).allies | Ussr);
    west.majors().filter(|_| common_enemy).map(|ally| Event::Allied(Ussr, ally)).collect()
}
