//! A random player, and the invariants that its games are checked against.

mod audit;
mod operations;
mod orders;

use engine::selfplay::{Attempt, SelfPlay};
use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, AdvancedThirdReich, Answer, Cause, Decision, Detachment, Entry, Event, Fact, Gait, Nation, OffMap, Phase,
    Place, Position, Posting, Question, Service, Situation, Status, Trial,
    combat::{advance, attrition, support},
    politics::diplomacy,
    sea::interception,
    seating,
    strategic::{Stations, stationing},
};

impl SelfPlay for AdvancedThirdReich {
    fn random_answer(&self, position: &Position, decision: &Decision, temper: u32, rng: &mut impl Rng) -> Answer {
        let now = self.situation(position);
        let is_legal = |answer: &Answer| engine::Rules::decide(self, position, decision, answer, 0).is_ok();
        wish(&now, decision, temper, rng).filter(is_legal).unwrap_or_else(|| decision.usual(&now))
    }

    fn random_attempt(
        &self,
        position: &Position,
        decision: &Decision,
        temper: u32,
        rng: &mut impl Rng,
    ) -> Attempt<Self> {
        let now = self.situation(position);
        wish(&now, decision, temper, rng).map_or_else(|| Attempt::Legal(decision.usual(&now)), Attempt::Wish)
    }

    fn audit(&self, before: &Position, events: &[Event], after: &Position) -> Result<(), String> {
        audit::check(&self.situation(after), before, events)
    }

    fn turns_played(&self, position: &Position) -> u32 {
        position.turn.since(self.scenario.position.turn).into()
    }

    fn feat(event: &Event) -> Option<&'static str> {
        Some(match *event {
            Event::Battle { is_counterattack: false, .. } => "battle",
            Event::Battle { .. } => "counterattack",
            Event::Attrition { .. } => "attrition",
            Event::Clash { service: Service::Air, .. } => "air_combat",
            Event::Clash { .. } => "naval_combat",
            Event::Moved { gait: Gait::Overrun, .. } => "overrun",
            Event::Moved { gait: Gait::Exploitation, .. } => "exploitation",
            Event::Moved { gait: Gait::Retreat, .. } => "retreat",
            Event::Moved { gait: Gait::Transport, .. } => "sea_transport",
            Event::Moved { gait: Gait::Landing, .. } => "landing",
            Event::Moved { gait: Gait::Drop, .. } => "airdrop",
            Event::Sent { cause: Cause::Isolation, .. } => "isolation",
            Event::Sent { cause: Cause::Recall, .. } => "recall",
            Event::Sent { to: Place::Box(OffMap::SouthAfrica), .. } => "round_the_cape",
            Event::Shifted { cause: Cause::SeaSupply, .. } => "sea_supply",
            Event::Industry { to: Some(_), .. } => "evacuation",
            Event::Aligned { status: Status::Ally(_), .. } => "minor_ally",
            Event::Aligned { status: Status::Associated(_), .. } => "intervention",
            Event::Booked { entry: Entry::LimitedOffensive(_), .. } => "limited_offensive",
            Event::Booked { entry: Entry::Grant, change: ..0, .. } => "grant",
            Event::Booked { entry: Entry::Submarines, .. } => "submarines",
            Event::Booked { entry: Entry::Bombing, .. } => "bombing",
            Event::Tried { trial: Trial::AirStrike { .. }, .. } => "air_strike",
            Event::Tried { trial: Trial::Raiders { .. }, .. } => "raiders",
            Event::Tried { trial: Trial::Murmansk, .. } => "murmansk_attacked",
            Event::Tried { trial: Trial::Winter { .. }, .. } => "russian_winter",
            Event::Noted { fact: Fact::IraqiRevolt, .. } => "iraqi_revolt",
            Event::Noted { fact: Fact::Fell(nation), .. } => match nation {
                Nation::Germany => "germany_falls",
                Nation::Italy => "italy_falls",
                Nation::Britain => "britain_surrenders",
                Nation::France => "france_falls",
                Nation::Russia => "russia_surrenders",
                _ => "minor_falls",
            },
            _ => return None,
        })
    }
}

/// An answer that the rules may refuse.
fn wish(now: &Situation, decision: &Decision, temper: u32, rng: &mut impl Rng) -> Option<Answer> {
    match (&decision.question, now.phase) {
        (Question::Phase, Phase::Pledges) => {
            let bought = rng.random_range(0..=diplomacy::MOST_BOUGHT);
            Some(Answer {
                action: Action::Pledge { bought },
                face_down: diplomacy::usual(now, decision.nation, bought, rng.random()),
            })
        }
        (Question::Phase, Phase::Stationing) if rng.random() => stationing::side(now).map(|side| {
            let all = stationing::usual(now, side);
            let murmansk = rng.random_range(0..=all.atlantic / 2);
            stationing::answer(side, Stations { atlantic: all.atlantic - murmansk, murmansk, ..all })
        }),
        (Question::Phase, _) => orders::at_random(now, temper, rng).map(Answer::open),
        _ => reply(now, decision, rng).map(Answer::open),
    }
}

/// Some of these, and some of the factors of each.
fn some(all: &[Detachment], most: u32, rng: &mut impl Rng) -> Vec<Detachment> {
    let share = |it: &Detachment| Detachment { factors: rng.random_range(0..=2 * it.factors).min(it.factors), ..*it };
    let picked = all.iter().map(share);
    Detachment::first(&picked.collect_vec(), most)
}

fn reply(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Action> {
    let nation = decision.nation;
    Some(match &decision.question {
        Question::Cover(battle, _) => {
            let (able, most) = support::available(now, nation, battle);
            Action::Fly(some(&able, most, rng))
        }
        Question::Covered(battle) if rng.random() => {
            Action::Fly(some(&support::interceptors(now, battle), u32::MAX, rng))
        }
        Question::Intercept(convoy) => {
            let (fleets, air) = interception::candidates(now, seating::companions(now, nation), convoy);
            Action::Intercept {
                fleets: some(&fleets.iter().map(|it| it.0).collect_vec(), u32::MAX, rng),
                air: some(&air, u32::MAX, rng),
            }
        }
        Question::Advance(battle) => {
            let units = advance::candidates(now, battle).choose_multiple(rng, 1).copied().collect();
            Action::Advance { units, bridgehead: advance::may_bridge(now, battle) && rng.random() }
        }
        Question::Casualties(pressure, count) => Action::Lose {
            units: attrition::victims(now, pressure).choose_multiple(rng, (*count).into()).copied().collect(),
            air: Vec::new(),
        },
        Question::Claim(pressure) => Action::Claim(attrition::claims(now, pressure).iter().choose(rng)?),
        &Question::Retreat(_, hex) => Action::Retreat(
            now.stack(hex)
                .filter_map(|unit| Some(Posting(unit.id, *attrition::refuges(now, unit, &[]).choose(rng)?)))
                .collect(),
        ),
        Question::Allegiance(tied) => Action::Name(tied.iter().choose(rng)?),
        Question::Consent(..) | Question::Covered(_) | Question::Yield(_) | Question::DeferWinter | Question::Truce => {
            if rng.random_ratio(2, 3) {
                Action::Agree
            } else {
                Action::Done
            }
        }
        _ => return None,
    })
}
