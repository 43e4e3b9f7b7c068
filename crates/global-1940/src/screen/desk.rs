//! An order in the making, and the prompt that is being laid out for it.

use engine::{
    Refusal,
    screen::{Caution, Counter, Mark, Next, Offer, Role},
};

use super::{counters, ids};
use crate::{Action, Answer, Decision, Errand, Global, Group, Situation, Space};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub topic: Topic,
    /// The value of each stepper. Until one is touched, they stand where the prompt starts them.
    pub counts: Option<Vec<u16>>,
    pub errand: Errand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Topic {
    #[default]
    Nothing,
    /// Units are being picked from this space.
    From(Space),
    /// Units are being gathered for this one.
    To(Space),
    War,
    Declaring(crate::Power),
    Rocket(Space, Option<Space>),
}

/// One stepper.
pub struct Row {
    pub counter: Option<Counter>,
    pub label: String,
    pub start: u16,
    pub most: u16,
}

pub struct Desk<'a> {
    pub now: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub draft: &'a Draft,
    pub offer: Offer<Global>,
}

impl Row {
    pub fn of(group: Group, label: String, start: u16) -> Self {
        Self { counter: Some(counters::group(Group(group.0, group.1.rested()))), label, start, most: group.0 }
    }
}

impl Draft {
    pub fn about(topic: Topic) -> Next<Global> {
        Next::Draft(Self { topic, ..Self::default() })
    }

    pub fn counting(&self, counts: Vec<u16>) -> Next<Global> {
        Next::Draft(Self { counts: Some(counts), ..self.clone() })
    }

    pub fn values(&self, rows: &[Row]) -> Vec<u16> {
        let touched = self.counts.clone().filter(|counts| counts.len() == rows.len());
        touched.unwrap_or_else(|| rows.iter().map(|row| row.start).collect())
    }
}

impl Desk<'_> {
    /// An order, if the rules accept it.
    pub fn order(&self, action: Action) -> Result<Next<Global>, Refusal> {
        self.decision.judge(self.now, &action).map(|_| Next::Answer(Answer::open(action)))
    }

    pub fn button(&mut self, label: impl Into<String>, role: Role, action: Action) {
        let order = self.order(action);
        self.offer.option(label, role, order);
    }

    pub fn cancel(&mut self) {
        self.offer.option("Cancel", Role::Cancel, Draft::about(Topic::Nothing));
    }

    pub fn point_at(&mut self, space: Space, mark: Mark) {
        self.offer.space(space.into(), mark, "", None);
    }

    pub fn caution(&mut self, rule: &'static str, text: String, spaces: impl IntoIterator<Item = Space>) {
        self.offer.prompt.cautions.push(Caution { text, rule, spaces: ids(spaces) });
    }

    /// Lays steppers out, and returns their values. One goes up only as far as `check` allows.
    pub fn steppers(&mut self, rows: Vec<Row>, check: impl Fn(&[u16]) -> Result<(), Refusal>) -> Vec<u16> {
        let values = self.draft.values(&rows);
        for (index, row) in rows.into_iter().enumerate() {
            self.stepper(row, index, &values, &check);
        }
        values
    }

    pub fn stepper(&mut self, row: Row, index: usize, values: &[u16], check: impl Fn(&[u16]) -> Result<(), Refusal>) {
        let with = |value| [&values[..index], &[value], &values[index + 1..]].concat();
        let less = values[index].checked_sub(1).map(|fewer| self.draft.counting(with(fewer)));
        let more = match with(values[index].saturating_add(1)) {
            _ if values[index] >= row.most => Err(Refusal::new("units", "There are no more")),
            more => check(&more).map(|()| self.draft.counting(more)),
        };
        match row.counter {
            Some(counter) => self.offer.share(counter, row.label, values[index].into(), less, more),
            None => self.offer.quantity(row.label, values[index].into(), less, more),
        }
    }
}

/// So many of each group as the steppers say.
pub fn picked<T: Copy>(groups: &[(T, Group)], counts: &[u16]) -> Vec<(T, Group)> {
    let picks = groups.iter().zip(counts).map(|(&(place, Group(_, unit)), &count)| (place, Group(count, unit)));
    picks.filter(|(_, group)| group.0 > 0).collect()
}
