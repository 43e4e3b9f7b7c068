//! An order in the making, and the prompt that is being laid out for it.

use std::rc::Rc;

use engine::{
    Rules,
    screen::{Arrow, ArrowKind, Caution, Mark, Next, Offer, Role},
};

use super::{counters, space, spaces};
use crate::{
    Action, Answer, Attack, Command, Decision, Hex, Posting, Ruling, Situation, Unit, UnitId, VoyageKind, WarInEurope,
    air::Commitment,
};

pub type Lead = Next<WarInEurope>;

/// Hundreds of these are made for each prompt, so whatever can be long is shared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub topic: Topic,
    /// The units in hand.
    pub units: Rc<[UnitId]>,
    /// The stack that they were picked from, unless they are a group. For a train beyond the edge, its way in.
    pub from: Option<Hex>,
    /// Which of a group the order is for.
    pub branch: Option<Branch>,
    pub manner: Manner,
    /// The attacks that are ready to be fought.
    pub queue: Rc<[Attack]>,
    /// What the player has made of the answer that the prompt proposes.
    pub edit: Option<Rc<Edit>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Topic {
    #[default]
    Survey,
    Stack,
    Group,
    /// One unit, on the map or off it.
    Unit(UnitId),
    /// The rarer orders, for the units in hand or else for the side.
    More,
    /// Any unit is being looked for, even one that cannot move.
    Roster,
    Transfers,
    Razing,
    Lasso,
    Line,
    /// One hex is being pointed at, out of too many to mark.
    Pointing,
    /// Planning is dear, so it waits until the player has named a goal.
    Preview(Goal),
    Attack(Hex),
    /// The queue is filled: by every unit, or only by those left to the computer.
    Proposals {
        only_delegated: bool,
    },
    Voyage(Hex),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// A hex that the stack can reach in this phase.
    Near(Hex),
    Far(Hex),
    Line(Rc<[Hex]>),
    /// Every overrun that the units in hand can make.
    Overruns,
    Standing,
    Arrivals,
    Replacements,
    Fortifications,
    Interdictions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Infantry,
    Mechanized,
}

/// The switches of an order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    pub haste: bool,
    /// It goes by train, or stays on its train.
    pub by_rail: bool,
    /// An overrun destroys a supply unit that it could capture.
    pub scorches: bool,
    /// A tap on another target adds it to the attack.
    pub widens: bool,
    /// A unit in an airborne box is flown in, and does not jump.
    pub airlifts: bool,
    pub voyage: Option<VoyageKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Attack(Attack),
    Postings(Vec<Posting>),
    Pick(Vec<UnitId>),
    Counts(Vec<u16>),
    Raids(Vec<(Hex, u16)>),
    Commitment(Commitment),
}

impl Branch {
    pub fn includes(self, unit: &Unit) -> bool {
        unit.is_combat_unit() && unit.is_motorized() == (self == Self::Mechanized)
    }
}

impl Draft {
    pub fn about(topic: Topic) -> Self {
        Self { topic, ..Self::default() }
    }

    pub fn stack(hex: Hex, units: impl IntoIterator<Item = UnitId>) -> Self {
        Self { from: Some(hex), units: units.into_iter().collect(), ..Self::about(Topic::Stack) }
    }

    /// The units in hand that the filter lets through.
    pub fn party(&self, now: &Situation) -> Vec<UnitId> {
        let passes = |id: &UnitId| now.find(*id).is_some_and(|unit| self.branch.is_none_or(|it| it.includes(unit)));
        self.units.iter().copied().filter(passes).collect()
    }

    pub fn edit(&self) -> Option<&Edit> {
        self.edit.as_deref()
    }

    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Lead {
        let mut draft = self.clone();
        change(&mut draft);
        Next::Draft(draft)
    }

    pub fn to(&self, topic: Topic) -> Lead {
        self.with(|draft| draft.topic = topic)
    }

    pub fn edited(&self, edit: Edit) -> Lead {
        self.with(|draft| draft.edit = Some(Rc::new(edit)))
    }
}

/// The list with these taken out if it has any of them, and otherwise with them put in.
pub fn toggled<T: Copy + PartialEq>(list: &[T], these: &[T]) -> Vec<T> {
    let others = list.iter().filter(|it| !these.contains(it));
    let is_there = list.iter().any(|it| these.contains(it));
    others.chain(these.iter().filter(|_| !is_there)).copied().collect()
}

pub fn answer(action: Action) -> Lead {
    Next::Answer(Answer::open(action))
}

/// For commands that are known to be legal.
pub fn give(commands: Vec<Command>) -> Lead {
    answer(Action::Commands(commands))
}

pub struct Desk<'a> {
    pub now: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub draft: &'a Draft,
    pub offer: Offer<WarInEurope>,
}

impl Desk<'_> {
    /// Asks under the name of the phase.
    pub fn say(&mut self, rule: &'static str, text: impl Into<String>) {
        self.offer.ask(self.now.phase.name(), rule, text);
    }

    /// The answer, if the rules would take it.
    pub fn judged(&self, action: Action) -> Ruling<Lead> {
        let answer = Answer::open(action);
        self.now.rules.decide(self.now, self.decision, &answer, 0).map(|_| Next::Answer(answer))
    }

    pub fn mark(&mut self, hex: Hex, mark: Mark, label: impl Into<String>, next: impl Into<Option<Lead>>) {
        self.offer.space(space(hex), mark, label, next);
    }

    pub fn unit(&mut self, id: UnitId, caption: impl Into<String>, chosen: bool, next: Ruling<Lead>) {
        self.offer.piece(counters::counter(self.now.unit(id)), caption.into(), chosen, next);
    }

    /// Counters that are only looked at.
    pub fn show(&mut self, units: &[UnitId]) {
        for unit in units.iter().map(|&id| self.now.unit(id)) {
            let caption = unit.hex().map(|hex| hex.to_string()).unwrap_or_default();
            self.offer.piece(counters::counter(unit), caption, true, None);
        }
    }

    pub fn arrow(&mut self, kind: ArrowKind, path: impl IntoIterator<Item = Hex>) {
        let mut arrow = Arrow { kind, path: spaces(path) };
        arrow.path.dedup();
        if arrow.path.len() > 1 && !self.offer.prompt.arrows.contains(&arrow) {
            self.offer.prompt.arrows.push(arrow);
        }
    }

    pub fn button(&mut self, label: impl Into<String>, next: Lead) {
        self.offer.option(label, Role::Plain, next);
    }

    pub fn switch(&mut self, label: &str, switch: fn(&mut Manner) -> &mut bool) {
        let is_on = *switch(&mut { self.draft.manner });
        self.offer.option(label, Role::Toggle(is_on), self.draft.with(|draft| *switch(&mut draft.manner) = !is_on));
    }

    /// Gives the order, or says what stands in its way.
    pub fn confirm(&mut self, label: impl Into<String>, next: Ruling<Lead>) {
        self.offer.prompt.warning = next.as_ref().err().cloned();
        self.offer.option(label, Role::Confirm, next);
    }

    pub fn cancel(&mut self) {
        self.offer.option("Cancel", Role::Cancel, Next::Draft(Draft::default()));
    }

    pub fn finish(&mut self, label: &str) {
        self.offer.option(label, Role::Finish, answer(Action::Done));
    }

    pub fn caution(&mut self, rule: &'static str, text: impl Into<String>, hexes: impl IntoIterator<Item = Hex>) {
        let mut spaces = spaces(hexes);
        spaces.sort_unstable();
        spaces.dedup();
        self.offer.prompt.cautions.push(Caution { text: text.into(), rule, spaces });
    }
}
