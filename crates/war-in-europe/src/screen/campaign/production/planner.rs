//! The production planner: a cycle's whole order is put together, beside what it costs and when it comes.

use engine::screen::{Counter, Help, Mark, Role, Section, Sheet};
use itertools::Itertools;

use super::{reports, words};
use crate::{
    Command, Side, Stock, UnitId,
    campaign::production::{
        self, Product, Recipe, Work, cadres, outages, pools,
        workshop::{Workshop, serves, with},
    },
    screen::{
        capitalised,
        desk::{Desk, Edit, Lead, Topic, give, toggled},
    },
    staff::economy,
};

const GERMAN_HELP: Help = Help {
    purpose: "Production points start units on the spiral, and they arrive some cycles later. Most divisions use up a \
              cadre: a smaller unit that is fresh from the spiral, or stands on a placement hex. Points that you keep \
              stay in the pool.",
    advice: "Keep battlegroups coming, since infantry is built from them and panzers from infantry. To be asked no \
             more, switch on Repeat each cycle, and set Production in the standing orders.",
    rules: &["26.2", "26.8", "27.5", "28.1"],
};
const SOVIET_HELP: Help = Help {
    purpose: "Personnel and arms start units in groups, one group for each working training centre. Corps use up \
              cadres: smaller units that are fresh from the spiral, in the cadre box or beside a training centre.",
    advice: "Order whole groups, and the cadres that the next corps will need. Rebuilding a battlegroup is the best \
             bargain. To be asked no more, switch on Repeat each cycle, and set Production in the standing orders.",
    rules: &["30.3", "30.4", "30.5", "45.3"],
};

pub fn help(side: Side) -> Help {
    if side == Side::Axis { GERMAN_HELP } else { SOVIET_HELP }
}

/// The order in the making.
struct Sheaf<'a> {
    shop: Workshop<'a>,
    counts: Vec<u16>,
    /// The cadres on the map that are not to be used.
    spared: Vec<UnitId>,
}

impl Sheaf<'_> {
    fn set(&self, desk: &Desk, counts: Vec<u16>) -> Lead {
        desk.draft.with(|draft| (draft.edit, draft.units) = (Some(Edit::Counts(counts).into()), self.spared[..].into()))
    }
}

pub fn lay_out(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let (state, side) = (&now.campaign.production, now.player);
    let (latest, repeating) = (&state.latest[side], &state.repeating[side]);
    let spared = if draft.edit.is_some() { draft.units.to_vec() } else { economy::needed_on_the_map(now) };
    let shop = economy::workshop(now, &spared);
    let (proposal, usual) = (economy::proposal(&shop), economy::fit(&shop, repeating));
    let counts = match draft.edit() {
        Some(Edit::Counts(counts)) if counts.len() == proposal.len() => counts.clone(),
        _ if repeating.is_empty() => proposal.clone(),
        _ => usual.clone(),
    };
    let sheaf = Sheaf { shop, counts, spared };
    let Sheaf { shop, counts, .. } = &sheaf;

    let is_repeating = !repeating.is_empty() && *counts == usual;
    let opening = match () {
        () if is_repeating => "This is your repeating order, as far as it can be had.",
        () if *counts == proposal => "This is the proposal.",
        () => "This is your own order.",
    };
    let (rule, costs) = if side == Side::Axis { ("26.2", "") } else { ("30.3", " Costs are personnel + arms.") };
    desk.say(rule, format!("{opening}{costs} Tap a counter for more."));
    desk.offer.prompt.help = Some(help(side));
    wares(desk, &sheaf);
    figures(desk, &sheaf);
    mark_cadres(desk, &sheaf);
    desk.offer.prompt.card = Some(card(&sheaf));

    let (is_unbalanced, last) = (shop.check_balance(counts).is_err(), economy::fit(shop, latest));
    let starts = [
        ("Meet the limits", is_unbalanced.then(|| economy::fit(shop, &shop.programme(counts)))),
        ("Proposal", Some(proposal)),
        ("As last cycle", Some(last).filter(|_| !latest.is_empty())),
        ("Clear", Some(economy::fit(shop, &Default::default()))),
    ];
    for (label, other) in starts {
        other.filter(|other| other != counts).into_iter().for_each(|other| desk.button(label, sheaf.set(desk, other)));
    }
    let repeats = repeating.is_empty() == draft.manner.toggles_repeat;
    let toggle = draft.with(|draft| draft.manner.toggles_repeat ^= true);
    desk.offer.option("Repeat each cycle", Role::Toggle(repeats), toggle);
    let idle = outages::idle(now).len();
    desk.button(if idle > 0 { format!("Centres ({idle} idle)") } else { "Centres".into() }, draft.to(Topic::More));

    // An order that was cut short by this cycle's means goes on repeating in full.
    let mut repeating = if is_repeating { repeating.clone() } else { shop.programme(counts) };
    repeating.retain(|id, _| repeats && shop.recipes.iter().any(|recipe| recipe.id == *id));
    let lines = shop.check_balance(counts).and_then(|()| shop.draw_up(counts));
    let label = if lines.as_ref().is_ok_and(Vec::is_empty) { "Build nothing" } else { "Start production" };
    desk.confirm(
        label,
        lines.map(|lines| give(vec![Command::Production(production::Command::Build { lines, repeating })])),
    );
}

/// A rebuild, or the like, is shown only when there is something to rebuild.
fn is_shown(shop: &Workshop, recipe: &Recipe) -> bool {
    let is_usual = shop.recipes.iter().find(|other| other.makes == recipe.makes).is_some_and(|it| it.id == recipe.id);
    let is_repair = recipe.is_rebuild() && recipe.makes != Product::Unit(crate::Counter::GERMAN_INFANTRY);
    let has_wrecks = recipe.wrecks() <= shop.funds(crate::Asset::WreckedAir);
    let has_cadres = recipe.unit_cadres().all(|cadre| shop.cadres.iter().any(|unit| serves(unit, recipe, cadre)));
    (is_usual && !is_repair || has_wrecks && has_cadres)
        && recipe.not_before(shop.now.form()).is_none_or(|from| shop.now.date >= from)
}

fn wares(desk: &mut Desk, sheaf: &Sheaf) {
    let Sheaf { shop, counts, .. } = sheaf;
    for (place, (recipe, &count)) in shop.recipes.iter().zip(counts).enumerate() {
        if count == 0 && !is_shown(shop, recipe) {
            continue;
        }
        let set = |count| {
            let counts = with(counts, place, count);
            shop.draw_up(&counts).map(|_| sheaf.set(desk, counts))
        };
        let group = u16::from(recipe.group);
        let more = set(count + group - count % group).or_else(|_| set(count + 1));
        let less = count.checked_sub(1).and_then(|count| set(count).ok());
        let afresh = (count > 0 && more.is_err()).then(|| set(0).ok()).flatten();

        let printed = words::counter(recipe.makes, shop.side);
        let label = format!("{}: {}", recipe.name, printed.label);
        let counter = Counter { name: printed.figures.clone(), figures: count.to_string(), label, ..printed };
        let price = words::price(recipe, shop.side, group);
        let price = if group > 1 { format!("{group} for {price}") } else { format!("Costs {price}") };
        let caption = format!("{}\n{price}\nDue {}", recipe.name, arrival(shop, recipe));
        desk.offer.share(counter, caption, count.into(), less, more);
        desk.offer.tally(recipe.heading.clone(), None, afresh);
    }
}

fn arrival(shop: &Workshop, recipe: &Recipe) -> String {
    if recipe.cycles == 0 { "now".into() } else { words::cycle(shop.now.date.cycles_on(recipe.cycles.into())) }
}

fn figures(desk: &mut Desk, Sheaf { shop, counts, .. }: &Sheaf) {
    for &pool in pools(shop.side) {
        let funds = shop.now.stock(Stock::of(shop.side, pool));
        let left = u32::from(funds).saturating_sub(shop.bill(counts, pool));
        desk.offer.figure(format!("{} left", capitalised(pool)), format!("{left} of {funds}"));
    }
    if let Some(groups) = shop.groups {
        desk.offer.figure("Groups", format!("{} of {groups}", shop.groups_used(counts)));
    }
    if let Some(shares) = shop.shares(counts) {
        desk.offer.figure("On aircraft", format!("{} ({} to {})", shares.air, shares.part(30), shares.part(50)));
        desk.offer.figure("On ships", format!("{} (up to {})", shares.naval, shares.part(30)));
    }
}

/// A tap on a hex keeps its units on the map, or lets them be used again.
fn mark_cadres(desk: &mut Desk, sheaf: &Sheaf) {
    let Sheaf { shop, counts, spared } = sheaf;
    let used = shop.draw_up(counts).into_iter().flatten().flat_map(|line| line.cadres).collect_vec();
    let is_usable = |unit: &crate::Unit| {
        shop.recipes.iter().any(|recipe| recipe.unit_cadres().any(|cadre| serves(unit, recipe, cadre)))
    };
    let usable =
        cadres::at_hand(shop.now).into_iter().filter(is_usable).filter_map(|unit| Some((unit.hex()?, unit.id)));
    let stacks = usable.sorted().collect_vec();
    for stack in stacks.chunk_by(|one, other| one.0 == other.0) {
        let ids = stack.iter().map(|it| it.1).collect_vec();
        let (mark, label) = match ids.iter().filter(|id| used.contains(id)).count() {
            0 => (Mark::Source, if ids.iter().any(|id| spared.contains(id)) { "Kept" } else { "" }.into()),
            count => (Mark::Selected, format!("−{count}")),
        };
        let units = toggled(spared, &ids);
        let is_affected = mark == Mark::Selected && units.len() > spared.len();
        let counts = match is_affected {
            true => economy::fit(&economy::workshop(shop.now, &units), &shop.programme(counts)),
            false => counts.clone(),
        };
        let next =
            desk.draft.with(|draft| (draft.edit, draft.units) = (Some(Edit::Counts(counts).into()), units.into()));
        desk.mark(stack[0].0, mark, label, next);
    }
    if !stacks.is_empty() {
        desk.offer.prompt.text += " Tap a marked hex to spare its cadres.";
    }
}

fn card(Sheaf { shop, counts, .. }: &Sheaf) -> Sheet {
    let (now, side) = (shop.now, shop.side);
    let row = |(recipe, count): (&Recipe, u16)| {
        [
            format!("{count} × {}", recipe.name),
            words::cadres(recipe),
            words::price(recipe, side, count),
            arrival(shop, recipe),
        ]
    };
    let order = Section::new("This order")
        .columns(["Starts", "Each uses", words::price_heading(side), "Arrives"])
        .rows(shop.ordered(counts).map(row));
    let work = |(recipe, count): (&Recipe, u16)| Work {
        due: now.date.cycles_on(recipe.cycles.into()),
        product: recipe.makes,
        count: recipe.output(count),
        siberian: recipe.siberian,
    };
    let calendar = reports::calendar(now, side, &shop.ordered(counts).map(work).collect_vec());
    let sections = [calendar, order, reports::income(now, side), reports::cadres_at_hand(&shop.cadres, side)];
    let sections = sections.into_iter().filter(|it| !(it.rows.is_empty() && it.counters.is_empty()));
    Sheet { title: format!("Cycle {}", now.date.as_cycle()), sections: sections.collect() }
}
