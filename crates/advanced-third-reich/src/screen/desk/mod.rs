//! The controls from which every prompt is made.

mod draft;

use engine::{
    Rules,
    screen::{Arrow, ArrowKind, Counter, Mark, Next, Offer, Role, Symbol, words::capitalised},
};
use itertools::Itertools;

pub use self::draft::*;
use super::{counters, space, view};
use crate::{
    Action, AdvancedThirdReich, Answer, Decision, Detachment, Hex, Nation, OffMap, Order, Place, Ruling, Service,
    Situation, UnitId,
};

pub type Onward = Next<AdvancedThirdReich>;

pub struct Desk<'a> {
    pub now: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub offer: Offer<AdvancedThirdReich>,
}

/// For an action that the rules have already passed.
pub fn give(action: impl Into<Action>) -> Onward {
    Next::Answer(Answer::open(action.into()))
}

pub fn draft(draft: Draft) -> Onward {
    Next::Draft(draft)
}

impl From<Order> for Action {
    fn from(order: Order) -> Self {
        Self::Orders(vec![order])
    }
}

/// These with one more, or without it if it is among them.
pub fn toggled(ids: &[UnitId], id: UnitId) -> Vec<UnitId> {
    let others = ids.iter().copied().filter(|&it| it != id);
    others.chain((!ids.contains(&id)).then_some(id)).collect()
}

pub fn flag(nation: Nation) -> Counter {
    Counter { label: nation.name().into(), ..counters::plain(nation, Symbol::Flag, "") }
}

/// The hex that stands for a country.
pub fn seat_of(now: &Situation, country: Nation) -> Option<Hex> {
    let abroad = now.map.locate(OffMap::Us.into()).filter(|_| country == Nation::UnitedStates);
    now.map.capital(country).or(abroad).or_else(|| now.map.country(country).iter().next())
}

impl Desk<'_> {
    pub fn judge(&self, answer: Answer) -> Ruling<Onward> {
        self.now.rules.decide(self.now, self.decision, &answer, 0).map(|_| Next::Answer(answer))
    }

    /// A button that gives an answer, or says why the rules refuse it.
    pub fn act(&mut self, label: impl Into<String>, role: Role, action: impl Into<Action>) {
        self.offer.option(label, role, self.judge(Answer::open(action.into())));
    }

    /// The same for the order in hand, whose refusal is shown at once.
    pub fn confirm(&mut self, label: impl Into<String>, action: impl Into<Action>) {
        let verdict = self.judge(Answer::open(action.into()));
        self.offer.prompt.warning = verdict.as_ref().err().cloned();
        self.offer.option(label, Role::Confirm, verdict);
    }

    pub fn finish(&mut self, label: &str) {
        self.offer.option(label, Role::Finish, give(Action::Done));
    }

    pub fn cancel(&mut self) {
        self.offer.option("Cancel", Role::Cancel, draft(Draft::Blank));
    }

    pub fn open(&mut self, label: &str, to: Draft) {
        self.offer.option(label, Role::Plain, draft(to));
    }

    /// Names the order in hand, and says what to do with it.
    pub fn say(&mut self, subject: impl Into<String>, text: impl Into<String>) {
        (self.offer.prompt.subject, self.offer.prompt.text) = (subject.into(), text.into());
    }

    pub fn mark(
        &mut self,
        at: impl Into<Place>,
        mark: Mark,
        label: impl Into<String>,
        next: impl Into<Option<Onward>>,
    ) {
        if let Some(hex) = self.now.map.locate(at.into()) {
            self.offer.space(space(hex), mark, label, next);
        }
    }

    /// Turns the map to the player's troops that touch the enemy, or else to the capital.
    pub fn face_the_enemy(&mut self) {
        let now = self.now;
        let own = now.fielded().filter(|(unit, _)| now.acting().contains(unit.nation()));
        let facing = own.filter(|&(unit, at)| now.lines(now.camp(unit.nation())).contact.contains(at));
        self.offer.prompt.front = facing.map(|(_, at)| space(at)).collect();
        if self.offer.prompt.front.is_empty() {
            self.face_home();
        }
    }

    pub fn face_home(&mut self) {
        self.offer.prompt.front = seat_of(self.now, self.decision.nation).map(space).into_iter().collect();
    }

    pub fn arrow(&mut self, kind: ArrowKind, path: impl IntoIterator<Item = Hex>) {
        self.offer.prompt.arrows.push(Arrow { kind, path: path.into_iter().map(space).collect() });
    }

    pub fn flights(&mut self, air: &[Detachment], to: Hex) {
        for from in air.iter().filter_map(|it| it.from.hex()).filter(|&from| from != to) {
            self.arrow(ArrowKind::Flight, [from, to]);
        }
    }

    /// Units to switch on and off, each over the name of its place.
    pub fn pick_units(&mut self, all: &[UnitId], picked: &[UnitId], with: impl Fn(Vec<UnitId>) -> Draft) {
        for unit in all.iter().map(|&id| self.now.unit(id)) {
            let next = draft(with(toggled(picked, unit.id)));
            self.offer.piece(view::unit(self.now, unit), self.now.map.name(unit.at), picked.contains(&unit.id), next);
        }
    }

    /// A count for each base. Together they stay within `most`.
    pub fn pick_factors(
        &mut self,
        service: Service,
        (all, most): (&[Detachment], u32),
        picked: &[Detachment],
        with: impl Fn(Vec<Detachment>) -> Draft,
    ) {
        let spare = u16::try_from(most.saturating_sub(Detachment::total(picked))).unwrap_or(u16::MAX);
        for &base in all {
            let others = Detachment::less(picked, &[Detachment { factors: u16::MAX, ..base }]);
            let taken = (Detachment::total(picked) - Detachment::total(&others)) as u16;
            let top = base.factors.min(taken.saturating_add(spare));
            let set = |factors: u16| {
                let all = others.iter().copied().chain([Detachment { factors, ..base }]).filter(|it| it.factors > 0);
                let sorted = all.sorted_by_key(|it| (it.from, it.nation));
                (factors != taken).then(|| draft(with(sorted.collect())))
            };
            let (place, size) = (self.now.map.name(base.from), service.counter());
            let whole = counters::factors(base.nation, service, base.factors);
            let figures = format!("{taken}/{}", base.factors);
            let counter = Counter { figures, label: format!("{}, in {place}", whole.label), ..whole };
            self.offer.share(counter, place, taken.into(), set(taken.saturating_sub(1)), set(top.min(taken + 1)));
            self.offer.tally(format!("{} factors", capitalised(service)), set(top), set(0).filter(|_| taken >= top));
            if service == Service::Fleet && base.factors > size && all.len() == 1 {
                let (less, more) = (taken.saturating_sub(1) / size * size, (taken / size + 1) * size);
                self.offer.quantity("Whole fleets".into(), (taken / size).into(), set(less), set(top.min(more)));
            }
        }
    }
}
