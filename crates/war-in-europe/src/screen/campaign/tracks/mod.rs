//! The U-boat war, and all that comes and goes by the cycle record tracks (22, 23, U1, U2, W1, E1).

mod invasion;
mod log;
mod orders;
mod sheets;
mod umpire;

use engine::screen::Help;
use itertools::Itertools;

pub use self::{
    log::{describe, markers},
    orders::{add_orders, for_unit},
    sheets::sheets,
    umpire::attend,
};
use crate::{
    Counter, Unit, UnitId, Whereabouts,
    campaign::tracks::{Question, allies},
    screen::{
        desk::{Desk, Topic},
        prompts::replies::{pick, yes_or_no},
    },
};

/// Returns whether the topic in hand was this subject's to lay out.
pub fn lay_out(desk: &mut Desk) -> bool {
    let help = match desk.draft.topic {
        Topic::Assignment => orders::assignment(desk),
        Topic::Refits => orders::refits(desk),
        Topic::Invasion => invasion::lay_out(desk),
        _ => return false,
    };
    desk.offer.prompt.help = Some(help);
    desk.cancel();
    true
}

pub fn ask(desk: &mut Desk, question: &Question) -> Help {
    match *question {
        Question::Withdrawal(counter, count) => {
            let text = format!("{} must leave the game. Tap a stack to choose another.", tally(&[(counter, count)]));
            desk.offer.ask("Withdrawal", "U1.5", text);
            pick(desk, &allies::withdrawable(desk.now, counter), Some(count), "Withdraw");
            Help {
                purpose: "The Commonwealth track calls units away on fixed dates, whatever the U-boats have done. They \
                          must be at full strength, and they do not come back.",
                advice: "Give up those that are furthest from the fighting, as proposed.",
                rules: &["43.49", "U1.5"],
            }
        }
        Question::Truce => {
            desk.offer.ask("The U-boats", "45.41", "The Axis offers to withdraw its U-boats.");
            yes_or_no(desk, "Accept", "Refuse");
            Help {
                purpose: "Withdrawn U-boats delay nothing, and none is sunk. The Axis can send them out again at will.",
                advice: "Accept, unless you are counting on attrition to wear the fleet down.",
                rules: &["45.41"],
            }
        }
    }
}

fn name(counter: Counter) -> String {
    Unit::new(UnitId(0), counter, Whereabouts::Gone).to_string()
}

/// Such as `2 × US 8-10 motorized division; 1 × US 9-8 armour division`.
fn tally(units: &[(Counter, usize)]) -> String {
    units.iter().map(|&(counter, count)| format!("{count} × {}", name(counter))).join("; ")
}

/// Where a marker stands against the calendar.
fn lag(cycles: i8) -> String {
    let distance = crate::screen::counted(cycles.unsigned_abs(), "cycle");
    match cycles {
        0 => "on time".into(),
        1.. => format!("{distance} behind"),
        _ => format!("{distance} ahead"),
    }
}
