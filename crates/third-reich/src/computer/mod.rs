//! The computer player. It keeps no memory: each step is planned from the position, and every order is put to the rules.

mod aims;
mod air;
mod area;
mod assault;
mod budget;
mod builds;
mod carriers;
mod chits;
mod far_east;
mod impulse;
mod invasion;
mod islands;
mod line;
mod march;
mod navy;
mod optional;
mod pull;
mod redeploy;
mod replies;
mod staff;
mod statecraft;
mod strongholds;
mod survey;
mod trooper;
mod voyages;
mod worth;

use engine::computer::{Character, Counsel, Strategist};

use self::staff::Staff;
use crate::{Decision, Position, Question, ThirdReich, impulse::activation, politics, sailing, sea};

impl Strategist for ThirdReich {
    fn counsel(&self, position: &Position, decision: &Decision, character: Character) -> Vec<Counsel<Self>> {
        let mut staff = Staff::new(self, position, decision, character);
        let plan: fn(&mut Staff) = match decision.question {
            Question::Deploy | Question::Politics(politics::Question::Mobilise) => redeploy::deploy,
            Question::Build => builds::build,
            Question::BuyChits => chits::buy,
            Question::Politics(politics::Question::Diplomacy) => statecraft::court,
            Question::Sea(sea::Question::Place) => navy::post,
            Question::Sea(sea::Question::Return) => islands::come_home,
            Question::DeclareWar | Question::Politics(politics::Question::Declare) => statecraft::declare,
            Question::Redeploy => redeploy::redeploy,
            Question::Centre => |staff| impulse::centre(staff, 0),
            Question::MinorImpulse => |staff| {
                let cost = activation::minor_impulse_cost(&staff.now(), staff.nation);
                impulse::centre(staff, cost);
            },
            Question::Move => impulse::march,
            Question::CounterAir => air::raid,
            Question::Sailing(sailing::Question::Sail) => voyages::sail,
            Question::Airdrop => impulse::airdrop,
            Question::Attack => impulse::attack,
            Question::Fight => impulse::fight,
            Question::Advance => impulse::advance,
            Question::Land => air::land,
            Question::Repair => builds::repair,
            _ => replies::reply,
        };
        if !optional::advise(&mut staff) {
            plan(&mut staff);
        }
        staff.into_counsel()
    }
}
