//! Where sealed play waits for a device, and the checks on what the device then does.

use super::{Act, Seal, Trace, crypto, state::Party};
use crate::{Play, Rules, Slot, Step, history::Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Link,
    Opening(Slot),
}

impl<R: Rules> Play<R> {
    /// The seal, unless the game is an ordinary one or has become one.
    pub(crate) fn live_seal(&self) -> Option<&Seal> {
        self.seal.as_ref().filter(|seal| !seal.is_lifted)
    }

    pub(crate) fn want(&self) -> Option<Want> {
        let seal = self.seal.as_ref()?;
        match self.agenda.last()? {
            // A repeated entry brings its own dice.
            Step::Roll(..) if seal.is_lifted || !self.loaded.is_empty() => None,
            Step::Roll(chance, roll) => {
                (chance.count > 0 && chance.can_be_rolled() && !seal.settles(&self.lot(roll))).then_some(Want::Link)
            }
            &Step::Open(slot) => self.keeper(slot).map(|_| Want::Opening(slot)),
            Step::Run(_) | Step::Ask(_) => None,
        }
    }

    pub(crate) fn lot(&self, roll: &R::Roll) -> String {
        self.rules.lot(&self.position, roll).unwrap_or_default()
    }

    /// The seat that has sealed a slot, unless it lies in the clear or has been given up.
    pub(crate) fn keeper(&self, slot: Slot) -> Option<&str> {
        let (seal, envelope) = (self.seal.as_ref()?, self.secrets.get(slot as usize)?.envelope.as_ref()?);
        Some(&*envelope.keeper).filter(|keeper| !seal.is_lost(keeper, slot))
    }

    /// The slots that are to be opened next, with no choice between.
    pub(super) fn openings_due(&self) -> impl Iterator<Item = Slot> {
        self.agenda.iter().rev().map_while(|step| if let Step::Open(slot) = *step { Some(slot) } else { None })
    }

    /// The seats that have yet to commit to a chain.
    fn unsealed_seats(&self) -> impl Iterator<Item = &str> {
        let seats = self.rules.seats().iter().map(|seat| &*seat.id);
        seats.filter(|seat| self.live_seal().is_some_and(|seal| seal.party_of(seat).is_none()))
    }

    /// Those of them that the dice wait for. One that has conceded may never open the game again.
    pub(super) fn laggards(&self) -> impl Iterator<Item = &str> {
        self.unsealed_seats().filter(|&seat| !self.terms.conceded.contains(seat))
    }

    /// Who may give the second link after a party's first: its opponents, or if it has none, anybody else.
    pub(super) fn witnesses<'a>(&self, seal: &'a Seal, giver: &Party) -> Vec<&'a Party> {
        let side = |party: &Party| self.side_of(party.seat());
        let plays_on = |party: &&Party| party.seats.iter().any(|seat| !self.terms.conceded.contains(seat));
        let others = seal.parties.iter().filter(|&party| party != giver).filter(plays_on);
        let (opponents, allies): (Vec<_>, Vec<_>) = others.partition(|party| side(party) != side(giver));
        if opponents.is_empty() { allies } else { opponents }
    }

    /// Does what a device has done, and runs on.
    pub(crate) fn act(&mut self, seat: Option<String>, act: Act) -> Result<Entry<R>, String> {
        let want = self.want();
        if matches!(act, Act::Link { .. }) && want != Some(Want::Link) {
            return Err("it gives a link where no dice are due".into());
        }
        self.admit(seat.as_deref().unwrap_or_default(), &act)?;
        let opened = match (&act, want) {
            (Act::Open, Some(Want::Opening(slot))) => Some((slot, self.shown(slot)?)),
            (Act::Open, _) => return Err("it opens a secret that is not due".into()),
            _ => None,
        };
        let mut entry = Entry { seat, seal: Trace { act: Some(act), ..Trace::default() }, ..Entry::unprompted() };
        self.count(&entry);
        if let Some((slot, secret)) = opened {
            self.agenda.pop();
            let outcome = self.open(slot, &secret, &mut entry);
            self.follow(outcome, &mut entry);
        }
        Ok(self.run_on(entry))
    }

    fn shown(&self, slot: Slot) -> Result<R::Secret, &'static str> {
        let secret = self.secrets.get(slot as usize).and_then(|held| held.envelope.as_ref()?.secret());
        secret.ok_or("the secret that it opens is not the one that was laid face down")
    }

    /// The checks that need no rule, and so hold under any revision.
    pub(crate) fn admit(&self, seat: &str, act: &Act) -> Result<(), &'static str> {
        let check = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let seal = || self.live_seal().ok_or("it belongs to a sealed game, which this is not");
        match *act {
            Act::Open => Ok(()),
            Act::Join { ref seats, .. } => {
                let free = self.unsealed_seats().filter(|free| seats.iter().any(|seat| seat == free)).count();
                check(free == seats.len() && free > 0, "it seals a seat that is not free")
            }
            Act::Link { link, ref witness, signature } => {
                let (seal, witness) = (seal()?, witness.as_deref());
                // A chain chosen after a link is known could be chosen for its dice.
                check(self.laggards().next().is_none(), "its link is given before every seat is sealed")?;
                let party = seal.party_of(seat).ok_or("its link is given by no seat")?;
                check(crypto::earlier(link, 1) == party.link, "its link is not the next in that seat's chain")?;
                let is_signed = crypto::is_signed(party.key, seal.message(link, witness), signature);
                check(is_signed, "its link was given for another history")?;
                let is_in_turn = match (&seal.call, witness) {
                    (Some(call), _) => party.has(&call.witness) && witness.is_none(),
                    (None, Some(witness)) => self.witnesses(seal, party).iter().any(|other| other.has(witness)),
                    (None, None) => self.witnesses(seal, party).is_empty(),
                };
                check(is_in_turn, "its batch does not have a link from each side")
            }
        }
    }
}
