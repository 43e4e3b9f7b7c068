//! Research, the purchase sheet, and placing what was bought.

use engine::{
    Refusal, ensure,
    screen::{Mark, Role, Section, Sheet},
};
use itertools::Itertools;

use crate::{
    Action, Advance, Economy, Item, Kind, Situation, Space,
    economy::{
        free_french::GRANT,
        income, mobilize, objectives,
        purchase::{self, price},
        research::{self, DIE_COST},
    },
    places::PARIS,
    screen::{
        capitalised, counters,
        desk::{Desk, Draft, Row, Topic},
        ids, ipcs, sheets,
    },
};

pub fn research(desk: &mut Desk) {
    let (now, payers) = (desk.now, research::payers(desk.now).collect_vec());
    desk.offer.ask("Research", "research", format!("Each die costs {DIE_COST} IPCs, and any 6 brings an advance."));
    let row = |label: String, most: u32| Row { counter: None, label, start: 0, most: most as u16 };
    let shares = payers.iter().skip(1).map(|&it| row(format!("Paid by {it}"), now.treasury(it)));
    let rows = [row("Dice".into(), research::most_dice(now))].into_iter().chain(shares).collect();
    let counts = desk.steppers(rows, |_| Ok(()));
    let (total, first) = (u32::from(counts[0]) * DIE_COST, payers.first().map_or(0, |&it| now.treasury(it)));
    // The second treasury makes up what the first cannot pay.
    let second = counts.get(1).map_or(0, |&share| u32::from(share).clamp(total.saturating_sub(first), total));
    let payments =
        payers.iter().copied().zip([(total - second) as u16, second as u16]).filter(|it| it.1 > 0).collect_vec();
    desk.offer.figure("Chance", crate::screen::battle_board::percent(1.0 - (5.0_f64 / 6.0).powi(counts[0].into())));
    payments.iter().for_each(|&(economy, paid)| desk.offer.figure(format!("{economy} pays"), paid));
    desk.offer.prompt.card = Some(sheets::research(now));
    match counts[0] {
        0 => desk.button("No research", Role::Finish, Action::Done),
        _ => desk.button("Throw the dice", Role::Confirm, Action::Research(payments)),
    }
}

pub fn chart(desk: &mut Desk) {
    desk.offer.ask("Breakthrough", "research", "Choose a chart. A die then picks the advance.");
    desk.offer.prompt.card = Some(sheets::research(desk.now));
    for chart in 1..=2 {
        desk.button(format!("Chart {chart}"), Role::Plain, Action::Chart(chart));
    }
}

fn listed(items: &[Item], counts: &[u16]) -> Vec<(u16, Item)> {
    counts.iter().copied().zip(items.iter().copied()).filter(|it| it.0 > 0).collect()
}

/// Shows each ware to be tapped, and a stepper for each row that is in use or is a repair.
fn shop(desk: &mut Desk, items: &[Item], rows: Vec<Row>, check: impl Fn(&[u16]) -> Result<(), Refusal>) -> Vec<u16> {
    let values = desk.draft.values(&rows);
    for (index, row) in rows.into_iter().enumerate() {
        if let Some(&item) = items.get(index) {
            let more = [&values[..index], &[values[index] + 1], &values[index + 1..]].concat();
            let (cost, next) = (price(desk.now, item).to_string(), check(&more).map(|()| desk.draft.counting(more)));
            desk.offer.piece(counters::item(desk.decision.power, item), cost, values[index] > 0, next);
        }
        if values[index] > 0 || index >= items.len() {
            desk.stepper(row, index, &values, &check);
        }
    }
    values
}

fn ware(item: Item, start: u16) -> Row {
    Row { counter: None, label: capitalised(item), start, most: purchase::MOST }
}

pub fn purchase(desk: &mut Desk, economy: Economy) {
    let now = desk.now;
    let has_a_site =
        |&item: &Item| matches!(item, Item::Unit(_)) || mobilize::sites(now, economy, item).next().is_some();
    let (items, damage) =
        (purchase::wares(now, economy).filter(has_a_site).collect_vec(), purchase::damaged(now, economy).collect_vec());
    let repairs = damage.iter().map(|&(at, facility, points)| Row {
        counter: Some(counters::facility(now.power, facility, points)),
        label: format!("Repair, {at}"),
        start: 0,
        most: points.into(),
    });
    let order = |counts: &[u16]| {
        let repairs =
            damage.iter().zip(&counts[items.len()..]).map(|(&(at, facility, _), &points)| (at, facility, points as u8));
        (listed(&items, counts), repairs.filter(|it| it.2 > 0).collect_vec())
    };
    let rows = items.iter().map(|&item| ware(item, 0)).chain(repairs).collect();
    let check = |counts: &[u16]| {
        let (items, repairs) = order(counts);
        purchase::buy(now, economy, &items, &repairs).map(drop)
    };
    let (items, repairs) = order(&shop(desk, &items, rows, check));

    let left = now.treasury(economy) - purchase::cost(now, &items, &repairs).min(now.treasury(economy));
    let units: u32 = items.iter().filter(|it| matches!(it.1, Item::Unit(_))).map(|it| u32::from(it.0)).sum();
    let factories = mobilize::factories(now, economy);
    let mended: u32 = repairs.iter().filter(|it| it.1.is_factory()).map(|it| u32::from(it.2)).sum();
    let room = factories.iter().map(|it| it.1).sum::<u32>() + mended;
    let title =
        if economy.power().economies().count() > 1 { format!("Purchase, {economy}") } else { "Purchase".into() };
    desk.offer.ask(title, "purchase", "Tap a piece to buy one. Its cost is under it.");
    desk.offer.figure("IPCs left", left);
    desk.offer
        .figure("Units", if economy == Economy::China { units.to_string() } else { format!("{units} of {room}") });
    desk.offer.prompt.front = ids(now.map.capital(economy).or(now.lands(now.power).next()));
    desk.offer.prompt.card = Some(purchase_sheet(now, economy, &items, &factories));
    if units > room && economy != Economy::China {
        desk.caution(
            "mobilizing",
            format!("Your factories have room for {room} units. The rest will be paid back."),
            [],
        );
    }
    if items.is_empty() && repairs.is_empty() {
        desk.caution("purchase", format!("Nothing has been bought, and {} will be kept.", ipcs(left)), []);
        desk.button("Buy nothing", Role::Finish, Action::Done);
    } else {
        desk.button("Buy", Role::Finish, Action::Buy { items, repairs });
    }
}

fn purchase_sheet(now: &Situation, economy: Economy, items: &[(u16, Item)], factories: &[(Space, u32)]) -> Sheet {
    let lines = items
        .iter()
        .map(|&(count, item)| [item.counted(count.into()), (u32::from(count) * price(now, item)).to_string()]);
    let (land, goals) = (income::of_land(now, economy), objectives::earned(now, economy));
    let text =
        format!("{} in hand. As things stand, this turn will bring {}.", ipcs(now.treasury(economy)), land + goals);
    let order = Section::default().text(text).columns(["Order", "IPCs"]).rows(lines);
    let sites = factories.iter().map(|(at, room)| [at.to_string(), room.to_string()]);
    let sites = (!factories.is_empty()).then(|| Section::default().columns(["Factory", "Places"]).rows(sites));
    Sheet { title: format!("Purchases of {economy}"), sections: [order].into_iter().chain(sites).collect() }
}

pub fn free_french(desk: &mut Desk) {
    let (now, items) = (desk.now, Kind::all().filter(|kind| !kind.is_ship()).map(Item::Unit).collect_vec());
    desk.offer.ask(
        "The Free French",
        "objectives",
        format!("Choose units worth up to {GRANT} IPCs, to stand in Paris."),
    );
    desk.point_at(PARIS, Mark::Selected);
    let rows = items.iter().map(|&item| ware(item, if item == Item::Unit(Kind::Infantry) { 4 } else { 0 })).collect();
    let counts =
        shop(desk, &items, rows, |counts| crate::economy::free_french::raise(now, &listed(&items, counts)).map(drop));
    desk.button("Raise them", Role::Finish, Action::Buy { items: listed(&items, &counts), repairs: Vec::new() });
}

pub fn mobilize(desk: &mut Desk) {
    let (now, basket) = (desk.now, mobilize::basket(desk.now).collect_vec());
    let sites = basket
        .iter()
        .flat_map(|&(economy, item, _)| mobilize::sites(now, economy, item))
        .sorted()
        .dedup()
        .collect_vec();
    let Topic::To(at) = desk.draft.topic else {
        desk.offer.ask("Mobilize", "mobilizing", "Tap a marked space to place new units there.");
        desk.offer.prompt.front = ids(sites.iter().copied().max_by_key(|&at| now.income_of(at)));
        sites.iter().for_each(|&at| desk.offer.space(at.into(), Mark::Destination, "", Draft::about(Topic::To(at))));
        for &(economy, item, count) in &basket {
            let counter = engine::screen::Counter {
                figures: count.to_string(),
                livery: economy.livery(),
                ..counters::item(now.power, item)
            };
            desk.offer.piece(
                counter,
                capitalised(item),
                false,
                Err(Refusal::new("mobilizing", "Tap a marked space first")),
            );
        }
        return;
    };
    // One order is one treasury's, and Calcutta's turn comes once London has nothing more for the space.
    let fitting =
        basket.into_iter().filter(|&(economy, item, _)| mobilize::most(now, economy, at, item).is_ok()).collect_vec();
    let economy = fitting.first().map_or(Economy::Germany, |it| it.0);
    let (items, bought): (Vec<_>, Vec<_>) =
        fitting.into_iter().filter(|it| it.0 == economy).map(|it| (it.1, it.2)).unzip();
    let check = |counts: &[u16]| mobilize::place(now, economy, at, &listed(&items, counts)).map(drop);
    let mut start = vec![0; items.len()];
    for index in (0..items.len()).rev().filter(|&index| matches!(items[index], Item::Unit(_)) || items.len() == 1) {
        while start[index] < bought[index]
            && check(&[&start[..index], &[start[index] + 1], &start[index + 1..]].concat()).is_ok()
        {
            start[index] += 1;
        }
    }
    let row = |index: usize| Row {
        counter: Some(counters::item(now.power, items[index])),
        most: bought[index],
        ..ware(items[index], start[index])
    };
    let counts = desk.steppers((0..items.len()).map(row).collect(), check);
    desk.offer.ask(format!("Mobilize in {at}"), "mobilizing", "Choose how many to place here.");
    if economy != Economy::China {
        desk.offer.figure("Room", mobilize::room(now, economy, at));
    }
    desk.point_at(at, Mark::Selected);
    sites.iter().for_each(|&at| desk.offer.space(at.into(), Mark::Destination, "", Draft::about(Topic::To(at))));
    desk.cancel();
    desk.button("Place", Role::Confirm, Action::Place { economy, at, items: listed(&items, &counts) });
}

pub fn why_not(now: &Situation, space: Space) -> Result<(), Refusal> {
    let refusals = mobilize::basket(now).map(|(economy, item, _)| mobilize::most(now, economy, space, item).map(drop));
    ensure!(
        now.power != crate::Power::China || now.holds(now.power, space),
        "China",
        "China places units on land that it holds"
    );
    refusals.reduce(|one, other| one.or(other)).unwrap_or(Ok(()))
}

impl Advance {
    pub(crate) fn effect(self) -> &'static str {
        match self {
            Self::AdvancedArtillery => "Each artillery supports two units",
            Self::Rockets => "Each air base does a die of damage to a facility within 4 spaces",
            Self::Paratroopers => "Each air base drops two infantry into an attack within 3 spaces",
            Self::FactoryProduction => "Factories place 4 or 12, and repairs cost half",
            Self::WarBonds => "A die of IPCs each turn",
            Self::ImprovedMechanized => "Mechanized infantry blitz alone, and attack at 2 with a tank",
            Self::SuperSubmarines => "Submarines attack at 3",
            Self::JetFighters => "Fighters attack at 4, and at 2 in a raid",
            Self::Shipyards => "Ships cost less",
            Self::Radar => "Anti-aircraft fire hits on 2",
            Self::LongRange => "Aircraft move one space further",
            Self::HeavyBombers => "Strategic bombers throw two dice, and keep the better",
        }
    }
}
