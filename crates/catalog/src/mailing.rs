use engine::{
    AccordError, Seat,
    computer::Level,
    mail::{ASK, Brief, Charge, Here, Letter, Motion, Orders, Pending, Policy, PolicyKind},
    save::{Checking, Parts, SaveError},
    screen::SpaceId,
};

use crate::{
    Arrival, Parcel, parcel,
    sitting::{Hosted, Sitting},
};

/// A seat, and who sits in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub seat: Seat,
    /// Empty unless someone has given it.
    pub player: String,
    /// A person plays it at this device.
    pub is_here: bool,
    pub computer: Option<Level>,
    pub has_conceded: bool,
}

impl Place {
    pub fn is_by_mail(&self) -> bool {
        !self.is_here && self.computer.is_none()
    }
}

/// A round whose answers can be given in advance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advance {
    pub round: String,
    pub planned: usize,
    pub is_complete: bool,
}

/// Seats that are played elsewhere, and all that spares them a hand-off. Seats are named by their ids.
pub trait Mailing {
    fn places(&self) -> Vec<Place>;
    fn here(&self) -> Here;
    /// Says which seats are played on this device, as it opens the game. No order is followed.
    fn sit(&mut self, here: Here);
    /// Moves a seat to this device or away from it, in play. It is then a person's.
    fn move_seat(&mut self, seat: &str, is_here: bool);
    fn name_player(&mut self, seat: &str, name: &str) -> Result<(), AccordError>;
    fn pass_seat(&mut self, seat: &str, to: &str) -> Result<(), AccordError>;
    fn concede(&mut self, seat: &str) -> Result<(), AccordError>;

    fn policies(&self) -> Vec<&'static Policy>;
    fn subjects(&self, seat: &str, space: SpaceId) -> Vec<Charge>;
    fn orders(&self, seat: &str) -> Orders;
    fn give_orders(&mut self, seat: &str, orders: Orders) -> Result<(), AccordError>;
    /// The policy that would pass over the step at hand, and the seat that has yet to ask for it.
    fn skippable(&self) -> Option<(Seat, &'static Policy)>;
    fn always_skip(&mut self, seat: &str, policy: &Policy) -> Result<(), AccordError> {
        self.give_orders(seat, skipping(self.orders(seat), policy))
    }

    fn is_grouped(&self) -> bool;
    fn set_grouped(&mut self, grouped: bool);
    /// What can be given in advance while a distant seat is awaited.
    fn advance(&self) -> Option<Advance>;
    /// The round that the table is showing a rehearsal of.
    fn rehearsed_round(&self) -> Option<String>;
    fn rehearse(&mut self, on: bool);

    fn pending(&self) -> Option<Pending>;
    fn consent(&mut self) -> Result<(), AccordError>;
    fn refuse(&mut self) -> Result<(), AccordError>;

    /// The latest hand-offs, the newest last.
    fn letters(&self) -> Vec<Letter>;
    /// The letter that the game, as it now stands, has gone out or come in with.
    fn current_letter(&self) -> Option<Letter>;
    /// Addresses the game to the seat that is awaited, or once it is over to a distant one.
    fn hand_off(&mut self, note: &str) -> Result<Parcel, AccordError>;
    /// The last action that the players here have seen.
    fn last_seen(&self) -> u32;
    /// Checks another copy of this game, and compares the two.
    fn receive(&self, file: Parts) -> Result<Checking<'_, Arrival>, SaveError>;
}

fn skipping(mut orders: Orders, policy: &Policy) -> Orders {
    orders.general.extend(policy.instructions.first().map(|skip| (policy.id.into(), skip.id.into())));
    orders
}

impl<R: Hosted> Sitting<R> {
    /// Carries a motion out, or if some seats are distant, holds it for their consent.
    pub fn propose(&mut self, by: &str, motion: Motion<R>) -> Result<(), AccordError> {
        self.game.propose(by, motion, &self.here).map(|()| self.moved_on())
    }

    pub fn has_unsent_plans(&self) -> bool {
        self.is_away() && self.game.current_letter().is_none() && self.game.planned(&self.here) > 0
    }

    /// The seat that speaks for this device.
    fn sender(&self) -> Result<String, AccordError> {
        let last = self.game.last_seat().filter(|&seat| self.here.contains(seat));
        let seat = last.or(self.here.first().map(String::as_str));
        seat.map(str::to_owned).ok_or_else(|| AccordError::Unsound("no seat is played on this device".into()))
    }
}

impl<R: Hosted> Mailing for Sitting<R> {
    fn places(&self) -> Vec<Place> {
        let place = |seat: &Seat| Place {
            seat: seat.clone(),
            player: self.game.player(&seat.id).name.clone(),
            is_here: self.here.contains(&seat.id),
            computer: self.game.computer_at(&seat.id),
            has_conceded: self.game.has_conceded(&seat.id),
        };
        self.rules().seats().iter().map(place).collect()
    }

    fn here(&self) -> Here {
        self.here.clone()
    }

    fn sit(&mut self, mut here: Here) {
        here.retain(|id| self.rules().seats().iter().any(|seat| seat.id == *id) && self.game.computer_at(id).is_none());
        (self.here, self.rehearsal) = (here, None);
        self.clear_desk();
    }

    fn move_seat(&mut self, seat: &str, is_here: bool) {
        let mut here = self.here();
        // A game starts out by mail with every aid on.
        if !self.is_by_mail() && self.game.letters().is_empty() {
            self.game.set_grouped(true);
        }
        if self.game.computer_at(seat).is_some() {
            // The seat exists, so this cannot fail.
            _ = self.game.seat_computer(seat, None);
        }
        _ = if is_here { here.insert(seat.to_owned()) } else { here.remove(seat) };
        self.sit(here);
    }

    fn name_player(&mut self, seat: &str, name: &str) -> Result<(), AccordError> {
        self.game.name_player(seat, name)
    }

    fn pass_seat(&mut self, seat: &str, to: &str) -> Result<(), AccordError> {
        self.game.pass_seat(seat, to).map(|()| self.moved_on())
    }

    fn concede(&mut self, seat: &str) -> Result<(), AccordError> {
        self.game.concede(seat).map(|()| self.moved_on())
    }

    fn policies(&self) -> Vec<&'static Policy> {
        self.rules().policies()
    }

    fn subjects(&self, seat: &str, space: SpaceId) -> Vec<Charge> {
        let seat = self.rules().seats().iter().find(|known| known.id == seat);
        seat.map(|seat| self.rules().subjects(self.position(), seat, space)).unwrap_or_default()
    }

    fn orders(&self, seat: &str) -> Orders {
        self.game.player(seat).orders.clone()
    }

    fn give_orders(&mut self, seat: &str, orders: Orders) -> Result<(), AccordError> {
        self.game.give_orders(seat, orders)?;
        if self.rehearsal.is_none() && !self.is_away() {
            self.moved_on();
        }
        Ok(())
    }

    fn skippable(&self) -> Option<(Seat, &'static Policy)> {
        let seat = self.decider().filter(|seat| self.rehearsal.is_none() && self.game.awaited() == Some(seat))?;
        let skips = self.policies().into_iter().filter(|policy| policy.kind == PolicyKind::Skip);
        let brief = Brief { orders: &skips.fold(Orders::default(), skipping), is_distant: false };
        let ordered = self.rules().by_order(self.position(), self.decision()?, &brief)?;
        let is_open = ordered.policy.kind == PolicyKind::Skip
            && self.game.player(&seat.id).orders.instruction(ordered.policy) == ASK
            && self.game.play().check(&ordered.answer).is_ok();
        is_open.then(|| (seat.clone(), ordered.policy))
    }

    fn is_grouped(&self) -> bool {
        self.game.is_grouped()
    }

    fn set_grouped(&mut self, grouped: bool) {
        self.game.set_grouped(grouped);
    }

    fn advance(&self) -> Option<Advance> {
        let is_open = self.is_away() && self.game.is_grouped() && !self.game.has_proposal();
        let rehearsal = is_open.then(|| self.game.rehearse(&self.here))??;
        let (planned, is_complete) = (self.game.planned(&self.here), rehearsal.decision().is_none());
        (planned > 0 || !is_complete).then(|| Advance { round: rehearsal.round().to_owned(), planned, is_complete })
    }

    fn rehearsed_round(&self) -> Option<String> {
        self.rehearsal.as_ref().map(|rehearsal| rehearsal.round().to_owned())
    }

    fn rehearse(&mut self, on: bool) {
        self.rehearsal = (on && self.is_away()).then(|| self.game.rehearse(&self.here)).flatten();
        self.rehearsal.take_if(|rehearsal| rehearsal.decision().is_none());
        self.clear_desk();
    }

    fn pending(&self) -> Option<Pending> {
        self.game.pending()
    }

    fn consent(&mut self) -> Result<(), AccordError> {
        self.game.consent(&self.here).map(|()| self.moved_on())
    }

    fn refuse(&mut self) -> Result<(), AccordError> {
        self.game.refuse(&self.sender()?).map(|()| self.moved_on())
    }

    fn letters(&self) -> Vec<Letter> {
        self.game.letters().to_vec()
    }

    fn current_letter(&self) -> Option<Letter> {
        self.game.current_letter().cloned()
    }

    fn hand_off(&mut self, note: &str) -> Result<Parcel, AccordError> {
        // Whoever has secrets left must open them for the audit.
        let keepers = self.game.audit().keepers;
        let distant = keepers.iter().chain(self.rules().seats()).find(|seat| self.is_distant(seat));
        let to = self.game.awaited().filter(|_| self.is_away()).or(distant).cloned();
        let to = to.ok_or_else(|| AccordError::Unsound("every seat is played on this device".into()))?;
        let from = self.sender()?;
        self.rehearse(false);
        self.undone.clear();
        self.game.hand_off(&from, &to.id, note)?;
        Ok(parcel::wrap(&self.game, &to)?)
    }

    fn last_seen(&self) -> u32 {
        self.game.last_seen_by(&self.here).unwrap_or(0)
    }

    fn receive(&self, file: Parts) -> Result<Checking<'_, Arrival>, SaveError> {
        self.begin_to_receive(file)
    }
}
