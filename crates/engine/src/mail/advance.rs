//! Answers given in advance. A player goes through a round on a copy in which everyone else passes. The real game
//! still runs in its strict order, and takes each answer when it gets to it.

use super::{
    Deputy, Here,
    post::{MAX_ORDERS, Planned},
};
use crate::{Answer, Game, Outcome, Play, Refusal, Rules, Source, ensure, history::Entry, seal::Laying};

/// More passes than this by the other seats in one round are going round in circles.
const MAX_PASSES: usize = 2_000;

pub enum Cue<R: Rules> {
    Take,
    Instead(Outcome<R>),
    Stop,
}

pub struct Rehearsal<R: Rules> {
    play: Play<R>,
    round: String,
    seats: Here,
}

impl<R: Deputy> Rehearsal<R> {
    pub fn round(&self) -> &str {
        &self.round
    }

    pub fn play(&self) -> &Play<R> {
        &self.play
    }

    pub fn position(&self) -> &R::Position {
        &self.play.position
    }

    /// Absent once the player has been through the whole round.
    pub fn decision(&self) -> Option<&R::Decision> {
        self.play
            .decision()
            .filter(|_| self.is_in_round() && self.play.decider().is_some_and(|it| self.seats.contains(it)))
    }

    fn is_in_round(&self) -> bool {
        self.play.rules.round(&self.play.position).as_ref() == Some(&self.round)
    }

    fn let_others_pass(&mut self) {
        for _ in 0..MAX_PASSES {
            let Some(decision) = self.play.decision().filter(|_| self.is_in_round() && self.decision().is_none())
            else {
                return;
            };
            if self.play.answer(self.play.rules.default_answer(&self.play.position, decision)).is_err() {
                return;
            }
        }
    }
}

impl<R: Rules> Planned<R> {
    fn answer(&self) -> Answer<R> {
        Answer { action: self.action.clone(), face_down: self.face_down.clone() }
    }

    fn check(&self, play: &Play<R>) -> Result<(), Refusal> {
        let seen = Ok(play.effect(&self.action, &self.face_down)?);
        let is_alike = self.alike.iter().all(|cover| play.effect(&self.action, cover) == seen);
        ensure!(is_alike, "of play", "The sealed pieces may no longer be allowed");
        Ok(())
    }
}

/// Whether an answer was given for the decision at hand.
fn is_for<R: Deputy>(play: &Play<R>) -> impl Fn(&Planned<R>) -> bool + use<R> {
    let errand = play.decision().map(|decision| play.rules.errand(&play.position, decision));
    let seat = play.decider().map(str::to_owned);
    move |planned| Some(&planned.seat) == seat.as_ref() && Some(&planned.errand) == errand.as_ref()
}

impl<R: Deputy> Game<R> {
    /// The rest of this round for the seats played here, as far as they have already planned it.
    pub fn rehearse(&self, here: &Here) -> Option<Rehearsal<R>> {
        let round = self
            .play
            .rules
            .round(&self.play.position)
            .filter(|_| self.play.decision().is_some() || self.waits_on_seal())?;
        let mut play = self.play_through(self.entries.len()).ok()?;
        play.cue = Some(R::cue);
        (play.source, play.terms.real_dice, play.seal) = (Source::Seeded(0), false, None);
        play.run_on(Entry::unprompted());
        let mut planned: Vec<_> = self.post.planned.iter().filter(|planned| planned.round == round).collect();
        let mut rehearsal = Rehearsal { play, round, seats: self.played_at(here) };
        rehearsal.let_others_pass();
        while rehearsal.decision().is_some()
            && let Some(index) = planned.iter().copied().position(is_for(&rehearsal.play))
        {
            _ = rehearsal.play.answer(planned.remove(index).answer());
            rehearsal.let_others_pass();
        }
        Some(rehearsal)
    }

    pub fn plan(&mut self, rehearsal: &mut Rehearsal<R>, answer: Answer<R>) -> Result<(), Refusal> {
        let (play, round) = (&rehearsal.play, rehearsal.round.clone());
        let decision = rehearsal.decision().ok_or_else(|| Refusal::new("of play", "The round is over"))?;
        ensure!(self.post.planned.len() < MAX_ORDERS, "of play", "A save holds {MAX_ORDERS} orders in advance at most");
        let (seat, errand) =
            (play.rules.decider(&play.position, decision).id.clone(), play.rules.errand(&play.position, decision));
        let Laying { answer, envelopes, alike } = self.lay(Some(play), answer, false)?;
        let planned =
            Planned { seat, round, errand, action: answer.action, face_down: answer.face_down, envelopes, alike };
        rehearsal.play.answer(planned.answer())?;
        self.post.planned.push(planned);
        self.post.changed = true;
        rehearsal.let_others_pass();
        Ok(())
    }

    /// How many answers the seats played here have given in advance, and play has yet to reach.
    pub fn planned(&self, here: &Here) -> usize {
        let (seats, round) = (self.played_at(here), self.play.rules.round(&self.play.position));
        self.post.planned.iter().filter(|it| seats.contains(&it.seat) && Some(&it.round) == round.as_ref()).count()
    }

    /// Takes back the latest of them. A rehearsal must then be started afresh.
    pub fn unplan(&mut self, here: &Here) {
        let seats = self.played_at(here);
        if let Some(index) = self.post.planned.iter().rposition(|planned| seats.contains(&planned.seat)) {
            self.post.planned.remove(index);
            self.post.changed = true;
        }
    }

    /// The next answer given for this decision that is still legal, and why any before it no longer are.
    pub(super) fn take_planned(&mut self) -> (Option<Laying<R>>, Vec<String>) {
        let mut lapsed = Vec::new();
        // A round can be interrupted, so its answers are kept until another begins.
        let round = (!self.post.planned.is_empty()).then(|| self.play.rules.round(&self.play.position));
        let Some(round) = round.flatten() else { return (None, lapsed) };
        self.post.planned.retain(|planned| planned.round == round);
        let is_due = is_for(&self.play);
        while let Some(index) = self.post.planned.iter().position(&is_due) {
            let planned = self.post.planned.remove(index);
            match planned.check(&self.play) {
                Ok(()) => {
                    return (
                        Some(Laying { answer: planned.answer(), envelopes: planned.envelopes, alike: planned.alike }),
                        lapsed,
                    );
                }
                // The reason could give a face-down piece away.
                Err(_) if !planned.face_down.is_empty() => lapsed.push("a secret choice".to_owned()),
                Err(refusal) => lapsed.push(refusal.to_string()),
            }
        }
        (None, lapsed)
    }
}
