use engine::{
    Rules,
    screen::{Next, Offer, Role},
};

use super::Draft;
use crate::{AdvancedThirdReich, Decision, Hex, Ruling, Secret, Situation};

pub fn offer(now: &Situation, decision: &Decision, _: &Draft) -> Offer<AdvancedThirdReich> {
    let mut offer = Offer::new(&now.rules.decider(now, decision).name, decision.nation.livery());
    offer.ask(now.phase.to_string(), "9.2", "Go on.");
    offer.option("Done", Role::Finish, Next::Answer(decision.usual(now)));
    offer
}

pub fn why_not(_: &Situation, _: &Decision, _: &Draft, _: Hex) -> Ruling {
    Ok(())
}

pub fn name_secret(_: &Secret) -> Option<String> {
    None
}
