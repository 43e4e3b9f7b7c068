//! The random player, and the invariants that it is checked against.

use engine::selfplay::SelfPlay;
use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, Answer, Cause, Decision, Dive, Duty, Errand, Event, Global, Group, Item, Kind, Loss, Note, Phase, Position,
    Power, Purpose, Question, Situation, Space,
    combat::{engagements, kamikaze, losses, raid, retreat, submarines},
    deputy,
    economy::{mobilize, purchase, research},
    movement::{
        decks,
        reach::{self, Crossings},
        sea,
    },
    plan,
    politics::{neutrals, war},
};

/// It ends a move phase after about so many orders.
const ORDERS: u32 = 14;
const TRIES: usize = 12;

impl SelfPlay for Global {
    fn random_answer(&self, position: &Position, decision: &Decision, _: u32, rng: &mut impl Rng) -> Answer {
        let now = self.situation(position);
        let is_over =
            matches!(decision.question, Question::CombatMove | Question::Noncombat) && rng.random_ratio(1, ORDERS);
        let mut tries = (0..if is_over { 0 } else { TRIES }).filter_map(|_| whim(&now, decision, rng));
        let legal = tries.find(|action| decision.judge(&now, action).is_ok());
        Answer::open(legal.unwrap_or_else(|| decision.default_action(&now)))
    }

    fn audit(&self, before: &Position, events: &[Event], after: &Position) -> Result<(), String> {
        let mut position = before.clone();
        for event in events {
            let (at, taken) = match event {
                Event::Moved { path, changes } => (path[0], changes.iter().map(|it| Group(it.0, it.1)).collect()),
                Event::Removed { at, groups, .. } => (*at, groups.clone()),
                _ => (Space::zone(1), Vec::new()),
            };
            let now = self.situation(&position);
            now.check_present(at, &taken).map_err(|refusal| format!("{event:?} takes what is not there: {refusal}"))?;
            match event {
                Event::TurnBegun { .. } => check_settled(&now)?,
                Event::Token(token, _) if !token.goal(&now).is_met() => return Err(format!("{token:?} is not earned")),
                _ => {}
            }
            position.apply(event);
        }
        if after.turn.battle.is_none() { after.validate() } else { Ok(()) }
    }

    fn turns_played(&self, position: &Position) -> u32 {
        position.round.saturating_sub(self.scenario.position.round).into()
    }

    fn feat(event: &Event) -> Option<&'static str> {
        Some(match *event {
            Event::Battle(Some(battle))
                if battle.round == 1 && battle.limit.is_none() && !battle.defends_as_proposed =>
            {
                if battle.at.is_sea() {
                    "sea_battles"
                } else {
                    "land_battles"
                }
            }
            Event::Added { cause: Cause::Unloading, ref groups, .. } if groups[0].1.duty == Duty::Ashore => "landings",
            Event::Added { cause: Cause::Deck, .. } => "guests_launched",
            Event::Removed { cause: Cause::NoLanding, .. } => "ditchings",
            Event::Moved { ref changes, .. } if changes[0].1.duty != changes[0].2.duty => match changes[0].2.duty {
                Duty::Scrambled(_) => "scrambles",
                Duty::Intercept => "interceptions",
                Duty::Submerged => "submersions",
                Duty::Retreated => "retreats",
                Duty::Dropped => "airdrops",
                _ => return None,
            },
            Event::Rolled { purpose, .. } => match purpose {
                Purpose::Bombardment => "bombardments",
                Purpose::Bombing => "raids",
                Purpose::Convoy => "convoy_raids",
                Purpose::Kamikaze => "kamikaze",
                Purpose::Strike => "surprise_strikes",
                Purpose::Rocket => "rockets",
                _ => return None,
            },
            Event::Control { cause: Cause::Liberation, .. } => "liberations",
            Event::Control { cause: Cause::Neutral, .. } => "neutrals_joined",
            Event::Treasury { cause: Cause::Plunder, now: 0, .. } => "capitals_sacked",
            Event::Noted(Note::Railed(_), _) => "trains",
            Event::War { .. } => "wars",
            Event::Token(..) => "tokens",
            Event::Advance { .. } => "advances",
            _ => return None,
        })
    }
}

/// What holds whenever a turn has ended.
fn check_settled(now: &Situation) -> Result<(), String> {
    for (at, Group(_, unit)) in now.everywhere() {
        let fault = match unit.power {
            Power::Neutral if now.holder(at).is_some() => "is left under a holder",
            Power::Neutral => continue,
            power if at.is_land() && !now.is_friendly(power, at) => "stands on land that is not friendly",
            power if at.is_sea() && unit.kind.is_air() && decks::own_room(now, power, at) < 0 => "has no deck",
            _ if matches!(unit.duty, Duty::Landing(_) | Duty::Scrambled(_) | Duty::Submerged) => "is still on duty",
            _ => continue,
        };
        return Err(format!("{unit:?} in {at} {fault}"));
    }
    if now.turn.basket.is_empty() && now.phase == Phase::Income {
        Ok(())
    } else {
        Err("a turn has ended unfinished".into())
    }
}

fn some(group: Group, rng: &mut impl Rng) -> Group {
    Group(if rng.random_bool(0.6) { group.0 } else { rng.random_range(1..=group.0) }, group.1)
}

/// An order that may or may not be legal.
fn whim(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Action> {
    match decision.question {
        Question::Research => {
            Some(Action::Research(vec![(research::payers(now).choose(rng)?, 5 * rng.random_range(0..3))]))
        }
        Question::Chart => Some(Action::Chart(rng.random_range(1..=2))),
        Question::Buy(economy) => {
            let repairs = purchase::damaged(now, economy).filter(|_| rng.random_bool(0.5)).collect_vec();
            let (wares, mut items) = (purchase::wares(now, economy).collect_vec(), Vec::new());
            let mut left = now.treasury(economy).checked_sub(purchase::cost(now, &[], &repairs))?;
            for _ in 0..20 {
                let item = *if rng.random_bool(0.4) { wares.first() } else { wares.choose(rng) }?;
                if let Some(rest) = left.checked_sub(purchase::price(now, item)) {
                    left = rest;
                    items.push(item);
                }
            }
            let items =
                items.into_iter().sorted().dedup_with_count().map(|(count, item)| (count as u16, item)).collect();
            Some(Action::Buy { items, repairs })
        }
        Question::CombatMove | Question::Noncombat => match rng.random_range(0..12) {
            0 | 1 => war::targets(now).choose(rng).map(Action::Declare),
            2 => aside(now, rng),
            _ => movement(now, rng),
        },
        Question::Entry => war::targets(now).choose(rng).map(Action::Declare),
        Question::Kamikaze => {
            let &(zone, Group(_, ship)) = kamikaze::targets(now).choose(rng)?;
            Some(Action::Kamikaze(vec![Dive { zone, ship, tokens: rng.random_range(1..=2) }]))
        }
        Question::ChooseBattle => engagements::due(now).choose(rng).copied().map(Action::Fight),
        Question::Submerge(role) => {
            let boats = submarines::unseen(now, role).into_iter().map(|it| some(it, rng)).collect();
            Some(if rng.random_bool(0.3) { Action::Submerge(boats) } else { Action::Done })
        }
        Question::Losses(ref toll) => {
            let mut hits = losses::targets(now, toll)
                .into_iter()
                .flat_map(Group::units)
                .choose_multiple(rng, toll.hits.total() as usize);
            hits.sort();
            let losses = crate::unit::grouped(hits).into_iter().map(|it| {
                if it.kind().is_capital() && !it.1.damaged { Loss::Damaged(it) } else { Loss::Destroyed(it) }
            });
            Some(Action::Lose { losses: losses.collect(), always: rng.random_bool(0.3) })
        }
        Question::Press if rng.random_bool(0.15) => retreat::options(now).choose(rng).copied().map(Action::Retreat),
        Question::Press => {
            Some(if rng.random_bool(0.5) { Action::FightOn(rng.random_range(0..4)) } else { Action::Done })
        }
        Question::BreakOff => Some(if rng.random_bool(0.3) { Action::Retreat(None) } else { Action::Done }),
        Question::Mobilize => {
            let (economy, item, count) = mobilize::basket(now).choose(rng)?;
            let at = mobilize::sites(now, economy, item).choose(rng)?;
            let most = if matches!(item, Item::Unit(_)) { count } else { 1 };
            Some(Action::Place { economy, at, items: vec![(rng.random_range(1..=most), item)] })
        }
        _ => {
            Some(if rng.random_bool(0.6) { deputy::answer(now, decision, true) } else { decision.default_action(now) })
        }
    }
}

fn aside(now: &Situation, rng: &mut impl Rng) -> Option<Action> {
    let engage = Space::zones()
        .filter(|&it| sea::is_optional(now, it))
        .map(|it| Action::Engage(it, !now.noted(Note::Engaged(it))));
    let passage = sea::closed_canals(now).map(|canal| Action::AskPassage(canal.keys[0]));
    let rockets =
        now.lands(now.power).flat_map(|from| raid::rocket_range(now, from).into_iter().map(move |at| (from, at)));
    let rockets =
        rockets.filter_map(|(from, at)| Some(Action::Rocket { from, at, facility: now.facilities(at).next()?.0 }));
    engage.chain(passage).chain(rockets).choose(rng)
}

fn movement(now: &Situation, rng: &mut impl Rng) -> Option<Action> {
    let available = now.everywhere().filter(|&(at, group)| reach::is_available(now, group.1, at));
    let (from, leader) = available.clone().choose(rng)?;
    let is_alike = |kind: Kind| (kind.is_land(), kind.is_air()) == (leader.kind().is_land(), leader.kind().is_air());
    let company = available
        .filter(|&(at, it)| at == from && is_alike(it.kind()) && (it == leader || rng.random_bool(0.6)))
        .collect_vec();
    let picks = company.into_iter().map(|(at, group)| (at, some(group, rng))).collect_vec();
    let is_restrained = rng.random_ratio(49, 50);
    let places = reach::of(now, &Crossings::of(now), leader.1, from).iter();
    let to = places.filter(|&to| !is_restrained || neutrals::offended(now, to).is_empty()).choose(rng)?;
    let errand = if leader.kind().is_air() && now.is_combat_move() && rng.random_bool(0.4) {
        Errand::Raid
    } else {
        Errand::Move
    };
    plan(now, &picks, to, errand).ok().map(Action::Move)
}
