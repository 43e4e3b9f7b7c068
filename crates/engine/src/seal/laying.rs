//! Laying pieces face down in a sealed game. The rules are played with a cover: public pieces that have the same
//! effect on the table.

use rand::{Rng, seq::SliceRandom};

use super::{Envelope, Holder};
use crate::{Answer, Game, Play, Refusal, Rules, history::Held, save::block::to_json};

/// An answer as the history takes it.
pub struct Laying<R: Rules> {
    /// If there are envelopes, its pieces are their cover.
    pub answer: Answer<R>,
    pub envelopes: Vec<Envelope>,
    /// For an order in advance: every cover that would have looked the same.
    pub alike: Vec<Vec<R::Secret>>,
}

impl<R: Rules> Laying<R> {
    pub fn plain(answer: Answer<R>) -> Self {
        Self { answer, envelopes: Vec::new(), alike: Vec::new() }
    }

    pub fn of(action: R::Action, laid: &[Held<R::Secret>]) -> Self {
        let face_down = laid.iter().map(|held| held.secret.clone()).collect();
        Self {
            answer: Answer { action, face_down },
            envelopes: laid.iter().filter_map(|it| it.envelope.clone()).collect(),
            alike: Vec::new(),
        }
    }
}

impl<R: Rules> Play<R> {
    /// What would be seen of an answer with these pieces.
    pub(crate) fn effect(&self, action: &R::Action, face_down: &[R::Secret]) -> Result<Vec<R::Event>, Refusal> {
        self.judge(&Answer { action: action.clone(), face_down: face_down.to_vec() }).map(|(_, outcome)| outcome.events)
    }

    /// Every cover that would look like this answer.
    pub(crate) fn covers_for(&self, Answer { action, face_down }: &Answer<R>) -> Result<Vec<Vec<R::Secret>>, Refusal> {
        let seen = Ok(self.effect(action, face_down)?);
        let covers = self.decision().map(|it| self.rules.covers(&self.position, it, action, face_down.len()));
        let is_alike = |cover: &Vec<R::Secret>| cover.len() == face_down.len() && self.effect(action, cover) == seen;
        Ok(covers.into_iter().flatten().filter(is_alike).collect())
    }
}

impl Holder {
    fn enclose<R: Rules>(&mut self, play: &Play<R>, keeper: &str, answer: Answer<R>) -> Result<Laying<R>, Refusal> {
        let alike = play.covers_for(&answer)?;
        let cover =
            alike.first().cloned().ok_or_else(|| Refusal::new("of play", "Those pieces cannot be laid under seal"))?;
        let Answer { action, face_down } = answer;
        // Where their order is free, one that is opened must tell nothing of its neighbours.
        let mut shuffled = face_down.clone();
        shuffled.shuffle(&mut self.rng);
        let pieces =
            if play.effect(&action, &shuffled) == play.effect(&action, &face_down) { shuffled } else { face_down };
        let close =
            |piece| Envelope::close(keeper, &to_json(piece), R::SECRET_BYTES, self.rng.random(), self.keyring.phrase());
        Ok(Laying { envelopes: pieces.iter().map(close).collect(), answer: Answer { action, face_down: cover }, alike })
    }
}

impl<R: Rules> Game<R> {
    /// Seals an answer to the game, or to a rehearsal of it. The computer's pieces, and those that a distant seat's
    /// standing order lays, stay in the clear: anybody could work them out.
    pub(crate) fn lay(
        &mut self,
        rehearsal: Option<&Play<R>>,
        answer: Answer<R>,
        is_ordered: bool,
    ) -> Result<Laying<R>, Refusal> {
        let play = rehearsal.unwrap_or(&self.play);
        let seat = play.decider().filter(|seat| !answer.face_down.is_empty() && self.computer_at(seat).is_none());
        let Some(seat) = seat.filter(|_| self.play.live_seal().is_some()) else { return Ok(Laying::plain(answer)) };
        let own = self.own_parties().find(|party| party.has(seat)).map(|_| seat);
        if is_ordered && own.is_none() {
            return Ok(Laying::plain(answer));
        }
        let keeper = own.or(self.own_parties().next().map(|party| party.seat())).map(str::to_owned);
        match (keeper, &mut self.holder) {
            (Some(keeper), Some(holder)) => holder.enclose(play, &keeper, answer),
            _ => Err(Refusal::new("of play", "This device needs its recovery phrase to lay pieces face down")),
        }
    }

    /// A face-down piece as this device knows it: itself if it can, and otherwise its cover.
    pub(crate) fn read(&self, held: &Held<R::Secret>) -> R::Secret {
        let own = |envelope: &Envelope| envelope.opened_with(self.keyring()?.phrase())?.secret();
        held.envelope.as_ref().and_then(|it| it.secret().or_else(|| own(it))).unwrap_or_else(|| held.secret.clone())
    }
}
