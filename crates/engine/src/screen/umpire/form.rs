//! The umpire's controls. A game lays them out afresh for every gesture, and each tells it whether it was the one used.

use std::ops::RangeInclusive;

use super::Umpire;
use crate::{
    Amendment,
    screen::{Counter, SpaceId},
};

/// Longer text is cut short.
const MAX_LETTERS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub tabs: Vec<Input>,
    /// What to do now.
    pub text: String,
    pub rows: Vec<Row>,
    pub selected: Option<SpaceId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub heading: String,
    pub controls: Vec<Input>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// Good only until the next gesture.
    pub id: usize,
    pub label: String,
    pub widget: Widget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Button,
    Switch(bool),
    Piece { counter: Counter, held: bool },
    Number { value: i32, range: RangeInclusive<i32> },
    List { options: Vec<String>, chosen: usize },
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap(SpaceId),
    Press(usize),
    /// Gives a number its value, or a list the place of an option.
    Set(usize, i32),
    Write(usize, String),
}

/// A form as it is laid out, and what a gesture has come to.
pub struct Slate<R: Umpire> {
    pub form: Form,
    pub change: Amendment<R>,
    pub(super) refusal: Option<String>,
    gesture: Option<Gesture>,
    controls: usize,
}

impl<R: Umpire> Slate<R> {
    pub(super) fn new(gesture: Option<Gesture>) -> Self {
        Self { form: Form::default(), change: Amendment::default(), refusal: None, gesture, controls: 0 }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.form.text = text.into();
    }

    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.refusal = Some(reason.into());
    }

    pub fn edit(&mut self, edit: impl Into<R::Event>) {
        self.change.edits.push(edit.into());
    }

    pub fn tapped(&self) -> Option<SpaceId> {
        if let Some(Gesture::Tap(space)) = self.gesture { Some(space) } else { None }
    }

    /// Later controls go in a new row.
    pub fn row(&mut self, heading: impl Into<String>) {
        self.form.rows.push(Row { heading: heading.into(), controls: Vec::new() });
    }

    /// A tab for each tool. Returns whether one has been pressed, which is then the open one.
    pub fn tabs<T: Copy + PartialEq>(&mut self, tools: &[(T, &str)], open: &mut T) -> bool {
        let mut is_pressed = false;
        for &(tool, name) in tools {
            if self.tab(name, *open == tool) {
                (*open, is_pressed) = (tool, true);
            }
        }
        is_pressed
    }

    pub fn tab(&mut self, label: &str, open: bool) -> bool {
        let control = self.control(label.into(), Widget::Switch(open));
        let pressed = self.gesture == Some(Gesture::Press(control.id));
        self.form.tabs.push(control);
        pressed
    }

    pub fn button(&mut self, label: impl Into<String>) -> bool {
        matches!(self.add(label, Widget::Button), Some(Gesture::Press(_)))
    }

    /// Like the other controls that hold a value, it returns the new one if that has changed.
    pub fn switch(&mut self, label: impl Into<String>, on: bool) -> Option<bool> {
        matches!(self.add(label, Widget::Switch(on)), Some(Gesture::Press(_))).then_some(!on)
    }

    pub fn piece(&mut self, counter: Counter, caption: impl Into<String>, held: bool) -> bool {
        matches!(self.add(caption, Widget::Piece { counter, held }), Some(Gesture::Press(_)))
    }

    pub fn number<T>(&mut self, label: &str, value: T, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + Into<i32> + TryFrom<i32>,
    {
        let (value, least, most) = (value.into(), (*range.start()).into(), (*range.end()).into());
        let Gesture::Set(_, new) = self.add(label, Widget::Number { value, range: least..=most })? else { return None };
        if !(least..=most).contains(&new) {
            self.refuse(format!("{label} must be from {least} to {most}."));
            return None;
        }
        T::try_from(new).ok().filter(|_| new != value)
    }

    /// The present value is always among the options.
    pub fn list<T: PartialEq>(
        &mut self,
        label: impl Into<String>,
        value: T,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(&T) -> String,
    ) -> Option<T> {
        let mut values: Vec<T> = options.into_iter().collect();
        let chosen = values.iter().position(|option| *option == value).unwrap_or_else(|| {
            values.insert(0, value);
            0
        });
        let options = values.iter().map(name).collect();
        let Gesture::Set(_, new) = self.add(label, Widget::List { options, chosen })? else { return None };
        values.into_iter().nth(usize::try_from(new).ok().filter(|&new| new != chosen)?)
    }

    pub fn text(&mut self, label: &str, value: &str) -> Option<String> {
        let Gesture::Write(_, new) = self.add(label, Widget::Text(value.into()))? else { return None };
        let new: String = new.trim().chars().filter(|letter| !letter.is_control()).take(MAX_LETTERS).collect();
        (new != value).then_some(new)
    }

    fn control(&mut self, label: String, widget: Widget) -> Input {
        self.controls += 1;
        Input { id: self.controls, label, widget }
    }

    /// Returns the gesture, if it was meant for this control.
    fn add(&mut self, label: impl Into<String>, widget: Widget) -> Option<Gesture> {
        let control = self.control(label.into(), widget);
        match self.form.rows.last_mut() {
            Some(row) => row.controls.push(control),
            None => self.form.rows.push(Row { heading: String::new(), controls: vec![control] }),
        }
        self.gesture.take_if(
            |it| matches!(*it, Gesture::Press(id) | Gesture::Set(id, _) | Gesture::Write(id, _) if id == self.controls),
        )
    }
}
