//! Association between the Allies and the Soviets (37.0).

use engine::ensure;

use crate::{Event, Fact, Form, Plan, Question, Ruling, Side, Situation, Tally};

pub fn may_declare(now: &Situation, wanted: bool) -> Ruling {
    ensure!(
        now.scenario.players.len() == 3 && now.player != Side::Axis,
        "37.0",
        "Only the Allies and the Soviets associate"
    );
    ensure!(now.form() != Form::Europe, "37.0", "In a campaign that is a declaration of war, or an offer of peace");
    ensure!(wanted == now.knows(Fact::Estranged), "37.0", "That is how things already stand");
    ensure!(!wanted || now.tally(Tally::Courted) == 0, "37.0", "You have already asked in this turn");
    Ok(())
}

/// Either may end it alone, and renewing it takes both.
pub fn declare(plan: &mut Plan, wanted: bool) -> Ruling {
    may_declare(plan, wanted)?;
    if wanted {
        plan.count(Tally::Courted, 1);
        plan.ask(if plan.player == Side::Allies { Side::Soviet } else { Side::Allies }, Question::Associate);
    } else {
        plan.note(Fact::Estranged);
    }
    Ok(())
}

pub fn renew(plan: &mut Plan) {
    plan.emit(Event::Noted { fact: Fact::Estranged, value: None });
}
