use engine::{
    AccordError,
    mail::Motion,
    seal::{Audit, Keyring, Need, PhraseError},
};

use crate::sitting::{Hosted, Sitting};

/// Sealed play. `random` must be fresh for each call.
pub trait Sealing {
    /// Whether the game was made sealed. It may since have become ordinary.
    fn was_sealed(&self) -> bool;

    fn is_sealed(&self) -> bool;

    fn need(&self) -> Option<Need>;

    /// Whether play waits for nothing but a link or a secret.
    fn waits_on_seal(&self) -> bool;

    /// Absent in a game that was never sealed.
    fn audit(&self) -> Option<Audit>;

    /// Any change to the game may change it. It must be stored before a file is made.
    fn keyring(&self) -> Option<&Keyring>;

    fn take_keyring(&mut self, keyring: Keyring, random: [u8; 32]);

    /// Does whatever the seal asks of this device, such as giving a link.
    fn keep_seal(&mut self);

    /// Takes on what another tab has vowed.
    fn heed(&mut self, stored: &Keyring);

    fn restore(&mut self, phrase: &str, random: [u8; 32]) -> Result<(), PhraseError>;

    /// Whether [`Self::reseal`] would give up face-down pieces.
    fn would_lose_secrets(&self) -> bool;

    /// Proposes that the seats here seal again, or with `lifts` that the game become an ordinary one.
    fn reseal(&mut self, by: &str, lifts: bool) -> Result<(), AccordError>;
}

impl<R: Hosted> Sealing for Sitting<R> {
    fn was_sealed(&self) -> bool {
        self.game.was_sealed()
    }

    fn is_sealed(&self) -> bool {
        self.game.is_sealed()
    }

    fn need(&self) -> Option<Need> {
        self.game.need(&self.here)
    }

    fn waits_on_seal(&self) -> bool {
        self.game.waits_on_seal()
    }

    fn audit(&self) -> Option<Audit> {
        self.was_sealed().then(|| self.game.audit())
    }

    fn keyring(&self) -> Option<&Keyring> {
        self.game.keyring()
    }

    fn take_keyring(&mut self, keyring: Keyring, random: [u8; 32]) {
        self.game.take_keyring(keyring, random);
        self.clear_desk();
    }

    fn keep_seal(&mut self) {
        self.moved_on();
    }

    fn heed(&mut self, stored: &Keyring) {
        self.game.heed(stored);
    }

    fn restore(&mut self, phrase: &str, random: [u8; 32]) -> Result<(), PhraseError> {
        self.game.restore(phrase.parse()?, random).map(|()| self.moved_on())
    }

    fn would_lose_secrets(&self) -> bool {
        let resealing = self.game.resealing(&self.here, false);
        resealing.is_lost && self.game.audit().keepers.iter().any(|seat| resealing.seats.contains(&seat.id))
    }

    fn reseal(&mut self, by: &str, lifts: bool) -> Result<(), AccordError> {
        self.propose(by, Motion::Reseal(self.game.resealing(&self.here, lifts)))
    }
}
