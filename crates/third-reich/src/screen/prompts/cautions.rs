//! What a player would regret having lost by ending a step now.

use engine::screen::Caution;
use geography::{Hex, Routes};
use itertools::Itertools;

use crate::{
    Arm, Berth, Chit, Event, Mission, Nation, Nations, Place, Question, Season, Situation, Stage, UnitId,
    air::missions::Dispatcher,
    combat::{advance, declaration},
    economy::{building, funds, repair::Workshop},
    impulse::{chits, naval},
    land::capture,
    markers::{self, Duty, Ending, Moment, Task, schemes},
    politics, redeployment, sailing,
    screen::words::{self, count},
    supply,
};

/// No ground unit covers more movement points in one impulse, exploitation included.
const LONGEST_DASH: u8 = 9;
/// More places than this are left to the map.
const PLACES_NAMED: usize = 3;

pub fn cautions(now: &Situation, nation: Nation, question: &Question) -> Vec<Caution> {
    let impulse = now.active();
    let own = || now.fielded().filter(|(_, unit, _)| unit.nation == nation).map(|(id, ..)| id);
    let found = match question {
        Question::Deploy | Question::Politics(politics::Question::Mobilise) => {
            vec![open_capitals(now, nation.into(), |_| true)]
        }
        Question::Build => vec![unplaced(now, nation), penniless(now, nation)],
        Question::BuyChits => vec![no_chits(now, nation)],
        Question::Redeploy => {
            let can_help =
                redeployment::left(now, nation) > 0 && redeployment::candidates(now, nation).next().is_some();
            vec![open_capitals(now, nation.into(), |_| can_help), broken_duty(now, nation, question)]
        }
        Question::MinorImpulse => {
            let ready = own().filter(|&unit| !now.unit(unit).spent).collect_vec();
            vec![open_capitals(now, nation.into(), |hex| is_near(now, &ready, hex)), cut_off(now, ready)]
        }
        Question::Repair => vec![last_repairs(now, nation)],
        Question::Move => {
            let active = impulse.active.iter().map(|it| it.unit).filter(|&it| now.unit(it).hex().is_some());
            let active = active.collect_vec();
            let could_help = |hex| impulse.centre.is_some() && impulse.reaches(hex) || is_near(now, &active, hex);
            let capitals = open_capitals(now, impulse.nations, |hex| !active.is_empty() && could_help(hex));
            vec![cut_off(now, active), capitals, broken_duty(now, nation, question), unused_impulse(now)]
        }
        Question::Sailing(sailing::Question::Sail) => vec![broken_duty(now, nation, question), unused_impulse(now)],
        Question::Centre | Question::CounterAir | Question::Airdrop | Question::Attack => vec![unused_impulse(now)],
        Question::Advance => vec![untaken(now)],
        _ => Vec::new(),
    };
    found.into_iter().chain(super::pacific::cautions::cautions(now, nation, question)).flatten().collect()
}

pub(super) fn caution(now: &Situation, rule: &'static str, text: String, hexes: &[Hex]) -> Option<Caution> {
    Some(Caution { text, rule, spaces: hexes.iter().map(|&hex| now.map.space(hex)).collect() })
}

fn places(now: &Situation, hexes: &[Hex]) -> String {
    let named = hexes.iter().take(PLACES_NAMED).map(|&hex| now.map.name(hex)).join(", ");
    if hexes.len() > PLACES_NAMED { format!("{named} and elsewhere") } else { named }
}

pub(super) fn is_near(now: &Situation, units: &[UnitId], hex: Hex) -> bool {
    units.iter().any(|&unit| now.hex_of(unit).distance(hex) <= now.allowance(now.unit(unit).face(), hex).into())
}

fn cut_off(now: &Situation, units: Vec<UnitId>) -> Option<Caution> {
    let starving = Some(supply::cut_off(now, units)).filter(|units| !units.is_empty())?;
    let hexes = starving.iter().map(|&unit| now.hex_of(unit)).sorted().dedup().collect_vec();
    let text = format!(
        "Out of supply: {} in {}. A unit that is still cut off when the turn ends loses a step.",
        count(starving.len(), "unit"),
        places(now, &hexes)
    );
    caution(now, "12.32", text, &hexes)
}

/// The empty capitals that an enemy unit could walk into, among those that the step could do something about.
fn open_capitals(now: &Situation, nations: Nations, can_help: impl Fn(Hex) -> bool) -> Option<Caution> {
    let capitals = nations.iter().filter_map(|nation| Some((nation, now.map.capital(nation)?)));
    let open = capitals.filter(|&(nation, hex)| {
        now.is_held_by(now.friends(nation), hex)
            && now.troops(hex).is_empty()
            && can_help(hex)
            && is_threatened(now, nation, hex)
    });
    let hexes = Some(open.map(|(_, hex)| hex).unique().collect_vec()).filter(|hexes| !hexes.is_empty())?;
    let text = format!("Left empty, and within the enemy's reach in one impulse: {}.", places(now, &hexes));
    caution(now, "3.91", text, &hexes)
}

/// Searches outward from the capital, counting what each step toward it would cost the enemy on open ground.
fn is_threatened(now: &Situation, nation: Nation, capital: Hex) -> bool {
    let (friends, enemies) = (now.friends(nation), now.enemies(nation));
    let routes = Routes::search(now.map.grid, capital, |nearer, used, further| {
        let is_open = now.map.joined_by_land(nearer, further)
            && now.is_held_by(friends | enemies, further)
            && !now.troops(further).meets(friends);
        let cost = 1 + u8::from(now.zones(further).meets(friends));
        (is_open && used + cost <= LONGEST_DASH).then_some((used + cost, cost.into()))
    });
    now.fielded().filter(|(_, unit, _)| enemies.contains(unit.nation)).any(|(_, unit, hex)| {
        let points = now.allowance(unit.face(), hex) + movement_in_exploitation(unit.arm());
        routes.cost(hex).is_some_and(|cost| cost <= points.into())
    })
}

/// 9.61
fn movement_in_exploitation(arm: Arm) -> u8 {
    match arm {
        Arm::Armour => 3,
        Arm::Cavalry => 2,
        _ => 0,
    }
}

fn no_chits(now: &Situation, nation: Nation) -> Option<Caution> {
    let cup = now.cup_on_sale();
    let is_fought_here = |enemy: Nation| now.on_the_table(enemy.home_theatre().max(nation.home_theatre())) == cup;
    let is_at_war = now.wars(nation).iter().any(is_fought_here) || now.power(nation).plans_war_on.is_some();
    let there = if now.map.is_world() { format!(" in {}", words::theatre(cup)) } else { String::new() };
    let text = format!("{nation} is at war, and with no chit none of its units{there} can move or attack this turn.");
    caution(now, "4.2", text, &[]).filter(|_| is_at_war)
}

fn penniless(now: &Situation, nation: Nation) -> Option<Caution> {
    let cheapest = chits::mix(now, nation).into_iter().map(Chit::cost).min()?;
    let has_overspent = !now.industry.bought.is_empty() && funds(now, nation) < cheapest;
    let text = "Too few BRPs are left for any chit, or to pay for hits in battle. Undo takes a purchase back.";
    caution(now, "9.36", text.into(), &[]).filter(|_| has_overspent && !now.wars(nation).is_empty())
}

fn unplaced(now: &Situation, nation: Nation) -> Option<Caution> {
    let has_room = |&unit: &UnitId| {
        let yard = building::Yard::new(now, now.unit(unit).nation);
        !yard.sites(|hex| yard.check_unit(unit, hex)).is_empty()
    };
    let due = building::pool(now, nation).filter(|&unit| matches!(now.unit(unit).place, Place::Arrives(_)));
    let due = Some(due.filter(has_room).collect_vec()).filter(|due| !due.is_empty())?;
    caution(now, "15.22", format!("Free to place, and still off the map: {}.", words::units(now, due)), &[])
}

fn last_repairs(now: &Situation, nation: Nation) -> Option<Caution> {
    let reduced = now.fielded().filter(|(_, unit, _)| unit.reduced && now.paymaster(unit.nation) == nation);
    let affordable = reduced.filter(|_| now.turn.season == Season::Winter).filter(|&(id, unit, _)| {
        Workshop::new(now, unit.nation).cost(now, id).is_ok_and(|cost| cost <= funds(now, nation))
    });
    let hexes = Some(affordable.map(|(.., hex)| hex).sorted().dedup().collect_vec()).filter(|it| !it.is_empty())?;
    let text = format!(
        "Your {} are not carried into Spring, and could repair units in {}.",
        count(funds(now, nation), "BRP"),
        places(now, &hexes)
    );
    caution(now, "3.92", text, &hexes)
}

/// Only the last step that offers anything warns, so that the question is asked once.
fn unused_impulse(now: &Situation) -> Option<Caution> {
    let impulse = now.active();
    let has_sailed =
        || now.navy.iter().any(|it| impulse.nations.contains(it.nation) && matches!(it.berth, Berth::Spent(_)));
    let has_acted = impulse.exploiting
        || impulse.active.iter().any(|it| it.moved || it.attacked)
        || !now.flights.is_empty()
        || now.fleets().next().is_some()
        || impulse.chit.has_ships() && has_sailed();
    if has_acted || now.sailing.french_fleet || has_later_choice(now) {
        return None;
    }
    let text =
        format!("Nothing has moved or attacked in this {} impulse, which is paid for.", words::chit(now, impulse.chit));
    caution(now, impulse.chit.rule(), text, &[])
}

fn has_later_choice(now: &Situation) -> bool {
    const STEPS: [Stage; 6] =
        [Stage::Movement, Stage::CounterAir, Stage::Sailing, Stage::Landings, Stage::Airdrop, Stage::Attacks];
    let impulse = now.active();
    let can_fly = |mission| Dispatcher::new(now, impulse.nation, mission).has_choice();
    STEPS.into_iter().skip_while(|&stage| stage != impulse.stage).skip(1).any(|stage| match stage {
        Stage::Attacks => !declaration::targets(now).is_empty(),
        Stage::Airdrop => can_fly(Mission::Drop),
        Stage::CounterAir if can_fly(Mission::Strafe) => true,
        _ if !now.scenario.whole_war || stage != Stage::CounterAir && !impulse.chit.has_ships() => false,
        _ => {
            let mut position = crate::Position::clone(now);
            position.apply(&Event::StageBegan { stage, queue: Vec::new() });
            let then = now.supposing(&position);
            if stage == Stage::CounterAir { naval::has_raids(&then) } else { naval::has_voyages(&then) }
        }
    })
}

fn untaken(now: &Situation) -> Option<Caution> {
    let enemies = now.enemies(now.active().nation);
    let is_prize = |&hex: &Hex| now.map.site(hex).city.is_some() && capture::is_prize(now, enemies, hex);
    let hexes = advance::on_offer(now).vacated.iter().copied().filter(is_prize).collect_vec();
    let text = format!("{} stays the enemy's until one of your units enters it.", places(now, &hexes));
    caution(now, "1.2", text, &hexes).filter(|_| !hexes.is_empty())
}

/// A marker's demand that would fail if the turn ended now, in a step that could meet it.
fn broken_duty(now: &Situation, nation: Nation, question: &Question) -> Option<Caution> {
    let (is_british, redeploys) = (nation == Nation::Britain, matches!(question, Question::Redeploy));
    let (marches, stage) = (matches!(question, Question::Move), now.active().stage);
    now.markers.duties.iter().find_map(|(duty, by)| {
        let (text, hex) = match duty {
            Duty::Churchill(Task::Reinforce(port), _) if is_british && (redeploys || stage == Stage::Sailing) => (
                format!(
                    "Britain is fined unless it ships {} to {} this turn.",
                    count(schemes::units_to_ship(now), "ground unit"),
                    now.map.name(*port)
                ),
                Some(*port),
            ),
            Duty::Churchill(Task::Assault(beach), _) if is_british && stage == Stage::Landings => {
                (format!("Britain is fined unless troops land at {} this turn.", now.map.name(*beach)), Some(*beach))
            }
            Duty::Belfast if is_british && redeploys => {
                ("Britain loses BRPs unless Belfast is garrisoned this turn.".into(), now.map.city("Belfast"))
            }
            Duty::InvadeAmerica if nation == Nation::Japan && !redeploys && stage == Stage::Landings => {
                ("Japan loses BRPs unless it takes Dutch Harbor or its goal in Hawaii this turn.".into(), None)
            }
            Duty::Aif if is_british && redeploys => (
                "All but one of the ANZAC units that end this turn far from Australia go back to the pool.".into(),
                None,
            ),
            Duty::LeaveHungary(guest) if *guest == nation && (redeploys || marches) => {
                (format!("{nation} will be at war with Hungary unless its units leave this turn."), None)
            }
            _ => return None,
        };
        let outcome = markers::Routine::Inspect(Moment::EndOfTurn, duty.clone(), *by).run(now);
        let fails =
            outcome.events.iter().any(|it| matches!(it, Event::Markers(markers::Event::Closed(_, Ending::Failed))));
        caution(now, "3.14", text, hex.as_slice()).filter(|_| fails)
    })
}
