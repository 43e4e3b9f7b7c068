//! Fighting a battle: its order, losses, retreats and advances.

use engine::{
    Refusal,
    screen::{Counter, Mark, Role},
};
use geography::Hex;
use itertools::Itertools;

use super::attack;
use crate::{
    Action, Situation, UnitId,
    combat::{Battle, advance, engagement::Engagement, losses, retreat},
    screen::{
        counters,
        desk::{Desk, act, toggle},
        ledger,
        words::count,
    },
};

pub fn fight(desk: &mut Desk) {
    let (now, attacks) = (desk.now, &desk.now.active().attacks);
    let Some(next) = attacks.iter().find(|attack| Some(attack.hex()) == desk.draft.hex).or(attacks.first()) else {
        return;
    };
    let text = if attacks.len() > 1 {
        "Roll for this battle, or tap another to fight it first."
    } else {
        "Both sides fire at once."
    };
    desk.offer.ask(format!("Battle for {}", now.map.name(next.hex())), "9.2", text);
    attack::show_odds(desk, &Engagement::of(now, next));
    for attack in attacks {
        let (mark, chance) = (
            if attack == next { Mark::Engaged } else { Mark::Target },
            attack::chance_to_clear(&Engagement::of(now, attack)),
        );
        for &hex in &attack.targets {
            desk.label(hex, mark, &chance, (attack != next).then(|| desk.edit(|draft| draft.hex = Some(attack.hex()))));
        }
    }
    desk.offer.option("Roll the dice", Role::Confirm, act(Action::Fight(next.hex())));
    crate::screen::markers::offer_secret_weapons(desk, next);
}

fn show_battlefield(desk: &mut Desk, battle: &Battle) {
    battle.engagement.hexes().for_each(|hex| desk.mark(hex, Mark::Engaged, None));
    desk.offer.prompt.card = Some(ledger::land::under_way(desk.now, battle));
}

pub fn loss(desk: &mut Desk, battle: &Battle) {
    let now = desk.now;
    let text = format!(
        "These units are equally weak. Tap the one that loses a step. {} to take.",
        count(battle.suffering().hits, "hit")
    );
    desk.offer.ask("Choose a loss", "9.31", text);
    for id in losses::choices(now, battle) {
        let unit = now.unit(id);
        let caption = format!("{}: {}", now.hex_of(id), if unit.can_be_reduced() { "reduce" } else { "eliminate" });
        desk.offer.piece(counters::unit(unit), caption, false, act(Action::Reduce(id)));
    }
    show_battlefield(desk, battle);
}

pub fn stand(desk: &mut Desk, battle: &Battle) {
    let force = battle.suffering();
    let (price, label) = match force.hits {
        0 => ("Standing costs nothing more".to_owned(), "Stand".to_owned()),
        _ if force.gets_no_quarter(desk.nation) => {
            ("With no BRPs left, standing costs a step (9.36)".to_owned(), "Stand and lose a step".to_owned())
        }
        hits => (
            format!("With {} left over, standing costs {}", count(hits, "hit"), count(hits, "BRP")),
            format!("Stand and pay {}", count(hits, "BRP")),
        ),
    };
    desk.offer.ask(
        "Stand or retreat",
        "9.42",
        format!("{price}. If you retreat instead, every defender leaves and the attacker may advance."),
    );
    show_battlefield(desk, battle);
    desk.offer.option("Retreat", Role::Plain, act(Action::FallBack));
    desk.finish(&label);
}

/// The units that a player has picked, or the suggested ones until they pick. `hex` shows that they have.
fn picked(desk: &Desk, suggested: impl FnOnce() -> Vec<UnitId>) -> Vec<UnitId> {
    if desk.draft.hex.is_some() { desk.draft.units.clone() } else { suggested() }
}

fn show_units(desk: &mut Desk, all: &[UnitId], picked: &[UnitId]) {
    let now = desk.now;
    for &unit in all {
        let next = desk.edit(|draft| {
            (draft.hex, draft.units) = (Some(now.hex_of(unit)), picked.to_vec());
            toggle(&mut draft.units, unit);
        });
        let counter = Counter { spent: false, ..counters::unit(now.unit(unit)) };
        desk.offer.piece(counter, now.hex_of(unit).to_string(), picked.contains(&unit), next);
    }
}

pub fn retreat(desk: &mut Desk, battle: &Battle) {
    let (now, units) = (desk.now, picked(desk, || retreat::first_group(desk.now, battle)));
    desk.offer.ask(
        "Retreat",
        "9.43",
        "Tap a marked hex to send the highlighted units there. Only the nearest safe hexes are open to them.",
    );
    show_units(desk, &battle.holding(now), &units);
    let ends = retreat::ends(now, battle, &units);
    if ends.is_empty() && !units.is_empty() {
        desk.offer.prompt.warning =
            Some(Refusal::new("9.43", "Those units cannot retreat to one hex: move them one at a time"));
    }
    for at in ends {
        desk.mark(at, Mark::Destination, act(Action::Place { units: units.clone(), at }));
    }
    show_battlefield(desk, battle);
}

pub fn why_not_retreat(desk: &Desk, battle: &Battle, hex: Hex) -> Result<(), Refusal> {
    retreat::check(desk.now, battle, &picked(desk, || retreat::first_group(desk.now, battle)), hex)
}

/// As many of the strongest attackers as can advance together.
fn vanguard(now: &Situation) -> Vec<UnitId> {
    let strongest = advance::candidates(now)
        .into_iter()
        .sorted_by_key(|&unit| (now.unit(unit).arm(), u32::MAX - now.unit(unit).strength()));
    strongest.fold(Vec::new(), |group, unit| {
        let larger = [&group[..], &[unit]].concat();
        let into_the_gap = advance::paths(now, &larger).iter().any(|path| path.len() == 1);
        if into_the_gap || group.is_empty() { larger } else { group }
    })
}

pub fn advance(desk: &mut Desk) {
    let (now, units) = (desk.now, picked(desk, || vanguard(desk.now)));
    desk.offer.ask("Advance", "9.5", "Tap a marked hex to advance the highlighted units, or a counter to change who goes. They may go one hex further if no enemy touches the vacated hex.");
    show_units(desk, &advance::candidates(now), &units);
    let paths = advance::paths(now, &units);
    if paths.is_empty() && !units.is_empty() {
        desk.offer.prompt.warning =
            advance::check(now, &units, advance::on_offer(now).vacated.get(..1).unwrap_or_default()).err();
    }
    for path in paths {
        desk.mark(retreat::end(&path), Mark::Destination, act(Action::Advance { units: units.clone(), path }));
    }
    desk.finish("End advance");
}

pub fn why_not_advance(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let via =
        advance::on_offer(desk.now).vacated.iter().copied().find(|&vacated| vacated == hex || vacated.touches(hex));
    let path = via.into_iter().chain([hex]).dedup().collect_vec();
    advance::check(desk.now, &picked(desk, || vanguard(desk.now)), &path)
}
