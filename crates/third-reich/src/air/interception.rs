//! Interception (11.8). A seat sees every flight of the step before it commits its fighters.

use engine::Refusal;

use super::missions::Dispatcher;
use crate::{
    Action, Leg, Mission, Nation, Outcome, Question, Routine, Situation, out_of_place,
    sailing::{Action::Scramble, carriers},
};

/// A dispatcher for each flight that is on its way.
pub fn dispatchers<'a>(now: &'a Situation<'a>, nation: Nation) -> impl Iterator<Item = Dispatcher<'a>> {
    now.flights_on(Leg::Outbound).map(move |(id, _)| Dispatcher::new(now, nation, Mission::Intercept(id)))
}

pub fn offer(now: &Situation, nation: Nation) -> Outcome {
    let has_choice = dispatchers(now, nation).any(|dispatcher| dispatcher.has_choice())
        || !carriers::scrambles(now, nation).is_empty();
    Outcome::default().then_all(has_choice.then(|| Question::Intercept.put_to(nation)))
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Intercept { flight, sortie } => {
            let take_off =
                Dispatcher::new(now, nation, Mission::Intercept(*flight)).launch(std::slice::from_ref(sortie))?;
            Ok(take_off.then(Routine::OfferInterception(nation).into()))
        }
        &Action::Sailing(Scramble { flight, carriers, at }) => {
            Ok(carriers::scramble(now, nation, flight, carriers, at)?.then(Routine::OfferInterception(nation).into()))
        }
        Action::Done => Ok(Outcome::default()),
        _ => Err(out_of_place("11.8")),
    }
}
