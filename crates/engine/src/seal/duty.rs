//! What a device does for a sealed game by itself, and what it must ask its player for.

use super::{
    Act, Holder, Keyring, Phrase, PhraseError, Resealing, SEALED, Want,
    state::{Party, Seal},
};
use crate::{
    Game, Rules, Slot,
    mail::{Deputy, Here},
};

/// What keeps a device from doing its part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Its seats are not sealed yet.
    NewPhrase,
    /// They were sealed with a phrase that it does not have.
    Phrase,
    /// Why only an agreement can let play go on.
    Agreement(String),
    /// It could go on, but has not been told to follow its orders.
    Word,
}

impl<R: Rules> Game<R> {
    /// Whether the game was made sealed. It may since have become ordinary.
    pub fn was_sealed(&self) -> bool {
        self.setup.options.contains(SEALED)
    }

    pub fn is_sealed(&self) -> bool {
        self.play.live_seal().is_some()
    }

    /// It changes with every link given, and must be stored before the game is sent.
    pub fn keyring(&self) -> Option<&Keyring> {
        self.holder.as_ref().map(|holder| &holder.keyring)
    }

    /// `random` must be fresh each time.
    pub fn take_keyring(&mut self, mut keyring: Keyring, random: [u8; 32]) {
        self.play.seal.iter().for_each(|seal| keyring.recognise(seal));
        self.holder = Some(Holder::new(keyring, random));
    }

    pub fn heed(&mut self, other: &Keyring) {
        self.holder.iter_mut().for_each(|holder| holder.keyring.heed(other));
    }

    /// Takes up the seats that were sealed with a phrase on another device.
    pub fn restore(&mut self, phrase: Phrase, random: [u8; 32]) -> Result<(), PhraseError> {
        let mut keyring = self.keyring().filter(|own| *own.phrase() == phrase).cloned().unwrap_or(Keyring::new(phrase));
        self.play.seal.iter().for_each(|seal| keyring.recognise(seal));
        let mut parties = self.play.seal.iter().flat_map(|seal| &seal.parties);
        let mut closed = self.play.secrets.iter().filter_map(|held| held.envelope.as_ref()).filter(|it| !it.is_open());
        if !parties.any(|party| keyring.holds(party)) && !closed.any(|it| it.opened_with(keyring.phrase()).is_some()) {
            return Err(PhraseError::Stranger);
        }
        if self.own_parties().any(|party| !keyring.holds(party)) {
            return Err(PhraseError::Taken);
        }
        self.holder = Some(Holder::new(keyring, random));
        Ok(())
    }

    /// What the seats here would have to propose: to give up the phrase that they lack, or else only their chain.
    pub fn resealing(&self, here: &Here, lifts: bool) -> Resealing {
        let strangers = here - &self.sealed_here();
        let is_damaged = match self.play.want() {
            Some(Want::Opening(slot)) => self.play.keeper(slot).is_some_and(|seat| here.contains(seat)),
            Some(Want::Link) => false,
            // At the end, whatever it could open it has.
            None => self.play.decision().is_none(),
        };
        let is_lost = !strangers.is_empty() || is_damaged;
        Resealing { seats: if strangers.is_empty() { here.clone() } else { strangers }, is_lost, lifts }
    }

    /// The seats whose chain this device holds.
    pub(crate) fn sealed_here(&self) -> Here {
        self.own_parties().flat_map(|party| party.seats.iter().cloned()).collect()
    }

    /// Whether play waits for nothing but a link or a secret.
    pub fn waits_on_seal(&self) -> bool {
        self.play.want().is_some()
    }

    pub(crate) fn has_chain(&self, seat: &str) -> bool {
        self.play.live_seal().is_some_and(|seal| seal.party_of(seat).is_some())
    }

    pub(super) fn own_parties(&self) -> impl Iterator<Item = &Party> {
        let parties = self.play.seal.iter().flat_map(|seal| &seal.parties);
        parties.filter(|party| self.keyring().is_some_and(|keyring| keyring.holds(party)))
    }

    /// The seat whose device play waits for.
    pub(crate) fn awaited_by_seal(&self) -> Option<&str> {
        let seal = self.play.seal.as_ref()?;
        let seat = match self.play.want()? {
            Want::Opening(slot) => return self.play.keeper(slot),
            Want::Link => seal.call.as_ref().map(|call| &*call.witness),
        };
        let people =
            || self.play.rules.seats().iter().map(|seat| &*seat.id).filter(|it| self.computer_at(it).is_none());
        let latest = self.entries.iter().rev().filter(|it| it.order.is_none()).find_map(|it| it.seat.as_deref());
        seat.or_else(|| self.play.laggards().find(|seat| self.computer_at(seat).is_none()))
            .or_else(|| self.own_parties().next().map(Party::seat))
            .or(latest)
            .or_else(|| people().next())
    }

    /// Opens to all those of these slots that this device can.
    fn show(&mut self, slots: Vec<Slot>) {
        let Some(holder) = &self.holder else { return };
        for slot in slots {
            let closed = self.play.secrets.get_mut(slot as usize).and_then(|held| held.envelope.as_mut());
            if let Some(envelope) = closed.filter(|envelope| !envelope.is_open())
                && let Some(opened) = envelope.opened_with(holder.keyring.phrase())
            {
                (*envelope, self.post.changed) = (opened, true);
            }
        }
    }

    fn carry_out_act(&mut self, seat: Option<String>, act: Act) -> Option<()> {
        self.entries.push(self.play.act(seat, act).ok()?);
        self.archive_if_due();
        Some(())
    }
}

impl<R: Deputy> Game<R> {
    pub fn need(&self, here: &Here) -> Option<Need> {
        let seal = self.play.seal.as_ref().filter(|_| self.post.proposal.is_none())?;
        if self.holder.is_none() && !self.joiners(here).is_empty() {
            return Some(Need::NewPhrase);
        }
        let Some(awaited) = self.awaited() else {
            return self
                .audit()
                .keepers
                .iter()
                .any(|seat| here.contains(&seat.id))
                .then(|| self.opening_need(0..self.play.slots()));
        };
        if self.own_parties().next().is_none() && here.iter().any(|seat| self.has_chain(seat)) {
            return Some(Need::Phrase);
        }
        let is_ours = self.sealed_here().contains(&awaited.id);
        match self.play.want().filter(|_| here.contains(&awaited.id))? {
            Want::Opening(slot) if is_ours => Some(self.opening_need(slot..=slot)),
            Want::Link if is_ours => {
                let (party, witness) = self.next_link(seal)?;
                let scruple = self.keyring()?.scruple(seal, party, witness.as_deref());
                Some(scruple.map_or(Need::Word, |scruple| Need::Agreement(scruple.to_string())))
            }
            _ => Some(Need::Phrase),
        }
    }

    fn opening_need(&self, slots: impl Iterator<Item = Slot>) -> Need {
        let Some(keyring) = self.keyring() else { return Need::Phrase };
        let mut closed =
            slots.filter_map(|slot| self.play.secrets.get(slot as usize)?.envelope.as_ref()).filter(|it| !it.is_open());
        match closed.any(|envelope| envelope.opened_with(keyring.phrase()).is_some()) {
            true => Need::Word,
            false => Need::Agreement("A face-down piece is damaged, and cannot be opened.".into()),
        }
    }

    /// Does the next thing that the seal asks of this device, if there is one.
    pub(crate) fn keep_seal(&mut self, here: &Here) -> Option<()> {
        self.play.seal.as_ref().filter(|_| self.post.proposal.is_none())?;
        self.give_up_secrets();
        if self.verdict().is_some() {
            return None;
        }
        self.join(here).or_else(|| match self.play.want()? {
            Want::Link => self.give_link(),
            Want::Opening(_) => {
                self.show(self.play.openings_due().collect());
                self.carry_out_act(None, Act::Open)
            }
        })
    }

    /// The seats that this device is to seal now. It waits for its turn, or two copies of the game would part.
    fn joiners(&self, here: &Here) -> Vec<String> {
        let (people, others): (Vec<_>, Vec<_>) = self.play.laggards().partition(|seat| here.contains(*seat));
        let computers = others.into_iter().filter(|seat| self.computer_at(seat).is_some());
        let is_first = self.play.seal.as_ref().is_some_and(|seal| seal.parties.is_empty());
        let is_due = !people.is_empty() && (is_first || self.awaited().is_some_and(|seat| here.contains(&seat.id)));
        people.into_iter().chain(computers).filter(|_| is_due).map(str::to_owned).collect()
    }

    fn join(&mut self, here: &Here) -> Option<()> {
        let seats = self.joiners(here);
        let seat = seats.first()?.clone();
        let act = self.holder.as_mut()?.keyring.join(self.play.seal.as_ref()?, seats);
        self.carry_out_act(Some(seat), act)
    }

    /// The party here whose link is due, and the witness that it would name.
    fn next_link(&self, seal: &Seal) -> Option<(&Party, Option<String>)> {
        if self.play.laggards().next().is_some() {
            return None;
        }
        if let Some(call) = &seal.call {
            return Some((self.own_parties().find(|party| party.has(&call.witness))?, None));
        }
        let party = self.own_parties().next()?;
        let witnesses = self.play.witnesses(seal, party);
        // The file is likeliest to be needed where play is, or where the last answers came from.
        let active = self.play.rules.active_seat(&self.play.position).map(|seat| &*seat.id);
        let answered = self.entries.iter().rev().filter(|it| it.action.is_some()).filter_map(|it| it.seat.as_deref());
        let likeliest = active.into_iter().chain(answered).find_map(|seat| witnesses.iter().find(|it| it.has(seat)));
        Some((party, likeliest.or(witnesses.first()).map(|witness| witness.seat().to_owned())))
    }

    fn give_link(&mut self) -> Option<()> {
        let seal = self.play.seal.as_ref()?;
        let (party, witness) = self.next_link(seal).map(|(party, witness)| (party.clone(), witness))?;
        let act = self.holder.as_mut()?.keyring.give(seal, &party, witness).ok()?;
        self.carry_out_act(Some(party.seat().to_owned()), act)
    }

    /// A seat opens all that it has left when it or the seal leaves the game, and at the end for the audit.
    fn give_up_secrets(&mut self) {
        let is_all = self.verdict().is_some() || !self.is_sealed();
        if is_all || !self.play.terms.conceded.is_empty() {
            let is_due = |&slot: &Slot| self.play.keeper(slot).is_some_and(|seat| is_all || self.has_conceded(seat));
            self.show((0..self.play.slots()).filter(is_due).collect());
        }
    }
}
