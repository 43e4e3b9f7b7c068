//! Assembling an attack, with its air support and its odds.

use engine::{
    Refusal,
    screen::{Mark, Next, Role},
};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Arm, Attack, Chit, Mission, Situation, Sortie, Squadron, UnitId,
    air::{FACTORS_PER_COUNTER, missions::Dispatcher, raid, targets::check_support},
    combat::{
        declaration,
        engagement::{Dice, Engagement},
        odds::Odds,
    },
    screen::{
        counters,
        desk::{Desk, Draft, act, toggle},
        ledger, view, words,
    },
};

pub fn declare(desk: &mut Desk) {
    let (now, impulse) = (desk.now, desk.now.active());
    let title = match (impulse.exploiting, now.sailing.assaults_only) {
        (true, _) => "Exploitation: attack",
        (_, true) => "Assault from the sea",
        _ => "Declare attacks",
    };
    let open = declaration::targets(now);
    if desk.draft.targets.is_empty() {
        let text = if open.is_empty() {
            "No more attacks are possible."
        } else if now.sailing.assaults_only {
            "The troops are going in. Tap the hex to see the odds, and to add air support."
        } else if open.iter().any(|&hex| now.map.is_australian_box(hex)) {
            "Tap a hex to attack, and see the odds. In an Australian box, your units there attack all of the enemy's at once."
        } else {
            "Tap a hex to attack, and see the odds. All attacks are declared before any is fought."
        };
        desk.offer.ask(title, "9.1", text);
        let finished = declaration::check_finished(now);
        // 10.25: an assault cannot be declined, so the bar leads on to it.
        if let Some(&hex) = open.first().filter(|_| now.sailing.assaults_only && finished.is_err()) {
            let label = format!("Plan the assault on {}", now.map.name(hex));
            desk.offer.option(label, Role::Confirm, Next::Draft(against(now, vec![hex])));
        } else {
            desk.finish_if(if impulse.attacks.is_empty() { "Make no attack" } else { "Fight the battles" }, finished);
        }
    } else {
        desk.offer.ask(title, "9.1", "Tap a counter to leave it out, or another target to attack both as one.");
        assemble(desk);
    }
    for hex in open {
        let mut targets = desk.draft.targets.clone();
        // A hex too far off to share an attacker or a line with the others begins a new attack.
        if impulse.chit == Chit::Attrition || targets.iter().all(|target| target.distance(hex) > 2) {
            targets.clear();
        }
        targets.push(hex);
        desk.mark(hex, Mark::Target, Next::Draft(against(now, targets)));
    }
    for attack in &impulse.attacks {
        for &hex in &attack.targets {
            desk.label(hex, Mark::Engaged, chance_to_clear(&Engagement::of(now, attack)), None);
        }
    }
}

/// An attack on these hexes by every unit that can fight there.
fn against(now: &Situation, targets: Vec<Hex>) -> Draft {
    let is_bound = |hex| targets.contains(&hex) && !now.map.is_australian_box(hex);
    let fights = |&unit: &UnitId| now.unit(unit).arm() != Arm::Hq || is_bound(now.hex_of(unit));
    let units = declaration::strongest(now, &targets).into_iter().filter(fights).collect();
    Draft { hex: targets.last().copied(), units, targets, ..Draft::default() }
}

fn assemble(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let attack = Attack { units: draft.units.clone(), targets: draft.targets.clone() };
    for &hex in &draft.targets {
        desk.mark(
            hex,
            Mark::Engaged,
            Next::Draft(against(now, draft.targets.iter().copied().filter(|&other| other != hex).collect())),
        );
    }
    let eligible = declaration::eligible(now, &draft.targets).into_iter().sorted_by_key(|&unit| now.hex_of(unit));
    for (hex, stack) in &eligible.chunk_by(|&unit| now.hex_of(unit)) {
        show_stack(desk, hex, &stack.collect_vec());
    }
    let support = show_support(desk, &Engagement::of(now, &attack));
    desk.offer.prompt.arrows = view::attack_arrows(now, &attack);
    desk.offer.prompt.arrows.extend(support.iter().map(|sortie| view::flight_arrow(now, &sortie.path)));
    desk.cancel();
    match declaration::declare(now, &attack, &support) {
        Ok(declared) => now.foresee(declared, |after| confirm(desk, after, attack, support)),
        Err(refusal) => {
            desk.offer.prompt.warning = Some(refusal);
            desk.offer.option("Declare attack", Role::Confirm, None);
        }
    }
}

/// Shows a legal attack as it stands `after` its declaration, with its aircraft on their way.
fn confirm(desk: &mut Desk, after: &Situation, attack: Attack, support: Vec<Sortie>) {
    let engagement = Engagement::of(after, &attack);
    show_figures(desk, &engagement);
    super::pacific::cautions::show_embargo_risk(desk, &attack);
    desk.offer.prompt.card = Some(ledger::land::ahead(after, &engagement));
    let last = act(Action::LastAttack { attack: attack.clone(), support: support.clone() });
    let may_end = declaration::check_finished(after).is_ok();
    if may_end && declaration::targets(after).is_empty() {
        return desk.offer.option("Declare attack", Role::Confirm, last);
    }
    if may_end {
        desk.offer.option("Declare as the last attack", Role::Plain, last);
    }
    desk.offer.option("Declare attack", Role::Confirm, act(Action::Attack { attack, support }));
}

fn show_stack(desk: &mut Desk, hex: Hex, stack: &[UnitId]) {
    let (now, draft) = (desk.now, desk.draft);
    for &unit in stack {
        let next = desk.edit(|draft| toggle(&mut draft.units, unit));
        desk.offer.piece(view::ground_counter(now, unit), hex.to_string(), draft.units.contains(&unit), next);
    }
    let is_in = stack.iter().any(|unit| draft.units.contains(unit));
    let next = desk
        .edit(|draft| if is_in { draft.units.retain(|unit| !stack.contains(unit)) } else { draft.units.extend(stack) });
    desk.mark(hex, if is_in { Mark::Selected } else { Mark::Source }, next);
}

/// Offers the aircraft that can reach the hex in focus. Returns the sorties of the support chosen so far.
fn show_support(desk: &mut Desk, engagement: &Engagement) -> Vec<Sortie> {
    let (now, draft) = (desk.now, desk.draft);
    let dispatcher = Dispatcher::new(now, desk.nation, Mission::OffensiveSupport);
    let ground = draft.units.iter().map(|&unit| now.unit(unit).nation).collect();
    let reaches = |squadron: &Squadron, hex: Hex| {
        squadron.post.base().is_some_and(|base| base.distance(hex) <= raid::range(now, squadron.wing).into())
            && check_support(now, squadron.nation().into(), ground).is_ok()
            && !dispatcher.sorties_to(&Sortie::of(*squadron), &[hex]).is_empty()
    };
    let squadrons = dispatcher.squadrons();
    if let Some(focus) = draft.hex {
        let in_range = squadrons.iter().copied().filter(|squadron| reaches(squadron, focus)).collect_vec();
        in_range.iter().for_each(|&squadron| show_stepper(desk, focus, squadron));
        let sector = engagement.sectors.iter().find(|sector| sector.hex == Some(focus));
        let wanted = sector.map_or(0, |sector| engagement.support_cap(sector).saturating_sub(sector.tac));
        if !in_range.is_empty() {
            let next = desk.edit(|draft| fill_support(now, draft, focus, &in_range, wanted));
            desk.offer.option("Full air support", Role::Plain, next);
        }
    }
    for &hex in draft.targets.iter().filter(|_| draft.targets.len() > 1 && !squadrons.is_empty()) {
        desk.offer.option(
            format!("Air over {hex}"),
            Role::Toggle(draft.hex == Some(hex)),
            desk.edit(|draft| draft.hex = Some(hex)),
        );
    }
    let groups = draft
        .support
        .iter()
        .sorted_by_key(|(hex, squadron)| (*hex, squadron.post))
        .chunk_by(|(hex, squadron)| (*hex, squadron.post));
    let sorties = groups.into_iter().flat_map(|((hex, post), group)| {
        let air = group.map(|(_, squadron)| (squadron.wing, squadron.factors)).collect();
        dispatcher.sorties_to(&Sortie { path: post.base().into_iter().collect(), air, para: None }, &[hex])
    });
    sorties.collect()
}

fn show_stepper(desk: &mut Desk, target: Hex, squadron: Squadron) {
    let (now, sent) = (desk.now, sent(desk.draft, squadron, |hex| hex == target));
    let [less, more] = [sent.saturating_sub(1), sent.saturating_add(1)]
        .map(|factors| desk.edit(|draft| send(now, draft, target, Squadron { factors, ..squadron })));
    let base =
        squadron.post.base().map(|base| now.map.site(base).name().map_or_else(|| base.to_string(), str::to_owned));
    let label = format!("From {}", base.unwrap_or_default());
    let most = spare(now, desk.draft, target, squadron);
    let more = match now.active().chit {
        _ if sent < most => Ok(more),
        Chit::Attrition if most < squadron.factors => {
            Err(Refusal::new("4.33", "Attrition is supported by one air unit"))
        }
        _ => Err(Refusal::new("11.31", "Every factor at that base has been sent")),
    };
    desk.offer.share(counters::squadron(squadron), label, sent.into(), (sent > 0).then_some(less), more);
}

/// The factors of a squadron that the draft sends to some hexes.
fn sent(draft: &Draft, squadron: Squadron, to: impl Fn(Hex) -> bool) -> u8 {
    let own =
        draft.support.iter().filter(|(hex, sent)| to(*hex) && (sent.wing, sent.post) == (squadron.wing, squadron.post));
    own.map(|(_, sent)| sent.factors).sum()
}

/// The most that a squadron can send to a hex.
fn spare(now: &Situation, draft: &Draft, target: Hex, squadron: Squadron) -> u8 {
    let limit = if now.active().chit == Chit::Attrition { FACTORS_PER_COUNTER } else { u32::MAX };
    (squadron.factors - sent(draft, squadron, |hex| hex != target)).min(u8::try_from(limit).unwrap_or(u8::MAX))
}

fn send(now: &Situation, draft: &mut Draft, target: Hex, squadron: Squadron) {
    let is_another =
        |(hex, sent): &(Hex, Squadron)| (*hex, sent.wing, sent.post) != (target, squadron.wing, squadron.post);
    draft.support.retain(|sent| is_another(sent) && now.active().chit != Chit::Attrition);
    draft.support.extend((squadron.factors > 0).then_some((target, squadron)));
}

/// Sends as many factors as the ground units can use (11.32), TAC first.
fn fill_support(now: &Situation, draft: &mut Draft, target: Hex, in_range: &[Squadron], mut wanted: u32) {
    draft.support.retain(|(hex, _)| *hex != target);
    let units = if now.active().chit == Chit::Attrition { 1 } else { usize::MAX };
    for &squadron in in_range.iter().sorted_by_key(|it| (it.aircraft(), u8::MAX - it.factors)).take(units) {
        let factors = spare(now, draft, target, squadron).min(u8::try_from(wanted).unwrap_or(u8::MAX));
        wanted -= u32::from(factors);
        send(now, draft, target, Squadron { factors, ..squadron });
    }
}

pub fn chance_to_clear(engagement: &Engagement) -> String {
    words::percent(Odds::of(engagement).cleared)
}

/// The chief figures go in the bar, and the whole battle board on the card.
pub fn show_odds(desk: &mut Desk, engagement: &Engagement) {
    show_figures(desk, engagement);
    desk.offer.prompt.card = Some(ledger::land::ahead(desk.now, engagement));
}

fn show_figures(desk: &mut Desk, engagement: &Engagement) {
    let dice = |dice: Dice| {
        let thrown = dice.into_iter().filter(|&(_, count)| count > 0);
        thrown.map(|(hits_on, count)| format!("{count} hitting on {}", words::roll(hits_on))).join(", ")
    };
    let odds = Odds::of(engagement);
    if !engagement.defenders.unhurt.is_empty() {
        desk.offer.figure("Attack dice", dice(engagement.attack_dice()));
        desk.offer.figure("Defence dice", dice(engagement.defence_dice()));
    }
    if engagement.gunfire() > 0 {
        desk.offer.figure("Dice from ships' guns", engagement.gunfire());
    }
    let needed = engagement.defenders.hits_to_clear();
    desk.offer.figure(format!("Chance to clear ({})", words::count(needed, "hit")), words::percent(odds.cleared));
    if let Some(ashore) = odds.ashore {
        desk.offer.figure("Chance to get ashore", words::percent(ashore));
    }
    desk.offer.figure("Attacker loses a step", words::percent(odds.attacker_hurt));
    crate::screen::variants::leaders::show_prospects(desk, engagement);
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let now = desk.now;
    if !declaration::holders(now, hex).is_empty() {
        let is_near = |from: Hex| from.touches(hex) || from == hex && now.map.is_australian_box(hex);
        let near = now.active().active.iter().map(|active| active.unit).filter(|&unit| is_near(now.hex_of(unit)));
        return declaration::check(now, &Attack { units: near.collect(), targets: vec![hex] });
    }
    let mut own = now.units_in(hex).filter(|_| !desk.draft.targets.is_empty());
    own.try_for_each(|(unit, _)| declaration::check_unit(now, unit, &desk.draft.targets))
}
