use hexfront_engine::{
    Rules,
    computer::{Character, Counsel, Strategist},
};

use super::{Decision, Position, Toy};

impl<const REVISION: u32> Strategist for Toy<REVISION> {
    fn counsel(&self, position: &Position, decision: &Decision, _: Character) -> Vec<Counsel<Self>> {
        vec![Counsel { answer: self.default_answer(position, decision), reason: "It is the usual thing.".into() }]
    }
}
