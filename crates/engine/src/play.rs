use std::{collections::VecDeque, rc::Rc};

use crate::{
    Answer, Chance, Outcome, Refusal, Rules, Slot, Source, Step, ensure,
    history::{Accord, Checkpoint, Entry, Held, Terms, Thrower},
    mail::Cue,
    seal::{Laying, Seal},
};

/// Rules that take more steps than this between two prompts are going round in circles.
const MAX_STEPS: u32 = 50_000;

type Prompter<R> = fn(&R, &<R as Rules>::Position, &Step<R>) -> Cue<R>;

/// A position and its agenda: the machine that runs the rules. It keeps no history; [`crate::Game`] does.
pub struct Play<R: Rules> {
    pub(crate) rules: Rc<R>,
    pub(crate) position: R::Position,
    pub(crate) secrets: Vec<Held<R::Secret>>,
    pub(crate) actions: u32,
    pub(crate) batches: u32,
    pub(crate) source: Source,
    pub(crate) terms: Terms,
    pub(crate) seal: Option<Seal>,
    /// In a rehearsal, what becomes of each step.
    pub(crate) cue: Option<Prompter<R>>,
    /// The faces of the coming batches, while an entry is being repeated.
    pub(crate) loaded: VecDeque<Vec<u8>>,
    /// The next step is last.
    pub(crate) agenda: Vec<Step<R>>,
    /// The agenda holds only what the position itself calls for.
    quiet: bool,
}

impl<R: Rules> Play<R> {
    /// Starts from any quiet position and runs to the first prompt. Returns the events on the way too.
    pub fn start(rules: Rc<R>, position: R::Position, source: Source) -> (Self, Vec<R::Event>) {
        let mut play = Self::at(rules, &Checkpoint::first(String::new(), position), Vec::new(), source);
        let entry = play.run_on(Entry::unprompted());
        (play, entry.events)
    }

    pub(crate) fn at(
        rules: Rc<R>,
        checkpoint: &Checkpoint<R::Position>,
        secrets: Vec<Held<R::Secret>>,
        source: Source,
    ) -> Self {
        let Checkpoint { actions, batches, ref terms, ref seal, ref position, .. } = *checkpoint;
        let (position, loaded, agenda) = (position.clone(), VecDeque::new(), Vec::new());
        let mut play = Self {
            rules,
            position,
            secrets,
            actions,
            batches,
            source,
            terms: terms.clone(),
            seal: seal.clone(),
            cue: None,
            loaded,
            agenda,
            quiet: true,
        };
        play.consult_position();
        play
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn position(&self) -> &R::Position {
        &self.position
    }

    /// How many answers have been given since the game began.
    pub fn actions(&self) -> u32 {
        self.actions
    }

    /// What a player is being asked, unless the game is over or waits for dice.
    pub fn decision(&self) -> Option<&R::Decision> {
        match self.agenda.last() {
            Some(Step::Ask(decision)) => Some(decision),
            _ => None,
        }
    }

    /// The batch that play waits for, in a scripted game or one with real dice.
    pub fn chance(&self) -> Option<Chance> {
        let Some(&Step::Roll(chance, _)) = self.agenda.last() else { return None };
        let is_typed = self.terms.real_dice && !chance.is_draw && chance.can_be_rolled();
        (chance.count > 0 && (is_typed || self.source == Source::Scripted)).then_some(chance)
    }

    pub fn has_real_dice(&self) -> bool {
        self.terms.real_dice
    }

    /// Whether the position alone says what comes next.
    pub fn is_quiet(&self) -> bool {
        self.quiet
    }

    /// Whether an answer would be accepted.
    pub fn check(&self, answer: &Answer<R>) -> Result<(), Refusal> {
        self.judge(answer).map(drop)
    }

    /// Plays an answer and runs to the next prompt.
    pub fn answer(&mut self, answer: Answer<R>) -> Result<Vec<R::Event>, Refusal> {
        self.record(Laying::plain(answer)).map(|entry| entry.events)
    }

    /// Gives a waiting batch its faces. Returns nothing, and changes nothing, if they do not fit it.
    pub fn supply(&mut self, faces: &[u8]) -> Option<Vec<R::Event>> {
        let entry = self.land(Some(faces))?;
        Some(self.run_on(entry).events)
    }

    /// Reads the waiting batch, with these faces or else the seed's, and goes no further.
    pub(crate) fn land(&mut self, typed: Option<&[u8]>) -> Option<Entry<R>> {
        let chance = self.chance()?;
        let faces = typed.map(Vec::from).or_else(|| self.faces(chance)).filter(|faces| chance.admits(faces))?;
        let Some(Step::Roll(_, roll)) = self.agenda.pop() else { return None };
        let thrown = Some(if typed.is_some() { Thrower::Player } else { Thrower::Seed });
        let mut entry = Entry { thrown, ..Entry::unprompted() };
        self.count(&entry);
        let outcome = self.throw(roll, faces, &mut entry);
        self.follow(outcome, &mut entry);
        Some(entry)
    }

    /// Does what the seats have agreed, and goes no further. After an error play cannot go on.
    pub(crate) fn agree(
        &mut self,
        seat: &str,
        accord: Accord<R::Position>,
        edits: &[R::Event],
    ) -> Result<Entry<R>, String> {
        if self.rules.seats().iter().all(|known| known.id != seat) {
            return Err("it is proposed by no seat of this game".into());
        }
        let is_edit = matches!(accord, Accord::Umpire { .. });
        let keeps_agenda = !is_edit && !matches!(accord, Accord::GoBack { .. });
        if is_edit && !self.quiet {
            return Err("the table cannot be edited in the middle of a procedure".into());
        }
        match accord {
            Accord::RealDice(true) if self.live_seal().is_some() => return Err("a sealed game has no real dice".into()),
            Accord::Reseal(_) if self.seal.is_none() => return Err("the game is not sealed".into()),
            _ => {}
        }
        let events = if is_edit { edits.to_vec() } else { Vec::new() };
        let mut entry = Entry { seat: Some(seat.to_owned()), agreed: Some(accord), events, ..Entry::unprompted() };
        entry.restore(&mut self.position);
        entry.events.iter().for_each(|event| R::apply(&mut self.position, event));
        entry.revise(&mut self.terms);
        self.count(&entry);
        if !keeps_agenda {
            self.rules.validate(&self.position, self.slots())?;
            self.consult_position();
        }
        entry.unfinished = !self.quiet;
        Ok(entry)
    }

    pub(crate) fn slots(&self) -> Slot {
        Slot::try_from(self.secrets.len()).unwrap_or(Slot::MAX)
    }

    /// The id of the seat that is being asked.
    pub(crate) fn decider(&self) -> Option<&str> {
        Some(&self.rules.decider(&self.position, self.decision()?).id)
    }

    pub(crate) fn side_of(&self, seat: &str) -> Option<&'static str> {
        self.rules.seats().iter().find(|it| it.id == seat).map(|it| self.rules.side(it))
    }

    /// Whether the rules have steps to run before anyone is asked.
    pub(crate) fn can_run_on(&self) -> bool {
        !self.agenda.is_empty() && !self.waits()
    }

    /// Call it as an entry begins.
    pub(crate) fn count(&mut self, entry: &Entry<R>) {
        let slots = self.slots();
        self.actions = self.actions.saturating_add(1);
        self.seal.iter_mut().for_each(|seal| seal.note(entry, slots));
    }

    pub(crate) fn record(&mut self, Laying { answer, envelopes, .. }: Laying<R>) -> Result<Entry<R>, Refusal> {
        let (seat, outcome) = self.judge(&answer)?;
        let Answer { action, face_down } = answer;
        ensure!(
            [0, face_down.len()].contains(&envelopes.len()),
            "of play",
            "Pieces laid together are all sealed, or none"
        );
        let is_kept_by_its_side = envelopes.iter().all(|it| self.side_of(&it.keeper) == self.side_of(&seat));
        ensure!(is_kept_by_its_side, "of play", "Only a seat of their own side can seal these pieces");
        let mut entry = Entry { seat: Some(seat.clone()), ..Entry::unprompted() };
        entry.seal.commitments = envelopes.iter().map(|envelope| envelope.commitment).collect();
        entry.seal.keeps_batch = (self.live_seal().and(self.decision()))
            .is_some_and(|decision| self.rules.keeps_batch(&self.position, decision, &action));
        (entry.action, entry.face_down) = (Some(action), u32::try_from(face_down.len()).unwrap_or(u32::MAX));
        self.count(&entry);
        let mut envelopes = envelopes.into_iter();
        self.secrets.extend(face_down.into_iter().map(|secret| Held {
            seat: seat.clone(),
            secret,
            envelope: envelopes.next(),
        }));
        self.agenda.pop();
        self.follow(outcome, &mut entry);
        Ok(self.run_on(entry))
    }

    pub(crate) fn run_on(&mut self, mut entry: Entry<R>) -> Entry<R> {
        let mut steps = 0..MAX_STEPS;
        while !self.waits()
            && let Some(step) = self.agenda.pop()
        {
            match steps.next().and_then(|_| self.take(step, &mut entry)) {
                Some(outcome) => self.follow(outcome, &mut entry),
                None => self.stall(),
            }
        }
        entry.unfinished = !self.quiet;
        entry
    }

    fn waits(&self) -> bool {
        self.chance().is_some() || self.decision().is_some() || self.want().is_some()
    }

    /// Returns nothing if the step cannot be taken.
    fn take(&mut self, step: Step<R>, entry: &mut Entry<R>) -> Option<Outcome<R>> {
        match self.cue.map_or(Cue::Take, |cue| cue(&self.rules, &self.position, &step)) {
            Cue::Take => {}
            Cue::Instead(outcome) => return Some(outcome),
            Cue::Stop => return None,
        }
        match step {
            // A rehearsal must tell nothing that the real game has not.
            Step::Open(_) if self.cue.is_some() => None,
            Step::Run(routine) => Some(self.rules.run(&self.position, routine)),
            Step::Open(slot) => Some(self.open(slot, &self.secrets.get(slot as usize)?.secret, entry)),
            Step::Roll(chance, roll) if chance.count == 0 => Some(self.rules.rolled(&self.position, roll, &[])),
            Step::Roll(chance, roll) if chance.can_be_rolled() => {
                let faces = match self.live_seal() {
                    Some(_) => self.sealed_faces(chance, &roll, entry)?,
                    None => self.faces(chance)?,
                };
                Some(self.throw(roll, faces, entry))
            }
            Step::Roll(..) | Step::Ask(_) => None,
        }
    }

    /// Stops with nobody asked, rather than panic or hang. The procedure stays unfinished, so the game can be saved,
    /// and corrected rules take it up again.
    fn stall(&mut self) {
        self.agenda.clear();
        self.quiet = false;
    }

    /// Drops the agenda and asks the position what comes next.
    pub(crate) fn consult_position(&mut self) {
        self.agenda.clear();
        self.agenda.extend(self.rules.next(&self.position));
        self.quiet = true;
    }

    pub(crate) fn judge(&self, answer: &Answer<R>) -> Result<(String, Outcome<R>), Refusal> {
        let decision = self.decision().ok_or_else(|| Refusal::new("of play", "Nobody has a decision to make"))?;
        let outcome = self.rules.decide(&self.position, decision, answer, self.slots())?;
        Ok((self.rules.decider(&self.position, decision).id.clone(), outcome))
    }

    fn faces(&mut self, chance: Chance) -> Option<Vec<u8>> {
        self.loaded.pop_front().filter(|faces| chance.admits(faces)).or_else(|| self.source.roll(self.batches, chance))
    }

    /// The seed has no part in them.
    fn sealed_faces(&mut self, chance: Chance, roll: &R::Roll, entry: &mut Entry<R>) -> Option<Vec<u8>> {
        if let Some(repeated) = self.loaded.pop_front() {
            return chance.admits(&repeated).then_some(repeated);
        }
        let lot = self.lot(roll);
        let faces = self.seal.as_mut()?.roll(&lot, chance)?;
        entry.seal.lots.push(lot);
        Some(faces)
    }

    fn throw(&mut self, roll: R::Roll, faces: Vec<u8>, entry: &mut Entry<R>) -> Outcome<R> {
        let outcome = self.rules.rolled(&self.position, roll, &faces);
        self.batches = self.batches.wrapping_add(1);
        entry.dice.push(faces);
        outcome
    }

    pub(crate) fn open(&self, slot: Slot, secret: &R::Secret, entry: &mut Entry<R>) -> Outcome<R> {
        entry.opened.push(slot);
        self.rules.opened(&self.position, slot, secret)
    }

    pub(crate) fn follow(&mut self, outcome: Outcome<R>, entry: &mut Entry<R>) {
        for event in &outcome.events {
            R::apply(&mut self.position, event);
        }
        entry.events.extend(outcome.events);
        self.agenda.extend(outcome.steps.into_iter().rev());
        self.quiet = false;
        if self.agenda.is_empty() {
            self.consult_position();
        }
    }
}
