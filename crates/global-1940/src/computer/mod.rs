//! The computer player. It keeps no memory: each phase is planned from the position, and every order is put to the rules.

mod attacks;
mod fleets;
mod marches;
mod production;
mod staff;
mod statecraft;
mod survey;

use engine::computer::{Character, Counsel, Strategist};

use self::staff::Staff;
use crate::{
    Action, Decision, Global, Position, Question, Role, combat::retreat, deputy, odds::Matchup, unit::headcount,
};

impl Strategist for Global {
    fn counsel(&self, position: &Position, decision: &Decision, character: Character) -> Vec<Counsel<Self>> {
        let now = self.situation(position);
        let mut staff = Staff::new(&now, decision, character);
        match decision.question {
            Question::Buy(economy) => production::buy(&mut staff, economy),
            Question::Mobilize => production::place(&mut staff),
            Question::Entry => {
                statecraft::declare(&mut staff);
                staff.close("No other war would pay yet.");
            }
            Question::CombatMove => {
                statecraft::declare(&mut staff);
                attacks::order(&mut staff);
                staff.close("No other attack would gain more than it risks.");
            }
            Question::Noncombat => {
                marches::claim_neutrals(&mut staff);
                fleets::ferry(&mut staff);
                marches::order(&mut staff);
                fleets::sail(&mut staff);
                marches::land_aircraft(&mut staff);
                staff.close("Every other unit is best where it stands.");
            }
            Question::Press => press(&mut staff),
            Question::Research => staff.close("The IPCs are better spent on units."),
            _ => _ = staff.order(deputy::answer(&now, decision, false), "It is the usual choice."),
        }
        staff.into_counsel()
    }
}

/// Fights on while that is worth the losses to be expected.
fn press(staff: &mut Staff) {
    let now = staff.now();
    let (at, options) = (now.battle().at, retreat::options(&now));
    let odds = Matchup::at(&now, at).odds();
    let gain = odds.losses[1] - odds.losses[0] + odds.captures * f64::from(survey::worth(&now, at));
    let refuge = options.into_iter().max_by_key(|to| to.map(|to| now.count(to, |_| true)));
    let half = (headcount(now.force(Role::Attacker)) / 2) as u16;
    match refuge.filter(|_| gain < 0.0 && odds.wins(Role::Attacker) < 0.6) {
        Some(to) => staff.order(Action::Retreat(to), "The battle would cost more than it could gain."),
        None if odds.wins(Role::Attacker) > 0.95 => staff.order(Action::FightOn(half), "The battle is all but won."),
        None => staff.order(Action::Done, "The odds are still worth it."),
    };
}
