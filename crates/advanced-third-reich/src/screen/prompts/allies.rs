//! What passes between the players of one side: leave to enter, and a withdrawal from the game.

use engine::screen::{Role, Section, Sheet, words::list};
use itertools::Itertools;

use crate::{
    Action, Nation, Nations, Order, Situation,
    politics::passage,
    screen::{
        desk::{Desk, Draft, Quest},
        terms::the,
    },
    seating,
    victory::{self, Contender},
};

/// A player is not asked about their own powers, unless a refusal is left from an earlier player.
fn borders(now: &Situation) -> Vec<(Nation, Nation)> {
    let is_in_question = |&(host, guest): &(Nation, Nation)| {
        let is_foreign = !seating::companions(now, host).contains(guest);
        passage::are_allies(now, host, guest) && (is_foreign || !passage::is_welcome(now, host, guest))
    };
    now.acting().majors().cartesian_product(Nation::MAJORS).filter(is_in_question).collect()
}

pub fn offer_borders(desk: &mut Desk) {
    if !borders(desk.now).is_empty() {
        desk.open("Borders", Draft::Seeking(Quest::Guest));
    }
}

pub fn seek_guest(desk: &mut Desk) {
    desk.say("Borders", "An ally's forces may enter your hexes unless you refuse. Troops that are there already stay.");
    for (host, guest) in borders(desk.now) {
        let is_welcome = !passage::is_welcome(desk.now, host, guest);
        let label = format!("{} {} {}", host.name(), if is_welcome { "admits" } else { "bars" }, the(guest));
        desk.act(label, Role::Plain, Order::Admit { host, guest, is_welcome });
    }
}

fn heirs<'a>(now: &'a Situation) -> impl Iterator<Item = Nation> + 'a {
    Nation::MAJORS.into_iter().filter(|&heir| seating::may_withdraw(now, heir).is_ok())
}

pub fn offer_leave(desk: &mut Desk) {
    if heirs(desk.now).next().is_some() {
        desk.open("Leave the game", Draft::Seeking(Quest::Heir));
    }
}

pub fn seek_heir(desk: &mut Desk) {
    desk.say("Leave the game", "An ally's player takes over all your powers, for the rest of the game.");
    for heir in heirs(desk.now) {
        desk.act(format!("Hand over to {}", heir.name()), Role::Plain, Order::Withdraw { heir });
    }
}

pub fn choose_conditions(desk: &mut Desk, tied: Nations) {
    let (now, own) = (desk.now, desk.decision.nation);
    let names = list(tied.iter().map(the));
    desk.say("", format!("You now play {names}, which hold as many objectives. Choose whose conditions judge you."));
    let section = |power: Nation| {
        let conditions = now.scenario.terms(now.format.plays_on).victory.get(&Contender::of(power));
        let levels = <victory::Level as strum::VariantArray>::VARIANTS.iter().zip(conditions.into_iter().flatten());
        let rows =
            levels.filter_map(|(level, condition)| Some([format!("A {level} victory"), (*condition)?.describe()]));
        Section::new(power.name()).rows(rows)
    };
    desk.offer.prompt.card =
        Some(Sheet { title: "Victory conditions".into(), sections: tied.iter().map(section).collect() });
    for power in tied.iter() {
        let role = if power == own { Role::Confirm } else { Role::Plain };
        desk.act(format!("Be judged as {}", the(power)), role, Action::Name(power));
    }
}
