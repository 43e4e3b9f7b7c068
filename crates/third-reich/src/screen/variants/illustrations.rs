//! The places, counters and figures that the question of an optional rule turns on.

use engine::screen::{Mark, Section, Sheet};
use itertools::iproduct;

use crate::{
    economy::funds,
    screen::{
        counters,
        desk::{Desk, act},
        words,
    },
    variants::{Action, Question},
};

pub fn add(desk: &mut Desk, question: &Question) {
    let (now, nation) = (desk.now, desk.nation);
    match question {
        Question::Airlift(airlift) => desk.mark(airlift.at, Mark::Selected, None),
        Question::Evacuate(battle) => battle.engagement.hexes().for_each(|hex| desk.mark(hex, Mark::Engaged, None)),
        Question::Halt(bidding) => {
            if !bidding.has_halted() {
                let halts = iproduct!(1..=6, 1..=6).filter(|(one, other)| one + other <= bidding.halts_on(now));
                desk.offer.figure("Chance of a halt", words::percent(halts.count() as f64 / 36.0));
            }
            desk.offer.figure("BRPs to spend", funds(now, nation));
        }
        Question::Research(_) | Question::Heisenberg(_) => {
            desk.open_at_home();
            desk.offer.figure("BRPs to spend", funds(now, nation));
        }
        Question::Cannibalism(pair) => {
            desk.mark(now.hex_of(pair[0]), Mark::Selected, None);
            let units = pair.map(|id| now.unit(id)).map(|unit| {
                (counters::unit(unit), unit.back.map(|back| format!("Reduces to {back}")).unwrap_or_default())
            });
            desk.offer.prompt.card = Some(Sheet::of("Cut off", Section::new("").counters(units)));
        }
        Question::DisbandIna => {
            for order in question.choices(now, nation) {
                if let Action::GiveUp(unit) = order.action
                    && let Some(hex) = now.unit(unit).hex()
                {
                    desk.mark(hex, Mark::Source, act(order.action.into()));
                }
            }
        }
        _ => {}
    }
}
