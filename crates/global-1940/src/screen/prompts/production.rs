//! Research, the purchase sheet, and placing what was bought.

use engine::{
    Refusal, ensure,
    screen::{Counter, Mark, Role, Section, Sheet},
};
use itertools::Itertools;

use crate::{
    Action, Advance, Economy, Item, Kind, Power, Profile, Situation, Space,
    economy::{
        free_french::GRANT,
        income, mobilize, objectives,
        purchase::{self, price},
        research::{self, DIE_COST},
    },
    places::PARIS,
    screen::{
        capitalised, counters,
        desk::{Desk, Draft, Look, Row, Topic, with},
        ids, ipcs, sheets,
    },
};

pub fn research(desk: &mut Desk) {
    let (now, payers) = (desk.now, research::payers(desk.now).collect_vec());
    desk.offer.ask("Research", "research", format!("Each die costs {DIE_COST} IPCs, and any 6 brings an advance."));
    let row = |label: String, most: u32| Row::number(label, most as u16);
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

fn ware(now: &Situation, power: Power, item: Item) -> Row {
    let heading = match item {
        Item::Unit(kind) if kind.is_land() => "Land",
        Item::Unit(kind) if kind.is_air() => "Air",
        Item::Unit(_) => "Sea",
        _ => "Factories and bases",
    };
    let label = format!("{}\n{}", counters::short_name(item), ipcs(price(now, item)));
    Row {
        look: Look::Ware(counters::item(power, item)),
        heading: heading.into(),
        label,
        start: 0,
        most: purchase::MOST,
    }
}

pub fn purchase(desk: &mut Desk, economy: Economy) {
    let now = desk.now;
    let has_a_site =
        |&item: &Item| matches!(item, Item::Unit(_)) || mobilize::sites(now, economy, item).next().is_some();
    let (items, damage) =
        (purchase::wares(now, economy).filter(has_a_site).collect_vec(), purchase::damaged(now, economy).collect_vec());
    let repairs = damage.iter().map(|&(at, facility, points)| Row {
        look: Look::Pile(counters::facility(facility, points)),
        heading: format!("Repair in {at}"),
        label: capitalised(facility),
        start: 0,
        most: points.into(),
    });
    let order = |counts: &[u16]| {
        let repairs =
            damage.iter().zip(&counts[items.len()..]).map(|(&(at, facility, _), &points)| (at, facility, points as u8));
        (listed(&items, counts), repairs.filter(|it| it.2 > 0).collect_vec())
    };
    let rows = items.iter().map(|&item| ware(now, now.power, item)).chain(repairs).collect();
    let check = |counts: &[u16]| {
        let (items, repairs) = order(counts);
        purchase::buy(now, economy, &items, &repairs).map(drop)
    };
    let (items, repairs) = order(&desk.steppers(rows, check));

    let left = now.treasury(economy) - purchase::cost(now, &items, &repairs).min(now.treasury(economy));
    let units: u32 = items.iter().filter(|it| matches!(it.1, Item::Unit(_))).map(|it| u32::from(it.0)).sum();
    let factories = mobilize::factories(now, economy);
    let mended: u32 = repairs.iter().filter(|it| it.1.is_factory()).map(|it| u32::from(it.2)).sum();
    let room = factories.iter().map(|it| it.1).sum::<u32>() + mended;
    let title =
        if economy.power().economies().count() > 1 { format!("Purchase, {economy}") } else { "Purchase".into() };
    desk.offer.ask(title, "purchase", "Tap a counter to buy one. They are placed when the turn ends.");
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
    let use_of = |item| match item {
        Item::Unit(kind) => {
            let Profile { attack, defence, movement, .. } = now.profile(kind);
            format!(
                "Attack {attack}, defence {defence}, move {movement}. {}.",
                sheets::ability(kind, now.house_rules())
            )
        }
        _ => format!("{}.", capitalised(item)),
    };
    let cost = |count: u16, item| (u32::from(count) * price(now, item)).to_string();
    let name = |count, item| format!("{count}\u{a0}×\u{a0}{}", counters::short_name(item));
    let lines = items.iter().map(|&(count, item)| [name(count, item), use_of(item), cost(count, item)]);
    let income = income::of_land(now, economy) + objectives::earned(now, economy);
    let mut text = format!("{} in hand, and {income} to come as things stand.", ipcs(now.treasury(economy)));
    if !factories.is_empty() {
        text += &format!(" Room for {}.", factories.iter().map(|(at, room)| format!("{room} in {at}")).join(", "));
    }
    let order = Section::default().text(text).columns(["Order", "Each", "IPCs"]).rows(lines);
    Sheet::of(format!("Purchases of {economy}"), order)
}

pub fn free_french(desk: &mut Desk) {
    let (now, items) = (desk.now, Kind::all().filter(|kind| !kind.is_ship()).map(Item::Unit).collect_vec());
    desk.offer.ask(
        "The Free French",
        "objectives",
        format!("Choose units worth up to {GRANT} IPCs, to stand in Paris."),
    );
    desk.point_at(PARIS, Mark::Selected);
    let row = |&item: &Item| Row {
        start: 4 * u16::from(item == Item::Unit(Kind::Infantry)),
        ..ware(now, Power::France, item)
    };
    let counts = desk.steppers(items.iter().map(row).collect(), |counts| {
        crate::economy::free_french::raise(now, &listed(&items, counts)).map(drop)
    });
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
    let at = if let Topic::To(at) = desk.draft.topic { Some(at) } else { sites.iter().copied().exactly_one().ok() };
    let Some(at) = at else {
        desk.offer.ask("Mobilize", "mobilizing", "Tap a marked space to place new units there.");
        desk.offer.prompt.front = ids(sites.iter().copied());
        sites.iter().for_each(|&at| desk.offer.space(at.into(), Mark::Destination, "", Draft::about(Topic::To(at))));
        for &(economy, item, count) in &basket {
            let counter = Counter { figures: count.to_string(), ..counters::item(now.power, item) };
            let livery = if matches!(item, Item::Unit(_)) { economy.livery() } else { counter.livery };
            desk.offer.piece(
                Counter { livery, ..counter },
                counters::short_name(item),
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
    // A facility is proposed only where there is no unit to place, and then one at a time.
    let has_units = items.iter().any(|item| matches!(item, Item::Unit(_)));
    for index in (0..items.len())
        .rev()
        .filter(|&index| if has_units { matches!(items[index], Item::Unit(_)) } else { index == 0 })
    {
        while start[index] < bought[index] && check(&with(&start, index, start[index] + 1)).is_ok() {
            start[index] += 1;
        }
    }
    let row = |index: usize| Row {
        look: Look::Pile(counters::item(now.power, items[index])),
        heading: String::new(),
        label: counters::short_name(items[index]),
        start: start[index],
        most: bought[index],
    };
    let counts = desk.steppers((0..items.len()).map(row).collect(), check);
    desk.ask_within(at.to_string(), "mobilizing", "Choose how many to place here.");
    if economy != Economy::China {
        desk.offer.figure("Room", mobilize::room(now, economy, at));
    }
    desk.point_at(at, Mark::Selected);
    sites.iter().for_each(|&at| desk.offer.space(at.into(), Mark::Destination, "", Draft::about(Topic::To(at))));
    if sites.len() > 1 {
        desk.cancel();
    }
    desk.button("Place", Role::Confirm, Action::Place { economy, at, items: listed(&items, &counts) });
}

pub fn why_not(now: &Situation, space: Space) -> Result<(), Refusal> {
    let refusals = mobilize::basket(now).map(|(economy, item, _)| mobilize::most(now, economy, space, item).map(drop));
    ensure!(
        now.power != Power::China || now.holds(now.power, space),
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
