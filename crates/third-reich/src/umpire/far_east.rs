//! How the edits of the Pacific war change a position.

use std::iter::repeat_n;

use geography::Hex;

use super::{Edit, Embargoes};
use crate::{
    Place, Position, UnitId,
    markers::Marker,
    pacific::{Breakdown, Event},
};

impl Embargoes {
    pub(crate) fn of(position: &Position, marker: Marker) -> Self {
        let count = |markers: &mut dyn Iterator<Item = &Marker>| {
            u8::try_from(markers.filter(|&&it| it == marker).count()).unwrap_or(u8::MAX)
        };
        let in_force = count(&mut position.markers.drawn.iter().map(|(marker, _)| marker));
        let discarded = count(&mut position.markers.discarded.iter());
        let in_cup = count(&mut position.pacific.added.iter()).saturating_sub(in_force).saturating_sub(discarded);
        Self { in_force, in_cup, discarded }
    }

    /// Those that stay in force keep their dates.
    pub(super) fn apply(self, position: &mut Position, marker: Marker) {
        let [in_force, in_cup, discarded] = [self.in_force, self.in_cup, self.discarded].map(usize::from);
        resize(&mut position.markers.drawn, |it| it.0 == marker, in_force, (marker, position.turn));
        resize(&mut position.markers.discarded, |&it| it == marker, discarded, marker);
        resize(&mut position.pacific.added, |&it| it == marker, in_force + in_cup + discarded, marker);
    }
}

/// Leaves a list with so many items of a kind, the oldest first.
fn resize<T: Clone>(list: &mut Vec<T>, is_of_the_kind: impl Fn(&T) -> bool, wanted: usize, new: T) {
    let mut seen = 0;
    list.retain(|item| {
        seen += usize::from(is_of_the_kind(item));
        !is_of_the_kind(item) || seen <= wanted
    });
    list.extend(repeat_n(new, wanted.saturating_sub(seen)));
}

pub(super) fn set_dispute(position: &mut Position, is_due: bool) {
    let draw = (Marker::RussoJapaneseDispute, position.turn);
    resize(&mut position.markers.drawn, |&it| it == draw, is_due.into(), draw);
}

/// Unlike a player's breakdown, it does not count as the divisions' activation.
pub(super) fn break_down(position: &mut Position, breakdown @ Breakdown { unit, divisions }: Breakdown) {
    let spent = position.unit(unit).spent;
    Event::BrokenDown(breakdown).apply(position);
    position.pacific.today.divisions.retain(|it| !divisions.contains(it));
    divisions.into_iter().for_each(|id| position.change(id, |division| division.spent = spent));
}

pub(super) fn recombine(position: &mut Position, unit: UnitId, at: Hex) {
    let Some(&Breakdown { divisions, .. }) = position.pacific.breakdowns.iter().find(|it| it.unit == unit) else {
        return;
    };
    let (nation, spent) = (position.unit(divisions[0]).nation, divisions.iter().any(|&it| position.unit(it).spent));
    Event::Released(unit).apply(position);
    divisions.into_iter().for_each(|unit| Edit::Placed { unit, place: Place::Pool }.apply(position));
    position.change(unit, |it| (it.nation, it.place, it.spent) = (nation, Place::Map(at), spent));
}
