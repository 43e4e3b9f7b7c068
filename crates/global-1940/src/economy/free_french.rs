//! The units that France raises when Paris is first freed.

use engine::{Refusal, ensure};

use super::purchase::check_items;
use crate::{
    Action, Cause, Event, Fact, Group, Item, Kind, Outcome, Power::France, Question, Situation, Step, Unit,
    places::PARIS,
};

pub const GRANT: u32 = 12;

pub fn offer(now: &Situation) -> Option<Step> {
    let is_due = now.recalls(Fact::ParisFreed) && !now.recalls(Fact::FreeFrenchRaised) && now.holds(France, PARIS);
    is_due.then(|| Question::FreeFrench.put_to(France))
}

pub fn usual() -> Action {
    Action::Buy { items: vec![(4, Item::Unit(Kind::Infantry))], repairs: Vec::new() }
}

pub fn raise(now: &Situation, items: &[(u16, Item)]) -> Result<Outcome, Refusal> {
    check_items(items)?;
    let groups = items.iter().map(|&(count, item)| match item {
        Item::Unit(kind) if !kind.is_ship() => Ok(Group(count, Unit::new(France, kind).spent())),
        _ => Err(Refusal::new("objectives", "The Free French are land and air units")),
    });
    let groups = groups.collect::<Result<Vec<_>, _>>()?;
    let cost: u32 = groups.iter().map(|group| group.count() * u32::from(now.profile(group.kind()).cost)).sum();
    ensure!(cost <= GRANT, "objectives", "The Free French are worth {GRANT} IPCs at most");
    Ok(Outcome::all(Event::adding(PARIS, groups, Cause::Mobilizing)).and(Event::record(Fact::FreeFrenchRaised)))
}
