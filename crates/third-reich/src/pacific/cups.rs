//! Drawing from the two impulse cups of the combined game (3.71).

use engine::Slot;

use super::{Question, Roll, Theatre};
use crate::{Nation, Outcome, Situation, Step, economy::income, order_of_play};

pub fn contents(now: &Situation, theatre: Theatre) -> Vec<Slot> {
    now.cup.iter().map(|&(_, slot)| slot).filter(|&slot| now.cup_of(slot) == theatre).collect()
}

pub(super) fn fullest_first(now: &Situation) -> [Theatre; 2] {
    let mut cups = Theatre::BOTH;
    cups.sort_by_key(|&cup| std::cmp::Reverse(contents(now, cup).len()));
    cups
}

/// The poorest major chooses the first cup, and the owner of each chit the next.
pub fn next(now: &Situation) -> Step {
    let [fullest, other] = fullest_first(now);
    let poorest = || income::economies(now).filter(|it| it.is_major()).min_by_key(|&it| order_of_play::rank(now, it));
    let chooser: Option<Nation> = now.track.last().map(|played| played.nation).or_else(poorest);
    match chooser.filter(|_| !contents(now, other).is_empty()) {
        Some(nation) => Question::Cup.put_to(nation),
        None => draw(now, fullest),
    }
}

pub(super) fn draw(now: &Situation, theatre: Theatre) -> Step {
    match contents(now, theatre)[..] {
        [slot] => Step::Open(slot),
        ref chits => Roll::Cup(theatre).among(chits.len()),
    }
}

pub(super) fn drawn(now: &Situation, theatre: Theatre, index: usize) -> Outcome {
    Outcome::default().then_all(contents(now, theatre).get(index).map(|&slot| Step::Open(slot)))
}
