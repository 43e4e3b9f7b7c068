//! An order in the making, and the prompt that is being laid out for it.

use engine::screen::Offer;

use crate::{Decision, Situation, WarInEurope};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft;

pub struct Desk<'a> {
    pub now: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub draft: &'a Draft,
    pub offer: Offer<WarInEurope>,
}
