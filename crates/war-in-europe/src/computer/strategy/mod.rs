//! The computer's armies in a campaign. Each phase begins from the position: what each theatre is for, which units it
//! gets, and then what they do there.

mod aims;
mod allies;
mod allotment;
mod axis;
mod ground;
mod points;
mod posts;
mod shipping;
mod theatre;
mod trains;

pub use axis::is_time_for_russia;
use engine::computer::Character;
use itertools::Itertools;
pub use points::{commitment, replacements};

use self::{
    aims::{Aim, Aims, Posture},
    allotment::{Allotment, is_at_sea},
    theatre::{Theatre, strength},
    trains::Trains,
};
use super::{army::Army, survey::Survey};
use crate::{
    Arm, Attack, Command, Mark, Order, Phase, Situation, Unit, Voyage, VoyageKind, land, rail,
    sea::voyage,
    staff::{self, Staff, Temper, rearmament},
};

/// In hundredths, what its own losses count for where it only holds. Exchanges bleed an army that gains nothing by them.
const THRIFT: i32 = 150;

/// The orders of a movement phase, or of the rail phase.
pub fn manoeuvre(now: &Situation, character: Character) -> Vec<Command> {
    let aims = Aims::new(now);
    command(now, character, &aims, &Allotment::new(now, &aims), &|_| true)
}

/// The same for the units that a player has left to the computer, which leave no theatre and start no war.
pub fn command_sector(now: &Situation, character: Character) -> Vec<Command> {
    let mut aims = Aims::new(now);
    for aim in &mut aims.all {
        aim.victims.clear();
        aim.garrisons.clear();
    }
    command(now, character, &aims, &Allotment::as_it_stands(now), &|unit| unit.order == Some(Order::Delegated))
}

fn command(
    now: &Situation,
    character: Character,
    aims: &Aims,
    allotment: &Allotment,
    is_ours: &dyn Fn(&Unit) -> bool,
) -> Vec<Command> {
    let serves = |unit: &Unit, aim: &Aim| {
        allotment.of(unit) == Some(aim.theatre)
            && is_regular(unit)
            && is_ours(unit)
            && !rearmament::is_detached(now, unit)
    };
    let is_astir = |aim: &&Aim| now.army(now.player).any(|(unit, _)| serves(unit, aim) && can_move(now, unit));
    // The main theatre has the trains that the others leave.
    let astir = aims.all.iter().filter(is_astir).sorted_by_key(|aim| aim.theatre == aims.main);
    let surveys = astir.map(|aim| (aim, ground::survey(now, character, aim))).collect_vec();
    let (mut staff, mut trains) = (Staff::new(now), Trains::new(now));
    for (aim, survey) in &surveys {
        staff.closed = survey.closed.clone();
        staff = operate(survey, aim, staff, &|unit| serves(unit, aim), &mut trains);
    }
    staff.commands
}

fn is_regular(unit: &Unit) -> bool {
    strength(unit) > 0 || matches!(unit.arm(), Arm::Supply | Arm::Repair)
}

fn can_move(now: &Situation, unit: &Unit) -> bool {
    match now.phase {
        Phase::Rail => unit.is(Mark::Entrained) && !unit.is(Mark::Halted) || may_board(now, unit),
        _ => land::may_move(now, unit).is_ok(),
    }
}

fn may_board(now: &Situation, unit: &Unit) -> bool {
    let is_busy = unit.is_any(&[Mark::Marched, Mark::Halted, Mark::Resting]) || unit.face().movement == 0;
    !is_busy && unit.hex().is_some_and(|hex| now.rails[now.player].contains(hex))
}

fn operate<'a>(
    survey: &'a Survey<'a>,
    aim: &Aim,
    staff: Staff<'a>,
    is_ours: &dyn Fn(&Unit) -> bool,
    trains: &mut Trains,
) -> Staff<'a> {
    let now = survey.now;
    let mut army = Army::of(survey, staff, &|unit| is_ours(unit) && can_move(now, unit));
    let has_railways = rail::capacity(now, now.player) > 0;
    if now.phase == Phase::Rail && has_railways {
        army.serve(aim, is_ours);
    }
    army.embark(aim, is_ours, trains);
    army.garrison(aim, is_ours, trains);
    if now.phase != Phase::Rail {
        army.occupy();
        if aim.posture != Posture::Wait {
            army.overrun();
            army.occupy();
        }
        if aim.posture != Posture::Wait && now.phase != Phase::Mechanized {
            army.gather_attacks();
        }
    }
    army.take_posts(aim, trains);
    if now.phase != Phase::Rail {
        army.serve(aim, is_ours);
    }
    army.staff
}

impl Army<'_> {
    fn serve(&mut self, aim: &Aim, is_ours: &dyn Fn(&Unit) -> bool) {
        if self.survey.now.phase != Phase::Mechanized {
            self.repair(is_ours);
        }
        if aim.balance.theirs.strength > 0 {
            self.carry_supply(is_ours);
        }
    }
}

pub fn next_voyage(now: &Situation, character: Character) -> Option<(Voyage, &'static str)> {
    let aims = Aims::new(now);
    let allotment = Allotment::new(now, &aims);
    aims.all.iter().find_map(|aim| {
        let is_bound =
            |unit: &&Unit| allotment.of(unit) == Some(aim.theatre) && shipping::is_overseas(now, unit, aim.theatre);
        let ready = now.units_of(now.player).filter(is_bound);
        let ready =
            ready.filter(|unit| voyage::may_embark(now, unit, VoyageKind::Transport).is_ok()).copied().collect_vec();
        let survey = (!ready.is_empty()).then(|| ground::survey(now, character, aim))?;
        shipping::next_voyage(&survey, aim, ready)
    })
}

pub fn attacks(now: &Situation) -> Vec<Attack> {
    let aims = Aims::new(now);
    let closed = aims.all.each_ref().map(|aim| ground::closed(now, aim));
    let price = |hex| {
        let aim = aims.of(Theatre::at(now, hex));
        (!closed[aim.theatre as usize].contains(hex)).then_some(if aim.attacks() { 100 } else { THRIFT })
    };
    staff::propose_in(now, &[], &Temper { is_ours: &|_| true, price: &price })
}
