//! Retreats and advances. Each comes filled in, so that one tap accepts it.

use engine::screen::{ArrowKind, Mark, Role};
use itertools::Itertools;

use crate::{
    Action, Hex, Posting, UnitId,
    combat::{
        advance::{self, Aftermath},
        retreat::{self, Retreat, Stand},
    },
    screen::desk::{Desk, Edit, answer},
};

struct Shift<'a> {
    units: &'a [UnitId],
    /// Where a unit may go, once others have gone.
    open: &'a dyn Fn(UnitId, &[Posting]) -> Vec<Hex>,
    may_stay: bool,
}

impl Shift<'_> {
    /// Grants these wishes in order. A unit whose wish is no longer open goes elsewhere if it must.
    fn settle(&self, wishes: impl IntoIterator<Item = Posting>) -> Vec<Posting> {
        let mut postings = Vec::<Posting>::new();
        for Posting(id, hex) in wishes {
            let is_open = postings.iter().all(|it| it.0 != id) && (self.open)(id, &postings).contains(&hex);
            postings.extend(is_open.then_some(Posting(id, hex)));
        }
        for &id in self.units.iter().filter(|_| !self.may_stay) {
            let refuge = (self.open)(id, &postings).first().copied().filter(|_| postings.iter().all(|it| it.0 != id));
            postings.extend(refuge.map(|hex| Posting(id, hex)));
        }
        postings
    }

    /// A tap on a counter takes it through its choices, and one on a hex sends there all that are going.
    fn lay_out(&self, desk: &mut Desk, postings: &[Posting]) {
        let (now, draft) = (desk.now, desk.draft);
        let mut hexes = Vec::new();
        for &id in self.units {
            let goal = postings.iter().find(|it| it.0 == id).map(|it| it.1);
            let others = postings.iter().copied().filter(|it| it.0 != id).collect_vec();
            let open = (self.open)(id, &others);
            let choices = open.iter().copied().map(Some).chain(self.may_stay.then_some(None)).collect_vec();
            let next = choices.iter().skip_while(|&&it| it != goal).nth(1).or(choices.first()).copied().flatten();
            let changed = self.settle(others.into_iter().chain(next.map(|hex| Posting(id, hex))));
            let caption = goal.map_or(if self.may_stay { "Stays" } else { "Trapped" }.into(), |hex| hex.to_string());
            desk.unit(id, caption, goal.is_some(), Ok(draft.edited(Edit::Postings(changed))));
            desk.arrow(ArrowKind::Voyage, now.unit(id).hex().into_iter().chain(goal));
            hexes.extend(open.into_iter().chain(goal).chain((self.open)(id, &[])));
        }
        let going = if postings.is_empty() { self.units.to_vec() } else { postings.iter().map(|it| it.0).collect() };
        for hex in hexes.into_iter().sorted().dedup() {
            let wishes = going.iter().map(|&id| Posting(id, hex)).chain(postings.iter().copied());
            let count = postings.iter().filter(|it| it.1 == hex).count();
            let label = if count > 0 { count.to_string() } else { String::new() };
            desk.mark(hex, Mark::Destination, label, draft.edited(Edit::Postings(self.settle(wishes))));
        }
        self.units.iter().filter_map(|&id| now.unit(id).hex()).for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
    }
}

pub fn retreat(desk: &mut Desk, retreat: &Retreat) {
    let now = desk.now;
    let (postings, would_stand) = match desk.draft.edit() {
        Some(Edit::Postings(postings)) => (postings.clone(), false),
        _ => (retreat::safest(now, retreat), retreat::usual(now, retreat) == Action::Done),
    };
    let (rule, stand) = match retreat.stand {
        Stand::Free => ("12.63", "New battlegroups may fall back, or stay.".into()),
        Stand::Reduced => ("12.7", "Retreat, or stand and lose a step from every unit.".into()),
        Stand::Paying { price, .. } => ("12.7", format!("Retreat, or stand and lose {price} in printed strength.")),
        Stand::Never => ("12.7", "Nobody stands against an assault.".into()),
    };
    desk.offer.ask("Retreat", rule, format!("{stand} Tap a hex or a counter to change the way."));
    let open = |id, earlier: &[Posting]| retreat::refuges(now, retreat, id, earlier);
    Shift { units: &retreat.units, open: &open, may_stay: retreat.stand == Stand::Free }.lay_out(desk, &postings);
    if retreat.stand != Stand::Free && postings.len() < retreat.units.len() {
        desk.offer.figure("Lost if they retreat", retreat.units.len() - postings.len());
    }
    let role = |is_usual| if is_usual { Role::Confirm } else { Role::Plain };
    let verdict = retreat::check(now, retreat, &postings);
    desk.offer.option("Retreat", role(!would_stand), verdict.map(|()| answer(Action::Shift(postings))));
    if retreat.stand != Stand::Never {
        desk.offer.option("Stand", role(would_stand), answer(Action::Done));
    }
}

pub fn advance(desk: &mut Desk, aftermath: &Aftermath) {
    let now = desk.now;
    let postings = match (desk.draft.edit(), advance::usual(now, aftermath)) {
        (Some(Edit::Postings(postings)), _) => postings.clone(),
        (_, Action::Shift(postings)) => postings,
        _ => Vec::new(),
    };
    let (title, rule, text) = match aftermath.vacated.is_empty() {
        true => ("Fall back", "12.63", "New battlegroups may fall back. Tap the counters that go."),
        false => ("Advance", "12.5", "The hex is empty. Tap counters to change who advances into it."),
    };
    desk.offer.ask(title, rule, text);
    desk.offer.prompt.subject = aftermath.vacated.iter().map(|&hex| now.map.name(hex)).join(" and ");
    let open = |id, earlier: &[Posting]| advance::destinations(now, aftermath, id, earlier);
    Shift { units: &aftermath.units, open: &open, may_stay: true }.lay_out(desk, &postings);
    desk.offer.option("Stay", if postings.is_empty() { Role::Confirm } else { Role::Plain }, answer(Action::Done));
    if !postings.is_empty() {
        desk.confirm(title, advance::check(now, aftermath, &postings).map(|()| answer(Action::Shift(postings))));
    }
}
