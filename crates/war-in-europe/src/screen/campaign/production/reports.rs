//! Each economy's income, spiral and schedule, for the planner and the sheets.

use engine::screen::Section;
use itertools::Itertools;

use super::words;
use crate::{
    Arm, Asset, Mark, Side, Situation, Stock, Unit, Whereabouts,
    campaign::production::{
        Product, Recipe, Work, centres,
        german::{self, Source},
        has_economy, placement, pools, siberia, soviet, spiral,
    },
    screen::{
        capitalised,
        sheets::filled,
        terms::{self, list},
    },
};

/// The calendar adds up the rest in one column.
const CYCLES_SHOWN: usize = 5;

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    let sheet = |side| {
        let sites = if side == Side::Axis { german_centres(now) } else { soviet_centres(now) };
        let sections = [stores(now, side), income(now, side), calendar(now, side, &[]), sites, schedule(now, side)];
        filled(sections, Some(&now.charts.provenance))
    };
    let titles = [(Side::Axis, "German production"), (Side::Soviet, "Soviet production")];
    titles.into_iter().filter(|it| has_economy(now, it.0)).map(|(side, title)| (title, sheet(side))).collect()
}

fn stores(now: &Situation, side: Side) -> Section {
    let assets = pools(side).iter().copied().chain([Asset::WreckedAir]);
    let pools = assets.map(|it| [capitalised(terms::asset(it)) + "s", now.stock(Stock::of(side, it)).to_string()]);
    let waiting = now.units.iter().filter(|unit| unit.nation() == side.leader() && unit.at == Whereabouts::Cadres);
    let state = &now.campaign.production;
    let losses = (side == Side::Soviet && soviet::is_reeling(now)).then(|| {
        ["Losses toward disruption (30.7)".into(), format!("{} of {}", state.losses, soviet::DISRUPTING_LOSSES)]
    });
    let boxes = [("In the cadre box", roll_call(waiting)), ("In Siberia", roll_call(siberia::army(now)))];
    let boxes = boxes.into_iter().filter(|it| side == Side::Soviet && !it.1.is_empty());
    Section::new("In hand").rows(pools.chain(losses).chain(boxes.map(|(name, units)| [name.into(), units])))
}

fn kinds<'a>(units: impl IntoIterator<Item = &'a Unit>) -> impl Iterator<Item = (usize, Product)> {
    let kind =
        |it: &Unit| if it.is(Mark::Reduced) { Product::Battlegroup(it.counter) } else { Product::Unit(it.counter) };
    units.into_iter().map(kind).sorted().dedup_with_count()
}

fn roll_call<'a>(units: impl IntoIterator<Item = &'a Unit>) -> String {
    kinds(units).map(|(number, kind)| words::several(number as u32, kind)).join(", ")
}

pub fn cadres_at_hand(units: &[Unit], side: Side) -> Section {
    let piles = kinds(units.iter().filter(|unit| unit.at != Whereabouts::Siberia));
    Section::new("Cadres at hand")
        .counters(piles.map(|(count, kind)| (words::counter(kind, side), format!("×{count}"))))
}

/// What each cycle brings: what is on the spiral, and after a plus what is being ordered.
pub fn calendar(now: &Situation, side: Side, ordered: &[Work]) -> Section {
    let spiral = now.campaign.production.spiral.iter().filter(|work| work.product.side() == Some(side)).collect_vec();
    let works = || spiral.iter().copied().chain(ordered);
    let cycles = works().map(|work| work.due).sorted().dedup().collect_vec();
    let column = |work: &Work| cycles.partition_point(|&due| due < work.due).min(CYCLES_SHOWN);
    let columns = cycles.len().min(CYCLES_SHOWN + 1);
    let cell = |product: Product, place: usize| {
        let count =
            |work: &Work| if work.product == product && column(work) == place { work.count.into() } else { 0_u32 };
        match (spiral.iter().copied().map(count).sum::<u32>(), ordered.iter().map(count).sum::<u32>()) {
            (0, 0) => String::new(),
            (started, 0) => started.to_string(),
            (0, new) => format!("+{new}"),
            (started, new) => format!("{started}+{new}"),
        }
    };
    // What is being ordered comes first, where it needs no scrolling.
    let products =
        ordered.iter().chain(spiral.iter().copied()).map(|work| work.product).unique_by(|&it| words::kind(it));
    let row =
        |product| [words::kind(product)].into_iter().chain((0..columns).map(|place| cell(product, place))).collect();
    let name = |(place, &due)| {
        if place < CYCLES_SHOWN || cycles.len() == columns { words::cycle(due) } else { "Later".into() }
    };
    let key = if ordered.is_empty() { "" } else { "A plus marks what this order adds. " };
    Section {
        columns: ["Arrives in".into()].into_iter().chain(cycles.iter().enumerate().take(columns).map(name)).collect(),
        rows: products.map(row).collect(),
        ..Section::new("The coming cycles").text(format!("{key}A year has 13 cycles, and 13/39 is the last of 1939."))
    }
}

pub fn income(now: &Situation, side: Side) -> Section {
    let rows = if side == Side::Axis { german_income(now) } else { soviet_income(now) };
    Section::new("Income, as things stand").rows(rows.into_iter().map(|(name, value)| [name, value]))
}

fn german_income(now: &Situation) -> Vec<(String, String)> {
    if now.campaign.production.collapsed {
        return vec![("The economy".into(), "Has collapsed (26.41)".into())];
    }
    let income = german::Income::new(now);
    let [factories, resources] = [&income.manufacturing, &income.resources].map(|sources| german::working(sources));
    let mut rows = vec![
        ("Centres".into(), format!("{factories} manufacturing, {resources} resource")),
        (
            "The fewer, times the multiple".into(),
            format!("{} × {} = {}", income.centres(), income.multiple, income.output()),
        ),
    ];
    rows.extend(income.loot.iter().map(|(country, points)| (format!("Loot from {country}"), format!("+{points}"))));
    rows.extend((income.levy > 0).then(|| ("Sent to the east".into(), format!("−{}", income.levy))));
    rows.push(("In a cycle".into(), income.total().saturating_sub(income.levy).to_string()));
    rows
}

fn soviet_income(now: &Situation) -> Vec<(String, String)> {
    let income = soviet::Income::new(now);
    let mut rows = match &income.reckoning {
        None => vec![("Fixed by the level of production", income.footing.name().to_owned())],
        Some(it) => {
            let product = |(centres, multiple): (u16, u16)| format!("{centres} × {multiple}");
            let rows = [
                ("Cycle of Total War", it.cycle.to_string(), true),
                ("Personnel centres, times the multiple", product(it.personnel), true),
                ("Arms centres, times the multiple", product(it.arms), true),
                ("Disrupted", "Only the permanent Siberian centres work (30.7)".into(), it.is_disrupted),
                ("For want of oil", format!("−{}%", it.oil), it.oil > 0),
                ("Lend-Lease", format!("{} of the {} allowed for", it.delivered, it.expected), true),
            ];
            rows.into_iter().filter(|row| row.2).map(|(name, value, _)| (name, value)).collect()
        }
    };
    rows.push(("In a cycle", format!("{} personnel, {} arms", income.personnel, income.arms)));
    rows.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

pub fn german_centres(now: &Situation) -> Section {
    let income = german::Income::new(now);
    let rows = [("Manufacturing", &income.manufacturing), ("Resources", &income.resources)].into_iter().flat_map(
        |(kind, all)| {
            let name = |it: &Source| match it.printed {
                1 => terms::place(now, it.hex),
                _ => format!("{} ({} of {})", terms::place(now, it.hex), it.working, it.printed),
            };
            let states = all.iter().map(|it| (it.denial, name(it))).sorted().collect_vec();
            let row = |same: &[(Option<&str>, String)]| {
                [format!("{kind}\n{}", same[0].0.unwrap_or("Working")), same.iter().map(|it| &it.1).join(", ")]
            };
            states.chunk_by(|one, other| one.0 == other.0).map(row).collect_vec()
        },
    );
    let active = placement::active(now).map(|hex| terms::place(now, hex)).join(", ");
    Section::new("Centres").rows(rows.chain([["Placement".into(), active]]))
}

pub fn soviet_centres(now: &Situation) -> Section {
    let (tables, mut rows) = (&now.charts.production, Vec::new());
    let kinds =
        [("Arms", Arm::ArmsCentre, tables.siberian_arms), ("Training", Arm::TrainingCentre, tables.siberian_training)];
    for (kind, arm, permanent) in kinds {
        let place = |unit: &Unit| unit.hex().map_or("Siberia".into(), |hex| terms::place(now, hex));
        let states = centres::survey(now, arm).into_iter().map(|(unit, stoppage)| (stoppage, place(unit)));
        let states = states.chain(vec![(None, "Siberia".to_owned()); permanent.into()]).sorted().collect_vec();
        rows.extend(states.chunk_by(|one, other| one.0 == other.0).map(|same| {
            let places =
                same.iter().map(|it| &it.1).dedup_with_count().map(|(count, place)| format!("{place} {count}"));
            [format!("{kind}\n{}", same[0].0.unwrap_or("Working")), places.format(", ").to_string()]
        }));
    }
    let working = centres::personnel(now);
    let lost = list(now.map.personnel_centres().filter(|hex| !working.contains(hex)).map(|hex| terms::place(now, hex)));
    rows.extend((!lost.is_empty()).then(|| ["Personnel\nNot held, or cut off".into(), lost]));
    Section::new("Centres").rows(rows)
}

fn schedule(now: &Situation, side: Side) -> Section {
    let row = |recipe: &Recipe| {
        let makes = words::several(recipe.output(recipe.group.into()).into(), recipe.makes);
        let since =
            recipe.not_before(now.form()).map(|from| format!(", from {}", words::cycle(from))).unwrap_or_default();
        let spare = Some(spiral::spare(now, recipe.makes)).filter(|&spare| spare < 1_000);
        [
            format!("{}: {makes}{since}", recipe.name),
            words::cadres(recipe),
            words::price(recipe, side, recipe.group.into()),
            recipe.cycles.to_string(),
            spare.map(|spare| spare.to_string()).unwrap_or_default(),
        ]
    };
    Section::new("Schedule")
        .columns(["Makes", "Each uses", words::price_heading(side), "Cycles", "Counters left"])
        .rows(now.charts.production.schedule[side].iter().map(row))
}
