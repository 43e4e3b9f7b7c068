//! The questions that a battle or a political event puts to a player.

use engine::screen::{Mark, Role, words::count};
use itertools::Itertools;

use super::{allies, attrition, battle_board, sea};
use crate::{
    Action, Detachment, Hex, Nation, Question, Service, UnitId,
    air::combat,
    combat::{advance, attack::Battle, exploitation, losses::Toll, support},
    economy::recall,
    land::stacking,
    politics::war,
    scenario::{Levy, Withdrawal},
    screen::{
        desk::{Desk, Draft, Pick, draft, seat_of},
        terms,
    },
};

/// The usual answer, as something to change.
fn proposed(desk: &Desk) -> Pick {
    match desk.decision.usual(desk.now).action {
        Action::Fly(air) => Pick { air, ..Pick::default() },
        Action::Intercept { fleets, air } => Pick { ships: fleets, air, ..Pick::default() },
        Action::Lose { units, air } => Pick { units, air, ..Pick::default() },
        Action::Advance { units, bridgehead } => Pick { units, bridgehead, ..Pick::default() },
        _ => Pick::default(),
    }
}

pub fn ask(desk: &mut Desk, draft: &Draft) {
    let pick = &if let Draft::Reply(pick) = draft { pick.clone() } else { proposed(desk) };
    let now = desk.now;
    match &desk.decision.question {
        Question::Consent(battle, _) => {
            battle_board::show(desk, battle);
            let text = format!("{} wants your forces in this attack.", battle.by.name());
            yes_or_no(desk, text, ["Join the attack", "Refuse"]);
        }
        Question::Cover(battle, _) => cover(desk, battle, pick),
        Question::Covered(battle) => covered(desk, battle, pick),
        Question::Losses(toll) => losses(desk, toll, pick),
        Question::Advance(battle) => follow_up(desk, battle, pick),
        Question::Casualties(pressure, owed) => attrition::casualties(desk, pressure, *owed, pick),
        Question::Claim(pressure) => attrition::claim(desk, pressure),
        Question::Retreat(_, hex) => attrition::retreat(desk, *hex, draft),
        Question::Occupy(pressure, hex) => attrition::occupy(desk, pressure, *hex, pick),
        &Question::Overstack(hex) => overstack(desk, hex, pick),
        Question::Intercept(convoy) => sea::intercept(desk, convoy, pick),
        &Question::Yield(territory) => {
            seat_of(now, territory).into_iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
            let (name, owner) = (terms::the(territory), now.owner(territory).name());
            yes_or_no(
                desk,
                format!("Russia demands {name}. If {owner} refuses, it fights a border war."),
                ["Yield", "Fight"],
            );
        }
        Question::DeferWinter => {
            let text = "The Russian winter weakens the invaders once only. You may keep it for next year.";
            yes_or_no(desk, text.into(), ["Wait a year", "Strike now"]);
        }
        Question::Truce => {
            let (all, ground) = war::garrison(Nation::Russia);
            let text = format!(
                "Russia offers to surrender. It stays out while you keep {all} factors there, {ground} of them ground."
            );
            yes_or_no(desk, text, ["Accept", "Fight on"]);
        }
        &Question::Recall(due) => withdrawal(desk, due, pick),
        &Question::Allegiance(tied) => allies::choose_conditions(desk, tied),
        Question::Phase => {}
    }
    // A choice that the rules refuse can always be put back as it was proposed.
    if desk.offer.prompt.warning.is_some() && !matches!(draft, Draft::Blank) {
        desk.cancel();
    }
}

fn yes_or_no(desk: &mut Desk, text: String, [yes, no]: [&str; 2]) {
    desk.say("", text);
    desk.act(yes, Role::Confirm, Action::Agree);
    desk.finish(no);
}

pub fn choose_units(desk: &mut Desk, among: &[UnitId], pick: &Pick) {
    desk.pick_units(among, &pick.units, |units| Draft::Reply(Pick { units, ..pick.clone() }));
}

fn choose_air(desk: &mut Desk, among: &[Detachment], most: u32, pick: &Pick) {
    desk.pick_factors(Service::Air, (among, most), &pick.air, |air| Draft::Reply(Pick { air, ..pick.clone() }));
}

fn cover(desk: &mut Desk, battle: &Battle, pick: &Pick) {
    let now = desk.now;
    let (able, most) = support::available(now, desk.decision.nation, battle);
    let text = format!("Up to {most} air factors may join the defence. They share the fate of the troops below.");
    desk.say(now.map.name(battle.attack.target), text);
    desk.offer.figure("Without support", battle_board::balance(now, battle));
    battle_board::show(desk, &Battle { cover: [&battle.cover[..], &pick.air].concat(), ..battle.clone() });
    desk.offer.figure("Enemy interceptors", Detachment::total(&support::interceptors(now, battle)));
    choose_air(desk, &able, most, pick);
    desk.act("Fly in support", Role::Confirm, Action::Fly(pick.air.clone()));
    desk.finish("Stay on the ground");
}

fn covered(desk: &mut Desk, battle: &Battle, pick: &Pick) {
    let now = desk.now;
    let fighters = if battle.cover.is_empty() { Vec::new() } else { support::interceptors(now, battle) };
    let news = match Detachment::total(&battle.cover) {
        0 => "The landing has been weakened at sea.".into(),
        factors => format!("The defenders have the support of {}.", count(factors, "air factor")),
    };
    desk.say(
        now.map.name(battle.attack.target),
        format!("{news} If you call the attack off, its forces are still used up."),
    );
    battle_board::show(desk, battle);
    if !fighters.is_empty() {
        desk.offer.figure("If driven off", battle_board::balance(now, &Battle { cover: Vec::new(), ..battle.clone() }));
        if !pick.air.is_empty() {
            desk.offer
                .figure("You win the air", battle_board::duel(combat::modifiers(now, [&pick.air, &battle.cover])));
        }
        choose_air(desk, &fighters, u32::MAX, pick);
    }
    match pick.air.is_empty() {
        true => desk.act("Attack as it stands", Role::Confirm, Action::Agree),
        false => {
            desk.confirm("Intercept, then attack", Action::Fly(pick.air.clone()));
            desk.act("Attack as it stands", Role::Plain, Action::Agree);
        }
    }
    desk.finish("Call it off");
}

fn losses(desk: &mut Desk, toll: &Toll, pick: &Pick) {
    let now = desk.now;
    let text = format!(
        "The exchange costs you {}. The cheapest are proposed: tap to change them.",
        count(toll.owed, "factor")
    );
    desk.say(now.map.name(toll.hex), text);
    desk.mark(toll.hex, Mark::Engaged, "", None);
    desk.offer.figure("Given up", format!("{} of {}", toll.paid(&pick.units, &pick.air), toll.owed));
    let troops: i32 = pick.units.iter().map(|&id| now.charts.price(now.unit(id).counter)).sum();
    desk.offer.figure(
        "To rebuild",
        count(troops + Detachment::total(&pick.air) as i32 * i32::from(now.charts.costs.air), "BRP"),
    );
    choose_units(desk, &toll.ids(), pick);
    choose_air(desk, &toll.air, u32::MAX, pick);
    desk.confirm("Take the losses", Action::Lose { units: pick.units.clone(), air: pick.air.clone() });
}

fn follow_up(desk: &mut Desk, battle: &Battle, pick: &Pick) {
    let (now, target) = (desk.now, battle.attack.target);
    let text = match exploitation::reserves(now, battle).is_empty() {
        true => "The hex is clear. Tap the units that advance into it.",
        false => "Tap the units that advance. One is enough for a breakthrough, and leaves room for armour to follow.",
    };
    desk.say(now.map.name(target), text);
    desk.mark(target, Mark::Engaged, "", None);
    choose_units(desk, &advance::candidates(now, battle), pick);
    if advance::may_bridge(now, battle) {
        let switched = Draft::Reply(Pick { bridgehead: !pick.bridgehead, ..pick.clone() });
        desk.offer.option("Bridgehead", Role::Toggle(pick.bridgehead), draft(switched));
    }
    if !pick.units.is_empty() {
        desk.confirm("Advance", Action::Advance { units: pick.units.clone(), bridgehead: pick.bridgehead });
    }
    desk.finish("Stay put");
}

fn overstack(desk: &mut Desk, hex: Hex, pick: &Pick) {
    let now = desk.now;
    let excess = count(stacking::excess(now, hex).len(), "unit");
    desk.say(now.map.name(hex), format!("The hex holds {excess} too many. Tap what is lost."));
    desk.mark(hex, Mark::Engaged, "", None);
    choose_units(desk, &now.stack(hex).map(|unit| unit.id).collect_vec(), pick);
    desk.confirm("Lose these", Action::Lose { units: pick.units.clone(), air: Vec::new() });
}

fn withdrawal(desk: &mut Desk, due: Withdrawal, pick: &Pick) {
    let (units, bases) = recall::candidates(desk.now, due);
    let how = if units.is_empty() { "change the figures" } else { "tap a hex" };
    let text = format!(
        "Another theatre takes {} for good. A choice is proposed: {how} to make another.",
        terms::withdrawal(due)
    );
    desk.say("", text);
    desk.offer.figure("Chosen", format!("{} of {}", recall::total(&pick.units, &pick.air), due.count));
    match due.takes {
        Levy::Counter(_) => attrition::pick_so_many(desk, &units, due.count, pick),
        Levy::Factors(_, service) => {
            desk.pick_factors(service, (&bases, u32::MAX), &pick.air, |air| Draft::Reply(Pick { air, ..pick.clone() }))
        }
    }
    desk.confirm("Withdraw these", Action::Lose { units: pick.units.clone(), air: pick.air.clone() });
}
