//! What only a device's own copy of a sealed game can show about a file: that it claims the device's word falsely.

use super::Act;
use crate::{
    Game, Rules,
    history::{Accord, Entry, last_quiet},
    mail::{Difference, Here, Motion},
    save::{SaveError, block::to_json},
};

const NO_CONSENT: &str = "it records a consent that this device never gave";

impl<R: Rules> Game<R> {
    /// Whether a link has been given after an action.
    pub(crate) fn has_link_after(&self, action: u32) -> Result<bool, SaveError> {
        let is_a_link = |entry: &Entry<R>| matches!(entry.seal.act, Some(Act::Link { .. }));
        Ok(self.is_sealed() && !self.find_actions(action, is_a_link)?.is_empty())
    }

    /// A party that the computer led would be a second voice for its host.
    pub(crate) fn check_parties(&self) -> Result<(), SaveError> {
        match self
            .play
            .live_seal()
            .iter()
            .flat_map(|seal| &seal.parties)
            .any(|it| self.computer_at(it.seat()).is_some())
        {
            true => Err(SaveError::Damaged("a seat of the computer's has a chain of its own".into())),
            false => Ok(()),
        }
    }

    /// Where a file that continues this sealed game says that the seats here agreed to something, and they did not.
    pub fn unagreed(&self, file: &Self, here: &Here) -> Result<Option<Difference>, SaveError> {
        let ours: Here = here.iter().filter(|seat| !self.has_conceded(seat)).cloned().collect();
        if !self.is_sealed() || ours.is_empty() {
            return Ok(None);
        }
        let accepted = self.post.proposal.as_ref().filter(|it| it.agreed.is_superset(&ours)).map(|it| &it.motion);
        let planted = file.post.proposal.as_ref().filter(|it| !it.agreed.is_disjoint(&ours)).map(|it| &it.motion);
        if planted.is_some() && to_json(&planted) != to_json(&accepted) {
            return Ok(Some(Difference { action: file.play.actions, how: NO_CONSENT }));
        }
        let mut consent = match accepted {
            Some(Motion::Amend(it)) if file.data()? != self.data()?.with(it.data.clone()) => None,
            accepted => accepted,
        };
        // A file may have played the unfinished procedure again.
        let (since, mut known) = (self.last_quiet_action(), self.entries[last_quiet(&self.entries)..].iter());
        let (mut how, mut conceded) = (None, self.play.terms.conceded.clone());
        let is_forged = |entry: &Entry<R>| {
            let is_the_same = |old: &Entry<R>| (&old.agreed, &old.seal.act) == (&entry.agreed, &entry.seal.act);
            let fault = match (&entry.agreed, &entry.seal.act) {
                (_, Some(Act::Join { seats, .. })) if seats.iter().any(|seat| ours.contains(seat)) => {
                    Some("your seat has been sealed on another device")
                }
                // Nobody would notice that its chain was an opponent's, who could then give both links.
                (_, Some(Act::Join { seats, .. })) if seats.first().is_some_and(|seat| conceded.contains(seat)) => {
                    Some("a seat has been sealed after it had conceded")
                }
                (None | Some(Accord::Refused(_) | Accord::PassedTo(_)), _) => None,
                (Some(Accord::Conceded), _) => {
                    conceded.extend(entry.seat.clone());
                    entry.seat.as_ref().filter(|it| ours.contains(*it)).map(|_| NO_CONSENT)
                }
                (Some(accord), _) => {
                    consent.take_if(|it| carries_out(accord, &entry.events, it)).is_none().then_some(NO_CONSENT)
                }
            };
            let fault = fault.filter(|_| !known.any(is_the_same));
            how = how.or(fault);
            fault.is_some()
        };
        let forged = file.find_actions(since, is_forged)?;
        Ok(forged.first().zip(how).map(|(&action, how)| Difference { action, how }))
    }
}

fn carries_out<R: Rules>(accord: &Accord<R::Position>, events: &[R::Event], motion: &Motion<R>) -> bool {
    match (accord, motion) {
        (Accord::Umpire { corrections }, Motion::Amend(it)) => {
            (corrections, events) == (&it.corrections, &it.edits[..])
        }
        (Accord::GoBack { to, .. }, Motion::GoBack(proposed)) => to == proposed,
        (Accord::Reseal(agreed), Motion::Reseal(proposed)) => agreed == proposed,
        _ => false,
    }
}
